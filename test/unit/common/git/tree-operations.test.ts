import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import { applyPatch, createPatch, parseBatchObjects } from '../../../../src/common/git/tree-operations.ts';
import { createFileEntry } from '../../../../src/common/tree/file-tree.ts';
import { assertProperty, createTextArbitrary } from '../../../support/property.ts';

test('parseBatchObjects splits objects by their sizes, regardless of their contents', async () => {
  const contentArbitrary = createTextArbitrary(['\n', 'a blob 3\n', '\0', '文']).map((text) => Buffer.from(text));
  const property = fc.property(fc.array(contentArbitrary), (contents) => {
    const chunks = contents.flatMap((content) => [
      Buffer.from(`f00d blob ${content.length}\n`),
      content,
      Buffer.from('\n'),
    ]);
    expect(parseBatchObjects(Buffer.concat(chunks))).toEqual(contents);
  });
  await assertProperty(property);
});

test('a patch that does not apply is an InputError', async () => {
  const createTree = (content) => new Map([['a', createFileEntry(content)]]);
  const patch = await createPatch(createTree('1\n'), createTree('2\n'));
  await expect(applyPatch(createTree('3\n'), patch)).rejects.toThrow(InputError);
  await expect(applyPatch(createTree('1\n'), Buffer.from('no patch'))).rejects.toThrow(InputError);
});
