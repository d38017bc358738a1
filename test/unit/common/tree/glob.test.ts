import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPathMatcher } from '../../../../src/common/tree/glob.ts';
import { assertProperty, fileNameArbitrary } from '../../../support/property.ts';

const pathArbitrary = fc.array(fileNameArbitrary, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));

test('a pattern matches every path below its directory, and no path outside it', async () => {
  const property = fc.property(pathArbitrary, (path) => {
    const isMatch = createPathMatcher(['tests', '**/conftest.py']);
    expect([`tests/${path}`, `${path}/conftest.py`].map(isMatch)).toEqual([true, true]);
    expect([path, `tests2/${path}`, `${path}/tests`].map(isMatch)).toEqual([false, false, false]);
  });
  await assertProperty(property);
});

test('a pattern matches its own literal path, even if that contains glob syntax', async () => {
  const property = fc.property(pathArbitrary, (path) => {
    expect([path, `${path}/a`].map(createPathMatcher([path]))).toEqual([true, true]);
  });
  await assertProperty(property);
});
