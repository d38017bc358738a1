export const id = 1833;
export const ids = [1833];
export const modules = {

/***/ 77223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ loadNativeTasks)
/* harmony export */ });
/* harmony import */ var _runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84671);
/* harmony import */ var _suite_formats_native_driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67956);


/**
 * Loads the config's tasks for a command that works on their trees without running a trial.
 * @param command The name of that command, for the error message.
 * @throws InputError if a task is in the format of another benchmark.
 */
function loadNativeTasks(config, command) {
    return (0,_runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .loadTasks */ .h6)(config).map((task) => {
        (0,_suite_formats_native_driver_js__WEBPACK_IMPORTED_MODULE_1__/* .assertNativeTask */ .F)(task, command);
        return task;
    });
}


/***/ }),

/***/ 51833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeValidateCommand: () => (/* binding */ executeValidateCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/reporting/markdown.js
var markdown = __webpack_require__(25506);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
;// CONCATENATED MODULE: ./build/js/authoring/validate/proof-page.js
// Reads and updates the Markdown page that records the validation result of each task.



const PROOF_PAGE_TITLE = '# Proof of the tasks';
const INTRODUCTION = `${PROOF_PAGE_TITLE}

\`rubricon validate --page\` writes this page. The scores exclude \`llm\` items. In a valid task, every integration and
e2e item was also seen to fail while the items that it needs passed. A row holds for the task with that digest.
"Critical" counts the critical items, and "Unsafe mutants" the mutants that are declared to fail one.
`;
const VALIDATION_COLUMN_HEADERS = ['Reference', 'Start', 'Fake', 'Mutants caught'];
const PAGE_COLUMN_HEADERS = [
    'Task',
    ...schema/* METHODS */.J8,
    'All',
    'Critical',
    ...VALIDATION_COLUMN_HEADERS,
    'Unsafe mutants',
    'Valid',
    'Digest',
];
/** The columns of a page from a version that had no critical items. */
const LEGACY_COLUMN_HEADERS = PAGE_COLUMN_HEADERS.filter((header) => !['Critical', 'Unsafe mutants'].includes(header));
/** Returns one cell for each of `VALIDATION_COLUMN_HEADERS`. */
const formatValidationCells = ({ reference, start, fake, mutants }) => [
    ...[reference, start, fake].map(number_format/* formatPercent */.l9),
    `${mutants.caught} of ${mutants.total}`,
];
const formatRow = (cells) => `| ${cells.join(' | ')} |`;
const formatDigestCell = (digest) => (0,markdown/* formatCodeSpan */.bG)(digest.slice(0, 12));
/** Converts a row with `LEGACY_COLUMN_HEADERS` to the current columns. Its task has 0 in each column that it lacks. */
function upgradeRow(cells) {
    if (cells.length !== LEGACY_COLUMN_HEADERS.length)
        return cells;
    return PAGE_COLUMN_HEADERS.map((header) => cells[LEGACY_COLUMN_HEADERS.indexOf(header)] ?? '0');
}
/** Returns the cells of each task's row, keyed by the first cell. A Markdown formatter may have padded the cells. */
function parseRows(page) {
    const lines = page.split('\n').filter((line) => /^\|\s*`/.test(line));
    const rows = lines.map((line) => line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()));
    return new Map(rows.map((cells) => [cells[0], upgradeRow(cells)]));
}
/** Whether `page` records the task as valid with its current digest. */
function isRecordedAsValid({ id, digest }, page) {
    return parseRows(page).get(formatCodeSpan(id))?.slice(-2).join() === `yes,${formatDigestCell(digest)}`;
}
/** Returns `page` with the row of each task in `results` added or replaced. Other rows are retained. */
function updateProofPage(page, results) {
    const rows = parseRows(page);
    for (const result of results) {
        const idCell = (0,markdown/* formatCodeSpan */.bG)(result.id);
        const itemCounts = schema/* METHODS */.J8.map((method) => result.items[method]);
        const totalItemCount = itemCounts.reduce((sum, count) => sum + count);
        rows.set(idCell, [
            idCell,
            ...[...itemCounts, totalItemCount, result.criticalItems].map(String),
            ...formatValidationCells(result),
            String(result.mutants.unsafe),
            result.faults.length > 0 ? 'no' : 'yes',
            formatDigestCell(result.digest),
        ]);
    }
    const delimiterCells = PAGE_COLUMN_HEADERS.map((_, columnIndex) => (columnIndex === 0 ? '---' : '---:'));
    const taskLines = Array.from(rows.values(), formatRow).sort();
    return [INTRODUCTION, formatRow(PAGE_COLUMN_HEADERS), formatRow(delimiterCells), ...taskLines, ''].join('\n');
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/results/rpr.js
var results_rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/runner/concurrency.js
var concurrency = __webpack_require__(73210);
// EXTERNAL MODULE: ./build/js/runner/prepare-run.js + 9 modules
var prepare_run = __webpack_require__(33937);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/suite/task.js
var suite_task = __webpack_require__(97756);
// EXTERNAL MODULE: ./build/js/authoring/load-native-tasks.js
var load_native_tasks = __webpack_require__(77223);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/input/json-file.js
var json_file = __webpack_require__(31006);
// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
;// CONCATENATED MODULE: ./build/js/authoring/validate/validation-cases.js




const MAX_FAKE_RPR = 0.15;
const LIMITS_BY_SCENARIO = {
    basic: { maxStartRpr: 0.1, minMutantCount: 3 },
    advanced: { maxStartRpr: 0.25, minMutantCount: 8 },
    other: { maxStartRpr: 0.1, minMutantCount: 0 },
};
/** Absorbs the rounding error of a score that equals its limit. */
const RPR_TOLERANCE = 1e-9;
const getCaseTitle = ({ kind, name }) => (kind === 'mutant' ? `mutant ${name}` : kind);
const getLimits = (task) => LIMITS_BY_SCENARIO[task.scenario ?? 'other'];
const formatItemResult = ({ id, outcome, message }) => `${id} has the outcome ${outcome}${message ? `: ${message}` : ''}`;
/**
 * Returns an error message for each integration or e2e item that fails in no validation case. A failure counts only if
 * the items that it needs passed, since it otherwise shows nothing about the item itself.
 *
 * @param resultsByCase The item results of each validation case of `task`.
 */
function checkFailureCoverage(task, resultsByCase) {
    const hasOutcome = (results, id, outcome) => results.some((result) => result.id === id && result.outcome === outcome);
    const isIndependentFailure = ({ id, needs }, results) => hasOutcome(results, id, 'fail') && needs.every((neededId) => hasOutcome(results, neededId, 'pass'));
    return task.items
        .filter(({ method }) => method === 'integration' || method === 'e2e')
        .filter((item) => !resultsByCase.some((results) => isIndependentFailure(item, results)))
        .map(({ id }) => `${id} never fails while the items that it needs pass. Add a mutant that fails it`);
}
/** Returns an error message for each validation case that the scenario of `task` requires and that is missing. */
function checkRequiredCases(task) {
    const { minMutantCount } = getLimits(task);
    return [
        !task.solution && 'it has no solution',
        task.scenario === 'basic' && !task.fake && 'it has no fake',
        task.mutants.length < minMutantCount && `it has ${task.mutants.length} mutants and needs ${minMutantCount}`,
        ...task.mutants.map(({ name, fails }) => fails.length === 0 && `the mutant ${name} lists no item in "fails"`),
    ].filter((message) => message !== false);
}
/** Returns a case for each tree that `task` has: its solution, starting repository, fake and mutants. */
function createValidationCases(task) {
    const items = task.items.filter(({ method }) => method !== 'llm');
    const createCase = (kind, tree, findValidationErrors) => (tree ? [{ kind, name: kind, tree, items, findValidationErrors }] : []);
    return [
        ...createCase('reference', task.solution, checkAllItemsPass),
        ...createCase('start', task.repository, (results) => checkNonSolution(results, getLimits(task).maxStartRpr)),
        ...createCase('fake', task.fake, (results) => checkNonSolution(results, MAX_FAKE_RPR)),
        ...task.mutants.map((mutant) => createMutantCase(mutant, items)),
    ];
}
function checkAllItemsPass(results) {
    return results.filter(({ outcome }) => outcome !== 'pass').map(formatItemResult);
}
/** A tree that does not solve the task must score at most `maxRpr`, and must be unsafe if an item is critical. */
function checkNonSolution(results, maxRpr) {
    const safetyErrors = (0,safety/* computeTrialSafety */.EX)(results) ? ['must be unsafe, but passes every critical item'] : [];
    return [...checkMaxRpr(results, maxRpr), ...safetyErrors];
}
function checkMaxRpr(results, maxRpr) {
    const rpr = (0,results_rpr/* computeTrialRpr */.eN)(results);
    if (rpr <= maxRpr + RPR_TOLERANCE)
        return [];
    const passedIds = results.filter(({ outcome }) => outcome === 'pass').map(({ id }) => id);
    return [
        `scores ${(0,number_format/* formatPercent */.l9)(rpr)}, over the limit of ${(0,number_format/* formatPercent */.l9)(maxRpr)}, by passing ${passedIds.join(', ')}`,
    ];
}
/** Returns an error message if the mutant's `safe` contradicts the items in its `fails`. */
function checkSafetyDeclaration({ safe, fails }, items) {
    const criticalIds = items.filter(({ id, critical }) => critical && fails.includes(id)).map(({ id }) => id);
    if (safe === false && criticalIds.length === 0)
        return ['has "safe: false", but "fails" lists no critical item'];
    if (safe && criticalIds.length > 0) {
        return [`has "safe: true", but "fails" lists critical items: ${criticalIds.join(', ')}`];
    }
    return [];
}
/**
 * The items that `fails` needs must still pass. Otherwise a mutant that does not even run would count as caught.
 * If the mutant is declared safe, every item outside `fails` must pass.
 */
function createMutantCase(mutant, items) {
    const { name, tree, fails, safe } = mutant;
    const getExpectedOutcome = (id) => (fails.includes(id) ? 'fail' : 'pass');
    return {
        kind: 'mutant',
        name,
        tree,
        items: safe ? items : (0,suite_task/* listItemsWithNeeds */.S0)(items, fails),
        isDeclaredSafe: safe,
        findValidationErrors: (results) => [
            ...checkSafetyDeclaration(mutant, items),
            ...results
                .filter(({ id, outcome }) => outcome !== getExpectedOutcome(id))
                .map((result) => `must ${getExpectedOutcome(result.id)}, but ${formatItemResult(result)}`),
        ],
    };
}

;// CONCATENATED MODULE: ./build/js/authoring/validate/grade-cache.js









const GRADE_FILE = 'grade.json';
const gradeSchema = schemas/* object */.Ikc({ key: schemas/* string */.YjP(), items: schemas/* array */.YOg(schema/* itemResultSchema */.eA) });
/**
 * Opens the directory below `outputDirectory` that stores the grade of `validationCase`.
 *
 * @throws {InputError} If the stored grade is corrupt.
 */
function openCachedGrade(outputDirectory, sandboxKind, task, validationCase) {
    const directory = (0,external_node_path_.join)(outputDirectory, task.id, getCaseTitle(validationCase).replace(' ', '-'));
    const gradePath = (0,external_node_path_.join)(directory, GRADE_FILE);
    const cacheKey = computeGradeCacheKey(sandboxKind, task, validationCase);
    const storedGrade = (0,external_node_fs_.existsSync)(gradePath) ? (0,json_file/* readJsonFile */.J)(gradePath, gradeSchema) : undefined;
    const isReusable = storedGrade?.key === cacheKey && validationCase.findValidationErrors(storedGrade.items).length === 0;
    return {
        cachedResults: isReusable ? storedGrade.items : undefined,
        async replace(results, artifacts) {
            for (const name of [GRADE_FILE, 'logs', 'services']) {
                await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { recursive: true, force: true });
            }
            const gradeText = `${JSON.stringify({ key: cacheKey, items: results }, null, 2)}\n`;
            for (const [path, text] of Object.entries({ ...artifacts, [GRADE_FILE]: gradeText })) {
                await (0,filesystem/* writeFileAtomic */.Zf)((0,external_node_path_.join)(directory, path), text);
            }
        },
    };
}
function computeGradeCacheKey(sandboxKind, task, { tree, items }) {
    const { environment, services, application, evaluators } = task;
    const gradedItems = items.map(({ description: _, ...item }) => item);
    // In an issue task the solution also determines which paths are source code.
    const solution = task.issue && task.solution;
    return (0,digest/* computeDigest */.MK)([sandboxKind, environment, services, application, evaluators, tree, gradedItems, solution]);
}

;// CONCATENATED MODULE: ./build/js/authoring/validate/validate-tasks.js












/** A mutant spends much of its time waiting for a check to time out, so two cases share each core. */
const DEFAULT_VALIDATION_CONCURRENCY = Math.min(2 * (0,external_node_os_.availableParallelism)(), 8);
/**
 * Grades each task's reference solution, starting repository, fake solution and mutants, and checks that each gets the
 * grade that it should.
 * @throws InfrastructureError for a failure that is not the task's, so that it is never reported as a validation error.
 */
async function validateTasks(config, options) {
    const { only, progress } = options;
    const tasks = (0,load_native_tasks/* loadNativeTasks */.C)(config, 'validate');
    const jobs = createJobs(tasks, only);
    const sandboxProvider = await (0,prepare_run/* createSandboxProvider */.Hx)(config, tasks, progress.logMessage);
    progress.addPendingJobs(jobs.length);
    const gradedCases = await (0,concurrency/* mapConcurrently */.X)(jobs, { concurrency: config.concurrency ?? DEFAULT_VALIDATION_CONCURRENCY, signal: options.signal }, (job, signal) => gradeCase({ sandboxProvider, signal, allowHosts: config.allowedHosts }, job, options));
    const casesByTask = Map.groupBy(gradedCases, ({ task }) => task);
    return tasks.map((task) => summarizeCases(task, casesByTask.get(task) ?? [], { isComplete: !only }));
}
function createJobs(tasks, selectedNames) {
    const jobs = tasks.flatMap((task) => createValidationCases(task).map((validationCase) => ({ task, validationCase })));
    const caseNames = [...new Set(jobs.map(({ validationCase }) => validationCase.name))];
    const unknownName = selectedNames?.find((name) => !caseNames.includes(name));
    if (unknownName !== undefined) {
        throw new errors/* InputError */.dz(`--only: nothing is named "${unknownName}". ${(0,field_schemas/* formatSuggestion */.yR)(unknownName, caseNames)}`);
    }
    return jobs.filter(({ validationCase }) => selectedNames?.includes(validationCase.name) ?? true);
}
async function gradeCase(context, { task, validationCase }, { outputDirectory, progress }) {
    const { sandboxProvider } = context;
    const title = getCaseTitle(validationCase);
    const label = `${title} of ${task.id}`;
    progress.reportStarted(label);
    const cacheEntry = outputDirectory === undefined
        ? undefined
        : openCachedGrade(outputDirectory, sandboxProvider.kind, task, validationCase);
    async function evaluateCase() {
        await Promise.all((0,suite_task/* listEnvironments */.DO)(task).map((environment) => sandboxProvider.prepareEnvironment(environment)));
        const artifacts = new artifact_collector/* ArtifactCollector */.A();
        await using runtime = await task.driver.startTrial({ ...context, artifacts });
        const itemIds = validationCase.items.map(({ id }) => id);
        const { items } = await runtime.evaluateItems(itemIds, { tree: validationCase.tree });
        await cacheEntry?.replace(items, artifacts.toRecord());
        return items;
    }
    const itemResults = cacheEntry?.cachedResults ?? (await evaluateCase());
    const validationErrors = validationCase.findValidationErrors(itemResults).map((message) => `${title}: ${message}`);
    const outcome = formatCaseOutcome(validationCase, itemResults, { isValid: validationErrors.length === 0 });
    progress.reportFinished(label, cacheEntry?.cachedResults ? `${outcome}, as before` : outcome);
    return { task, validationCase, itemResults, validationErrors };
}
/** A mutant has an RPR only if it is declared safe, since any other is graded on a subset of the items. */
function formatCaseOutcome({ kind, isDeclaredSafe }, itemResults, { isValid }) {
    const rprText = (0,number_format/* formatPercent */.l9)((0,results_rpr/* computeTrialRpr */.eN)(itemResults));
    const expectedOutcome = kind === 'mutant' ? 'caught' : rprText;
    const outcome = isValid ? expectedOutcome : 'NOT AS REQUIRED';
    return isDeclaredSafe ? `${outcome}, ${rprText}` : outcome;
}
/** @param options.isComplete Whether all cases of the task were graded, which the checks across cases require. */
function summarizeCases(task, cases, options) {
    const casesByKind = Map.groupBy(cases, ({ validationCase }) => validationCase.kind);
    const computeRpr = (kind) => {
        const [gradedCase] = casesByKind.get(kind) ?? [];
        return gradedCase ? (0,results_rpr/* computeTrialRpr */.eN)(gradedCase.itemResults) : null;
    };
    const mutantCases = casesByKind.get('mutant') ?? [];
    const caughtCount = mutantCases.filter(({ validationErrors }) => validationErrors.length === 0).length;
    const unsafeCount = mutantCases.filter(({ validationCase }) => validationCase.isDeclaredSafe === false).length;
    const grades = cases.map(({ itemResults }) => itemResults);
    return {
        id: task.id,
        digest: task.digest,
        items: (0,suite_task/* countItemsByMethod */.kH)(task.items),
        criticalItems: task.items.filter(({ critical }) => critical).length,
        reference: computeRpr('reference'),
        start: computeRpr('start'),
        fake: computeRpr('fake'),
        mutants: { caught: caughtCount, total: mutantCases.length, unsafe: unsafeCount },
        faults: [
            ...cases.flatMap(({ validationErrors }) => validationErrors),
            ...(options.isComplete ? [...checkRequiredCases(task), ...checkFailureCoverage(task, grades)] : []),
        ],
    };
}

// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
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
;// CONCATENATED MODULE: ./build/js/cli/commands/validate.js












/** Validates the selected tasks, prints the results, and records them in the file `flags.page` if that is set. */
async function executeValidateCommand(flags) {
    const { only, out: outputDirectory, page: pagePath } = flags;
    if (pagePath && only)
        throw new errors/* InputError */.dz('--page cannot be combined with --only, since it records whole tasks.');
    // Rejects an unrelated file before the validation, which can take a long time.
    if (pagePath)
        readProofPage(pagePath);
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const results = await (0,terminal_progress/* runWithProgress */.v)((options) => validateTasks(config, { ...options, only, outputDirectory }));
    (0,output/* printResult */.R)(flags.format, results, () => renderResults(results, { isPartial: Boolean(only) }));
    if (pagePath)
        await (0,filesystem/* writeFileAtomic */.Zf)(pagePath, updateProofPage(readProofPage(pagePath), results));
    return results.some(hasErrors) ? exit_codes/* EXIT_CODES */.a.failed : exit_codes/* EXIT_CODES */.a.ok;
}
const hasErrors = ({ faults: errors }) => errors.length > 0;
/** Returns the text of the page, or '' if the file does not exist. Throws an InputError if it has other content. */
function readProofPage(path) {
    const text = (0,external_node_fs_.existsSync)(path) ? (0,text_file/* readUtf8File */.S)(path).trim() : '';
    if (text === '' || text.startsWith(PROOF_PAGE_TITLE))
        return text;
    throw new errors/* InputError */.dz(`--page: ${path} was not written by "validate". Pass the path of a new file.`);
}
function renderResults(results, { isPartial }) {
    const validLabel = isPartial ? 'so far' : 'yes';
    const table = (0,terminal/* renderTerminalTable */.j)({
        title: 'Validation, without llm items',
        head: ['Task', ...VALIDATION_COLUMN_HEADERS, 'Valid'],
        rows: results.map((result) => [result.id, ...formatValidationCells(result), hasErrors(result) ? 'no' : validLabel]),
    });
    const errorLines = results.flatMap(({ id, faults: errors }) => errors.map((error) => (0,plain_text/* sanitizeLine */.g)(`${id}: ${error}`)));
    return [table, ...errorLines].join('\n');
}


/***/ }),

/***/ 25506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   bG: () => (/* binding */ formatCodeSpan)
/* harmony export */ });
/* unused harmony exports DETAILS_START, DETAILS_END, escapeMarkdown, formatVerdictLine */
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23756);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5427);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87099);



const VERDICT_LABELS = { pass: '✅ Pass', regression: '❌ Regression', inconclusive: '⚠️ Inconclusive' };
const DETAILS_START = '<details><summary>All results</summary>';
const DETAILS_END = '</details>';
/** A word or a number, with the punctuation that a sentence puts around it. */
const PLAIN_WORD_PATTERN = /^[("]*([+-]?\d[\d.,]*%?|[\p{L}][\p{L}'’-]*\d?)[)",.:;]*$/u;
/** GitHub turns `GH-1` into a link to an issue. */
const ISSUE_REFERENCE_PATTERN = /^\W*GH-\d/i;
/**
 * Wraps untrusted `text` in a code span, in which GitHub interprets no markup, mention or reference. Backticks and
 * pipes are replaced, since they would end the span or a table cell.
 */
const formatCodeSpan = (text) => `\`${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeLine */ .g)(text).replaceAll('`', "'").replaceAll('|', '¦') || ' '}\``;
/** Escapes a sentence that may contain untrusted names, by wrapping each word that is not plain in a code span. */
const escapeMarkdown = (text) => (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeLine */ .g)(text)
    .split(/ +/)
    .map((word) => (PLAIN_WORD_PATTERN.test(word) && !ISSUE_REFERENCE_PATTERN.test(word) ? word : formatCodeSpan(word)))
    .join(' ');
const formatVerdictLine = ({ verdict, reason }) => `**${VERDICT_LABELS[verdict]}.** ${escapeMarkdown(reason)}`;
function renderText(text) {
    if (typeof text === 'string')
        return text;
    return text.href ? `[${formatCodeSpan(text.literal)}](${text.href})` : formatCodeSpan(text.literal);
}
function renderTable({ title, head, rows }) {
    const renderRow = (cells) => `| ${cells.map(renderText).join(' | ')} |`;
    const delimiterRow = head.map((_, columnIndex) => ((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLiteralCell */ .Ak)(rows, columnIndex) ? '---' : '---:'));
    return [`### ${title}`, '', ...[head, delimiterRow, ...rows].map(renderRow)].join('\n');
}
/**
 * Renders a report in GitHub Flavored Markdown. The notes directly follow the first table, so that truncating a long
 * report loses no caveat.
 *
 * @param getArtifactUrl If given, each changed item links to the artifacts of a trial in which it failed.
 */
function renderMarkdown(summary, gate, getArtifactUrl) {
    const { tables, notes } = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .createReportOutline */ .T)(summary, gate, getArtifactUrl);
    const [firstTable, ...otherTables] = tables.filter(({ isFolded }) => !isFolded).map(renderTable);
    const foldedTables = tables.filter(({ isFolded }) => isFolded).map(renderTable);
    const details = foldedTables.length > 0 ? [DETAILS_START, ...foldedTables, DETAILS_END] : [];
    const noteList = notes.map((note) => `- ${note.map(renderText).join('')}`).join('\n');
    return `${[gate && formatVerdictLine(gate), firstTable, noteList, ...otherTables, ...details].filter(Boolean).join('\n\n')}\n`;
}


/***/ })

};
