import { expect, test } from 'vitest';
import { decodePath, encodePath } from '../../../../src/common/tree/path-encoding.ts';

test.each(['😀/\u{10080}', '\uFEFFa'])('the valid path %j is not escaped', (path) => {
  expect(encodePath(path)).toEqual(Buffer.from(path));
  expect(decodePath(Buffer.from(path))).toBe(path);
});
