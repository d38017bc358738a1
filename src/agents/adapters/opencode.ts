import { type AgentModel, type CliAgentAdapter, createMcpEntries } from './adapter.ts';
import { getContextTokens, getMaxOutputTokens, selectProtocol } from './model-defaults.ts';

const SDK_PACKAGES = { anthropic: '@ai-sdk/anthropic', responses: '@ai-sdk/openai', chat: '@ai-sdk/openai-compatible' };

function buildModelEntry(model: AgentModel) {
  // Without a context limit, OpenCode never compacts.
  const limit = { context: getContextTokens(model), output: getMaxOutputTokens(model) };
  const effort = model.options?.reasoningEffort;
  if (!effort) return { limit };
  const options = model.api === 'anthropic' ? { effort, thinking: { type: 'adaptive' } } : { reasoningEffort: effort };
  return { limit, reasoning: true, options };
}

export const opencodeAdapter: CliAgentAdapter = {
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
            models: { [model.name]: buildModelEntry(model) },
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
    createTurnCommand: (isFirstTurn) =>
      `${quotedBinPath} run --format json --auto ${isFirstTurn ? '--title trial' : '--continue'}`,
  }),
};
