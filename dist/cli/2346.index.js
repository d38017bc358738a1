export const id = 2346;
export const ids = [2346];
export const modules = {

/***/ 52346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   executeInitCommand: () => (/* binding */ executeInitCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56887);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3467);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92504);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70330);







/** release.yml points this tag at the latest release of the major version. The templates contain the same tag. */
const MAJOR_TAG = `v${(0,_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .readPackageVersion */ .t)().split('.')[0]}`;
const PLACEHOLDER_SOURCE = `OWNER/rubricon@${MAJOR_TAG}`;
const RELEASE_MARGIN = 'margin: 15 points';
/** Writes rubricon.yml and a workflow from the templates. It never overwrites a file. */
async function executeInitCommand({ use: workflowKind, from }) {
    const source = from ?? (await findRubriconSource()) ?? PLACEHOLDER_SOURCE;
    const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@([\w./-]+)$/.exec(source) ?? [];
    if (!repository)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz('--from must have the form OWNER/REPOSITORY@REF.');
    const branch = await findDefaultBranch();
    const isReleaseGate = workflowKind === 'release-gate';
    const configText = readTemplate('rubricon.yml')
        .replace(`OWNER/rubricon/${MAJOR_TAG}`, `${repository}/${ref}`)
        .replace(/^gate:/m, isReleaseGate ? `gate:\n  ${RELEASE_MARGIN} # A release must rule out a drop of this size.` : '$&');
    const needsMargin = isReleaseGate && hasYamlFile('rubricon.yml');
    const workflowPath = `.github/workflows/rubricon${workflowKind === 'benchmark' ? '' : `-${workflowKind}`}.yml`;
    const workflowText = readTemplate(`${workflowKind}.yml`)
        .replace(/OWNER\/rubricon(.*)@v\d+/, `${repository}$1@${ref}`)
        .replace('[main]', () => `[${/^[a-z][\w./-]*$/i.test(branch) ? branch : JSON.stringify(branch)}]`);
    const lines = [
        writeYamlIfMissing('rubricon.yml', configText),
        writeYamlIfMissing(workflowPath, workflowText),
        needsMargin &&
            `Unless it has one, add "${RELEASE_MARGIN}" under "gate", so that a release must rule out such a drop.`,
        source === PLACEHOLDER_SOURCE && 'In the workflow, replace OWNER with the GitHub account that hosts Rubricon.',
        'Next: choose your arms in rubricon.yml, add the secret MODEL_KEY to the repository, and run "rubricon doctor".',
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printLine */ .w)(lines.filter(Boolean).join('\n'));
    return _exit_codes_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT_CODES */ .a.ok;
}
const readTemplate = (fileName) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, 'templates', fileName), 'utf8');
/** Returns OWNER/REPOSITORY@COMMIT for this copy of Rubricon, or undefined if it is not a clone from GitHub. */
async function findRubriconSource() {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, '.git')))
        return undefined;
    const originUrl = (await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .tryRunGit */ .T3)(['config', 'remote.origin.url'], { cwd: _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z })) ?? '';
    const [, repository] = /github\.com[:/]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(originUrl) ?? [];
    return repository && `${repository}@${(await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .tryRunGit */ .T3)(['rev-parse', 'HEAD'], { cwd: _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z })) ?? ''}`;
}
/** Returns the default branch of the working directory's repository, or `main` if there is no repository. */
async function findDefaultBranch() {
    const remoteHead = await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .tryRunGit */ .T3)(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
    if (remoteHead)
        return remoteHead.replace('origin/', '');
    const hasBranch = async (name) => Boolean(await (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .tryRunGit */ .T3)(['branch', '--list', name]));
    return !(await hasBranch('main')) && (await hasBranch('master')) ? 'master' : 'main';
}
const hasYamlFile = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path.replace(/yml$/, 'yaml'));
/** Writes `path` unless it exists with the extension .yml or .yaml, and returns a message that says what happened. */
function writeYamlIfMissing(path, text) {
    if (hasYamlFile(path))
        return `Kept ${path}, which already exists.`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text, { flag: 'wx' });
    return `Wrote ${path}.`;
}


/***/ }),

/***/ 70330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ printLine)
/* harmony export */ });
/** Writes `text` and a line break to standard output. */
function printLine(text) {
    process.stdout.write(`${text}\n`);
}
/** Prints a command's result: as JSON if `format` is `json`, and otherwise as the text that `renderText` returns. */
function printResult(format, value, renderText) {
    printLine(format === 'json' ? JSON.stringify(value, null, 2) : renderText(value));
}


/***/ }),

/***/ 56887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ runGitFetch),
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Iz: () => (/* binding */ spawnGit),
/* harmony export */   Jo: () => (/* binding */ getCommonGitDirectory),
/* harmony export */   Km: () => (/* binding */ isRemoteUrl),
/* harmony export */   T3: () => (/* binding */ tryRunGit),
/* harmony export */   a0: () => (/* binding */ createFetchCommand),
/* harmony export */   ar: () => (/* binding */ tryRunGitSync),
/* harmony export */   bJ: () => (/* binding */ runGitSync),
/* harmony export */   p7: () => (/* binding */ toRemoteUrl),
/* harmony export */   qR: () => (/* binding */ createGitEnv)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97015);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39120);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72696);
/* harmony import */ var _subprocess_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36627);
// Runs git in a user's repository. Task loading is synchronous, so it uses the blocking variants.








const MAX_OUTPUT_BYTES = 512 << 20;
/** The variables with which git selects a repository. They are set in a git hook, for the hook's own repository. */
const REPOSITORY_VARIABLE_PATTERN = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;
/** Returns `baseEnv` without the variables that select a repository, and with prompts and replace refs disabled. */
function createGitEnv(baseEnv = process.env) {
    const entries = Object.entries(baseEnv).filter(([name]) => !REPOSITORY_VARIABLE_PATTERN.test(name));
    return { ...Object.fromEntries(entries), GIT_TERMINAL_PROMPT: '0', GIT_NO_REPLACE_OBJECTS: '1' };
}
/**
 * Runs git.
 *
 * @returns Its standard output, without trailing whitespace.
 * @throws {InputError} If git is not installed.
 * @throws {InfrastructureError} If git fails.
 */
async function runGit(args, options) {
    return (await (0,_subprocess_js__WEBPACK_IMPORTED_MODULE_4__/* .runProgram */ .m)('git', args, options)).toString().trimEnd();
}
/** Runs a git query that may have no result, such as for a remote's URL. Returns undefined if git fails. */
const tryRunGit = (args, options) => runGit(args, options).catch(() => undefined);
/** Whether git's `output` reports an outage or a full disk, as opposed to a wrong URL, commit or credential. */
const isInfrastructureFailure = (output) => (0,_network_js__WEBPACK_IMPORTED_MODULE_5__/* .isNetworkFailure */ .N)(output) || /No space left on device|Disk quota exceeded/.test(output);
/**
 * Runs and retries an `operation` whose git commands contact a remote.
 *
 * @param errorPrefix The start of the error message.
 * @throws {InfrastructureError} If the last attempt fails because of an outage or a full disk.
 * @throws {InputError} If it fails for another reason.
 */
function runGitFetch(errorPrefix, operation) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .retryInfrastructureErrors */ .H)(operation).catch((cause) => {
        if (!(cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InfrastructureError */ .EN))
            throw cause;
        const ErrorType = isInfrastructureFailure(cause.message) ? _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InfrastructureError */ .EN : _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz;
        throw new ErrorType(`${errorPrefix}: ${cause.message}`, { cause });
    });
}
/**
 * Runs git synchronously, and returns its result for any exit code.
 *
 * @param input The standard input.
 * @throws {InputError} If git is not installed.
 * @throws {InfrastructureError} If git cannot start or is killed.
 */
function spawnGit({ directory, env }, args, input) {
    const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['-C', directory, ...args], { input, env, maxBuffer: MAX_OUTPUT_BYTES });
    const errorCode = result.error?.code;
    if (errorCode === 'ENOENT')
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz('git is not on the PATH. Install it.', { cause: result.error });
    // With EPIPE, git has exited before reading its input, and its own message states the reason.
    if (result.signal || (result.error && errorCode !== 'EPIPE')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InfrastructureError */ .EN(`git failed in ${directory}: ${errorCode ?? result.signal}`, { cause: result.error });
    }
    return { isSuccess: result.status === 0, stdout: result.stdout, stderr: (0,_subprocess_js__WEBPACK_IMPORTED_MODULE_4__/* .getLastLines */ .S)(result.stderr.toString()) };
}
/** The synchronous variant of `tryRunGit`. */
function tryRunGitSync(repository, args) {
    const { isSuccess, stdout } = spawnGit(repository, args);
    return isSuccess ? stdout.toString().trim() : undefined;
}
/**
 * Runs git synchronously, with up to `MAX_ATTEMPTS` attempts during an outage.
 *
 * @param options.errorPrefix The start of the error message.
 * @param options.input The standard input.
 * @returns The standard output.
 * @throws {InfrastructureError} If the last attempt fails because of an outage or a full disk.
 * @throws {InputError} If git fails for another reason.
 */
function runGitSync(repository, args, { errorPrefix, input }) {
    for (let attempt = 1;; attempt++) {
        const { isSuccess, stdout, stderr } = spawnGit(repository, args, input);
        if (isSuccess)
            return stdout;
        if (!isInfrastructureFailure(stderr))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${errorPrefix}: ${stderr}`);
        if (attempt === _retry_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_ATTEMPTS */ .m)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InfrastructureError */ .EN(`${errorPrefix}: ${stderr}`);
    }
}
/**
 * Returns the command that fetches `commit` from `remote` without its history.
 *
 * @param ref A ref to point at the commit. Git writes it last, so it exists only after a complete fetch.
 */
const createFetchCommand = (remote, commit, ref) => ({
    args: ['fetch', '--quiet', '--depth=1', '--', remote, ref ? `${commit}:${ref}` : commit],
    errorPrefix: `cannot fetch commit ${commit}`,
});
/** Whether `source` is a URL or git's short form for SSH, as opposed to a path. */
const isRemoteUrl = (source) => /^(\w+:\/\/|[\w.-]+@[\w.-]+:)/.test(source);
/** Converts `remote` to a URL if it is a path relative to `cwd`, since git-lfs does not accept a path. */
function toRemoteUrl(remote, cwd = '.') {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, remote);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,node_url__WEBPACK_IMPORTED_MODULE_3__.pathToFileURL)(path).href : remote;
}
/** Returns the git directory that all worktrees of `repository` share. */
function getCommonGitDirectory(repository) {
    const errorPrefix = `cannot read ${repository.directory}`;
    const output = runGitSync(repository, ['rev-parse', '--git-common-dir'], { errorPrefix });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repository.directory, output.toString().replace(/\n$/, ''));
}


/***/ }),

/***/ 39120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isNetworkFailure),
/* harmony export */   O: () => (/* binding */ pipeBidirectional)
/* harmony export */ });
/** The messages of git, curl, apt, pip, npm, Maven, Gradle and container engines for a server or network failure. */
const NETWORK_FAILURE_PATTERNS = [
    /\bE(AI_AGAIN|NOTFOUND|TIMEDOUT|CONNRE(SET|FUSED)|(NET|HOST)UNREACH)\b|UnknownHostException/,
    /could not resolve (host|proxy|')|temporary failure (in name resolution|resolving)|no such host|name or service not known/i,
    /connection (refused|reset|timed out)|(failed|unable) to connect to|network is unreachable/i,
    /(read|connect|operation) timed out|i\/o timeout|TLS handshake timeout|early EOF|RPC failed; curl/i,
    /(returned error:|status( code)?:?|HTTP( error)?|\bcode E|too many) ?(429|50[0234])\b/i,
    /\b(429|50[0234]):? +(Too Many Requests|Internal Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out)|toomanyrequests/i,
];
/** Whether a failed command's `output` shows an outage. Never pass output that an agent can influence. */
const isNetworkFailure = (output) => NETWORK_FAILURE_PATTERNS.some((pattern) => pattern.test(output));
/** Pipes two connections into each other. When one closes, the other is closed once its pending writes are flushed. */
function pipeBidirectional(firstStream, secondStream) {
    pipeAndClose(firstStream, secondStream);
    pipeAndClose(secondStream, firstStream);
}
function pipeAndClose(source, destination) {
    function closeDestination() {
        if (destination.writableFinished)
            destination.destroy();
        else
            destination.once('finish', () => destination.destroy()).end();
    }
    // An error also emits `close`, so it needs no handling of its own.
    source.on('error', () => { }).on('close', closeDestination);
    if (source.destroyed)
        closeDestination();
    else
        source.pipe(destination);
}


/***/ }),

/***/ 72696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ retryInfrastructureErrors),
/* harmony export */   m: () => (/* binding */ MAX_ATTEMPTS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74995);
/* harmony import */ var _debug_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50098);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);



const MAX_ATTEMPTS = 3;
/**
 * Runs `operation` up to `MAX_ATTEMPTS` times, with exponential backoff, while it throws a retryable infrastructure error.
 *
 * @param signal Prevents further retries once it is aborted.
 * @throws The error of the last attempt.
 */
function retryInfrastructureErrors(operation, signal) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay)(operation, {
        retries: MAX_ATTEMPTS - 1,
        minTimeout: 500,
        onFailedAttempt: ({ error, attemptNumber }) => (0,_debug_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logDebug */ .MD)(`Attempt ${attemptNumber}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .formatStackTrace */ .Xc)(error)}`),
        shouldRetry: ({ error }) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isInfrastructureError */ .kD)(error) && !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NonRetryableError */ .OI) && !signal?.aborted,
    });
}


/***/ }),

/***/ 36627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ getLastLines),
/* harmony export */   m: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81260);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11189);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);



/**
 * Runs a trusted `program` on the host.
 *
 * @returns The program's standard output.
 * @throws {InputError} If `program` is not on the PATH.
 * @throws {InfrastructureError} If it cannot start, or if it fails. The message quotes the last lines of its output.
 */
async function runProgram(program, args, { cwd, env } = {}) {
    const stdoutChunks = [];
    const outputChunks = [];
    // The lookup in `exec` would print a line to standard output for each unreadable directory of the PATH.
    const programPath = await which__WEBPACK_IMPORTED_MODULE_1__(program, { nothrow: true });
    if (!programPath)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${program} is not on the PATH. Install it.`);
    const exitCode = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)(`"${programPath}"`, args, {
        cwd,
        // `exec` passes this on to `spawn`, which ignores undefined values.
        env: env,
        silent: true,
        ignoreReturnCode: true,
        listeners: {
            stdout(chunk) {
                stdoutChunks.push(chunk);
                outputChunks.push(chunk);
            },
            stderr: (chunk) => outputChunks.push(chunk),
        },
    }).catch((cause) => {
        // The library replaces the error of a failed `spawn` with a plain Error, which has no code.
        if (cause instanceof TypeError)
            throw cause;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InfrastructureError */ .EN(`${program} could not be started: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u1)(cause)}`, { cause });
    });
    if (exitCode === 0)
        return Buffer.concat(stdoutChunks);
    const lastLines = getLastLines(Buffer.concat(outputChunks).toString());
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InfrastructureError */ .EN(`${program} exited with ${exitCode}: ${lastLines}`);
}
/** Returns the last `lineCount` lines of a program's `output`, for an error message. */
function getLastLines(output, lineCount = 15) {
    return output.trim().split('\n').slice(-lineCount).join('\n');
}


/***/ })

};
