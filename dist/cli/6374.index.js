export const id = 6374;
export const ids = [6374];
export const modules = {

/***/ 3035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ listCommitCandidates),
/* harmony export */   Ew: () => (/* binding */ GIT_LOG_ARGS),
/* harmony export */   eF: () => (/* binding */ listCandidatePaths),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   qS: () => (/* binding */ readCommitMessages)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _common_filesystem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42363);
/* harmony import */ var _common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56887);






/** Overrides the user's settings that add signature reports to the log or change its encoding. */
const GIT_LOG_ARGS = ['log', '--no-show-signature', '--encoding=UTF-8'];
/**
 * Returns the directory of a local repository with the history of `source`. A URL is cloned into the cache, or updated.
 *
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If `source` is not the directory or URL of a repository.
 */
async function openRepository(source) {
    if ((0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .isRemoteUrl */ .Km)(source)) {
        return (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGitFetch */ .CD)('Cannot clone the repository', async () => {
            const cloneDirectory = (0,_common_filesystem_js__WEBPACK_IMPORTED_MODULE_3__/* .getCachePath */ .Ej)('histories', (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .MK)(source).slice(0, 24));
            await (0,_common_filesystem_js__WEBPACK_IMPORTED_MODULE_3__/* .populateCacheDirectory */ .gw)(cloneDirectory, (cwd) => (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(['clone', '--quiet', '--bare', '--', source, '.'], { cwd }));
            await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(['fetch', '--quiet', '--', source, '+refs/heads/*:refs/heads/*'], { cwd: cloneDirectory });
            return cloneDirectory;
        });
    }
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source) && (await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .tryRunGit */ .T3)(['rev-parse', '--verify', 'HEAD'], { cwd: source }))) {
        return (await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .tryRunGit */ .T3)(['rev-parse', '--show-toplevel'], { cwd: source })) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(source);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`${source} is not a git repository with at least one commit`);
}
/** Returns the first-parent commits of HEAD, newest first. A merge commit represents its whole branch. */
async function listCommitCandidates(repositoryDirectory) {
    const args = [...GIT_LOG_ARGS, '--first-parent', '-z', '--format=%H%n%P%n%cI%n%B', 'HEAD', '--'];
    const log = await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(args, { cwd: repositoryDirectory });
    return log.split('\0').flatMap((record) => {
        const [commit = '', parents = '', date = '', subject = '', ...bodyLines] = record.split('\n');
        const [base] = parents.split(' ');
        // GitHub generates the subject of a merge commit, and puts the pull request's title in the body.
        const title = (/^Merge pull request/.test(subject) && bodyLines.find(Boolean)) || subject;
        return base ? { name: commit.slice(0, 12), base, commit, date: new Date(date), title, labels: [], issues: [] } : [];
    });
}
/** Returns the paths that the candidate changes, or undefined if the repository lacks one of its two commits. */
async function listCandidatePaths(repositoryDirectory, { base, commit }) {
    if (!base || !commit)
        return undefined;
    const options = { cwd: repositoryDirectory };
    try {
        const listing = await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(['diff-tree', '-r', '-z', '--name-only', '--no-renames', base, commit], options);
        return listing.split('\0').filter(Boolean);
    }
    catch (error) {
        const existingCommits = await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(['rev-list', '--ignore-missing', '--no-walk', base, commit, '--'], options);
        if (existingCommits.includes(base) && existingCommits.includes(commit))
            throw error;
        return undefined;
    }
}
/** Returns the messages of the candidate's commits, oldest first, without the trailers that name people. */
async function readCommitMessages(repositoryDirectory, { base, commit }) {
    const args = [...GIT_LOG_ARGS, '--reverse', '--no-merges', '--format=%B', `${base}..${commit}`];
    const messages = await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(args, { cwd: repositoryDirectory });
    return messages.replace(/^(signed-off|co-authored|reviewed)-by:.*\n?/gim, '').trim();
}


/***/ }),

/***/ 96374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeMineCommand: () => (/* binding */ executeMineCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/git/commands.js
var commands = __webpack_require__(56887);
// EXTERNAL MODULE: ./build/js/common/git/commit-reader.js + 1 modules
var commit_reader = __webpack_require__(61245);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/runner/prepare-run.js + 9 modules
var prepare_run = __webpack_require__(33937);
// EXTERNAL MODULE: ./build/js/authoring/agent-job-runner.js
var agent_job_runner = __webpack_require__(46670);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/input/json-file.js
var json_file = __webpack_require__(31006);
;// CONCATENATED MODULE: ./build/js/authoring/mine/funnel.js
// Records the step at which each candidate was rejected, as in SWE-RPG, section 3.2 and Table 2.





const FUNNEL_FILE = 'funnel.json';
/** The steps in order. Both the ids and the labels are stored in `FUNNEL_FILE`. */
const STEP_LABELS = {
    recent: 'Is recent enough',
    tested: 'Has tests that exercise the change',
    kind: 'Is a fix or a feature',
    tried: 'Was tried before the limit',
    builds: 'The environment builds',
    flips: 'Tests fail before and pass after',
    stable: 'Is stable when repeated',
};
const rejectionSchema = schemas/* object */.Ikc({
    /** The step that rejected the candidate. */
    at: schemas/* enum */.k5n(Object.keys(STEP_LABELS)),
    reason: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP().optional(),
});
const candidateStatusSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    /** It is missing if the candidate became a task. */
    dropped: rejectionSchema.optional(),
    /** A digest of the inputs that determine the status. It is set only if the status depends on running tests. */
    key: schemas/* string */.YjP().optional(),
});
function computeFunnel(statuses) {
    let remainingCount = statuses.length;
    const rows = Object.entries(STEP_LABELS).map(([stepId, label]) => {
        const rejections = statuses.flatMap(({ dropped: rejection }) => (rejection?.at === stepId ? rejection : []));
        remainingCount -= rejections.length;
        const rejectionsByReason = Map.groupBy(rejections, ({ reason }) => reason);
        const reasonCounts = rejectionsByReason.entries().map(([reason, { length }]) => [reason, length]);
        return { step: label, left: remainingCount, reasons: Object.fromEntries(reasonCounts) };
    });
    return [{ step: 'Found', left: statuses.length, reasons: {} }, ...rows];
}
/** Returns the statuses that an earlier run of `mine` stored in `outputDirectory`, if there was one. */
function readCandidateStatuses(outputDirectory) {
    const path = (0,external_node_path_.join)(outputDirectory, FUNNEL_FILE);
    return (0,external_node_fs_.existsSync)(path) ? (0,json_file/* readJsonFile */.J)(path, schemas/* object */.Ikc({ changes: schemas/* array */.YOg(candidateStatusSchema) })).changes : [];
}
/** Stores `statuses` and their summary in `outputDirectory`, and returns the summary. */
async function writeFunnel(outputDirectory, statuses) {
    const funnel = computeFunnel(statuses);
    const text = `${JSON.stringify({ funnel, changes: statuses }, null, 2)}\n`;
    await (0,filesystem/* writeFileAtomic */.Zf)((0,external_node_path_.join)(outputDirectory, FUNNEL_FILE), text);
    return funnel;
}

// EXTERNAL MODULE: ./build/js/authoring/mine/git-history.js
var git_history = __webpack_require__(3035);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/formats/issue-task.js
var issue_task = __webpack_require__(15403);
// EXTERNAL MODULE: ./build/js/suite/formats/native/issue.js
var issue = __webpack_require__(19575);
;// CONCATENATED MODULE: ./build/js/authoring/mine/recipe.js








/** The bundled recipes, each with the files that indicate that it fits a repository. The first match is used. */
const MARKER_FILES_BY_RECIPE = {
    maven: ['pom.xml'],
    gradle: ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
    pytest: ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'requirements.txt'],
    node: ['package.json'],
};
const BUNDLED_RECIPE_LIST = Object.keys(MARKER_FILES_BY_RECIPE).join(', ');
/**
 * Reads the recipe in `directory`, with its build context.
 *
 * @param options.isUntrusted Whether an agent wrote the recipe. It may then refer to no directory other than its own
 *   `image`, and may not define registries.
 * @throws {InputError} If the recipe is invalid.
 */
function readRecipe(directory, { isUntrusted = false } = {}) {
    const { environment: environmentConfig, runner } = (0,issue/* readRecipeFile */.ti)(directory);
    const { build: buildDirectory, ...environment } = environmentConfig;
    if (isUntrusted && (buildDirectory !== (0,external_node_path_.join)(directory, 'image') || environment.registries)) {
        throw new errors/* InputError */.dz('environment must have "build: image", and no "registries"');
    }
    return { environment, runner, image: buildDirectory === undefined ? undefined : (0,disk/* readTree */.Zc)(buildDirectory) };
}
const readBundledRecipe = (name) => readRecipe((0,issue_task/* getBundledRecipeDirectory */.Kh)(name));
/** Loads a custom recipe by its directory, or a bundled one by its name. Throws an `InputError` if neither exists. */
function loadRecipe(nameOrDirectory) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(nameOrDirectory, issue/* RECIPE_FILE */.oU)))
        return readRecipe(nameOrDirectory);
    if (Object.hasOwn(MARKER_FILES_BY_RECIPE, nameOrDirectory))
        return readBundledRecipe(nameOrDirectory);
    throw new errors/* InputError */.dz(`--recipe: "${nameOrDirectory}" is neither a directory with a ${issue/* RECIPE_FILE */.oU} nor one of ${BUNDLED_RECIPE_LIST}`);
}
/** Loads the bundled recipe that fits `repository`. Throws an `InputError` if there is none. */
function detectRecipe(repository) {
    const [name] = Object.entries(MARKER_FILES_BY_RECIPE).find(([, paths]) => paths.some((path) => repository.has(path))) ?? [];
    if (name)
        return readBundledRecipe(name);
    throw new errors/* InputError */.dz(`None of the recipes ${BUNDLED_RECIPE_LIST} fits this repository. Pass your own with --recipe.`);
}
/** Returns the files of a directory from which `readRecipe` reads this recipe. */
function createRecipeFiles({ environment, runner, image }) {
    const text = (0,dist/* stringify */.As)({ environment: { build: image && 'image', ...environment }, runner }, { lineWidth: 0 });
    return new Map([[issue/* RECIPE_FILE */.oU, (0,file_tree/* createFileEntry */.Zk)(text)], ...(0,file_tree/* prefixPaths */.rC)('image', image ?? new Map())]);
}

// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/suite/test-infrastructure.js + 1 modules
var test_infrastructure = __webpack_require__(35717);
;// CONCATENATED MODULE: ./build/js/authoring/mine/screen-candidates.js
// The steps of the funnel that run no tests.






const DOCUMENTATION_PATH_PATTERN = /\.(md|mdx|rst|txt|adoc)$|(^|\/)(docs?|\.github|\.changeset|src\/changes)\/|^(changes|changelog|news|authors)[^/]*($|\/)/i;
const PREFIX_PATTERNS = { fix: /^\W*(bug|hot)?fix(es|ed)?\b/i, feature: /^\W*feat(ure)?\b/i };
const LABEL_PATTERNS = { fix: /\b(bug|defect|regression)\b/i, feature: /\b(feature|enhancement)\b/i };
const MAINTENANCE_TITLE_PATTERN = /^\W*(docs?|chore|refactor|revert|style|ci|build|perf|tests?|bump|release|deps)\b|\btypos?\b/i;
const KEYWORD_PATTERNS = {
    fix: /\b(fix(e[sd])?|bug|correct|prevent|avoid|handle|crash|broken|wrong|incorrect|raise|throws?|reject|don't|do not|ensure|preserve)\b/i,
    feature: /\b(add(s|ed)?|support|implement|allow|introduce|new|accept|enable|expose)\b/i,
};
/** Classifies a change by the conventional prefix of its `title`, then by its `labels`, then by keywords in the title. */
function classifyChange({ title, labels }) {
    const findKind = (patterns, text) => ['fix', 'feature'].find((kind) => patterns[kind].test(text));
    if (MAINTENANCE_TITLE_PATTERN.test(title))
        return undefined;
    return (findKind(PREFIX_PATTERNS, title) ?? findKind(LABEL_PATTERNS, labels.join(' ')) ?? findKind(KEYWORD_PATTERNS, title));
}
/**
 * Creates a screener, which rejects a candidate or returns it with its kind and its request.
 *
 * @param since Older candidates are rejected.
 */
function createCandidateScreener(repositoryDirectory, { runner, environment }, since) {
    // The layout of HEAD is accurate enough to filter by. Reading each candidate's own commits would be too slow.
    const loadMatchers = (0,collections/* memoizeByKey */.l)(async (revision) => {
        const commit = await (0,commands/* runGit */.EO)(['rev-parse', revision], { cwd: repositoryDirectory });
        const trees = { repository: (0,commit_reader/* createCommitReader */.H)()(repositoryDirectory, commit) };
        return {
            isTest: (0,test_infrastructure/* createInfrastructureMatcher */.SO)(runner.tests, trees),
            isRestored: (0,test_infrastructure/* createInfrastructureMatcher */.SO)((0,issue/* listRestoredGlobs */.eN)(runner, environment.manifests), trees),
        };
    });
    return async (candidate) => {
        if (candidate.date < since)
            return { at: 'recent', reason: `is from before ${since.toISOString().slice(0, 10)}` };
        const paths = await (0,git_history/* listCandidatePaths */.eF)(repositoryDirectory, candidate);
        if (!paths)
            return { at: 'tested', reason: 'its commits are not in this clone' };
        const { isTest, isRestored } = await loadMatchers('HEAD');
        if (!paths.some(isTest))
            return { at: 'tested', reason: 'changes no test' };
        if (paths.every((path) => isRestored(path) || DOCUMENTATION_PATH_PATTERN.test(path))) {
            return { at: 'tested', reason: 'changes no code' };
        }
        const kind = classifyChange(candidate);
        if (!kind)
            return { at: 'kind', reason: 'its title and labels speak of neither' };
        const issueText = candidate.issues.map(({ title, body }) => `# ${title}\n\n${body}`).join('\n\n---\n\n');
        const request = issueText || (await (0,git_history/* readCommitMessages */.qS)(repositoryDirectory, candidate));
        return { ...candidate, kind, request };
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/js/suite/formats/native/loader.js + 2 modules
var loader = __webpack_require__(46408);
;// CONCATENATED MODULE: ./build/js/authoring/mine/draft-task.js











const MAX_DISCUSSION_LENGTH = 200_000;
/** Returns a path relative to the output directory. It depends on the content, so tasks share equal recipes. */
const getRecipeDirectory = (recipe) => `recipes/${(0,digest/* computeDigest */.MK)(createRecipeFiles(recipe)).slice(0, 12)}`;
/** Task selection skips a directory whose name starts with a dot, so a draft is never mistaken for a finished task. */
const getDraftDirectoryName = ({ name }) => `.${name}`;
/** Returns the changed paths that grading restores: the tests, and the files that the test runner reads. */
function listHiddenTestPaths(repositorySource, { base, commit }, recipe) {
    const readCommit = (0,commit_reader/* createCommitReader */.H)();
    const trees = { repository: readCommit(repositorySource, base), solution: readCommit(repositorySource, commit) };
    const restoredGlobs = (0,issue/* listRestoredGlobs */.eN)(recipe.runner, recipe.environment.manifests);
    return (0,file_tree/* listChangedPaths */.xQ)(trees.repository, trees.solution).filter((0,test_infrastructure/* createInfrastructureMatcher */.SO)(restoredGlobs, trees));
}
function createTaskFiles({ outputDirectory, taskIdPrefix, repository }, candidate, recipe, testLists) {
    const { name, base, commit, kind, request, issues, discussion } = candidate;
    const git = (0,commands/* isRemoteUrl */.Km)(repository) ? repository : (0,external_node_path_.relative)((0,external_node_path_.join)(outputDirectory, name), repository);
    const taskFile = {
        id: `${taskIdPrefix}/${name}`,
        extends: `../${getRecipeDirectory(recipe)}/${issue/* RECIPE_FILE */.oU}`,
        instruction: 'request.md',
        repository: { git, commit: base },
        solution: { git, commit },
        issue: {
            kind,
            request: issues.length > 0 ? 'issue' : 'commit-message',
            discussion: discussion && 'discussion.md',
            tests: { git, commit, paths: listHiddenTestPaths(repository, candidate, recipe) },
            'fail-to-pass': { file: 'fail-to-pass.txt' },
            'pass-to-pass': { file: 'pass-to-pass.txt' },
        },
    };
    const textsByPath = {
        'task.yml': (0,dist/* stringify */.As)(taskFile, { lineWidth: 0 }),
        'request.md': request,
        'discussion.md': discussion?.slice(0, MAX_DISCUSSION_LENGTH),
        'fail-to-pass.txt': testLists.failToPass.join('\n'),
        'pass-to-pass.txt': testLists.passToPass.join('\n'),
    };
    return new Map(Object.entries(textsByPath).flatMap(([path, text]) => text === undefined ? [] : [[path, (0,file_tree/* createFileEntry */.Zk)(`${text.trim()}\n`)]]));
}
/** Writes `candidate` as a draft and loads it, so that `mine` verifies exactly the task that will later run. */
function writeDraftTask(outputConfig, candidate, recipe, testLists) {
    const draftDirectoryName = getDraftDirectoryName(candidate);
    const taskFiles = (0,file_tree/* prefixPaths */.rC)(draftDirectoryName, createTaskFiles(outputConfig, candidate, recipe, testLists));
    const recipeFiles = (0,file_tree/* prefixPaths */.rC)(getRecipeDirectory(recipe), createRecipeFiles(recipe));
    (0,disk/* writeTree */.WM)(outputConfig.outputDirectory, new Map([...recipeFiles, ...taskFiles]));
    return (0,loader/* createTaskLoader */.z)().loadTask((0,external_node_path_.join)(outputConfig.outputDirectory, draftDirectoryName, 'task.yml'));
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/build-task.js + 1 modules
var build_task = __webpack_require__(73084);
// EXTERNAL MODULE: ./build/js/suite/formats/native/report-integrity.js
var report_integrity = __webpack_require__(14914);
;// CONCATENATED MODULE: ./build/js/authoring/mine/repair-recipe.js








const RECIPE_DIRECTORY = 'rubricon-recipe';
const REPAIR_PROMPT = `This repository's tests do not run in the environment that ${RECIPE_DIRECTORY}/ describes. Read
${RECIPE_DIRECTORY}/failure.log, find what is missing, and mend the recipe. Change no other file.

- image/Dockerfile starts from Debian, and installs system packages. It sees none of the repository.
- In recipe.yml, environment.setup then runs once, with a network, as a user who is not root, in a folder that holds only
  the files that match environment.manifests. It must write only to the folders in environment.installs. It must not
  install a release of this project itself.
- runner.run runs at the top of the repository, with no network, and must write JUnit XML into the file $RUBRICON_REPORT.
  Keep the part that uses $RUBRICON_CANARY. It adds a test that must fail.

You cannot try the recipe here. It will be tried when you are done.
`;
/**
 * Runs the agent to repair `recipe`, which has failed on `repository` with `failureLog`.
 *
 * @returns The repaired recipe, or undefined if the agent's recipe is invalid or omits the canary test.
 */
async function repairRecipe(jobRunner, recipe, repository, failureLog, signal) {
    const inputFiles = new Map([...createRecipeFiles(recipe), ['failure.log', (0,file_tree/* createFileEntry */.Zk)(failureLog)]]);
    const job = {
        instruction: REPAIR_PROMPT,
        repository: new Map([...repository, ...(0,file_tree/* prefixPaths */.rC)(RECIPE_DIRECTORY, inputFiles)]),
        environment: build_task/* BARE_ENVIRONMENT */.H,
    };
    const patchedTree = await jobRunner.runJob(job, signal);
    // A link could point to a file on the host.
    const outputFiles = (0,file_tree/* filterTree */.hV)(patchedTree, (path, { kind }) => (0,file_tree/* isPathWithin */.ZU)(path, RECIPE_DIRECTORY) && kind !== 'link');
    await using directory = await (0,filesystem/* createDisposableDirectory */.mt)();
    (0,disk/* writeTree */.WM)(directory.path, outputFiles);
    try {
        const { runner, environment, image } = readRecipe((0,external_node_path_.join)(directory.path, RECIPE_DIRECTORY), { isUntrusted: true });
        if ((0,report_integrity/* usesCanary */.vr)(recipe.runner.run) && !(0,report_integrity/* usesCanary */.vr)(runner.run))
            return undefined;
        // The agent may not change which files are tests, or which files grading restores.
        return { environment, image, runner: { ...recipe.runner, run: runner.run, timeout: runner.timeout } };
    }
    catch (error) {
        if (error instanceof errors/* InputError */.dz)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/common/network.js
var network = __webpack_require__(39120);
// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var glob = __webpack_require__(51277);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/suite/formats/native/run-evaluator.js + 3 modules
var run_evaluator = __webpack_require__(57698);
// EXTERNAL MODULE: ./build/js/suite/formats/test-names.js
var test_names = __webpack_require__(18957);
;// CONCATENATED MODULE: ./build/js/authoring/mine/test-ids.js

const getTestId = ({ names }) => names[0] ?? '';
const areAllPassing = (results) => results.length > 0 && results.every(({ outcome }) => outcome === 'pass');
const indexTestResults = (results) => ({
    ids: new Set(results.map(getTestId)),
    findResults: (0,test_names/* createResultLookup */.E)(results),
});
/** Whether `testName` passes in `run`, by the rules that grade a trial. */
const isPassing = (run, testName) => areAllPassing(run.findResults(testName));
const listPassingIds = (run) => [...run.ids].filter((id) => isPassing(run, id));
/**
 * Returns the names under which a task lists the tests that pass in `fixedRun`, with a wildcard for each part of an id
 * that depends on the run. `repeatedRuns` are further runs with the change, and `unfixedRun` is one without it.
 */
function selectTestNames(fixedRun, repeatedRuns, unfixedRun, maskTokens) {
    const fixedRuns = [fixedRun, ...repeatedRuns];
    const isStable = (id) => fixedRuns.every(({ ids }) => ids.has(id));
    const isAlwaysPassing = (name) => fixedRuns.every((run) => isPassing(run, name));
    const newIdsByRun = repeatedRuns.map(({ ids }) => [...ids].filter((id) => !fixedRun.ids.has(id)).map(maskId));
    function maskId(id) {
        return maskTokens(id)[0] ?? id;
    }
    function selectName(id) {
        const maskedIds = maskTokens(id);
        const isAlwaysReported = (name) => fixedRuns.every((run) => run.findResults(name).length > 0);
        // The caller decides what to do about a flaky test whose id is a constant.
        if (isAlwaysReported(maskId(id)))
            return maskedIds.find((maskedId) => maskedId === id || isAlwaysPassing(maskedId));
        const variants = newIdsByRun.flatMap((newIds) => findMostSimilar(maskId(id), newIds) ?? []);
        if (variants.length === 0)
            return maskId(id);
        const pattern = inferPatterns(maskId(id), variants).find(isAlwaysPassing);
        if (!pattern)
            return undefined;
        // A pattern that is inferred from a few runs could miss a later id, so it is used only for a fail-to-pass test.
        return areAllPassing(unfixedRun.findResults(pattern).filter((result) => !isStable(getTestId(result))))
            ? undefined
            : pattern;
    }
    const names = listPassingIds(fixedRun).flatMap((id) => selectName(id) ?? []);
    // The lines of a test list are trimmed when it is read, so a name with outer whitespace could never match.
    return [...new Set(names)].filter((name) => name === name.trim()).sort();
}
function countCommonPrefix(first, second) {
    let count = 0;
    while (count < first.length && first[count] === second[count])
        count++;
    return count;
}
/** Returns the element of `candidates` that shares the longest prefix and suffix with `id`. */
function findMostSimilar(id, candidates) {
    let [bestCandidate, bestScore] = [undefined, -1];
    for (const candidate of candidates) {
        let suffixLength = 0;
        while (suffixLength < id.length && id.at(-1 - suffixLength) === candidate.at(-1 - suffixLength))
            suffixLength++;
        const score = countCommonPrefix(id, candidate) + suffixLength;
        if (score > bestScore)
            [bestCandidate, bestScore] = [candidate, score];
    }
    return bestCandidate;
}
/** Returns patterns that match `id` and its `variants`, widest first, since random values can agree in part by chance. */
function inferPatterns(id, variants) {
    const tokenize = (text) => text.match(/\{\*\}|[\p{L}\p{N}]+|./gsu) ?? [];
    const [tokens, variantTokens] = [tokenize(id), variants.map(tokenize)];
    const prefixCount = Math.min(...variantTokens.map((otherTokens) => countCommonPrefix(tokens, otherTokens)));
    const reverseAfterPrefix = (allTokens) => allTokens.slice(prefixCount).reverse();
    const suffixCount = Math.min(...variantTokens.map((otherTokens) => countCommonPrefix(reverseAfterPrefix(tokens), reverseAfterPrefix(otherTokens))));
    const [prefix, suffix] = [tokens.slice(0, prefixCount).join(''), tokens.slice(tokens.length - suffixCount).join('')];
    const narrowPattern = `${prefix}${test_names/* WILDCARD */.b}${suffix}`;
    const patternWithoutNumbers = narrowPattern.replace(/(?:(?<=[ =:,[(])-)?(?:\b\d+\b|\{\*\})(?:[.-](?:\d+\b|\{\*\}))*/g, test_names/* WILDCARD */.b);
    const patternWithoutParameters = patternWithoutNumbers.replace(/(?<=\[).*\{\*\}.*(?=\])|(?<=\().*\{\*\}.*(?=\))/, test_names/* WILDCARD */.b);
    return [patternWithoutParameters, patternWithoutNumbers, narrowPattern];
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/js/authoring/mine/volatile-tokens.js
// Parts of a test id that can be equal in all runs of `mine`, and still differ on another day or in another sandbox.


const MONTH = '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)';
/** Longer forms come first. */
const CLOCK_PATTERNS = [
    /\d{4}[-/._]\d\d?[-/._]\d\d?(?:[T _]\d\d(?:[:-]\d\d){0,2}(?:\.\d+)?)?/.source,
    /\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\/\d\d?\/\d\d/.source,
    // Python's repr, a week or month, a compact date, and Unix time
    /20\d\d(?:, \d+){2,6}|20\d\d-W?\d\d|20\d\d[01]\d[0-3]\d(?:T?\d{2,6})?|[12]\d{9}(?:\d{3}|\.\d+)?/.source,
    /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s[AP]M)?/.source,
    String.raw `(?:\d\d?[ -])?${MONTH}(?: +\d\d?(?:st|nd|rd|th)?\b)?(?:,?[ -]\d{4})?(?![a-z])`,
    /(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?![a-z])/.source,
];
const SYSTEM_DIRECTORIES = ['/home', '/opt', '/private', '/root', '/run', '/tmp', '/Users', '/usr', '/var', (0,external_node_os_.tmpdir)()];
/** A patch moves a Rust doctest to another line. A list of tests cannot contain a line break. */
const ALWAYS_VOLATILE_PATTERN = /(?<=\(line )\d+(?=\))|[\n\r\u2028\u2029]+/g;
/**
 * Creates a masker that replaces paths, the host name, dates and times with a wildcard.
 *
 * @param workspaces The directories in which the tests ran.
 * @param testSources The source code of the tests. A token that occurs there is a constant, and is not masked.
 */
function createTokenMasker(workspaces, testSources) {
    const currentYear = new Date().getFullYear();
    const alternatives = [
        ...workspaces.map((workspace) => `${RegExp.escape(workspace)}(?![\\w-])`),
        String.raw `(?:${SYSTEM_DIRECTORIES.map(RegExp.escape).join('|')})(?![\w-])(?:/[\w.@+-]+)*`,
        `${RegExp.escape((0,external_node_os_.hostname)())}(?![A-Za-z\\d])`,
        `(?:${[...CLOCK_PATTERNS, currentYear].join('|')})(?!\\d)`,
    ];
    const tokenPattern = new RegExp(`(?<![A-Za-z\\d])(?:${alternatives.join('|')})`, 'g');
    const constants = new Set(testSources.flatMap((source) => source.match(tokenPattern) ?? []));
    // A copyright header is not evidence that the year in an id is a constant.
    const isVolatile = (token) => !constants.has(token) || token === String(currentYear);
    const isDistantDate = (token) => Math.abs(Number(/\b\d{4}\b/.exec(token)?.[0]) - currentYear) > 1;
    return (testId) => {
        const baseId = testId.replace(ALWAYS_VOLATILE_PATTERN, test_names/* WILDCARD */.b);
        const tokens = baseId.match(tokenPattern)?.filter(isVolatile) ?? [];
        const maskedId = baseId.replace(tokenPattern, (token) => (isVolatile(token) ? test_names/* WILDCARD */.b : token));
        // A computed date that is years away is probably a constant, so it is the fallback.
        return tokens.length > 0 && tokens.every(isDistantDate) ? [maskedId, baseId] : [maskedId];
    };
}

;// CONCATENATED MODULE: ./build/js/authoring/mine/test-lists.js












const MAX_LOG_LENGTH = 20_000;
const NO_FAIL_TO_PASS = { at: 'flips', reason: 'no test needs the change to pass' };
/** Runs the tests on `tree` in the way that a trial is graded. `workspaces` are the directories in which they ran. */
async function runTests({ sandboxProvider, signal }, task, tree) {
    const [evaluator] = task.evaluators;
    if (!evaluator)
        throw new Error(`The issue task ${task.id} has no evaluator`);
    const workspaces = [];
    const createSandbox = async (...args) => {
        const sandbox = await sandboxProvider.createSandbox(...args);
        workspaces.push(sandbox.directories.workspace);
        return sandbox;
    };
    const artifacts = new artifact_collector/* ArtifactCollector */.A();
    const recordingProvider = { ...sandboxProvider, createSandbox };
    const context = { task, tree, sandboxProvider: recordingProvider, signal, allowHosts: [], artifacts };
    const { report } = await (0,retry/* retryInfrastructureErrors */.H)(() => (0,run_evaluator/* runEvaluator */.t)(context, evaluator, []), signal);
    const output = Object.values(artifacts.toRecord()).join('\n').slice(-MAX_LOG_LENGTH);
    return { ...indexTestResults(report.results), workspaces, log: `${output}\n${report.missingReason}` };
}
/**
 * Builds the task's environment.
 * @returns The log if the recipe or the commit fails the build, and undefined if the build succeeds.
 * @throws InfrastructureError if the network, the disk or the engine caused the failure.
 */
async function buildEnvironment({ sandboxProvider, signal }, task) {
    await sandboxProvider.assertSupported(task.environment);
    try {
        await sandboxProvider.prepareEnvironment(task.environment);
        return undefined;
    }
    catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof errors/* InfrastructureError */.EN || error instanceof errors/* InputError */.dz))
            throw error;
        if ((0,network/* isNetworkFailure */.N)(error.message) || /no space left on device/i.test(error.message))
            throw error;
        // If the engine caused the failure, it cannot start an empty sandbox either.
        await using sandbox = await sandboxProvider.createSandbox(build_task/* BARE_ENVIRONMENT */.H);
        await sandbox.ping();
        return (0,errors/* getErrorMessage */.u1)(error);
    }
}
/** Returns the test command, and the path and the content of each test file. */
function listTestSources({ evaluators: [evaluator], repository, solution = repository }) {
    const testFiles = (0,file_tree/* filterTree */.hV)(solution, (0,glob/* createPathMatcher */.ao)(evaluator?.restores ?? []));
    const entries = [...testFiles, ...(evaluator?.files ?? [])];
    return [evaluator?.run ?? '', ...entries.flatMap(([path, { content }]) => [path, content.toString()])];
}
const createBuildRejection = (reason, log) => ({
    at: 'builds',
    reason,
    detail: (0,subprocess/* getLastLines */.S)((0,external_node_util_.stripVTControlCharacters)(log)),
    log,
});
/**
 * Finds the fail-to-pass and pass-to-pass tests of a draft task, by running its tests with and without the solution.
 * @param repeatCount How often each of the two trees is tested.
 * @returns The two lists, or the reason why the commit cannot become a task.
 */
async function findTestLists(context, task, repeatCount) {
    const buildLog = await buildEnvironment(context, task);
    if (buildLog !== undefined)
        return createBuildRejection('the build fails', buildLog);
    const solution = task.solution ?? task.repository;
    const fixedRun = await runTests(context, task, solution);
    const passingIds = listPassingIds(fixedRun);
    if (passingIds.length === 0)
        return createBuildRejection('no test passes, even with the change', fixedRun.log);
    const baseRun = await runTests(context, task, task.repository);
    if (passingIds.every((id) => isPassing(baseRun, id)))
        return NO_FAIL_TO_PASS;
    const fixedReruns = [];
    const baseReruns = [];
    for (let runCount = 1; runCount < repeatCount; runCount++) {
        fixedReruns.push(await runTests(context, task, solution));
        baseReruns.push(await runTests(context, task, task.repository));
    }
    const workspaces = [fixedRun, ...fixedReruns].flatMap((run) => run.workspaces);
    const maskTokens = createTokenMasker(workspaces, listTestSources(task));
    const testNames = selectTestNames(fixedRun, fixedReruns, baseRun, maskTokens);
    const failToPass = testNames.filter((name) => !isPassing(baseRun, name));
    if (failToPass.length === 0)
        return NO_FAIL_TO_PASS;
    const flakyTestName = failToPass.find((name) => fixedReruns.some((run) => !isPassing(run, name)) || baseReruns.some((run) => isPassing(run, name)));
    if (flakyTestName)
        return { at: 'stable', reason: 'a fail-to-pass test is unsteady', detail: flakyTestName };
    // A flaky test that does not depend on the change is only omitted.
    const passToPass = testNames.filter((name) => [baseRun, ...fixedReruns, ...baseReruns].every((run) => isPassing(run, name)));
    return { failToPass, passToPass };
}

;// CONCATENATED MODULE: ./build/js/authoring/mine/verify-candidate.js
// The steps of the funnel that run tests.





const MAX_REPAIRS = 3;
/** A task file must list a fail-to-pass test to be valid, but the tests are unknown until the draft has been run. */
const PROVISIONAL_TEST_LISTS = { failToPass: ['unknown'], passToPass: [] };
/**
 * Runs the tests of `candidate`, and writes it as a task if they verify the change.
 *
 * @returns The recipe of the new task, which may be a repaired `initialRecipe`, or the reason for the rejection.
 * @throws {InfrastructureError} If an outage prevents the verification.
 */
async function verifyCandidate(context, candidate, initialRecipe) {
    const { outputConfig, repairRunner, repeatCount, signal } = context;
    const draftDirectory = (0,external_node_path_.join)(outputConfig.outputDirectory, getDraftDirectoryName(candidate));
    try {
        for (let recipe = initialRecipe, repairCount = 0;; repairCount++) {
            const task = writeDraftTask(outputConfig, candidate, recipe, PROVISIONAL_TEST_LISTS);
            const outcome = await findTestLists(context, task, repeatCount);
            if (!('at' in outcome)) {
                writeDraftTask(outputConfig, candidate, recipe, outcome);
                await (0,promises_.rename)(draftDirectory, (0,external_node_path_.join)(outputConfig.outputDirectory, candidate.name));
                return { workingRecipe: recipe };
            }
            const { log: failureLog, ...rejection } = outcome;
            if (!failureLog || !repairRunner || repairCount === MAX_REPAIRS)
                return { rejection };
            const repairedRecipe = await repairRecipe(repairRunner, recipe, task.repository, failureLog, signal);
            if (!repairedRecipe)
                return { rejection };
            recipe = repairedRecipe;
        }
    }
    catch (error) {
        // An interruption closes the sandboxes, so it takes precedence over the errors that this causes.
        signal.throwIfAborted();
        throw error;
    }
    finally {
        await (0,promises_.rm)(draftDirectory, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/js/authoring/mine/mine-tasks.js














/** Mining stops after this many consecutive build failures, unless it has already produced a task. */
const MAX_CONSECUTIVE_BUILD_FAILURES = 3;
/** Mining stops after this many consecutive infrastructure errors. A single one can be due to a dead host in one commit. */
const MAX_CONSECUTIVE_OUTAGES = 3;
/** Increment it when the rules for rejecting a candidate change, so that stored statuses are not reused. */
const STATUS_VERSION = 2;
const NOT_VERIFIED = { at: 'tried', reason: 'was not tried' };
/**
 * Writes a task for each candidate that passes every step of the funnel, newest first. It resumes an earlier run in the
 * same output directory.
 *
 * @throws {InputError} If the repository, the recipe or the config is invalid.
 * @throws {InfrastructureError} If an outage left candidates unverified, and fewer than `options.limit` tasks exist.
 */
async function mineTasks(config, options) {
    const { source, outputDirectory, repeats, signal, progress } = options;
    const repositoryDirectory = await (0,git_history/* openRepository */.h_)(source);
    const recipe = await loadInitialRecipe(repositoryDirectory, options);
    const candidates = await listCandidates(repositoryDirectory, config.env, options);
    const sandboxProvider = await (0,prepare_run/* createSandboxProvider */.Hx)(config, [], progress.logMessage);
    const repairRunner = options.shouldRepairRecipes
        ? await (0,agent_job_runner/* createAgentJobRunner */.B)(config, sandboxProvider, (0,external_node_path_.join)(outputDirectory, '.repairs'))
        : undefined;
    const outputConfig = createOutputConfig(repositoryDirectory, options);
    const context = { outputConfig, sandboxProvider, repairRunner, repeatCount: repeats, signal };
    const screeningResults = await screenCandidates(candidates, repositoryDirectory, recipe, options);
    return verifyPendingCandidates(context, screeningResults, recipe, options);
}
async function loadInitialRecipe(repositoryDirectory, options) {
    const headCommit = await (0,commands/* runGit */.EO)(['rev-parse', 'HEAD'], { cwd: repositoryDirectory });
    const recipe = options.recipe
        ? loadRecipe(options.recipe)
        : detectRecipe((0,commit_reader/* createCommitReader */.H)()(repositoryDirectory, headCommit));
    return { ...recipe, runner: { ...recipe.runner, run: options.testCommand ?? recipe.runner.run } };
}
async function listCandidates(repositoryDirectory, env, { github, since, progress }) {
    if (!github)
        return (0,git_history/* listCommitCandidates */.E0)(repositoryDirectory);
    // GitHub's client is slow to load.
    const { fetchPullRequestCandidates } = await Promise.all(/* import() */[__webpack_require__.e(4239), __webpack_require__.e(4935)]).then(__webpack_require__.bind(__webpack_require__, 4935));
    return fetchPullRequestCandidates(github, { repositoryDirectory, env, since, logMessage: progress.logMessage });
}
function createOutputConfig(repositoryDirectory, { source, github, outputDirectory }) {
    // A URL may contain a token, and the tasks are meant to be committed.
    const repository = (0,commands/* isRemoteUrl */.Km)(source) ? source.replace(/^(https?:\/\/)[^/]*@/, '$1') : repositoryDirectory;
    return { outputDirectory, repository, taskIdPrefix: `mined/${(0,strings/* createSlug */.e9)((0,external_node_path_.basename)(github ?? repository, '.git'))}` };
}
/** Applies the steps that run no tests, and reuses the tasks and the rejections of an earlier run. */
async function screenCandidates(candidates, repositoryDirectory, recipe, { outputDirectory, since, repeats }) {
    const screenCandidate = createCandidateScreener(repositoryDirectory, recipe, since);
    const storedRejections = new Map(readCandidateStatuses(outputDirectory).map(({ key, dropped }) => [key, dropped]));
    return Array.fromAsync(candidates, async (candidate) => {
        const { name, title, base, commit } = candidate;
        const outcome = await screenCandidate(candidate);
        if ('at' in outcome)
            return { status: { name, title, dropped: outcome } };
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(outputDirectory, name)))
            return { status: { name, title } };
        const cacheKey = (0,digest/* computeDigest */.MK)([STATUS_VERSION, base, commit, recipe, repeats]).slice(0, 24);
        const rejection = storedRejections.get(cacheKey) ?? NOT_VERIFIED;
        // A failed build may have had a transient cause, so it is retried.
        const isPending = rejection.at === 'tried' || rejection.at === 'builds';
        return {
            status: { name, title, key: cacheKey, dropped: rejection },
            pendingCandidate: isPending ? outcome : undefined,
        };
    });
}
/** Verifies one candidate at a time, each with the last recipe that produced a task, and stores the progress. */
async function verifyPendingCandidates(context, screeningResults, initialRecipe, { outputDirectory, limit, progress }) {
    const statuses = screeningResults.map(({ status }) => status);
    const countTasks = () => statuses.filter(({ dropped }) => !dropped).length;
    let recipe = initialRecipe;
    let consecutiveBuildFailureCount = 0;
    let consecutiveOutageCount = 0;
    let lastOutage;
    progress.addPendingJobs(screeningResults.filter(({ pendingCandidate }) => pendingCandidate).length);
    for (const [index, { status, pendingCandidate: candidate }] of screeningResults.entries()) {
        if (!candidate)
            continue;
        const taskCount = countTasks();
        if (taskCount >= limit || consecutiveOutageCount === MAX_CONSECUTIVE_OUTAGES)
            break;
        if (taskCount === 0 && consecutiveBuildFailureCount === MAX_CONSECUTIVE_BUILD_FAILURES) {
            progress.logMessage(`The recipe has failed ${MAX_CONSECUTIVE_BUILD_FAILURES} times. funnel.json has the errors. ` +
                'Pass another --recipe, or an --agent to repair it.');
            break;
        }
        await writeFunnel(outputDirectory, statuses);
        progress.reportStarted(candidate.name);
        try {
            const { rejection, workingRecipe } = await verifyCandidate(context, candidate, recipe);
            statuses[index] = { ...status, dropped: rejection };
            recipe = workingRecipe ?? recipe;
            consecutiveOutageCount = 0;
            consecutiveBuildFailureCount = rejection?.at === 'builds' ? consecutiveBuildFailureCount + 1 : 0;
            progress.reportFinished(candidate.name, rejection?.reason ?? 'written as a task');
        }
        catch (error) {
            if (context.signal.aborted || !(0,errors/* isInfrastructureError */.kD)(error))
                throw error;
            statuses[index] = { ...status, dropped: NOT_VERIFIED };
            lastOutage = error;
            consecutiveOutageCount++;
            progress.reportFinished(candidate.name, `infrastructure error: ${(0,errors/* getErrorMessage */.u1)(error)}`);
        }
    }
    const funnel = await writeFunnel(outputDirectory, statuses);
    if (lastOutage === undefined || countTasks() >= limit)
        return funnel;
    const summary = `An infrastructure error left changes untried. Run mine again with --out ${outputDirectory} to try them.`;
    throw new errors/* InfrastructureError */.EN(`${summary}\n${(0,errors/* getErrorMessage */.u1)(lastOutage)}`, { cause: lastOutage });
}

// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/input/parse-with-schema.js
var parse_with_schema = __webpack_require__(40783);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
// EXTERNAL MODULE: ./build/js/cli/terminal-progress.js
var terminal_progress = __webpack_require__(43099);
;// CONCATENATED MODULE: ./build/js/cli/commands/mine.js











const YEAR_MS = 365 * 24 * 3600 * 1000;
const flagsSchema = schemas/* object */.Ikc({
    since: iso/* date */.p6('must be a date such as 2026-01-31')
        .transform((date) => new Date(date))
        .default(() => new Date(Date.now() - YEAR_MS)),
    limit: (0,field_schemas/* createCountSchema */.bg)(10_000).default(20),
    repeats: (0,field_schemas/* createCountSchema */.bg)(20).min(2).default(3),
});
/** Creates issue tasks from the repository at `source`, and prints how many changes passed each step. */
async function executeMineCommand(source, flags) {
    const { github, recipe, testCommand } = flags;
    const outputDirectory = (0,external_node_path_.resolve)(flags.out);
    const miningOptions = {
        ...(0,parse_with_schema/* parseFlags */.bQ)(flags, flagsSchema),
        source,
        outputDirectory,
        github,
        recipe,
        testCommand,
        shouldRepairRecipes: Boolean(flags.agent ?? flags.agentCommand),
    };
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const funnel = await (0,terminal_progress/* runWithProgress */.v)((options) => mineTasks(config, { ...options, ...miningOptions }));
    (0,output/* printResult */.R)(flags.format, funnel, () => `${renderFunnel(funnel)}\nTasks and funnel.json: ${outputDirectory}`);
    return exit_codes/* EXIT_CODES */.a.ok;
}
function renderFunnel(funnel) {
    const rows = funnel.map(({ step, left: remainingCount, reasons }) => {
        const droppedCounts = Object.entries(reasons).map(([reason, count]) => `${count}: ${reason}`);
        return [step, String(remainingCount), (0,table/* createLiteral */.KW)(droppedCounts.join('; '))];
    });
    return (0,terminal/* renderTerminalTable */.j)({ title: 'Changes that pass each step', head: ['Step', 'Remaining', 'Dropped'], rows });
}


/***/ })

};
