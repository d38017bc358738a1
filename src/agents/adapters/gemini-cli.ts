import { type AgentModel, type CliAgentAdapter, createMcpEntries } from './adapter.ts';

/** Gemini CLI assumes this context size. Its compaction threshold is a fraction of it, by default one half. */
const ASSUMED_CONTEXT_TOKENS = 1_048_576;

function buildModelSettings({ options: { contextTokens, reasoningEffort } = {} }: AgentModel) {
  const generateContentConfig = { thinkingConfig: { thinkingLevel: reasoningEffort?.toUpperCase() } };
  // `chat-base` is the base configuration of every conversation. Matching the model's name would miss a model that the
  // CLI replaces with its successor.
  const override = { match: { model: 'chat-base' }, modelConfig: { generateContentConfig } };
  return {
    model: contextTokens && { compressionThreshold: Math.min(1, contextTokens / 2 / ASSUMED_CONTEXT_TOKENS) },
    modelConfigs: reasoningEffort && { customOverrides: [override] },
  };
}

export const geminiCliAdapter: CliAgentAdapter = {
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
    createTurnCommand: (isFirstTurn) =>
      `${quotedNodePath} ${quotedBinPath} --yolo --skip-trust --output-format stream-json ${isFirstTurn ? '' : '--resume latest'}`,
  }),
};
