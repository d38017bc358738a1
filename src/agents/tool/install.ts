import { posix } from 'node:path';
import { quoteShellWord } from '../../common/strings.ts';
import type { InstalledPackage } from '../../sandbox/provider.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { assertCommandExists } from '../../sandbox/start-failure.ts';
import type { AgentRunContext } from '../agent.ts';
import type { Arm } from '../arm.ts';
import { ToolCallCounter } from './call-counter.ts';
import { verifyMcpServer } from './mcp-handshake.ts';
import { runToolSetup } from './setup.ts';

/** What an agent needs in order to use the arm's tool. An arm without a tool has one too, which counts nothing. */
export interface InstalledTool {
  /** The agent's environment variables. */
  env: Record<string, string>;
  /** Shell code that sets the agent's PATH, and must precede its command. */
  preamble: string;
  /** The executable that starts each MCP server, by the server's name. */
  mcpLaunchers: Record<string, string>;
  /**
   * Records which MCP servers have responded to the agent. Call it at each model request, because the model's commands
   * can delete the logs.
   */
  recordHandshakes(): void;
  /**
   * Counts the agent's calls of the tool.
   *
   * @returns The count of each command by its name and of each MCP server by `mcp:NAME`, or undefined without a tool.
   * @throws ToolSetupError if an MCP server never responded to the agent.
   */
  countCalls(): Promise<Record<string, number> | undefined>;
}

/** Returns shell code that adds the agent's Node to the end of the PATH, so that a task's own Node takes precedence. */
const createNodeFallbackPreamble = (agentPackage?: InstalledPackage) =>
  agentPackage ? `PATH="$PATH":${quoteShellWord(posix.dirname(agentPackage.nodePath))}\n` : '';

/**
 * Checks that the image has the first command of the arm's `setup` or, if there is no `setup` that could install them, of
 * its `command` and its MCP servers.
 *
 * @throws InputError if one is missing.
 */
export async function assertArmCommandsExist(
  sandbox: Sandbox,
  { info, command, env, tool }: Arm,
  agentPackage?: InstalledPackage,
): Promise<void> {
  // A server with its own PATH may find a command that this lookup would not.
  if (Object.values(tool.mcp).some((server) => server.env.PATH)) return;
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
    await assertCommandExists(sandbox, { script, env }, `"${configKey}" of the arm ${info.id}`, options);
}

/**
 * Writes the files of the arm's tool to `sandbox`, runs its setup, and verifies its MCP servers.
 *
 * @param sessionEnv The variables of the sandbox's network, services and application.
 * @throws ToolSetupError if the setup or an MCP server fails.
 * @throws InfrastructureError if the setup fails during an outage of a registry.
 */
export async function installTool(
  sandbox: Sandbox,
  context: AgentRunContext,
  sessionEnv: Record<string, string>,
  agentPackage?: InstalledPackage,
): Promise<InstalledTool> {
  const { arm, secrets } = context;
  const { files, setup, mcp: mcpServers } = arm.tool;
  const agentEnv = { ...sessionEnv, ...arm.env, ...secrets };
  const nodePreamble = createNodeFallbackPreamble(agentPackage);
  if (files.size === 0 && !setup && Object.keys(mcpServers).length === 0) {
    return {
      env: agentEnv,
      preamble: nodePreamble,
      mcpLaunchers: {},
      recordHandshakes() {},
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
  if (setup) await runToolSetup(sandbox, context, toolPreamble + setup, { NPM_CONFIG_PREFIX: toolDirectory, ...env });

  const callCounter = new ToolCallCounter(sandbox, { directory: counterDirectory, mcpServers, env });
  const { mcpLaunchers } = callCounter;
  await callCounter.writeMcpLaunchers(toolPreamble);
  await Promise.all(Object.entries(mcpLaunchers).map(([name, path]) => verifyMcpServer(sandbox, name, path)));
  // Counting starts after the verification, so that its handshakes are not attributed to the agent.
  await callCounter.startCounting();
  return {
    env,
    preamble: `${nodePreamble}PATH=${quoteShellWord(callCounter.binDirectory)}:"$PATH"\n`,
    mcpLaunchers,
    recordHandshakes: () => callCounter.recordHandshakes(),
    countCalls: () => callCounter.countCalls(),
  };
}
