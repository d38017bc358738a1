import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { createDigester } from '../../../common/digest.ts';
import { InputError } from '../../../common/errors.ts';
import { createCommitReader } from '../../../common/git/commit-reader.ts';
import { KeyPathError, withKeyPath } from '../../../common/input/error-location.ts';
import { readUtf8File } from '../../../common/input/text-file.ts';
import { findYamlFile, readYamlFile } from '../../../common/input/yaml-file.ts';
import { type FileTree, isPathWithin, listChangedPaths, removePaths } from '../../../common/tree/file-tree.ts';
import { REFERENCES_FILE, referencesSchema } from '../../references.ts';
import type { NativeTask } from '../../task.ts';
import { findHiddenPaths } from '../hidden-paths.ts';
import { buildTask } from './build-task.ts';
import { createTaskFileReader } from './extends.ts';
import { createDirectoryReader, type LayerReaders } from './layers.ts';
import type { TaskFile } from './schema.ts';
import { serializeTask } from './serialize-task.ts';

/** Reads tasks in the native format. Each method accepts the path of a `task.yml`, and throws an `InputError` if it is invalid. */
interface TaskLoader {
  /** Returns the real paths of the task's files and directories that no agent may see, without reading their contents. */
  listSourcePaths(taskPath: string): string[];
  /** Returns the task's id. The whole task is loaded only if the id comes from a file that it extends. */
  readTaskId(taskPath: string): string;
  /** Reads the task with all of its files, and computes its digest. */
  loadTask(taskPath: string): NativeTask;
}

/**
 * Creates a loader that reads and hashes each shared file only once. Scenarios and mutants share most of their files.
 *
 * @param env The environment in which git fetches commits. It defaults to that of this process.
 */
export function createTaskLoader(env?: NodeJS.ProcessEnv): TaskLoader {
  const readDirectory = createDirectoryReader();
  const readCommit = createCommitReader(env);
  const computeCachedDigest = createDigester();
  const { readSingleFile, readMergedFile } = createTaskFileReader();

  function listSourcePaths(taskPath: string): string[] {
    const { taskFile, filePaths } = readMergedFile(taskPath);
    const { solution = [], fake = [], mutants, evaluators, issue } = taskFile;
    const layers = [...solution, ...fake, ...mutants.flatMap(({ changes }) => changes), ...(issue?.tests ?? [])];
    const layerDirectories = layers.flatMap((layer) => layer.folder ?? []);
    const evaluatorPaths = evaluators.flatMap(({ files }) => Object.values(files));
    const annotationPaths = [findReferencesFile(taskPath), issue?.discussion].filter((path) => path !== undefined);
    return [...filePaths, ...layerDirectories, ...evaluatorPaths, ...annotationPaths].map((path) => realpathSync(path));
  }

  /** A task may start from the repository that contains it. The readers then remove that repository's tasks and runs. */
  function createLayerReaders(taskPath: string): LayerReaders {
    function removeHiddenPaths(source: string, tree: FileTree): FileTree {
      const root = existsSync(source) && realpathSync(source);
      if (!root || !isPathWithin(realpathSync(taskPath), root)) return tree;
      const hiddenPaths = [...findHiddenPaths(root, [...tree.keys()], listSourcePaths), ...listSourcePaths(taskPath)];
      return removePaths(
        tree,
        hiddenPaths.map((path) => relative(root, path)),
      );
    }
    return {
      readDirectory: (directory) => removeHiddenPaths(directory, readDirectory(directory)),
      readCommit: (source, commit) => removeHiddenPaths(source, readCommit(source, commit)),
    };
  }

  function loadTask(taskPath: string): NativeTask {
    const { taskFile, getSourceLocation } = readMergedFile(taskPath);
    try {
      const taskContent = buildTask(taskFile, createLayerReaders(taskPath), readDirectory);
      const referencesPath = findReferencesFile(taskPath);
      const discussionPath = taskFile.issue?.discussion;
      return {
        ...taskContent,
        digest: computeCachedDigest(serializeTask(taskContent)),
        references: referencesPath === undefined ? undefined : readYamlFile(referencesPath, referencesSchema),
        discussion: discussionPath && withKeyPath(['issue', 'discussion'], () => readUtf8File(discussionPath)),
        directory: dirname(taskPath),
        sourcePaths: [...listSourcePaths(taskPath), ...listSolutionPathsInCheckouts(taskFile, taskContent)],
      };
    } catch (error) {
      if (!(error instanceof KeyPathError)) throw error;
      throw new InputError(`${getSourceLocation(error.keyPath)}: ${error.reason}`);
    }
  }

  const readTaskId = (taskPath: string) => readSingleFile(taskPath).id ?? loadTask(taskPath).id;

  return { listSourcePaths, readTaskId, loadTask };
}

const findReferencesFile = (taskPath: string) => findYamlFile(dirname(taskPath), REFERENCES_FILE);

/** If the solution is a commit of a local checkout, the files that it changes contain the fix in that checkout too. */
function listSolutionPathsInCheckouts(
  { solution: solutionLayers = [] }: TaskFile,
  { repository, solution = repository }: Pick<NativeTask, 'repository' | 'solution'>,
): string[] {
  const checkouts = solutionLayers.flatMap(({ git }) => (git && existsSync(git) ? realpathSync(git) : []));
  return checkouts.flatMap((checkout) => listChangedPaths(repository, solution).map((path) => join(checkout, path)));
}
