export const id = 4578;
export const ids = [4578];
export const modules = {

/***/ 34860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ getArmRoundBoundaries),
/* harmony export */   Ux: () => (/* binding */ NOTHING_TO_COMPARE_FINDING),
/* harmony export */   gT: () => (/* binding */ evaluateArm),
/* harmony export */   qR: () => (/* binding */ pairArms)
/* harmony export */ });
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13164);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69344);
/* harmony import */ var _drop_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94667);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94150);
/* harmony import */ var _hypotheses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37057);
/* harmony import */ var _safety_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63089);
/* harmony import */ var _sequential_design_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46195);
/* harmony import */ var _task_comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33810);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92409);
/* harmony import */ var _validity_checks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49883);










const NOTHING_TO_COMPARE_FINDING = { verdict: 'pass', clause: 'there is nothing to compare yet' };
const PREMATURE_STOP_FINDING = {
    verdict: 'inconclusive',
    clause: 'the run stopped before its verdict against this baseline was clear, so resume it',
};
/** Matches the arms of a run and its baseline by id, including those that only one side has, and divides alpha. */
function pairArms(runArms, baselineArms, settings, references = []) {
    const arms = [...new Set([...runArms.keys(), ...baselineArms.keys()])].map((id) => ({
        id,
        comparisons: (0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .pairTasks */ .xw)(baselineArms.get(id), runArms.get(id)),
        reference: references.find(({ armId }) => armId === id),
    }));
    const testedArmCount = (0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFloors */ .mG)(settings)
        ? runArms.size
        : arms.filter(({ comparisons }) => (0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .hasComparableTask */ .A8)(comparisons)).length;
    // The Bonferroni correction is valid however the arms are correlated.
    return arms.map((arm) => ({ ...arm, alpha: (1 - settings.confidence) / Math.max(1, testedArmCount) }));
}
/** Returns whether the arm is scripted or declared deterministic on both sides, and no repeated trials differ. */
const isArmExact = ({ comparisons }, settings) => comparisons.every(({ before, after }) => [before, after].every((side) => !side ||
    ((0,_task_results_js__WEBPACK_IMPORTED_MODULE_5__/* .isArmDeterministic */ .Tx)(side.arm, settings) &&
        [side.rprs, side.safetyScores].every((scores) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .sumSquaredDeviations */ .l)(scores) === 0))));
/**
 * Returns the cumulative trials per task after each of the arm's rounds. With nothing to compare, there is one round.
 */
function getArmRoundBoundaries({ comparisons }, settings) {
    const tasks = comparisons.flatMap(({ after }) => after ?? []);
    const maxTrials = tasks.reduce((maxCount, task) => Math.max(maxCount, (0,_task_results_js__WEBPACK_IMPORTED_MODULE_5__/* .countPlannedTrials */ .nK)(task)), 0);
    const comparedCount = comparisons.filter((comparison) => (0,_task_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .hasComparableTask */ .A8)([comparison])).length;
    const isDeterministic = tasks.every(({ arm }) => (0,_task_results_js__WEBPACK_IMPORTED_MODULE_5__/* .isArmDeterministic */ .Tx)(arm, settings));
    return comparedCount > 0 ? (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_8__/* .computeRoundBoundaries */ .GY)(maxTrials, comparedCount, isDeterministic) : [maxTrials];
}
/**
 * Runs every check on one arm, and verifies its early stop if it has one.
 *
 * @param isAccepted Whether a maintainer has accepted the change as deliberate.
 */
function evaluateArm(arm, settings, isAccepted = false) {
    const { comparisons } = arm;
    const stoppedTasks = comparisons.flatMap(({ after }) => (after?.skippedCount ? after : []));
    const interim = stoppedTasks[0] && {
        trialCount: (0,_task_results_js__WEBPACK_IMPORTED_MODULE_5__/* .countPlannedTrials */ .nK)(stoppedTasks[0]) - stoppedTasks[0].skippedCount,
        totalTrials: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeSum */ .tI)(stoppedTasks.map(({ graded }) => graded.length)),
        roundBoundaries: getArmRoundBoundaries(arm, settings),
    };
    const analysis = {
        settings,
        alpha: arm.alpha,
        hasBaseline: comparisons.some(({ before }) => before),
        hasCriticalItems: comparisons.some(_safety_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCriticalItems */ .A),
        isExact: isArmExact(arm, settings),
        interim,
    };
    // A task whose removal is accepted does not count as missing.
    const testedArm = { ...arm, comparisons: comparisons.filter(({ after }) => after || !isAccepted) };
    const completenessFindings = (0,_validity_checks_js__WEBPACK_IMPORTED_MODULE_6__/* .checkCompleteness */ .z2)(comparisons);
    const statisticalFindings = testArm(testedArm, analysis, completenessFindings.length === 0);
    const healthFindings = [...(0,_validity_checks_js__WEBPACK_IMPORTED_MODULE_6__/* .checkToolFailures */ .Y2)(comparisons), ...(0,_validity_checks_js__WEBPACK_IMPORTED_MODULE_6__/* .checkAgentWorked */ .Ou)(comparisons)];
    const isStopJustified = interim &&
        comparisons.every(({ after }) => !after?.ungradedCount) &&
        isConclusive([...healthFindings, ...statisticalFindings]);
    const findings = [
        ...healthFindings,
        ...(0,_validity_checks_js__WEBPACK_IMPORTED_MODULE_6__/* .checkScriptedSubstitution */ .ee)(comparisons),
        ...completenessFindings,
        ...describeUncomparedTasks(comparisons),
        ...statisticalFindings,
        ...(interim && !isStopJustified ? [PREMATURE_STOP_FINDING] : []),
    ];
    const stop = isStopJustified
        ? {
            round: Math.max(1, interim.roundBoundaries.filter((boundary) => boundary <= interim.trialCount).length),
            rounds: interim.roundBoundaries.length,
            saved: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeSum */ .tI)(stoppedTasks.map(({ skippedCount }) => skippedCount)),
        }
        : null;
    return { findings: isAccepted ? findings.map(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptFinding */ .Gn) : findings, stop, analysis };
}
/** With incomplete data, a regression stands only if it also occurs in the best case for the missing trials. */
function testArm(arm, analysis, isComplete) {
    const isRegression = ({ verdict }) => verdict === 'regression';
    const standsInBestCase = ({ kind, subject }) => (0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_2__/* .listHypotheses */ .Nl)(arm, analysis.settings, _task_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .extractBestCaseSample */ .mF)
        .filter((hypothesis) => hypothesis.kind === kind && hypothesis.subject === subject)
        .some((hypothesis) => (0,_drop_test_js__WEBPACK_IMPORTED_MODULE_0__/* .testHypothesis */ .n)(hypothesis, analysis).some(isRegression));
    const findings = (0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_2__/* .listHypotheses */ .Nl)(arm, analysis.settings, _task_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .extractObservedSample */ .YH).flatMap((hypothesis) => (0,_drop_test_js__WEBPACK_IMPORTED_MODULE_0__/* .testHypothesis */ .n)(hypothesis, analysis).flatMap((finding) => {
        if (_hypotheses_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_KINDS */ .FZ[hypothesis.kind].source === 'reference')
            return qualifyDriftFinding(finding, arm, isComplete);
        if (isComplete || !isRegression(finding) || standsInBestCase(hypothesis))
            return [finding];
        return [{ ...finding, verdict: 'inconclusive', source: undefined }];
    }));
    const missingCount = arm.reference?.missingCount;
    const clause = `the confirmation of a drift has ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .pluralizeNoun */ .F1)(missingCount ?? 0, 'unscored or absent trial')}`;
    return missingCount ? [{ verdict: 'inconclusive', clause, isAcceptable: true }, ...findings] : findings;
}
/** Drift is only a warning until fresh trials confirm it, and always if the change does not affect the arm. */
function qualifyDriftFinding(finding, { comparisons, reference }, isComplete) {
    const isArmUnchanged = comparisons.every(({ before, after }) => !before || !after || (0,_task_results_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameArmVersion */ .Js)(before.arm, after.arm));
    if (finding.verdict !== 'regression')
        return isArmUnchanged ? [] : [finding];
    if (reference?.isFresh && !reference.missingCount && isComplete)
        return [finding];
    const source = isArmUnchanged || reference?.isFresh ? undefined : finding.source;
    return [{ verdict: 'pass', clause: finding.clause, source, isWarning: true }];
}
/** Returns whether `findings` need no more trials, whether or not a maintainer accepts the change later. */
const isConclusive = (findings) => [findings, findings.map(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptFinding */ .Gn)].every((variant) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .combineFindings */ .g$)(variant).verdict !== 'inconclusive');
/** Returns passing findings that mention the new and the reused tasks. */
function describeUncomparedTasks(comparisons) {
    const newCount = comparisons.filter(({ status }) => status === 'new').length;
    const reusedCount = comparisons.filter(({ status }) => status === 'reused').length;
    if (newCount === comparisons.length)
        return [NOTHING_TO_COMPARE_FINDING];
    return [
        reusedCount > 0 &&
            `the arm is unchanged, and its trials of ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .pluralizeNoun */ .F1)(reusedCount, 'task')} are the baseline's`,
        newCount > 0 && `${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .pluralizeNoun */ .F1)(newCount, 'new task')} had no baseline`,
    ].flatMap((clause) => (clause ? { verdict: 'pass', clause } : []));
}


/***/ }),

/***/ 94667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ computeInterval),
/* harmony export */   n: () => (/* binding */ testHypothesis)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36589);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13164);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69344);
/* harmony import */ var _exact_test_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64029);
/* harmony import */ var _hypotheses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37057);
/* harmony import */ var _sequential_design_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46195);
/* harmony import */ var _t_test_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13908);
// The gate's decision rule, which is the same for every hypothesis.







/** A run in which every trial scores 0 never passes against a baseline with at least this RPR. */
const MIN_WORKING_BASELINE_RPR = 0.5;
/** Returns the confidence interval of a change, of which each end is a one-sided test at the arm's level. */
function computeInterval({ delta, error }, analysis) {
    if (analysis.isExact)
        return [delta, delta];
    // The trials of a noisy arm can agree by chance, in which case their error is unknown rather than 0.
    if (!error?.variance)
        return null;
    const marginOfError = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMarginOfError */ .jR)(error, 1 - analysis.alpha);
    return [Math.max(-1, delta - marginOfError), Math.min(1, delta + marginOfError)];
}
/** Tests `hypothesis`. It returns no finding if there is nothing to say about it. */
function testHypothesis(hypothesis, analysis) {
    const { kind, samples, limit, share, separationShare = 1, trialVariance } = hypothesis;
    const { settings, interim } = analysis;
    // No sampling error can explain a trial below a floor of 100%.
    const isExact = (analysis.isExact && kind !== 'usage') || (kind === 'floor' && limit === 1);
    const estimate = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateChange */ .BD)(samples, trialVariance);
    const isBelowLimit = estimate.delta < limit - _statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .EPSILON */ .p8;
    const pValue = isExact ? Number(!isBelowLimit) : (0,_t_test_js__WEBPACK_IMPORTED_MODULE_1__/* .computePValue */ .fe)(estimate, limit);
    const weight = share * (0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_0__/* .getKindFraction */ .Rb)(kind, analysis);
    // The futility boundary depends on the trials that a check sees, and the safe rate may see only some of the tasks.
    const futilityPValue = interim &&
        (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .getFutilityPValue */ .GS)(kind === 'safety' ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(samples.map(({ after }) => after.length)) : interim.totalTrials);
    const alpha = analysis.alpha * weight * (interim ? _sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .INTERIM_ALPHA_FRACTION */ .Z7 : 1);
    const separationAlpha = interim ? 0 : (1 - settings.confidence) * separationShare;
    const passesExactTest = () => kind === 'floor'
        ? (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .computeBinomialPValue */ .uZ)(samples, limit) <= alpha
        : (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .isPermutationSignificant */ .mZ)(samples, limit, alpha, separationAlpha);
    function createFinding(verdict, suffix = '') {
        const change = kind === 'rpr' ? describeEstimate(estimate, analysis) : hypothesis.describeChange();
        const cause = verdict === 'pass' ? '' : (hypothesis.describeCause?.() ?? '');
        return { verdict, clause: `${change}${cause}${suffix}`, isAcceptable: kind !== 'floor' };
    }
    const { source, isPrimary } = _hypotheses_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_KINDS */ .FZ[kind];
    if (pValue <= alpha && (isExact || passesExactTest())) {
        const isTolerant = kind === 'rpr' && limit < 0;
        const suffix = isTolerant ? `, beyond the tolerance of ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactPoints */ .Y3)(limit)} points` : '';
        return [{ ...createFinding('regression', suffix), source }];
    }
    if (futilityPValue && pValue <= futilityPValue * (isPrimary ? 1 : weight)) {
        return [createFinding('inconclusive', ', and the remaining trials could show a regression')];
    }
    const doubt = isExact ? undefined : findDoubt(hypothesis, estimate, analysis);
    if (doubt)
        return [createFinding('inconclusive', `, but ${doubt}, so run more trials`)];
    if (kind === 'safety' && isBelowLimit && isUntestable(samples, estimate, analysis)) {
        return [{ ...createFinding('pass', ', but too few trials have critical items to test that'), isWarning: true }];
    }
    const isAlwaysReported = kind === 'rpr' || kind === 'safety';
    if (isAlwaysReported && estimate.delta < 0) {
        return [createFinding('pass', isBelowLimit ? ', within noise' : ', within the tolerance')];
    }
    if (kind === 'floor' && isBelowLimit)
        return [createFinding('pass', ' but within noise of it')];
    return isAlwaysReported ? [createFinding('pass')] : [];
}
function describeEstimate(estimate, analysis) {
    const interval = computeInterval(estimate, analysis);
    if (interval && !analysis.isExact) {
        return `${(0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRprChange */ .Ed)(estimate.delta)} (interval ${interval.map(_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactSignedPoints */ .wB).join(' to ')})`;
    }
    return (0,_hypotheses_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRprChange */ .Ed)(estimate.delta) + (interval || estimate.error ? ' with no noise between trials' : '');
}
/** Returns whether no scores in samples of these sizes could be a significant drop. */
const isUntestable = (samples, { error }, { settings }) => !error || (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooSmall */ .ug)((0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .listSampleSizes */ .BX)(samples), 1 - settings.confidence);
/**
 * An arm's rounds are sized for all of its tasks, of which few may have critical items. It can stop early only once
 * those tasks have the trials of a first round of their own, and any drop in their safe rate can be tested.
 */
function findSafetyDoubt(samples, estimate, analysis) {
    const { interim } = analysis;
    if (!interim)
        return undefined;
    const [minTrialCount = 0] = (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .computeRoundBoundaries */ .GY)(Math.max(...interim.roundBoundaries), samples.length);
    const isOpen = interim.trialCount < minTrialCount || (estimate.delta < 0 && isUntestable(samples, estimate, analysis));
    return isOpen ? 'too few trials of the tasks with critical items have run' : undefined;
}
/** Returns why the absence of a significant drop is not enough for a pass, or undefined if it is enough. */
function findDoubt({ kind, samples, limit }, estimate, analysis) {
    const { settings, alpha, interim } = analysis;
    const { margin, confidence } = settings;
    const shortfall = limit - estimate.delta;
    if (kind === 'floor') {
        if (interim && !estimate.error)
            return 'its noise is not known yet';
        if (shortfall <= _statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .EPSILON */ .p8)
            return undefined;
        if (!estimate.error || estimate.delta === 0 || (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .computeBinomialPValue */ .uZ)(samples, limit, 0) > 1 - confidence) {
            return 'the run is too small to test that';
        }
        return shortfall > (margin ?? 1) + _statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .EPSILON */ .p8 ? 'a shortfall beyond the margin is not ruled out' : undefined;
    }
    if (kind === 'safety')
        return findSafetyDoubt(samples, estimate, analysis);
    const isSmall = (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooSmall */ .ug)((0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .listSampleSizes */ .BX)(samples), 1 - confidence);
    if (kind === 'item')
        return isSmall && shortfall > _statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .EPSILON */ .p8 ? 'the run is too small to test that' : undefined;
    if (kind !== 'rpr')
        return undefined;
    if (isSmall || !estimate.error)
        return `this run of ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralizeNoun */ .F1)(samples.length, 'task')} is too small to test`;
    const isAllZero = (0,_t_test_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMeanOverTasks */ .p4)(samples, 'after') === 0;
    if (isAllZero && -estimate.delta >= MIN_WORKING_BASELINE_RPR)
        return 'every trial scores 0';
    if (interim && interim.trialCount < interim.roundBoundaries[0])
        return 'too few trials have run';
    if (margin === undefined)
        return undefined;
    // Failing trials add noise that a run without any cannot show, so the test uses the variance at the margin.
    const trialCount = Math.min(...samples.map(({ after }) => after.length));
    const design = (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .describeDesign */ .Sn)(samples, [trialCount]);
    const excludedDrop = margin - limit;
    const { actual } = (0,_sequential_design_js__WEBPACK_IMPORTED_MODULE_3__/* .computeChangeVariance */ .VQ)({ ...design, dropsByFailure: true }, trialCount, excludedDrop);
    const error = design.dropsByFailure || interim ? actual : estimate.error;
    return (0,_t_test_js__WEBPACK_IMPORTED_MODULE_1__/* .computePValue */ .fe)({ delta: -estimate.delta, error }, excludedDrop) > alpha
        ? `a change of ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactSignedPoints */ .wB)(-excludedDrop)} points is not ruled out`
        : undefined;
}


/***/ }),

/***/ 55933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ selectUnexpiredResults),
/* harmony export */   X: () => (/* binding */ findExpiryReason)
/* harmony export */ });
const MS_PER_DAY = 24 * 3600 * 1000;
/**
 * The allowed skew between two machines' clocks. A timestamp further in the future is invalid: it would never expire.
 */
const MAX_CLOCK_SKEW_DAYS = 1 / 24;
/**
 * Checks whether a baseline's `results` are recent enough to represent a model's behavior at the time `now`.
 *
 * @returns Undefined if they are, and otherwise the reason, as a clause that can follow "since".
 */
function findExpiryReason(results, maxAgeDays, now) {
    if (maxAgeDays === 0)
        return 'the setting "max-age" is 0';
    const agesInDays = results.map(({ ranAt }) => (now.getTime() - Date.parse(ranAt ?? '')) / MS_PER_DAY);
    // The age of a result without `ranAt` is NaN, which fails this comparison too.
    if (!agesInDays.every((age) => age >= -MAX_CLOCK_SKEW_DAYS))
        return "the age of the baseline's trials is unknown";
    if (agesInDays.every((age) => age <= maxAgeDays))
        return undefined;
    return `the baseline has trials older than ${Number(maxAgeDays.toPrecision(3))} day${maxAgeDays === 1 ? '' : 's'}`;
}
/** Returns those of `results` that are at most `maxAgeDays` old at the time `now`. */
const selectUnexpiredResults = (results, maxAgeDays, now) => results.filter((result) => !findExpiryReason([result], maxAgeDays, now));


/***/ }),

/***/ 49883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ checkSettingsMatchRun),
/* harmony export */   Ou: () => (/* binding */ checkAgentWorked),
/* harmony export */   Y2: () => (/* binding */ checkToolFailures),
/* harmony export */   ee: () => (/* binding */ checkScriptedSubstitution),
/* harmony export */   z2: () => (/* binding */ checkCompleteness)
/* harmony export */ });
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13164);
/* harmony import */ var _common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51277);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69344);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94150);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92409);
// The checks that need no statistics: whether a run and its settings are valid enough for scores to mean anything.





/** Creates an inconclusive finding that a maintainer may accept. */
const createAcceptableFinding = (clause) => ({
    verdict: 'inconclusive',
    clause,
    isAcceptable: true,
});
/** A tool that fails to start is a regression, however well the agent does without it. */
function checkToolFailures(comparisons) {
    const failedTrials = comparisons.flatMap(({ after }) => after?.results.filter(({ ending }) => ending === 'tool-failure') ?? []);
    if (!failedTrials[0])
        return [];
    const location = `on task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(failedTrials[0].task.id)}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOthersSuffix */ .ew)(failedTrials, 'trial')}`;
    return [{ verdict: 'regression', clause: `the arm's own tool failed to set up or respond ${location}` }];
}
/** An agent that never worked has no meaningful score. If it is the baseline's, its repair can be accepted. */
function checkAgentWorked(comparisons) {
    const hasNeverWorked = (side) => (0,_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .hasArmNeverWorked */ .rC)(comparisons.flatMap((comparison) => comparison[side] ?? []));
    if (hasNeverWorked('after'))
        return [{ verdict: 'inconclusive', clause: 'the agent never worked in this run' }];
    if (!hasNeverWorked('before') || !comparisons.some(({ after }) => after))
        return [];
    return [
        createAcceptableFinding('the agent never worked in the baseline, so a change that repairs it must be accepted to pass'),
    ];
}
/** Detects an arm that has become scripted. Replaying the solution under a measured arm's id would pass any gate. */
function checkScriptedSubstitution(comparisons) {
    const isScripted = (taskResults) => taskResults?.graded.some(({ arm }) => arm.scripted);
    const hasBecomeScripted = comparisons.some(({ before, after }) => before?.graded.length && !isScripted(before) && isScripted(after));
    return hasBecomeScripted
        ? [createAcceptableFinding("the arm now replays the tasks' own files, which it did not in the baseline")]
        : [];
}
/** Reports the trials, tasks or arm that should be compared but are missing or incomparable on either side. */
function checkCompleteness(comparisons) {
    if (comparisons.every(({ after }) => !after)) {
        return [createAcceptableFinding('the baseline has this arm but the run does not')];
    }
    const reportTasks = (status, describeTask) => {
        const matches = comparisons.filter((comparison) => comparison.status === status);
        if (!matches[0])
            return [];
        const subject = `task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(matches[0].task)}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOthersSuffix */ .ew)(matches, 'task')}`;
        return [createAcceptableFinding(`${subject} ${describeTask(matches[0])}`)];
    };
    const hasBaselineStoppedEarly = comparisons.some(({ before, status }) => before?.skippedCount && status === 'compared');
    return [
        ...checkUngradedTrials(comparisons, 'after'),
        ...reportTasks('changed', ({ mismatchReason }) => `${mismatchReason} and cannot be compared`),
        ...reportTasks('removed', () => 'is in the baseline but not in this run'),
        ...checkUngradedTrials(comparisons, 'before'),
        ...(hasBaselineStoppedEarly
            ? [createAcceptableFinding('the baseline stopped early, and the trials that make a run stop are not typical')]
            : []),
    ];
}
/** A maintainer may accept ungraded trials in the baseline, but not in the run. */
function checkUngradedTrials(comparisons, side) {
    const firstComparison = comparisons.find((comparison) => comparison[side]?.ungradedCount);
    if (!firstComparison)
        return [];
    const trialCount = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(comparisons.map((comparison) => comparison[side]?.ungradedCount ?? 0));
    const subject = side === 'before' ? 'the baseline' : 'this run';
    const clause = `${subject} has ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralizeNoun */ .F1)(trialCount, 'unscored or absent trial')}, starting with task ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(firstComparison.task)}`;
    return [{ verdict: 'inconclusive', clause, isAcceptable: side === 'before' }];
}
/**
 * Reports the `settings` that match no task, item or arm of `arms`, since their checks could never fail. These findings
 * are acceptable because a workflow reads the settings from the base commit, so a correction could not pass otherwise.
 */
function checkSettingsMatchRun(settings, arms) {
    const allTasks = [...arms.values()].flatMap((tasks) => [...tasks.values()]);
    const findTasks = (glob) => {
        const matchesTaskId = (0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .createTaskGlobMatcher */ .E1)(glob);
        return allTasks.filter(({ task }) => matchesTaskId(task.id));
    };
    const armIdsBySetting = { deterministic: settings.deterministic, reuse: Object.keys(settings.reuse) };
    return [
        ...Object.keys(settings.taskFloors)
            .filter((glob) => findTasks(glob).length === 0)
            .map((glob) => `task-floors names ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(glob)}, which matches no task of this run`),
        ...settings.neverRegress
            .filter(({ item, tasks }) => !findTasks(tasks).some(({ itemScores }) => itemScores.has(item)))
            .map(({ item, tasks }) => `never-regress names ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(item)}, which is not an item of the tasks ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(tasks)}`),
        ...Object.entries(armIdsBySetting).flatMap(([setting, armIds]) => armIds
            .filter((armId) => !arms.has(armId))
            .map((armId) => `${setting} names ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(armId)}, which is not an arm of this run`)),
    ].map((clause) => createAcceptableFinding(`the setting ${clause}`));
}


/***/ })

};
