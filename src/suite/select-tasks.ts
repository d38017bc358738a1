import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { memoizeByKey } from '../common/collections.ts';
import { InputError } from '../common/errors.ts';
import { findFirstDuplicate } from '../common/input/field-schemas.ts';
import { createTaskGlobMatcher } from '../common/tree/glob.ts';
import {
  BUNDLED_TASKS_DIRECTORY,
  createTaskFileLoader,
  findTaskFileName,
  readBundledTaskId,
} from './formats/task-files.ts';
import type { Task } from './task.ts';

interface SelectionOptions {
  /** The environment of git and of the variables that tasks refer to. It defaults to that of this process. */
  env?: NodeJS.ProcessEnv;
  /** Returns the file and line of the pattern at `patternIndex`, for an error message. */
  getSourceLocation?(patternIndex: number): string | undefined;
}

/**
 * Loads the tasks that `patterns` select, sorted by id.
 *
 * @param patterns Each is a path or a glob over paths, relative to `baseDirectory`, or else a glob over the ids of the
 *   bundled tasks. `PATH#GLOB` selects the tasks at `PATH` whose ids match `GLOB`.
 * @throws {InputError} If a pattern selects no task, a task is invalid, or two tasks have the same id.
 */
export function selectTasks(
  patterns: string[],
  baseDirectory: string,
  { env, getSourceLocation }: SelectionOptions = {},
): Task[] {
  const loadTaskFile = memoizeByKey(createTaskFileLoader(env));

  function loadMatchingTasks(pattern: string): Task[] {
    const taskPaths = findTaskFilesByPath(pattern, baseDirectory);
    if (taskPaths.length > 0) return taskPaths.flatMap(loadTaskFile);
    const [, pathPattern, idGlob] = /^(.+)#([^#]+)$/.exec(pattern) ?? [];
    const matchesId = createTaskGlobMatcher(idGlob ?? pattern);
    if (pathPattern) {
      return findTaskFilesByPath(pathPattern, baseDirectory)
        .flatMap(loadTaskFile)
        .filter(({ id }) => matchesId(id));
    }
    return findTaskFiles(BUNDLED_TASKS_DIRECTORY)
      .filter((path) => matchesId(readBundledTaskId(path)))
      .flatMap(loadTaskFile);
  }

  const matchingTasks = patterns.flatMap((pattern, index) => {
    const tasks = loadMatchingTasks(pattern);
    if (tasks.length > 0) return tasks;
    const message = `No task matches "${pattern}". Use a path that contains a task, or an id from "rubricon list".`;
    throw new InputError([getSourceLocation?.(index), message].filter(Boolean).join(': '));
  });
  const tasks = [...new Set(matchingTasks)].sort((first, second) => (first.id < second.id ? -1 : 1));
  const duplicateId = findFirstDuplicate(tasks.map(({ id }) => id.toLowerCase()));
  if (duplicateId) throw new InputError(`Two tasks have the id "${duplicateId}". Give each task a unique id.`);
  return tasks;
}

/** Returns the task files that `pattern` selects as a path, or as a glob over paths. */
function findTaskFilesByPath(pattern: string, baseDirectory: string): string[] {
  const path = resolve(baseDirectory, pattern);
  if (existsSync(path)) return statSync(path).isFile() ? [path] : findTaskFiles(path);
  const { base: literalPrefix, glob } = picomatch.scan(pattern);
  const directory = resolve(baseDirectory, literalPrefix);
  // A glob without a literal prefix, such as `**`, selects ids. It must not search the user's whole checkout.
  if (!literalPrefix || !glob || !statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return [];
  const matchesPath = createTaskGlobMatcher(glob);
  return findTaskFiles(directory).filter((taskPath) =>
    [dirname(taskPath), taskPath].some((candidatePath) => matchesPath(relative(directory, candidatePath))),
  );
}

/** Searches `directory` recursively, except for the subdirectories of a task, hidden directories and `node_modules`. */
function findTaskFiles(directory: string): string[] {
  const entries = readdirSync(directory, { withFileTypes: true });
  const taskFileName = findTaskFileName(entries.map(({ name }) => name));
  if (taskFileName) return [join(directory, taskFileName)];
  return entries
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
    .flatMap(({ name }) => findTaskFiles(join(directory, name)));
}
