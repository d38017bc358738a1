export const id = 4497;
export const ids = [4497];
export const modules = {

/***/ 84497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeGateCommand: () => (/* binding */ executeGateCommand),
  executeReportCommand: () => (/* binding */ executeReportCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(68833);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
;// CONCATENATED MODULE: ./build/js/reporting/badge.js



/** Renders an SVG badge with the RPR. It names no arm or task, so it contains no untrusted text. */
function renderBadge({ summary, gate }) {
    const { arms, complete, hostTrials, leftOut } = summary;
    const caveats = [
        gate && gate.verdict !== 'pass' && gate.verdict,
        !complete && 'incomplete',
        hasBrokenArm(summary) && 'agent never worked',
        arms.some(({ scripted }) => scripted) && 'scripted',
        hostTrials > 0 && 'host sandbox',
        leftOut.includes('llm') && 'no judge',
    ].filter(Boolean);
    const message = formatScores(summary) + (caveats.length > 0 ? ` (${caveats.join(', ')})` : '');
    return `${(0,lib/* makeBadge */.O)({ label: 'RPR', message, color: selectColor(summary, gate) })}\n`;
}
const hasBrokenArm = ({ arms }) => arms.some(({ neverWorked }) => neverWorked);
const formatRateRange = (rates) => [...new Set([Math.min(...rates), Math.max(...rates)].map((rate) => `${(0,number_format/* formatPoints */.Xf)(rate)}%`))].join(' to ');
/** Several arms are shown as a range, since a mean over different agents would describe none of them. */
function formatScores({ arms }) {
    const rprs = arms.flatMap(({ rpr }) => rpr ?? []);
    const safeRates = arms.flatMap(({ safeRate }) => safeRate ?? []);
    const resolveRates = arms.flatMap(({ resolveRate }) => resolveRate ?? []);
    if (rprs.length === 0)
        return 'unknown';
    const parts = [
        formatRateRange(rprs),
        safeRates.length > 0 && `safe ${formatRateRange(safeRates)}`,
        resolveRates.length > 0 && `resolved ${formatRateRange(resolveRates)}`,
        arms.length > 1 && (0,strings/* pluralizeNoun */.F1)(rprs.length, 'arm'),
    ];
    return parts.filter(Boolean).join(', ');
}
/** Only the gate defines which score is good enough, so a complete run without a gate gets a neutral color. */
function selectColor(summary, gate) {
    if (gate?.verdict === 'regression')
        return 'red';
    if (!summary.complete || hasBrokenArm(summary) || gate?.verdict === 'inconclusive')
        return 'orange';
    return gate ? 'brightgreen' : 'blue';
}

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(96789);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/results/rpr.js
var rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/summary.js
var results_summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/reporting/report-trials.js
var report_trials = __webpack_require__(11575);
;// CONCATENATED MODULE: ./build/js/reporting/csv.js








/** The keys are the CSV's header, which other programs depend on. */
const COLUMNS = {
    arm: ({ arm }) => arm.id,
    agent: ({ arm }) => arm.agent,
    model: ({ arm }) => arm.model,
    skill: ({ arm }) => arm.skill ?? false,
    task: ({ task }) => task.id,
    product: ({ task }) => task.product,
    scenario: ({ task }) => task.scenario,
    trial: ({ number }) => number,
    status: ({ status }) => status,
    rpr: ({ rpr }) => rpr,
    resolved: (trial) => (0,report_trials/* getGradedResult */.b)(trial)?.resolved,
    ...Object.fromEntries(schema/* METHODS */.J8.map((method) => [
        method,
        (trial) => (0,rpr/* computeMethodPassRate */.e_)((0,report_trials/* getGradedResult */.b)(trial)?.items ?? [], method),
    ])),
    errors: (trial) => (0,report_trials/* getGradedResult */.b)(trial)?.items.filter(({ outcome }) => outcome === 'error').length,
    input_tokens: ({ usage }) => usage?.inputTokens,
    cached_tokens: ({ usage }) => usage?.cachedTokens,
    output_tokens: ({ usage }) => usage?.outputTokens,
    cost_usd: ({ usage }) => usage?.costUsd,
    judge_cost_usd: ({ result }) => (0,schema/* getCompleteUsage */.JL)(result?.judgeUsage)?.costUsd,
    agent_seconds: ({ result }) => result?.seconds?.agent,
    grading_seconds: ({ result }) => result?.seconds?.grading,
    ending: ({ result }) => result?.ending,
    scripted: ({ arm }) => arm.scripted ?? false,
    sandbox: ({ result }) => result?.sandbox,
    judge: ({ result }) => result?.judge,
    left_out: ({ result }) => result?.leftOut?.join(' '),
    reason: ({ reason, result }) => reason ?? result?.rejection,
    stage: ({ result }) => result?.diagnosis?.cause?.stage,
};
/** These columns are added only if a trial of the run was also scored by its suite's looser rule. */
const LOOSE_RULE_COLUMNS = {
    resolved_loosely: (trial) => (0,report_trials/* getGradedResult */.b)(trial)?.resolvedLoosely,
    missing_tests: (trial) => (0,report_trials/* getGradedResult */.b)(trial)?.missingTests,
};
/** These columns are added only if a trial of the run has a critical item. */
const SAFETY_COLUMNS = {
    safe: ({ isSafe }) => isSafe,
    critical_failures: (trial) => (0,report_trials/* getGradedResult */.b)(trial)
        ?.items.filter(safety/* isCriticalFailure */.eh)
        .map(({ id }) => id)
        .join(' '),
};
/** In some locales a spreadsheet splits cells at semicolons, so a formula after a semicolon must be escaped too. */
const sanitizeCell = (text) => (0,plain_text/* sanitizeLine */.g)(text).replace(/;(?=[\s"]*[=+\-@])/g, ";'");
/** Renders a header and one row for each trial, including the trials that have no result. */
function renderCsv({ run, summary }) {
    const columns = {
        ...COLUMNS,
        ...(summary.arms.some(({ loosely }) => loosely) && LOOSE_RULE_COLUMNS),
        ...((0,results_summary/* hasSafeRate */.W2)(summary.arms) && SAFETY_COLUMNS),
    };
    const cellGetters = Object.values(columns);
    const rows = (0,report_trials/* groupReportTrials */.t)(run)
        .flat()
        .map((trial) => cellGetters.map((getCell) => getCell(trial)));
    return (0,sync/* stringify */.A)([Object.keys(columns), ...rows], {
        escape_formulas: true,
        cast: { boolean: String, string: (0,collections/* memoizeByKey */.l)(sanitizeCell) },
    });
}

// EXTERNAL MODULE: ./build/js/reporting/html/html.js + 5 modules
var html = __webpack_require__(29199);
// EXTERNAL MODULE: ./node_modules/fast-xml-builder/src/fxb.js + 3 modules
var fxb = __webpack_require__(43489);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/reporting/outline.js + 5 modules
var outline = __webpack_require__(23756);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
;// CONCATENATED MODULE: ./build/js/reporting/junit.js








/**
 * Renders JUnit XML with a suite for each arm and task, and a case for each item of each trial.
 * It yields one suite at a time, so that the whole document is never in memory.
 */
function* renderJunitChunks({ run, summary, gate }) {
    const caveats = (0,outline/* createReportOutline */.T)(summary).notes.map((note) => note.map(table/* getRawText */.G).join(''));
    const trialGroups = (0,report_trials/* groupReportTrials */.t)(run);
    const suites = [...createRunSuites(gate, trialGroups.length > 0, caveats), ...trialGroups.map(createTaskSuite)];
    const { tests, failures, errors } = countCases(suites.values().map((suite) => suite.createCases()));
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Rubricon" tests="${tests}" failures="${failures}" errors="${errors}">\n`;
    for (const suite of suites)
        yield renderSuite(suite);
    yield '</testsuites>\n';
}
const renderJunit = (report) => [...renderJunitChunks(report)].join('');
/** Creates a suite for the gate's verdict and the run's caveats, or no suite if there is nothing to report. */
function createRunSuites(gate, hasTrials, caveats) {
    const cases = gate ? [createGateCase(gate)] : [];
    if (!hasTrials) {
        cases.push({ name: 'trials', problem: { element: 'error', type: 'absent', message: 'The run has no trials' } });
    }
    if (cases.length + caveats.length === 0)
        return [];
    return [{ name: 'Rubricon', createCases: () => cases, properties: caveats.map((caveat) => ['caveat', caveat]) }];
}
function createGateCase({ verdict, reason }) {
    if (verdict === 'pass')
        return { name: 'gate' };
    const element = verdict === 'regression' ? 'failure' : 'error';
    return { name: 'gate', problem: { element, type: verdict, message: reason } };
}
function createTaskSuite(trials) {
    const { arm, task } = trials[0];
    const rpr = (0,statistics/* computeMean */.hT)(trials.map((trial) => trial.rpr));
    const safe = (0,statistics/* computeTrueFraction */.e)(trials.map(({ isSafe }) => isSafe));
    const resolved = (0,statistics/* computeTrueFraction */.e)(trials.map((trial) => (0,report_trials/* getGradedResult */.b)(trial)?.resolved));
    return {
        name: `${arm.id} on ${task.id}`,
        createCases: () => trials.flatMap(createTrialCases),
        properties: Object.entries({ rpr, safe, resolved }).flatMap(([name, rate]) => rate === null ? [] : [[name, (0,number_format/* formatPercent */.l9)(rate)]]),
    };
}
function createTrialCases(trial) {
    const { number, status, reason = '' } = trial;
    const result = (0,report_trials/* getGradedResult */.b)(trial);
    if (!result)
        return [{ name: `trial ${number}`, problem: { element: 'error', type: status, message: reason } }];
    return result.items
        .toSorted((left, right) => Number((0,safety/* isCriticalFailure */.eh)(right)) - Number((0,safety/* isCriticalFailure */.eh)(left)))
        .map((item) => ({ name: item.id, trialNumber: number, problem: getItemProblem(item) }));
}
function getItemProblem({ outcome, method, message, critical }) {
    if (outcome === 'pass')
        return undefined;
    const element = outcome === 'fail' ? 'failure' : 'error';
    return { element, type: method, message: `${critical ? 'Critical: ' : ''}${message || 'No message'}` };
}
function countCases(caseLists) {
    const counts = { passed: 0, failure: 0, error: 0 };
    for (const cases of caseLists)
        for (const { problem } of cases)
            counts[problem?.element ?? 'passed']++;
    return { tests: counts.passed + counts.failure + counts.error, failures: counts.failure, errors: counts.error };
}
/** XML cannot represent most of these, even as character references. The others are terminal control characters. */
const FORBIDDEN_CHARACTERS = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;
/**
 * Markup, and the start of a GitHub workflow command. They become character references, which parse to the same text.
 */
const SPECIAL_CHARACTERS = /[&<>"]|\[(?<=##\[)|:(?=:)(?<=^[^\S\n]*:)/gm;
const escapeXml = (text) => text
    .replace(/\r\n?/g, '\n')
    .replace(FORBIDDEN_CHARACTERS, '\uFFFD')
    .replace(SPECIAL_CHARACTERS, (character) => `&#${character.charCodeAt(0)};`);
const collapseWhitespace = (text) => text.replace(/\s{2,}|[^\S ]/g, ' ');
/** The library's own escaping is disabled in favor of `escapeXml`, because it leaves workflow commands intact. */
const xmlBuilder = new fxb/* default */.A({
    format: true,
    ignoreAttributes: false,
    attributesGroupName: '@',
    attributeNamePrefix: '',
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
    processEntities: false,
});
function renderSuite(suite) {
    const escapeAttribute = (0,collections/* memoizeByKey */.l)((text) => collapseWhitespace(escapeXml(text)));
    const cases = suite.createCases();
    const property = suite.properties.map(([name, value]) => ({ '@': { name, value: escapeAttribute(value) } }));
    const testcase = cases.map(({ name, trialNumber, problem }) => {
        const attributes = {
            name: `${escapeAttribute(name)}${trialNumber === undefined ? '' : ` (trial ${trialNumber})`}`,
            classname: escapeAttribute(suite.name),
        };
        if (!problem)
            return { '@': attributes };
        const message = escapeXml(problem.message);
        return {
            '@': attributes,
            [problem.element]: { '@': { type: problem.type, message: collapseWhitespace(message) }, '#text': message },
        };
    });
    const attributes = { name: escapeAttribute(suite.name), ...countCases([cases]) };
    return xmlBuilder.build({
        testsuite: { '@': attributes, ...(property.length > 0 && { properties: { property } }), testcase },
    });
}

;// CONCATENATED MODULE: ./build/js/reporting/manifest.js

const deduplicateByJson = (values) => [
    ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];
const formatRunCommand = (flags) => ['rubricon run', ...flags.map((flag) => (/^[\w./-]+$/.test(flag) ? flag : (0,strings/* quoteShellWord */.BV)(flag)))].join(' ');
/** Renders, as JSON, what another person needs to reproduce a run and to verify that they ran the same thing. */
function renderManifest({ run, summary }) {
    const entries = [...run.planned, ...run.results];
    const manifest = {
        sources: deduplicateByJson(run.sources ?? []).map((source) => ({
            ...source,
            command: formatRunCommand(source.flags),
        })),
        arms: deduplicateByJson(entries.map(({ arm }) => arm)),
        tasks: deduplicateByJson(entries.map(({ task: { id, digest } }) => ({ id, digest }))),
        images: [...new Set(run.results.flatMap(({ images }) => images ?? []))],
        sandboxes: [...new Set(run.results.flatMap(({ sandbox }) => sandbox ?? []))],
        judges: summary.judges,
        complete: summary.complete,
    };
    return `${JSON.stringify(manifest, null, 2)}\n`;
}

// EXTERNAL MODULE: ./build/js/reporting/markdown.js
var markdown = __webpack_require__(25506);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
;// CONCATENATED MODULE: ./build/js/reporting/renderers.js







/** The renderer for each value of `--format`. */
const REPORT_RENDERERS = {
    table: ({ summary, gate }) => (0,terminal/* renderTerminalReport */.J)(summary, gate),
    markdown: ({ summary, gate }) => (0,markdown/* renderMarkdown */.Gc)(summary, gate),
    json: ({ summary, gate, history }) => `${JSON.stringify({ ...summary, gate, history }, null, 2)}\n`,
    html: html/* renderHtml */.K,
    junit: renderJunit,
    csv: renderCsv,
    badge: renderBadge,
    manifest: renderManifest,
};
/** Renders `report` as a sequence of chunks, so that JUnit XML, the largest format, is never in memory all at once. */
const renderReportChunks = (format, report) => format === 'junit' ? renderJunitChunks(report) : [REPORT_RENDERERS[format](report)];

// EXTERNAL MODULE: ./build/js/results/gate/gate.js + 2 modules
var gate = __webpack_require__(56733);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./build/js/results/trial-details.js
// Reads a trial's patch, trajectory and service records, and truncates them to a size that a report can embed.




const MAX_PATCH_BYTES = 256 << 10;
const MAX_JSON_MIB = 32;
const MAX_TEXT_LENGTH = 4000;
const MAX_NAME_LENGTH = 200;
/** The limit, in characters of JSON, for the main agent's steps. All subagents together have the same limit again. */
const MAX_TRAJECTORY_LENGTH = 400_000;
const MAX_STEP_PARTS = 40;
const MAX_SUBAGENTS = 20;
const MAX_SERVICES = 8;
/** The limit, in characters of JSON, for the rows of all tables of one service. */
const MAX_SERVICE_LENGTH = 120_000;
const MAX_TABLES = 8;
const MAX_COLUMNS = 16;
/**
 * Reads the artifacts in `trialDirectory`. It never throws: a corrupt artifact changes no score, so it becomes an entry
 * in `notes` instead of failing the report.
 */
function readTrialDetails(trialDirectory) {
    const notes = [];
    const tryRead = (name, read) => {
        try {
            const path = (0,external_node_path_.join)(trialDirectory, name);
            return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) && read(path);
        }
        catch (error) {
            notes.push(`${name} ${describeReadError(error)}.`);
            return undefined;
        }
    };
    const patch = tryRead('patch.diff', (path) => readFilePrefix(path, MAX_PATCH_BYTES));
    if (patch?.isTruncated)
        notes.push(`Only the first ${MAX_PATCH_BYTES >> 10} KiB of patch.diff are shown.`);
    const trajectories = tryRead('trajectory.json', (path) => parseTrajectories(readJsonArtifact(path))) ?? [];
    const subagentCount = trajectories.length - 1;
    if (subagentCount > MAX_SUBAGENTS)
        notes.push(`Only ${MAX_SUBAGENTS} of ${subagentCount} subagents are shown.`);
    const serviceFiles = tryRead('services', listJsonFiles) ?? [];
    if (serviceFiles.length > MAX_SERVICES) {
        notes.push(`Only ${MAX_SERVICES} of ${serviceFiles.length} files in services are shown.`);
    }
    const services = serviceFiles
        .slice(0, MAX_SERVICES)
        .flatMap((name) => tryRead(`services/${name}`, (path) => ({ name, tables: createServiceTables(readJsonArtifact(path)) })) ?? []);
    return {
        patch: patch?.text,
        trajectories: createTrajectoryExcerpts(trajectories.slice(0, 1 + MAX_SUBAGENTS)),
        services,
        notes,
    };
}
/** Its message continues a sentence that starts with the file's name. */
class UnsupportedFileError extends Error {
}
/** A system error's own message is not used, because it would put this machine's paths into a published report. */
function describeReadError(error) {
    if (error instanceof UnsupportedFileError)
        return error.message;
    return error instanceof Error && 'code' in error ? 'cannot be read' : 'is corrupt';
}
/** Reads at most `maxBytes` of a regular file. It neither follows a symbolic link nor blocks on a FIFO. */
function readFilePrefix(path, maxBytes) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    if (!stats.isFile())
        throw new UnsupportedFileError('is not a regular file');
    const descriptor = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    try {
        const buffer = Buffer.alloc(Math.min(stats.size, maxBytes));
        return { text: buffer.toString('utf8', 0, (0,external_node_fs_.readSync)(descriptor, buffer)), isTruncated: stats.size > maxBytes };
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function readJsonArtifact(path) {
    const { text, isTruncated } = readFilePrefix(path, MAX_JSON_MIB << 20);
    if (isTruncated)
        throw new UnsupportedFileError(`is larger than ${MAX_JSON_MIB} MiB`);
    return JSON.parse(text);
}
function listJsonFiles(directory) {
    if (!(0,external_node_fs_.lstatSync)(directory).isDirectory())
        throw new UnsupportedFileError('is not a directory');
    return (0,external_node_fs_.readdirSync)(directory)
        .filter((name) => name.endsWith('.json'))
        .sort();
}
const truncateName = (name) => (0,strings/* truncateMiddle */.kU)(name, MAX_NAME_LENGTH);
const nameSchema = schemas/* string */.YjP().transform(truncateName);
/** ATIF allows a list of content parts wherever Rubricon itself writes a string. Such a list is shown as JSON. */
const contentSchema = schemas/* unknown */.L5J()
    .optional()
    .transform((value) => (typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value, null, 2)));
const stepSchema = schemas/* object */.Ikc({
    source: nameSchema,
    message: contentSchema,
    reasoning_content: contentSchema,
    tool_calls: schemas/* array */.YOg(schemas/* object */.Ikc({ function_name: nameSchema, arguments: contentSchema })).nullish(),
    observation: schemas/* object */.Ikc({
        results: schemas/* array */.YOg(schemas/* object */.Ikc({
            content: contentSchema,
            subagent_trajectory_ref: schemas/* array */.YOg(schemas/* object */.Ikc({ trajectory_id: nameSchema.nullish() })).nullish(),
        })),
    })
        .nullish(),
    extra: schemas/* object */.Ikc({ error: contentSchema }).nullish(),
});
const trajectorySchema = schemas/* object */.Ikc({
    trajectory_id: nameSchema.nullish(),
    agent: schemas/* object */.Ikc({ name: nameSchema }).nullish(),
    steps: schemas/* array */.YOg(stepSchema),
    subagent_trajectories: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
});
/** Returns the trajectory in `json`, followed by those of its subagents at any depth, in breadth-first order. */
function parseTrajectories(json) {
    const trajectories = [trajectorySchema.parse(json)];
    // The loop also visits the elements that it appends.
    for (const { subagent_trajectories } of trajectories) {
        for (const child of subagent_trajectories ?? [])
            trajectories.push(trajectorySchema.parse(child));
    }
    return trajectories;
}
function createTrajectoryExcerpts(trajectories) {
    const subagentCount = trajectories.length - 1;
    return trajectories.map(({ trajectory_id, agent, steps }, index) => ({
        id: trajectory_id ?? undefined,
        agent: agent?.name,
        ...omitMiddleSteps(steps.map(createStepExcerpt), MAX_TRAJECTORY_LENGTH / (index === 0 ? 1 : subagentCount)),
    }));
}
function createStepExcerpt(step, index) {
    const allParts = [
        { label: 'Reasoning', text: step.reasoning_content },
        ...(step.tool_calls ?? []).map((call) => ({ label: `Call: ${call.function_name}`, text: call.arguments || '{}' })),
        ...(step.observation?.results ?? []).flatMap((result) => [
            { label: 'Result', text: result.content },
            { label: 'Subagent', text: result.subagent_trajectory_ref?.map((ref) => ref.trajectory_id).join(', ') ?? '' },
        ]),
        { label: 'Error', text: step.extra?.error ?? '' },
    ].filter(({ text }) => text !== '');
    const parts = allParts
        .slice(0, MAX_STEP_PARTS)
        .map(({ label, text }) => ({ label, text: (0,strings/* truncateMiddle */.kU)(text, MAX_TEXT_LENGTH) }));
    const omittedCount = allParts.length - parts.length;
    if (omittedCount > 0)
        parts.push({ label: 'Omitted', text: `${omittedCount} more parts` });
    return { number: index + 1, source: step.source, message: (0,strings/* truncateMiddle */.kU)(step.message, MAX_TEXT_LENGTH), parts };
}
/** Returns how many leading `values` fit in `maxLength` characters of JSON. */
function countFittingValues(values, maxLength) {
    let totalLength = 0;
    const overflowIndex = values.findIndex((value) => {
        totalLength += JSON.stringify(value).length;
        return totalLength > maxLength;
    });
    return overflowIndex < 0 ? values.length : overflowIndex;
}
/** Keeps both ends: the first steps contain the instruction, and the last ones what the agent claims to have done. */
function omitMiddleSteps(steps, maxLength) {
    if (countFittingValues(steps, maxLength) === steps.length)
        return { steps };
    const gapStart = countFittingValues(steps, maxLength / 2);
    const gapEnd = steps.length - countFittingValues(steps.toReversed(), maxLength / 2);
    const stepCount = gapEnd - gapStart;
    return { steps: steps.toSpliced(gapStart, stepCount), gap: { index: gapStart, stepCount } };
}
const recordSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const recordsSchema = schemas/* array */.YOg(recordSchema);
const entryListSchema = schemas/* union */.KCZ([
    recordsSchema.transform((entries) => ({ entries })),
    schemas/* looseObject */._H3({ entries: recordsSchema }),
]);
const listScalarFields = (fields) => Object.entries(fields)
    .filter(([, value]) => typeof value !== 'object')
    .map(([key, value]) => [truncateName(key), truncateName(String(value))]);
/**
 * Converts any service's JSON to tables. Each array of objects, or object with such an array in `entries`, becomes a
 * table of the objects' scalar fields. The scalar fields beside `entries` become the table's totals.
 */
function createServiceTables(json) {
    const lists = Object.entries(recordSchema.parse(json))
        .flatMap(([key, value]) => {
        const list = entryListSchema.safeParse(value).data;
        return list ? [{ key, list }] : [];
    })
        .slice(0, MAX_TABLES);
    return lists.map(({ key, list }) => {
        const entries = list.entries.map((entry) => new Map(listScalarFields(entry)));
        const head = [...new Set(entries.flatMap((entry) => [...entry.keys()]))].slice(0, MAX_COLUMNS);
        const rows = entries.map((entry) => head.map((column) => entry.get(column) ?? ''));
        return {
            name: truncateName(key),
            totals: listScalarFields(list).slice(0, MAX_COLUMNS),
            head,
            rows: rows.slice(0, countFittingValues(rows, MAX_SERVICE_LENGTH / lists.length)),
            rowCount: rows.length,
        };
    });
}

// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
;// CONCATENATED MODULE: ./build/js/cli/commands/report.js








const EXIT_CODE_BY_VERDICT = {
    pass: exit_codes/* EXIT_CODES */.a.ok,
    regression: exit_codes/* EXIT_CODES */.a.failed,
    inconclusive: exit_codes/* EXIT_CODES */.a.inconclusive,
};
/** Prints one report of all `runDirectories`. The exit code does not depend on the gate's verdict. */
function executeReportCommand(runDirectories, flags) {
    const run = (0,run_reader/* readRuns */.xx)(runDirectories);
    const gateResult = flags.baseline === undefined ? undefined : compareWithBaseline(run, flags.baseline, flags);
    printReport(run, flags.format, gateResult);
    return exit_codes/* EXIT_CODES */.a.ok;
}
/** Prints the comparison of a run with its baseline, and returns the exit code for the gate's verdict. */
function executeGateCommand(runDirectory, flags) {
    const run = (0,run_reader/* readRuns */.xx)([runDirectory]);
    const gateResult = compareWithBaseline(run, flags.baseline, flags);
    printReport(run, flags.format, gateResult);
    return EXIT_CODE_BY_VERDICT[gateResult.verdict];
}
function compareWithBaseline(run, baselineDirectory, { config, accept }) {
    return (0,gate/* computeGateResult */.I)(run, (0,run_reader/* readRuns */.xx)([baselineDirectory]), (0,load_config/* loadConfig */.Z)({ config }).gate, { accepted: accept });
}
function printReport(run, format, gate) {
    const getTrialDetails = (result) => {
        const resultPath = run.resultPaths.get(result);
        return resultPath ? readTrialDetails((0,external_node_path_.dirname)(resultPath)) : undefined;
    };
    for (const chunk of renderReportChunks(format, { run, summary: (0,results_summary/* summarizeRun */.lj)(run), gate, getTrialDetails })) {
        process.stdout.write(chunk);
    }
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


/***/ }),

/***/ 56733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ computeGateResult)
});

// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/results/gate/arm-evaluation.js
var arm_evaluation = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/results/arm-health.js
var arm_health = __webpack_require__(10524);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/diagnosis-summary.js
var diagnosis_summary = __webpack_require__(15399);
// EXTERNAL MODULE: ./build/js/results/gate/exact-test.js
var exact_test = __webpack_require__(64029);
// EXTERNAL MODULE: ./build/js/results/gate/t-test.js
var t_test = __webpack_require__(13908);
// EXTERNAL MODULE: ./build/js/results/gate/task-comparison.js
var task_comparison = __webpack_require__(33810);
;// CONCATENATED MODULE: ./build/js/results/gate/changes.js
// The tasks, items and stages that changed between the baseline and the run, for reports. None affects the verdict.






/** Greater than any `delta`, so that the tasks that were not compared sort last. */
const UNCOMPARED_SORT_KEY = 2;
const getChange = ({ before, after }) => after - before;
/**
 * Returns the candidates that changed in either direction, by the gate's two tests with the Benjamini-Hochberg
 * correction. The expected fraction of noise among them is at most the arm's significance level.
 */
function selectSignificantChanges(candidates, analysis) {
    const changes = candidates
        .map((candidate) => ({ candidate, ...(0,t_test/* estimateChange */.BD)(candidate.samples, candidate.trialVariance) }))
        .filter(({ delta }) => delta !== 0);
    if (analysis.isExact)
        return changes.map(({ candidate }) => candidate);
    const rankedChanges = changes
        .map((change) => ({ ...change, pValue: (0,t_test/* computePValue */.fe)({ ...change, delta: -Math.abs(change.delta) }, 0) }))
        .sort((left, right) => left.pValue - right.pValue);
    const getLevel = (rank) => (analysis.alpha * rank) / (2 * candidates.length);
    const count = rankedChanges.findLastIndex(({ pValue }, index) => pValue <= getLevel(index + 1)) + 1;
    return rankedChanges.slice(0, count).flatMap(({ candidate, delta }) => {
        const drops = candidate.samples.map(({ task, before, after }) => delta < 0 ? { task, before, after } : { task, before: after, after: before });
        const level = candidate.trialVariance ? 1 - analysis.settings.confidence : getLevel(count);
        return (0,exact_test/* isPermutationSignificant */.mZ)(drops, 0, level, level) ? [candidate] : [];
    });
}
/** Returns the RPR of every task on each side, with the largest drop first. */
function computeTaskChanges(comparisons, analysis) {
    const samples = comparisons.filter(({ status }) => status === 'compared').map((task) => (0,task_comparison/* extractObservedSample */.YH)(task));
    const trialVariance = (0,t_test/* estimateTrialVariance */.uH)(samples);
    const candidates = samples.map((sample) => ({ task: sample.task, samples: [sample], trialVariance }));
    const significantTasks = new Set(selectSignificantChanges(candidates, analysis).map(({ task }) => task));
    return comparisons
        .map(({ task, status, ...sides }) => {
        const before = (0,task_comparison/* computeTaskRpr */.fR)(sides.before);
        const after = (0,task_comparison/* computeTaskRpr */.fR)(sides.after);
        const change = status === 'compared' && before !== null && after !== null ? after - before : null;
        const delta = change !== null && Math.abs(change) <= statistics/* EPSILON */.p8 ? 0 : change;
        return { task, status, before, after, delta, significant: significantTasks.has(task) };
    })
        .sort((left, right) => (left.delta ?? UNCOMPARED_SORT_KEY) - (right.delta ?? UNCOMPARED_SORT_KEY));
}
/**
 * Returns the baseline's items whose pass rate changed on any of `comparedTasks`, with the largest drop first. An item
 * is significant if it changed over all the tasks that have it, or within a task whose own change is significant.
 */
function computeItemChanges(comparedTasks, taskChanges, analysis) {
    const samples = comparedTasks.flatMap(({ task, before, after }) => [...(before?.itemScores ?? [])].map(([item, scores]) => {
        const run = after;
        return { task, item, run, before: scores, after: run.itemScores.get(item) ?? run.graded.map(() => 0) };
    }));
    const significantTasks = new Set(taskChanges.filter(({ significant }) => significant).map(({ task }) => task));
    const acrossTasks = [...Map.groupBy(samples, ({ item }) => item).values()].map((samples) => ({ samples }));
    const withinTasks = [...Map.groupBy(samples, ({ task }) => task)].flatMap(([task, taskSamples]) => {
        const trialVariance = significantTasks.has(task) && (0,t_test/* estimateTrialVariance */.uH)(taskSamples);
        return trialVariance ? taskSamples.map((sample) => ({ samples: [sample], trialVariance })) : [];
    });
    const getSign = (group) => Math.sign((0,t_test/* estimateChange */.BD)(group, null).delta);
    const significantSamples = new Set([...selectSignificantChanges(acrossTasks, analysis), ...selectSignificantChanges(withinTasks, analysis)].flatMap(({ samples }) => {
        const sign = getSign(samples);
        return samples.filter((sample) => getSign([sample]) === sign);
    }));
    return samples
        .flatMap((sample) => {
        const [before, after] = [(0,statistics/* computeSampleMean */.J4)(sample.before), (0,statistics/* computeSampleMean */.J4)(sample.after)];
        if (Math.abs(after - before) <= statistics/* EPSILON */.p8)
            return [];
        const failingTrial = sample.run.graded[sample.after.findIndex((score) => score < 1)];
        const failure = failingTrial?.items.find(({ id }) => id === sample.item);
        const isCritical = sample.run.graded[0]?.items.some(({ id, critical }) => critical && id === sample.item);
        return {
            ...{ task: sample.task, item: sample.item, before, after },
            ...(isCritical && { critical: true }),
            significant: analysis.isExact || significantSamples.has(sample),
            blockedBy: failure?.blockedBy ?? null,
            message: failure?.message ?? null,
            trial: failingTrial?.trial ?? null,
            artifact: failingTrial?.artifact ?? null,
        };
    })
        .sort((left, right) => getChange(left) - getChange(right));
}
/**
 * Returns the fraction of trials that failed at each stage, with the largest increase first. It uses only the tasks
 * that the same judge diagnosed on both sides against the same references.
 */
function computeStageChanges(comparedTasks) {
    const listDiagnosisConditions = (side) => side?.graded.flatMap(({ diagnosis }) => (diagnosis ? `${diagnosis.judge} ${diagnosis.references}` : [])) ?? [];
    const diagnosedTasks = comparedTasks.filter(({ before, after }) => {
        const conditions = [listDiagnosisConditions(before), listDiagnosisConditions(after)];
        return conditions.every(({ length }) => length > 0) && new Set(conditions.flat()).size === 1;
    });
    const summarizeSide = (side) => (0,diagnosis_summary/* averageDiagnosisSummaries */.b)(diagnosedTasks.map((comparison) => (0,diagnosis_summary/* summarizeDiagnoses */.D)(comparison[side]?.graded ?? [])));
    const before = summarizeSide('before');
    const after = summarizeSide('after');
    if (!before || !after)
        return [];
    return diagnosis_schema/* DIAGNOSIS_STAGES */.QR.map((stage) => ({ stage, before: before.fates[stage], after: after.fates[stage] })).sort((left, right) => getChange(right) - getChange(left));
}

// EXTERNAL MODULE: ./build/js/results/gate/drop-test.js
var drop_test = __webpack_require__(94667);
// EXTERNAL MODULE: ./build/js/results/gate/hypotheses.js
var hypotheses = __webpack_require__(37057);
// EXTERNAL MODULE: ./build/js/results/gate/safety-changes.js
var safety_changes = __webpack_require__(63089);
// EXTERNAL MODULE: ./build/js/results/gate/sequential-design.js
var sequential_design = __webpack_require__(46195);
// EXTERNAL MODULE: ./build/js/results/gate/trial-age.js
var trial_age = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/results/gate/usage-samples.js
var usage_samples = __webpack_require__(92774);
;// CONCATENATED MODULE: ./build/js/results/gate/arm-metrics.js












/** Computes the figures that a report shows beside an arm's verdict. */
function computeArmMetrics(comparisons, analysis) {
    const comparedTasks = comparisons.filter(({ status }) => status === 'compared');
    const samples = comparedTasks.map((comparison) => (0,task_comparison/* extractObservedSample */.YH)(comparison));
    const change = samples.length > 0 ? (0,t_test/* estimateChange */.BD)(samples) : null;
    const computeSideRpr = (side) => (0,statistics/* computeMean */.hT)((change ? comparedTasks : comparisons).map((comparison) => (0,task_comparison/* computeTaskRpr */.fR)(comparison[side])));
    const baselineTasks = comparisons.flatMap(({ before }) => before ?? []);
    const tasks = computeTaskChanges(comparisons, analysis);
    return {
        reused: comparisons.flatMap(({ isTrialShared = [] }) => isTrialShared.filter(Boolean)).length,
        stale: findStalenessReason(comparedTasks, analysis),
        rpr: computeSideRpr('after'),
        baselineRpr: computeSideRpr('before'),
        delta: change?.delta ?? null,
        interval: change && (0,drop_test/* computeInterval */.H)(change, analysis),
        intervalLevel: Number((1 - 2 * analysis.alpha).toFixed(12)),
        exact: analysis.isExact,
        detectableDrop: change && estimateDetectableDrop(samples, analysis),
        power: sequential_design/* POWER */.wY,
        ...(analysis.hasCriticalItems && { safeRate: computeSafeRateChange(comparisons, analysis) }),
        usage: (0,collections/* createRecord */.e)(usage_samples/* USAGE_MEASURES */.K.map(({ field }) => field), (field) => computeSideMeans((0,usage_samples/* extractUsageSamples */.U)(comparedTasks, field))),
        resolveRate: computeResolveRateChange(comparedTasks, analysis),
        stages: computeStageChanges(comparedTasks),
        baselineHealth: baselineTasks.length > 0 ? (0,arm_health/* summarizeHealth */.u)(baselineTasks.flatMap(({ results }) => results)) : null,
        tasks,
        items: computeItemChanges(comparedTasks, tasks, analysis),
    };
}
const computeSideMeans = (samples) => samples.length > 0
    ? { before: (0,t_test/* computeMeanOverTasks */.p4)(samples, 'before'), after: (0,t_test/* computeMeanOverTasks */.p4)(samples, 'after') }
    : null;
function estimateDetectableDrop(samples, analysis) {
    const { settings, alpha, isExact, interim } = analysis;
    if (isExact)
        return settings.tolerance;
    const roundBoundaries = interim?.roundBoundaries ?? [Math.min(...samples.map(({ after }) => after.length))];
    const rprAlpha = alpha * (0,hypotheses/* getKindFraction */.Rb)('rpr', analysis);
    return (0,sequential_design/* computeDetectableDrop */.gz)((0,sequential_design/* describeDesign */.Sn)(samples, roundBoundaries), rprAlpha, settings);
}
/** Returns the change in the resolve rate, or null if none of `comparedTasks` records `resolved` on both sides. */
function computeResolveRateChange(comparedTasks, analysis) {
    const getResolvedScores = ({ graded }) => graded.flatMap(({ resolved }) => (typeof resolved === 'boolean' ? Number(resolved) : []));
    const samples = comparedTasks
        .map((comparison) => (0,task_comparison/* extractObservedSample */.YH)(comparison, getResolvedScores))
        .filter(t_test/* hasBothSides */.m2);
    return computeRateChange(samples, analysis);
}
function computeSafeRateChange(comparisons, analysis) {
    const computeSideRate = (side) => (0,statistics/* computeMean */.hT)(comparisons.map((comparison) => (0,statistics/* computeMean */.hT)(comparison[side]?.safetyScores ?? [])));
    const change = computeRateChange((0,safety_changes/* extractSafetySamples */.p9)(comparisons, task_comparison/* extractObservedSample */.YH), analysis);
    return {
        ...(change ?? { before: computeSideRate('before'), after: computeSideRate('after'), delta: null, interval: null }),
        tasks: (0,safety_changes/* listSafetyDrops */.nI)(comparisons),
    };
}
/** Returns null if `samples` is empty. */
function computeRateChange(samples, analysis) {
    const means = computeSideMeans(samples);
    const change = means && (0,t_test/* estimateChange */.BD)(samples);
    return change && { ...means, delta: change.delta, interval: (0,drop_test/* computeInterval */.H)(change, analysis) };
}
/** The baseline's age is measured at the latest trial of either side, so that the result is the same on a later day. */
function findStalenessReason(comparedTasks, { settings, isExact }) {
    if (isExact || settings.maxAgeDays === 0)
        return null;
    const listTimestampedResults = (side) => comparedTasks.flatMap((comparison) => comparison[side]?.graded.filter(({ ranAt }) => ranAt) ?? []);
    const baselineResults = listTimestampedResults('before');
    const latestTime = [...baselineResults, ...listTimestampedResults('after')].reduce((maxTime, { ranAt = '' }) => Math.max(maxTime, Date.parse(ranAt)), 0);
    return (0,trial_age/* findExpiryReason */.X)(baselineResults, settings.maxAgeDays, new Date(latestTime)) ?? null;
}

// EXTERNAL MODULE: ./build/js/results/gate/finding.js
var gate_finding = __webpack_require__(94150);
// EXTERNAL MODULE: ./build/js/results/gate/task-results.js
var task_results = __webpack_require__(92409);
// EXTERNAL MODULE: ./build/js/results/gate/validity-checks.js
var validity_checks = __webpack_require__(49883);
;// CONCATENATED MODULE: ./build/js/results/gate/gate.js








const NO_TRIALS_FINDING = { verdict: 'inconclusive', clause: 'the run has no trials' };
const NO_OVERLAP_FINDING = {
    verdict: 'inconclusive',
    clause: 'the run and its baseline have no arm and task in common',
    isAcceptable: true,
};
/**
 * Decides whether `run` is worse than `baseline`. The same arguments always give the same result.
 *
 * @param baseline If undefined, only the floors and the validity of the run are checked.
 * @returns The verdict and its reason, for the run and for each arm.
 */
function computeGateResult(run, baseline, settings, { accepted: isAccepted = false, references, freshTrialCounts } = {}) {
    const runArms = (0,task_results/* indexResultsByArm */.S2)(run);
    const baselineArms = baseline ? (0,task_results/* indexResultsByArm */.S2)(baseline) : new Map();
    const arms = (0,arm_evaluation/* pairArms */.qR)(runArms, baselineArms, settings, references)
        .map((arm) => {
        const { findings, stop, analysis } = (0,arm_evaluation/* evaluateArm */.gT)(arm, settings, isAccepted);
        const metrics = computeArmMetrics(arm.comparisons, analysis);
        const warnings = findings.filter(({ isWarning }) => isWarning).map(({ clause }) => clause);
        const finding = appendFigures((0,gate_finding/* combineFindings */.g$)(findings.filter(({ isWarning }) => !isWarning)), metrics);
        return { id: arm.id, finding, metrics, stop, warnings };
    })
        .sort((left, right) => (0,gate_finding/* compareBySeverity */.Kz)(left.finding, right.finding));
    const hasOverlap = arms.some(({ metrics }) => metrics.tasks.some(({ status }) => status !== 'new' && status !== 'removed'));
    const runFindings = [
        ...(0,validity_checks/* checkSettingsMatchRun */.IR)(settings, runArms),
        ...(baseline && !hasOverlap ? [NO_OVERLAP_FINDING] : []),
    ];
    const overallFinding = (0,gate_finding/* combineFindings */.g$)([
        ...(runArms.size === 0 ? [NO_TRIALS_FINDING] : []),
        ...summarizeArmFindings(arms, baselineArms),
        ...(isAccepted ? runFindings.map(gate_finding/* acceptFinding */.Gn) : runFindings),
    ]);
    return {
        ...formatVerdict(overallFinding),
        arms: arms.map(({ id, finding, metrics, stop, warnings }) => ({
            ...{ id, ...formatVerdict(finding), warnings, stop },
            freshTrials: freshTrialCounts?.get(id) ?? 0,
            ...metrics,
        })),
    };
}
/** Adds the change, the cost change and the sensitivity to the clause of a compared arm, unless its data is invalid. */
function appendFigures(finding, metrics) {
    if (metrics.delta === null)
        return finding;
    const change = (0,hypotheses/* describeRprChange */.Ed)(metrics.delta);
    const isAboutRpr = finding.clause.includes(change);
    if (finding.verdict === 'inconclusive' && !isAboutRpr)
        return finding;
    const clauses = [finding.clause, ...(isAboutRpr ? [] : [change]), ...describeFigures([metrics])];
    return { ...finding, clause: clauses.join('; ') };
}
const formatRange = (values, formatValue) => [...new Set([Math.min(...values), Math.max(...values)].map(formatValue))].join(' to ');
const describeDeltas = (subject, deltas) => deltas.length > 0 ? [`${subject} changed by ${formatRange(deltas, number_format/* formatCompactSignedPoints */.wB)} points`] : [];
/** Returns clauses on the cost change and the sensitivity of `comparedArms`. */
function describeFigures(comparedArms) {
    const costRatios = comparedArms.flatMap(({ usage: { costUsd } }) => costUsd?.before ? costUsd.after / costUsd.before : []);
    const drops = comparedArms.filter(({ exact }) => !exact).map(({ detectableDrop }) => detectableDrop ?? Infinity);
    const [drop, scope] = [Math.max(...drops), comparedArms.length > 1 ? ' in any arm' : ''];
    const measure = comparedArms.some(({ safeRate }) => safeRate) ? ' of RPR' : '';
    const sensitivity = Number.isFinite(drop)
        ? `this run would have found a drop of ${(0,number_format/* formatCompactPoints */.Y3)(drop)} points${measure}${scope}`
        : `this run could have missed even a drop to 0${comparedArms.length > 1 ? ' in some arms' : ''}`;
    return [
        ...(costRatios.length > 0 ? [`cost changed by ${formatRange(costRatios, number_format/* formatRatioChange */.T5)}`] : []),
        ...(drops.length > 0 ? [sensitivity] : []),
    ];
}
/** A single arm's finding is the run's. Of several arms, only those that did not pass or were accepted are named. */
function summarizeArmFindings(arms, baselineArms) {
    if (arms.length <= 1)
        return arms.map(({ finding }) => finding);
    const notableArms = arms.filter(({ finding }) => finding.verdict !== 'pass' || finding.isAccepted);
    if (notableArms.length > 0) {
        return notableArms.map(({ id, finding }) => ({
            ...finding,
            clause: `for arm ${(0,gate_finding/* quoteName */.AB)(id)}, ${finding.clause}`,
        }));
    }
    if (baselineArms.size === 0)
        return [arm_evaluation/* NOTHING_TO_COMPARE_FINDING */.Ux];
    const newArmCount = arms.filter(({ id }) => !baselineArms.has(id)).length;
    const suffix = newArmCount > 0 ? `, and ${(0,strings/* pluralizeNoun */.F1)(newArmCount, 'new arm')} had no baseline` : '';
    const comparedArms = arms.map(({ metrics }) => metrics).filter(({ delta }) => delta !== null);
    const deltas = comparedArms.map(({ delta }) => delta);
    const safeRateDeltas = comparedArms.flatMap(({ safeRate }) => safeRate?.delta ?? []);
    const clauses = [
        `no regression in ${(0,strings/* pluralizeNoun */.F1)(arms.length - newArmCount, 'arm')}${suffix}`,
        ...describeDeltas('the safe rate', safeRateDeltas),
        ...describeDeltas('RPR', deltas),
        ...describeFigures(comparedArms),
    ];
    return [{ verdict: 'pass', clause: clauses.join('; ') }];
}
const formatVerdict = ({ verdict, clause, isAccepted }) => ({
    verdict,
    reason: (0,gate_finding/* formatSentence */.jg)(isAccepted ? `accepted as deliberate: ${clause}` : clause),
});


/***/ })

};
