import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, createPatch } from '../../../src/common/git/tree-operations.ts';
import { readTree, writeTree } from '../../../src/common/tree/disk.ts';
import { overlayTree } from '../../../src/common/tree/file-tree.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { assertProperty } from '../../support/property.ts';

const nameArbitrary = fc.constantFrom('a', 'b', 'with space', '中文', '"quoted"', 'new\nline', '-dash');
const pathArbitrary = fc.array(nameArbitrary, { minLength: 1, maxLength: 2 }).map((names) => names.join('/'));
const contentArbitrary = fc
  .oneof(fc.uint8Array(), fc.constantFrom('one\r\ntwo\r\n', 'no newline', ''))
  .map((data) => Buffer.from(data));
const entryArbitrary = fc.oneof(
  fc.record({ kind: fc.constantFrom('file', 'executable'), content: contentArbitrary }, { noNullPrototype: true }),
  fc.constant({ kind: 'link', content: Buffer.from('nowhere') }),
);
const treeArbitrary = fc
  .array(fc.tuple(pathArbitrary, entryArbitrary), { maxLength: 5 })
  .map((files) => files.reduce((tree, file) => overlayTree(tree, new Map([file])), new Map()));

test('both git apply and applyPatch turn any tree into another with the patch between them', async () => {
  const property = fc.asyncProperty(treeArbitrary, treeArbitrary, async (baseTree, patchedTree) => {
    const directory = createTempDirectory();
    writeTree(directory, baseTree);
    const patch = await createPatch(baseTree, patchedTree);
    if (patch.length > 0) {
      execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: directory, input: patch, stdio: 'pipe' });
    }
    expect(readTree(directory)).toEqual(patchedTree);
    expect(await applyPatch(baseTree, patch)).toEqual(patchedTree);
  });
  await assertProperty(property, 40);
});
