import { InputError } from '../../../common/errors.ts';
import { serializeTree } from '../../../common/tree/serialize.ts';
import type { RuntimeContext, SandboxContext, TaskDriver } from '../../driver.ts';
import type { NativeTask, NativeTaskContent, Task } from '../../task.ts';
import { createDiscardMatcher } from '../../test-infrastructure.ts';
import { createPatchRuntime } from '../patch-runtime.ts';

/** The evaluator modules are imported on first use, since commands such as `list` and `plan` only load tasks. */
class NativeDriver implements TaskDriver {
  readonly gradingMode = 'patch';
  readonly hasSolution: boolean;
  readonly #task: NativeTaskContent;

  constructor(task: NativeTaskContent) {
    this.#task = task;
    this.hasSolution = task.solution !== undefined;
  }

  identifyRepository() {
    return serializeTree(this.#task.repository);
  }

  async verifyEvaluators(context: SandboxContext, { isThorough = false } = {}) {
    const { verifyNativeEvaluators } = await import('./verify-evaluators.ts');
    await verifyNativeEvaluators(context, this.#task, isThorough);
  }

  verifyAgentCommands(assertCommandsExist: () => Promise<void>) {
    return assertCommandsExist();
  }

  async startTrial(context: RuntimeContext) {
    const task = this.#task;
    const { evaluateItems } = await import('./evaluate-items.ts');
    return createPatchRuntime(context, {
      task,
      solution: task.solution,
      imageContent: 'dependencies',
      createDiscardMatcher: (tree) => createDiscardMatcher(task, tree),
      evaluateItems: async (itemIds, { tree }) => ({ items: await evaluateItems({ ...context, task, tree }, itemIds) }),
    });
  }
}

export const createNativeDriver = (task: NativeTaskContent): TaskDriver => new NativeDriver(task);

/**
 * Asserts that `task` is in Rubricon's own format, for a command that works on its trees without running a trial.
 * @param command The name of that command, for the error message.
 * @throws InputError for a task of any other format.
 */
export function assertNativeTask(task: Task, command: string): asserts task is NativeTask {
  if (task.driver instanceof NativeDriver) return;
  throw new InputError(
    `"${command}" cannot take the task ${task.id}, which exists only inside its container. ` +
      'To check it, use: rubricon run --agent reference --agent noop',
  );
}
