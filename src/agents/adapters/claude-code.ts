import { type AgentModel, type CliAgentAdapter, createMcpEntries } from './adapter.ts';
import { findContextOverride, getMaxOutputTokens } from './model-defaults.ts';

function buildModelEnv(model: AgentModel): Record<string, string> {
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

export const claudeCodeAdapter: CliAgentAdapter = {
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
    createTurnCommand: (isFirstTurn) =>
      `${quotedBinPath} --print --output-format stream-json --verbose --dangerously-skip-permissions ${isFirstTurn ? '' : '--continue'}` +
      ' --disallowed-tools WebSearch --strict-mcp-config --mcp-config "$HOME/.claude/mcp.json"',
  }),
};
