export const id = 6670;
export const ids = [6670];
export const modules = {

/***/ 46670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ createAgentJobRunner)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(57697);
/* harmony import */ var _agents_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52423);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(97015);
/* harmony import */ var _common_filesystem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42363);
/* harmony import */ var _common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47968);
/* harmony import */ var _common_input_json_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31006);
/* harmony import */ var _common_redaction_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(41983);
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63893);
/* harmony import */ var _llm_budget_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85641);
/* harmony import */ var _runner_plan_create_arms_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72075);
/* harmony import */ var _runner_run_dependencies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60300);
/* harmony import */ var _runner_trial_context_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(69417);
/* harmony import */ var _runner_trial_run_agent_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56163);
/* harmony import */ var _suite_artifact_collector_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(36741);
/* harmony import */ var _suite_formats_patch_runtime_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18905);
/* harmony import */ var _suite_task_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(97756);



















const JOB_FILE = 'job.json';
const MAX_JOB_FILE_MIB = 256;
/** `spent` has the usage of every attempt. `patch` is in Base64, and is set once the agent has finished. */
const jobRecordSchema = zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ spent: zod__WEBPACK_IMPORTED_MODULE_14__/* .array */ .YOg(_common_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .usageSchema */ .h), patch: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP().optional() });
/**
 * @param cacheDirectory Stores each job's patch, logs and usage. A job is therefore paid for only once, and counts
 * against the budget of every later command.
 * @throws InputError unless `config` has exactly one arm, whose agent is not scripted.
 */
async function createAgentJobRunner(config, sandboxProvider, cacheDirectory) {
    const [arm, ...otherArms] = await (0,_runner_plan_create_arms_js__WEBPACK_IMPORTED_MODULE_9__/* .createArms */ .Q)({ ...config, skill: undefined }, []);
    const agent = arm && (0,_agents_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .getAgent */ .W)(arm.info.agent);
    if (!arm || !agent || agent.scripted || otherArms.length > 0) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .InputError */ .dz('This command needs exactly one agent, which is not scripted. Choose it with --agent.');
    }
    const dependencies = (0,_runner_run_dependencies_js__WEBPACK_IMPORTED_MODULE_10__/* .createRunDependencies */ .b)({ ...config, judge: undefined }, [arm]);
    const { redactor } = dependencies;
    const runBudget = new _llm_budget_js__WEBPACK_IMPORTED_MODULE_8__/* .Budget */ ._(config.budget.run);
    for (const cacheKey of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cacheDirectory) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(cacheDirectory) : []) {
        for (const usage of readJobRecord((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheDirectory, cacheKey)).spent)
            runBudget.recordUsage(usage);
    }
    return {
        name: arm.info.model ?? arm.info.id,
        async runJob(job, signal) {
            const { instruction, repository, environment } = job;
            // The arm's digest is not used, since it includes the limits, and raising one must not discard a finished job.
            const jobDigest = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .computeDigest */ .MK)([arm.info.agent, arm.info.model, arm.command, instruction, repository]);
            const jobDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheDirectory, jobDigest.slice(0, 32));
            const record = readJobRecord(jobDirectory);
            if (record.patch !== undefined)
                return (0,_common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_5__/* .applyPatch */ .X6)(repository, Buffer.from(record.patch, 'base64'));
            const context = { ...dependencies, config, sandboxProvider, runBudget, signal };
            const artifacts = new _suite_artifact_collector_js__WEBPACK_IMPORTED_MODULE_16__/* .ArtifactCollector */ .A();
            const workspace = (0,_suite_formats_patch_runtime_js__WEBPACK_IMPORTED_MODULE_12__/* .createPatchWorkspace */ .s)((0,_runner_trial_context_js__WEBPACK_IMPORTED_MODULE_17__/* .createRuntimeContext */ .Y)(context, artifacts), {
                task: job,
                imageContent: 'dependencies',
                // A patch that exceeds its size limit is discarded entirely.
                createDiscardMatcher: () => () => true,
            });
            const timeoutSeconds = config.timeoutSeconds ?? _suite_task_js__WEBPACK_IMPORTED_MODULE_13__/* .DEFAULT_AGENT_TIMEOUT_SECONDS */ .o0;
            const request = { agent, arm, task: job, workspace, environments: [environment], timeoutSeconds, artifacts };
            const { agentResult, failure, usage = {}, retriedUsage = {} } = await (0,_runner_trial_run_agent_js__WEBPACK_IMPORTED_MODULE_11__/* .runAgent */ .J)(context, request);
            const tree = agentResult && !signal.aborted && (0,_common_redaction_js__WEBPACK_IMPORTED_MODULE_18__/* .redactPatchedTree */ .tv)(repository, agentResult.tree, redactor);
            const patch = tree ? (await (0,_common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_5__/* .createPatch */ .B8)(repository, tree)).toString('base64') : undefined;
            artifacts.writeFile(JOB_FILE, JSON.stringify({ spent: [...record.spent, usage, retriedUsage], patch }));
            for (const [path, text] of Object.entries(artifacts.toRecord())) {
                await (0,_common_filesystem_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFileAtomic */ .Zf)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(jobDirectory, path), redactor.redactText(text));
            }
            signal.throwIfAborted();
            if (tree)
                return tree;
            throw (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .redactError */ .ki)(failure?.fatalError ?? new _common_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .InfrastructureError */ .EN(failure?.reason), redactor.redactText);
        },
    };
}
function readJobRecord(jobDirectory) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(jobDirectory, JOB_FILE);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJsonFile */ .J)(path, jobRecordSchema, MAX_JOB_FILE_MIB) : { spent: [] };
}


/***/ }),

/***/ 24263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ JUDGE_KEY_ENV_VAR),
/* harmony export */   Kd: () => (/* binding */ resolveProvider),
/* harmony export */   Sc: () => (/* binding */ MODEL_KEY_ENV_VAR),
/* harmony export */   ew: () => (/* binding */ requireSecret)
/* harmony export */ });
/* unused harmony export MissingSecretError */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97015);
// Looks up keys and other secrets in a record of environment variables that the caller provides.

const MODEL_KEY_ENV_VAR = 'RUBRICON_MODEL_KEY';
const JUDGE_KEY_ENV_VAR = 'RUBRICON_JUDGE_KEY';
/** The environment variable from which the official SDK of each API reads its key. */
const SDK_KEY_ENV_VARS = {
    anthropic: 'ANTHROPIC_API_KEY',
    openai: 'OPENAI_API_KEY',
    gemini: 'GEMINI_API_KEY',
};
/** The environment variable of a required secret is not set, or is blank. */
class MissingSecretError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
}
/**
 * Returns the value of `envVarName` in `env`, without surrounding whitespace.
 *
 * @param requiredBy What needs the secret, such as `The model gpt-5`. It is the subject of the error message.
 * @throws {MissingSecretError} If the variable is not set or is blank.
 */
function requireSecret(env, envVarName, requiredBy) {
    const value = env[envVarName]?.trim();
    if (!value)
        throw new MissingSecretError(`${requiredBy} needs the secret ${envVarName}, which is not set.`);
    return value;
}
/**
 * Returns the provider of `endpoint`, with its key from `env`. The key is read from the variable that `endpoint` names.
 * If it names none, the key is read from the first of `defaultEnvVars` that is set, or else from the SDK's variable.
 *
 * @throws {MissingSecretError} If the selected variable is not set.
 */
function resolveProvider(endpoint, defaultEnvVars, env) {
    const { name, api, baseUrl } = endpoint;
    const apiKeyEnvVar = endpoint.apiKeyEnvVar ?? defaultEnvVars.find((envVarName) => env[envVarName]?.trim()) ?? SDK_KEY_ENV_VARS[api];
    return { api, baseUrl, apiKeyEnvVar, apiKey: requireSecret(env, apiKeyEnvVar, `The model ${name}`) };
}


/***/ }),

/***/ 85641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4106);

/** Tracks the spending of one trial, or of a whole run, against a limit. */
class Budget {
    limit;
    #spentUsd = 0;
    #spentTokens = 0;
    /** @param initialUsage The usage that has already been charged, such as by an earlier round of the run. */
    constructor(limit, initialUsage = {}) {
        this.limit = limit;
        this.recordUsage(initialUsage);
    }
    /** Whether the spending has reached the limit in dollars or the limit in tokens. */
    get isExhausted() {
        const { usd = Infinity, tokens = Infinity } = this.limit;
        return this.#spentUsd >= usd || this.#spentTokens >= tokens;
    }
    /** Charges `usage` to the budget. An unknown amount is charged as 0. */
    recordUsage(usage) {
        this.#spentUsd += usage.costUsd ?? 0;
        this.#spentTokens += (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .countPromptTokens */ .Q)(usage) + (usage.outputTokens ?? 0);
    }
}


/***/ }),

/***/ 60300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ createRunDependencies)
});

// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/llm/prices.js
var llm_prices = __webpack_require__(95822);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
// EXTERNAL MODULE: ./build/js/llm/api-keys.js
var api_keys = __webpack_require__(24263);
// EXTERNAL MODULE: ./build/js/llm/provider.js
var provider = __webpack_require__(30445);
;// CONCATENATED MODULE: ./build/js/runner/alipay-credentials.js


/**
 * Reads the user's credentials for Alipay's sandbox from the JSON in an environment variable.
 *
 * @returns The credentials, with their private keys and passwords listed in `secrets` for redaction.
 * @throws {InputError} If the variable is not set, is not JSON, or has no valid `gateway` URL.
 */
function readAlipayCredentials(env, envVarName) {
    const json = (0,api_keys/* requireSecret */.ew)(env, envVarName, '"sandbox-keys"');
    const secrets = [];
    try {
        const { gateway } = JSON.parse(json, (name, value) => {
            if (typeof value === 'string' && /private|password/i.test(name) && value.length >= 6)
                secrets.push(value);
            return value;
        });
        return { json, secrets, gatewayHost: new URL(gateway).host };
    }
    catch {
        // The cause is omitted, since the JSON parser's message would quote the private keys.
        throw new errors/* InputError */.dz(`${envVarName} must contain the JSON of a sandbox-keys file, with a URL in "gateway".`);
    }
}

// EXTERNAL MODULE: ./build/js/runner/config/redact-config.js + 1 modules
var redact_config = __webpack_require__(32913);
// EXTERNAL MODULE: ./build/js/runner/plan/create-arms.js + 4 modules
var create_arms = __webpack_require__(72075);
;// CONCATENATED MODULE: ./build/js/runner/credentials.js








/** Redacting a shorter value would also replace unrelated text in the trial artifacts. */
const MIN_SECRET_LENGTH = 6;
/** A local model server often accepts any word as its API key. Such a short placeholder is not redacted. */
const MIN_API_KEY_LENGTH = 8;
/**
 * Reads every secret that `arms` and the judge need from `config.env`, so that a missing one stops the run before its
 * first trial.
 *
 * @throws {MissingSecretError} If a required environment variable is not set.
 * @throws {InputError} If a secret would reach a provider or a sandbox that it is not meant for, or cannot be redacted.
 */
function resolveCredentials(config, arms) {
    const { env, alipayCredentialsEnvVar } = config;
    const armProviders = resolveArmProviders(arms, env);
    const judgeProvider = config.judge && resolveJudgeProvider((0,endpoint/* resolveJudgeEndpoint */.hx)(config.judge, env), config);
    assertNoSharedDefaultKey([
        ...[...armProviders].flatMap(([arm, provider]) => (arm.model?.apiKeyEnvVar ? [] : provider)),
        ...(judgeProvider && !config.judge?.apiKeyEnvVar ? [judgeProvider] : []),
    ]);
    return {
        armProviders,
        judgeProvider,
        toolSecrets: resolveToolSecrets(arms, listProviders({ armProviders, judgeProvider }), env),
        alipayCredentials: alipayCredentialsEnvVar ? readAlipayCredentials(env, alipayCredentialsEnvVar) : undefined,
    };
}
/**
 * Creates a redactor for `credentials` and for every other secret in the config or its environment. That includes the
 * secrets of arms that do not run, since the patches that `regrade` reads may contain them.
 */
function createRunRedactor(config, credentials) {
    const providers = listProviders(credentials);
    const { secrets: inlineSecrets, secretEnvVars } = (0,redact_config/* redactConfig */.q)(config);
    const configuredSecrets = [
        ...inlineSecrets,
        ...secretEnvVars.map((name) => config.env[name]?.trim() ?? ''),
        ...providers.flatMap(({ baseUrl }) => (0,provider/* listUrlSecrets */.nk)(baseUrl)),
    ];
    return (0,redaction/* createRedactor */.lY)([
        ...providers.map(({ apiKey }) => apiKey).filter(({ length }) => length >= MIN_API_KEY_LENGTH),
        ...Object.values(credentials.toolSecrets),
        ...[config.env, ...config.arms.map(({ env }) => env)].flatMap(redaction/* findSecretsInEnv */.HM),
        ...configuredSecrets.filter(({ length }) => length >= MIN_SECRET_LENGTH),
        ...(credentials.alipayCredentials?.secrets ?? []),
    ]);
}
function listProviders(credentials) {
    const { armProviders, judgeProvider } = credentials;
    return [...armProviders.values(), ...(judgeProvider ? [judgeProvider] : [])];
}
const getOrigin = ({ baseUrl }) => new URL(baseUrl).origin;
function resolveArmProviders(arms, env) {
    return new Map(arms.flatMap((arm) => (arm.model ? [[arm, (0,api_keys/* resolveProvider */.Kd)(arm.model, [api_keys/* MODEL_KEY_ENV_VAR */.Sc], env)]] : [])));
}
/** The judge falls back to the arms' default key only if an arm sends that key to the same origin. */
function resolveJudgeProvider(endpoint, { arms, env }) {
    // This checks every arm of the config, since a shard or a round may run only some of them.
    const sharesOriginWithArm = arms.some((arm) => {
        const armEndpoint = (0,create_arms/* resolveArmEndpoint */.q)(arm, env);
        return armEndpoint && getOrigin(armEndpoint) === getOrigin(endpoint);
    });
    const defaultEnvVars = sharesOriginWithArm ? [api_keys/* JUDGE_KEY_ENV_VAR */.IY, api_keys/* MODEL_KEY_ENV_VAR */.Sc] : [api_keys/* JUDGE_KEY_ENV_VAR */.IY];
    return (0,api_keys/* resolveProvider */.Kd)(endpoint, defaultEnvVars, env);
}
/**
 * Throws an InputError if one key would be sent to several origins.
 *
 * @param providers The providers for which the config sets no `key`, so the user has not confirmed that they share one.
 */
function assertNoSharedDefaultKey(providers) {
    for (const [envVarName, group] of Map.groupBy(providers, ({ apiKeyEnvVar }) => apiKeyEnvVar)) {
        const origins = [...new Set(group.map(getOrigin))];
        if (origins.length === 1)
            continue;
        throw new errors/* InputError */.dz(`The API key in ${envVarName} would be sent to ${origins.join(' and ')}. Set "key" on each model to the name of the environment variable with its own key.`);
    }
}
function resolveToolSecrets(arms, providers, env) {
    const entries = arms
        .flatMap(({ tool }) => tool.secrets)
        .map((name) => {
        const value = (0,api_keys/* requireSecret */.ew)(env, name, "An arm's tool");
        if (providers.some(({ apiKey }) => apiKey === value)) {
            throw new errors/* InputError */.dz(`The secret ${name} is a model's key, which must not enter a sandbox. Remove it from "secrets"; the tool can call the model through the proxy.`);
        }
        if (value.length < MIN_SECRET_LENGTH) {
            throw new errors/* InputError */.dz(`The secret ${name} is too short to redact without corrupting the trial artifacts: at least ${MIN_SECRET_LENGTH} characters are required. Move it from "secrets" to "env".`);
        }
        return [name, value];
    });
    return Object.fromEntries(entries);
}

// EXTERNAL MODULE: ./build/js/runner/judge-clients.js + 19 modules
var judge_clients = __webpack_require__(95674);
;// CONCATENATED MODULE: ./build/js/runner/run-dependencies.js





/**
 * Resolves the credentials of a run, and creates the redactor and the judge that depend on them.
 *
 * @param arms The arms whose agents will run. Other arms of the config need no secret.
 * @throws {InputError} If a secret is missing or unsafe, or if a budget in US dollars applies to a model with no price.
 */
function createRunDependencies(config, arms) {
    const { judge, env } = config;
    const credentials = resolveCredentials(config, arms);
    assertBudgetEnforceable(config, arms);
    return {
        credentials,
        redactor: createRunRedactor(config, credentials),
        ...(judge && credentials.judgeProvider && (0,judge_clients/* createJudgeClients */.M)(judge, credentials.judgeProvider, env)),
    };
}
/** The agents' models count against both budgets. The judge counts only against the run's budget. */
function assertBudgetEnforceable({ budget, prices, judge, env }, arms) {
    const endpoints = [
        ...((budget.trial.usd ?? budget.run.usd) ? arms.flatMap(({ model }) => model ?? []) : []),
        ...(judge && budget.run.usd ? [(0,endpoint/* resolveJudgeEndpoint */.hx)(judge, env)] : []),
    ];
    const unpricedEndpoint = endpoints.find(({ name, baseUrl }) => !(0,llm_prices/* findPrice */.v)(name, prices, baseUrl));
    if (!unpricedEndpoint)
        return;
    throw new errors/* InputError */.dz(`A budget in "usd" needs the price of ${unpricedEndpoint.name}. Add the model to "prices", or set the budget in "tokens".`);
}


/***/ }),

/***/ 69417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ toTrialFailure),
/* harmony export */   Y: () => (/* binding */ createRuntimeContext)
/* harmony export */ });
/* harmony import */ var _common_debug_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50098);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
// What the phases of a trial share.


/**
 * Classifies an error that a phase threw.
 * @param signal The run's signal. Aborting it closes sandboxes that are in use, so any later error is only a
 * consequence.
 */
function toTrialFailure(error, signal) {
    (0,_common_debug_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logDebug */ .MD)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .formatStackTrace */ .Xc)(error));
    const owner = signal.aborted ? 'infrastructure' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .getErrorOwner */ .eR)(error);
    const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .getErrorMessage */ .u1)(error);
    return {
        reason: owner === 'internal' ? `Internal error in Rubricon: ${message}` : message,
        fatalError: owner === 'infrastructure' ? undefined : error,
    };
}
const createRuntimeContext = ({ config, credentials, sandboxProvider, signal }, artifacts) => ({
    sandboxProvider,
    signal,
    artifacts,
    allowHosts: config.allowedHosts,
    alipayCredentials: credentials.alipayCredentials,
});


/***/ }),

/***/ 56163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ createAgentTarget),
/* harmony export */   J: () => (/* binding */ runAgent)
/* harmony export */ });
/* harmony import */ var _agents_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52423);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52399);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72696);
/* harmony import */ var _common_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63893);
/* harmony import */ var _llm_budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85641);
/* harmony import */ var _llm_proxy_stop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94193);
/* harmony import */ var _llm_trajectory_trajectory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1872);
/* harmony import */ var _suite_task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97756);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69417);










const SMOKE_TEST_RETRY_TIMEOUT_SECONDS = 5;
/** Returns the parts of an `AgentRunRequest` that follow from a task and its runtime. */
function createAgentTarget(task, runtime, arm) {
    const agent = (0,_agents_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .getAgent */ .W)(arm.info.agent);
    return {
        agent: agent.scripted ? { run: () => agent.replay(task, runtime, arm.info) } : agent,
        arm,
        workspace: runtime,
        environments: (0,_suite_task_js__WEBPACK_IMPORTED_MODULE_6__/* .listEnvironments */ .DO)(task),
    };
}
/**
 * Runs the agent, with up to 3 attempts on an `InfrastructureError`, and adds `trajectory.json` to `request.artifacts`.
 * It does not throw: an error becomes the result's `failure`.
 */
async function runAgent(context, request) {
    const { sandboxProvider, runBudget, signal } = context;
    const { agent, arm, task, environments, artifacts } = request;
    const proxyLogs = [];
    const runContext = createAgentRunContext(context, request, (log) => proxyLogs.push(log));
    async function runAttempts() {
        await Promise.all(environments.map((environment) => sandboxProvider.prepareEnvironment(environment)));
        return (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_7__/* .retryInfrastructureErrors */ .H)(async () => {
            if (runContext.proxy && runBudget.isExhausted) {
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .NonRetryableError */ .OI((0,_llm_proxy_stop_js__WEBPACK_IMPORTED_MODULE_4__/* .describeProxyStop */ .m)({ kind: 'run-budget' }));
            }
            const startedAtMs = performance.now();
            const agentResult = await agent.run(runContext);
            return { agentResult, elapsedSeconds: (0,_common_process_js__WEBPACK_IMPORTED_MODULE_1__/* .getElapsedSeconds */ .wO)(startedAtMs) };
        }, signal);
    }
    const runEnd = await runAttempts().catch((error) => ({ failure: (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .toTrialFailure */ .U)(error, signal) }));
    const [lastLog, retriedLogs] = [proxyLogs.at(-1), proxyLogs.slice(0, -1)];
    const trajectory = (0,_llm_trajectory_trajectory_js__WEBPACK_IMPORTED_MODULE_5__/* .buildTrajectory */ .I)({
        agent: { name: arm.info.agent, version: arm.info.version ?? 'unknown', model: arm.model?.name },
        instruction: task.instruction,
        calls: lastLog?.calls ?? [],
    });
    artifacts.writeFile('trajectory.json', `${JSON.stringify(trajectory, null, 2)}\n`);
    const retriedUsage = retriedLogs.length > 0 ? (0,_common_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sumUsage */ .R)(retriedLogs.map(({ usage }) => usage)) : undefined;
    const providerWaitSeconds = lastLog && Math.round(lastLog.wait.retryMs + lastLog.wait.silenceMs) / 1000;
    return { ...runEnd, usage: lastLog?.usage, retriedUsage, providerWaitSeconds };
}
function createAgentRunContext({ config, credentials, sandboxProvider, runBudget, signal }, { task, workspace, arm, timeoutSeconds, artifacts, isSmokeTest }, onProxyClosed) {
    const provider = credentials.armProviders.get(arm);
    const maxRetrySeconds = isSmokeTest ? SMOKE_TEST_RETRY_TIMEOUT_SECONDS : Infinity;
    const proxy = provider &&
        arm.model && {
        provider,
        runBudget,
        model: arm.model.name,
        prices: config.prices,
        timing: { retryMs: 1000 * Math.min(arm.model.retryTimeoutSeconds, maxRetrySeconds) },
        stopsAfterFirstResponse: isSmokeTest,
        createTrialBudget: () => new _llm_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .Budget */ ._(config.budget.trial),
    };
    const secrets = Object.fromEntries(Object.entries(credentials.toolSecrets).filter(([name]) => arm.tool.secrets.includes(name)));
    return { task, workspace, arm, sandboxProvider, signal, timeoutSeconds, secrets, proxy, artifacts, onProxyClosed };
}


/***/ })

};
