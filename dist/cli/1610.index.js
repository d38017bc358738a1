export const id = 1610;
export const ids = [1610];
export const modules = {

/***/ 91610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeAgreementCommand: () => (/* binding */ executeAgreementCommand)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/input/parse-with-schema.js
var parse_with_schema = __webpack_require__(40783);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/yaml-file.js + 1 modules
var yaml_file = __webpack_require__(69795);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
;// CONCATENATED MODULE: ./build/js/results/agreement.js

function computeAgreement(pairs) {
    const agreedCount = pairs.filter(({ yours, judges }) => yours === judges).length;
    const computeFrequency = (rater, label) => pairs.filter((pair) => pair[rater] === label).length / pairs.length;
    const labels = [...new Set(pairs.map(({ yours }) => yours))];
    const expectedRate = (0,statistics/* computeSum */.tI)(labels.map((label) => computeFrequency('yours', label) * computeFrequency('judges', label)));
    const rate = pairs.length > 0 ? agreedCount / pairs.length : null;
    return {
        labels: pairs.length,
        agreed: agreedCount,
        rate,
        kappa: rate === null || expectedRate === 1 ? null : (rate - expectedRate) / (1 - expectedRate),
    };
}

// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
;// CONCATENATED MODULE: ./build/js/grading/diagnosis/labels.js
// Lets a user label a sample of trials, and compares those labels with the judge's diagnoses.









const labelsSchema = (0,field_schemas/* createListSchema */._V)((0,field_schemas/* createObjectSchema */.LR)({
    trial: field_schemas/* textSchema */.Zu,
    stage: (0,field_schemas/* createEnumSchema */.ns)(diagnosis_schema/* DIAGNOSIS_STAGES */.QR).optional(),
    covered: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* literal */.euz(''), schemas/* stringbool */.uEf()], 'must be yes or no')).default({}),
}));
const FORM_HEADER = `# stage: ${diagnosis_schema/* DIAGNOSIS_STAGES */.QR.join(', ')}. covered: yes or no. An empty field is not counted.
# Q2 is the task's second clarification, and S1.goal is the goal of the first step of its plan.
`;
/** Returns the stage that the judge chose. A cause that cites no step was set by a rule, so it does not count. */
const getJudgedStage = ({ diagnosis }) => diagnosis?.cause?.steps.length ? diagnosis.cause.stage : undefined;
/** Returns `results` in a deterministic order that is unrelated to their diagnoses. */
function shuffleResults(results) {
    return results
        .map((result) => ({ result, sortKey: (0,digest/* computeDigest */.MK)((0,run_directory/* getResultKey */.PH)(result)) }))
        .sort((first, second) => (first.sortKey < second.sortKey ? -1 : 1))
        .map(({ result }) => result);
}
/**
 * Returns a YAML form with empty labels for up to `sampleSize` trials, taken round-robin from the judge's stages. Neither
 * the content nor the order of the form reveals the judge's labels.
 *
 * @throws {InputError} If a judge diagnosed none of `results`.
 */
function createLabelForm(results, sampleSize) {
    const diagnosedResults = results.filter((result) => getJudgedStage(result) || result.diagnosis?.points.length);
    if (diagnosedResults.length === 0)
        throw new errors/* InputError */.dz('No trial of this run was diagnosed by a judge.');
    const sample = [...Map.groupBy(shuffleResults(diagnosedResults), getJudgedStage).values()]
        .flatMap((stageResults) => stageResults.map((result, indexInStage) => ({ result, indexInStage })))
        .sort((first, second) => first.indexInStage - second.indexInStage)
        .slice(0, sampleSize);
    const entries = shuffleResults(sample.map(({ result }) => result)).map((result) => ({
        trial: (0,run_directory/* getResultKey */.PH)(result),
        stage: getJudgedStage(result) && null,
        covered: Object.fromEntries(result.diagnosis?.points.map(({ id }) => [id, null]) ?? []),
    }));
    return FORM_HEADER + (0,dist/* stringify */.As)(entries, { nullStr: '' });
}
/**
 * Compares the labels in the form at `labelsPath` with the diagnoses in `results`.
 *
 * @returns The report that `rubricon agreement --format json` prints. In a disagreement, `of` is `stage` or the id of a
 * reference point, `yours` is the user's label and `judges` is the judge's.
 * @throws {InputError} If the form is invalid or has no label, or if it labels something that the judge did not.
 */
function compareLabels(results, labelsPath) {
    const labels = (0,yaml_file/* readYamlFile */.kv)(labelsPath, labelsSchema);
    const duplicateKey = (0,field_schemas/* findFirstDuplicate */.BC)(labels.map(({ trial }) => trial));
    if (duplicateKey)
        throw new errors/* InputError */.dz(`${labelsPath}: the trial ${duplicateKey} is listed twice. Remove one entry.`);
    const resultsByKey = new Map(results.map((result) => [(0,run_directory/* getResultKey */.PH)(result), result]));
    const pairs = labels.flatMap(({ trial, stage, covered }) => {
        const result = resultsByKey.get(trial);
        if (!result)
            throw new errors/* InputError */.dz(`${labelsPath}: the run has no trial ${trial}.`);
        const createPair = (subject, userLabel, judgeLabel) => {
            if (judgeLabel === undefined) {
                throw new errors/* InputError */.dz(`${labelsPath}: the judge did not decide ${subject} of ${trial}. Remove that label.`);
            }
            return { trial, of: subject, yours: userLabel, judges: judgeLabel };
        };
        const findPoint = (id) => result.diagnosis?.points.find((point) => point.id.toLowerCase() === id.toLowerCase());
        return [
            ...(stage ? [createPair('stage', stage, getJudgedStage(result))] : []),
            ...Object.entries(covered).flatMap(([id, userLabel]) => userLabel === '' ? [] : createPair(id, userLabel, findPoint(id)?.covered)),
        ];
    });
    if (pairs.length === 0)
        throw new errors/* InputError */.dz(`${labelsPath}: every label is empty. Fill in "stage" or "covered".`);
    return {
        stages: computeAgreement(pairs.filter((pair) => pair.of === 'stage')),
        coverage: computeAgreement(pairs.filter((pair) => pair.of !== 'stage')),
        disagreements: pairs.filter((pair) => pair.yours !== pair.judges),
    };
}

// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
;// CONCATENATED MODULE: ./build/js/cli/commands/agreement.js










const flagsSchema = schemas/* object */.Ikc({ sample: (0,field_schemas/* createCountSchema */.bg)(10_000).default(50) });
/** Prints how well a run's diagnoses agree with `flags.labels`, or an empty label form if that flag is not set. */
function executeAgreementCommand(runDirectory, flags) {
    const { sample: sampleSize } = (0,parse_with_schema/* parseFlags */.bQ)(flags, flagsSchema);
    const { results } = (0,run_reader/* readRuns */.xx)([runDirectory]);
    if (flags.labels === undefined)
        process.stdout.write(createLabelForm(results, sampleSize));
    else
        (0,output/* printResult */.R)(flags.format, compareLabels(results, flags.labels), renderComparison);
    return exit_codes/* EXIT_CODES */.a.ok;
}
function renderComparison({ disagreements, ...agreements }) {
    const tables = [
        {
            title: 'Agreement between the judge and your labels',
            head: ['Subject', 'Labels', 'Agreed', 'Agreement', "Cohen's kappa"],
            rows: Object.entries(agreements).map(([subject, { labels, agreed, rate, kappa }]) => [
                subject,
                `${labels}`,
                `${agreed}`,
                (0,number_format/* formatPercent */.l9)(rate),
                kappa?.toFixed(2) ?? '-',
            ]),
        },
        {
            title: 'Disagreements',
            head: ['Trial', 'Subject', 'Your label', "Judge's label"],
            rows: disagreements.map(({ trial, of: subject, yours: userLabel, judges: judgeLabel }) => [
                (0,table/* createLiteral */.KW)(trial),
                (0,table/* createLiteral */.KW)(subject),
                `${userLabel}`,
                `${judgeLabel}`,
            ]),
        },
    ];
    return tables
        .filter(({ rows }) => rows.length > 0)
        .map(terminal/* renderTerminalTable */.j)
        .join('\n\n');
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

/***/ 42363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ forceRemoveDirectory),
/* harmony export */   Ej: () => (/* binding */ getCachePath),
/* harmony export */   Zf: () => (/* binding */ writeFileAtomic),
/* harmony export */   gw: () => (/* binding */ populateCacheDirectory),
/* harmony export */   mt: () => (/* binding */ createDisposableDirectory)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57975);







/** Creates a directory in `parentDirectory` that `await using` removes with its contents. */
const createDisposableDirectory = (parentDirectory = (0,node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir)()) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdtempDisposable)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(parentDirectory, 'rubricon-'));
/** Returns a path in Rubricon's cache directory, which follows the XDG convention. */
const getCachePath = (...segments) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(process.env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_4__.homedir)(), '.cache'), 'rubricon', ...segments);
/**
 * Creates the directory `path` unless it exists. It appears atomically, even if several processes populate it at once.
 *
 * @param populate Writes the contents into a staging directory, which is then renamed to `path`.
 * @returns `path`.
 */
async function populateCacheDirectory(path, populate) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(path))
        return path;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path), { recursive: true });
    await using stagingDirectory = await createDisposableDirectory((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path));
    await populate(stagingDirectory.path);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rename)(stagingDirectory.path, path).catch((error) => {
        // Another process may have created the directory first.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(path))
            throw error;
    });
    return path;
}
/** Removes `directory`, even if untrusted code has made parts of it read-only or too deep for `fs.rm`. */
async function forceRemoveDirectory(directory) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(directory, { recursive: true, force: true });
    }
    catch {
        await (0,node_util__WEBPACK_IMPORTED_MODULE_6__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('/bin/sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', directory]);
    }
}
/**
 * Writes `text` to `path` and creates its parent directories. If the process is killed, the file has either its
 * complete old content or its complete new content.
 *
 * @param stagingDirectory The directory of the temporary file. It must be on the same file system as `path`.
 */
async function writeFileAtomic(path, text, stagingDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path)) {
    const temporaryPath = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(stagingDirectory, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}.partial`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path), { recursive: true });
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.writeFile)(temporaryPath, text, { flush: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rename)(temporaryPath, path);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(temporaryPath, { force: true });
    }
}


/***/ }),

/***/ 69795:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xX: () => (/* binding */ findYamlFile),
  OM: () => (/* binding */ openYamlFile),
  kv: () => (/* binding */ readYamlFile)
});

// UNUSED EXPORTS: EXTENSION_KEY_PATTERN

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
// EXTERNAL MODULE: ./build/js/common/input/parse-with-schema.js
var parse_with_schema = __webpack_require__(40783);
// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
;// CONCATENATED MODULE: ./build/js/common/input/yaml-document.js
// Parses YAML syntax and enforces its limits. Every scalar is parsed as a string, so that `1.10` or `no` becomes a number
// or a boolean only where a schema expects one.


const MAX_ALIAS_COUNT = 1000;
const MAX_DEPTH = 100;
const STANDARD_TAG_PATTERN = /^tag:yaml.org,2002:(str|int|float|bool|null|seq|map)$/;
const QUOTING_HINT = 'If it is text, put it in quotes';
const DEPTH_MESSAGE = `is nested more than ${MAX_DEPTH} levels deep`;
/** Parses `null` and `~` as the empty string, which is also the value of a key with nothing after it. */
const NULL_TAG = { tag: 'tag:yaml.org,2002:null', default: true, test: /^(~|null)$/i, resolve: () => '' };
/** Replaces the library's messages that address a programmer, or that describe a symptom instead of the cause. */
const MESSAGES_BY_ERROR_CODE = {
    MULTIPLE_DOCS: 'a second document starts here. Remove the "---"',
    BLOCK_AS_IMPLICIT_KEY: 'a value with ": " in it needs quotes, and keys of one mapping need the same indentation',
    MULTILINE_IMPLICIT_KEY: 'must have the form "key: value", with a space after the colon',
    BAD_DQ_ESCAPE: 'in double quotes a backslash starts an escape. Double it, or use single quotes',
    RESOURCE_EXHAUSTION: DEPTH_MESSAGE,
};
const isMergeKey = (key) => (0,dist/* isScalar */.jn)(key) && key.type === 'PLAIN' && key.source === '<<';
/**
 * Parses `text` as a single YAML document.
 *
 * @param throwError Called for the first error, with its offset in `text`.
 */
function parseYaml(text, throwError) {
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: 'failsafe',
        customTags: [NULL_TAG],
        merge: true,
        prettyErrors: false,
        // The library's check takes quadratic time, and does not name the key.
        uniqueKeys: false,
    });
    const [error] = document.errors;
    if (error)
        throwError(error.pos[0], MESSAGES_BY_ERROR_CODE[error.code] ?? error.message);
    validateDocument(document, throwError);
    return document;
}
/**
 * Rejects syntax that would be misinterpreted, and aliases that expand excessively. The library's own limit counts uses
 * instead of size: it lets empty lists multiply, and it rejects the hundredth use of a small anchor.
 */
function validateDocument(document, throwError) {
    const anchors = new Map();
    let aliasCount = 0;
    let totalAliasSize = 0;
    const resolveAlias = (node) => ((0,dist/* isAlias */.Vj)(node) ? anchors.get(node.source)?.node : node);
    const isMergeable = (node) => (0,dist/* isMap */.jh)(node) || ((0,dist/* isSeq */.oP)(node) && node.items.map(resolveAlias).every(dist/* isMap */.jh));
    function validateAlias(anchorName, offset) {
        const anchor = anchors.get(anchorName);
        if (!anchor)
            throwError(offset, `*${anchorName} refers to no earlier anchor. ${QUOTING_HINT}`);
        if (anchor.expandedSize === undefined)
            throwError(offset, `*${anchorName} is inside its own anchor`);
        totalAliasSize += anchor.expandedSize;
        if (++aliasCount > MAX_ALIAS_COUNT)
            throwError(offset, `more than the limit of ${MAX_ALIAS_COUNT} aliases`);
        if (totalAliasSize > text_file/* MIB */.D)
            throwError(offset, 'aliases expand to more than the limit of 1 MiB');
        return anchor.expandedSize;
    }
    /** Returns the expanded size of `node`. */
    function validateNode(node, depth) {
        if (!(0,dist/* isNode */.Ll)(node))
            return 0;
        const offset = node.range?.[0] ?? 0;
        if (depth > MAX_DEPTH)
            throwError(offset, DEPTH_MESSAGE);
        if ((0,dist/* isAlias */.Vj)(node))
            return validateAlias(node.source, offset);
        if (node.tag && !STANDARD_TAG_PATTERN.test(node.tag)) {
            throwError(offset, `the tag ${node.tag} is unknown. ${QUOTING_HINT}`);
        }
        const anchor = { node };
        if (node.anchor)
            anchors.set(node.anchor, anchor);
        let size = 4 + ((0,dist/* isScalar */.jn)(node) ? String(node.value).length : 0);
        if ((0,dist/* isSeq */.oP)(node))
            for (const item of node.items)
                size += validateNode(item, depth + 1);
        const seenKeys = new Set();
        for (const { key, value } of (0,dist/* isMap */.jh)(node) ? node.items : []) {
            size += validateNode(key, depth + 1) + validateNode(value, depth + 1);
            const keyNode = resolveAlias(key);
            const keyOffset = ((0,dist/* isNode */.Ll)(key) && key.range?.[0]) || offset;
            if (!(0,dist/* isScalar */.jn)(keyNode))
                throwError(keyOffset, `a key must be text, not a list or a mapping. ${QUOTING_HINT}`);
            if (isMergeKey(key) && !isMergeable(resolveAlias(value)))
                throwError(keyOffset, '"<<" requires a mapping');
            if (seenKeys.has(keyNode.value))
                throwError(keyOffset, `duplicate key "${keyNode.value}"`);
            seenKeys.add(keyNode.value);
        }
        anchor.expandedSize = size;
        return size;
    }
    validateNode(document.contents, 0);
}

;// CONCATENATED MODULE: ./build/js/common/input/yaml-file.js








/** Matches the top-level keys that schemas ignore, so that a file can define anchors under them. */
const EXTENSION_KEY_PATTERN = /^x-/;
/** The characters that an input method or a web page substitutes for a colon, a comma or a space. */
const CONFUSABLE_CHARACTER_PATTERN = /[：，\u00a0\u3000]/;
/** Reads the YAML file at `path` and returns the output of `schema`. Throws an `InputError` if the file is invalid. */
const readYamlFile = (path, schema) => openYamlFile(path).parseData(schema);
/**
 * Reads the YAML file at `path` and checks its syntax.
 *
 * @throws {InputError} If the file is unreadable or is not valid YAML.
 */
function openYamlFile(path) {
    const text = (0,text_file/* readUtf8File */.S)(path);
    const getLineNumber = (offset) => text.slice(0, offset).split('\n').length;
    /** Describes a character in the line at `offset` that looks correct in an editor but is not YAML syntax. */
    function formatCharacterHint(offset) {
        const line = text.split('\n')[getLineNumber(offset) - 1] ?? '';
        if (/^ *\t/.test(line))
            return ' (the line has a tab where YAML needs spaces)';
        const [character] = CONFUSABLE_CHARACTER_PATTERN.exec(line) ?? [];
        if (!character)
            return '';
        const codePoint = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
        return ` (the line has U+${codePoint} where YAML needs a plain "${character.normalize('NFKC')}")`;
    }
    const document = parseYaml(text, (offset, message) => {
        throw new errors/* InputError */.dz(`${path}:${getLineNumber(offset)}: ${message}${formatCharacterHint(offset)}`);
    });
    function getSourceLocation(keyPath) {
        const { offset, sourceKeyPath } = locateKeyPath(document, keyPath);
        return (0,parse_with_schema/* formatSourceLocation */.W0)(`${path}:${getLineNumber(offset)}`, sourceKeyPath);
    }
    function parseData(schema) {
        const data = document.toJS({ maxAliasCount: -1 }) || {};
        if (typeof data === 'string') {
            const hint = formatCharacterHint(locateKeyPath(document, []).offset);
            throw new errors/* InputError */.dz(`${getSourceLocation([])}: must have lines of the form "key: value"${hint}`);
        }
        return (0,parse_with_schema/* parseWithSchema */.fe)(schema, (0,json/* isObject */.G)(data) ? removeExtensionKeys(data) : data, getSourceLocation);
    }
    return { parseData, getSourceLocation };
}
const removeExtensionKeys = (data) => Object.fromEntries(Object.entries(data).filter(([key]) => !EXTENSION_KEY_PATTERN.test(key)));
/**
 * Returns the offset of the deepest key of `keyPath` that exists in `document`, and `keyPath` without the keys and
 * indexes that a shorthand form omits.
 */
function locateKeyPath(document, keyPath) {
    const resolveAlias = (node) => ((0,dist/* isAlias */.Vj)(node) ? node.resolve(document) : node);
    /** Returns the pairs of a mapping, followed by those that it merges. */
    const listPairs = (node) => {
        if ((0,dist/* isSeq */.oP)(node))
            return node.items.map(resolveAlias).flatMap(listPairs);
        if (!(0,dist/* isMap */.jh)(node))
            return [];
        const mergePairs = node.items.filter(({ key }) => isMergeKey(key));
        return [...node.items, ...mergePairs.flatMap(({ value }) => listPairs(resolveAlias(value)))];
    };
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    const sourceKeyPath = [];
    for (const key of keyPath) {
        const isOmittedByShorthand = typeof key === 'number' ? !(0,dist/* isSeq */.oP)(node) : (0,dist/* isScalar */.jn)(node) && sourceKeyPath.length > 0;
        if (isOmittedByShorthand)
            continue;
        const hasKey = (pair) => (0,dist/* isScalar */.jn)(pair.key) && String(pair.key.value).toLowerCase() === String(key).toLowerCase();
        const pair = (0,dist/* isMap */.jh)(node) ? listPairs(node).find(hasKey) : undefined;
        const childNode = (0,dist/* isSeq */.oP)(node) ? node.items[Number(key)] : pair?.value;
        const firstNode = pair?.key ?? childNode;
        if ((0,dist/* isNode */.Ll)(firstNode))
            offset = firstNode.range?.[0] ?? offset;
        node = resolveAlias(childNode);
        sourceKeyPath.push(key);
    }
    return { offset, sourceKeyPath };
}
/**
 * Returns the path of `fileName` in `directory`, ignoring letter case and also accepting the extension `.yaml`.
 *
 * @param fileName A lowercase name that ends in `.yml`.
 * @throws {InputError} If several files match.
 */
function findYamlFile(directory, fileName) {
    const names = (0,external_node_fs_.readdirSync)(directory).filter((name) => name.toLowerCase().replace(/\.yaml$/, '.yml') === fileName);
    const [path, conflictingPath] = names.sort().map((name) => (0,external_node_path_.join)(directory, name));
    if (conflictingPath)
        throw new errors/* InputError */.dz(`Both ${path} and ${conflictingPath} exist. Remove one of them.`);
    return path;
}


/***/ }),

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


/***/ })

};
