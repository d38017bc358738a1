export const id = 7717;
export const ids = [7717];
export const modules = {

/***/ 7717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executePlanCommand: () => (/* binding */ executePlanCommand)
});

// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/reporting/plan-table.js
var plan_table = __webpack_require__(31993);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var reporting_table = __webpack_require__(87099);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/results/summary.js
var summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/runner/baseline.js + 1 modules
var runner_baseline = __webpack_require__(58462);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./node_modules/d3-random/dist/d3-random.mjs
var d3_random = __webpack_require__(62479);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/results/gate/rounds.js
var rounds = __webpack_require__(97746);
;// CONCATENATED MODULE: ./build/js/results/gate/forecast.js
// Predicts how many trials a run in rounds will need, by simulating it with a bootstrap of the baseline's trials.





/** The approximate limit on the trials of all simulations together, which keeps the forecast of a large plan fast. */
const MAX_SIMULATED_TRIALS = 10_000;
const MAX_SIMULATIONS = 100;
/**
 * Runs all remaining rounds of `input.run` in memory.
 *
 * @param simulateTrial Returns a graded result for a pending trial.
 * @returns The finished run, whose plan records its early stops.
 */
function simulateRounds(input, settings, simulateTrial) {
    const { run, baseline, references } = input;
    const { planned, pending } = (0,rounds/* planNextRound */.zL)(run, baseline, settings, references);
    if (pending.length === 0)
        return { ...run, planned };
    const results = run.results.concat(pending.map(simulateTrial));
    return simulateRounds({ ...input, run: { ...run, results } }, settings, simulateTrial);
}
/**
 * Estimates the number of trials that each arm runs if its scores have not changed. Both sides are resampled from the
 * baseline's trials, which slightly underestimates the variance.
 *
 * @param run The plan, and the results that are reused from `baseline`.
 * @returns The mean number of trials, reused ones included, by arm id.
 */
function forecastTrialCounts(run, baseline, settings) {
    const random = (0,d3_random/* randomLcg */.Ix)(0);
    const baselineResults = baseline.results.filter(schema/* isGraded */.gF);
    const baselineResultsByKey = Map.groupBy(baselineResults, deduplication/* getArmTaskKey */.JQ);
    const resampleTrial = ({ arm, task }, trial) => {
        const candidates = baselineResultsByKey.get((0,deduplication/* getArmTaskKey */.JQ)({ arm, task })) ?? [];
        const result = candidates[Math.floor(random() * candidates.length)];
        // Without its id, the resampled trial does not count as a reused copy of the baseline's.
        if (result)
            return { ...result, trial, id: undefined };
        // The baseline has no scores of a new task or arm, so its simulated trials score 0.
        return { format: schema/* FORMAT_VERSION */.Hp, arm, task, trial, status: 'graded', items: [] };
    };
    const planEntries = new Map(run.planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry]));
    const simulateTrial = ({ arm, task, number }) => resampleTrial(planEntries.get((0,deduplication/* getArmTaskKey */.JQ)({ arm: { id: arm }, task: { id: task } })), number);
    const reusedKeys = new Set(run.results.map(deduplication/* getArmTaskKey */.JQ));
    const trialsPerSimulation = baselineResults.length + (0,statistics/* computeSum */.tI)(run.planned.map(({ trials }) => trials));
    const simulationCount = Math.min(MAX_SIMULATIONS, Math.ceil(MAX_SIMULATED_TRIALS / trialsPerSimulation));
    const finalPlans = Array.from({ length: simulationCount }, () => {
        const results = baselineResults.map((result) => reusedKeys.has((0,deduplication/* getArmTaskKey */.JQ)(result)) ? result : resampleTrial(result, result.trial));
        const { planned } = simulateRounds({ run, baseline: { ...baseline, results } }, settings, simulateTrial);
        return Map.groupBy(planned, ({ arm }) => arm.id);
    });
    const armIds = new Set(run.planned.map(({ arm }) => arm.id));
    return new Map([...armIds].map((armId) => {
        const trialCounts = finalPlans.map((plan) => (0,statistics/* computeSum */.tI)((plan.get(armId) ?? []).map(schema/* getExpectedTrialCount */.MX)));
        return [armId, (0,statistics/* computeMean */.hT)(trialCounts) ?? 0];
    }));
}

// EXTERNAL MODULE: ./build/js/runner/plan/cost-estimate.js
var cost_estimate = __webpack_require__(50879);
;// CONCATENATED MODULE: ./build/js/runner/plan/baseline-savings.js




/**
 * Estimates how many agent runs each arm needs once trials are reused from `baseline` and the gate can stop early.
 *
 * @param asBaseline Whether the run will be a baseline itself.
 */
function estimateBaselineSavings(config, { plan, reusePlan }, baseline, asBaseline) {
    const { results: reusedResults, rerunReasons } = reusePlan;
    const estimates = (0,cost_estimate/* estimateArmCosts */.$i)(plan.planned, config, (0,summary/* summarizeRun */.lj)(baseline));
    const run = { planned: plan.planned, results: reusedResults };
    // A run that will be a baseline never stops early.
    const earlyStopBaseline = asBaseline ? undefined : baseline;
    const { pending: pendingTrials } = (0,rounds/* planNextRound */.zL)(run, earlyStopBaseline, config.gate);
    const forecast = earlyStopBaseline && forecastTrialCounts(run, earlyStopBaseline, config.gate);
    return estimates.map(({ id, trials: trialCount, costUsd }) => {
        const reusedCount = reusedResults.filter(({ arm }) => arm.id === id).length;
        const expectedRunCount = Math.round(forecast?.get(id) ?? trialCount) - reusedCount;
        return {
            id,
            reused: reusedCount,
            whyRun: rerunReasons.get(id) ?? null,
            least: pendingTrials.filter(({ arm }) => arm === id).length,
            most: trialCount - reusedCount,
            expected: expectedRunCount,
            maxCostUsd: costUsd === null ? null : (costUsd * (trialCount - reusedCount)) / trialCount,
            costUsd: costUsd === null ? null : (costUsd * expectedRunCount) / trialCount,
        };
    });
}

// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/runner/plan/rejections.js
var plan_rejections = __webpack_require__(65181);
// EXTERNAL MODULE: ./build/js/runner/plan/sensitivity.js
var plan_sensitivity = __webpack_require__(65910);
// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
;// CONCATENATED MODULE: ./build/js/cli/commands/plan.js















/**
 * Prints the planned trials with their expected cost, the gate's sensitivity, what a baseline would save, and the tasks
 * that `run` rejects.
 */
async function executePlanCommand(flags) {
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const plan = await (0,plan_plan/* createUncheckedPlan */.ao)(config);
    const tasks = plan.trials.map(({ task }) => task);
    const rejections = await (0,plan_rejections/* findRejections */.A)(config, tasks, config.arms);
    const baseline = (0,runner_baseline/* readBaseline */.mF)(flags, plan);
    const estimates = (0,cost_estimate/* estimateArmCosts */.$i)(plan.planned, config, baseline && (0,summary/* summarizeRun */.lj)(baseline));
    const comparison = baseline && (0,runner_baseline/* planAgainstBaseline */.SV)(config, plan, baseline, flags.asBaseline);
    const savings = comparison && estimateBaselineSavings(config, comparison, baseline, flags.asBaseline);
    const sensitivity = (0,plan_sensitivity/* estimateSensitivity */.I)(config, plan, baseline);
    const { budget } = config;
    const json = {
        trials: plan.trials.length,
        arms: estimates,
        againstBaseline: savings,
        sensitivity,
        budget,
        rejections,
    };
    (0,output/* printResult */.R)(flags.format, json, () => [
        (0,terminal/* renderTerminalTable */.j)((0,plan_table/* createPlanTable */.W)(estimates)),
        savings && renderSavings(savings),
        ...sensitivity.map((arm) => (0,plain_text/* sanitizeLine */.g)((0,plan_sensitivity/* formatSensitivity */.v)(arm))),
        !baseline && (0,cost_estimate/* describeExtraTrials */.Pu)(config, estimates),
        config.judge && "These costs exclude the judge's requests.",
        budget.run.usd && `The run stops when it has spent its budget of $${budget.run.usd}.`,
        ...(0,plan_table/* formatRejections */.S)(rejections),
    ]
        .filter(Boolean)
        .join('\n'));
    return exit_codes/* EXIT_CODES */.a.ok;
}
function renderSavings(savings) {
    const table = (0,terminal/* renderTerminalTable */.j)({
        title: 'Agent runs against the baseline',
        head: ['Arm', 'Reused', 'At least', 'At most', 'Expected if no score changes', 'Expected cost', 'Cost at most'],
        rows: savings.map(({ id, reused, least, most, expected, costUsd, maxCostUsd }) => [
            (0,reporting_table/* createLiteral */.KW)(id),
            ...[reused, least, most, expected].map(String),
            (0,number_format/* formatUsd */.UK)(costUsd),
            (0,number_format/* formatUsd */.UK)(maxCostUsd),
        ]),
    });
    const reasonLines = savings.flatMap(({ id, whyRun: rerunReason }) => rerunReason ? (0,plain_text/* sanitizeLine */.g)(`The arm ${id} runs, since ${rerunReason}.`) : []);
    return [table, ...reasonLines].join('\n');
}


/***/ }),

/***/ 31993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ formatRejections),
/* harmony export */   W: () => (/* binding */ createPlanTable)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36589);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5427);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87099);




/** Creates a table with a row for each arm and a total. The total cost is unknown if any arm's cost is. */
function createPlanTable(rows) {
    const costs = rows.map(({ costUsd }) => costUsd);
    const totalCostUsd = costs.every((cost) => cost !== null) ? (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(costs) : null;
    return {
        title: 'Plan',
        head: ['Arm', 'Tasks', 'Trials', 'Expected cost', 'From'],
        rows: [
            ...rows.map(({ id, tasks, trials, costUsd, basis }) => [
                (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .createLiteral */ .KW)(id),
                `${tasks}`,
                `${trials}`,
                (0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(costUsd),
                basis,
            ]),
            ['All', '', `${(0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(rows.map(({ trials }) => trials))}`, (0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(totalCostUsd), ''],
        ],
    };
}
/** Returns a heading and a line for each rejection, or no lines if there is none. Reasons are too long for a table. */
const formatRejections = (rejections) => rejections.length === 0
    ? []
    : [
        '"run" rejects these tasks, and starts no trial while one is selected:',
        ...rejections.map(({ task, reason }) => `  ${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitizeLine */ .g)(`${task}: ${reason}`)}`),
    ];


/***/ }),

/***/ 65910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ estimateSensitivity),
/* harmony export */   v: () => (/* binding */ formatSensitivity)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36589);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13164);
/* harmony import */ var _results_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94150);
/* harmony import */ var _results_gate_hypotheses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37057);
/* harmony import */ var _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46195);
/* harmony import */ var _results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92409);
/* harmony import */ var _trial_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97598);
// Predicts which drop the gate will detect in a planned run, before any trial is paid for.







/** The scores that are assumed for an arm whose noise no baseline shows. */
const ASSUMED_PASS_FAIL_SCORES = { meanScore: 0.8, variance: 0.8 * 0.2, dropsByFailure: true };
const ASSUMED_GRADED_SCORES = { meanScore: 0.8, variance: 0.1 ** 2, dropsByFailure: false };
/** A suite that cannot detect this drop, or the `margin`, is too small to be useful, so the plan says what it needs. */
const USEFUL_DROP = 0.3;
const MAX_SUGGESTED_COUNT = 200;
/**
 * Returns the sensitivity of each arm of `plan` if a later change to it is compared with `baseline`.
 *
 * @param baseline If it lacks an arm, a baseline of `trials` trials with typical noise is assumed.
 */
function estimateSensitivity(config, plan, baseline) {
    const { gate } = config;
    const baselineArms = baseline && (0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .indexResultsByArm */ .S2)(baseline);
    const tasks = [...new Set(plan.trials.map(({ task }) => task))];
    const maxTrials = (0,_trial_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .getMaxTrials */ ._x)(config);
    const entriesByArm = Map.groupBy(plan.planned, ({ arm }) => arm.id);
    const hasCriticalItems = tasks.some(({ items }) => items.some(({ critical }) => critical));
    const rprFraction = (0,_results_gate_hypotheses_js__WEBPACK_IMPORTED_MODULE_1__/* .getKindFraction */ .Rb)('rpr', { settings: gate, hasBaseline: true, hasCriticalItems });
    const alpha = ((1 - gate.confidence) / entriesByArm.size) * rprFraction;
    return [...entriesByArm].map(([id, entries]) => {
        if (entries.every(({ arm }) => (0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isArmDeterministic */ .Tx)(arm, gate))) {
            return { id, detectableDrop: gate.tolerance, basis: 'exact', tooSmall: false, needs: null };
        }
        const { basis, ...scores } = describeScores(tasks, config.trialCount, baselineArms?.get(id));
        const computeDrop = (taskCount, baselineTrials, trials) => {
            const roundBoundaries = (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .computeRoundBoundaries */ .GY)(trials, taskCount);
            return (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .computeDetectableDrop */ .gz)({ ...scores, taskCount, baselineTrials, roundBoundaries }, alpha, gate);
        };
        const usefulDrop = gate.tolerance + (gate.margin || USEFUL_DROP);
        function findMinCount(computeDropAt) {
            const counts = Array.from({ length: MAX_SUGGESTED_COUNT }, (_, index) => index + 1);
            return counts.find((count) => (computeDropAt(count) ?? 1) < usefulDrop) ?? null;
        }
        const detectableDrop = computeDrop(tasks.length, scores.baselineTrials, maxTrials);
        const needs = (detectableDrop ?? 1) < usefulDrop || scores.meanScore <= usefulDrop
            ? null
            : {
                drop: usefulDrop,
                tasks: findMinCount((count) => computeDrop(count, scores.baselineTrials, maxTrials)),
                trials: findMinCount((count) => computeDrop(tasks.length, count, count)),
            };
        const tooSmall = (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .isTooSmall */ .ug)(tasks.map(() => [scores.baselineTrials, maxTrials]), 1 - gate.confidence);
        return { id, detectableDrop, basis, tooSmall, needs };
    });
}
/** A baseline shows the noise only if it has repeated trials. */
function describeScores(tasks, trialCount, baselineTasks) {
    const samples = tasks
        .map(({ id }) => ({ task: id, before: baselineTasks?.get(id)?.rprs ?? [], after: [] }))
        .filter(({ before }) => before.length > 0);
    if (samples.length > 0 && samples.every(({ before }) => before.length > 1)) {
        return { ...(0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .describeDesign */ .Sn)(samples, []), basis: 'baseline' };
    }
    const isPassFail = 2 * tasks.filter(({ items }) => items.length === 1).length >= tasks.length;
    const baselineTrials = samples[0]?.before.length ?? trialCount;
    return { ...(isPassFail ? ASSUMED_PASS_FAIL_SCORES : ASSUMED_GRADED_SCORES), baselineTrials, basis: 'guess' };
}
/** Describes an arm's sensitivity in one or two sentences. */
function formatSensitivity({ id, detectableDrop, basis, tooSmall, needs }) {
    const arm = `arm ${(0,_results_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(id)}`;
    if (basis === 'exact')
        return `The gate compares the scores of ${arm} exactly.`;
    const source = basis === 'baseline' ? "the baseline's noise" : 'typical noise';
    const summary = tooSmall
        ? `The suite is too small for the gate to find any drop in ${arm}, so its verdicts will be inconclusive.`
        : detectableDrop === null
            ? `With ${source}, the gate could miss even a drop to 0 in ${arm}.`
            : `With ${source}, the gate will find a drop of ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactPoints */ .Y3)(detectableDrop)} points in ${arm}.`;
    const options = [needs?.tasks && (0,_common_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralizeNoun */ .F1)(needs.tasks, 'task'), needs?.trials && `"trials: ${needs.trials}"`];
    const remedy = options.filter(Boolean).join(', or ');
    return needs && remedy ? `${summary} Finding ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactPoints */ .Y3)(needs.drop)} points needs ${remedy}.` : summary;
}


/***/ })

};
