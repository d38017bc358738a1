export const id = 468;
export const ids = [468];
export const modules = {

/***/ 90468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluateItems: () => (/* binding */ evaluateItems)
});

// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 1 modules
var item_results = __webpack_require__(30901);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var sandbox_errors = __webpack_require__(6707);
// EXTERNAL MODULE: ./build/js/services/attach.js
var attach = __webpack_require__(32202);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/suite/formats/sandboxes.js
var sandboxes = __webpack_require__(61033);
// EXTERNAL MODULE: ./build/js/suite/formats/native/application.js
var native_application = __webpack_require__(8494);
// EXTERNAL MODULE: ./build/js/suite/formats/native/run-evaluator.js + 3 modules
var run_evaluator = __webpack_require__(57698);
// EXTERNAL MODULE: ./build/js/suite/formats/native/timeouts.js
var timeouts = __webpack_require__(26986);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/machine-check.js
// Determines whether the patch or a slow machine caused a timeout, by running an application that the agent did not
// write.











/**
 * Repeats the step that timed out with the unpatched application and, unless that finishes in time, with the reference
 * solution. No sandbox with the patch may be open, since it could slow these runs.
 * @throws InfrastructureError if neither finishes in time and at least one times out. If both fail for another reason,
 * nothing shows that the machine is slow.
 */
async function assertMachineSpeed(context, evaluator, itemIds, timeout) {
    const { repository, solution } = context.task;
    if (timeout.phase === 'evaluator' && solution) {
        // On the unpatched application, checks may end early or wait for the missing feature, so the reference is
        // preferred.
        const isGradingReference = (0,file_tree/* listChangedPaths */.xQ)(solution, context.tree).length === 0;
        const label = isGradingReference ? 'the unpatched application' : 'the reference solution';
        const controlContext = createControlContext(context, isGradingReference ? repository : solution);
        const controlRun = await (0,run_evaluator/* runEvaluator */.t)(controlContext, evaluator, itemIds);
        const logLine = `With ${label}: ${evaluator.name} ${controlRun.timeout ? 'timed out too' : 'finished in time'}`;
        logCheck(context, logLine);
        if (controlRun.timeout)
            throw createSlowMachineError(logLine);
        return;
    }
    const treesByLabel = { 'the unpatched application': repository, 'the reference solution': solution };
    let timeoutLogLine;
    for (const [label, tree] of Object.entries(treesByLabel)) {
        if (!tree)
            continue;
        const result = await repeatTimedOutStep(createControlContext(context, tree), evaluator, timeout).catch(sandbox_errors/* rethrowAsInfrastructureError */.dN);
        const logLine = `With ${label}: ${result.status === 'in-time' ? 'in time' : result.message}`;
        logCheck(context, logLine);
        if (result.status === 'in-time')
            return;
        if (result.status === 'timed-out')
            timeoutLogLine ??= logLine;
    }
    if (timeoutLogLine)
        throw createSlowMachineError(timeoutLogLine);
}
/**
 * Returns the context for grading a trusted `tree`. Its logs are discarded, so that they do not replace the patch's.
 */
const createControlContext = (context, tree) => ({
    ...context,
    tree,
    artifacts: new artifact_collector/* ArtifactCollector */.A(),
});
const createSlowMachineError = (logLine) => new errors/* InfrastructureError */.EN(`The machine is too slow to grade the application. Lower "concurrency" or use a faster machine. ${logLine}`);
function logCheck({ artifacts }, logLine) {
    (0,debug_log/* logDebug */.MD)(logLine);
    artifacts.appendFile('logs/machine-check.log', `${logLine}\n`);
}
async function repeatTimedOutStep(context, evaluator, timeout) {
    await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, context.task.environment);
    const buildFailure = await (0,native_application/* installAndBuild */.$W)(context, sandbox);
    if (buildFailure)
        return { status: buildFailure.timedOut ? 'timed-out' : 'failed', message: buildFailure.message };
    // The timeout must not depend on the patch, as the evaluator's remaining time would.
    const startTimeoutSeconds = Math.min(timeouts/* START_TIMEOUT_SECONDS */.$, evaluator.timeout);
    try {
        if (timeout.phase !== 'build')
            await replayStarts(context, sandbox, timeout, startTimeoutSeconds);
        return { status: 'in-time' };
    }
    catch (error) {
        if (!(error instanceof native_application/* ApplicationStartError */.fm))
            throw error;
        return { status: error instanceof native_application/* ApplicationStartTimeoutError */.sx ? 'timed-out' : 'failed', message: error.message };
    }
}
/**
 * Starts one instance under the load that the evaluator created with its other starts. Those keep their schedule and
 * stop once they listen, since starting all of them at once would let a patch that hangs raise the load.
 */
async function replayStarts(context, sandbox, timeout, timeoutSeconds) {
    const accounts = await (0,attach/* createServiceAccounts */.Ut)(context.task.services);
    const firstOffsetMs = Math.min(0, ...timeout.concurrentOffsetsMs);
    const replayController = new AbortController();
    async function startInstance(offsetMs) {
        const signal = AbortSignal.any([replayController.signal, sandbox.closeSignal]);
        await (0,promises_.setTimeout)(offsetMs - firstOffsetMs, undefined, { signal });
        using application = await native_application/* Application */.lg.create(context, sandbox, accounts);
        await application.start(timeout.env, timeoutSeconds);
        await application.stop();
    }
    // These instances only create load, and fail when the sandbox closes.
    void Promise.allSettled(timeout.concurrentOffsetsMs.map(startInstance));
    await startInstance(0).finally(() => replayController.abort());
}

;// CONCATENATED MODULE: ./build/js/suite/formats/native/evaluate-items.js




/**
 * Runs the evaluators of the items with `itemIds` concurrently, and returns the items' results in the order of the
 * rubric.
 * @throws InfrastructureError if a failure that the patch did not cause outlasts the retries.
 */
async function evaluateItems(context, itemIds) {
    const items = context.task.items.filter(({ id }) => itemIds.includes(id));
    const evaluators = context.task.evaluators.filter(({ name }) => items.some((item) => item.evaluator === name));
    const runs = await runEvaluators(context, evaluators, items);
    const timedOutRuns = runs.filter(({ timeout }) => timeout);
    const [firstTimedOutRun] = timedOutRuns;
    if (firstTimedOutRun?.timeout) {
        const { evaluator, itemResults, timeout } = firstTimedOutRun;
        const timedOutItemIds = itemResults.map(({ id }) => id);
        await (0,retry/* retryInfrastructureErrors */.H)(() => assertMachineSpeed(context, evaluator, timedOutItemIds, timeout), context.signal);
    }
    // The machine's load may have dropped before the check, so only a second timeout counts against the patch.
    const timedOutEvaluators = timedOutRuns.map(({ evaluator }) => evaluator);
    const reruns = await runEvaluators(context, timedOutEvaluators, items);
    const finalRuns = [...runs.filter(({ timeout }) => !timeout), ...reruns];
    return (0,item_results/* applyNeeds */.Gk)(items, finalRuns.flatMap(({ itemResults }) => itemResults));
}
async function runEvaluators(context, evaluators, items) {
    const pendingRuns = evaluators.map((evaluator) => (0,retry/* retryInfrastructureErrors */.H)(() => computeEvaluatorResults(context, evaluator, items), context.signal));
    // Every evaluator closes its sandboxes before the error of one of them is thrown.
    await Promise.allSettled(pendingRuns);
    return Promise.all(pendingRuns);
}
async function computeEvaluatorResults(context, evaluator, items) {
    const evaluatorItems = items.filter((item) => item.evaluator === evaluator.name);
    const itemIds = evaluatorItems.map(({ id }) => id);
    const { report, timeout } = await (0,run_evaluator/* runEvaluator */.t)(context, evaluator, itemIds);
    const evaluatorOutput = context.artifacts.readFile((0,run_evaluator/* getEvaluatorLogPath */.L)(evaluator));
    const itemResults = (0,item_results/* computeItemResults */.Fk)(evaluatorItems, report, evaluatorOutput);
    const hasPassedAll = itemResults.every(({ outcome }) => outcome === 'pass');
    return { evaluator, itemResults, timeout: hasPassedAll ? undefined : timeout };
}


/***/ })

};
