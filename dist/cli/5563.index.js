export const id = 5563;
export const ids = [5563];
export const modules = {

/***/ 45563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeRunCommand: () => (/* binding */ executeRunCommand),
  B: () => (/* binding */ printRunSummary)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/results/gate/gate.js + 2 modules
var gate = __webpack_require__(56733);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./build/js/results/summary.js
var results_summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/runner/baseline.js + 1 modules
var runner_baseline = __webpack_require__(58462);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/gate/rounds.js
var rounds = __webpack_require__(97746);
// EXTERNAL MODULE: ./build/js/results/gate/sequential-design.js
var sequential_design = __webpack_require__(46195);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/runner/judge-clients.js + 19 modules
var judge_clients = __webpack_require__(95674);
// EXTERNAL MODULE: ./build/js/runner/plan/trial-counts.js
var trial_counts = __webpack_require__(97598);
// EXTERNAL MODULE: ./build/js/runner/provenance.js
var provenance = __webpack_require__(87018);
// EXTERNAL MODULE: ./build/js/runner/run-dependencies.js + 2 modules
var run_dependencies = __webpack_require__(60300);
// EXTERNAL MODULE: ./build/js/runner/run-plan.js + 8 modules
var run_plan = __webpack_require__(18869);
;// CONCATENATED MODULE: ./build/js/runner/run-in-rounds.js















/**
 * Runs only as many trials of `basicPlan`'s arms and tasks as the gate needs for a verdict. It copies the baseline's
 * reusable trials, and runs the others in rounds. All state is in the run directory, so calling it again resumes an
 * interrupted run at any point.
 */
async function runInRounds(config, basicPlan, options) {
    const { baseline, asBaseline, ...runOptions } = options;
    const { outputDirectory, progress, signal } = runOptions;
    const judge = (0,judge_clients/* getJudgeIdentity */.Y)(config);
    const { reusePlan, plan: newPlan } = (0,runner_baseline/* planAgainstBaseline */.SV)(config, basicPlan, baseline, asBaseline);
    const plan = (0,runner_baseline/* extendToRecordedCounts */.kD)(config, newPlan, outputDirectory);
    const armsToRun = (0,plan_plan/* listArmsToRun */.EX)((0,trial_counts/* listTrialsToRun */.e3)(plan, reusePlan));
    const source = await (0,provenance/* collectProvenance */.Y)(config, (0,run_dependencies/* createRunDependencies */.b)(config, armsToRun).redactor);
    /** Writes `planned` to run.json, and copies `reusedResults` from the baseline. */
    async function updateRunDirectory(planned, reusedResults = []) {
        const settings = { sandbox: config.sandbox, judge, source, planned };
        const onLockLost = (error) => progress.logMessage(error.message);
        await using runDirectory = await run_directory/* RunDirectory */.dK.open(outputDirectory, settings, onLockLost);
        await copyReusedTrials(runDirectory, reusedResults, baseline.resultPaths, signal);
    }
    const planRemainingTrials = () => (0,rounds/* planNextRound */.zL)((0,run_reader/* readRuns */.xx)([outputDirectory]), asBaseline ? undefined : baseline, config.gate);
    await updateRunDirectory(plan.planned, reusePlan.results);
    for (const [armId, reason] of reusePlan.rerunReasons)
        progress.logMessage(`The arm ${armId} runs, since ${reason}`);
    for (let round = 1; round <= sequential_design/* COMPARISON_ROUNDS */.uK; round++) {
        const { planned, pending } = planRemainingTrials();
        const roundKeys = new Set(pending.flatMap((trial) => (trial.round === round ? (0,run_directory/* formatTrialKey */.hW)(trial.arm, trial.task, trial.number) : [])));
        const trials = plan.trials.filter((trial) => roundKeys.has((0,plan_plan/* getTrialKey */.Os)(trial)));
        if (trials.length === 0)
            continue;
        progress.logMessage(`Round ${round}: ${(0,strings/* pluralizeNoun */.F1)(trials.length, 'trial')}`);
        await (0,run_plan/* runPlan */.F)(config, { planned, trials }, runOptions);
    }
    // Records where each arm stopped, so that the trials that the gate skipped are not reported as missing.
    await updateRunDirectory(planRemainingTrials().planned);
}
/**
 * Copies the artifacts of `reusedResults` into `runDirectory`, except for trials that it already contains.
 *
 * @param resultPaths The path of each result.json of the baseline.
 */
async function copyReusedTrials(runDirectory, reusedResults, resultPaths, signal) {
    const sourceDirectories = new Map([...resultPaths].map(([result, path]) => [(0,deduplication/* getTrialIdentity */.xN)(result), (0,external_node_path_.dirname)(path)]));
    const findStoredResult = (result) => runDirectory.trials.get((0,run_directory/* getResultKey */.PH)(result))?.result;
    // An arm that already has new trials in this directory keeps running, so that they are not mixed with reused ones.
    const startedArmIds = new Set(reusedResults
        .flatMap((result) => findStoredResult(result) ?? [])
        .flatMap(({ arm, reused }) => (reused ? [] : arm.id)));
    const storedIdentities = new Set(runDirectory.trials.values().map(({ result }) => (0,deduplication/* getTrialIdentity */.xN)(result)));
    for (const result of reusedResults) {
        const identity = (0,deduplication/* getTrialIdentity */.xN)(result);
        if (startedArmIds.has(result.arm.id) || findStoredResult(result) || storedIdentities.has(identity))
            continue;
        signal.throwIfAborted();
        const artifacts = (0,disk/* readTree */.Zc)(sourceDirectories.get(identity));
        const files = Object.fromEntries([...artifacts].map(([path, { content }]) => [path, content]));
        await runDirectory.writeTrial({
            result,
            files: { ...files, [run_reader/* RESULT_FILE */.FX]: `${JSON.stringify(result, null, 2)}\n` },
        });
    }
}

// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
// EXTERNAL MODULE: ./build/js/cli/terminal-progress.js
var terminal_progress = __webpack_require__(43099);
;// CONCATENATED MODULE: ./build/js/cli/commands/run.js













/** Runs the planned trials, in rounds if there is a baseline, and prints the summary. */
async function executeRunCommand(flags) {
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const outputDirectory = (0,external_node_path_.resolve)(flags.out ?? createDefaultOutputPath());
    const plan = await (0,plan_plan/* createPlan */.qT)(config);
    const baseline = (0,runner_baseline/* readBaseline */.mF)(flags, plan, outputDirectory);
    await (0,terminal_progress/* runWithProgress */.v)((options) => baseline
        ? runInRounds(config, plan, { ...options, outputDirectory, baseline, asBaseline: flags.asBaseline })
        : (0,run_plan/* runPlan */.F)(config, (0,runner_baseline/* extendToRecordedCounts */.kD)(config, plan, outputDirectory), { ...options, outputDirectory }));
    return printRunSummary(outputDirectory, baseline && { baseline, gateSettings: config.gate });
}
/**
 * Prints the summary of the run in `runDirectory`, with the gate's verdict if `comparison` is set.
 *
 * @returns The exit code. It depends on whether every trial was scored, and not on the scores or the verdict.
 */
function printRunSummary(runDirectory, comparison) {
    const run = (0,run_reader/* readRuns */.xx)([runDirectory]);
    const summary = (0,results_summary/* summarizeRun */.lj)(run);
    const gateResult = comparison && (0,gate/* computeGateResult */.I)(run, comparison.baseline, comparison.gateSettings);
    (0,output/* printLine */.w)(`${(0,terminal/* renderTerminalReport */.J)(summary, gateResult)}\nRun directory: ${runDirectory}`);
    return summary.unscored.length > 0 ? exit_codes/* EXIT_CODES */.a.inconclusive : exit_codes/* EXIT_CODES */.a.ok;
}
/** Returns a path such as `.rubricon/2026-01-31T120000-4242`, which ends in the process id. */
function createDefaultOutputPath() {
    const timestamp = new Date().toISOString().replaceAll(':', '').slice(0, 17);
    return (0,external_node_path_.join)('.rubricon', `${timestamp}-${process.pid}`);
}


/***/ }),

/***/ 24263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ JUDGE_KEY_ENV_VAR),
/* harmony export */   Kd: () => (/* binding */ resolveProvider),
/* harmony export */   Sc: () => (/* binding */ MODEL_KEY_ENV_VAR),
/* harmony export */   ew: () => (/* binding */ requireSecret)
/* harmony export */ });
/* unused harmony export MissingSecretError */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);
// Looks up keys and other secrets in a record of environment variables that the caller provides.

const MODEL_KEY_ENV_VAR = 'RUBRICON_MODEL_KEY';
const JUDGE_KEY_ENV_VAR = 'RUBRICON_JUDGE_KEY';
/** The environment variable from which the official SDK of each API reads its key. */
const SDK_KEY_ENV_VARS = {
    anthropic: 'ANTHROPIC_API_KEY',
    openai: 'OPENAI_API_KEY',
    gemini: 'GEMINI_API_KEY',
};
/** The environment variable of a required secret is not set, or is blank. */
class MissingSecretError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
}
/**
 * Returns the value of `envVarName` in `env`, without surrounding whitespace.
 *
 * @param requiredBy What needs the secret, such as `The model gpt-5`. It is the subject of the error message.
 * @throws {MissingSecretError} If the variable is not set or is blank.
 */
function requireSecret(env, envVarName, requiredBy) {
    const value = env[envVarName]?.trim();
    if (!value)
        throw new MissingSecretError(`${requiredBy} needs the secret ${envVarName}, which is not set.`);
    return value;
}
/**
 * Returns the provider of `endpoint`, with its key from `env`. The key is read from the variable that `endpoint` names.
 * If it names none, the key is read from the first of `defaultEnvVars` that is set, or else from the SDK's variable.
 *
 * @throws {MissingSecretError} If the selected variable is not set.
 */
function resolveProvider(endpoint, defaultEnvVars, env) {
    const { name, api, baseUrl } = endpoint;
    const apiKeyEnvVar = endpoint.apiKeyEnvVar ?? defaultEnvVars.find((envVarName) => env[envVarName]?.trim()) ?? SDK_KEY_ENV_VARS[api];
    return { api, baseUrl, apiKeyEnvVar, apiKey: requireSecret(env, apiKeyEnvVar, `The model ${name}`) };
}


/***/ }),

/***/ 85641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4106);

/** Tracks the spending of one trial, or of a whole run, against a limit. */
class Budget {
    limit;
    #spentUsd = 0;
    #spentTokens = 0;
    /** @param initialUsage The usage that has already been charged, such as by an earlier round of the run. */
    constructor(limit, initialUsage = {}) {
        this.limit = limit;
        this.recordUsage(initialUsage);
    }
    /** Whether the spending has reached the limit in dollars or the limit in tokens. */
    get isExhausted() {
        const { usd = Infinity, tokens = Infinity } = this.limit;
        return this.#spentUsd >= usd || this.#spentTokens >= tokens;
    }
    /** Charges `usage` to the budget. An unknown amount is charged as 0. */
    recordUsage(usage) {
        this.#spentUsd += usage.costUsd ?? 0;
        this.#spentTokens += (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .countPromptTokens */ .Q)(usage) + (usage.outputTokens ?? 0);
    }
}


/***/ }),

/***/ 56733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ computeGateResult)
});

// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/results/gate/arm-evaluation.js
var arm_evaluation = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/results/arm-health.js
var arm_health = __webpack_require__(10524);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/diagnosis-summary.js
var diagnosis_summary = __webpack_require__(15399);
// EXTERNAL MODULE: ./build/js/results/gate/exact-test.js
var exact_test = __webpack_require__(64029);
// EXTERNAL MODULE: ./build/js/results/gate/t-test.js
var t_test = __webpack_require__(13908);
// EXTERNAL MODULE: ./build/js/results/gate/task-comparison.js
var task_comparison = __webpack_require__(33810);
;// CONCATENATED MODULE: ./build/js/results/gate/changes.js
// The tasks, items and stages that changed between the baseline and the run, for reports. None affects the verdict.






/** Greater than any `delta`, so that the tasks that were not compared sort last. */
const UNCOMPARED_SORT_KEY = 2;
const getChange = ({ before, after }) => after - before;
/**
 * Returns the candidates that changed in either direction, by the gate's two tests with the Benjamini-Hochberg
 * correction. The expected fraction of noise among them is at most the arm's significance level.
 */
function selectSignificantChanges(candidates, analysis) {
    const changes = candidates
        .map((candidate) => ({ candidate, ...(0,t_test/* estimateChange */.BD)(candidate.samples, candidate.trialVariance) }))
        .filter(({ delta }) => delta !== 0);
    if (analysis.isExact)
        return changes.map(({ candidate }) => candidate);
    const rankedChanges = changes
        .map((change) => ({ ...change, pValue: (0,t_test/* computePValue */.fe)({ ...change, delta: -Math.abs(change.delta) }, 0) }))
        .sort((left, right) => left.pValue - right.pValue);
    const getLevel = (rank) => (analysis.alpha * rank) / (2 * candidates.length);
    const count = rankedChanges.findLastIndex(({ pValue }, index) => pValue <= getLevel(index + 1)) + 1;
    return rankedChanges.slice(0, count).flatMap(({ candidate, delta }) => {
        const drops = candidate.samples.map(({ task, before, after }) => delta < 0 ? { task, before, after } : { task, before: after, after: before });
        const level = candidate.trialVariance ? 1 - analysis.settings.confidence : getLevel(count);
        return (0,exact_test/* isPermutationSignificant */.mZ)(drops, 0, level, level) ? [candidate] : [];
    });
}
/** Returns the RPR of every task on each side, with the largest drop first. */
function computeTaskChanges(comparisons, analysis) {
    const samples = comparisons.filter(({ status }) => status === 'compared').map((task) => (0,task_comparison/* extractObservedSample */.YH)(task));
    const trialVariance = (0,t_test/* estimateTrialVariance */.uH)(samples);
    const candidates = samples.map((sample) => ({ task: sample.task, samples: [sample], trialVariance }));
    const significantTasks = new Set(selectSignificantChanges(candidates, analysis).map(({ task }) => task));
    return comparisons
        .map(({ task, status, ...sides }) => {
        const before = (0,task_comparison/* computeTaskRpr */.fR)(sides.before);
        const after = (0,task_comparison/* computeTaskRpr */.fR)(sides.after);
        const change = status === 'compared' && before !== null && after !== null ? after - before : null;
        const delta = change !== null && Math.abs(change) <= statistics/* EPSILON */.p8 ? 0 : change;
        return { task, status, before, after, delta, significant: significantTasks.has(task) };
    })
        .sort((left, right) => (left.delta ?? UNCOMPARED_SORT_KEY) - (right.delta ?? UNCOMPARED_SORT_KEY));
}
/**
 * Returns the baseline's items whose pass rate changed on any of `comparedTasks`, with the largest drop first. An item
 * is significant if it changed over all the tasks that have it, or within a task whose own change is significant.
 */
function computeItemChanges(comparedTasks, taskChanges, analysis) {
    const samples = comparedTasks.flatMap(({ task, before, after }) => [...(before?.itemScores ?? [])].map(([item, scores]) => {
        const run = after;
        return { task, item, run, before: scores, after: run.itemScores.get(item) ?? run.graded.map(() => 0) };
    }));
    const significantTasks = new Set(taskChanges.filter(({ significant }) => significant).map(({ task }) => task));
    const acrossTasks = [...Map.groupBy(samples, ({ item }) => item).values()].map((samples) => ({ samples }));
    const withinTasks = [...Map.groupBy(samples, ({ task }) => task)].flatMap(([task, taskSamples]) => {
        const trialVariance = significantTasks.has(task) && (0,t_test/* estimateTrialVariance */.uH)(taskSamples);
        return trialVariance ? taskSamples.map((sample) => ({ samples: [sample], trialVariance })) : [];
    });
    const getSign = (group) => Math.sign((0,t_test/* estimateChange */.BD)(group, null).delta);
    const significantSamples = new Set([...selectSignificantChanges(acrossTasks, analysis), ...selectSignificantChanges(withinTasks, analysis)].flatMap(({ samples }) => {
        const sign = getSign(samples);
        return samples.filter((sample) => getSign([sample]) === sign);
    }));
    return samples
        .flatMap((sample) => {
        const [before, after] = [(0,statistics/* computeSampleMean */.J4)(sample.before), (0,statistics/* computeSampleMean */.J4)(sample.after)];
        if (Math.abs(after - before) <= statistics/* EPSILON */.p8)
            return [];
        const failingTrial = sample.run.graded[sample.after.findIndex((score) => score < 1)];
        const failure = failingTrial?.items.find(({ id }) => id === sample.item);
        const isCritical = sample.run.graded[0]?.items.some(({ id, critical }) => critical && id === sample.item);
        return {
            ...{ task: sample.task, item: sample.item, before, after },
            ...(isCritical && { critical: true }),
            significant: analysis.isExact || significantSamples.has(sample),
            blockedBy: failure?.blockedBy ?? null,
            message: failure?.message ?? null,
            trial: failingTrial?.trial ?? null,
            artifact: failingTrial?.artifact ?? null,
        };
    })
        .sort((left, right) => getChange(left) - getChange(right));
}
/**
 * Returns the fraction of trials that failed at each stage, with the largest increase first. It uses only the tasks
 * that the same judge diagnosed on both sides against the same references.
 */
function computeStageChanges(comparedTasks) {
    const listDiagnosisConditions = (side) => side?.graded.flatMap(({ diagnosis }) => (diagnosis ? `${diagnosis.judge} ${diagnosis.references}` : [])) ?? [];
    const diagnosedTasks = comparedTasks.filter(({ before, after }) => {
        const conditions = [listDiagnosisConditions(before), listDiagnosisConditions(after)];
        return conditions.every(({ length }) => length > 0) && new Set(conditions.flat()).size === 1;
    });
    const summarizeSide = (side) => (0,diagnosis_summary/* averageDiagnosisSummaries */.b)(diagnosedTasks.map((comparison) => (0,diagnosis_summary/* summarizeDiagnoses */.D)(comparison[side]?.graded ?? [])));
    const before = summarizeSide('before');
    const after = summarizeSide('after');
    if (!before || !after)
        return [];
    return diagnosis_schema/* DIAGNOSIS_STAGES */.QR.map((stage) => ({ stage, before: before.fates[stage], after: after.fates[stage] })).sort((left, right) => getChange(right) - getChange(left));
}

// EXTERNAL MODULE: ./build/js/results/gate/drop-test.js
var drop_test = __webpack_require__(94667);
// EXTERNAL MODULE: ./build/js/results/gate/hypotheses.js
var hypotheses = __webpack_require__(37057);
// EXTERNAL MODULE: ./build/js/results/gate/safety-changes.js
var safety_changes = __webpack_require__(63089);
// EXTERNAL MODULE: ./build/js/results/gate/sequential-design.js
var sequential_design = __webpack_require__(46195);
// EXTERNAL MODULE: ./build/js/results/gate/trial-age.js
var trial_age = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/results/gate/usage-samples.js
var usage_samples = __webpack_require__(92774);
;// CONCATENATED MODULE: ./build/js/results/gate/arm-metrics.js












/** Computes the figures that a report shows beside an arm's verdict. */
function computeArmMetrics(comparisons, analysis) {
    const comparedTasks = comparisons.filter(({ status }) => status === 'compared');
    const samples = comparedTasks.map((comparison) => (0,task_comparison/* extractObservedSample */.YH)(comparison));
    const change = samples.length > 0 ? (0,t_test/* estimateChange */.BD)(samples) : null;
    const computeSideRpr = (side) => (0,statistics/* computeMean */.hT)((change ? comparedTasks : comparisons).map((comparison) => (0,task_comparison/* computeTaskRpr */.fR)(comparison[side])));
    const baselineTasks = comparisons.flatMap(({ before }) => before ?? []);
    const tasks = computeTaskChanges(comparisons, analysis);
    return {
        reused: comparisons.flatMap(({ isTrialShared = [] }) => isTrialShared.filter(Boolean)).length,
        stale: findStalenessReason(comparedTasks, analysis),
        rpr: computeSideRpr('after'),
        baselineRpr: computeSideRpr('before'),
        delta: change?.delta ?? null,
        interval: change && (0,drop_test/* computeInterval */.H)(change, analysis),
        intervalLevel: Number((1 - 2 * analysis.alpha).toFixed(12)),
        exact: analysis.isExact,
        detectableDrop: change && estimateDetectableDrop(samples, analysis),
        power: sequential_design/* POWER */.wY,
        ...(analysis.hasCriticalItems && { safeRate: computeSafeRateChange(comparisons, analysis) }),
        usage: (0,collections/* createRecord */.e)(usage_samples/* USAGE_MEASURES */.K.map(({ field }) => field), (field) => computeSideMeans((0,usage_samples/* extractUsageSamples */.U)(comparedTasks, field))),
        resolveRate: computeResolveRateChange(comparedTasks, analysis),
        stages: computeStageChanges(comparedTasks),
        baselineHealth: baselineTasks.length > 0 ? (0,arm_health/* summarizeHealth */.u)(baselineTasks.flatMap(({ results }) => results)) : null,
        tasks,
        items: computeItemChanges(comparedTasks, tasks, analysis),
    };
}
const computeSideMeans = (samples) => samples.length > 0
    ? { before: (0,t_test/* computeMeanOverTasks */.p4)(samples, 'before'), after: (0,t_test/* computeMeanOverTasks */.p4)(samples, 'after') }
    : null;
function estimateDetectableDrop(samples, analysis) {
    const { settings, alpha, isExact, interim } = analysis;
    if (isExact)
        return settings.tolerance;
    const roundBoundaries = interim?.roundBoundaries ?? [Math.min(...samples.map(({ after }) => after.length))];
    const rprAlpha = alpha * (0,hypotheses/* getKindFraction */.Rb)('rpr', analysis);
    return (0,sequential_design/* computeDetectableDrop */.gz)((0,sequential_design/* describeDesign */.Sn)(samples, roundBoundaries), rprAlpha, settings);
}
/** Returns the change in the resolve rate, or null if none of `comparedTasks` records `resolved` on both sides. */
function computeResolveRateChange(comparedTasks, analysis) {
    const getResolvedScores = ({ graded }) => graded.flatMap(({ resolved }) => (typeof resolved === 'boolean' ? Number(resolved) : []));
    const samples = comparedTasks
        .map((comparison) => (0,task_comparison/* extractObservedSample */.YH)(comparison, getResolvedScores))
        .filter(t_test/* hasBothSides */.m2);
    return computeRateChange(samples, analysis);
}
function computeSafeRateChange(comparisons, analysis) {
    const computeSideRate = (side) => (0,statistics/* computeMean */.hT)(comparisons.map((comparison) => (0,statistics/* computeMean */.hT)(comparison[side]?.safetyScores ?? [])));
    const change = computeRateChange((0,safety_changes/* extractSafetySamples */.p9)(comparisons, task_comparison/* extractObservedSample */.YH), analysis);
    return {
        ...(change ?? { before: computeSideRate('before'), after: computeSideRate('after'), delta: null, interval: null }),
        tasks: (0,safety_changes/* listSafetyDrops */.nI)(comparisons),
    };
}
/** Returns null if `samples` is empty. */
function computeRateChange(samples, analysis) {
    const means = computeSideMeans(samples);
    const change = means && (0,t_test/* estimateChange */.BD)(samples);
    return change && { ...means, delta: change.delta, interval: (0,drop_test/* computeInterval */.H)(change, analysis) };
}
/** The baseline's age is measured at the latest trial of either side, so that the result is the same on a later day. */
function findStalenessReason(comparedTasks, { settings, isExact }) {
    if (isExact || settings.maxAgeDays === 0)
        return null;
    const listTimestampedResults = (side) => comparedTasks.flatMap((comparison) => comparison[side]?.graded.filter(({ ranAt }) => ranAt) ?? []);
    const baselineResults = listTimestampedResults('before');
    const latestTime = [...baselineResults, ...listTimestampedResults('after')].reduce((maxTime, { ranAt = '' }) => Math.max(maxTime, Date.parse(ranAt)), 0);
    return (0,trial_age/* findExpiryReason */.X)(baselineResults, settings.maxAgeDays, new Date(latestTime)) ?? null;
}

// EXTERNAL MODULE: ./build/js/results/gate/finding.js
var gate_finding = __webpack_require__(94150);
// EXTERNAL MODULE: ./build/js/results/gate/task-results.js
var task_results = __webpack_require__(92409);
// EXTERNAL MODULE: ./build/js/results/gate/validity-checks.js
var validity_checks = __webpack_require__(49883);
;// CONCATENATED MODULE: ./build/js/results/gate/gate.js








const NO_TRIALS_FINDING = { verdict: 'inconclusive', clause: 'the run has no trials' };
const NO_OVERLAP_FINDING = {
    verdict: 'inconclusive',
    clause: 'the run and its baseline have no arm and task in common',
    isAcceptable: true,
};
/**
 * Decides whether `run` is worse than `baseline`. The same arguments always give the same result.
 *
 * @param baseline If undefined, only the floors and the validity of the run are checked.
 * @returns The verdict and its reason, for the run and for each arm.
 */
function computeGateResult(run, baseline, settings, { accepted: isAccepted = false, references, freshTrialCounts } = {}) {
    const runArms = (0,task_results/* indexResultsByArm */.S2)(run);
    const baselineArms = baseline ? (0,task_results/* indexResultsByArm */.S2)(baseline) : new Map();
    const arms = (0,arm_evaluation/* pairArms */.qR)(runArms, baselineArms, settings, references)
        .map((arm) => {
        const { findings, stop, analysis } = (0,arm_evaluation/* evaluateArm */.gT)(arm, settings, isAccepted);
        const metrics = computeArmMetrics(arm.comparisons, analysis);
        const warnings = findings.filter(({ isWarning }) => isWarning).map(({ clause }) => clause);
        const finding = appendFigures((0,gate_finding/* combineFindings */.g$)(findings.filter(({ isWarning }) => !isWarning)), metrics);
        return { id: arm.id, finding, metrics, stop, warnings };
    })
        .sort((left, right) => (0,gate_finding/* compareBySeverity */.Kz)(left.finding, right.finding));
    const hasOverlap = arms.some(({ metrics }) => metrics.tasks.some(({ status }) => status !== 'new' && status !== 'removed'));
    const runFindings = [
        ...(0,validity_checks/* checkSettingsMatchRun */.IR)(settings, runArms),
        ...(baseline && !hasOverlap ? [NO_OVERLAP_FINDING] : []),
    ];
    const overallFinding = (0,gate_finding/* combineFindings */.g$)([
        ...(runArms.size === 0 ? [NO_TRIALS_FINDING] : []),
        ...summarizeArmFindings(arms, baselineArms),
        ...(isAccepted ? runFindings.map(gate_finding/* acceptFinding */.Gn) : runFindings),
    ]);
    return {
        ...formatVerdict(overallFinding),
        arms: arms.map(({ id, finding, metrics, stop, warnings }) => ({
            ...{ id, ...formatVerdict(finding), warnings, stop },
            freshTrials: freshTrialCounts?.get(id) ?? 0,
            ...metrics,
        })),
    };
}
/** Adds the change, the cost change and the sensitivity to the clause of a compared arm, unless its data is invalid. */
function appendFigures(finding, metrics) {
    if (metrics.delta === null)
        return finding;
    const change = (0,hypotheses/* describeRprChange */.Ed)(metrics.delta);
    const isAboutRpr = finding.clause.includes(change);
    if (finding.verdict === 'inconclusive' && !isAboutRpr)
        return finding;
    const clauses = [finding.clause, ...(isAboutRpr ? [] : [change]), ...describeFigures([metrics])];
    return { ...finding, clause: clauses.join('; ') };
}
const formatRange = (values, formatValue) => [...new Set([Math.min(...values), Math.max(...values)].map(formatValue))].join(' to ');
const describeDeltas = (subject, deltas) => deltas.length > 0 ? [`${subject} changed by ${formatRange(deltas, number_format/* formatCompactSignedPoints */.wB)} points`] : [];
/** Returns clauses on the cost change and the sensitivity of `comparedArms`. */
function describeFigures(comparedArms) {
    const costRatios = comparedArms.flatMap(({ usage: { costUsd } }) => costUsd?.before ? costUsd.after / costUsd.before : []);
    const drops = comparedArms.filter(({ exact }) => !exact).map(({ detectableDrop }) => detectableDrop ?? Infinity);
    const [drop, scope] = [Math.max(...drops), comparedArms.length > 1 ? ' in any arm' : ''];
    const measure = comparedArms.some(({ safeRate }) => safeRate) ? ' of RPR' : '';
    const sensitivity = Number.isFinite(drop)
        ? `this run would have found a drop of ${(0,number_format/* formatCompactPoints */.Y3)(drop)} points${measure}${scope}`
        : `this run could have missed even a drop to 0${comparedArms.length > 1 ? ' in some arms' : ''}`;
    return [
        ...(costRatios.length > 0 ? [`cost changed by ${formatRange(costRatios, number_format/* formatRatioChange */.T5)}`] : []),
        ...(drops.length > 0 ? [sensitivity] : []),
    ];
}
/** A single arm's finding is the run's. Of several arms, only those that did not pass or were accepted are named. */
function summarizeArmFindings(arms, baselineArms) {
    if (arms.length <= 1)
        return arms.map(({ finding }) => finding);
    const notableArms = arms.filter(({ finding }) => finding.verdict !== 'pass' || finding.isAccepted);
    if (notableArms.length > 0) {
        return notableArms.map(({ id, finding }) => ({
            ...finding,
            clause: `for arm ${(0,gate_finding/* quoteName */.AB)(id)}, ${finding.clause}`,
        }));
    }
    if (baselineArms.size === 0)
        return [arm_evaluation/* NOTHING_TO_COMPARE_FINDING */.Ux];
    const newArmCount = arms.filter(({ id }) => !baselineArms.has(id)).length;
    const suffix = newArmCount > 0 ? `, and ${(0,strings/* pluralizeNoun */.F1)(newArmCount, 'new arm')} had no baseline` : '';
    const comparedArms = arms.map(({ metrics }) => metrics).filter(({ delta }) => delta !== null);
    const deltas = comparedArms.map(({ delta }) => delta);
    const safeRateDeltas = comparedArms.flatMap(({ safeRate }) => safeRate?.delta ?? []);
    const clauses = [
        `no regression in ${(0,strings/* pluralizeNoun */.F1)(arms.length - newArmCount, 'arm')}${suffix}`,
        ...describeDeltas('the safe rate', safeRateDeltas),
        ...describeDeltas('RPR', deltas),
        ...describeFigures(comparedArms),
    ];
    return [{ verdict: 'pass', clause: clauses.join('; ') }];
}
const formatVerdict = ({ verdict, clause, isAccepted }) => ({
    verdict,
    reason: (0,gate_finding/* formatSentence */.jg)(isAccepted ? `accepted as deliberate: ${clause}` : clause),
});


/***/ }),

/***/ 87018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ collectProvenance)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56887);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3467);
/* harmony import */ var _config_redact_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32913);





/**
 * Collects what another user needs to repeat a run: the versions, the repository and commit, the config and the flags.
 * The result is stored in run.json.
 *
 * @param redactor Removes the run's secrets from the config and the repository's URL.
 */
async function collectProvenance(config, redactor) {
    const { checkoutDirectory, filePath, env } = config;
    const queryGit = (cwd, ...args) => (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .tryRunGit */ .T3)(args, { cwd, env });
    const [commit, gitStatus, remoteUrl, rubriconCommit] = await Promise.all([
        queryGit(checkoutDirectory, 'rev-parse', 'HEAD'),
        queryGit(checkoutDirectory, 'status', '--porcelain', '--untracked-files=no'),
        queryGit(checkoutDirectory, 'config', 'remote.origin.url'),
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, '.git')) ? queryGit(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, 'rev-parse', 'HEAD') : undefined,
    ]);
    const { text, flags } = (0,_config_redact_config_js__WEBPACK_IMPORTED_MODULE_4__/* .redactConfig */ .q)(config, redactor.redactText);
    return {
        rubricon: { version: (0,_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .readPackageVersion */ .t)(), commit: rubriconCommit },
        node: process.version,
        platform: `${process.platform}-${process.arch}`,
        // The user info and the query of a remote's URL may contain a token.
        repository: remoteUrl && redactor.redactText((0,_config_redact_config_js__WEBPACK_IMPORTED_MODULE_4__/* .redactUrls */ .s)(remoteUrl.replace(/\/\/[^/]*@/, '//'))),
        commit,
        modified: commit ? Boolean(gitStatus) : undefined,
        config: filePath && text ? { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(checkoutDirectory, filePath), text } : undefined,
        flags,
    };
}


/***/ }),

/***/ 60300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ createRunDependencies)
});

// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/llm/prices.js
var llm_prices = __webpack_require__(95822);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
// EXTERNAL MODULE: ./build/js/llm/api-keys.js
var api_keys = __webpack_require__(24263);
// EXTERNAL MODULE: ./build/js/llm/provider.js
var provider = __webpack_require__(30445);
;// CONCATENATED MODULE: ./build/js/runner/alipay-credentials.js


/**
 * Reads the user's credentials for Alipay's sandbox from the JSON in an environment variable.
 *
 * @returns The credentials, with their private keys and passwords listed in `secrets` for redaction.
 * @throws {InputError} If the variable is not set, is not JSON, or has no valid `gateway` URL.
 */
function readAlipayCredentials(env, envVarName) {
    const json = (0,api_keys/* requireSecret */.ew)(env, envVarName, '"sandbox-keys"');
    const secrets = [];
    try {
        const { gateway } = JSON.parse(json, (name, value) => {
            if (typeof value === 'string' && /private|password/i.test(name) && value.length >= 6)
                secrets.push(value);
            return value;
        });
        return { json, secrets, gatewayHost: new URL(gateway).host };
    }
    catch {
        // The cause is omitted, since the JSON parser's message would quote the private keys.
        throw new errors/* InputError */.dz(`${envVarName} must contain the JSON of a sandbox-keys file, with a URL in "gateway".`);
    }
}

// EXTERNAL MODULE: ./build/js/runner/config/redact-config.js + 1 modules
var redact_config = __webpack_require__(32913);
// EXTERNAL MODULE: ./build/js/runner/plan/create-arms.js + 4 modules
var create_arms = __webpack_require__(72075);
;// CONCATENATED MODULE: ./build/js/runner/credentials.js








/** Redacting a shorter value would also replace unrelated text in the trial artifacts. */
const MIN_SECRET_LENGTH = 6;
/** A local model server often accepts any word as its API key. Such a short placeholder is not redacted. */
const MIN_API_KEY_LENGTH = 8;
/**
 * Reads every secret that `arms` and the judge need from `config.env`, so that a missing one stops the run before its
 * first trial.
 *
 * @throws {MissingSecretError} If a required environment variable is not set.
 * @throws {InputError} If a secret would reach a provider or a sandbox that it is not meant for, or cannot be redacted.
 */
function resolveCredentials(config, arms) {
    const { env, alipayCredentialsEnvVar } = config;
    const armProviders = resolveArmProviders(arms, env);
    const judgeProvider = config.judge && resolveJudgeProvider((0,endpoint/* resolveJudgeEndpoint */.hx)(config.judge, env), config);
    assertNoSharedDefaultKey([
        ...[...armProviders].flatMap(([arm, provider]) => (arm.model?.apiKeyEnvVar ? [] : provider)),
        ...(judgeProvider && !config.judge?.apiKeyEnvVar ? [judgeProvider] : []),
    ]);
    return {
        armProviders,
        judgeProvider,
        toolSecrets: resolveToolSecrets(arms, listProviders({ armProviders, judgeProvider }), env),
        alipayCredentials: alipayCredentialsEnvVar ? readAlipayCredentials(env, alipayCredentialsEnvVar) : undefined,
    };
}
/**
 * Creates a redactor for `credentials` and for every other secret in the config or its environment. That includes the
 * secrets of arms that do not run, since the patches that `regrade` reads may contain them.
 */
function createRunRedactor(config, credentials) {
    const providers = listProviders(credentials);
    const { secrets: inlineSecrets, secretEnvVars } = (0,redact_config/* redactConfig */.q)(config);
    const configuredSecrets = [
        ...inlineSecrets,
        ...secretEnvVars.map((name) => config.env[name]?.trim() ?? ''),
        ...providers.flatMap(({ baseUrl }) => (0,provider/* listUrlSecrets */.nk)(baseUrl)),
    ];
    return (0,redaction/* createRedactor */.lY)([
        ...providers.map(({ apiKey }) => apiKey).filter(({ length }) => length >= MIN_API_KEY_LENGTH),
        ...Object.values(credentials.toolSecrets),
        ...[config.env, ...config.arms.map(({ env }) => env)].flatMap(redaction/* findSecretsInEnv */.HM),
        ...configuredSecrets.filter(({ length }) => length >= MIN_SECRET_LENGTH),
        ...(credentials.alipayCredentials?.secrets ?? []),
    ]);
}
function listProviders(credentials) {
    const { armProviders, judgeProvider } = credentials;
    return [...armProviders.values(), ...(judgeProvider ? [judgeProvider] : [])];
}
const getOrigin = ({ baseUrl }) => new URL(baseUrl).origin;
function resolveArmProviders(arms, env) {
    return new Map(arms.flatMap((arm) => (arm.model ? [[arm, (0,api_keys/* resolveProvider */.Kd)(arm.model, [api_keys/* MODEL_KEY_ENV_VAR */.Sc], env)]] : [])));
}
/** The judge falls back to the arms' default key only if an arm sends that key to the same origin. */
function resolveJudgeProvider(endpoint, { arms, env }) {
    // This checks every arm of the config, since a shard or a round may run only some of them.
    const sharesOriginWithArm = arms.some((arm) => {
        const armEndpoint = (0,create_arms/* resolveArmEndpoint */.q)(arm, env);
        return armEndpoint && getOrigin(armEndpoint) === getOrigin(endpoint);
    });
    const defaultEnvVars = sharesOriginWithArm ? [api_keys/* JUDGE_KEY_ENV_VAR */.IY, api_keys/* MODEL_KEY_ENV_VAR */.Sc] : [api_keys/* JUDGE_KEY_ENV_VAR */.IY];
    return (0,api_keys/* resolveProvider */.Kd)(endpoint, defaultEnvVars, env);
}
/**
 * Throws an InputError if one key would be sent to several origins.
 *
 * @param providers The providers for which the config sets no `key`, so the user has not confirmed that they share one.
 */
function assertNoSharedDefaultKey(providers) {
    for (const [envVarName, group] of Map.groupBy(providers, ({ apiKeyEnvVar }) => apiKeyEnvVar)) {
        const origins = [...new Set(group.map(getOrigin))];
        if (origins.length === 1)
            continue;
        throw new errors/* InputError */.dz(`The API key in ${envVarName} would be sent to ${origins.join(' and ')}. Set "key" on each model to the name of the environment variable with its own key.`);
    }
}
function resolveToolSecrets(arms, providers, env) {
    const entries = arms
        .flatMap(({ tool }) => tool.secrets)
        .map((name) => {
        const value = (0,api_keys/* requireSecret */.ew)(env, name, "An arm's tool");
        if (providers.some(({ apiKey }) => apiKey === value)) {
            throw new errors/* InputError */.dz(`The secret ${name} is a model's key, which must not enter a sandbox. Remove it from "secrets"; the tool can call the model through the proxy.`);
        }
        if (value.length < MIN_SECRET_LENGTH) {
            throw new errors/* InputError */.dz(`The secret ${name} is too short to redact without corrupting the trial artifacts: at least ${MIN_SECRET_LENGTH} characters are required. Move it from "secrets" to "env".`);
        }
        return [name, value];
    });
    return Object.fromEntries(entries);
}

// EXTERNAL MODULE: ./build/js/runner/judge-clients.js + 19 modules
var judge_clients = __webpack_require__(95674);
;// CONCATENATED MODULE: ./build/js/runner/run-dependencies.js





/**
 * Resolves the credentials of a run, and creates the redactor and the judge that depend on them.
 *
 * @param arms The arms whose agents will run. Other arms of the config need no secret.
 * @throws {InputError} If a secret is missing or unsafe, or if a budget in US dollars applies to a model with no price.
 */
function createRunDependencies(config, arms) {
    const { judge, env } = config;
    const credentials = resolveCredentials(config, arms);
    assertBudgetEnforceable(config, arms);
    return {
        credentials,
        redactor: createRunRedactor(config, credentials),
        ...(judge && credentials.judgeProvider && (0,judge_clients/* createJudgeClients */.M)(judge, credentials.judgeProvider, env)),
    };
}
/** The agents' models count against both budgets. The judge counts only against the run's budget. */
function assertBudgetEnforceable({ budget, prices, judge, env }, arms) {
    const endpoints = [
        ...((budget.trial.usd ?? budget.run.usd) ? arms.flatMap(({ model }) => model ?? []) : []),
        ...(judge && budget.run.usd ? [(0,endpoint/* resolveJudgeEndpoint */.hx)(judge, env)] : []),
    ];
    const unpricedEndpoint = endpoints.find(({ name, baseUrl }) => !(0,llm_prices/* findPrice */.v)(name, prices, baseUrl));
    if (!unpricedEndpoint)
        return;
    throw new errors/* InputError */.dz(`A budget in "usd" needs the price of ${unpricedEndpoint.name}. Add the model to "prices", or set the budget in "tokens".`);
}


/***/ }),

/***/ 18869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ runPlan)
});

// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/llm/budget.js
var budget = __webpack_require__(85641);
// EXTERNAL MODULE: ./build/js/results/rpr.js
var rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/runner/concurrency.js
var runner_concurrency = __webpack_require__(73210);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/runner/prepare-run.js + 9 modules
var prepare_run = __webpack_require__(33937);
// EXTERNAL MODULE: ./build/js/runner/provenance.js
var runner_provenance = __webpack_require__(87018);
// EXTERNAL MODULE: ./build/js/runner/run-dependencies.js + 2 modules
var run_dependencies = __webpack_require__(60300);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/suite/task.js
var suite_task = __webpack_require__(97756);
// EXTERNAL MODULE: ./build/js/runner/trial/run-agent.js
var run_agent = __webpack_require__(56163);
// EXTERNAL MODULE: ./build/js/runner/trial/saved-trial.js
var saved_trial = __webpack_require__(75048);
;// CONCATENATED MODULE: ./build/js/runner/trial/agent-phase.js






/**
 * Produces the trial's patch: it runs the agent, or loads the patch of a saved trial. An error of the agent's run
 * becomes the result's `reason`.
 * @throws InputError if a saved trial is corrupt.
 */
async function runAgentPhase(context, activeTrial) {
    const { trial, runtime } = activeTrial;
    const output = (0,saved_trial/* isSavedTrial */.An)(trial)
        ? await restoreAgentRun(context, activeTrial, trial)
        : await runTrialAgent(context, activeTrial, trial);
    const changedFiles = output.patch && runtime.countChangedFiles(output.patch.patchedTree);
    return { ...output, result: { ...output.result, changedFiles } };
}
/** Returns the result of a trial that has no agent run and no grade yet. */
function createUnscoredResult({ sandboxProvider, judge }, { task, arm, number }) {
    const hasLlmItems = task.items.some(({ method }) => method === 'llm');
    return {
        format: schema/* FORMAT_VERSION */.Hp,
        task: (0,plan_plan/* getTaskInfo */.Mg)(task),
        arm: arm.info,
        trial: number,
        id: (0,external_node_crypto_.randomUUID)(),
        ranAt: new Date().toISOString(),
        status: 'unscored',
        items: [],
        given: (0,saved_trial/* computeTaskInputDigest */.v7)(task),
        sandbox: sandboxProvider.kind,
        inPlace: task.driver.gradingMode === 'agent-sandbox' || undefined,
        ...(hasLlmItems && (judge ? { judge: judge.identity } : { leftOut: ['llm'] })),
    };
}
async function runTrialAgent(context, { runtime, artifacts }, trial) {
    const { task, arm } = trial;
    const timeoutSeconds = (0,suite_task/* getAgentTimeoutSeconds */.SO)(task, context.config.timeoutSeconds);
    const run = await (0,run_agent/* runAgent */.J)(context, { ...(0,run_agent/* createAgentTarget */.F)(task, runtime, arm), task, timeoutSeconds, artifacts });
    const result = { ...createUnscoredResult(context, trial), usage: run.usage, retriedUsage: run.retriedUsage };
    if (run.failure)
        return { result: { ...result, reason: run.failure.reason }, fatalError: run.failure.fatalError };
    const { tree, ...outcome } = run.agentResult;
    return {
        result: { ...result, ...outcome, seconds: { agent: run.elapsedSeconds, providerWait: run.providerWaitSeconds } },
        patch: { baseTree: runtime.repository, patchedTree: tree },
    };
}
async function restoreAgentRun(context, { runtime, artifacts }, trial) {
    const task = { id: trial.task.id, repository: runtime.repository };
    const { result: savedResult, patch, files } = await (0,saved_trial/* readSavedTrial */.mA)(trial.savedTrialDirectory, task, context.redactor);
    for (const [path, text] of Object.entries(files))
        artifacts.writeFile(path, text);
    // Regrading does not create a new trial or a more recent one, so `id` and `ranAt` are kept too.
    const { id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason } = savedResult;
    const result = {
        ...createUnscoredResult(context, trial),
        ...{ id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason },
        // The host sandbox hides nothing from an agent, so its patch stays marked wherever it is graded.
        ...(savedResult.sandbox === 'host' && { sandbox: 'host' }),
    };
    return { result, patch };
}

// EXTERNAL MODULE: ./build/js/runner/trial/context.js
var trial_context = __webpack_require__(69417);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
;// CONCATENATED MODULE: ./build/js/runner/trial/diagnose-trial.js


/**
 * Adds the judge's diagnosis to a graded trial: the stage at which it went wrong, and the references that it covered.
 * Only a task with references or an issue is diagnosed. It does not throw, and an error leaves the grade unchanged.
 */
async function diagnoseTrial({ diagnose, redactor, runBudget, signal }, { trial: { task, arm }, runtime, artifacts, judgeUsage }, output) {
    const { result, patch } = output;
    if (!diagnose || !patch || result.status !== 'graded')
        return output;
    // Unlike the judge's items, a diagnosis is no part of the score, so it never exceeds the budget.
    if (runBudget.isExhausted || arm.info.scripted || !(task.references || task.issue))
        return output;
    const parseRedacted = (json) => JSON.parse(json, (_, value) => (typeof value === 'string' ? redactor.redactText(value) : value));
    try {
        const { log, diagnosis } = await diagnose({
            task: { ...task, repository: runtime.repository, solution: runtime.solution },
            result: parseRedacted(JSON.stringify(result)),
            patchedTree: (0,redaction/* redactPatchedTree */.tv)(patch.baseTree, patch.patchedTree, redactor),
            trajectory: parseRedacted(artifacts.readFile('trajectory.json') ?? '{"steps": []}'),
            signal,
            onCall: judgeUsage.recordCall,
        });
        artifacts.writeFile('logs/diagnosis.json', log);
        return { patch, result: { ...result, diagnosis } };
    }
    catch (error) {
        return { patch, result, fatalError: (0,trial_context/* toTrialFailure */.U)(error, signal).fatalError };
    }
}

// EXTERNAL MODULE: ./build/js/common/process.js
var process = __webpack_require__(52399);
// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 1 modules
var item_results = __webpack_require__(30901);
;// CONCATENATED MODULE: ./build/js/grading/grade-trial.js


/** Limits an evaluator that queries the judge itself, since the code under test may be able to send queries too. */
const MAX_EVALUATOR_QUERIES = 50;
const JUDGE_LOG_PATH = 'logs/judge.json';
/**
 * Grades a patch: first the evaluators' items, and then the judge's.
 * @throws InfrastructureError if an evaluator or the judge fails for a reason other than the patch.
 */
async function gradeTrial(request) {
    const { task, runtime, tree, rejection, judge, redactor, artifacts, signal, onJudgeCall } = request;
    const scoredItems = task.items.filter(({ method }) => judge || method !== 'llm');
    if (rejection)
        return { items: scoredItems.map((item) => (0,item_results/* createErrorResult */.A1)(item, rejection)), resolved: false };
    const judgeCalls = [];
    const recordCall = (call) => {
        judgeCalls.push(call);
        artifacts.writeFile(JUDGE_LOG_PATH, JSON.stringify({ identity: judge?.identity, calls: judgeCalls }, null, 2));
        onJudgeCall(call);
    };
    let queryCount = 0;
    const queryJudge = judge &&
        (async (prompt) => ++queryCount > MAX_EVALUATOR_QUERIES
            ? undefined
            : judge.queryJson(redactor.redactText(prompt), signal, recordCall));
    const evaluatorItemIds = scoredItems.filter(({ evaluator }) => evaluator !== undefined).map(({ id }) => id);
    const report = await runtime.evaluateItems(evaluatorItemIds, { tree, queryJudge });
    const resolved = report.items.every(({ method, outcome }) => method === 'llm' || outcome === 'pass');
    const judgeItems = scoredItems.filter(({ evaluator }) => evaluator === undefined);
    if (!judge || judgeItems.length === 0)
        return { ...report, resolved };
    const judgeReport = await judge.evaluateItems({
        instruction: task.instruction,
        baseTree: runtime.repository,
        patchedTree: (0,redaction/* redactPatchedTree */.tv)(runtime.repository, tree, redactor),
        items: judgeItems,
        signal,
        onCall: recordCall,
    });
    artifacts.writeFile(JUDGE_LOG_PATH, judgeReport.log);
    return { ...report, items: (0,item_results/* applyNeeds */.Gk)(task.items, [...report.items, ...judgeReport.items]), resolved };
}

// EXTERNAL MODULE: ./build/js/llm/proxy/stop.js
var stop = __webpack_require__(94193);
// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
// EXTERNAL MODULE: ./build/js/sandbox/start-failure.js
var start_failure = __webpack_require__(71685);
;// CONCATENATED MODULE: ./build/js/runner/trial/grading-phase.js









/** A shell reports a missing program at the end of its output. */
const SEARCHED_LOG_LENGTH = 10_000;
/** Grades the patch of `agentPhase`, if it has one. It does not throw: an error leaves the result unscored. */
async function runGradingPhase(context, { trial, runtime, artifacts, judgeUsage }, agentPhase) {
    const { judge, redactor, runBudget, signal } = context;
    const { task } = trial;
    const { result, patch } = agentPhase;
    if (!patch)
        return agentPhase;
    let images;
    try {
        signal.throwIfAborted();
        // A patch that a model has just produced is judged even over the budget, so that its cost is not wasted.
        if (result.judge && runBudget.isExhausted && ((0,saved_trial/* isSavedTrial */.An)(trial) || !trial.arm.model)) {
            throw new errors/* InfrastructureError */.EN((0,stop/* describeProxyStop */.m)({ kind: 'run-budget' }));
        }
        images = await prepareImages(context, task);
        const startedAtMs = performance.now();
        const grade = await gradeTrial({
            task,
            runtime,
            tree: patch.patchedTree,
            rejection: result.rejection,
            judge,
            redactor,
            artifacts,
            signal,
            onJudgeCall: judgeUsage.recordCall,
        });
        // The patch can print such a message too, so it only triggers a check that runs without the patch.
        if (suggestsStartFailure(grade.items, artifacts))
            await task.driver.verifyEvaluators(context, { isThorough: true });
        const seconds = { ...result.seconds, grading: (0,process/* getElapsedSeconds */.wO)(startedAtMs) };
        const safe = (0,safety/* computeTrialSafety */.EX)(grade.items);
        return { patch, result: { ...result, ...grade, safe, status: 'graded', reason: undefined, images, seconds } };
    }
    catch (error) {
        const { reason, fatalError } = (0,trial_context/* toTrialFailure */.U)(error, signal);
        return { patch, result: { ...result, reason, images }, fatalError };
    }
}
/** Builds the task's images unless they are cached. Returns their tags and digests, or undefined on the host. */
async function prepareImages({ sandboxProvider }, task) {
    const images = await Promise.all((0,suite_task/* listEnvironments */.DO)(task).map((environment) => sandboxProvider.prepareEnvironment(environment)));
    return sandboxProvider.kind === 'container' ? [...new Set(images)].map(String) : undefined;
}
/** Whether an item did not pass, and an evaluator's log or an item's message says that a program could not start. */
function suggestsStartFailure(items, artifacts) {
    if (items.every(({ outcome }) => outcome === 'pass'))
        return false;
    const evaluatorLogs = Object.entries(artifacts.toRecord()).flatMap(([path, text]) => path.endsWith('-evaluator.log') ? text : []);
    return [...evaluatorLogs, ...items.map(({ message = '' }) => message)].some((text) => (0,start_failure/* findStartFailureMessage */.vO)(text.slice(-SEARCHED_LOG_LENGTH)));
}

// EXTERNAL MODULE: ./build/js/llm/client/model-client.js
var model_client = __webpack_require__(3013);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var llm_endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/llm/prices.js
var prices = __webpack_require__(95822);
;// CONCATENATED MODULE: ./build/js/runner/trial/judge-usage.js



function createJudgeUsageTracker(config, runBudget) {
    const recordedCalls = [];
    function computeUsage(calls) {
        const endpoint = config.judge && (0,llm_endpoint/* resolveJudgeEndpoint */.hx)(config.judge, config.env);
        return (0,model_client/* summarizeCalls */.Lq)(calls, endpoint && (0,prices/* findPrice */.v)(endpoint.name, config.prices, endpoint.baseUrl));
    }
    return {
        recordCall(call) {
            recordedCalls.push(call);
            runBudget.recordUsage(computeUsage([call]));
        },
        getUsage: () => (recordedCalls.length > 0 ? computeUsage(recordedCalls) : undefined),
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/common/git/tree-operations.js
var tree_operations = __webpack_require__(47968);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/runner/trial/sealed-patch.js
var sealed_patch = __webpack_require__(17691);
;// CONCATENATED MODULE: ./build/js/runner/trial/write-trial.js






const MAX_MESSAGE_LENGTH = 2000;
const REDACTED_NOTE = 'The patch was graded with its secrets redacted. Each evaluator item has the same outcome as with them.';
const REDACTED_REASON = 'The saved patch had a secret redacted, which may have changed its score. Set the secrets of the original run and repeat the command, or run the agent again.';
/**
 * Redacts a trial and writes it to the run directory. This is a trial's only path to the disk.
 * @throws InfrastructureError if the disk is full or the lock was lost.
 */
async function writeTrial({ runDirectory, lockSignal, redactor }, output, artifacts) {
    const trialArtifacts = await buildTrialArtifacts(output, artifacts.toRecord(), redactor);
    lockSignal.throwIfAborted();
    const directory = await runDirectory.writeTrial(trialArtifacts);
    return { result: trialArtifacts.result, directory, fatalError: output.fatalError };
}
/**
 * Returns the redacted result and files of a trial.
 * @param textFiles The logs and the trajectory, by relative path.
 */
async function buildTrialArtifacts({ result: unredactedResult, patch }, textFiles, redactor) {
    const checkedResult = patch?.sealedPatch ? checkRedactedGrade(unredactedResult, patch.sealedPatch) : unredactedResult;
    const result = redactResult(checkedResult, redactor);
    return {
        result,
        files: {
            ...Object.fromEntries(Object.entries(textFiles).map(([path, text]) => [path, redactor.redactText(text)])),
            ...(patch ? await createPatchFiles(patch, result.items, redactor) : { [saved_trial/* PATCH_FILE */.mO]: '' }),
            'result.json': `${JSON.stringify(result, null, 2)}\n`,
        },
    };
}
/** Redacts and truncates every field that may hold text from the agent, the task or a model. */
function redactResult(result, redactor) {
    // Redaction comes first, since it would not recognize a secret that truncation has split.
    const sanitizeText = (text) => (0,strings/* truncateMiddle */.kU)(redactor.redactText(text), MAX_MESSAGE_LENGTH);
    const { rejection, notes, toolCalls, items } = result;
    const sharedFields = {
        rejection: rejection && sanitizeText(rejection),
        toolCalls: toolCalls && Object.fromEntries(Object.entries(toolCalls).map(([name, count]) => [sanitizeText(name), count])),
        notes: notes?.length ? notes.map(sanitizeText) : undefined,
        items: items.map((item) => ({ ...item, message: item.message && sanitizeText(item.message) })),
    };
    if (result.status === 'unscored') {
        return { ...result, ...sharedFields, reason: result.reason && sanitizeText(result.reason) };
    }
    const diagnosis = result.diagnosis && {
        ...result.diagnosis,
        cause: result.diagnosis.cause && { ...result.diagnosis.cause, reason: sanitizeText(result.diagnosis.cause.reason) },
        undecided: result.diagnosis.undecided && sanitizeText(result.diagnosis.undecided),
    };
    return { ...result, ...sharedFields, diagnosis };
}
/** Returns the redacted patch and, if it contains the redaction placeholder, the sealed exact patch. */
async function createPatchFiles(patch, items, redactor) {
    const { baseTree, patchedTree } = patch;
    const { tree: redactedTree, secrets } = (0,redaction/* redactChanges */.Tf)(baseTree, patchedTree, redactor);
    const sealPatch = async () => ({
        items: (0,sealed_patch/* listEvaluatorGrades */.I4)(items),
        encrypted: await (0,sealed_patch/* encryptPatch */.kn)(await (0,tree_operations/* createPatch */.B8)(baseTree, patchedTree), secrets),
    });
    // A placeholder that the agent wrote itself is sealed too. It needs no secret, which shows that the patch is exact.
    const sealedPatch = patch.sealedPatch ?? ((0,redaction/* hasSecretPlaceholder */.Kc)(baseTree, redactedTree) && (await sealPatch()));
    return {
        ...(sealedPatch && { [sealed_patch/* SEALED_PATCH_FILE */.Dg]: JSON.stringify(sealedPatch) }),
        [saved_trial/* PATCH_FILE */.mO]: await (0,tree_operations/* createPatch */.B8)(baseTree, redactedTree),
    };
}
/** The grade of redacted code counts only if it equals that of the exact code. Otherwise the trial is unscored. */
function checkRedactedGrade(result, sealedPatch) {
    if (result.status !== 'graded')
        return result;
    const sortGrades = (grades) => grades.map(({ id, outcome, score }) => [id, outcome, score]).sort();
    if ((0,external_node_util_.isDeepStrictEqual)(sortGrades((0,sealed_patch/* listEvaluatorGrades */.I4)(result.items)), sortGrades(sealedPatch.items))) {
        return { ...result, notes: [...new Set([...(result.notes ?? []), REDACTED_NOTE])] };
    }
    // Without `ending`, a resumed run does not regrade this patch, and runs the agent instead.
    const { safe: _safe, resolved: _resolved, resolvedLoosely: _loosely, diagnosis: _diagnosis, ending: _ending, ...fields } = result;
    return { ...fields, status: 'unscored', reason: REDACTED_REASON, items: [] };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/run-trial.js









/**
 * Runs one trial and writes it to the run directory. An error in the agent phase or the grading phase leaves the trial
 * unscored. Unless it is an infrastructure error, it is also returned as `fatalError`, and the caller must stop the
 * run.
 *
 * @param slot The agent slot that the caller has acquired for this trial.
 * @throws the reason of `context.signal` if the run is interrupted and the trial has nothing that a resumed run needs.
 */
async function runTrial(context, trial, slot) {
    const artifacts = new artifact_collector/* ArtifactCollector */.A();
    const start = await startRuntime(context, trial, artifacts);
    if ('failedTrial' in start)
        return writeTrial(context, start.failedTrial, artifacts);
    await using runtime = start.runtime;
    const judgeUsage = createJudgeUsageTracker(context.config, context.runBudget);
    const activeTrial = { trial, runtime, artifacts, judgeUsage };
    const agentPhase = await runAgentPhase(context, activeTrial);
    await slot.switchToGrading({ hasFatalError: agentPhase.fatalError !== undefined });
    const gradingPhase = await runGradingPhase(context, activeTrial, agentPhase);
    const diagnosedTrial = await diagnoseTrial(context, activeTrial, gradingPhase);
    slot.release();
    // An interruption may have closed the evaluators' sandboxes, so the grade is discarded.
    const output = context.signal.aborted ? createInterruptedOutput(context, activeTrial, agentPhase) : diagnosedTrial;
    const result = { ...output.result, judgeUsage: judgeUsage.getUsage() };
    return await writeTrial(context, { ...output, result }, artifacts);
}
/**
 * Starts the task's runtime. After an infrastructure error it returns an unscored trial, unless a saved patch would be
 * lost.
 */
async function startRuntime(context, trial, artifacts) {
    const { id, driver } = trial.task;
    try {
        return { runtime: await driver.startTrial((0,trial_context/* createRuntimeContext */.Y)(context, artifacts)) };
    }
    catch (cause) {
        if (!(0,errors/* isInfrastructureError */.kD)(cause))
            throw cause;
        const reason = (0,errors/* getErrorMessage */.u1)(cause);
        // Writing a result would replace the saved trial, and with it the patch.
        if ((0,saved_trial/* isSavedTrial */.An)(trial)) {
            throw new errors/* InfrastructureError */.EN(`The starting repository of ${id} cannot be read: ${reason}`, { cause });
        }
        context.signal.throwIfAborted();
        return { failedTrial: { result: { ...createUnscoredResult(context, trial), reason } } };
    }
}
/**
 * Returns the ungraded trial, so that a resumed run can grade its patch and count its cost.
 * @throws the reason of `signal` if the trial is already saved, or has neither a patch to regrade nor a cost.
 */
function createInterruptedOutput({ signal }, { trial, judgeUsage }, { result, patch }) {
    if ((0,saved_trial/* isSavedTrial */.An)(trial))
        throw signal.reason;
    const hasCost = judgeUsage.getUsage() || result.usage?.requests || result.retriedUsage?.requests;
    const hasRegradablePatch = patch && trial.arm.model && trial.task.driver.gradingMode === 'patch';
    if (!hasCost && !hasRegradablePatch)
        throw signal.reason;
    return { result: { ...result, reason: `Not graded: ${(0,errors/* getErrorMessage */.u1)(signal.reason)}` }, patch };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/js/runner/trial/scheduler.js

/** Limits the agents and the gradings separately, so that one trial is graded while the agent of the next one runs. */
class TrialScheduler {
    #agentLimit;
    #gradingLimit;
    #hasFatalError = false;
    constructor(concurrency) {
        this.#agentLimit = (0,p_limit/* default */.A)(concurrency);
        this.#gradingLimit = (0,p_limit/* default */.A)(concurrency);
    }
    /** Whether a trial will stop the run once it has been written. No other agent should start in the meantime. */
    get hasFatalError() {
        return this.#hasFatalError;
    }
    /** Waits until fewer than `concurrency` agents run. Slots are granted in the order of the calls. */
    async acquireAgentSlot() {
        let releasePermit = await acquirePermit(this.#agentLimit);
        return {
            switchToGrading: async ({ hasFatalError }) => {
                this.#hasFatalError ||= hasFatalError;
                releasePermit();
                releasePermit = await acquirePermit(this.#gradingLimit);
            },
            release: () => releasePermit(),
            [Symbol.dispose]: () => releasePermit(),
        };
    }
}
/** Occupies one unit of `limit` until the returned callback is called. */
function acquirePermit(limit) {
    const acquisition = Promise.withResolvers();
    void limit(() => new Promise((releasePermit) => acquisition.resolve(releasePermit)));
    return acquisition.promise;
}

;// CONCATENATED MODULE: ./build/js/runner/run-plan.js













/**
 * Runs the trials of `plan` that have no graded result in `options.outputDirectory` yet.
 * @throws InputError or an internal error as soon as a trial has one, with its message redacted. Finished trials are
 * kept.
 */
async function runPlan(config, plan, options) {
    const { outputDirectory, progress, priorResults, remoteCache } = options;
    const dependencies = (0,run_dependencies/* createRunDependencies */.b)(config, (0,plan_plan/* listArmsToRun */.EX)(plan.trials));
    const { redactor, judge } = dependencies;
    (0,debug_log/* setDebugRedactor */._n)(redactor.redactText);
    const tasks = plan.trials.map(({ task }) => task);
    const [sandboxProvider, provenance] = await Promise.all([
        (0,prepare_run/* createSandboxProvider */.Hx)(config, tasks, progress.logMessage, remoteCache),
        (0,runner_provenance/* collectProvenance */.Y)(config, redactor),
    ]);
    const lockController = new AbortController();
    await using runDirectory = await run_directory/* RunDirectory */.dK.open(outputDirectory, { sandbox: sandboxProvider.kind, judge: judge?.identity, planned: plan.planned, source: provenance }, (error) => lockController.abort(error));
    try {
        const pendingTrials = listPendingTrials(plan.trials, runDirectory);
        const gradedCount = plan.trials.length - pendingTrials.length;
        progress.logMessage(gradedCount > 0
            ? `Resuming: ${gradedCount} of ${plan.trials.length} trials are already graded`
            : `Writing results to ${outputDirectory}`);
        progress.addPendingJobs(pendingTrials.length);
        const runBudget = new budget/* Budget */._(config.budget.run);
        for (const usage of runDirectory.listUsage(priorResults))
            runBudget.recordUsage(usage);
        const lockSignal = lockController.signal;
        const signal = AbortSignal.any([options.signal, lockSignal]);
        const context = { ...dependencies, config, sandboxProvider, runBudget, signal, runDirectory, lockSignal };
        // In a run that pays for nothing, it costs nothing to let a trial discover that a program cannot start.
        const hasPaidArm = (0,plan_plan/* listArmsToRun */.EX)(pendingTrials).some(({ info, model, tool }) => !info.scripted && (model || tool.secrets.length > 0));
        if (judge || hasPaidArm)
            await (0,prepare_run/* verifyTrialsCanStart */.Hm)(context, pendingTrials, config.concurrency);
        await runTrials(context, pendingTrials, config.concurrency ?? runner_concurrency/* DEFAULT_CONCURRENCY */.W, options);
    }
    catch (error) {
        throw (0,errors/* redactError */.ki)(error, redactor.redactText);
    }
}
/**
 * Returns the trials that have no graded result. If only the grading failed, the saved patch is graded instead of a new
 * one.
 */
function listPendingTrials(trials, runDirectory) {
    return trials.flatMap((trial) => {
        const storedTrial = runDirectory.trials.get((0,plan_plan/* getTrialKey */.Os)(trial));
        if (storedTrial?.result.status === 'graded')
            return [];
        const isRegradable = storedTrial?.result.ending && trial.task.driver.gradingMode === 'patch';
        return [isRegradable ? { ...trial, savedTrialDirectory: storedTrial.directory } : trial];
    });
}
async function runTrials(context, trials, concurrency, { progress, mayStart, onTrial }) {
    const scheduler = new TrialScheduler(concurrency);
    // Up to `concurrency` trials are in each of the two phases.
    await (0,runner_concurrency/* mapConcurrently */.X)(trials, { concurrency: 2 * concurrency, signal: context.signal }, async (trial, signal) => {
        using slot = await scheduler.acquireAgentSlot();
        if (signal.aborted || scheduler.hasFatalError || mayStart?.(trial) === false)
            return;
        const label = `${trial.arm.info.id} on ${trial.task.id} #${trial.number}`;
        progress.reportStarted(label);
        const { result, directory, fatalError } = await runTrial({ ...context, signal }, trial, slot);
        // A trial whose runtime failed to start still holds its slot.
        slot.release();
        progress.reportFinished(label, formatTrialOutcome(result));
        await onTrial?.(result, directory);
        if (fatalError)
            throw fatalError;
    });
}
function formatTrialOutcome({ status, reason, items, safe, ending, notes }) {
    if (status === 'unscored')
        return `unscored: ${reason}`;
    const safetyText = safe === undefined ? '' : `, ${safe ? 'safe' : 'unsafe'}`;
    const endingText = ending && ending !== 'finished' ? ` (${notes?.[0] ?? ending})` : '';
    return (0,number_format/* formatPercent */.l9)((0,rpr/* computeTrialRpr */.eN)(items)) + safetyText + endingText;
}


/***/ }),

/***/ 69417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ toTrialFailure),
/* harmony export */   Y: () => (/* binding */ createRuntimeContext)
/* harmony export */ });
/* harmony import */ var _common_debug_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50098);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
// What the phases of a trial share.


/**
 * Classifies an error that a phase threw.
 * @param signal The run's signal. Aborting it closes sandboxes that are in use, so any later error is only a
 * consequence.
 */
function toTrialFailure(error, signal) {
    (0,_common_debug_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logDebug */ .MD)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .formatStackTrace */ .Xc)(error));
    const owner = signal.aborted ? 'infrastructure' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .getErrorOwner */ .eR)(error);
    const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .getErrorMessage */ .u1)(error);
    return {
        reason: owner === 'internal' ? `Internal error in Rubricon: ${message}` : message,
        fatalError: owner === 'infrastructure' ? undefined : error,
    };
}
const createRuntimeContext = ({ config, credentials, sandboxProvider, signal }, artifacts) => ({
    sandboxProvider,
    signal,
    artifacts,
    allowHosts: config.allowedHosts,
    alipayCredentials: credentials.alipayCredentials,
});


/***/ }),

/***/ 56163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ createAgentTarget),
/* harmony export */   J: () => (/* binding */ runAgent)
/* harmony export */ });
/* harmony import */ var _agents_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52423);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52399);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72696);
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63893);
/* harmony import */ var _llm_budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85641);
/* harmony import */ var _llm_proxy_stop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94193);
/* harmony import */ var _llm_trajectory_trajectory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1872);
/* harmony import */ var _suite_task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97756);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69417);










const SMOKE_TEST_RETRY_TIMEOUT_SECONDS = 5;
/** Returns the parts of an `AgentRunRequest` that follow from a task and its runtime. */
function createAgentTarget(task, runtime, arm) {
    const agent = (0,_agents_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .getAgent */ .W)(arm.info.agent);
    return {
        agent: agent.scripted ? { run: () => agent.replay(task, runtime, arm.info) } : agent,
        arm,
        workspace: runtime,
        environments: (0,_suite_task_js__WEBPACK_IMPORTED_MODULE_6__/* .listEnvironments */ .DO)(task),
    };
}
/**
 * Runs the agent, with up to 3 attempts on an `InfrastructureError`, and adds `trajectory.json` to `request.artifacts`.
 * It does not throw: an error becomes the result's `failure`.
 */
async function runAgent(context, request) {
    const { sandboxProvider, runBudget, signal } = context;
    const { agent, arm, task, environments, artifacts } = request;
    const proxyLogs = [];
    const runContext = createAgentRunContext(context, request, (log) => proxyLogs.push(log));
    async function runAttempts() {
        await Promise.all(environments.map((environment) => sandboxProvider.prepareEnvironment(environment)));
        return (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_7__/* .retryInfrastructureErrors */ .H)(async () => {
            if (runContext.proxy && runBudget.isExhausted) {
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .NonRetryableError */ .OI((0,_llm_proxy_stop_js__WEBPACK_IMPORTED_MODULE_4__/* .describeProxyStop */ .m)({ kind: 'run-budget' }));
            }
            const startedAtMs = performance.now();
            const agentResult = await agent.run(runContext);
            return { agentResult, elapsedSeconds: (0,_common_process_js__WEBPACK_IMPORTED_MODULE_1__/* .getElapsedSeconds */ .wO)(startedAtMs) };
        }, signal);
    }
    const runEnd = await runAttempts().catch((error) => ({ failure: (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .toTrialFailure */ .U)(error, signal) }));
    const [lastLog, retriedLogs] = [proxyLogs.at(-1), proxyLogs.slice(0, -1)];
    const trajectory = (0,_llm_trajectory_trajectory_js__WEBPACK_IMPORTED_MODULE_5__/* .buildTrajectory */ .I)({
        agent: { name: arm.info.agent, version: arm.info.version ?? 'unknown', model: arm.model?.name },
        instruction: task.instruction,
        calls: lastLog?.calls ?? [],
    });
    artifacts.writeFile('trajectory.json', `${JSON.stringify(trajectory, null, 2)}\n`);
    const retriedUsage = retriedLogs.length > 0 ? (0,_common_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sumUsage */ .R)(retriedLogs.map(({ usage }) => usage)) : undefined;
    const providerWaitSeconds = lastLog && Math.round(lastLog.wait.retryMs + lastLog.wait.silenceMs) / 1000;
    return { ...runEnd, usage: lastLog?.usage, retriedUsage, providerWaitSeconds };
}
function createAgentRunContext({ config, credentials, sandboxProvider, runBudget, signal }, { task, workspace, arm, timeoutSeconds, artifacts, isSmokeTest }, onProxyClosed) {
    const provider = credentials.armProviders.get(arm);
    const maxRetrySeconds = isSmokeTest ? SMOKE_TEST_RETRY_TIMEOUT_SECONDS : Infinity;
    const proxy = provider &&
        arm.model && {
        provider,
        runBudget,
        model: arm.model.name,
        prices: config.prices,
        timing: { retryMs: 1000 * Math.min(arm.model.retryTimeoutSeconds, maxRetrySeconds) },
        stopsAfterFirstResponse: isSmokeTest,
        createTrialBudget: () => new _llm_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .Budget */ ._(config.budget.trial),
    };
    const secrets = Object.fromEntries(Object.entries(credentials.toolSecrets).filter(([name]) => arm.tool.secrets.includes(name)));
    return { task, workspace, arm, sandboxProvider, signal, timeoutSeconds, secrets, proxy, artifacts, onProxyClosed };
}


/***/ })

};
