// Selects the paths of a patch that grading discards, so that the patch cannot change the tests or their runner.
import { memoizeByKey } from '../common/collections.ts';
import { type FileTree, filterTree, listChangedPaths, listParentPaths, overlayTree } from '../common/tree/file-tree.ts';
import { createGlobMatcher, createPathMatcher, restorePaths } from '../common/tree/glob.ts';
import { createSourceDetector } from './source-layout.ts';
import type { Evaluator, RubricItem, Task } from './task.ts';

type TaskTrees = Pick<Task, 'repository' | 'solution'>;

interface GradedTask extends TaskTrees {
  items: RubricItem[];
  evaluators: Pick<Evaluator, 'isolated' | 'files' | 'targets' | 'restores'>[];
}

/** The JVM recipes collect reports from every directory of these names. */
const REPORT_DIRECTORY_PATTERN = /\/((surefire|failsafe)-reports|build\/test-results)\//;

const matchesAtAnyDepth = (glob: string) => glob.startsWith('**/');

/**
 * Returns a predicate for the paths that are test infrastructure. A glob that starts with `**` matches by name alone, so
 * it does not apply to source code of that name. Any other glob always applies, and one that starts with `!` excludes paths.
 *
 * @param patchedTree The tree being graded. It classifies only the paths that the task's own trees do not have.
 */
export function createInfrastructureMatcher(
  globs: string[],
  { repository, solution = repository }: TaskTrees,
  patchedTree: FileTree = solution,
): (path: string) => boolean {
  const isExcluded = createPathMatcher(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  const inclusionGlobs = globs.filter((glob) => !glob.startsWith('!'));
  const isIncluded = createPathMatcher(inclusionGlobs);
  const isIncludedByPath = createPathMatcher(inclusionGlobs.filter((glob) => !matchesAtAnyDepth(glob)));
  const matchesName = createGlobMatcher(
    inclusionGlobs.filter(matchesAtAnyDepth).map((glob) => glob.replace(/\/\*\*$/, '')),
  );
  const isSource = createSourceDetector(overlayTree(repository, solution), patchedTree);
  const isInfrastructureRoot = memoizeByKey((root: string) => matchesName(root) && !isSource(root));
  return (path) =>
    isIncluded(path) &&
    !isExcluded(path) &&
    (isIncludedByPath(path) ||
      REPORT_DIRECTORY_PATTERN.test(path) ||
      [...listParentPaths(path), path].some(isInfrastructureRoot));
}

/** Returns `tree` with the test infrastructure that `globs` match as it is in the task's starting repository. */
export function restoreInfrastructure(globs: string[], task: TaskTrees, tree: FileTree): FileTree {
  return restorePaths(task.repository, createInfrastructureMatcher(globs, task, tree), tree);
}

/**
 * Returns the evaluator's files without the reference solution's changes to source code. A task whose hidden tests were
 * selected by its globs alone lists such changes, and writing them would apply that part of the fix to every patch.
 */
export function getHiddenTests(
  { files, targets, restores }: Pick<Evaluator, 'files' | 'targets' | 'restores'>,
  task: TaskTrees,
): Pick<Evaluator, 'files' | 'targets'> {
  if (!restores || !task.solution) return { files, targets };
  const matchesGlobs = createPathMatcher(restores.filter((glob) => !glob.startsWith('!')));
  const isInfrastructure = createInfrastructureMatcher(restores, task);
  const pathsDifferingFromSolution = new Set(listChangedPaths(files, task.solution));
  const sourcePaths = new Set(
    targets.filter((path) => matchesGlobs(path) && !isInfrastructure(path) && !pathsDifferingFromSolution.has(path)),
  );
  return {
    files: filterTree(files, (path) => !sourcePaths.has(path)),
    targets: targets.filter((path) => !sourcePaths.has(path)),
  };
}

/** Returns a predicate for the paths of `tree` that no evaluator or judge of `task` reads. */
export function createDiscardMatcher(task: GradedTask, tree: FileTree): (path: string) => boolean {
  const readsWholePatch =
    task.items.some(({ method }) => method === 'llm') || task.evaluators.some(({ isolated }) => isolated);
  if (readsWholePatch) return () => false;
  const matchers = task.evaluators.map((evaluator) => {
    const isRestored = createInfrastructureMatcher(evaluator.restores ?? [], task, tree);
    const targets = new Set(getHiddenTests(evaluator, task).targets);
    return (path: string) => isRestored(path) || [...listParentPaths(path), path].some((parent) => targets.has(parent));
  });
  return (path) => matchers.every((matches) => matches(path));
}
