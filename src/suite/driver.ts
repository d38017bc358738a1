// The interfaces between a trial and a task format. Code outside `formats/` uses a format only through them.
// A method throws only for a failure that is not the agent's: the agent's own failure is always a result.
import type { FileTree } from '../common/tree/file-tree.ts';
import type { ArmInfo, ItemResult, TrialResult } from '../results/schema.ts';
import type { InstalledPackage, NetworkPolicy, SandboxProvider } from '../sandbox/provider.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { ArtifactCollector } from './artifact-collector.ts';

/** Runs the trials of one task. Concurrent trials share it, so the state of a trial belongs in its `TaskRuntime`. */
export interface TaskDriver {
  /**
   * With `patch`, the evaluators apply the agent's patch in new sandboxes, so a saved patch can be regraded. With
   * `agent-sandbox`, they run in the sandbox that the agent used, so it cannot.
   */
  readonly gradingMode: 'patch' | 'agent-sandbox';
  /** Whether `TaskRuntime.replaySolution` has a solution to replay. */
  readonly hasSolution: boolean;
  /**
   * Returns a value that identifies the starting repository without a sandbox. Its digest is stored, so it must not
   * change.
   */
  identifyRepository(): unknown;
  /**
   * Checks that the evaluators can start in their images. It calls no model, and caches a success.
   * @param options.isThorough Whether to wait longer for a command to fail. It is set after a trial's log suggests a
   * failure.
   * @throws InputError if a program is missing from an image.
   */
  verifyEvaluators(context: SandboxContext, options?: { isThorough?: boolean }): Promise<void>;
  /** Calls `assertCommandsExist`, unless the task's own scripts may install the agent's commands before it starts. */
  verifyAgentCommands(assertCommandsExist: () => Promise<void>): Promise<void>;
  /**
   * Creates the runtime of one trial, which the caller must dispose of.
   * @throws InfrastructureError if the starting repository cannot be read from the task's image.
   */
  startTrial(context: RuntimeContext): Promise<TaskRuntime>;
}

export interface SandboxContext {
  sandboxProvider: SandboxProvider;
  /** Aborting it closes every sandbox that was opened with this context. */
  signal: AbortSignal;
}

export interface RuntimeContext extends SandboxContext {
  /** The config's `allow-hosts`. */
  allowHosts: string[];
  /** Receives the trial's logs. */
  artifacts: ArtifactCollector;
  /** Only PIBench tasks use them, in place of the simulator. */
  alipayCredentials?: AlipayCredentials;
  /** Set by `doctor`, which starts the agent without the task's own scripts and grades nothing. */
  skipsTaskScripts?: boolean;
}

/** The user's own account in Alipay's sandbox environment. */
export interface AlipayCredentials {
  /** The content of the keys file. */
  json: string;
  gatewayHost: string;
}

/** The part of a `TaskRuntime` that an agent needs. */
export interface AgentWorkspace {
  /** The starting repository. */
  readonly repository: FileTree;
  /** The hosts that the agent's sandbox may reach. */
  readonly networkPolicy: NetworkPolicy;
  /**
   * Creates a sandbox with the repository, calls `startAgent` at most once, and captures the patch. To retry after an
   * error, call it again: each call has a new sandbox.
   * @param options.agentPackage The agent's installed npm package, which is made available in the sandbox.
   * @throws InfrastructureError if the sandbox or the task's own scripts fail, and any error of `startAgent`.
   */
  runAgent(startAgent: StartAgent, options: { arm: ArmInfo; agentPackage?: InstalledPackage }): Promise<AgentResult>;
}

/** The state of one trial. Disposing of it closes every sandbox that it still holds. */
export interface TaskRuntime extends AgentWorkspace, AsyncDisposable {
  /** The repository with the reference solution applied, if the solution is a set of files. */
  readonly solution?: FileTree;
  /** Acts as an agent that changes the repository to `tree`. */
  replayTree(tree: FileTree, arm: ArmInfo): Promise<AgentResult>;
  /** Acts as an agent that applies the reference solution. The driver's `hasSolution` must be true. */
  replaySolution(arm: ArmInfo): Promise<AgentResult>;
  /** Returns the number of files that `tree` changes, or undefined if no patch can describe the workspace. */
  countChangedFiles(tree: FileTree): number | undefined;
  /**
   * Runs the evaluators of the items with `itemIds`. In the grading mode `agent-sandbox`, the agent must have run
   * first.
   * @throws InfrastructureError if a failure that the patch did not cause outlasts the retries.
   */
  evaluateItems(itemIds: string[], request: EvaluationRequest): Promise<EvaluatorReport>;
}

/** Runs the agent in a prepared sandbox until it exits. */
export type StartAgent = (session: AgentSession) => Promise<AgentOutcome>;

export interface AgentSession {
  sandbox: Sandbox;
  /** The environment variables of the sandbox's network, services and application. */
  env: Record<string, string>;
  /** One message for each turn, if the task's own scripts replace the instruction. */
  turns?: string[];
}

/** How the agent ended, as the fields of `result.json`. */
export type AgentOutcome = Pick<TrialResult, 'ending' | 'rejection' | 'notes' | 'toolCalls' | 'skillOpened'>;

export interface AgentResult extends AgentOutcome {
  /** The repository with the agent's changes. */
  tree: FileTree;
}

export interface EvaluationRequest {
  /** The repository with the agent's changes. */
  tree: FileTree;
  /**
   * Requests one JSON object from the judge. It is unset if the run has no judge.
   * @returns undefined if no response is a JSON object.
   * @throws InfrastructureError if the judge is unavailable.
   */
  queryJudge?(prompt: string): Promise<object | undefined>;
}

export interface EvaluatorReport extends Pick<TestReport, 'resolvedLoosely' | 'missingTests'> {
  /** One result for each requested item, in the order of the rubric. */
  items: ItemResult[];
}

/** The tests that one run of an evaluator reported. `computeItemResults` maps them to rubric items. */
export interface TestReport {
  results: TestResult[];
  /** The explanation for any test that is missing from `results`. */
  missingReason: string;
  /** Whether the task is resolved under the benchmark's own rule, if that is looser than Rubricon's. */
  resolvedLoosely?: boolean;
  /** The number of the task's listed tests that were not reported. */
  missingTests?: number;
}

export interface TestResult {
  /** Every name by which a rubric item may refer to the test. The first is the fully qualified one. */
  names: string[];
  outcome: 'pass' | 'fail' | 'error';
  /** Partial credit, from 0 to 1. */
  score?: number;
  message?: string;
  /** Set if the result represents a file, class or package whose tests could not run. */
  isCollectionError?: boolean;
}
