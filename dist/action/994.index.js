export const id = 994;
export const ids = [994];
export const modules = {

/***/ 67994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPublishStep: () => (/* binding */ runPublishStep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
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

// EXTERNAL MODULE: ./build/js/action/evaluate-gate.js + 4 modules
var evaluate_gate = __webpack_require__(24919);
// EXTERNAL MODULE: ./build/js/action/github/artifacts.js
var github_artifacts = __webpack_require__(34518);
// EXTERNAL MODULE: ./build/js/action/report-site.js + 12 modules
var report_site = __webpack_require__(1744);
// EXTERNAL MODULE: ./build/js/action/step-artifacts.js
var step_artifacts = __webpack_require__(69701);
;// CONCATENATED MODULE: ./build/js/action/steps/publish.js











const MAX_CONCURRENT_DOWNLOADS = 8;
/** Writes a static site with every report, including the trials' details, and the whole run directory in `run/`. */
async function runPublishStep(inputs) {
    const artifacts = new github_artifacts/* BenchmarkArtifacts */.T(inputs.benchmarkName);
    const plan = await (0,step_artifacts/* downloadPlan */.mb)(artifacts);
    const { report } = await (0,evaluate_gate/* evaluateRun */.t)(artifacts, plan, inputs);
    const downloads = await (0,p_limit/* default */.A)(MAX_CONCURRENT_DOWNLOADS).map(report.run.results, async (result) => [result, result.artifact ? await (0,github_artifacts/* downloadArtifact */.bk)(result.artifact) : undefined]);
    const directoriesByResult = new Map(downloads);
    const siteDirectory = await (0,report_site/* writeReportSite */.d)({
        ...report,
        getTrialDetails(result) {
            const trialDirectory = directoriesByResult.get(result);
            return trialDirectory ? readTrialDetails(trialDirectory) : undefined;
        },
    });
    const runSettings = { ...plan.head.runFile, planned: report.run.planned };
    await using runDirectory = await run_directory/* RunDirectory */.dK.open((0,external_node_path_.join)(siteDirectory, 'run'), runSettings, core/* setFailed */.C1);
    for (const [result, trialDirectory] of downloads) {
        // A reused trial has no artifact, so only its result is written.
        const files = [...(trialDirectory ? (0,disk/* readTree */.Zc)(trialDirectory) : [])].map(([path, { content }]) => [path, content]);
        await runDirectory.writeTrial({
            result,
            files: { [run_reader/* RESULT_FILE */.FX]: JSON.stringify(result), ...Object.fromEntries(files) },
        });
    }
    core/* setOutput */.uH('folder', siteDirectory);
}


/***/ })

};
