export const id = 391;
export const ids = [391];
export const modules = {

/***/ 85223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ createRecord),
/* harmony export */   l: () => (/* binding */ memoizeByKey)
/* harmony export */ });
/** Returns an object that maps each of `keys` to the result of `computeValue` for that key. */
const createRecord = (keys, computeValue) => Object.fromEntries(keys.map((key) => [key, computeValue(key)]));
/**
 * Wraps `compute` with a cache of its results. A result of `undefined` or `null` is not cached.
 *
 * @param getCacheKey Maps an argument to its cache key. By default, arguments are compared by identity.
 */
function memoizeByKey(compute, getCacheKey = (argument) => argument) {
    const cache = new Map();
    return (argument) => {
        const cacheKey = getCacheKey(argument);
        const value = cache.get(cacheKey) ?? compute(argument);
        cache.set(cacheKey, value);
        return value;
    };
}


/***/ }),

/***/ 42712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ computeDigest),
/* harmony export */   QC: () => (/* binding */ createDigester),
/* harmony export */   rl: () => (/* binding */ createSerializer)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85223);


const computeSha256 = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
/**
 * Creates a digester, which computes the hexadecimal SHA-256 digest of plain data, which may contain buffers and maps. The
 * order of keys does not matter. Digests are cached by identity, so a value must not be mutated once it is hashed.
 */
function createDigester() {
    const computeValueDigest = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeByKey */ .l)((value) => {
        if (Buffer.isBuffer(value))
            return computeSha256(value);
        if (value === null || typeof value !== 'object')
            return computeSha256(JSON.stringify(value ?? null));
        const entries = value instanceof Map ? [...value] : Object.entries(value);
        const records = entries
            .filter(([, child]) => child !== undefined)
            .map(([key, child]) => `${key}\0${computeValueDigest(child)}`);
        return computeSha256(records.sort().join('\0'));
    });
    return computeValueDigest;
}
/** Computes the digest of `value` without a shared cache. See `createDigester`. */
const computeDigest = (value) => createDigester()(value);
/**
 * Creates a serializer, which converts an object to the data that its stored digest hashes. `rules` must list every property
 * of `Source`, so a new property does not compile until it has a rule. Never change a key: it would change users' digests.
 * An undefined property is not hashed, so a new optional property changes only the digests of the objects that set it.
 *
 * Results are cached by identity, so that a digester hashes a shared object once.
 */
function createSerializer(rules) {
    const cache = new WeakMap();
    const properties = Object.keys(rules);
    return (source) => {
        const cachedValue = cache.get(source);
        if (cachedValue)
            return cachedValue;
        const serialized = {};
        for (const property of properties) {
            const [rule, value] = [rules[property], source[property]];
            if (rule === null || value === undefined)
                continue;
            if (typeof rule === 'string')
                serialized[rule] = value;
            else
                serialized[rule[0]] = rule[1](value);
        }
        cache.set(source, serialized);
        return serialized;
    };
}


/***/ }),

/***/ 52768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ findFirstDuplicate),
/* harmony export */   GX: () => (/* binding */ imageNameSchema),
/* harmony export */   IM: () => (/* binding */ secretEnvVarSchema),
/* harmony export */   Jq: () => (/* binding */ nameSchema),
/* harmony export */   LR: () => (/* binding */ createObjectSchema),
/* harmony export */   Lo: () => (/* binding */ createShorthandSchema),
/* harmony export */   Vm: () => (/* binding */ envVarsSchema),
/* harmony export */   Zu: () => (/* binding */ textSchema),
/* harmony export */   _V: () => (/* binding */ createListSchema),
/* harmony export */   bg: () => (/* binding */ createCountSchema),
/* harmony export */   bw: () => (/* binding */ commitHashSchema),
/* harmony export */   e6: () => (/* binding */ createPositiveNumberSchema),
/* harmony export */   hw: () => (/* binding */ relativePathSchema),
/* harmony export */   ns: () => (/* binding */ createEnumSchema),
/* harmony export */   qh: () => (/* binding */ formatUnknownKeyIssue),
/* harmony export */   xQ: () => (/* binding */ envVarNameSchema),
/* harmony export */   yR: () => (/* binding */ formatSuggestion)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49567);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78810);
// The building blocks of the schemas for user input: files, flags and the inputs of the Action.
// `annotate` also validates a model's responses with them and sends it the errors, so those messages are prompt text.



/** A longer input is not a typo, and would be slow to compare. */
const MAX_COMPARED_LENGTH = 100;
/** Returns a sentence that suggests the one of `allowedValues` closest to `input`, or lists them if none is close. */
function formatSuggestion(input, allowedValues) {
    if (allowedValues.length === 0)
        return 'There is none.';
    const lowercaseInput = input.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
    const lowercaseValues = allowedValues.map((value) => value.toLowerCase());
    const closestValue = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(lowercaseInput, lowercaseValues);
    const isTypo = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(lowercaseInput, closestValue) <= Math.min(3, Math.ceil(closestValue.length / 2));
    if (!isTypo)
        return `Known: ${allowedValues.join(', ')}.`;
    return `Did you mean "${allowedValues[lowercaseValues.indexOf(closestValue)]}"?`;
}
/** A zod error map that formats only the issue of an unknown key. */
const formatUnknownKeyIssue = (issue) => issue.code === 'unrecognized_keys' && issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodObject */ .bvH
    ? `unknown key. ${formatSuggestion(issue.keys[0] ?? '', Object.keys(issue.inst.shape))}`
    : undefined;
/** Accepts a mapping with only the keys of `shape`, in any letter case. A key with an empty value counts as missing. */
function createObjectSchema(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((input, context) => {
        if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(input))
            return input;
        const entries = Object.entries(input).filter(([, value]) => value !== '' && value !== undefined);
        const duplicateKey = findFirstDuplicate(entries.map(([key]) => key.toLowerCase()));
        if (duplicateKey)
            context.addIssue({ code: 'custom', path: [duplicateKey], message: 'is given twice' });
        return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
    }, zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, { error: formatUnknownKeyIssue }));
}
/** Accepts a list, or a single item as shorthand for a list of that item. */
const createListSchema = (itemSchema, maxLength) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((input) => (Array.isArray(input) || input === undefined ? input : [input]), maxLength ? zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(itemSchema).max(maxLength) : zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(itemSchema));
/** Accepts what `objectSchema` accepts, or a string as shorthand for a mapping with only `shorthandKey`. */
const createShorthandSchema = (shorthandKey, objectSchema) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((input) => (typeof input === 'string' ? { [shorthandKey]: input } : input), objectSchema)
    .meta({ shorthandKey });
/** Accepts one of the lowercase `values`, in any letter case. */
const createEnumSchema = (values) => zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().toLowerCase().pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(values));
/** A non-empty string without NUL characters. */
const textSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[^\0]+$/, { error: ({ input }) => (input ? 'must be text' : 'is empty') });
const createPositiveNumberSchema = (maxValue) => zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai().positive().max(maxValue);
const createCountSchema = (maxValue) => createPositiveNumberSchema(maxValue).int('must be a whole number');
/** A name that is safe as a directory name and in a comma-separated list. */
const nameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .max(100)
    .regex(/^[A-Za-z0-9][\w.-]*$/, 'must be ASCII letters, digits, ".", "_" and "-"');
const commitHashSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .toLowerCase()
    .regex(/^[0-9a-f]{40}$/, 'must be a full commit hash');
const imageNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w./:@-]*$/, 'must be the name of an image');
const envVarNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable');
/** The name of a variable that contains a secret. The pattern rejects a pasted secret, which would later be printed. */
const secretEnvVarSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^[A-Z][A-Z0-9_]*$/, "must be a variable's name in capitals, never the key itself");
const envVarsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(envVarNameSchema, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
/** A relative path that cannot escape its base directory. A leading "./" and a trailing "/" are removed. */
const relativePathSchema = textSchema
    .transform((path) => path.replace(/^\.\/|\/$/g, ''))
    .refine((path) => path.split('/').every((segment) => !['', '.', '..'].includes(segment)), 'must be a relative path without ".."');
/** Returns the first of `values` that equals an earlier one. */
function findFirstDuplicate(values) {
    const seenValues = new Set();
    return values.find((value) => seenValues.size === seenValues.add(value).size);
}


/***/ }),

/***/ 31006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readJsonFile)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);
/* harmony import */ var _parse_with_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40783);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74373);



/**
 * Reads the JSON file at `path` and returns the output of `schema`.
 *
 * @throws {InputError} If the file is unreadable, is larger than `maxMib` or is invalid.
 */
function readJsonFile(path, schema, maxMib = 64) {
    const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readUtf8File */ .S)(path, maxMib);
    let data;
    try {
        data = JSON.parse(text);
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u1)(error)}`);
    }
    return (0,_parse_with_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .parseWithSchema */ .fe)(schema, data, path);
}


/***/ }),

/***/ 40783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ formatSourceLocation),
/* harmony export */   Yw: () => (/* binding */ formatValidationErrors),
/* harmony export */   bQ: () => (/* binding */ parseFlags),
/* harmony export */   fe: () => (/* binding */ parseWithSchema)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13164);
/* harmony import */ var _field_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52768);



const MAX_REPORTED_ERRORS = 10;
/** Returns a location such as `task.yml: rubric.2.needs`. */
const formatSourceLocation = (file, keyPath) => keyPath.length > 0 ? `${file}: ${keyPath.join('.')}` : file;
/**
 * Validates `data` and returns the output of `schema`.
 *
 * @param source The name of the file that `data` was read from, or a callback that formats the location of a key path.
 * @throws {InputError} With one line of the form "LOCATION: message" for each validation error.
 */
function parseWithSchema(schema, data, source) {
    const result = schema.safeParse(data, { error: formatIssue });
    if (result.success)
        return result.data;
    const formatLocation = typeof source === 'string' ? (keyPath) => formatSourceLocation(source, keyPath) : source;
    const errors = result.error.issues.flatMap((issue) => listValidationErrors(issue, []));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(formatValidationErrors(errors, formatLocation));
}
/** Returns one line of the form "LOCATION: message" for each of the first `MAX_REPORTED_ERRORS` of `errors`. */
function formatValidationErrors(errors, formatLocation) {
    const lines = errors
        .slice(0, MAX_REPORTED_ERRORS)
        .map(({ keyPath, message }) => `${formatLocation(keyPath)}: ${message}`);
    return [...new Set(lines)].join('\n');
}
/** Like `parseWithSchema`, for `flags` with camelCase keys. An error names the flag, such as `--test-command`. */
const parseFlags = (flags, schema) => parseWithSchema(schema, flags, ([key]) => `--${String(key).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
function listValidationErrors(issue, parentKeyPath) {
    const unknownKeys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const keyPath = [...parentKeyPath, ...issue.path, ...unknownKeys];
    // For a union, the errors of the first variant whose type matches the value are reported.
    const variantIssues = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isTypeMismatch)) : undefined;
    if (!variantIssues)
        return [{ keyPath, message: issue.message }];
    return variantIssues.flatMap((variantIssue) => listValidationErrors(variantIssue, keyPath));
}
const isTypeMismatch = ({ code, path }) => path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
const TYPE_DESCRIPTIONS = {
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of keys to values',
};
const LENGTH_UNITS = { string: 'character', array: 'item' };
function formatBound(type, relation, bound) {
    const unit = LENGTH_UNITS[type];
    return unit ? `must have ${relation} ${(0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralizeNoun */ .F1)(Number(bound), unit)}` : `must be ${relation} ${bound}`;
}
/** Formats the issues for which the schema defines no message. */
const formatIssue = (issue) => {
    if (issue.input === undefined && issue.code !== 'custom')
        return 'is required';
    switch (issue.code) {
        case 'invalid_type':
            return `must be ${TYPE_DESCRIPTIONS[issue.expected] ?? issue.expected}`;
        case 'too_big':
            return formatBound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
        case 'too_small':
            return formatBound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
        case 'invalid_value': {
            if (issue.expected === 'stringbool')
                return `must be ${TYPE_DESCRIPTIONS.boolean}`;
            const allowedValues = issue.values.map(String);
            if (allowedValues.length === 1)
                return `must be ${allowedValues}`;
            return `unknown value. ${(0,_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSuggestion */ .yR)(String(issue.input), allowedValues)}`;
        }
        case 'invalid_union': {
            const variants = issue.errors.flat().map(({ message }) => message.replace(/^must be /, ''));
            return variants.length > 0 ? `must be ${[...new Set(variants)].join(' or ')}` : undefined;
        }
        case 'invalid_key':
            return `this key ${issue.issues[0]?.message}`;
        default:
            return (0,_field_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .formatUnknownKeyIssue */ .qh)(issue);
    }
};


/***/ }),

/***/ 74373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ MIB),
/* harmony export */   S: () => (/* binding */ readUtf8File)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);


const MIB = 1 << 20;
const MESSAGES_BY_ERROR_CODE = {
    ENOENT: 'no such file',
    ENOTDIR: 'no such file',
    EACCES: 'permission denied',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'not UTF-8 text. Save it as UTF-8',
};
/**
 * Reads a user's text file, removes its byte order mark and converts its line endings to "\n".
 *
 * @throws {InputError} If the file is unreadable, is larger than `maxMib` or is not UTF-8.
 */
function readUtf8File(path, maxMib = 1) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            throw new Error(stats.isDirectory() ? 'is a directory, not a file' : 'is not a regular file');
        if (stats.size > maxMib * MIB)
            throw new Error(`larger than the limit of ${maxMib} MiB`);
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).replace(/\r\n?/g, '\n');
    }
    catch (error) {
        const message = MESSAGES_BY_ERROR_CODE[error.code ?? ''] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .getErrorMessage */ .u1)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${path}: ${message}`);
    }
}


/***/ }),

/***/ 78810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   G: () => (/* binding */ isObject)
/* harmony export */ });
/** Whether `value` is an object, and neither an array nor null. */
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** `JSON.parse` accepts any depth, but recursive code that traverses the result would overflow the stack. */
const MAX_DEPTH = 200;
function isWithinDepth(value, maxDepth) {
    if (typeof value !== 'object' || value === null)
        return true;
    return maxDepth > 0 && Object.values(value).every((child) => isWithinDepth(child, maxDepth - 1));
}
/** Parses untrusted `text`. Returns undefined if it is not valid JSON or is nested deeper than `MAX_DEPTH`. */
function tryParseJson(text) {
    try {
        const value = JSON.parse(text);
        return isWithinDepth(value, MAX_DEPTH) ? value : undefined;
    }
    catch {
        return undefined;
    }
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

/***/ 63893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ sumUsage),
/* harmony export */   h: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

/** A stored amount. `null` is read as an unknown amount. */
const amountSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
    .nonnegative()
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
/** The tokens and the cost of model calls, as `result.json` stores them. An undefined amount is unknown, not 0. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The number of calls that the provider accepted. A rejected call costs nothing and is not counted. */
    requests: amountSchema,
    /** The number of calls whose final usage never arrived. If there are any, the other amounts are lower bounds. */
    uncountedRequests: amountSchema,
    /** For an agent, this excludes `cachedTokens` and `cacheWriteTokens`. For a judge, it is the whole prompt. */
    inputTokens: amountSchema,
    cachedTokens: amountSchema,
    cacheWriteTokens: amountSchema,
    /** Includes `reasoningTokens`. */
    outputTokens: amountSchema,
    reasoningTokens: amountSchema,
    costUsd: amountSchema,
});
/** The amounts other than `requests`, in the order in which a total stores them. */
const AMOUNT_NAMES = [
    'inputTokens',
    'cachedTokens',
    'cacheWriteTokens',
    'outputTokens',
    'reasoningTokens',
    'uncountedRequests',
    'costUsd',
];
/**
 * Adds up the known amounts of `usages`.
 *
 * @returns The total. It always has `requests`, and has another amount only if an element of `usages` has that amount.
 */
function sumUsage(usages) {
    const total = { requests: 0 };
    for (const usage of usages) {
        total.requests += usage.requests ?? 0;
        for (const name of AMOUNT_NAMES) {
            const amount = usage[name];
            if (amount !== undefined)
                total[name] = (total[name] ?? 0) + amount;
        }
    }
    return total;
}


/***/ }),

/***/ 13370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ getArmTaskKey),
/* harmony export */   M2: () => (/* binding */ deduplicateTrials),
/* harmony export */   xN: () => (/* binding */ getTrialIdentity)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53832);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
// A reused trial is stored in two runs. When those runs are merged, it must count once.


/** Returns a value that all copies of a trial share, or undefined if the result has no `id` to recognize them by. */
const getTrialIdentity = ({ id, task, judge }) => id && `${id} ${task.digest} ${judge}`;
/** Returns a map key for the arm and the task of a result or a plan entry. */
const getArmTaskKey = ({ arm, task }) => JSON.stringify([arm.id, task.id]);
/** Of the copies of a trial, the graded original is preferred, then a reused copy, and last an unscored one. */
const getPreferenceRank = (result) => ((0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF)(result) ? Number(result.reused ?? false) : 2);
/** Keeps one copy of each trial of merged runs, and reduces the planned trial counts by the copies that it removed. */
function deduplicateTrials({ planned, results }) {
    const copyGroups = [...Map.groupBy(results, (result) => getTrialIdentity(result) || result).values()];
    if (copyGroups.length === results.length)
        return { planned, results };
    const rankedGroups = copyGroups.map((copies) => copies.toSorted((left, right) => getPreferenceRank(left) - getPreferenceRank(right)));
    const duplicatesByKey = Map.groupBy(rankedGroups.flatMap((copies) => copies.slice(1)), getArmTaskKey);
    return {
        results: rankedGroups.flatMap((copies) => copies.slice(0, 1)),
        planned: [...Map.groupBy(planned, getArmTaskKey)].flatMap(([key, entries]) => {
            const duplicateCount = duplicatesByKey.get(key)?.length;
            return duplicateCount ? mergePlanEntries(entries, duplicateCount) : entries;
        }),
    };
}
/** The merged entry expects at least as many trials as each run did, so that a copy cannot hide a lost trial. */
function mergePlanEntries(entries, duplicateCount) {
    const expectedCounts = entries.map(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .getExpectedTrialCount */ .MX);
    const expectedCount = Math.max((0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(expectedCounts) - duplicateCount, ...expectedCounts);
    const trials = Math.max(expectedCount, ...entries.map((entry) => entry.trials));
    return { ...entries[0], trials, stoppedAt: expectedCount < trials ? expectedCount : undefined };
}


/***/ }),

/***/ 8848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ PLAN_DIMENSIONS),
/* harmony export */   QR: () => (/* binding */ DIAGNOSIS_STAGES),
/* harmony export */   X6: () => (/* binding */ REFERENCE_GROUPS),
/* harmony export */   gc: () => (/* binding */ DIAGNOSIS_OUTCOMES),
/* harmony export */   hT: () => (/* binding */ CLARIFICATION_CATEGORY_NAMES),
/* harmony export */   lW: () => (/* binding */ diagnosisSchema),
/* harmony export */   uS: () => (/* binding */ CLARIFICATION_CATEGORIES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
// The stored form of a trial's diagnosis. Its categories are those of section 4 of the SWE-RPG paper.

/** The stages of an agent's work, in order. An unresolved trial is attributed to the first stage that had an error. */
const DIAGNOSIS_STAGES = ['requirement', 'planning', 'code-generation', 'other'];
const CLARIFICATION_CATEGORIES = ['C1', 'C2', 'C3', 'C4', 'C5', 'C6'];
const PLAN_DIMENSIONS = ['goal', 'location', 'approach', 'constraints', 'validation'];
/** The groups over which the coverage of reference points is reported. */
const REFERENCE_GROUPS = [...CLARIFICATION_CATEGORIES, ...PLAN_DIMENSIONS];
/** Every diagnosed trial has exactly one of these outcomes. */
const DIAGNOSIS_OUTCOMES = ['resolved', ...DIAGNOSIS_STAGES, 'undecided'];
const CLARIFICATION_CATEGORY_NAMES = {
    C1: 'Functional intent',
    C2: 'Business semantics',
    C3: 'Technical context',
    C4: 'Interface and protocol',
    C5: 'Code structure and naming',
    C6: 'Data-structure semantics',
};
/** Step numbers in `trajectory.json`. A subagent's step is prefixed with the subagent's id and a slash. */
const stepNumbersSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const diagnosisSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    judge: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** A digest of the task's references, if it has any. */
    references: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Whether a person has reviewed the references. */
    signedOff: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Omitted if the trial is resolved or its stage is undecided. */
    cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ stage: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(DIAGNOSIS_STAGES), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), steps: stepNumbersSchema }).optional(),
    points: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), group: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(REFERENCE_GROUPS), covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), steps: stepNumbersSchema }))
        .default([]),
    /** The reason why `cause` or `points` is missing. */
    undecided: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 76120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   eJ: () => (/* binding */ findRunFiles),
/* harmony export */   fE: () => (/* binding */ readResultFiles),
/* harmony export */   kk: () => (/* binding */ readResultFile),
/* harmony export */   m8: () => (/* binding */ readRunFile),
/* harmony export */   xx: () => (/* binding */ readRuns),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* unused harmony export runFileSchema */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97015);
/* harmony import */ var _common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31006);
/* harmony import */ var _deduplication_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13370);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53832);







const RUN_FILE = 'run.json';
const RESULT_FILE = 'result.json';
/** A run's `run.json`: its plan, and the settings that all its trials share. */
const runFileSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .formatVersionSchema */ .bV,
    sandbox: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .sandboxKindSchema */ .xk,
    judge: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    source: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .provenanceSchema */ .j9.optional(),
    planned: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedTrialsSchema */ .tn),
});
/** @throws {InputError} If `path` is not a valid `run.json`. */
const readRunFile = (path) => (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readJsonFile */ .J)(path, runFileSchema);
/** @throws {InputError} If `path` is not a valid `result.json`. */
const readResultFile = (path) => (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readJsonFile */ .J)(path, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .trialResultSchema */ .r9);
/**
 * Finds every `run.json` and `result.json` under `rootDirectory`, in sorted order. It does not search inside a trial's
 * directory, or in directories whose name starts with a dot, which contain staged and replaced trials.
 */
function findRunFiles(rootDirectory) {
    const runFilePaths = [];
    const resultPaths = [];
    const visitDirectory = (directory) => {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
        const hasFile = (fileName) => entries.some(({ name }) => name === fileName);
        if (hasFile(RUN_FILE))
            runFilePaths.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, RUN_FILE));
        if (hasFile(RESULT_FILE)) {
            resultPaths.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, RESULT_FILE));
            return;
        }
        const subdirectories = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'));
        for (const name of subdirectories.map((entry) => entry.name).sort())
            visitDirectory((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name));
    };
    visitDirectory(rootDirectory);
    return { runFilePaths, resultPaths };
}
/**
 * The returned callback maps equal passed items to one shared object. Most items are passes with no message, so
 * sharing them saves a third of a large run's memory.
 */
function createItemInterner() {
    const passedItems = new Map();
    return (item) => {
        if (item.outcome !== 'pass' || item.message !== undefined || item.score !== undefined)
            return item;
        const cachedItem = passedItems.get(item.id);
        if (cachedItem?.method === item.method && cachedItem.weight === item.weight)
            return cachedItem;
        passedItems.set(item.id, item);
        return item;
    };
}
/**
 * Reads the results in `resultPaths`. Each belongs to the run of the nearest of `runFilePaths` above it.
 *
 * @returns The path of each result.
 * @throws {InputError} If a file is invalid, or if one run has the same trial twice. Different runs may have the same
 * trial numbers.
 */
function readResultFiles({ runFilePaths, resultPaths }) {
    const internItem = createItemInterner();
    const pathsByResult = new Map(resultPaths.map((path) => {
        const result = readResultFile(path);
        result.items = result.items.map(internItem);
        return [result, path];
    }));
    const runPrefixes = runFilePaths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).sort();
    const pathsByTrial = new Map();
    for (const [{ arm, task, trial }, path] of pathsByResult) {
        const runPrefix = runPrefixes.findLast((prefix) => path.startsWith(prefix));
        if (!runPrefix)
            continue;
        const key = [runPrefix, arm.id, task.id, trial].join('\0');
        const previousPath = pathsByTrial.get(key);
        if (previousPath)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${previousPath} and ${path} are the same trial. Remove the copy.`);
        pathsByTrial.set(key, path);
    }
    return pathsByResult;
}
/**
 * Reads all the runs under `directories` and merges them into one, in which a reused trial counts once.
 *
 * @returns The merged run, and the path of each result's `result.json`.
 * @throws {InputError} If a directory is missing or has no run, or if a file is corrupt, since skipping it would change
 * the score.
 */
function readRuns(directories) {
    const directoryFiles = directories.map((directory) => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${directory}: no such directory`);
        }
        const files = findRunFiles((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(directory));
        if (files.runFilePaths.length + files.resultPaths.length === 0) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${directory}: contains no ${RESULT_FILE}`);
        }
        return files;
    });
    const listUniquePaths = (kind) => [...new Set(directoryFiles.flatMap((files) => files[kind]))];
    const runFilePaths = listUniquePaths('runFilePaths');
    const resultPaths = readResultFiles({ runFilePaths, resultPaths: listUniquePaths('resultPaths') });
    const runFiles = runFilePaths.map(readRunFile);
    return {
        ...(0,_deduplication_js__WEBPACK_IMPORTED_MODULE_3__/* .deduplicateTrials */ .M2)({ planned: runFiles.flatMap(({ planned }) => planned), results: [...resultPaths.keys()] }),
        sources: runFiles.flatMap(({ source }) => source ?? []),
        resultPaths,
    };
}


/***/ }),

/***/ 53832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   J8: () => (/* binding */ METHODS),
/* harmony export */   JL: () => (/* binding */ getCompleteUsage),
/* harmony export */   MX: () => (/* binding */ getExpectedTrialCount),
/* harmony export */   bV: () => (/* binding */ formatVersionSchema),
/* harmony export */   eA: () => (/* binding */ itemResultSchema),
/* harmony export */   gF: () => (/* binding */ isGraded),
/* harmony export */   j9: () => (/* binding */ provenanceSchema),
/* harmony export */   mv: () => (/* binding */ ITEM_OUTCOMES),
/* harmony export */   r9: () => (/* binding */ trialResultSchema),
/* harmony export */   tn: () => (/* binding */ plannedTrialsSchema),
/* harmony export */   xk: () => (/* binding */ sandboxKindSchema),
/* harmony export */   yl: () => (/* binding */ getUnscoredReason)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63893);
/* harmony import */ var _diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8848);
// The stored form of a trial's result and of a run's plan. Users keep these files, so the field names are frozen.



/** The version in the `format` field of `result.json`, `run.json` and stored baselines. */
const FORMAT_VERSION = 1;
const formatVersionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT_VERSION, {
    error: ({ input }) => typeof input === 'number' && input > FORMAT_VERSION ? `${input} is newer than this Rubricon. Update it` : undefined,
});
/** The ways in which a rubric item can be evaluated, in the order that reports list them. */
const METHODS = ['static', 'unit', 'integration', 'e2e', 'llm'];
/** `error` means that the evaluator could not decide the item. It scores 0, like `fail`. */
const ITEM_OUTCOMES = ['pass', 'fail', 'error'];
const sandboxKindSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['container', 'host']);
const itemResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    method: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(METHODS),
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(ITEM_OUTCOMES),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** For an item that did not pass: one of its `needs` that did not pass either. */
    blockedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** If any item of a trial has a weight, the items' weights replace the methods' weights in its RPR. */
    weight: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative().optional(),
    /** A partial score. Without it, a passed item scores 1 and a failed item 0. */
    score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(1).optional(),
    /** Whether the trial is unsafe unless this item passed. */
    critical: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const taskInfoSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    product: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    scenario: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    /** The source of an issue task's instruction, such as `commit-message`. Other tasks have none. */
    request: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const armInfoSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    agent: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    skill: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** A digest of the arm's settings and files, excluding its skill. */
    digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    skillDigest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A digest of the other inputs of the arm's trials: the images, the sandbox settings and Rubricon's version. */
    conditions: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Whether the agent replays the task's own files instead of calling a model. */
    scripted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const resultFieldsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format: formatVersionSchema,
    task: taskInfoSchema,
    arm: armInfoSchema,
    /** The trial's number among those of its arm and task. */
    trial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative(),
    /** `id` and `ranAt` identify the agent run. Copying the trial or regrading its patch preserves both. */
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    ranAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ offset: true }).optional(),
    /** Whether the trial was copied from a baseline, in which case it cost this run nothing. */
    reused: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['graded', 'unscored']),
    /** The error that left the trial unscored. */
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(itemResultSchema).default([]),
    /** The methods whose items the task defines but this trial omits. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(METHODS)).optional(),
    /** Whether every critical item passed. Omitted if the task has none. Reports recompute it from `items`. */
    safe: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    resolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(),
    /** Whether the trial is resolved under the suite's released rule, if that rule is looser than Rubricon's. */
    resolvedLoosely: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The number of the task's listed tests that the test run did not report. */
    missingTests: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative().optional(),
    sandbox: sandboxKindSchema.optional(),
    /** Whether the trial was graded in the agent's own sandbox. */
    inPlace: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The tag and the digest of each of the task's images. */
    images: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** How the agent ended, such as `finished`, `failed`, `timeout`, `budget` or `tool-failure`. */
    ending: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The number of files that the patch changes. Omitted if the task has no patch or the agent did not finish. */
    changedFiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative().optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** `providerWait` is the part of `agent` in which the model's provider failed or sent nothing. */
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ agent: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), providerWait: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), grading: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).partial().optional(),
    /** The failure of the arm itself for which every item was recorded as an error. */
    rejection: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A digest of the instruction and the base repository. */
    given: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The identity of the judge that evaluated the `llm` items. */
    judge: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    usage: _common_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .usageSchema */ .h.nullish(),
    /** The usage of earlier attempts that ended in an infrastructure error. */
    retriedUsage: _common_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .usageSchema */ .h.optional(),
    judgeUsage: _common_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .usageSchema */ .h.optional(),
    /** The number of calls to each command and MCP server of the arm's tool. */
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative()).optional(),
    /** The id of the workflow artifact that contains the trial's files. */
    artifact: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    skillOpened: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    diagnosis: _diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnosisSchema */ .lW.optional(),
});
/**
 * A trial's `result.json`. One object schema parses both variants, so that an error names the invalid field even if
 * `status` is missing, and a file from another tool that has a field of the other variant is read unchanged.
 */
const trialResultSchema = resultFieldsSchema.refine((result) => result.status === 'unscored' || result.items.length > 0, { path: ['items'], message: 'a graded trial needs at least one' });
const isGraded = (result) => result.status === 'graded';
const getUnscoredReason = ({ reason }) => reason ?? 'No reason given';
/** Returns `usage`, or undefined if some of its requests were not counted, since its figures are then lower bounds. */
const getCompleteUsage = (usage) => (usage?.uncountedRequests ? undefined : usage);
/** The trials that a run planned for one arm on one task. The plan is what makes a lost trial detectable. */
const plannedTrialsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    arm: armInfoSchema,
    task: taskInfoSchema,
    trials: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive(),
    /** The number of trials after which the arm stopped early, because its verdict was already decided. */
    stoppedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive().optional(),
});
/** Returns the number of trials that must have a result: all planned trials, or those up to an early stop. */
const getExpectedTrialCount = ({ trials, stoppedAt = trials }) => Math.min(trials, stoppedAt);
/** The versions, commit, config and flags that produced a run. */
const provenanceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    rubricon: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    platform: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Whether the working tree differed from `commit`. */
    modified: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    config: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    flags: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});


/***/ }),

/***/ 69344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ computeSampleMean),
/* harmony export */   Y2: () => (/* binding */ computeStandardDeviation),
/* harmony export */   e: () => (/* binding */ computeTrueFraction),
/* harmony export */   hT: () => (/* binding */ computeMean),
/* harmony export */   l: () => (/* binding */ sumSquaredDeviations),
/* harmony export */   p8: () => (/* binding */ EPSILON),
/* harmony export */   tI: () => (/* binding */ computeSum)
/* harmony export */ });
// Descriptive statistics. The gate's inferential statistics are in gate/t-test.ts and gate/exact-test.ts.
/**
 * The tolerance for comparing rates. Equal rates can differ in their last bits if they were summed in another order.
 */
const EPSILON = 1e-9;
const computeSum = (values) => values.reduce((total, value) => total + value, 0);
/** Returns the arithmetic mean of `sample`, or `NaN` if it is empty. */
const computeSampleMean = (sample) => computeSum(sample) / sample.length;
/** Returns the mean of `values`, ignoring unknown ones (null or undefined). Returns null if all are unknown. */
function computeMean(values) {
    const numbers = values.filter((value) => typeof value === 'number');
    return numbers.length > 0 ? computeSampleMean(numbers) : null;
}
/** Returns the fraction of `flags` that are true, ignoring unknown ones. Returns null if all are unknown. */
const computeTrueFraction = (flags) => computeMean(flags.map((flag) => (typeof flag === 'boolean' ? Number(flag) : null)));
/** Ignores deviations within `EPSILON`, so that equal values give exactly 0 despite rounding errors. */
function sumSquaredDeviations(sample) {
    const mean = computeSampleMean(sample);
    return computeSum(sample.map((value) => (Math.abs(value - mean) > EPSILON ? (value - mean) ** 2 : 0)));
}
/** Returns the sample standard deviation, or null if `sample` has fewer than 2 values. */
const computeStandardDeviation = (sample) => sample.length < 2 ? null : Math.sqrt(sumSquaredDeviations(sample) / (sample.length - 1));


/***/ })

};
