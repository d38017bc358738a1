export const id = 1936;
export const ids = [1936];
export const modules = {

/***/ 93742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeDoctorCommand: () => (/* binding */ executeDoctorCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/process.js
var common_process = __webpack_require__(52399);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 4 modules
var load_config = __webpack_require__(24395);
// EXTERNAL MODULE: ./build/js/runner/plan/cost-estimate.js
var cost_estimate = __webpack_require__(50879);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/runner/plan/sensitivity.js
var sensitivity = __webpack_require__(65910);
// EXTERNAL MODULE: ./build/js/runner/prepare-run.js + 9 modules
var prepare_run = __webpack_require__(33937);
// EXTERNAL MODULE: ./build/js/runner/run-dependencies.js + 2 modules
var run_dependencies = __webpack_require__(60300);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/llm/budget.js
var budget = __webpack_require__(85641);
// EXTERNAL MODULE: ./build/js/llm/protocols/anthropic.js
var anthropic = __webpack_require__(21132);
// EXTERNAL MODULE: ./build/js/llm/protocols/chat-completions.js
var chat_completions = __webpack_require__(45742);
// EXTERNAL MODULE: ./build/js/llm/protocols/gemini.js
var gemini = __webpack_require__(33069);
// EXTERNAL MODULE: ./build/js/llm/protocols/responses.js
var responses = __webpack_require__(94232);
// EXTERNAL MODULE: ./build/js/llm/client/provider-client.js + 1 modules
var provider_client = __webpack_require__(144);
// EXTERNAL MODULE: ./build/js/llm/client/provider-failure.js
var provider_failure = __webpack_require__(33460);
// EXTERNAL MODULE: ./build/js/llm/client/request-attempt.js
var request_attempt = __webpack_require__(29357);
;// CONCATENATED MODULE: ./build/js/llm/client/probe-model.js








const PROBE_PROMPT = 'Reply with OK.';
const PROBE_TIMEOUT_MS = 30_000;
const PROTOCOLS_BY_API = {
    anthropic: [anthropic/* anthropicProtocol */.X],
    openai: [chat_completions/* chatProtocol */.j, responses/* responsesProtocol */.t],
    gemini: [gemini/* geminiProtocol */._],
};
/**
 * Sends a request of a few tokens to `model`, in each protocol of the provider's API until one succeeds.
 *
 * @throws {InputError} If every request fails. The message describes the first failure.
 */
async function probeModel(provider, model) {
    await using client = new provider_client/* ProviderClient */.Pm(provider);
    let firstErrorMessage;
    for (const protocol of PROTOCOLS_BY_API[provider.api]) {
        const { path, body } = protocol.buildProbeRequest(model, PROBE_PROMPT);
        const request = { path, headers: {}, body: JSON.stringify(body) };
        const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
        const { failure } = await (0,request_attempt/* attemptRequest */.D)({ client, protocol, request, signal });
        if (!failure)
            return;
        firstErrorMessage ??= (0,provider_failure/* describeProviderFailure */.nP)(failure, provider, model);
    }
    throw new errors/* InputError */.dz(firstErrorMessage);
}

// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/runner/trial/context.js
var trial_context = __webpack_require__(69417);
// EXTERNAL MODULE: ./build/js/runner/trial/run-agent.js
var run_agent = __webpack_require__(56163);
;// CONCATENATED MODULE: ./build/js/runner/smoke-test.js
// The checks of `doctor` that run the real programs and requests of a trial, as briefly as possible.










const INSTRUCTION = 'Reply with OK. Use no tool and change no file.\n';
const TIMEOUT_SECONDS = 180;
/** Without a model there is no first response to stop at, so a command that runs for this long counts as started. */
const TIMEOUT_SECONDS_WITHOUT_MODEL = 5;
/**
 * Runs the arm's setup, its MCP handshakes and its agent in the task's image, up to the first model response.
 * @returns A description of the steps that succeeded.
 * @throws the redacted error of the first step that fails.
 */
async function smokeTestArm(context, task, arm) {
    const { credentials, redactor } = context;
    (0,debug_log/* setDebugRedactor */._n)(redactor.redactText);
    try {
        await (0,prepare_run/* verifyAgentStarts */.iQ)(context, { task, arm });
        const { hasSentRequest } = await runAgentBriefly({ ...context, runBudget: new budget/* Budget */._({}) }, task, arm);
        const steps = [
            ...(arm.tool.setup ? ['its setup ran'] : []),
            ...Object.keys(arm.tool.mcp).map((name) => `the MCP server ${name} responded`),
            'the agent started',
        ];
        const provider = credentials.armProviders.get(arm);
        if (provider && arm.model) {
            if (!hasSentRequest)
                await probeModel(provider, arm.model.name);
            const request = hasSentRequest ? "the agent's request" : 'a minimal request, although the agent sent none,';
            steps.push(`${arm.model.name} accepts ${request} with the key in ${provider.apiKeyEnvVar}`);
        }
        return steps.join('; ');
    }
    catch (error) {
        throw (0,errors/* redactError */.ki)(error, redactor.redactText);
    }
}
/**
 * Runs the agent with a trivial instruction and without the task's own scripts. Any failure is thrown, even the agent's
 * own.
 */
async function runAgentBriefly(context, task, arm) {
    const artifacts = new artifact_collector/* ArtifactCollector */.A();
    const runtimeContext = { ...(0,trial_context/* createRuntimeContext */.Y)(context, artifacts), skipsTaskScripts: true };
    await using runtime = await task.driver.startTrial(runtimeContext);
    const { agentResult, failure, usage } = await (0,run_agent/* runAgent */.J)(context, {
        ...(0,run_agent/* createAgentTarget */.F)(task, runtime, arm),
        task: { instruction: INSTRUCTION, environment: task.environment },
        timeoutSeconds: arm.model ? TIMEOUT_SECONDS : TIMEOUT_SECONDS_WITHOUT_MODEL,
        artifacts,
        isSmokeTest: true,
    });
    context.signal.throwIfAborted();
    if (failure)
        throw failure.fatalError ?? new errors/* InfrastructureError */.EN(failure.reason);
    const notes = agentResult.notes?.join('. ');
    if (agentResult.ending === 'tool-failure')
        throw new errors/* InputError */.dz(notes);
    if (agentResult.ending === 'failed') {
        throw new errors/* InputError */.dz(`${notes}. ${(0,subprocess/* getLastLines */.S)(artifacts.readFile('logs/agent.log') ?? '')}`.trim());
    }
    return { hasSentRequest: Boolean(usage?.requests) };
}
/**
 * Sends the judge one query with its real settings.
 * @throws InputError if the response is not a JSON object.
 */
async function smokeTestJudge(judge, signal) {
    // The random id prevents a hit in the judge's response cache.
    const response = await judge.queryJson(`Reply with the JSON object {"id": "${(0,external_node_crypto_.randomUUID)()}"}.`, signal, () => { });
    if (!response)
        throw new errors/* InputError */.dz('The judge did not respond with a JSON object.');
}

// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
// EXTERNAL MODULE: ./build/js/cli/terminal-progress.js
var terminal_progress = __webpack_require__(43099);
;// CONCATENATED MODULE: ./build/js/cli/commands/doctor.js

















const MIN_FREE_GB_BY_SANDBOX = { container: 6, host: 1 };
/** Runs checks, and prints one line for each. */
class CheckRunner {
    hasFailure = false;
    #signal;
    constructor(signal) {
        this.#signal = signal;
    }
    /**
     * Runs `callback` as the check called `name`.
     *
     * @param formatSuccess Describes the result of a check that has passed.
     * @returns The result of `callback`, or undefined if the check has failed.
     * @throws An internal error, or any error after an interruption.
     */
    async runCheck(name, callback, formatSuccess) {
        try {
            const value = await callback();
            (0,output/* printLine */.w)(`ok      ${(0,plain_text/* sanitizeLine */.g)(`${name}: ${formatSuccess(value)}`)}`);
            return value;
        }
        catch (error) {
            if ((0,errors/* getErrorOwner */.eR)(error) === 'internal' || this.#signal.aborted)
                throw error;
            this.hasFailure = true;
            (0,output/* printLine */.w)(`FAILED  ${(0,plain_text/* sanitizeLine */.g)(`${name}: ${(0,errors/* getErrorMessage */.u1)(error)}`)}`);
            return undefined;
        }
    }
}
/** Checks everything that a run needs. A check is skipped if one that it depends on has failed. */
async function executeDoctorCommand(flags) {
    const config = (0,load_config/* loadConfig */.Z)(flags);
    const signal = (0,common_process/* installInterruptHandlers */.cE)();
    using progress = (0,terminal_progress/* createTerminalProgress */.q)();
    const checks = new CheckRunner(signal);
    const tasks = await checks.runCheck('tasks', () => (0,plan_plan/* loadTasks */.h6)(config), ({ length }) => `${length} loaded`);
    const plan = tasks &&
        (await checks.runCheck('arms', () => (0,plan_plan/* createPlan */.qT)(config), ({ trials }) => `${(0,strings/* pluralizeNoun */.F1)(trials.length, 'trial')} planned`));
    if (plan)
        printForecast(config, plan);
    const sandboxProvider = await checks.runCheck('sandbox', () => (0,prepare_run/* createSandboxProvider */.Hx)(config, tasks ?? [], progress.logMessage), ({ description }) => description);
    for (const directory of new Set([process.cwd(), (0,external_node_os_.tmpdir)(), sandboxProvider?.storageDirectory ?? (0,external_node_os_.tmpdir)()])) {
        await checks.runCheck(`disk at ${directory}`, () => requireFreeGb(directory, MIN_FREE_GB_BY_SANDBOX[config.sandbox]), (freeGb) => `${freeGb.toFixed(0)} GB free`);
    }
    const dependencies = plan &&
        (await checks.runCheck('keys', () => (0,run_dependencies/* createRunDependencies */.b)(config, (0,plan_plan/* listArmsToRun */.EX)(plan.trials)), () => 'all required secrets are set'));
    if (dependencies && sandboxProvider) {
        await checkArms(checks, { ...dependencies, config, sandboxProvider, signal }, plan);
    }
    const judge = dependencies?.judge;
    if (judge) {
        await checks.runCheck(`judge ${config.judge?.name}`, () => smokeTestJudge(judge, signal), () => 'it responds with JSON');
    }
    return checks.hasFailure ? exit_codes/* EXIT_CODES */.a.failed : exit_codes/* EXIT_CODES */.a.ok;
}
/** Prints the cost and the gate's sensitivity before `doctor` itself spends anything. A small suite is no failure. */
function printForecast(config, plan) {
    const estimates = (0,cost_estimate/* estimateArmCosts */.$i)(plan.planned, config);
    const costUsd = (0,cost_estimate/* sumEstimatedCosts */.Og)(estimates);
    const cost = costUsd === null ? 'The price of a model is unknown.' : `A run is expected to cost ${(0,number_format/* formatUsd */.UK)(costUsd)}.`;
    (0,output/* printLine */.w)(`ok      cost: ${[cost, (0,cost_estimate/* describeExtraTrials */.Pu)(config, estimates)].filter(Boolean).join(' ')}`);
    for (const arm of (0,sensitivity/* estimateSensitivity */.I)(config, plan)) {
        (0,output/* printLine */.w)(`${arm.needs || arm.tooSmall ? 'warning' : 'ok     '} gate: ${(0,plain_text/* sanitizeLine */.g)((0,sensitivity/* formatSensitivity */.v)(arm))}`);
    }
}
/** Starts the evaluators of the plan's first task, and each arm that is not scripted on that task. */
async function checkArms(checks, context, plan) {
    const task = plan.trials[0]?.task;
    const arms = (0,plan_plan/* listArmsToRun */.EX)(plan.trials).filter(({ info }) => !info.scripted);
    if (!task || arms.length === 0)
        return;
    await checks.runCheck(`evaluators of ${task.id}`, () => task.driver.verifyEvaluators(context), () => 'they start');
    for (const arm of arms) {
        await checks.runCheck(`arm ${arm.info.id} on ${task.id}`, () => smokeTestArm(context, task, arm), String);
    }
}
/** Returns the free space of the file system of `directory` in GB, or throws if it is less than `minFreeGb`. */
function requireFreeGb(directory, minFreeGb) {
    const { bavail: freeBlockCount, bsize: blockBytes } = (0,external_node_fs_.statfsSync)(directory);
    const freeGb = (freeBlockCount * blockBytes) / 1e9;
    if (freeGb >= minFreeGb)
        return freeGb;
    throw new errors/* InfrastructureError */.EN(`${freeGb.toFixed(1)} GB are free, but at least ${minFreeGb} GB are required`);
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

/***/ 33069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ geminiProtocol),
/* harmony export */   j: () => (/* binding */ buildGeminiPath)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78810);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69112);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88378);
/* harmony import */ var _remote_content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70716);
// Google's Gemini API.






/** Cached content may define tools, and a service tier changes the price. */
const FORBIDDEN_FIELDS = ['cachedContent', 'serviceTier'];
const getResourceName = (model) => `models/${model.replace(/^models\//, '')}`;
/** Returns the request path that calls `method` of `model`. `method` may include a query string. */
function buildGeminiPath(model, method) {
    return `/v1beta/${getResourceName(model).split('/').map(encodeURIComponent).join('/')}:${method}`;
}
const partSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    text: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    thought: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().catch(false),
    inlineData: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ mimeType: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr })),
    functionCall: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, args: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ })),
    functionResponse: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, response: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ })),
});
const contentSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ role: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch('user'), parts: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(partSchema) });
const declarationSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    description: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    parameters: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    parametersJsonSchema: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    systemInstruction: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(contentSchema),
    tools: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ functionDeclarations: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(declarationSchema) })),
    contents: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(contentSchema),
});
/** This API omits a count that is 0. */
const countOrZeroSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nonnegative().catch(0);
const usageMetadataSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    promptTokenCount: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nonnegative(),
    cachedContentTokenCount: countOrZeroSchema,
    toolUsePromptTokenCount: countOrZeroSchema,
    candidatesTokenCount: countOrZeroSchema,
    thoughtsTokenCount: countOrZeroSchema,
});
const candidateSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    index: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    content: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(contentSchema),
    finishReason: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
});
/** One chunk, or an array of chunks. Without `alt=sse`, a stream is a JSON array. */
const chunksSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    candidates: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(candidateSchema),
    promptFeedback: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ blockReason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    usageMetadata: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(usageMetadataSchema),
    error: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
}));
/** Returns the text of a tool's `response`: its only field if that is a string, and otherwise its JSON. */
function formatToolResult(response) {
    const values = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(response) ? Object.values(response) : [];
    return values.length === 1 && typeof values[0] === 'string' ? values[0] : JSON.stringify(response ?? {});
}
function convertPart(role, part) {
    const { text = '', thought: isThought, inlineData, functionCall: call, functionResponse: result } = part;
    if (result)
        return [{ role: 'tool', callId: result.id, text: formatToolResult(result.response) }];
    if (call)
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)({ toolCalls: [(0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createToolCall */ .vC)(call.id, call.name, call.args)] })];
    if (role === 'model')
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)(isThought ? { reasoning: text } : { text })];
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextMessages */ .om)('user', [inlineData ? `[${inlineData.mimeType}]` : text]);
}
function convertUsage(usage, isComplete) {
    const cachedTokens = usage.cachedContentTokenCount;
    const inputTokens = Math.max(0, usage.promptTokenCount - cachedTokens) + usage.toolUsePromptTokenCount;
    const reasoningTokens = usage.thoughtsTokenCount;
    // Every chunk has a cumulative output count, so only the count of the last chunk is final.
    if (!isComplete)
        return { inputTokens, cachedTokens };
    return { inputTokens, cachedTokens, outputTokens: usage.candidatesTokenCount + reasoningTokens, reasoningTokens };
}
function createResponseReader() {
    const message = (0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)();
    let usage;
    let isComplete = false;
    let error;
    return {
        readEvent(data) {
            for (const chunk of chunksSchema.parse(data)) {
                const candidate = chunk.candidates.find(({ index }) => !index);
                usage = chunk.usageMetadata ?? usage;
                error ??= chunk.error;
                isComplete ||= Boolean(candidate?.finishReason || chunk.promptFeedback);
                for (const delta of candidate?.content?.parts.flatMap((part) => convertPart('model', part)) ?? []) {
                    if (delta.role !== 'assistant')
                        continue;
                    message.text += delta.text;
                    message.reasoning += delta.reasoning;
                    message.toolCalls.push(...delta.toolCalls);
                }
            }
        },
        getResponse: () => ({ message, tokens: usage ? convertUsage(usage, isComplete) : {}, isComplete, error }),
    };
}
const toCamelCase = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
/** The API also accepts every field in snake case, which must not bypass the restrictions. */
function convertKeysToCamelCase(object) {
    return Object.fromEntries(Object.entries(object).map(([name, value]) => [toCamelCase(name), value]));
}
function selectLocalTools(tools) {
    return tools
        .map(convertKeysToCamelCase)
        .flatMap(({ functionDeclarations, computerUse }) => functionDeclarations || computerUse ? [{ functionDeclarations, computerUse }] : []);
}
function restrictRequest(originalBody, model) {
    const body = (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .omitFields */ .jR)(convertKeysToCamelCase(originalBody), FORBIDDEN_FIELDS);
    // A request to count tokens may wrap a complete request.
    const wrappedRequest = body.generateContentRequest;
    return {
        ...(0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .restrictTools */ .Kq)(body, selectLocalTools),
        model: body.model === undefined ? undefined : getResourceName(model),
        systemInstruction: (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceRemoteContent */ .Gx)(body.systemInstruction, { text: _remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOVED_CONTENT_NOTICE */ .Ue }),
        contents: (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceRemoteContent */ .Gx)(body.contents, { text: _remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOVED_CONTENT_NOTICE */ .Ue }),
        generateContentRequest: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(wrappedRequest) ? restrictRequest(wrappedRequest, model) : undefined,
    };
}
const geminiProtocol = {
    name: 'gemini',
    restrictRequest,
    parsePrompt(body) {
        const { systemInstruction, tools, contents } = requestSchema.parse(body);
        const fragments = contents.flatMap(({ role, parts }) => parts.flatMap((part) => convertPart(role, part)));
        return {
            system: systemInstruction?.parts.flatMap(({ text }) => text ?? []) ?? [],
            tools: tools
                .flatMap(({ functionDeclarations }) => functionDeclarations)
                .map(({ parametersJsonSchema, ...tool }) => ({ ...tool, parameters: parametersJsonSchema ?? tool.parameters })),
            messages: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeAssistantMessages */ .Vi)(fragments),
        };
    },
    createResponseReader,
    buildProbeRequest: (model, text) => ({
        path: buildGeminiPath(model, 'streamGenerateContent?alt=sse'),
        body: { contents: [{ role: 'user', parts: [{ text }] }], generationConfig: { maxOutputTokens: 16 } },
    }),
};


/***/ }),

/***/ 94232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ responsesProtocol)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78810);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69112);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88378);
/* harmony import */ var _openai_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18794);
/* harmony import */ var _remote_content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70716);
// OpenAI's Responses API.







const LOCAL_TOOL_TYPES = new Set([
    'function',
    'custom',
    'local_shell',
    'apply_patch',
    'computer',
    'computer_use_preview',
    'tool_search',
]);
/** A stored prompt or conversation may define further tools, and a background response never reports its usage. */
const SERVER_STATE_FIELDS = ['background', 'conversation', 'prompt'];
function selectLocalTools(tools) {
    return [tools]
        .flat()
        .filter(_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)
        .flatMap((tool) => {
        if (tool.type === 'namespace') {
            const nestedTools = selectLocalTools(tool.tools);
            return nestedTools.length > 0 ? [{ ...tool, tools: nestedTools }] : [];
        }
        const isLocalShell = tool.type === 'shell' && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(tool.environment) && tool.environment.type === 'local';
        return LOCAL_TOOL_TYPES.has(tool.type) || isLocalShell ? [tool] : [];
    });
}
/** Restricts an input `item`. An `additional_tools` item and the result of a tool search can define tools too. */
function restrictItem(item) {
    const restrictedItem = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(item) && 'tools' in item ? { ...item, tools: selectLocalTools(item.tools) } : item;
    return (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceRemoteContent */ .Gx)(restrictedItem, { type: 'input_text', text: _remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .REMOVED_CONTENT_NOTICE */ .Ue });
}
const toolSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    description: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    parameters: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
/** A built-in tool has no name, so its type serves as one. */
function convertTool({ type, name, ...fields }) {
    return { name: name || type, ...fields };
}
/** Parses a list of tools, and replaces each namespace with the tools that it contains. */
const toolsSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(toolSchema.extend({ tools: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(toolSchema) })).transform((entries) => entries.flatMap(({ tools: nestedTools, ...entry }) => entry.type === 'namespace'
    ? nestedTools.map((tool) => ({ ...convertTool(tool), namespace: entry.name }))
    : [convertTool(entry)]));
const itemSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().catch('message'),
    role: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().catch('user'),
    content: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .textPartsSchema */ .PI,
    summary: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedTextSchema */ .k9,
    call_id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    namespace: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    arguments: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    input: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    action: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    operation: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    output: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedTextSchema */ .k9,
    tools: toolsSchema,
});
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    instructions: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .textPartsSchema */ .PI,
    tools: toolsSchema,
    input: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? { content: value } : value), itemSchema)),
    previous_response_id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
});
const responseSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    status: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    output: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(itemSchema),
    usage: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(_openai_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .openaiUsageSchema */ .T),
    error: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    response: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(responseSchema),
    item: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(itemSchema),
    error: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
function convertItem(item) {
    const { type, role, content, call_id } = item;
    if (type === 'reasoning')
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .createAssistantMessage */ .q)({ reasoning: item.summary || content.join('\n') })];
    if (type.endsWith('_call')) {
        const name = (0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .getQualifiedToolName */ .i)({ ...item, name: item.name || type.replace(/_call$/, '') });
        const input = item.arguments ?? item.input ?? item.action ?? item.operation;
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .createAssistantMessage */ .q)({ toolCalls: [(0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createToolCall */ .vC)(call_id, name, input)] })];
    }
    if (type.endsWith('_output')) {
        return [{ role: 'tool', callId: call_id, text: item.output || item.tools.map(_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .getQualifiedToolName */ .i).join('\n') }];
    }
    if (role === 'assistant')
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .createAssistantMessage */ .q)({ text: content.join('\n') })];
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextMessages */ .om)(role, content);
}
function createResponseReader() {
    const completedItems = [];
    let response;
    let error;
    return {
        readEvent(data) {
            const event = eventSchema.safeParse(data).data;
            if (!event)
                return;
            error ??= event.error ?? (event.type === 'error' ? data : undefined);
            if (event.type === 'response.output_item.done' && event.item)
                completedItems.push(event.item);
            // A response that is not streamed has no `type`.
            response = event.type || event.error ? (event.response ?? response) : responseSchema.parse(data);
            // Some compatible providers omit the status.
            if (response && event.type === 'response.completed')
                response.status = 'completed';
        },
        getResponse() {
            const items = completedItems.length > 0 ? completedItems : (response?.output ?? []);
            return {
                id: response?.id,
                message: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .buildResponseMessage */ .zQ)(items.flatMap(convertItem)),
                tokens: response?.usage ?? {},
                isComplete: response?.status === 'completed' || response?.status === 'incomplete',
                error: error ?? response?.error,
            };
        },
    };
}
const responsesProtocol = {
    name: 'responses',
    restrictRequest: (body, model) => ({
        ...(0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .restrictTools */ .Kq)((0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .omitFields */ .jR)(body, [..._remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .REMOTE_FIELDS */ .Vg, ...SERVER_STATE_FIELDS]), selectLocalTools),
        model,
        instructions: Array.isArray(body.instructions) ? body.instructions.map(restrictItem) : body.instructions,
        input: Array.isArray(body.input) ? body.input.map(restrictItem) : restrictItem(body.input),
    }),
    parsePrompt(body) {
        const { instructions, tools, input, previous_response_id } = requestSchema.parse(body);
        return {
            system: instructions,
            tools: [...tools, ...input.flatMap((item) => item.tools)],
            messages: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeAssistantMessages */ .Vi)(input.flatMap(convertItem)),
            previousResponseId: previous_response_id,
        };
    },
    createResponseReader,
    buildProbeRequest: (model, content) => ({
        path: '/responses',
        body: { model, stream: true, store: false, max_output_tokens: 16, input: [{ role: 'user', content }] },
    }),
};


/***/ }),

/***/ 50879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ estimateArmCosts),
/* harmony export */   Og: () => (/* binding */ sumEstimatedCosts),
/* harmony export */   Pu: () => (/* binding */ describeExtraTrials)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36589);
/* harmony import */ var _llm_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95822);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69344);
/* harmony import */ var _create_arms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72075);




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
const sumEstimatedCosts = (estimates) => estimates.some(({ costUsd }) => costUsd === null) ? null : (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSum */ .tI)(estimates.map(({ costUsd }) => costUsd ?? 0));
/** Returns a sentence on the cost of a comparison that runs `max-trials`, or undefined if that adds no trials. */
function describeExtraTrials({ gate, trialCount }, estimates) {
    if (!gate.maxTrials || gate.maxTrials <= trialCount)
        return undefined;
    const costUsd = sumEstimatedCosts(estimates);
    const cost = costUsd ? `, which would cost ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)((costUsd * gate.maxTrials) / trialCount)}` : '';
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

/***/ 65910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ estimateSensitivity),
/* harmony export */   v: () => (/* binding */ formatSensitivity)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36589);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13164);
/* harmony import */ var _results_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94150);
/* harmony import */ var _results_gate_hypotheses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37057);
/* harmony import */ var _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46195);
/* harmony import */ var _results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92409);
/* harmony import */ var _trial_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97598);
// Predicts which drop the gate will detect in a planned run, before any trial is paid for.







/** The scores that are assumed for an arm whose noise no baseline shows. */
const ASSUMED_PASS_FAIL_SCORES = { meanScore: 0.8, variance: 0.8 * 0.2, dropsByFailure: true };
const ASSUMED_GRADED_SCORES = { meanScore: 0.8, variance: 0.1 ** 2, dropsByFailure: false };
/** A suite that cannot detect this drop, or the `margin`, is too small to be useful, so the plan says what it needs. */
const USEFUL_DROP = 0.3;
const MAX_SUGGESTED_COUNT = 200;
/**
 * Returns the sensitivity of each arm of `plan` if a later change to it is compared with `baseline`.
 *
 * @param baseline If it lacks an arm, a baseline of `trials` trials with typical noise is assumed.
 */
function estimateSensitivity(config, plan, baseline) {
    const { gate } = config;
    const baselineArms = baseline && (0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .indexResultsByArm */ .S2)(baseline);
    const tasks = [...new Set(plan.trials.map(({ task }) => task))];
    const maxTrials = (0,_trial_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .getMaxTrials */ ._x)(config);
    const entriesByArm = Map.groupBy(plan.planned, ({ arm }) => arm.id);
    const hasCriticalItems = tasks.some(({ items }) => items.some(({ critical }) => critical));
    const rprFraction = (0,_results_gate_hypotheses_js__WEBPACK_IMPORTED_MODULE_1__/* .getKindFraction */ .Rb)('rpr', { settings: gate, hasBaseline: true, hasCriticalItems });
    const alpha = ((1 - gate.confidence) / entriesByArm.size) * rprFraction;
    return [...entriesByArm].map(([id, entries]) => {
        if (entries.every(({ arm }) => (0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isArmDeterministic */ .Tx)(arm, gate))) {
            return { id, detectableDrop: gate.tolerance, basis: 'exact', tooSmall: false, needs: null };
        }
        const { basis, ...scores } = describeScores(tasks, config.trialCount, baselineArms?.get(id));
        const computeDrop = (taskCount, baselineTrials, trials) => {
            const roundBoundaries = (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .computeRoundBoundaries */ .GY)(trials, taskCount);
            return (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .computeDetectableDrop */ .gz)({ ...scores, taskCount, baselineTrials, roundBoundaries }, alpha, gate);
        };
        const usefulDrop = gate.tolerance + (gate.margin || USEFUL_DROP);
        function findMinCount(computeDropAt) {
            const counts = Array.from({ length: MAX_SUGGESTED_COUNT }, (_, index) => index + 1);
            return counts.find((count) => (computeDropAt(count) ?? 1) < usefulDrop) ?? null;
        }
        const detectableDrop = computeDrop(tasks.length, scores.baselineTrials, maxTrials);
        const needs = (detectableDrop ?? 1) < usefulDrop || scores.meanScore <= usefulDrop
            ? null
            : {
                drop: usefulDrop,
                tasks: findMinCount((count) => computeDrop(count, scores.baselineTrials, maxTrials)),
                trials: findMinCount((count) => computeDrop(tasks.length, count, count)),
            };
        const tooSmall = (0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .isTooSmall */ .ug)(tasks.map(() => [scores.baselineTrials, maxTrials]), 1 - gate.confidence);
        return { id, detectableDrop, basis, tooSmall, needs };
    });
}
/** A baseline shows the noise only if it has repeated trials. */
function describeScores(tasks, trialCount, baselineTasks) {
    const samples = tasks
        .map(({ id }) => ({ task: id, before: baselineTasks?.get(id)?.rprs ?? [], after: [] }))
        .filter(({ before }) => before.length > 0);
    if (samples.length > 0 && samples.every(({ before }) => before.length > 1)) {
        return { ...(0,_results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_4__/* .describeDesign */ .Sn)(samples, []), basis: 'baseline' };
    }
    const isPassFail = 2 * tasks.filter(({ items }) => items.length === 1).length >= tasks.length;
    const baselineTrials = samples[0]?.before.length ?? trialCount;
    return { ...(isPassFail ? ASSUMED_PASS_FAIL_SCORES : ASSUMED_GRADED_SCORES), baselineTrials, basis: 'guess' };
}
/** Describes an arm's sensitivity in one or two sentences. */
function formatSensitivity({ id, detectableDrop, basis, tooSmall, needs }) {
    const arm = `arm ${(0,_results_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteName */ .AB)(id)}`;
    if (basis === 'exact')
        return `The gate compares the scores of ${arm} exactly.`;
    const source = basis === 'baseline' ? "the baseline's noise" : 'typical noise';
    const summary = tooSmall
        ? `The suite is too small for the gate to find any drop in ${arm}, so its verdicts will be inconclusive.`
        : detectableDrop === null
            ? `With ${source}, the gate could miss even a drop to 0 in ${arm}.`
            : `With ${source}, the gate will find a drop of ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactPoints */ .Y3)(detectableDrop)} points in ${arm}.`;
    const options = [needs?.tasks && (0,_common_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralizeNoun */ .F1)(needs.tasks, 'task'), needs?.trials && `"trials: ${needs.trials}"`];
    const remedy = options.filter(Boolean).join(', or ');
    return needs && remedy ? `${summary} Finding ${(0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatCompactPoints */ .Y3)(needs.drop)} points needs ${remedy}.` : summary;
}


/***/ }),

/***/ 97598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ planTrialCounts),
/* harmony export */   _x: () => (/* binding */ getMaxTrials),
/* harmony export */   e3: () => (/* binding */ listTrialsToRun)
/* harmony export */ });
/* harmony import */ var _results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13370);
/* harmony import */ var _results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92409);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69344);
/* harmony import */ var _results_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30399);
/* harmony import */ var _cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50879);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84671);
// Decides how many trials each arm gets on each task of a run that has a baseline.







/** Returns the number of trials per task up to which a comparison may continue. */
const getMaxTrials = ({ trialCount, gate }) => Math.max(trialCount, gate.maxTrials ?? 0);
/**
 * Returns `plan` with its final trial counts. A reused arm has the baseline's pooled trials, plus `trials` new ones if
 * the pool needs them. A noisy arm gets `max-trials` on each task that the baseline has, as far as the budget allows.
 */
function planTrialCounts(config, plan, options) {
    const { reusePlan, baseline } = options;
    const reusedResults = Map.groupBy(reusePlan.results, _results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ);
    const baselineDigests = new Map([...(baseline?.planned ?? []), ...(baseline?.results ?? [])].map((entry) => [
        (0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry),
        entry.task.digest,
    ]));
    const isExtensible = (entry) => reusePlan.rerunReasons.has(entry.arm.id) &&
        !(0,_results_gate_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isArmDeterministic */ .Tx)(entry.arm, config.gate) &&
        baselineDigests.get((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry)) === entry.task.digest;
    const newEntries = plan.planned.filter((entry) => !reusedResults.has((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry)));
    const maxTrials = countAffordableTrials(config, newEntries, isExtensible, options);
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .resizePlan */ .gU)(plan, (entry) => {
        const reusedCount = reusedResults.get((0,_results_deduplication_js__WEBPACK_IMPORTED_MODULE_0__/* .getArmTaskKey */ .JQ)(entry))?.length;
        if (reusedCount)
            return reusedCount + (reusePlan.growingArmIds.has(entry.arm.id) ? entry.trials : 0);
        return isExtensible(entry) ? maxTrials : entry.trials;
    });
}
/** A round that exhausts the budget would end inconclusive, so `max-trials` is lowered to what the budget covers. */
function countAffordableTrials(config, entries, isExtensible, { baseline, reservedUsd = 0 }) {
    const { trialCount, budget } = config;
    const maxTrials = getMaxTrials(config);
    if (maxTrials === trialCount || budget.run.usd === undefined)
        return maxTrials;
    const summary = baseline && (0,_results_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summarizeRun */ .lj)(baseline);
    const estimateUsd = (planned) => (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)((0,_cost_estimate_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateArmCosts */ .$i)(planned, config, summary).map(({ costUsd }) => costUsd ?? 0));
    const spareUsd = Math.max(0, budget.run.usd - reservedUsd - estimateUsd(entries));
    const extraTrialUsd = estimateUsd(entries.filter(isExtensible)) / trialCount;
    return extraTrialUsd > 0 ? Math.min(maxTrials, trialCount + Math.floor(spareUsd / extraTrialUsd)) : maxTrials;
}
/** Returns the trials of `plan` that `reusePlan` does not supply. */
function listTrialsToRun(plan, { results, pendingTrialKeys }) {
    const omittedKeys = new Set([...results.map(_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH), ...pendingTrialKeys]);
    return plan.trials.filter((trial) => !omittedKeys.has((0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .getTrialKey */ .Os)(trial)));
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


/***/ }),

/***/ 62479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ lcg)
/* harmony export */ });
/* unused harmony exports randomBates, randomBernoulli, randomBeta, randomBinomial, randomCauchy, randomExponential, randomGamma, randomGeometric, randomInt, randomIrwinHall, randomLogNormal, randomLogistic, randomNormal, randomPareto, randomPoisson, randomUniform, randomWeibull */
// https://d3js.org/d3-random/ v3.0.2 Copyright 2010-2026 Mike Bostock
var defaultSource = Math.random;

var uniform = (function sourceRandomUniform(source) {
  function randomUniform(min, max) {
    min = min == null ? 0 : +min;
    max = max == null ? 1 : +max;
    if (arguments.length === 1) max = min, min = 0;
    else max -= min;
    return function() {
      return source() * max + min;
    };
  }

  randomUniform.source = sourceRandomUniform;

  return randomUniform;
})(defaultSource);

var int = (function sourceRandomInt(source) {
  function randomInt(min, max) {
    if (arguments.length < 2) max = min, min = 0;
    min = Math.floor(min);
    max = Math.floor(max) - min;
    return function() {
      return Math.floor(source() * max + min);
    };
  }

  randomInt.source = sourceRandomInt;

  return randomInt;
})(defaultSource);

var normal = (function sourceRandomNormal(source) {
  function randomNormal(mu, sigma) {
    var x, r;
    mu = mu == null ? 0 : +mu;
    sigma = sigma == null ? 1 : +sigma;
    return function() {
      var y;

      // If available, use the second previously-generated uniform random.
      if (x != null) y = x, x = null;

      // Otherwise, generate a new x and y.
      else do {
        x = source() * 2 - 1;
        y = source() * 2 - 1;
        r = x * x + y * y;
      } while (!r || r > 1);

      return mu + sigma * y * Math.sqrt(-2 * Math.log(r) / r);
    };
  }

  randomNormal.source = sourceRandomNormal;

  return randomNormal;
})(defaultSource);

var logNormal = (function sourceRandomLogNormal(source) {
  var N = normal.source(source);

  function randomLogNormal() {
    var randomNormal = N.apply(this, arguments);
    return function() {
      return Math.exp(randomNormal());
    };
  }

  randomLogNormal.source = sourceRandomLogNormal;

  return randomLogNormal;
})(defaultSource);

var irwinHall = (function sourceRandomIrwinHall(source) {
  function randomIrwinHall(n) {
    if ((n = +n) <= 0) return () => 0;
    return function() {
      for (var sum = 0, i = n; i > 1; --i) sum += source();
      return sum + i * source();
    };
  }

  randomIrwinHall.source = sourceRandomIrwinHall;

  return randomIrwinHall;
})(defaultSource);

var bates = (function sourceRandomBates(source) {
  var I = irwinHall.source(source);

  function randomBates(n) {
    // use limiting distribution at n === 0
    if ((n = +n) === 0) return source;
    var randomIrwinHall = I(n);
    return function() {
      return randomIrwinHall() / n;
    };
  }

  randomBates.source = sourceRandomBates;

  return randomBates;
})(defaultSource);

var exponential = (function sourceRandomExponential(source) {
  function randomExponential(lambda) {
    return function() {
      return -Math.log1p(-source()) / lambda;
    };
  }

  randomExponential.source = sourceRandomExponential;

  return randomExponential;
})(defaultSource);

var pareto = (function sourceRandomPareto(source) {
  function randomPareto(alpha) {
    if ((alpha = +alpha) < 0) throw new RangeError("invalid alpha");
    alpha = 1 / -alpha;
    return function() {
      return Math.pow(1 - source(), alpha);
    };
  }

  randomPareto.source = sourceRandomPareto;

  return randomPareto;
})(defaultSource);

var bernoulli = (function sourceRandomBernoulli(source) {
  function randomBernoulli(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    return function() {
      return Math.floor(source() + p);
    };
  }

  randomBernoulli.source = sourceRandomBernoulli;

  return randomBernoulli;
})(defaultSource);

var geometric = (function sourceRandomGeometric(source) {
  function randomGeometric(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    if (p === 0) return () => Infinity;
    if (p === 1) return () => 1;
    p = Math.log1p(-p);
    return function() {
      return 1 + Math.floor(Math.log1p(-source()) / p);
    };
  }

  randomGeometric.source = sourceRandomGeometric;

  return randomGeometric;
})(defaultSource);

var gamma = (function sourceRandomGamma(source) {
  var randomNormal = normal.source(source)();

  function randomGamma(k, theta) {
    if ((k = +k) < 0) throw new RangeError("invalid k");
    // degenerate distribution if k === 0
    if (k === 0) return () => 0;
    theta = theta == null ? 1 : +theta;
    // exponential distribution if k === 1
    if (k === 1) return () => -Math.log1p(-source()) * theta;

    var d = (k < 1 ? k + 1 : k) - 1 / 3,
        c = 1 / (3 * Math.sqrt(d)),
        multiplier = k < 1 ? () => Math.pow(source(), 1 / k) : () => 1;
    return function() {
      do {
        do {
          var x = randomNormal(),
              v = 1 + c * x;
        } while (v <= 0);
        v *= v * v;
        var u = 1 - source();
      } while (u >= 1 - 0.0331 * x * x * x * x && Math.log(u) >= 0.5 * x * x + d * (1 - v + Math.log(v)));
      return d * v * multiplier() * theta;
    };
  }

  randomGamma.source = sourceRandomGamma;

  return randomGamma;
})(defaultSource);

var beta = (function sourceRandomBeta(source) {
  var G = gamma.source(source);

  function randomBeta(alpha, beta) {
    var X = G(alpha),
        Y = G(beta);
    return function() {
      var x = X();
      return x === 0 ? 0 : x / (x + Y());
    };
  }

  randomBeta.source = sourceRandomBeta;

  return randomBeta;
})(defaultSource);

var binomial = (function sourceRandomBinomial(source) {
  var G = geometric.source(source),
      B = beta.source(source);

  function randomBinomial(n, p) {
    n = +n;
    if ((p = +p) >= 1) return () => n;
    if (p <= 0) return () => 0;
    return function() {
      var acc = 0, nn = n, pp = p;
      while (nn * pp > 16 && nn * (1 - pp) > 16) {
        var i = Math.floor((nn + 1) * pp),
            y = B(i, nn - i + 1)();
        if (y <= pp) {
          acc += i;
          nn -= i;
          pp = (pp - y) / (1 - y);
        } else {
          nn = i - 1;
          pp /= y;
        }
      }
      var sign = pp < 0.5,
          pFinal = sign ? pp : 1 - pp,
          g = G(pFinal);
      for (var s = g(), k = 0; s <= nn; ++k) s += g();
      return acc + (sign ? k : nn - k);
    };
  }

  randomBinomial.source = sourceRandomBinomial;

  return randomBinomial;
})(defaultSource);

var weibull = (function sourceRandomWeibull(source) {
  function randomWeibull(k, a, b) {
    var outerFunc;
    if ((k = +k) === 0) {
      outerFunc = x => -Math.log(x);
    } else {
      k = 1 / k;
      outerFunc = x => Math.pow(x, k);
    }
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * outerFunc(-Math.log1p(-source()));
    };
  }

  randomWeibull.source = sourceRandomWeibull;

  return randomWeibull;
})(defaultSource);

var cauchy = (function sourceRandomCauchy(source) {
  function randomCauchy(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * Math.tan(Math.PI * source());
    };
  }

  randomCauchy.source = sourceRandomCauchy;

  return randomCauchy;
})(defaultSource);

var logistic = (function sourceRandomLogistic(source) {
  function randomLogistic(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      var u = source();
      return a + b * Math.log(u / (1 - u));
    };
  }

  randomLogistic.source = sourceRandomLogistic;

  return randomLogistic;
})(defaultSource);

var poisson = (function sourceRandomPoisson(source) {
  var G = gamma.source(source),
      B = binomial.source(source);

  function randomPoisson(lambda) {
    return function() {
      var acc = 0, l = lambda;
      while (l > 16) {
        var n = Math.floor(0.875 * l),
            t = G(n)();
        if (t > l) return acc + B(n - 1, l / t)();
        acc += n;
        l -= t;
      }
      for (var s = -Math.log1p(-source()), k = 0; s <= l; ++k) s -= Math.log1p(-source());
      return acc + k;
    };
  }

  randomPoisson.source = sourceRandomPoisson;

  return randomPoisson;
})(defaultSource);

// https://en.wikipedia.org/wiki/Linear_congruential_generator#Parameters_in_common_use
const mul = 0x19660D;
const inc = 0x3C6EF35F;
const eps = 1 / 0x100000000;

function lcg(seed = Math.random()) {
  let state = (0 <= seed && seed < 1 ? seed / eps : Math.abs(seed)) | 0;
  return () => (state = mul * state + inc | 0, eps * (state >>> 0));
}




/***/ })

};
