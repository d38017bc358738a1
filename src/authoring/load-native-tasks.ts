import type { Config } from '../runner/config/load-config.ts';
import { loadTasks } from '../runner/plan/plan.ts';
import { assertNativeTask } from '../suite/formats/native/driver.ts';
import type { NativeTask } from '../suite/task.ts';

/**
 * Loads the config's tasks for a command that works on their trees without running a trial.
 * @param command The name of that command, for the error message.
 * @throws InputError if a task is in the format of another benchmark.
 */
export function loadNativeTasks(config: Config, command: string): NativeTask[] {
  return loadTasks(config).map((task) => {
    assertNativeTask(task, command);
    return task;
  });
}
