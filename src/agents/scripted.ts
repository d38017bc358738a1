// Agents with a known result. They call no model, and test a task or a configuration.
import { InputError } from '../common/errors.ts';
import type { FileTree } from '../common/tree/file-tree.ts';
import type { Task } from '../suite/task.ts';
import type { Agent } from './agent.ts';

function assertHasSolution({ id, driver }: Task): void {
  if (!driver.hasSolution) throw new InputError(`The task ${id} has no solution to replay.`);
}

function getFirstMutantTree({ id, mutants: [mutant] }: Task): FileTree {
  if (!mutant) throw new InputError(`The task ${id} has no mutant to replay.`);
  return mutant.tree;
}

/** Applies the task's reference solution. */
export const referenceAgent: Agent = {
  scripted: true,
  assertSupportsTask: assertHasSolution,
  async replay(task, runtime, arm) {
    assertHasSolution(task);
    return runtime.replaySolution(arm);
  },
};

/** Applies the task's first mutant. */
export const flawedAgent: Agent = {
  scripted: true,
  assertSupportsTask: getFirstMutantTree,
  replay: async (task, runtime, arm) => runtime.replayTree(getFirstMutantTree(task), arm),
};

/** Changes nothing. */
export const noopAgent: Agent = {
  scripted: true,
  replay: (_task, runtime, arm) => runtime.replayTree(runtime.repository, arm),
};
