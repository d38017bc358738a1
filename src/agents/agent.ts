import type { Budget } from '../llm/budget.ts';
import type { ModelApi } from '../llm/provider.ts';
import type { ProxyLog, ProxyOptions } from '../llm/proxy/proxy.ts';
import type { ArmInfo } from '../results/schema.ts';
import type { ArtifactCollector } from '../suite/artifact-collector.ts';
import type { AgentResult, AgentWorkspace, SandboxContext, TaskRuntime } from '../suite/driver.ts';
import type { Task } from '../suite/task.ts';
import type { Arm } from './arm.ts';

export type Agent = CliAgent | ScriptedAgent;

interface BaseAgent {
  /** The version that is installed unless the arm specifies another. */
  version?: string;
  /** The APIs through which the agent can call a model. The first is its default. */
  apis?: [ModelApi, ...ModelApi[]];
  /** @throws InputError if the agent cannot run on `task`. */
  assertSupportsTask?(task: Task): void;
  /**
   * Checks that the agent's program can start in the task's environment. It calls no model.
   * @throws InputError if it cannot.
   */
  verifyStart?(context: SandboxContext & { task: Task; arm: Arm }): Promise<void>;
}

/** An agent that runs as a program in a sandbox. */
export interface CliAgent extends BaseAgent {
  scripted?: undefined;
  /**
   * Runs the agent on `context.task`. A failure of the agent itself is part of the result.
   * @throws InputError or InfrastructureError for a failure that is not the agent's.
   */
  run(context: AgentRunContext): Promise<AgentResult>;
}

/** An agent that replays the task's own files instead of solving it. */
interface ScriptedAgent extends BaseAgent {
  scripted: true;
  /** @throws InputError if `task` lacks the files to replay. */
  replay(task: Task, runtime: TaskRuntime, arm: ArmInfo): Promise<AgentResult>;
}

export interface AgentRunContext extends SandboxContext {
  task: Pick<Task, 'instruction' | 'environment'>;
  /** Creates the agent's sandbox and captures its patch. */
  workspace: AgentWorkspace;
  arm: Arm;
  timeoutSeconds: number;
  /** The values of the tool's secrets, by the name of their environment variable. */
  secrets: Record<string, string>;
  /** The options of the model proxy. They are set if the arm has a model. */
  proxy?: Omit<ProxyOptions, 'trialBudget'> & { createTrialBudget(): Budget };
  /** Receives the logs of the agent and of its tool. */
  artifacts: ArtifactCollector;
  /**
   * Called with the log of each attempt's model proxy, even if the attempt then throws, since its usage is paid for.
   */
  onProxyClosed(log: ProxyLog): void;
}
