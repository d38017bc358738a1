import { stringify } from 'smol-toml';
import { type CliAgentAdapter, createMcpEntries } from './adapter.ts';
import { findContextOverride } from './model-defaults.ts';

export const codexAdapter: CliAgentAdapter = {
  npmPackage: { name: '@openai/codex', version: '0.177.4', bin: 'codex' },
  apis: ['openai'],
  skillsDirectory: '.agents/skills',
  configure: ({ quotedNodePath, quotedBinPath, model, mcpLaunchers }) => ({
    homeFiles: {
      '.codex/config.toml': stringify({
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
    createTurnCommand: (isFirstTurn) =>
      `${quotedNodePath} ${quotedBinPath} exec ${isFirstTurn ? '' : 'resume --last'} --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox -`,
  }),
};
