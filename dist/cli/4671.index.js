export const id = 4671;
export const ids = [4671];
export const modules = {

/***/ 24888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ getResultKey),
/* harmony export */   dK: () => (/* binding */ RunDirectory),
/* harmony export */   hW: () => (/* binding */ formatTrialKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83648);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97015);
/* harmony import */ var _common_filesystem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42363);
/* harmony import */ var _deduplication_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13370);
/* harmony import */ var _run_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76120);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53832);










/** The time after which the lock of a killed run expires. A run that finds a lock retries for slightly longer. */
const LOCK_STALE_MS = 10_000;
const LOCK_RETRY_INTERVAL_MS = 500;
/**
 * Disk space that is reserved while the directory is open, so that a trial can still be written when the disk fills.
 */
const RESERVE_BYTES = 8 << 20;
/** The subdirectory in which a trial is written before it is renamed to its final path. */
const STAGING_DIRECTORY = '.partial';
/** The suffix of a staged trial whose files have all been written. */
const COMPLETE_SUFFIX = '.whole';
/** The subdirectory that keeps the trials that later ones replaced. */
const REPLACED_DIRECTORY = '.replaced';
/** Returns the key that identifies a trial within a run. It is also the trial's path under `trials/`. */
const formatTrialKey = (armId, taskId, trialNumber) => `${armId}/${taskId}/trial-${trialNumber}`;
const getResultKey = ({ arm, task, trial }) => formatTrialKey(arm.id, task.id, trial);
/**
 * A run directory that this process has locked for writing. Disposing of it releases the lock.
 * Writes are atomic: if the process is killed, each trial is either complete or missing.
 */
class RunDirectory {
    path;
    /** The trials in the directory, by trial key. */
    trials = new Map();
    #lock;
    #reserveFile;
    constructor(path, directoryLock) {
        this.path = path;
        this.#lock = directoryLock;
    }
    /**
     * Creates or resumes the run directory at `path`, and writes its `run.json`.
     *
     * @param settings The run's sandbox kind, judge, provenance and plan. The plan is merged with that of an earlier run.
     * @param onLockLost Called if another process takes or removes the lock.
     * @throws {InputError} If another run has the lock, `path` is not writable, or its trials conflict with `settings`.
     * @throws {InfrastructureError} If the disk is full.
     */
    static async open(path, settings, onLockLost) {
        const runDirectory = new RunDirectory(path, await acquireLock(path, onLockLost));
        try {
            await runDirectory.#resumeRun(settings);
            return runDirectory;
        }
        catch (error) {
            await runDirectory[Symbol.asyncDispose]();
            throw isDiskFullError(error) ? createDiskFullError(path, error) : error;
        }
    }
    async [Symbol.asyncDispose]() {
        await this.#reserveFile?.close();
        await this.#lock[Symbol.asyncDispose]();
    }
    /**
     * Returns the usage of every trial that this directory has paid for, replaced trials included, and of `otherResults`.
     * An agent run counts once however often its patch was graded, each grading counts, and a reused trial does not.
     */
    listUsage(otherResults = []) {
        const replacedPath = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, REPLACED_DIRECTORY);
        const replacedResults = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(replacedPath) ? (0,_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .findRunFiles */ .eJ)(replacedPath).resultPaths.map(_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .readResultFile */ .kk) : [];
        const currentResults = [...this.trials.values()].map(({ result }) => result);
        const results = [...otherResults, ...replacedResults, ...currentResults].filter(({ reused }) => !reused);
        const agentRuns = new Map(results.map((result) => [result.id ?? result, result]));
        return [
            ...[...agentRuns.values()].flatMap(({ usage, retriedUsage }) => [usage, retriedUsage]),
            ...results.map(({ judgeUsage }) => judgeUsage),
        ].flatMap((usage) => usage ?? []);
    }
    /**
     * Writes a trial. An existing trial with the same key moves to `.replaced`.
     *
     * @returns The trial's directory.
     * @throws {InfrastructureError} If the disk is full. The trial is still written if it fits in the reserved space.
     */
    async writeTrial(trial) {
        try {
            return await this.#writeAtomically(trial);
        }
        catch (error) {
            if (!isDiskFullError(error))
                throw error;
            await this.#reserveFile?.close();
            await this.#writeAtomically(trial).catch(() => { });
            throw createDiskFullError(this.path, error);
        }
    }
    async #writeAtomically({ result, files }) {
        const trialDirectory = this.#getTrialDirectory(result);
        const stagingPath = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, STAGING_DIRECTORY, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
        // Replacing a trial takes two renames. If the process is killed between them, the next run finds the new one here.
        const completePath = `${stagingPath}${COMPLETE_SUFFIX}`;
        try {
            for (const [path, content] of Object.entries(files)) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(stagingPath, path)), { recursive: true });
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(stagingPath, path), content, { flush: true });
            }
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(stagingPath, completePath);
        }
        catch (error) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(stagingPath, { recursive: true, force: true });
            throw error;
        }
        await this.#commitStagedTrial(completePath, result);
        return trialDirectory;
    }
    #getTrialDirectory(result, parentName = 'trials') {
        const trialKey = getResultKey(result);
        // The ids may come from another tool's results, so they are not known to be safe as path segments.
        if (trialKey.split('/').some((segment) => segment.startsWith('.'))) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${trialKey} is not a valid trial directory: no part of an arm or task id may start with ".".`);
        }
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, parentName, trialKey);
    }
    async #commitStagedTrial(completePath, result) {
        const trialKey = getResultKey(result);
        const directory = this.#getTrialDirectory(result);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(directory), { recursive: true });
        // `directory` exists without an entry in `trials` if the user deleted a corrupt result.json but not its other
        // files.
        for (const previousDirectory of [this.trials.get(trialKey)?.directory, directory]) {
            if (previousDirectory && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(previousDirectory))
                await this.#moveToReplaced(previousDirectory, result);
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(completePath, directory);
        this.trials.set(trialKey, { directory, result });
    }
    async #moveToReplaced(trialDirectory, result) {
        const destination = `${this.#getTrialDirectory(result, REPLACED_DIRECTORY)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(destination), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(trialDirectory, destination);
    }
    /** Commits the complete trials that a killed run left in the staging directory, and deletes everything else there. */
    async #recoverStagedTrials() {
        const stagingDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, STAGING_DIRECTORY);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(stagingDirectory, { recursive: true });
        for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(stagingDirectory)) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(stagingDirectory, name);
            if (name.endsWith(COMPLETE_SUFFIX))
                await this.#commitStagedTrial(path, (0,_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .readResultFile */ .kk)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, _run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .RESULT_FILE */ .FX)));
            else
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(path, { recursive: true });
        }
    }
    /** The file is unlinked while it is open, so the system frees its space however the process ends. */
    async #reserveDiskSpace() {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, STAGING_DIRECTORY, 'reserve');
        this.#reserveFile = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(path, 'w');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(path);
        await this.#reserveFile.writeFile(Buffer.alloc(RESERVE_BYTES));
    }
    async #resumeRun(settings) {
        await this.#recoverStagedTrials();
        const resultPaths = (0,_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .readResultFiles */ .fE)((0,_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .findRunFiles */ .eJ)(this.path));
        const runFilePath = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, _run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .RUN_FILE */ .zF);
        const previousRun = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runFilePath) ? (0,_run_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .readRunFile */ .m8)(runFilePath) : undefined;
        const findPlanConflict = createPlanConflictFinder(settings.planned);
        const resultsWithWork = [...resultPaths.keys()].filter(hasScoreOrPatch);
        const conflict = resultsWithWork.map(findPlanConflict).find(Boolean) ??
            (previousRun && findSettingsConflict(resultsWithWork, previousRun, settings));
        if (conflict)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${this.path} contains ${conflict}. Use another --out directory.`);
        const hasSandboxChanged = previousRun && previousRun.sandbox !== settings.sandbox;
        for (const [result, path] of resultPaths) {
            if (hasSandboxChanged || findPlanConflict(result))
                await this.#moveToReplaced((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), result);
            else
                this.trials.set(getResultKey(result), { directory: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), result });
        }
        // The previous plan is kept, so that its missing trials are still reported.
        const previousPlan = previousRun?.planned.filter((entry) => !findPlanConflict(entry)) ?? [];
        const runFile = {
            format: _schema_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_VERSION */ .Hp,
            ...settings,
            planned: mergePlans(previousPlan, settings.planned),
        };
        await this.#reserveDiskSpace();
        await (0,_common_filesystem_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFileAtomic */ .Zf)(runFilePath, `${JSON.stringify(runFile, null, 2)}\n`, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, STAGING_DIRECTORY));
    }
}
/**
 * A trial with neither a score nor a patch does not restrict the settings, so a corrected config can resume the run.
 */
const hasScoreOrPatch = (result) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .isGraded */ .gF)(result) || result.ending !== undefined;
/** The returned callback describes how a stored trial or plan entry conflicts with `planned`, if it does. */
function createPlanConflictFinder(planned) {
    const getArmVersion = ({ digest, skillDigest }) => `${digest} ${skillDigest}`;
    const taskDigests = new Map(planned.map(({ task }) => [task.id, task.digest]));
    const armVersions = new Map(planned.map(({ arm }) => [arm.id, getArmVersion(arm)]));
    return ({ arm, task }) => {
        if (taskDigests.has(task.id) && taskDigests.get(task.id) !== task.digest) {
            return `trials of another version of the task ${task.id}`;
        }
        if (armVersions.has(arm.id) && armVersions.get(arm.id) !== getArmVersion(arm)) {
            return `trials of the arm ${arm.id} with other settings`;
        }
        return undefined;
    };
}
/** Describes how the sandbox kind or the judge of the stored `results` conflicts with `settings`, if it does. */
function findSettingsConflict(results, previousRun, settings) {
    if (results.length > 0 && previousRun.sandbox !== settings.sandbox) {
        return `trials from the ${previousRun.sandbox} sandbox`;
    }
    if (results.some(_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .isGraded */ .gF) && previousRun.judge !== settings.judge) {
        return `trials with ${previousRun.judge ? 'another' : 'no'} judge, which "regrade" can change`;
    }
    return undefined;
}
/** Returns one entry for each arm and task: the last one, with the highest trial count of any. */
function mergePlans(...plans) {
    const entriesByKey = new Map();
    for (const entry of plans.flat()) {
        const key = (0,_deduplication_js__WEBPACK_IMPORTED_MODULE_6__/* .getArmTaskKey */ .JQ)(entry);
        entriesByKey.set(key, { ...entry, trials: Math.max(entry.trials, entriesByKey.get(key)?.trials ?? 0) });
    }
    return [...entriesByKey.values()];
}
const isDiskFullError = (error) => ['ENOSPC', 'EDQUOT'].includes(error.code ?? '');
const createDiskFullError = (path, cause) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InfrastructureError */ .EN(`The disk of ${path} is full. Finished trials are kept: free some space, and run again to resume.`, { cause });
/** Creates the directory `path` if necessary, and locks it until the result is disposed of. */
async function acquireLock(path, onLockLost) {
    let isLockLost = false;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(path, { recursive: true });
        const unlock = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.lock)(path, {
            lockfilePath: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, '.lock'),
            stale: LOCK_STALE_MS,
            update: 1000,
            retries: { retries: LOCK_STALE_MS / LOCK_RETRY_INTERVAL_MS + 4, factor: 1, minTimeout: LOCK_RETRY_INTERVAL_MS },
            onCompromised() {
                isLockLost = true;
                onLockLost(new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InfrastructureError */ .EN(`Another run has taken ${path}, or its lock was removed.`));
            },
        });
        // Unlocking a lost lock would throw, and that error would hide the one that stopped the run.
        return { [Symbol.asyncDispose]: async () => (isLockLost ? undefined : unlock()) };
    }
    catch (error) {
        if (isDiskFullError(error))
            throw createDiskFullError(path, error);
        const { code, syscall } = error;
        if (code === 'ELOCKED')
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`Another run is writing to ${path}.`, { cause: error });
        if (!syscall)
            throw error;
        const ErrorType = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .isInfrastructureError */ .kD)(error) ? _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InfrastructureError */ .EN : _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz;
        throw new ErrorType(`Cannot write to ${path}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .getErrorMessage */ .u1)(error)}`, { cause: error });
    }
}


/***/ }),

/***/ 84671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qT: () => (/* binding */ createPlan),
  ao: () => (/* binding */ createUncheckedPlan),
  Mg: () => (/* binding */ getTaskInfo),
  Os: () => (/* binding */ getTrialKey),
  EX: () => (/* binding */ listArmsToRun),
  h6: () => (/* binding */ loadTasks),
  gU: () => (/* binding */ resizePlan)
});

// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var tree_glob = __webpack_require__(51277);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/formats/native/loader.js + 2 modules
var loader = __webpack_require__(46408);
// EXTERNAL MODULE: ./build/js/suite/formats/native/schema.js
var schema = __webpack_require__(6417);
// EXTERNAL MODULE: ./build/js/suite/formats/registry.js + 41 modules
var formats_registry = __webpack_require__(4883);
;// CONCATENATED MODULE: ./build/js/suite/formats/task-files.js
// Recognizes and loads the task files of every format.






const BUNDLED_TASKS_DIRECTORY = (0,external_node_path_.join)(package_root/* packageRoot */.Z, 'tasks');
/** The bundled tasks do not change while Rubricon runs, and a pull request's plan loads them for both of its commits. */
const bundledLoader = (0,loader/* createTaskLoader */.z)();
/** Returns the id of the bundled task whose file is at `taskPath`, without loading the task if possible. */
const readBundledTaskId = (taskPath) => bundledLoader.readTaskId(taskPath);
const findExternalFormat = (fileName) => formats_registry/* EXTERNAL_FORMATS */.R.find(({ fileNamePattern }) => fileNamePattern.test(fileName));
/** Returns the task file among the `fileNames` of one directory. A native task file takes precedence. */
function findTaskFileName(fileNames) {
    return fileNames.find((name) => schema/* TASK_FILE_PATTERN */.qn.test(name)) ?? fileNames.find(findExternalFormat);
}
/**
 * Creates a loader, which reads the tasks in the file at `path` and throws an `InputError` if it is invalid. A file whose
 * name belongs to no external format is read as a native task.
 *
 * @param env The environment of git and of the variables that tasks refer to. It defaults to that of this process.
 */
function createTaskFileLoader(env) {
    const userLoader = (0,loader/* createTaskLoader */.z)(env);
    return (path) => {
        const externalFormat = findExternalFormat((0,external_node_path_.basename)(path));
        if (externalFormat)
            return externalFormat.loadTasks(path, env);
        return [((0,file_tree/* isPathWithin */.ZU)(path, BUNDLED_TASKS_DIRECTORY) ? bundledLoader : userLoader).loadTask(path)];
    };
}

;// CONCATENATED MODULE: ./build/js/suite/select-tasks.js








/**
 * Loads the tasks that `patterns` select, sorted by id.
 *
 * @param patterns Each is a path or a glob over paths, relative to `baseDirectory`, or else a glob over the ids of the
 *   bundled tasks. `PATH#GLOB` selects the tasks at `PATH` whose ids match `GLOB`.
 * @throws {InputError} If a pattern selects no task, a task is invalid, or two tasks have the same id.
 */
function selectTasks(patterns, baseDirectory, { env, getSourceLocation } = {}) {
    const loadTaskFile = (0,collections/* memoizeByKey */.l)(createTaskFileLoader(env));
    function loadMatchingTasks(pattern) {
        const taskPaths = findTaskFilesByPath(pattern, baseDirectory);
        if (taskPaths.length > 0)
            return taskPaths.flatMap(loadTaskFile);
        const [, pathPattern, idGlob] = /^(.+)#([^#]+)$/.exec(pattern) ?? [];
        const matchesId = (0,tree_glob/* createTaskGlobMatcher */.E1)(idGlob ?? pattern);
        if (pathPattern) {
            return findTaskFilesByPath(pathPattern, baseDirectory)
                .flatMap(loadTaskFile)
                .filter(({ id }) => matchesId(id));
        }
        return findTaskFiles(BUNDLED_TASKS_DIRECTORY)
            .filter((path) => matchesId(readBundledTaskId(path)))
            .flatMap(loadTaskFile);
    }
    const matchingTasks = patterns.flatMap((pattern, index) => {
        const tasks = loadMatchingTasks(pattern);
        if (tasks.length > 0)
            return tasks;
        const message = `No task matches "${pattern}". Use a path that contains a task, or an id from "rubricon list".`;
        throw new errors/* InputError */.dz([getSourceLocation?.(index), message].filter(Boolean).join(': '));
    });
    const tasks = [...new Set(matchingTasks)].sort((first, second) => (first.id < second.id ? -1 : 1));
    const duplicateId = (0,field_schemas/* findFirstDuplicate */.BC)(tasks.map(({ id }) => id.toLowerCase()));
    if (duplicateId)
        throw new errors/* InputError */.dz(`Two tasks have the id "${duplicateId}". Give each task a unique id.`);
    return tasks;
}
/** Returns the task files that `pattern` selects as a path, or as a glob over paths. */
function findTaskFilesByPath(pattern, baseDirectory) {
    const path = (0,external_node_path_.resolve)(baseDirectory, pattern);
    if ((0,external_node_fs_.existsSync)(path))
        return (0,external_node_fs_.statSync)(path).isFile() ? [path] : findTaskFiles(path);
    const { base: literalPrefix, glob } = picomatch.scan(pattern);
    const directory = (0,external_node_path_.resolve)(baseDirectory, literalPrefix);
    // A glob without a literal prefix, such as `**`, selects ids. It must not search the user's whole checkout.
    if (!literalPrefix || !glob || !(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return [];
    const matchesPath = (0,tree_glob/* createTaskGlobMatcher */.E1)(glob);
    return findTaskFiles(directory).filter((taskPath) => [(0,external_node_path_.dirname)(taskPath), taskPath].some((candidatePath) => matchesPath((0,external_node_path_.relative)(directory, candidatePath))));
}
/** Searches `directory` recursively, except for the subdirectories of a task, hidden directories and `node_modules`. */
function findTaskFiles(directory) {
    const entries = (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true });
    const taskFileName = findTaskFileName(entries.map(({ name }) => name));
    if (taskFileName)
        return [(0,external_node_path_.join)(directory, taskFileName)];
    return entries
        .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
        .flatMap(({ name }) => findTaskFiles((0,external_node_path_.join)(directory, name)));
}

// EXTERNAL MODULE: ./build/js/runner/plan/create-arms.js + 4 modules
var create_arms = __webpack_require__(72075);
;// CONCATENATED MODULE: ./build/js/runner/plan/plan.js







const MAX_TRIAL_COUNT = 100_000;
/** Returns the key that identifies a trial within a run. It is also the trial's path below `trials/`. */
const getTrialKey = ({ arm, task, number }) => (0,run_directory/* formatTrialKey */.hW)(arm.info.id, task.id, number);
/** Returns the fields of a task that run.json and result.json record. */
const getTaskInfo = ({ id, digest, product, scenario, issue }) => ({
    id,
    digest,
    product,
    scenario,
    request: issue?.request,
});
const needsAgentRun = (trial) => !trial.savedTrialDirectory;
/** Returns the distinct arms whose agents `trials` run. A trial that grades a saved patch runs none. */
const listArmsToRun = (trials) => [
    ...new Set(trials.filter(needsAgentRun).map(({ arm }) => arm)),
];
/**
 * Loads the tasks that `config` selects, sorted by id.
 *
 * @throws {InputError} If a pattern matches no task, or if a task is invalid.
 */
function loadTasks({ taskPatterns, baseDirectories, env, getSourceLocation }) {
    return selectTasks(taskPatterns, baseDirectories.tasks, {
        env,
        getSourceLocation: (index) => getSourceLocation('tasks', index),
    });
}
/**
 * Plans `config.trialCount` trials of each arm on each task.
 *
 * @throws {InputError} If the config is invalid, or if an arm's agent does not support one of the tasks.
 */
async function createPlan(config) {
    const plan = await createUncheckedPlan(config);
    for (const { task, arm, number } of plan.trials) {
        if (number === 1)
            (0,registry/* getAgent */.W)(arm.info.agent).assertSupportsTask?.(task);
    }
    return plan;
}
/** Plans every pair of a task and an arm, including the pairs that `createPlan` rejects. */
async function createUncheckedPlan(config) {
    if (config.arms.length === 0) {
        throw new errors/* InputError */.dz('There is nothing to measure. Pass --agent or --agent-command, or list "arms" in rubricon.yml.');
    }
    const tasks = loadTasks(config);
    const arms = await (0,create_arms/* createArms */.Q)(config, tasks);
    return planPairs(tasks.flatMap((task) => arms.map((arm) => ({ task, arm }))), () => config.trialCount);
}
/**
 * Returns `plan` with other trial counts. A pair of an arm and a task whose count is 0 is removed.
 *
 * @throws {InputError} If the plan would have too many trials.
 */
function resizePlan(plan, getTrialCount) {
    const entries = new Map(plan.planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry]));
    return planPairs(plan.trials.filter(({ number }) => number === 1), ({ arm, task }) => getTrialCount(entries.get((0,deduplication/* getArmTaskKey */.JQ)({ arm: arm.info, task }))));
}
function planPairs(allPairs, getTrialCount) {
    const pairs = allPairs.map((pair) => ({ ...pair, trials: getTrialCount(pair) })).filter(({ trials }) => trials > 0);
    const totalTrialCount = (0,statistics/* computeSum */.tI)(pairs.map(({ trials }) => trials));
    if (totalTrialCount > MAX_TRIAL_COUNT) {
        throw new errors/* InputError */.dz(`This run would have ${totalTrialCount} trials. The limit is ${MAX_TRIAL_COUNT}. Lower "trials" or "max-trials", or select fewer tasks or arms.`);
    }
    return {
        planned: pairs.map(({ task, arm, trials }) => ({ arm: arm.info, task: getTaskInfo(task), trials })),
        trials: pairs
            .flatMap(({ task, arm, trials }) => Array.from({ length: trials }, (_, index) => ({ task, arm, number: index + 1 })))
            .sort((left, right) => left.number - right.number),
    };
}


/***/ })

};
