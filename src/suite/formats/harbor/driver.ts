import type { FileTree } from '../../../common/tree/file-tree.ts';
import type { ArmInfo } from '../../../results/schema.ts';
import type { AgentResult, RuntimeContext, StartAgent, TaskDriver, TestReport } from '../../driver.ts';
import type { TaskData } from '../../task.ts';
import { PATCH_LIMITS } from '../capture-patch.ts';
import { readImageRepository } from '../image-repository.ts';
import { InPlaceRuntime, type StartAgentFromScript } from '../in-place/runtime.ts';
import { runPreflightCheck } from '../preflight.ts';
import { type HookContext, withSandbox } from '../sandboxes.ts';
import type { RunSolution } from './solution.ts';
import type { HarborVerifier, PreparedSandbox } from './verifier.ts';

interface HarborScripts {
  verifier: HarborVerifier;
  /** Undefined if the task has no `solution/solve.sh`. */
  runSolution?: RunSolution;
}

export function createHarborDriver(task: TaskData, scripts: HarborScripts): TaskDriver {
  const { verifier, runSolution } = scripts;
  return {
    gradingMode: 'agent-sandbox',
    hasSolution: runSolution !== undefined,
    identifyRepository: () => task.environment.image,
    // The check reads the task's own files, so its result holds for this task alone.
    verifyEvaluators: (context) =>
      runPreflightCheck(context, task.id, ['image', task.digest], () =>
        withSandbox(context, verifier.environment, verifier.verifyImage),
      ),
    // The image's entry point may install programs while the health check waits for it.
    async verifyAgentCommands() {},
    async startTrial(context) {
      const repository = await readImageRepository(context, task.environment, PATCH_LIMITS);
      return new HarborRuntime(context, task, repository, scripts);
    },
  };
}

class HarborRuntime extends InPlaceRuntime {
  readonly #scripts: HarborScripts;
  #preparedSandbox: PreparedSandbox | undefined;

  constructor(context: RuntimeContext, task: TaskData, repository: FileTree | undefined, scripts: HarborScripts) {
    // A task may be about the git history in its image, so that history is kept.
    const imageContent = 'repository-and-history';
    super(context, { task, repository, imageContent, evaluatorEnvironment: scripts.verifier.environment });
    this.#scripts = scripts;
  }

  override replaySolution(arm: ArmInfo): Promise<AgentResult> {
    const { runSolution } = this.#scripts;
    if (!runSolution) throw new Error('replaySolution was called for a task without solution/solve.sh');
    const startSolution: StartAgent = async ({ env }) => {
      this.context.artifacts.writeFile('logs/agent.log', await runSolution(this.#getPreparedSandbox().shell, env));
      return { ending: 'finished' };
    };
    return this.runAgent(startSolution, { arm });
  }

  protected override async runTaskScripts({ sandbox, env }: HookContext, startAgent: StartAgentFromScript) {
    this.#preparedSandbox = await this.#scripts.verifier.prepareAgentSandbox(sandbox, env);
    await startAgent();
  }

  protected override runEvaluator(context: HookContext): Promise<TestReport> {
    return this.#scripts.verifier.computeReport(context, this.#getPreparedSandbox());
  }

  #getPreparedSandbox(): PreparedSandbox {
    if (!this.#preparedSandbox) throw new Error("The agent's sandbox has not been prepared");
    return this.#preparedSandbox;
  }
}
