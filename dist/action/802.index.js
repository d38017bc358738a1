export const id = 802;
export const ids = [802];
export const modules = {

/***/ 22388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ costSchema),
/* harmony export */   Sc: () => (/* binding */ estimateTrialCost),
/* harmony export */   aW: () => (/* binding */ carrySpending),
/* harmony export */   jW: () => (/* binding */ allocateBudget),
/* harmony export */   m8: () => (/* binding */ budgetLimitSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57697);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85223);
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63893);
/* harmony import */ var _llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7065);
/* harmony import */ var _llm_prices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95822);
/* harmony import */ var _llm_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4106);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69344);
/* harmony import */ var _runner_plan_cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50879);
/* harmony import */ var _runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84671);
/* harmony import */ var _planning_durations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22722);
// Divides the run's budget among shards, whose jobs cannot see each other's spending.










const COST_UNITS = ['usd', 'tokens'];
/** The assumed tokens of one agent run. Only its ratio to the judge's context size affects the allocation. */
const ESTIMATED_AGENT_TOKENS = 2_000_000;
const costSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ usd: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), tokens: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig() });
const budgetLimitSchema = costSchema.partial();
/** Estimates the cost of a trial's agent, judge and diagnosis. It is 0 if none of them calls a model. */
function estimateTrialCost(trial, config) {
    const { arm, task } = trial;
    const { judge, budget, prices, env } = config;
    const judgeTokens = (0,_planning_durations_js__WEBPACK_IMPORTED_MODULE_6__/* .countJudgeCalls */ .im)(trial, judge) * (judge?.contextTokens ?? 0);
    const judgePrice = judge && (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .findPrice */ .v)(judge.name, prices, (0,_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveJudgeEndpoint */ .hx)(judge, env).baseUrl);
    const judgeUsd = (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .computeCost */ .L)({ inputTokens: judgeTokens, outputTokens: 0 }, judgePrice);
    const [agentEstimate] = (0,_runner_plan_cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateArmCosts */ .$i)([{ arm: arm.info, task: (0,_runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .getTaskInfo */ .Mg)(task), trials: 1 }], config);
    const agentTokens = arm.model ? Math.min(ESTIMATED_AGENT_TOKENS, budget.trial.tokens ?? Infinity) : 0;
    return { usd: (agentEstimate?.costUsd ?? 0) + (judgeUsd ?? 0), tokens: agentTokens + judgeTokens };
}
function sumSpending(results) {
    const usages = results.flatMap(({ usage, retriedUsage, judgeUsage }) => [usage, retriedUsage, judgeUsage]);
    const total = sumKnownUsage(usages) ?? {};
    return { usd: total.costUsd ?? 0, tokens: (0,_llm_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .countPromptTokens */ .Q)(total) + (total.outputTokens ?? 0) };
}
/**
 * Returns each shard's limit by shard number: what the shard has spent, plus a part of the unspent budget in proportion
 * to its pending costs. The limits add up to at most `budget`, unless more than that has already been spent.
 */
function allocateBudget(budget, shards) {
    const shardTotals = shards.map(({ number, results, pendingCosts }) => ({
        number,
        spent: sumSpending(results),
        pending: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .createRecord */ .e)(COST_UNITS, (unit) => (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_9__/* .computeSum */ .tI)(pendingCosts.map((cost) => cost[unit]))),
    }));
    function computeLimit({ spent, pending }, unit) {
        const total = budget[unit];
        if (total === undefined)
            return undefined;
        // A limit of 0 counts as exhausted, which would stop a model whose price is 0.
        if (pending[unit] === 0)
            return spent[unit] || Number.MIN_VALUE;
        const unspent = Math.max(0, total - (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_9__/* .computeSum */ .tI)(shardTotals.map((totals) => totals.spent[unit])));
        return spent[unit] + (unspent * pending[unit]) / (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_9__/* .computeSum */ .tI)(shardTotals.map((totals) => totals.pending[unit]));
    }
    return Object.fromEntries(shardTotals.map((totals) => [totals.number, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .createRecord */ .e)(COST_UNITS, (unit) => computeLimit(totals, unit))]));
}
function sumKnownUsage(usages) {
    const knownUsages = usages.flatMap((usage) => usage ?? []);
    return knownUsages.length > 0 ? (0,_common_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .sumUsage */ .R)(knownUsages) : undefined;
}
/** Returns `result` with the spending of the result that it replaces, so that later attempts still count it. */
function carrySpending(previousResult, result) {
    if (!previousResult)
        return result;
    // Grading a saved patch keeps the id and the usage of the agent's run.
    const isRegraded = previousResult.id === result.id;
    return {
        ...result,
        retriedUsage: sumKnownUsage([
            previousResult.retriedUsage,
            ...(isRegraded ? [] : [previousResult.usage, result.retriedUsage]),
        ]),
        judgeUsage: sumKnownUsage([previousResult.judgeUsage, result.judgeUsage]),
    };
}


/***/ }),

/***/ 75589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mg: () => (/* binding */ createRestClient),
  yZ: () => (/* binding */ getResponseStatus),
  mj: () => (/* binding */ throwRequestError)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
;// CONCATENATED MODULE: ./build/js/common/github-client.js



const MAX_RATE_LIMIT_RETRIES = 3;
const MAX_RETRY_DELAY_SECONDS = 300;
/**
 * Creates a client for GitHub's API that retries transient errors and waits for a rate limit to reset.
 *
 * @param logMessage Receives a message before each wait for a rate limit.
 */
function createGitHubClient(token, logMessage) {
    function handleRateLimit(delaySeconds, _request, _octokit, retryCount) {
        const shouldRetry = retryCount < MAX_RATE_LIMIT_RETRIES && delaySeconds <= MAX_RETRY_DELAY_SECONDS;
        if (shouldRetry)
            logMessage(`GitHub's API rate limit was reached. Retrying in ${delaySeconds} seconds.`);
        return shouldRetry;
    }
    const throttle = { onRateLimit: handleRateLimit, onSecondaryRateLimit: handleRateLimit };
    return (0,github/* getOctokit */.Q)(token, { throttle }, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
}

;// CONCATENATED MODULE: ./build/js/action/github/api.js



/**
 * Rethrows an error of a GitHub client library as an InfrastructureError. The libraries report failed requests as plain
 * errors or their own classes, so a TypeError, RangeError or ReferenceError remains an internal error.
 */
function throwRequestError(error) {
    const isDefect = [TypeError, RangeError, ReferenceError].some((errorClass) => error instanceof errorClass);
    if (isDefect || (0,errors/* getErrorOwner */.eR)(error) === 'configuration')
        throw error;
    throw new errors/* InfrastructureError */.EN((0,errors/* getErrorMessage */.u1)(error), { cause: error });
}
/** Creates a REST client whose failed requests throw an InfrastructureError. */
function createRestClient(token) {
    const octokit = createGitHubClient(token, core/* info */.pq);
    octokit.hook.error('request', throwRequestError);
    return octokit;
}
/** Returns the HTTP status of an error that a client of `createRestClient` threw. */
const getResponseStatus = (error) => error.cause?.status;


/***/ }),

/***/ 34518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ BenchmarkArtifacts),
/* harmony export */   _U: () => (/* binding */ listUploadNames),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   kx: () => (/* binding */ uploadJsonArtifact),
/* harmony export */   pC: () => (/* binding */ readJsonArtifact)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61028);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _common_input_json_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31006);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72696);
/* harmony import */ var _common_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53678);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69344);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75589);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90252);











/** The only file of a JSON artifact. */
const DATA_FILE = 'data.json';
/** Just below the maximum length of a string in Node. */
const MAX_ARTIFACT_MIB = 480;
const MAX_NAME_LENGTH = 200;
/**
 * Returns the names under which an artifact may be stored. An interrupted upload reserves its name for the rest of the
 * workflow run and cannot be deleted, so each retry uses another name.
 */
const listUploadNames = (name) => [name, `${name}~try-2`, `${name}~try-3`];
function assertArtifactSize(name, byteCount) {
    if (byteCount > MAX_ARTIFACT_MIB * 2 ** 20)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz(`The artifact ${name} is larger than ${MAX_ARTIFACT_MIB} MiB.`);
}
async function uploadArtifact(name, directory, { requireUnusedName } = {}) {
    const files = [...(0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .walkDirectory */ .N7)(directory)];
    assertArtifactSize(name, (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_9__/* .computeSum */ .tI)(files.map(({ size }) => size)));
    const paths = files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path));
    const remainingNames = listUploadNames(name);
    return (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .retryInfrastructureErrors */ .H)(async () => {
        const uploadName = remainingNames.shift() ?? name;
        try {
            return (await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.uploadArtifact(uploadName, paths, directory)).id;
        }
        catch (error) {
            const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .getErrorMessage */ .u1)(error);
            // A retry cannot help if the account's storage quota is exhausted.
            if (message.includes(new _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb().message))
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .NonRetryableError */ .OI(message, { cause: error });
            const isNameConflict = uploadName === name && message.includes('(409)');
            if (!requireUnusedName || !isNameConflict)
                (0,_api_js__WEBPACK_IMPORTED_MODULE_6__/* .throwRequestError */ .mj)(error);
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz(`This run already has the artifact ${name}. Give each use of Rubricon in a workflow its own "name".`);
        }
    });
}
/**
 * Uploads `value` as JSON, and returns the artifact's id.
 *
 * @throws {InputError} If the artifact is too large.
 * @throws {InfrastructureError} If every attempt to upload it fails.
 */
async function uploadJsonArtifact(name, value, options) {
    const directory = await (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .createJobDirectory */ .Nj)();
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, DATA_FILE), JSON.stringify(value));
    return uploadArtifact(name, directory, options);
}
/** Parses a JSON artifact that was downloaded to `directory`. */
const readJsonArtifact = (directory, schema) => (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readJsonFile */ .J)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, DATA_FILE), schema, MAX_ARTIFACT_MIB);
/**
 * Downloads an artifact to a new directory, and returns the directory's path. The client library retries some HTTP
 * statuses itself, but not a broken connection.
 *
 * @param findBy Locates an artifact of another workflow run.
 */
const downloadArtifact = (artifactId, findBy) => (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .retryInfrastructureErrors */ .H)(async () => {
    const path = await (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .createJobDirectory */ .Nj)();
    await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.downloadArtifact(artifactId, { path, findBy }).catch(_api_js__WEBPACK_IMPORTED_MODULE_6__/* .throwRequestError */ .mj);
    return path;
});
const findArtifact = (name) => (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .retryInfrastructureErrors */ .H)(() => _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.getArtifact(name).then(({ artifact }) => artifact, (error) => (error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* .ArtifactNotFoundError */ .CL ? undefined : (0,_api_js__WEBPACK_IMPORTED_MODULE_6__/* .throwRequestError */ .mj)(error))));
/**
 * The artifacts of one benchmark in this workflow run, each identified by a key such as `plan`. A name can be used only
 * once in a workflow run, and a rerun retains the earlier artifacts, so names include the attempt. Artifacts are looked
 * up by name, since a listing is limited to 1,000.
 */
class BenchmarkArtifacts {
    #benchmarkName;
    constructor(benchmarkName) {
        this.#benchmarkName = benchmarkName;
    }
    /** Uploads `directory` for the current attempt, and returns the artifact's id. */
    uploadDirectory(artifactKey, directory) {
        return uploadArtifact(this.#formatName(artifactKey, (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .getRunAttempt */ .$r)()), directory);
    }
    /** Uploads `value` as JSON for the current attempt, and returns the artifact's id. */
    uploadJson(artifactKey, value, options) {
        return uploadJsonArtifact(this.#formatName(artifactKey, (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .getRunAttempt */ .$r)()), value, options);
    }
    /**
     * Downloads and parses the JSON artifact of the newest attempt that has one.
     *
     * @param minAttempt The oldest attempt to consider.
     * @throws {InputError} If the artifact is too large or does not match `schema`.
     */
    async downloadJson(artifactKey, schema, minAttempt = 1) {
        for await (const { directory, attempt } of this.downloadAttempts(artifactKey, minAttempt))
            return { data: readJsonArtifact(directory, schema), attempt };
        return undefined;
    }
    /** Yields the artifact of each attempt that has one, from the current attempt back to `minAttempt`. */
    async *downloadAttempts(artifactKey, minAttempt) {
        for (let attempt = (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .getRunAttempt */ .$r)(); attempt >= minAttempt; attempt--) {
            for (const name of listUploadNames(this.#formatName(artifactKey, attempt))) {
                const artifact = await findArtifact(name);
                if (!artifact)
                    continue;
                assertArtifactSize(name, artifact.size);
                yield { id: artifact.id, directory: await downloadArtifact(artifact.id), attempt };
                break;
            }
        }
    }
    /** A name that is too long, or has characters that GitHub rejects, is sanitized and gets a digest to stay unique. */
    #formatName(artifactKey, attempt) {
        const fullName = `rubricon-${this.#benchmarkName}~${artifactKey.replaceAll('/', '~')}`;
        const sanitizedName = fullName.replace(/["*:<>?\\|\r\n]/g, '_').slice(0, MAX_NAME_LENGTH);
        const name = sanitizedName === fullName ? fullName : `${sanitizedName}~${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .computeDigest */ .MK)(artifactKey).slice(0, 12)}`;
        return attempt > 1 ? `${name}~attempt-${attempt}` : name;
    }
}


/***/ }),

/***/ 43010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ isBaseError),
/* harmony export */   Nx: () => (/* binding */ planFailureSchema),
/* harmony export */   PA: () => (/* binding */ listUngradedKeys),
/* harmony export */   e2: () => (/* binding */ sharedPlanSchema),
/* harmony export */   eS: () => (/* binding */ setMatrixOutputs),
/* harmony export */   gG: () => (/* binding */ listFirstRoundShards),
/* harmony export */   pr: () => (/* binding */ listTrialKeys),
/* harmony export */   sh: () => (/* binding */ allocateShardBudgets)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57697);
/* harmony import */ var _results_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45172);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76120);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53832);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22388);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40896);
// The plan that the step `plan` uploads, from which the other jobs of the same workflow run learn what to do.








/** The trials of one matrix job. */
const shardSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** Starts at 1, and is unique across all rounds. */
    number: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    round: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The commit whose config the shard runs. For a confirmation, it is `commit`. */
    side: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['head', 'base', 'confirmation']),
    commit: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    trialKeys: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    costsByTrialKey: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), _budget_js__WEBPACK_IMPORTED_MODULE_5__/* .costSchema */ .$M),
});
const commitRunSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    runFile: _results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .runFileSchema */ .nm,
    /** Results that are copied from a stored baseline. No shard runs their trials. */
    reusedResults: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_results_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .trialResultSchema */ .r9),
});
const sharedPlanSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    head: commitRunSchema,
    /** Undefined if there is no commit to compare with. If it has only `commit`, that commit has no config. */
    base: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        commit: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        /** Set if the base commit's stored results are the baseline. */
        storedBaseline: _results_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .baselineSchema */ .d2.optional(),
        /** Set if the base commit runs again, for `rerunReason`. */
        run: commitRunSchema.optional(),
        rerunReason: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
        /** Set if the base commit cannot be benchmarked. */
        errorMessage: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
        history: _results_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .historySchema */ .Ut.optional(),
    })
        .optional(),
    /** The fresh trials that may run to confirm a regression against stored ones, for each earlier commit. */
    confirmations: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), source: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['baseline', 'reference']), runFile: _results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .runFileSchema */ .nm })),
    /** For a push, the nearest earlier baseline, and the commits between it and this one. */
    previous: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), baseline: _results_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .baselineSchema */ .d2, skippedCommits: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()) }).optional(),
    /** The trials of unchanged arms, which run only for the base commit and count for both commits. */
    sharedTrialKeys: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    gate: zod__WEBPACK_IMPORTED_MODULE_7__/* .custom */ .IeY(),
    /** The head's `budget.run`, which covers both commits. */
    budget: _budget_js__WEBPACK_IMPORTED_MODULE_5__/* .budgetLimitSchema */ .m8,
    /** The shards of every round that may be needed, so that a shard has the same trials in every attempt. */
    shards: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(shardSchema),
});
/** The reason why no trial runs. It is uploaded instead of the plan. */
const planFailureSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n([..._step_error_js__WEBPACK_IMPORTED_MODULE_6__/* .stepErrorSchema */ .s.shape.owner.options, 'no-key']),
    reason: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
});
const listFirstRoundShards = ({ shards }) => shards.filter(({ round }) => round === 1);
const listTrialKeys = (shards) => shards.flatMap(({ trialKeys }) => trialKeys);
/** Returns the elements of `trialKeys` that have no graded result in `results`. */
function listUngradedKeys(trialKeys, results) {
    const gradedKeys = new Set(results.filter(_results_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .isGraded */ .gF).map(_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH));
    return trialKeys.filter((trialKey) => !gradedKeys.has(trialKey));
}
/**
 * Returns whether an error affects only an earlier commit: a configuration error in a shard with no trial of the head.
 */
const isBaseError = ({ sharedTrialKeys }, { side, trialKeys }, { owner }) => owner === 'configuration' &&
    (side === 'confirmation' || (side === 'base' && !trialKeys.some((trialKey) => sharedTrialKeys.includes(trialKey))));
/**
 * Divides the unspent budget among the ungraded trials of `activeShards`.
 *
 * @param resultsByShardNumber The results so far, whose cost counts as spent.
 * @returns The limit of every shard of `plan`, by shard number.
 */
function allocateShardBudgets(plan, activeShards, resultsByShardNumber = new Map()) {
    const shardCosts = plan.shards.map(({ number, costsByTrialKey }) => {
        const results = resultsByShardNumber.get(number) ?? [];
        const activeKeys = activeShards.find((shard) => shard.number === number)?.trialKeys ?? [];
        const pendingCosts = listUngradedKeys(activeKeys, results).flatMap((trialKey) => costsByTrialKey[trialKey] ?? []);
        return { number, results, pendingCosts };
    });
    return (0,_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .allocateBudget */ .jW)(plan.budget, shardCosts);
}
/** Sets the outputs `shards`, `matrix` and `more`. */
function setMatrixOutputs({ shards: roundShards, hasLaterRound }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('shards', roundShards.length);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('matrix', { shard: roundShards.map(({ number }) => number) });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('more', hasLaterRound);
}


/***/ }),

/***/ 69701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ uploadRound),
/* harmony export */   Bb: () => (/* binding */ downloadPlanOrFailure),
/* harmony export */   KA: () => (/* binding */ uploadTrial),
/* harmony export */   LK: () => (/* binding */ downloadShardResults),
/* harmony export */   Oo: () => (/* binding */ NO_PLAN_MESSAGE),
/* harmony export */   Rb: () => (/* binding */ downloadStepError),
/* harmony export */   WC: () => (/* binding */ uploadStepError),
/* harmony export */   cG: () => (/* binding */ downloadShardAssignment),
/* harmony export */   cs: () => (/* binding */ uploadShardResults),
/* harmony export */   f8: () => (/* binding */ uploadPlan),
/* harmony export */   mb: () => (/* binding */ downloadPlan),
/* harmony export */   p5: () => (/* binding */ downloadRoundError)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70370);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(57697);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97015);
/* harmony import */ var _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81390);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76120);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53832);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22388);
/* harmony import */ var _github_workflow_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90252);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82905);
/* harmony import */ var _shared_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43010);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40896);
// The artifacts through which the steps of a workflow run communicate: the plan, rounds, results and errors.













const limitDownloads = (0,p_limit__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A)(8);
const NO_PLAN_MESSAGE = 'This run has no plan. The step "plan" must succeed first, with the same "name".';
/** @throws {InputError} If another benchmark in this workflow run has the same name. */
async function uploadPlan(artifacts, plan) {
    await artifacts.uploadJson('plan', plan, { requireUnusedName: true });
}
/** Returns what the step `plan` uploaded last, or undefined if it has uploaded nothing. */
async function downloadPlanOrFailure(artifacts) {
    const artifact = await artifacts.downloadJson('plan', zod__WEBPACK_IMPORTED_MODULE_11__/* .union */ .KCZ([_shared_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .planFailureSchema */ .Nx, _shared_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .sharedPlanSchema */ .e2]));
    return artifact && { ...artifact.data, attempt: artifact.attempt };
}
/** @throws {InputError} If the step `plan` has not run or has failed. */
async function downloadPlan(artifacts) {
    const plan = await downloadPlanOrFailure(artifacts);
    if (!plan)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InputError */ .dz(NO_PLAN_MESSAGE);
    if ('reason' in plan)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InputError */ .dz(plan.reason);
    return plan;
}
/** A round after the first. */
const roundSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    /** The trials of the arms whose verdict is undecided or unconfirmed. */
    trialKeysByShardNumber: zod__WEBPACK_IMPORTED_MODULE_11__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP())),
    /** The budget limits of the shards of all rounds. */
    limitsByShardNumber: zod__WEBPACK_IMPORTED_MODULE_11__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), _budget_js__WEBPACK_IMPORTED_MODULE_5__/* .budgetLimitSchema */ .m8),
});
async function uploadRound(artifacts, roundNumber, round) {
    await artifacts.uploadJson(`round-${roundNumber}`, round);
}
const downloadRound = (artifacts, plan, roundNumber) => artifacts.downloadJson(`round-${roundNumber}`, roundSchema, plan.attempt);
/**
 * Returns the trials that `shard` must run, and its limit in the newest allocation of the budget.
 *
 * @throws {InputError} If the step `round` has not started the shard's round.
 */
async function downloadShardAssignment(artifacts, plan, shard) {
    let newestAllocation = { attempt: plan.attempt, limits: (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .allocateShardBudgets */ .sh)(plan, (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .listFirstRoundShards */ .gG)(plan)) };
    let trialKeys = shard.round === 1 ? shard.trialKeys : undefined;
    // In a rerun, a round after the shard's own may have reallocated the budget.
    const lastRoundNumber = (0,_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_6__/* .getRunAttempt */ .$r)() > plan.attempt ? _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ROUNDS */ .JH : shard.round;
    for (let roundNumber = 2; roundNumber <= lastRoundNumber; roundNumber++) {
        const round = await downloadRound(artifacts, plan, roundNumber);
        if (!round)
            continue;
        if (roundNumber === shard.round)
            trialKeys = round.data.trialKeysByShardNumber[shard.number] ?? [];
        if (round.attempt >= newestAllocation.attempt)
            newestAllocation = { attempt: round.attempt, limits: round.data.limitsByShardNumber };
    }
    if (!trialKeys)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InputError */ .dz(`The step "round" must start round ${shard.round} before this shard runs.`);
    return {
        trialKeys,
        budgetLimit: newestAllocation.limits[shard.number],
    };
}
/**
 * Passes a configuration or internal error to the step `summary`, and returns it. An infrastructure error is not
 * uploaded, since the summary shows it as missing trials.
 */
async function uploadStepError(artifacts, stepId, error) {
    const stepError = (0,_step_error_js__WEBPACK_IMPORTED_MODULE_9__/* .createStepError */ .T)(error);
    if (stepError.owner !== 'infrastructure')
        await artifacts.uploadJson(`error-${stepId}`, stepError).catch((0,_job_log_js__WEBPACK_IMPORTED_MODULE_7__/* .createWarningHandler */ .XB)('The error was not uploaded'));
    return stepError;
}
/**
 * Returns the newest error of a step, if there is one.
 *
 * @param minAttempt The last attempt in which the step uploaded its output, which supersedes earlier attempts' errors.
 */
async function downloadStepError(artifacts, stepId, minAttempt) {
    const artifact = await limitDownloads(() => artifacts.downloadJson(`error-${stepId}`, _step_error_js__WEBPACK_IMPORTED_MODULE_9__/* .stepErrorSchema */ .s, minAttempt));
    return artifact?.data;
}
/** Returns the error of the step `round`, unless a later attempt has started the round. */
async function downloadRoundError(artifacts, plan, roundNumber) {
    const round = await downloadRound(artifacts, plan, roundNumber);
    return downloadStepError(artifacts, `round-${roundNumber}`, round?.attempt ?? plan.attempt);
}
/** A trial can be in two shards, one of them in the last round. Each must find only its own artifact. */
function getTrialArtifactKey({ side, commit, round }, trialKey) {
    const prefix = { head: 'trial', base: 'base', confirmation: `fresh-${commit?.slice(0, 7)}` }[side];
    return `${round === _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ROUNDS */ .JH ? 'late-' : ''}${prefix}/${trialKey}`;
}
/** Uploads a trial's directory, and returns the artifact's id. */
const uploadTrial = (artifacts, shard, trialKey, directory) => artifacts.uploadDirectory(getTrialArtifactKey(shard, trialKey), directory);
/** Uploads all results of a shard as one small artifact, so that later steps need not download each trial. */
async function uploadShardResults(artifacts, shard, results) {
    await artifacts.uploadJson(`results-${shard.number}`, results);
}
/**
 * Downloads a shard's results so far. A trial's own artifact is downloaded only if the shard's result list has no
 * graded result for it, as when a job was lost before it uploaded the list.
 *
 * @returns At most one result for each trial, and the attempt that uploaded the list, or else the plan's attempt.
 */
async function downloadShardResults(artifacts, plan, shard) {
    const resultList = await limitDownloads(() => artifacts.downloadJson(`results-${shard.number}`, zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(_results_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .trialResultSchema */ .r9), plan.attempt));
    const listedResults = new Map(resultList?.data.map((result) => [(0,_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH)(result), result]));
    const minAttempt = resultList ? resultList.attempt + 1 : plan.attempt;
    const results = await limitDownloads.map(shard.trialKeys, async (trialKey) => {
        const listedResult = listedResults.get(trialKey);
        if (listedResult?.status === 'graded')
            return listedResult;
        const unlistedResults = await Array.fromAsync(artifacts.downloadAttempts(getTrialArtifactKey(shard, trialKey), minAttempt), ({ id, directory }) => ({ ...(0,_results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .readResultFile */ .kk)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, _results_run_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX)), artifact: id }));
        // The artifacts are newest first, and each result carries the spending of the one before it.
        return unlistedResults.reduceRight(_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .carrySpending */ .aW, listedResult);
    });
    return { results: results.filter((result) => result !== undefined), attempt: resultList?.attempt ?? plan.attempt };
}


/***/ }),

/***/ 41898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ AgentStartError),
/* harmony export */   Y: () => (/* binding */ ToolSetupError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);

/** The arm's tool failed in its setup or in an MCP handshake. If that happens on every attempt, the trial is graded and scores 0. */
class ToolSetupError extends Error {
}
/** An agent CLI ended before its first model request. If that happens on every attempt, the configuration is wrong. */
class AgentStartError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
}


/***/ }),

/***/ 52423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ AGENT_NAMES),
  W: () => (/* binding */ getAgent)
});

// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
;// CONCATENATED MODULE: ./build/js/agents/adapters/adapter.js
/**
 * Converts MCP launchers to the entries of an agent's configuration, by server name.
 *
 * @param createEntry Returns the entry for one launcher. The default has the format that most agents use.
 */
function createMcpEntries(mcpLaunchers, createEntry = (command) => ({ command, args: [] })) {
    return Object.fromEntries(Object.entries(mcpLaunchers).map(([name, command]) => [name, createEntry(command)]));
}

// EXTERNAL MODULE: ./build/js/llm/model-catalog.js
var model_catalog = __webpack_require__(4797);
;// CONCATENATED MODULE: ./build/js/agents/adapters/model-defaults.js
// The settings that an agent CLI needs for a model, since behind the proxy it cannot identify the model's provider.

/** Applies to a model that is not in the catalog. Compacting too early costs less than overflowing the context. */
const FALLBACK_CONTEXT_TOKENS = 128_000;
const MAX_OUTPUT_TOKENS = 32_000;
/** The part of an OpenAI reasoning model's context that cannot hold input. */
const OPENAI_OUTPUT_RESERVE_TOKENS = 128_000;
const isOpenAiReasoningModel = ({ name }) => /(^|\/)(gpt-[5-9](?!.*-chat)|o[134](-|$))/i.test(name);
/** Returns the number of tokens that a prompt and its response may have together. */
function getContextTokens(model) {
    if (model.options?.contextTokens)
        return model.options.contextTokens;
    const contextTokens = (0,model_catalog/* findContextTokens */.D6)(model.name, model.providerUrl) ?? FALLBACK_CONTEXT_TOKENS;
    const hasOutputReserve = isOpenAiReasoningModel(model) && contextTokens >= 400_000;
    return hasOutputReserve ? contextTokens - OPENAI_OUTPUT_RESERVE_TOKENS : contextTokens;
}
/** Returns an output limit that leaves most of the context to the prompt. The proxy lowers it to the model's maximum. */
const getMaxOutputTokens = (model) => Math.min(MAX_OUTPUT_TOKENS, Math.floor(getContextTokens(model) / 4));
/**
 * Returns the context size to configure in a CLI that has built-in sizes for its own provider's models, or undefined if
 * the CLI's own value should apply.
 *
 * @param builtInModelPattern Matches the names of those models.
 */
function findContextOverride(model, builtInModelPattern) {
    const { name, options, providerUrl } = model;
    return options?.contextTokens ?? (builtInModelPattern.test(name) ? undefined : (0,model_catalog/* findContextTokens */.D6)(name, providerUrl));
}
/**
 * Selects the protocol for a CLI that supports all three. On Chat Completions, OpenAI rejects tools together with reasoning
 * for its recent models, while many compatible providers offer no other protocol.
 */
function selectProtocol(model) {
    if (model.api === 'anthropic')
        return 'anthropic';
    if (model.options?.hasResponsesApi !== undefined)
        return model.options.hasResponsesApi ? 'responses' : 'chat';
    const providerId = model.providerUrl && (0,model_catalog/* findProviderId */.sY)(model.providerUrl);
    // The Responses API is not under the URL of an Azure deployment.
    const supportsResponses = providerId === 'openai' || (providerId === 'azure' && !model.providerUrl?.includes('/deployments/'));
    return supportsResponses && isOpenAiReasoningModel(model) ? 'responses' : 'chat';
}

;// CONCATENATED MODULE: ./build/js/agents/adapters/claude-code.js


function buildModelEnv(model) {
    const contextTokens = findContextOverride(model, /claude/i);
    const effort = model.options?.reasoningEffort;
    return {
        ...(contextTokens && {
            // The first applies to a model that Claude Code does not know, and the second to one that it does.
            CLAUDE_CODE_MAX_CONTEXT_TOKENS: `${contextTokens}`,
            CLAUDE_CODE_AUTO_COMPACT_WINDOW: `${contextTokens}`,
            CLAUDE_CODE_MAX_OUTPUT_TOKENS: `${getMaxOutputTokens(model)}`,
        }),
        ...(effort && { CLAUDE_CODE_EFFORT_LEVEL: effort }),
    };
}
const claudeCodeAdapter = {
    npmPackage: { name: '@anthropic-ai/claude-code', version: '2.1.358', bin: 'claude' },
    apis: ['anthropic'],
    requiredShell: 'bash',
    skillsDirectory: '.claude/skills',
    configure: ({ quotedBinPath, model, mcpLaunchers }) => ({
        homeFiles: { '.claude/mcp.json': JSON.stringify({ mcpServers: createMcpEntries(mcpLaunchers) }) },
        env: {
            ANTHROPIC_BASE_URL: model.origin,
            ANTHROPIC_API_KEY: model.apiKey,
            ANTHROPIC_MODEL: model.name,
            ...buildModelEnv(model),
            // Without this, Claude Code does not let root skip the permission prompts.
            IS_SANDBOX: '1',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            DISABLE_AUTOUPDATER: '1',
            MCP_TIMEOUT: '60000',
        },
        createTurnCommand: (isFirstTurn) => `${quotedBinPath} --print --output-format stream-json --verbose --dangerously-skip-permissions ${isFirstTurn ? '' : '--continue'}` +
            ' --disallowed-tools WebSearch --strict-mcp-config --mcp-config "$HOME/.claude/mcp.json"',
    }),
};

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/js/agents/adapters/codex.js



const codexAdapter = {
    npmPackage: { name: '@openai/codex', version: '0.177.4', bin: 'codex' },
    apis: ['openai'],
    skillsDirectory: '.agents/skills',
    configure: ({ quotedNodePath, quotedBinPath, model, mcpLaunchers }) => ({
        homeFiles: {
            '.codex/config.toml': (0,dist/* stringify */.As)({
                model: model.name,
                model_context_window: findContextOverride(model, /^gpt-[5-9]/i),
                model_reasoning_effort: model.options?.reasoningEffort,
                model_provider: 'rubricon',
                model_providers: {
                    rubricon: {
                        name: 'rubricon',
                        base_url: `${model.origin}/v1`,
                        env_key: 'OPENAI_API_KEY',
                        wire_api: 'responses',
                    },
                },
                check_for_update_on_startup: false,
                web_search: 'disabled',
                // A login shell would replace the PATH.
                allow_login_shell: false,
                // By default, commands would not get the task's and the tool's variables with KEY or TOKEN in their names.
                shell_environment_policy: { ignore_default_excludes: true },
                analytics: { enabled: false },
                feedback: { enabled: false },
                // By default the model would get a skill's name but not its description.
                features: { unbounded_connection_retries: false, omit_skill_descriptions: false },
                mcp_servers: createMcpEntries(mcpLaunchers, (command) => ({
                    command,
                    required: true,
                    startup_timeout_sec: 60,
                })),
            }),
        },
        env: { OPENAI_API_KEY: model.apiKey },
        createTurnCommand: (isFirstTurn) => `${quotedNodePath} ${quotedBinPath} exec ${isFirstTurn ? '' : 'resume --last'} --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox -`,
    }),
};

;// CONCATENATED MODULE: ./build/js/agents/adapters/command.js

/** Returns the variables that the official SDK of the model's API reads, and Rubricon's own. */
function command_buildModelEnv({ name, api, origin, apiKey, options }) {
    const sdkEnvByApi = {
        anthropic: { ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: apiKey },
        openai: { OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: apiKey },
        gemini: { GOOGLE_GEMINI_BASE_URL: origin, GEMINI_API_KEY: apiKey },
    };
    return {
        ...sdkEnvByApi[api],
        RUBRICON_MODEL: name,
        ...(options?.contextTokens && { RUBRICON_CONTEXT: `${options.contextTokens}` }),
        ...(options?.reasoningEffort && { RUBRICON_REASONING_EFFORT: options.reasoningEffort }),
    };
}
const commandAdapter = {
    apis: ['openai', 'anthropic', 'gemini'],
    skillsDirectory: '.agents/skills',
    configure: ({ command, home, mcpLaunchers, model }) => ({
        homeFiles: { '.agents/mcp.json': JSON.stringify({ mcpServers: createMcpEntries(mcpLaunchers) }) },
        env: {
            ...(model && command_buildModelEnv(model)),
            RUBRICON_MCP_CONFIG: `${home}/.agents/mcp.json`,
            RUBRICON_SKILLS: `${home}/.agents/skills`,
        },
        createTurnCommand: () => command,
    }),
};

;// CONCATENATED MODULE: ./build/js/agents/adapters/gemini-cli.js

/** Gemini CLI assumes this context size. Its compaction threshold is a fraction of it, by default one half. */
const ASSUMED_CONTEXT_TOKENS = 1_048_576;
function buildModelSettings({ options: { contextTokens, reasoningEffort } = {} }) {
    const generateContentConfig = { thinkingConfig: { thinkingLevel: reasoningEffort?.toUpperCase() } };
    // `chat-base` is the base configuration of every conversation. Matching the model's name would miss a model that the
    // CLI replaces with its successor.
    const override = { match: { model: 'chat-base' }, modelConfig: { generateContentConfig } };
    return {
        model: contextTokens && { compressionThreshold: Math.min(1, contextTokens / 2 / ASSUMED_CONTEXT_TOKENS) },
        modelConfigs: reasoningEffort && { customOverrides: [override] },
    };
}
const geminiCliAdapter = {
    npmPackage: { name: '@google/gemini-cli', version: '0.72.0', bin: 'gemini' },
    apis: ['gemini'],
    requiredShell: 'bash',
    skillsDirectory: '.gemini/skills',
    configure: ({ quotedNodePath, quotedBinPath, model, mcpLaunchers }) => ({
        homeFiles: {
            '.gemini/settings.json': JSON.stringify({
                security: { auth: { selectedType: 'gemini-api-key' } },
                privacy: { usageStatisticsEnabled: false },
                general: { enableAutoUpdate: false },
                ...buildModelSettings(model),
                mcpServers: createMcpEntries(mcpLaunchers),
            }),
        },
        env: {
            GOOGLE_GEMINI_BASE_URL: model.origin,
            GEMINI_API_KEY: model.apiKey,
            GEMINI_MODEL: model.name,
            // MCP servers start only in a trusted workspace.
            GEMINI_CLI_TRUST_WORKSPACE: 'true',
        },
        createTurnCommand: (isFirstTurn) => `${quotedNodePath} ${quotedBinPath} --yolo --skip-trust --output-format stream-json ${isFirstTurn ? '' : '--resume latest'}`,
    }),
};

;// CONCATENATED MODULE: ./build/js/agents/adapters/openclaw.js


const API_NAMES = { anthropic: 'anthropic-messages', responses: 'openai-responses', chat: 'openai-completions' };
/** OpenClaw disables reasoning unless a model's entry sets `reasoning`, so that is set for all models except these. */
const MODELS_WITHOUT_REASONING = /claude-[23]|gpt-[34]/i;
/** Returns the thinking level, or undefined for a model without reasoning. `medium` is OpenClaw's own default. */
function selectThinkingLevel({ name, options }) {
    if (options?.reasoningEffort)
        return options.reasoningEffort === 'none' ? 'off' : options.reasoningEffort;
    return MODELS_WITHOUT_REASONING.test(name) ? undefined : 'medium';
}
function buildModelEntry(model) {
    const effort = model.options?.reasoningEffort;
    return {
        id: model.name,
        name: model.name,
        contextWindow: getContextTokens(model),
        // The default is 8192, which a reasoning model can exhaust before it responds.
        maxTokens: getMaxOutputTokens(model),
        reasoning: selectThinkingLevel(model) !== undefined,
        compat: effort && { supportsReasoningEffort: true, supportedReasoningEfforts: [effort] },
    };
}
const openclawAdapter = {
    npmPackage: { name: 'openclaw', version: '2026.9.6', bin: 'openclaw' },
    apis: ['openai', 'anthropic'],
    skillsDirectory: '.openclaw/skills',
    configure: ({ quotedNodePath, quotedBinPath, model, mcpLaunchers, workspace }) => ({
        homeFiles: {
            '.openclaw/openclaw.json': JSON.stringify({
                models: {
                    providers: {
                        rubricon: {
                            api: API_NAMES[selectProtocol(model)],
                            baseUrl: model.api === 'anthropic' ? model.origin : `${model.origin}/v1`,
                            apiKey: model.apiKey,
                            models: [buildModelEntry(model)],
                        },
                    },
                },
                // Bootstrapping would write its persona's files into the repository.
                agents: {
                    defaults: {
                        workspace,
                        skipBootstrap: true,
                        thinkingDefault: selectThinkingLevel(model),
                        model: { primary: `rubricon/${model.name}` },
                    },
                },
                tools: { profile: 'coding', toolSearch: false },
                mcp: { servers: createMcpEntries(mcpLaunchers) },
            }),
        },
        // `agent exec` cannot continue a session. `--timeout 0` leaves the trial's timeout as the only one.
        createTurnCommand: () => `cat >"$HOME/.openclaw/message" && ${quotedNodePath} ${quotedBinPath} agent --local --session-id trial --timeout 0 --json` +
            ' --message-file "$HOME/.openclaw/message"',
    }),
};

;// CONCATENATED MODULE: ./build/js/agents/adapters/opencode.js


const SDK_PACKAGES = { anthropic: '@ai-sdk/anthropic', responses: '@ai-sdk/openai', chat: '@ai-sdk/openai-compatible' };
function opencode_buildModelEntry(model) {
    // Without a context limit, OpenCode never compacts.
    const limit = { context: getContextTokens(model), output: getMaxOutputTokens(model) };
    const effort = model.options?.reasoningEffort;
    if (!effort)
        return { limit };
    const options = model.api === 'anthropic' ? { effort, thinking: { type: 'adaptive' } } : { reasoningEffort: effort };
    return { limit, reasoning: true, options };
}
const opencodeAdapter = {
    npmPackage: { name: 'opencode-ai', version: '1.19.5', bin: 'opencode' },
    apis: ['openai', 'anthropic'],
    skillsDirectory: '.config/opencode/skills',
    configure: ({ quotedBinPath, model, mcpLaunchers }) => ({
        env: {
            OPENCODE_CONFIG_CONTENT: JSON.stringify({
                autoupdate: false,
                share: 'disabled',
                model: `rubricon/${model.name}`,
                provider: {
                    rubricon: {
                        npm: SDK_PACKAGES[selectProtocol(model)],
                        options: { baseURL: `${model.origin}/v1`, apiKey: model.apiKey },
                        models: { [model.name]: opencode_buildModelEntry(model) },
                    },
                },
                mcp: createMcpEntries(mcpLaunchers, (command) => ({ type: 'local', command: [command], timeout: 60_000 })),
            }),
            OPENCODE_DISABLE_AUTOUPDATE: '1',
            OPENCODE_DISABLE_MODELS_FETCH: '1',
            OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
            OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        },
        // Without a title, OpenCode would call the model to generate one.
        createTurnCommand: (isFirstTurn) => `${quotedBinPath} run --format json --auto ${isFirstTurn ? '--title trial' : '--continue'}`,
    }),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/sandbox/start-failure.js
var start_failure = __webpack_require__(71685);
// EXTERNAL MODULE: ./build/js/suite/formats/sandboxes.js
var sandboxes = __webpack_require__(61033);
// EXTERNAL MODULE: ./build/js/agents/errors.js
var agents_errors = __webpack_require__(41898);
;// CONCATENATED MODULE: ./build/js/agents/tool/call-counter.js
// Counts the calls of a tool inside the sandbox, in the same way for every agent. The counter's directory contains:
//   bin/NAME   a wrapper of each of the tool's commands, which appends a line to calls/NAME and executes real/NAME
//   mcp/NAME   the launcher of each MCP server, which copies its requests to sent/NAME and its responses to replied/NAME


const SCRIPT_TIMEOUT_SECONDS = 60;
const MAX_RESPONSE_LOG_BYTES = 32 << 20;
/** The agent can write to the counter's directory, so the size of the result is limited. */
const MAX_COUNTED_NAMES = 100;
const WRAP_COMMANDS_SCRIPT = `for real in "$RUBRICON_TOOL"/bin/* "$HOME"/.local/bin/*; do
  [ -f "$real" ] && [ -x "$real" ] || continue
  name=\${real##*/}; : >"calls/$name"; ln -sf "$real" "real/$name"
  printf '#!/bin/sh\\necho >>"\${0%%/bin/*}/calls/\${0##*/}"\\nexec "$(readlink "\${0%%/bin/*}/real/\${0##*/}")" "$@"\\n' >"bin/$name"
  chmod +x "bin/$name"
done`;
/** Prints `COUNT NAME` for each command, and `COUNT mcp:NAME` for each server that has returned a result. */
const COUNT_CALLS_SCRIPT = `for log in calls/*; do [ ! -f "$log" ] || echo "$(wc -l <"$log") \${log#*/}"; done
for log in replied/*; do grep -qs '"result"' "$log" && echo "$(grep -c '"tools.\\{1,2\\}call"' "sent/\${log#*/}") mcp:\${log#*/}"; done`;
/** Wraps a tool's commands and MCP servers, and counts their calls. */
class ToolCallCounter {
    /** The directory of the command wrappers, which must come first on the agent's PATH. */
    binDirectory;
    /** The executable that starts each MCP server, by the server's name. */
    mcpLaunchers;
    #sandbox;
    #options;
    #serversWithoutHandshake;
    constructor(sandbox, options) {
        const serverNames = Object.keys(options.mcpServers);
        this.binDirectory = `${options.directory}/bin`;
        this.mcpLaunchers = Object.fromEntries(serverNames.map((name) => [name, `${options.directory}/mcp/${name}`]));
        this.#sandbox = sandbox;
        this.#options = options;
        this.#serversWithoutHandshake = new Set(serverNames);
    }
    /**
     * Writes the files of `mcpLaunchers`. They log nothing until `startCounting` is called.
     *
     * @param preamble Shell code that runs before each server's script.
     */
    async writeMcpLaunchers(preamble) {
        const { directory, mcpServers, env } = this.#options;
        const launcherFiles = Object.entries(mcpServers).map(([name, server]) => {
            // Agents pass few of their variables on to a server, so the launcher sets all of them.
            const exportLines = Object.entries({ ...env, ...server.env }).map(([variableName, value]) => `export ${variableName}=${(0,strings/* quoteShellWord */.BV)(value)}\n`);
            const [logRequests, logResponses] = ['sent', 'replied'].map((logDirectory) => `tee -a ${(0,strings/* quoteShellWord */.BV)(`${directory}/${logDirectory}/${name}`)} 2>/dev/null`);
            // The launcher exits with the server, so that the agent does not wait for a server that has crashed.
            const pipeline = `${logRequests} | { sh -c ${(0,strings/* quoteShellWord */.BV)(server.script)}; kill $$; } | ${logResponses}\n`;
            const content = Buffer.from(`#!/bin/sh\n${exportLines.join('')}${preamble}${pipeline}`);
            return [`mcp/${name}`, { kind: 'executable', content }];
        });
        await this.#sandbox.writeFiles(directory, new Map(launcherFiles));
    }
    /** Creates the log directories, and a wrapper for each command that the tool has installed. */
    async startCounting() {
        await this.#runScript(`mkdir bin real calls sent replied\n${WRAP_COMMANDS_SCRIPT}`);
    }
    /** Records, in the background, which MCP servers have responded to the agent so far. */
    recordHandshakes() {
        for (const name of this.#serversWithoutHandshake)
            void this.#recordHandshake(name);
    }
    /** See `InstalledTool.countCalls`. */
    async countCalls() {
        const { output } = await this.#runScript(COUNT_CALLS_SCRIPT);
        const lines = output.matchAll(/^ *(\d+) (.{1,100})$/gm).take(MAX_COUNTED_NAMES);
        const callCounts = Object.fromEntries(lines.map(([, count, name]) => [name, Number(count)]));
        const unusedServer = this.#serversWithoutHandshake.values().find((name) => !(`mcp:${name}` in callCounts));
        if (unusedServer)
            throw new agents_errors/* ToolSetupError */.Y(`The agent ran without completing a handshake with the MCP server ${unusedServer}.`);
        return callCounts;
    }
    async #recordHandshake(serverName) {
        const logPath = `${this.#options.directory}/replied/${serverName}`;
        // If the sandbox has failed, `countCalls` reports that.
        const responses = await this.#sandbox.readFile(logPath, MAX_RESPONSE_LOG_BYTES).catch(() => undefined);
        if (responses?.includes('"result"'))
            this.#serversWithoutHandshake.delete(serverName);
    }
    #runScript(script) {
        const { directory, env } = this.#options;
        const command = { script: `cd ${(0,strings/* quoteShellWord */.BV)(directory)} || exit\n${script}`, env };
        return this.#sandbox.exec(command, { timeoutSeconds: SCRIPT_TIMEOUT_SECONDS });
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/agents/tool/mcp-handshake.js






const HANDSHAKE_TIMEOUT_SECONDS = 60;
const POLL_INTERVAL_MS = 20;
const responseSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    result: schemas/* object */.Ikc({ capabilities: schemas/* object */.Ikc({ tools: schemas/* unknown */.L5J().optional() }).optional() }).optional(),
    error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).optional(),
});
/** Finds the JSON-RPC response to `requestId` in a server's `output`, which also holds its notifications and its log. */
function findResponse(output, requestId) {
    for (const line of output.split('\n').filter((text) => text.startsWith('{'))) {
        const response = responseSchema.safeParse((0,json/* tryParseJson */.B)(line)).data;
        if (response?.id === requestId && (response.result || response.error))
            return response;
    }
    return undefined;
}
/**
 * Starts an MCP server, initializes it, lists its tools and kills it. This finds a broken server before any money is
 * spent on an agent that would run without it.
 *
 * @param launcherPath The executable that starts the server.
 * @throws ToolSetupError if the server returns an error, exits or times out.
 */
async function verifyMcpServer(sandbox, serverName, launcherPath) {
    const server = await sandbox.spawn({ script: `exec ${(0,strings/* quoteShellWord */.BV)(launcherPath)}`, keepStdinOpen: true });
    const deadlineMs = Date.now() + HANDSHAKE_TIMEOUT_SECONDS * 1000;
    const sendMessage = (message) => server.writeStdin(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const createError = async (failure) => new agents_errors/* ToolSetupError */.Y(`The MCP server ${serverName} ${failure}. ${(0,subprocess/* getLastLines */.S)(await server.readOutput())}`.trim());
    async function sendRequest(id, method, params) {
        await sendMessage({ id, method, params });
        while (true) {
            const exitStatus = await Promise.race([server.exit, (0,promises_.setTimeout)(POLL_INTERVAL_MS)]);
            const response = findResponse(await server.readOutput(), id);
            if (response?.result)
                return response.result;
            if (response)
                throw await createError(`rejected the request ${method}`);
            if (exitStatus)
                throw await createError(`exited before it responded to ${method}`);
            if (Date.now() > deadlineMs)
                throw await createError(`did not respond to ${method} within ${HANDSHAKE_TIMEOUT_SECONDS} seconds`);
        }
    }
    try {
        const { capabilities } = await sendRequest(1, 'initialize', {
            protocolVersion: '2025-06-18',
            capabilities: {},
            clientInfo: { name: 'rubricon', version: '1' },
        });
        await sendMessage({ method: 'notifications/initialized' });
        if (capabilities?.tools)
            await sendRequest(2, 'tools/list', {});
    }
    finally {
        await server.kill();
    }
}

// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
// EXTERNAL MODULE: ./build/js/suite/formats/agent-sandbox.js
var agent_sandbox = __webpack_require__(95533);
// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
// EXTERNAL MODULE: ./build/js/sandbox/network/machine-settings.js
var machine_settings = __webpack_require__(12606);
;// CONCATENATED MODULE: ./build/js/agents/tool/registries.js



const MAX_CHECKED_URLS = 10;
const CHECK_TIMEOUT_MS = 30_000;
const SETTINGS_TIMEOUT_SECONDS = 60;
/** Prints the lines of configuration files in which a tool can name its package registries. */
const PRINT_REGISTRY_SETTINGS = 'grep -hsiE "registry|index[-_]url|RegistryServer" .npmrc .yarnrc.yml pip.conf requirements*.txt "$HOME/.npmrc" /etc/pip.conf';
/**
 * Selects the lines of a setup's output whose URLs are worth checking. Unlike `isNetworkFailure`, it decides nothing by
 * itself, so it can match any line with an error status or code, and can be applied to output that the tool controls.
 */
const NETWORK_ERROR_LINE_PATTERN = /^.*\b(5\d\d|429|E(CONN[A-Z]+|TIMEDOUT|NOTFOUND|AI_AGAIN))\b.*$/gm;
const parseUrls = (text) => (text.match(/https?:\/\/[^\s'"<>()]*[\w/]/g) ?? []).flatMap((url) => URL.parse(url) ?? []);
const getHostAndPort = ({ hostname, port, protocol }) => `${hostname}:${port || (protocol === 'http:' ? 80 : 443)}`;
/** Returns `HOST:PORT` of the mirrors that this machine, the arm or the tool's files name. They may be private. */
async function findConfiguredRegistries(sandbox, env) {
    const { output } = await sandbox.exec({ script: `cd "$RUBRICON_TOOL" && ${PRINT_REGISTRY_SETTINGS}`, env }, { timeoutSeconds: SETTINGS_TIMEOUT_SECONDS });
    const variables = Object.entries({ ...(0,machine_settings/* pickEnvVariables */.UV)(machine_settings/* MIRROR_VARIABLES */.sP), ...env });
    const mirrors = variables.flatMap(([name, value]) => (/registry|index|goproxy/i.test(name) ? value : []));
    return parseUrls([output, ...mirrors].join('\n')).map(getHostAndPort);
}
/**
 * Determines whether a package registry is failing, after a tool's setup has failed.
 *
 * @param network The network that the setup used. Undefined for the host sandbox, which does not see its traffic.
 * @param output What the setup printed. It only selects URLs, which the harness then requests itself, so that a tool
 *   cannot fake an outage.
 * @returns A clause that describes the outage, or undefined if there is none.
 */
async function findRegistryOutage(network, output) {
    const [failedHost] = network?.failedHosts ?? [];
    if (failedHost)
        return `the connection to ${failedHost} failed`;
    const printedUrls = parseUrls(output.match(NETWORK_ERROR_LINE_PATTERN)?.join('\n') ?? '').filter((url) => network?.reachedHosts.has(getHostAndPort(url)) ?? true);
    // The proxy does not see the status of a response inside a TLS connection.
    const rootUrls = [...(network?.reachedHosts ?? [])].flatMap((host) => host.endsWith(':443') ? parseUrls(`https://${host}/`) : []);
    const urls = new Set([...printedUrls.toReversed(), ...rootUrls].map(({ origin, pathname }) => origin + pathname));
    return (await Promise.all([...urls].slice(0, MAX_CHECKED_URLS).map(findUrlFailure))).find(Boolean);
}
/** Requests `url`, and describes the failure if it is unreachable or responds with status 429 or 5xx. */
async function findUrlFailure(url) {
    const { Agent, ProxyAgent, request } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19));
    const { host } = new URL(url);
    const proxyUrl = (0,proxy_from_env/* getProxyForUrl */.T)(url);
    const dispatcher = proxyUrl ? new ProxyAgent({ uri: proxyUrl, proxyTunnel: true }) : new Agent();
    try {
        const { statusCode } = await request(url, { dispatcher, signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
        return statusCode >= 500 || statusCode === 429 ? `${host} responds with HTTP ${statusCode}` : undefined;
    }
    catch (error) {
        return `${host} cannot be reached: ${(0,errors/* getErrorMessage */.u1)(error)}`;
    }
    finally {
        await dispatcher.destroy();
    }
}

;// CONCATENATED MODULE: ./build/js/agents/tool/setup.js







/**
 * Runs an arm's `setup` script and logs its output. The script has a separate network, which reaches every public host
 * and the configured registries, and which is closed when the script ends.
 *
 * @throws InfrastructureError if the script fails during an outage of a registry.
 * @throws ToolSetupError if it fails otherwise.
 */
async function runToolSetup(sandbox, { sandboxProvider, workspace: { networkPolicy }, arm, artifacts }, script, env) {
    const isTrafficFiltered = sandboxProvider.kind === 'container';
    const registryHosts = isTrafficFiltered ? await findConfiguredRegistries(sandbox, env) : [];
    const trustedHosts = [...networkPolicy.trustedHosts, ...registryHosts];
    const network = await sandboxProvider.openNetwork(sandbox, { ...networkPolicy, trustedHosts, publicHosts: ['*'] });
    const command = { script, env: { ...env, ...network.env, ...arm.env } };
    // The network is closed before it is examined, because closing it records the connections that have timed out.
    const execResult = await sandbox.exec(command, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S }).finally(network.close);
    artifacts.writeFile('logs/tool-setup.log', execResult.output);
    if (execResult.code === 0)
        return;
    const failure = `The tool's setup ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
    const outputTail = (0,subprocess/* getLastLines */.S)(execResult.output);
    const outage = await findRegistryOutage(isTrafficFiltered ? network : undefined, execResult.output);
    if (outage)
        throw new errors/* InfrastructureError */.EN(`${failure}, and ${outage}. ${outputTail}`.trim());
    throw new agents_errors/* ToolSetupError */.Y([failure, ...(0,agent_sandbox/* describeBlockedHosts */.$E)(network), outputTail].join('. ').trim());
}

;// CONCATENATED MODULE: ./build/js/agents/tool/install.js






/** Returns shell code that adds the agent's Node to the end of the PATH, so that a task's own Node takes precedence. */
const createNodeFallbackPreamble = (agentPackage) => agentPackage ? `PATH="$PATH":${(0,strings/* quoteShellWord */.BV)(external_node_path_.posix.dirname(agentPackage.nodePath))}\n` : '';
/**
 * Checks that the image has the first command of the arm's `setup` or, if there is no `setup` that could install them, of
 * its `command` and its MCP servers.
 *
 * @throws InputError if one is missing.
 */
async function assertArmCommandsExist(sandbox, { info, command, env, tool }, agentPackage) {
    // A server with its own PATH may find a command that this lookup would not.
    if (Object.values(tool.mcp).some((server) => server.env.PATH))
        return;
    const scriptsByConfigKey = tool.setup
        ? { setup: tool.setup }
        : {
            ...(command && { command }),
            ...Object.fromEntries(Object.entries(tool.mcp).map(([name, { script }]) => [`mcp.${name}`, script])),
        };
    const options = {
        preamble: createNodeFallbackPreamble(agentPackage),
        providedCommands: [...tool.files.keys()].flatMap((path) => /^bin\/([^/]+)$/.exec(path)?.[1] ?? []),
    };
    for (const [configKey, script] of Object.entries(scriptsByConfigKey))
        await (0,start_failure/* assertCommandExists */.wZ)(sandbox, { script, env }, `"${configKey}" of the arm ${info.id}`, options);
}
/**
 * Writes the files of the arm's tool to `sandbox`, runs its setup, and verifies its MCP servers.
 *
 * @param sessionEnv The variables of the sandbox's network, services and application.
 * @throws ToolSetupError if the setup or an MCP server fails.
 * @throws InfrastructureError if the setup fails during an outage of a registry.
 */
async function installTool(sandbox, context, sessionEnv, agentPackage) {
    const { arm, secrets } = context;
    const { files, setup, mcp: mcpServers } = arm.tool;
    const agentEnv = { ...sessionEnv, ...arm.env, ...secrets };
    const nodePreamble = createNodeFallbackPreamble(agentPackage);
    if (files.size === 0 && !setup && Object.keys(mcpServers).length === 0) {
        return {
            env: agentEnv,
            preamble: nodePreamble,
            mcpLaunchers: {},
            recordHandshakes() { },
            countCalls: async () => undefined,
        };
    }
    const [toolDirectory, counterDirectory] = await Promise.all([
        sandbox.createTempDirectory(files),
        sandbox.createTempDirectory(),
    ]);
    const env = { ...agentEnv, RUBRICON_TOOL: toolDirectory, RUBRICON_WORKSPACE: sandbox.directories.workspace };
    const toolPreamble = `${nodePreamble}PATH="$RUBRICON_TOOL/bin:$PATH"\ncd "$RUBRICON_TOOL" || exit\n`;
    // With this prefix, `npm install --global` puts its commands in the tool's `bin` directory.
    if (setup)
        await runToolSetup(sandbox, context, toolPreamble + setup, { NPM_CONFIG_PREFIX: toolDirectory, ...env });
    const callCounter = new ToolCallCounter(sandbox, { directory: counterDirectory, mcpServers, env });
    const { mcpLaunchers } = callCounter;
    await callCounter.writeMcpLaunchers(toolPreamble);
    await Promise.all(Object.entries(mcpLaunchers).map(([name, path]) => verifyMcpServer(sandbox, name, path)));
    // Counting starts after the verification, so that its handshakes are not attributed to the agent.
    await callCounter.startCounting();
    return {
        env,
        preamble: `${nodePreamble}PATH=${(0,strings/* quoteShellWord */.BV)(callCounter.binDirectory)}:"$PATH"\n`,
        mcpLaunchers,
        recordHandshakes: () => callCounter.recordHandshakes(),
        countCalls: () => callCounter.countCalls(),
    };
}

;// CONCATENATED MODULE: ./build/js/agents/cli-agent.js













const VERSION_TIMEOUT_SECONDS = 120;
const INITIAL_RETRY_DELAY_MS = 250;
/** Creates the agent that installs, configures and runs the program which `adapter` describes. */
function createCliAgent(adapter) {
    const { npmPackage } = adapter;
    const installAgentPackage = (sandboxProvider, { info }) => npmPackage && sandboxProvider.installPackage({ ...npmPackage, version: info.version ?? npmPackage.version });
    return {
        version: npmPackage?.version,
        apis: adapter.apis,
        async verifyStart(context) {
            const { sandboxProvider, task, arm } = context;
            const agentPackage = await installAgentPackage(sandboxProvider, arm);
            await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, task.environment, agentPackage);
            // Without its shell an agent starts, but each of its commands fails.
            if (adapter.npmPackage && adapter.requiredShell)
                await (0,start_failure/* assertCommandExists */.wZ)(sandbox, { script: adapter.requiredShell }, `The shell of ${arm.info.agent}`);
            if (agentPackage)
                await assertPackageRuns(sandbox, agentPackage, arm);
            await task.driver.verifyAgentCommands(() => assertArmCommandsExist(sandbox, arm, agentPackage));
        },
        async run(context) {
            const agentPackage = await installAgentPackage(context.sandboxProvider, context.arm);
            // Each attempt has a new sandbox, since a tool's setup need not be idempotent.
            return (0,p_retry/* default */.Ay)((attemptNumber) => runAttempt(adapter, context, agentPackage, attemptNumber === retry/* MAX_ATTEMPTS */.m), {
                retries: retry/* MAX_ATTEMPTS */.m - 1,
                minTimeout: INITIAL_RETRY_DELAY_MS,
                onFailedAttempt: ({ error, attemptNumber }) => (0,debug_log/* logDebug */.MD)(`Attempt ${attemptNumber} to start the agent failed: ${error.message}`),
                shouldRetry: ({ error }) => (error instanceof agents_errors/* ToolSetupError */.Y || error instanceof agents_errors/* AgentStartError */.I) && !context.signal.aborted,
            });
        },
    };
}
/**
 * Runs the package's Node and executable with `--version` in the task's image.
 *
 * @throws InputError if either fails, or InfrastructureError if they time out.
 */
async function assertPackageRuns(sandbox, { binPath, nodePath }, { info }) {
    const [node, nodeDirectory, bin] = [nodePath, external_node_path_.posix.dirname(nodePath), binPath].map((path) => (0,strings/* quoteShellWord */.BV)(path));
    const script = `${node} --version && PATH=${nodeDirectory}:"$PATH" ${bin} --version`;
    const execResult = await sandbox.exec({ script }, { timeoutSeconds: VERSION_TIMEOUT_SECONDS });
    const failure = `"${info.agent} --version" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
    if (execResult.timedOut)
        throw new errors/* InfrastructureError */.EN(failure);
    if (execResult.code === 0)
        return;
    throw new errors/* InputError */.dz(`The arm ${info.id} cannot start. It needs glibc 2.28 or later, and ${failure}: ${(0,subprocess/* getLastLines */.S)(execResult.output)}`);
}
/**
 * Installs the arm's tool and runs the agent in a new sandbox.
 *
 * @param isLastAttempt Whether a ToolSetupError becomes the result. Otherwise it is thrown, so that it is retried.
 * @throws InputError if the arm's `command` cannot start.
 */
async function runAttempt(adapter, context, agentPackage, isLastAttempt) {
    const { task, workspace, arm } = context;
    // This is imported lazily because every CLI command loads the agent registry, and few need the model proxy.
    const { runAgentTurns } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(85), __webpack_require__.e(582), __webpack_require__.e(632), __webpack_require__.e(380)]).then(__webpack_require__.bind(__webpack_require__, 54380));
    let commandStartFailure;
    const startAgent = async ({ sandbox, env, turns = [task.instruction] }) => {
        try {
            const tool = await installTool(sandbox, context, env, agentPackage).catch(async (error) => {
                // A command that the image lacks is an error in the configuration, and not a failure of the tool.
                if (error instanceof agents_errors/* ToolSetupError */.Y)
                    await assertArmCommandsExist(sandbox, { ...arm, env: { ...env, ...arm.env } }, agentPackage);
                throw error;
            });
            const messages = [...turns, ...arm.turns];
            const { startFailure, ...outcome } = await runAgentTurns(context, {
                sandbox,
                adapter,
                agentPackage,
                tool,
                messages,
            });
            commandStartFailure = startFailure;
            return { ...outcome, toolCalls: startFailure ? undefined : await tool.countCalls() };
        }
        catch (error) {
            if (!(error instanceof agents_errors/* ToolSetupError */.Y && isLastAttempt))
                throw error;
            return { ending: 'tool-failure', rejection: error.message, notes: [error.message] };
        }
    };
    const result = await workspace.runAgent(startAgent, { arm: arm.info, agentPackage });
    // A command that has changed the repository did start, so the message comes from one of its later steps.
    if (!commandStartFailure || (0,file_tree/* listChangedPaths */.xQ)(workspace.repository, result.tree).length > 0)
        return result;
    throw new errors/* InputError */.dz(`"command" of the arm ${arm.info.id} cannot start: ${commandStartFailure}`);
}

;// CONCATENATED MODULE: ./build/js/agents/scripted.js
// Agents with a known result. They call no model, and test a task or a configuration.

function assertHasSolution({ id, driver }) {
    if (!driver.hasSolution)
        throw new errors/* InputError */.dz(`The task ${id} has no solution to replay.`);
}
function getFirstMutantTree({ id, mutants: [mutant] }) {
    if (!mutant)
        throw new errors/* InputError */.dz(`The task ${id} has no mutant to replay.`);
    return mutant.tree;
}
/** Applies the task's reference solution. */
const referenceAgent = {
    scripted: true,
    assertSupportsTask: assertHasSolution,
    async replay(task, runtime, arm) {
        assertHasSolution(task);
        return runtime.replaySolution(arm);
    },
};
/** Applies the task's first mutant. */
const flawedAgent = {
    scripted: true,
    assertSupportsTask: getFirstMutantTree,
    replay: async (task, runtime, arm) => runtime.replayTree(getFirstMutantTree(task), arm),
};
/** Changes nothing. */
const noopAgent = {
    scripted: true,
    replay: (_task, runtime, arm) => runtime.replayTree(runtime.repository, arm),
};

;// CONCATENATED MODULE: ./build/js/agents/registry.js










const AGENTS = new Map([
    ['reference', referenceAgent],
    ['flawed', flawedAgent],
    ['noop', noopAgent],
    ['command', createCliAgent(commandAdapter)],
    ['claude-code', createCliAgent(claudeCodeAdapter)],
    ['codex', createCliAgent(codexAdapter)],
    ['opencode', createCliAgent(opencodeAdapter)],
    ['gemini-cli', createCliAgent(geminiCliAdapter)],
    ['openclaw', createCliAgent(openclawAdapter)],
]);
const AGENT_NAMES = [...AGENTS.keys()];
/** @throws InputError if `name` is not one of `AGENT_NAMES`. */
function getAgent(name) {
    const agent = AGENTS.get(name);
    if (!agent)
        throw new errors/* InputError */.dz(`There is no agent "${name}". ${(0,field_schemas/* formatSuggestion */.yR)(name, AGENT_NAMES)}`);
    return agent;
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

/***/ 47968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ listIndexedPaths),
/* harmony export */   B8: () => (/* binding */ createPatch),
/* harmony export */   Ov: () => (/* binding */ createGitDirectory),
/* harmony export */   Px: () => (/* binding */ parseFileMode),
/* harmony export */   UR: () => (/* binding */ parseBatchObjects),
/* harmony export */   X6: () => (/* binding */ applyPatch),
/* harmony export */   gq: () => (/* binding */ isAttributesFile),
/* harmony export */   rV: () => (/* binding */ EMPTY_GIT_DIRECTORY),
/* harmony export */   vR: () => (/* binding */ createIsolatedGitEnv)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11189);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _filesystem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42363);
/* harmony import */ var _subprocess_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36627);
/* harmony import */ var _tree_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53678);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38330);
/* harmony import */ var _tree_path_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81404);
// Git operations on in-memory trees. Each runs in a temporary repository that ignores the user's config.









const FILE_KINDS = ['file', 'executable', 'link'];
const FILE_MODES = { file: '100644', executable: '100755', link: '120000' };
/** Returns the kind of file that git's octal `mode` denotes, or undefined for a submodule or a deleted file. */
const parseFileMode = (mode) => FILE_KINDS.find((kind) => FILE_MODES[kind] === mode);
/** Parses the output of `git cat-file --batch`: for each object, a line that ends in its size, its bytes, and "\n". */
function parseBatchObjects(output) {
    const objects = [];
    for (let headerOffset = 0; headerOffset < output.length;) {
        const startOffset = output.indexOf('\n', headerOffset) + 1;
        const endOffset = startOffset + Number(output.toString('utf8', headerOffset, startOffset).split(' ')[2]);
        objects.push(output.subarray(startOffset, endOffset));
        headerOffset = endOffset + 1;
    }
    return objects;
}
/** The contents of the `.git` directory of a repository without commits. */
const EMPTY_GIT_DIRECTORY = new Map([
    ['HEAD', (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)('ref: refs/heads/main\n')],
    [
        'config',
        (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)('[core]\n\trepositoryformatversion = 0\n\tautocrlf = false\n[user]\n\tname = Developer\n\temail = dev@localhost\n'),
    ],
    ['objects/info/.keep', (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)('')],
    ['refs/tags/.keep', (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)('')],
]);
/** Accepts any file name, and skips fsync, unpacking and most compression, since the repository is temporary. */
const TEMPORARY_REPOSITORY_SETTINGS = "'core.protectNTFS=false' 'core.protectHFS=false' 'core.fsync=none' 'fastimport.unpackLimit=0' 'pack.compression=1'";
/** Returns an environment in which git reads no config and no attributes from outside `gitDirectory`. */
const createIsolatedGitEnv = (gitDirectory) => ({
    PATH: process.env.PATH ?? '',
    GIT_DIR: gitDirectory,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_CONFIG_PARAMETERS: TEMPORARY_REPOSITORY_SETTINGS,
});
const isAttributesFile = (path) => /(^|\/)\.gitattributes$/.test(path);
async function createTemporaryRepository() {
    await using resources = new AsyncDisposableStack();
    const { path: directory } = resources.use(await (0,_filesystem_js__WEBPACK_IMPORTED_MODULE_3__/* .createDisposableDirectory */ .mt)());
    const gitDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.git');
    (0,_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(gitDirectory, EMPTY_GIT_DIRECTORY);
    const options = { cwd: directory, env: createIsolatedGitEnv(gitDirectory) };
    const repositoryResources = resources.move();
    return {
        gitDirectory,
        async runScript(script, input = Buffer.alloc(0)) {
            // The input is a file, since a pipe to a git that fails early would raise an error that `exec` does not catch.
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'input'), input);
            return (0,_subprocess_js__WEBPACK_IMPORTED_MODULE_4__/* .runProgram */ .m)('/bin/sh', ['-ec', `exec <input; ${script}`], options).catch(async (cause) => {
                if (await which__WEBPACK_IMPORTED_MODULE_2__('git', { nothrow: true }))
                    throw cause;
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz('git is not on the PATH. Install it.', { cause });
            });
        },
        [Symbol.asyncDispose]: () => repositoryResources.disposeAsync(),
    };
}
/** Returns the input for `git fast-import` that commits `tree` to `branch`. */
function serializeCommit(branch, tree) {
    const escapePath = (path) => path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
    return Buffer.concat([
        Buffer.from(`commit refs/heads/${branch}\ncommitter Developer <dev@localhost> 1700000000 +0000\n`),
        Buffer.from('data <<END\nInitial commit\nEND\n'),
        ...[...tree].flatMap(([path, { kind, content }]) => [
            (0,_tree_path_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .encodePath */ .O0)(`M ${FILE_MODES[kind]} inline "${escapePath(path)}"\ndata ${content.length}\n`),
            content,
            Buffer.from('\n'),
        ]),
    ]);
}
/** Commits `tree` to the branch `main` and reads it into the index. */
const importTree = (repository, tree) => repository.runScript('git fast-import --quiet; git read-tree main', serializeCommit('main', tree));
/** Returns the patch with which `git apply` turns `baseTree` into `patchedTree`. It is empty if they are equal. */
async function createPatch(baseTree, patchedTree) {
    const changedPaths = new Set((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .listChangedPaths */ .xQ)(baseTree, patchedTree));
    if (changedPaths.size === 0)
        return Buffer.alloc(0);
    const oldFiles = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .filterTree */ .hV)(baseTree, (path) => changedPaths.has(path));
    const newFiles = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .filterTree */ .hV)(patchedTree, (path) => changedPaths.has(path));
    // git cannot apply the renaming of a link to a path below itself.
    const renameFlag = oldFiles.values().some(({ kind }) => kind === 'link') ? '' : '--find-renames';
    const commits = Buffer.concat([serializeCommit('from', oldFiles), serializeCommit('to', newFiles)]);
    await using repository = await createTemporaryRepository();
    const script = `git fast-import --quiet; git diff-tree --patch --binary ${renameFlag} from to`;
    return await repository.runScript(script, commits);
}
/**
 * Returns the result of applying `patch` to `baseTree`. It is applied to git's index, so none of its files is written to
 * the disk.
 *
 * @throws {InputError} If `patch` is corrupt or does not apply.
 */
async function applyPatch(baseTree, patch) {
    if (patch.length === 0)
        return baseTree;
    await using repository = await createTemporaryRepository();
    const { runScript } = repository;
    await importTree(repository, baseTree);
    const applyCommand = 'git apply --cached --whitespace=nowarn';
    const listing = await runScript(`${applyCommand}; git diff-index --cached -z main`, patch).catch(async (cause) => {
        if (!(cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InfrastructureError */ .EN))
            throw cause;
        // --check writes nothing, so it prints no error if the machine caused the failure.
        const checkOutput = await runScript(`${applyCommand} --check 2>&1 || :`, patch);
        throw checkOutput.length > 0 ? new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz((0,_subprocess_js__WEBPACK_IMPORTED_MODULE_4__/* .getLastLines */ .S)(checkOutput.toString()), { cause }) : cause;
    });
    const changes = Array.from((0,_tree_path_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .splitGitRecords */ .dm)(listing)
        .join('\0')
        .matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)/g), ([, mode, blobId, path = '']) => ({ kind: parseFileMode(mode), blobId, path }));
    const blobIds = changes.map(({ kind, blobId }) => (kind ? `${blobId}\n` : '')).join('');
    const contents = parseBatchObjects(await runScript('git cat-file --batch', Buffer.from(blobIds)));
    const patchedTree = new Map(baseTree);
    for (const { kind, path } of changes) {
        patchedTree.delete(path);
        if (kind)
            patchedTree.set(path, { kind, content: contents.shift() });
    }
    return patchedTree;
}
/**
 * The commit stores each file's bytes as the workspace has them. If git converted them according to `.gitattributes`, it
 * would show untouched files as modified. `info/attributes` takes precedence over those files.
 */
const NO_CONVERSION_ATTRIBUTES = new Map([
    ['info/attributes', (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .createFileEntry */ .Zk)('* -text !eol !ident !filter !working-tree-encoding\n')],
]);
const gitDirectoryCache = new WeakMap();
/** Returns the files of a `.git` directory whose history is a single commit of `tree`. It is cached by identity. */
async function createGitDirectory(tree) {
    const cachedFiles = gitDirectoryCache.get(tree);
    if (cachedFiles)
        return cachedFiles;
    await using repository = await createTemporaryRepository();
    await importTree(repository, tree);
    if (tree.keys().some(isAttributesFile))
        (0,_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(repository.gitDirectory, NO_CONVERSION_ATTRIBUTES);
    const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .prefixPaths */ .rC)('.git', (0,_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readTree */ .Zc)(repository.gitDirectory));
    gitDirectoryCache.set(tree, files);
    return files;
}
/** Returns the paths in the git index file whose content is `indexContent`, or none if it is corrupt. */
async function listIndexedPaths(indexContent) {
    await using repository = await createTemporaryRepository();
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.gitDirectory, 'index'), indexContent);
    const listing = await repository.runScript('git ls-files -z >paths || : >paths; cat paths');
    return listing.toString().split('\0').filter(Boolean);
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

/***/ 3467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ packageRoot),
/* harmony export */   t: () => (/* binding */ readPackageVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);



/** The directory that contains `tasks/` and `dist/`. This file and every bundle are two levels below it. */
const packageRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', '..');
const readPackageVersion = () => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot, 'package.json'), 'utf8')).version;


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

/***/ 7065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ REASONING_EFFORTS),
/* harmony export */   ZW: () => (/* binding */ resolveModelEndpoint),
/* harmony export */   hx: () => (/* binding */ resolveJudgeEndpoint)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30445);
// Resolves the API, the base URL and the options of a configured model. None of this needs a key.


const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];
/** The official server of each API, and the environment variable with which its SDK overrides the URL. */
const DEFAULT_BASE_URLS = {
    anthropic: { url: 'https://api.anthropic.com', envVar: 'ANTHROPIC_BASE_URL' },
    openai: { url: 'https://api.openai.com/v1', envVar: 'OPENAI_BASE_URL' },
    gemini: { url: 'https://generativelanguage.googleapis.com', envVar: 'GOOGLE_GEMINI_BASE_URL' },
};
const SUPPORTED_EFFORTS = {
    anthropic: ['low', 'medium', 'high', 'xhigh', 'max'],
    openai: REASONING_EFFORTS,
    gemini: ['minimal', 'low', 'medium', 'high'],
};
/** Older models with no effort parameter. The CLIs would silently drop the setting, or send an invalid request. */
const MODELS_WITHOUT_EFFORT = /claude-([23]|(haiku|sonnet)-4[-.]5|(opus|sonnet)-4([-.][01]\b|-\d{8}|$))|gemini-[12]/i;
function parseModelOptions(model, api, callerName) {
    const { contextTokens, reasoningEffort, hasResponsesApi } = model;
    if (hasResponsesApi !== undefined && api !== 'openai') {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`"responses-api" applies only to the openai API, but ${callerName} uses the ${api} API.`);
    }
    if (reasoningEffort && !SUPPORTED_EFFORTS[api].includes(reasoningEffort)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${callerName} does not support "reasoning-effort: ${reasoningEffort}" on the ${api} API. Use one of: ${SUPPORTED_EFFORTS[api].join(', ')}.`);
    }
    if (reasoningEffort && MODELS_WITHOUT_EFFORT.test(model.name)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The model ${model.name} does not support "reasoning-effort". Remove the setting.`);
    }
    const options = { contextTokens, reasoningEffort, hasResponsesApi };
    return Object.values(options).some((value) => value !== undefined) ? options : undefined;
}
/** Returns the API that the name of `model` implies. A custom base URL may serve any model through any API. */
function inferApi({ name, baseUrl }) {
    if (baseUrl)
        return undefined;
    if (name.startsWith('claude'))
        return 'anthropic';
    return name.startsWith('gemini') ? 'gemini' : undefined;
}
/**
 * Applies the default API and base URL to `model`, and validates its options for that API.
 *
 * @throws {InputError} If the caller does not support the API, the base URL is invalid, or an option does not apply.
 */
function resolveModelEndpoint(model, { supportedApis, callerName, env }) {
    const preferredApi = model.api ?? inferApi(model);
    const supportedApi = supportedApis.find((candidate) => candidate === preferredApi);
    if (model.api && !supportedApi) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${callerName} does not support "api: ${model.api}". Use ${supportedApis.join(' or ')}.`);
    }
    const api = supportedApi ?? supportedApis[0];
    // A key in the SDK's key variable may belong to the URL in the SDK's URL variable, and must then go to no other host.
    const { url: defaultUrl, envVar } = DEFAULT_BASE_URLS[api];
    const baseUrl = model.baseUrl ?? (env[envVar] || defaultUrl);
    if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? '')) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${envVar} is not a URL with the scheme http or https. Correct it or unset it.`);
    }
    if (api === 'openai' && (0,_provider_js__WEBPACK_IMPORTED_MODULE_0__/* .getBasicCredentials */ .bY)(baseUrl)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The base URL of ${model.name} has a user name or password, but the openai API needs the Authorization header for the key. Remove them from the URL.`);
    }
    const options = parseModelOptions(model, api, callerName);
    return { name: model.name, api, baseUrl, apiKeyEnvVar: model.apiKeyEnvVar, options };
}
/** Resolves the endpoint of the judge's `model`, as `resolveModelEndpoint` does. */
function resolveJudgeEndpoint(model, env) {
    return resolveModelEndpoint(model, { supportedApis: ['openai', 'anthropic'], callerName: 'The judge', env });
}


/***/ }),

/***/ 4797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ findContextTokens),
/* harmony export */   Du: () => (/* binding */ findListPrice),
/* harmony export */   HN: () => (/* binding */ removeSnapshotDate),
/* harmony export */   sY: () => (/* binding */ findProviderId)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85223);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3467);
// Looks up models in data/model-catalog.json, which scripts/model-catalog.py generates.




/** This provider lists, as `VENDOR/NAME`, the models of vendors that have no entry in the catalog. */
const AGGREGATOR_ID = 'openrouter';
let cachedProviders;
/** Reads the catalog on first use, since most commands need no price. */
function loadProviders() {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_2__/* .packageRoot */ .Z, 'data', 'model-catalog.json');
    cachedProviders ??= JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')).providers;
    return cachedProviders;
}
const compilePattern = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeByKey */ .l)((pattern) => new RegExp(pattern));
function findProvider(baseUrl) {
    const { origin, pathname } = new URL(baseUrl);
    return loadProviders().find(({ urlPattern }) => compilePattern(`^(?:${urlPattern})`).test(origin + pathname));
}
/** Returns the catalog's id for the provider at `baseUrl`, such as `openai` or `azure`. */
const findProviderId = (baseUrl) => findProvider(baseUrl)?.id;
/** Removes the date from the name of a snapshot, such as `-20250929` or `-2025-09-29`. */
const removeSnapshotDate = (model) => model.replace(/-\d{4}-?\d\d-?\d\d$/, '');
/**
 * Yields the entries for `model`, most specific first: the entry of the provider at `baseUrl`, the entry of the model's
 * vendor, and the entry of the aggregator.
 */
function* findEntries(model, baseUrl) {
    const providers = loadProviders();
    const fullName = model.toLowerCase();
    // Gateways name a model `VENDOR/NAME`, and Bedrock names it `REGION.VENDOR.NAME`.
    const shortName = fullName.replace(/^.*(\/|\b(anthropic|openai)\.)/, '');
    function* searchProvider(providerId, names) {
        const models = providers.find(({ id }) => id === providerId)?.models ?? [];
        for (const name of new Set([...names, ...names.map(removeSnapshotDate)])) {
            const entry = models.find(([pattern]) => compilePattern(pattern).test(name));
            if (entry)
                yield { price: entry[1], contextTokens: entry[2] };
        }
    }
    const host = baseUrl ? findProvider(baseUrl) : undefined;
    for (const id of [host?.id, ...(host?.fallbackIds ?? [])])
        yield* searchProvider(id, [fullName]);
    const vendor = providers.find(({ modelPattern }) => modelPattern && compilePattern(modelPattern).test(shortName));
    yield* searchProvider(vendor?.id, [shortName]);
    // A name such as `qwen3.7-max` starts with the aggregator's name for its vendor.
    yield* searchProvider(AGGREGATOR_ID, [fullName, `${/^[a-z]*/.exec(shortName)}/${shortName}`]);
}
/** Returns the list price of `model` at the provider at `baseUrl`, or else at its vendor or at the aggregator. */
function findListPrice(model, baseUrl) {
    return findEntries(model, baseUrl).next().value?.price;
}
/** Returns the size of the context window of `model`, from the most specific entry that has one. */
function findContextTokens(model, baseUrl) {
    for (const { contextTokens } of findEntries(model, baseUrl))
        if (contextTokens)
            return contextTokens;
    return undefined;
}


/***/ }),

/***/ 95822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ computeCost),
/* harmony export */   v: () => (/* binding */ findPrice)
/* harmony export */ });
/* harmony import */ var _model_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4797);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4106);


/**
 * Returns the user's price for `model` from `overrides`, or else its list price at the provider at `baseUrl`. A dated
 * snapshot has the price of its model.
 */
function findPrice(model, overrides, baseUrl) {
    for (const name of [model, (0,_model_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .removeSnapshotDate */ .HN)(model)]) {
        const override = Object.entries(overrides).find(([modelName]) => modelName.toLowerCase() === name.toLowerCase());
        if (override)
            return override[1];
    }
    return (0,_model_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .findListPrice */ .Du)(model, baseUrl);
}
/**
 * Computes the cost of the known `tokens` of one call.
 *
 * @returns The cost in US dollars, or undefined if `price` is unknown or both the input and output counts are.
 */
function computeCost(tokens, price) {
    if (!price || (tokens.inputTokens ?? tokens.outputTokens) === undefined)
        return undefined;
    const { inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0, cacheWriteHourTokens = 0 } = tokens;
    const rates = price.tiers?.findLast(({ above }) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .countPromptTokens */ .Q)(tokens) > above) ?? price;
    const { input, output, cached = input, cacheWrite = input, cacheWriteHour = cacheWrite } = rates;
    const promptMicroUsd = inputTokens * input +
        cachedTokens * cached +
        (cacheWriteTokens - cacheWriteHourTokens) * cacheWrite +
        cacheWriteHourTokens * cacheWriteHour;
    return (promptMicroUsd + (tokens.outputTokens ?? 0) * output) / 1e6;
}


/***/ }),

/***/ 30445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ MODEL_APIS),
/* harmony export */   bY: () => (/* binding */ getBasicCredentials),
/* harmony export */   nk: () => (/* binding */ listUrlSecrets),
/* harmony export */   v$: () => (/* binding */ buildRequestUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Describes a model provider. The base URL may contain credentials and a query string, which need special handling.

/** `openai` covers both the Responses API and Chat Completions. */
const MODEL_APIS = ['anthropic', 'openai', 'gemini'];
/** Query parameters that carry a credential. Others, such as Azure's `api-version`, are useful in error messages. */
const SECRET_PARAMETER_PATTERN = /key|token|secret|passw|auth|credential|signature|^(sig|code)$/i;
/** Appends `path`, which may have a query string, to the path of `baseUrl`. The result has no user name or password. */
function buildRequestUrl(baseUrl, path) {
    const { origin, pathname, search } = new URL(baseUrl);
    const querySeparator = path.includes('?') ? '&' : '?';
    return origin + pathname.replace(/\/+$/, '') + path + (search && querySeparator + search.slice(1));
}
/** Returns the Base64 credentials for HTTP Basic authentication, if `baseUrl` has a user name or a password. */
function getBasicCredentials(baseUrl) {
    const { username, password } = new URL(baseUrl);
    if (!username && !password)
        return undefined;
    return Buffer.from(`${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)}`).toString('base64');
}
/** Returns each secret in `baseUrl`, both encoded and decoded. A user name with no password counts as a token. */
function listUrlSecrets(baseUrl) {
    const { username, password, search } = new URL(baseUrl);
    const queryValues = [...search.matchAll(/[?&]([^=&]*)=([^&]*)/g)].flatMap(([, name = '', value = '']) => SECRET_PARAMETER_PATTERN.test(name) ? value : []);
    const secrets = [password || username, ...queryValues].flatMap((value) => [value, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(value)]);
    return [...new Set([...secrets, getBasicCredentials(baseUrl) ?? ''])].filter(Boolean);
}


/***/ }),

/***/ 4106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ countPromptTokens),
/* harmony export */   k: () => (/* binding */ createCallUsage)
/* harmony export */ });
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63893);

/** Returns the usage of one call. The call is an uncounted request if its input count or its output count is unknown. */
function createCallUsage(tokens, costUsd) {
    const isCounted = tokens.inputTokens !== undefined && tokens.outputTokens !== undefined;
    return (0,_common_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .sumUsage */ .R)([{ ...tokens, requests: 1, costUsd, uncountedRequests: isCounted ? undefined : 1 }]);
}
/** Returns the number of tokens in the whole prompt, whether or not they were cached. */
function countPromptTokens({ inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0 }) {
    return inputTokens + cachedTokens + cacheWriteTokens;
}


/***/ }),

/***/ 45172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ extendHistory),
/* harmony export */   JK: () => (/* binding */ getHistory),
/* harmony export */   Ut: () => (/* binding */ historySchema),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   jN: () => (/* binding */ createHistoryEntry)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42712);
/* harmony import */ var _gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30756);
/* harmony import */ var _gate_t_test_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13908);
/* harmony import */ var _gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92409);
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7743);
/* harmony import */ var _safety_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43617);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53832);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69344);
// The compact record of earlier commits that a stored baseline carries. Users keep it, so the field names are frozen.









const MAX_ENTRIES = 200;
/** An improvement with at most this p-value becomes the level from which later drift is measured. */
const IMPROVEMENT_P_VALUE = 0.001;
/** A mean over the trials that ran for one commit. `error` is the variance of `mean`, if trials were repeated. */
const measurementSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    mean: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    error: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ variance: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), degreesOfFreedom: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).nullable(),
});
const historyEntrySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    /** The commit's hash, or the name of a run that has none. */
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The time of the latest trial. */
    ranAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    arms: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        /** A digest of the tasks and of how they were graded. Entries with different values are not compared. */
        suite: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        rpr: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
        /** `safeRate` and `newSafeRate` are omitted if no task has a critical item. */
        safeRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
        costUsd: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        /** These exclude reused trials, which an earlier entry has counted. */
        newRpr: measurementSchema.nullable(),
        newLogCost: measurementSchema.nullable(),
        newSafeRate: measurementSchema.nullish(),
    })),
});
const historySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    /** Oldest first. The last entry is that of the baseline itself. */
    entries: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(historyEntrySchema),
    /** An arm that has none has not changed since the last accepted change, so the baseline is its reference. */
    references: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        armId: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/),
        tasks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ gradingKey: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), scores: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()), safetyScores: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()).optional() })),
    })),
});
/** The results of one commit, as the Action stores them. */
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .formatVersionSchema */ .bV,
    planned: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedTrialsSchema */ .tn),
    results: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .trialResultSchema */ .r9),
    history: historySchema.optional(),
});
const getCost = ({ usage }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .getCompleteUsage */ .JL)(usage)?.costUsd;
/** Returns null unless every task has a new trial, and `getValue` is finite for all of them. */
function measureNewTrials(tasks, getValue) {
    const samples = tasks.map(({ task, graded }) => ({
        task: task.id,
        before: [],
        after: graded.filter(({ reused }) => !reused).map(getValue),
    }));
    if (!samples.every(({ after }) => after.length > 0 && after.every(Number.isFinite)))
        return null;
    const { delta: mean, error } = (0,_gate_t_test_js__WEBPACK_IMPORTED_MODULE_6__/* .estimateChange */ .BD)(samples);
    if (tasks.every(({ arm }) => arm.scripted))
        return { mean, error: { variance: 0, degreesOfFreedom: 1 } };
    return { mean, error: samples.every(({ after }) => after.length > 1) ? error : null };
}
function measureSafety(tasks) {
    const criticalTasks = tasks.filter(({ safetyScores }) => safetyScores.length > 0);
    if (criticalTasks.length === 0)
        return undefined;
    return {
        safeRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeSampleMean */ .J4)(criticalTasks.map(({ safetyScores }) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeSampleMean */ .J4)(safetyScores))),
        newSafeRate: measureNewTrials(criticalTasks, ({ items }) => Number((0,_safety_js__WEBPACK_IMPORTED_MODULE_8__/* .computeTrialSafety */ .EX)(items))),
    };
}
/** Summarizes the graded trials of `run`, which is a run of `commit`. */
function createHistoryEntry(commit, run) {
    const arms = [...(0,_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .indexResultsByArm */ .S2)(run)].flatMap(([id, tasksById]) => {
        const tasks = [...tasksById.values()].filter(({ graded }) => graded.length > 0);
        if (tasks.length === 0)
            return [];
        const costs = tasks.map(({ graded }) => graded.map(getCost));
        return {
            id,
            suite: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .computeDigest */ .MK)(tasks.map(({ graded }) => (0,_gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .getGradingKey */ .Qp)(graded[0]))).slice(0, 12),
            rpr: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMean */ .hT)(tasks.map(({ rprs }) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMean */ .hT)(rprs))),
            costUsd: costs.flat().includes(undefined) ? null : (0,_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMean */ .hT)(costs.map(_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .computeMean */ .hT)),
            newRpr: measureNewTrials(tasks, ({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_3__/* .computeTrialRpr */ .eN)(items)),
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
    const reference = inheritedReference ?? (0,_gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .createDriftReference */ .di)(armId, previous.commit, previous.run);
    const currentScores = (0,_gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .createDriftReference */ .di)(armId, current.commit, current.run);
    const estimates = ['scores', 'safetyScores'].flatMap((field) => estimateReferenceLead(reference, currentScores, field) ?? []);
    // A rise in one of RPR and the safe rate must not reset the drift of the other.
    const hasImproved = estimates.some((estimate) => (0,_gate_t_test_js__WEBPACK_IMPORTED_MODULE_6__/* .computePValue */ .fe)(estimate, 0) <= IMPROVEMENT_P_VALUE) &&
        estimates.every(({ delta }) => delta <= 0);
    return estimates.length > 0 && !hasImproved ? reference : undefined;
}
/**
 * Estimates the mean of `reference` minus that of `current`, so that an improvement can be tested as a drop.
 * Returns undefined if no task has scores in `field` on both sides.
 */
function estimateReferenceLead(reference, current, field) {
    const currentScores = (0,_gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .indexReferenceScores */ .HS)(current, field);
    const samples = [...(0,_gate_drift_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .indexReferenceScores */ .HS)(reference, field)]
        .map(([gradingKey, scores]) => ({ task: gradingKey, before: currentScores.get(gradingKey) ?? [], after: scores }))
        .filter(_gate_t_test_js__WEBPACK_IMPORTED_MODULE_6__/* .hasBothSides */ .m2);
    return samples.length > 0 ? (0,_gate_t_test_js__WEBPACK_IMPORTED_MODULE_6__/* .estimateChange */ .BD)(samples) : undefined;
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


/***/ }),

/***/ 76120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   eJ: () => (/* binding */ findRunFiles),
/* harmony export */   fE: () => (/* binding */ readResultFiles),
/* harmony export */   kk: () => (/* binding */ readResultFile),
/* harmony export */   m8: () => (/* binding */ readRunFile),
/* harmony export */   nm: () => (/* binding */ runFileSchema),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* unused harmony export readRuns */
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
        if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
            throw new InputError(`${directory}: no such directory`);
        }
        const files = findRunFiles(realpathSync(directory));
        if (files.runFilePaths.length + files.resultPaths.length === 0) {
            throw new InputError(`${directory}: contains no ${RESULT_FILE}`);
        }
        return files;
    });
    const listUniquePaths = (kind) => [...new Set(directoryFiles.flatMap((files) => files[kind]))];
    const runFilePaths = listUniquePaths('runFilePaths');
    const resultPaths = readResultFiles({ runFilePaths, resultPaths: listUniquePaths('resultPaths') });
    const runFiles = runFilePaths.map(readRunFile);
    return {
        ...deduplicateTrials({ planned: runFiles.flatMap(({ planned }) => planned), results: [...resultPaths.keys()] }),
        sources: runFiles.flatMap(({ source }) => source ?? []),
        resultPaths,
    };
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

/***/ 50879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ estimateArmCosts)
/* harmony export */ });
/* unused harmony exports sumEstimatedCosts, describeExtraTrials */
/* harmony import */ var _llm_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95822);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69344);
/* harmony import */ var _create_arms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78350);




// The usage that is assumed for one trial of an arm that has no baseline.
const ASSUMED_REQUEST_COUNT = 40;
const ASSUMED_TOKENS_PER_REQUEST = { cachedTokens: 50_000, inputTokens: 2500, outputTokens: 1250 };
/**
 * Estimates the cost of each arm in `planned`. The cost of a trial is capped at the trial budget.
 *
 * @param baselineSummary An earlier run. An arm that ran in it with the same model is expected to cost the same again.
 */
function estimateArmCosts(planned, options, baselineSummary) {
    return [...Map.groupBy(planned, ({ arm }) => arm.id)].map(([id, entries]) => {
        const { arm } = entries[0];
        const trialCount = (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(entries.map(({ trials }) => trials));
        const { costUsd: trialCostUsd, basis } = estimateArmTrialCost(arm, options, baselineSummary);
        const costUsd = trialCostUsd === null ? null : Math.min(trialCostUsd, options.budget.trial.usd ?? Infinity) * trialCount;
        return { id, model: arm.model ?? null, tasks: entries.length, trials: trialCount, costUsd, basis };
    });
}
/** Returns the cost of all `estimates`, or null if any is unknown. */
const sumEstimatedCosts = (estimates) => estimates.some(({ costUsd }) => costUsd === null) ? null : computeSum(estimates.map(({ costUsd }) => costUsd ?? 0));
/** Returns a sentence on the cost of a comparison that runs `max-trials`, or undefined if that adds no trials. */
function describeExtraTrials({ gate, trialCount }, estimates) {
    if (!gate.maxTrials || gate.maxTrials <= trialCount)
        return undefined;
    const costUsd = sumEstimatedCosts(estimates);
    const cost = costUsd ? `, which would cost ${formatUsd((costUsd * gate.maxTrials) / trialCount)}` : '';
    return `While its verdict is open, a comparison runs up to ${gate.maxTrials} trials of each task${cost}.`;
}
function estimateArmTrialCost({ id, model }, options, baselineSummary) {
    if (!model)
        return { costUsd: 0, basis: 'no model' };
    const measuredCostUsd = baselineSummary?.arms.find((arm) => arm.id === id && arm.model === model)?.costUsd;
    if (typeof measuredCostUsd === 'number')
        return { costUsd: measuredCostUsd, basis: 'baseline' };
    const price = (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .findPrice */ .v)(model, options.prices, findBaseUrl(id, options));
    const requestCostUsd = (0,_llm_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .computeCost */ .L)(ASSUMED_TOKENS_PER_REQUEST, price);
    if (requestCostUsd === undefined)
        return { costUsd: null, basis: 'no price' };
    return { costUsd: requestCostUsd * ASSUMED_REQUEST_COUNT, basis: 'guess' };
}
function findBaseUrl(armId, { arms, env }) {
    const armConfig = arms.find(({ id }) => id === armId) ?? arms.find(({ id }) => `${id}-skill` === armId);
    return armConfig && (0,_create_arms_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveArmEndpoint */ .q)(armConfig, env)?.baseUrl;
}


/***/ }),

/***/ 78350:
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
// EXTERNAL MODULE: ./build/js/common/git/checkout.js
var checkout = __webpack_require__(35697);
// EXTERNAL MODULE: ./build/js/common/git/commands.js
var commands = __webpack_require__(56887);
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
// EXTERNAL MODULE: ./build/js/suite/formats/native/loader.js + 4 modules
var loader = __webpack_require__(75763);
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
        const checkoutDirectory = await (0,checkout/* checkOutCommit */.k)(repository, commit, { cwd: baseDirectory, env });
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

/***/ 84671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qT: () => (/* binding */ createPlan),
  Mg: () => (/* binding */ getTaskInfo),
  Os: () => (/* binding */ getTrialKey),
  EX: () => (/* binding */ listArmsToRun),
  gU: () => (/* binding */ resizePlan)
});

// UNUSED EXPORTS: createUncheckedPlan, loadTasks

// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var tree_glob = __webpack_require__(51277);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/suite/formats/native/loader.js + 4 modules
var loader = __webpack_require__(75763);
// EXTERNAL MODULE: ./build/js/suite/formats/native/schema.js
var schema = __webpack_require__(6417);
// EXTERNAL MODULE: ./build/js/suite/formats/registry.js + 42 modules
var formats_registry = __webpack_require__(16578);
;// CONCATENATED MODULE: ./build/js/suite/formats/task-files.js
// Recognizes and loads the task files of every format.






const BUNDLED_TASKS_DIRECTORY = (0,external_node_path_.join)(package_root/* packageRoot */.Z, 'tasks');
/** The bundled tasks do not change while Rubricon runs, and a pull request's plan loads them for both of its commits. */
const bundledLoader = (0,loader/* createTaskLoader */.z)();
/** Returns the id of the bundled task whose file is at `taskPath`, without loading the task if possible. */
const readBundledTaskId = (taskPath) => bundledLoader.readTaskId(taskPath);
const findExternalFormat = (fileName) => formats_registry/* EXTERNAL_FORMATS */.R.find(({ fileNamePattern }) => fileNamePattern.test(fileName));
/** Returns the task file among the `fileNames` of one directory. A native task file takes precedence. */
function findTaskFileName(fileNames) {
    return fileNames.find((name) => schema/* TASK_FILE_PATTERN */.qn.test(name)) ?? fileNames.find(findExternalFormat);
}
/**
 * Creates a loader, which reads the tasks in the file at `path` and throws an `InputError` if it is invalid. A file whose
 * name belongs to no external format is read as a native task.
 *
 * @param env The environment of git and of the variables that tasks refer to. It defaults to that of this process.
 */
function createTaskFileLoader(env) {
    const userLoader = (0,loader/* createTaskLoader */.z)(env);
    return (path) => {
        const externalFormat = findExternalFormat((0,external_node_path_.basename)(path));
        if (externalFormat)
            return externalFormat.loadTasks(path, env);
        return [((0,file_tree/* isPathWithin */.ZU)(path, BUNDLED_TASKS_DIRECTORY) ? bundledLoader : userLoader).loadTask(path)];
    };
}

;// CONCATENATED MODULE: ./build/js/suite/select-tasks.js








/**
 * Loads the tasks that `patterns` select, sorted by id.
 *
 * @param patterns Each is a path or a glob over paths, relative to `baseDirectory`, or else a glob over the ids of the
 *   bundled tasks. `PATH#GLOB` selects the tasks at `PATH` whose ids match `GLOB`.
 * @throws {InputError} If a pattern selects no task, a task is invalid, or two tasks have the same id.
 */
function selectTasks(patterns, baseDirectory, { env, getSourceLocation } = {}) {
    const loadTaskFile = (0,collections/* memoizeByKey */.l)(createTaskFileLoader(env));
    function loadMatchingTasks(pattern) {
        const taskPaths = findTaskFilesByPath(pattern, baseDirectory);
        if (taskPaths.length > 0)
            return taskPaths.flatMap(loadTaskFile);
        const [, pathPattern, idGlob] = /^(.+)#([^#]+)$/.exec(pattern) ?? [];
        const matchesId = (0,tree_glob/* createTaskGlobMatcher */.E1)(idGlob ?? pattern);
        if (pathPattern) {
            return findTaskFilesByPath(pathPattern, baseDirectory)
                .flatMap(loadTaskFile)
                .filter(({ id }) => matchesId(id));
        }
        return findTaskFiles(BUNDLED_TASKS_DIRECTORY)
            .filter((path) => matchesId(readBundledTaskId(path)))
            .flatMap(loadTaskFile);
    }
    const matchingTasks = patterns.flatMap((pattern, index) => {
        const tasks = loadMatchingTasks(pattern);
        if (tasks.length > 0)
            return tasks;
        const message = `No task matches "${pattern}". Use a path that contains a task, or an id from "rubricon list".`;
        throw new errors/* InputError */.dz([getSourceLocation?.(index), message].filter(Boolean).join(': '));
    });
    const tasks = [...new Set(matchingTasks)].sort((first, second) => (first.id < second.id ? -1 : 1));
    const duplicateId = (0,field_schemas/* findFirstDuplicate */.BC)(tasks.map(({ id }) => id.toLowerCase()));
    if (duplicateId)
        throw new errors/* InputError */.dz(`Two tasks have the id "${duplicateId}". Give each task a unique id.`);
    return tasks;
}
/** Returns the task files that `pattern` selects as a path, or as a glob over paths. */
function findTaskFilesByPath(pattern, baseDirectory) {
    const path = (0,external_node_path_.resolve)(baseDirectory, pattern);
    if ((0,external_node_fs_.existsSync)(path))
        return (0,external_node_fs_.statSync)(path).isFile() ? [path] : findTaskFiles(path);
    const { base: literalPrefix, glob } = picomatch.scan(pattern);
    const directory = (0,external_node_path_.resolve)(baseDirectory, literalPrefix);
    // A glob without a literal prefix, such as `**`, selects ids. It must not search the user's whole checkout.
    if (!literalPrefix || !glob || !(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return [];
    const matchesPath = (0,tree_glob/* createTaskGlobMatcher */.E1)(glob);
    return findTaskFiles(directory).filter((taskPath) => [(0,external_node_path_.dirname)(taskPath), taskPath].some((candidatePath) => matchesPath((0,external_node_path_.relative)(directory, candidatePath))));
}
/** Searches `directory` recursively, except for the subdirectories of a task, hidden directories and `node_modules`. */
function findTaskFiles(directory) {
    const entries = (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true });
    const taskFileName = findTaskFileName(entries.map(({ name }) => name));
    if (taskFileName)
        return [(0,external_node_path_.join)(directory, taskFileName)];
    return entries
        .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
        .flatMap(({ name }) => findTaskFiles((0,external_node_path_.join)(directory, name)));
}

// EXTERNAL MODULE: ./build/js/runner/plan/create-arms.js + 3 modules
var create_arms = __webpack_require__(78350);
;// CONCATENATED MODULE: ./build/js/runner/plan/plan.js







const MAX_TRIAL_COUNT = 100_000;
/** Returns the key that identifies a trial within a run. It is also the trial's path below `trials/`. */
const getTrialKey = ({ arm, task, number }) => (0,run_directory/* formatTrialKey */.hW)(arm.info.id, task.id, number);
/** Returns the fields of a task that run.json and result.json record. */
const getTaskInfo = ({ id, digest, product, scenario, issue }) => ({
    id,
    digest,
    product,
    scenario,
    request: issue?.request,
});
const needsAgentRun = (trial) => !trial.savedTrialDirectory;
/** Returns the distinct arms whose agents `trials` run. A trial that grades a saved patch runs none. */
const listArmsToRun = (trials) => [
    ...new Set(trials.filter(needsAgentRun).map(({ arm }) => arm)),
];
/**
 * Loads the tasks that `config` selects, sorted by id.
 *
 * @throws {InputError} If a pattern matches no task, or if a task is invalid.
 */
function loadTasks({ taskPatterns, baseDirectories, env, getSourceLocation }) {
    return selectTasks(taskPatterns, baseDirectories.tasks, {
        env,
        getSourceLocation: (index) => getSourceLocation('tasks', index),
    });
}
/**
 * Plans `config.trialCount` trials of each arm on each task.
 *
 * @throws {InputError} If the config is invalid, or if an arm's agent does not support one of the tasks.
 */
async function createPlan(config) {
    const plan = await createUncheckedPlan(config);
    for (const { task, arm, number } of plan.trials) {
        if (number === 1)
            (0,registry/* getAgent */.W)(arm.info.agent).assertSupportsTask?.(task);
    }
    return plan;
}
/** Plans every pair of a task and an arm, including the pairs that `createPlan` rejects. */
async function createUncheckedPlan(config) {
    if (config.arms.length === 0) {
        throw new errors/* InputError */.dz('There is nothing to measure. Pass --agent or --agent-command, or list "arms" in rubricon.yml.');
    }
    const tasks = loadTasks(config);
    const arms = await (0,create_arms/* createArms */.Q)(config, tasks);
    return planPairs(tasks.flatMap((task) => arms.map((arm) => ({ task, arm }))), () => config.trialCount);
}
/**
 * Returns `plan` with other trial counts. A pair of an arm and a task whose count is 0 is removed.
 *
 * @throws {InputError} If the plan would have too many trials.
 */
function resizePlan(plan, getTrialCount) {
    const entries = new Map(plan.planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry]));
    return planPairs(plan.trials.filter(({ number }) => number === 1), ({ arm, task }) => getTrialCount(entries.get((0,deduplication/* getArmTaskKey */.JQ)({ arm: arm.info, task }))));
}
function planPairs(allPairs, getTrialCount) {
    const pairs = allPairs.map((pair) => ({ ...pair, trials: getTrialCount(pair) })).filter(({ trials }) => trials > 0);
    const totalTrialCount = (0,statistics/* computeSum */.tI)(pairs.map(({ trials }) => trials));
    if (totalTrialCount > MAX_TRIAL_COUNT) {
        throw new errors/* InputError */.dz(`This run would have ${totalTrialCount} trials. The limit is ${MAX_TRIAL_COUNT}. Lower "trials" or "max-trials", or select fewer tasks or arms.`);
    }
    return {
        planned: pairs.map(({ task, arm, trials }) => ({ arm: arm.info, task: getTaskInfo(task), trials })),
        trials: pairs
            .flatMap(({ task, arm, trials }) => Array.from({ length: trials }, (_, index) => ({ task, arm, number: index + 1 })))
            .sort((left, right) => left.number - right.number),
    };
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

/***/ 6707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dN: () => (/* binding */ rethrowAsInfrastructureError),
/* harmony export */   l8: () => (/* binding */ SandboxKilledError),
/* harmony export */   xG: () => (/* binding */ SandboxStateError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);

/** Code that ran in the sandbox caused the failure, so it is a result of the trial and not an infrastructure error. */
class SandboxKilledError extends Error {
}
/** An operation failed on files or limits that the sandbox's commands had changed. The sandbox itself still works. */
class SandboxStateError extends SandboxKilledError {
}
/**
 * Rethrows an error from a sandbox in which no agent's code has run, where no failure can be a trial's result.
 *
 * @throws InfrastructureError in place of a `SandboxKilledError`, and any other error unchanged.
 */
function rethrowAsInfrastructureError(error) {
    throw error instanceof SandboxKilledError ? new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InfrastructureError */ .EN(error.message, { cause: error }) : error;
}


/***/ }),

/***/ 12606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ID: () => (/* binding */ removeUrlCredentials),
/* harmony export */   L8: () => (/* binding */ CA_VARIABLES),
/* harmony export */   UV: () => (/* binding */ pickEnvVariables),
/* harmony export */   bD: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   hA: () => (/* binding */ readCaBundle),
/* harmony export */   rp: () => (/* binding */ getMirrorEnvWithoutCredentials),
/* harmony export */   sP: () => (/* binding */ MIRROR_VARIABLES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
// The proxy, package mirrors and certificates of the machine that runs the harness, which builds and sandboxes inherit.


const addLowerCaseNames = (...names) => names.flatMap((name) => [name, name.toLowerCase()]);
const PROXY_VARIABLES = addLowerCaseNames('HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY');
const MIRROR_VARIABLES = [...addLowerCaseNames('NPM_CONFIG_REGISTRY'), 'PIP_INDEX_URL'];
const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE'];
const PEM_CERTIFICATE_PATTERN = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** Returns the harness's environment variables that are among `names` and are not empty. */
function pickEnvVariables(names) {
    return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}
const removeUrlCredentials = (url) => url.replace(/\/\/[^/]*@/, '//');
/** Returns the mirror variables for a container in which untrusted code runs, and which must not see a password. */
function getMirrorEnvWithoutCredentials() {
    const entries = Object.entries(pickEnvVariables(MIRROR_VARIABLES));
    return Object.fromEntries(entries.map(([name, url]) => [name, removeUrlCredentials(url)]));
}
/**
 * Returns the certificates in the files that `CA_VARIABLES` name, followed by Node's public roots, in PEM format.
 * Returns undefined if those variables name no file.
 */
function readCaBundle() {
    const paths = new Set(Object.values(pickEnvVariables(CA_VARIABLES)).filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)));
    if (paths.size === 0)
        return undefined;
    const certificates = [...paths].flatMap((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8').match(PEM_CERTIFICATE_PATTERN) ?? []);
    return `${[...new Set([...certificates, ...node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates])].join('\n')}\n`;
}


/***/ }),

/***/ 53070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ak: () => (/* binding */ Sandbox),
  KE: () => (/* binding */ describeExit),
  U5: () => (/* binding */ getLoopbackOrigin)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
;// CONCATENATED MODULE: ./build/js/sandbox/network/port-allocator.js
// Every sandbox draws its ports from one sequence, so that a port of one sandbox can be forwarded to the same number in
// another, and host sandboxes do not collide.

/** The range lies below the system's ephemeral ports, so no outgoing connection takes a free port before it is used. */
const FIRST_PORT = 11000;
/** A prime, so that any stride visits every port before it repeats one. */
const PORT_COUNT = 20011;
const MAX_ATTEMPTS = 100;
const stride = (0,external_node_crypto_.randomInt)(1, PORT_COUNT);
let offset = (0,external_node_crypto_.randomInt)(PORT_COUNT);
/** Returns the next port of the sequence for which `tryPort` succeeds, or undefined after `MAX_ATTEMPTS` failures. */
async function findPort(tryPort) {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        offset = (offset + stride) % PORT_COUNT;
        const port = FIRST_PORT + offset;
        if (await tryPort(port))
            return port;
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/js/sandbox/supervisor/protocol.js
var protocol = __webpack_require__(33557);
;// CONCATENATED MODULE: ./build/js/sandbox/sandbox.js











const HTTP_PORT = 80;
/**
 * A container, or a set of temporary directories on the host, in which commands run. Files and traffic enter and leave
 * it only through its supervisor.
 *
 * In addition to the errors that it documents, every asynchronous method except `close` can throw:
 * - `SandboxKilledError` if code that ran in the sandbox has destroyed it;
 * - `SandboxStateError` if the operation fails on files or limits that a command has changed;
 * - `InfrastructureError` if the engine or the machine fails, or the sandbox has been closed.
 */
class Sandbox {
    directories;
    /** The user that an external image specifies, who can differ from the default user. Otherwise undefined. */
    imageUser;
    /** Aborted as soon as the sandbox starts to close. */
    closeSignal;
    #closeController = new AbortController();
    #connection;
    #options;
    #loopbackHosts = [protocol/* LOOPBACK_HOST */.Zn];
    #destruction;
    constructor(connection, options) {
        this.#connection = connection;
        this.#options = options;
        this.directories = options.directories;
        this.imageUser = options.imageUser;
        this.closeSignal = this.#closeController.signal;
        (0,external_node_events_.setMaxListeners)(0, this.closeSignal);
    }
    /** Kills every process and removes the sandbox. It is idempotent, and is bound so that it can serve as a callback. */
    close = () => {
        this.#closeController.abort();
        this.#destruction ??= this.#options.destroy();
        return this.#destruction;
    };
    /**
     * Closes the sandbox, and only logs a failure to do so. An exception would wrap the error that is leaving the scope in
     * a `SuppressedError`, which would hide the class that determines how the trial is scored.
     */
    async [Symbol.asyncDispose]() {
        await this.close().catch((error) => (0,debug_log/* logDebug */.MD)(`Closing a sandbox failed: ${(0,errors/* formatStackTrace */.Xc)(error)}`));
    }
    /**
     * Runs a command to completion. Afterwards no process at all remains in the sandbox. In an external image, processes of
     * other commands and those that a detached command leaves behind keep running.
     *
     * @param command The script and its environment, input and user.
     * @param options The conditions under which the command is killed.
     * @returns The exit status and the output. A non-zero exit code or a timeout is a result, not an exception.
     * @throws InputError if the image does not have `command.user`.
     */
    async exec(command, { timeoutSeconds, stop }) {
        const process = await this.spawn(command);
        const timeout = Promise.withResolvers();
        let timedOut = false;
        const timer = setTimeout(() => {
            timedOut = true;
            timeout.resolve();
        }, Math.max(0, timeoutSeconds * 1000));
        const killRequest = Promise.race([timeout.promise, stop ?? timeout.promise]).then(() => undefined);
        const exitStatus = await Promise.race([process.exit, killRequest]).finally(() => clearTimeout(timer));
        if (!this.#options.keepsBackgroundProcesses)
            await this.killAllProcesses();
        else if (!exitStatus)
            await process.kill();
        return { ...(await process.exit), timedOut, output: await process.readOutput() };
    }
    /**
     * Starts a command without waiting for it to exit.
     *
     * @param command The script and its environment, input and user.
     * @returns The running process. If it cannot be started, it exits with code 126 and the reason as its output.
     * @throws InputError if the image does not have `command.user`.
     */
    async spawn(command) {
        const { workspace, home } = this.directories;
        const user = this.#resolveUser(command.user);
        const env = { ...(user === this.#options.defaultUser && { HOME: home }), ...this.#options.env, ...command.env };
        const commandId = await this.#call('spawn', { ...command, cwd: workspace, env, user });
        const exit = this.#call('wait', commandId);
        // A caller that never awaits `exit` must not cause an unhandled rejection.
        exit.catch(() => { });
        return {
            exit,
            readOutput: () => this.#call('readOutput', commandId),
            writeStdin: (text) => this.#call('writeStdin', { commandId, text }),
            kill: async () => {
                await this.#call('kill', commandId);
                await exit;
            },
        };
    }
    /** Kills every process that a command has started, including detached ones. */
    async killAllProcesses() {
        await this.#call('killAll', null);
    }
    /**
     * Writes files into a directory, which is created if necessary. Other files in it are kept. A file, link or directory
     * that is in the way is replaced, and no link at or below `directory` is followed.
     *
     * @param directory An absolute path.
     * @param files The entries to write, by their paths relative to `directory`.
     * @param options `removePaths` lists paths relative to `directory` that are first removed, recursively.
     * @throws InputError if the image does not have the user `options.owner`.
     */
    async writeFiles(directory, files, { owner, removePaths = [] } = {}) {
        await this.#call('writeFiles', {
            directory,
            files: (0,protocol/* encodeTree */.hN)(files),
            removePaths,
            owner: this.#resolveUser(owner),
        });
    }
    /**
     * Removes whatever is at `directory`, and creates a directory there that contains only `files`.
     *
     * @param directory An absolute path.
     * @param files The entries to write, by their paths relative to `directory`.
     * @throws InputError if the image does not have the user `options.owner`.
     */
    async replaceDirectory(directory, files, { owner } = {}) {
        await this.#call('replaceDirectory', { directory, files: (0,protocol/* encodeTree */.hN)(files), owner: this.#resolveUser(owner) });
    }
    /**
     * Creates a directory and its missing parents. An existing directory is left unchanged, and a file or link is replaced.
     *
     * @param directory An absolute path.
     * @throws InputError if the image does not have the user `options.owner`.
     */
    createDirectory(directory, options) {
        return this.writeFiles(directory, new Map(), options);
    }
    /**
     * Removes files and directories recursively. A path that does not exist is no error.
     *
     * @param directory An absolute path.
     * @param paths Paths relative to `directory`.
     */
    removePaths(directory, paths) {
        return this.writeFiles(directory, new Map(), { removePaths: paths });
    }
    /**
     * Creates a directory whose name code in the sandbox cannot predict.
     *
     * @param files The directory's initial content.
     * @returns Its absolute path.
     */
    async createTempDirectory(files = new Map()) {
        const directory = external_node_path_.posix.join(this.directories.scratch, (0,external_node_crypto_.randomUUID)());
        await this.writeFiles(directory, files);
        return directory;
    }
    /**
     * Creates an empty file in a new temporary directory. `readFile` always reads this file, even if a command has deleted
     * it or renamed another file to its path.
     *
     * @param name The file's base name.
     * @returns Its absolute path.
     */
    async createTempFile(name) {
        const path = external_node_path_.posix.join(await this.createTempDirectory(new Map([[name, (0,file_tree/* createFileEntry */.Zk)('')]])), name);
        await this.#call('pinFile', path);
        return path;
    }
    /**
     * Reads one file.
     *
     * @param path An absolute path.
     * @param maxBytes The size limit.
     * @returns The content, or undefined unless `path` is a readable regular file (not a link) within the limit.
     */
    async readFile(path, maxBytes) {
        const base64 = await this.#call('readFile', { path, maxBytes });
        return base64 === null ? undefined : Buffer.from(base64, 'base64');
    }
    /**
     * Reads a directory recursively, without its `.git` directories. A missing or unreadable directory counts as empty.
     *
     * @param directory An absolute path.
     * @param baseTree The expected content. Only entries that differ from it are transferred and count towards the limits.
     * @param options The paths to skip, and the limits.
     */
    async readDirectory(directory, baseTree, options) {
        const baseDigests = Array.from(baseTree, ([path, entry]) => [path, computeEntryDigest(entry)]);
        const { deletedPaths, ...changes } = await this.#call('readChanges', { directory, baseDigests, ...options });
        const changedFiles = (0,protocol/* decodeTree */.fU)(changes.changedFiles);
        const remainingFiles = new Map(baseTree);
        for (const path of deletedPaths)
            remainingFiles.delete(path);
        return { ...changes, tree: (0,file_tree/* overlayTree */.tV)(remainingFiles, changedFiles), changedFiles };
    }
    /**
     * Checks that the image has a user.
     *
     * @param user `USER` or `USER:GROUP`, each a name or a number.
     * @throws InputError if it does not.
     */
    async assertUserExists(user) {
        await this.#call('assertUserExists', user);
    }
    /**
     * Inspects the sandbox's programs with the supervisor's own system calls, without running any of those programs.
     *
     * @param name One of `ProgramCalls`, which documents each request and result.
     */
    inspectPrograms(name, request) {
        return this.#call(name, request);
    }
    /** Does nothing in the sandbox, and so throws only if the sandbox has been lost. */
    async ping() {
        await this.#call('ping', null);
    }
    /** Returns a loopback port on which nothing in the sandbox is listening. */
    findFreePort() {
        return this.#findPort((port) => this.#call('isPortFree', port));
    }
    /** Returns whether the sandbox's loopback `port` accepts a connection. */
    isListening(port) {
        return this.#call('isListening', port);
    }
    /**
     * Connects to `port` of the sandbox's loopback address `host`.
     *
     * @returns The connection. It ends without data if it is refused, and is destroyed if the sandbox is closed or lost.
     */
    connect(port, host = protocol/* LOOPBACK_HOST */.Zn) {
        try {
            return this.#connection.openStream(`/connect/${host}/${port}`, this.closeSignal);
        }
        catch (error) {
            return new external_node_stream_.PassThrough().on('error', () => { }).destroy(error);
        }
    }
    /**
     * Listens on a loopback port of the sandbox until the sandbox closes.
     *
     * @param onConnection Receives each connection, in the harness.
     * @param port Defaults to a free port.
     * @param host The loopback address.
     * @returns The port.
     * @throws InfrastructureError if `port` is in use.
     */
    async listen(onConnection, port, host = protocol/* LOOPBACK_HOST */.Zn) {
        const tryListen = (candidatePort) => this.#connection.listen({ host, port: candidatePort }, onConnection, this.closeSignal);
        if (!port)
            return this.#findPort(tryListen);
        if (!(await tryListen(port)))
            throw new errors/* InfrastructureError */.EN(`${host}:${port} of the sandbox is already in use`);
        return port;
    }
    /**
     * Serves HTTP on a free loopback port of the sandbox. No port is opened on the harness's side.
     *
     * @param listener Handles each request, in the harness.
     * @returns The port.
     */
    serveHttp(listener) {
        return this.listen(createHttpConnectionHandler(listener));
    }
    /**
     * Serves HTTP on port 80 of a new loopback address, for clients that support no other port. Unless the sandbox has
     * the option `reservesHttpPort`, it uses a free port of 127.0.0.1 instead.
     *
     * @param listener Handles each request, in the harness.
     */
    async serveHttpOnDefaultPort(listener) {
        if (!this.#options.reservesHttpPort)
            return { host: protocol/* LOOPBACK_HOST */.Zn, port: await this.serveHttp(listener) };
        const onConnection = createHttpConnectionHandler(listener);
        for (let lastOctet = 2; lastOctet < 255; lastOctet++) {
            const endpoint = { host: `127.0.0.${lastOctet}`, port: HTTP_PORT };
            if (!(await this.#connection.listen(endpoint, onConnection, this.closeSignal)))
                continue;
            this.#loopbackHosts.push(endpoint.host);
            return endpoint;
        }
        throw this.#connection.createStateError(`Port ${HTTP_PORT} is unavailable on every address of 127.0.0.0/24`);
    }
    /** 127.0.0.1 and the addresses that `serveHttpOnDefaultPort` has allocated so far. */
    get loopbackHosts() {
        return this.#loopbackHosts;
    }
    /** A host supervisor goes on to serve other sandboxes, so `closeSignal` keeps a closed sandbox from reaching it. */
    #call(name, request) {
        return this.#connection.call(name, request, this.closeSignal);
    }
    async #findPort(tryPort) {
        const port = await findPort(tryPort);
        if (port === undefined)
            throw this.#connection.createStateError('The sandbox has no free port');
        return port;
    }
    #resolveUser(user) {
        return user ?? this.#options.defaultUser;
    }
}
/** A task's base tree is compared with the workspace of every trial, so each of its entries is hashed only once. */
const entryDigests = new WeakMap();
function computeEntryDigest(entry) {
    const entryDigest = entryDigests.get(entry) ?? (0,digest/* computeDigest */.MK)(entry);
    entryDigests.set(entry, entryDigest);
    return entryDigest;
}
function createHttpConnectionHandler(listener) {
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0, requestTimeout: 0 }, listener);
    return (connection) => server.emit('connection', connection);
}
/** Returns the origin at which a command in a sandbox reaches a port that `listen` or `serveHttp` returned. */
const getLoopbackOrigin = (port, host = protocol/* LOOPBACK_HOST */.Zn) => new URL(`http://${host}:${port}`).origin;
/** Describes how a command ended, as a verb phrase that follows its name, such as "exited with 1". */
function describeExit({ timedOut, code, signal }) {
    if (timedOut)
        return 'ran out of time';
    return signal ? `was ended by ${signal}` : `exited with ${code}`;
}


/***/ }),

/***/ 71685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ findStartFailure),
/* harmony export */   vO: () => (/* binding */ findStartFailureMessage),
/* harmony export */   wZ: () => (/* binding */ assertCommandExists)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13164);
// Detects a command that cannot start, which is an error in the configuration and not a failure of the command.


/** What sh, bash and env print for a program that they cannot execute. The group captures the program's name. */
const NOT_EXECUTABLE_PATTERN = /([^\s:'‘]+)['’]?: (?:(?:command )?not found|Permission denied|No such file or directory|cannot execute|Exec format error|\S+: bad interpreter)/;
const LOADER_ERROR_PATTERN = /error while loading shared libraries|version [`'][\w.]+' not found|Error (?:relocating|loading shared library)/;
/** Captures a script's first command, after any variable assignments, if it is a plain name with no `||` alternative. */
const FIRST_COMMAND_PATTERN = /^\s*(?:(?!PATH=)\w+=[^\s"'`(\\;]*[ \t]+)*(?:exec[ \t]+)?(\w[\w.+-]*)(?=[\s;&]|$)(?![ \t]*\()(?!.*\|\|)/;
const MAX_LINE_LENGTH = 500;
const LOOKUP_TIMEOUT_SECONDS = 60;
/** Returns the last line of `output` that reports a program which could not start. */
function findStartFailureMessage(output) {
    const lines = output.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH).trim());
    const message = lines.findLast((line) => LOADER_ERROR_PATTERN.test(line) || NOT_EXECUTABLE_PATTERN.test(line));
    if (message === undefined)
        return undefined;
    const program = LOADER_ERROR_PATTERN.test(message) ? undefined : NOT_EXECUTABLE_PATTERN.exec(message)?.[1];
    return { message, program };
}
/** Returns the reason for which a command could not start, if both its exit code and its output indicate that. */
function findStartFailure({ code, output }) {
    if (code === 0 || code === null)
        return undefined;
    const failure = findStartFailureMessage(output);
    // glibc's loader exits with 1 for a missing symbol version.
    return failure && (code === 126 || code === 127 || (code === 1 && !failure.program)) ? failure : undefined;
}
/**
 * Checks that the first command of a script is on the PATH of `sandbox`, without running the script.
 *
 * @param scriptName Identifies the script in the error message.
 * @param options `preamble` is shell code that runs before the lookup, and `providedCommands` are names to assume present.
 * @throws InputError if the command is missing.
 */
async function assertCommandExists(sandbox, { script, env }, scriptName, { preamble = '', providedCommands = [] } = {}) {
    const commandName = FIRST_COMMAND_PATTERN.exec(script)?.[1];
    if (!commandName || providedCommands.includes(commandName))
        return;
    const { code } = await sandbox.exec({ script: `${preamble}command -v ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteShellWord */ .BV)(commandName)} || exit 127`, env }, { timeoutSeconds: LOOKUP_TIMEOUT_SECONDS });
    if (code === 127)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${scriptName} cannot start: ${commandName}: command not found`);
}


/***/ }),

/***/ 33557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zn: () => (/* binding */ LOOPBACK_HOST),
/* harmony export */   fU: () => (/* binding */ decodeTree),
/* harmony export */   hN: () => (/* binding */ encodeTree),
/* harmony export */   tp: () => (/* binding */ MAX_CONNECTIONS)
/* harmony export */ });
const LOOPBACK_HOST = '127.0.0.1';
/** The limit on open connections to one of the supervisor's listeners. */
const MAX_CONNECTIONS = 512;
const encodeTree = (tree) => Array.from(tree, ([path, { kind, content }]) => [path, kind, content.toString('base64')]);
const decodeTree = (files) => new Map(files.map(([path, kind, base64]) => [path, { kind, content: Buffer.from(base64, 'base64') }]));


/***/ }),

/***/ 22617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ createAlipayAccount),
/* harmony export */   j: () => (/* binding */ exportKeyAsBase64)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86100);



const createKeyPair = () => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.generateKeyPair)('rsa', { modulusLength: 2048 });
/** Accounts share one authority, whose private key never leaves the process and signs nothing but certificates. */
let sharedAuthority;
async function loadCertificateAuthority() {
    // Every command loads this module, but few need the ASN.1 library.
    const [keys, { createCertificateAuthority }] = await Promise.all([
        createKeyPair(),
        Promise.all(/* import() */[__webpack_require__.e(462), __webpack_require__.e(903)]).then(__webpack_require__.bind(__webpack_require__, 37903)),
    ]);
    return createCertificateAuthority(keys);
}
/** Creates an account with random ids, two new RSA key pairs and their certificates. */
async function createAlipayAccount() {
    sharedAuthority ??= loadCertificateAuthority();
    const [merchantKeys, alipayKeys, authority] = await Promise.all([createKeyPair(), createKeyPair(), sharedAuthority]);
    const sellerId = `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`;
    return {
        appId: `9021${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
        sellerId,
        sellerEmail: `seller${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6)}@example.com`,
        buyerId: `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
        buyerLogonId: 'buy***@example.com',
        merchantKeys,
        alipayKeys,
        certificates: {
            app: authority.issueCertificate({ commonName: sellerId, keys: merchantKeys }),
            alipay: authority.issueCertificate({ commonName: `Gateway ${sellerId}`, keys: alipayKeys }),
            root: authority.rootBundle,
        },
    };
}
/** Returns the DER encoding of `key` in base64, without a PEM header, which is the format of Alipay's SDKs. */
function exportKeyAsBase64(key, type) {
    return key.export({ type, format: 'der' }).toString('base64');
}


/***/ }),

/***/ 86100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rr: () => (/* binding */ generateDatedId),
/* harmony export */   SO: () => (/* binding */ generateDigits),
/* harmony export */   qm: () => (/* binding */ generateQrCode)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11717);


function generateDigits(digitCount) {
    return Array.from({ length: digitCount }, () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(10)).join('');
}
/** Returns `length` digits that start with the date, like Alipay's trade and notification numbers. */
function generateDatedId(now, length) {
    return (0,_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBeijingDate */ .YN)(now).replaceAll('-', '') + generateDigits(length - 8);
}
function generateQrCode() {
    return `https://qr.alipay.com/bax${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(10).toString('hex')}`;
}


/***/ }),

/***/ 11717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ formatBeijingTime),
/* harmony export */   Dm: () => (/* binding */ parseBeijingTime),
/* harmony export */   KZ: () => (/* binding */ formatIsoTime),
/* harmony export */   WD: () => (/* binding */ formatOptionalIsoTime),
/* harmony export */   YN: () => (/* binding */ formatBeijingDate),
/* harmony export */   aS: () => (/* binding */ getNextBeijingMidnight),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
// All times in Alipay's protocol are Beijing time, which has no daylight saving.
const BEIJING_OFFSET_MS = 8 * HOUR_MS;
function formatIsoTime(epochMs) {
    return new Date(epochMs).toISOString();
}
function formatOptionalIsoTime(epochMs) {
    return epochMs === undefined ? undefined : formatIsoTime(epochMs);
}
/** Formats a time as `yyyy-MM-dd` in Beijing. */
function formatBeijingDate(epochMs) {
    return formatBeijingTime(epochMs).slice(0, 10);
}
/** Formats a time as `yyyy-MM-dd HH:mm:ss` in Beijing. */
function formatBeijingTime(epochMs) {
    return formatIsoTime(epochMs + BEIJING_OFFSET_MS)
        .slice(0, 19)
        .replace('T', ' ');
}
/** Parses `yyyy-MM-dd HH:mm:ss` in Beijing to epoch milliseconds. Returns undefined if it is invalid. */
function parseBeijingTime(text) {
    const epochMs = Date.parse(`${text.replace(' ', 'T')}+08:00`);
    // The round trip rejects dates that Date.parse accepts, such as 30 February.
    return !Number.isNaN(epochMs) && formatBeijingTime(epochMs) === text ? epochMs : undefined;
}
function getNextBeijingMidnight(epochMs) {
    return (Math.floor((epochMs + BEIJING_OFFSET_MS) / DAY_MS) + 1) * DAY_MS - BEIJING_OFFSET_MS;
}


/***/ }),

/***/ 32202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SC: () => (/* binding */ createApplicationEnv),
/* harmony export */   Ut: () => (/* binding */ createServiceAccounts),
/* harmony export */   mC: () => (/* binding */ attachServices)
/* harmony export */ });
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53070);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81864);


/** Creates a new account for each of the services in `names`. */
function createServiceAccounts(names) {
    const requestedServices = Object.entries(_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .SERVICES */ .B).filter(([name]) => names.includes(name));
    return Promise.all(requestedServices.map(async ([name, service]) => [name, await service.createAccount()]));
}
/**
 * Starts an instance of each account and serves its API inside `sandbox`. The control API is not exposed there. The
 * caller must close the instances.
 */
function attachServices(sandbox, accounts) {
    return Promise.all(accounts.map(async ([name, account]) => {
        // An instance needs its URL, so the port is opened first and rejects connections until the instance exists.
        let apiListener = (_, response) => response.destroy();
        // Alipay's Python SDK supports only the default port.
        const endpoint = await sandbox.serveHttpOnDefaultPort((request, response) => apiListener(request, response));
        const instance = account.start({
            url: (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .getLoopbackOrigin */ .U5)(endpoint.port, endpoint.host),
            connect: (targetPort) => sandbox.connect(targetPort),
        });
        apiListener = instance.api;
        return { name, endpoint, instance };
    }));
}
/**
 * Returns the environment variables of an application: its port, public URL and data directory, and the variables of
 * each service instance.
 */
function createApplicationEnv(port, dataDirectory, services) {
    const applicationEnv = { PORT: String(port), PUBLIC_URL: (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .getLoopbackOrigin */ .U5)(port), DATA_DIR: dataDirectory };
    return Object.assign(applicationEnv, ...services.map(({ instance }) => instance.env));
}


/***/ }),

/***/ 81864:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ SERVICES)
/* harmony export */ });
/* harmony import */ var _alipay_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22617);

const alipayService = {
    async createAccount() {
        // Every command loads the registry, but few need the simulator, so it is imported on demand.
        const [account, { startAlipayInstance }] = await Promise.all([
            (0,_alipay_account_js__WEBPACK_IMPORTED_MODULE_0__/* .createAlipayAccount */ .I)(),
            __webpack_require__.e(/* import() */ 119).then(__webpack_require__.bind(__webpack_require__, 2119)),
        ]);
        return { start: (network) => startAlipayInstance(account, network) };
    },
};
/** The services that a task can list under `services`, by name. */
const SERVICES = { alipay: alipayService };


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

/***/ 95533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ describeBlockedHosts),
/* harmony export */   qt: () => (/* binding */ createAgentNetworkPolicy),
/* harmony export */   zD: () => (/* binding */ openAgentSandbox)
/* harmony export */ });
/* harmony import */ var _common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47968);
/* harmony import */ var _sandbox_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6707);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53070);
/* harmony import */ var _services_attach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32202);
/* harmony import */ var _sandboxes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61033);
// The sandbox in which an agent runs. The runtimes of all formats share it.





const createAgentNetworkPolicy = ({ environment, hosts }, allowHosts) => ({ trustedHosts: allowHosts, publicHosts: hosts, registriesFrom: environment });
/**
 * @param agentPackage The agent's installed npm package.
 * @throws InfrastructureError if the sandbox cannot be created or prepared.
 */
async function openAgentSandbox(context, { task, imageContent, exposesServices, capturePatch }, agentPackage) {
    await using resources = new AsyncDisposableStack();
    // The history is created while the sandbox starts. Its error is thrown only once the sandbox can be closed.
    const pendingGitDirectory = imageContent === 'repository-and-history' ? undefined : (0,_common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .createGitDirectory */ .Ov)(task.repository);
    pendingGitDirectory?.catch(() => { });
    const sandbox = resources.use(await (0,_sandboxes_js__WEBPACK_IMPORTED_MODULE_3__/* .openSandbox */ .Ep)(context, task.environment, agentPackage));
    const gitDirectory = await pendingGitDirectory;
    const files = new Map([...(imageContent === 'dependencies' ? task.repository : []), ...(gitDirectory ?? [])]);
    await sandbox
        .writeFiles(sandbox.directories.workspace, files, { removePaths: gitDirectory ? ['.git'] : [] })
        .catch(_sandbox_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .rethrowAsInfrastructureError */ .dN);
    const services = await (0,_services_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .attachServices */ .mC)(sandbox, await (0,_services_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .createServiceAccounts */ .Ut)(task.services ?? []));
    for (const { instance } of services)
        resources.defer(() => instance.close());
    const taskEnv = await createTaskEnv(sandbox, task, exposesServices ? services : []);
    const networkPolicy = createAgentNetworkPolicy(task, context.allowHosts);
    const network = resources.use(await context.sandboxProvider.openNetwork(sandbox, networkPolicy));
    const env = { ...network.env, ...taskEnv };
    const openResources = resources.move();
    return {
        sandbox,
        env: { ...env, ...Object.fromEntries(services.flatMap(({ instance }) => Object.entries(instance.env))) },
        async runAgent(startAgent) {
            try {
                const outcome = await startAgent({ sandbox, env });
                const patch = await capturePatch(sandbox, gitDirectory);
                const notes = [...(outcome.notes ?? []), ...describeBlockedHosts(network), ...patch.notes];
                return { ...patch, ...outcome, notes };
            }
            catch (error) {
                if (!(error instanceof _sandbox_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SandboxKilledError */ .l8))
                    throw error;
                return { tree: task.repository, ending: 'failed', rejection: error.message, notes: [error.message] };
            }
        },
        [Symbol.asyncDispose]: () => openResources.disposeAsync(),
    };
}
/** Returns the variables of the task's application and of `services`, whose control APIs it serves in `sandbox`. */
async function createTaskEnv(sandbox, { application }, services) {
    let env = application
        ? {
            ...application.env,
            ...(0,_services_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .createApplicationEnv */ .SC)(await sandbox.findFreePort(), await sandbox.createTempDirectory(), []),
        }
        : {};
    for (const { name, instance } of services) {
        const controlsOrigin = (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_1__/* .getLoopbackOrigin */ .U5)(await sandbox.serveHttp(instance.controls));
        env = { ...env, ...instance.env, [`${name.toUpperCase()}_CONTROLS`]: controlsOrigin };
    }
    return env;
}
/** Returns a note for each host that `network` blocked. Reports match the prefix of these notes. */
function describeBlockedHosts({ blockedHosts, unlistedBlockedRequestCount }) {
    const notes = [...blockedHosts].map((host) => `Not on the allow-list: ${host}`);
    return unlistedBlockedRequestCount > 0
        ? [...notes, `${unlistedBlockedRequestCount} more requests to other hosts were blocked`]
        : notes;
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
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16578);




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

/***/ 32516:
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

// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
;// CONCATENATED MODULE: ./build/js/suite/formats/test-names.js

/** Matches any text in a test name. A bare `*` cannot be the wildcard, since real test names contain it. */
const WILDCARD = '{*}';
/** Indexes `results` by each of their names. An exact match takes precedence over wildcards. */
function createResultLookup(results) {
    const entries = results.flatMap((result) => result.names.map((name) => ({ name, result })));
    const entriesByName = Map.groupBy(entries, ({ name }) => name);
    return (0,collections/* memoizeByKey */.l)((testName) => {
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
    const findResults = createResultLookup(report.results);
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

/***/ 9215:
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
// EXTERNAL MODULE: ./build/js/common/tree/serialize.js
var serialize = __webpack_require__(44105);
// EXTERNAL MODULE: ./build/js/suite/test-infrastructure.js + 1 modules
var test_infrastructure = __webpack_require__(35717);
// EXTERNAL MODULE: ./build/js/suite/formats/patch-runtime.js
var patch_runtime = __webpack_require__(18905);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/driver.js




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
        return (0,serialize/* serializeTree */.L)(this.#task.repository);
    }
    async verifyEvaluators(context, { isThorough = false } = {}) {
        const { verifyNativeEvaluators } = await __webpack_require__.e(/* import() */ 154).then(__webpack_require__.bind(__webpack_require__, 83154));
        await verifyNativeEvaluators(context, this.#task, isThorough);
    }
    verifyAgentCommands(assertCommandsExist) {
        return assertCommandsExist();
    }
    async startTrial(context) {
        const task = this.#task;
        const { evaluateItems } = await __webpack_require__.e(/* import() */ 309).then(__webpack_require__.bind(__webpack_require__, 4309));
        return (0,patch_runtime/* createPatchRuntime */.b)(context, {
            task,
            solution: task.solution,
            imageContent: 'dependencies',
            createDiscardMatcher: (tree) => (0,test_infrastructure/* createDiscardMatcher */.Bw)(task, tree),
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
    throw new InputError(`"${command}" cannot take the task ${task.id}, which exists only inside its container. ` +
        'To check it, use: rubricon run --agent reference --agent noop');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/suite/formats/issue-task.js
var issue_task = __webpack_require__(15403);
// EXTERNAL MODULE: ./build/js/suite/formats/native/path-schemas.js
var path_schemas = __webpack_require__(77336);
// EXTERNAL MODULE: ./build/js/suite/formats/native/schema.js
var schema = __webpack_require__(6417);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/issue.js
// Expands the `issue` and `runner` keys of a task file into one rubric item and one evaluator.






const RECIPE_FILE = 'recipe.yml';
const MAX_TEST_LIST_MIB = 32;
/** Reads the recipe in `directory`, which defines how a repository's environment is built and how its tests are run. */
const readRecipeFile = (directory) => readYamlWithPaths(join(directory, RECIPE_FILE), recipeSchema);
function readTestNames(testList) {
    if (Array.isArray(testList))
        return testList;
    const lines = (0,text_file/* readUtf8File */.S)(testList.file, MAX_TEST_LIST_MIB).split('\n');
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
        throw new error_location/* KeyPathError */.$M(['issue', 'fail-to-pass'], 'must list at least one test');
    return { ...issue_task/* RESOLVED_ITEM */.hG, tests: [...new Set([...failToPassNames, ...readTestNames(issue['pass-to-pass'])])] };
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
        name: issue_task/* RESOLVED_ITEM */.hG.evaluator,
        run: runner.run,
        format: 'junit',
        ...(0,issue_task/* extractHiddenTests */.Jd)(baseTree, treeWithTests),
        restores: listRestoredGlobs(runner, environment.manifestPaths),
        isolated: false,
        environment,
        timeout: runner.timeout,
    };
}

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
        createTestEvaluator(requireValue(file.runner, 'runner'), environment, repository, buildTree(['issue', 'tests'], repository, issue.tests));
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
                rubric: [(0,error_location/* withKeyPath */.Ps)(['issue'], () => createResolvedItem(issue))],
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
    return { ...task, driver: createNativeDriver(task) };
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

/***/ 75763:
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
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/common/tree/path-encoding.js
var path_encoding = __webpack_require__(81404);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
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

// EXTERNAL MODULE: ./build/js/common/input/error-location.js
var error_location = __webpack_require__(19803);
// EXTERNAL MODULE: ./build/js/common/input/text-file.js
var text_file = __webpack_require__(74373);
// EXTERNAL MODULE: ./build/js/common/input/yaml-file.js + 1 modules
var yaml_file = __webpack_require__(69795);
// EXTERNAL MODULE: ./build/js/suite/references.js
var references = __webpack_require__(94427);
// EXTERNAL MODULE: ./build/js/suite/formats/hidden-paths.js
var hidden_paths = __webpack_require__(43969);
// EXTERNAL MODULE: ./build/js/suite/formats/native/build-task.js + 3 modules
var build_task = __webpack_require__(9215);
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
    const readCommit = createCommitReader(env);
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
/* harmony export */   kg: () => (/* binding */ createCanaryName)
/* harmony export */ });
/* unused harmony export usesCanary */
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
/* harmony export */   qn: () => (/* binding */ TASK_FILE_PATTERN),
/* harmony export */   t6: () => (/* binding */ taskFileSchema)
/* harmony export */ });
/* unused harmony exports environmentSchema, recipeSchema */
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
/* harmony export */   b: () => (/* binding */ createPatchRuntime)
/* harmony export */ });
/* unused harmony export createPatchWorkspace */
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

/***/ 16578:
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
// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 2 modules
var item_results = __webpack_require__(32516);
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

// EXTERNAL MODULE: ./build/js/services/alipay/account.js
var account = __webpack_require__(22617);
// EXTERNAL MODULE: ./build/js/services/alipay/ids.js
var ids = __webpack_require__(86100);
;// CONCATENATED MODULE: ./build/js/services/alipay/sandbox-keys.js



/**
 * Converts the account of a simulator instance to the format of a key file for Alipay's own sandbox environment.
 *
 * @param env The environment variables of the instance.
 */
function createAlipaySandboxKeys(env) {
    const { ALIPAY_APP_ID: appId, ALIPAY_PRIVATE_KEY: pkcs8 = '' } = env;
    const privateKey = (0,external_node_crypto_.createPrivateKey)({ key: pkcs8, encoding: 'base64', format: 'der', type: 'pkcs8' });
    return {
        app_id: appId,
        seller_id: env.ALIPAY_SELLER_ID,
        gateway: env.ALIPAY_GATEWAY,
        sign_type: 'RSA2',
        merchant_private_key_pkcs8: pkcs8,
        merchant_private_key_pkcs1: (0,account/* exportKeyAsBase64 */.j)(privateKey, 'pkcs1'),
        alipay_public_key: env.ALIPAY_PUBLIC_KEY,
        sandbox_buyer: {
            account: 'buyer@example.com',
            user_id: `2088${(0,ids/* generateDigits */.SO)(12)}`,
            login_password: (0,ids/* generateDigits */.SO)(6),
            pay_password: (0,ids/* generateDigits */.SO)(6),
        },
        miniapp_app_id: appId,
        op_app_id: appId,
    };
}

;// CONCATENATED MODULE: ./build/js/suite/formats/pibench/run-script.js















const EXIT_TIMEOUT_SECONDS = 60;
const DIRECTORY_LIMITS = { maxBytes: 256 << 20, maxFiles: 100_000 };
/** Matches the shell's own variables, and those that would relocate the agent's settings and skills. */
const EXCLUDED_VARIABLE_PATTERN = /^(_|HOME|PATH|PWD|OLDPWD|SHLVL|CLAUDE_CONFIG_DIR|RUBRICON_\w+)$/;
/** Runs `task/run.sh`, which starts the agent through a helper program. Returns the state that the evaluation needs. */
async function runTaskScript({ instance, detector }, context, { arm, userKeys, startAgent }) {
    const { sandbox, artifacts } = context;
    await verifyImage(sandbox);
    const keys = instance.keysInput && (userKeys ?? JSON.stringify(createAlipaySandboxKeys(context.env), null, 2));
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
// EXTERNAL MODULE: ./build/js/suite/formats/native/build-task.js + 3 modules
var build_task = __webpack_require__(9215);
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

/***/ 61033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ openSandbox),
/* harmony export */   H3: () => (/* binding */ withHookContext),
/* harmony export */   iW: () => (/* binding */ withSandbox)
/* harmony export */ });
/**
 * Creates a sandbox from `environment` with no network egress. It is closed as soon as `signal` is aborted.
 * @param agentPackage An installed npm package to make available in the sandbox.
 * @throws the signal's reason, if it is aborted before the sandbox is ready.
 */
async function openSandbox({ sandboxProvider, signal }, environment, agentPackage) {
    signal.throwIfAborted();
    const sandbox = await sandboxProvider.createSandbox(environment, agentPackage);
    signal.addEventListener('abort', () => sandbox.close(), { signal: sandbox.closeSignal });
    if (signal.aborted)
        await sandbox.close();
    signal.throwIfAborted();
    return sandbox;
}
/** Calls `callback` with a sandbox from `openSandbox`, and closes the sandbox when it settles. */
async function withSandbox(context, environment, callback) {
    await using sandbox = await openSandbox(context, environment);
    return await callback(sandbox);
}
/**
 * Calls `callback` with a `HookContext`, and then closes the networks that it opened.
 * @param options.environment The environment whose registries the networks allow.
 */
async function withHookContext(context, { sandbox, env, environment }, callback) {
    await using networks = new AsyncDisposableStack();
    return await callback({
        sandbox,
        env,
        artifacts: context.artifacts,
        withSandbox: (otherEnvironment, sandboxCallback) => withSandbox(context, otherEnvironment, sandboxCallback),
        async openNetwork(publicHosts, networkSandbox) {
            const policy = { trustedHosts: context.allowHosts, publicHosts, registriesFrom: environment };
            return networks.use(await context.sandboxProvider.openNetwork(networkSandbox, policy));
        },
    });
}


/***/ }),

/***/ 94427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gw: () => (/* binding */ referencesSchema),
/* harmony export */   ep: () => (/* binding */ REFERENCES_FILE),
/* harmony export */   jd: () => (/* binding */ listReferencePoints)
/* harmony export */ });
/* unused harmony exports clarificationSchema, planStepSchema */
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
