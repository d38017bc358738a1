import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { TASK_FILE_PATTERN } from './native/schema.ts';
import { EXTERNAL_FORMATS } from './registry.ts';

/**
 * Finds the files and directories below `root` that would reveal a task's solution or checks: the sources of any task,
 * and the output directories of runs and of `annotate`, which contain patches.
 *
 * @param filePaths The files below `root`, as relative paths.
 * @param listSourcePaths Returns the source paths of the native task whose file is at `taskPath`.
 * @returns Absolute paths.
 */
export function findHiddenPaths(
  root: string,
  filePaths: string[],
  listSourcePaths: (taskPath: string) => string[],
): string[] {
  const findFilesByName = (matchesName: (name: string) => boolean) =>
    filePaths.filter((path) => matchesName(basename(path))).map((path) => join(root, path));
  // Hiding the directory of a task file at the top level would hide everything.
  const getTaskRoot = (taskPath: string) => (dirname(taskPath) === root ? taskPath : dirname(taskPath));

  const nativeTaskPaths = findFilesByName((name) => TASK_FILE_PATTERN.test(name)).flatMap((taskPath) => {
    try {
      return [dirname(taskPath), ...listSourcePaths(taskPath)];
    } catch {
      // The task is invalid, or the file belongs to another tool.
      return [getTaskRoot(taskPath)];
    }
  });
  const externalTaskPaths = findFilesByName((name) =>
    EXTERNAL_FORMATS.some(({ fileNamePattern }) => fileNamePattern.test(name)),
  ).map(getTaskRoot);
  const runDirectories = findFilesByName((name) => name === 'run.json')
    .map(dirname)
    .filter((directory) => existsSync(join(directory, 'trials')) || existsSync(join(directory, '.lock')));
  const jobDirectories = findFilesByName((name) => name === 'job.json')
    .map(dirname)
    .filter((directory) => existsSync(join(directory, 'trajectory.json')));
  return [...nativeTaskPaths, ...externalTaskPaths, ...runDirectories, ...jobDirectories];
}
