import { InfrastructureError } from '../../../common/errors.ts';
import { computeTreeChanges, type FileTree, listChangedPaths } from '../../../common/tree/file-tree.ts';
import type { ArmInfo } from '../../../results/schema.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { InstalledPackage, NetworkPolicy } from '../../../sandbox/provider.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type {
  AgentOutcome,
  AgentResult,
  AgentSession,
  EvaluationRequest,
  EvaluatorReport,
  RuntimeContext,
  StartAgent,
  TaskRuntime,
  TestReport,
} from '../../driver.ts';
import type { TaskData } from '../../task.ts';
import {
  type AgentSandbox,
  type AgentSandboxOptions,
  createAgentNetworkPolicy,
  openAgentSandbox,
} from '../agent-sandbox.ts';
import { type CapturedPatch, capturePatch } from '../capture-patch.ts';
import { catchSandboxKill, computeItemResults } from '../item-results.ts';
import { type HookContext, withHookContext } from '../sandboxes.ts';

/**
 * Starts the agent from a task's own script, at most once.
 * @param overrides `turns` replaces the instruction, and `env` is added to the agent's environment variables.
 */
export type StartAgentFromScript = (overrides?: Partial<Pick<AgentSession, 'turns' | 'env'>>) => Promise<AgentOutcome>;

interface InPlaceOptions extends Pick<AgentSandboxOptions, 'imageContent'> {
  task: TaskData;
  /** The starting repository, or undefined if the workspace is the root directory or too large, so that there is no patch. */
  repository: FileTree | undefined;
  /** The environment whose registries the evaluator may reach. */
  evaluatorEnvironment: SandboxEnvironment;
}

/**
 * The base class for the runtimes of the grading mode `agent-sandbox`. It keeps the agent's sandbox open for the
 * evaluator, until the runtime is disposed of.
 */
export abstract class InPlaceRuntime implements TaskRuntime {
  readonly repository: FileTree;
  readonly networkPolicy: NetworkPolicy;
  protected readonly context: RuntimeContext;
  readonly #options: InPlaceOptions;
  #agentSandbox: AgentSandbox | undefined;

  constructor(context: RuntimeContext, options: InPlaceOptions) {
    this.context = context;
    this.#options = options;
    this.repository = options.repository ?? new Map();
    this.networkPolicy = createAgentNetworkPolicy(options.task, context.allowHosts);
  }

  /** Runs the task's own scripts in the agent's sandbox, and calls `startAgent` when they are ready. Scripted arms run them too. */
  protected abstract runTaskScripts(
    context: HookContext,
    startAgent: StartAgentFromScript,
    arm: ArmInfo,
  ): Promise<void>;

  /** Runs the task's only evaluator in the agent's sandbox. */
  protected abstract runEvaluator(context: HookContext, request: EvaluationRequest): Promise<TestReport>;

  abstract replaySolution(arm: ArmInfo): Promise<AgentResult>;

  async runAgent(
    startAgent: StartAgent,
    { arm, agentPackage }: { arm: ArmInfo; agentPackage?: InstalledPackage },
  ): Promise<AgentResult> {
    const { task, imageContent } = this.#options;
    const sandboxOptions: AgentSandboxOptions = {
      task: { ...task, repository: this.repository },
      imageContent,
      // A sandbox that is graded must not reach the control APIs. The task's own script passes the keys to the agent.
      exposesServices: false,
      capturePatch: (sandbox, gitDirectory) => this.#capturePatch(sandbox, gitDirectory),
    };
    await this.#closeAgentSandbox();
    const agentSandbox = await openAgentSandbox(this.context, sandboxOptions, agentPackage);
    this.#agentSandbox = agentSandbox;
    try {
      return await agentSandbox.runAgent(
        this.context.skipsTaskScripts ? startAgent : this.#wrapInTaskScripts(startAgent, agentSandbox, arm),
      );
    } catch (error) {
      await this.#closeAgentSandbox();
      throw error;
    }
  }

  replayTree(tree: FileTree, arm: ArmInfo): Promise<AgentResult> {
    const writeChanges: StartAgent = async ({ sandbox }) => {
      const [files, removePaths] = computeTreeChanges(this.repository, tree);
      await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths });
      return { ending: 'finished' };
    };
    return this.runAgent(writeChanges, { arm });
  }

  countChangedFiles(tree: FileTree): number | undefined {
    return this.#options.repository && listChangedPaths(this.repository, tree).length;
  }

  /** The evaluator changes the agent's sandbox, so it is not retried. */
  async evaluateItems(itemIds: string[], request: EvaluationRequest): Promise<EvaluatorReport> {
    const { task, evaluatorEnvironment } = this.#options;
    if (!this.#agentSandbox) throw new Error(`The task ${task.id} can be graded only after its agent has run`);
    if (itemIds.length === 0) return { items: [] };
    const { sandbox, env } = this.#agentSandbox;
    const report = await catchSandboxKill(() =>
      withHookContext(this.context, { sandbox, env, environment: evaluatorEnvironment }, (context) =>
        this.runEvaluator(context, request),
      ),
    );
    const requestedItems = task.items.filter(({ id }) => itemIds.includes(id));
    return { items: computeItemResults(requestedItems, report) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#closeAgentSandbox();
  }

  async #closeAgentSandbox(): Promise<void> {
    const agentSandbox = this.#agentSandbox;
    this.#agentSandbox = undefined;
    await agentSandbox?.[Symbol.asyncDispose]();
  }

  #wrapInTaskScripts(startAgent: StartAgent, { sandbox, env }: AgentSandbox, arm: ArmInfo): StartAgent {
    return async (session) => {
      let pendingOutcome: Promise<AgentOutcome> | undefined;
      const startAgentOnce: StartAgentFromScript = async (overrides = {}) => {
        if (pendingOutcome) throw new Error('The agent has already been started');
        pendingOutcome = startAgent({ sandbox, turns: overrides.turns, env: { ...session.env, ...overrides.env } });
        return pendingOutcome;
      };
      await withHookContext(this.context, { sandbox, env, environment: this.#options.task.environment }, (context) =>
        this.runTaskScripts(context, startAgentOnce, arm),
      );
      if (!pendingOutcome) throw new InfrastructureError("The task's own script ended without starting the agent");
      return pendingOutcome;
    };
  }

  /** The sandbox is graded and the patch is only an artifact, so a patch that exceeds its limit is not rejected. */
  async #capturePatch(sandbox: Sandbox, gitDirectory?: FileTree): Promise<CapturedPatch> {
    const { task, repository } = this.#options;
    if (!repository) return { tree: this.repository, notes: [] };
    const source = { repository, environment: task.environment };
    const { tree, notes, rejection } = await capturePatch(sandbox, source, { gitDirectory });
    return { tree, notes: rejection ? [...notes, `${rejection}, and is truncated`] : notes };
  }
}
