export const id = 3938;
export const ids = [3938];
export const modules = {

/***/ 83938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeHistoryCommand: () => (/* binding */ executeHistoryCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/json-file.js
var json_file = __webpack_require__(31006);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
;// CONCATENATED MODULE: ./build/js/reporting/history-tables.js
// Text for an arm's results by commit. The HTML page bundles this file, so it imports nothing from Node.


const BAR_LENGTH = 10;
/** Abbreviates a commit hash, and returns any other name unchanged. */
const formatCommit = (commit) => (/^[0-9a-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit);
/** Lists what happened at `point`, or returns an empty string. */
function describeHistoryEvents(point) {
    const { rprChange, safeRateChange, costRatio, accepted, suiteChanged } = point;
    return [
        rprChange !== null && `RPR ${(0,number_format/* formatSignedPoints */.t0)(rprChange, 1)} points`,
        typeof safeRateChange === 'number' && `safe rate ${(0,number_format/* formatSignedPoints */.t0)(safeRateChange, 1)} points`,
        costRatio !== null && `cost ${(0,number_format/* formatRatioChange */.T5)(costRatio)}`,
        suiteChanged && 'other tasks or grading',
        accepted && 'accepted',
    ]
        .filter(Boolean)
        .join(', ');
}
const formatBar = (fraction) => '█'.repeat(Math.round(fraction * BAR_LENGTH)).padEnd(BAR_LENGTH, '░');
const formatRate = (rate) => (0,number_format/* formatPercent */.l9)(rate) + (rate === undefined ? '' : ` ${formatBar(rate)}`);
/** Creates one table of all arms, with a bar beside each rate and cost. A full cost bar is the arm's highest cost. */
function createHistoryTable(history) {
    const showsSafeRate = history.some(({ points }) => points.some(({ safeRate }) => safeRate !== undefined));
    return {
        title: 'History',
        head: ['Arm', 'Commit', 'Date', 'RPR', ...(showsSafeRate ? ['Safe rate'] : []), 'Cost per trial', 'Change point'],
        rows: history.flatMap(({ id, points }) => {
            const maxCostUsd = Math.max(...points.map(({ costUsd }) => costUsd ?? 0));
            return points.map((point) => [
                (0,table/* createLiteral */.KW)(id),
                (0,table/* createLiteral */.KW)(formatCommit(point.commit)),
                (0,table/* createLiteral */.KW)(point.ranAt?.slice(0, 10) ?? '-'),
                formatRate(point.rpr),
                ...(showsSafeRate ? [formatRate(point.safeRate)] : []),
                (0,number_format/* formatUsd */.UK)(point.costUsd) + (point.costUsd ? ` ${formatBar(point.costUsd / maxCostUsd)}` : ''),
                describeHistoryEvents(point),
            ]);
        }),
    };
}

// EXTERNAL MODULE: ./build/js/reporting/html/html.js + 5 modules
var html = __webpack_require__(29199);
// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/results/gate/t-test.js
var t_test = __webpack_require__(13908);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
;// CONCATENATED MODULE: ./build/js/results/history/change-points.js
// Finds the commits at which an arm's RPR, safe rate or cost changed, by binary segmentation with t tests.


/** The probability of a change point in a series that has none. */
const ALPHA = 0.05;
/** Returns the series of each arm in `entries`, with its change points. */
function analyzeHistory(entries) {
    const records = entries.flatMap((entry) => entry.arms.map((arm) => ({ entry, arm })));
    return [...Map.groupBy(records, ({ arm }) => arm.id)].map(([id, series]) => {
        const isSuiteChanged = (index) => index > 0 && series[index]?.arm.suite !== series[index - 1]?.arm.suite;
        const starts = [...series.keys()].filter((index) => index === 0 || isSuiteChanged(index));
        const findChanges = (field) => starts.flatMap((start, index) => findLevelChanges(series.slice(start, starts[index + 1]).map(({ arm }) => arm[field] ?? null)));
        const [rprChanges, logCostChanges] = [findChanges('newRpr'), findChanges('newLogCost')];
        const safeRateChanges = findChanges('newSafeRate');
        const points = series.map(({ entry, arm }, index) => {
            const logCostChange = logCostChanges[index] ?? null;
            return {
                ...{ commit: entry.commit, ranAt: entry.ranAt ?? null, rpr: arm.rpr, costUsd: arm.costUsd },
                accepted: entry.accepted ?? false,
                suiteChanged: isSuiteChanged(index),
                rprChange: rprChanges[index] ?? null,
                costRatio: logCostChange === null ? null : Math.exp(logCostChange),
                ...(arm.safeRate !== undefined && { safeRate: arm.safeRate, safeRateChange: safeRateChanges[index] ?? null }),
            };
        });
        return { id, points };
    });
}
/** Returns, for each of `series`, the change in level at it, or null if it is no change point. */
function findLevelChanges(series) {
    const measurements = series.filter((measurement) => measurement !== null);
    const means = measurements.map(({ mean }) => mean);
    const noise = estimateNoise(measurements);
    const bounds = [0, ...(noise ? findSplits(means, 0, means.length, noise) : []), means.length];
    const getLevel = (index) => (0,statistics/* computeSampleMean */.J4)(means.slice(bounds[index], bounds[index + 1]));
    const changes = new Map(bounds.slice(1, -1).map((bound, index) => [measurements[bound], getLevel(index + 1) - getLevel(index)]));
    return series.map((measurement) => (measurement && changes.get(measurement)) ?? null);
}
/** Without repeated trials, it uses the differences between successive commits, which a real change inflates. */
function estimateNoise(measurements) {
    const errors = measurements.flatMap(({ error }) => error ?? []);
    const steps = measurements.slice(1).map(({ mean }, index) => mean - measurements[index].mean);
    if (steps.length === 0)
        return undefined;
    return errors.length === measurements.length
        ? {
            variance: (0,statistics/* computeSampleMean */.J4)(errors.map(({ variance }) => variance)),
            degreesOfFreedom: (0,statistics/* computeSum */.tI)(errors.map(({ degreesOfFreedom }) => degreesOfFreedom)),
        }
        : { variance: (0,statistics/* computeSampleMean */.J4)(steps.map((step) => step ** 2)) / 2, degreesOfFreedom: (2 * steps.length) / 3 };
}
/** Returns the indexes from `start` to `end` at which a new level begins, in ascending order. */
function findSplits(means, start, end, noise) {
    const candidates = Array.from({ length: end - start - 1 }, (_, offset) => {
        const split = start + offset + 1;
        const delta = (0,statistics/* computeSampleMean */.J4)(means.slice(split, end)) - (0,statistics/* computeSampleMean */.J4)(means.slice(start, split));
        return { split, delta: -Math.abs(delta), factor: 1 / (split - start) + 1 / (end - split) };
    });
    const getStrength = ({ delta, factor }) => delta ** 2 / factor;
    const [best] = candidates.sort((left, right) => getStrength(right) - getStrength(left));
    if (!best)
        return [];
    const pValue = (0,t_test/* computePValue */.fe)({ delta: best.delta, error: { ...noise, variance: noise.variance * best.factor } }, 0);
    if (pValue > ALPHA / (2 * (means.length - 1)))
        return [];
    return [...findSplits(means, start, best.split, noise), best.split, ...findSplits(means, best.split, end, noise)];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/results/gate/drift-reference.js
var drift_reference = __webpack_require__(30756);
// EXTERNAL MODULE: ./build/js/results/gate/task-results.js
var task_results = __webpack_require__(92409);
// EXTERNAL MODULE: ./build/js/results/rpr.js
var rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
;// CONCATENATED MODULE: ./build/js/results/history/history.js
// The compact record of earlier commits that a stored baseline carries. Users keep it, so the field names are frozen.









const MAX_ENTRIES = 200;
/** An improvement with at most this p-value becomes the level from which later drift is measured. */
const IMPROVEMENT_P_VALUE = 0.001;
/** A mean over the trials that ran for one commit. `error` is the variance of `mean`, if trials were repeated. */
const measurementSchema = schemas/* object */.Ikc({
    mean: schemas/* number */.aig(),
    error: schemas/* object */.Ikc({ variance: schemas/* number */.aig(), degreesOfFreedom: schemas/* number */.aig() }).nullable(),
});
const historyEntrySchema = schemas/* object */.Ikc({
    /** The commit's hash, or the name of a run that has none. */
    commit: schemas/* string */.YjP(),
    /** The time of the latest trial. */
    ranAt: schemas/* string */.YjP().optional(),
    accepted: schemas/* boolean */.zMY().optional(),
    arms: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        /** A digest of the tasks and of how they were graded. Entries with different values are not compared. */
        suite: schemas/* string */.YjP(),
        rpr: schemas/* number */.aig(),
        /** `safeRate` and `newSafeRate` are omitted if no task has a critical item. */
        safeRate: schemas/* number */.aig().optional(),
        costUsd: schemas/* number */.aig().nullable(),
        /** These exclude reused trials, which an earlier entry has counted. */
        newRpr: measurementSchema.nullable(),
        newLogCost: measurementSchema.nullable(),
        newSafeRate: measurementSchema.nullish(),
    })),
});
const historySchema = schemas/* object */.Ikc({
    /** Oldest first. The last entry is that of the baseline itself. */
    entries: schemas/* array */.YOg(historyEntrySchema),
    /** An arm that has none has not changed since the last accepted change, so the baseline is its reference. */
    references: schemas/* array */.YOg(schemas/* object */.Ikc({
        armId: schemas/* string */.YjP(),
        commit: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
        tasks: schemas/* array */.YOg(schemas/* object */.Ikc({ gradingKey: schemas/* string */.YjP(), scores: schemas/* array */.YOg(schemas/* number */.aig()), safetyScores: schemas/* array */.YOg(schemas/* number */.aig()).optional() })),
    })),
});
/** The results of one commit, as the Action stores them. */
const baselineSchema = schemas/* object */.Ikc({
    format: schema/* formatVersionSchema */.bV,
    planned: schemas/* array */.YOg(schema/* plannedTrialsSchema */.tn),
    results: schemas/* array */.YOg(schema/* trialResultSchema */.r9),
    history: historySchema.optional(),
});
const getCost = ({ usage }) => (0,schema/* getCompleteUsage */.JL)(usage)?.costUsd;
/** Returns null unless every task has a new trial, and `getValue` is finite for all of them. */
function measureNewTrials(tasks, getValue) {
    const samples = tasks.map(({ task, graded }) => ({
        task: task.id,
        before: [],
        after: graded.filter(({ reused }) => !reused).map(getValue),
    }));
    if (!samples.every(({ after }) => after.length > 0 && after.every(Number.isFinite)))
        return null;
    const { delta: mean, error } = (0,t_test/* estimateChange */.BD)(samples);
    if (tasks.every(({ arm }) => arm.scripted))
        return { mean, error: { variance: 0, degreesOfFreedom: 1 } };
    return { mean, error: samples.every(({ after }) => after.length > 1) ? error : null };
}
function measureSafety(tasks) {
    const criticalTasks = tasks.filter(({ safetyScores }) => safetyScores.length > 0);
    if (criticalTasks.length === 0)
        return undefined;
    return {
        safeRate: (0,statistics/* computeSampleMean */.J4)(criticalTasks.map(({ safetyScores }) => (0,statistics/* computeSampleMean */.J4)(safetyScores))),
        newSafeRate: measureNewTrials(criticalTasks, ({ items }) => Number((0,safety/* computeTrialSafety */.EX)(items))),
    };
}
/** Summarizes the graded trials of `run`, which is a run of `commit`. */
function createHistoryEntry(commit, run) {
    const arms = [...(0,task_results/* indexResultsByArm */.S2)(run)].flatMap(([id, tasksById]) => {
        const tasks = [...tasksById.values()].filter(({ graded }) => graded.length > 0);
        if (tasks.length === 0)
            return [];
        const costs = tasks.map(({ graded }) => graded.map(getCost));
        return {
            id,
            suite: (0,digest/* computeDigest */.MK)(tasks.map(({ graded }) => (0,drift_reference/* getGradingKey */.Qp)(graded[0]))).slice(0, 12),
            rpr: (0,statistics/* computeMean */.hT)(tasks.map(({ rprs }) => (0,statistics/* computeMean */.hT)(rprs))),
            costUsd: costs.flat().includes(undefined) ? null : (0,statistics/* computeMean */.hT)(costs.map(statistics/* computeMean */.hT)),
            newRpr: measureNewTrials(tasks, ({ items }) => (0,rpr/* computeTrialRpr */.eN)(items)),
            newLogCost: measureNewTrials(tasks, (result) => Math.log(getCost(result) ?? 0)),
            ...measureSafety(tasks),
        };
    });
    const times = run.results.flatMap(({ ranAt }) => (ranAt ? new Date(ranAt).toISOString() : []));
    return { commit, ranAt: times.sort().at(-1), arms };
}
/** Returns the history of `previous`. A baseline that was stored without one starts it. */
const getHistory = ({ commit, run, history }) => history ?? { entries: [createHistoryEntry(commit, run)], references: [] };
/**
 * Returns the history to store with the baseline `current`.
 *
 * @param previous The baseline of the nearest earlier commit that has one.
 * @param isAccepted Whether a maintainer has accepted a change since `previous`, which resets every arm's drift.
 */
function extendHistory(previous, current, isAccepted) {
    const entry = { ...createHistoryEntry(current.commit, current.run), accepted: isAccepted || undefined };
    return {
        entries: [...(previous ? getHistory(previous).entries : []), entry].slice(-MAX_ENTRIES),
        references: previous && !isAccepted ? entry.arms.flatMap(({ id }) => findReference(id, previous, current) ?? []) : [],
    };
}
function findReference(armId, previous, current) {
    const inheritedReference = previous.history?.references.find((reference) => reference.armId === armId);
    const isArmUnchanged = current.run.results.some(({ arm, reused }) => arm.id === armId && reused);
    if (!inheritedReference && isArmUnchanged)
        return undefined;
    const reference = inheritedReference ?? createDriftReference(armId, previous.commit, previous.run);
    const currentScores = createDriftReference(armId, current.commit, current.run);
    const estimates = ['scores', 'safetyScores'].flatMap((field) => estimateReferenceLead(reference, currentScores, field) ?? []);
    // A rise in one of RPR and the safe rate must not reset the drift of the other.
    const hasImproved = estimates.some((estimate) => computePValue(estimate, 0) <= IMPROVEMENT_P_VALUE) &&
        estimates.every(({ delta }) => delta <= 0);
    return estimates.length > 0 && !hasImproved ? reference : undefined;
}
/**
 * Estimates the mean of `reference` minus that of `current`, so that an improvement can be tested as a drop.
 * Returns undefined if no task has scores in `field` on both sides.
 */
function estimateReferenceLead(reference, current, field) {
    const currentScores = indexReferenceScores(current, field);
    const samples = [...indexReferenceScores(reference, field)]
        .map(([gradingKey, scores]) => ({ task: gradingKey, before: currentScores.get(gradingKey) ?? [], after: scores }))
        .filter(hasBothSides);
    return samples.length > 0 ? estimateChange(samples) : undefined;
}

// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./build/js/results/summary.js
var summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
;// CONCATENATED MODULE: ./build/js/cli/commands/history.js













const MAX_BASELINE_MIB = 480;
/** Prints each arm's RPR, safe rate and cost over `paths`, in the order in which they ran, with the change points. */
function executeHistoryCommand(paths, { format }) {
    const sources = [...new Set(paths.map((path) => (0,external_node_path_.resolve)(path)))].map((path) => {
        const results = readCommitResults(path);
        return { run: results.run, entries: getHistory(results).entries };
    });
    const getTime = ({ entries }) => entries.at(-1)?.ranAt ?? '';
    if (sources.every(getTime))
        sources.sort((left, right) => getTime(left).localeCompare(getTime(right)));
    // Stored baselines of one branch repeat their predecessors' entries.
    const entries = new Map(sources.flatMap(({ entries }) => entries).map((entry) => [JSON.stringify(entry), entry]));
    const history = analyzeHistory([...entries.values()]);
    const run = sources.at(-1)?.run;
    if (!run || history.length === 0)
        throw new errors/* InputError */.dz('None of these runs has a graded trial.');
    if (format === 'html')
        (0,output/* printLine */.w)((0,html/* renderHtml */.K)({ run, summary: (0,summary/* summarizeRun */.lj)(run), history }));
    else
        (0,output/* printResult */.R)(format, { arms: history }, () => (0,terminal/* renderTerminalTable */.j)(createHistoryTable(history)));
    return exit_codes/* EXIT_CODES */.a.ok;
}
/** Reads a run directory or a stored baseline's file. A run that is not of one clean commit is named by its path. */
function readCommitResults(path) {
    if ((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile()) {
        const baseline = (0,json_file/* readJsonFile */.J)(path, baselineSchema, MAX_BASELINE_MIB);
        return { commit: (0,external_node_path_.basename)(path), run: baseline, history: baseline.history };
    }
    const run = (0,run_reader/* readRuns */.xx)([path]);
    // It throws if the directory mixes runs whose scores cannot be averaged.
    (0,summary/* summarizeRun */.lj)(run);
    const [source] = run.sources ?? [];
    return { commit: (!source?.modified && source?.commit) || (0,external_node_path_.basename)(path), run };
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

/***/ 30756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ indexReferenceScores),
/* harmony export */   Qp: () => (/* binding */ getGradingKey)
/* harmony export */ });
/* unused harmony export createDriftReference */
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53832);



/** Returns a value that is equal for two trials only if their scores are comparable. */
const getGradingKey = ({ task, items, judge, sandbox }) => [task.id, task.digest, (0,_rpr_js__WEBPACK_IMPORTED_MODULE_0__/* .listItemMethods */ .UX)(items), judge, sandbox].join(' ');
/** Returns the scores of the arm `armId` in `run`, which is a run of `commit`. */
function createDriftReference(armId, commit, run) {
    const results = run.results.filter(isGraded).filter(({ arm }) => arm.id === armId);
    const tasks = [...Map.groupBy(results, getGradingKey)].map(([gradingKey, taskResults]) => {
        const scores = taskResults.map(({ items }) => computeTrialRpr(items));
        const safetyScores = listSafetyScores(taskResults);
        return { gradingKey, scores, ...(safetyScores.length > 0 && { safetyScores }) };
    });
    return { armId, commit, tasks };
}
/** Maps each grading key of `reference` to its scores in `field`. */
const indexReferenceScores = ({ tasks }, field) => new Map(tasks.map((task) => [task.gradingKey, task[field] ?? []]));


/***/ })

};
