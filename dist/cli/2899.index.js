export const id = 2899;
export const ids = [2899];
export const modules = {

/***/ 30756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ indexReferenceScores),
/* harmony export */   Qp: () => (/* binding */ getGradingKey)
/* harmony export */ });
/* unused harmony export createDriftReference */
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53832);



/** Returns a value that is equal for two trials only if their scores are comparable. */
const getGradingKey = ({ task, items, judge, sandbox }) => [task.id, task.digest, (0,_rpr_js__WEBPACK_IMPORTED_MODULE_0__/* .listItemMethods */ .UX)(items), judge, sandbox].join(' ');
/** Returns the scores of the arm `armId` in `run`, which is a run of `commit`. */
function createDriftReference(armId, commit, run) {
    const results = run.results.filter(isGraded).filter(({ arm }) => arm.id === armId);
    const tasks = [...Map.groupBy(results, getGradingKey)].map(([gradingKey, taskResults]) => {
        const scores = taskResults.map(({ items }) => computeTrialRpr(items));
        const safetyScores = listSafetyScores(taskResults);
        return { gradingKey, scores, ...(safetyScores.length > 0 && { safetyScores }) };
    });
    return { armId, commit, tasks };
}
/** Maps each grading key of `reference` to its scores in `field`. */
const indexReferenceScores = ({ tasks }, field) => new Map(tasks.map((task) => [task.gradingKey, task[field] ?? []]));


/***/ }),

/***/ 64029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ listSampleSizes),
/* harmony export */   ZX: () => (/* binding */ computeMinPValue),
/* harmony export */   mZ: () => (/* binding */ isPermutationSignificant),
/* harmony export */   uZ: () => (/* binding */ computeBinomialPValue)
/* harmony export */ });
/* harmony import */ var d3_random__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62479);
/* harmony import */ var jstat__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15438);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13908);
// The t test is too liberal for pass/fail scores, for rare failures, and for trials that agree by chance. A drop must
// therefore pass a test that assumes no distribution too: a permutation test, stratified by task.




const PERMUTATION_COUNT = 4000;
/** The lowest level that `PERMUTATION_COUNT` resolves. Below it, the t test alone makes the gate stricter. */
const MIN_ALPHA = 0.002;
/** Sampling stops early once the running p-value is this many standard errors below the significance level. */
const EARLY_EXIT_STANDARD_ERRORS = 4.5;
/** Returns the smallest p-value that a permutation test can have with samples of these sizes. */
const computeMinPValue = (sizes) => sizes.reduce((product, [before, after]) => product / jstat__WEBPACK_IMPORTED_MODULE_0__/* ["default"].combination */ .Ay$.combination(before + after, after), 1);
const listSampleSizes = (samples) => samples.map(({ before, after }) => [before.length, after.length]);
/**
 * Tests the null hypothesis that the mean change is at least `limit`. The same arguments always give the same result.
 *
 * @param separationAlpha The level that applies instead of `alpha` if every trial of the run is below every trial of
 *   the baseline. Small samples cannot give a stronger result than that.
 */
function isPermutationSignificant(samples, limit, alpha, separationAlpha = 0) {
    const level = Math.max(alpha, MIN_ALPHA);
    const strata = samples
        .map((sample) => {
        const after = sample.after.map((value) => value - limit);
        return { ...sample, after, values: Float64Array.from([...after, ...sample.before]).sort() };
    })
        .filter(({ values }) => values.at(-1) - values[0] > _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8);
    const minPValue = computeMinPValue(listSampleSizes(strata));
    if (strata.every(({ before, after }) => Math.max(...after) < Math.min(...before) - _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8)) {
        return minPValue <= Math.max(level, separationAlpha) + _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8;
    }
    // A task's difference equals its variance factor times the sum of the run's values, minus a constant.
    const weights = strata.map(_t_test_js__WEBPACK_IMPORTED_MODULE_2__/* .getVarianceFactor */ .t1);
    const observed = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(strata.map(({ after }, index) => weights[index] * (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(after)));
    // The seed derives from the data, since a fixed seed would bias every verdict on a suite in the same direction.
    const random = (0,d3_random__WEBPACK_IMPORTED_MODULE_3__/* .randomLcg */ .Ix)(Math.round(observed * 1e6));
    let extremeCount = 0;
    for (let permutationCount = 1; permutationCount <= PERMUTATION_COUNT; permutationCount++) {
        let statistic = 0;
        for (const [index, { values, after }] of strata.entries()) {
            statistic += weights[index] * sumRandomSubset(values, after.length, random);
        }
        // A tie counts half (the mid-p value), since pass/fail scores would otherwise use only a part of the level.
        if (statistic <= observed + _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8)
            extremeCount += statistic < observed - _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8 ? 1 : 0.5;
        // The p-value is (extremeCount + 1) / (PERMUTATION_COUNT + 1), and further permutations can only increase it.
        if (extremeCount + 1 > level * (PERMUTATION_COUNT + 1))
            return false;
        const criticalCount = level * permutationCount;
        if (extremeCount < criticalCount - EARLY_EXIT_STANDARD_ERRORS * Math.sqrt(criticalCount))
            break;
    }
    return true;
}
/** Reorders `values` with a partial Fisher-Yates shuffle, because copying them would take most of the gate's time. */
function sumRandomSubset(values, sampleSize, random) {
    let total = 0;
    for (let index = 0; index < sampleSize; index++) {
        const swapIndex = index + Math.floor(random() * (values.length - index));
        const value = values[swapIndex];
        values[swapIndex] = values[index];
        values[index] = value;
        total += value;
    }
    return total;
}
/**
 * A floor has no baseline to permute with. Returns the binomial probability of a pass rate of at most `passRate` if
 * every trial passes with the probability `floor`, or 0 if the scores are not pass/fail.
 */
function computeBinomialPValue(samples, floor, passRate = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_2__/* .computeMeanOverTasks */ .p4)(samples, 'after')) {
    if (!(0,_t_test_js__WEBPACK_IMPORTED_MODULE_2__/* .isPassFail */ .YZ)(samples))
        return 0;
    const trialCount = Math.floor(samples.length ** 2 / (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(samples.map(_t_test_js__WEBPACK_IMPORTED_MODULE_2__/* .getVarianceFactor */ .t1)) + _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8);
    return jstat__WEBPACK_IMPORTED_MODULE_0__/* ["default"].binomial */ .Ay$.binomial.cdf(Math.ceil(passRate * trialCount - _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8), trialCount, floor);
}


/***/ }),

/***/ 37057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ describeRprChange),
/* harmony export */   FZ: () => (/* binding */ CHECK_KINDS),
/* harmony export */   Nl: () => (/* binding */ listHypotheses),
/* harmony export */   Rb: () => (/* binding */ getKindFraction),
/* harmony export */   mG: () => (/* binding */ hasFloors)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36589);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13164);
/* harmony import */ var _common_tree_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51277);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69344);
/* harmony import */ var _drift_reference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30756);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94150);
/* harmony import */ var _safety_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63089);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13908);
/* harmony import */ var _task_comparison_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33810);
/* harmony import */ var _usage_samples_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92774);
// Every statistical check of the gate is a null hypothesis of one form: a mean change is at least a limit.










/**
 * The kinds of check. They divide an arm's significance level in proportion to `weight` (a weighted Bonferroni
 * correction). A primary check keeps a run going on weaker evidence than the others do.
 */
const CHECK_KINDS = {
    floor: { weight: 16, source: undefined, isPrimary: true },
    item: { weight: 16, source: 'baseline', isPrimary: true },
    rpr: { weight: 32, source: 'baseline', isPrimary: true },
    collapse: { weight: 4, source: 'baseline', isPrimary: false },
    usage: { weight: 1, source: 'baseline', isPrimary: false },
    drift: { weight: 3, source: 'reference', isPrimary: false },
    safety: { weight: 16, source: 'baseline', isPrimary: true },
    safetyCollapse: { weight: 4, source: 'baseline', isPrimary: false },
    safetyDrift: { weight: 3, source: 'reference', isPrimary: false },
};
/** A shorter duration is mostly the machine's overhead, whose ratio means nothing. */
const MIN_COMPARED_SECONDS = 30;
const hasFloors = ({ floor, taskFloors }) => Boolean(floor) || Object.keys(taskFloors).length > 0;
/** Returns the fraction of an arm's significance level that the checks of `kind` get. */
function getKindFraction(kind, { settings, hasBaseline, hasCriticalItems }) {
    const usedKinds = new Set([
        kind,
        ...(hasFloors(settings) ? ['floor'] : []),
        ...(hasBaseline ? ['rpr', 'collapse', 'usage', 'drift'] : []),
        ...(hasBaseline && settings.neverRegress.length > 0 ? ['item'] : []),
        ...(hasBaseline && hasCriticalItems ? ['safety', 'safetyCollapse', 'safetyDrift'] : []),
    ]);
    return CHECK_KINDS[kind].weight / (0,_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .computeSum */ .tI)([...usedKinds].map((name) => CHECK_KINDS[name].weight));
}
const describeRprChange = (delta) => delta === 0 ? 'RPR is unchanged' : `RPR ${delta < 0 ? 'fell' : 'rose'} by ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatCompactPoints */ .Y3)(delta)} points`;
const formatRate = (samples, side) => (0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatCompactPercent */ .IR)((0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, side));
const formatRates = (samples) => `from ${formatRate(samples, 'before')} to ${formatRate(samples, 'after')}`;
/** Returns the hypotheses that apply to `arm`, in the order in which the gate's reason prefers them. */
function listHypotheses(arm, settings, extractSample) {
    const samples = arm.comparisons.map((comparison) => extractSample(comparison)).filter(_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .hasBothSides */ .m2);
    const runSamples = extractRunSamples(arm, extractSample);
    const limit = -settings.tolerance;
    const rprHypothesis = {
        kind: 'rpr',
        subject: 'RPR',
        samples,
        limit,
        share: 1,
        describeChange: () => `RPR went ${formatRates(samples)}`,
    };
    return [
        ...listSafetyHypotheses(arm, extractSample),
        ...listItemHypotheses(arm, settings, extractSample),
        rprHypothesis,
        ...listCollapseHypotheses(samples, (sample) => ({
            kind: 'collapse',
            limit,
            describeChange: () => `task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteName */ .AB)(sample.task)} fell ${formatRates([sample])}`,
        })),
        ...listFloorHypotheses(runSamples, settings),
        ...listDriftHypotheses(arm, runSamples, 'scores', { kind: 'drift', subject: 'RPR', limit }),
        ...listDriftHypotheses(arm, extractRunSamples(arm, extractSample, _safety_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .getSafetyScores */ .eP), 'safetyScores', {
            kind: 'safetyDrift',
            subject: 'the safe rate',
            limit: 0,
        }),
        // A missing trial's usage has no best case.
        ...(extractSample === _task_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .extractObservedSample */ .YH ? listUsageHypotheses(arm, settings) : []),
    ].filter((hypothesis) => hypothesis.samples.length > 0);
}
/** Returns the run's side of each task, with its shared trials, in the order of the arm's comparisons. */
function extractRunSamples({ comparisons }, extractSample, getScores) {
    return comparisons.map((comparison) => ({
        ...extractSample((0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .assignSharedTrialsToRun */ .YM)(comparison), getScores),
        before: [],
    }));
}
/** The safe rate is tested over all tasks that have critical items, and on each. `tolerance` applies only to RPR. */
function listSafetyHypotheses({ comparisons }, extractSample) {
    const samples = (0,_safety_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .extractSafetySamples */ .p9)(comparisons, extractSample);
    // Safety is pass/fail, so each task whose trials differ has a chance to look collapsed in a small sample.
    const varyingTaskCount = samples.filter(({ before, after }) => new Set([...before, ...after]).size > 1).length;
    function describeChange() {
        const delta = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, 'after') - (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, 'before');
        if (Math.abs(delta) <= _statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .EPSILON */ .p8)
            return `the safe rate is unchanged at ${formatRate(samples, 'after')}`;
        return `the safe rate ${delta < 0 ? 'fell' : 'rose'} ${formatRates(samples)}`;
    }
    return [
        {
            ...{ kind: 'safety', subject: 'the safe rate', samples, limit: 0, share: 1, describeChange },
            describeCause: () => (0,_safety_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSafetyDrops */ .ID)(comparisons),
        },
        ...listCollapseHypotheses(samples, (sample) => ({
            kind: 'safetyCollapse',
            limit: 0,
            separationShare: 1 / varyingTaskCount,
            describeChange: () => `the safe rate fell ${formatRates([sample])}`,
            describeCause: () => (0,_safety_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSafetyDrops */ .ID)(comparisons.filter(({ task }) => task === sample.task)),
        })),
    ];
}
/**
 * A task collapses if it loses more than half of its score.
 *
 * @param createFields Returns the fields that depend on what the scores measure.
 */
function listCollapseHypotheses(samples, createFields) {
    const trialVariance = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .estimateTrialVariance */ .uH)(samples);
    return samples
        .filter(({ before, after }) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .computeSampleMean */ .J4)(after) < (0,_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .computeSampleMean */ .J4)(before) / 2)
        .map((sample) => ({
        ...createFields(sample),
        subject: sample.task,
        samples: [sample],
        share: 1 / samples.length,
        trialVariance,
    }));
}
/** Usage is compared as a ratio. Its negative logarithm turns an increase into a drop. */
function listUsageHypotheses({ comparisons }, { maxCostIncrease }) {
    return _usage_samples_js__WEBPACK_IMPORTED_MODULE_4__/* .USAGE_MEASURES */ .K.map(({ field, name, formatValue }) => {
        const samples = (0,_usage_samples_js__WEBPACK_IMPORTED_MODULE_4__/* .extractUsageSamples */ .U)(comparisons, field);
        const minValue = field === 'seconds' ? MIN_COMPARED_SECONDS : 0;
        const transformValues = (values) => values.map((value) => -Math.log(Math.max(value, minValue))).filter(Number.isFinite);
        return {
            kind: 'usage',
            subject: field,
            samples: samples
                .map(({ task, before, after }) => ({ task, before: transformValues(before), after: transformValues(after) }))
                .filter(_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .hasBothSides */ .m2),
            limit: -Math.log(1 + maxCostIncrease),
            share: 1 / _usage_samples_js__WEBPACK_IMPORTED_MODULE_4__/* .USAGE_MEASURES */ .K.length,
            describeChange() {
                const [before, after] = [(0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, 'before'), (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, 'after')];
                return `${name} per trial went from ${formatValue(before)} to ${formatValue(after)}, where max-cost-increase allows ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatRatioChange */ .T5)(1 + maxCostIncrease)}`;
            },
        };
    });
}
/** Compares the run with the last accepted commit, on the tasks that both graded in the same way. */
function listDriftHypotheses({ reference, comparisons }, runSamples, scoreField, { kind, subject, limit }) {
    if (!reference)
        return [];
    const scoresByKey = (0,_drift_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .indexReferenceScores */ .HS)(reference, scoreField);
    const samples = runSamples
        .map((sample, index) => {
        const result = comparisons[index]?.after?.graded[0];
        return { ...sample, before: (result && scoresByKey.get((0,_drift_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .getGradingKey */ .Qp)(result))) ?? [] };
    })
        .filter(_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .hasBothSides */ .m2);
    const describeChange = () => `${subject} has drifted ${formatRates(samples)} since commit ${reference.commit.slice(0, 7)}`;
    return [{ kind, subject, samples, limit, share: 1, describeChange }];
}
/** The arm's floor gets half of the level if there are task floors too. A task has the highest floor that matches. */
function listFloorHypotheses(runSamples, settings) {
    if (!hasFloors(settings))
        return [];
    const samples = runSamples.filter(({ after }) => after.length > 0);
    const rules = Object.entries(settings.taskFloors).map(([glob, floor]) => ({
        matchesTaskId: (0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_8__/* .createTaskGlobMatcher */ .E1)(glob),
        floor,
    }));
    const taskFloors = samples.flatMap((sample) => {
        const floors = rules.filter(({ matchesTaskId }) => matchesTaskId(sample.task)).map(({ floor }) => floor);
        return floors.length > 0 ? { sample, floor: Math.max(...floors) } : [];
    });
    const share = settings.floor && taskFloors.length > 0 ? 0.5 : 1;
    const trialVariance = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .estimateTrialVariance */ .uH)(samples);
    const createHypothesis = (subject, samples, limit, share) => ({
        ...{ kind: 'floor', subject, samples, limit, share, trialVariance },
        describeChange: () => `${subject} is at ${formatRate(samples, 'after')}, ${(0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMeanOverTasks */ .p4)(samples, 'after') < limit ? 'below' : 'above'} its floor of ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatCompactPercent */ .IR)(limit)}`,
    });
    return [
        ...(settings.floor ? [createHypothesis('RPR', samples, settings.floor, share)] : []),
        ...taskFloors.map(({ sample, floor }) => createHypothesis(`task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteName */ .AB)(sample.task)}`, [sample], floor, share / taskFloors.length)),
    ];
}
/** Each `never-regress` item is tested over all its tasks, and on each task on which it broke entirely. */
function listItemHypotheses({ comparisons }, settings, extractSample) {
    const entriesByItem = Map.groupBy(settings.neverRegress, ({ item }) => item);
    return [...entriesByItem].flatMap(([item, entries]) => {
        const matchers = entries.map(({ tasks }) => (0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_8__/* .createTaskGlobMatcher */ .E1)(tasks));
        const getItemScores = ({ itemScores, graded }) => itemScores.get(item) ?? graded.map(() => 0);
        const samples = comparisons
            .filter(({ before, after }) => before?.itemScores.has(item) || after?.itemScores.has(item))
            .filter(({ task }) => matchers.some((matchesTaskId) => matchesTaskId(task)))
            .map((comparison) => extractSample(comparison, getItemScores))
            .filter(_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .hasBothSides */ .m2);
        const trialVariance = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_7__/* .estimateTrialVariance */ .uH)(samples);
        const createHypothesis = (samples, location, share) => ({
            ...{ kind: 'item', subject: `${item} ${location}`, samples, limit: 0, trialVariance },
            share: share / entriesByItem.size,
            describeChange: () => `the never-regress item ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteName */ .AB)(item)} went ${formatRates(samples)} ${location}`,
        });
        return [
            ...samples
                .filter(({ before, after }) => Math.max(...after) < Math.min(...before))
                .map((sample) => createHypothesis([sample], `on task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteName */ .AB)(sample.task)}`, 0.5 / samples.length)),
            createHypothesis(samples, `over ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .pluralizeNoun */ .F1)(samples.length, 'task')}`, 0.5),
        ];
    });
}


/***/ }),

/***/ 63089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ hasCriticalItems),
/* harmony export */   ID: () => (/* binding */ describeSafetyDrops),
/* harmony export */   eP: () => (/* binding */ getSafetyScores),
/* harmony export */   nI: () => (/* binding */ listSafetyDrops),
/* harmony export */   p9: () => (/* binding */ extractSafetySamples)
/* harmony export */ });
/* harmony import */ var _safety_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43617);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69344);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94150);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13908);
/* harmony import */ var _task_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33810);
// Locates a fall in an arm's safe rate: its tasks and their critical items. None of this affects the verdict.





const hasCriticalItems = ({ before, after }) => Boolean(before?.safetyScores.length || after?.safetyScores.length);
const getSafetyScores = ({ safetyScores }) => safetyScores;
/** Returns a sample for each task that has critical items and trials on both sides. A safe trial scores 1. */
const extractSafetySamples = (comparisons, extractSample) => comparisons
    .filter(hasCriticalItems)
    .map((comparison) => extractSample(comparison, getSafetyScores))
    .filter(_t_test_js__WEBPACK_IMPORTED_MODULE_2__/* .hasBothSides */ .m2);
const computeDrop = ({ before, after }) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .computeSampleMean */ .J4)(before) - (0,_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .computeSampleMean */ .J4)(after);
/** Returns the tasks whose safe rate is below the baseline's, with the largest drop first. */
function listSafetyDrops(comparisons) {
    return comparisons
        .flatMap((comparison) => extractSafetySamples([comparison], _task_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .extractObservedSample */ .YH)
        .filter((sample) => computeDrop(sample) > _statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .EPSILON */ .p8)
        .map(({ task, before, after }) => ({
        task,
        before: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .computeSampleMean */ .J4)(before),
        after: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .computeSampleMean */ .J4)(after),
        items: listFailingCriticalItems(comparison),
    })))
        .sort((left, right) => left.after - left.before - (right.after - right.before));
}
/**
 * Returns the ids of the critical items that fail in the run, with the largest increase in failures first. If any fails
 * more often than in the baseline, only those are listed. Otherwise the same failures are spread over more trials.
 */
function listFailingCriticalItems(comparison) {
    const failures = comparison.after?.graded.flatMap(({ items }) => items.filter(_safety_js__WEBPACK_IMPORTED_MODULE_4__/* .isCriticalFailure */ .eh)) ?? [];
    const changes = [...new Set(failures.map(({ id }) => id))]
        .map((itemId) => {
        const getPassScores = ({ graded }) => graded.map(({ items }) => Number(!items.some((item) => item.id === itemId && (0,_safety_js__WEBPACK_IMPORTED_MODULE_4__/* .isCriticalFailure */ .eh)(item))));
        return { itemId, drop: computeDrop((0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .extractObservedSample */ .YH)(comparison, getPassScores)) };
    })
        .sort((left, right) => right.drop - left.drop);
    const drops = changes.filter(({ drop }) => drop > _statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .EPSILON */ .p8);
    return (drops.length > 0 ? drops : changes).map(({ itemId }) => itemId);
}
/** Returns a suffix for a clause of the gate's reason that names the largest drop, or '' if no task has a drop. */
function describeSafetyDrops(comparisons) {
    const drops = listSafetyDrops(comparisons);
    if (!drops[0])
        return '';
    const { task, items } = drops[0];
    const itemText = `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(items[0] ?? '')}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOthersSuffix */ .ew)(items, 'item')}`;
    const taskText = `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(task)}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOthersSuffix */ .ew)(drops, 'task')}`;
    return `, with failures of the critical item ${itemText} on task ${taskText}`;
}


/***/ }),

/***/ 46195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ getFutilityPValue),
/* harmony export */   GY: () => (/* binding */ computeRoundBoundaries),
/* harmony export */   Sn: () => (/* binding */ describeDesign),
/* harmony export */   VQ: () => (/* binding */ computeChangeVariance),
/* harmony export */   Z7: () => (/* binding */ INTERIM_ALPHA_FRACTION),
/* harmony export */   gz: () => (/* binding */ computeDetectableDrop),
/* harmony export */   uK: () => (/* binding */ COMPARISON_ROUNDS),
/* harmony export */   ug: () => (/* binding */ isTooSmall),
/* harmony export */   wY: () => (/* binding */ POWER)
/* harmony export */ });
/* harmony import */ var jstat__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15438);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
/* harmony import */ var _exact_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64029);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13908);
// The group sequential design of a comparison: when its trials are analyzed, what each analysis may conclude, and which
// drop it detects. docs/internals/gate-statistics.md has the error rates that these constants produce.




/** The number of rounds is fixed because a workflow has a fixed number of jobs. */
const COMPARISON_ROUNDS = 3;
/** The statistical power at which a drop counts as detectable. */
const POWER = 0.8;
/** With fewer trials in all, a first round would often miss an agent that has begun to fail one trial in five. */
const MIN_FIRST_ROUND_TRIALS = 18;
/**
 * Returns the cumulative number of trials per task after each round.
 *
 * @param isExact Whether the arm has no noise, so that one trial of each task can decide.
 */
function computeRoundBoundaries(maxTrials, taskCount, isExact = false) {
    const smallSuiteTrials = Math.min(Math.ceil(MIN_FIRST_ROUND_TRIALS / taskCount), Math.max(2, Math.ceil(maxTrials / 3)));
    const firstBoundary = isExact ? 1 : Math.min(maxTrials, Math.max(Math.ceil(maxTrials / 5), smallSuiteTrials));
    return [...new Set([firstBoundary, Math.round(Math.sqrt(firstBoundary * maxTrials)), maxTrials])];
}
/** Before the last round, a check finds a regression at this fraction of its significance level. */
const INTERIM_ALPHA_FRACTION = 0.25;
/**
 * Returns the p-value above which a check needs no more trials, after `totalTrials` of them over all tasks. It falls as
 * they add up, because each further round costs more, and the drops that it could still find are smaller.
 */
const getFutilityPValue = (totalTrials) => Math.min(0.45, Math.max(0.1, 1 / Math.sqrt(totalTrials)));
/** Describes the comparison of `samples`. If they show no noise, only failing trials would be seen as a drop. */
function describeDesign(samples, roundBoundaries) {
    const variance = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_0__/* .computeObservedVariance */ .jh)(samples);
    return {
        taskCount: samples.length,
        baselineTrials: Math.round((0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSampleMean */ .J4)(samples.map(({ before }) => before.length))),
        roundBoundaries,
        meanScore: (0,_t_test_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMeanOverTasks */ .p4)(samples, 'before'),
        variance,
        dropsByFailure: variance === 0 || (0,_t_test_js__WEBPACK_IMPORTED_MODULE_0__/* .isPassFail */ .YZ)(samples),
    };
}
/** Returns the variance of the measured change after `trialCount` trials per task, if the true drop is `drop`. */
function computeChangeVariance(design, trialCount, drop) {
    const { taskCount, baselineTrials, meanScore, variance, dropsByFailure } = design;
    const failureRate = dropsByFailure && meanScore > 0 ? Math.min(1, drop / meanScore) : 0;
    const runVariance = (1 - failureRate) * (variance + failureRate * meanScore ** 2);
    const pooledVariance = (baselineTrials * variance + trialCount * runVariance) / (baselineTrials + trialCount);
    const degreesOfFreedom = Math.max(1, taskCount - 1, taskCount * (baselineTrials + trialCount - 2));
    return {
        actual: { variance: (variance / baselineTrials + runVariance / trialCount) / taskCount, degreesOfFreedom },
        /** The variance that the t test will estimate. */
        estimated: { variance: (pooledVariance * (1 / baselineTrials + 1 / trialCount)) / taskCount, degreesOfFreedom },
    };
}
/** Returns whether no result of these sample sizes could be significant at `separationAlpha`. */
const isTooSmall = (sizes, separationAlpha) => (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_2__/* .computeMinPValue */ .ZX)(sizes) > separationAlpha + _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8;
/**
 * Approximates the smallest true drop that the comparison reports as a regression with the probability `POWER`.
 *
 * @param alpha The significance level of the test of RPR.
 * @returns Null if not even a drop to 0 is that likely to be found.
 */
function computeDetectableDrop(design, alpha, settings) {
    const { taskCount, baselineTrials, roundBoundaries, meanScore, dropsByFailure } = design;
    const maxTrials = roundBoundaries.at(-1);
    if (isTooSmall(Array(taskCount).fill([baselineTrials, maxTrials]), 1 - settings.confidence))
        return null;
    // A drop must get past every analysis, so with several, each may lose only a part of the power.
    const power = roundBoundaries.length > 1 ? (1 + 2 * POWER) / 3 : POWER;
    function computeRequiredDrop(trialCount, drop) {
        const pValue = trialCount < maxTrials ? getFutilityPValue(taskCount * trialCount) : alpha;
        const { actual, estimated } = computeChangeVariance(design, trialCount, drop);
        return (0,_t_test_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMarginOfError */ .jR)(estimated, 1 - pValue) + (0,_t_test_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMarginOfError */ .jR)(actual, power);
    }
    // The permutation test needs this many failures in the run, even if the baseline has none.
    const totalTrials = taskCount * maxTrials;
    const failureCount = Math.min(totalTrials, Math.ceil(Math.log(alpha) / Math.log(maxTrials / (baselineTrials + maxTrials))));
    const minDrop = dropsByFailure ? meanScore * jstat__WEBPACK_IMPORTED_MODULE_3__/* ["default"].beta */ .Ay$.beta.inv(POWER, failureCount, totalTrials - failureCount + 1) : 0;
    // The variance depends on the drop, so this iterates to a fixed point.
    let drop = minDrop;
    for (let iteration = 0; iteration < (dropsByFailure ? 8 : 1); iteration++) {
        drop = Math.max(minDrop, ...roundBoundaries.map((trialCount) => computeRequiredDrop(trialCount, drop)));
    }
    return drop > 0 && settings.tolerance + drop <= meanScore ? settings.tolerance + drop : null;
}


/***/ })

};
