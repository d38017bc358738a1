import { serializeTree } from '../../../common/tree/serialize.ts';
import type { ArmInfo } from '../../../results/schema.ts';
import type { EvaluationRequest, RuntimeContext, TaskDriver, TestReport } from '../../driver.ts';
import type { TaskData } from '../../task.ts';
import { InPlaceRuntime, type StartAgentFromScript } from '../in-place/runtime.ts';
import { TamperingDetector } from '../in-place/tampering.ts';
import { runPreflightCheck } from '../preflight.ts';
import { type HookContext, withSandbox } from '../sandboxes.ts';
import { VENV_BIN, verifyImage } from './environment.ts';
import { runEvaluationScript } from './evaluate.ts';
import type { PibenchInstance } from './instance.ts';
import { runTaskScript } from './run-script.ts';
import type { AgentPhaseState, PibenchTask } from './scripts.ts';

export function createPibenchDriver(task: TaskData, instance: PibenchInstance): TaskDriver {
  const { id, digest, instruction, environment, repository } = task;
  const detector = new TamperingDetector({ instruction, environment, directories: [VENV_BIN] });
  return {
    gradingMode: 'agent-sandbox',
    hasSolution: false,
    identifyRepository: () => serializeTree(repository),
    verifyEvaluators: (context) =>
      runPreflightCheck(context, id, ['image', digest], () => withSandbox(context, environment, verifyImage)),
    // `task/run.sh` may install programs before it starts the agent.
    async verifyAgentCommands() {},
    startTrial: async (context) => new PibenchRuntime(context, task, { instance, detector }),
  };
}

class PibenchRuntime extends InPlaceRuntime {
  readonly #pibenchTask: PibenchTask;
  /** The content of the user's own Alipay keys file, if the task takes keys and they replace the simulator's. */
  readonly #userKeys: string | undefined;
  #agentPhaseState: AgentPhaseState | undefined;

  constructor(context: RuntimeContext, task: TaskData, pibenchTask: PibenchTask) {
    const credentials = pibenchTask.instance.keysInput && context.alipayCredentials;
    const allowHosts = credentials ? [...context.allowHosts, credentials.gatewayHost] : context.allowHosts;
    super(
      { ...context, allowHosts },
      { task, repository: task.repository, imageContent: 'dependencies', evaluatorEnvironment: task.environment },
    );
    this.#pibenchTask = pibenchTask;
    this.#userKeys = credentials?.json;
  }

  override replaySolution(): never {
    throw new Error('replaySolution was called for a PIBench task, which has no solution');
  }

  protected override async runTaskScripts(context: HookContext, startAgent: StartAgentFromScript, arm: ArmInfo) {
    const options = { arm, userKeys: this.#userKeys, startAgent };
    this.#agentPhaseState = await runTaskScript(this.#pibenchTask, context, options);
  }

  protected override runEvaluator(context: HookContext, request: EvaluationRequest): Promise<TestReport> {
    if (!this.#agentPhaseState) throw new Error('A PIBench task can be graded only after its task/run.sh has run');
    return runEvaluationScript(this.#pibenchTask, context, this.#agentPhaseState, request);
  }
}
