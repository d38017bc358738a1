// What the issue tasks of all formats have in common: one rubric item, which one evaluator decides with hidden tests.
import { join } from 'node:path';
import { packageRoot } from '../../common/package-root.ts';
import { type FileTree, filterTree, listChangedPaths } from '../../common/tree/file-tree.ts';
import type { Evaluator, RubricItem } from '../task.ts';

/** All tests form a single item. Otherwise an empty patch would earn credit for every test that already passes. */
export const RESOLVED_ITEM = {
  id: 'resolved',
  method: 'unit',
  description: 'Every fail-to-pass test passes, and so does every pass-to-pass test.',
  needs: [],
  evaluator: 'tests',
} satisfies Omit<RubricItem, 'tests'>;

export const getBundledRecipeDirectory = (recipeName: string) => join(packageRoot, 'tasks/issues/recipes', recipeName);

/**
 * Returns the files that the hidden tests write, and all paths that they write or remove.
 *
 * @param treeWithTests `baseTree` with the hidden tests applied.
 */
export function extractHiddenTests(baseTree: FileTree, treeWithTests: FileTree): Pick<Evaluator, 'files' | 'targets'> {
  const targets = listChangedPaths(baseTree, treeWithTests);
  const targetSet = new Set(targets);
  return { files: filterTree(treeWithTests, (path) => targetSet.has(path)), targets };
}
