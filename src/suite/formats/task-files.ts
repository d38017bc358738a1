// Recognizes and loads the task files of every format.
import { basename, join } from 'node:path';
import { packageRoot } from '../../common/package-root.ts';
import { isPathWithin } from '../../common/tree/file-tree.ts';
import type { Task } from '../task.ts';
import { createTaskLoader } from './native/loader.ts';
import { TASK_FILE_PATTERN } from './native/schema.ts';
import { EXTERNAL_FORMATS } from './registry.ts';

export const BUNDLED_TASKS_DIRECTORY = join(packageRoot, 'tasks');

/** The bundled tasks do not change while Rubricon runs, and a pull request's plan loads them for both of its commits. */
const bundledLoader = createTaskLoader();

/** Returns the id of the bundled task whose file is at `taskPath`, without loading the task if possible. */
export const readBundledTaskId = (taskPath: string) => bundledLoader.readTaskId(taskPath);

const findExternalFormat = (fileName: string) =>
  EXTERNAL_FORMATS.find(({ fileNamePattern }) => fileNamePattern.test(fileName));

/** Returns the task file among the `fileNames` of one directory. A native task file takes precedence. */
export function findTaskFileName(fileNames: string[]): string | undefined {
  return fileNames.find((name) => TASK_FILE_PATTERN.test(name)) ?? fileNames.find(findExternalFormat);
}

/**
 * Creates a loader, which reads the tasks in the file at `path` and throws an `InputError` if it is invalid. A file whose
 * name belongs to no external format is read as a native task.
 *
 * @param env The environment of git and of the variables that tasks refer to. It defaults to that of this process.
 */
export function createTaskFileLoader(env?: NodeJS.ProcessEnv): (path: string) => Task[] {
  const userLoader = createTaskLoader(env);
  return (path) => {
    const externalFormat = findExternalFormat(basename(path));
    if (externalFormat) return externalFormat.loadTasks(path, env);
    return [(isPathWithin(path, BUNDLED_TASKS_DIRECTORY) ? bundledLoader : userLoader).loadTask(path)];
  };
}
