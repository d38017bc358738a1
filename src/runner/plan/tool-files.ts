import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { packageRoot } from '../../common/package-root.ts';
import { readFileEntry, walkDirectory } from '../../common/tree/disk.ts';
import { assertTreeSize, type FileEntry, type FileTree, isPathWithin } from '../../common/tree/file-tree.ts';
import { findHiddenPaths } from '../../suite/formats/hidden-paths.ts';
import { createTaskLoader } from '../../suite/formats/native/loader.ts';
import type { Task } from '../../suite/task.ts';

/**
 * Reads a file or a directory that will be copied into the agent's sandbox. It omits everything that could reveal a
 * solution: the files of any task, Rubricon's bundled tasks, and run directories, whose patches are solutions.
 *
 * @param tasks The selected tasks. Other tasks below `path` are found by searching it.
 * @param options.isCleanCheckout Also reads ignored files, since every file of a clean checkout is committed.
 * @returns The files by their path relative to `path`. If `path` is a file, its relative path is the empty string.
 * @throws {InputError} If `path` does not exist, is inside a task, or exceeds the size limit.
 */
export function readAgentVisibleFiles(path: string, tasks: Task[], { isCleanCheckout = false } = {}): FileTree {
  if (!existsSync(path)) throw new InputError(`${path} does not exist`);
  const rootPath = realpathSync(path);
  const stats = statSync(rootPath);
  const isFile = stats.isFile();
  const walkOptions = isCleanCheckout ? {} : { gitignore: true, skip: ['node_modules'] };
  const allFiles = isFile ? [] : Array.from(walkDirectory(rootPath, walkOptions));

  const discoveredPaths = findHiddenPaths(
    rootPath,
    allFiles.map((file) => file.path),
    createTaskLoader().listSourcePaths,
  );
  const hiddenPaths = [...tasks.flatMap(({ sourcePaths }) => sourcePaths), ...discoveredPaths];
  const hiddenAncestor = hiddenPaths.find((hiddenPath) => isPathWithin(rootPath, hiddenPath));
  if (hiddenAncestor) {
    throw new InputError(
      `${path} is within ${hiddenAncestor}, which belongs to a task and which no agent may see. Move it out of the task.`,
    );
  }

  // A copy of Rubricon below `path` is omitted entirely. If `path` is Rubricon's root, only its tasks are.
  const rubriconPath = packageRoot === rootPath ? join(rootPath, 'tasks') : packageRoot;
  const excludedPaths = [...hiddenPaths, rubriconPath]
    .filter((hiddenPath) => isPathWithin(hiddenPath, rootPath))
    .map((hiddenPath) => relative(rootPath, hiddenPath));
  const visibleFiles = allFiles.filter(
    (file) => !excludedPaths.some((excludedPath) => isPathWithin(file.path, excludedPath)),
  );
  assertTreeSize(path, isFile ? [stats] : visibleFiles);
  return new Map(
    isFile ? [['', readFileEntry(rootPath, stats)]] : visibleFiles.map((file) => [file.path, file.read()]),
  );
}

/** Reads the `paths` that an arm lists under `files`. The result's keys are relative to `baseDirectory`. */
export function readToolFiles(paths: string[], baseDirectory: string, tasks: Task[]): FileTree {
  return new Map(
    paths.flatMap((path) =>
      [...readAgentVisibleFiles(join(baseDirectory, path), tasks)].map(([relativePath, entry]): [string, FileEntry] => [
        join(path, relativePath),
        entry,
      ]),
    ),
  );
}
