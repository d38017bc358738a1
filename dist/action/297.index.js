export const id = 297;
export const ids = [297];
export const modules = {

/***/ 28376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ collectRoundResults),
/* harmony export */   FY: () => (/* binding */ getPendingTrialKey),
/* harmony export */   OQ: () => (/* binding */ computeRunState)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85223);
/* harmony import */ var _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81390);
/* harmony import */ var _results_gate_rounds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97746);
/* harmony import */ var _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46195);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _github_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90252);
/* harmony import */ var _shared_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43010);
/* harmony import */ var _step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69701);
// Reconstructs the state of a run from the plan and the shards' results. No job stores that state.








const getPendingTrialKey = ({ arm, task, number }) => (0,_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTrialKey */ .hW)(arm, task, number);
/** Combines the reused results of a plan with those of `shardStates`, and applies early stopping and confirmation. */
function computeRunState({ head, base, sharedTrialKeys, confirmations, gate }, shardStates) {
    const listResults = (matchesShard) => shardStates.flatMap(({ shard, results }) => (matchesShard(shard) ? results : []));
    const listHeadResults = (isLate) => listResults(({ side, round }) => side === 'head' && (round === _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_ROUNDS */ .JH) === isLate);
    const baseResults = listResults(({ side }) => side === 'base');
    const baseline = base?.run
        ? { planned: base.run.runFile.planned, results: [...base.run.reusedResults, ...baseResults] }
        : base?.storedBaseline;
    const references = base?.history?.references;
    const sharedKeys = new Set(sharedTrialKeys);
    const sharedResults = baseResults
        .filter((result) => sharedKeys.has((0,_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH)(result)))
        .map((result) => ({ ...result, reused: true }));
    const results = [...head.reusedResults, ...sharedResults, ...listHeadResults(false)];
    // The trials that stop a run early are a biased sample, so a run that becomes a baseline never stops early.
    const { planned, pending, ungraded } = (0,_results_gate_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .planNextRound */ .zL)({ planned: head.runFile.planned, results }, (0,_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isBaselineRun */ .Tc)() ? undefined : baseline, gate, references);
    const run = { planned, results, sources: head.runFile.source && [head.runFile.source] };
    const freshRuns = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .createRecord */ .e)(['baseline', 'reference'], (source) => {
        const sourceConfirmations = confirmations.filter((confirmation) => confirmation.source === source);
        return {
            planned: sourceConfirmations.flatMap(({ runFile }) => runFile.planned),
            results: listResults((shard) => sourceConfirmations.some(({ commit }) => commit === shard.commit)),
        };
    });
    const state = (0,_results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .applyConfirmation */ .wQ)({ run, baseline, references }, freshRuns, listHeadResults(true), gate);
    return { ...state, pending, ungraded, confirming: state.pending };
}
/** Returns the shards of `roundNumber`, with only the trials that `state` needs. */
function selectRoundShards(plan, roundNumber, state) {
    const trials = roundNumber > _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_7__/* .COMPARISON_ROUNDS */ .uK ? state.confirming.filter(({ round }) => round === roundNumber) : state.pending;
    const pendingKeys = new Set(trials.map((trial) => `${trial.source} ${getPendingTrialKey(trial)}`));
    return plan.shards
        .filter(({ round }) => round === roundNumber)
        .map((shard) => {
        const source = plan.confirmations.find(({ commit }) => commit === shard.commit)?.source;
        const isSkipped = shard.side === 'confirmation' && !source;
        return {
            ...shard,
            trialKeys: shard.trialKeys.filter((key) => !isSkipped && pendingKeys.has(`${source} ${key}`)),
        };
    })
        .filter(({ trialKeys }) => trialKeys.length > 0);
}
async function downloadShardState(artifacts, plan, shard) {
    const { results, attempt } = await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadShardResults */ .LK)(artifacts, plan, shard);
    const isComplete = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .listUngradedKeys */ .PA)(shard.trialKeys, results).length === 0;
    const error = isComplete ? undefined : await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadStepError */ .Rb)(artifacts, `shard-${shard.number}`, attempt);
    return { shard, results, isComplete, error };
}
/**
 * Downloads the results round by round, and recomputes each early stop. The status of a job is never queried, so the
 * trials of a job that was skipped, cancelled or lost count as missing.
 *
 * @param lastRoundNumber The last round to collect.
 */
async function collectRoundResults(artifacts, plan, lastRoundNumber = _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_ROUNDS */ .JH) {
    const shardStates = [];
    const fatalErrors = [];
    const confirmationErrors = new Map();
    let baseError;
    let nextShards = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .listFirstRoundShards */ .gG)(plan);
    for (let roundNumber = 1;; roundNumber++) {
        const roundStates = await Promise.all(nextShards.map((shard) => downloadShardState(artifacts, plan, shard)));
        shardStates.push(...roundStates);
        for (const { shard, error } of roundStates) {
            if (!error)
                continue;
            if (!(0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .isBaseError */ .A)(plan, shard, error))
                fatalErrors.push(error);
            else if (shard.commit)
                confirmationErrors.set(shard.commit, error);
            else
                baseError ??= error;
        }
        if (roundNumber > 1 && roundStates.some(({ isComplete }) => !isComplete)) {
            const roundError = await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadRoundError */ .p5)(artifacts, plan, roundNumber);
            if (roundError)
                fatalErrors.push(roundError);
        }
        const confirmations = plan.confirmations.filter(({ commit }) => !confirmationErrors.has(commit));
        const effectivePlan = { ...plan, base: baseError ? undefined : plan.base, confirmations };
        const state = computeRunState(effectivePlan, shardStates);
        nextShards = selectRoundShards(effectivePlan, roundNumber + 1, state);
        if (roundNumber === lastRoundNumber || (nextShards.length === 0 && state.confirming.length === 0)) {
            return { ...state, shardStates, nextShards, fatalErrors, baseError, confirmationErrors };
        }
    }
}


/***/ }),

/***/ 97297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runRoundStep: () => (/* binding */ runRoundStep)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97015);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13164);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34518);
/* harmony import */ var _github_workflow_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90252);
/* harmony import */ var _run_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28376);
/* harmony import */ var _shared_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43010);
/* harmony import */ var _step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69701);








/** Starts a round after the first for the arms whose verdict is undecided or unconfirmed, and sets its matrix. */
async function runRoundStep({ benchmarkName, roundNumber }) {
    if (!roundNumber)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz('The step "round" requires the input "round".');
    const artifacts = new _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchmarkArtifacts */ .T(benchmarkName);
    const plan = await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadPlan */ .mb)(artifacts);
    const roundStart = await prepareRound(artifacts, plan, roundNumber).catch(async (error) => {
        await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .uploadStepError */ .WC)(artifacts, `round-${roundNumber}`, error);
        throw error;
    });
    const { shards } = roundStart;
    const trialCount = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .listTrialKeys */ .pr)(shards).length;
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(trialCount > 0
        ? `Round ${roundNumber} has ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_7__/* .pluralizeNoun */ .F1)(trialCount, 'trial')} in ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_7__/* .pluralizeNoun */ .F1)(shards.length, 'shard')}`
        : `No arm continues to round ${roundNumber}`);
    (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .setMatrixOutputs */ .eS)(roundStart);
    return roundStart;
}
/** Uploads the round's trial keys and budget limits, and returns its shards. There are none after a fatal error. */
async function prepareRound(artifacts, plan, roundNumber) {
    const { shardStates, nextShards, confirming, fatalErrors } = await (0,_run_state_js__WEBPACK_IMPORTED_MODULE_3__/* .collectRoundResults */ .BB)(artifacts, plan, roundNumber - 1);
    if (fatalErrors.length > 0)
        return { shards: [], hasLaterRound: false };
    if (nextShards.length === 0)
        return { shards: [], hasLaterRound: confirming.some(({ round }) => round > roundNumber) };
    // In a rerun, a shard of any round may already have spent part of the budget.
    const downloadResults = async (shard) => ({ shard, ...(await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadShardResults */ .LK)(artifacts, plan, shard)) });
    const shardResults = (0,_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_2__/* .getRunAttempt */ .$r)() > plan.attempt ? await Promise.all(plan.shards.map(downloadResults)) : shardStates;
    // The ungraded trials of earlier rounds retain a part of the budget, since a rerun repeats them.
    const limitsByShardNumber = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .allocateShardBudgets */ .sh)(plan, [...shardStates.map(({ shard }) => shard), ...nextShards], new Map(shardResults.map(({ shard, results }) => [shard.number, results])));
    const trialKeysByShardNumber = Object.fromEntries(nextShards.map(({ number, trialKeys }) => [number, trialKeys]));
    await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .uploadRound */ .AF)(artifacts, roundNumber, { trialKeysByShardNumber, limitsByShardNumber });
    return { shards: nextShards, hasLaterRound: plan.shards.some(({ round }) => round > roundNumber) };
}


/***/ })

};
