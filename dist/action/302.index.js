export const id = 302;
export const ids = [302];
export const modules = {

/***/ 24919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ evaluateRun)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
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
// EXTERNAL MODULE: ./build/js/results/gate/exact-test.js + 1 modules
var exact_test = __webpack_require__(91375);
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

;// CONCATENATED MODULE: ./build/js/results/history/change-points.js
// Finds the commits at which an arm's RPR, safe rate or cost changed, by binary segmentation with t tests.


/** The probability of a change point in a series that has none. */
const ALPHA = 0.05;
/** Returns the series of each arm in `entries`, with its change points. */
function analyzeHistory(entries) {
    const records = entries.flatMap((entry) => entry.arms.map((arm) => ({ entry, arm })));
    return [...Map.groupBy(records, ({ arm }) => arm.id)].map(([id, series]) => {
        const isSuiteChanged = (index) => index > 0 && series[index]?.arm.suite !== series[index - 1]?.arm.suite;
        const starts = [...series.keys()].filter((index) => index === 0 || isSuiteChanged(index));
        const findChanges = (field) => starts.flatMap((start, index) => findLevelChanges(series.slice(start, starts[index + 1]).map(({ arm }) => arm[field] ?? null)));
        const [rprChanges, logCostChanges] = [findChanges('newRpr'), findChanges('newLogCost')];
        const safeRateChanges = findChanges('newSafeRate');
        const points = series.map(({ entry, arm }, index) => {
            const logCostChange = logCostChanges[index] ?? null;
            return {
                ...{ commit: entry.commit, ranAt: entry.ranAt ?? null, rpr: arm.rpr, costUsd: arm.costUsd },
                accepted: entry.accepted ?? false,
                suiteChanged: isSuiteChanged(index),
                rprChange: rprChanges[index] ?? null,
                costRatio: logCostChange === null ? null : Math.exp(logCostChange),
                ...(arm.safeRate !== undefined && { safeRate: arm.safeRate, safeRateChange: safeRateChanges[index] ?? null }),
            };
        });
        return { id, points };
    });
}
/** Returns, for each of `series`, the change in level at it, or null if it is no change point. */
function findLevelChanges(series) {
    const measurements = series.filter((measurement) => measurement !== null);
    const means = measurements.map(({ mean }) => mean);
    const noise = estimateNoise(measurements);
    const bounds = [0, ...(noise ? findSplits(means, 0, means.length, noise) : []), means.length];
    const getLevel = (index) => (0,statistics/* computeSampleMean */.J4)(means.slice(bounds[index], bounds[index + 1]));
    const changes = new Map(bounds.slice(1, -1).map((bound, index) => [measurements[bound], getLevel(index + 1) - getLevel(index)]));
    return series.map((measurement) => (measurement && changes.get(measurement)) ?? null);
}
/** Without repeated trials, it uses the differences between successive commits, which a real change inflates. */
function estimateNoise(measurements) {
    const errors = measurements.flatMap(({ error }) => error ?? []);
    const steps = measurements.slice(1).map(({ mean }, index) => mean - measurements[index].mean);
    if (steps.length === 0)
        return undefined;
    return errors.length === measurements.length
        ? {
            variance: (0,statistics/* computeSampleMean */.J4)(errors.map(({ variance }) => variance)),
            degreesOfFreedom: (0,statistics/* computeSum */.tI)(errors.map(({ degreesOfFreedom }) => degreesOfFreedom)),
        }
        : { variance: (0,statistics/* computeSampleMean */.J4)(steps.map((step) => step ** 2)) / 2, degreesOfFreedom: (2 * steps.length) / 3 };
}
/** Returns the indexes from `start` to `end` at which a new level begins, in ascending order. */
function findSplits(means, start, end, noise) {
    const candidates = Array.from({ length: end - start - 1 }, (_, offset) => {
        const split = start + offset + 1;
        const delta = (0,statistics/* computeSampleMean */.J4)(means.slice(split, end)) - (0,statistics/* computeSampleMean */.J4)(means.slice(start, split));
        return { split, delta: -Math.abs(delta), factor: 1 / (split - start) + 1 / (end - split) };
    });
    const getStrength = ({ delta, factor }) => delta ** 2 / factor;
    const [best] = candidates.sort((left, right) => getStrength(right) - getStrength(left));
    if (!best)
        return [];
    const pValue = (0,t_test/* computePValue */.fe)({ delta: best.delta, error: { ...noise, variance: noise.variance * best.factor } }, 0);
    if (pValue > ALPHA / (2 * (means.length - 1)))
        return [];
    return [...findSplits(means, start, best.split, noise), best.split, ...findSplits(means, best.split, end, noise)];
}

// EXTERNAL MODULE: ./build/js/results/history/history.js
var history_history = __webpack_require__(45172);
// EXTERNAL MODULE: ./build/js/results/summary.js
var summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/action/github/label.js
var label = __webpack_require__(52915);
// EXTERNAL MODULE: ./build/js/action/github/workflow-run.js
var workflow_run = __webpack_require__(90252);
// EXTERNAL MODULE: ./build/js/action/job-log.js
var job_log = __webpack_require__(82905);
// EXTERNAL MODULE: ./build/js/action/run-state.js
var run_state = __webpack_require__(28376);
;// CONCATENATED MODULE: ./build/js/action/evaluate-gate.js









const MAX_BASE_ERROR_LENGTH = 1500;
/** Downloads the shards' results and applies the gate. The accept label is queried only if the gate does not pass. */
async function evaluateRun(artifacts, plan, { acceptLabel, token }) {
    const state = await (0,run_state/* collectRoundResults */.BB)(artifacts, plan);
    const { run, baseline, references, freshTrialCounts, fatalErrors, baseError, confirmationErrors } = state;
    const baseErrorMessage = plan.base?.errorMessage ?? baseError?.message;
    function applyGate(isAccepted) {
        const gate = computeGateResult(run, baseline, plan.gate, { accepted: isAccepted, references, freshTrialCounts });
        return baseErrorMessage ? addBaseError(gate, baseErrorMessage, { isAccepted, acceptLabel }) : gate;
    }
    const strictGate = applyGate(false);
    const isAccepted = strictGate.verdict !== 'pass' &&
        (await (0,label/* hasMaintainerLabel */.t)(acceptLabel, token).catch((0,job_log/* createWarningHandler */.XB)("The pull request's labels cannot be read")));
    const gate = isAccepted ? applyGate(true) : strictGate;
    const earlierEntries = (plan.base?.history ?? plan.previous?.baseline.history)?.entries;
    const history = earlierEntries && analyzeHistory([...earlierEntries, (0,history_history/* createHistoryEntry */.jN)(github/* context */._.sha, run)]);
    const report = { run, summary: (0,summary/* summarizeRun */.lj)(run), gate, history, getArtifactUrl: workflow_run/* getArtifactUrl */.gm };
    return { report, fatalErrors, baseError, confirmationErrors };
}
/** Adds the reason why there is no baseline. A pass without one becomes inconclusive, unless it is accepted. */
function addBaseError(gate, message, { isAccepted, acceptLabel }) {
    const cause = `the base commit cannot be benchmarked: ${message.slice(0, MAX_BASE_ERROR_LENGTH).replace(/\.?\s*$/, '.')}`;
    if (gate.verdict !== 'pass')
        return { ...gate, reason: `${gate.reason} There is no baseline, since ${cause}` };
    if (isAccepted)
        return { ...gate, reason: `Accepted as deliberate: ${cause}` };
    const advice = (0,workflow_run/* getPullRequestNumber */.a6)()
        ? ` If this pull request fixes that, a maintainer can add the label "${acceptLabel}" and rerun the failed jobs.`
        : '';
    return { ...gate, verdict: 'inconclusive', reason: `There is no baseline, since ${cause}${advice}` };
}


/***/ }),

/***/ 1744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ writeReportSite)
});

// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(68833);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
;// CONCATENATED MODULE: ./build/js/reporting/badge.js



/** Renders an SVG badge with the RPR. It names no arm or task, so it contains no untrusted text. */
function renderBadge({ summary, gate }) {
    const { arms, complete, hostTrials, leftOut } = summary;
    const caveats = [
        gate && gate.verdict !== 'pass' && gate.verdict,
        !complete && 'incomplete',
        hasBrokenArm(summary) && 'agent never worked',
        arms.some(({ scripted }) => scripted) && 'scripted',
        hostTrials > 0 && 'host sandbox',
        leftOut.includes('llm') && 'no judge',
    ].filter(Boolean);
    const message = formatScores(summary) + (caveats.length > 0 ? ` (${caveats.join(', ')})` : '');
    return `${(0,lib/* makeBadge */.O)({ label: 'RPR', message, color: selectColor(summary, gate) })}\n`;
}
const hasBrokenArm = ({ arms }) => arms.some(({ neverWorked }) => neverWorked);
const formatRateRange = (rates) => [...new Set([Math.min(...rates), Math.max(...rates)].map((rate) => `${(0,number_format/* formatPoints */.Xf)(rate)}%`))].join(' to ');
/** Several arms are shown as a range, since a mean over different agents would describe none of them. */
function formatScores({ arms }) {
    const rprs = arms.flatMap(({ rpr }) => rpr ?? []);
    const safeRates = arms.flatMap(({ safeRate }) => safeRate ?? []);
    const resolveRates = arms.flatMap(({ resolveRate }) => resolveRate ?? []);
    if (rprs.length === 0)
        return 'unknown';
    const parts = [
        formatRateRange(rprs),
        safeRates.length > 0 && `safe ${formatRateRange(safeRates)}`,
        resolveRates.length > 0 && `resolved ${formatRateRange(resolveRates)}`,
        arms.length > 1 && (0,strings/* pluralizeNoun */.F1)(rprs.length, 'arm'),
    ];
    return parts.filter(Boolean).join(', ');
}
/** Only the gate defines which score is good enough, so a complete run without a gate gets a neutral color. */
function selectColor(summary, gate) {
    if (gate?.verdict === 'regression')
        return 'red';
    if (!summary.complete || hasBrokenArm(summary) || gate?.verdict === 'inconclusive')
        return 'orange';
    return gate ? 'brightgreen' : 'blue';
}

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(96789);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/results/rpr.js
var results_rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/summary.js
var results_summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/results/trial-groups.js
var trial_groups = __webpack_require__(50104);
;// CONCATENATED MODULE: ./build/js/reporting/report-trials.js




const getGradedResult = ({ result }) => result && (0,schema/* isGraded */.gF)(result) ? result : undefined;
/** Returns a list of trials for each arm and task, in the order of the summary. Each list is sorted by trial number. */
const groupReportTrials = (run) => (0,trial_groups/* groupByArmAndTask */.V)(run).flatMap(({ arm, tasks }) => tasks.map((taskGroup) => listTaskTrials(arm, taskGroup)));
/** The trials that have no result get the lowest unused numbers. */
function listTaskTrials(arm, { task, results, missingCount }) {
    const trials = results.map(toReportTrial);
    const usedNumbers = new Set(trials.map(({ number }) => number));
    for (let number = 1; trials.length < results.length + missingCount; number++) {
        if (usedNumbers.has(number))
            continue;
        trials.push({ arm, task, number, status: 'absent', rpr: null, reason: 'Planned, but it has no result' });
    }
    return trials.sort((left, right) => left.number - right.number);
}
function toReportTrial(result) {
    const { arm, task, trial: number, status } = result;
    const rpr = (0,schema/* isGraded */.gF)(result) ? (0,results_rpr/* computeTrialRpr */.eN)(result.items) : null;
    const isSafe = (0,schema/* isGraded */.gF)(result) ? (0,safety/* computeTrialSafety */.EX)(result.items) : undefined;
    const reason = (0,schema/* isGraded */.gF)(result) ? undefined : (0,schema/* getUnscoredReason */.yl)(result);
    return { arm, task, number, status, rpr, isSafe, reason, result, usage: (0,schema/* getCompleteUsage */.JL)(result.usage) };
}

;// CONCATENATED MODULE: ./build/js/reporting/csv.js








/** The keys are the CSV's header, which other programs depend on. */
const COLUMNS = {
    arm: ({ arm }) => arm.id,
    agent: ({ arm }) => arm.agent,
    model: ({ arm }) => arm.model,
    skill: ({ arm }) => arm.skill ?? false,
    task: ({ task }) => task.id,
    product: ({ task }) => task.product,
    scenario: ({ task }) => task.scenario,
    trial: ({ number }) => number,
    status: ({ status }) => status,
    rpr: ({ rpr }) => rpr,
    resolved: (trial) => getGradedResult(trial)?.resolved,
    ...Object.fromEntries(schema/* METHODS */.J8.map((method) => [
        method,
        (trial) => (0,results_rpr/* computeMethodPassRate */.e_)(getGradedResult(trial)?.items ?? [], method),
    ])),
    errors: (trial) => getGradedResult(trial)?.items.filter(({ outcome }) => outcome === 'error').length,
    input_tokens: ({ usage }) => usage?.inputTokens,
    cached_tokens: ({ usage }) => usage?.cachedTokens,
    output_tokens: ({ usage }) => usage?.outputTokens,
    cost_usd: ({ usage }) => usage?.costUsd,
    judge_cost_usd: ({ result }) => (0,schema/* getCompleteUsage */.JL)(result?.judgeUsage)?.costUsd,
    agent_seconds: ({ result }) => result?.seconds?.agent,
    grading_seconds: ({ result }) => result?.seconds?.grading,
    ending: ({ result }) => result?.ending,
    scripted: ({ arm }) => arm.scripted ?? false,
    sandbox: ({ result }) => result?.sandbox,
    judge: ({ result }) => result?.judge,
    left_out: ({ result }) => result?.leftOut?.join(' '),
    reason: ({ reason, result }) => reason ?? result?.rejection,
    stage: ({ result }) => result?.diagnosis?.cause?.stage,
};
/** These columns are added only if a trial of the run was also scored by its suite's looser rule. */
const LOOSE_RULE_COLUMNS = {
    resolved_loosely: (trial) => getGradedResult(trial)?.resolvedLoosely,
    missing_tests: (trial) => getGradedResult(trial)?.missingTests,
};
/** These columns are added only if a trial of the run has a critical item. */
const SAFETY_COLUMNS = {
    safe: ({ isSafe }) => isSafe,
    critical_failures: (trial) => getGradedResult(trial)
        ?.items.filter(safety/* isCriticalFailure */.eh)
        .map(({ id }) => id)
        .join(' '),
};
/** In some locales a spreadsheet splits cells at semicolons, so a formula after a semicolon must be escaped too. */
const sanitizeCell = (text) => (0,plain_text/* sanitizeLine */.g)(text).replace(/;(?=[\s"]*[=+\-@])/g, ";'");
/** Renders a header and one row for each trial, including the trials that have no result. */
function renderCsv({ run, summary }) {
    const columns = {
        ...COLUMNS,
        ...(summary.arms.some(({ loosely }) => loosely) && LOOSE_RULE_COLUMNS),
        ...((0,results_summary/* hasSafeRate */.W2)(summary.arms) && SAFETY_COLUMNS),
    };
    const cellGetters = Object.values(columns);
    const rows = groupReportTrials(run)
        .flat()
        .map((trial) => cellGetters.map((getCell) => getCell(trial)));
    return (0,sync/* stringify */.A)([Object.keys(columns), ...rows], {
        escape_formulas: true,
        cast: { boolean: String, string: (0,collections/* memoizeByKey */.l)(sanitizeCell) },
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/reporting/outline.js + 5 modules
var outline = __webpack_require__(23756);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
;// CONCATENATED MODULE: ./build/js/reporting/html/score-panels.js
// The data for the equivalents of Figures 3 and 4 of the Alipay-PIBench paper.



const MAX_ROWS = 40;
/**
 * Groups `values` into a panel for each scenario, `basic` first, with a row for each product. The values whose task has
 * no product go into a last panel, with a row for each task.
 */
function groupIntoPanels(values, getTask) {
    const getScenario = (value) => (getTask(value).product ? (getTask(value).scenario ?? '') : null);
    const getSortKey = (scenario) => scenario === null ? '2' : scenario === 'basic' ? '0' : `1${scenario}`;
    const getRowName = (value) => getTask(value).product || getTask(value).id;
    return [...Map.groupBy(values, getScenario)]
        .sort(([left], [right]) => (getSortKey(left) < getSortKey(right) ? -1 : 1))
        .map(([scenario, panelValues]) => ({
        title: scenario === null ? 'Tasks' : scenario ? `Scenario: ${scenario}` : 'Products',
        rowHeading: scenario === null ? 'Task' : 'Product',
        rows: [...Map.groupBy(panelValues, getRowName)].sort(([left], [right]) => (left < right ? -1 : 1)),
    }));
}
/** Returns `rows` unchanged if they are within `MAX_ROWS`, and otherwise those with the lowest mean rates. */
function limitRows(rows) {
    if (rows.length <= MAX_ROWS)
        return rows;
    return rows
        .toSorted((left, right) => ((0,statistics/* computeMean */.hT)(left.rates) ?? 0) - ((0,statistics/* computeMean */.hT)(right.rates) ?? 0))
        .slice(0, MAX_ROWS);
}
/** Creates a heatmap of RPR for each panel, with a column for each arm. */
function createRprHeatmaps(arms) {
    const armTasks = arms.flatMap((arm) => arm.tasks.map((task) => ({ arm, task })));
    return groupIntoPanels(armTasks, ({ task }) => task).map(({ title, rowHeading, rows }) => {
        const visibleRows = limitRows(rows.map(([name, entries]) => {
            const tasksByArm = arms.map((arm) => entries.filter((entry) => entry.arm === arm).map(({ task }) => task));
            return {
                name,
                rates: tasksByArm.map((tasks) => (0,statistics/* computeMean */.hT)(tasks.map(({ rpr }) => rpr))),
                isIncomplete: tasksByArm.map((tasks) => tasks.some(results_summary/* isIncomplete */.Ne)),
            };
        }));
        const columns = arms.map(({ id }) => id);
        return { title, rowHeading, columns, rows: visibleRows, omittedRowCount: rows.length - visibleRows.length };
    });
}
/** Creates the selectable views of the pass rates by method. The paper's view, the mean with the skill, comes first. */
function createMethodViews(arms) {
    const skillArms = arms.filter(({ skill }) => skill);
    const hasSkillView = skillArms.length > 1 && skillArms.length < arms.length;
    return [
        ...(hasSkillView ? [{ name: 'Mean of the arms with the skill', panels: createMethodPanels(skillArms) }] : []),
        ...(arms.length > 1 ? [{ name: 'Mean of all arms', panels: createMethodPanels(arms) }] : []),
        ...arms.map((arm) => ({ name: arm.id, panels: createMethodPanels([arm]) })),
    ];
}
function createMethodPanels(arms) {
    const gradedTasks = arms.flatMap(({ tasks }) => tasks).filter(({ rpr }) => rpr !== null);
    return groupIntoPanels(gradedTasks, (task) => task).map(({ rows, title, rowHeading }) => {
        const methods = schema/* METHODS */.J8.filter((method) => rows.some(([, tasks]) => tasks.some((task) => task.methods[method] !== null)));
        const allRows = rows.map(([name, tasks]) => ({
            name,
            rates: methods.map((method) => (0,statistics/* computeMean */.hT)(tasks.map((task) => task.methods[method]))),
        }));
        const columns = methods.map((_, columnIndex) => allRows.flatMap(({ rates }) => rates[columnIndex] ?? []));
        const meanRow = {
            name: `Mean of ${allRows.length}`,
            rates: columns.map(statistics/* computeMean */.hT),
            standardDeviations: columns.map(statistics/* computeStandardDeviation */.Y2),
        };
        const visibleRows = limitRows(allRows);
        return {
            title: visibleRows.length < allRows.length ? `${title}: the ${visibleRows.length} lowest of ${allRows.length}` : title,
            rowHeading,
            methods,
            rows: allRows.length > 1 ? [...visibleRows, meanRow] : visibleRows,
        };
    });
}

// EXTERNAL MODULE: ./build/js/results/skill-study.js
var skill_study = __webpack_require__(61518);
;// CONCATENATED MODULE: ./build/js/reporting/html/skill-sections.js
// The equivalents of Tables 2 and 3 of the Alipay-PIBench paper, with every cell.



/** Creates a section on RPR and one on tokens, or no sections if `study` compares nothing. */
function createSkillSections(study) {
    if (!study || study.cellCount === 0)
        return [];
    const hasTokens = study.tokenCellCount > 0;
    return [
        {
            title: 'RPR without and with the skill',
            description: 'RPR without → with the skill, and the change in points. Blue is better, orange worse.',
            tables: createPanelTables(study, createRprCell),
        },
        {
            title: 'Output tokens per unit of RPR',
            description: hasTokens
                ? 'Thousands of tokens without → with the skill, and their ratio. Below 1 is better. The last row has the mean of the ratios. A dash stands for unknown tokens or an RPR of 0.'
                : 'Omitted: no task has known tokens and an RPR above 0 in both arms of a pair.',
            tables: hasTokens ? createPanelTables(study, createTokenCell) : [],
        },
    ];
}
function createPanelTables({ cells, byModel }, createCell) {
    const skillArmIds = byModel.map(({ arms }) => arms.with);
    const createRow = (name, comparisons) => [
        name,
        ...skillArmIds.map((armId) => createCell(comparisons.filter(({ arm }) => arm === armId))),
    ];
    return groupIntoPanels(cells, (cell) => ({ ...cell, id: cell.task })).map(({ title, rowHeading, rows }) => {
        const panelComparisons = rows.flatMap(([, comparisons]) => comparisons);
        return {
            title,
            head: [rowHeading, ...skillArmIds],
            rows: [...rows.map(([name, comparisons]) => createRow(name, comparisons)), createRow('Mean', panelComparisons)],
        };
    });
}
/** Callers pass the rounded value, so that a change that is displayed as none has no color. */
const getDirection = (improvement) => (improvement > 0 ? 'better' : improvement < 0 ? 'worse' : undefined);
function createRprCell(comparisons) {
    if (comparisons.length === 0)
        return '-';
    const effect = (0,skill_study/* computeSkillEffect */.k)(comparisons);
    const text = (0,number_format/* formatSignedPoints */.t0)(effect.delta, 1);
    return {
        text,
        note: `${(0,number_format/* formatPoints */.Xf)(effect.without)} → ${(0,number_format/* formatPoints */.Xf)(effect.with)}`,
        direction: getDirection(Number(text)),
    };
}
function createTokenCell(comparisons) {
    const { tokenRatio, tokensPerRpr } = (0,skill_study/* computeSkillEffect */.k)(comparisons);
    if (tokenRatio === null)
        return '-';
    const text = tokenRatio.toFixed(2);
    const note = `${(0,number_format/* formatThousands */.LN)(tokensPerRpr.without)} → ${(0,number_format/* formatThousands */.LN)(tokensPerRpr.with)}`;
    return { text, note, direction: getDirection(1 - Number(text)) };
}

// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/diagnosis-summary.js
var diagnosis_summary = __webpack_require__(15399);
;// CONCATENATED MODULE: ./build/js/reporting/html/stage-charts.js
// The data for the equivalents of Figures 5 to 7 of the SWE-RPG paper.




/** Each `command` arm may run a different program, so it counts as its own agent. */
const getAgentLabel = ({ agent, skill, id }) => agent === 'command' ? id : skill ? `${agent} with the skill` : agent;
/** Creates a heatmap of agents by models. Returns null if fewer than 2 arms have both a model and a resolve rate. */
function createResolveRateHeatmap(arms) {
    const modelArms = arms.filter(({ model, resolveRate }) => model && resolveRate !== null);
    if (modelArms.length < 2)
        return null;
    const models = [...new Set(modelArms.map(({ model }) => model ?? ''))];
    const rows = [...Map.groupBy(modelArms, getAgentLabel)].map(([name, agentArms]) => {
        const armsByModel = models.map((model) => agentArms.filter((arm) => arm.model === model));
        return {
            name,
            rates: armsByModel.map((cellArms) => (0,statistics/* computeMean */.hT)(cellArms.map(({ resolveRate }) => resolveRate))),
            isIncomplete: armsByModel.map((cellArms) => cellArms.some(results_summary/* isIncomplete */.Ne)),
        };
    });
    return { title: 'Agents and models', rowHeading: 'Agent', columns: models, rows, omittedRowCount: 0 };
}
/** Creates the outcome and coverage charts of the diagnosed arms. Returns null if no arm was diagnosed. */
function createStageChartData(arms) {
    const diagnosedArms = arms.flatMap((arm) => (arm.diagnoses ? { ...arm, diagnoses: arm.diagnoses } : []));
    if (diagnosedArms.length === 0)
        return null;
    const agentMeans = [...Map.groupBy(diagnosedArms, getAgentLabel)]
        .filter(([, agentArms]) => agentArms.length > 1)
        .map(([agent, agentArms]) => ({
        id: `Mean of ${agent}`,
        diagnoses: (0,diagnosis_summary/* averageDiagnosisSummaries */.b)(agentArms.map(({ diagnoses }) => diagnoses)),
    }));
    const createCoverageHeatmap = (title, groups, columns) => ({
        title,
        rowHeading: 'Arm',
        columns,
        rows: [...diagnosedArms, ...agentMeans].map(({ id, diagnoses }) => ({
            name: id,
            rates: groups.map((group) => diagnoses.coverage[group]),
            isIncomplete: [],
        })),
        omittedRowCount: 0,
    });
    const categoryLabels = diagnosis_schema/* CLARIFICATION_CATEGORIES */.uS.map((category) => `${category} ${diagnosis_schema/* CLARIFICATION_CATEGORY_NAMES */.hT[category].split(/[ -]/)[0]}`);
    return {
        outcomes: [...diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc],
        rows: diagnosedArms
            .toSorted((left, right) => right.diagnoses.fates.resolved - left.diagnoses.fates.resolved)
            .map(({ id, diagnoses }) => ({
            arm: id,
            fractions: diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc.map((outcome) => diagnoses.fates[outcome]),
        })),
        coverageHeatmaps: [
            createCoverageHeatmap('Clarification', diagnosis_schema/* CLARIFICATION_CATEGORIES */.uS, categoryLabels),
            createCoverageHeatmap('Planning', diagnosis_schema/* PLAN_DIMENSIONS */.IO, [...diagnosis_schema/* PLAN_DIMENSIONS */.IO]),
        ].filter(({ rows }) => rows.some(({ rates }) => rates.some((rate) => rate !== null))),
    };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/js/reporting/html/trial-list.js



const MIB = 1 << 20;
/**
 * The bytes that the HTML file may spend. Messages have a separate limit, so that long trajectories cannot displace
 * them.
 */
const EMBEDDED_BYTE_LIMITS = { messages: 6 * MIB, details: 12 * MIB };
const MAX_TEXT_LENGTH = 2000;
/**
 * Lists every trial with its item outcomes, and with as many messages and artifacts as fit in `EMBEDDED_BYTE_LIMITS`.
 */
function createTrialList({ run, getTrialDetails, getArtifactUrl }) {
    const trialGroups = groupReportTrials(run);
    const prioritizedTrials = sortByPriority(trialGroups);
    const messagesByTrial = compressWithinLimit(EMBEDDED_BYTE_LIMITS.messages, prioritizedTrials, collectTrialMessages);
    const detailsByTrial = compressWithinLimit(EMBEDDED_BYTE_LIMITS.details, prioritizedTrials.filter(({ result }) => result), ({ result }) => result && getTrialDetails?.(result));
    const rubrics = [[]];
    const rows = trialGroups.flat().map((trial) => {
        const { arm, task, number, status, rpr, isSafe, result, usage } = trial;
        const items = getGradedItems(trial);
        // The trials of a task are adjacent, so only the most recent rubric needs to be compared.
        if (items.length > 0 && !matchesRubric(items, rubrics.at(-1))) {
            rubrics.push(items.map(({ id, method, critical }) => (critical ? [id, method, true] : [id, method])));
        }
        return {
            arm: arm.id,
            task: task.id,
            number,
            status,
            rpr,
            isSafe,
            rubricIndex: items.length > 0 ? rubrics.length - 1 : 0,
            outcomes: items.map(({ outcome }) => outcome[0]).join(''),
            outputTokens: usage?.outputTokens,
            costUsd: usage?.costUsd,
            seconds: result?.seconds?.agent,
            messages: messagesByTrial.get(trial),
            details: detailsByTrial.get(trial),
            artifactUrl: result?.artifact === undefined ? undefined : getArtifactUrl?.(result.artifact),
        };
    });
    return {
        rubrics,
        rows,
        notes: [
            `This file holds up to ${EMBEDDED_BYTE_LIMITS.messages / MIB} MiB of messages and ${EMBEDDED_BYTE_LIMITS.details / MIB} MiB of patches, trajectories and ledgers, compressed, failing trials first.`,
            ...describeOmissions('messages', messagesByTrial),
            ...describeOmissions('patches, trajectories and ledgers', detailsByTrial),
        ],
    };
}
const getGradedItems = (trial) => getGradedResult(trial)?.items ?? [];
const matchesRubric = (items, rubric = []) => items.length === rubric.length &&
    items.every(({ id, method, critical }, index) => rubric[index]?.[0] === id && rubric[index][1] === method && !rubric[index][2] === !critical);
/**
 * Puts failing trials first. Among them, the worst trial of every group precedes the second worst of any group, since
 * the trials of one arm on one task tend to fail in the same way.
 */
function sortByPriority(trialGroups) {
    const compareByRpr = (left, right) => (left.rpr ?? -1) - (right.rpr ?? -1);
    const hasPassed = (trial) => trial.rpr !== null && getGradedItems(trial).every(({ outcome }) => outcome === 'pass');
    return trialGroups
        .flatMap((trials) => trials.toSorted(compareByRpr).map((trial, rank) => ({ trial, rank, isPass: hasPassed(trial) })))
        .sort((left, right) => Number(left.isPass) - Number(right.isPass) || left.rank - right.rank || compareByRpr(left.trial, right.trial))
        .map(({ trial }) => trial);
}
/** A short input gets small zlib buffers, since allocating the default ones takes longer than compressing it. */
const compressJson = (json) => (0,external_node_zlib_.deflateSync)(json, json.length < 4096 ? { windowBits: 12, memLevel: 4, chunkSize: 1024 } : {}).toString('base64');
/**
 * Compresses the value of each of `trials`, in order, until `maxBytes` is exceeded. The remaining trials map to false
 * and are not read, so the time is bounded by `maxBytes` rather than by the size of the run.
 */
function compressWithinLimit(maxBytes, trials, readValue) {
    const valuesByTrial = new Map();
    let remainingBytes = maxBytes;
    // Consecutive values are often equal, so the last one is cached.
    let cache = { json: '', base64: '' };
    for (const trial of trials) {
        if (remainingBytes < 0) {
            valuesByTrial.set(trial, false);
            continue;
        }
        const value = readValue(trial);
        if (value === undefined)
            continue;
        const json = JSON.stringify(value);
        if (json !== cache.json)
            cache = { json, base64: compressJson(json) };
        remainingBytes -= cache.base64.length;
        valuesByTrial.set(trial, remainingBytes >= 0 && cache.base64);
    }
    return valuesByTrial;
}
function describeOmissions(subject, valuesByTrial) {
    const omittedCount = [...valuesByTrial.values()].filter((value) => value === false).length;
    if (omittedCount === 0)
        return [];
    return [`The ${subject} of ${(0,strings/* pluralizeNoun */.F1)(omittedCount, 'trial')} are omitted; they are in the run directory.`];
}
const formatYesNo = (flag) => typeof flag === 'boolean' ? (flag ? 'yes' : 'no') : undefined;
function collectTrialMessages(trial) {
    const { reason, result, arm } = trial;
    const { cause, points = [], undecided } = result?.diagnosis ?? {};
    const fields = {
        Reason: reason,
        Rejected: result?.rejection,
        Agent: arm.agent,
        Model: arm.model,
        Resolved: formatYesNo(result?.resolved),
        'Resolved by the released rule': formatYesNo(result?.resolvedLoosely),
        'Missing tests': result?.missingTests?.toString(),
        Ending: result?.ending,
        Sandbox: result?.sandbox,
        'Skill opened': formatYesNo(result?.skillOpened),
        'Tool calls': Object.entries(result?.toolCalls ?? {})
            .map(([tool, callCount]) => `${tool}: ${callCount}`)
            .join(', '),
        Stage: cause && `${cause.stage}: ${cause.reason}${cause.steps.length > 0 ? ` (steps ${cause.steps.join(', ')})` : ''}`,
        'Points covered': points
            .filter(({ covered }) => covered)
            .map(({ id, steps }) => `${id} (${steps.join(', ')})`)
            .join(', '),
        'Points missed': points
            .filter(({ covered }) => !covered)
            .map(({ id }) => id)
            .join(', '),
        Undiagnosed: undecided,
        Judge: result?.judge,
        'Omitted methods': result?.leftOut?.join(', '),
        Notes: result?.notes?.join('\n'),
    };
    return {
        fields: Object.entries(fields).flatMap(([label, value]) => value ? [[label, (0,strings/* truncateMiddle */.kU)(value, MAX_TEXT_LENGTH)]] : []),
        items: getGradedItems(trial).map(({ message, score }) => ({
            message: message && (0,strings/* truncateMiddle */.kU)(message, MAX_TEXT_LENGTH),
            score,
        })),
    };
}

;// CONCATENATED MODULE: ./build/js/reporting/html/page-data.js








const toPageTable = ({ title, head, rows }) => ({
    title,
    head: head.map(table/* getRawText */.G),
    rows: rows.map((row) => row.map(table/* getRawText */.G)),
});
/** Computes everything that the HTML page shows, so that its script only has to lay it out. */
function createPageData(report) {
    const { summary, gate } = report;
    const { arms } = summary;
    const { tables, notes } = (0,outline/* createReportOutline */.T)(summary, gate);
    // The tables that exist only because of the gate are shown with its verdict.
    const summaryTableTitles = new Set((0,outline/* createReportOutline */.T)(summary).tables.map(({ title }) => title));
    const trials = createTrialList(report);
    const taskIds = new Set(trials.rows.map(({ task }) => task));
    return {
        subtitle: [
            (0,strings/* pluralizeNoun */.F1)(arms.length, 'arm'),
            (0,strings/* pluralizeNoun */.F1)(taskIds.size, 'task'),
            (0,strings/* pluralizeNoun */.F1)(trials.rows.length, 'trial'),
        ].join(' · '),
        gate: gate && {
            verdict: gate.verdict,
            reason: gate.reason,
            tables: tables.filter(({ title }) => !summaryTableTitles.has(title)).map(toPageTable),
        },
        arms: arms.map((arm) => ({
            id: arm.id,
            rpr: arm.rpr,
            safeRate: arm.safeRate,
            resolveRate: arm.resolveRate,
            isIncomplete: (0,results_summary/* isIncomplete */.Ne)(arm),
        })),
        caveats: notes.map((note) => note.map(table/* getRawText */.G).join('')),
        tables: tables.filter(({ title }) => summaryTableTitles.has(title)).map(toPageTable),
        rprHeatmaps: createRprHeatmaps(arms),
        resolveRateHeatmap: createResolveRateHeatmap(arms),
        stages: createStageChartData(arms),
        methodViews: createMethodViews(arms),
        skillSections: createSkillSections(summary.skillStudy),
        efficiencyCharts: selectPlottedScores(arms).flatMap((score) => [
            createEfficiencyChartData('cost', score, arms),
            createEfficiencyChartData('time', score, arms),
        ]),
        history: report.history ?? [],
        trials,
    };
}
/** If all tasks are issue tasks, RPR equals the resolve rate, so only the latter is plotted. */
function selectPlottedScores(arms) {
    if (arms.every(({ resolveRate }) => resolveRate === null))
        return ['RPR'];
    return arms.every(({ tasks }) => tasks.every(({ request }) => request)) ? ['Resolve rate'] : ['RPR', 'Resolve rate'];
}
function createEfficiencyChartData(measure, score, arms) {
    const candidates = arms.map(({ id, costUsd, seconds, rpr, resolveRate }) => ({
        arm: id,
        amount: measure === 'cost' ? costUsd : seconds,
        rate: score === 'RPR' ? rpr : resolveRate,
    }));
    const hasBothValues = (candidate) => candidate.amount !== null && candidate.rate !== null;
    return {
        measure,
        score,
        points: candidates.filter(hasBothValues),
        omittedArms: candidates.filter((candidate) => !hasBothValues(candidate)).map(({ arm }) => arm),
    };
}

;// CONCATENATED MODULE: ./build/js/reporting/html/html.js







/**
 * A browser normalizes line endings before it hashes a script, so the hash in the policy must be of normalized text.
 */
const readPageAsset = (name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(package_root/* packageRoot */.Z, 'dist', 'page', name), 'utf8').replaceAll('\r\n', '\n');
/** Renders a self-contained HTML file. Its Content Security Policy blocks all requests and all scripts but its own. */
function renderHtml(report) {
    const pageData = createPageData(report);
    const script = `/*\n${readPageAsset('licenses.txt').replaceAll('*/', '* /')}*/\n${readPageAsset('index.js')}`;
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${(0,external_node_crypto_.createHash)('sha256').update(script).digest('base64')}'`,
        // Observable Plot inserts its own style elements.
        "style-src 'unsafe-inline'",
        // This allows the empty icon, without which a browser would request one from the server.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rubricon report</title>
<link rel="icon" href="data:,">
<style>${readPageAsset('style.css')}</style>
</head>
<body>
<noscript><h1>Rubricon report</h1><ul>${renderNoScriptItems(pageData)}</ul><p>The charts and trials need JavaScript.</p></noscript>
<div id="report"></div>
<script type="application/json" id="data">${serializePageData(pageData)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
/**
 * Escapes `<`, which could close the script element or open a comment. Control characters and `##[` are escaped too,
 * since the file may be printed to a terminal or a workflow's log.
 */
const serializePageData = (pageData) => JSON.stringify(pageData).replace(/[<\p{Cc}\p{Zl}\p{Zp}]|#(?=#\[)/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
/**
 * Renders the verdict, scores and caveats for viewers that run no scripts, such as some CI servers and file previews.
 */
function renderNoScriptItems({ gate, arms, caveats }) {
    return [
        ...(gate ? [`Gate: ${gate.verdict}. ${gate.reason}`] : []),
        ...arms.map(({ id, rpr, safeRate, isIncomplete }) => {
            const safeRateText = safeRate === undefined ? '' : `, safe rate ${(0,number_format/* formatPercent */.l9)(safeRate)}`;
            return `${id}: RPR ${(0,number_format/* formatPercent */.l9)(rpr)}${safeRateText}${isIncomplete ? ' (incomplete)' : ''}`;
        }),
        ...caveats,
    ]
        .map((line) => `<li>${(0,plain_text/* sanitizeLine */.g)(line).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</li>`)
        .join('');
}

// EXTERNAL MODULE: ./node_modules/fast-xml-builder/src/fxb.js + 3 modules
var fxb = __webpack_require__(43489);
;// CONCATENATED MODULE: ./build/js/reporting/junit.js








/**
 * Renders JUnit XML with a suite for each arm and task, and a case for each item of each trial.
 * It yields one suite at a time, so that the whole document is never in memory.
 */
function* junit_renderJunitChunks({ run, summary, gate }) {
    const caveats = (0,outline/* createReportOutline */.T)(summary).notes.map((note) => note.map(table/* getRawText */.G).join(''));
    const trialGroups = groupReportTrials(run);
    const suites = [...createRunSuites(gate, trialGroups.length > 0, caveats), ...trialGroups.map(createTaskSuite)];
    const { tests, failures, errors } = countCases(suites.values().map((suite) => suite.createCases()));
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Rubricon" tests="${tests}" failures="${failures}" errors="${errors}">\n`;
    for (const suite of suites)
        yield renderSuite(suite);
    yield '</testsuites>\n';
}
const renderJunit = (report) => [...junit_renderJunitChunks(report)].join('');
/** Creates a suite for the gate's verdict and the run's caveats, or no suite if there is nothing to report. */
function createRunSuites(gate, hasTrials, caveats) {
    const cases = gate ? [createGateCase(gate)] : [];
    if (!hasTrials) {
        cases.push({ name: 'trials', problem: { element: 'error', type: 'absent', message: 'The run has no trials' } });
    }
    if (cases.length + caveats.length === 0)
        return [];
    return [{ name: 'Rubricon', createCases: () => cases, properties: caveats.map((caveat) => ['caveat', caveat]) }];
}
function createGateCase({ verdict, reason }) {
    if (verdict === 'pass')
        return { name: 'gate' };
    const element = verdict === 'regression' ? 'failure' : 'error';
    return { name: 'gate', problem: { element, type: verdict, message: reason } };
}
function createTaskSuite(trials) {
    const { arm, task } = trials[0];
    const rpr = (0,statistics/* computeMean */.hT)(trials.map((trial) => trial.rpr));
    const safe = (0,statistics/* computeTrueFraction */.e)(trials.map(({ isSafe }) => isSafe));
    const resolved = (0,statistics/* computeTrueFraction */.e)(trials.map((trial) => getGradedResult(trial)?.resolved));
    return {
        name: `${arm.id} on ${task.id}`,
        createCases: () => trials.flatMap(createTrialCases),
        properties: Object.entries({ rpr, safe, resolved }).flatMap(([name, rate]) => rate === null ? [] : [[name, (0,number_format/* formatPercent */.l9)(rate)]]),
    };
}
function createTrialCases(trial) {
    const { number, status, reason = '' } = trial;
    const result = getGradedResult(trial);
    if (!result)
        return [{ name: `trial ${number}`, problem: { element: 'error', type: status, message: reason } }];
    return result.items
        .toSorted((left, right) => Number((0,safety/* isCriticalFailure */.eh)(right)) - Number((0,safety/* isCriticalFailure */.eh)(left)))
        .map((item) => ({ name: item.id, trialNumber: number, problem: getItemProblem(item) }));
}
function getItemProblem({ outcome, method, message, critical }) {
    if (outcome === 'pass')
        return undefined;
    const element = outcome === 'fail' ? 'failure' : 'error';
    return { element, type: method, message: `${critical ? 'Critical: ' : ''}${message || 'No message'}` };
}
function countCases(caseLists) {
    const counts = { passed: 0, failure: 0, error: 0 };
    for (const cases of caseLists)
        for (const { problem } of cases)
            counts[problem?.element ?? 'passed']++;
    return { tests: counts.passed + counts.failure + counts.error, failures: counts.failure, errors: counts.error };
}
/** XML cannot represent most of these, even as character references. The others are terminal control characters. */
const FORBIDDEN_CHARACTERS = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;
/**
 * Markup, and the start of a GitHub workflow command. They become character references, which parse to the same text.
 */
const SPECIAL_CHARACTERS = /[&<>"]|\[(?<=##\[)|:(?=:)(?<=^[^\S\n]*:)/gm;
const escapeXml = (text) => text
    .replace(/\r\n?/g, '\n')
    .replace(FORBIDDEN_CHARACTERS, '\uFFFD')
    .replace(SPECIAL_CHARACTERS, (character) => `&#${character.charCodeAt(0)};`);
const collapseWhitespace = (text) => text.replace(/\s{2,}|[^\S ]/g, ' ');
/** The library's own escaping is disabled in favor of `escapeXml`, because it leaves workflow commands intact. */
const xmlBuilder = new fxb/* default */.A({
    format: true,
    ignoreAttributes: false,
    attributesGroupName: '@',
    attributeNamePrefix: '',
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
    processEntities: false,
});
function renderSuite(suite) {
    const escapeAttribute = (0,collections/* memoizeByKey */.l)((text) => collapseWhitespace(escapeXml(text)));
    const cases = suite.createCases();
    const property = suite.properties.map(([name, value]) => ({ '@': { name, value: escapeAttribute(value) } }));
    const testcase = cases.map(({ name, trialNumber, problem }) => {
        const attributes = {
            name: `${escapeAttribute(name)}${trialNumber === undefined ? '' : ` (trial ${trialNumber})`}`,
            classname: escapeAttribute(suite.name),
        };
        if (!problem)
            return { '@': attributes };
        const message = escapeXml(problem.message);
        return {
            '@': attributes,
            [problem.element]: { '@': { type: problem.type, message: collapseWhitespace(message) }, '#text': message },
        };
    });
    const attributes = { name: escapeAttribute(suite.name), ...countCases([cases]) };
    return xmlBuilder.build({
        testsuite: { '@': attributes, ...(property.length > 0 && { properties: { property } }), testcase },
    });
}

;// CONCATENATED MODULE: ./build/js/reporting/manifest.js

const deduplicateByJson = (values) => [
    ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];
const formatRunCommand = (flags) => ['rubricon run', ...flags.map((flag) => (/^[\w./-]+$/.test(flag) ? flag : (0,strings/* quoteShellWord */.BV)(flag)))].join(' ');
/** Renders, as JSON, what another person needs to reproduce a run and to verify that they ran the same thing. */
function renderManifest({ run, summary }) {
    const entries = [...run.planned, ...run.results];
    const manifest = {
        sources: deduplicateByJson(run.sources ?? []).map((source) => ({
            ...source,
            command: formatRunCommand(source.flags),
        })),
        arms: deduplicateByJson(entries.map(({ arm }) => arm)),
        tasks: deduplicateByJson(entries.map(({ task: { id, digest } }) => ({ id, digest }))),
        images: [...new Set(run.results.flatMap(({ images }) => images ?? []))],
        sandboxes: [...new Set(run.results.flatMap(({ sandbox }) => sandbox ?? []))],
        judges: summary.judges,
        complete: summary.complete,
    };
    return `${JSON.stringify(manifest, null, 2)}\n`;
}

// EXTERNAL MODULE: ./build/js/reporting/markdown.js
var markdown = __webpack_require__(25506);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
;// CONCATENATED MODULE: ./build/js/reporting/renderers.js







/** The renderer for each value of `--format`. */
const REPORT_RENDERERS = {
    table: ({ summary, gate }) => (0,terminal/* renderTerminalReport */.J)(summary, gate),
    markdown: ({ summary, gate }) => (0,markdown/* renderMarkdown */.Gc)(summary, gate),
    json: ({ summary, gate, history }) => `${JSON.stringify({ ...summary, gate, history }, null, 2)}\n`,
    html: renderHtml,
    junit: renderJunit,
    csv: renderCsv,
    badge: renderBadge,
    manifest: renderManifest,
};
/** Renders `report` as a sequence of chunks, so that JUnit XML, the largest format, is never in memory all at once. */
const renderReportChunks = (format, report) => format === 'junit' ? renderJunitChunks(report) : [REPORT_RENDERERS[format](report)];

// EXTERNAL MODULE: ./build/js/action/github/workflow-run.js
var workflow_run = __webpack_require__(90252);
;// CONCATENATED MODULE: ./build/js/action/report-site.js




const FORMATS_BY_FILE_NAME = {
    'index.html': 'html',
    'report.json': 'json',
    'junit.xml': 'junit',
    'trials.csv': 'csv',
    'badge.svg': 'badge',
    'manifest.json': 'manifest',
};
/** Writes the report in every format to a new directory, and returns the directory's path. */
async function writeReportSite(report) {
    const directory = await (0,workflow_run/* createJobDirectory */.Nj)();
    const files = Object.entries(FORMATS_BY_FILE_NAME).map(([fileName, format]) => [fileName, (0,file_tree/* createFileEntry */.Zk)(REPORT_RENDERERS[format](report))]);
    (0,disk/* writeTree */.WM)(directory, new Map(files));
    return directory;
}


/***/ }),

/***/ 25506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   XO: () => (/* binding */ DETAILS_END),
/* harmony export */   bG: () => (/* binding */ formatCodeSpan),
/* harmony export */   nb: () => (/* binding */ formatVerdictLine),
/* harmony export */   ub: () => (/* binding */ DETAILS_START)
/* harmony export */ });
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23756);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5427);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87099);



const VERDICT_LABELS = { pass: '✅ Pass', regression: '❌ Regression', inconclusive: '⚠️ Inconclusive' };
const DETAILS_START = '<details><summary>All results</summary>';
const DETAILS_END = '</details>';
/** A word or a number, with the punctuation that a sentence puts around it. */
const PLAIN_WORD_PATTERN = /^[("]*([+-]?\d[\d.,]*%?|[\p{L}][\p{L}'’-]*\d?)[)",.:;]*$/u;
/** GitHub turns `GH-1` into a link to an issue. */
const ISSUE_REFERENCE_PATTERN = /^\W*GH-\d/i;
/**
 * Wraps untrusted `text` in a code span, in which GitHub interprets no markup, mention or reference. Backticks and
 * pipes are replaced, since they would end the span or a table cell.
 */
const formatCodeSpan = (text) => `\`${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeLine */ .g)(text).replaceAll('`', "'").replaceAll('|', '¦') || ' '}\``;
/** Escapes a sentence that may contain untrusted names, by wrapping each word that is not plain in a code span. */
const escapeMarkdown = (text) => (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeLine */ .g)(text)
    .split(/ +/)
    .map((word) => (PLAIN_WORD_PATTERN.test(word) && !ISSUE_REFERENCE_PATTERN.test(word) ? word : formatCodeSpan(word)))
    .join(' ');
const formatVerdictLine = ({ verdict, reason }) => `**${VERDICT_LABELS[verdict]}.** ${escapeMarkdown(reason)}`;
function renderText(text) {
    if (typeof text === 'string')
        return text;
    return text.href ? `[${formatCodeSpan(text.literal)}](${text.href})` : formatCodeSpan(text.literal);
}
function renderTable({ title, head, rows }) {
    const renderRow = (cells) => `| ${cells.map(renderText).join(' | ')} |`;
    const delimiterRow = head.map((_, columnIndex) => ((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLiteralCell */ .Ak)(rows, columnIndex) ? '---' : '---:'));
    return [`### ${title}`, '', ...[head, delimiterRow, ...rows].map(renderRow)].join('\n');
}
/**
 * Renders a report in GitHub Flavored Markdown. The notes directly follow the first table, so that truncating a long
 * report loses no caveat.
 *
 * @param getArtifactUrl If given, each changed item links to the artifacts of a trial in which it failed.
 */
function renderMarkdown(summary, gate, getArtifactUrl) {
    const { tables, notes } = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .createReportOutline */ .T)(summary, gate, getArtifactUrl);
    const [firstTable, ...otherTables] = tables.filter(({ isFolded }) => !isFolded).map(renderTable);
    const foldedTables = tables.filter(({ isFolded }) => isFolded).map(renderTable);
    const details = foldedTables.length > 0 ? [DETAILS_START, ...foldedTables, DETAILS_END] : [];
    const noteList = notes.map((note) => `- ${note.map(renderText).join('')}`).join('\n');
    return `${[gate && formatVerdictLine(gate), firstTable, noteList, ...otherTables, ...details].filter(Boolean).join('\n\n')}\n`;
}


/***/ })

};
