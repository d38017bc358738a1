// Merges a task file with the files that it extends.
import { memoizeByKey } from '../../../common/collections.ts';
import { InputError } from '../../../common/errors.ts';
import type { KeyPath } from '../../../common/input/parse-with-schema.ts';
import { openYamlFile } from '../../../common/input/yaml-file.ts';
import { readYamlWithPaths } from './path-schemas.ts';
import { type TaskFile, taskFileSchema } from './schema.ts';

/** The lists of these keys are concatenated. Any other key has the value from the last file that sets it. */
const CONCATENATED_KEYS = ['evaluators', 'rubric', 'mutants'] as const;

interface MergedTaskFile {
  taskFile: TaskFile;
  /** The path of each merged file, once, after those that it extends. */
  filePaths: string[];
  /** Returns the file and line that set the value at `keyPath` of `taskFile`. */
  getSourceLocation(keyPath: KeyPath): string;
}

/** Creates functions that read task files, and that parse each file only once. */
export function createTaskFileReader() {
  const readSingleFile = memoizeByKey((path: string) => readYamlWithPaths(path, taskFileSchema));

  function listExtendedFiles(taskPath: string): string[] {
    const visitedPaths = new Set<string>();
    function visitFile(path: string, pathStack: string[]): void {
      for (const [index, parentPath] of readSingleFile(path).extends.entries()) {
        if (pathStack.includes(parentPath)) {
          const sourceLocation = openYamlFile(path).getSourceLocation(['extends', index]);
          throw new InputError(`${sourceLocation}: ${parentPath} extends itself`);
        }
        if (!visitedPaths.has(parentPath)) visitFile(parentPath, [...pathStack, parentPath]);
      }
      visitedPaths.add(path);
    }
    visitFile(taskPath, [taskPath]);
    return [...visitedPaths];
  }

  function readMergedFile(taskPath: string): MergedTaskFile {
    const filePaths = listExtendedFiles(taskPath);

    function getSourceLocation(keyPath: KeyPath): string {
      const [rootKey, mergedIndex, ...nestedKeys] = keyPath;
      const listKey = CONCATENATED_KEYS.find((key) => key === rootKey);
      const itemSources =
        listKey && filePaths.flatMap((path) => readSingleFile(path)[listKey].map((_, index) => ({ path, index })));
      const itemSource = itemSources?.[Number(mergedIndex)];
      if (listKey && itemSource) {
        return openYamlFile(itemSource.path).getSourceLocation([listKey, itemSource.index, ...nestedKeys]);
      }
      const definingPath = filePaths.findLast((path) => String(rootKey) in readSingleFile(path)) ?? taskPath;
      return openYamlFile(definingPath).getSourceLocation(keyPath);
    }

    return { taskFile: filePaths.map(readSingleFile).reduce(mergeTaskFiles), filePaths, getSourceLocation };
  }

  return { readSingleFile, readMergedFile };
}

function mergeTaskFiles(parentFile: TaskFile, childFile: TaskFile): TaskFile {
  const lists = CONCATENATED_KEYS.map((key) => [key, [...parentFile[key], ...childFile[key]]]);
  return { ...parentFile, ...childFile, ...Object.fromEntries(lists) };
}
