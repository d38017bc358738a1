import { type AgentModel, type CommandAdapter, createMcpEntries } from './adapter.ts';

/** Returns the variables that the official SDK of the model's API reads, and Rubricon's own. */
function buildModelEnv({ name, api, origin, apiKey, options }: AgentModel): Record<string, string> {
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

export const commandAdapter: CommandAdapter = {
  apis: ['openai', 'anthropic', 'gemini'],
  skillsDirectory: '.agents/skills',
  configure: ({ command, home, mcpLaunchers, model }) => ({
    homeFiles: { '.agents/mcp.json': JSON.stringify({ mcpServers: createMcpEntries(mcpLaunchers) }) },
    env: {
      ...(model && buildModelEnv(model)),
      RUBRICON_MCP_CONFIG: `${home}/.agents/mcp.json`,
      RUBRICON_SKILLS: `${home}/.agents/skills`,
    },
    createTurnCommand: () => command,
  }),
};
