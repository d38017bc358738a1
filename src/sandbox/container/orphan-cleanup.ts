import type { ContainerEngine } from '../engines/engine.ts';

/** The label of every container. Its value is the pid of the harness that created the container. */
export const HARNESS_PID_LABEL = 'rubricon.harness';

function hasProcessExited(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/**
 * Removes the containers that were never started and whose harness has exited. A container removes itself only once it
 * has started, and the engine or the harness can die before that. Failures are ignored.
 */
export async function removeOrphanedContainers(engine: ContainerEngine): Promise<void> {
  const containers = await engine.listUnstartedContainers(HARNESS_PID_LABEL).catch(() => []);
  const orphans = containers.filter(({ labelValue }) => hasProcessExited(Number(labelValue)));
  await Promise.allSettled(orphans.map(({ id }) => engine.removeContainer(id)));
}
