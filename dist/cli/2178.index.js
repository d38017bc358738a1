export const id = 2178;
export const ids = [2178];
export const modules = {

/***/ 2178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   executeInitTaskCommand: () => (/* binding */ executeInitTaskCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3467);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13164);
/* harmony import */ var _common_tree_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53678);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38330);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92504);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70330);









/** Copies a small, valid task into the directory `flags.task`, as a starting point for the user's own task. */
function executeInitTaskCommand(flags) {
    const directory = flags.task;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory) && !((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory).isDirectory() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).length === 0)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`--task: ${directory} already exists. Pass a new or empty directory.`);
    }
    const files = new Map((0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readTree */ .Zc)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_2__/* .packageRoot */ .Z, flags.payment ? 'templates/payment-task' : 'examples/greeting')));
    const taskId = `local/${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .createSlug */ .e9)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory)))}`;
    files.set('task.yml', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)(String(files.get('task.yml')?.content).replace(/^id: .*/, `id: ${taskId}`)));
    (0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .writeTree */ .WM)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory), files);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printLine */ .w)(`Wrote the task ${taskId} to ${directory}.\nNext: rubricon validate --tasks ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteShellWord */ .BV)(directory)}`);
    return _exit_codes_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT_CODES */ .a.ok;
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

/***/ 13164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ quoteShellWord),
/* harmony export */   F1: () => (/* binding */ pluralizeNoun),
/* harmony export */   e9: () => (/* binding */ createSlug),
/* harmony export */   kU: () => (/* binding */ truncateMiddle)
/* harmony export */ });
const MAX_SLUG_LENGTH = 100;
/**
 * Replaces the middle of a `text` that is longer than `maxLength` with a note of the omitted length. The end is
 * retained because that is where a command's output reports its result.
 */
function truncateMiddle(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const [head, tail] = [text.slice(0, maxLength / 2), text.slice(-maxLength / 2)];
    // A cut can split a surrogate pair.
    return `${head} … [${text.length - maxLength} characters left out] … ${tail}`.toWellFormed();
}
/** Formats `count` and a regular English `noun`, such as "1 task" or "2 tasks". */
const pluralizeNoun = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** Quotes `text` so that a POSIX shell reads it as one literal word. */
const quoteShellWord = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
/** Converts `name` to a valid segment of a task id. A name with no ASCII letter or digit becomes "task". */
function createSlug(name) {
    const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['task'];
    return words.join('-').slice(0, MAX_SLUG_LENGTH);
}


/***/ }),

/***/ 53678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ walkDirectory),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   Zc: () => (/* binding */ readTree),
/* harmony export */   rz: () => (/* binding */ readFileEntry),
/* harmony export */   sW: () => (/* binding */ parseGitignore)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70298);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97015);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38330);
/* harmony import */ var _path_encoding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81404);







class UnsupportedPathError extends Error {
}
const MAX_DIRECTORY_DEPTH = 100;
/** Low enough that the path stays within the system's limit when it is written below another directory. */
const MAX_PATH_BYTES = 900;
const MAX_GITIGNORE_BYTES = 1 << 20;
const joinEncodedPath = (...segments) => (0,_path_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O0)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(...segments));
/**
 * Yields the files and symbolic links below `root`. It follows no link and never enters a `.git` directory.
 *
 * @throws {InputError} For an unsupported path, unless `options.onOmitted` is set.
 */
function* walkDirectory(root, options = {}) {
    const skippedPaths = new Set(options.skip);
    const trackedPaths = new Set(options.tracked?.flatMap((path) => [path, ...(0,_file_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .listParentPaths */ .Zv)(path)]));
    function* visitDirectory(pathPrefix, parentRules, isIgnored) {
        const rules = options.gitignore ? [...parentRules, ...readIgnoreRules(root, pathPrefix)] : parentRules;
        for (const name of node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(joinEncodedPath(root, pathPrefix), 'buffer').sort(Buffer.compare)) {
            const path = pathPrefix + (0,_path_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .decodePath */ .q0)(name);
            if (name.toString().toLowerCase() === '.git' || skippedPaths.has(path))
                continue;
            try {
                if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name) && !trackedPaths.has(path))
                    throw new UnsupportedPathError('its name is not UTF-8');
                if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
                    throw new UnsupportedPathError(`its path is longer than ${MAX_PATH_BYTES} bytes`);
                }
                const fullPath = joinEncodedPath(root, path);
                const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(fullPath);
                const isPathIgnored = isIgnored || matchesIgnoreRules(rules, stats.isDirectory() ? `${path}/` : path);
                if (isPathIgnored && !trackedPaths.has(path))
                    continue;
                if (stats.isDirectory()) {
                    if ((0,_file_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .listParentPaths */ .Zv)(path).length >= MAX_DIRECTORY_DEPTH) {
                        throw new UnsupportedPathError(`it is more than ${MAX_DIRECTORY_DEPTH} directories deep`);
                    }
                    yield* visitDirectory(`${path}/`, rules, isPathIgnored);
                }
                else if (stats.isSymbolicLink() && path.toLowerCase().split('/').includes('.gitmodules')) {
                    throw new UnsupportedPathError('git rejects a symbolic link with this name');
                }
                else if (stats.isFile() || stats.isSymbolicLink()) {
                    if (stats.isFile())
                        node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync(fullPath, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.R_OK);
                    yield { path, size: stats.size, read: () => readFileEntry(fullPath, stats) };
                }
            }
            catch (error) {
                if (!options.onOmitted) {
                    throw error instanceof UnsupportedPathError ? new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)}: ${error.message}`) : error;
                }
                options.onOmitted(path, error.code ?? error.message);
            }
        }
    }
    yield* visitDirectory('', [], false);
}
/** Parses the text of a `.gitignore` file, which is case-sensitive as on Linux. */
const parseGitignore = (text) => ignore__WEBPACK_IMPORTED_MODULE_3__({ ignorecase: false, allowRelativePaths: true }).add(text);
function readIgnoreRules(root, pathPrefix) {
    const path = joinEncodedPath(root, pathPrefix, '.gitignore');
    try {
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false });
        if (!stats?.isFile() || stats.size > MAX_GITIGNORE_BYTES)
            return [];
        return [{ pathPrefix, patterns: parseGitignore(readFileEntry(path, stats).content.toString()) }];
    }
    catch {
        // The agent can make the file unreadable.
        return [];
    }
}
/** The innermost `.gitignore` with a matching pattern decides. */
function matchesIgnoreRules(rules, path) {
    const results = rules.map(({ pathPrefix, patterns }) => patterns.test(path.slice(pathPrefix.length)));
    return results.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
/** Reads the file or symbolic link at `path`, which `stats` describes. */
function readFileEntry(path, stats) {
    if (stats.isSymbolicLink())
        return { kind: 'link', content: node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync(path, 'buffer') };
    // A running program may have replaced the file with a link or a pipe since `stats` was read.
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK);
    try {
        return { kind: stats.mode & 0o100 ? 'executable' : 'file', content: node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(descriptor) };
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(descriptor);
    }
}
/** Reads all files that `walkDirectory` yields. */
function readTree(root, options) {
    return new Map(walkDirectory(root, options).map((file) => [file.path, file.read()]));
}
/** Writes `tree` into `root`. It replaces any conflicting file, directory or link, and never writes through a link. */
function writeTree(root, tree, { owner, remove: removedPaths = [] } = {}) {
    const setOwner = (path) => owner && node_fs__WEBPACK_IMPORTED_MODULE_1__.lchownSync(path, owner.uid, owner.gid);
    const removeRecursively = (path) => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(path, { recursive: true, force: true });
    const directories = new Set(['', ...[...removedPaths, ...tree.keys()].flatMap(_file_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .listParentPaths */ .Zv)]);
    for (const directory of directories) {
        const fullPath = joinEncodedPath(root, directory);
        if (!removedPaths.includes(directory) && node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(fullPath, { throwIfNoEntry: false })?.isDirectory())
            continue;
        removeRecursively(fullPath);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(fullPath, { recursive: true });
        setOwner(fullPath);
    }
    for (const path of removedPaths)
        if (!directories.has(path))
            removeRecursively(joinEncodedPath(root, path));
    for (const [path, { kind, content }] of tree) {
        const fullPath = joinEncodedPath(root, path);
        if (node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(fullPath, { throwIfNoEntry: false }))
            removeRecursively(fullPath);
        if (kind === 'link')
            node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(content, fullPath);
        else
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(fullPath, content, { mode: kind === 'executable' ? 0o755 : 0o644 });
        setOwner(fullPath);
    }
}


/***/ }),

/***/ 38330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ removePaths),
/* harmony export */   KX: () => (/* binding */ assertTreeSize),
/* harmony export */   ZU: () => (/* binding */ isPathWithin),
/* harmony export */   Zk: () => (/* binding */ createFileEntry),
/* harmony export */   Zv: () => (/* binding */ listParentPaths),
/* harmony export */   hV: () => (/* binding */ filterTree),
/* harmony export */   rC: () => (/* binding */ prefixPaths),
/* harmony export */   tV: () => (/* binding */ overlayTree),
/* harmony export */   xQ: () => (/* binding */ listChangedPaths),
/* harmony export */   yN: () => (/* binding */ MAX_TREE_BYTES),
/* harmony export */   z4: () => (/* binding */ computeTreeChanges)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);

const MAX_TREE_BYTES = 256 << 20;
/**
 * Checks the total size in bytes of `files` before they are read into a tree.
 *
 * @param description The subject of the error message, such as a path.
 * @throws {InputError} If the size exceeds `MAX_TREE_BYTES`.
 */
function assertTreeSize(description, files) {
    if (files.reduce((byteCount, { size }) => byteCount + size, 0) <= MAX_TREE_BYTES)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${description} is larger than the limit of ${MAX_TREE_BYTES >> 20} MiB`);
}
const createFileEntry = (content) => ({
    kind: 'file',
    content: Buffer.from(content),
});
/** Whether `path` is `directory` or lies below it. Both must be normalized. */
const isPathWithin = (path, directory) => path === directory || path.startsWith(`${directory}/`);
/** Returns the ancestors of the relative `path`, outermost first: `a` and `a/b` for `a/b/c`. */
function listParentPaths(path) {
    const segments = path.split('/');
    return segments.slice(1).map((_, index) => segments.slice(0, index + 1).join('/'));
}
function filterTree(tree, predicate) {
    return new Map([...tree].filter(([path, entry]) => predicate(path, entry)));
}
/** Returns `tree` without `paths` and the files below them. */
function removePaths(tree, paths) {
    return filterTree(tree, (path) => !paths.some((removedPath) => isPathWithin(path, removedPath)));
}
/** Returns `tree` with all of its files moved below `directory`. */
function prefixPaths(directory, tree) {
    return new Map([...tree].map(([path, entry]) => [`${directory}/${path}`, entry]));
}
/** Returns the files of both trees. If a path is a file in one and a file or directory in the other, `upperTree` wins. */
function overlayTree(lowerTree, upperTree) {
    const upperDirectories = new Set([...upperTree.keys()].flatMap(listParentPaths));
    const remainingFiles = filterTree(lowerTree, (path) => !upperDirectories.has(path) && !listParentPaths(path).some((parentPath) => upperTree.has(parentPath)));
    return new Map([...remainingFiles, ...upperTree]);
}
/** Returns the paths that exist in only one of the trees, or that differ in kind or content. */
function listChangedPaths(baseTree, patchedTree) {
    return [...new Set([...baseTree.keys(), ...patchedTree.keys()])].filter((path) => {
        const [oldEntry, newEntry] = [baseTree.get(path), patchedTree.get(path)];
        if (oldEntry === newEntry)
            return false;
        return !oldEntry || !newEntry || oldEntry.kind !== newEntry.kind || !oldEntry.content.equals(newEntry.content);
    });
}
/** Returns the files to write and the paths to remove in order to turn `baseTree` into `patchedTree`. */
function computeTreeChanges(baseTree, patchedTree) {
    const changedPaths = new Set(listChangedPaths(baseTree, patchedTree));
    return [filterTree(patchedTree, (path) => changedPaths.has(path)), [...changedPaths.difference(patchedTree)]];
}


/***/ }),

/***/ 81404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   dm: () => (/* binding */ splitGitRecords),
/* harmony export */   q0: () => (/* binding */ decodePath)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
// A file name can be any bytes, but a tree's key is a string. In a name that is not UTF-8, each byte from 0x80 to 0xFF is
// stored as the unpaired surrogate U+DC80 to U+DCFF, which no valid name contains.

const SURROGATE_OFFSET = 0xdc00;
const ESCAPED_BYTE_PATTERN = /([\uDC80-\uDCFF])/u;
/** Converts the `bytes` of a path to a key of a `FileTree`. */
function decodePath(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    // Each name is decoded on its own, so that a directory has the same key in all paths below it.
    const names = bytes.toString('latin1').split('/');
    if (names.length > 1)
        return names.map((name) => decodePath(Buffer.from(name, 'latin1'))).join('/');
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : SURROGATE_OFFSET + byte)).join('');
}
/** The inverse of `decodePath`. */
function encodePath(path) {
    if (!ESCAPED_BYTE_PATTERN.test(path))
        return Buffer.from(path);
    const parts = path.split(ESCAPED_BYTE_PATTERN);
    return Buffer.concat(parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(part))));
}
/** Splits the output of a git command with `-z` into its records, each of which may end in a path. */
function splitGitRecords(output) {
    const records = output.toString('latin1').split('\0').slice(0, -1);
    return records.map((record) => decodePath(Buffer.from(record, 'latin1')));
}


/***/ })

};
