import { type AgentModel, type CliAgentAdapter, createMcpEntries } from './adapter.ts';
import { getContextTokens, getMaxOutputTokens, selectProtocol } from './model-defaults.ts';

const API_NAMES = { anthropic: 'anthropic-messages', responses: 'openai-responses', chat: 'openai-completions' };

/** OpenClaw disables reasoning unless a model's entry sets `reasoning`, so that is set for all models except these. */
const MODELS_WITHOUT_REASONING = /claude-[23]|gpt-[34]/i;

/** Returns the thinking level, or undefined for a model without reasoning. `medium` is OpenClaw's own default. */
function selectThinkingLevel({ name, options }: AgentModel): string | undefined {
  if (options?.reasoningEffort) return options.reasoningEffort === 'none' ? 'off' : options.reasoningEffort;
  return MODELS_WITHOUT_REASONING.test(name) ? undefined : 'medium';
}

function buildModelEntry(model: AgentModel) {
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

export const openclawAdapter: CliAgentAdapter = {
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
    createTurnCommand: () =>
      `cat >"$HOME/.openclaw/message" && ${quotedNodePath} ${quotedBinPath} agent --local --session-id trial --timeout 0 --json` +
      ' --message-file "$HOME/.openclaw/message"',
  }),
};
