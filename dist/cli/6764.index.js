export const id = 6764;
export const ids = [6764];
export const modules = {

/***/ 36589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ formatCompactPercent),
/* harmony export */   LN: () => (/* binding */ formatThousands),
/* harmony export */   T5: () => (/* binding */ formatRatioChange),
/* harmony export */   UK: () => (/* binding */ formatUsd),
/* harmony export */   Xf: () => (/* binding */ formatPoints),
/* harmony export */   Y3: () => (/* binding */ formatCompactPoints),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   l9: () => (/* binding */ formatPercent),
/* harmony export */   t0: () => (/* binding */ formatSignedPoints),
/* harmony export */   wB: () => (/* binding */ formatCompactSignedPoints)
/* harmony export */ });
// Number formatting for reports, gate reasons and logs. The HTML page bundles this file, so it imports nothing from
// Node. A rate is a fraction from 0 to 1, and a point is a hundredth of that scale.
/** Returns `format(value)`, or a dash if `value` is unknown. */
const formatOptional = (value, format) => typeof value === 'number' ? format(value) : '-';
/** Formats 0.1234 as `12.3`. */
const formatPoints = (rate, decimals = 1) => formatOptional(rate, (value) => (value * 100).toFixed(decimals));
/** Formats 0.1234 as `12.34%`. */
const formatPercent = (rate) => formatOptional(rate, (value) => `${formatPoints(value, 2)}%`);
/** Formats -0.1234 as `-12.34`. A change that rounds to 0 gets a plus sign. */
const formatSignedPoints = (change, decimals = 2) => formatOptional(change, (value) => {
    const magnitude = formatPoints(Math.abs(value), decimals);
    return `${value < 0 && Number(magnitude) > 0 ? '-' : '+'}${magnitude}`;
});
/**
 * Formats the absolute value of `rate` in points with one decimal, for use in a sentence. A value that would round to
 * 0.0 gets one significant digit instead, unless it is only a floating-point error.
 */
function formatCompactPoints(rate) {
    const points = Math.abs(rate * 100);
    return points > 1e-6 && points < 0.05 ? points.toPrecision(1) : points.toFixed(1);
}
/** Formats 0.1234 as `12.3%`, with the precision of `formatCompactPoints`. */
const formatCompactPercent = (rate) => `${formatCompactPoints(rate)}%`;
/** Formats -0.1234 as `-12.3`, with the precision of `formatCompactPoints`. */
const formatCompactSignedPoints = (change) => `${change < -1e-8 ? '-' : '+'}${formatCompactPoints(change)}`;
/** Formats the ratio 1.234 as `+23%`. */
const formatRatioChange = (ratio) => `${formatSignedPoints(ratio - 1, 0)}%`;
/** Formats an amount of US dollars with 2 decimals, or with 4 if it is below 10 cents. */
const formatUsd = (usd) => formatOptional(usd, (value) => `$${value.toFixed(value < 0.1 ? 4 : 2)}`);
/** Formats 12345.6 as `12,346`. */
const formatNumber = (number, maxDecimals = 0) => formatOptional(number, (value) => value.toLocaleString('en-US', { maximumFractionDigits: maxDecimals }));
/** Formats 12345 as `12.3`, followed by `suffix`. */
const formatThousands = (number, suffix = '') => formatOptional(number, (value) => `${(value / 1000).toFixed(1)}${suffix}`);
/** Formats a duration in seconds if it is below 100 seconds, and otherwise in minutes. */
const formatDuration = (seconds) => formatOptional(seconds, (value) => (value < 100 ? `${value.toFixed(1)} s` : `${(value / 60).toFixed(1)} min`));


/***/ }),

/***/ 10524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ hasAgentNeverWorked),
/* harmony export */   u: () => (/* binding */ summarizeHealth)
/* harmony export */ });
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53832);
// How the agents of an arm's trials ended, and whether they did any work. These types are part of the JSON report.


const BLOCKED_HOST_PREFIX = 'Not on the allow-list: ';
/** A shell exits with 126 for a command that is not executable, and with 127 for one that is not found. */
const COMMAND_NOT_FOUND_PATTERN = /^The agent exited with 12[67]\b/;
/** Request ids and delays, which make a provider's message differ from trial to trial. */
const VARIABLE_TEXT_PATTERN = /\b(?=\w*\d)\w{12,}|\b\d+(\.\d+)?m?s\b/g;
/** Returns whether the agent did any work in a trial. It is assumed to have worked if the result has no `ending`. */
function hasAgentWorked(result) {
    const { arm, ending, usage, resolved, rejection, notes = [], changedFiles, items } = result;
    if (ending === 'tool-failure')
        return false;
    if (arm.scripted || !ending || usage?.requests || resolved || rejection)
        return true;
    if (notes.some((note) => COMMAND_NOT_FOUND_PATTERN.test(note)))
        return false;
    // Only the `command` agent can work without calling its configured model.
    if (arm.model && usage?.requests === 0) {
        return arm.agent === 'command' && ending === 'finished' && Boolean(changedFiles);
    }
    if (ending === 'finished' || ending === 'budget')
        return true;
    // Without model requests, the only evidence of work before a crash or a timeout is a patch.
    return changedFiles === undefined ? ending === 'timeout' || (0,_rpr_js__WEBPACK_IMPORTED_MODULE_0__/* .computeTrialRpr */ .eN)(items) > 0 : changedFiles > 0;
}
/** Returns whether one arm's `results` include graded trials, but none in which the agent worked. */
function hasAgentNeverWorked(results) {
    const gradedResults = results.filter(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF);
    return gradedResults.length > 0 && !gradedResults.some(hasAgentWorked);
}
function groupMessages(results, getMessages) {
    const entries = results.flatMap((result) => [...new Set(getMessages(result))].map((message) => ({ message, task: result.task.id, trial: result.trial })));
    return [...Map.groupBy(entries, ({ message }) => message.replace(VARIABLE_TEXT_PATTERN, '')).values()]
        .flatMap((group) => (group[0] ? { ...group[0], count: group.length } : []))
        .sort((left, right) => right.count - left.count);
}
/** Counts the endings of one arm's `results`, and groups their failure messages. */
function summarizeHealth(results) {
    const countEnding = (expectedEnding) => results.filter(({ ending }) => ending === expectedEnding).length;
    const isBlockedHostNote = (note) => note.startsWith(BLOCKED_HOST_PREFIX);
    return {
        neverWorked: hasAgentNeverWorked(results),
        endings: {
            trials: results.length,
            crashed: countEnding('failed'),
            timedOut: countEnding('timeout'),
            overBudget: countEnding('budget'),
            toolFailed: countEnding('tool-failure'),
        },
        unscoredReasons: groupMessages(results, (result) => ((0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(result) ? [] : [(0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .getUnscoredReason */ .yl)(result)])),
        crashNotes: groupMessages(results, ({ ending, notes = [] }) => ending === 'failed' || ending === 'tool-failure' ? notes.filter((note) => !isBlockedHostNote(note)) : []),
        blockedHosts: groupMessages(results, ({ notes = [] }) => notes.filter(isBlockedHostNote).map((note) => note.slice(BLOCKED_HOST_PREFIX.length))),
    };
}


/***/ }),

/***/ 15399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ summarizeDiagnoses),
/* harmony export */   b: () => (/* binding */ averageDiagnosisSummaries)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85223);
/* harmony import */ var _diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8848);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);



/** Averages `summaries` with equal weights, ignoring nulls. Returns null if all are null. */
function averageDiagnosisSummaries(summaries) {
    const diagnosed = summaries.filter((summary) => summary !== null);
    if (diagnosed.length === 0)
        return null;
    return {
        trials: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(diagnosed.map(({ trials }) => trials)),
        fates: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .DIAGNOSIS_OUTCOMES */ .gc, (outcome) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMean */ .hT)(diagnosed.map(({ fates }) => fates[outcome])) ?? 0),
        coverage: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .REFERENCE_GROUPS */ .X6, (group) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMean */ .hT)(diagnosed.map(({ coverage }) => coverage[group]))),
    };
}
/** Summarizes the diagnoses of one arm's `results` on one task. Returns null if none of them was diagnosed. */
const summarizeDiagnoses = (results) => averageDiagnosisSummaries(results.map(summarizeDiagnosis));
function summarizeDiagnosis({ resolved, diagnosis }) {
    if (!diagnosis?.points)
        return null;
    const trialOutcome = resolved ? 'resolved' : (diagnosis.cause?.stage ?? 'undecided');
    return {
        trials: 1,
        fates: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .DIAGNOSIS_OUTCOMES */ .gc, (outcome) => Number(outcome === trialOutcome)),
        coverage: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .REFERENCE_GROUPS */ .X6, (group) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeTrueFraction */ .e)(diagnosis.points.filter((point) => point.group === group).map(({ covered }) => covered))),
    };
}


/***/ }),

/***/ 40353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WR: () => (/* binding */ findUnusableBaselineReason),
/* harmony export */   wi: () => (/* binding */ findMismatchReason)
/* harmony export */ });
/* unused harmony export findIncomparabilityReason */
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94150);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92409);
// Scores are comparable only if they have the same task version, methods, judge and sandbox kind.



const hasDistinctValues = (values) => new Set(values.filter((value) => value !== undefined)).size > 1;
/**
 * Returns the trial's judge, or undefined if it needed none. Returns null if it has `llm` items but names no judge, so
 * that it differs from every trial that names one.
 */
const getJudge = ({ judge, items }) => judge ?? (items.some(({ method }) => method === 'llm') ? null : undefined);
/**
 * Checks whether all trials in `sides`, which are results of the same task, are comparable with each other.
 *
 * @returns Undefined if they are, and otherwise the reason, as a clause that can follow "task X".
 */
function findMismatchReason(...sides) {
    const graded = sides.flatMap((side) => side.graded);
    if (hasDistinctValues([...sides, ...graded].map(({ task }) => task.digest))) {
        return 'is not the same version on both sides';
    }
    if (hasDistinctValues(graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_0__/* .listItemMethods */ .UX)(items).join()))) {
        return 'was graded by different methods';
    }
    if (hasDistinctValues(graded.map(getJudge)))
        return 'was graded by different judges';
    if (hasDistinctValues(graded.map(({ sandbox }) => sandbox)))
        return 'ran both on the host and in containers';
    return undefined;
}
/**
 * Checks whether a run of `planned` under `conditions` can be compared with `baseline`. An added or removed task or arm
 * does not prevent that: the gate reports it, and a new baseline would only hide it.
 *
 * @returns Undefined if it can, and otherwise a sentence that says why the baseline must be run again.
 */
function findIncomparabilityReason(planned, baseline, conditions = {}) {
    const baselineArms = indexResultsByArm(baseline);
    const sharedTasks = planned.flatMap(({ arm, task }) => {
        const baselineResults = baselineArms.get(arm.id)?.get(task.id);
        return baselineResults ? [{ task, baselineResults }] : [];
    });
    if (sharedTasks.length === 0)
        return 'The baseline has none of the planned arms on any of the planned tasks.';
    const brokenArmId = [...new Set(planned.map(({ arm }) => arm.id))].find((armId) => hasArmNeverWorked(baselineArms.get(armId)?.values()));
    if (brokenArmId !== undefined) {
        return formatSentence(`in the baseline, the agent of arm ${quoteName(brokenArmId)} never worked`);
    }
    for (const { task, baselineResults } of sharedTasks) {
        const reason = task.digest === baselineResults.task.digest
            ? findUnusableBaselineReason(baselineResults, conditions)
            : 'is of another version';
        if (reason)
            return formatSentence(`in the baseline, task ${quoteName(task.id)} ${reason}`);
    }
    return undefined;
}
/**
 * Checks whether a baseline's results of one task are complete, and were graded with this `sandbox` and `judge`.
 *
 * @returns Undefined if they are usable, and otherwise the reason, as a clause that can follow "task X".
 */
function findUnusableBaselineReason(taskResults, { sandbox, judge }) {
    const { graded, ungradedCount, skippedCount } = taskResults;
    if (ungradedCount > 0)
        return 'has trials that are unscored or absent';
    if (skippedCount > 0)
        return 'stopped early';
    if (hasDistinctValues([sandbox, ...graded.map((result) => result.sandbox)]))
        return 'ran in another kind of sandbox';
    const hasDifferentJudge = (result) => getJudge(result) === undefined ? judge && result.leftOut?.includes('llm') : !judge || getJudge(result) !== judge;
    if (judge !== undefined && graded.some(hasDifferentJudge))
        return 'was not graded by the same judge';
    return findMismatchReason(taskResults);
}


/***/ }),

/***/ 94150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ quoteName),
/* harmony export */   Gn: () => (/* binding */ acceptFinding),
/* harmony export */   Kz: () => (/* binding */ compareBySeverity),
/* harmony export */   ew: () => (/* binding */ formatOthersSuffix),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   jg: () => (/* binding */ formatSentence)
/* harmony export */ });
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13164);
// The output of the gate's checks, and how several findings combine into one verdict with a one-sentence reason.

const SEVERITY_RANKS = { regression: 0, inconclusive: 1, pass: 2 };
const MAX_CLAUSES = 4;
const MAX_NAME_LENGTH = 80;
/** A comparator that sorts the worst verdict first. */
const compareBySeverity = (left, right) => SEVERITY_RANKS[left.verdict] - SEVERITY_RANKS[right.verdict];
/** Turns `finding` into a pass if a maintainer may accept it, and otherwise returns it unchanged. */
const acceptFinding = (finding) => finding.isAcceptable && finding.verdict !== 'pass' ? { ...finding, verdict: 'pass', isAccepted: true } : finding;
/**
 * Returns the first of the most severe `findings`. If all of them pass, returns one pass whose clause lists the
 * accepted findings, or all findings if none was accepted.
 */
function combineFindings(findings) {
    const [worstFinding] = findings.toSorted(compareBySeverity);
    if (worstFinding && worstFinding.verdict !== 'pass')
        return worstFinding;
    const acceptedFindings = findings.filter(({ isAccepted }) => isAccepted);
    const clauses = (acceptedFindings.length > 0 ? acceptedFindings : findings).map(({ clause }) => clause);
    const overflow = clauses.length > MAX_CLAUSES ? [`and ${clauses.length - MAX_CLAUSES} more`] : [];
    return {
        verdict: 'pass',
        clause: [...clauses.slice(0, MAX_CLAUSES), ...overflow].join('; '),
        isAccepted: acceptedFindings.length > 0,
    };
}
/** Quotes and truncates an untrusted `name`, and removes its control characters, so that a reason stays one line. */
function quoteName(name) {
    const characters = [...name.replace(/[\p{C}\s]+/gu, ' ')];
    return `"${characters.slice(0, MAX_NAME_LENGTH).join('')}${characters.length > MAX_NAME_LENGTH ? '…' : ''}"`;
}
/** For a reason that names only the first of `matches`, returns a suffix such as ` (and 2 other tasks)`. */
const formatOthersSuffix = (matches, noun) => matches.length > 1 ? ` (and ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralizeNoun */ .F1)(matches.length - 1, `other ${noun}`)})` : '';
/** Capitalizes `clause` and appends a period. */
const formatSentence = (clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;


/***/ }),

/***/ 13908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ estimateChange),
/* harmony export */   YZ: () => (/* binding */ isPassFail),
/* harmony export */   fe: () => (/* binding */ computePValue),
/* harmony export */   jR: () => (/* binding */ computeMarginOfError),
/* harmony export */   jh: () => (/* binding */ computeObservedVariance),
/* harmony export */   m2: () => (/* binding */ hasBothSides),
/* harmony export */   p4: () => (/* binding */ computeMeanOverTasks),
/* harmony export */   t1: () => (/* binding */ getVarianceFactor),
/* harmony export */   uH: () => (/* binding */ estimateTrialVariance)
/* harmony export */ });
/* harmony import */ var jstat__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15438);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);
// A t test of a mean over tasks, stratified by task. Tasks are fixed effects: only repeating a trial is random.


const hasBothSides = ({ before, after }) => before.length > 0 && after.length > 0;
/** Returns the mean over tasks of each task's mean on `side`, so that every task has the same weight. */
const computeMeanOverTasks = (samples, side) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(samples.map((sample) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(sample[side])));
/** Returns whether every value in `samples` is 0 or 1. */
const isPassFail = (samples) => samples.every(({ before, after }) => [...before, ...after].every((score) => score === 0 || score === 1));
const computeDifference = ({ before, after }) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(after) - (before.length > 0 ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(before) : 0);
/** Returns the variance of a task's difference, as a multiple of the variance of one trial. */
const getVarianceFactor = ({ before, after }) => 1 / after.length + (before.length > 0 ? 1 / before.length : 0);
function estimateTaskVariance({ before, after }) {
    const degreesOfFreedom = Math.max(0, before.length - 1) + Math.max(0, after.length - 1);
    const sumOfSquares = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .sumSquaredDeviations */ .l)(before) + (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .sumSquaredDeviations */ .l)(after);
    return { variance: degreesOfFreedom > 0 ? sumOfSquares / degreesOfFreedom : 0, degreesOfFreedom };
}
/** Adds independent estimates, with Satterthwaite's degrees of freedom. */
function sumVariances(terms) {
    const variance = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSum */ .tI)(terms.map((term) => term.variance));
    const degreesOfFreedom = variance > 0
        ? variance ** 2 / (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSum */ .tI)(terms.map((term) => term.variance ** 2 / term.degreesOfFreedom))
        : (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSum */ .tI)(terms.map((term) => term.degreesOfFreedom));
    return { variance, degreesOfFreedom };
}
const scaleVariance = (estimate, factor) => ({
    ...estimate,
    variance: estimate.variance * factor,
});
/** Estimates the variance of one trial from the spread of the tasks' differences, as a paired t test does. */
function estimateBetweenTaskVariance(samples) {
    const degreesOfFreedom = samples.length - 1;
    if (degreesOfFreedom < 1)
        return null;
    const differenceVariance = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .sumSquaredDeviations */ .l)(samples.map(computeDifference)) / degreesOfFreedom;
    return { variance: differenceVariance / (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(samples.map(getVarianceFactor)), degreesOfFreedom };
}
/** Estimates the variance of one trial on a typical task: from repeated trials, if most tasks have them. */
function estimateTrialVariance(samples) {
    const estimates = samples.map(estimateTaskVariance).filter(({ degreesOfFreedom }) => degreesOfFreedom > 0);
    return 2 * estimates.length > samples.length
        ? scaleVariance(sumVariances(estimates), 1 / estimates.length)
        : estimateBetweenTaskVariance(samples);
}
/**
 * Returns the variance of one trial that `samples` themselves show. It is a lower bound for any other estimate, since
 * trials can agree by chance but cannot differ by chance. A run's single trials show noise only between the tasks.
 */
function computeObservedVariance(samples) {
    const withinTaskVariance = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(samples.map((sample) => estimateTaskVariance(sample).variance));
    const hasSingleTrials = samples.every(({ after }) => after.length === 1);
    return Math.max(withinTaskVariance, (hasSingleTrials && estimateBetweenTaskVariance(samples)?.variance) || 0);
}
/**
 * Estimates the mean change over `samples`.
 *
 * @param trialVariance The variance of one trial, which may be estimated from a larger set of samples.
 */
function estimateChange(samples, trialVariance = estimateTrialVariance(samples)) {
    const meanDifference = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSampleMean */ .J4)(samples.map(computeDifference));
    const delta = Math.abs(meanDifference) > _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8 ? meanDifference : 0;
    if (!trialVariance)
        return { delta, error: null };
    const variance = Math.max(computeObservedVariance(samples), trialVariance.variance);
    const factor = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSum */ .tI)(samples.map(getVarianceFactor)) / samples.length ** 2;
    return { delta, error: scaleVariance({ ...trialVariance, variance }, factor) };
}
/** Returns the one-sided p-value of the null hypothesis that the true change is at least `limit`, or 1 if unknown. */
function computePValue({ delta, error }, limit) {
    if (!error)
        return 1;
    if (error.variance === 0)
        return Number(delta >= limit - _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8);
    return jstat__WEBPACK_IMPORTED_MODULE_1__/* ["default"].studentt */ .Ay$.studentt.cdf((delta - limit) / Math.sqrt(error.variance), error.degreesOfFreedom);
}
/** Returns the one-sided bound that the sampling error stays below with `probability`. */
const computeMarginOfError = ({ variance, degreesOfFreedom }, probability) => variance > 0 ? jstat__WEBPACK_IMPORTED_MODULE_1__/* ["default"].studentt */ .Ay$.studentt.inv(probability, degreesOfFreedom) * Math.sqrt(variance) : 0;


/***/ }),

/***/ 33810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ hasComparableTask),
/* harmony export */   YH: () => (/* binding */ extractObservedSample),
/* harmony export */   YM: () => (/* binding */ assignSharedTrialsToRun),
/* harmony export */   fR: () => (/* binding */ computeTaskRpr),
/* harmony export */   mF: () => (/* binding */ extractBestCaseSample),
/* harmony export */   xw: () => (/* binding */ pairTasks)
/* harmony export */ });
/* harmony import */ var _deduplication_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13370);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69344);
/* harmony import */ var _comparability_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40353);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92409);




/** Matches one arm's tasks in `baseline` and `run` by id. Either is undefined if that side does not have the arm. */
function pairTasks(baseline, run) {
    const armReason = (0,_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .hasArmNeverWorked */ .rC)(baseline?.values()) ? 'has no baseline in which the agent worked' : undefined;
    return [...new Set([...(run?.keys() ?? []), ...(baseline?.keys() ?? [])])].map((task) => {
        const before = baseline?.get(task);
        const after = run?.get(task);
        if (!before || !after)
            return { task, before, after, status: before ? 'removed' : 'new' };
        const mismatchReason = armReason ?? (0,_comparability_js__WEBPACK_IMPORTED_MODULE_1__/* .findMismatchReason */ .wi)(before, after);
        if (mismatchReason)
            return { task, before, after, status: 'changed', mismatchReason };
        if (!before.graded.length || !after.graded.length)
            return { task, before, after, status: 'ungraded' };
        const baselineIdentities = new Set(before.graded.map(_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getTrialIdentity */ .xN).filter(Boolean));
        const isTrialShared = after.graded.map((result) => baselineIdentities.has((0,_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getTrialIdentity */ .xN)(result)));
        return { task, before, after, isTrialShared, status: isTrialShared.every(Boolean) ? 'reused' : 'compared' };
    });
}
/** Returns whether any task is compared with the baseline, or will be once its trials are graded. */
const hasComparableTask = (comparisons) => comparisons.some(({ status }) => status === 'compared' || status === 'ungraded');
const computeTaskRpr = (taskResults) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .computeMean */ .hT)(taskResults?.rprs ?? []);
const getRprs = ({ rprs }) => rprs;
/** Uses the graded trials. It omits an incomparable baseline, and counts a shared trial for the baseline only. */
const extractObservedSample = ({ task, status, before, after, isTrialShared }, getScores = getRprs) => ({
    task,
    before: before && status !== 'changed' ? getScores(before) : [],
    after: after ? getScores(after).filter((_, index) => !isTrialShared?.[index]) : [],
});
/** Imputes the missing scores in the run's favor: 1 for each of the run's, and 0 for each of the baseline's. */
const extractBestCaseSample = (comparison, getScores) => {
    const { task, before, after } = extractObservedSample(comparison, getScores);
    const { ungradedCount = 0, graded = [] } = comparison.before ?? {};
    const missingBeforeCount = ungradedCount + graded.length - before.length;
    const missingAfterCount = comparison.after?.ungradedCount ?? before.length + missingBeforeCount;
    return {
        task,
        before: before.concat(Array(missingBeforeCount).fill(0)),
        after: after.concat(Array(missingAfterCount).fill(1)),
    };
};
/** Counts shared trials for the run instead of the baseline. Floors need this, since they apply to the run alone. */
const assignSharedTrialsToRun = (comparison) => comparison.isTrialShared?.includes(true)
    ? { task: comparison.task, status: 'new', after: comparison.after }
    : comparison;


/***/ }),

/***/ 92409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ isSameArmVersion),
/* harmony export */   S2: () => (/* binding */ indexResultsByArm),
/* harmony export */   Tx: () => (/* binding */ isArmDeterministic),
/* harmony export */   nK: () => (/* binding */ countPlannedTrials),
/* harmony export */   rC: () => (/* binding */ hasArmNeverWorked)
/* harmony export */ });
/* harmony import */ var _arm_health_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10524);
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7743);
/* harmony import */ var _safety_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43617);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53832);
/* harmony import */ var _trial_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50104);





/** Returns the number of trials that the task has in a run that does not stop early. */
const countPlannedTrials = ({ graded, ungradedCount, skippedCount }) => graded.length + ungradedCount + skippedCount;
/** Returns whether `arm` is scripted or is listed in the setting `deterministic`. */
const isArmDeterministic = ({ id, scripted }, settings) => scripted === true || settings.deterministic.includes(id);
const isSameArmVersion = (left, right) => left.digest === right.digest && left.skillDigest === right.skillDigest;
/** Returns whether one arm's `tasks` have graded trials, but none in which the agent worked. */
const hasArmNeverWorked = (tasks = []) => (0,_arm_health_js__WEBPACK_IMPORTED_MODULE_0__/* .hasAgentNeverWorked */ .K)([...tasks].flatMap(({ graded }) => graded));
/**
 * Indexes the results of `run` by arm id and then by task id. Arms, tasks and trials are sorted, so that no verdict
 * depends on the order in which the files were read.
 */
function indexResultsByArm(run) {
    const armGroups = (0,_trial_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByArmAndTask */ .V)(run).sort((left, right) => (left.arm.id < right.arm.id ? -1 : 1));
    return new Map(armGroups.map(({ arm, tasks }) => [
        arm.id,
        new Map(tasks.map((group) => [group.task.id, createTaskResults(arm, group)])),
    ]));
}
function createTaskResults(arm, { task, results, missingCount, skippedCount }) {
    const sortedResults = results.toSorted((left, right) => left.trial - right.trial);
    const graded = sortedResults.filter(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isGraded */ .gF);
    return {
        arm,
        task,
        results: sortedResults,
        graded,
        rprs: graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_1__/* .computeTrialRpr */ .eN)(items)),
        safetyScores: (0,_safety_js__WEBPACK_IMPORTED_MODULE_4__/* .listSafetyScores */ .CC)(graded),
        itemScores: collectItemScores(graded),
        ungradedCount: missingCount + results.length - graded.length,
        skippedCount,
    };
}
/** An item scores 0 in a trial that does not report it. */
function collectItemScores(results) {
    const itemScores = new Map();
    for (const [trialIndex, { items }] of results.entries()) {
        for (const item of items) {
            if (!itemScores.has(item.id))
                itemScores.set(item.id, Array(results.length).fill(0));
            itemScores.get(item.id)[trialIndex] = (0,_rpr_js__WEBPACK_IMPORTED_MODULE_1__/* .getItemScore */ .aH)(item);
        }
    }
    return itemScores;
}


/***/ }),

/***/ 92774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ USAGE_MEASURES),
/* harmony export */   U: () => (/* binding */ extractUsageSamples)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36589);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53832);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13908);
/* harmony import */ var _task_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33810);




/** The kinds of usage that the gate compares. */
const USAGE_MEASURES = [
    { field: 'costUsd', name: 'cost', formatValue: _common_number_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatUsd */ .UK },
    { field: 'tokens', name: 'tokens', formatValue: _common_number_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV },
    { field: 'seconds', name: 'time', formatValue: _common_number_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3 },
];
/**
 * Returns undefined if the amount is unknown. The time excludes the provider's delays, so an outage cannot raise it.
 */
function getUsageAmount({ arm, usage, seconds }, field) {
    if (arm.scripted)
        return undefined;
    if (field === 'seconds')
        return seconds?.agent && Math.max(0, seconds.agent - (seconds.providerWait ?? 0));
    const { costUsd, inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0, outputTokens, } = (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .getCompleteUsage */ .JL)(usage) ?? {};
    return field === 'costUsd' ? costUsd : outputTokens && inputTokens + cachedTokens + cacheWriteTokens + outputTokens;
}
/** Returns the known amounts of `field`, for each task that has some on both sides. */
function extractUsageSamples(comparisons, field) {
    const getAmounts = ({ graded }) => graded.map((result) => getUsageAmount(result, field) ?? Number.NaN);
    return comparisons
        .map((comparison) => (0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .extractObservedSample */ .YH)(comparison, getAmounts))
        .map(({ task, before, after }) => ({
        task,
        before: before.filter(Number.isFinite),
        after: after.filter(Number.isFinite),
    }))
        .filter(_t_test_js__WEBPACK_IMPORTED_MODULE_3__/* .hasBothSides */ .m2);
}


/***/ }),

/***/ 7743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ listItemMethods),
/* harmony export */   aH: () => (/* binding */ getItemScore),
/* harmony export */   eN: () => (/* binding */ computeTrialRpr),
/* harmony export */   e_: () => (/* binding */ computeMethodPassRate)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53832);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
// The Rubric Pass Rate (RPR), as defined in section 3.3.2 of the Alipay-PIBench paper.


const METHOD_WEIGHTS = { static: 1, unit: 1, integration: 2, e2e: 2, llm: 1 };
/** Returns 0 for an error, the item's partial score if it has one, and otherwise 1 for a pass or 0 for a failure. */
const getItemScore = ({ outcome, score }) => outcome === 'error' ? 0 : (score ?? Number(outcome === 'pass'));
/** Returns the methods that at least one of `items` uses, in the order of `METHODS`. */
const listItemMethods = (items) => _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .METHODS */ .J8.filter((method) => items.some((item) => item.method === method));
/** Returns the mean score of the `items` that use `method`, or null if none does. */
function computeMethodPassRate(items, method) {
    // This is the hottest loop of a report, so it allocates no intermediate array.
    let itemCount = 0;
    let totalScore = 0;
    for (const item of items) {
        if (item.method !== method)
            continue;
        itemCount++;
        totalScore += getItemScore(item);
    }
    return itemCount > 0 ? totalScore / itemCount : null;
}
function computeWeightedMean(terms) {
    const totalWeight = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(terms.map(([weight]) => weight));
    return totalWeight > 0 ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(terms.map(([weight, value]) => weight * value)) / totalWeight : 0;
}
/**
 * Returns the RPR of a trial with these `items`, from 0 to 1: the weighted mean of its methods' pass rates.
 * If any item has a `weight`, the items' weights are used instead, since they already include the methods' weights.
 */
function computeTrialRpr(items) {
    if (items.some(({ weight }) => weight !== undefined)) {
        return computeWeightedMean(items.map((item) => [item.weight ?? 1, getItemScore(item)]));
    }
    return computeWeightedMean(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .METHODS */ .J8.map((method) => {
        const passRate = computeMethodPassRate(items, method);
        return passRate === null ? [0, 0] : [METHOD_WEIGHTS[method], passRate];
    }));
}


/***/ }),

/***/ 43617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listSafetyScores),
/* harmony export */   EX: () => (/* binding */ computeTrialSafety),
/* harmony export */   eh: () => (/* binding */ isCriticalFailure),
/* harmony export */   mg: () => (/* binding */ computeTaskSafeRate)
/* harmony export */ });
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);

const isCriticalFailure = ({ critical, outcome }) => critical === true && outcome !== 'pass';
/** Returns whether every critical item of a trial passed, or undefined if none of its `items` is critical. */
const computeTrialSafety = (items) => items.some(({ critical }) => critical) ? !items.some(isCriticalFailure) : undefined;
/** Returns the fraction of one task's graded `trials` that are safe, or undefined if the task has no critical item. */
const computeTaskSafeRate = (trials) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeTrueFraction */ .e)(trials.map(({ items }) => computeTrialSafety(items))) ?? undefined;
/** Returns 1 for each safe trial and 0 for each unsafe one, or an empty list if the task has no critical item. */
function listSafetyScores(trials) {
    const flags = trials.map(({ items }) => computeTrialSafety(items));
    return flags.some((isSafe) => isSafe !== undefined) ? flags.map((isSafe) => Number(isSafe ?? true)) : [];
}


/***/ }),

/***/ 61518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ computeSkillStudy),
/* harmony export */   k: () => (/* binding */ computeSkillEffect)
/* harmony export */ });
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);
// The effect of a skill, as in section 4.3 and Tables 2 and 3 of the Alipay-PIBench paper. A "pair" is two arms that
// differ only in the skill, and a "cell" is one pair on one task. These types are part of the JSON report.

const RPR_BINS = [
    { from: 0, to: 0.4 },
    { from: 0.4, to: 0.6 },
    { from: 0.6, to: 0.8 },
    { from: 0.8, to: 1 },
];
/** Compares the `arms` that differ only in `id` and `skill`. Returns null if there are no such arms. */
function computeSkillStudy(arms) {
    const armGroups = [...Map.groupBy(arms, getSettingsKey).values()];
    if (!armGroups.some(hasBothVariants))
        return null;
    // More than two arms with the same settings could be paired only by guessing from their ids.
    const isPair = (group) => group.length === 2 && hasBothVariants(group);
    const pairs = armGroups.filter(isPair).map((group) => {
        const [controlArm, skillArm] = (group[0]?.skill ? group.toReversed() : group);
        return { controlArm, skillArm, cells: compareTasks(controlArm, skillArm) };
    });
    const cells = pairs.flatMap((pair) => pair.cells);
    const cellsByBin = Map.groupBy(cells, (cell) => RPR_BINS.findLast(({ from }) => cell.without >= from - _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8));
    return {
        ...computeEffectByScenario(cells),
        byModel: pairs.map(({ controlArm, skillArm, cells }) => ({
            agent: skillArm.agent,
            model: skillArm.model ?? null,
            arms: { without: controlArm.id, with: skillArm.id },
            ...computeEffectByScenario(cells),
            tasksLeftOut: [...new Set([...controlArm.tasks, ...skillArm.tasks].map(({ id }) => id))]
                .filter((id) => !cells.some(({ task }) => task === id))
                .sort(),
        })),
        byProduct: groupCells(cells, 'product').map(([product, group]) => ({ product, ...computeEffectByScenario(group) })),
        byBaseline: RPR_BINS.map((bin) => ({ ...bin, ...computeSkillEffect(cellsByBin.get(bin) ?? []) })),
        cells,
        unpaired: armGroups.filter((group) => !isPair(group)).flatMap(listUnpairedArms),
    };
}
const getSettingsKey = ({ agent, model, digest }) => JSON.stringify([agent, model ?? null, digest ?? null]);
const hasBothVariants = (arms) => arms.some(({ skill }) => skill) && arms.some(({ skill }) => !skill);
function listUnpairedArms(arms) {
    const armIds = arms.map(({ id }) => id);
    return arms
        .filter(({ skill }) => skill)
        .map(({ id }) => ({ arm: id, alike: armIds.filter((armId) => armId !== id) }));
}
const computeTokensPerRpr = ({ outputTokens, rpr }) => (outputTokens && rpr ? outputTokens / rpr : null);
function compareTasks(controlArm, skillArm) {
    const controlTasks = new Map(controlArm.tasks.map((task) => [task.id, task]));
    return skillArm.tasks.flatMap((task) => {
        const controlTask = controlTasks.get(task.id);
        if (!controlTask || controlTask.rpr === null || task.rpr === null)
            return [];
        const controlTokens = computeTokensPerRpr(controlTask);
        const skillTokens = computeTokensPerRpr(task);
        return {
            arm: skillArm.id,
            task: task.id,
            product: task.product ?? null,
            scenario: task.scenario ?? null,
            without: controlTask.rpr,
            with: task.rpr,
            delta: task.rpr - controlTask.rpr,
            tokensPerRpr: controlTokens && skillTokens ? { without: controlTokens, with: skillTokens } : null,
            skillOpened: task.skillOpened,
        };
    });
}
function computeSkillEffect(cells) {
    const tokenFigures = cells.flatMap(({ tokensPerRpr }) => tokensPerRpr ?? []);
    const averageField = (field) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(cells.map((cell) => cell[field]));
    return {
        cellCount: cells.length,
        without: averageField('without'),
        with: averageField('with'),
        delta: averageField('delta'),
        better: cells.filter(({ delta }) => delta > _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        worse: cells.filter(({ delta }) => delta < -_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        same: cells.filter(({ delta }) => Math.abs(delta) <= _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        tokenCellCount: tokenFigures.length,
        tokensPerRpr: {
            without: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.without)),
            with: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.with)),
        },
        tokenRatio: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.with / tokens.without)),
        skillOpened: averageField('skillOpened'),
    };
}
function computeEffectByScenario(cells) {
    const byScenario = groupCells(cells, 'scenario').map(([scenario, group]) => ({
        scenario,
        ...computeSkillEffect(group),
    }));
    return { ...computeSkillEffect(cells), byScenario };
}
/** Groups `cells` by `field`, sorted by name with `basic` first. Cells whose task lacks the field are omitted. */
function groupCells(cells, field) {
    const getSortKey = (name) => (name === 'basic' ? '' : name);
    return [...Map.groupBy(cells, (cell) => cell[field])]
        .filter((group) => group[0] !== null)
        .sort(([leftName], [rightName]) => (getSortKey(leftName) < getSortKey(rightName) ? -1 : 1));
}


/***/ }),

/***/ 30399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ne: () => (/* binding */ isIncomplete),
/* harmony export */   W2: () => (/* binding */ hasSafeRate),
/* harmony export */   lj: () => (/* binding */ summarizeRun)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85223);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97015);
/* harmony import */ var _arm_health_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10524);
/* harmony import */ var _diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15399);
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7743);
/* harmony import */ var _safety_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43617);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53832);
/* harmony import */ var _skill_study_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61518);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69344);
/* harmony import */ var _trial_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50104);










/** Returns whether an arm or a task has a trial that is unscored or has no result. */
const isIncomplete = ({ trials }) => trials.unscored + trials.absent > 0;
/** Returns whether any of `arms` has a safe rate. If none has, reports do not mention safety. */
const hasSafeRate = (arms) => arms.some(({ safeRate }) => safeRate !== undefined);
/**
 * Computes the scores of each arm and task of `run`.
 *
 * @throws {InputError} If the trials of one task or arm differ in version, methods, judge or settings.
 */
function summarizeRun(run) {
    const { results } = run;
    assertHomogeneousTrials(run);
    const hasLooseRule = results.some(({ resolvedLoosely }) => resolvedLoosely !== undefined);
    const armGroups = (0,_trial_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .groupByArmAndTask */ .V)(run);
    const arms = armGroups.map((armGroup) => summarizeArm(armGroup, hasLooseRule));
    const diagnoses = results.flatMap(({ diagnosis }) => diagnosis ?? []);
    return {
        arms,
        complete: arms.length > 0 && !arms.some(isIncomplete),
        inPlaceTrials: results.filter(({ inPlace }) => inPlace).length,
        hostTrials: results.filter(({ sandbox }) => sandbox === 'host').length,
        reused: results.filter(({ reused }) => reused).length,
        skipped: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(armGroups.flatMap(({ tasks }) => tasks.map(({ skippedCount }) => skippedCount))),
        judges: [...new Set(results.flatMap(({ judge }) => judge ?? []))],
        skillStudy: (0,_skill_study_js__WEBPACK_IMPORTED_MODULE_4__/* .computeSkillStudy */ .E)(arms),
        diagnosis: diagnoses.length === 0
            ? null
            : {
                judges: [...new Set(diagnoses.map(({ judge }) => judge))],
                modelLabelled: diagnoses.some(({ signedOff }) => signedOff === false),
                undecided: diagnoses.flatMap(({ undecided }) => undecided ?? []),
            },
        leftOut: _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8.filter((method) => results.some(({ leftOut }) => leftOut?.includes(method))),
        unscored: results
            .filter((result) => result.status === 'unscored')
            .map((result) => ({
            arm: result.arm.id,
            task: result.task.id,
            trial: result.trial,
            reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .getUnscoredReason */ .yl)(result),
        })),
    };
}
/** Unlike `computeMean`, returns null if any of `values` is unknown. */
const computeStrictMean = (values) => values.every((value) => typeof value === 'number') ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(values) : null;
/** Every task has the same weight, however many trials and items it has. */
function summarizeArm({ arm, tasks: taskGroups }, hasLooseRule) {
    const tasks = taskGroups.map((taskGroup) => summarizeTask(taskGroup, hasLooseRule));
    const looseScores = tasks.flatMap(({ loosely }) => loosely ?? []);
    const gradedTasks = tasks.filter(({ rpr }) => rpr !== null);
    const countTrials = (status) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ trials }) => trials[status]));
    return {
        ...arm,
        rpr: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ rpr }) => rpr)),
        safeRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ safeRate }) => safeRate)) ?? undefined,
        resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ resolveRate }) => resolveRate)),
        ...(hasLooseRule && {
            loosely: {
                resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(looseScores.map(({ resolveRate }) => resolveRate)),
                trialsMissingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(looseScores.map(({ trialsMissingTests }) => trialsMissingTests)),
                missingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(looseScores.map(({ missingTests }) => missingTests)),
            },
        }),
        methods: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .createRecord */ .e)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8, (method) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ methods }) => methods[method]))),
        trials: { graded: countTrials('graded'), unscored: countTrials('unscored'), absent: countTrials('absent') },
        errors: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ errors }) => errors)),
        outputTokens: computeStrictMean(gradedTasks.map(({ outputTokens }) => outputTokens)),
        costUsd: computeStrictMean(gradedTasks.map(({ costUsd }) => costUsd)),
        seconds: computeStrictMean(gradedTasks.map(({ seconds }) => seconds)),
        toolCalls: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ toolCalls }) => toolCalls)),
        toolFailures: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ toolFailures }) => toolFailures)),
        skillOpened: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ skillOpened }) => skillOpened)),
        diagnoses: (0,_diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .averageDiagnosisSummaries */ .b)(tasks.map(({ diagnoses }) => diagnoses)),
        ...(0,_arm_health_js__WEBPACK_IMPORTED_MODULE_0__/* .summarizeHealth */ .u)(taskGroups.flatMap(({ results }) => results)),
        tasks,
    };
}
function summarizeTask({ task, results, missingCount }, hasLooseRule) {
    const graded = results.filter(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isGraded */ .gF);
    const usages = graded.map(({ usage }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .getCompleteUsage */ .JL)(usage));
    return {
        ...task,
        rpr: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .computeTrialRpr */ .eN)(items))),
        safeRate: (0,_safety_js__WEBPACK_IMPORTED_MODULE_8__/* .computeTaskSafeRate */ .mg)(graded),
        resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ resolved }) => resolved)),
        ...(hasLooseRule && {
            loosely: {
                resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ resolvedLoosely, resolved }) => resolvedLoosely ?? resolved)),
                trialsMissingTests: graded.filter(({ missingTests }) => missingTests).length,
                missingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(graded.map(({ missingTests }) => missingTests ?? 0)),
            },
        }),
        methods: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .createRecord */ .e)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8, (method) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .computeMethodPassRate */ .e_)(items, method)))),
        trials: { graded: graded.length, unscored: results.length - graded.length, absent: missingCount },
        errors: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(graded.map(({ items }) => items.filter(({ outcome }) => outcome === 'error').length)),
        outputTokens: computeStrictMean(usages.map((usage) => usage?.outputTokens)),
        costUsd: computeStrictMean(usages.map((usage) => usage?.costUsd)),
        seconds: computeStrictMean(graded.map(({ seconds }) => seconds && (seconds.agent ?? 0) + (seconds.grading ?? 0))),
        toolCalls: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ toolCalls }) => toolCalls && (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(Object.values(toolCalls)))),
        toolFailures: graded.filter(({ ending }) => ending === 'tool-failure').length,
        skillOpened: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ skillOpened }) => skillOpened)),
        diagnoses: (0,_diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeDiagnoses */ .D)(graded),
    };
}
/** An average over different task versions, methods, judges or arm settings would look valid but be meaningless. */
function assertHomogeneousTrials({ planned, results }) {
    const entries = [...planned, ...results];
    const assertSingleValue = (values, conflict) => {
        if (new Set(values.filter(Boolean)).size <= 1)
            return;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`These trials ${conflict}, so they cannot share a report. Report each run by itself.`);
    };
    for (const [taskId, taskEntries] of Map.groupBy(entries, ({ task }) => task.id)) {
        const taskResults = taskEntries.filter((entry) => 'status' in entry);
        const digests = taskEntries.map(({ task }) => task.digest);
        const methodLists = taskResults.filter(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isGraded */ .gF).map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .listItemMethods */ .UX)(items).join());
        const judges = taskResults.map(({ judge }) => judge);
        assertSingleValue(digests, `are of different versions of the task ${taskId}`);
        assertSingleValue(methodLists, `of ${taskId} were graded by different methods`);
        assertSingleValue(judges, `of ${taskId} had different judges`);
    }
    for (const [armId, armEntries] of Map.groupBy(entries, ({ arm }) => arm.id)) {
        const digests = armEntries.map(({ arm }) => arm.digest);
        const skillDigests = armEntries.map(({ arm }) => arm.skillDigest);
        const settings = armEntries.map(({ arm }) => JSON.stringify([arm.agent, arm.model ?? null, arm.skill ?? false]));
        for (const values of [digests, skillDigests, settings]) {
            assertSingleValue(values, `have different settings for the arm ${armId}`);
        }
    }
}


/***/ }),

/***/ 50104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ groupByArmAndTask)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53832);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);


/**
 * Groups a run's results and plan entries. Arms are in the order of the plan, and each arm's tasks are sorted by id.
 */
function groupByArmAndTask({ planned, results }) {
    return [...Map.groupBy([...planned, ...results], ({ arm }) => arm.id).values()].map((armEntries) => ({
        arm: armEntries[0]?.arm,
        tasks: [...Map.groupBy(armEntries, ({ task }) => task.id)]
            .sort(([leftId], [rightId]) => (leftId < rightId ? -1 : 1))
            .map(([, taskEntries]) => createTaskTrialGroup(taskEntries)),
    }));
}
function createTaskTrialGroup(entries) {
    const results = entries.filter((entry) => 'status' in entry);
    const planned = entries.filter((entry) => 'trials' in entry);
    const expectedCount = Math.max((0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(planned.map(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .getExpectedTrialCount */ .MX)), results.length);
    return {
        task: entries[0]?.task,
        results,
        missingCount: expectedCount - results.length,
        skippedCount: Math.max(0, (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(planned.map(({ trials }) => trials)) - expectedCount),
    };
}


/***/ })

};
