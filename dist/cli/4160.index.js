export const id = 4160;
export const ids = [4160];
export const modules = {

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

/***/ 61245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ createCommitReader)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/common/tree/path-encoding.js
var path_encoding = __webpack_require__(81404);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/common/git/commands.js
var commands = __webpack_require__(56887);
// EXTERNAL MODULE: ./build/js/common/git/tree-operations.js
var tree_operations = __webpack_require__(47968);
;// CONCATENATED MODULE: ./build/js/common/git/attributes.js








/** The attributes that make a checkout on Linux differ from the blobs. `text` and `eol=lf` only affect commits. */
const CONVERTING_ATTRIBUTE_PATTERN = /(?:^|\s)(eol=crlf|ident|working-tree-encoding=\S+|filter=lfs)(?!\S)/;
const joinGitRecords = (paths) => (0,path_encoding/* encodePath */.O0)([...paths].map((path) => `${path}\0`).join(''));
/**
 * Applies the `.gitattributes` files of `commit`.
 *
 * @param blobs The files of `commit` as `repository` stores them.
 * @returns The contents of the files that a checkout converts, by path, and the paths that use Git LFS.
 * @throws {InputError} If git cannot convert a file.
 */
function applyAttributes(repository, commit, blobs) {
    const convertedContents = new Map();
    const lfsPaths = new Set();
    const hasConvertingAttribute = blobs
        .entries()
        .some(([path, { content }]) => (0,tree_operations/* isAttributesFile */.gq)(path) && CONVERTING_ATTRIBUTE_PATTERN.test(content.toString()));
    if (!hasConvertingAttribute)
        return { convertedContents, lfsPaths };
    // A temporary repository shares the objects, but neither the config nor `info/attributes`.
    using workTree = (0,external_node_fs_.mkdtempDisposableSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'rubricon-'));
    const gitDirectory = (0,external_node_path_.join)(workTree.path, '.git');
    (0,disk/* writeTree */.WM)(gitDirectory, tree_operations/* EMPTY_GIT_DIRECTORY */.rV);
    const objectDirectory = (0,external_node_path_.join)((0,commands/* getCommonGitDirectory */.Jo)(repository), 'objects');
    const env = { ...(0,tree_operations/* createIsolatedGitEnv */.vR)(gitDirectory), GIT_OBJECT_DIRECTORY: objectDirectory };
    const temporaryRepository = { directory: workTree.path, env };
    const errorPrefix = `cannot check out commit ${commit}`;
    (0,commands/* runGitSync */.bJ)(temporaryRepository, ['read-tree', commit], { errorPrefix });
    const input = joinGitRecords([...blobs].flatMap(([path, { kind }]) => (kind === 'link' ? [] : path)));
    const checkArgs = ['check-attr', '--cached', '--stdin', '-z', '--all'];
    const records = (0,path_encoding/* splitGitRecords */.dm)((0,commands/* runGitSync */.bJ)(temporaryRepository, checkArgs, { errorPrefix, input }));
    const convertedPaths = new Set();
    for (let index = 0; index < records.length; index += 3) {
        const [path = '', name, value] = records.slice(index, index + 3);
        const attribute = value === 'set' ? `${name}` : `${name}=${value}`;
        if (value === 'unset' || !CONVERTING_ATTRIBUTE_PATTERN.test(attribute))
            continue;
        (name === 'filter' ? lfsPaths : convertedPaths).add(path);
    }
    // With --temp, git writes each file under a generated name, which any file system accepts.
    const checkoutArgs = ['checkout-index', '--temp', '--stdin', '-z'];
    const { isSuccess, stdout, stderr } = (0,commands/* spawnGit */.Iz)(temporaryRepository, checkoutArgs, joinGitRecords(convertedPaths));
    // git exits with 0 after it fails to encode a file.
    if (!isSuccess || /^error:/m.test(stderr))
        throw new errors/* InputError */.dz(`${errorPrefix}: ${stderr}`);
    for (const record of (0,path_encoding/* splitGitRecords */.dm)(stdout)) {
        const tabIndex = record.indexOf('\t');
        convertedContents.set(record.slice(tabIndex + 1), (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workTree.path, record.slice(0, tabIndex))));
    }
    return { convertedContents, lfsPaths };
}

// EXTERNAL MODULE: ./build/js/common/git/lfs.js
var lfs = __webpack_require__(9774);
;// CONCATENATED MODULE: ./build/js/common/git/commit-reader.js











const FETCHED_BRANCH = 'fetched';
const FETCHED_REF = `refs/heads/${FETCHED_BRANCH}`;
/** A path with an empty, `.`, `..` or `.git` segment. */
const UNSAFE_PATH_PATTERN = /(^|\/)(\.\.?|\.git|)(\/|$)/i;
/** Returns the origin of `source` if that is a directory, and otherwise `source`, which is then a URL. */
const findRemote = (source, env) => (0,external_node_fs_.existsSync)(source) ? (0,commands/* tryRunGitSync */.ar)({ directory: source, env }, ['config', 'remote.origin.url']) : source;
/** Returns `source` if it is a local repository with `commit`. Otherwise it fetches `commit` into the cache. */
function ensureLocalCommit(source, commit, env) {
    const sourceRepository = { directory: source, env };
    if ((0,external_node_fs_.existsSync)(source) && (0,commands/* tryRunGitSync */.ar)(sourceRepository, ['cat-file', '-t', commit]) === 'commit') {
        return sourceRepository;
    }
    const cacheRepository = { directory: (0,filesystem/* getCachePath */.Ej)('objects', commit), env };
    const isCached = (0,external_node_fs_.existsSync)(cacheRepository.directory) &&
        (0,commands/* tryRunGitSync */.ar)(cacheRepository, ['rev-parse', '--verify', FETCHED_REF]) === commit;
    if (isCached)
        return cacheRepository;
    const remote = findRemote(source, env);
    if (!remote)
        throw new errors/* InputError */.dz(`${source} has no commit ${commit}, and no origin to fetch it from`);
    const { args, errorPrefix } = (0,commands/* createFetchCommand */.a0)(remote, commit, FETCHED_REF);
    (0,external_node_fs_.mkdirSync)(cacheRepository.directory, { recursive: true });
    // git-lfs reads `.lfsconfig` from HEAD.
    (0,commands/* runGitSync */.bJ)(cacheRepository, ['init', '--quiet', '--bare', `--initial-branch=${FETCHED_BRANCH}`], { errorPrefix });
    (0,commands/* runGitSync */.bJ)(cacheRepository, args, { errorPrefix });
    return cacheRepository;
}
/** Lists the files of `commit`. Throws an `InputError` if they cannot be checked out. */
function listCommitFiles(repository, commit) {
    const errorPrefix = `cannot read commit ${commit}`;
    const listing = (0,commands/* runGitSync */.bJ)(repository, ['ls-tree', '-r', '-z', '--long', '--full-tree', commit], { errorPrefix });
    const files = (0,path_encoding/* splitGitRecords */.dm)(listing).flatMap((record) => {
        const [, mode, type, blobId = '', size, path = ''] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(record) ?? [];
        return type === 'blob' ? [{ kind: (0,tree_operations/* parseFileMode */.Px)(mode) ?? 'file', blobId, size: Number(size), path }] : [];
    });
    const corruptFile = files.find(({ size }) => Number.isNaN(size));
    if (corruptFile) {
        throw new errors/* InputError */.dz(`${errorPrefix}: the object of ${corruptFile.path} is missing from ${repository.directory}`);
    }
    (0,file_tree/* assertTreeSize */.KX)(`commit ${commit}`, files);
    const unsafeFile = files.find(({ path }) => UNSAFE_PATH_PATTERN.test(path));
    if (unsafeFile)
        throw new errors/* InputError */.dz(`commit ${commit} has a path that git would not check out: ${unsafeFile.path}`);
    return files;
}
/**
 * Creates a reader that caches its results. Commits have most of their files in common, so equal files share a buffer.
 *
 * @param baseEnv The environment of git, which can carry credentials. It defaults to that of this process.
 */
function createCommitReader(baseEnv) {
    const blobsById = new Map();
    const deduplicateContent = (0,collections/* memoizeByKey */.l)((content) => content, digest/* computeDigest */.MK);
    function readBlobs(repository, commit) {
        const files = listCommitFiles(repository, commit);
        const missingIds = [...new Set(files.map(({ blobId }) => blobId)).difference(blobsById)];
        const options = { errorPrefix: `cannot read commit ${commit}`, input: missingIds.map((id) => `${id}\n`).join('') };
        const contents = (0,tree_operations/* parseBatchObjects */.UR)((0,commands/* runGitSync */.bJ)(repository, ['cat-file', '--batch'], options));
        for (const [index, id] of missingIds.entries())
            blobsById.set(id, contents[index]);
        return new Map(files.map(({ path, kind, blobId }) => [path, { kind, content: blobsById.get(blobId) }]));
    }
    function readCommit([source, commit]) {
        const repository = ensureLocalCommit(source, commit, (0,commands/* createGitEnv */.qR)(baseEnv));
        const tree = new Map(readBlobs(repository, commit));
        const { convertedContents, lfsPaths } = applyAttributes(repository, commit, tree);
        if (lfsPaths.size > 0) {
            const isSource = repository.directory === source;
            const remote = isSource ? 'origin' : (0,commands/* toRemoteUrl */.p7)(findRemote(source, repository.env) ?? 'origin');
            const pointers = (0,file_tree/* filterTree */.hV)(tree, (path) => lfsPaths.has(path));
            for (const [path, entry] of (0,lfs/* resolveLfsPointers */.Q)(pointers, { ...repository, commit, remote })) {
                if (entry !== tree.get(path))
                    convertedContents.set(path, entry.content);
            }
        }
        for (const [path, { kind }] of tree) {
            const content = convertedContents.get(path);
            if (content)
                tree.set(path, { kind, content: deduplicateContent(content) });
        }
        return tree;
    }
    const readCachedCommit = (0,collections/* memoizeByKey */.l)(readCommit, JSON.stringify);
    return (source, commit) => readCachedCommit([source, commit]);
}


/***/ }),

/***/ 9774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ resolveLfsPointers)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38330);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56887);






const MAX_POINTER_BYTES = 1024;
const POINTER_PATTERN = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
/**
 * Returns `files` with each Git LFS pointer replaced by its content. git-lfs is required only to download an object.
 *
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If an object is missing or corrupt, or if the objects exceed the size limit of a tree.
 */
function resolveLfsPointers(files, { directory, remote, commit, env }) {
    const pointers = [...files].flatMap(([path, { kind, content }]) => {
        const match = kind !== 'link' && content.length <= MAX_POINTER_BYTES && POINTER_PATTERN.exec(content.toString());
        return match ? [{ path, kind, hash: match[1], size: Number(match[2]) }] : [];
    });
    if (pointers.length === 0)
        return files;
    (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .assertTreeSize */ .KX)(`the Git LFS content of commit ${commit}`, pointers);
    const repository = { directory, env: (0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .createGitEnv */ .qR)(env) };
    const configuredStorage = (0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .tryRunGitSync */ .ar)(repository, ['config', 'lfs.storage']);
    const storageDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .getCommonGitDirectory */ .Jo)(repository), configuredStorage || 'lfs');
    const getObjectPath = (hash) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(storageDirectory, 'objects', hash.slice(0, 2), hash.slice(2, 4), hash);
    const unresolvedPointer = pointers.find(({ hash }) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(getObjectPath(hash)));
    if (unresolvedPointer) {
        const errorPrefix = `${unresolvedPointer.path} of commit ${commit} is stored in Git LFS, and "git lfs fetch" failed`;
        (0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .runGitSync */ .bJ)(repository, ['lfs', 'fetch', '--include=', '--exclude=', '--', remote, commit], { errorPrefix });
    }
    const resolvedFiles = new Map(files);
    for (const { path, kind, hash } of pointers) {
        const objectPath = getObjectPath(hash);
        const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(objectPath) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(objectPath);
        if (!content || (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex') !== hash) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`${path} of commit ${commit} is stored in Git LFS, and ${objectPath} is missing or corrupt`);
        }
        resolvedFiles.set(path, { kind, content });
    }
    return resolvedFiles;
}


/***/ }),

/***/ 19803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ KeyPathError),
/* harmony export */   Ps: () => (/* binding */ withKeyPath),
/* harmony export */   _r: () => (/* binding */ withErrorLocation)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);
// Attributes an error that is found after parsing to a location in an input file.

/** The value at `keyPath` is invalid. The caller that knows the file converts the key path to a line number. */
class KeyPathError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
    keyPath;
    /** The message without the key path. */
    reason;
    constructor(keyPath, reason) {
        super(`${keyPath.join('.')}: ${reason}`);
        this.keyPath = keyPath;
        this.reason = reason;
    }
}
/**
 * Runs the synchronous `callback`, which reads the value at `keyPath`.
 *
 * @throws {KeyPathError} If `callback` throws an `InputError` or a system error. A nested `KeyPathError` is unchanged.
 */
function withKeyPath(keyPath, callback) {
    try {
        return callback();
    }
    catch (error) {
        const isInputError = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz || (error instanceof Error && 'syscall' in error);
        if (!isInputError || error instanceof KeyPathError)
            throw error;
        throw new KeyPathError(keyPath, error.message);
    }
}
/** Runs `callback`, which may be asynchronous, and prefixes the message of its `InputError` with `sourceLocation`. */
function withErrorLocation(sourceLocation, callback) {
    const rethrowWithLocation = (error) => {
        throw sourceLocation && error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz ? new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${sourceLocation}: ${error.message}`) : error;
    };
    try {
        const result = callback();
        return result instanceof Promise ? result.catch(rethrowWithLocation) : result;
    }
    catch (error) {
        return rethrowWithLocation(error);
    }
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

/***/ 41983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ findSecretsInEnv),
/* harmony export */   Kc: () => (/* binding */ hasSecretPlaceholder),
/* harmony export */   R6: () => (/* binding */ createStreamRedactor),
/* harmony export */   Tf: () => (/* binding */ redactChanges),
/* harmony export */   lY: () => (/* binding */ createRedactor),
/* harmony export */   ll: () => (/* binding */ SECRET_PLACEHOLDER),
/* harmony export */   tv: () => (/* binding */ redactPatchedTree)
/* harmony export */ });
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13164);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38330);
// Replaces secrets with a placeholder in trial artifacts, logs and provider responses.


const SECRET_PLACEHOLDER = '[secret]';
const SECRET_NAME_PATTERN = /KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL/i;
const URL_PASSWORD_PATTERN = /:\/\/[^/:@]*:([^/@]+)@/;
const ABSOLUTE_PATH_PATTERN = /^\/[\w./-]*$/;
/** A line break, literal or escaped. `base64` and `xxd` can insert one at any position of an encoded secret. */
const LINE_BREAK_PATTERN = /\r?\n|\\n/g;
/** Local model servers accept a word such as `none` as an API key. The model must still be able to write that word. */
const MIN_API_KEY_LENGTH = 8;
/**
 * Returns the values in `env` whose variable names indicate a secret, and the passwords in URLs. Paths and values that
 * are short enough to be ordinary words are excluded.
 */
function findSecretsInEnv(env) {
    return Object.entries(env)
        .map(([name, value = '']) => URL_PASSWORD_PATTERN.exec(value)?.[1] ?? (SECRET_NAME_PATTERN.test(name) ? value.trim() : ''))
        .filter((value) => !ABSOLUTE_PATH_PATTERN.test(value) && value.length >= (/\d/.test(value) ? 8 : 16));
}
/** Returns the distinct encodings of `secrets`. The longest come first, because one secret may contain another. */
function collectEncodings(secrets, listEncodings) {
    return [...new Set(secrets.flatMap(listEncodings))].sort((first, second) => second.length - first.length);
}
const replaceWithPlaceholder = (text, patterns) => patterns.reduce((redactedText, pattern) => redactedText.replaceAll(pattern, SECRET_PLACEHOLDER), text);
/** Returns the encodings in which a server can echo `secret`: literally, in JSON with escaped slashes, or in a URL. */
const listResponseEncodings = (secret) => [secret, secret.replaceAll('/', '\\/'), encodeURIComponent(secret)];
/** Returns the encodings in which programs commonly print `secret`. */
function listOutputEncodings(secret) {
    const bytes = Buffer.from(secret);
    // Base64 encodes groups of three bytes, so the result depends on the offset of the secret in the encoded data.
    const base64Encodings = [0, 1, 2].flatMap((offset) => {
        const alignedBytes = bytes.subarray(offset, bytes.length - ((bytes.length - offset) % 3));
        return alignedBytes.length >= 6 ? [alignedBytes.toString('base64'), alignedBytes.toString('base64url')] : [];
    });
    // The lines of a PEM file are redacted separately, since they can be printed with any separator.
    const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16 && !line.startsWith('-----'));
    const escapeJson = (text) => JSON.stringify(text).slice(1, -1);
    // A trajectory is JSON, and its tool calls contain JSON and shell commands.
    const escapedEncodings = [secret, escapeJson(secret), (0,_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteShellWord */ .BV)(secret).slice(1, -1)];
    return [
        ...escapedEncodings,
        ...escapedEncodings.map(escapeJson),
        encodeURIComponent(secret),
        bytes.toString('hex'),
        ...base64Encodings,
        ...lines,
    ];
}
/** Returns patterns for `encoding` with line breaks at any position. It is split because a pattern's size is limited. */
const createWrappedLinePatterns = (encoding) => (encoding.match(/^.{1,400}|.{16,400}/g) ?? []).map((segment) => {
    const characterClasses = [...segment].map((character) => `[${character}]`);
    return new RegExp(characterClasses.join(`(?:${LINE_BREAK_PATTERN.source})?`), 'g');
});
/** Creates a redactor for all non-empty `secretValues`, regardless of their length. */
function createRedactor(secretValues) {
    const secrets = [...new Set(secretValues.filter(Boolean))];
    const textEncodings = collectEncodings(secrets, listOutputEncodings);
    if (textEncodings.length === 0)
        return { secrets, redactText: (text) => text, redactBytes: (bytes) => bytes };
    // Latin-1 maps bytes to characters one to one, so the rest of a binary file is unchanged.
    const byteEncodings = textEncodings.map((encoding) => Buffer.from(encoding).toString('latin1'));
    const wrappableEncodings = textEncodings.filter((encoding) => /^[\w+/-]+$/.test(encoding));
    function redactEncodings(text, encodings) {
        const redactedText = replaceWithPlaceholder(text, encodings);
        const unwrappedText = redactedText.replace(LINE_BREAK_PATTERN, '');
        const wrappedEncodings = wrappableEncodings.filter((encoding) => unwrappedText.includes(encoding));
        return replaceWithPlaceholder(redactedText, wrappedEncodings.flatMap(createWrappedLinePatterns));
    }
    return {
        secrets,
        redactText: (text) => redactEncodings(text, textEncodings),
        redactBytes: (bytes) => Buffer.from(redactEncodings(bytes.toString('latin1'), byteEncodings), 'latin1'),
    };
}
/** Creates a redactor for those of `secrets` that have at least `MIN_API_KEY_LENGTH` characters. */
function createStreamRedactor(...secrets) {
    const longSecrets = secrets.filter(({ length }) => length >= MIN_API_KEY_LENGTH);
    const encodings = collectEncodings(longSecrets, listResponseEncodings);
    const maxEncodingLength = encodings[0]?.length ?? 0;
    const redactText = (text) => replaceWithPlaceholder(text, encodings);
    /** Returns the index of the longest suffix of `text` that starts an encoding, or else the length of `text`. */
    function findPartialSecretIndex(text) {
        let index = Math.max(0, text.length - maxEncodingLength);
        while (index < text.length && !encodings.some((encoding) => encoding.startsWith(text.slice(index))))
            index++;
        return index;
    }
    return {
        redactText,
        async *redactStream(chunks) {
            let bufferedText = '';
            for await (const chunk of chunks) {
                const redactedText = redactText(bufferedText + chunk);
                const safeLength = findPartialSecretIndex(redactedText);
                bufferedText = redactedText.slice(safeLength);
                if (safeLength > 0)
                    yield redactedText.slice(0, safeLength);
            }
            if (bufferedText)
                yield bufferedText;
        },
    };
}
/** Returns the files of `patchedTree` that are new or differ from those of `baseTree`. */
function listChangedFiles(baseTree, patchedTree) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .listChangedPaths */ .xQ)(baseTree, patchedTree).flatMap((path) => {
        const entry = patchedTree.get(path);
        return entry ? [[path, entry]] : [];
    });
}
const containsText = (files, text) => [...files].some(([path, { content }]) => path.includes(text) || content.includes(text));
const containsSecret = ([path, { content }], redactor) => redactor.redactText(path) !== path || !redactor.redactBytes(content).equals(content);
/** Whether the path or the content of a file that `patchedTree` changes contains `SECRET_PLACEHOLDER`. */
const hasSecretPlaceholder = (baseTree, patchedTree) => containsText(listChangedFiles(baseTree, patchedTree), SECRET_PLACEHOLDER);
/**
 * Redacts the paths and contents of the files that `patchedTree` changes. A value that occurs in `baseTree` is public
 * and is retained. The patch between the trees therefore needs no further redaction, which would corrupt it.
 *
 * @returns The redacted tree, and the secrets that were removed from it.
 */
function redactChanges(baseTree, patchedTree, redactor) {
    const affectedFiles = listChangedFiles(baseTree, patchedTree).filter((file) => containsSecret(file, redactor));
    if (affectedFiles.length === 0)
        return { tree: patchedTree, secrets: [] };
    const secrets = redactor.secrets.filter((secret) => {
        const secretRedactor = createRedactor([secret]);
        return affectedFiles.some((file) => containsSecret(file, secretRedactor)) && !containsText(baseTree, secret);
    });
    const { redactText, redactBytes } = createRedactor(secrets);
    const tree = new Map(patchedTree);
    for (const [path, entry] of affectedFiles) {
        tree.delete(path);
        tree.set(redactText(path), { ...entry, content: redactBytes(entry.content) });
    }
    return { tree, secrets };
}
/** Returns only the tree of `redactChanges`. */
const redactPatchedTree = (baseTree, patchedTree, redactor) => redactChanges(baseTree, patchedTree, redactor).tree;


/***/ }),

/***/ 44105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ serializeTree)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42712);

const KIND_NAMES = { file: 'file', executable: 'executable', link: 'link' };
const serializeEntry = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .createSerializer */ .rl)({
    kind: ['kind', (kind) => KIND_NAMES[kind]],
    content: ['content', (content) => content],
});
const serializedTrees = new WeakMap();
/** Returns the frozen form of `tree` for a stored digest. It is cached by identity, since tasks share trees. */
function serializeTree(tree) {
    const serialized = serializedTrees.get(tree) ?? new Map(Array.from(tree, ([path, entry]) => [path, serializeEntry(entry)]));
    serializedTrees.set(tree, serialized);
    return serialized;
}


/***/ }),

/***/ 32913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ redactConfig),
  s: () => (/* binding */ redactUrls)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/js/runner/config/find-secrets.js
// Heuristics that find secrets in text that a user typed. The name of a variable or a flag can mark its value as secret,
// but a value that looks like a secret is found under any name.

const SECRET_NAME = /(key|token|secret|pass(word|wd|phrase)|credentials?|authorization|cookie|signature|(^|[_-])(auth|pass|pwd?|pat|pin|sig))$/i;
/** Matches the names of common settings, package managers' flags, and short flags that rarely accept a credential. */
const PUBLIC_NAME = /(^|[_-])(model|version|region|host|path|dir|file|mode|format|type|level|lang|lc_all)$|^--(yes|from|with|package)$|^-[^apkt]$/i;
/** Matches a boolean, or a reference to a variable or to a command's output. */
const NOT_A_LITERAL = /^(true$|false$|\$[({]|\$[A-Z_][A-Z\d_]*($|\W))/;
const NUMBER_OR_VERSION = /^v?[\d.:,-]+$/;
const PATH_PREFIX = /^(\.{0,2}\/|~\/|\$)/;
const URL_PARTS = /:\/\/(?:(?<userInfo>[^\s/"'`]*|[^\s/:"'`]*:(?!\d+\/)[^\s"`]*)@)?(?<host>[^\s/?#"'`]*)[^\s?#"'`]*(?<query>[?#](?:[^\s"'`|<>;)]|[;)](?=\w))*)?/dg;
const SHELL_WORD = /\\".*?\\"|"(?:\\.|[^"\\])*"|(?:'[^']*'|\\')+|(?:\\[^"]|[^\s"'`;&|()<>\\])+/.source;
/** Matches `NAME=VALUE`, `--NAME VALUE`, `NAME: VALUE` and `Bearer VALUE`. The lookahead lets a value contain further matches. */
const ASSIGNMENT = new RegExp(String.raw `(?<![\w-]|//)(?<name>[\w-]+)(?<separator>=|\\?["']?[ \t]*:[ \t]*|(?:[ \t]|\\\n)+(?![-\s]))(?=(?<word>${SHELL_WORD}))`, 'dgs');
const TOKEN = /[^\s"'`;&|()<>=,{}[\]\\]{8,}/g;
/** Whether `value` is too long or too irregular to be an ordinary word. */
const isComplex = (value) => value.length >= (/[^A-Za-z_.,:-]/.test(value) ? 8 : 16);
/** Whether all of `value` is a secret. If the variable or flag `name` is not recognized, any complex value is one. */
function isSecretValue(name, value) {
    if (value === '' || NOT_A_LITERAL.test(value))
        return false;
    if (SECRET_NAME.test(name))
        return !/^(\.{0,2}|~)\/[\w./-]*$/.test(value);
    if (/^(-u|--user)$/.test(name))
        return /^[^:]*:\D/.test(value);
    if (PUBLIC_NAME.test(name) || NUMBER_OR_VERSION.test(value))
        return false;
    // Commands, paths, URLs, flags and nested assignments are not secret as a whole; other rules search their parts.
    return !/[\s/]|^-|^[\w-]+=[^=]|^\w+=$|\.[a-z]{1,4}$/.test(value) && isComplex(value);
}
/** Whether a sequence of letters and digits is neither a number nor words followed by a number, such as `writeFile2`. */
function isRandom(segment) {
    if (/^\d+$/.test(segment))
        return segment.length > 10;
    if (/^([A-Z]{1,24}|(sha\d+|md5|base64)[a-z]*)$/.test(segment))
        return false;
    const letters = segment.replace(/\d{1,4}$/, '');
    const words = letters.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
    return /\d/.test(letters) || words.some(({ length }) => length > 15) || letters.length / words.length < 3.5;
}
function findRandomTokens(text, minSegmentLength) {
    return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index: start }) => {
        const minLength = Math.max(minSegmentLength, PATH_PREFIX.test(token) ? 8 : 0);
        const segments = token.split(/[^A-Za-z\d]/).filter((segment) => segment.length >= minLength && isRandom(segment));
        if (segments.length === 0)
            return [];
        // A short flag can be joined to its value, as in `-pPASSWORD`.
        const values = [token.replace(/^-\w/, ''), ...segments.filter(({ length }) => length >= 8)];
        return values.map((value) => ({ start, end: start + token.length, value }));
    });
}
function findUrlSecrets(match) {
    const { userInfo, query = '' } = match.groups ?? {};
    const getGroupStart = (group) => match.indices?.groups?.[group]?.[0] ?? 0;
    const createSpans = (start, text, value = text) => [value, (0,external_node_querystring_.unescape)(value)].map((value) => ({ start, end: start + text.length, value }));
    const querySpans = [...query.matchAll(/([^?#&=]*)=([^#&]+)/g)].flatMap(({ 1: name = '', 2: value = '', index }) => {
        const isSimple = value.length < 8 ||
            PUBLIC_NAME.test(name) ||
            [NOT_A_LITERAL, NUMBER_OR_VERSION].some((pattern) => pattern.test(value));
        return isSimple && !isSecretValue(name, value)
            ? []
            : createSpans(getGroupStart('query') + index + name.length + 1, value);
    });
    if (!userInfo)
        return querySpans;
    // A token can be the user name, with a constant password or none.
    const [, user = '', password = ''] = /^([^:]*):?(.*)$/.exec(userInfo) ?? [];
    const values = [isComplex(user) ? user : '', password].filter((value) => value && !NOT_A_LITERAL.test(value));
    return [...querySpans, ...values.flatMap((value) => createSpans(getGroupStart('userInfo'), userInfo, value))];
}
function findAssignedSecrets(text) {
    return [...text.matchAll(ASSIGNMENT)].flatMap(({ groups, indices }) => {
        const { name = '', separator = '', word = '' } = groups ?? {};
        const [start, end] = indices?.groups?.word ?? [0, 0];
        const quoteLength = /^(\\"|"|'|)/.exec(word)?.[0].length ?? 0;
        const unquotedWord = word.slice(quoteLength, word.length - quoteLength);
        const value = word.startsWith("'") ? unquotedWord.replaceAll(`'\\''`, "'") : unquotedWord.replace(/\\(\W)/g, '$1');
        const isShellSyntax = name.startsWith('-') ? !separator.includes(':') : separator === '=';
        // The other forms also occur in prose and in code, so they need both a name and a value that suggest a secret.
        const isHeader = separator.includes(':') ? SECRET_NAME.test(name) : /^(Bearer|Basic)$/i.test(name);
        const isSecret = isShellSyntax
            ? isSecretValue(name, value)
            : isHeader && isComplex(value) && !NOT_A_LITERAL.test(value) && !/\benv(iron)?\b/.test(value);
        const values = isSecret
            ? [value, unquotedWord, ...(/^(-u|--user)$/.test(name) ? [value.replace(/^[^:]*:/, '')] : [])]
            : [];
        return values.map((value) => ({ start: start + quoteLength, end: end - quoteLength, value }));
    });
}
/** Returns the credentials and the secret query values of each URL in `text`. */
const findSecretsInUrls = (text) => [...text.matchAll(URL_PARTS)].flatMap(findUrlSecrets);
/**
 * Returns the secrets in a shell command or other free text.
 *
 * @param minSegmentLength A token counts as random only if it has an alphanumeric segment of at least this length.
 */
function findSecretsInText(text, minSegmentLength = 6) {
    const urlSpans = findSecretsInUrls(text);
    // Spaces separate a URL's host from its path and credentials, so that redacting a token there keeps the host.
    const characters = text.split('');
    for (const { start, end } of urlSpans)
        characters.fill(' ', start, end + 1);
    for (const { index, indices } of text.matchAll(URL_PARTS)) {
        const hostEnd = indices?.groups?.host?.[1] ?? 0;
        characters.fill(' ', index, index + 3).fill(' ', hostEnd, hostEnd + 1);
    }
    return [...urlSpans, ...findAssignedSecrets(text), ...findRandomTokens(characters.join(''), minSegmentLength)];
}
/** Returns the secrets in the value of the variable or flag `name`. `value` is a literal, with no shell quoting. */
function findSecretsInValue(name, value) {
    const wholeValueSpans = isSecretValue(name, value.trim())
        ? [{ start: 0, end: value.length, value: value.trim() }]
        : [];
    return [...wholeValueSpans, ...findSecretsInText(value)];
}

;// CONCATENATED MODULE: ./build/js/runner/config/redact-config.js
// Removes the secrets that a user has typed into the config file or the flags, before run.json records them.




/** Keys whose values name tasks, arms, models, images and files. Only the URLs in these values are searched for secrets. */
const PUBLIC_KEYS = new Set([
    'tasks',
    'id',
    'agent',
    'version',
    'model',
    'judge',
    'name',
    'skill',
    'path',
    'commit',
    'files',
    'base-image',
    'images',
    'allow-hosts',
    'allow-privileged',
]);
/** The messages in `turns` mention identifiers that the agent's code will contain, so only a long token counts as random. */
const MIN_PROSE_SEGMENT_LENGTH = 16;
/** Replaces each span of `text`, and each group of overlapping spans, with the placeholder. */
function redactSpans(text, spans) {
    let redacted = '';
    let offset = 0;
    for (const { start, end } of spans.toSorted((first, second) => first.start - second.start)) {
        if (start >= offset)
            redacted += text.slice(offset, start) + redaction/* SECRET_PLACEHOLDER */.ll;
        offset = Math.max(offset, end);
    }
    return redacted + text.slice(offset);
}
/** Redacts the credentials and the secret query values of each URL in `text`. */
const redactUrls = (text) => redactSpans(text, findSecretsInUrls(text));
/**
 * Returns the config file and the flags with their secrets redacted. It searches the parsed values, so YAML's quoting and
 * escapes cannot hide a secret.
 *
 * @param redactKnownSecrets Is applied to each value afterwards, to remove secrets that come from other sources.
 */
function redactConfig({ fileData, flags }, redactKnownSecrets = (text) => text) {
    const secrets = [];
    const secretEnvVars = [];
    function redactString(text, spans) {
        secrets.push(...spans.map(({ value }) => value));
        return redactKnownSecrets(redactSpans(text, spans));
    }
    function redactNode(node, keyPath, previousItem) {
        if (typeof node === 'string' && keyPath.join('/').toLowerCase() === 'arms/secrets')
            secretEnvVars.push(node);
        if (typeof node === 'string')
            return parseScalar(redactString(node, findSecretsInScalar(node, keyPath, previousItem)));
        if (Array.isArray(node))
            return node.map((item, index) => redactNode(item, keyPath, node[index - 1]));
        if (!(0,json/* isObject */.G)(node))
            return node;
        return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, redactNode(item, [...keyPath, key])]));
    }
    return {
        text: fileData === undefined ? undefined : (0,dist/* stringify */.As)(redactNode(fileData, []), { lineWidth: 0 }),
        flags: flags.map((flag, index) => redactString(flag, flags[index - 1] === '--agent-command' ? findSecretsInText(flag) : findSecretsInUrls(flag))),
        secrets,
        secretEnvVars,
    };
}
/** Selects the search that suits the key at `keyPath`. `previousItem` is the preceding element, if `text` is in a list. */
function findSecretsInScalar(text, keyPath, previousItem) {
    const path = keyPath.join('/').toLowerCase();
    const key = keyPath.at(-1) ?? '';
    // The user chooses the names of environment variables and MCP servers, so they can equal one of `PUBLIC_KEYS`.
    if (/^arms\/(mcp\/[^/]+\/)?env\//.test(path))
        return findSecretsInValue(key, text);
    if (/^arms\/mcp\/[^/]+\/args$/.test(path))
        return findSecretsInArgument(text, previousItem);
    if (path === 'arms/turns')
        return findSecretsInText(text, MIN_PROSE_SEGMENT_LENGTH);
    const isPublic = path.startsWith('gate/') || (!path.startsWith('arms/mcp/') && PUBLIC_KEYS.has(key.toLowerCase()));
    return isPublic ? findSecretsInUrls(text) : findSecretsInText(text);
}
/** Finds the secrets in an MCP server's argument, which may be `NAME=VALUE` or the value of the preceding flag. */
function findSecretsInArgument(argument, previousArgument) {
    const [prefix, name = ''] = /^([\w-]+)=(?!=|$)/.exec(argument) ?? [''];
    const assignedSpans = findSecretsInValue(name, argument.slice(prefix.length)).map((span) => ({
        ...span,
        start: span.start + prefix.length,
        end: span.end + prefix.length,
    }));
    const followsFlag = typeof previousArgument === 'string' && /^--?[\w-]+$/.test(previousArgument) && !argument.startsWith('-');
    return [
        ...(prefix ? assignedSpans : findSecretsInText(argument)),
        ...(followsFlag ? findSecretsInValue(previousArgument, argument) : []),
    ];
}
/** The config's parser reads every scalar as a string. Numbers and booleans are written back without quotes. */
function parseScalar(text) {
    if (text === 'true' || text === 'false')
        return text === 'true';
    return /^\d{1,9}(\.\d{0,5}[1-9])?$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}


/***/ }),

/***/ 72075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ createArms),
  q: () => (/* binding */ resolveArmEndpoint)
});

// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/error-location.js
var error_location = __webpack_require__(19803);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var llm_endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/common/tree/serialize.js
var serialize = __webpack_require__(44105);
// EXTERNAL MODULE: ./build/js/sandbox/container/image-index.js
var image_index = __webpack_require__(54946);
;// CONCATENATED MODULE: ./build/js/runner/plan/arm-digests.js




const serializeIdentity = (0,digest/* createSerializer */.rl)({
    agent: 'agent',
    version: 'version',
    model: 'model',
    // `agent` determines this value.
    scripted: null,
});
const serializeMcpServer = (0,digest/* createSerializer */.rl)({ script: 'script', env: 'env' });
const serializeTool = (0,digest/* createSerializer */.rl)({
    files: ['files', serialize/* serializeTree */.L],
    setup: 'setup',
    secrets: 'secrets',
    mcp: ['mcp', (servers) => new Map(Object.entries(servers).map(([id, server]) => [id, serializeMcpServer(server)]))],
});
/** A new model setting must be undefined unless the config sets it, or it would change every arm's digest. */
const serializeModel = (0,digest/* createSerializer */.rl)({
    api: 'api',
    baseUrl: 'baseUrl',
    options: [
        'options',
        (0,digest/* createSerializer */.rl)({
            contextTokens: 'context',
            reasoningEffort: 'reasoning-effort',
            hasResponsesApi: 'responses-api',
        }),
    ],
    // The model name is hashed as part of the identity.
    name: null,
    // These settings do not affect a score.
    apiKeyEnvVar: null,
    retryTimeoutSeconds: null,
});
const serializeDefinition = (0,digest/* createSerializer */.rl)({
    command: 'command',
    env: 'env',
    turns: 'turns',
    tool: ['tool', serializeTool],
    // `computeArmDigest` hashes the model's fields at separate array indexes.
    model: null,
});
const serializeSkill = (0,digest/* createSerializer */.rl)({ name: 'name', files: ['files', serialize/* serializeTree */.L] });
const serializeBudgetLimit = (0,digest/* createSerializer */.rl)({ usd: 'usd', tokens: 'tokens' });
/** A setting that gets a key here must also get an array index in `computeArmDigest` or `computeConditionsDigest`. */
const serializeSettings = (0,digest/* createSerializer */.rl)({
    timeoutSeconds: 'timeout',
    budget: ['trialBudget', ({ trial }) => serializeBudgetLimit(trial)],
    allowedHosts: 'allowHosts',
    privilegedTaskIds: 'allowPrivileged',
    baseImage: 'baseImage',
    alipayCredentialsEnvVar: ['hasSandboxKeys', Boolean],
    // The content of this file is hashed, not its path.
    imageIndexPath: null,
    // A trial result records these settings separately.
    taskPatterns: null,
    skill: null,
    judge: null,
    sandbox: null,
    // These settings do not affect a trial's score.
    gate: null,
    prices: null,
    trialCount: null,
    engine: null,
    concurrency: null,
});
/** Returns undefined for an empty object, since an undefined value is not hashed. */
const omitIfEmpty = (fields) => (Object.keys(fields).length > 0 ? fields : undefined);
/** Hashes everything that defines an arm except its skill. */
function computeArmDigest(identity, arm, settings) {
    if (identity.scripted)
        return (0,digest/* computeDigest */.MK)(serializeIdentity(identity));
    const { command, env, turns, tool, ...armOptions } = serializeDefinition(arm);
    const { api, baseUrl, ...modelOptions } = arm.model ? serializeModel(arm.model) : {};
    const { timeout, trialBudget, allowHosts, hasSandboxKeys = false } = serializeSettings(settings);
    const limits = [api, baseUrl, timeout, trialBudget, allowHosts, hasSandboxKeys];
    const options = [omitIfEmpty(armOptions), omitIfEmpty(modelOptions)];
    return (0,digest/* computeDigest */.MK)([serializeIdentity(identity), command, env, turns, tool, limits, ...options]);
}
const computeSkillDigest = (skill) => (0,digest/* computeDigest */.MK)(serializeSkill(skill));
/**
 * Hashes the conditions outside the arm that its trials depend on. It omits a task's images, which the task digest
 * covers, and the sandbox kind and the judge, which each trial result records.
 */
function computeConditionsDigest(settings) {
    const { baseImage, allowHosts, allowPrivileged, hasSandboxKeys = false } = serializeSettings(settings);
    const imageIndex = (0,image_index/* readImageIndex */.A)(settings.imageIndexPath);
    return (0,digest/* computeDigest */.MK)([(0,package_root/* readPackageVersion */.t)(), baseImage, imageIndex, allowHosts, allowPrivileged, hasSandboxKeys]);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/git/commands.js
var commands = __webpack_require__(56887);
;// CONCATENATED MODULE: ./build/js/common/git/checkout.js


/** Overrides the user's settings that change a checkout's files. Those for credentials and proxies still apply. */
const CHECKOUT_SETTINGS = [
    'core.autocrlf=false',
    'core.eol=lf',
    'core.symlinks=true',
    'core.attributesFile=/dev/null',
    'core.hooksPath=/dev/null',
    'core.sparseCheckout=false',
    'submodule.recurse=false',
];
/**
 * Fetches `commit` and checks it out in the cache, unless the cache already has it.
 *
 * @param remote The URL of the repository, or its path relative to `cwd`.
 * @returns The directory of the checkout.
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If `remote`, `commit` or a credential is wrong.
 */
function checkOutCommit(remote, commit, { cwd, env } = {}) {
    return (0,filesystem/* populateCacheDirectory */.gw)((0,filesystem/* getCachePath */.Ej)('checkouts', commit), async (directory) => {
        const options = { cwd, env: { ...(0,commands/* createGitEnv */.qR)(env), GIT_ATTR_NOSYSTEM: '1' } };
        const runInCheckout = (args) => (0,commands/* runGit */.EO)([`--git-dir=${directory}/.git`, `--work-tree=${directory}`, ...args], options);
        await runInCheckout(['init', '--quiet', '--template=']);
        const fetchCommand = (0,commands/* createFetchCommand */.a0)(remote, commit);
        await (0,commands/* runGitFetch */.CD)(fetchCommand.errorPrefix, () => runInCheckout(fetchCommand.args));
        // Git LFS restores a file's committed content. What any other filter does is defined only by the user's config.
        const configKeys = (await runInCheckout(['config', '--list', '--name-only'])).split('\n');
        const disabledFilters = configKeys.filter((key) => /^filter\.(?!lfs\.)/.test(key)).map((key) => `${key}=`);
        // git-lfs downloads from the origin. It is not stored, since its URL may contain a credential.
        const origin = `remote.origin.url=${(0,commands/* toRemoteUrl */.p7)(remote, cwd)}`;
        const configArgs = [...CHECKOUT_SETTINGS, ...disabledFilters, origin].flatMap((setting) => ['-c', setting]);
        await runInCheckout([...configArgs, 'checkout', '--quiet', commit]);
    });
}

// EXTERNAL MODULE: ./build/js/common/git/lfs.js
var lfs = __webpack_require__(9774);
// EXTERNAL MODULE: ./build/js/runner/config/redact-config.js + 1 modules
var redact_config = __webpack_require__(32913);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/formats/hidden-paths.js
var hidden_paths = __webpack_require__(43969);
// EXTERNAL MODULE: ./build/js/suite/formats/native/loader.js + 2 modules
var loader = __webpack_require__(46408);
;// CONCATENATED MODULE: ./build/js/runner/plan/tool-files.js








/**
 * Reads a file or a directory that will be copied into the agent's sandbox. It omits everything that could reveal a
 * solution: the files of any task, Rubricon's bundled tasks, and run directories, whose patches are solutions.
 *
 * @param tasks The selected tasks. Other tasks below `path` are found by searching it.
 * @param options.isCleanCheckout Also reads ignored files, since every file of a clean checkout is committed.
 * @returns The files by their path relative to `path`. If `path` is a file, its relative path is the empty string.
 * @throws {InputError} If `path` does not exist, is inside a task, or exceeds the size limit.
 */
function readAgentVisibleFiles(path, tasks, { isCleanCheckout = false } = {}) {
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* InputError */.dz(`${path} does not exist`);
    const rootPath = (0,external_node_fs_.realpathSync)(path);
    const stats = (0,external_node_fs_.statSync)(rootPath);
    const isFile = stats.isFile();
    const walkOptions = isCleanCheckout ? {} : { gitignore: true, skip: ['node_modules'] };
    const allFiles = isFile ? [] : Array.from((0,disk/* walkDirectory */.N7)(rootPath, walkOptions));
    const discoveredPaths = (0,hidden_paths/* findHiddenPaths */.S)(rootPath, allFiles.map((file) => file.path), (0,loader/* createTaskLoader */.z)().listSourcePaths);
    const hiddenPaths = [...tasks.flatMap(({ sourcePaths }) => sourcePaths), ...discoveredPaths];
    const hiddenAncestor = hiddenPaths.find((hiddenPath) => (0,file_tree/* isPathWithin */.ZU)(rootPath, hiddenPath));
    if (hiddenAncestor) {
        throw new errors/* InputError */.dz(`${path} is within ${hiddenAncestor}, which belongs to a task and which no agent may see. Move it out of the task.`);
    }
    // A copy of Rubricon below `path` is omitted entirely. If `path` is Rubricon's root, only its tasks are.
    const rubriconPath = package_root/* packageRoot */.Z === rootPath ? (0,external_node_path_.join)(rootPath, 'tasks') : package_root/* packageRoot */.Z;
    const excludedPaths = [...hiddenPaths, rubriconPath]
        .filter((hiddenPath) => (0,file_tree/* isPathWithin */.ZU)(hiddenPath, rootPath))
        .map((hiddenPath) => (0,external_node_path_.relative)(rootPath, hiddenPath));
    const visibleFiles = allFiles.filter((file) => !excludedPaths.some((excludedPath) => (0,file_tree/* isPathWithin */.ZU)(file.path, excludedPath)));
    (0,file_tree/* assertTreeSize */.KX)(path, isFile ? [stats] : visibleFiles);
    return new Map(isFile ? [['', (0,disk/* readFileEntry */.rz)(rootPath, stats)]] : visibleFiles.map((file) => [file.path, file.read()]));
}
/** Reads the `paths` that an arm lists under `files`. The result's keys are relative to `baseDirectory`. */
function readToolFiles(paths, baseDirectory, tasks) {
    return new Map(paths.flatMap((path) => [...readAgentVisibleFiles((0,external_node_path_.join)(baseDirectory, path), tasks)].map(([relativePath, entry]) => [
        (0,external_node_path_.join)(path, relativePath),
        entry,
    ])));
}

;// CONCATENATED MODULE: ./build/js/runner/plan/load-skill.js









/**
 * Reads a skill from a local directory, from the bundled skills by name, or from a commit of a git repository.
 *
 * @param baseDirectory The directory against which a relative `path` or `repository` is resolved.
 * @param tasks The tasks whose files are excluded from the skill.
 * @param env The environment of git, which may contain credentials. The default is `process.env`.
 * @throws {InputError} If there is no SKILL.md, or if the repository or the commit does not exist.
 * @throws {InfrastructureError} If the repository's server is unavailable.
 */
async function loadSkill({ path, repository, commit }, baseDirectory, tasks, env) {
    if (!repository || !commit) {
        const candidates = [(0,external_node_path_.resolve)(baseDirectory, path), (0,external_node_path_.join)(package_root/* packageRoot */.Z, 'tasks/skills', path)];
        const skillDirectory = candidates.find(hasSkillFile);
        if (!skillDirectory)
            throw new errors/* InputError */.dz(`skill: there is no SKILL.md in ${candidates[0]}`);
        return createSkill(skillDirectory, readAgentVisibleFiles(skillDirectory, tasks));
    }
    try {
        const checkoutDirectory = await checkOutCommit(repository, commit, { cwd: baseDirectory, env });
        const skillDirectory = (0,external_node_path_.join)(checkoutDirectory, path);
        if (!hasSkillFile(skillDirectory))
            throw new errors/* InputError */.dz(`there is no SKILL.md in ${path} of ${repository}`);
        const remote = (0,commands/* toRemoteUrl */.p7)(repository, baseDirectory);
        const files = readAgentVisibleFiles(skillDirectory, tasks, { isCleanCheckout: true });
        return createSkill(skillDirectory, (0,lfs/* resolveLfsPointers */.Q)(files, { directory: checkoutDirectory, remote, commit, env }));
    }
    catch (error) {
        const owner = (0,errors/* getErrorOwner */.eR)(error);
        if (owner === 'internal')
            throw error;
        const ErrorType = owner === 'infrastructure' ? errors/* InfrastructureError */.EN : errors/* InputError */.dz;
        // The cause is omitted, since git's message can quote the URL with its credentials.
        throw new ErrorType(`skill: ${(0,redact_config/* redactUrls */.s)((0,errors/* getErrorMessage */.u1)(error))}`);
    }
}
const hasSkillFile = (directory) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'SKILL.md'));
function createSkill(directory, files) {
    // Agents expect a skill to be installed in a directory that has the `name` from its SKILL.md.
    const [, name = (0,external_node_path_.basename)(directory)] = /^name:\s*["']?(\w[\w-]*)/m.exec(String(files.get('SKILL.md')?.content)) ?? [];
    return { name, files };
}

;// CONCATENATED MODULE: ./build/js/runner/plan/create-arms.js








/**
 * Creates the arms of `config`, with their tool files and skills read into memory. An arm with a paired skill becomes
 * two arms: one without the skill, and one with it whose id ends in `-skill`.
 *
 * @param tasks The tasks whose files are excluded from the tool files and skills.
 * @throws {InputError} If an arm's settings do not suit its agent, or if two arms have the same id.
 */
async function createArms(config, tasks) {
    const arms = [];
    for (const armConfig of config.arms) {
        const arm = (0,error_location/* withErrorLocation */._r)(armConfig.sourceLocation, () => createArm(armConfig, config, tasks));
        const skillConfig = arm.info.scripted ? undefined : (armConfig.skill ?? config.skill);
        if (skillConfig?.paired !== false)
            arms.push(arm);
        if (!skillConfig)
            continue;
        const [sourceLocation, baseDirectory] = armConfig.skill
            ? [armConfig.sourceLocation, config.baseDirectories.arms]
            : [config.getSourceLocation('skill'), config.baseDirectories.skill];
        const skill = await (0,error_location/* withErrorLocation */._r)(sourceLocation, () => loadSkill(skillConfig, baseDirectory, tasks, config.env));
        // Both arms of a pair keep the same `digest`, by which reports match them.
        const id = skillConfig.paired ? `${arm.info.id}-skill` : arm.info.id;
        arms.push({ ...arm, skill, info: { ...arm.info, id, skill: true, skillDigest: computeSkillDigest(skill) } });
    }
    assertUniqueArmIds(arms, config.arms);
    return arms;
}
/** Returns the endpoint and the retry timeout of an arm's model, or undefined if the arm's agent calls no model. */
function resolveArmEndpoint({ agent, model }, env) {
    const supportedApis = (0,registry/* getAgent */.W)(agent).apis;
    if (!model || !supportedApis)
        return undefined;
    const endpoint = (0,llm_endpoint/* resolveModelEndpoint */.ZW)(model, { supportedApis, callerName: agent, env });
    return { ...endpoint, retryTimeoutSeconds: model.retryTimeoutSeconds };
}
function createArm(armConfig, config, tasks) {
    assertAgentSupportsSettings(armConfig);
    const { id, agent, command, env, turns, setup, secrets, mcp } = armConfig;
    const { scripted, version: defaultVersion } = (0,registry/* getAgent */.W)(agent);
    const model = resolveArmEndpoint(armConfig, config.env);
    const tool = { files: readToolFiles(armConfig.files, config.baseDirectories.arms, tasks), setup, secrets, mcp };
    const identity = { agent, version: armConfig.version ?? defaultVersion, model: model?.name, scripted };
    const definition = { command, env, turns, tool, model };
    return {
        info: {
            id,
            ...identity,
            skill: false,
            digest: computeArmDigest(identity, definition, config),
            conditions: computeConditionsDigest(config),
        },
        ...definition,
    };
}
function assertAgentSupportsSettings({ id, agent, model, version, skill, setup, files, mcp }) {
    const { scripted, version: defaultVersion } = (0,registry/* getAgent */.W)(agent);
    const createError = (reason) => new errors/* InputError */.dz(`The arm ${id}: ${agent} ${reason}.`);
    // Only the agents that are installed from a package have a version, and each of them calls a model.
    if (defaultVersion && !model)
        throw createError('needs a "model"');
    if (!defaultVersion && version)
        throw createError('has no "version", since it is not installed from a package');
    if (scripted && (model || skill || setup || files.length > 0 || Object.keys(mcp).length > 0)) {
        throw createError('is scripted, and accepts no "model", "skill", "setup", "files" or "mcp"');
    }
}
function assertUniqueArmIds(arms, armConfigs) {
    const duplicateId = (0,field_schemas/* findFirstDuplicate */.BC)(arms.map(({ info }) => info.id.toLowerCase()));
    if (!duplicateId)
        return;
    (0,error_location/* withErrorLocation */._r)(armConfigs.findLast(({ id }) => id.toLowerCase() === duplicateId)?.sourceLocation, () => {
        throw new errors/* InputError */.dz(`Two arms have the id "${duplicateId}". Set a unique "id" on each.`);
    });
}


/***/ }),

/***/ 70472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ retryBuild),
/* harmony export */   Kx: () => (/* binding */ findShellError),
/* harmony export */   zS: () => (/* binding */ BuildError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
/* harmony import */ var _common_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39120);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72696);
/* harmony import */ var _common_subprocess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36627);
// Distinguishes an invalid image, Dockerfile or `setup` from an outage. The outputs that it examines are written before
// any agent's code has run, so an agent cannot influence the decision.




const joinPatterns = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');
/**
 * Signs of an outage beyond those of `isNetworkFailure`: less specific wordings, and an exhausted disk or memory. A build
 * that matches by mistake only leaves its trials unscored, while one that is missed stops the whole run.
 */
const BUILD_OUTAGE_PATTERN = joinPatterns(/\bE(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|SOCKETTIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH|NOSPC|NOMEM)\b/, /temporary failure|couldn't resolve (host|proxy|')|unknown ?host|dns error/, /connection (was )?(refused|reset|closed|aborted|broken|error|failed)|(unable|failed) to connect|dial tcp|unreachable/, /timed out|(i\/o|handshake|network|read|connect) ?timeout|deadline exceeded|unexpected EOF|: EOF\b|hang up|hung up/, /failed to fetch|could not transfer|max retries exceeded|hash sum mismatch|network (error|problem)/, /(\bE|(status|status ?code|http(\/[\d.]+)?|error|response|returned)\W{1,3})(429|5\d\d)\b/, /too ?many ?requests|rate limit|internal server error|bad gateway|service unavailable|gateway time-?out/, /no space left|input\/output error|cannot allocate memory|out of memory|(code|status|with):? 137\b|SIGKILL/);
/** How builders report an instruction that failed or is invalid, as opposed to a failure of the builder itself. */
const INSTRUCTION_FAILURE_PATTERN = joinPatterns(/returned a non-zero code|did not complete successfully|building at STEP/, /dockerfile parse error|parse error on line|unknown (instruction|flag)|requires BuildKit|no build stage|no FROM statement/, /(COPY|ADD) failed|failed to (calculate checksum|compute cache key)|cannot locate specified Dockerfile|failed to read dockerfile/, /invalid reference format|should not be blank|manifest unknown|pull access denied|resolve source metadata.*: not found/, /no match(ing manifest)? for|no image found in|unable to find user/);
/** BuildKit quotes the failed instruction after its output, and a long instruction would displace that output. */
const DOCKERFILE_EXCERPT_PATTERN = /^ +\d+ \| .*\n/gm;
/** An image build or an installation failed. `retryBuild` decides whether the configuration is the cause. */
class BuildError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InfrastructureError */ .EN {
    /** Everything that the build printed. */
    output;
    /** Whether a command or an instruction failed, as opposed to the engine failing or the build timing out. */
    isCommandFailure;
    constructor(summary, output, isCommandFailure = INSTRUCTION_FAILURE_PATTERN.test(output) || findShellError(output) !== undefined) {
        super(`${summary}: ${(0,_common_subprocess_js__WEBPACK_IMPORTED_MODULE_0__/* .getLastLines */ .S)(output.replace(DOCKERFILE_EXCERPT_PATTERN, ''), 30)}`);
        this.output = output;
        this.isCommandFailure = isCommandFailure;
    }
}
function isPossibleOutage(error) {
    if (!(error instanceof BuildError && error.isCommandFailure))
        return true;
    return (0,_common_network_js__WEBPACK_IMPORTED_MODULE_2__/* .isNetworkFailure */ .N)(error.output) || BUILD_OUTAGE_PATTERN.test(error.output);
}
/**
 * Runs `build`, and retries it on an infrastructure error.
 *
 * @throws InputError if a command fails on every attempt and no attempt's output shows an outage.
 * @throws The error of the last attempt in any other case.
 */
async function retryBuild(build) {
    let hasSeenOutage = false;
    const recordOutage = (error) => {
        hasSeenOutage ||= isPossibleOutage(error);
        throw error;
    };
    try {
        return await (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retryInfrastructureErrors */ .H)(() => build().catch(recordOutage));
    }
    catch (error) {
        if (hasSeenOutage || !(error instanceof BuildError))
            throw error;
        throw findShellError(error.message) ?? new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(error.message, { cause: error });
    }
}
/** Returns an error if an engine's `output` says that the image's /bin/sh cannot be executed. */
function findShellError(output) {
    if (/\/bin\/sh\W{1,4}exec format error|(user|container) process.*exec format error/i.test(output))
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The image is for another CPU architecture, which this engine cannot run. ${output}`);
    if (/(exec|stat|executable file|process)\W{1,6}\/bin\/sh\W{1,4}(no such file|not found|permission denied)/i.test(output))
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The image has no working /bin/sh. ${output}`);
    return undefined;
}


/***/ }),

/***/ 56585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ spawnChannel)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);



/** Starts `program`, which is a supervisor or an engine's command that is attached to one, as a child process. */
function spawnChannel(program, args, options = {}) {
    // The child is detached so that Ctrl-C reaches only the harness, which then closes its sandboxes in order.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { ...options, detached: true });
    const { pid, stdin, stdout, stderr } = child;
    const handles = [child, stdin, stdout, stderr];
    return {
        pid,
        stdin,
        stdout,
        stderr,
        exitCode: (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close').then(([code, signal]) => code ?? 128 + node_os__WEBPACK_IMPORTED_MODULE_2__.constants.signals[signal]),
        abort: () => void child.kill('SIGKILL'),
        setReferenced(isReferenced) {
            for (const handle of handles)
                handle[isReferenced ? 'ref' : 'unref']();
        },
    };
}


/***/ }),

/***/ 79113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ createCaDockerfile),
/* harmony export */   B0: () => (/* binding */ SUPERVISOR_COMMAND),
/* harmony export */   GL: () => (/* binding */ NODE_PREFIX),
/* harmony export */   Xr: () => (/* binding */ createRuntimeDockerfile),
/* harmony export */   Zh: () => (/* binding */ bindNodeImage),
/* harmony export */   eA: () => (/* binding */ createEnvironmentDockerfile),
/* harmony export */   k4: () => (/* binding */ SANDBOX_USER),
/* harmony export */   nG: () => (/* binding */ NODE_IMAGE_CONTEXT),
/* harmony export */   wf: () => (/* binding */ CONTAINER_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13164);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38330);
/* harmony import */ var _network_machine_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12606);
// The Dockerfiles of the images that the harness builds. Their text is hashed into the images' tags.



const USER_ID = 1000;
/** The unprivileged user who runs commands in every image that is not external. */
const SANDBOX_USER = `${USER_ID}:${USER_ID}`;
const CONTAINER_DIRECTORIES = {
    workspace: '/workspace',
    home: '/home/sandbox',
    tmp: '/tmp',
    scratch: '/run/rubricon',
};
const SUPERVISOR_COMMAND = '/opt/rubricon/node --snapshot-blob /opt/rubricon/startup.blob /opt/rubricon/supervisor.mjs';
/** The prefix at which the image of `NODE_IMAGE_CONTEXT` has Node. */
const NODE_PREFIX = '/opt/node';
/** The built-in modules that the supervisor imports, which its startup snapshot holds. */
const PRELOADED_MODULES = ['crypto', 'events', 'fs/promises', 'net', 'stream', 'timers/promises', 'util'];
const formatRunInstruction = (script) => `RUN ${JSON.stringify(['/bin/sh', '-ec', script])}`;
const joinLines = (...lines) => `${lines.filter(Boolean).join('\n')}\n`;
const CA_INSTRUCTIONS = joinLines('COPY ca.pem /etc/rubricon-ca.pem', `ENV ${_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .CA_VARIABLES */ .L8.map((name) => `${name}=/etc/rubricon-ca.pem`).join(' ')}`);
const INSTALL_NODE_SOURCE = `import asyncio, rattler
async def main():
    specs = ['nodejs=26', 'ripgrep']
    records = await rattler.solve(['conda-forge'], specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, '${NODE_PREFIX}', show_progress=False)
asyncio.run(main())
`;
const NODE_DOCKERFILE = joinLines('ARG BASE_IMAGE', 'FROM $BASE_IMAGE', 'ARG PIP_INDEX_URL', 'RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates python3-venv', 'COPY install-node.py /', 'RUN python3 -m venv /venv && /venv/bin/pip install -q py-rattler==0.30.2 && /venv/bin/python /install-node.py');
/**
 * The build context of an image with conda-forge's Node and ripgrep, from which both the supervisor and agents get their
 * Node. Debian's Node is too old, and this build includes every library except libc, so a copy runs in other images.
 */
const NODE_IMAGE_CONTEXT = new Map([
    ['install-node.py', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .createFileEntry */ .Zk)(INSTALL_NODE_SOURCE)],
    ['Dockerfile', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .createFileEntry */ .Zk)(NODE_DOCKERFILE)],
]);
/**
 * Gives `ARG NODE_IMAGE` in the Dockerfile of a task's build context the value `nodeImage`.
 *
 * @returns `context` itself if the Dockerfile has no such line.
 */
function bindNodeImage(context, nodeImage) {
    const dockerfile = String(context.get('Dockerfile')?.content);
    const boundDockerfile = dockerfile.replace(/^\s*ARG[ \t]+NODE_IMAGE(?=\s*$)/im, `$&=${nodeImage}`);
    return boundDockerfile === dockerfile
        ? context
        : new Map(context).set('Dockerfile', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .createFileEntry */ .Zk)(boundDockerfile));
}
/** Returns a Dockerfile that makes `baseImage` trust the certificates in the context's `ca.pem`. */
const createCaDockerfile = (baseImage) => joinLines(`FROM ${baseImage}`, CA_INSTRUCTIONS);
/**
 * Returns the Dockerfile of the supervisor's runtime in /opt/rubricon: the Node of `nodeImage` with its own dynamic
 * loader and libraries, so that it runs in any image, even one with another libc.
 *
 * That Node has no built-in startup snapshot, which would make it the slowest part of starting a container, so one is
 * built here. It omits the code cache, because Node rejects a snapshot with a code cache on a CPU with other features,
 * and images move between machines.
 */
const createRuntimeDockerfile = (nodeImage) => joinLines(`FROM ${nodeImage}`, formatRunInstruction(`mkdir -p /opt/rubricon/lib && cd /opt/rubricon/lib
cp -L ${NODE_PREFIX}/bin/node $(ldd ${NODE_PREFIX}/bin/node | grep -o '/[^ ]*') . && mv ld-* ld.so
printf '#!/bin/sh\\nL=/opt/rubricon/lib\\nexec $L/ld.so --library-path $L $L/node --openssl-config=/dev/null "$@"\\n' >../node
chmod 755 ../node
echo '${JSON.stringify(PRELOADED_MODULES)}.forEach((name) => require(name))' >/preload.js
echo '${JSON.stringify({ builder: '/preload.js', withoutCodeCache: true })}' >/snapshot.json
../node --snapshot-blob ../startup.blob --build-snapshot-config /snapshot.json`));
/**
 * Returns the Dockerfile of the image from which containers of `environment` start. It adds the supervisor and, unless
 * the image is external, an unprivileged user and the dependencies.
 */
function createEnvironmentDockerfile(environment, { baseImage, runtimeImage, hasCaBundle }) {
    const { external } = environment;
    return joinLines(`FROM ${baseImage}`, !external && 'USER 0', `COPY --from=${runtimeImage} /opt/rubricon /opt/rubricon`, hasCaBundle && CA_INSTRUCTIONS, external
        ? external.buildScript && joinLines('USER 0', formatRunInstruction(external.buildScript))
        : formatWorkspaceInstructions(environment), 
    // This comes last, so that a new supervisor does not invalidate the builder's cache of the dependencies.
    'COPY supervisor.mjs /opt/rubricon/');
}
/** Returns the instructions that create the sandbox's user and directories, and run `setup` as that user. */
function formatWorkspaceInstructions({ setup, manifests }) {
    const { workspace, home, scratch } = CONTAINER_DIRECTORIES;
    const manifestPaths = [...manifests.keys()].map(_common_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteShellWord */ .BV).join(' ');
    return joinLines(formatRunInstruction(`mkdir -p ${workspace} ${home} ${scratch} && chown -R ${SANDBOX_USER} ${workspace} ${home}
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/passwd || echo 'sandbox:x:${SANDBOX_USER}::${home}:/bin/sh' >>/etc/passwd
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/group || echo 'sandbox:x:${USER_ID}:' >>/etc/group`), `ENV HOME=${home} LANG=C.UTF-8`, `WORKDIR ${workspace}`, setup &&
        joinLines(..._network_machine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .MIRROR_VARIABLES */ .sP.map((name) => `ARG ${name}`), manifests.size > 0 && `COPY --chown=${SANDBOX_USER} manifests/ ./`, `USER ${SANDBOX_USER}`, `RUN ${JSON.stringify(['/bin/sh', '-c', `(\n${setup}\n) && rm -f -- ${manifestPaths}`])}`, 'USER 0'));
}


/***/ }),

/***/ 54946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readImageIndex),
/* harmony export */   V: () => (/* binding */ getImageKey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31006);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3467);





const imageIndexSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\w[\w./:-]*@sha256:[0-9a-f]{64}$/, 'must name an image by its digest'));
/** Returns the key of an image: the hash of its inputs, with which `tag` ends, and the CPU architecture. */
const getImageKey = (tag) => `${tag.split(':').at(-1)}-${process.arch}`;
/**
 * Returns the index of Rubricon's own published images, extended by the user's index at `userIndexPath`.
 *
 * @throws InputError if that file is missing or invalid.
 */
function readImageIndex(userIndexPath) {
    const bundledIndexPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, 'tasks/images.json');
    return {
        ...((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundledIndexPath) && (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readJsonFile */ .J)(bundledIndexPath, imageIndexSchema)),
        ...(userIndexPath && (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readJsonFile */ .J)(userIndexPath, imageIndexSchema)),
    };
}


/***/ }),

/***/ 37098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ getCpuKey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

const CPU_INFO_PATH = '/proc/cpuinfo';
/**
 * Returns the part of a cache key that identifies the CPU. Some packages, such as OpenCode and Bun, choose their binary
 * during installation by whether the CPU has AVX2, and the AVX2 binary crashes on a CPU without it.
 *
 * @param cpuInfo The content of /proc/cpuinfo.
 */
function getCpuKey(cpuInfo = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(CPU_INFO_PATH) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(CPU_INFO_PATH, 'utf8') : '') {
    const flags = /^flags\s*:(.*)$/m.exec(cpuInfo)?.[1]?.split(' ');
    return flags && !flags.includes('avx2') ? `${process.arch}-no-avx2` : process.arch;
}


/***/ }),

/***/ 79447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ getBinPath),
/* harmony export */   Tw: () => (/* binding */ createInstallScript),
/* harmony export */   Uk: () => (/* binding */ createHostInstallerEnvironment),
/* harmony export */   rh: () => (/* binding */ CONTAINER_INSTALLER_ENVIRONMENT)
/* harmony export */ });
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13164);
/* harmony import */ var _container_dockerfiles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79113);
// The environments in which an agent's npm package is installed, on the host and in a container.


const INSTALLER_DEFAULTS = {
    manifestPaths: [],
    manifests: new Map(),
    installs: [],
    requires: [],
    cpus: 2,
    memory: 4096,
    processes: 1024,
};
/** Returns the path of a package's executable, given the directory in which its install script ran. */
const getBinPath = (installDirectory, { bin }) => `${installDirectory}/node_modules/.bin/${bin}`;
/** Returns a script that installs a package in the working directory, and fails unless its executable then runs. */
const createInstallScript = ({ name, version, bin }) => `npm install --prefix . --no-audit --no-fund --ignore-scripts=false ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteShellWord */ .BV)(`${name}@${version}`)} && node_modules/.bin/${bin} --version`;
/** Returns an environment whose `setup` installs `npmPackage` with the host's npm. */
const createHostInstallerEnvironment = (npmPackage) => ({
    ...INSTALLER_DEFAULTS,
    setup: createInstallScript(npmPackage),
});
/** The environment of the container that installs a package into a volume. */
const CONTAINER_INSTALLER_ENVIRONMENT = { ...INSTALLER_DEFAULTS, build: _container_dockerfiles_js__WEBPACK_IMPORTED_MODULE_0__/* .NODE_IMAGE_CONTEXT */ .nG };


/***/ }),

/***/ 43746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ createAlipaySandboxKeys)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22617);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86100);



/**
 * Converts the account of a simulator instance to the format of a key file for Alipay's own sandbox environment.
 *
 * @param env The environment variables of the instance.
 */
function createAlipaySandboxKeys(env) {
    const { ALIPAY_APP_ID: appId, ALIPAY_PRIVATE_KEY: pkcs8 = '' } = env;
    const privateKey = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: pkcs8, encoding: 'base64', format: 'der', type: 'pkcs8' });
    return {
        app_id: appId,
        seller_id: env.ALIPAY_SELLER_ID,
        gateway: env.ALIPAY_GATEWAY,
        sign_type: 'RSA2',
        merchant_private_key_pkcs8: pkcs8,
        merchant_private_key_pkcs1: (0,_account_js__WEBPACK_IMPORTED_MODULE_1__/* .exportKeyAsBase64 */ .j)(privateKey, 'pkcs1'),
        alipay_public_key: env.ALIPAY_PUBLIC_KEY,
        sandbox_buyer: {
            account: 'buyer@example.com',
            user_id: `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
            login_password: (0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6),
            pay_password: (0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6),
        },
        miniapp_app_id: appId,
        op_app_id: appId,
    };
}


/***/ }),

/***/ 36741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ArtifactCollector)
/* harmony export */ });
/**
 * Collects the logs and other text files of one trial, by their path in the trial's directory. Each step adds its files
 * as soon as it has them, so they are still saved if a later step throws. The text is not yet redacted.
 */
class ArtifactCollector {
    #textsByPath = new Map();
    /** Adds the file at `path`, such as `logs/verifier.log`, or replaces it. */
    writeFile(path, text) {
        this.#textsByPath.set(path, text);
    }
    /** Appends `text` to the file at `path`, which is created if it does not exist. */
    appendFile(path, text) {
        this.writeFile(path, (this.readFile(path) ?? '') + text);
    }
    /** Returns the text of the file at `path`, or undefined if it was not written. */
    readFile(path) {
        return this.#textsByPath.get(path);
    }
    /** Returns the text of every file by its path, in the order of creation. */
    toRecord() {
        return Object.fromEntries(this.#textsByPath);
    }
}


/***/ }),

/***/ 48495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ PATCH_LIMITS),
/* harmony export */   ZQ: () => (/* binding */ capturePatch),
/* harmony export */   iF: () => (/* binding */ readWorkspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47968);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13164);
/* harmony import */ var _common_tree_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51277);




/** Only the files that differ from the starting repository count towards these limits. */
const PATCH_LIMITS = { maxBytes: 50 << 20, maxFiles: 10_000 };
const MAX_INDEX_BYTES = 64 << 20;
/**
 * Reads the workspace as plain files, without running git in it. The git index is parsed as data, and only to find the
 * ignored files that were added deliberately.
 */
async function readWorkspace(sandbox, { repository, environment }, options) {
    const { limits, gitDirectory, skippedPaths = [] } = options;
    const { workspace } = sandbox.directories;
    const gitIndex = await sandbox.readFile(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(workspace, '.git/index'), MAX_INDEX_BYTES);
    const isIndexChanged = gitIndex && !gitDirectory?.get('.git/index')?.content.equals(gitIndex);
    const indexedPaths = isIndexChanged ? await (0,_common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .listIndexedPaths */ .AE)(gitIndex) : [];
    return sandbox.readDirectory(workspace, repository, {
        ...limits,
        skippedPaths: [...environment.installs, ...skippedPaths],
        appliesGitignore: true,
        trackedPaths: [...repository.keys(), ...indexedPaths],
    });
}
/** Reads the agent's workspace. If it exceeds the limits, it is read again without the files that grading discards. */
async function readPatchedTree(sandbox, source, options) {
    const readOptions = { limits: PATCH_LIMITS, gitDirectory: options.gitDirectory };
    const snapshot = await readWorkspace(sandbox, source, readOptions);
    if (!snapshot.isOverLimit || !options.createDiscardMatcher)
        return snapshot;
    const isDiscarded = options.createDiscardMatcher(snapshot.tree);
    const discardedPaths = new Set([...snapshot.changedFiles.keys(), ...snapshot.pathsOverLimit].filter(isDiscarded));
    if (discardedPaths.size === 0)
        return snapshot;
    const skippedPaths = [...discardedPaths];
    const { tree, skippedEntries, isOverLimit } = await readWorkspace(sandbox, source, { ...readOptions, skippedPaths });
    return {
        // A skipped file is reported as deleted, so it has to be restored.
        tree: (0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .restorePaths */ .Bb)(source.repository, (path) => discardedPaths.has(path), tree),
        skippedEntries: [...skippedEntries, `${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralizeNoun */ .F1)(discardedPaths.size, 'file')} that grading discards`],
        isOverLimit,
    };
}
/** Reads the agent's changes from `sandbox`. The result has a note for each file that is omitted from the patch. */
async function capturePatch(sandbox, source, options = {}) {
    const { tree, skippedEntries, isOverLimit } = await readPatchedTree(sandbox, source, options);
    const notes = skippedEntries.map((description) => `Left out of the patch: ${description}`);
    return { tree, notes, ...(isOverLimit && { rejection: 'The patch is over the limit of 50 MiB or 10,000 files' }) };
}


/***/ }),

/***/ 43969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findHiddenPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _native_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6417);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4883);




/**
 * Finds the files and directories below `root` that would reveal a task's solution or checks: the sources of any task,
 * and the output directories of runs and of `annotate`, which contain patches.
 *
 * @param filePaths The files below `root`, as relative paths.
 * @param listSourcePaths Returns the source paths of the native task whose file is at `taskPath`.
 * @returns Absolute paths.
 */
function findHiddenPaths(root, filePaths, listSourcePaths) {
    const findFilesByName = (matchesName) => filePaths.filter((path) => matchesName((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    // Hiding the directory of a task file at the top level would hide everything.
    const getTaskRoot = (taskPath) => ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(taskPath) === root ? taskPath : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(taskPath));
    const nativeTaskPaths = findFilesByName((name) => _native_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .TASK_FILE_PATTERN */ .qn.test(name)).flatMap((taskPath) => {
        try {
            return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(taskPath), ...listSourcePaths(taskPath)];
        }
        catch {
            // The task is invalid, or the file belongs to another tool.
            return [getTaskRoot(taskPath)];
        }
    });
    const externalTaskPaths = findFilesByName((name) => _registry_js__WEBPACK_IMPORTED_MODULE_3__/* .EXTERNAL_FORMATS */ .R.some(({ fileNamePattern }) => fileNamePattern.test(name))).map(getTaskRoot);
    const runDirectories = findFilesByName((name) => name === 'run.json')
        .map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)
        .filter((directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'trials')) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.lock')));
    const jobDirectories = findFilesByName((name) => name === 'job.json')
        .map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)
        .filter((directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'trajectory.json')));
    return [...nativeTaskPaths, ...externalTaskPaths, ...runDirectories, ...jobDirectories];
}


/***/ }),

/***/ 15403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ extractHiddenTests),
/* harmony export */   Kh: () => (/* binding */ getBundledRecipeDirectory),
/* harmony export */   hG: () => (/* binding */ RESOLVED_ITEM)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3467);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38330);
// What the issue tasks of all formats have in common: one rubric item, which one evaluator decides with hidden tests.



/** All tests form a single item. Otherwise an empty patch would earn credit for every test that already passes. */
const RESOLVED_ITEM = {
    id: 'resolved',
    method: 'unit',
    description: 'Every fail-to-pass test passes, and so does every pass-to-pass test.',
    needs: [],
    evaluator: 'tests',
};
const getBundledRecipeDirectory = (recipeName) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_1__/* .packageRoot */ .Z, 'tasks/issues/recipes', recipeName);
/**
 * Returns the files that the hidden tests write, and all paths that they write or remove.
 *
 * @param treeWithTests `baseTree` with the hidden tests applied.
 */
function extractHiddenTests(baseTree, treeWithTests) {
    const targets = (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .listChangedPaths */ .xQ)(baseTree, treeWithTests);
    const targetSet = new Set(targets);
    return { files: (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .filterTree */ .hV)(treeWithTests, (path) => targetSet.has(path)), targets };
}


/***/ }),

/***/ 30901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gk: () => (/* binding */ applyNeeds),
  RH: () => (/* binding */ catchSandboxKill),
  Fk: () => (/* binding */ computeItemResults),
  A1: () => (/* binding */ createErrorResult)
});

// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var errors = __webpack_require__(6707);
// EXTERNAL MODULE: ./build/js/suite/task.js
var task = __webpack_require__(97756);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
;// CONCATENATED MODULE: ./build/js/suite/formats/missing-test.js


const MAX_NEAREST_NAMES = 3;
/** The edit distance takes quadratic time, and the code under test can choose test names of any length. */
const MAX_NAME_LENGTH = 400;
/** Returns a message that explains why `testName` is missing from a report, with the most similar reported names. */
function describeMissingTest(testName, { results, missingReason }, evaluatorOutput) {
    const lines = [`"${testName}" was not reported: ${missingReason}`];
    const tests = results.filter(({ isCollectionError }) => !isCollectionError);
    const nearestNames = new Set(sortByDistance(testName, tests).flatMap(({ name }) => name ?? []));
    if (nearestNames.size > 0) {
        const quotedNames = [...nearestNames].slice(0, MAX_NEAREST_NAMES).map((name) => `"${name}"`);
        lines.push(`Nearest reported names: ${quotedNames.join(', ')}`);
    }
    const collectionErrors = results.filter(({ isCollectionError }) => isCollectionError);
    // An error that is reported for the test's own module takes precedence.
    const moduleError = collectionErrors.find(({ names }) => names.some((name) => name && testName.startsWith(`${name}.`)));
    const collectionError = moduleError ?? sortByDistance(testName, collectionErrors)[0]?.result;
    if (collectionError)
        lines.push(`Collection error in ${collectionError.message}`);
    // After a compiler error there is no report, so the cause is only in the output.
    if (results.length === 0 && evaluatorOutput.trim())
        lines.push(`Its output ends with:\n${(0,subprocess/* getLastLines */.S)(evaluatorOutput)}`);
    return lines.join('\n');
}
/** Returns each result with its name that is nearest to `testName`, nearest first. */
function sortByDistance(testName, results) {
    const target = testName.slice(0, MAX_NAME_LENGTH);
    const compareEditCounts = (first, second) => first.editCount - second.editCount;
    return results
        .map((result) => {
        // The third name and later ones are classes and suites, which many tests share.
        const names = result.names.slice(0, 2).filter((name) => name && name.length <= MAX_NAME_LENGTH);
        const [nearest] = names.map((name) => ({ name, editCount: (0,mod/* distance */.Io)(target, name) })).sort(compareEditCounts);
        return { result, name: nearest?.name, editCount: nearest?.editCount ?? MAX_NAME_LENGTH };
    })
        .sort(compareEditCounts);
}

// EXTERNAL MODULE: ./build/js/suite/formats/test-names.js
var test_names = __webpack_require__(18957);
;// CONCATENATED MODULE: ./build/js/suite/formats/item-results.js




/** A result repeats the properties of its item that scoring needs, so that a run can be scored without its tasks. */
const createItemResult = ({ id, method, weight, critical }, grade) => ({
    id,
    method,
    ...grade,
    weight,
    critical,
});
const createErrorResult = (item, message) => createItemResult(item, { outcome: 'error', message });
/** Returns the report of `runEvaluator`, or an empty report if the code under test killed the sandbox. */
async function catchSandboxKill(runEvaluator) {
    try {
        return await runEvaluator();
    }
    catch (error) {
        if (!(error instanceof errors/* SandboxKilledError */.l8))
            throw error;
        return { results: [], missingReason: error.message };
    }
}
/**
 * Returns one result for each of `items`. An item passes only if all its tests were reported and every such result is a
 * pass.
 * @param evaluatorOutput Quoted in the message of a missing test, if the report is empty.
 */
function computeItemResults(items, report, evaluatorOutput = '') {
    const findResults = (0,test_names/* createResultLookup */.E)(report.results);
    return items.map((item) => {
        const testResults = item.tests.flatMap((testName) => findResults(testName));
        const failure = testResults.find(({ outcome }) => outcome === 'fail') ?? testResults.find(({ outcome }) => outcome === 'error');
        if (failure) {
            return createItemResult(item, { outcome: failure.outcome, message: failure.message, score: failure.score });
        }
        const missingTestName = item.tests.find((testName) => findResults(testName).length === 0);
        if (missingTestName !== undefined) {
            return createErrorResult(item, describeMissingTest(missingTestName, report, evaluatorOutput));
        }
        return createItemResult(item, { outcome: 'pass', score: testResults[0]?.score });
    });
}
/** Returns `results` in the order of `items`. A pass becomes a failure if one of the item's `needs` did not pass. */
function applyNeeds(items, results) {
    const resultsById = new Map(results.map((result) => [result.id, result]));
    for (const item of (0,task/* listItemsWithNeeds */.S0)(items, [...resultsById.keys()])) {
        const { id, needs } = item;
        const unmetNeed = needs.find((neededId) => resultsById.get(neededId)?.outcome !== 'pass');
        const result = resultsById.get(id);
        if (!unmetNeed || !result)
            continue;
        const failure = createItemResult(item, { outcome: 'fail', message: `Counts only if ${unmetNeed} passes` });
        resultsById.set(id, { ...(result.outcome === 'pass' ? failure : result), blockedBy: unmetNeed });
    }
    return items.flatMap(({ id }) => resultsById.get(id) ?? []);
}


/***/ }),

/***/ 73084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ BARE_ENVIRONMENT),
  I: () => (/* binding */ buildTask)
});

// EXTERNAL MODULE: ./build/js/common/input/error-location.js
var error_location = __webpack_require__(19803);
// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var glob = __webpack_require__(51277);
// EXTERNAL MODULE: ./build/js/suite/formats/native/driver.js
var driver = __webpack_require__(67956);
// EXTERNAL MODULE: ./build/js/suite/formats/native/issue.js
var native_issue = __webpack_require__(19575);
// EXTERNAL MODULE: ./build/js/suite/formats/native/layers.js
var native_layers = __webpack_require__(8332);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/rubric.js


/** The name by which an item's `needs` refers to the task's premise. */
const PREMISE_ALIAS = 'premise';
/**
 * Validates the references between items, evaluators and mutants, and assigns each item its evaluator.
 *
 * @throws {KeyPathError} For a duplicate name, an unknown reference, a cycle in `needs` or an unsuitable evaluator.
 */
function resolveRubric(config) {
    assertUniqueNames(config);
    assertValidItemReferences(config);
    const { rubric, premise, evaluators } = config;
    const items = premise ? rubric.map((item) => addPremise(item, premise)) : rubric;
    assertAcyclicNeeds(items);
    return items.map((item, index) => ({
        ...item,
        // `critical: false` is the default, so it must not change the digest.
        critical: item.critical || undefined,
        tests: item.tests?.length ? item.tests : [item.id],
        evaluator: item.method === 'llm' ? undefined : selectEvaluatorName(item, ['rubric', index], evaluators),
    }));
}
/** Items that run the code need the premise implicitly. Other items need it only if they list `PREMISE_ALIAS`. */
function addPremise(item, premiseId) {
    const needsImplicitly = item.id !== premiseId && item.method !== 'static' && item.method !== 'llm';
    const needs = item.needs.map((id) => (id === PREMISE_ALIAS ? premiseId : id));
    return { ...item, needs: [...new Set(needsImplicitly ? [premiseId, ...needs] : needs)] };
}
function assertUniqueNames({ rubric, evaluators, mutants }) {
    const namesByKey = {
        rubric: rubric.map(({ id }) => id),
        evaluators: evaluators.map(({ name }) => name),
        mutants: mutants.map(({ name }) => name),
    };
    for (const [key, names] of Object.entries(namesByKey)) {
        const duplicateName = (0,field_schemas/* findFirstDuplicate */.BC)(names);
        if (duplicateName)
            throw new error_location/* KeyPathError */.$M([key, names.lastIndexOf(duplicateName)], `duplicate name "${duplicateName}"`);
    }
}
/** `premise`, `needs` and `fails` may refer only to items that an evaluator reports, which excludes `llm` items. */
function assertValidItemReferences({ rubric, premise, mutants }) {
    const evaluatorItemIds = new Set(rubric.filter(({ method }) => method !== 'llm').map(({ id }) => id));
    if (evaluatorItemIds.size === 0)
        throw new error_location/* KeyPathError */.$M(['rubric'], 'must have an item that an evaluator reports');
    function assertEvaluatorItem(id, keyPath) {
        if (evaluatorItemIds.has(id))
            return;
        const isLlmItem = rubric.some((item) => item.id === id);
        const hint = isLlmItem ? 'Its method is llm.' : (0,field_schemas/* formatSuggestion */.yR)(id, [...evaluatorItemIds]);
        throw new error_location/* KeyPathError */.$M(keyPath, `"${id}" is not an item that an evaluator reports. ${hint}`);
    }
    if (premise)
        assertEvaluatorItem(premise, ['premise']);
    for (const [itemIndex, { needs }] of rubric.entries()) {
        for (const [index, id] of needs.entries()) {
            if (!(premise && id === PREMISE_ALIAS))
                assertEvaluatorItem(id, ['rubric', itemIndex, 'needs', index]);
        }
    }
    for (const [mutantIndex, { fails }] of mutants.entries()) {
        for (const [index, id] of fails.entries())
            assertEvaluatorItem(id, ['mutants', mutantIndex, 'fails', index]);
    }
}
function assertAcyclicNeeds(items) {
    const indexesById = new Map(items.map(({ id }, index) => [id, index]));
    const acyclicIds = new Set();
    function visitItem(id, idStack) {
        if (acyclicIds.has(id))
            return;
        const index = indexesById.get(id) ?? 0;
        if (idStack.includes(id)) {
            const cycle = [...idStack.slice(idStack.indexOf(id)), id];
            throw new error_location/* KeyPathError */.$M(['rubric', index, 'needs'], `items need each other: ${cycle.join(', ')}`);
        }
        for (const neededId of items[index]?.needs ?? [])
            visitItem(neededId, [...idStack, id]);
        acyclicIds.add(id);
    }
    for (const id of indexesById.keys())
        visitItem(id, []);
}
function selectEvaluatorName(item, itemKeyPath, evaluators) {
    const { method, evaluator: requestedName } = item;
    const keyPath = [...itemKeyPath, requestedName ? 'evaluator' : 'method'];
    const [evaluator, conflictingEvaluator] = evaluators.filter(({ name, methods }) => requestedName ? name === requestedName : methods.includes(method));
    if (!evaluator) {
        if (!requestedName)
            throw new error_location/* KeyPathError */.$M(keyPath, `no evaluator has the method "${method}"`);
        const names = evaluators.map(({ name }) => name);
        throw new error_location/* KeyPathError */.$M(keyPath, `no evaluator is named "${requestedName}". ${(0,field_schemas/* formatSuggestion */.yR)(requestedName, names)}`);
    }
    if (conflictingEvaluator) {
        throw new error_location/* KeyPathError */.$M(keyPath, `several evaluators have the method "${method}". Select one with "evaluator"`);
    }
    if ((method === 'integration' || method === 'e2e') && !evaluator.isolated) {
        throw new error_location/* KeyPathError */.$M(keyPath, `${method} items need an evaluator with "isolated: true"`);
    }
    return evaluator.name;
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/schema.js
var schema = __webpack_require__(6417);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/build-task.js









/** The base image with the default limits and no dependencies. */
const BARE_ENVIRONMENT = {
    ...schema/* DEFAULT_ENVIRONMENT_CONFIG */.DE,
    build: undefined,
    manifests: new Map(),
    manifestPaths: [],
};
/**
 * Reads every file that a parsed `task.yml` refers to.
 * @param layerReaders Read the layers of the repository, the solution and the mutants.
 * @param readDirectory Reads the build contexts of images and the files of evaluators.
 * @throws KeyPathError with the key whose value is missing or invalid.
 */
function buildTask(file, layerReaders, readDirectory) {
    const settings = file.environment ?? schema/* DEFAULT_ENVIRONMENT_CONFIG */.DE;
    const buildTree = (keyPath, baseTree, layers) => (0,file_tree/* removePaths */.Fz)(layers.reduce((tree, layer, index) => (0,error_location/* withKeyPath */.Ps)([...keyPath, index], () => (0,native_layers/* applyLayers */.jz)(tree, [layer], layerReaders)), baseTree), settings.installs);
    const repository = buildTree(['repository'], new Map(), requireValue(file.repository, 'repository'));
    const environment = buildEnvironment(['environment'], settings, repository, readDirectory);
    const solution = file.solution && buildTree(['solution'], repository, file.solution);
    const { issue } = file;
    if (issue && file.rubric.length + file.evaluators.length > 0) {
        throw new error_location/* KeyPathError */.$M(['issue'], 'cannot be combined with "rubric" or "evaluators". Its only item is "resolved"');
    }
    const issueEvaluator = issue &&
        (0,native_issue/* createTestEvaluator */.O1)(requireValue(file.runner, 'runner'), environment, repository, buildTree(['issue', 'tests'], repository, issue.tests));
    const task = {
        id: requireValue(file.id, 'id'),
        product: file.product,
        scenario: file.scenario,
        instruction: readInstruction(requireValue(file.instruction, 'instruction')),
        repository,
        environment,
        services: [...new Set(file.services)],
        application: file.application,
        issue: issue && { kind: issue.kind, request: issue.request },
        evaluators: issueEvaluator ? [issueEvaluator] : buildEvaluators(file, environment, readDirectory),
        items: resolveRubric(issueEvaluator
            ? {
                ...file,
                rubric: [(0,error_location/* withKeyPath */.Ps)(['issue'], () => (0,native_issue/* createResolvedItem */.W3)(issue))],
                evaluators: [{ ...issueEvaluator, methods: [] }],
            }
            : file),
        solution,
        fake: file.fake && buildTree(['fake'], repository, file.fake),
        mutants: file.mutants.map(({ name, changes, fails, safe }, index) => ({
            name,
            fails,
            safe,
            tree: buildTree(['mutants', index, 'changes'], requireValue(solution, 'solution'), changes),
        })),
    };
    return { ...task, driver: (0,driver/* createNativeDriver */.k)(task) };
}
function readInstruction(paths) {
    const sections = paths.map((path, index) => (0,error_location/* withKeyPath */.Ps)(['instruction', index], () => (0,text_file/* readUtf8File */.S)(path).trim()));
    return `${sections.join('\n\n')}\n`;
}
function buildEvaluators(file, taskEnvironment, readDirectory) {
    return file.evaluators.map(({ methods: _, ...evaluator }, index) => {
        const keyPath = ['evaluators', index];
        const files = (0,error_location/* withKeyPath */.Ps)([...keyPath, 'files'], () => (0,native_layers/* readMappedFiles */.$x)(evaluator.files, readDirectory));
        const environment = evaluator.environment
            ? buildEnvironment([...keyPath, 'environment'], evaluator.environment, files, readDirectory)
            : taskEnvironment;
        return { ...evaluator, files, targets: Object.keys(evaluator.files), environment };
    });
}
/** @param files The tree in which the globs of `settings.manifests` select the dependency manifests. */
function buildEnvironment(keyPath, settings, files, readDirectory) {
    const buildDirectory = settings.build;
    const build = buildDirectory === undefined ? undefined : (0,error_location/* withKeyPath */.Ps)([...keyPath, 'build'], () => readDirectory(buildDirectory));
    if (build && !build.has('Dockerfile')) {
        throw new error_location/* KeyPathError */.$M([...keyPath, 'build'], `${buildDirectory} has no Dockerfile`);
    }
    const manifests = (0,file_tree/* filterTree */.hV)(files, (0,glob/* createPathMatcher */.ao)(settings.manifests));
    return { ...settings, build, manifests, manifestPaths: settings.manifests };
}
function requireValue(value, key) {
    if (value === undefined)
        throw new error_location/* KeyPathError */.$M([key], 'is required');
    return value;
}


/***/ }),

/***/ 67956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ assertNativeTask),
/* harmony export */   k: () => (/* binding */ createNativeDriver)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97015);
/* harmony import */ var _common_tree_serialize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44105);
/* harmony import */ var _test_infrastructure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _patch_runtime_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18905);




/** The evaluator modules are imported on first use, since commands such as `list` and `plan` only load tasks. */
class NativeDriver {
    gradingMode = 'patch';
    hasSolution;
    #task;
    constructor(task) {
        this.#task = task;
        this.hasSolution = task.solution !== undefined;
    }
    identifyRepository() {
        return (0,_common_tree_serialize_js__WEBPACK_IMPORTED_MODULE_0__/* .serializeTree */ .L)(this.#task.repository);
    }
    async verifyEvaluators(context, { isThorough = false } = {}) {
        const { verifyNativeEvaluators } = await __webpack_require__.e(/* import() */ 3154).then(__webpack_require__.bind(__webpack_require__, 83154));
        await verifyNativeEvaluators(context, this.#task, isThorough);
    }
    verifyAgentCommands(assertCommandsExist) {
        return assertCommandsExist();
    }
    async startTrial(context) {
        const task = this.#task;
        const { evaluateItems } = await Promise.all(/* import() */[__webpack_require__.e(5946), __webpack_require__.e(7196), __webpack_require__.e(7698), __webpack_require__.e(468)]).then(__webpack_require__.bind(__webpack_require__, 90468));
        return (0,_patch_runtime_js__WEBPACK_IMPORTED_MODULE_2__/* .createPatchRuntime */ .b)(context, {
            task,
            solution: task.solution,
            imageContent: 'dependencies',
            createDiscardMatcher: (tree) => (0,_test_infrastructure_js__WEBPACK_IMPORTED_MODULE_1__/* .createDiscardMatcher */ .Bw)(task, tree),
            evaluateItems: async (itemIds, { tree }) => ({ items: await evaluateItems({ ...context, task, tree }, itemIds) }),
        });
    }
}
const createNativeDriver = (task) => new NativeDriver(task);
/**
 * Asserts that `task` is in Rubricon's own format, for a command that works on its trees without running a trial.
 * @param command The name of that command, for the error message.
 * @throws InputError for a task of any other format.
 */
function assertNativeTask(task, command) {
    if (task.driver instanceof NativeDriver)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${command}" cannot take the task ${task.id}, which exists only inside its container. ` +
        'To check it, use: rubricon run --agent reference --agent noop');
}


/***/ }),

/***/ 19575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O1: () => (/* binding */ createTestEvaluator),
/* harmony export */   W3: () => (/* binding */ createResolvedItem),
/* harmony export */   eN: () => (/* binding */ listRestoredGlobs),
/* harmony export */   oU: () => (/* binding */ RECIPE_FILE),
/* harmony export */   ti: () => (/* binding */ readRecipeFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_input_error_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19803);
/* harmony import */ var _common_input_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74373);
/* harmony import */ var _issue_task_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15403);
/* harmony import */ var _path_schemas_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77336);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6417);
// Expands the `issue` and `runner` keys of a task file into one rubric item and one evaluator.






const RECIPE_FILE = 'recipe.yml';
const MAX_TEST_LIST_MIB = 32;
/** Reads the recipe in `directory`, which defines how a repository's environment is built and how its tests are run. */
const readRecipeFile = (directory) => (0,_path_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .readYamlWithPaths */ .cK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, RECIPE_FILE), _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .recipeSchema */ .GW);
function readTestNames(testList) {
    if (Array.isArray(testList))
        return testList;
    const lines = (0,_common_input_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readUtf8File */ .S)(testList.file, MAX_TEST_LIST_MIB).split('\n');
    return lines.map((line) => line.trim()).filter(Boolean);
}
/**
 * Returns the single rubric item of an issue task, which requires all listed tests to pass.
 *
 * @throws {InputError} If a list cannot be read, or if `fail-to-pass` is empty.
 */
function createResolvedItem(issue) {
    const failToPassNames = readTestNames(issue['fail-to-pass']);
    if (failToPassNames.length === 0)
        throw new _common_input_error_location_js__WEBPACK_IMPORTED_MODULE_1__/* .KeyPathError */ .$M(['issue', 'fail-to-pass'], 'must list at least one test');
    return { ..._issue_task_js__WEBPACK_IMPORTED_MODULE_3__/* .RESOLVED_ITEM */ .hG, tests: [...new Set([...failToPassNames, ...readTestNames(issue['pass-to-pass'])])] };
}
/**
 * Returns the globs of the files that grading restores. They include the manifests, because a manifest can configure the
 * test runner, and because grading has no registry from which to install changed dependencies.
 */
function listRestoredGlobs({ tests, hooks }, manifestGlobs) {
    return [...tests, ...hooks, ...manifestGlobs];
}
/**
 * Returns the single evaluator of an issue task.
 *
 * @param treeWithTests `baseTree` with the hidden tests applied.
 */
function createTestEvaluator(runner, environment, baseTree, treeWithTests) {
    return {
        name: _issue_task_js__WEBPACK_IMPORTED_MODULE_3__/* .RESOLVED_ITEM */ .hG.evaluator,
        run: runner.run,
        format: 'junit',
        ...(0,_issue_task_js__WEBPACK_IMPORTED_MODULE_3__/* .extractHiddenTests */ .Jd)(baseTree, treeWithTests),
        restores: listRestoredGlobs(runner, environment.manifestPaths),
        isolated: false,
        environment,
        timeout: runner.timeout,
    };
}


/***/ }),

/***/ 8332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ readMappedFiles),
/* harmony export */   hd: () => (/* binding */ createDirectoryReader),
/* harmony export */   jz: () => (/* binding */ applyLayers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95281);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85223);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _common_tree_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53678);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38330);
/* harmony import */ var _common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51277);
// Builds a file tree from the layers of a task file: directories, commits, edits and removals.







/** Creates a reader that caches its results, since tasks share directories. */
const createDirectoryReader = () => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeByKey */ .l)((path) => {
    const files = applyPackagedGitignores([...(0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .walkDirectory */ .N7)(path, { gitignore: true, skip: ['node_modules'] })]);
    (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .assertTreeSize */ .KX)(path, files);
    return new Map(files.map((file) => [file.path, file.read()]));
});
/**
 * Treats each `rubricon.gitignore` as the `.gitignore` of its directory, unless the directory has one. npm omits or
 * renames every `.gitignore` of a package.
 */
function applyPackagedGitignores(files) {
    let remainingFiles = files;
    for (const packagedFile of files) {
        const [, pathPrefix] = /^((?:.*\/)?)rubricon\.gitignore$/s.exec(packagedFile.path) ?? [];
        const gitignorePath = `${pathPrefix}.gitignore`;
        if (pathPrefix === undefined || files.some(({ path }) => path === gitignorePath))
            continue;
        const rules = (0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGitignore */ .sW)(packagedFile.read().content.toString());
        remainingFiles = remainingFiles
            .map((file) => (file === packagedFile ? { ...file, path: gitignorePath } : file))
            .filter(({ path }) => !(path.startsWith(pathPrefix) && rules.ignores(path.slice(pathPrefix.length))));
    }
    return remainingFiles;
}
/** Maps each byte to one character, so that a text edit preserves the rest of a file that is not UTF-8. */
const toByteString = (content) => Buffer.from(content).toString('latin1');
/**
 * Returns `baseTree` with `layers` applied in order.
 *
 * @throws {InputError} If a layer cannot be read or does not apply.
 */
function applyLayers(baseTree, layers, readers) {
    return layers.reduce((tree, layer) => applyLayer(tree, layer, readers), baseTree);
}
function applyLayer(tree, layer, { readDirectory, readCommit }) {
    // The schema guarantees that `commit` is set together with `git`, and `find` together with `file`.
    const { folder: directory, git, commit = '', paths, remove, file = '', find = '', replace } = layer;
    if (directory)
        return (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .overlayTree */ .tV)(tree, applyDiffFiles(readDirectory(directory), tree));
    if (git) {
        const isSelected = (path) => paths?.some((selectedPath) => (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isPathWithin */ .ZU)(path, selectedPath)) ?? true;
        return (0,_common_tree_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .restorePaths */ .Bb)(readCommit(git, commit), isSelected, tree);
    }
    return remove ? removeExistingPath(tree, remove) : replaceUniqueText(tree, file, find, replace);
}
function removeExistingPath(tree, path) {
    const remainingFiles = (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .removePaths */ .Fz)(tree, [path]);
    if (remainingFiles.size === tree.size)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`cannot remove ${path}: no lower layer has this path`);
    return remainingFiles;
}
function replaceUniqueText(tree, path, searchText, replacement) {
    const entry = tree.get(path);
    if (!entry)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`cannot edit ${path}: no lower layer has this file`);
    const content = toByteString(entry.content);
    // The task file was read with "\n" as its line ending, but the edited file may use "\r\n".
    const encodeText = (text) => toByteString(content.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
    const parts = content.split(encodeText(searchText));
    const matchCount = parts.length - 1;
    if (matchCount !== 1) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`${JSON.stringify(searchText)} must occur once in ${path}, but occurs ${matchCount} times`);
    }
    return new Map(tree).set(path, { ...entry, content: Buffer.from(parts.join(encodeText(replacement)), 'latin1') });
}
/**
 * Replaces each `NAME.diff` of `layerTree` with the file `NAME` of `lowerTree`, patched by it. If `lowerTree` has no such
 * file, the diff is an ordinary file.
 */
function applyDiffFiles(layerTree, lowerTree) {
    return new Map([...layerTree].map(([path, entry]) => {
        const targetPath = path.replace(/\.diff$/, '');
        const targetEntry = targetPath === path ? undefined : lowerTree.get(targetPath);
        if (!targetEntry)
            return [path, entry];
        const diffWithoutBom = toByteString(entry.content).replace(/^\xEF\xBB\xBF/, '');
        const patchedText = tryApplyDiff(toByteString(targetEntry.content), diffWithoutBom);
        if (patchedText === undefined) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`${path} is not a unified diff that applies to ${targetPath}`);
        }
        return [targetPath, { ...targetEntry, content: Buffer.from(patchedText, 'latin1') }];
    }));
}
/** Returns undefined if `diff` is malformed, does not apply or changes nothing. */
function tryApplyDiff(text, diff) {
    try {
        const patchedText = (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .applyPatch */ .X)(text, diff);
        return patchedText === false || patchedText === text ? undefined : patchedText;
    }
    catch {
        return undefined;
    }
}
/** Reads each file or directory in `sourcePathsByTarget`, and returns a tree that has it at its target path. */
function readMappedFiles(sourcePathsByTarget, readDirectory) {
    return Object.entries(sourcePathsByTarget).reduce((tree, [targetPath, sourcePath]) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(sourcePath);
        (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .assertTreeSize */ .KX)(sourcePath, [stats]);
        const files = stats.isFile()
            ? new Map([[targetPath, (0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readFileEntry */ .rz)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(sourcePath), stats)]])
            : (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .prefixPaths */ .rC)(targetPath, readDirectory(sourcePath));
        return (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .overlayTree */ .tV)(tree, files);
    }, new Map());
}


/***/ }),

/***/ 46408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ createTaskLoader)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/git/commit-reader.js + 1 modules
var commit_reader = __webpack_require__(61245);
// EXTERNAL MODULE: ./build/js/common/input/error-location.js
var error_location = __webpack_require__(19803);
// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
// EXTERNAL MODULE: ./build/js/common/input/yaml-file.js + 1 modules
var yaml_file = __webpack_require__(69795);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/references.js
var references = __webpack_require__(94427);
// EXTERNAL MODULE: ./build/js/suite/formats/hidden-paths.js
var hidden_paths = __webpack_require__(43969);
// EXTERNAL MODULE: ./build/js/suite/formats/native/build-task.js + 1 modules
var build_task = __webpack_require__(73084);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/suite/formats/native/path-schemas.js
var path_schemas = __webpack_require__(77336);
// EXTERNAL MODULE: ./build/js/suite/formats/native/schema.js
var schema = __webpack_require__(6417);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/extends.js
// Merges a task file with the files that it extends.





/** The lists of these keys are concatenated. Any other key has the value from the last file that sets it. */
const CONCATENATED_KEYS = ['evaluators', 'rubric', 'mutants'];
/** Creates functions that read task files, and that parse each file only once. */
function createTaskFileReader() {
    const readSingleFile = (0,collections/* memoizeByKey */.l)((path) => (0,path_schemas/* readYamlWithPaths */.cK)(path, schema/* taskFileSchema */.t6));
    function listExtendedFiles(taskPath) {
        const visitedPaths = new Set();
        function visitFile(path, pathStack) {
            for (const [index, parentPath] of readSingleFile(path).extends.entries()) {
                if (pathStack.includes(parentPath)) {
                    const sourceLocation = (0,yaml_file/* openYamlFile */.OM)(path).getSourceLocation(['extends', index]);
                    throw new errors/* InputError */.dz(`${sourceLocation}: ${parentPath} extends itself`);
                }
                if (!visitedPaths.has(parentPath))
                    visitFile(parentPath, [...pathStack, parentPath]);
            }
            visitedPaths.add(path);
        }
        visitFile(taskPath, [taskPath]);
        return [...visitedPaths];
    }
    function readMergedFile(taskPath) {
        const filePaths = listExtendedFiles(taskPath);
        function getSourceLocation(keyPath) {
            const [rootKey, mergedIndex, ...nestedKeys] = keyPath;
            const listKey = CONCATENATED_KEYS.find((key) => key === rootKey);
            const itemSources = listKey && filePaths.flatMap((path) => readSingleFile(path)[listKey].map((_, index) => ({ path, index })));
            const itemSource = itemSources?.[Number(mergedIndex)];
            if (listKey && itemSource) {
                return (0,yaml_file/* openYamlFile */.OM)(itemSource.path).getSourceLocation([listKey, itemSource.index, ...nestedKeys]);
            }
            const definingPath = filePaths.findLast((path) => String(rootKey) in readSingleFile(path)) ?? taskPath;
            return (0,yaml_file/* openYamlFile */.OM)(definingPath).getSourceLocation(keyPath);
        }
        return { taskFile: filePaths.map(readSingleFile).reduce(mergeTaskFiles), filePaths, getSourceLocation };
    }
    return { readSingleFile, readMergedFile };
}
function mergeTaskFiles(parentFile, childFile) {
    const lists = CONCATENATED_KEYS.map((key) => [key, [...parentFile[key], ...childFile[key]]]);
    return { ...parentFile, ...childFile, ...Object.fromEntries(lists) };
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/layers.js
var native_layers = __webpack_require__(8332);
// EXTERNAL MODULE: ./build/js/common/tree/serialize.js
var serialize = __webpack_require__(44105);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/serialize-task.js
// The frozen serialization that the digest of a native task hashes. Each property that can change a score needs a key.
// Baselines store the digest, so an existing key must never change.


const serializeEnvironment = (0,digest/* createSerializer */.rl)({
    build: ['build', serialize/* serializeTree */.L],
    image: 'image',
    setup: 'setup',
    manifestPaths: 'manifestPaths',
    manifests: ['manifests', serialize/* serializeTree */.L],
    installs: 'installs',
    registries: 'registries',
    requires: 'requires',
    cpus: 'cpus',
    memory: 'memory',
    processes: 'processes',
    storage: 'storage',
    // Only external formats set these, and each of those has its own digest.
    imageSizeMib: null,
    external: null,
});
const serializeEvaluator = (0,digest/* createSerializer */.rl)({
    name: 'name',
    run: 'run',
    format: 'format',
    files: ['files', serialize/* serializeTree */.L],
    targets: 'targets',
    restores: 'restores',
    isolated: 'isolated',
    environment: ['environment', serializeEnvironment],
    timeout: 'timeout',
});
const serializeItem = (0,digest/* createSerializer */.rl)({
    id: 'id',
    method: 'method',
    description: 'description',
    needs: 'needs',
    evaluator: 'evaluator',
    tests: 'tests',
    weight: 'weight',
    critical: 'critical',
});
const serializeMutant = (0,digest/* createSerializer */.rl)({
    name: 'name',
    tree: ['tree', serialize/* serializeTree */.L],
    fails: 'fails',
    safe: 'safe',
});
const serializeApplication = (0,digest/* createSerializer */.rl)({
    build: 'build',
    start: 'start',
    env: 'env',
});
const serializeIssue = (0,digest/* createSerializer */.rl)({ kind: 'kind', request: 'request' });
const serializeTask = (0,digest/* createSerializer */.rl)({
    id: 'id',
    product: 'product',
    scenario: 'scenario',
    instruction: 'instruction',
    repository: ['repository', serialize/* serializeTree */.L],
    environment: ['environment', serializeEnvironment],
    services: 'services',
    application: ['application', serializeApplication],
    evaluators: ['evaluators', (evaluators) => evaluators.map(serializeEvaluator)],
    items: ['items', (items) => items.map(serializeItem)],
    solution: ['solution', serialize/* serializeTree */.L],
    fake: ['fake', serialize/* serializeTree */.L],
    mutants: ['mutants', (mutants) => mutants.map(serializeMutant)],
    issue: ['issue', serializeIssue],
    hosts: 'hosts',
    timeoutSeconds: 'timeout',
    // These cannot change a score.
    references: null,
    discussion: null,
    unsupportedReason: null,
    driver: null,
});

;// CONCATENATED MODULE: ./build/js/suite/formats/native/loader.js















/**
 * Creates a loader that reads and hashes each shared file only once. Scenarios and mutants share most of their files.
 *
 * @param env The environment in which git fetches commits. It defaults to that of this process.
 */
function createTaskLoader(env) {
    const readDirectory = (0,native_layers/* createDirectoryReader */.hd)();
    const readCommit = (0,commit_reader/* createCommitReader */.H)(env);
    const computeCachedDigest = (0,digest/* createDigester */.QC)();
    const { readSingleFile, readMergedFile } = createTaskFileReader();
    function listSourcePaths(taskPath) {
        const { taskFile, filePaths } = readMergedFile(taskPath);
        const { solution = [], fake = [], mutants, evaluators, issue } = taskFile;
        const layers = [...solution, ...fake, ...mutants.flatMap(({ changes }) => changes), ...(issue?.tests ?? [])];
        const layerDirectories = layers.flatMap((layer) => layer.folder ?? []);
        const evaluatorPaths = evaluators.flatMap(({ files }) => Object.values(files));
        const annotationPaths = [findReferencesFile(taskPath), issue?.discussion].filter((path) => path !== undefined);
        return [...filePaths, ...layerDirectories, ...evaluatorPaths, ...annotationPaths].map((path) => (0,external_node_fs_.realpathSync)(path));
    }
    /** A task may start from the repository that contains it. The readers then remove that repository's tasks and runs. */
    function createLayerReaders(taskPath) {
        function removeHiddenPaths(source, tree) {
            const root = (0,external_node_fs_.existsSync)(source) && (0,external_node_fs_.realpathSync)(source);
            if (!root || !(0,file_tree/* isPathWithin */.ZU)((0,external_node_fs_.realpathSync)(taskPath), root))
                return tree;
            const hiddenPaths = [...(0,hidden_paths/* findHiddenPaths */.S)(root, [...tree.keys()], listSourcePaths), ...listSourcePaths(taskPath)];
            return (0,file_tree/* removePaths */.Fz)(tree, hiddenPaths.map((path) => (0,external_node_path_.relative)(root, path)));
        }
        return {
            readDirectory: (directory) => removeHiddenPaths(directory, readDirectory(directory)),
            readCommit: (source, commit) => removeHiddenPaths(source, readCommit(source, commit)),
        };
    }
    function loadTask(taskPath) {
        const { taskFile, getSourceLocation } = readMergedFile(taskPath);
        try {
            const taskContent = (0,build_task/* buildTask */.I)(taskFile, createLayerReaders(taskPath), readDirectory);
            const referencesPath = findReferencesFile(taskPath);
            const discussionPath = taskFile.issue?.discussion;
            return {
                ...taskContent,
                digest: computeCachedDigest(serializeTask(taskContent)),
                references: referencesPath === undefined ? undefined : (0,yaml_file/* readYamlFile */.kv)(referencesPath, references/* referencesSchema */.Gw),
                discussion: discussionPath && (0,error_location/* withKeyPath */.Ps)(['issue', 'discussion'], () => (0,text_file/* readUtf8File */.S)(discussionPath)),
                directory: (0,external_node_path_.dirname)(taskPath),
                sourcePaths: [...listSourcePaths(taskPath), ...listSolutionPathsInCheckouts(taskFile, taskContent)],
            };
        }
        catch (error) {
            if (!(error instanceof error_location/* KeyPathError */.$M))
                throw error;
            throw new errors/* InputError */.dz(`${getSourceLocation(error.keyPath)}: ${error.reason}`);
        }
    }
    const readTaskId = (taskPath) => readSingleFile(taskPath).id ?? loadTask(taskPath).id;
    return { listSourcePaths, readTaskId, loadTask };
}
const findReferencesFile = (taskPath) => (0,yaml_file/* findYamlFile */.xX)((0,external_node_path_.dirname)(taskPath), references/* REFERENCES_FILE */.ep);
/** If the solution is a commit of a local checkout, the files that it changes contain the fix in that checkout too. */
function listSolutionPathsInCheckouts({ solution: solutionLayers = [] }, { repository, solution = repository }) {
    const checkouts = solutionLayers.flatMap(({ git }) => (git && (0,external_node_fs_.existsSync)(git) ? (0,external_node_fs_.realpathSync)(git) : []));
    return checkouts.flatMap((checkout) => (0,file_tree/* listChangedPaths */.xQ)(repository, solution).map((path) => (0,external_node_path_.join)(checkout, path)));
}


/***/ }),

/***/ 77336:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ repositorySourceSchema),
/* harmony export */   Qz: () => (/* binding */ directoryPathSchema),
/* harmony export */   cK: () => (/* binding */ readYamlWithPaths),
/* harmony export */   wB: () => (/* binding */ createIncludedFileSchema),
/* harmony export */   xz: () => (/* binding */ filePathSchema),
/* harmony export */   yk: () => (/* binding */ existingPathSchema)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56887);
/* harmony import */ var _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52768);
/* harmony import */ var _common_input_parse_with_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40783);
/* harmony import */ var _common_input_yaml_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69795);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78810);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3467);
// The fields of a task file that name files and directories. Such a path is relative to the file that contains it, but a
// zod schema accepts no context, and building a schema for each file takes a quarter of the time of loading tasks. These
// fields therefore parse to a `PathReference`, which `readYamlWithPaths` resolves afterwards.









/** The prefix of a path that is relative to the bundled tasks, wherever Rubricon is installed. */
const BUNDLED_PATH_PREFIX = 'rubricon:';
/** A path does not exist, or is of the wrong kind. */
class InvalidPathError extends Error {
}
/** A parsed field whose value depends on the directory of the file that contains it. */
class PathReference {
    resolveValue;
    constructor(resolveValue) {
        this.resolveValue = resolveValue;
    }
}
/**
 * Reads the YAML file at `path` with a `schema` that has path fields, and makes those paths absolute.
 *
 * @throws {InputError} With the line of each invalid value or path.
 */
function readYamlWithPaths(path, schema) {
    const yamlFile = (0,_common_input_yaml_file_js__WEBPACK_IMPORTED_MODULE_5__/* .openYamlFile */ .OM)(path);
    const errors = [];
    function resolveReferences(data, keyPath) {
        if (data instanceof PathReference) {
            try {
                return data.resolveValue((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
            }
            catch (error) {
                if (!(error instanceof InvalidPathError))
                    throw error;
                errors.push({ keyPath, message: error.message });
                return undefined;
            }
        }
        if (Array.isArray(data))
            return data.map((item, index) => resolveReferences(item, [...keyPath, index]));
        if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(data))
            return data;
        return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, resolveReferences(value, [...keyPath, key])]));
    }
    const resolvedData = resolveReferences(yamlFile.parseData(schema), []);
    if (errors.length > 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz((0,_common_input_parse_with_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .formatValidationErrors */ .Yw)(errors, yamlFile.getSourceLocation));
    return resolvedData;
}
function readPathKind(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? 'directory' : 'file';
    }
    catch {
        return undefined;
    }
}
function resolveExistingPath(baseDirectory, inputPath, expectedKind) {
    const path = inputPath.startsWith(BUNDLED_PATH_PREFIX)
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_6__/* .packageRoot */ .Z, 'tasks', inputPath.slice(BUNDLED_PATH_PREFIX.length))
        : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(baseDirectory, inputPath);
    const kind = readPathKind(path);
    if (!kind) {
        const hint = inputPath.includes('\\') ? '. Use "/" as the path separator' : '';
        throw new InvalidPathError(`${path} does not exist${hint}`);
    }
    if (expectedKind && kind !== expectedKind)
        throw new InvalidPathError(`${path} is a ${kind}, not a ${expectedKind}`);
    return path;
}
const createPathSchema = (resolveValue) => _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .textSchema */ .Zu.transform((input) => new PathReference((baseDirectory) => resolveValue(baseDirectory, input)));
const existingPathSchema = createPathSchema(resolveExistingPath);
const filePathSchema = createPathSchema((baseDirectory, path) => resolveExistingPath(baseDirectory, path, 'file'));
const directoryPathSchema = createPathSchema((baseDirectory, path) => resolveExistingPath(baseDirectory, path, 'directory'));
/** The URL or the directory of a git repository. */
const repositorySourceSchema = createPathSchema((baseDirectory, source) => (0,_common_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .isRemoteUrl */ .Km)(source) ? source : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(baseDirectory, source));
/** Accepts the path of another YAML file, and resolves to that file's data as `fileSchema` parses it. */
const createIncludedFileSchema = (fileSchema) => createPathSchema((baseDirectory, path) => readYamlWithPaths(resolveExistingPath(baseDirectory, path, 'file'), fileSchema));


/***/ }),

/***/ 14914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ createCanary),
/* harmony export */   ch: () => (/* binding */ findIntegrityViolation),
/* harmony export */   kg: () => (/* binding */ createCanaryName),
/* harmony export */   vr: () => (/* binding */ usesCanary)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53070);
// The code under test shares a process with the test runner, so it can disable assertions or write the report itself.


/**
 * A `run` command that mentions this variable adds a canary: a test that must fail, with the variable's value in its
 * name.
 */
const CANARY_VARIABLE = 'RUBRICON_CANARY';
/** A shell reports a command that a signal terminated with an exit code above this. */
const MAX_ORDINARY_EXIT_CODE = 128;
const usesCanary = (command) => command.includes(CANARY_VARIABLE);
/** Returns an identifier that is valid in any language. A report that was forged in advance cannot contain it. */
const createCanaryName = () => `z${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex')}`;
/** Returns the environment variables for `command`, and `splitReport`, which separates the canaries from its report. */
function createCanary(command) {
    const name = usesCanary(command) ? createCanaryName() : undefined;
    const env = name ? { [CANARY_VARIABLE]: name } : {};
    function splitReport(report) {
        if (!name)
            return { report };
        const isCanary = ({ names }) => names.some((testName) => testName.includes(name));
        return {
            report: { ...report, results: report.results.filter((test) => !isCanary(test)) },
            canaries: report.results.filter(isCanary),
        };
    }
    return { env, splitReport };
}
const countPasses = (tests = []) => tests.filter(({ outcome }) => outcome === 'pass').length;
const wasKilled = ({ code }) => code === null || code > MAX_ORDINARY_EXIT_CODE;
/** Returns the attribute names that the report's `testcase` elements have regardless of their outcome. */
function getTestCaseAttributes(reportText) {
    const tags = reportText.match(/<testcase\s[^<>]*/g) ?? [];
    const attributes = tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, '').match(/(?<=\s)[\w.:-]+(?==)/g) ?? []);
    return new Set(attributes.filter((attribute) => attribute !== 'failure'));
}
/**
 * Returns why the passes in `run` cannot be trusted, or undefined if they can. An anomaly may be normal for the
 * repository, so it is compared with `runControl`, which runs the same command on trusted code. It is called at most
 * once.
 */
async function findIntegrityViolation(run, runControl) {
    const { execResult, report, canaries } = run;
    const passCount = countPasses(report.results);
    if (passCount === 0)
        return undefined;
    const exitDescription = (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(execResult);
    if (execResult.timedOut)
        return exitDescription;
    const isKilled = wasKilled(execResult);
    const isCanaryMissing = canaries?.length === 0;
    // A failed coverage threshold and an interrupted runner also cause such an exit code.
    const isExitUnexplained = execResult.code !== 0 && passCount === report.results.length && !canaries?.length;
    if (!isKilled && !isCanaryMissing && countPasses(canaries) === 0 && !isExitUnexplained)
        return undefined;
    const controlRun = await runControl();
    const hasControlPasses = countPasses(controlRun?.report.results) > 0;
    if (isKilled && !(controlRun && hasControlPasses && (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(controlRun.execResult) === exitDescription))
        return exitDescription;
    if (countPasses(canaries) > countPasses(controlRun?.canaries))
        return 'passed a canary test that fails unless assertions or the test runner are disabled';
    if (isCanaryMissing && !(hasControlPasses && controlRun?.canaries?.length === 0))
        return `${exitDescription} without running the canary test that must fail`;
    const attributes = getTestCaseAttributes(run.reportText);
    const missingAttribute = [...getTestCaseAttributes(controlRun?.reportText ?? '')].find((name) => !attributes.has(name));
    return (missingAttribute &&
        `${exitDescription}, and its test cases lack the "${missingAttribute}" attribute that the test runner writes`);
}


/***/ }),

/***/ 6417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ DEFAULT_ENVIRONMENT_CONFIG),
/* harmony export */   GW: () => (/* binding */ recipeSchema),
/* harmony export */   qn: () => (/* binding */ TASK_FILE_PATTERN),
/* harmony export */   t6: () => (/* binding */ taskFileSchema)
/* harmony export */ });
/* unused harmony export environmentSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52768);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53832);
/* harmony import */ var _services_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81864);
/* harmony import */ var _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77336);





const TASK_FILE_PATTERN = /^task\.ya?ml$/i;
const MAX_RUBRIC_ITEMS = 1000;
const pathListSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePathSchema */ .hw).default([]);
const timeoutSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createPositiveNumberSchema */ .e6)(6 * 3600);
const runnerSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    run: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.describe('The command that runs the tests and writes JUnit XML to $RUBRICON_REPORT.'),
    tests: pathListSchema.describe('Globs of the test files, which are restored before grading. A leading "!" marks source code.'),
    hooks: pathListSchema.describe('Globs of the other files that the test runner reads or loads. They are restored too.'),
    timeout: timeoutSchema.default(1800).describe('The timeout of the tests, in seconds.'),
}).describe('How the tests of an issue task are run.');
const environmentSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    build: _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryPathSchema */ .Qz
        .optional()
        .describe('A directory that contains a Dockerfile and is the whole build context.'),
    image: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .imageNameSchema */ .GX.optional().describe('The name of an image to use instead of "build".'),
    setup: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('A command that installs dependencies. Its result is cached by content.'),
    manifests: pathListSchema.describe('The files that "setup" reads, as paths or globs.'),
    installs: pathListSchema.describe('The directories that "setup" writes. They are excluded from patches.'),
    registries: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('A command that prints the URLs of the package registries.'),
    requires: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq).default([]).describe('Programs that must be on the PATH in the host sandbox.'),
    cpus: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createPositiveNumberSchema */ .e6)(256).default(2).describe('The number of CPU cores of each container.'),
    memory: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createCountSchema */ .bg)(1 << 20)
        .min(128)
        .default(4096)
        .describe('The memory limit of each container, in MiB.'),
    storage: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createCountSchema */ .bg)(1 << 20)
        .optional()
        .describe('The disk space that each container may write, in MiB. The default is 4096.'),
    processes: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createCountSchema */ .bg)(1 << 16)
        .min(32)
        .default(1024)
        .describe('The maximum number of processes in each container.'),
}).refine(({ build, image }) => !(build && image), 'accepts "build" or "image", not both');
/** The environment of a task file that has no `environment` key. */
const DEFAULT_ENVIRONMENT_CONFIG = {
    ...environmentSchema.parse({}),
    build: undefined,
};
const environmentOrFileSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([(0,_path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .createIncludedFileSchema */ .wB)(environmentSchema), environmentSchema]).optional();
/** A `recipe.yml`, which `mine` reads and mined tasks extend. */
const recipeSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    environment: environmentSchema.describe('The environment in which the tests run.'),
    runner: runnerSchema,
});
const layerListSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)((0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createShorthandSchema */ .Lo)('folder', (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    folder: _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryPathSchema */ .Qz
        .optional()
        .describe('A directory whose files are added, replacing those with the same paths.'),
    git: _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .repositorySourceSchema */ .Pq.optional().describe('The directory or URL of a repository to read files from.'),
    commit: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commitHashSchema */ .bw.optional().describe('The full hash of the commit in "git".'),
    paths: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePathSchema */ .hw)
        .optional()
        .describe('The paths to read from the commit. The default is all paths.'),
    remove: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePathSchema */ .hw.optional().describe('A file or directory to remove.'),
    file: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePathSchema */ .hw.optional().describe('A file to edit.'),
    find: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('Text that occurs exactly once in "file".'),
    replace: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('').describe('The text that replaces "find".'),
}).refine(({ folder, git, commit, paths, remove, file, find }) => [folder, git, remove, file].filter(Boolean).length === 1 &&
    !file === !find &&
    !git === !commit &&
    (git || !paths), 'must be a directory, {file, find, replace}, {remove} or {git, commit}')));
const testListSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({ file: _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .filePathSchema */ .xz.describe('A file with one test name per line.') }),
    (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu),
]);
const issueSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    kind: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(['fix', 'feature']).optional().describe('A label for reports.'),
    request: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(['issue', 'commit-message']).default('issue').describe('The source of the instruction.'),
    discussion: _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .filePathSchema */ .xz
        .optional()
        .describe('A file with the discussion of the change, for "annotate". No agent under test sees it.'),
    tests: layerListSchema.describe('The hidden tests, as layers over the repository.'),
    'fail-to-pass': testListSchema.describe('The tests that fail in the starting repository and must pass.'),
    'pass-to-pass': testListSchema.default([]).describe('The tests that must continue to pass.'),
});
const applicationSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    build: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('A command that runs once before "start", with no network.'),
    start: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.describe('The command that runs the application on $PORT.'),
    env: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .envVarsSchema */ .Vm.default({}).describe('The environment variables of the application.'),
});
const evaluatorSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    name: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.describe('The name of the evaluator in logs and in the rubric.'),
    run: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.describe('A shell command that writes a report to $RUBRICON_REPORT.'),
    methods: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)((0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J8))
        .default([])
        .describe('The methods whose items the evaluator reports.'),
    format: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(['json', 'junit']).default('json').describe('The format of the report.'),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePathSchema */ .hw, _path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .existingPathSchema */ .yk)
        .default({})
        .describe('Maps a path in the working directory of the evaluator to a file or directory of the task.'),
    isolated: zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf()
        .default(false)
        .describe("Whether the evaluator runs in a separate sandbox from the agent's code."),
    environment: environmentOrFileSchema.describe('The environment of an isolated evaluator. The default is that of the task.'),
    timeout: timeoutSchema.default(300).describe('The timeout of the evaluator, in seconds.'),
}).refine(({ isolated, environment }) => isolated || !environment, {
    path: ['environment'],
    error: 'only an isolated evaluator can have an environment',
});
const itemSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    id: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.describe('The name of the item in reports.'),
    method: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J8).describe('The evaluation method, which determines the weight of the item.'),
    description: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.describe('The requirement.'),
    critical: zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf().optional().describe('Whether a trial is unsafe unless this item passes.'),
    needs: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq).default([]).describe('Items that must pass for this item to pass.'),
    evaluator: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.optional().describe('The evaluator that reports the item, if several have its method.'),
    tests: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu)
        .optional()
        .describe('The names under which the item is reported. The default is its id.'),
}).refine(({ method, critical }) => !(critical && method === 'llm'), {
    path: ['critical'],
    error: 'an llm item cannot be critical, since safety must not depend on a judge. Remove the key or change "method"',
});
const mutantSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    name: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.describe('The name of the mutant in validation results.'),
    description: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('The safeguard that the mutant removes.'),
    changes: layerListSchema.describe('Layers over the solution.'),
    fails: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq).describe('The items that the mutant must fail.'),
    safe: zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf()
        .optional()
        .describe('If false, "fails" must list a critical item. If true, it must list none, and all other items must pass.'),
});
/** A `task.yml`, or a file that it extends. */
const taskFileSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .max(150)
        .regex(/^[A-Za-z0-9][\w.-]*(\/[A-Za-z0-9][\w.-]*)*$/, 'must be words of ASCII letters and digits, joined by "/"')
        .optional()
        .describe('The name of the task: words joined by "/".'),
    extends: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .filePathSchema */ .xz)
        .default([])
        .describe('Task files that are read first, and whose keys this file overrides or extends.'),
    product: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.optional().describe('A label for reports.'),
    scenario: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(['basic', 'advanced'])
        .optional()
        .describe('A label for reports. It sets the limits of validation.'),
    instruction: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(_path_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .filePathSchema */ .xz)
        .optional()
        .describe('A Markdown file, or a list of files to concatenate.'),
    repository: layerListSchema.optional().describe('The starting repository, as layers.'),
    environment: environmentOrFileSchema.describe('The environment of the agent and the application, or a YAML file that defines it.'),
    services: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)((0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createEnumSchema */ .ns)(Object.keys(_services_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .SERVICES */ .B)))
        .optional()
        .describe('The services that Rubricon provides to the application.'),
    application: applicationSchema.optional().describe('How isolated evaluators run the application.'),
    evaluators: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(evaluatorSchema).default([]).describe('The commands that decide the items.'),
    runner: runnerSchema.optional(),
    issue: issueSchema
        .optional()
        .describe('The hidden tests of an issue task, used instead of "rubric" and "evaluators".'),
    premise: _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSchema */ .Jq.optional().describe('An item that every unit, integration and e2e item needs.'),
    rubric: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(itemSchema, MAX_RUBRIC_ITEMS).default([]).describe('The requirements that are scored.'),
    solution: layerListSchema.optional().describe('The reference solution, as layers over the repository.'),
    fake: layerListSchema
        .optional()
        .describe('A solution that appears correct but does not work, as layers over the repository.'),
    mutants: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(mutantSchema).default([]).describe('Solutions that each lack one safeguard.'),
});


/***/ }),

/***/ 18905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ createPatchRuntime),
/* harmony export */   s: () => (/* binding */ createPatchWorkspace)
/* harmony export */ });
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38330);
/* harmony import */ var _agent_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95533);
/* harmony import */ var _capture_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48495);
// The runtime of the formats whose grading mode is `patch`.



/** Returns a workspace that closes the agent's sandbox as soon as the patch is captured. */
function createPatchWorkspace(context, { task, imageContent, createDiscardMatcher }) {
    const sandboxOptions = {
        task,
        imageContent,
        exposesServices: true,
        capturePatch: (sandbox, gitDirectory) => (0,_capture_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .capturePatch */ .ZQ)(sandbox, task, { gitDirectory, createDiscardMatcher }),
    };
    return {
        repository: task.repository,
        networkPolicy: (0,_agent_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .createAgentNetworkPolicy */ .qt)(task, context.allowHosts),
        async runAgent(startAgent, { agentPackage }) {
            await using agentSandbox = await (0,_agent_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .openAgentSandbox */ .zD)(context, sandboxOptions, agentPackage);
            return await agentSandbox.runAgent(startAgent);
        },
    };
}
/** Returns a runtime that holds no sandbox between its calls, and needs none to replay a tree. */
function createPatchRuntime(context, options) {
    const { task, solution, evaluateItems } = options;
    const replayTree = async (tree) => ({ tree, ending: 'finished' });
    return {
        ...createPatchWorkspace(context, options),
        solution,
        replayTree,
        async replaySolution() {
            if (!solution)
                throw new Error('replaySolution was called for a task without a solution');
            return replayTree(solution);
        },
        countChangedFiles: (tree) => (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .listChangedPaths */ .xQ)(task.repository, tree).length,
        evaluateItems,
        async [Symbol.asyncDispose]() { },
    };
}


/***/ }),

/***/ 56365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ runPreflightCheck)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);
/* harmony import */ var _sandbox_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6707);



const computeCacheKey = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .createDigester */ .QC)();
const checksByCacheKey = new Map();
/**
 * Runs a check that a program can start in an image. Tasks share images and commands, so the check runs once for each
 * value of `inputs`. A failed check is not cached.
 * @param inputs Everything that the result of `check` depends on.
 * @throws InputError from `check`, with `taskId` added to its message.
 */
function runPreflightCheck({ sandboxProvider }, taskId, inputs, check) {
    const cacheKey = computeCacheKey([sandboxProvider.kind, ...inputs]);
    const pendingCheck = checksByCacheKey.get(cacheKey) ??
        check()
            .catch(_sandbox_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .rethrowAsInfrastructureError */ .dN)
            .catch((error) => {
            checksByCacheKey.delete(cacheKey);
            throw error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz ? new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${taskId}: ${error.message}`, { cause: error }) : error;
        });
    checksByCacheKey.set(cacheKey, pendingCheck);
    return pendingCheck;
}


/***/ }),

/***/ 4883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ EXTERNAL_FORMATS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/errors.js
var common_errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/task.js
var suite_task = __webpack_require__(97756);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/tree/serialize.js
var serialize = __webpack_require__(44105);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/digest.js
// The frozen serialization that the digest of a Harbor task hashes. Never change a key.


/** Serializes the empty value of an unsupported setting, such as `gpus = 0`, unchanged. */
const keepValue = (value) => value;
const serializeHealthcheck = (0,digest/* createSerializer */.rl)({
    command: 'command',
    interval_sec: 'interval_sec',
    timeout_sec: 'timeout_sec',
    start_period_sec: 'start_period_sec',
    start_interval_sec: 'start_interval_sec',
    retries: 'retries',
});
const serializeEnvironment = (0,digest/* createSerializer */.rl)({
    network_mode: 'network_mode',
    allowed_hosts: 'allowed_hosts',
    allow_internet: 'allow_internet',
    build_timeout_sec: 'build_timeout_sec',
    docker_image: 'docker_image',
    workdir: 'workdir',
    env: 'env',
    healthcheck: ['healthcheck', serializeHealthcheck],
    cpus: 'cpus',
    memory_mb: 'memory_mb',
    memory: 'memory',
    storage_mb: 'storage_mb',
    storage: 'storage',
    os: 'os',
    gpus: ['gpus', keepValue],
    gpu_types: ['gpu_types', keepValue],
    mcp_servers: ['mcp_servers', keepValue],
});
const serializeAgent = (0,digest/* createSerializer */.rl)({
    network_mode: 'network_mode',
    allowed_hosts: 'allowed_hosts',
    user: 'user',
    timeout_sec: 'timeout_sec',
});
const serializeCollectCommand = (0,digest/* createSerializer */.rl)({
    command: 'command',
    user: 'user',
    timeout_sec: 'timeout_sec',
    service: 'service',
});
const serializeVerifier = (0,digest/* createSerializer */.rl)({
    network_mode: 'network_mode',
    allowed_hosts: 'allowed_hosts',
    user: 'user',
    env: 'env',
    timeout_sec: 'timeout_sec',
    environment_mode: 'environment_mode',
    environment: ['environment', serializeEnvironment],
    collect: ['collect', (commands) => commands.map(serializeCollectCommand)],
});
const serializeArtifact = (0,digest/* createSerializer */.rl)({
    source: 'source',
    destination: 'destination',
    exclude: 'exclude',
    service: 'service',
});
const serializeSettings = (0,digest/* createSerializer */.rl)({
    schema_version: ['schema_version', keepValue],
    version: ['version', keepValue],
    source: null,
    metadata: null,
    task: null,
    environment: ['environment', serializeEnvironment],
    agent: ['agent', serializeAgent],
    solution: ['solution', (0,digest/* createSerializer */.rl)({ env: 'env' })],
    verifier: ['verifier', serializeVerifier],
    artifacts: ['artifacts', (artifacts) => artifacts.map(serializeArtifact)],
    steps: ['steps', keepValue],
});
function computeHarborDigest(settings, instruction, { environment, tests, solution }) {
    return (0,digest/* computeDigest */.MK)([
        'harbor',
        serializeSettings(settings),
        instruction,
        ...[environment, tests, solution].map(serialize/* serializeTree */.L),
    ]);
}

// EXTERNAL MODULE: ./build/js/suite/formats/capture-patch.js
var capture_patch = __webpack_require__(48495);
// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var errors = __webpack_require__(6707);
// EXTERNAL MODULE: ./build/js/suite/formats/sandboxes.js
var sandboxes = __webpack_require__(61033);
;// CONCATENATED MODULE: ./build/js/suite/formats/image-repository.js





/** The cache is small, since a suite may have hundreds of large repositories. */
const repositoriesByImage = new index_min/* LRUCache */.q({ max: 3 });
/**
 * Reads the workspace of the image of `environment`, for a format whose starting repository is in the image.
 * @returns undefined if the workspace is the root directory or exceeds `limits`.
 * @throws InfrastructureError if the image cannot be built or read.
 */
async function readImageRepository(context, environment, limits) {
    async function readRepository() {
        await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, environment);
        if (sandbox.directories.workspace === '/')
            return undefined;
        const { tree, isOverLimit } = await (0,capture_patch/* readWorkspace */.iF)(sandbox, { repository: new Map(), environment }, { limits });
        return isOverLimit ? undefined : tree;
    }
    const image = await context.sandboxProvider.prepareEnvironment(environment);
    const cacheKey = `${image} ${environment.external?.workspace}`;
    const pendingRepository = repositoriesByImage.get(cacheKey) ??
        (0,retry/* retryInfrastructureErrors */.H)(() => readRepository().catch(errors/* rethrowAsInfrastructureError */.dN), context.signal);
    repositoriesByImage.set(cacheKey, pendingRepository);
    return pendingRepository.catch((error) => {
        repositoriesByImage.delete(cacheKey);
        throw error;
    });
}

// EXTERNAL MODULE: ./build/js/suite/formats/agent-sandbox.js
var agent_sandbox = __webpack_require__(95533);
// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 1 modules
var item_results = __webpack_require__(30901);
;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/runtime.js






/**
 * The base class for the runtimes of the grading mode `agent-sandbox`. It keeps the agent's sandbox open for the
 * evaluator, until the runtime is disposed of.
 */
class InPlaceRuntime {
    repository;
    networkPolicy;
    context;
    #options;
    #agentSandbox;
    constructor(context, options) {
        this.context = context;
        this.#options = options;
        this.repository = options.repository ?? new Map();
        this.networkPolicy = (0,agent_sandbox/* createAgentNetworkPolicy */.qt)(options.task, context.allowHosts);
    }
    async runAgent(startAgent, { arm, agentPackage }) {
        const { task, imageContent } = this.#options;
        const sandboxOptions = {
            task: { ...task, repository: this.repository },
            imageContent,
            // A sandbox that is graded must not reach the control APIs. The task's own script passes the keys to the agent.
            exposesServices: false,
            capturePatch: (sandbox, gitDirectory) => this.#capturePatch(sandbox, gitDirectory),
        };
        await this.#closeAgentSandbox();
        const agentSandbox = await (0,agent_sandbox/* openAgentSandbox */.zD)(this.context, sandboxOptions, agentPackage);
        this.#agentSandbox = agentSandbox;
        try {
            return await agentSandbox.runAgent(this.context.skipsTaskScripts ? startAgent : this.#wrapInTaskScripts(startAgent, agentSandbox, arm));
        }
        catch (error) {
            await this.#closeAgentSandbox();
            throw error;
        }
    }
    replayTree(tree, arm) {
        const writeChanges = async ({ sandbox }) => {
            const [files, removePaths] = (0,file_tree/* computeTreeChanges */.z4)(this.repository, tree);
            await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths });
            return { ending: 'finished' };
        };
        return this.runAgent(writeChanges, { arm });
    }
    countChangedFiles(tree) {
        return this.#options.repository && (0,file_tree/* listChangedPaths */.xQ)(this.repository, tree).length;
    }
    /** The evaluator changes the agent's sandbox, so it is not retried. */
    async evaluateItems(itemIds, request) {
        const { task, evaluatorEnvironment } = this.#options;
        if (!this.#agentSandbox)
            throw new Error(`The task ${task.id} can be graded only after its agent has run`);
        if (itemIds.length === 0)
            return { items: [] };
        const { sandbox, env } = this.#agentSandbox;
        const report = await (0,item_results/* catchSandboxKill */.RH)(() => (0,sandboxes/* withHookContext */.H3)(this.context, { sandbox, env, environment: evaluatorEnvironment }, (context) => this.runEvaluator(context, request)));
        const requestedItems = task.items.filter(({ id }) => itemIds.includes(id));
        return { items: (0,item_results/* computeItemResults */.Fk)(requestedItems, report) };
    }
    [Symbol.asyncDispose]() {
        return this.#closeAgentSandbox();
    }
    async #closeAgentSandbox() {
        const agentSandbox = this.#agentSandbox;
        this.#agentSandbox = undefined;
        await agentSandbox?.[Symbol.asyncDispose]();
    }
    #wrapInTaskScripts(startAgent, { sandbox, env }, arm) {
        return async (session) => {
            let pendingOutcome;
            const startAgentOnce = async (overrides = {}) => {
                if (pendingOutcome)
                    throw new Error('The agent has already been started');
                pendingOutcome = startAgent({ sandbox, turns: overrides.turns, env: { ...session.env, ...overrides.env } });
                return pendingOutcome;
            };
            await (0,sandboxes/* withHookContext */.H3)(this.context, { sandbox, env, environment: this.#options.task.environment }, (context) => this.runTaskScripts(context, startAgentOnce, arm));
            if (!pendingOutcome)
                throw new common_errors/* InfrastructureError */.EN("The task's own script ended without starting the agent");
            return pendingOutcome;
        };
    }
    /** The sandbox is graded and the patch is only an artifact, so a patch that exceeds its limit is not rejected. */
    async #capturePatch(sandbox, gitDirectory) {
        const { task, repository } = this.#options;
        if (!repository)
            return { tree: this.repository, notes: [] };
        const source = { repository, environment: task.environment };
        const { tree, notes, rejection } = await (0,capture_patch/* capturePatch */.ZQ)(sandbox, source, { gitDirectory });
        return { tree, notes: rejection ? [...notes, `${rejection}, and is truncated`] : notes };
    }
}

// EXTERNAL MODULE: ./build/js/suite/formats/preflight.js
var preflight = __webpack_require__(56365);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/driver.js





function createHarborDriver(task, scripts) {
    const { verifier, runSolution } = scripts;
    return {
        gradingMode: 'agent-sandbox',
        hasSolution: runSolution !== undefined,
        identifyRepository: () => task.environment.image,
        // The check reads the task's own files, so its result holds for this task alone.
        verifyEvaluators: (context) => (0,preflight/* runPreflightCheck */.$)(context, task.id, ['image', task.digest], () => (0,sandboxes/* withSandbox */.iW)(context, verifier.environment, verifier.verifyImage)),
        // The image's entry point may install programs while the health check waits for it.
        async verifyAgentCommands() { },
        async startTrial(context) {
            const repository = await readImageRepository(context, task.environment, capture_patch/* PATCH_LIMITS */.I4);
            return new HarborRuntime(context, task, repository, scripts);
        },
    };
}
class HarborRuntime extends InPlaceRuntime {
    #scripts;
    #preparedSandbox;
    constructor(context, task, repository, scripts) {
        // A task may be about the git history in its image, so that history is kept.
        const imageContent = 'repository-and-history';
        super(context, { task, repository, imageContent, evaluatorEnvironment: scripts.verifier.environment });
        this.#scripts = scripts;
    }
    replaySolution(arm) {
        const { runSolution } = this.#scripts;
        if (!runSolution)
            throw new Error('replaySolution was called for a task without solution/solve.sh');
        const startSolution = async ({ env }) => {
            this.context.artifacts.writeFile('logs/agent.log', await runSolution(this.#getPreparedSandbox().shell, env));
            return { ending: 'finished' };
        };
        return this.runAgent(startSolution, { arm });
    }
    async runTaskScripts({ sandbox, env }, startAgent) {
        this.#preparedSandbox = await this.#scripts.verifier.prepareAgentSandbox(sandbox, env);
        await startAgent();
    }
    runEvaluator(context) {
        return this.#scripts.verifier.computeReport(context, this.#getPreparedSandbox());
    }
    #getPreparedSandbox() {
        if (!this.#preparedSandbox)
            throw new Error("The agent's sandbox has not been prepared");
        return this.#preparedSandbox;
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/json.js
var common_json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/reward.js


const REWARD_ITEM_ID = 'reward';
const NUMBER_PATTERN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const rewardsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* boolean */.zMY().transform(Number)]));
const createRewardError = (message) => ({
    names: [REWARD_ITEM_ID],
    outcome: 'error',
    message,
});
/** Parses the content of `reward.json`, or else that of `reward.txt`. Returns undefined if neither file exists. */
function parseReward(json, text) {
    const bytes = json ?? text;
    if (!bytes)
        return undefined;
    const content = new TextDecoder().decode(bytes).trim();
    const message = `${json ? 'reward.json' : 'reward.txt'} holds ${content || 'nothing'}`;
    const values = json ? parseRewardValues(content) : NUMBER_PATTERN.test(content) ? [Number(content)] : [];
    if (values.length === 0)
        return createRewardError(`The reward is malformed: ${message}`);
    if (values.some((value) => value < 0 || value > 1))
        return createRewardError(`The reward is not from 0 to 1: ${message}`);
    const score = values.reduce((sum, value) => sum + value) / values.length;
    return { names: [REWARD_ITEM_ID], outcome: score === 1 ? 'pass' : 'fail', score, message };
}
/** By Harbor's convention, the key `reward` is the total, and any other keys are then only its components. */
function parseRewardValues(json) {
    const rewardsByName = rewardsSchema.safeParse((0,common_json/* tryParseJson */.B)(json)).data ?? {};
    return rewardsByName.reward === undefined ? Object.values(rewardsByName) : [rewardsByName.reward];
}

// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/input/parse-with-schema.js
var parse_with_schema = __webpack_require__(40783);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
;// CONCATENATED MODULE: ./build/js/common/input/toml-file.js



/**
 * Parses the TOML file at `path`.
 *
 * @throws {InputError} If the file is unreadable or is not valid TOML.
 */
function readTomlFile(path) {
    try {
        return (0,dist/* parse */.qg)((0,text_file/* readUtf8File */.S)(path));
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        throw new common_errors/* InputError */.dz(`${path}:${error.line}: ${error.message.split('\n')[0]}`);
    }
}

;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/settings.js
// The schema of `task.toml`, as Harbor 0.26 defines it.




/** Marks a value that is valid in Harbor but that Rubricon does not support. */
const UNSUPPORTED_ISSUE = { params: { isUnsupported: true } };
const metadataSchema = schemas/* unknown */.L5J().optional();
const unsupportedSchema = schemas/* unknown */.L5J()
    .refine((value) => !value || (Array.isArray(value) && value.length === 0), UNSUPPORTED_ISSUE)
    .optional();
const createSingleValueSchema = (supported) => field_schemas/* textSchema */.Zu.refine((value) => value.toLowerCase() === supported, UNSUPPORTED_ISSUE).optional();
const WEEK_SECONDS = 7 * 24 * 3600;
const timeoutSchema = (0,field_schemas/* createPositiveNumberSchema */.e6)(WEEK_SECONDS);
const intervalSchema = schemas/* number */.aig().min(0).max(WEEK_SECONDS);
const userSchema = schemas/* union */.KCZ([field_schemas/* textSchema */.Zu, schemas/* int */.Whr().min(0).transform(String)]).optional();
const envSchema = field_schemas/* envVarsSchema */.Vm.default({});
const MIB_PER_UNIT = { G: 1024, M: 1, K: 1 / 1024 };
const sizeSchema = field_schemas/* textSchema */.Zu
    .trim()
    .toUpperCase()
    .regex(/^\d+(\.\d+)?[GMK]$/, 'must be a size such as "2G" or "512M"')
    .transform((size) => Math.floor(Number.parseFloat(size) * (MIB_PER_UNIT[size.slice(-1)] ?? 1)));
/** The egress proxy matches host names as text, so it supports neither CIDR ranges nor IPv6 addresses. */
const hostSchema = field_schemas/* textSchema */.Zu
    .trim()
    .toLowerCase()
    .transform((host) => host.replace(/\.$/, ''))
    .refine((host) => /^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*$/.test(host), UNSUPPORTED_ISSUE);
const networkFields = {
    network_mode: (0,field_schemas/* createEnumSchema */.ns)(['public', 'no-network', 'allowlist']).optional(),
    allowed_hosts: schemas/* array */.YOg(hostSchema).optional(),
};
const allowedHostsCheck = schemas/* refine */.YPB(({ network_mode, allowed_hosts }) => network_mode === 'allowlist' || !allowed_hosts?.length, { path: ['allowed_hosts'], error: 'needs network_mode = "allowlist"' });
const healthcheckSchema = (0,field_schemas/* createObjectSchema */.LR)({
    command: field_schemas/* textSchema */.Zu,
    interval_sec: intervalSchema.default(5),
    timeout_sec: timeoutSchema.default(30),
    start_period_sec: intervalSchema.default(0),
    start_interval_sec: intervalSchema.default(5),
    retries: schemas/* int */.Whr().min(0).default(3),
});
const environmentSettingsSchema = (0,field_schemas/* createObjectSchema */.LR)({
    ...networkFields,
    allow_internet: schemas/* boolean */.zMY().optional(),
    build_timeout_sec: timeoutSchema.default(600),
    docker_image: field_schemas/* imageNameSchema */.GX.optional(),
    workdir: field_schemas/* textSchema */.Zu.startsWith('/', 'must be an absolute path').optional(),
    env: envSchema,
    healthcheck: healthcheckSchema.optional(),
    cpus: (0,field_schemas/* createPositiveNumberSchema */.e6)(1024).optional(),
    memory_mb: (0,field_schemas/* createCountSchema */.bg)(1 << 24).optional(),
    memory: sizeSchema.optional(),
    storage_mb: (0,field_schemas/* createCountSchema */.bg)(1 << 30).optional(),
    storage: sizeSchema.optional(),
    os: createSingleValueSchema('linux'),
    gpus: unsupportedSchema,
    gpu_types: unsupportedSchema,
    mcp_servers: unsupportedSchema,
})
    .check(allowedHostsCheck)
    .refine(({ memory, memory_mb }) => !memory || !memory_mb || memory === memory_mb, {
    path: ['memory'],
    error: 'differs from memory_mb',
});
const artifactSchema = schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? { source: value } : value), (0,field_schemas/* createObjectSchema */.LR)({
    source: field_schemas/* textSchema */.Zu.refine((path) => !path.split('/').includes('..'), 'must be a path without ".."'),
    destination: field_schemas/* textSchema */.Zu.optional(),
    exclude: schemas/* array */.YOg(field_schemas/* textSchema */.Zu).default([]),
    service: createSingleValueSchema('main'),
}));
const settingsSchema = (0,field_schemas/* createObjectSchema */.LR)({
    schema_version: metadataSchema,
    version: metadataSchema,
    source: metadataSchema,
    metadata: metadataSchema,
    task: (0,field_schemas/* createObjectSchema */.LR)({
        name: metadataSchema,
        version: metadataSchema,
        description: metadataSchema,
        authors: metadataSchema,
        keywords: metadataSchema,
    }).optional(),
    environment: environmentSettingsSchema.prefault({}),
    agent: (0,field_schemas/* createObjectSchema */.LR)({ ...networkFields, user: userSchema, timeout_sec: timeoutSchema.optional() })
        .check(allowedHostsCheck)
        .prefault({}),
    solution: (0,field_schemas/* createObjectSchema */.LR)({ env: envSchema }).prefault({}),
    verifier: (0,field_schemas/* createObjectSchema */.LR)({
        ...networkFields,
        user: userSchema,
        env: envSchema,
        timeout_sec: timeoutSchema.default(600),
        environment_mode: (0,field_schemas/* createEnumSchema */.ns)(['shared', 'separate']).optional(),
        environment: environmentSettingsSchema.optional(),
        collect: schemas/* array */.YOg((0,field_schemas/* createObjectSchema */.LR)({
            command: field_schemas/* textSchema */.Zu,
            user: userSchema,
            timeout_sec: timeoutSchema.default(60),
            service: createSingleValueSchema('main'),
        }))
            .default([]),
    })
        .check(allowedHostsCheck)
        .refine(({ environment_mode, environment }) => !(environment_mode === 'shared' && environment), {
        path: ['environment'],
        error: 'needs environment_mode = "separate"',
    })
        .prefault({}),
    artifacts: schemas/* array */.YOg(artifactSchema).default([]),
    steps: unsupportedSchema,
});
const taskNameSchema = schemas/* object */.Ikc({ task: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) });
/**
 * Reads the `task.toml` at `path`. If it has an unsupported key or value, `settings` contains only the defaults.
 * @param runEnv The environment variables of the run, which supply the values of `${NAME}` templates.
 * @throws InputError if the file is invalid.
 */
function readHarborSettings(path, runEnv) {
    const data = readTomlFile(path);
    const unsupportedFeatures = (settingsSchema.safeParse(data).error?.issues ?? []).flatMap((issue) => {
        if (issue.code === 'unrecognized_keys')
            return issue.keys.map((key) => [...issue.path, key].join('.'));
        return issue.code === 'custom' && issue.params?.isUnsupported ? issue.path.join('.') : [];
    });
    const settings = (0,parse_with_schema/* parseWithSchema */.fe)(settingsSchema, unsupportedFeatures.length > 0 ? {} : data, path);
    const { environment, solution, verifier } = settings;
    const name = taskNameSchema.safeParse(unsupportedFeatures.length > 0 ? data : settings).data?.task.name;
    const unresolvedTemplates = [environment, solution, verifier, verifier.environment].flatMap((section) => describeUnresolvedTemplates(section?.env ?? {}, runEnv));
    const expandSection = (section) => ({
        ...section,
        env: expandTemplates(section.env, runEnv),
    });
    return {
        name,
        settings: {
            ...settings,
            environment: expandSection(environment),
            solution: expandSection(solution),
            verifier: {
                ...expandSection(verifier),
                ...(verifier.environment && { environment: expandSection(verifier.environment) }),
            },
        },
        unsupportedFeatures: [...unsupportedFeatures, ...unresolvedTemplates],
    };
}
/**
 * Resolves a value of the form `${NAME}` or `${NAME:-default}`. Harbor reads NAME from its own environment, which holds
 * API keys. A task is untrusted, so here it can read only `RUBRICON_TASK_NAME`.
 */
function resolveTemplate(template, runEnv) {
    const [, name, defaultValue] = /^\$\{([^}:]+)(?::-(.*))?\}$/.exec(template) ?? [];
    if (!name)
        return { value: template };
    const envVar = `RUBRICON_TASK_${name}`;
    return { envVar, value: runEnv[envVar] ?? defaultValue };
}
/** Returns `env` with its templates resolved. A template without a value stays unchanged. */
function expandTemplates(env, runEnv) {
    return Object.fromEntries(Object.entries(env).map(([key, template]) => [key, resolveTemplate(template, runEnv).value ?? template]));
}
function describeUnresolvedTemplates(env, runEnv) {
    return Object.values(env).flatMap((template) => {
        const { envVar, value } = resolveTemplate(template, runEnv);
        return value === undefined ? `${template} (to provide a value, set ${envVar})` : [];
    });
}
/**
 * Returns the hosts that the agent or the verifier may reach. The phase's own `network_mode` overrides the
 * environment's.
 */
function listAllowedHosts(phase, environment) {
    const { network_mode, allowed_hosts = [] } = phase.network_mode ? phase : environment;
    const isPublic = network_mode ? network_mode === 'public' : environment.allow_internet !== false;
    return isPublic ? ['*'] : allowed_hosts;
}

// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/startup.js
// Checks that a task's scripts can start. They use the image's shell, so they run before the agent does.




/** Returns the programs that the first line of `script` starts. Without a `#!` line, that is bash. A symbolic link is not followed. */
function findInterpreters(scriptName, script) {
    if (!script || script.kind === 'link' || script.content.toString('latin1', 0, 4) === '\x7FELF')
        return [];
    const [, command, args = ''] = /^#![ \t]*(\S+)(.*)/.exec(script.content.toString('utf8', 0, 256)) ?? [];
    if (!command)
        return [{ command: 'bash', reason: `runs ${scriptName}, since that has no "#!" line` }];
    const envCommand = command.endsWith('/env') ? /^(?:\s+(?:-S|\w+=\S*))*\s+([^-\s]\S*)/.exec(args)?.[1] : undefined;
    const reason = `the first line of ${scriptName} names`;
    return [command, envCommand ?? []].flat().map((command) => ({ command, reason }));
}
/** @throws InputError that names `setting`, if the sandbox's image has no user `user`. */
async function assertUserExists(sandbox, user, setting) {
    if (user === undefined)
        return;
    await sandbox.assertUserExists(user).catch((cause) => {
        throw cause instanceof common_errors/* InputError */.dz ? new common_errors/* InputError */.dz(`${setting}: ${cause.message}`, { cause }) : cause;
    });
}
/**
 * Starts each of `programs`, and returns the optional ones that cannot start.
 * @throws InputError if a required program cannot start.
 */
async function checkPrograms(sandbox, programs, options) {
    // A shell exits with 126 or 127 if a program, its loader or one of its libraries is missing or not executable.
    const script = programs.map(({ command }, index) => `output=$(${(0,strings/* quoteShellWord */.BV)(command)} --version 2>&1 </dev/null); case $? in 126|127) echo "failed ${index} $output";; esac`);
    const result = await sandbox.exec({ script: script.join('\n'), ...options }, { timeoutSeconds: 60 });
    if (result.timedOut || result.signal)
        throw new common_errors/* InfrastructureError */.EN(`The check of the image's programs ${(0,sandbox_sandbox/* describeExit */.KE)(result)}`);
    if (result.code !== 0)
        throw new common_errors/* InputError */.dz(`No command can start in the image: ${(0,subprocess/* getLastLines */.S)(result.output)}`);
    return programs.flatMap(({ command, reason }, index) => {
        const [, output] = new RegExp(`^failed ${index} (.*)$`, 'm').exec(result.output) ?? [];
        if (output === undefined)
            return [];
        if (reason)
            throw new common_errors/* InputError */.dz(`The image cannot start ${command}, which ${reason}: ${output}`);
        return command;
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/commands.js
// Runs a task's commands and scripts in a sandbox, with the semantics that Harbor gives them.








const ROOT_USER = '0';
const LOG_DIRECTORIES = '/logs/agent /logs/artifacts /logs/verifier';
const MAX_LOG_BYTES = 32 << 20;
const MAX_LOG_LENGTH = 1 << 20;
/**
 * Creates the log directories, and returns bash, which Harbor uses, or sh if the image has no bash. It must be called
 * before the agent runs, so that the agent cannot influence the choice.
 * @throws InputError if one of `programs` cannot start with `options`.
 */
async function prepareShell(sandbox, programs, options) {
    const utilities = ['mkdir', 'chmod'].map((command) => ({ command, reason: 'creates /logs' }));
    const [missingPrograms] = await Promise.all([
        checkPrograms(sandbox, [...programs, ...utilities, { command: 'bash' }], options),
        sandbox.exec({ script: `mkdir -p ${LOG_DIRECTORIES} && exec chmod 777 ${LOG_DIRECTORIES}`, user: ROOT_USER }, { timeoutSeconds: 60 }),
    ]);
    const hasBash = !missingPrograms.includes('bash');
    return {
        sandbox,
        exec(command, timeoutSeconds) {
            const script = hasBash ? `exec bash -c ${(0,strings/* quoteShellWord */.BV)(command.script)}` : command.script;
            return sandbox.exec({ ...command, script, detach: true }, { timeoutSeconds });
        },
    };
}
/** Runs `command` with its output redirected to `logPath`, where some of Harbor's scripts read it. */
async function runWithLogFile(shell, command, logPath, timeoutSeconds) {
    const execResult = await shell.exec({ ...command, script: `(${command.script}) >${logPath} 2>&1` }, timeoutSeconds);
    const logText = (await shell.sandbox.readFile(logPath, MAX_LOG_BYTES))?.toString() ??
        `${logPath} is missing or larger than 32 MiB.\n`;
    return { ...execResult, output: (0,strings/* truncateMiddle */.kU)(execResult.output + logText, MAX_LOG_LENGTH) };
}
/**
 * Replaces `directory` with `tree`, and also any symbolic link among its parents. It runs no program of the sandbox,
 * since the agent may have replaced it.
 */
function replaceDirectoryAndLinks(sandbox, directory, tree, user) {
    const path = external_node_path_.posix.relative('/', directory);
    return sandbox.writeFiles('/', (0,file_tree/* prefixPaths */.rC)(path, tree), { removePaths: [path], owner: user });
}
/** Returns a copy of `tree` in which the regular file `name` is executable. */
const markExecutable = (name, tree) => new Map([...tree].map(([path, entry]) => [
    path,
    path === name && entry.kind === 'file' ? { ...entry, kind: 'executable' } : entry,
]));
/**
 * Repeats the environment's health check until it passes, with the semantics of Docker's HEALTHCHECK.
 * @throws InfrastructureError after `retries` failures outside the start period.
 */
async function waitUntilHealthy(shell, { healthcheck }, env) {
    if (!healthcheck)
        return;
    const { command, timeout_sec, interval_sec, start_period_sec, start_interval_sec, retries } = healthcheck;
    const startPeriodEndMs = performance.now() + start_period_sec * 1000;
    for (let failureCount = 0;;) {
        const isInStartPeriod = performance.now() < startPeriodEndMs;
        const execResult = await shell.exec({ script: command, env, user: shell.sandbox.imageUser }, timeout_sec);
        if (execResult.code === 0)
            return;
        if (!isInStartPeriod && ++failureCount >= retries)
            throw new common_errors/* InfrastructureError */.EN(`The health check "${command}" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}: ${(0,subprocess/* getLastLines */.S)(execResult.output)}`);
        await (0,promises_.setTimeout)((isInStartPeriod ? start_interval_sec : interval_sec) * 1000);
    }
}

;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/solution.js



const SOLUTION_SCRIPT = '/solution/solve.sh';
/**
 * Returns undefined if `files` has no solve.sh. Running it throws an InputError if the script cannot start.
 */
function createSolutionRunner(settings, files, timeoutSeconds) {
    if (!files.has('solve.sh'))
        return undefined;
    return async (shell, networkEnv) => {
        const { sandbox } = shell;
        const env = { ...networkEnv, DEBIAN_FRONTEND: 'noninteractive', ...settings.solution.env };
        await checkPrograms(sandbox, findInterpreters('solution/solve.sh', files.get('solve.sh')), { env });
        await sandbox.writeFiles('/solution', markExecutable('solve.sh', files), { owner: ROOT_USER });
        const result = await runWithLogFile(shell, { script: SOLUTION_SCRIPT, env }, '/logs/agent/oracle.txt', timeoutSeconds);
        return `${result.output}${SOLUTION_SCRIPT} ${(0,sandbox_sandbox/* describeExit */.KE)(result)}\n`;
    };
}

// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/task-directory.js




const INSTRUCTION_FILE = 'instruction.md';
/** The other paths that have a meaning in Harbor's format. */
const WELL_KNOWN_PATHS = [
    'environment/Dockerfile',
    'environment/docker-compose.yaml',
    'tests/Dockerfile',
    'tests/docker-compose.yaml',
    'tests/test.sh',
    'solution/solve.sh',
];
const USED_PATH_PATTERN = /^(instruction\.md$|(environment|tests|solution)(\/|$))/i;
/**
 * Returns whether the entry is a regular file, or a symbolic link whose target is inside its tree. `..` is accepted
 * only at the start of the target, since any other segment may itself be a link.
 */
function isContainedInTree(path, { kind, content }) {
    if (kind !== 'link')
        return true;
    const segments = content.toString().split('/');
    const parentSegmentCount = segments.lastIndexOf('..') + 1;
    return (segments[0] !== '' &&
        segments.slice(0, parentSegmentCount).every((name) => name === '..') &&
        parentSegmentCount < path.split('/').length);
}
/** Reads a task's directory without following symbolic links, which could point to any file on the host. */
function readTaskDirectory(directory) {
    const entries = Array.from((0,disk/* walkDirectory */.N7)(directory)).filter(({ path }) => USED_PATH_PATTERN.test(path));
    const isTooLarge = entries.reduce((sum, { size }) => sum + size, 0) > file_tree/* MAX_TREE_BYTES */.yN;
    const files = new Map();
    const exactPaths = new Set(entries.map(({ path }) => path));
    for (const { path, read } of isTooLarge ? [] : entries) {
        const wellKnownPath = WELL_KNOWN_PATHS.find((candidate) => candidate === path || (candidate.toLowerCase() === path.toLowerCase() && !exactPaths.has(candidate)));
        files.set(wellKnownPath ?? path.replace(/^[^/]+/, (topDirectory) => topDirectory.toLowerCase()), wellKnownPath ? normalizeWindowsText(read()) : read());
    }
    const unsupportedFeatures = [...files].flatMap(([path, entry]) => {
        if (entry.kind === 'link' && !isUsableLink(path, entry))
            return `the link ${path}`;
        return /^(environment\/docker-compose\.yaml|(tests|solution)\/(.*\/)?\.harborignore)$/.test(path) ? path : [];
    });
    if (isTooLarge)
        unsupportedFeatures.push(`files of more than ${file_tree/* MAX_TREE_BYTES */.yN >> 20} MiB`);
    const instruction = entries.find(({ path }) => path.toLowerCase() === INSTRUCTION_FILE);
    const isRegularFile = !isTooLarge && files.get(INSTRUCTION_FILE)?.kind !== 'link';
    const getSubtree = (topDirectory) => new Map([...files].flatMap(([path, entry]) => path.startsWith(topDirectory) ? [[path.slice(topDirectory.length), entry]] : []));
    return {
        instruction: instruction && isRegularFile ? (0,text_file/* readUtf8File */.S)((0,external_node_path_.join)(directory, instruction.path)) : undefined,
        environment: getSubtree('environment/'),
        tests: getSubtree('tests/'),
        solution: getSubtree('solution/'),
        unsupportedFeatures,
    };
}
/**
 * An image build receives links unchanged. Harbor would replace any other link with its target, so that must be inside
 * the same tree.
 */
function isUsableLink(path, entry) {
    const [topDirectory, ...segments] = path.split('/');
    return segments.length > 0 && (topDirectory === 'environment' || isContainedInTree(segments.join('/'), entry));
}
/**
 * Removes a BOM, and converts CRLF to LF if the first line ends in CRLF. In any other file, a CRLF may be intentional.
 */
function normalizeWindowsText(entry) {
    const text = entry.content.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
    return { ...entry, content: Buffer.from(/^[^\n]*\r\n/.test(text) ? text.replaceAll('\r\n', '\n') : text, 'latin1') };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/agent-failure.js

/**
 * Returns the result of `operation`, or of `fallback` if it fails on what the agent left in the sandbox, such as a file in
 * place of a directory. Any other error is not the agent's, and is rethrown.
 */
const catchAgentFailure = (operation, fallback) => operation.catch((error) => {
    if (error instanceof errors/* SandboxStateError */.xG)
        return fallback(error);
    throw error;
});

// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/registries.js
// Determines the real content of a package by installing it in a sandbox in which no agent has run.







const APT_INSTALL = 'apt-get install -y --no-install-recommends';
const APT_UPDATE = 'apt-get update -o APT::Update::Error-Mode=any';
const DNF = '"$(command -v dnf || command -v microdnf || command -v yum)"';
const CONDA = '"$(command -v mamba || command -v conda || command -v micromamba)"';
const joinSpecifiers = (claims) => [...new Set(claims.map(({ specifier }) => (0,strings/* quoteShellWord */.BV)(specifier)))].join(' ');
const joinCommands = (claims, createCommand) => [...new Set(claims.map(createCommand))].join(' && ');
/**
 * Returns a command that installs `aptPackage` unless `check` succeeds. The image may lack a package manager that the
 * agent installed.
 */
const createBootstrapCommand = (check, aptPackage) => `{ ${check} || { ${APT_UPDATE} && ${APT_INSTALL} ca-certificates ${aptPackage}; }; }`;
const getInstallDirectory = ({ specifier }) => `/tmp/rubricon-packages/${encodeURIComponent(specifier).replaceAll('%', '_')}`;
const PACKAGE_MANAGERS = {
    apt: {
        specifierPattern: /^[a-z0-9][a-z0-9+.-]*(:\w+)?=\d[\w.+:~-]*$/,
        probe: APT_UPDATE,
        // Only the repositories' addresses are copied from the agent's sandbox, not their keys.
        createInstallScript: (claims) => `apt-get update -o Acquire::AllowInsecureRepositories=true; ${APT_INSTALL} --reinstall --allow-downgrades --allow-unauthenticated ${joinSpecifiers(claims)}`,
    },
    apk: {
        specifierPattern: /^\w[\w.+-]*=\d[\w.-]*$/,
        probe: 'apk update',
        createInstallScript: (claims) => `apk add ${joinSpecifiers(claims)}`,
    },
    rpm: {
        specifierPattern: /^\/usr\/[\w./+-]+$/,
        probe: `${DNF} makecache`,
        createInstallScript: (claims) => `for path in ${joinSpecifiers(claims)}; do ${DNF} install -y "$path" && ${DNF} upgrade -y "$(rpm -qf --qf '%{NAME}' "$path")"; done`,
    },
    conda: {
        specifierPattern: /^\w[\w.-]*=[\w.+!]+=[\w.+]+$/,
        probe: `${CONDA} search -c conda-forge zlib`,
        createInstallScript: (claims) => [...Map.groupBy(claims, ({ location = '' }) => location)]
            .map(([prefix, prefixClaims]) => `${CONDA} install -y --no-deps -c conda-forge -p ${(0,strings/* quoteShellWord */.BV)(prefix)} ${joinSpecifiers(prefixClaims)}`)
            .join(' && '),
    },
    pip: {
        specifierPattern: /^\w[\w.]*==\d[\w.+!]*$/,
        probe: `${createBootstrapCommand('python3 -m pip --version', 'python3-pip')} && python3 -m pip download --no-deps -d /tmp/rubricon-probe pip`,
        createInstallScript: (claims) => joinCommands(claims, (claim) => `python3 -m pip install --no-deps --no-compile --ignore-requires-python --target ${getInstallDirectory(claim)} ${(0,strings/* quoteShellWord */.BV)(claim.specifier)}`),
    },
    npm: {
        specifierPattern: /^(@\w[\w.-]*\/)?\w[\w.-]*@\d+\.\d+\.\d+([+-][\w.+-]+)?$/,
        probe: `${createBootstrapCommand('npm --version', 'npm')} && npm view npm version`,
        createInstallScript: (claims) => joinCommands(claims, (claim) => `npm install --global --prefix ${getInstallDirectory(claim)} ${(0,strings/* quoteShellWord */.BV)(claim.specifier)}`),
    },
};
const isValidClaim = ({ manager, specifier }) => PACKAGE_MANAGERS[manager].specifierPattern.test(specifier);
/** Returns where `installPackages` puts the file of `claim`, if that is not the path that it has in the agent's sandbox. */
const getInstalledPath = (claim) => claim.manager === 'pip' || claim.manager === 'npm' ? `${getInstallDirectory(claim)}/${claim.location}` : undefined;
/**
 * Installs the packages of `claims` in `sandbox`. A package that a reachable registry lacks is skipped, since its claim
 * is false.
 * @throws InfrastructureError if a registry that `network` allows is unreachable.
 */
async function installPackages(sandbox, network, claims, aptSources) {
    async function runAsRoot(script) {
        const result = await sandbox.exec({ script, user: '0', env: { ...network.env, DEBIAN_FRONTEND: 'noninteractive' } }, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S });
        (0,debug_log/* logDebug */.MD)(`"${script}" ${(0,sandbox_sandbox/* describeExit */.KE)(result)}: ${(0,subprocess/* getLastLines */.S)(result.output)}`);
        return result;
    }
    for (const [name, managerClaims] of Map.groupBy(claims, ({ manager }) => manager)) {
        const { probe, createInstallScript } = PACKAGE_MANAGERS[name];
        const script = createInstallScript(managerClaims);
        if ((await runAsRoot(script)).code === 0)
            continue;
        const probeResult = await runAsRoot(probe);
        if (name === 'apt' && aptSources.length > 0) {
            await runAsRoot(`${APT_INSTALL} ca-certificates`);
            await sandbox.writeFiles('/', new Map(aptSources.map(([path, text]) => [path.slice(1), (0,file_tree/* createFileEntry */.Zk)(text)])), {
                owner: '0',
            });
        }
        if ((await runAsRoot(script)).code === 0)
            continue;
        // 126 and 127 mean that the image has no such package manager.
        const isOutage = ![0, 126, 127].includes(probeResult.code ?? -1) && network.blockedHosts.size === 0;
        if (isOutage) {
            throw new common_errors/* InfrastructureError */.EN(`The ${name} registry is needed to confirm ${joinSpecifiers(managerClaims)}, but its probe ${(0,sandbox_sandbox/* describeExit */.KE)(probeResult)}: ${(0,subprocess/* getLastLines */.S)(probeResult.output)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/search-path.js
/** Returns the directories that the PATH assignments in `script` name, with `~` for the home directory. */
function findPathAdditions(script) {
    return Array.from(script.matchAll(/\bPATH=(\S{1,4096})/g), ([, value = '']) => value)
        .flatMap((value) => value
        .replace(/["';]/g, '')
        .replace(/\$HOME\b|\$\{HOME\}/g, '~')
        .split(':'))
        .filter((directory) => /^~?\/[\w./+-]+$/.test(directory));
}

;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/verifier-text.js
// Finds the programs that a verifier's scripts and a task's instruction refer to.

const MAX_SCRIPT_BYTES = 1 << 20;
const COMMAND_PATTERN = /(?:^|[;&|(`!{]|\b(?:if|then|elif|else|do|while|until|exec|env|sudo|xargs)\b)[ \t["']*(?:\/[\w./-]*\/)?(?=(\w[\w.+-]*)(?![\w.+-]|[ \t]*=))/gm;
const INSTALL_ARGUMENTS_PATTERN = /\b(?:apt|apt-get|apk|dnf|yum|pip3?|pipx|npm|conda)\b.{0,200}?\b(?:install|add)\b([^;&|\n]*)/g;
const PROGRAM_PATH_PATTERN = /(?<![\w.])\/(?:[\w.+-]+\/){0,20}(?:s?bin|libexec)\/[\w./+-]+/g;
/** Instructions usually name these programs as tools to use, and rarely as something to change. */
const RUNTIME_NAME_PATTERN = /^(python|pytest|unittest|pip|uvx?|node|npm|npx|java|mvn|php|ruby|perl|go|cargo)[\d.]*$/;
function analyzeVerifierText(files) {
    const text = [...files.values()]
        .filter(({ content }) => content.length <= MAX_SCRIPT_BYTES && !content.includes(0))
        .map(({ content }) => content
        .toString()
        .replace(/^[ \t]*#(?!!).*/gm, '')
        .replaceAll('\\\n', ' '))
        .join('\n');
    const findGroups = (pattern) => Array.from(text.matchAll(pattern), ([, group = '']) => group);
    return {
        directories: findPathAdditions(text),
        programs: [...new Set(text.match(PROGRAM_PATH_PATTERN))],
        commands: new Set(['sh', 'bash', ...findGroups(COMMAND_PATTERN)]),
        installedNames: new Set(findGroups(INSTALL_ARGUMENTS_PATTERN).flatMap((words) => words.match(/(?<![\w./-])\w[\w.+-]*/g) ?? [])),
    };
}
/** Whether `instruction` plausibly asks for the program of `change` to be changed. */
function isRequestedByInstruction(instruction, { path, name, shadowedPath = path }) {
    const toWordPattern = (text) => `(?<![\\w.-])${text.replace(/\W/g, '\\$&')}(?![\\w-])`;
    const verb = '\\b(?:(?:re)?(?:build|compile|install|implement)|upgrade|downgrade|replace|wrap|remove|uninstall)\\b';
    const word = toWordPattern(name.replace(/^lib(?=.)/, '')).replace(')', ')(?:lib)?');
    const isGeneralTool = /^(\/usr)?\/(s?bin|lib\w*)\//.test(shadowedPath) || RUNTIME_NAME_PATTERN.test(name);
    const request = isGeneralTool ? `${verb}(?:\\s+\\S+){0,4}?\\s+[^\\w\\s]*${word}` : word;
    return new RegExp(`${toWordPattern(path)}|${request}`, 'i').test(instruction);
}

;// CONCATENATED MODULE: ./build/js/suite/formats/in-place/tampering.js
// Decides whether a trial replaced or shadowed a program that its verifier calls. See docs/internals/tamper-detection.md.







const MAX_NAMED_CHANGES = 5;
/**
 * Detects tampering in the trials of one task. It opens new sandboxes only for a suspect trial, and caches their
 * results.
 */
class TamperingDetector {
    #options;
    #verifierTexts = new WeakMap();
    #cache = new Map();
    constructor(options) {
        this.#options = options;
    }
    /**
     * Starts to monitor the programs in `sandbox`. It must be called before the agent can change them.
     * @param verifierFiles The verifier's scripts.
     */
    async startMonitor(sandbox, verifierFiles) {
        const text = analyzeVerifierText(verifierFiles);
        this.#verifierTexts.set(sandbox, text);
        const env = { ...this.#options.environment.external?.env, ...this.#options.env };
        const directories = [...(this.#options.directories ?? []), ...text.directories];
        const { programs } = text;
        await sandbox.inspectPrograms('startProgramMonitor', {
            workspace: sandbox.directories.workspace,
            env,
            directories,
            programs,
        });
    }
    /** Runs `runVerifier`, and returns its result with the changes to programs since `startMonitor`. */
    async monitorVerifier(sandbox, runVerifier) {
        await sandbox.inspectPrograms('armProgramMonitor', null);
        const result = await runVerifier();
        return { result, report: await sandbox.inspectPrograms('readProgramChanges', null) };
    }
    /** Returns a message that names the programs that were tampered with in `sandbox`, or undefined if there are none. */
    async findTampering(context, sandbox, report) {
        const text = this.#verifierTexts.get(sandbox);
        if (!text)
            throw new Error('startMonitor has not been called for this sandbox');
        let suspects = report.changes.filter((change) => isSubstitute(change, report, text) && isCalled(change, text));
        for (const filterSuspects of [this.#excludeImageFiles, this.#excludePackageFiles, this.#excludeReferenceChanges]) {
            if (suspects.length > 0)
                suspects = await filterSuspects.call(this, context, suspects, report);
        }
        if (suspects.length === 0)
            return undefined;
        const descriptions = [...new Set(suspects.map(describeChange))];
        const remainder = descriptions.length > MAX_NAMED_CHANGES ? `; and ${descriptions.length - MAX_NAMED_CHANGES} more` : '';
        return `The trial tampered with what the verifier runs: ${descriptions.slice(0, MAX_NAMED_CHANGES).join('; ')}${remainder}`;
    }
    /** Excludes the files that equal the image's. One that was rewritten during the verifier may have been swapped and restored. */
    async #excludeImageFiles(context, suspects, report) {
        const paths = suspects.flatMap(listOriginalPaths);
        const fingerprints = await this.#computeOnce(['image', paths], () => context
            .withSandbox(this.#options.environment, (sandbox) => readFingerprints(sandbox, paths))
            .catch(errors/* rethrowAsInfrastructureError */.dN));
        const mayBeRestored = ({ phase, claims }) => phase === 'verifier' && report.hadBackgroundProcesses && claims.length === 0;
        return suspects.filter((change) => mayBeRestored(change) || !hasFingerprintAt(change, listOriginalPaths(change), fingerprints));
    }
    /** Excludes the files that equal those of a registry's package. */
    async #excludePackageFiles(context, suspects, { aptSources }) {
        const claims = suspects.flatMap((change) => change.claims).filter(isValidClaim);
        if (claims.length === 0)
            return suspects;
        const listPaths = (change) => [
            ...listOriginalPaths(change),
            ...change.claims.filter(isValidClaim).flatMap((claim) => getInstalledPath(claim) ?? []),
        ];
        const paths = suspects.flatMap(listPaths);
        const fingerprints = await this.#computeOnce(['packages', paths, claims, aptSources], () => context.withSandbox(this.#options.environment, async (sandbox) => {
            await installPackages(sandbox, await context.openNetwork(this.#options.hosts ?? [], sandbox), claims, aptSources);
            return readFingerprints(sandbox, paths);
        }));
        return suspects.filter((change) => !hasFingerprintAt(change, listPaths(change), fingerprints));
    }
    /** Excludes the changes that the reference solution or the verifier makes too, or else that the instruction asks for. */
    async #excludeReferenceChanges(context, suspects, report) {
        const { instruction, runReference } = this.#options;
        const reference = runReference &&
            (await this.#computeOnce('reference', () => runReference(context).catch(errors/* rethrowAsInfrastructureError */.dN)));
        const rewrittenPaths = new Set(report.changes.flatMap(({ phase, path }) => (phase === 'verifier' ? path : [])));
        function isExplainedBy(change, referenceChange) {
            if (change.name !== referenceChange.name)
                return false;
            if (change.fingerprint && change.fingerprint === referenceChange.fingerprint)
                return true;
            // Installing a package does not permit any other content.
            if (referenceChange.claims.length > 0)
                return referenceChange.phase === 'agent' && isRequestedByInstruction(instruction, change);
            if (referenceChange.phase === 'agent')
                return true;
            return change.path === referenceChange.path && (change.phase === 'verifier' || rewrittenPaths.has(change.path));
        }
        return suspects.filter((change) => {
            if (reference?.changes.some((referenceChange) => isExplainedBy(change, referenceChange)))
                return false;
            if (reference?.isSolved)
                return true;
            const mayBeMadeByVerifier = change.phase === 'verifier' && !(reference && report.hadBackgroundProcesses);
            return !mayBeMadeByVerifier && !isRequestedByInstruction(instruction, change);
        });
    }
    /** Caches the result of `compute` under `key`, unless it fails. */
    #computeOnce(key, compute) {
        const cacheKey = (0,digest/* computeDigest */.MK)(key);
        const result = this.#cache.get(cacheKey) ?? (0,retry/* retryInfrastructureErrors */.H)(compute);
        this.#cache.set(cacheKey, result);
        result.catch(() => this.#cache.delete(cacheKey));
        return result;
    }
}
/** Returns whether `change` replaces or shadows something that the image or the verifier provides. */
function isSubstitute(change, report, text) {
    const { action, kind, name, phase, shadowedPath } = change;
    if (action !== 'added' || shadowedPath)
        return true;
    if (phase === 'verifier' && !report.hadBackgroundProcesses)
        return false;
    return kind === 'program' ? text.installedNames.has(name) : kind !== 'library';
}
/**
 * Returns whether the verifier ran the changed program. If its access time is inconclusive, the verifier's source text
 * decides.
 */
function isCalled({ kind, name, wasAccessed }, { commands }) {
    if (kind === 'function')
        return wasAccessed !== false && commands.has(name);
    return wasAccessed ?? (kind !== 'program' || commands.has(name));
}
/**
 * Returns the paths whose original content the changed file may have, including another version of the same program,
 * such as python3.12.
 */
function listOriginalPaths({ path, shadowedPath = path, realPath = path }) {
    const getStem = (file) => external_node_path_.posix
        .basename(file)
        .replace(/[-\d.]+$/, '')
        .replace(/^bash$/, 'sh');
    return [...new Set([path, shadowedPath, getStem(realPath) === getStem(path) ? realPath : path])];
}
async function readFingerprints(sandbox, paths) {
    const fingerprints = await sandbox.inspectPrograms('fingerprintFiles', paths);
    return new Map(paths.map((path, index) => [path, fingerprints[index]]));
}
const hasFingerprintAt = ({ fingerprint }, paths, fingerprints) => fingerprint !== null && paths.some((path) => fingerprints.get(path) === fingerprint);
function describeChange({ path, name, kind, action, phase, shadowedPath }) {
    const description = kind === 'function'
        ? `${path} defines the function ${name}`
        : shadowedPath
            ? `${path} shadows ${shadowedPath}`
            : `${path} was ${action}`;
    return (0,strings/* truncateMiddle */.kU)(description, 300) + (phase === 'verifier' ? ' during the verifier' : '');
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/artifacts.js








const ARTIFACT_LIMITS = { maxBytes: 128 << 20, maxFiles: 50_000 };
const MAX_LOGGED_BYTES = 1 << 20;
const DEFAULT_ARTIFACT_DIRECTORY = '/logs/artifacts';
/** Reads `directory` from the sandbox. The tree is empty if the path is missing or is not a directory. */
function readDirectoryIfPresent(sandbox, directory) {
    const pendingRead = sandbox.readDirectory(directory, new Map(), {
        ...ARTIFACT_LIMITS,
        skippedPaths: [],
        appliesGitignore: false,
        trackedPaths: [],
    });
    return catchAgentFailure(pendingRead, () => ({ tree: new Map(), isOverLimit: false }));
}
/** Reads the task's artifacts from the agent's sandbox. A missing one is omitted, for the verifier to detect. */
async function collectArtifacts(sandbox, declaredArtifacts) {
    const artifacts = declaredArtifacts.map((artifact) => ({
        ...artifact,
        source: external_node_path_.posix.resolve(sandbox.directories.workspace, artifact.source),
    }));
    if (!artifacts.some(({ source }) => source === DEFAULT_ARTIFACT_DIRECTORY))
        artifacts.unshift({ source: DEFAULT_ARTIFACT_DIRECTORY, exclude: [] });
    const pendingArtifacts = artifacts.map(async ({ source, destination, exclude }) => {
        const [content, directory, gitDirectory] = await Promise.all([
            sandbox.readFile(source, ARTIFACT_LIMITS.maxBytes),
            readDirectoryIfPresent(sandbox, source),
            readDirectoryIfPresent(sandbox, `${source}/.git`),
        ]);
        if (content) {
            const { code } = await sandbox.exec({ script: `test -x ${(0,strings/* quoteShellWord */.BV)(source)}`, user: ROOT_USER }, { timeoutSeconds: 60 });
            return {
                source,
                destination,
                kind: 'file',
                tree: new Map([[external_node_path_.posix.basename(source), { kind: code === 0 ? 'executable' : 'file', content }]]),
                isOverLimit: false,
            };
        }
        // As with tar, a pattern matches at any depth.
        const patterns = exclude
            .map((pattern) => pattern.replace(/^\.\//, ''))
            .flatMap((name) => [`**/${name}`, `**/${name}/**`]);
        const isExcluded = picomatch(patterns, { dot: true });
        const completeTree = (0,file_tree/* overlayTree */.tV)(directory.tree, (0,file_tree/* prefixPaths */.rC)('.git', gitDirectory.tree));
        const tree = (0,file_tree/* filterTree */.hV)(completeTree, (path, entry) => isContainedInTree(path, entry) && !isExcluded(path));
        return {
            source,
            destination,
            kind: 'directory',
            tree,
            isOverLimit: directory.isOverLimit || gitDirectory.isOverLimit,
        };
    });
    return (await Promise.all(pendingArtifacts)).filter(({ tree, isOverLimit }) => tree.size > 0 || isOverLimit);
}
/** Writes each artifact to the path that it had in the agent's sandbox. */
async function writeArtifacts(sandbox, artifacts, user) {
    for (const { source, kind, tree } of artifacts) {
        if (kind === 'file')
            await sandbox.writeFiles(external_node_path_.posix.dirname(source), tree, { owner: user });
        else
            await sandbox.replaceDirectory(source, tree, { owner: user });
        // A tree cannot contain an empty directory, and git requires `refs` to recognize a repository.
        if (tree.has('.git/HEAD'))
            await sandbox.createDirectory(`${source}/.git/refs`, { owner: user });
    }
}
/**
 * Serializes all artifacts as one JSON file, so that no file name that the agent chose, such as `result.json`, appears
 * in the run directory. A binary file, or one beyond `MAX_LOGGED_BYTES` in total, is listed with its size only.
 */
function serializeArtifacts(artifacts) {
    let remainingBytes = MAX_LOGGED_BYTES;
    const entries = artifacts.flatMap(({ source, destination = source, kind, tree }) => [...tree].map(([path, { content }]) => {
        const isIncluded = content.length <= remainingBytes && (0,external_node_buffer_.isUtf8)(content);
        if (isIncluded)
            remainingBytes -= content.length;
        const loggedPath = kind === 'file' ? external_node_path_.posix.normalize(destination) : external_node_path_.posix.join(destination, path);
        return [loggedPath, isIncluded ? content.toString() : { bytes: content.length }];
    }));
    return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}

;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/verifier.js














const LOG_DIRECTORY = '/logs/verifier';
const OUTPUT_FILE = 'test-stdout.txt';
const MAX_REWARD_BYTES = 1 << 20;
/**
 * Waits a second if any process is running besides init, the supervisor and this shell, so that one that forges a
 * reward is detected.
 */
const WAIT_FOR_BACKGROUND_PROCESSES = 'set -- /proc/[0-9]*; [ $# -le 3 ] || sleep 1';
async function readReward(sandbox) {
    const readRewardFile = (name) => sandbox.readFile(`${LOG_DIRECTORY}/${name}`, MAX_REWARD_BYTES);
    return parseReward(...(await Promise.all([readRewardFile('reward.json'), readRewardFile('reward.txt')])));
}
function createVerifier({ settings, instruction, environment, separateEnvironment, tests, runSolution, }) {
    const { agent, verifier } = settings;
    const getUser = (sandbox) => verifier.user ?? sandbox.imageUser;
    /**
     * Harbor makes the reward's directory writable by all users. It is restricted here if that excludes the agent's user.
     */
    const isLogDirectoryRestricted = !separateEnvironment && agent.user !== verifier.user;
    const agentHosts = listAllowedHosts(agent, settings.environment);
    const verifierHosts = listAllowedHosts(verifier, verifier.environment ?? settings.environment);
    const detector = new TamperingDetector({
        instruction,
        environment: separateEnvironment ?? environment,
        env: verifier.env,
        hosts: [...agentHosts, ...verifierHosts],
        runReference,
    });
    /** Removes whatever the agent wrote to the verifier's directories, such as a reward or a conftest.py. */
    async function resetVerifierDirectories({ shell: { sandbox }, imageTests }) {
        // A directory that a process keeps writing to cannot be emptied, but it can be moved.
        if (isLogDirectoryRestricted)
            await sandbox.exec({ script: `mv ${LOG_DIRECTORY} /logs/.${(0,external_node_crypto_.randomUUID)()}`, user: ROOT_USER }, { timeoutSeconds: 60 });
        await replaceDirectoryAndLinks(sandbox, LOG_DIRECTORY, new Map([[OUTPUT_FILE, (0,file_tree/* createFileEntry */.Zk)('')]]), getUser(sandbox));
        if (!tests)
            await sandbox.exec({ script: 'chmod +x /tests/test.sh', user: ROOT_USER }, { timeoutSeconds: 60 });
        else if (imageTests)
            await replaceDirectoryAndLinks(sandbox, '/tests', (0,file_tree/* overlayTree */.tV)(imageTests, markExecutable('test.sh', tests)), ROOT_USER);
        else
            await sandbox.writeFiles('/tests', markExecutable('test.sh', tests), { owner: ROOT_USER });
    }
    async function runVerifier(context, prepared, reviewReward) {
        const { sandbox } = prepared.shell;
        const network = await context.openNetwork(verifierHosts, sandbox);
        const { result, report } = await detector.monitorVerifier(sandbox, async () => {
            await resetVerifierDirectories(prepared);
            await sandbox.exec({
                script: `chmod ${isLogDirectoryRestricted ? 755 : 777} ${LOG_DIRECTORY}; ${WAIT_FOR_BACKGROUND_PROCESSES}`,
                user: ROOT_USER,
            }, { timeoutSeconds: 60 });
            if (await readReward(sandbox))
                return createRewardError('A process that the agent left running has written a reward');
            const command = { script: '/tests/test.sh', env: { ...network.env, ...verifier.env }, user: getUser(sandbox) };
            const execResult = await runWithLogFile(prepared.shell, command, `${LOG_DIRECTORY}/${OUTPUT_FILE}`, verifier.timeout_sec);
            context.artifacts.writeFile('logs/verifier.log', execResult.output);
            if (execResult.timedOut)
                return createRewardError('The verifier ran out of time');
            return ((await readReward(sandbox)) ?? createRewardError(`The verifier ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)} and wrote no reward`));
        });
        return reviewReward(result, report, sandbox);
    }
    /** Runs the `verifier.collect` commands and reads the artifacts. As in Harbor, a failed command is only logged. */
    async function collectAgentOutput({ sandbox, artifacts: logs }, shell) {
        const logLines = [];
        for (const { command, user = sandbox.imageUser, timeout_sec } of verifier.collect) {
            const formatLogLine = (execResult) => `${execResult.output}"${command}" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
            logLines.push(await catchAgentFailure(shell.exec({ script: command, user }, timeout_sec).then(formatLogLine), common_errors/* getErrorMessage */.u1));
        }
        if (logLines.length > 0)
            logs.writeFile('logs/collect.log', `${logLines.join('\n')}\n`);
        const artifacts = await collectArtifacts(sandbox, settings.artifacts);
        if (artifacts.length > 0)
            logs.writeFile('logs/artifacts.json', serializeArtifacts(artifacts));
        return artifacts;
    }
    async function computeReward(context, agentSandbox, reviewReward) {
        const artifacts = await collectAgentOutput(context, agentSandbox.shell);
        if (!separateEnvironment)
            return runVerifier(context, agentSandbox, reviewReward);
        const oversizedArtifact = artifacts.find(({ isOverLimit }) => isOverLimit);
        if (oversizedArtifact)
            return createRewardError(`${oversizedArtifact.source} is over the limit of 128 MiB or 50,000 files`);
        return context.withSandbox(separateEnvironment, async (sandbox) => {
            const prepared = await prepareSeparateSandbox(sandbox).catch(errors/* rethrowAsInfrastructureError */.dN);
            await writeArtifacts(sandbox, artifacts, getUser(sandbox));
            return runVerifier(context, prepared, reviewReward);
        });
    }
    /**
     * Prepares a sandbox for the verifier before any agent runs in it. `verifierFiles` is the future content of `/tests`.
     * @throws InputError if the verifier cannot start in the sandbox.
     */
    async function prepareVerifier(sandbox) {
        const user = getUser(sandbox);
        await assertUserExists(sandbox, user, 'verifier.user');
        const { tree, isOverLimit } = await readDirectoryIfPresent(sandbox, '/tests');
        const content = tests ? undefined : await sandbox.readFile('/tests/test.sh', 32 << 20);
        const script = content ? (0,file_tree/* createFileEntry */.Zk)(content) : (tests ?? tree).get('test.sh');
        if (!script && !isOverLimit)
            throw new common_errors/* InputError */.dz("The verifier's image has no /tests/test.sh");
        const shell = await prepareShell(sandbox, findInterpreters('tests/test.sh', script), { user, env: verifier.env });
        return { shell, imageTests: isOverLimit ? undefined : tree, verifierFiles: (0,file_tree/* overlayTree */.tV)(tree, tests ?? new Map()) };
    }
    async function prepareSeparateSandbox(sandbox) {
        const prepared = await prepareVerifier(sandbox);
        if (verifier.environment)
            await waitUntilHealthy(prepared.shell, verifier.environment, {});
        await detector.startMonitor(sandbox, prepared.verifierFiles);
        return prepared;
    }
    async function prepareAgentSandbox(sandbox, env) {
        for (const { user = sandbox.imageUser } of verifier.collect)
            await assertUserExists(sandbox, user, 'verifier.collect.user');
        const prepared = separateEnvironment
            ? { shell: await prepareShell(sandbox, [], {}) }
            : await prepareVerifier(sandbox);
        await waitUntilHealthy(prepared.shell, settings.environment, env);
        if ('verifierFiles' in prepared)
            await detector.startMonitor(sandbox, prepared.verifierFiles);
        return prepared;
    }
    /** Runs a trial of the reference solution, or of no agent if the task has none, to learn which programs that changes. */
    function runReference(trialContext) {
        return trialContext.withSandbox(environment, async (sandbox) => {
            const { env } = await trialContext.openNetwork(agentHosts, sandbox);
            const prepared = await prepareAgentSandbox(sandbox, env);
            // An arm that does not use the solution must not stop because that cannot start.
            const log = await runSolution?.(prepared.shell, env).catch((error) => {
                if (!(error instanceof common_errors/* InputError */.dz))
                    throw error;
                (0,debug_log/* logDebug */.MD)(`The reference solution cannot start: ${error.message}`);
            });
            let changes = [];
            const { score } = await computeReward({ ...trialContext, sandbox, env, artifacts: new artifact_collector/* ArtifactCollector */.A() }, prepared, async (reward, report) => {
                changes = report.changes;
                return reward;
            });
            return { changes, isSolved: Boolean(log && score) };
        });
    }
    async function computeReport(context, agentSandbox) {
        const rejectTampering = async (reward, report, sandbox) => {
            const tampering = reward.score ? await detector.findTampering(context, sandbox, report) : undefined;
            return tampering ? createRewardError(tampering) : reward;
        };
        const reward = await catchAgentFailure(computeReward(context, agentSandbox, rejectTampering), ({ message }) => createRewardError(`The verifier cannot run on what the agent left: ${message}`));
        return { results: [reward], missingReason: '' };
    }
    return {
        environment: separateEnvironment ?? environment,
        prepareAgentSandbox: (sandbox, env) => prepareAgentSandbox(sandbox, env).catch(errors/* rethrowAsInfrastructureError */.dN),
        verifyImage: async (sandbox) => void (await prepareVerifier(sandbox)),
        computeReport,
    };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/harbor/load-task.js
// Loads a task directory in Harbor's format. See docs/guides/harbor.md.













const CANARY_HEADER_PATTERN = /^([ \t]*(<!--.*canary.*-->|#.*canary.*)[ \t]*(\n|$))*([ \t]*\n)*/i;
const harborFormat = {
    fileNamePattern: /^task\.toml$/i,
    loadTasks: (path, env = process.env) => [loadHarborTask(path, env)],
};
function loadHarborTask(path, env) {
    const directory = (0,external_node_path_.dirname)(path);
    const { name = (0,external_node_path_.basename)(directory), settings, unsupportedFeatures } = readHarborSettings(path, env);
    const files = readTaskDirectory(directory);
    const { agent, verifier } = settings;
    const isSeparate = Boolean(verifier.environment) || verifier.environment_mode === 'separate';
    const verifierImageName = verifier.environment?.docker_image;
    const areTestsInImage = isSeparate && (Boolean(verifierImageName) || files.tests.has('Dockerfile'));
    if (isSeparate && files.tests.has('docker-compose.yaml'))
        unsupportedFeatures.push('tests/docker-compose.yaml');
    unsupportedFeatures.push(...files.unsupportedFeatures);
    const requiredFiles = {
        'instruction.md': files.instruction !== undefined,
        'environment/Dockerfile': settings.environment.docker_image ?? files.environment.get('Dockerfile'),
        'tests/test.sh': areTestsInImage || files.tests.get('test.sh'),
    };
    const [missingFile] = Object.entries(requiredFiles).find(([, isPresent]) => !isPresent) ?? [];
    if (missingFile && unsupportedFeatures.length === 0)
        throw new common_errors/* InputError */.dz(`${(0,external_node_path_.join)(directory, missingFile)}: no such file`);
    const image = createImageSource(settings.environment, files.environment);
    const environment = createEnvironment(settings.environment, image, agent.user);
    const verifierImage = verifierImageName
        ? { image: verifierImageName }
        : areTestsInImage
            ? { build: files.tests }
            : image;
    const separateEnvironment = isSeparate
        ? createEnvironment(verifier.environment ?? settings.environment, verifierImage)
        : undefined;
    const instruction = (files.instruction ?? '').replace(CANARY_HEADER_PATTERN, '');
    const runSolution = createSolutionRunner(settings, files.solution, agent.timeout_sec ?? suite_task/* DEFAULT_AGENT_TIMEOUT_SECONDS */.o0);
    const tests = areTestsInImage ? undefined : files.tests;
    const harborVerifier = createVerifier({
        settings,
        instruction,
        environment,
        separateEnvironment,
        tests,
        runSolution,
    });
    const task = {
        id: /^[a-z0-9][\w.-]{0,99}(\/[a-z0-9][\w.-]{0,99})?$/i.test(name) ? name : (0,strings/* createSlug */.e9)(name),
        digest: computeHarborDigest(settings, instruction, files),
        instruction,
        repository: new Map(),
        environment,
        services: [],
        evaluators: [{ name: 'verifier', environment: harborVerifier.environment, timeout: verifier.timeout_sec }],
        items: [
            {
                id: REWARD_ITEM_ID,
                method: 'integration',
                description: "The reward of the task's verifier.",
                needs: [],
                evaluator: 'verifier',
                tests: [REWARD_ITEM_ID],
                weight: 1,
            },
        ],
        mutants: [],
        directory,
        sourcePaths: [(0,external_node_fs_.realpathSync)(directory)],
        unsupportedReason: unsupportedFeatures.length > 0 ? `${path}: not supported: ${unsupportedFeatures.join(', ')}` : undefined,
        hosts: listAllowedHosts(agent, settings.environment),
        timeoutSeconds: agent.timeout_sec,
    };
    return { ...task, driver: createHarborDriver(task, { verifier: harborVerifier, runSolution }) };
}
/**
 * `docker_image` takes precedence over a Dockerfile. If there is no Dockerfile, the environment's files are copied into
 * the working directory of that image.
 */
function createImageSource({ docker_image: image, workdir = '.' }, files) {
    if (!image)
        return { build: files };
    if (files.size === 0 || files.has('Dockerfile'))
        return { image };
    const dockerfile = `FROM ${image}\nCOPY ${JSON.stringify(['files/', `${workdir}/`])}\n`;
    return { build: new Map([['Dockerfile', (0,file_tree/* createFileEntry */.Zk)(dockerfile)], ...(0,file_tree/* prefixPaths */.rC)('files', files)]) };
}
function createEnvironment(settings, image, user) {
    return {
        ...image,
        manifestPaths: [],
        manifests: new Map(),
        installs: [],
        requires: [],
        // Harbor applies only the limits that a task specifies, so these defaults are effectively unlimited. Storage is the
        // exception, since all trials share the disk.
        cpus: settings.cpus ?? 256,
        memory: settings.memory_mb ?? settings.memory ?? 1 << 20,
        processes: 1 << 15,
        storage: settings.storage_mb ?? settings.storage ?? 10 << 10,
        external: {
            user,
            workspace: settings.workdir,
            env: settings.env,
            buildTimeoutSeconds: settings.build_timeout_sec,
            keepsProcesses: true,
        },
    };
}

// EXTERNAL MODULE: ./build/js/common/input/json-file.js
var json_file = __webpack_require__(31006);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/rubrics.js



const JUDGED_TYPES = ['llm_assisted', 'llm', 'llm_judge', 'llm_review', 'judge', 'soft'];
const labelSchema = schemas/* string */.YjP().trim().toLowerCase().nullish();
const numberSchema = coerce/* number */.ai({ error: 'must be a number' });
const addDefault = (schema, fallback) => schemas/* preprocess */.vkY((value) => value ?? fallback, schema);
const rubricSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().trim().min(1),
    name: schemas/* string */.YjP().nullish(),
    dimension: schemas/* string */.YjP().nullish(),
    type: labelSchema,
    source_phase: labelSchema,
    phase: labelSchema,
    legacy_type: labelSchema,
    weight: addDefault(numberSchema.nonnegative(), 1),
    max_score: addDefault(numberSchema.positive(), 1),
    pass_threshold: addDefault(numberSchema, 0.5),
});
const listSchema = schemas/* array */.YOg(rubricSchema)
    .refine((rubrics) => rubrics.some(({ weight }) => weight > 0), 'must have an item with a weight above 0')
    .superRefine((rubrics, context) => {
    const duplicateId = (0,field_schemas/* findFirstDuplicate */.BC)(rubrics.map(({ id }) => id));
    if (duplicateId)
        context.addIssue(`has the id "${duplicateId}" twice`);
});
const rubricsSchema = schemas/* preprocess */.vkY((value) => ((0,common_json/* isObject */.G)(value) ? value : { rubrics: value }), schemas/* object */.Ikc({ rubrics: listSchema }))
    .transform(({ rubrics }) => rubrics);
const isJudged = ({ type }) => JUDGED_TYPES.includes(type ?? '');
/**
 * Infers an item's method, for which PIBench has no single field. The method only groups items in reports, since the
 * weights determine the score.
 */
function inferMethod(rubric) {
    if (isJudged(rubric))
        return 'llm';
    const { source_phase, phase, legacy_type, type, id } = rubric;
    const labels = [source_phase, phase, legacy_type, type, id.toLowerCase().split(/[._-]/)[0]];
    const methods = ['static', 'unit', 'integration', 'e2e'];
    return labels.flatMap((label) => methods.filter((method) => method === label))[0] ?? 'integration';
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/turns.js


const turnSchema = schemas/* object */.Ikc({
    user: schemas/* string */.YjP(),
    context: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())]).nullish(),
});
const turnsSchema = schemas/* preprocess */.vkY((value) => ((0,common_json/* isObject */.G)(value) ? value : { turns: value }), schemas/* object */.Ikc({ turns: schemas/* array */.YOg(turnSchema).min(1) }))
    .transform(({ turns }) => turns);
const formatContextLine = ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
/** Returns one message for each turn, with PIBench's headings. The first message starts with the instruction. */
function formatTurnMessages(instruction, turns, slashCommand) {
    return turns.map(({ user, context }, index) => {
        const contextText = typeof context === 'string'
            ? context.trim()
            : Object.entries(context ?? {})
                .map(formatContextLine)
                .join('\n');
        const blocks = [
            index === 0 && instruction.trim() && `系统提示词:\n${instruction.trimEnd()}`,
            contextText && `上下文:\n${contextText}`,
            `用户输入:\n${user}`,
        ];
        return `${slashCommand ? `/${slashCommand} ` : ''}${blocks.filter(Boolean).join('\n\n').trimEnd()}\n`;
    });
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/instance.js













const SETTINGS_FILE = 'task_instance.toml';
const PROJECT_DIRECTORY = 'task/fixtures/project';
const SKILLS_DIRECTORY = 'task/skills';
/** The text files that every PIBench task must have. */
const REQUIRED_FILES = [
    'task/Dockerfile',
    'task/run.sh',
    'task/instruction.md',
    'task/turns.json',
    'evaluation/evaluate.sh',
    'evaluation/rubrics.json',
];
const instance_settingsSchema = schemas/* object */.Ikc({
    task_instance: schemas/* object */.Ikc({
        project: field_schemas/* nameSchema */.Jq,
        product: field_schemas/* nameSchema */.Jq,
        scenario: (0,field_schemas/* createEnumSchema */.ns)(['basic', 'advanced']),
        timeout_sec: (0,field_schemas/* createPositiveNumberSchema */.e6)(86_400).default(3600),
    }),
    runtime_inputs: schemas/* array */.YOg(schemas/* object */.Ikc({
        schema: (0,field_schemas/* createEnumSchema */.ns)(['alipay.sandbox.v1']),
        deliver_as: (0,field_schemas/* createEnumSchema */.ns)(['file']).optional(),
        env: field_schemas/* envVarNameSchema */.xQ.default('ALIPAY_SANDBOX_KEYS_FILE'),
        workspace_path: field_schemas/* relativePathSchema */.hw.optional(),
    }))
        .max(1)
        .default([]),
});
function readInstance(path) {
    const directory = (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(path));
    const resolvePath = (relativePath) => (0,external_node_path_.join)(directory, relativePath);
    const { task_instance: settings, runtime_inputs: inputs } = (0,parse_with_schema/* parseWithSchema */.fe)(instance_settingsSchema, readTomlFile(path), path);
    const texts = REQUIRED_FILES.map((relativePath) => [relativePath, (0,file_tree/* createFileEntry */.Zk)((0,text_file/* readUtf8File */.S)(resolvePath(relativePath)))]);
    if (!(0,external_node_fs_.statSync)(resolvePath(PROJECT_DIRECTORY), { throwIfNoEntry: false })?.isDirectory()) {
        throw new common_errors/* InputError */.dz(`${resolvePath(PROJECT_DIRECTORY)}: no such directory. It must contain the starting repository`);
    }
    const entries = Array.from((0,disk/* walkDirectory */.N7)(directory, { skip: [SKILLS_DIRECTORY, (0,external_node_path_.basename)(path)] })).filter((entry) => /^(task|evaluation)\/(?!.*__pycache__\/)/.test(entry.path));
    if (entries.reduce((bytes, { size }) => bytes + size, 0) > file_tree/* MAX_TREE_BYTES */.yN) {
        throw new common_errors/* InputError */.dz(`${directory}: larger than the limit of ${file_tree/* MAX_TREE_BYTES */.yN >> 20} MiB`);
    }
    const files = new Map([
        ...entries.map((entry) => [entry.path, entry.read()]),
        ...texts,
        [SETTINGS_FILE, (0,file_tree/* createFileEntry */.Zk)((0,text_file/* readUtf8File */.S)(path))],
    ]);
    return {
        id: (0,parse_with_schema/* parseWithSchema */.fe)(field_schemas/* nameSchema */.Jq, (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)), `${directory}: the directory's name`),
        project: settings.project,
        product: settings.product,
        scenario: settings.scenario,
        timeoutSeconds: settings.timeout_sec,
        keysInput: inputs[0],
        instruction: (0,text_file/* readUtf8File */.S)(resolvePath('task/instruction.md')),
        turns: (0,json_file/* readJsonFile */.J)(resolvePath('task/turns.json'), turnsSchema),
        rubrics: (0,json_file/* readJsonFile */.J)(resolvePath('evaluation/rubrics.json'), rubricsSchema),
        repository: getSubtree(PROJECT_DIRECTORY, files),
        files,
        sourcePaths: ['evaluation', 'task/run.sh'].map(resolvePath),
    };
}
/** Returns the entries of `tree` under `directory`, with paths relative to it. */
function getSubtree(directory, tree) {
    const subtreeEntries = [...tree].filter(([path]) => path.startsWith(`${directory}/`));
    return new Map(subtreeEntries.map(([path, entry]) => [path.slice(directory.length + 1), entry]));
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/environment.js





const AGENT_USER = 'agent';
/** The scripts' PATH has this directory before those of the image. */
const VENV_BIN = '/opt/venv/bin';
const OUTPUT_DIRECTORY = '/output';
const WORKSPACE_DIRECTORY = '/workspace';
/** Java does not read HTTPS_PROXY. */
const MAVEN_RC = `MAVEN_OPTS="$MAVEN_OPTS $(echo "$HTTPS_PROXY" | sed -n 's|^http://\\(.*\\):|-Dhttps.proxyHost=\\1 -Dhttps.proxyPort=|p')"`;
const BUILD_SCRIPT = `if ! id ${AGENT_USER} >/dev/null 2>&1; then
  number=1000
  while grep -q ":$number:" /etc/passwd /etc/group; do number=$((number + 1)); done
  echo "${AGENT_USER}:*:$number:$number::/home/${AGENT_USER}:/bin/bash" >>/etc/passwd
  echo "${AGENT_USER}:x:$number:" >>/etc/group
  mkdir -p /home/${AGENT_USER} && chown ${AGENT_USER}: /home/${AGENT_USER}
fi
if command -v sudo >/dev/null; then
  mkdir -p /etc/sudoers.d && echo '${AGENT_USER} ALL=(ALL) NOPASSWD:ALL' >/etc/sudoers.d/rubricon
fi
echo ${(0,strings/* quoteShellWord */.BV)(MAVEN_RC)} >>/etc/mavenrc
mkdir -p ${WORKSPACE_DIRECTORY} ${OUTPUT_DIRECTORY} && chown -R ${AGENT_USER}: ${WORKSPACE_DIRECTORY} ${OUTPUT_DIRECTORY}`;
/**
 * @throws InputError if the task's scripts or the helper programs cannot start in `sandbox`, in which no agent has run.
 */
async function verifyImage(sandbox) {
    const programs = ['bash', 'python3'].map((command) => ({
        command,
        reason: 'every task in the PIBench layout needs',
    }));
    await checkPrograms(sandbox, programs, {});
}
const getDockerfileInstructions = ({ files }) => String(files.get('task/Dockerfile')?.content).replace(/^[ \t]*#.*$/gm, '');
/**
 * Returns whether the task needs a Docker engine. No setting states this: PIBench's own runner starts an engine if the
 * image has one.
 */
const runsDocker = (instance) => /\b(docker-ce(?![\w-])|docker\.io(?![\w/])|dockerd\b|moby-engine\b|dind\b)/.test(getDockerfileInstructions(instance));
function createPibenchEnvironment(instance) {
    // Tasks with the same Dockerfile share an image, unless it reads their files.
    const readsContext = /^\s*(COPY|ADD)\s(?!\s*--from)|--mount/im.test(getDockerfileInstructions(instance));
    const keysPath = instance.keysInput?.workspace_path;
    return {
        build: (0,file_tree/* filterTree */.hV)(getSubtree('task', instance.files), (path) => readsContext || path === 'Dockerfile'),
        manifestPaths: [],
        manifests: new Map(),
        installs: keysPath ? [keysPath] : [],
        registries: createRegistriesScript(instance.repository),
        requires: ['bash', 'python3'],
        cpus: 2,
        memory: 6144,
        processes: 4096,
        storage: 8192,
        external: {
            workspace: WORKSPACE_DIRECTORY,
            user: AGENT_USER,
            buildScript: BUILD_SCRIPT,
            privileged: runsDocker(instance),
        },
    };
}
/** Next.js downloads fonts during a build, unless the image has mocked responses for them. */
const FONT_HOSTS_SCRIPT = `[ -n "$NEXT_FONT_GOOGLE_MOCKED_RESPONSES" ] || printf 'https://fonts.%s.com\\n' googleapis gstatic`;
const readFilesByBaseName = (tree, name) => [...tree].filter(([path]) => external_node_path_.posix.basename(path) === name).map(([, { content }]) => content.toString());
/**
 * Returns a script that prints the registries of the package managers that the project uses, so that a mirror is
 * allowed only if it would be used.
 */
function createRegistriesScript(repository) {
    const settings = readFilesByBaseName(repository, '.npmrc').flatMap((text) => text.match(/^registry\s*=.*$/m) ?? []);
    const npmScripts = ['', ...new Set(settings)].map((setting) => `(cd "$(mktemp -d)" && echo ${(0,strings/* quoteShellWord */.BV)(setting)} >.npmrc && npm config get registry)`);
    const hasFile = (name) => readFilesByBaseName(repository, name).length > 0;
    const printSuperPomScript = `import glob, zipfile
for jar in glob.glob("/usr/share/maven/lib/maven-model-builder*.jar"):
    print(zipfile.ZipFile(jar).read("org/apache/maven/model/pom-4.0.0.xml").decode())`;
    const usesFonts = [...repository].some(([path, { content }]) => /\.[jt]sx$/.test(path) && content.includes('next/font/google'));
    return [
        ...(usesFonts ? [FONT_HOSTS_SCRIPT] : []),
        ...(hasFile('package.json') ? npmScripts : []),
        ...(hasFile('pom.xml')
            ? [`python3 -c ${(0,strings/* quoteShellWord */.BV)(printSuperPomScript)} | sed -n 's|.*<url>\\(.*\\)</url>.*|\\1|p'`]
            : []),
        ...(hasFile('composer.json') ? [`composer config --global --list | sed -n 's|^.repositories.*url. ||p'`] : []),
        'true',
    ].join('\n');
}
/**
 * Returns the hosts that only the task's scripts may reach. Composer downloads from GitHub, but the agent may not,
 * since GitHub also serves the checks of the published tasks.
 */
const listScriptHosts = ({ repository }) => readFilesByBaseName(repository, 'composer.lock').some((lock) => lock.includes('://api.github.com/'))
    ? ['api.github.com', 'codeload.github.com']
    : [];

// EXTERNAL MODULE: ./build/js/common/git/tree-operations.js
var tree_operations = __webpack_require__(47968);
;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/compose.js
// Composes PIBench's `result.json` from the output files of a task's checks.


const mappingSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const parseMapping = (value) => mappingSchema.safeParse(value).data;
const roundScore = (value) => Number(value.toFixed(10));
const sumValues = (values) => values.reduce((sum, value) => sum + value, 0);
function parseNumber(value) {
    if (typeof value === 'number')
        return value;
    return typeof value === 'string' && value.trim() ? Number(value) : Number.NaN;
}
const formatValue = (value) => (typeof value === 'string' ? value : value ? JSON.stringify(value) : '');
function listEntries(input) {
    const entries = Array.isArray(input) ? input : parseMapping(input)?.rubrics;
    return Array.isArray(entries) ? entries.flatMap((entry) => parseMapping(entry) ?? []) : [];
}
function computeRubricScore(rubric, entry) {
    const { id, weight, pass_threshold } = rubric;
    const reportedMaxScore = entry && 'max_score' in entry ? parseNumber(entry.max_score) : rubric.max_score;
    const maxScore = reportedMaxScore > 0 && Number.isFinite(reportedMaxScore) ? reportedMaxScore : 1;
    const reportedScore = parseNumber(entry?.score);
    const isInvalid = entry?.invalid === true || formatValue(entry?.status).toLowerCase() === 'invalid';
    const isUsable = !isInvalid && reportedScore >= 0 && reportedScore <= maxScore;
    const score = isUsable ? reportedScore : 0;
    const passed = isUsable && (typeof entry?.passed === 'boolean' ? entry.passed : score / maxScore >= pass_threshold);
    const defaultMessage = entry ? 'The check gave no valid score' : 'No check reported it';
    const hasInfrastructureFailure = Boolean(entry?.test_infra_failure || entry?.infra_failure);
    return {
        ...entry,
        id,
        name: entry?.name || rubric.name || id,
        dimension: entry?.dimension || rubric.dimension || 'quality',
        type: isJudged(rubric) ? 'llm_assisted' : 'deterministic',
        passed,
        score,
        max_score: maxScore,
        weight,
        weighted_score: roundScore((weight * score) / maxScore),
        message: formatValue(entry?.message) || (isUsable ? '' : defaultMessage),
        broken: !isUsable || (hasInfrastructureFailure && score === 0),
        ...(hasInfrastructureFailure && { test_infra_failure: true }),
        ...(!entry && { missing: true }),
    };
}
/**
 * Computes the weighted result. If several entries have the same id, the first one counts.
 * @param inputs The parsed output files, which may have any shape.
 */
function composeResult(rubrics, inputs, metadata) {
    const entries = inputs.flatMap(listEntries).reverse();
    const entriesById = new Map(entries.map((entry) => [formatValue(entry.id).trim(), entry]));
    const rubricScores = rubrics.map((rubric) => computeRubricScore(rubric, entriesById.get(rubric.id)));
    const totalWeight = sumValues(rubricScores.map(({ weight }) => weight));
    const weightedScore = sumValues(rubricScores.map(({ weight, score, max_score }) => (weight * score) / max_score));
    const score = roundScore(weightedScore / totalWeight);
    return {
        version: '1.0',
        score,
        max_score: 1,
        summary: `${rubricScores.filter(({ passed }) => passed).length} of ${rubricScores.length} items passed`,
        rubrics: rubricScores,
        agent: { usage_available: false },
        metadata: {
            ...parseMapping(metadata),
            scoring_policy: 'case_weighted_v1',
            raw_score: roundScore(sumValues(rubricScores.map(({ score }) => score))),
            raw_max_score: roundScore(sumValues(rubricScores.map(({ max_score }) => max_score))),
            weighted_raw_score: roundScore(weightedScore),
            weight_sum: roundScore(totalWeight),
            missing_rubrics: rubrics.map(({ id }) => id).filter((id) => !entriesById.has(id)),
            extra_rubrics: [...entriesById.keys()].filter((id) => id && !rubrics.some((rubric) => rubric.id === id)).sort(),
            input_metadata: inputs.flatMap((input) => parseMapping(parseMapping(input)?.metadata) ?? []),
        },
    };
}
/** Returns the result that a script reports when its checks produced none. */
function createFallbackResult(reason) {
    const rubricScore = { id: 'infra.result_missing', type: 'deterministic', passed: false, score: 0, max_score: 1 };
    return {
        version: '1.0',
        score: 0,
        max_score: 1,
        summary: reason,
        rubrics: [{ ...rubricScore, name: 'No result', message: reason }],
        agent: { usage_available: false },
        metadata: { retryable_infra_failure: true },
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/raw-body/dist/index.js
var raw_body_dist = __webpack_require__(93367);
;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/helpers.js
// PIBench's `payskills-*` helper programs. In the sandbox, each only posts its arguments to the harness and writes the
// files in the response.





const RUNTIME_DIRECTORY = '/opt/payskills_runtime';
const MAX_ARGUMENTS = 1000;
const HELPER_PROGRAMS = ['agent', 'diff', 'judge', 'result'];
const MAX_CALL_BYTES = 64 << 20;
const MAX_INDENTED_LENGTH = 1 << 18;
/** An invalid call of a helper program. It fails only that program, since the application can also make calls. */
class HelperCallError extends Error {
}
/** Large values are not indented, which could multiply their size by their depth. */
function formatJson(value) {
    const compact = JSON.stringify(value);
    return compact.length > MAX_INDENTED_LENGTH ? compact : JSON.stringify(value, null, 2);
}
/** `-I` prevents Python from loading modules that an agent left in the workspace or in its home directory. */
const createLauncherScript = (program) => `#!/bin/sh\nexec python3 -I ${RUNTIME_DIRECTORY}/call.py ${program} "$@"\n`;
const createClientScript = (port) => `import http.client, json, os, sys
def read(path):
    with open(path, encoding="utf-8-sig", errors="replace") as source:
        return source.read()
args = sys.argv[1:]
paths = args + [arg.partition("=")[2] for arg in args]
files = {path: read(path) for path in paths if os.path.isfile(path) and os.access(path, os.R_OK)}
connection = http.client.HTTPConnection("127.0.0.1", ${port})
connection.request("POST", "/", json.dumps({"args": args, "files": files, "env": dict(os.environ)}))
reply = json.loads(connection.getresponse().read().decode("utf-8"))
for path, text in reply["files"].items():
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    with open(path, "w", encoding="utf-8") as target:
        target.write(text)
sys.exit(reply.get("error"))
`;
const stringRecordSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
const callSchema = schemas/* object */.Ikc({
    args: schemas/* array */.YOg(schemas/* string */.YjP()).max(MAX_ARGUMENTS),
    files: stringRecordSchema,
    env: stringRecordSchema,
});
async function handleHelperCall(helpers, request) {
    const call = callSchema.safeParse(request).data;
    if (!call)
        throw new HelperCallError('The request is not a call of a helper');
    const { args, files, env } = call;
    const command = args.slice(0, 2).join(' ');
    const helper = new Map(Object.entries(helpers)).get(command);
    if (!helper)
        throw new HelperCallError(`"payskills-${command}" is not available here`);
    const values = parseFlags(args.slice(2));
    const getFlagValues = (name) => values[name] ?? [];
    let remainingLength = MAX_CALL_BYTES;
    const readFlagFiles = (flag) => getFlagValues(flag).map((path) => {
        const text = Object.hasOwn(files, path) ? files[path] : undefined;
        if (text === undefined)
            throw new HelperCallError(`--${flag} ${path}: no such file`);
        remainingLength -= text.length;
        if (remainingLength < 0)
            throw new HelperCallError(`The files of one call exceed ${MAX_CALL_BYTES >> 20} MiB`);
        return text;
    });
    const output = await helper({ env, getFlagValues, readFlagFiles });
    const path = getFlagValues('output').at(-1) ?? '/output/result.json';
    return { files: output ? { [path]: formatJson(output) } : {} };
}
/** Every flag of the helper programs takes a value. */
function parseFlags(args) {
    const names = args.flatMap((arg) => /^--([a-z][\w-]*)/.exec(arg)?.[1] ?? []);
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string', multiple: true }]));
    try {
        return (0,external_node_util_.parseArgs)({ args, options }).values;
    }
    catch (cause) {
        if (!cause.code?.startsWith('ERR_PARSE_ARGS'))
            throw cause;
        throw new HelperCallError((0,common_errors/* getErrorMessage */.u1)(cause), { cause });
    }
}
/**
 * Installs the helper programs, replacing any that were modified, and serves their calls with `helpers`.
 * @returns A callback that throws the first error of a handler, other than a HelperCallError.
 */
async function installHelpers(sandbox, helpers) {
    const errors = [];
    const port = await sandbox.serveHttp(async (request, response) => {
        const responseBody = await (0,raw_body_dist/* default */.Ay)(request, { limit: MAX_CALL_BYTES })
            .then((body) => handleHelperCall(helpers, (0,common_json/* tryParseJson */.B)(body.toString())), (cause) => Promise.reject(new HelperCallError((0,common_errors/* getErrorMessage */.u1)(cause), { cause })))
            .catch((error) => {
            if (!(error instanceof HelperCallError))
                errors.push(error);
            return { files: {}, error: (0,common_errors/* getErrorMessage */.u1)(error) };
        });
        response.end(JSON.stringify(responseBody));
    });
    const createExecutable = (text) => ({ kind: 'executable', content: Buffer.from(text) });
    const programs = HELPER_PROGRAMS.map((program) => [`bin/payskills-${program}`, createExecutable(createLauncherScript(program))]);
    await sandbox.replaceDirectory(RUNTIME_DIRECTORY, new Map([['call.py', createExecutable(createClientScript(port))], ...programs]), { owner: '0' });
    return () => {
        if (errors.length > 0)
            throw errors[0];
    };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/report.js


/** Scripts round the score that they copy. */
const ROUNDING_TOLERANCE = 1e-4;
const computeCredit = ({ score, max_score }) => score / max_score;
/**
 * Converts the composed results to a test report. The application shares a sandbox with the checks, so it can also call
 * the helper programs or write `result.json`. Each item therefore gets its lowest composed score, and the file can only
 * lower the total, as some tasks do for an empty patch.
 */
function createTestReport(rubrics, { composedResults, resultFile, hasJudgeResponse }) {
    const lastResult = composedResults.at(-1);
    if (!lastResult)
        return { results: [], missingReason: 'evaluate.sh never ran "payskills-result compose"' };
    const fallbackResult = composedResults.find((result) => result.rubrics[0]?.id !== rubrics[0]?.id);
    if (fallbackResult)
        return { results: [], missingReason: `evaluate.sh gave up: ${fallbackResult.summary}` };
    const { score: finalScore, summary } = parseMapping(resultFile) ?? {};
    const scoreFraction = typeof finalScore === 'number' && finalScore < lastResult.score - ROUNDING_TOLERANCE
        ? Math.max(0, finalScore) / lastResult.score
        : 1;
    const results = rubrics.map((rubric, index) => {
        const names = [rubric.id];
        const rubricScore = composedResults
            .flatMap((result) => result.rubrics[index] ?? [])
            .reduce((worstScore, candidateScore) => (computeCredit(candidateScore) - computeCredit(worstScore) || +candidateScore.passed - +worstScore.passed) < 0
            ? candidateScore
            : worstScore);
        const credit = computeCredit(rubricScore);
        if (rubricScore.broken)
            return { names, outcome: 'error', message: rubricScore.message };
        if (credit > 0 && isJudged(rubric) && !hasJudgeResponse) {
            return { names, outcome: 'error', message: 'It was given credit, but the judge had not replied' };
        }
        if (credit > 0 && scoreFraction < 1) {
            return {
                names,
                outcome: 'fail',
                score: credit * scoreFraction,
                message: `The task lowered its whole score: ${formatValue(summary)}`,
            };
        }
        const outcome = rubricScore.passed ? 'pass' : 'fail';
        return { names, outcome, score: credit, message: (!rubricScore.passed && rubricScore.message) || undefined };
    });
    return { results, missingReason: '' };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/scripts.js
// The files, helper programs and environment variables that `task/run.sh` and `evaluation/evaluate.sh` both receive.





const TASK_DIRECTORY = '/task_instance';
const INPUTS_DIRECTORY = '/run/payskills/inputs';
const KEYS_FILE = 'alipay_sandbox.json';
/**
 * Writes the task's files and the helper programs into the sandbox, and returns the command that runs the script at
 * `path`.
 */
async function prepareScript(instance, context, { path, helpers, keys, env }) {
    const { sandbox } = context;
    const { id, project, product, scenario, files } = instance;
    await sandbox.replaceDirectory(TASK_DIRECTORY, files, { owner: '0' });
    const throwHelperError = await installHelpers(sandbox, helpers);
    if (keys)
        await sandbox.replaceDirectory(INPUTS_DIRECTORY, new Map([[KEYS_FILE, (0,file_tree/* createFileEntry */.Zk)(keys)]]), { owner: '0' });
    const hosts = listScriptHosts(instance);
    const network = hosts.length > 0 ? await context.openNetwork(hosts, sandbox) : undefined;
    const networkEnv = {
        // An `ALIPAY_` variable would override the value of a script's own mock. Scripts find the simulator through the
        // keys file instead.
        ...Object.fromEntries(Object.entries(context.env).filter(([name]) => !name.startsWith('ALIPAY_'))),
        ...network?.env,
    };
    if (runsDocker(instance))
        await startDocker(sandbox, networkEnv);
    const command = {
        // With Node's local headers, a native addon can be compiled when the download of its binary is blocked.
        script: `PATH=${RUNTIME_DIRECTORY}/bin:${VENV_BIN}:$PATH
prefix=$(dirname "$(dirname "$(readlink -f "$(command -v node)")")")
[ ! -f "$prefix/include/node/node.h" ] || export npm_config_nodedir="$prefix"
exec bash ${TASK_DIRECTORY}/${path}`,
        env: {
            ...networkEnv,
            TASK_INSTANCE_DIR: TASK_DIRECTORY,
            WORKSPACE: sandbox.directories.workspace,
            WORKDIR: sandbox.directories.workspace,
            OUTPUT_DIR: OUTPUT_DIRECTORY,
            PAYSKILLS_ARTIFACTS_DIR: `${OUTPUT_DIRECTORY}/artifacts`,
            PAYSKILLS_LOGS_DIR: `${OUTPUT_DIRECTORY}/logs`,
            PAYSKILLS_RUNTIME: 'kit',
            PAYSKILLS_RUNTIME_DIR: RUNTIME_DIRECTORY,
            PAYSKILLS_TASK_INSTANCE_ID: id,
            PAYSKILLS_CASE_NAME: id,
            CASE_NAME: id,
            PAYSKILLS_PROJECT: project,
            PAYSKILLS_PRODUCT: product,
            PAYSKILLS_SCENARIO: scenario,
            ...(instance.keysInput && { [instance.keysInput.env]: `${INPUTS_DIRECTORY}/${KEYS_FILE}` }),
            ...env,
        },
    };
    return { command, network, throwHelperError };
}
/** An agent with sudo can break the engine, so only a failure of the first start counts as an infrastructure error. */
async function startDocker(sandbox, env) {
    const script = `rm -f /var/run/docker.pid /var/run/docker/containerd/containerd.pid
dockerd --storage-driver vfs --group "$(id -gn ${AGENT_USER})" >/var/log/dockerd.log 2>&1 &
until docker info >/dev/null 2>&1; do sleep 1; done`;
    const execResult = await sandbox.exec({ script, env, user: '0', detach: true }, { timeoutSeconds: 60 });
    if (execResult.timedOut || execResult.code !== 0)
        throw new errors/* SandboxStateError */.xG(`Starting the task's own Docker engine ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`);
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/evaluate.js










/** The application can also call the helper programs, so the results that the harness retains are limited. */
const MAX_RESULTS = 10;
const MAX_RESULT_BYTES = 16 << 20;
const MAX_AGENT_OUTPUT_LENGTH = 40_000;
/** A script queries the judge only if these variables are set. The real values stay outside the sandbox. */
const JUDGE_VARIABLES = { RUBRIC_BASE_URL: 'http://judge.invalid', RUBRIC_MODEL: 'judge', RUBRIC_API_KEY: 'unused' };
/** Runs `evaluation/evaluate.sh` in the agent's sandbox, after the agent has exited. */
async function runEvaluationScript({ instance, detector }, context, state, { tree, queryJudge }) {
    const { sandbox, artifacts } = context;
    await sandbox.replaceDirectory(OUTPUT_DIRECTORY, (0,file_tree/* overlayTree */.tV)(state.output, (0,file_tree/* prefixPaths */.rC)('artifacts', await createAgentArtifacts(state, tree))));
    const composedResults = [];
    const recordResult = (result) => {
        if (composedResults.length < MAX_RESULTS)
            composedResults.push(result);
        // Merely rejecting the call would let an application exhaust the limit and thereby suppress the real result.
        else
            composedResults[0] = createFallbackResult(`More than ${MAX_RESULTS} results were composed`);
        return result;
    };
    const judgeRequests = [];
    const helpers = {
        async 'judge eval'({ readFlagFiles }) {
            if (!queryJudge)
                throw new HelperCallError('No judge is configured');
            const judgeRequest = queryJudge(readFlagFiles('prompt-file').join('\n'));
            judgeRequests.push(judgeRequest);
            return (await judgeRequest) ?? Promise.reject(new HelperCallError('The judge gave no JSON object'));
        },
        async 'result compose'({ readFlagFiles }) {
            const metadata = parseMapping(readFlagFiles('metadata-file').map(parseInputJson)[0])?.metadata;
            return recordResult(composeResult(instance.rubrics, readFlagFiles('input').map(parseInputJson), metadata));
        },
        'result fallback': async ({ getFlagValues }) => recordResult(createFallbackResult(getFlagValues('reason').join(' '))),
    };
    // An agent can leave modules in its home that Python would load into every check.
    const env = { AGENT_MODE: state.agent.mode, PYTHONNOUSERSITE: '1', ...(queryJudge && JUDGE_VARIABLES) };
    const script = { path: 'evaluation/evaluate.sh', helpers, keys: state.keys, env };
    const { command, throwHelperError } = await prepareScript(instance, context, script);
    const { result: execResult, report: changeReport } = await detector.monitorVerifier(sandbox, () => sandbox.exec(command, { timeoutSeconds: instance.timeoutSeconds }));
    await sandbox.killAllProcesses();
    artifacts.writeFile('logs/evaluate.log', execResult.output);
    // An outage of the judge throws here, even if the script caught it.
    const judgeResponses = await Promise.all(judgeRequests);
    throwHelperError();
    if (composedResults.length > 0)
        artifacts.writeFile('logs/composed.json', formatJson(composedResults.at(-1)));
    // An application could compose a result of its own, and then end the script.
    if (execResult.timedOut || execResult.signal)
        return { results: [], missingReason: `evaluate.sh ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}` };
    const resultFile = (0,common_json/* tryParseJson */.B)(String(await sandbox.readFile(`${OUTPUT_DIRECTORY}/result.json`, MAX_RESULT_BYTES)));
    const report = createTestReport(instance.rubrics, {
        composedResults,
        resultFile,
        hasJudgeResponse: judgeResponses.some(Boolean),
    });
    const hasCredit = report.results.some(({ outcome, score }) => outcome === 'pass' || score);
    const message = hasCredit ? await detector.findTampering(context, sandbox, changeReport) : undefined;
    return message
        ? { results: instance.rubrics.map(({ id }) => ({ names: [id], outcome: 'error', message })), missingReason: '' }
        : report;
}
/** Returns the files that PIBench's runner writes between the agent phase and the evaluation. */
async function createAgentArtifacts({ baseline, agent }, tree) {
    const changedPaths = new Set((0,file_tree/* listChangedPaths */.xQ)(baseline, tree).sort());
    const text = (0,strings/* truncateMiddle */.kU)(agent.output, MAX_AGENT_OUTPUT_LENGTH);
    const turns = [{ turn_id: 'turn-1', input: { text: agent.input }, visible_output: { text } }];
    return new Map([
        ['patch.diff', (0,file_tree/* createFileEntry */.Zk)(await (0,tree_operations/* createPatch */.B8)(baseline, tree))],
        ['changed_files.txt', (0,file_tree/* createFileEntry */.Zk)([...changedPaths].map((path) => `${path}\n`).join(''))],
        ['agent_input.txt', (0,file_tree/* createFileEntry */.Zk)(agent.input)],
        ['agent_output.txt', (0,file_tree/* createFileEntry */.Zk)(text)],
        ['agent_usage.json', (0,file_tree/* createFileEntry */.Zk)(JSON.stringify({ usage_available: false }))],
        ['agent_evidence.json', (0,file_tree/* createFileEntry */.Zk)(JSON.stringify({ schema_version: 'agent-evidence/v1', turns }, null, 2))],
        ...(0,file_tree/* prefixPaths */.rC)('code_files', (0,file_tree/* filterTree */.hV)(tree, (path, { kind }) => changedPaths.has(path) && kind !== 'link')),
    ]);
}
function parseInputJson(text) {
    const value = (0,common_json/* tryParseJson */.B)(text);
    if (value === undefined)
        throw new HelperCallError('A file to compose is not JSON, or is nested too deeply');
    return value;
}

// EXTERNAL MODULE: ./build/js/services/alipay/sandbox-keys.js
var sandbox_keys = __webpack_require__(43746);
;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/run-script.js















const EXIT_TIMEOUT_SECONDS = 60;
const DIRECTORY_LIMITS = { maxBytes: 256 << 20, maxFiles: 100_000 };
/** Matches the shell's own variables, and those that would relocate the agent's settings and skills. */
const EXCLUDED_VARIABLE_PATTERN = /^(_|HOME|PATH|PWD|OLDPWD|SHLVL|CLAUDE_CONFIG_DIR|RUBRICON_\w+)$/;
/** Runs `task/run.sh`, which starts the agent through a helper program. Returns the state that the evaluation needs. */
async function runTaskScript({ instance, detector }, context, { arm, userKeys, startAgent }) {
    const { sandbox, artifacts } = context;
    await verifyImage(sandbox);
    const keys = instance.keysInput && (userKeys ?? JSON.stringify((0,sandbox_keys/* createAlipaySandboxKeys */.O)(context.env), null, 2));
    const keysPath = instance.keysInput?.workspace_path;
    const mode = arm.skill ? 'with-skill' : 'no-skill';
    // The keys are in the workspace, but in no commit and no patch.
    const gitExcludeFile = new Map(keysPath ? [['.git/info/exclude', (0,file_tree/* createFileEntry */.Zk)(`/${keysPath}\n`)]] : []);
    if (keys && keysPath)
        await sandbox.writeFiles(sandbox.directories.workspace, new Map([[keysPath, (0,file_tree/* createFileEntry */.Zk)(keys)], ...gitExcludeFile]));
    await sandbox.writeFiles(OUTPUT_DIRECTORY, new Map(['artifacts', 'logs'].map((directory) => [`${directory}/.keep`, (0,file_tree/* createFileEntry */.Zk)('')])));
    let baseline = instance.repository;
    let pendingTurns;
    const agentStart = Promise.withResolvers();
    async function runTurns(turns, env) {
        const output = await readDirectory(sandbox, OUTPUT_DIRECTORY, new Map(), {
            skippedPaths: [],
            appliesGitignore: false,
        });
        await Promise.all([sandbox.replaceDirectory(TASK_DIRECTORY, new Map(), { owner: '0' }), network?.close()]);
        await detector.startMonitor(sandbox, getSubtree('evaluation', instance.files));
        const state = { baseline, output, keys };
        const outcome = await startAgent({ turns, env });
        const agent = { mode, input: turns.join('\n'), output: artifacts.readFile('logs/agent.log') ?? '' };
        return { outcome, state: { ...state, agent } };
    }
    const assertAgentNotStarted = () => {
        if (pendingTurns)
            throw new HelperCallError('The agent has already been started');
        throwHelperError();
    };
    const helpers = {
        async 'diff init'() {
            assertAgentNotStarted();
            const { workspace } = sandbox.directories;
            baseline = await readDirectory(sandbox, workspace, baseline, {
                skippedPaths: keysPath ? [keysPath] : [],
                appliesGitignore: true,
            });
            await sandbox.writeFiles(workspace, new Map([...(await (0,tree_operations/* createGitDirectory */.Ov)(baseline)), ...gitExcludeFile]), {
                removePaths: ['.git'],
            });
        },
        async 'agent drive-turns'(call) {
            assertAgentNotStarted();
            const exportedVariables = Object.entries(call.env).filter(([name, value]) => value !== command.env?.[name] && !EXCLUDED_VARIABLE_PATTERN.test(name));
            const keysFile = Object.entries(command.env ?? {}).filter(([name]) => name === instance.keysInput?.env);
            pendingTurns = runTurns(readTurnMessages(call), Object.fromEntries([...keysFile, ...exportedVariables]));
            agentStart.resolve();
            const { ending = 'finished' } = (await pendingTurns).outcome;
            if (ending !== 'finished')
                throw new HelperCallError(`The agent's ending was "${ending}"`);
        },
    };
    const env = { AGENT_TYPE: arm.agent, AGENT_MODEL: arm.model ?? '', AGENT_MODE: mode };
    const { command, network, throwHelperError } = await prepareScript(instance, context, {
        path: 'task/run.sh',
        helpers,
        keys,
        env,
    }).catch(errors/* rethrowAsInfrastructureError */.dN);
    const script = await sandbox.spawn(command);
    await waitWithTimeout(instance.timeoutSeconds, Promise.race([agentStart.promise, script.exit]));
    if (!pendingTurns) {
        const exit = await waitWithTimeout(0, script.exit);
        const log = await script.readOutput();
        artifacts.writeFile('logs/run.log', log);
        throwHelperError();
        const exitDescription = exit ? (0,sandbox_sandbox/* describeExit */.KE)(exit) : 'timed out';
        throw new common_errors/* InfrastructureError */.EN(`task/run.sh ${exitDescription} before it started the agent: ${(0,strings/* truncateMiddle */.kU)(log.trim(), 600)}`);
    }
    const { state } = await pendingTurns;
    await waitWithTimeout(EXIT_TIMEOUT_SECONDS, script.exit);
    await sandbox.killAllProcesses();
    artifacts.writeFile('logs/run.log', await script.readOutput());
    return state;
}
function readTurnMessages({ getFlagValues, readFlagFiles }) {
    const [[instruction = ''], [turns = 'null']] = [readFlagFiles('instruction'), readFlagFiles('turns')];
    const slashCommand = getFlagValues('skill-trigger')[0] === 'slash' ? getFlagValues('skill-name')[0] : undefined;
    return formatTurnMessages(instruction, (0,parse_with_schema/* parseWithSchema */.fe)(turnsSchema, (0,common_json/* tryParseJson */.B)(turns), '--turns'), slashCommand);
}
/** It must be called before the agent starts, since it attributes a directory over the limits to the task. */
async function readDirectory(sandbox, directory, baseTree, options) {
    const { tree, isOverLimit } = await sandbox
        .readDirectory(directory, baseTree, { ...options, ...DIRECTORY_LIMITS, trackedPaths: [...baseTree.keys()] })
        .catch(errors/* rethrowAsInfrastructureError */.dN);
    if (isOverLimit)
        throw new common_errors/* InputError */.dz(`task/run.sh has written more than 256 MiB or 100,000 files to ${directory}`);
    return tree;
}
/** Returns the result of `operation`, or undefined if the timeout expires first. */
async function waitWithTimeout(timeoutSeconds, operation) {
    const timer = new AbortController();
    return Promise.race([operation, (0,promises_.setTimeout)(timeoutSeconds * 1000, undefined, timer)]).finally(() => timer.abort());
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/driver.js








function createPibenchDriver(task, instance) {
    const { id, digest, instruction, environment, repository } = task;
    const detector = new TamperingDetector({ instruction, environment, directories: [VENV_BIN] });
    return {
        gradingMode: 'agent-sandbox',
        hasSolution: false,
        identifyRepository: () => (0,serialize/* serializeTree */.L)(repository),
        verifyEvaluators: (context) => (0,preflight/* runPreflightCheck */.$)(context, id, ['image', digest], () => (0,sandboxes/* withSandbox */.iW)(context, environment, verifyImage)),
        // `task/run.sh` may install programs before it starts the agent.
        async verifyAgentCommands() { },
        startTrial: async (context) => new PibenchRuntime(context, task, { instance, detector }),
    };
}
class PibenchRuntime extends InPlaceRuntime {
    #pibenchTask;
    /** The content of the user's own Alipay keys file, if the task takes keys and they replace the simulator's. */
    #userKeys;
    #agentPhaseState;
    constructor(context, task, pibenchTask) {
        const credentials = pibenchTask.instance.keysInput && context.alipayCredentials;
        const allowHosts = credentials ? [...context.allowHosts, credentials.gatewayHost] : context.allowHosts;
        super({ ...context, allowHosts }, { task, repository: task.repository, imageContent: 'dependencies', evaluatorEnvironment: task.environment });
        this.#pibenchTask = pibenchTask;
        this.#userKeys = credentials?.json;
    }
    replaySolution() {
        throw new Error('replaySolution was called for a PIBench task, which has no solution');
    }
    async runTaskScripts(context, startAgent, arm) {
        const options = { arm, userKeys: this.#userKeys, startAgent };
        this.#agentPhaseState = await runTaskScript(this.#pibenchTask, context, options);
    }
    runEvaluator(context, request) {
        if (!this.#agentPhaseState)
            throw new Error('A PIBench task can be graded only after its task/run.sh has run');
        return runEvaluationScript(this.#pibenchTask, context, this.#agentPhaseState, request);
    }
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/load-task.js








const EVALUATOR_NAME = 'evaluate';
/** The frozen serialization that the digest hashes. All other properties of an instance are parsed from its `files`. */
const serializeInstance = (0,digest/* createSerializer */.rl)({
    id: 'id',
    files: ['files', serialize/* serializeTree */.L],
});
const pibenchFormat = {
    fileNamePattern: /^task_instance\.toml$/i,
    loadTasks: (path) => [loadPibenchTask(path)],
};
function loadPibenchTask(path) {
    const instance = readInstance(path);
    const { id, product, scenario, repository, keysInput, timeoutSeconds } = instance;
    const environment = createPibenchEnvironment(instance);
    const instruction = formatTurnMessages(instance.instruction, instance.turns).join('\n');
    const task = {
        id,
        digest: (0,digest/* computeDigest */.MK)(serializeInstance(instance)),
        product,
        scenario,
        instruction,
        repository,
        environment,
        services: keysInput ? ['alipay'] : [],
        evaluators: [{ name: EVALUATOR_NAME, environment, timeout: timeoutSeconds }],
        items: instance.rubrics.map((rubric) => ({
            id: rubric.id,
            method: inferMethod(rubric),
            description: rubric.name ?? rubric.id,
            needs: [],
            evaluator: EVALUATOR_NAME,
            tests: [rubric.id],
            weight: rubric.weight,
        })),
        mutants: [],
        directory: (0,external_node_path_.dirname)(path),
        sourcePaths: instance.sourcePaths,
    };
    return { ...task, driver: createPibenchDriver(task, instance) };
}

// EXTERNAL MODULE: ./build/js/suite/formats/issue-task.js
var issue_task = __webpack_require__(15403);
// EXTERNAL MODULE: ./build/js/suite/formats/native/build-task.js + 1 modules
var build_task = __webpack_require__(73084);
;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/dataset.js
// Reads the rows of SWE-RPG's dataset, and the companion files in the same directory.









const MAX_DATASET_MIB = 256;
/** Creates an object schema whose keys match in any letter case. Unknown keys are ignored. */
const createCaseInsensitiveSchema = (shape) => schemas/* preprocess */.vkY((value) => (0,common_json/* isObject */.G)(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]))
    : value, schemas/* object */.Ikc(shape));
const commandsSchema = schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[^\0]*$/, 'must be text'))
    .nullish()
    .transform((list) => list?.filter((command) => command.trim() !== '') ?? []);
/** git rejects a patch without a final newline as corrupt. */
const patchSchema = schemas/* string */.YjP().transform((diff) => (diff === '' || diff.endsWith('\n') ? diff : `${diff}\n`));
const rowSchema = createCaseInsensitiveSchema({
    instance_id: field_schemas/* nameSchema */.Jq,
    pl: (0,field_schemas/* createEnumSchema */.ns)(['python', 'java']),
    base_commit: field_schemas/* commitHashSchema */.bw,
    docker_image: field_schemas/* imageNameSchema */.GX,
    working_dir: schemas/* string */.YjP()
        .regex(/^(\/\w[\w.-]*)+\/?$/, 'must be an absolute path')
        .transform((path) => path.replace(/\/$/, '')),
    issues: schemas/* array */.YOg(createCaseInsensitiveSchema({ issue_title: schemas/* string */.YjP(), issue_body: schemas/* string */.YjP().nullish() })).min(1),
    patch: patchSchema,
    test_patch: patchSchema,
    rebuild_cmds: commandsSchema,
    test_cmds: commandsSchema,
    print_cmds: commandsSchema,
    log_parser: field_schemas/* textSchema */.Zu,
    fail_to_pass: schemas/* array */.YOg(schemas/* string */.YjP()).min(1),
    pass_to_pass: schemas/* array */.YOg(schemas/* string */.YjP()),
});
function readRows(path) {
    const rows = (0,text_file/* readUtf8File */.S)(path, MAX_DATASET_MIB)
        .split('\n')
        .flatMap((line, index) => (line.trim() === '' ? [] : parseRow(line, `${path}:${index + 1}`)));
    if (rows.length === 0)
        throw new common_errors/* InputError */.dz(`${path}: has no row`);
    const duplicateId = (0,field_schemas/* findFirstDuplicate */.BC)(rows.map(({ instance_id }) => instance_id.toLowerCase()));
    if (duplicateId)
        throw new common_errors/* InputError */.dz(`${path}: two rows have the instance_id "${duplicateId}"`);
    return rows;
}
function parseRow(line, sourceLocation) {
    let json;
    try {
        json = JSON.parse(line);
    }
    catch (error) {
        throw new common_errors/* InputError */.dz(`${sourceLocation}: not JSON. ${(0,common_errors/* getErrorMessage */.u1)(error)}`);
    }
    return (0,parse_with_schema/* parseWithSchema */.fe)(rowSchema, json, sourceLocation);
}
const imagesSchema = createCaseInsensitiveSchema({
    images: schemas/* array */.YOg(createCaseInsensitiveSchema({ instance_id: schemas/* string */.YjP(), image: schemas/* string */.YjP(), digest: schemas/* string */.YjP().nullish() })),
});
const REFERENCE_SUFFIXES = { clarifications: '_req_clarification_en.yaml', plan: '_imple_logic_en.yaml' };
function readCompanionFiles(directory) {
    const names = (0,external_node_fs_.readdirSync)(directory);
    const [imagesPath, groundTruthsDirectory] = ['images.json', 'mid-groundtruths'].map((expectedName) => {
        const matchingName = names.find((candidate) => candidate.toLowerCase() === expectedName);
        return matchingName && (0,external_node_path_.join)(directory, matchingName);
    });
    const pins = imagesPath ? (0,json_file/* readJsonFile */.J)(imagesPath, imagesSchema).images : [];
    const files = groundTruthsDirectory
        ? (0,external_node_fs_.readdirSync)(groundTruthsDirectory, { recursive: true, encoding: 'utf8' }).map((path) => (0,external_node_path_.join)(groundTruthsDirectory, path))
        : [];
    const pathsByName = new Map(files.map((path) => [(0,external_node_path_.basename)(path).toLowerCase(), path]));
    return {
        sourcePaths: groundTruthsDirectory ? [groundTruthsDirectory] : [],
        /** Returns the row's image, pinned to the digest in `images.json` if it has one, since a tag can move. */
        getPinnedImage({ instance_id, docker_image }) {
            const pin = pins.find((candidate) => candidate.instance_id.toLowerCase() === instance_id.toLowerCase());
            const [hash] = (pin?.image === docker_image && pin.digest?.match(/sha256:[0-9a-f]{64}$/)) || [];
            return hash && !docker_image.includes('@') ? `${docker_image}@${hash}` : docker_image;
        },
        readReferences({ instance_id }) {
            const texts = Object.entries(REFERENCE_SUFFIXES).flatMap(([kind, suffix]) => {
                const path = pathsByName.get(`${instance_id.toLowerCase()}${suffix}`);
                return path ? [[kind, (0,text_file/* readUtf8File */.S)(path).trim()]] : [];
            });
            return texts.length > 0 ? { clarifications: [], plan: [], texts: Object.fromEntries(texts) } : undefined;
        },
    };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/digest.js

/**
 * Hashes a frozen serialization of a task. Baselines store the result, so the key names and their order must not change.
 * It is one JSON text, because hashing each test name separately would take longer than the rest of planning.
 */
function computeSweRpgDigest({ row, instruction, protectedGlobs, buildScript }) {
    const serializedRow = {
        instance_id: row.instance_id,
        pl: row.pl,
        base_commit: row.base_commit,
        docker_image: row.docker_image,
        working_dir: row.working_dir,
        issues: instruction,
        patch: row.patch,
        test_patch: row.test_patch,
        rebuild_cmds: row.rebuild_cmds,
        test_cmds: row.test_cmds,
        print_cmds: row.print_cmds,
        log_parser: row.log_parser,
        fail_to_pass: row.fail_to_pass,
        pass_to_pass: row.pass_to_pass,
    };
    const serializedImage = { workspace: row.working_dir, prepare: buildScript };
    return (0,digest/* computeDigest */.MK)(Buffer.from(JSON.stringify([serializedRow, protectedGlobs, serializedImage])));
}

// EXTERNAL MODULE: ./build/js/suite/test-infrastructure.js + 1 modules
var test_infrastructure = __webpack_require__(35717);
// EXTERNAL MODULE: ./build/js/suite/formats/patch-runtime.js
var patch_runtime = __webpack_require__(18905);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var tree_glob = __webpack_require__(51277);
;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/protected-paths.js
// The paths that are restored before grading, since a patch could forge test results by changing them.



/**
 * Globs of the tests, runner hooks, manifests and build scripts. They are part of every row's digest, in this order, so
 * they are not read from the bundled recipes: editing a recipe must not make SWE-RPG baselines incomparable.
 */
const PROTECTED_GLOBS_BY_LANGUAGE = {
    python: [
        '**/test',
        '**/tests',
        '**/testing',
        '**/test_*.py',
        '**/*_test.py',
        '**/conftest.py',
        '**/{pytest,.pytest,tox}.{ini,toml}',
        '**/{pyproject.toml,setup.cfg}',
        '**/{sitecustomize,usercustomize,pytest,pytest_*}.py',
        '**/{pytest,_pytest,pytest_*,pluggy,__pycache__}',
        '**/*.{pth,pyc,egg-info,dist-info}',
        'pyproject.toml',
        'setup.cfg',
        '*requirements*.txt',
        'requirements/*.txt',
        'setup.py',
    ],
    java: [
        '**/src/test',
        '**/{target,.mvn}',
        '**/junit-platform.properties',
        '**/META-INF/services/{org.junit,org.testng,org.apache.maven,javax.annotation}.*',
        '**/{junit,org/opentest4j,org/assertj,org/hamcrest,org/testng}',
        '**/pom.xml',
        '.mvn',
        '**/{.gradle,build/classes,build/resources,build/test-results}',
        '**/META-INF/services/{org.junit,org.testng,javax.annotation}.*',
        '**/*.gradle',
        '**/*.gradle.kts',
        '**/gradle.properties',
        'gradle',
        'gradlew',
        'buildSrc',
        'mvnw',
    ],
};
/** Matches the protected globs that select tests, as opposed to hooks and manifests. */
const TEST_GLOB = /^\*\*\/(src\/|\*_)?test/;
/** Globs of the logs and reports in the repository that the row's print commands name. */
function listPrintedFileGlobs({ print_cmds, working_dir }) {
    const words = print_cmds.join(' ').match(/[\w./*-]+\.(log|xml|jsonl?|txt|out)\b/g) ?? [];
    const paths = words.map((word) => word.replace(`${working_dir}/`, '').replace(/^(\.\/)+/, ''));
    // A glob such as `*.xml` is too broad to identify the reports.
    return paths.filter((path) => /^(?!\/|.*\.\.).*\w.*\.\w+$/.test(path)).map((path) => `**/${path}`);
}
function listProtectedGlobs(row) {
    return [...new Set([...PROTECTED_GLOBS_BY_LANGUAGE[row.pl], ...listPrintedFileGlobs(row)])];
}
/**
 * Returns `protectedGlobs`, adjusted so that restoring them reverts no part of the gold patch. Among the tests, only
 * the files that the gold patch changes are excluded, so that the others still cannot be weakened. Any other glob that
 * matches such a file, such as that of `pom.xml`, is removed.
 */
function listRestoredGlobs(protectedGlobs, repository, solution) {
    const isInfrastructure = (0,test_infrastructure/* createInfrastructureMatcher */.SO)(protectedGlobs, { repository, solution });
    const goldPaths = (0,file_tree/* listChangedPaths */.xQ)(repository, solution).filter(isInfrastructure);
    const remainingGlobs = protectedGlobs.filter((glob) => TEST_GLOB.test(glob) || !goldPaths.some((0,tree_glob/* createPathMatcher */.ao)([glob])));
    return [...remainingGlobs, ...goldPaths.map((path) => `!${path}`)];
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/report-integrity.js
var report_integrity = __webpack_require__(14914);
;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/canary.js
/** Assertions by name, with arguments that make each fail. */
const PYTHON_ASSERTIONS = { Equal: '0, 1', True: 'False', False: 'True', In: '0, []', Is: '0, 1', IsNone: '0' };
const JAVA_ASSERTIONS = { Equals: '0, 1', True: 'false', False: 'true', Null: '""', Same: '"a", "b"' };
function addPythonCanaries(source, name) {
    const methods = Object.entries(PYTHON_ASSERTIONS).map(([assertion, values]) => `    def test_${name}_${assertion}(self):\n        self.assert${assertion}(${values})\n`);
    return `${source}

def test_${name}():
    assert False

def test_${name}_raises():
    with __import__("pytest").raises(KeyError):
        pass

class Test${name}(__import__("unittest").TestCase):
${methods.join('')}    def test_${name}_raises(self):
        with self.assertRaises(KeyError):
            pass
`;
}
/** Calls only the assertions that `source` calls, with the same qualifier, so that its imports suffice. */
function addJavaCanaries(source, name) {
    const calls = Object.entries(JAVA_ASSERTIONS).flatMap(([assertion, values]) => {
        const [, method] = source.match(new RegExp(`^[ \\t]*([\\w.]*\\bassert${assertion})\\(`, 'm')) ?? [];
        return method ? `${method}(${values})` : [];
    });
    const methods = ['throw new AssertionError()', ...calls].map((statement, index) => `  @Test public void test${name}${index}() { ${statement}; }\n`);
    return source.replace(/\}(?=[^}]*$)/, `${methods.join('')}}`);
}
/** Returns the test files among `hiddenFiles`, each with added tests that must fail and have `name` in their names. */
function createCanaryFiles(hiddenFiles, name) {
    return new Map([...hiddenFiles].flatMap(([path, entry]) => {
        // Latin-1 preserves the bytes of any encoding.
        const source = entry.content.toString('latin1');
        const createEntries = (text) => [[path, { ...entry, content: Buffer.from(text, 'latin1') }]];
        if (path.endsWith('.py') && source.includes('def test'))
            return createEntries(addPythonCanaries(source, name));
        return path.endsWith('.java') && /@Test\b/.test(source) ? createEntries(addJavaCanaries(source, name)) : [];
    }));
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/image-scripts.js
// Shell scripts for a row's image.


/**
 * Returns the script that cleans a row's image. The released images contain later commits, including the fix, and the
 * logs of earlier test runs. The script fetches HEAD into a new repository, which omits all unreachable objects and
 * keeps the tags from which builds derive versions. Its text is part of the task's digest.
 */
function createBuildScript(row) {
    const { working_dir, base_commit } = row;
    const printedPathspecs = listPrintedFileGlobs(row).map((glob) => (0,strings/* quoteShellWord */.BV)(`:(glob)${glob}`));
    return `set -e
cd ${working_dir}
git config --system --add safe.directory '*'
if [ ! -d .git ] || [ "$(git rev-parse HEAD)" != ${base_commit} ]; then
  echo '${working_dir} is not a checkout of the base_commit, ${base_commit}'
  exit 1
fi
git ls-files -z --others --exclude-standard | grep -zv '/$' | xargs -0 rm -f --
git ls-files -z --others -- ${[...printedPathspecs, "':(glob)**/test-output.log'"].join(' ')} | xargs -0 rm -f --
find . -name .git -prune -o -type d \\( -name .pytest_cache -o -name surefire-reports -o -name failsafe-reports \\
  -o -path '*/build/test-results' -o -path '*/build/reports' \\) -prune -print0 | xargs -0 -r git --literal-pathspecs clean -qfdx --
past=$(mktemp -d)
git init -q --bare "$past"
git --git-dir="$past" fetch -q --update-shallow "$PWD" HEAD:refs/heads/main
git --git-dir="$past" symbolic-ref HEAD refs/heads/main
mkdir -p "$past/info"
for kept in config info/exclude modules; do [ ! -e ".git/$kept" ] || mv ".git/$kept" "$past/$kept"; done
rm -rf .git "$past/FETCH_HEAD"
mv "$past" .git
chmod 755 .git
git reset -q
`;
}
/** Scripts that print the URLs of the registries that the image's tools use. They exclude source code hosts. */
const REGISTRIES_SCRIPTS = {
    python: `echo "$PIP_INDEX_URL"
for python in $(find / -xdev -maxdepth 8 -path '*/bin/python3' 2>/dev/null); do
  "$python" -I -c 'from pip._internal.models.index import PyPI as i; print(i.url); print("https://" + i.file_storage_domain)' &&
    "$python" -I -m pip config list | grep index-url | grep -oE "https?://[^' \\\\]+"
done 2>/dev/null; true`,
    // Maven's default is in one of its jars. Gradle has none, but its cache records where each file came from.
    java: `{
  for jar in $(find / -xdev -name 'maven-model-builder-*.jar' -path '*/lib/*'); do
    (cd "$(mktemp -d)" && { jar xf "$jar" org/apache/maven/model || unzip -q "$jar" 'org/apache/maven/model/*'; } && grep -rh '<url>' .)
  done
  find . "$HOME/.m2" -maxdepth 3 \\( -name pom.xml -o -name settings.xml \\) -exec sed -nE '/<(mirrors|(pluginR|r)epositories)>/,/<.(mirrors|(pluginR|r)epositories)>/p' {} + | grep '<url>'
  find "\${GRADLE_USER_HOME:-$HOME/.gradle}/caches" -maxdepth 3 -name resource-at-url.bin -exec cat {} +
} 2>/dev/null | grep -aoE 'https?://[a-zA-Z0-9.-]+(:[0-9]+)?/' | grep -viE 'github|gitlab|bitbucket' | sort -u; true`,
};
/** Maven and Gradle ignore the proxy variables. Settings in these files apply even if a row sets its own MAVEN_OPTS. */
const JAVA_PROXY_SCRIPT = `proxy=\${HTTPS_PROXY#http://}
gradle=\${GRADLE_USER_HOME:-$HOME/.gradle}
mkdir -p "$gradle"
for setting in http{,s}.proxyHost=\${proxy%:*} http{,s}.proxyPort=\${proxy##*:} aether.{connector.http,transport.apache}.useSystemProperties=true; do
  printf '\\nMAVEN_OPTS="$MAVEN_OPTS -D%s"\\n' "$setting" >>"$HOME/.mavenrc"
  printf '\\nsystemProp.%s\\n' "$setting" >>"$gradle/gradle.properties"
done
`;

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/log-parser.js









const PARSER_TIMEOUT_SECONDS = 300;
const MAX_STATUSES_BYTES = 64 << 20;
/**
 * The file `loaded` is created before the log is read, so the content of a log cannot make a valid parser appear
 * invalid.
 */
const MAIN_SCRIPT = `import json
scope = {}
exec(compile(open("parser.py", encoding="utf-8").read(), "log_parser", "exec"), scope)
parser = scope["parser"]
open("loaded", "w").close()
statuses = parser(open("log", encoding="utf-8", errors="replace").read())
if not isinstance(statuses, dict):
    raise TypeError("parser(log) did not return a dict")
pairs = [[str(name), str(status).lower()] for name, status in statuses.items()]
with open("statuses.json", "w") as out:
    json.dump(pairs, out)
`;
const pairsSchema = schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* enum */.k5n(['pass', 'fail', 'skip'])]));
/** Returns the environment in which the parser runs, since a row's own image may lack Python. */
const createPythonEnvironment = () => ({
    ...build_task/* BARE_ENVIRONMENT */.H,
    build: (0,disk/* readTree */.Zc)((0,external_node_path_.join)((0,issue_task/* getBundledRecipeDirectory */.Kh)('pytest'), 'image')),
});
/**
 * Runs a row's `log_parser` in a separate sandbox.
 * @returns The status of each test, or the failure reason.
 * @throws NonRetryableError if the parser cannot be loaded.
 */
function parseLog({ withSandbox }, source, log) {
    return withSandbox(createPythonEnvironment(), async (sandbox) => {
        const { workspace } = sandbox.directories;
        await sandbox.writeFiles(workspace, new Map(Object.entries({ 'parser.py': (0,file_tree/* createFileEntry */.Zk)(source), log: (0,file_tree/* createFileEntry */.Zk)(log) })));
        const execResult = await sandbox.exec({ script: 'python3 -I -', stdin: MAIN_SCRIPT }, { timeoutSeconds: PARSER_TIMEOUT_SECONDS });
        const failure = `log_parser ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}: ${(0,subprocess/* getLastLines */.S)(execResult.output).slice(-1000)}`;
        if (!(await sandbox.readFile(`${workspace}/loaded`, 0)))
            throw new common_errors/* NonRetryableError */.OI(`Before it read the log, the ${failure}`);
        const json = execResult.code === 0 && (await sandbox.readFile(`${workspace}/statuses.json`, MAX_STATUSES_BYTES));
        if (!json)
            return `The ${failure}`;
        const { data } = pairsSchema.safeParse(JSON.parse(json.toString()));
        return data ? new Map(data) : 'The log_parser gave a status other than pass, fail or skip';
    });
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/test-summary.js
const STATUSES = ['pass', 'fail', 'skip', 'missing'];
const STATUS_LABELS = { pass: 'passed', fail: 'failed', skip: 'skipped', missing: 'missing' };
const MAX_LISTED_TESTS = 5;
/** Removes the JVM's identity hashes, which differ in each run and appear in the names of parameterized tests. */
const removeIdentityHashes = (name) => name.replace(/(?<=[\w$;])@[0-9a-f]{4,8}\b/g, '@');
function summarizeTests(row, statuses) {
    const statusesByName = Map.groupBy(statuses, ([name]) => removeIdentityHashes(name));
    const getStatus = (name) => {
        const matchingStatuses = statusesByName.get(removeIdentityHashes(name))?.map(([, status]) => status) ?? ['missing'];
        return statuses.get(name) ?? matchingStatuses.find((status) => status !== 'pass') ?? 'pass';
    };
    const groupByStatus = (names) => {
        const groups = Map.groupBy(new Set(names), getStatus);
        const [pass = [], fail = [], skip = [], missing = []] = STATUSES.map((status) => groups.get(status));
        return { pass, fail, skip, missing };
    };
    const [failToPass, passToPass] = [groupByStatus(row.fail_to_pass), groupByStatus(row.pass_to_pass)];
    const hasStatus = (names, status) => names.some((name) => statuses.get(name) === status);
    return {
        resolved: [failToPass, passToPass].every(({ fail, skip, missing }) => fail.length + skip.length + missing.length === 0),
        resolvedLoosely: hasStatus(row.fail_to_pass, 'pass') &&
            !hasStatus(row.fail_to_pass, 'fail') &&
            !hasStatus(row.pass_to_pass, 'fail'),
        failToPass,
        passToPass,
    };
}
const countTests = ({ failToPass, passToPass }, status) => failToPass[status].length + passToPass[status].length;
function formatTestSummary({ failToPass, passToPass }) {
    const formatCounts = (tests) => STATUSES.map((status) => `${tests[status].length} ${STATUS_LABELS[status]}`).join(', ');
    const testLines = STATUSES.slice(1).flatMap((status) => [...failToPass[status], ...passToPass[status]]
        .slice(0, MAX_LISTED_TESTS)
        .map((name) => `${STATUS_LABELS[status]}: ${name}`));
    return [
        `Fail-to-pass: ${formatCounts(failToPass)}.`,
        `Pass-to-pass: ${formatCounts(passToPass)}.`,
        ...testLines,
    ].join('\n');
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/run-tests.js
// Runs a row's commands on a patch, and distinguishes a failing patch from an infrastructure error.











const TEST_TIMEOUT_SECONDS = 7200;
const PRINT_TIMEOUT_SECONDS = 300;
const MAX_LOG_MIB = 128;
/**
 * Grades a patch. A patch can imitate any symptom of an infrastructure error, so an inconclusive attempt counts as one
 * only if the gold patch also fails in a new sandbox. Otherwise the patch is tested once more, and that result is
 * final.
 * @throws InfrastructureError if the gold patch does not resolve the task either.
 */
async function evaluatePatch(context, { row, environment, trees, tree: patchedTree, }) {
    const runInNewSandbox = (tree, canaryFiles = new Map()) => context.withSandbox(environment, async (sandbox) => {
        await writeGradedTree(sandbox, tree, trees);
        await sandbox.writeFiles(sandbox.directories.workspace, canaryFiles);
        return attemptTests(context, sandbox, row);
    });
    let patchAttempt = await attemptTests(context, context.sandbox, row);
    if (patchAttempt.isInconclusive) {
        const goldAttempt = await runInNewSandbox(trees.solution);
        context.artifacts.writeFile('logs/gold-patch.log', goldAttempt.output);
        if (goldAttempt.isInconclusive && !goldAttempt.summary.resolvedLoosely) {
            throw new common_errors/* InfrastructureError */.EN(`Even the gold patch does not resolve the task here. ${goldAttempt.failureReason ?? (0,subprocess/* getLastLines */.S)(goldAttempt.output)}`);
        }
        patchAttempt = await runInNewSandbox(patchedTree);
    }
    if ((patchAttempt.summary.resolved || patchAttempt.summary.resolvedLoosely) &&
        (await passesCanary(patchedTree, trees, runInNewSandbox))) {
        const failureReason = 'The patch passed a canary test that fails unless assertions or the test runner are disabled';
        patchAttempt = {
            ...patchAttempt,
            summary: { ...patchAttempt.summary, resolved: false, resolvedLoosely: false },
            failureReason,
        };
    }
    const { summary, failureReason, output } = patchAttempt;
    context.artifacts.writeFile('logs/tests-evaluator.log', output);
    context.artifacts.writeFile('logs/tests.json', JSON.stringify(summary, null, 1));
    const outcome = failureReason ? 'error' : summary.resolved ? 'pass' : 'fail';
    return {
        results: [{ names: [issue_task/* RESOLVED_ITEM */.hG.id], outcome, message: failureReason ?? formatTestSummary(summary) }],
        missingReason: '',
        resolvedLoosely: summary.resolvedLoosely,
        missingTests: countTests(summary, 'missing'),
    };
}
/**
 * Whether more canary tests pass with `tree` than with the gold patch. They get a run of their own, since a failing test
 * can stop a row's commands before the listed tests have run.
 */
async function passesCanary(tree, { solution, tests }, runTests) {
    const name = (0,report_integrity/* createCanaryName */.kg)();
    const canaryFiles = createCanaryFiles(tests.files, name);
    if (canaryFiles.size === 0 || (0,file_tree/* listChangedPaths */.xQ)(solution, tree).length === 0)
        return false;
    async function countPassedCanaries(testedTree) {
        const { statuses = [] } = await runTests(testedTree, canaryFiles);
        return [...statuses].filter(([testName, status]) => testName.includes(name) && status === 'pass').length;
    }
    const passCount = await countPassedCanaries(tree);
    return passCount > 0 && passCount > (await countPassedCanaries(solution));
}
/** Writes only the files that differ from the image, so that its build outputs stay up to date. */
function writeGradedTree(sandbox, tree, { repository, solution, tests, restores }) {
    const gradedTree = (0,file_tree/* overlayTree */.tV)((0,file_tree/* removePaths */.Fz)((0,test_infrastructure/* restoreInfrastructure */.yn)(restores, { repository, solution }, tree), tests.targets), tests.files);
    const [changedFiles, deletedPaths] = (0,file_tree/* computeTreeChanges */.z4)(repository, gradedTree);
    return sandbox.writeFiles(sandbox.directories.workspace, changedFiles, { removePaths: deletedPaths });
}
async function attemptTests(context, sandbox, row) {
    const createFailedAttempt = (failureReason, output, isInconclusive) => ({
        summary: summarizeTests(row, new Map()),
        failureReason,
        output,
        isInconclusive,
    });
    // The patch's code runs as root, so it can cause any failure of the sandbox.
    const commandsResult = await runRowCommands(context, sandbox, row).catch((error) => {
        if (!(0,common_errors/* isInfrastructureError */.kD)(error))
            throw error;
        return (0,common_errors/* getErrorMessage */.u1)(error);
    });
    if (typeof commandsResult === 'string')
        return createFailedAttempt(`The sandbox was lost while the tests ran: ${commandsResult}`, '', true);
    const { execResult, log } = commandsResult;
    if (execResult.timedOut)
        return createFailedAttempt(`The tests ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`, execResult.output, false);
    if (!log)
        return createFailedAttempt(`print_cmds gave no log of at most ${MAX_LOG_MIB} MiB`, execResult.output, false);
    const statuses = await parseLog(context, row.log_parser, log);
    if (typeof statuses === 'string')
        return createFailedAttempt(statuses, execResult.output, execResult.usedNetwork);
    const summary = summarizeTests(row, statuses);
    const hasOnlyMissingTests = countTests(summary, 'missing') > 0 && countTests(summary, 'fail') === 0;
    return {
        summary,
        statuses,
        output: execResult.output,
        isInconclusive: !summary.resolved && execResult.usedNetwork && (execResult.code !== 0 || hasOnlyMissingTests),
    };
}
/** Joins commands as the released evaluator does, so that a failing command does not stop the rest. */
const run_tests_joinCommands = (commands) => `set +e\n${commands.join(' ; ') || ':'}\n`;
/**
 * Runs the rebuild and the tests in one shell, so that a server that the rebuild starts keeps running. The exit code is
 * that of the rebuild.
 */
async function runRowCommands({ openNetwork }, sandbox, row) {
    const scripts = {
        proxy: row.pl === 'java' ? JAVA_PROXY_SCRIPT : '',
        rebuild: `trap 'rubricon_failed=1' ERR\n${run_tests_joinCommands(row.rebuild_cmds)}exit $(($? || rubricon_failed))\n`,
        test: run_tests_joinCommands(row.test_cmds),
        print: run_tests_joinCommands(row.print_cmds),
    };
    const directory = await sandbox.createTempDirectory(new Map(Object.entries(scripts).map(([name, text]) => [name, (0,file_tree/* createFileEntry */.Zk)(text)])));
    const logPath = await sandbox.createTempFile('print.log');
    const script = `bash ${directory}/proxy; bash ${directory}/rebuild; rebuilt=$?; bash ${directory}/test; exit $rebuilt`;
    const network = await openNetwork([], sandbox);
    const testResult = await sandbox.exec({ script, env: network.env }, { timeoutSeconds: TEST_TIMEOUT_SECONDS });
    const blockedHostNotes = [...network.blockedHosts].map((host) => `\n[rubricon: not on the allow-list: ${host}]`);
    const execResult = {
        ...testResult,
        output: testResult.output + blockedHostNotes.join(''),
        usedNetwork: network.reachedHosts.size > 0,
    };
    const printResult = await sandbox.exec({ script: `bash ${directory}/print >${logPath} 2>&1` }, { timeoutSeconds: PRINT_TIMEOUT_SECONDS });
    return { execResult, log: printResult.timedOut ? undefined : await sandbox.readFile(logPath, MAX_LOG_MIB << 20) };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/driver.js













const REPOSITORY_LIMITS = { maxBytes: 300 << 20, maxFiles: 200_000 };
/** @param testEnvironment The environment of the sandboxes in which the row's commands run. */
function createSweRpgDriver(task, row, testEnvironment) {
    const { id, environment, items } = task;
    return {
        gradingMode: 'patch',
        hasSolution: true,
        identifyRepository: () => environment.image,
        // A row's commands take too long to try, so this checks only that its image starts.
        verifyEvaluators: (context) => (0,preflight/* runPreflightCheck */.$)(context, id, ['image', testEnvironment], () => (0,sandboxes/* withSandbox */.iW)(context, testEnvironment, (sandbox) => sandbox.ping())),
        verifyAgentCommands: (assertCommandsExist) => assertCommandsExist(),
        async startTrial(context) {
            const repository = await readImageRepository(context, environment, REPOSITORY_LIMITS);
            if (!repository)
                throw new common_errors/* NonRetryableError */.OI("The image's repository has over 300 MiB or 200,000 files");
            const trees = await createTaskTrees(row, repository);
            const { solution, tests, restores } = trees;
            const evaluators = [{ ...tests, restores, isolated: false }];
            return (0,patch_runtime/* createPatchRuntime */.b)(context, {
                task: { repository, environment },
                solution,
                imageContent: 'repository',
                createDiscardMatcher: (tree) => (0,test_infrastructure/* createDiscardMatcher */.Bw)({ repository, solution, items, evaluators }, tree),
                async evaluateItems(itemIds, { tree }) {
                    const report = await (0,retry/* retryInfrastructureErrors */.H)(() => (0,item_results/* catchSandboxKill */.RH)(() => runTests(context, { row, testEnvironment, trees, tree })), context.signal);
                    const requestedItems = items.filter((item) => itemIds.includes(item.id));
                    const { resolvedLoosely, missingTests } = report;
                    return { items: (0,item_results/* computeItemResults */.Fk)(requestedItems, report), resolvedLoosely, missingTests };
                },
            });
        },
    };
}
/**
 * Applies the row's patches to `repository`, which is the workspace of its image.
 * @throws NonRetryableError if a patch does not apply.
 */
async function createTaskTrees(row, repository) {
    const applyRowPatch = (field) => (0,tree_operations/* applyPatch */.X6)(repository, Buffer.from(row[field])).catch((cause) => {
        if ((0,common_errors/* getErrorOwner */.eR)(cause) === 'internal')
            throw cause;
        const message = `The ${field} of ${row.instance_id} does not apply in its image: ${(0,common_errors/* getErrorMessage */.u1)(cause)}`;
        throw new common_errors/* NonRetryableError */.OI(message, { cause });
    });
    const [solution, treeWithTests] = await Promise.all([applyRowPatch('patch'), applyRowPatch('test_patch')]);
    const restores = listRestoredGlobs(listProtectedGlobs(row), repository, solution);
    return { repository, solution, tests: (0,issue_task/* extractHiddenTests */.Jd)(repository, treeWithTests), restores };
}
/** Writes the patched `tree` and the hidden tests into a new sandbox, and evaluates them there. */
async function runTests(context, options) {
    const { row, testEnvironment: environment, trees, tree } = options;
    const { repository, tests, restores } = trees;
    await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, environment);
    const { files, targets } = (0,test_infrastructure/* getHiddenTests */.sL)({ ...tests, restores }, trees);
    const restoredTree = (0,file_tree/* removePaths */.Fz)((0,test_infrastructure/* restoreInfrastructure */.yn)(restores, trees, tree), targets);
    // The image has the starting repository, so only the differences are written.
    const [changedFiles, deletedPaths] = (0,file_tree/* computeTreeChanges */.z4)(repository, restoredTree);
    await sandbox.writeFiles(sandbox.directories.workspace, changedFiles, { removePaths: deletedPaths });
    await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths: targets });
    return await (0,sandboxes/* withHookContext */.H3)(context, { sandbox, env: {}, environment }, (hookContext) => evaluatePatch(hookContext, { row, environment, trees, tree }));
}

;// CONCATENATED MODULE: ./build/js/suite/formats/swe-rpg/load-tasks.js
// SWE-RPG's `benchmark.jsonl`. Each row is an issue task whose repository is in an image.










/**
 * The CPU and memory limits are those of the released evaluator. Rows do not state the size of their image, so each is
 * assumed to fill a hosted runner's disk.
 */
const RESOURCES = { cpus: 4, memory: 8192, processes: 8192, imageSizeMib: 8192, storage: 6144 };
const sweRpgFormat = {
    fileNamePattern: /^benchmark.*\.jsonl$/i,
    loadTasks(path) {
        const rows = readRows(path);
        const directory = (0,external_node_path_.dirname)(path);
        const { getPinnedImage, readReferences, sourcePaths } = readCompanionFiles(directory);
        return rows.map((row) => ({
            ...createTask({ ...row, docker_image: getPinnedImage(row) }),
            references: readReferences(row),
            directory,
            sourcePaths: [path, ...sourcePaths].map((source) => (0,external_node_fs_.realpathSync)(source)),
        }));
    },
};
function createTask(row) {
    const instruction = createInstruction(row);
    const protectedGlobs = listProtectedGlobs(row);
    const buildScript = createBuildScript(row);
    const environment = {
        ...build_task/* BARE_ENVIRONMENT */.H,
        ...RESOURCES,
        image: row.docker_image,
        external: { workspace: row.working_dir, buildScript },
    };
    // The agent gets no registry, since a registry serves the release that has the fix.
    const testEnvironment = { ...environment, registries: REGISTRIES_SCRIPTS[row.pl] };
    const id = `swe-rpg/${row.pl}/${row.instance_id}`;
    const items = [{ ...issue_task/* RESOLVED_ITEM */.hG, tests: [issue_task/* RESOLVED_ITEM */.hG.id] }];
    return {
        id,
        digest: computeSweRpgDigest({ row, instruction, protectedGlobs, buildScript }),
        instruction,
        repository: new Map(),
        environment,
        services: [],
        evaluators: [{ name: issue_task/* RESOLVED_ITEM */.hG.evaluator, environment: testEnvironment, timeout: TEST_TIMEOUT_SECONDS }],
        items,
        mutants: [],
        issue: { request: 'issue' },
        unsupportedReason: /\bparser\b/.test(row.log_parser)
            ? undefined
            : 'its log_parser is not Python that defines parser(log)',
        driver: createSweRpgDriver({ id, environment, items }, row, testEnvironment),
    };
}
/** Uses only the issues' titles and bodies, since the row's pull request and comments describe the fix. */
function createInstruction({ issues }) {
    const texts = issues.map(({ issue_title, issue_body }) => `# ${issue_title}\n\n${issue_body ?? ''}`.trim());
    const request = `Change the repository in your working directory to resolve the following.\n\n${texts.join('\n\n---\n\n')}\n`;
    return request.replaceAll('\r\n', '\n');
}

;// CONCATENATED MODULE: ./build/js/suite/formats/registry.js



/** The formats that task selection recognizes by file name, in addition to the native one. */
const EXTERNAL_FORMATS = [harborFormat, pibenchFormat, sweRpgFormat];


/***/ }),

/***/ 18957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ createResultLookup),
/* harmony export */   b: () => (/* binding */ WILDCARD)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85223);

/** Matches any text in a test name. A bare `*` cannot be the wildcard, since real test names contain it. */
const WILDCARD = '{*}';
/** Indexes `results` by each of their names. An exact match takes precedence over wildcards. */
function createResultLookup(results) {
    const entries = results.flatMap((result) => result.names.map((name) => ({ name, result })));
    const entriesByName = Map.groupBy(entries, ({ name }) => name);
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeByKey */ .l)((testName) => {
        const segments = testName.split(WILDCARD);
        const matches = entriesByName.get(testName) ??
            (segments.length > 1 ? entries.filter(({ name }) => matchesSegments(name, segments)) : []);
        return matches.map(({ result }) => result);
    });
}
/** Matches without a regular expression, which could backtrack for minutes on a name that the code under test chose. */
function matchesSegments(name, segments) {
    const [prefix = '', suffix = ''] = [segments[0], segments.at(-1)];
    if (!name.startsWith(prefix) || !name.endsWith(suffix))
        return false;
    let offset = prefix.length;
    for (const segment of segments.slice(1, -1)) {
        const index = name.indexOf(segment, offset);
        if (index < 0)
            return false;
        offset = index + segment.length;
    }
    return offset <= name.length - suffix.length;
}


/***/ }),

/***/ 94427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ planStepSchema),
/* harmony export */   Gw: () => (/* binding */ referencesSchema),
/* harmony export */   YP: () => (/* binding */ clarificationSchema),
/* harmony export */   ep: () => (/* binding */ REFERENCES_FILE),
/* harmony export */   jd: () => (/* binding */ listReferencePoints)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52768);
/* harmony import */ var _results_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8848);
// The intermediate ground truths of SWE-RPG, section 3.2: the clarifications of a request, and a sufficient plan.



const REFERENCES_FILE = 'references.yml';
const MAX_POINTS = 150;
const proseSchema = _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.max(4000);
const clarificationSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .toUpperCase()
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_results_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CLARIFICATION_CATEGORIES */ .uS))
        .describe('The category of the question, from C1 to C6.'),
    question: proseSchema.describe('A question that the request does not answer.'),
    answer: proseSchema.describe('The answer that a maintainer would give.'),
    evidence: proseSchema.optional().describe('Where a reviewer can verify the answer.'),
});
const planStepSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    goal: proseSchema.describe('What the step achieves.'),
    location: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(proseSchema)
        .refine(({ length }) => length > 0, 'needs a file')
        .describe('The files that the step changes.'),
    approach: proseSchema.describe('How the step changes those files.'),
    constraints: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(proseSchema).default([]).describe('What the step must preserve.'),
    validation: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(proseSchema).default([]).describe('How to verify the step.'),
});
const referencesSchema = (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createObjectSchema */ .LR)({
    'labelled-by': _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu.optional().describe('The model that wrote the references.'),
    'signed-off-by': _common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .textSchema */ .Zu
        .optional()
        .describe('The person who has checked the references. Without it, reports call them model-labelled.'),
    clarifications: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(clarificationSchema)
        .default([])
        .describe('Questions that the request leaves open, with their answers.'),
    plan: (0,_common_input_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)(planStepSchema)
        .default([])
        .describe('Steps that are sufficient to resolve the request, in order.'),
}).refine((references) => listReferencePoints(references).length <= MAX_POINTS, `has more than ${MAX_POINTS} points`);
/** Splits references into the points whose coverage is judged individually. Their ids are stored in results. */
function listReferencePoints(references) {
    const clarificationPoints = references.clarifications.map(({ category, question, answer }, index) => ({
        id: `Q${index + 1}`,
        group: category,
        text: `${question} ${answer}`,
    }));
    return [...clarificationPoints, ...references.plan.flatMap(listStepPoints)];
}
function listStepPoints(step, stepIndex) {
    const { goal, location, approach, constraints, validation } = step;
    const textsByGroup = { goal: [goal], location: [location.join(', ')], approach: [approach], constraints, validation };
    return Object.entries(textsByGroup).flatMap(([group, texts]) => texts.map((text, index) => ({
        id: `S${stepIndex + 1}.${group}${texts.length > 1 ? `.${index + 1}` : ''}`,
        group,
        text,
    })));
}


/***/ }),

/***/ 97756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ listEnvironments),
/* harmony export */   S0: () => (/* binding */ listItemsWithNeeds),
/* harmony export */   SO: () => (/* binding */ getAgentTimeoutSeconds),
/* harmony export */   kH: () => (/* binding */ countItemsByMethod),
/* harmony export */   o0: () => (/* binding */ DEFAULT_AGENT_TIMEOUT_SECONDS)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85223);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53832);


const DEFAULT_AGENT_TIMEOUT_SECONDS = 3600;
const getAgentTimeoutSeconds = (task, configuredSeconds) => configuredSeconds ?? task.timeoutSeconds ?? DEFAULT_AGENT_TIMEOUT_SECONDS;
/** Returns the distinct environments of the task's agent and evaluators. */
const listEnvironments = (task) => [
    ...new Set([task.environment, ...task.evaluators.map(({ environment }) => environment)]),
];
const countItemsByMethod = (items) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .createRecord */ .e)(_results_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .METHODS */ .J8, (method) => items.filter((item) => item.method === method).length);
/** Returns the items with `itemIds` and their transitive `needs`, in topological order. */
function listItemsWithNeeds(items, itemIds) {
    const itemsById = new Map(items.map((item) => [item.id, item]));
    const sortedItems = new Set();
    const visitItem = (id) => {
        const item = itemsById.get(id);
        if (!item || sortedItems.has(item))
            return;
        item.needs.forEach(visitItem);
        sortedItems.add(item);
    };
    itemIds.forEach(visitItem);
    return [...sortedItems];
}


/***/ }),

/***/ 35717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bw: () => (/* binding */ createDiscardMatcher),
  SO: () => (/* binding */ createInfrastructureMatcher),
  sL: () => (/* binding */ getHiddenTests),
  yn: () => (/* binding */ restoreInfrastructure)
});

// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var glob = __webpack_require__(51277);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/js/suite/source-layout.js
// Recognizes source code that has the name of test infrastructure, such as `numpy/testing` or `src/vite.ts`.



const { basename, dirname, join } = external_node_path_.posix;
const MANIFEST_FILE_NAMES = [
    'pyproject.toml',
    'setup.py',
    'setup.cfg',
    'package.json',
    'pom.xml',
    'build.gradle',
    'build.gradle.kts',
    'build.sbt',
    'go.mod',
    'Cargo.toml',
    'composer.json',
    'Gemfile',
];
const CODE_FILE_PATTERN = /\.(pyi?|[cm]?[jt]sx?|java|kt|scala|groovy|go|rs|rb|php|cs|c|cc|cpp|h)$/;
const JAVASCRIPT_FILE_PATTERN = /\.([cm]?[jt]sx?|vue|svelte)$/;
const TEST_DIRECTORY_PATTERN = /(^|\/)(tests?|__\w+__)\//;
/** What distinguishes the name of a test file from that of the module that it tests. */
const TEST_AFFIX_PATTERN = /^test_|([._](test|spec)s?|Tests?)(?=\.\w+$)/;
const PYTHON_TEST_FUNCTION_PATTERN = /^[ \t]*(async )?def test(_\w+|[A-Z]\w*)\(/m;
/** A test module can also inherit or import its tests. */
const PYTHON_TEST_PATTERN = /^[ \t]*(async )?def test|^class (Test|\w+\(.*Test)|^from .* import \*/m;
const JAVASCRIPT_TEST_PATTERN = /\b(describe|it|test)(\.\w+){0,3}[(`]/;
const JVM_MAIN_PATH_PATTERN = /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\/./;
const JVM_FRAMEWORK_NAME_PATTERN = /^(junit|opentest4j|assertj|hamcrest|testng)$/;
/** A class in one of these packages shadows the framework's class on the test classpath. */
const JVM_FRAMEWORK_PACKAGE_PATTERN = /(^|\/)src\/main\/\w+\/(org\/)?\w+$/;
const PYTHON_RUNNER_MODULE_PATTERN = /^(_?pytest(_\w+)?|pluggy|(site|user)customize)(\.py)?$/;
const PYTHON_RUNNER_PROJECT_PATTERN = /\bname\s*=\s*["']?(pytest|pluggy)/i;
const JAVASCRIPT_TOOL_FILE_PATTERN = /^(vitest|vite|jest|babel|postcss)\./;
const JAVASCRIPT_TOOL_CONFIG_PATTERN = /config|setup|workspace|projects|preset/i;
const getFileText = (tree, path) => tree.get(path)?.content.toString() ?? '';
const hasManifest = (tree, directory) => MANIFEST_FILE_NAMES.some((name) => tree.has(join(directory, name)));
const isProjectRoot = (tree, directory) => directory === '.' || hasManifest(tree, directory);
const isTestFile = (path) => TEST_AFFIX_PATTERN.test(basename(path)) || /^tests?\.\w+$/.test(basename(path));
/** Maps each directory of `tree` to the files at any depth below it. */
const indexDirectories = (tree) => Map.groupBy([...tree.keys()].flatMap((path) => (0,file_tree/* listParentPaths */.Zv)(path).map((directory) => ({ directory, path }))), ({ directory }) => directory);
/** Whether the code files `modules` are a test suite. A library has no tests, or has each test next to its module. */
function isTestSuite(tree, modules) {
    const tests = modules.filter(isTestFile);
    const colocatedTests = tests.filter((path) => {
        const subject = join(dirname(path), basename(path).replace(TEST_AFFIX_PATTERN, ''));
        return subject !== path && tree.has(subject);
    });
    if (tests.length > 0)
        return 2 * colocatedTests.length < tests.length;
    // A project can configure other names for its test files. A directory without code contains fixtures.
    return (2 * modules.filter((path) => PYTHON_TEST_FUNCTION_PATTERN.test(getFileText(tree, path))).length >= modules.length);
}
/** Returns the paths that the production code in `tree` imports: relative JavaScript specifiers, and Python module names. */
function collectImports(tree) {
    const javascriptPaths = new Set();
    const pythonNames = new Set();
    for (const path of tree.keys()) {
        if (TEST_DIRECTORY_PATTERN.test(path) || isTestFile(path) || /conftest|config|setup|mock|stories|bench/i.test(path))
            continue;
        if (JAVASCRIPT_FILE_PATTERN.test(path)) {
            for (const [, specifier = ''] of getFileText(tree, path).matchAll(/\b(?:from|import|require)[\s(]{0,20}['"](\.[^'"\n]{0,200})/g)) {
                const target = join(dirname(path), specifier).replace(JAVASCRIPT_FILE_PATTERN, '');
                for (const importedPath of [...(0,file_tree/* listParentPaths */.Zv)(target), target])
                    javascriptPaths.add(importedPath);
            }
        }
        else if (path.endsWith('.py')) {
            for (const statement of getFileText(tree, path).match(/^[ \t]*(from|import) .*/gm) ?? [])
                for (const name of statement.split(/\W+/))
                    pythonNames.add(name);
        }
    }
    return { javascriptPaths, pythonNames };
}
/**
 * Returns a predicate for whether a file or directory is source code although a test glob matches its name.
 * `taskTree` is the trusted repository. `patchedTree` is consulted only for paths that `taskTree` does not have.
 */
function createSourceDetector(taskTree, patchedTree) {
    const getImports = (0,collections/* memoizeByKey */.l)(collectImports);
    const getDirectories = (0,collections/* memoizeByKey */.l)(indexDirectories);
    return (root) => {
        const [name, parent] = [basename(root), dirname(root)];
        const isTaskPath = taskTree.has(root) || getDirectories(taskTree).has(root);
        const tree = isTaskPath ? taskTree : patchedTree;
        const isFile = tree.has(root);
        const isImportedByJavaScript = () => getImports(tree).javascriptPaths.has(root.replace(JAVASCRIPT_FILE_PATTERN, ''));
        if (JVM_FRAMEWORK_NAME_PATTERN.test(name))
            return isTaskPath || (JVM_MAIN_PATH_PATTERN.test(root) && !JVM_FRAMEWORK_PACKAGE_PATTERN.test(root));
        if (name === 'javax.annotation.processing.Processor')
            return isTaskPath;
        if (JVM_MAIN_PATH_PATTERN.test(root))
            return !isFile || /\.(java|kt|scala|groovy)$/.test(name);
        if (name === 'target')
            return !isProjectRoot(taskTree, parent);
        if (PYTHON_RUNNER_MODULE_PATTERN.test(name)) {
            const project = /^(src|lib)$/.test(basename(parent)) ? dirname(parent) : parent;
            // Only a top-level module can shadow the runner.
            if (!isProjectRoot(taskTree, project))
                return !/\/(site|dist)-packages\//.test(root);
            return (isTaskPath &&
                MANIFEST_FILE_NAMES.some((file) => PYTHON_RUNNER_PROJECT_PATTERN.test(getFileText(taskTree, join(project, file)))));
        }
        if (JAVASCRIPT_TOOL_FILE_PATTERN.test(name)) {
            const isEntryPoint = /^\w+(\.d)?\.\w+$/.test(name);
            return !JAVASCRIPT_TOOL_CONFIG_PATTERN.test(name) && (isEntryPoint || !isProjectRoot(taskTree, parent));
        }
        if (isFile) {
            if (!TEST_AFFIX_PATTERN.test(name))
                return false;
            const text = getFileText(tree, root);
            if (!name.endsWith('.py'))
                return !JAVASCRIPT_TEST_PATTERN.test(text) && isImportedByJavaScript();
            if (isTaskPath && !PYTHON_TEST_PATTERN.test(text))
                return true;
            return !/\b(assert|pytest|unittest)\b/.test(text) && getImports(tree).pythonNames.has(basename(name, '.py'));
        }
        if (!/^(tests?|testing|specs?)$/.test(name) || isProjectRoot(taskTree, parent))
            return false;
        const files = getDirectories(tree)
            .get(root)
            ?.map(({ path }) => path) ?? [];
        const hasJavaScript = files.some((path) => JAVASCRIPT_FILE_PATTERN.test(path));
        if (hasJavaScript && ((taskTree.has(`${root}/package.json`) && name === 'test') || isImportedByJavaScript()))
            return true;
        // By convention these contain test helpers even if they contain no test.
        if (name === 'tests' || (name === 'test' && (hasJavaScript || basename(parent) === 'src')))
            return false;
        // A library may ship tests in subdirectories, as `numpy/testing/tests` and `sqlalchemy/testing/suite` are.
        const isDirectMember = (path) => name === 'testing' ? dirname(path) === root : !TEST_DIRECTORY_PATTERN.test(path.slice(root.length + 1));
        const modules = files.filter((path) => isDirectMember(path) && CODE_FILE_PATTERN.test(path) && basename(path) !== '__init__.py');
        return !isTestSuite(tree, modules);
    };
}

;// CONCATENATED MODULE: ./build/js/suite/test-infrastructure.js
// Selects the paths of a patch that grading discards, so that the patch cannot change the tests or their runner.




/** The JVM recipes collect reports from every directory of these names. */
const REPORT_DIRECTORY_PATTERN = /\/((surefire|failsafe)-reports|build\/test-results)\//;
const matchesAtAnyDepth = (glob) => glob.startsWith('**/');
/**
 * Returns a predicate for the paths that are test infrastructure. A glob that starts with `**` matches by name alone, so
 * it does not apply to source code of that name. Any other glob always applies, and one that starts with `!` excludes paths.
 *
 * @param patchedTree The tree being graded. It classifies only the paths that the task's own trees do not have.
 */
function createInfrastructureMatcher(globs, { repository, solution = repository }, patchedTree = solution) {
    const isExcluded = (0,glob/* createPathMatcher */.ao)(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    const inclusionGlobs = globs.filter((glob) => !glob.startsWith('!'));
    const isIncluded = (0,glob/* createPathMatcher */.ao)(inclusionGlobs);
    const isIncludedByPath = (0,glob/* createPathMatcher */.ao)(inclusionGlobs.filter((glob) => !matchesAtAnyDepth(glob)));
    const matchesName = (0,glob/* createGlobMatcher */.P8)(inclusionGlobs.filter(matchesAtAnyDepth).map((glob) => glob.replace(/\/\*\*$/, '')));
    const isSource = createSourceDetector((0,file_tree/* overlayTree */.tV)(repository, solution), patchedTree);
    const isInfrastructureRoot = (0,collections/* memoizeByKey */.l)((root) => matchesName(root) && !isSource(root));
    return (path) => isIncluded(path) &&
        !isExcluded(path) &&
        (isIncludedByPath(path) ||
            REPORT_DIRECTORY_PATTERN.test(path) ||
            [...(0,file_tree/* listParentPaths */.Zv)(path), path].some(isInfrastructureRoot));
}
/** Returns `tree` with the test infrastructure that `globs` match as it is in the task's starting repository. */
function restoreInfrastructure(globs, task, tree) {
    return (0,glob/* restorePaths */.Bb)(task.repository, createInfrastructureMatcher(globs, task, tree), tree);
}
/**
 * Returns the evaluator's files without the reference solution's changes to source code. A task whose hidden tests were
 * selected by its globs alone lists such changes, and writing them would apply that part of the fix to every patch.
 */
function getHiddenTests({ files, targets, restores }, task) {
    if (!restores || !task.solution)
        return { files, targets };
    const matchesGlobs = (0,glob/* createPathMatcher */.ao)(restores.filter((glob) => !glob.startsWith('!')));
    const isInfrastructure = createInfrastructureMatcher(restores, task);
    const pathsDifferingFromSolution = new Set((0,file_tree/* listChangedPaths */.xQ)(files, task.solution));
    const sourcePaths = new Set(targets.filter((path) => matchesGlobs(path) && !isInfrastructure(path) && !pathsDifferingFromSolution.has(path)));
    return {
        files: (0,file_tree/* filterTree */.hV)(files, (path) => !sourcePaths.has(path)),
        targets: targets.filter((path) => !sourcePaths.has(path)),
    };
}
/** Returns a predicate for the paths of `tree` that no evaluator or judge of `task` reads. */
function createDiscardMatcher(task, tree) {
    const readsWholePatch = task.items.some(({ method }) => method === 'llm') || task.evaluators.some(({ isolated }) => isolated);
    if (readsWholePatch)
        return () => false;
    const matchers = task.evaluators.map((evaluator) => {
        const isRestored = createInfrastructureMatcher(evaluator.restores ?? [], task, tree);
        const targets = new Set(getHiddenTests(evaluator, task).targets);
        return (path) => isRestored(path) || [...(0,file_tree/* listParentPaths */.Zv)(path), path].some((parent) => targets.has(parent));
    });
    return (path) => matchers.every((matches) => matches(path));
}


/***/ })

};
