// Expands the `issue` and `runner` keys of a task file into one rubric item and one evaluator.
import { join } from 'node:path';
import { KeyPathError } from '../../../common/input/error-location.ts';
import { readUtf8File } from '../../../common/input/text-file.ts';
import type { FileTree } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { Evaluator } from '../../task.ts';
import { extractHiddenTests, RESOLVED_ITEM } from '../issue-task.ts';
import { readYamlWithPaths } from './path-schemas.ts';
import { recipeSchema, type TaskFile } from './schema.ts';

export const RECIPE_FILE = 'recipe.yml';

const MAX_TEST_LIST_MIB = 32;

type IssueConfig = NonNullable<TaskFile['issue']>;
type RunnerConfig = NonNullable<TaskFile['runner']>;

/** Reads the recipe in `directory`, which defines how a repository's environment is built and how its tests are run. */
export const readRecipeFile = (directory: string) => readYamlWithPaths(join(directory, RECIPE_FILE), recipeSchema);

function readTestNames(testList: IssueConfig['fail-to-pass']): string[] {
  if (Array.isArray(testList)) return testList;
  const lines = readUtf8File(testList.file, MAX_TEST_LIST_MIB).split('\n');
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * Returns the single rubric item of an issue task, which requires all listed tests to pass.
 *
 * @throws {InputError} If a list cannot be read, or if `fail-to-pass` is empty.
 */
export function createResolvedItem(issue: IssueConfig): TaskFile['rubric'][number] {
  const failToPassNames = readTestNames(issue['fail-to-pass']);
  if (failToPassNames.length === 0) throw new KeyPathError(['issue', 'fail-to-pass'], 'must list at least one test');
  return { ...RESOLVED_ITEM, tests: [...new Set([...failToPassNames, ...readTestNames(issue['pass-to-pass'])])] };
}

/**
 * Returns the globs of the files that grading restores. They include the manifests, because a manifest can configure the
 * test runner, and because grading has no registry from which to install changed dependencies.
 */
export function listRestoredGlobs({ tests, hooks }: RunnerConfig, manifestGlobs: string[]): string[] {
  return [...tests, ...hooks, ...manifestGlobs];
}

/**
 * Returns the single evaluator of an issue task.
 *
 * @param treeWithTests `baseTree` with the hidden tests applied.
 */
export function createTestEvaluator(
  runner: RunnerConfig,
  environment: SandboxEnvironment,
  baseTree: FileTree,
  treeWithTests: FileTree,
): Evaluator {
  return {
    name: RESOLVED_ITEM.evaluator,
    run: runner.run,
    format: 'junit',
    ...extractHiddenTests(baseTree, treeWithTests),
    restores: listRestoredGlobs(runner, environment.manifestPaths),
    isolated: false,
    environment,
    timeout: runner.timeout,
  };
}
