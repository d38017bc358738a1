export const id = 1713;
export const ids = [1713];
export const modules = {

/***/ 91713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeRegradeCommand: () => (/* binding */ executeRegradeCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./build/js/runner/trial/saved-trial.js
var saved_trial = __webpack_require__(75048);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan = __webpack_require__(84671);
;// CONCATENATED MODULE: ./build/js/runner/plan/regrade.js







/**
 * Plans to grade the patches in `runDirectory` with the current version of the config's tasks.
 * @param skipsOtherTasks Whether to omit the trials of tasks that the config does not select, instead of throwing.
 * @throws InputError if there is nothing to regrade, or a trial cannot be regraded.
 */
function planRegrade(config, runDirectory, skipsOtherTasks) {
    const tasksById = new Map((0,plan/* loadTasks */.h6)(config).map((task) => [task.id, task]));
    const { planned, results, resultPaths } = (0,run_reader/* readRuns */.xx)([runDirectory]);
    const duplicateKey = (0,field_schemas/* findFirstDuplicate */.BC)(results.map(run_directory/* getResultKey */.PH));
    if (duplicateKey) {
        throw new errors/* InputError */.dz(`${runDirectory} contains the trial ${duplicateKey} twice. Regrade one run at a time.`);
    }
    const trials = results.flatMap((result) => {
        const task = tasksById.get(result.task.id);
        if (!task && skipsOtherTasks)
            return [];
        if (!task) {
            throw new errors/* InputError */.dz(`${runDirectory} has trials of the task ${result.task.id}. Pass its directory with --tasks.`);
        }
        assertRegradable(task, result);
        const savedTrialDirectory = (0,external_node_path_.dirname)(resultPaths.get(result) ?? '');
        return [{ task, arm: { info: result.arm }, number: result.trial, savedTrialDirectory }];
    });
    if (trials.length === 0)
        throw new errors/* InputError */.dz(`${runDirectory} has no trial of the selected tasks.`);
    return {
        trials,
        planned: planned.flatMap((plannedTrials) => {
            const task = tasksById.get(plannedTrials.task.id);
            return task ? { ...plannedTrials, task: (0,plan/* getTaskInfo */.Mg)(task) } : [];
        }),
    };
}
function assertRegradable(task, { given: inputDigest }) {
    if (task.driver.gradingMode !== 'patch') {
        throw new errors/* InputError */.dz(`${task.id} is graded in the agent's own container, so its agents must run again.`);
    }
    if (inputDigest && inputDigest !== (0,saved_trial/* computeTaskInputDigest */.v7)(task)) {
        throw new errors/* InputError */.dz(`The instruction or the starting repository of ${task.id} has changed, so its agents must run again.`);
    }
}

// EXTERNAL MODULE: ./build/js/runner/run-plan.js + 8 modules
var run_plan = __webpack_require__(18869);
// EXTERNAL MODULE: ./build/js/cli/terminal-progress.js
var terminal_progress = __webpack_require__(43099);
// EXTERNAL MODULE: ./build/js/cli/commands/run.js + 1 modules
var run = __webpack_require__(45563);
;// CONCATENATED MODULE: ./build/js/cli/commands/regrade.js








/** Grades the saved patches of `runDirectory` again, and writes the results to a separate run directory. */
async function executeRegradeCommand(runDirectory, flags) {
    const sourceDirectory = (0,external_node_path_.resolve)(runDirectory);
    const outputDirectory = (0,external_node_path_.resolve)(flags.out ?? `${sourceDirectory}-regraded`);
    if ((0,file_tree/* isPathWithin */.ZU)(outputDirectory, sourceDirectory) || (0,file_tree/* isPathWithin */.ZU)(sourceDirectory, outputDirectory)) {
        throw new errors/* InputError */.dz(`--out ${outputDirectory} overlaps the run directory ${sourceDirectory}, whose results must stay unchanged. Pass a separate directory.`);
    }
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const plan = planRegrade(config, runDirectory, Boolean(flags.tasks));
    await (0,terminal_progress/* runWithProgress */.v)((options) => (0,run_plan/* runPlan */.F)(config, plan, { ...options, outputDirectory }));
    return (0,run/* printRunSummary */.B)(outputDirectory);
}


/***/ })

};
