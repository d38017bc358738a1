// Runs an arm's agent with retries and usage accounting. Trials, `doctor` and the authoring commands share it.
import type { AgentRunContext, CliAgent } from '../../agents/agent.ts';
import type { Arm } from '../../agents/arm.ts';
import { getAgent } from '../../agents/registry.ts';
import { NonRetryableError } from '../../common/errors.ts';
import { getElapsedSeconds } from '../../common/process.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { sumUsage, type Usage } from '../../common/usage.ts';
import { Budget } from '../../llm/budget.ts';
import type { ProxyLog } from '../../llm/proxy/proxy.ts';
import { describeProxyStop } from '../../llm/proxy/stop.ts';
import { buildTrajectory } from '../../llm/trajectory/trajectory.ts';
import type { SandboxEnvironment } from '../../sandbox/environment.ts';
import type { AgentResult, TaskRuntime } from '../../suite/driver.ts';
import { listEnvironments, type Task } from '../../suite/task.ts';
import { type TrialContext, type TrialFailure, toTrialFailure } from './context.ts';

const SMOKE_TEST_RETRY_TIMEOUT_SECONDS = 5;

interface AgentRunRequest extends Pick<AgentRunContext, 'task' | 'workspace' | 'arm' | 'timeoutSeconds' | 'artifacts'> {
  agent: Pick<CliAgent, 'run'>;
  /** These are all built first, so that no agent is paid for a patch that could not be graded. */
  environments: SandboxEnvironment[];
  /**
   * Set by `doctor`: the agent is stopped after its first model response, and failed requests are retried only briefly.
   */
  isSmokeTest?: boolean;
}

type AgentRunEnd =
  | { agentResult: AgentResult; elapsedSeconds: number; failure?: undefined }
  | { agentResult?: undefined; failure: TrialFailure };

/** `usage` is that of the last attempt, and `retriedUsage` is the total of the earlier ones. */
type AgentRun = AgentRunEnd & { usage?: Usage; retriedUsage?: Usage; providerWaitSeconds?: number };

/** Returns the parts of an `AgentRunRequest` that follow from a task and its runtime. */
export function createAgentTarget(task: Task, runtime: TaskRuntime, arm: Arm) {
  const agent = getAgent(arm.info.agent);
  return {
    agent: agent.scripted ? { run: () => agent.replay(task, runtime, arm.info) } : agent,
    arm,
    workspace: runtime,
    environments: listEnvironments(task),
  };
}

/**
 * Runs the agent, with up to 3 attempts on an `InfrastructureError`, and adds `trajectory.json` to `request.artifacts`.
 * It does not throw: an error becomes the result's `failure`.
 */
export async function runAgent(context: TrialContext, request: AgentRunRequest): Promise<AgentRun> {
  const { sandboxProvider, runBudget, signal } = context;
  const { agent, arm, task, environments, artifacts } = request;
  const proxyLogs: ProxyLog[] = [];
  const runContext = createAgentRunContext(context, request, (log) => proxyLogs.push(log));

  async function runAttempts(): Promise<AgentRunEnd> {
    await Promise.all(environments.map((environment) => sandboxProvider.prepareEnvironment(environment)));
    return retryInfrastructureErrors(async () => {
      if (runContext.proxy && runBudget.isExhausted) {
        throw new NonRetryableError(describeProxyStop({ kind: 'run-budget' }));
      }
      const startedAtMs = performance.now();
      const agentResult = await agent.run(runContext);
      return { agentResult, elapsedSeconds: getElapsedSeconds(startedAtMs) };
    }, signal);
  }
  const runEnd = await runAttempts().catch((error) => ({ failure: toTrialFailure(error, signal) }));

  const [lastLog, retriedLogs] = [proxyLogs.at(-1), proxyLogs.slice(0, -1)];
  const trajectory = buildTrajectory({
    agent: { name: arm.info.agent, version: arm.info.version ?? 'unknown', model: arm.model?.name },
    instruction: task.instruction,
    calls: lastLog?.calls ?? [],
  });
  artifacts.writeFile('trajectory.json', `${JSON.stringify(trajectory, null, 2)}\n`);
  const retriedUsage = retriedLogs.length > 0 ? sumUsage(retriedLogs.map(({ usage }) => usage)) : undefined;
  const providerWaitSeconds = lastLog && Math.round(lastLog.wait.retryMs + lastLog.wait.silenceMs) / 1000;
  return { ...runEnd, usage: lastLog?.usage, retriedUsage, providerWaitSeconds };
}

function createAgentRunContext(
  { config, credentials, sandboxProvider, runBudget, signal }: TrialContext,
  { task, workspace, arm, timeoutSeconds, artifacts, isSmokeTest }: AgentRunRequest,
  onProxyClosed: AgentRunContext['onProxyClosed'],
): AgentRunContext {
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
      createTrialBudget: () => new Budget(config.budget.trial),
    };
  const secrets = Object.fromEntries(
    Object.entries(credentials.toolSecrets).filter(([name]) => arm.tool.secrets.includes(name)),
  );
  return { task, workspace, arm, sandboxProvider, signal, timeoutSeconds, secrets, proxy, artifacts, onProxyClosed };
}
