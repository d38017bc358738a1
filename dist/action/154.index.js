export const id = 154;
export const ids = [154];
export const modules = {

/***/ 83154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyNativeEvaluators: () => (/* binding */ verifyNativeEvaluators)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97015);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38330);
/* harmony import */ var _common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51277);
/* harmony import */ var _sandbox_start_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71685);
/* harmony import */ var _test_infrastructure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56365);
/* harmony import */ var _sandboxes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61033);
/* harmony import */ var _report_integrity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14914);
// Checks that the evaluators and the application of a native task can start in their images.








/** A command that is still running after these timeouts counts as started. */
const QUICK_TIMEOUT_SECONDS = 2;
const THOROUGH_TIMEOUT_SECONDS = 30;
/** @throws InputError if an evaluator or the application of `task` needs a program that its image lacks. */
async function verifyNativeEvaluators(context, task, isThorough) {
    const { id, environment, repository, solution, application } = task;
    // If the solution changes a manifest, a patch is expected to install programs that the image lacks.
    const changesDependencies = solution && (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .listChangedPaths */ .xQ)(repository, solution).some((0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .createPathMatcher */ .ao)(environment.manifestPaths));
    const timeoutSeconds = isThorough ? THOROUGH_TIMEOUT_SECONDS : QUICK_TIMEOUT_SECONDS;
    for (const evaluator of task.evaluators) {
        if (changesDependencies && !evaluator.isolated)
            continue;
        const inputs = ['evaluator', evaluator.environment, evaluator.run, evaluator.files, timeoutSeconds];
        await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .runPreflightCheck */ .$)(context, id, inputs, () => assertEvaluatorStarts(context, task, evaluator, timeoutSeconds));
    }
    if (!application || changesDependencies)
        return;
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .runPreflightCheck */ .$)(context, id, ['application', environment, application], async () => {
        await using sandbox = await (0,_sandboxes_js__WEBPACK_IMPORTED_MODULE_5__/* .openSandbox */ .Ep)(context, environment);
        const script = application.build ?? application.start;
        await (0,_sandbox_start_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .assertCommandExists */ .wZ)(sandbox, { script, env: application.env }, 'The application');
    });
}
async function assertEvaluatorStarts(context, task, evaluator, timeoutSeconds) {
    await using sandbox = await (0,_sandboxes_js__WEBPACK_IMPORTED_MODULE_5__/* .openSandbox */ .Ep)(context, evaluator.environment);
    const { workspace } = sandbox.directories;
    if (!evaluator.isolated)
        await sandbox.writeFiles(workspace, task.solution ?? task.repository);
    const { files, targets } = (0,_test_infrastructure_js__WEBPACK_IMPORTED_MODULE_0__/* .getHiddenTests */ .sL)(evaluator, task);
    await sandbox.writeFiles(workspace, files, { removePaths: targets });
    const env = {
        ...(0,_report_integrity_js__WEBPACK_IMPORTED_MODULE_2__/* .createCanary */ .Bu)(evaluator.run).env,
        RUBRICON_REPORT: await sandbox.createTempFile('report'),
        RUBRICON_ITEMS: '',
    };
    const failure = (0,_sandbox_start_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .findStartFailure */ .q)(await sandbox.exec({ script: evaluator.run, env }, { timeoutSeconds }));
    if (failure && isEvaluatorDependency(failure, evaluator)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`The evaluator ${evaluator.name} cannot start: ${failure.message}`);
    }
}
/**
 * Whether the missing program is one of the evaluator's files, or one that it expects on the PATH. The agent may have
 * to create any other.
 */
function isEvaluatorDependency({ program }, { run, files }) {
    if (program === undefined || files.has(program.replace(/^\.\//, '')))
        return true;
    if (program.includes('/') && !/^\/(usr\/)?bin\//.test(program))
        return false;
    return run.includes(program) || files.values().some(({ content }) => content.includes(program));
}


/***/ })

};
