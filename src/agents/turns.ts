import assert from 'node:assert';
import { InfrastructureError, InputError, NonRetryableError } from '../common/errors.ts';
import { quoteShellWord } from '../common/strings.ts';
import { getLastLines } from '../common/subprocess.ts';
import { createFileEntry, type FileTree, prefixPaths } from '../common/tree/file-tree.ts';
import { createModelProxy, type ModelProxy, type ProxyLog } from '../llm/proxy/proxy.ts';
import { describeProxyStop, type ProxyStop } from '../llm/proxy/stop.ts';
import type { InstalledPackage } from '../sandbox/provider.ts';
import { describeExit, type ExecResult, getLoopbackOrigin, type Sandbox } from '../sandbox/sandbox.ts';
import { findStartFailure } from '../sandbox/start-failure.ts';
import type { AgentOutcome } from '../suite/driver.ts';
import type { AdapterContext, AgentAdapter, AgentConfiguration, AgentModel } from './adapters/adapter.ts';
import type { AgentRunContext } from './agent.ts';
import type { Arm } from './arm.ts';
import { AgentStartError, ToolSetupError } from './errors.ts';
import { wasSkillOpened } from './skill-use.ts';
import { AgentTimeout } from './timeout.ts';
import type { InstalledTool } from './tool/install.ts';

/** This is only an upper bound for `Sandbox.exec`. `AgentTimeout` ends a turn much earlier. */
const MAX_TURN_SECONDS = 24 * 3600;

/** An agent in a sandbox whose tool has been installed. */
interface PreparedAgent {
  sandbox: Sandbox;
  adapter: AgentAdapter;
  /** Undefined for an arm's own command. */
  agentPackage?: InstalledPackage;
  tool: InstalledTool;
  /** The user's message of each turn. There is at least one. */
  messages: string[];
}

interface TurnsOutcome extends Pick<AgentOutcome, 'ending' | 'notes' | 'skillOpened'> {
  /** The shell's message, if the arm's `command` could not start and so called no model. */
  startFailure?: string;
}

/** The result of the turn that failed or, if none did, of the final turn. */
interface LastTurnResult extends ExecResult {
  /** Whether the turn timed out because failed requests to the provider consumed the time. */
  isTimeoutSpentOnFailures: boolean;
}

/**
 * Starts the model proxy, configures the agent, and runs one turn for each message until a turn fails. All turns share
 * one timeout. A crash, a timeout or a spent trial budget is an outcome, not an exception.
 *
 * @throws InputError if the provider rejects the configuration, or an agent CLI exits before its first model request.
 * @throws ToolSetupError if it does so because of an MCP server.
 * @throws InfrastructureError if the provider is unavailable, or the run's budget is spent.
 */
export async function runAgentTurns(context: AgentRunContext, agent: PreparedAgent): Promise<TurnsOutcome> {
  const { arm, signal, proxy: proxyOptions } = context;
  const isAgentCli = agent.adapter.npmPackage !== undefined;
  const proxy =
    proxyOptions &&
    createModelProxy({
      ...proxyOptions,
      agentUsesTools: isAgentCli,
      signal,
      trialBudget: proxyOptions.createTrialBudget(),
    });
  let lastTurn: LastTurnResult;
  let proxyLog: ProxyLog | undefined;
  try {
    const configuration = await configureAgent(arm, agent, proxy);
    lastTurn = await executeTurns(context, agent, configuration, proxy);
  } finally {
    proxyLog = await proxy?.close();
    if (proxyLog) context.onProxyClosed(proxyLog);
  }

  const { stop, calls = [] } = proxyLog ?? {};
  if (stop && stop.kind !== 'trial-budget') throw createProxyStopError(stop);
  if (lastTurn.isTimeoutSpentOnFailures) {
    throw new InfrastructureError(
      `Failed requests to ${arm.model?.name} used up the agent's timeout: ${proxyLog?.lastFailure}`,
    );
  }
  if (!stop && isAgentCli && calls.length === 0) throw createStartError(lastTurn, arm);

  const skillOpened = arm.skill && proxyLog && wasSkillOpened(arm.skill, calls);
  if (stop) return { skillOpened, ending: 'budget', notes: [describeProxyStop(stop)] };
  if (lastTurn.code === 0) return { skillOpened, ending: 'finished', notes: [] };
  return {
    skillOpened,
    ending: lastTurn.timedOut ? 'timeout' : 'failed',
    notes: [`The agent ${describeExit(lastTurn)}`],
    startFailure: calls.length === 0 ? findStartFailure(lastTurn)?.message : undefined,
  };
}

/** Serves `proxy` in the sandbox, and writes the agent's configuration files and the arm's skill to the home directory. */
async function configureAgent(arm: Arm, agent: PreparedAgent, proxy?: ModelProxy): Promise<AgentConfiguration> {
  const { sandbox, adapter, tool } = agent;
  const model = arm.model && proxy && (await serveModel(agent, arm.model, proxy));
  const { home, workspace } = sandbox.directories;
  const configuration = createConfiguration(arm, agent, { home, workspace, mcpLaunchers: tool.mcpLaunchers }, model);
  const configFiles: FileTree = new Map(
    Object.entries(configuration.homeFiles ?? {}).map(([path, text]) => [path, createFileEntry(text)]),
  );
  const skillFiles = arm.skill ? prefixPaths(`${adapter.skillsDirectory}/${arm.skill.name}`, arm.skill.files) : [];
  await sandbox.writeFiles(home, new Map([...configFiles, ...skillFiles]));
  return configuration;
}

async function serveModel(
  { sandbox, tool }: PreparedAgent,
  { name, api, options, baseUrl }: NonNullable<Arm['model']>,
  proxy: ModelProxy,
): Promise<AgentModel> {
  const port = await sandbox.serveHttp((request, response) => {
    tool.recordHandshakes();
    proxy.listener(request, response);
  });
  return { name, api, options, providerUrl: baseUrl, origin: getLoopbackOrigin(port), apiKey: proxy.dummyApiKey };
}

/** The assertions hold for every arm that the config's validation accepts. */
function createConfiguration(
  { command }: Arm,
  { adapter, agentPackage }: PreparedAgent,
  adapterContext: AdapterContext,
  model?: AgentModel,
): AgentConfiguration {
  if (!adapter.npmPackage) {
    assert(command !== undefined, 'An arm without an agent CLI must have a command');
    return adapter.configure({ ...adapterContext, command, model });
  }
  assert(agentPackage && model, 'An agent CLI must be installed and have a model');
  const [quotedBinPath, quotedNodePath] = [quoteShellWord(agentPackage.binPath), quoteShellWord(agentPackage.nodePath)];
  return adapter.configure({ ...adapterContext, quotedBinPath, quotedNodePath, model });
}

/** Runs the turns and logs their output. The running turn is killed when the timeout expires or `proxy` stops. */
async function executeTurns(
  { task, arm, timeoutSeconds, artifacts }: AgentRunContext,
  { sandbox, tool, messages }: PreparedAgent,
  { env, createTurnCommand }: AgentConfiguration,
  proxy?: ModelProxy,
): Promise<LastTurnResult> {
  const timeout = new AgentTimeout(timeoutSeconds, arm.model?.retryTimeoutSeconds ?? 0, proxy?.getWait);
  const pollingController = new AbortController();
  const stop = Promise.race([timeout.waitUntilExpired(pollingController.signal), ...(proxy ? [proxy.stopped] : [])]);
  artifacts.writeFile('logs/agent.log', '');
  try {
    for (let turnNumber = 1; ; turnNumber++) {
      const command = {
        script: tool.preamble + createTurnCommand(turnNumber === 1),
        env: { ...env, ...tool.env, HOME: sandbox.directories.home, RUBRICON_TURN: `${turnNumber}` },
        stdin: messages[turnNumber - 1],
        detach: task.environment.external?.keepsProcesses,
      };
      const execResult = await sandbox.exec(command, { timeoutSeconds: MAX_TURN_SECONDS, stop });
      artifacts.appendFile('logs/agent.log', execResult.output);
      if (execResult.code === 0 && turnNumber < messages.length) continue;
      const timedOut = execResult.code === null && timeout.hasExpired;
      return { ...execResult, timedOut, isTimeoutSpentOnFailures: timedOut && timeout.isSpentOnFailures };
    }
  } finally {
    pollingController.abort();
  }
}

function createProxyStopError(stop: ProxyStop): unknown {
  if (stop.kind === 'internal') return stop.error;
  if (stop.kind === 'misconfigured') return new InputError(stop.reason);
  return new (stop.kind === 'outage' ? InfrastructureError : NonRetryableError)(describeProxyStop(stop));
}

/** Returns the error for an agent CLI that ended with `execResult` before its first model request. */
function createStartError(execResult: ExecResult, { info, tool }: Arm): Error {
  const output = getLastLines(execResult.output);
  const message = `${info.agent} ${describeExit(execResult)} before its first model request. ${output}`.trim();
  if (execResult.timedOut) return new InfrastructureError(message);
  // Codex exits if it cannot connect to an MCP server.
  const mentionsMcpServer = Object.keys(tool.mcp).some((name) => output.includes(name)) && /\bMCP\b/.test(output);
  return mentionsMcpServer
    ? new ToolSetupError(message)
    : new AgentStartError(`The arm ${info.id} cannot start: ${message}`);
}
