export const id = 9015;
export const ids = [9015];
export const modules = {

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
    const { Agent, ProxyAgent, request } = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19));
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
    const { runAgentTurns } = await Promise.all(/* import() */[__webpack_require__.e(3367), __webpack_require__.e(6752), __webpack_require__.e(6085), __webpack_require__.e(1632), __webpack_require__.e(5341), __webpack_require__.e(5143)]).then(__webpack_require__.bind(__webpack_require__, 20361));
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

/***/ 72696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ retryInfrastructureErrors),
/* harmony export */   m: () => (/* binding */ MAX_ATTEMPTS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74995);
/* harmony import */ var _debug_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50098);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);



const MAX_ATTEMPTS = 3;
/**
 * Runs `operation` up to `MAX_ATTEMPTS` times, with exponential backoff, while it throws a retryable infrastructure error.
 *
 * @param signal Prevents further retries once it is aborted.
 * @throws The error of the last attempt.
 */
function retryInfrastructureErrors(operation, signal) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay)(operation, {
        retries: MAX_ATTEMPTS - 1,
        minTimeout: 500,
        onFailedAttempt: ({ error, attemptNumber }) => (0,_debug_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logDebug */ .MD)(`Attempt ${attemptNumber}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .formatStackTrace */ .Xc)(error)}`),
        shouldRetry: ({ error }) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isInfrastructureError */ .kD)(error) && !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NonRetryableError */ .OI) && !signal?.aborted,
    });
}


/***/ }),

/***/ 36627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ getLastLines),
/* harmony export */   m: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81260);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11189);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97015);



/**
 * Runs a trusted `program` on the host.
 *
 * @returns The program's standard output.
 * @throws {InputError} If `program` is not on the PATH.
 * @throws {InfrastructureError} If it cannot start, or if it fails. The message quotes the last lines of its output.
 */
async function runProgram(program, args, { cwd, env } = {}) {
    const stdoutChunks = [];
    const outputChunks = [];
    // The lookup in `exec` would print a line to standard output for each unreadable directory of the PATH.
    const programPath = await which__WEBPACK_IMPORTED_MODULE_1__(program, { nothrow: true });
    if (!programPath)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${program} is not on the PATH. Install it.`);
    const exitCode = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)(`"${programPath}"`, args, {
        cwd,
        // `exec` passes this on to `spawn`, which ignores undefined values.
        env: env,
        silent: true,
        ignoreReturnCode: true,
        listeners: {
            stdout(chunk) {
                stdoutChunks.push(chunk);
                outputChunks.push(chunk);
            },
            stderr: (chunk) => outputChunks.push(chunk),
        },
    }).catch((cause) => {
        // The library replaces the error of a failed `spawn` with a plain Error, which has no code.
        if (cause instanceof TypeError)
            throw cause;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InfrastructureError */ .EN(`${program} could not be started: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u1)(cause)}`, { cause });
    });
    if (exitCode === 0)
        return Buffer.concat(stdoutChunks);
    const lastLines = getLastLines(Buffer.concat(outputChunks).toString());
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InfrastructureError */ .EN(`${program} exited with ${exitCode}: ${lastLines}`);
}
/** Returns the last `lineCount` lines of a program's `output`, for an error message. */
function getLastLines(output, lineCount = 15) {
    return output.trim().split('\n').slice(-lineCount).join('\n');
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

/***/ 51277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ restorePaths),
/* harmony export */   E1: () => (/* binding */ createTaskGlobMatcher),
/* harmony export */   P8: () => (/* binding */ createGlobMatcher),
/* harmony export */   ao: () => (/* binding */ createPathMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38330);


/** Returns a predicate for the paths that match one of `globs`. */
function createGlobMatcher(globs) {
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_0__(globs, { dot: true });
    // The library's wildcards match no line terminator.
    return (path) => isMatch(path.replace(/[\n\r\u2028\u2029]/g, ' '));
}
/** Returns a predicate for the paths that match one of `patterns`, as a glob or literally, or that lie below a match. */
function createPathMatcher(patterns) {
    const matchesGlob = createGlobMatcher(patterns.flatMap((pattern) => [pattern, `${pattern}/**`]));
    // A file name such as `[id]` contains glob syntax.
    return (path) => patterns.some((pattern) => (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isPathWithin */ .ZU)(path, pattern)) || matchesGlob(path);
}
/**
 * Returns a predicate for the task ids or task paths that `glob` selects. It ignores case, and it also selects everything
 * below a match.
 */
function createTaskGlobMatcher(glob) {
    if (glob === '**')
        return () => true;
    const trimmedGlob = glob.replace(/\/+$/, '') || '/';
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_0__([trimmedGlob, `${trimmedGlob}/**`], { nocase: true, dot: true });
    return (idOrPath) => idOrPath === glob || isMatch(idOrPath);
}
/**
 * Returns `tree` with the paths that satisfy `shouldRestore` as they are in `sourceTree`. Such a path is removed if
 * `sourceTree` does not have it.
 */
function restorePaths(sourceTree, shouldRestore, tree) {
    return (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .overlayTree */ .tV)((0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .filterTree */ .hV)(tree, (path) => !shouldRestore(path)), (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .filterTree */ .hV)(sourceTree, shouldRestore));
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

/***/ 24395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ loadConfig)
});

// UNUSED EXPORTS: findConfigFile

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/input/parse-with-schema.js
var parse_with_schema = __webpack_require__(40783);
// EXTERNAL MODULE: ./build/js/common/input/yaml-file.js + 1 modules
var yaml_file = __webpack_require__(69795);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/llm/provider.js
var provider = __webpack_require__(30445);
;// CONCATENATED MODULE: ./build/js/runner/config/model-schema.js
// The schemas of the config's `model`, `judge`, `budget` and `prices`. Each one maps its YAML keys to camelCase.




const endpointFields = {
    name: field_schemas/* textSchema */.Zu.describe("The provider's name for the model."),
    'base-url': schemas/* url */.OZ5({ protocol: /^https?$/, error: 'must be an http or https URL' })
        .optional()
        .describe("The base URL of a compatible provider. The default is the API's official endpoint."),
    key: field_schemas/* secretEnvVarSchema */.IM.optional().describe('The name of the environment variable that contains the API key.'),
};
const contextTokensSchema = (0,field_schemas/* createCountSchema */.bg)(10_000_000).min(8000);
const modelSchema = (0,field_schemas/* createShorthandSchema */.Lo)('name', (0,field_schemas/* createObjectSchema */.LR)({
    ...endpointFields,
    api: (0,field_schemas/* createEnumSchema */.ns)(provider/* MODEL_APIS */.Q6).optional().describe('The API that the provider implements.'),
    context: contextTokensSchema
        .optional()
        .describe("The size of the model's context window in tokens. The agent uses it to decide when to compact."),
    'reasoning-effort': (0,field_schemas/* createEnumSchema */.ns)(endpoint/* REASONING_EFFORTS */.HQ)
        .optional()
        .describe('How much the model reasons before it responds.'),
    'responses-api': schemas/* stringbool */.uEf()
        .optional()
        .describe('Whether OpenCode and OpenClaw use the Responses API instead of Chat Completions.'),
    'retry-timeout': (0,field_schemas/* createPositiveNumberSchema */.e6)(3600)
        .default(120)
        .describe('The number of seconds for which a failing request is retried before it counts as an outage.'),
})).transform((model) => ({
    name: model.name,
    api: model.api,
    baseUrl: model['base-url'],
    apiKeyEnvVar: model.key,
    contextTokens: model.context,
    reasoningEffort: model['reasoning-effort'],
    hasResponsesApi: model['responses-api'],
    retryTimeoutSeconds: model['retry-timeout'],
}));
const judgeSchema = (0,field_schemas/* createShorthandSchema */.Lo)('name', (0,field_schemas/* createObjectSchema */.LR)({
    ...endpointFields,
    api: (0,field_schemas/* createEnumSchema */.ns)(['anthropic', 'openai']).optional().describe('The API that the provider implements.'),
    diagnose: schemas/* stringbool */.uEf()
        .default(true)
        .describe('Whether the judge also identifies the stage at which each failed trial went wrong.'),
    samples: (0,field_schemas/* createCountSchema */.bg)(15)
        .default(1)
        .describe('The number of verdicts that are sampled for each item. The majority decides.'),
    context: contextTokensSchema.default(120_000).describe("The size of the model's context window in tokens."),
    'max-output-tokens': (0,field_schemas/* createCountSchema */.bg)(1_000_000)
        .optional()
        .describe('A fixed token limit for one response, including reasoning. By default, the limit grows as needed.'),
})).transform((judge) => ({
    name: judge.name,
    api: judge.api,
    baseUrl: judge['base-url'],
    apiKeyEnvVar: judge.key,
    isDiagnosisEnabled: judge.diagnose,
    sampleCount: judge.samples,
    contextTokens: judge.context,
    maxOutputTokens: judge['max-output-tokens'],
}));
const budgetLimitSchema = (0,field_schemas/* createObjectSchema */.LR)({
    usd: (0,field_schemas/* createPositiveNumberSchema */.e6)(1e6).optional().describe('The limit in US dollars.'),
    tokens: (0,field_schemas/* createCountSchema */.bg)(1e12).optional().describe('The limit on the sum of input and output tokens.'),
}).default({});
const budgetSchema = (0,field_schemas/* createObjectSchema */.LR)({
    trial: budgetLimitSchema.describe('The spending limit of one trial.'),
    run: budgetLimitSchema.describe('The spending limit of the whole run.'),
}).prefault({});
const usdSchema = coerce/* number */.ai().nonnegative();
const rateFields = {
    input: usdSchema.describe('The price of uncached input tokens.'),
    output: usdSchema.describe('The price of output tokens.'),
    cached: usdSchema.optional().describe('The price of input tokens that are read from the cache.'),
    'cache-write': usdSchema.optional().describe('The price of input tokens that are written to the cache.'),
    'cache-write-hour': usdSchema
        .optional()
        .describe('The price of input tokens that are written to the cache for one hour.'),
};
function convertRateKeys(fields) {
    const { 'cache-write': cacheWrite, 'cache-write-hour': cacheWriteHour, ...otherFields } = fields;
    return { ...otherFields, cacheWrite, cacheWriteHour };
}
const priceTierSchema = (0,field_schemas/* createObjectSchema */.LR)({
    above: (0,field_schemas/* createCountSchema */.bg)(1e9).describe('The tier applies to a request whose prompt has more tokens than this.'),
    ...rateFields,
}).transform(convertRateKeys);
const pricesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), (0,field_schemas/* createObjectSchema */.LR)({
    ...rateFields,
    tiers: (0,field_schemas/* createListSchema */._V)(priceTierSchema)
        .refine((tiers) => new Set(tiers.map(({ above }) => above)).size === tiers.length, 'has two tiers with the same "above"')
        .transform((tiers) => tiers.toSorted((first, second) => first.above - second.above))
        .optional()
        .describe('The prices of requests with long prompts.'),
}).transform(convertRateKeys));

;// CONCATENATED MODULE: ./build/js/runner/config/arm-schema.js
// The schemas of the config's `arms` and `skill`.





/** Limits `arms`, and each entry's `agent` and `model`. The arm count is the product of the three lengths. */
const MAX_LIST_LENGTH = 100;
const skillSchema = (0,field_schemas/* createShorthandSchema */.Lo)('path', (0,field_schemas/* createObjectSchema */.LR)({
    path: field_schemas/* textSchema */.Zu.default('.').describe('A directory that contains a SKILL.md, or the name of a bundled skill.'),
    repository: field_schemas/* textSchema */.Zu
        .regex(/^[^-]/, 'must be a URL or a path')
        .optional()
        .describe('The git repository that contains the directory.'),
    commit: field_schemas/* commitHashSchema */.bw.optional().describe('The full hash of the commit to check out from the repository.'),
    paired: schemas/* stringbool */.uEf().default(true).describe('Whether each arm also runs without the skill.'),
}).refine(({ repository, commit }) => !repository === !commit, 'must set "repository" and "commit" together'));
const mcpServerSchema = (0,field_schemas/* createShorthandSchema */.Lo)('command', (0,field_schemas/* createObjectSchema */.LR)({
    command: field_schemas/* textSchema */.Zu.describe('A shell command that serves MCP on its standard input and output.'),
    args: (0,field_schemas/* createListSchema */._V)(schemas/* string */.YjP()).default([]).describe("The command's arguments. The shell does not expand them."),
    env: field_schemas/* envVarsSchema */.Vm.default({}).describe('Environment variables for the server.'),
})).transform(({ command, args, env }) => ({ script: [command, ...args.map(strings/* quoteShellWord */.BV)].join(' '), env }));
const formatArmId = (parts) => parts
    .filter(Boolean)
    .join('-')
    .replace(/[^\w.-]+/g, '-');
/** One entry of `arms`. It expands to one arm for each combination of its agents and models. */
const armEntrySchema = (0,field_schemas/* createShorthandSchema */.Lo)('agent', (0,field_schemas/* createObjectSchema */.LR)({
    id: field_schemas/* nameSchema */.Jq.optional().describe("The arm's name in reports. The gate compares arms that have the same id."),
    agent: (0,field_schemas/* createListSchema */._V)((0,field_schemas/* createEnumSchema */.ns)(registry/* AGENT_NAMES */.R), MAX_LIST_LENGTH)
        .default(['command'])
        .describe('A built-in agent, or a list of built-in agents.'),
    command: field_schemas/* textSchema */.Zu
        .optional()
        .describe('A shell command that runs in the workspace and receives the instruction on standard input.'),
    version: schemas/* string */.YjP()
        .regex(/^\d+\.\d+\.\d+[\w.-]*$/, 'must be an exact version, such as 1.2.3')
        .optional()
        .describe("The exact version of the agent's package to install instead of the default version."),
    model: (0,field_schemas/* createListSchema */._V)(modelSchema, MAX_LIST_LENGTH).default([]).describe('A model, or a list of models.'),
    env: field_schemas/* envVarsSchema */.Vm.default({}).describe('Environment variables for the agent.'),
    turns: (0,field_schemas/* createListSchema */._V)(field_schemas/* textSchema */.Zu).default([]).describe('User messages that follow the instruction, in order.'),
    skill: skillSchema.optional().describe('Overrides the top-level skill for this arm.'),
    files: (0,field_schemas/* createListSchema */._V)(schemas/* union */.KCZ([schemas/* literal */.euz('.'), field_schemas/* relativePathSchema */.hw]))
        .default([])
        .describe("Paths, relative to the config file's directory, that are copied to $RUBRICON_TOOL."),
    setup: field_schemas/* textSchema */.Zu.optional().describe('A shell command that runs in $RUBRICON_TOOL before each trial.'),
    secrets: (0,field_schemas/* createListSchema */._V)(field_schemas/* envVarNameSchema */.xQ)
        .default([])
        .describe('The names of environment variables that are passed to the setup command, MCP servers and agent.'),
    mcp: schemas/* record */.g1P(field_schemas/* nameSchema */.Jq.regex(/^[^.]+$/, 'must not contain a dot'), mcpServerSchema)
        .default({})
        .describe('MCP servers, keyed by name.'),
}))
    .refine(({ agent: agents, command }) => agents.length > 0 && agents.every((agent) => (agent === 'command') === Boolean(command)), 'must set either "agent" or "command"')
    .transform(({ id, agent: agents, model: models, ...sharedSettings }) => agents.flatMap((agent) => (models.length > 0 ? models : [undefined]).map((model) => {
    const idParts = id ? [id, agents.length > 1 && agent, models.length > 1 && model?.name] : [agent, model?.name];
    return { ...sharedSettings, id: formatArmId(idParts), agent, model };
})));
const armsSchema = (0,field_schemas/* createListSchema */._V)(armEntrySchema, MAX_LIST_LENGTH);

;// CONCATENATED MODULE: ./build/js/results/gate/settings.js



/**
 * Creates a schema that parses a number from 0 to `maxAmount`, with an optional unit, into a fraction.
 * A number above 0 and up to 1 requires its unit, since `0.8` could mean 0.8 or 80.
 */
function createFractionSchema(unitPattern, formatExample, maxAmount = 100) {
    return coerce/* string */.Yj().transform((input, context) => {
        const [, digits, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+)\s*(.*)$/.exec(input.trim()) ?? [];
        const amount = Number(digits);
        if (!(amount <= maxAmount) || (unit && !unitPattern.test(unit))) {
            context.addIssue(`must be from ${formatExample(0)} to ${formatExample(maxAmount)}`);
        }
        else if (!unit && amount > 0 && amount <= 1) {
            const scaledAmount = Number((amount * 100).toFixed(6));
            context.addIssue(`is ambiguous. Write "${formatExample(scaledAmount)}" or "${formatExample(amount)}"`);
        }
        // Dividing by 100 would turn 99.9 into 0.9990000000000001.
        return Number(`${digits}e-2`);
    });
}
const percentSchema = createFractionSchema(/^%$/, (amount) => `${amount}%`);
// A change is in points and never in percent, which could be read as relative to the baseline.
const pointsSchema = createFractionSchema(/^points?$/i, (amount) => (0,strings/* pluralizeNoun */.F1)(amount, 'point'));
const daysSchema = coerce/* string */.Yj()
    .regex(/^\s*(0|\d+(\.\d+)?\s*(day|hour)s?)\s*$/i, 'must be a time such as "7 days" or "12 hours", or 0')
    .transform((input) => Number.parseFloat(input) / (/hour/i.test(input) ? 24 : 1));
// picomatch throws on very long patterns.
const globSchema = field_schemas/* textSchema */.Zu.max(1000);
const neverRegressItemSchema = (0,field_schemas/* createShorthandSchema */.Lo)('item', (0,field_schemas/* createObjectSchema */.LR)({
    item: field_schemas/* textSchema */.Zu.describe('The id of a rubric item.'),
    tasks: globSchema.default('**').describe('A glob over the ids of the tasks on which it is guarded.'),
}));
/** Parses the config's `gate` section. The output has other keys and units, so it is not valid input. */
const gateSettingsSchema = (0,field_schemas/* createObjectSchema */.LR)({
    tolerance: pointsSchema.default(0).describe('The drop in RPR that is allowed, in points.'),
    margin: pointsSchema.optional().describe('If set, a pass must rule out a drop of this much beyond the tolerance.'),
    'max-trials': (0,field_schemas/* createCountSchema */.bg)(1000)
        .optional()
        .describe('The number of trials per task that a comparison may run while its verdict is open. The default is "trials".'),
    'max-cost-increase': createFractionSchema(/^%$/, (amount) => `${amount}%`, 100_000)
        .default(1)
        .describe("The allowed increase in an agent's cost, tokens and time per trial."),
    confidence: percentSchema
        .refine((level) => level > 0.5 && level <= 0.999, 'must be above 50% and at most 99.9%')
        .default(0.95)
        .describe('The probability that unchanged code is not reported as a regression, over all arms together.'),
    floor: percentSchema.optional().describe('The minimum RPR of every arm.'),
    'task-floors': schemas/* record */.g1P(globSchema, percentSchema)
        .default({})
        .describe('Maps a glob over task ids to the minimum RPR of each matching task.'),
    'never-regress': (0,field_schemas/* createListSchema */._V)(neverRegressItemSchema)
        .default([])
        .describe('Items whose pass rate must not fall, regardless of the tolerance.'),
    deterministic: (0,field_schemas/* createListSchema */._V)(field_schemas/* textSchema */.Zu)
        .default([])
        .describe('Arms that score the same in every trial, so that one trial is enough.'),
    'max-age': daysSchema
        .default(7)
        .describe("How long a baseline's trials may be reused, such as 7 days or 12 hours. 0 disables reuse."),
    reuse: schemas/* record */.g1P(field_schemas/* textSchema */.Zu, schemas/* stringbool */.uEf())
        .default({})
        .describe('Maps an arm id to whether the arm counts as unchanged whenever its settings and files are unchanged.'),
}).transform(({ 'task-floors': taskFloors, 'never-regress': neverRegress, 'max-age': maxAgeDays, 'max-trials': maxTrials, 'max-cost-increase': maxCostIncrease, ...settings }) => ({
    ...settings,
    taskFloors,
    neverRegress,
    maxAgeDays,
    maxTrials,
    maxCostIncrease,
}));

// EXTERNAL MODULE: ./build/js/sandbox/engines/engine.js
var engine = __webpack_require__(20118);
;// CONCATENATED MODULE: ./build/js/runner/config/config-schema.js






const hostSchema = schemas/* string */.YjP()
    .regex(/^(\*\.)?[\w.-]+(:\d+)?$/, 'must be a host such as example.com, *.example.com or example.com:8443');
/** The schema of rubricon.yml. */
const configSchema = (0,field_schemas/* createObjectSchema */.LR)({
    tasks: (0,field_schemas/* createListSchema */._V)(field_schemas/* textSchema */.Zu)
        .default(['**'])
        .describe("The tasks to run: paths relative to this file, globs over the bundled tasks' ids, or PATH#GLOB."),
    arms: armsSchema.default([]).describe('The agents to measure, each with its model and settings.'),
    skill: skillSchema.optional().describe('A skill to evaluate. Each arm runs with and without it.'),
    judge: judgeSchema.optional().describe('The model that grades llm items and diagnoses failed trials.'),
    gate: gateSettingsSchema.prefault({}).describe('The rules that decide whether a change is a regression.'),
    budget: budgetSchema.describe('The spending limits of each trial and of the whole run.'),
    prices: pricesSchema.default({}).describe('Prices in US dollars per million tokens, keyed by model name.'),
    trials: (0,field_schemas/* createCountSchema */.bg)(1000).default(1).describe('The number of trials of each arm on each task.'),
    timeout: (0,field_schemas/* createPositiveNumberSchema */.e6)(6 * 3600)
        .optional()
        .describe("The agent's timeout per trial in seconds. It overrides the task's, and excludes provider delays."),
    sandbox: (0,field_schemas/* createEnumSchema */.ns)(['container', 'host'])
        .default('container')
        .describe('Where agents and evaluators run. The host sandbox hides no file from the agent.'),
    engine: (0,field_schemas/* createEnumSchema */.ns)(engine/* ENGINE_NAMES */.Gw)
        .optional()
        .describe('The container engine. The default is the first one that responds.'),
    'base-image': field_schemas/* imageNameSchema */.GX
        .default('debian:trixie-slim')
        .describe('The Debian 13 image on which task images are built.'),
    images: field_schemas/* textSchema */.Zu.optional().describe('The path of an index of published images, as "rubricon images" prints it.'),
    concurrency: (0,field_schemas/* createCountSchema */.bg)(256)
        .optional()
        .describe('The number of agents that run concurrently. Up to as many other trials are graded at the same time.'),
    'allow-hosts': (0,field_schemas/* createListSchema */._V)(hostSchema)
        .default([])
        .describe("Hosts that the agent may reach in addition to the task's package registries."),
    'allow-privileged': (0,field_schemas/* createListSchema */._V)(field_schemas/* textSchema */.Zu)
        .default([])
        .describe('The ids of the tasks that may run in a privileged container.'),
    'sandbox-keys': field_schemas/* secretEnvVarSchema */.IM
        .optional()
        .describe("The name of the environment variable with credentials for Alipay's sandbox, for tasks that support it."),
});
/** Maps the top-level keys of rubricon.yml, except `arms`, to the property names that the code uses. */
const convertConfigKeys = (file) => ({
    taskPatterns: file.tasks,
    skill: file.skill,
    judge: file.judge,
    gate: file.gate,
    budget: file.budget,
    prices: file.prices,
    trialCount: file.trials,
    timeoutSeconds: file.timeout,
    sandbox: file.sandbox,
    engine: file.engine,
    baseImage: file['base-image'],
    imageIndexPath: file.images,
    concurrency: file.concurrency,
    allowedHosts: file['allow-hosts'],
    privilegedTaskIds: file['allow-privileged'],
    alipayCredentialsEnvVar: file['sandbox-keys'],
});

;// CONCATENATED MODULE: ./build/js/runner/config/load-config.js









/** The overrides that have a single value and the same name as their key in the file. */
const SCALAR_OVERRIDE_KEYS = ['skill', 'judge', 'trials', 'timeout', 'sandbox', 'engine', 'concurrency'];
/**
 * Reads the config file, if there is one, and applies `overrides` to it.
 *
 * @param directory The directory that is searched for rubricon.yml, and against which paths in `overrides` are resolved.
 * @param env Becomes `Config.env`.
 * @throws {InputError} If the file or an override is invalid.
 */
function loadConfig(overrides, directory = '.', env = process.env) {
    const filePath = findConfigFile(overrides.config, directory);
    const yamlFile = filePath === undefined ? undefined : (0,yaml_file/* openYamlFile */.OM)(filePath);
    const fileValues = yamlFile?.parseData(configSchema) ?? configSchema.parse({});
    const fileArms = fileValues.arms.flatMap((arms, index) => {
        const sourceLocation = yamlFile?.getSourceLocation(['arms', index]);
        return arms.map((arm) => ({ ...arm, sourceLocation }));
    });
    const overrideValues = parseOverrides(overrides);
    const selectedArms = selectArms(overrides, fileArms);
    const settings = convertConfigKeys({ ...fileValues, ...overrideValues });
    const checkoutDirectory = (0,external_node_path_.resolve)(directory);
    const fileDirectory = filePath ? (0,external_node_path_.resolve)((0,external_node_path_.dirname)(filePath)) : checkoutDirectory;
    const getBaseDirectory = (key) => (key in overrideValues ? checkoutDirectory : fileDirectory);
    return {
        ...settings,
        imageIndexPath: settings.imageIndexPath && (0,external_node_path_.resolve)(fileDirectory, settings.imageIndexPath),
        arms: selectedArms.length > 0 ? selectedArms : fileArms,
        env,
        filePath,
        fileData: yamlFile?.parseData(schemas/* unknown */.L5J()),
        checkoutDirectory,
        flags: formatOverrideFlags(overrides),
        baseDirectories: { tasks: getBaseDirectory('tasks'), skill: getBaseDirectory('skill'), arms: fileDirectory },
        getSourceLocation: (...keyPath) => keyPath[0] in overrideValues ? undefined : yamlFile?.getSourceLocation(keyPath),
    };
}
/**
 * Returns the path of the config file, or undefined if `explicitPath` is not set and `directory` has no rubricon.yml.
 * The path stays relative if `directory` is `.`, so that error messages show it as the user typed it.
 */
function findConfigFile(explicitPath, directory) {
    if (!explicitPath)
        return (0,yaml_file/* findYamlFile */.xX)(directory === '.' ? directory : (0,external_node_path_.resolve)(directory), 'rubricon.yml');
    return directory === '.' ? explicitPath : (0,external_node_path_.resolve)(directory, explicitPath);
}
/** Validates the overrides with the file's schema, and returns only the keys that they set, without defaults. */
function parseOverrides(overrides) {
    const rawValues = {
        ...Object.fromEntries(SCALAR_OVERRIDE_KEYS.map((key) => [key, overrides[key]])),
        tasks: overrides.tasks?.length ? overrides.tasks : undefined,
    };
    const parsedValues = (0,parse_with_schema/* parseWithSchema */.fe)(configSchema, rawValues, ([key]) => String(key));
    return Object.fromEntries(Object.entries(parsedValues).filter(([key]) => rawValues[key]));
}
/** Returns the arms of `fileArms` that the overrides select by id, followed by the arms that the overrides define. */
function selectArms({ agent = [], agentCommand, model = [] }, fileArms) {
    const requestedNames = new Set(agent.map((name) => name.toLowerCase()));
    const selectedArms = fileArms.filter(({ id }) => requestedNames.has(id.toLowerCase()));
    const agentNames = [...requestedNames].filter((name) => !selectedArms.some(({ id }) => id.toLowerCase() === name));
    const unknownName = agentNames.find((name) => !registry/* AGENT_NAMES */.R.includes(name));
    if (unknownName !== undefined) {
        const validNames = new Set([...fileArms.map(({ id }) => id), ...registry/* AGENT_NAMES */.R]);
        const suggestion = (0,field_schemas/* formatSuggestion */.yR)(unknownName, [...validNames]);
        throw new errors/* InputError */.dz(`agent: there is no agent or arm "${unknownName}". ${suggestion}`);
    }
    const armEntries = [
        ...agentNames.map((name) => ({ agent: name, model: (0,registry/* getAgent */.W)(name).scripted ? [] : model })),
        ...(agentCommand === undefined ? [] : [{ command: agentCommand, model }]),
    ];
    if (model.length > 0 && armEntries.every((entry) => entry.model.length === 0)) {
        throw new errors/* InputError */.dz('model: requires "agent" to name a built-in agent that uses a model, or "agent-command". It does not apply to the arms of the config file.');
    }
    return [...selectedArms, ...(0,parse_with_schema/* parseWithSchema */.fe)(armsSchema, armEntries, ([, key = 'agent']) => String(key)).flat()];
}
/** Omits `engine` and `concurrency`, which do not affect what is measured. */
function formatOverrideFlags(overrides) {
    const { config, tasks, agent, agentCommand, model, skill, judge, trials, timeout, sandbox } = overrides;
    const flags = { config, tasks, agent, 'agent-command': agentCommand, model, skill, judge, trials, timeout, sandbox };
    return Object.entries(flags).flatMap(([flag, values]) => [values ?? []].flat().flatMap((value) => [`--${flag}`, value]));
}


/***/ }),

/***/ 20118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gw: () => (/* binding */ ENGINE_NAMES),
/* harmony export */   Pt: () => (/* binding */ ignoreEngineFailure),
/* harmony export */   W: () => (/* binding */ parseEngineJson)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97015);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78810);
/* harmony import */ var _common_strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13164);



const ENGINE_NAMES = ['docker', 'podman'];
/**
 * Parses an engine's response without validating its fields.
 *
 * @throws InfrastructureError unless `text` is a JSON object or array.
 */
function parseEngineJson(text) {
    const value = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .B)(text);
    if (typeof value === 'object' && value !== null)
        return value;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InfrastructureError */ .EN(`The engine's response is not a JSON object or array: ${(0,_common_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateMiddle */ .kU)(text.trim(), 200)}`);
}
/** Returns undefined for a failure of the engine, and rethrows any other error. */
function ignoreEngineFailure(error) {
    if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InfrastructureError */ .EN)
        return undefined;
    throw error;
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

/***/ 86577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ SETUP_TIMEOUT_SECONDS)
/* harmony export */ });
/** The timeout of any command that installs dependencies, an agent or a tool. */
const SETUP_TIMEOUT_SECONDS = 900;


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
        Promise.all(/* import() */[__webpack_require__.e(1462), __webpack_require__.e(7903)]).then(__webpack_require__.bind(__webpack_require__, 37903)),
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
            Promise.all(/* import() */[__webpack_require__.e(3367), __webpack_require__.e(7799), __webpack_require__.e(2119)]).then(__webpack_require__.bind(__webpack_require__, 2119)),
        ]);
        return { start: (network) => startAlipayInstance(account, network) };
    },
};
/** The services that a task can list under `services`, by name. */
const SERVICES = { alipay: alipayService };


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


/***/ })

};
