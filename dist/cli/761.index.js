export const id = 761;
export const ids = [761];
export const modules = {

/***/ 97746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   zL: () => (/* binding */ planNextRound)
/* harmony export */ });
/* unused harmony exports removeStops, listUngradedNumbers */
/* harmony import */ var _arm_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34860);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92409);


/** Returns `planned` without its early stops. */
const removeStops = (planned) => planned.map(({ stoppedAt: _, ...entry }) => entry);
/**
 * Decides what a run in rounds does next, from its results alone. An arm starts a round only when every trial of the
 * previous round is graded, so an infrastructure error delays a verdict but never changes it. An arm that has nothing
 * to be compared with has all its trials in the first round.
 *
 * @returns `planned`: the run's plan, with `stoppedAt` set for each arm that can stop early. `pending`: the ungraded
 * trials of each other arm's current round, which is empty when the run is finished. `ungraded`: those of all rounds.
 */
function planNextRound(run, baseline, settings, references) {
    const fullPlan = removeStops(run.planned);
    const runArms = (0,_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .indexResultsByArm */ .S2)({ ...run, planned: fullPlan });
    const arms = (0,_arm_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .pairArms */ .qR)(runArms, baseline ? (0,_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .indexResultsByArm */ .S2)(baseline) : new Map(), settings, references);
    const decisions = new Map(arms.map((arm) => [arm.id, decideNextStep(arm, settings)]));
    return {
        planned: fullPlan.map((entry) => {
            const stoppedAt = decisions.get(entry.arm.id)?.stoppedAt;
            return stoppedAt && stoppedAt < entry.trials ? { ...entry, stoppedAt } : entry;
        }),
        pending: [...decisions.values()].flatMap(({ pending }) => pending),
        ungraded: [...decisions.values()].flatMap(({ ungraded }) => ungraded),
    };
}
/** Returns the numbers of the planned trials of a task that have no graded result. */
function listUngradedNumbers(taskResults) {
    const gradedNumbers = new Set(taskResults.graded.map(({ trial }) => trial));
    const numbers = Array.from({ length: (0,_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPlannedTrials */ .nK)(taskResults) }, (_, index) => index + 1);
    return numbers.filter((number) => !gradedNumbers.has(number));
}
/** Stops the arm if it is between two rounds and the gate would accept a stop there. */
function decideNextStep(arm, settings) {
    const tasks = arm.comparisons.flatMap(({ after }) => after ?? []);
    const boundaries = (0,_arm_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmRoundBoundaries */ .$0)(arm, settings);
    const ungraded = tasks.flatMap((taskResults) => listUngradedNumbers(taskResults).map((number) => {
        const round = boundaries.findIndex((boundary) => number <= boundary) + 1;
        return { arm: arm.id, task: taskResults.task.id, number, round };
    }));
    const currentRound = ungraded.reduce((minRound, { round }) => Math.min(minRound, round), Infinity);
    const stoppedAt = boundaries[currentRound - 2];
    const canStop = stoppedAt &&
        tasks.every(({ results }) => results.every(({ trial }) => trial <= stoppedAt)) &&
        (0,_arm_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArm */ .gT)({ ...arm, comparisons: arm.comparisons.map(skipUngradedTrials) }, settings).stop;
    return canStop
        ? { ungraded, pending: [], stoppedAt }
        : { ungraded, pending: ungraded.filter(({ round }) => round === currentRound) };
}
/** Returns the comparison as it would be if the run stopped here. */
const skipUngradedTrials = ({ after, ...comparison }) => ({
    ...comparison,
    after: after && { ...after, ungradedCount: 0, skippedCount: after.ungradedCount },
});


/***/ }),

/***/ 58462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kD: () => (/* binding */ extendToRecordedCounts),
  SV: () => (/* binding */ planAgainstBaseline),
  mF: () => (/* binding */ readBaseline)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/runner/judge-clients.js + 19 modules
var judge_clients = __webpack_require__(95674);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/results/arm-health.js
var arm_health = __webpack_require__(10524);
// EXTERNAL MODULE: ./build/js/results/gate/comparability.js
var comparability = __webpack_require__(40353);
// EXTERNAL MODULE: ./build/js/results/gate/task-results.js
var task_results = __webpack_require__(92409);
// EXTERNAL MODULE: ./build/js/results/gate/trial-age.js
var trial_age = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
;// CONCATENATED MODULE: ./build/js/runner/plan/reuse.js





/** Returns the reuse plan of a run that reuses nothing. */
const planNoReuse = ({ planned }) => ({
    results: [],
    pendingTrialKeys: [],
    rerunReasons: new Map(planned.map(({ arm }) => [arm.id, 'reuse is disabled or there is no baseline'])),
    growingArmIds: new Set(),
});
/**
 * Selects the trials of `baseline` that running `plan` would only repeat. An arm is reused on all of its unchanged
 * tasks or on none, since a few new trials among reused ones would be too small a sample to compare.
 */
function planReuse(settings, plan, baseline, options) {
    const baselineByArm = (0,task_results/* indexResultsByArm */.S2)(baseline);
    const armsById = new Map(plan.trials.map(({ arm }) => [arm.info.id, arm]));
    const pendingByArm = Map.groupBy(options.pendingBaseline?.planned ?? [], ({ arm }) => arm.id);
    const decisions = [...Map.groupBy(plan.planned, ({ arm }) => arm.id)].map(([armId, entries]) => {
        const baselineByTask = baselineByArm.get(armId);
        const pendingEntries = pendingByArm.get(armId);
        if (!baselineByTask && !pendingEntries)
            return { armId, tasks: [], pendingTasks: [], reason: 'it is new', isGrowing: false };
        const tasks = baselineByTask
            ? findUnchangedTasks(entries, baselineByTask, settings.gate.maxAgeDays, options.now)
            : [];
        const pendingTasks = pendingEntries ? findPendingTasks(entries, pendingEntries) : [];
        const reason = findRerunReason(armsById.get(armId), tasks, pendingTasks, settings, options);
        const isGrowing = !reason && options.asBaseline && tasks.some((task) => needsNewTrials(task, settings, options.now));
        return { armId, tasks, pendingTasks, reason, isGrowing };
    });
    return {
        results: decisions.flatMap(({ tasks, reason }) => (reason ? [] : tasks.flatMap(copyResults))),
        pendingTrialKeys: decisions.flatMap(({ pendingTasks, reason }) => reason ? [] : pendingTasks.flatMap(listPendingKeys)),
        rerunReasons: new Map(decisions.flatMap(({ armId, reason }) => (reason ? [[armId, reason]] : []))),
        growingArmIds: new Set(decisions.flatMap(({ armId, isGrowing }) => (isGrowing ? armId : []))),
    };
}
function findUnchangedTasks(entries, baselineByTask, maxAgeDays, now) {
    return entries.flatMap(({ task, trials }) => {
        const baselineResults = baselineByTask.get(task.id);
        if (baselineResults?.task.digest !== task.digest)
            return [];
        const pool = (0,trial_age/* selectUnexpiredResults */.T)(baselineResults.graded, maxAgeDays, now);
        return [{ baselineResults, pool, plannedTrialCount: trials }];
    });
}
/** A pool grows to `max-trials`. It also needs `trials` trials that will outlast the runs that are compared with it. */
function needsNewTrials({ baselineResults, pool, plannedTrialCount }, { gate }, now) {
    const minPoolSize = (0,task_results/* isArmDeterministic */.Tx)(baselineResults.arm, gate) ? 0 : (gate.maxTrials ?? 0);
    return pool.length < minPoolSize || (0,trial_age/* selectUnexpiredResults */.T)(pool, gate.maxAgeDays / 2, now).length < plannedTrialCount;
}
function findPendingTasks(entries, pendingEntries) {
    const pendingByTask = new Map(pendingEntries.map((entry) => [entry.task.id, entry]));
    return entries.flatMap(({ task, trials }) => {
        const baselineEntry = pendingByTask.get(task.id);
        return baselineEntry?.task.digest === task.digest ? [{ baselineEntry, plannedTrialCount: trials }] : [];
    });
}
const listPendingKeys = ({ baselineEntry: { arm, task }, plannedTrialCount }) => Array.from({ length: plannedTrialCount }, (_, index) => (0,run_directory/* formatTrialKey */.hW)(arm.id, task.id, index + 1));
/** The copies omit `artifact`, since an artifact belongs to the workflow run that uploaded it. */
function copyResults({ pool }) {
    return pool.map(({ artifact: _, ...result }, index) => ({ ...result, trial: index + 1, reused: true }));
}
/** Returns the first reason why the baseline's trials of `arm` cannot be reused, or undefined if they can. */
function findRerunReason(arm, tasks, pendingTasks, settings, { judge, now, asBaseline, pendingBaseline }) {
    if (tasks.length + pendingTasks.length === 0)
        return 'the baseline has none of its tasks in their current version';
    const gradedResults = tasks.flatMap(({ baselineResults }) => baselineResults.graded);
    const baselineRecords = [...gradedResults, ...pendingTasks.map(({ baselineEntry }) => baselineEntry)];
    const hasChanged = (key) => baselineRecords.some((record) => record.arm[key] !== arm.info[key]);
    if (hasChanged('digest') || hasChanged('skillDigest'))
        return 'it has changed';
    // A run that will be a baseline adds new trials to a small pool.
    const hasSmallPool = tasks.some(({ pool, plannedTrialCount }) => pool.length < (asBaseline ? 1 : plannedTrialCount));
    const conditions = { sandbox: settings.sandbox, judge: judge ?? null };
    const reason = findUntrackedInputReason(arm, settings) ??
        (0,trial_age/* findExpiryReason */.X)(hasSmallPool ? gradedResults : [], settings.gate.maxAgeDays, now) ??
        tasks
            .map(({ baselineResults }) => (0,comparability/* findUnusableBaselineReason */.WR)(baselineResults, conditions))
            .map((taskReason) => taskReason && `a task of the baseline ${taskReason}`)
            .find(Boolean);
    if (reason)
        return reason;
    if (pendingBaseline && pendingTasks.length > 0) {
        if (pendingBaseline.sandbox !== settings.sandbox)
            return 'the baseline runs in another kind of sandbox';
        if (pendingBaseline.judge && pendingBaseline.judge !== judge)
            return 'the baseline has another judge';
    }
    if (gradedResults.some(({ id }) => !id))
        return "the baseline's trials have no ids";
    if (hasChanged('conditions'))
        return "the images, the sandbox's settings or Rubricon's version have changed";
    const hasFewerTrials = hasSmallPool ||
        pendingTasks.some(({ baselineEntry, plannedTrialCount }) => baselineEntry.trials < plannedTrialCount);
    if (hasFewerTrials)
        return 'the baseline has fewer trials';
    if (gradedResults.some(({ ending }) => ending === 'tool-failure'))
        return 'its tool failed in the baseline';
    // The agent may still work in a pending trial.
    return pendingTasks.length === 0 && (0,arm_health/* hasAgentNeverWorked */.K)(gradedResults)
        ? 'its agent never worked in the baseline'
        : undefined;
}
/**
 * Returns the reason why an arm may behave differently with the same digest: an input that the digest does not cover.
 */
function findUntrackedInputReason({ info, command, tool, model }, settings) {
    if (Object.hasOwn(settings.gate.reuse, info.id)) {
        return settings.gate.reuse[info.id] ? undefined : 'the gate\'s "reuse" setting is false for it';
    }
    if (info.scripted)
        return undefined;
    if (settings.sandbox === 'host')
        return 'in the host sandbox it can use any file of the machine';
    if (tool.secrets.length > 0)
        return 'the resources that its secrets give access to may have changed';
    if (settings.allowedHosts.length > 0)
        return 'the content of the hosts in "allow-hosts" may have changed';
    if (model && /\blatest\b/i.test(model.name))
        return "its model's name is a moving alias";
    if (model && /^(localhost$|127\.|\[::1\])/.test(new URL(model.baseUrl).hostname)) {
        return 'its model is served locally';
    }
    const scripts = [command, tool.setup, ...Object.values(tool.mcp).map(({ script }) => script)];
    const mayFetchCode = scripts.some((script) => script && (tool.files.size === 0 || /:\/\/|@(latest|next)\b/.test(script)));
    return mayFetchCode ? 'its commands may fetch code that is not in its "files"' : undefined;
}

// EXTERNAL MODULE: ./build/js/runner/plan/trial-counts.js
var trial_counts = __webpack_require__(97598);
;// CONCATENATED MODULE: ./build/js/runner/baseline.js











/**
 * Reads the baseline that `plan` will be compared with. It rejects an unusable baseline before any trial is paid for.
 *
 * @param outputDirectory The directory of the new run, if one will be written.
 * @returns Undefined if `flags.baseline` is not set.
 * @throws {InputError} If the baseline cannot be read, overlaps `outputDirectory`, or stopped early on a planned task.
 */
function readBaseline(flags, plan, outputDirectory) {
    const baselineDirectory = flags.baseline;
    if (baselineDirectory === undefined) {
        if (!flags.asBaseline)
            return undefined;
        throw new errors/* InputError */.dz('--as-baseline requires --baseline DIRECTORY. A run with no baseline always runs every trial.');
    }
    const baseline = (0,run_reader/* readRuns */.xx)([baselineDirectory]);
    if (outputDirectory)
        assertNoOverlap(baselineDirectory, outputDirectory);
    const plannedKeys = new Set(plan.planned.map(deduplication/* getArmTaskKey */.JQ));
    const hasStoppedEarly = baseline.planned.some((entry) => (0,schema/* getExpectedTrialCount */.MX)(entry) < entry.trials && plannedKeys.has((0,deduplication/* getArmTaskKey */.JQ)(entry)));
    if (hasStoppedEarly) {
        throw new errors/* InputError */.dz(`The baseline ${baselineDirectory} stopped early, so its trials are a biased sample. To complete it, resume it with --as-baseline or without --baseline.`);
    }
    return baseline;
}
function assertNoOverlap(baselineDirectory, outputDirectory) {
    const baselinePath = resolveRealPath(baselineDirectory);
    const outputPath = resolveRealPath(outputDirectory);
    if (!(0,file_tree/* isPathWithin */.ZU)(baselinePath, outputPath) && !(0,file_tree/* isPathWithin */.ZU)(outputPath, baselinePath))
        return;
    throw new errors/* InputError */.dz(`${outputDirectory} and the baseline ${baselineDirectory} overlap. Use another --out directory.`);
}
/** Resolves the symbolic links in `path`, whose last components may not exist yet. */
function resolveRealPath(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : (0,external_node_path_.join)(resolveRealPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
/** Returns the trials that a run against `baseline` reuses, and its plan with the final trial counts. */
function planAgainstBaseline(config, plan, baseline, asBaseline) {
    const reusePlan = planReuse(config, plan, baseline, { judge: (0,judge_clients/* getJudgeIdentity */.Y)(config), now: new Date(), asBaseline });
    return { reusePlan, plan: (0,trial_counts/* planTrialCounts */.Wj)(config, plan, { reusePlan, baseline: asBaseline ? undefined : baseline }) };
}
/** A run directory keeps the trial counts of its plan, so a resumed run needs those too, up to `max-trials`. */
function extendToRecordedCounts(config, plan, outputDirectory) {
    const runFilePath = (0,external_node_path_.join)(outputDirectory, run_reader/* RUN_FILE */.zF);
    if (!config.gate.maxTrials || !(0,external_node_fs_.existsSync)(runFilePath))
        return plan;
    const recordedCounts = new Map((0,run_reader/* readRunFile */.m8)(runFilePath).planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry.trials]));
    return (0,plan_plan/* resizePlan */.gU)(plan, (entry) => Math.max(entry.trials, Math.min(recordedCounts.get((0,deduplication/* getArmTaskKey */.JQ)(entry)) ?? 0, (0,trial_counts/* getMaxTrials */._x)(config))));
}


/***/ }),

/***/ 50879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ estimateArmCosts),
/* harmony export */   Og: () => (/* binding */ sumEstimatedCosts),
/* harmony export */   Pu: () => (/* binding */ describeExtraTrials)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36589);
/* harmony import */ var _llm_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95822);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69344);
/* harmony import */ var _create_arms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72075);




// The usage that is assumed for one trial of an arm that has no baseline.
const ASSUMED_REQUEST_COUNT = 40;
const ASSUMED_TOKENS_PER_REQUEST = { cachedTokens: 50_000, inputTokens: 2500, outputTokens: 1250 };
/**
 * Estimates the cost of each arm in `planned`. The cost of a trial is capped at the trial budget.
 *
 * @param baselineSummary An earlier run. An arm that ran in it with the same model is expected to cost the same again.
 */
function estimateArmCosts(planned, options, baselineSummary) {
    return [...Map.groupBy(planned, ({ arm }) => arm.id)].map(([id, entries]) => {
        const { arm } = entries[0];
        const trialCount = (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(entries.map(({ trials }) => trials));
        const { costUsd: trialCostUsd, basis } = estimateArmTrialCost(arm, options, baselineSummary);
        const costUsd = trialCostUsd === null ? null : Math.min(trialCostUsd, options.budget.trial.usd ?? Infinity) * trialCount;
        return { id, model: arm.model ?? null, tasks: entries.length, trials: trialCount, costUsd, basis };
    });
}
/** Returns the cost of all `estimates`, or null if any is unknown. */
const sumEstimatedCosts = (estimates) => estimates.some(({ costUsd }) => costUsd === null) ? null : (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(estimates.map(({ costUsd }) => costUsd ?? 0));
/** Returns a sentence on the cost of a comparison that runs `max-trials`, or undefined if that adds no trials. */
function describeExtraTrials({ gate, trialCount }, estimates) {
    if (!gate.maxTrials || gate.maxTrials <= trialCount)
        return undefined;
    const costUsd = sumEstimatedCosts(estimates);
    const cost = costUsd ? `, which would cost ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)((costUsd * gate.maxTrials) / trialCount)}` : '';
    return `While its verdict is open, a comparison runs up to ${gate.maxTrials} trials of each task${cost}.`;
}
function estimateArmTrialCost({ id, model }, options, baselineSummary) {
    if (!model)
        return { costUsd: 0, basis: 'no model' };
    const measuredCostUsd = baselineSummary?.arms.find((arm) => arm.id === id && arm.model === model)?.costUsd;
    if (typeof measuredCostUsd === 'number')
        return { costUsd: measuredCostUsd, basis: 'baseline' };
    const price = (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .findPrice */ .v)(model, options.prices, findBaseUrl(id, options));
    const requestCostUsd = (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .computeCost */ .L)(ASSUMED_TOKENS_PER_REQUEST, price);
    if (requestCostUsd === undefined)
        return { costUsd: null, basis: 'no price' };
    return { costUsd: requestCostUsd * ASSUMED_REQUEST_COUNT, basis: 'guess' };
}
function findBaseUrl(armId, { arms, env }) {
    const armConfig = arms.find(({ id }) => id === armId) ?? arms.find(({ id }) => `${id}-skill` === armId);
    return armConfig && (0,_create_arms_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveArmEndpoint */ .q)(armConfig, env)?.baseUrl;
}


/***/ }),

/***/ 97598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ planTrialCounts),
/* harmony export */   _x: () => (/* binding */ getMaxTrials),
/* harmony export */   e3: () => (/* binding */ listTrialsToRun)
/* harmony export */ });
/* harmony import */ var _results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13370);
/* harmony import */ var _results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92409);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69344);
/* harmony import */ var _results_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30399);
/* harmony import */ var _cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50879);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84671);
// Decides how many trials each arm gets on each task of a run that has a baseline.







/** Returns the number of trials per task up to which a comparison may continue. */
const getMaxTrials = ({ trialCount, gate }) => Math.max(trialCount, gate.maxTrials ?? 0);
/**
 * Returns `plan` with its final trial counts. A reused arm has the baseline's pooled trials, plus `trials` new ones if
 * the pool needs them. A noisy arm gets `max-trials` on each task that the baseline has, as far as the budget allows.
 */
function planTrialCounts(config, plan, options) {
    const { reusePlan, baseline } = options;
    const reusedResults = Map.groupBy(reusePlan.results, _results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ);
    const baselineDigests = new Map([...(baseline?.planned ?? []), ...(baseline?.results ?? [])].map((entry) => [
        (0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry),
        entry.task.digest,
    ]));
    const isExtensible = (entry) => reusePlan.rerunReasons.has(entry.arm.id) &&
        !(0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isArmDeterministic */ .Tx)(entry.arm, config.gate) &&
        baselineDigests.get((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry)) === entry.task.digest;
    const newEntries = plan.planned.filter((entry) => !reusedResults.has((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry)));
    const maxTrials = countAffordableTrials(config, newEntries, isExtensible, options);
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .resizePlan */ .gU)(plan, (entry) => {
        const reusedCount = reusedResults.get((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry))?.length;
        if (reusedCount)
            return reusedCount + (reusePlan.growingArmIds.has(entry.arm.id) ? entry.trials : 0);
        return isExtensible(entry) ? maxTrials : entry.trials;
    });
}
/** A round that exhausts the budget would end inconclusive, so `max-trials` is lowered to what the budget covers. */
function countAffordableTrials(config, entries, isExtensible, { baseline, reservedUsd = 0 }) {
    const { trialCount, budget } = config;
    const maxTrials = getMaxTrials(config);
    if (maxTrials === trialCount || budget.run.usd === undefined)
        return maxTrials;
    const summary = baseline && (0,_results_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summarizeRun */ .lj)(baseline);
    const estimateUsd = (planned) => (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)((0,_cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateArmCosts */ .$i)(planned, config, summary).map(({ costUsd }) => costUsd ?? 0));
    const spareUsd = Math.max(0, budget.run.usd - reservedUsd - estimateUsd(entries));
    const extraTrialUsd = estimateUsd(entries.filter(isExtensible)) / trialCount;
    return extraTrialUsd > 0 ? Math.min(maxTrials, trialCount + Math.floor(spareUsd / extraTrialUsd)) : maxTrials;
}
/** Returns the trials of `plan` that `reusePlan` does not supply. */
function listTrialsToRun(plan, { results, pendingTrialKeys }) {
    const omittedKeys = new Set([...results.map(_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH), ...pendingTrialKeys]);
    return plan.trials.filter((trial) => !omittedKeys.has((0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .getTrialKey */ .Os)(trial)));
}


/***/ }),

/***/ 62479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ lcg)
/* harmony export */ });
/* unused harmony exports randomBates, randomBernoulli, randomBeta, randomBinomial, randomCauchy, randomExponential, randomGamma, randomGeometric, randomInt, randomIrwinHall, randomLogNormal, randomLogistic, randomNormal, randomPareto, randomPoisson, randomUniform, randomWeibull */
// https://d3js.org/d3-random/ v3.0.2 Copyright 2010-2026 Mike Bostock
var defaultSource = Math.random;

var uniform = (function sourceRandomUniform(source) {
  function randomUniform(min, max) {
    min = min == null ? 0 : +min;
    max = max == null ? 1 : +max;
    if (arguments.length === 1) max = min, min = 0;
    else max -= min;
    return function() {
      return source() * max + min;
    };
  }

  randomUniform.source = sourceRandomUniform;

  return randomUniform;
})(defaultSource);

var int = (function sourceRandomInt(source) {
  function randomInt(min, max) {
    if (arguments.length < 2) max = min, min = 0;
    min = Math.floor(min);
    max = Math.floor(max) - min;
    return function() {
      return Math.floor(source() * max + min);
    };
  }

  randomInt.source = sourceRandomInt;

  return randomInt;
})(defaultSource);

var normal = (function sourceRandomNormal(source) {
  function randomNormal(mu, sigma) {
    var x, r;
    mu = mu == null ? 0 : +mu;
    sigma = sigma == null ? 1 : +sigma;
    return function() {
      var y;

      // If available, use the second previously-generated uniform random.
      if (x != null) y = x, x = null;

      // Otherwise, generate a new x and y.
      else do {
        x = source() * 2 - 1;
        y = source() * 2 - 1;
        r = x * x + y * y;
      } while (!r || r > 1);

      return mu + sigma * y * Math.sqrt(-2 * Math.log(r) / r);
    };
  }

  randomNormal.source = sourceRandomNormal;

  return randomNormal;
})(defaultSource);

var logNormal = (function sourceRandomLogNormal(source) {
  var N = normal.source(source);

  function randomLogNormal() {
    var randomNormal = N.apply(this, arguments);
    return function() {
      return Math.exp(randomNormal());
    };
  }

  randomLogNormal.source = sourceRandomLogNormal;

  return randomLogNormal;
})(defaultSource);

var irwinHall = (function sourceRandomIrwinHall(source) {
  function randomIrwinHall(n) {
    if ((n = +n) <= 0) return () => 0;
    return function() {
      for (var sum = 0, i = n; i > 1; --i) sum += source();
      return sum + i * source();
    };
  }

  randomIrwinHall.source = sourceRandomIrwinHall;

  return randomIrwinHall;
})(defaultSource);

var bates = (function sourceRandomBates(source) {
  var I = irwinHall.source(source);

  function randomBates(n) {
    // use limiting distribution at n === 0
    if ((n = +n) === 0) return source;
    var randomIrwinHall = I(n);
    return function() {
      return randomIrwinHall() / n;
    };
  }

  randomBates.source = sourceRandomBates;

  return randomBates;
})(defaultSource);

var exponential = (function sourceRandomExponential(source) {
  function randomExponential(lambda) {
    return function() {
      return -Math.log1p(-source()) / lambda;
    };
  }

  randomExponential.source = sourceRandomExponential;

  return randomExponential;
})(defaultSource);

var pareto = (function sourceRandomPareto(source) {
  function randomPareto(alpha) {
    if ((alpha = +alpha) < 0) throw new RangeError("invalid alpha");
    alpha = 1 / -alpha;
    return function() {
      return Math.pow(1 - source(), alpha);
    };
  }

  randomPareto.source = sourceRandomPareto;

  return randomPareto;
})(defaultSource);

var bernoulli = (function sourceRandomBernoulli(source) {
  function randomBernoulli(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    return function() {
      return Math.floor(source() + p);
    };
  }

  randomBernoulli.source = sourceRandomBernoulli;

  return randomBernoulli;
})(defaultSource);

var geometric = (function sourceRandomGeometric(source) {
  function randomGeometric(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    if (p === 0) return () => Infinity;
    if (p === 1) return () => 1;
    p = Math.log1p(-p);
    return function() {
      return 1 + Math.floor(Math.log1p(-source()) / p);
    };
  }

  randomGeometric.source = sourceRandomGeometric;

  return randomGeometric;
})(defaultSource);

var gamma = (function sourceRandomGamma(source) {
  var randomNormal = normal.source(source)();

  function randomGamma(k, theta) {
    if ((k = +k) < 0) throw new RangeError("invalid k");
    // degenerate distribution if k === 0
    if (k === 0) return () => 0;
    theta = theta == null ? 1 : +theta;
    // exponential distribution if k === 1
    if (k === 1) return () => -Math.log1p(-source()) * theta;

    var d = (k < 1 ? k + 1 : k) - 1 / 3,
        c = 1 / (3 * Math.sqrt(d)),
        multiplier = k < 1 ? () => Math.pow(source(), 1 / k) : () => 1;
    return function() {
      do {
        do {
          var x = randomNormal(),
              v = 1 + c * x;
        } while (v <= 0);
        v *= v * v;
        var u = 1 - source();
      } while (u >= 1 - 0.0331 * x * x * x * x && Math.log(u) >= 0.5 * x * x + d * (1 - v + Math.log(v)));
      return d * v * multiplier() * theta;
    };
  }

  randomGamma.source = sourceRandomGamma;

  return randomGamma;
})(defaultSource);

var beta = (function sourceRandomBeta(source) {
  var G = gamma.source(source);

  function randomBeta(alpha, beta) {
    var X = G(alpha),
        Y = G(beta);
    return function() {
      var x = X();
      return x === 0 ? 0 : x / (x + Y());
    };
  }

  randomBeta.source = sourceRandomBeta;

  return randomBeta;
})(defaultSource);

var binomial = (function sourceRandomBinomial(source) {
  var G = geometric.source(source),
      B = beta.source(source);

  function randomBinomial(n, p) {
    n = +n;
    if ((p = +p) >= 1) return () => n;
    if (p <= 0) return () => 0;
    return function() {
      var acc = 0, nn = n, pp = p;
      while (nn * pp > 16 && nn * (1 - pp) > 16) {
        var i = Math.floor((nn + 1) * pp),
            y = B(i, nn - i + 1)();
        if (y <= pp) {
          acc += i;
          nn -= i;
          pp = (pp - y) / (1 - y);
        } else {
          nn = i - 1;
          pp /= y;
        }
      }
      var sign = pp < 0.5,
          pFinal = sign ? pp : 1 - pp,
          g = G(pFinal);
      for (var s = g(), k = 0; s <= nn; ++k) s += g();
      return acc + (sign ? k : nn - k);
    };
  }

  randomBinomial.source = sourceRandomBinomial;

  return randomBinomial;
})(defaultSource);

var weibull = (function sourceRandomWeibull(source) {
  function randomWeibull(k, a, b) {
    var outerFunc;
    if ((k = +k) === 0) {
      outerFunc = x => -Math.log(x);
    } else {
      k = 1 / k;
      outerFunc = x => Math.pow(x, k);
    }
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * outerFunc(-Math.log1p(-source()));
    };
  }

  randomWeibull.source = sourceRandomWeibull;

  return randomWeibull;
})(defaultSource);

var cauchy = (function sourceRandomCauchy(source) {
  function randomCauchy(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * Math.tan(Math.PI * source());
    };
  }

  randomCauchy.source = sourceRandomCauchy;

  return randomCauchy;
})(defaultSource);

var logistic = (function sourceRandomLogistic(source) {
  function randomLogistic(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      var u = source();
      return a + b * Math.log(u / (1 - u));
    };
  }

  randomLogistic.source = sourceRandomLogistic;

  return randomLogistic;
})(defaultSource);

var poisson = (function sourceRandomPoisson(source) {
  var G = gamma.source(source),
      B = binomial.source(source);

  function randomPoisson(lambda) {
    return function() {
      var acc = 0, l = lambda;
      while (l > 16) {
        var n = Math.floor(0.875 * l),
            t = G(n)();
        if (t > l) return acc + B(n - 1, l / t)();
        acc += n;
        l -= t;
      }
      for (var s = -Math.log1p(-source()), k = 0; s <= l; ++k) s -= Math.log1p(-source());
      return acc + k;
    };
  }

  randomPoisson.source = sourceRandomPoisson;

  return randomPoisson;
})(defaultSource);

// https://en.wikipedia.org/wiki/Linear_congruential_generator#Parameters_in_common_use
const mul = 0x19660D;
const inc = 0x3C6EF35F;
const eps = 1 / 0x100000000;

function lcg(seed = Math.random()) {
  let state = (0 <= seed && seed < 1 ? seed / eps : Math.abs(seed)) | 0;
  return () => (state = mul * state + inc | 0, eps * (state >>> 0));
}




/***/ })

};
