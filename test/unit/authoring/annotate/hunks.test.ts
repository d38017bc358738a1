import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyHunks, computeHunks } from '../../../../src/authoring/annotate/hunks.ts';
import { createFileEntry, listChangedPaths } from '../../../../src/common/tree/file-tree.ts';

const linesArbitrary = fc.array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '字\n', '\n', 'd\n', 'e\n'), {
  maxLength: 40,
  size: 'max',
});
const entryArbitrary = fc
  .tuple(linesArbitrary, fc.constantFrom('', 'end', '\0'))
  .map(([lines, suffix]) => createFileEntry(lines.join('') + suffix));
const treeArbitrary = fc
  .dictionary(fc.constantFrom('x', 'y', 'z/z'), entryArbitrary)
  .map((files) => new Map(Object.entries(files)));

test('all hunks reproduce the whole change, and a subset changes only its own files', async () => {
  const property = fc.property(
    treeArbitrary,
    treeArbitrary,
    fc.func(fc.boolean()),
    (baseTree, patchedTree, isSelected) => {
      const hunks = computeHunks(baseTree, patchedTree);
      expect(listChangedPaths(applyHunks(baseTree, patchedTree, hunks), patchedTree)).toEqual([]);
      const selectedHunks = hunks.filter(({ number }) => isSelected(number));
      const changedPaths = listChangedPaths(baseTree, applyHunks(baseTree, patchedTree, selectedHunks));
      expect(changedPaths.every((path) => selectedHunks.some((hunk) => hunk.path === path))).toBe(true);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
