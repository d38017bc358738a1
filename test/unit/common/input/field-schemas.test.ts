import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { relativePathSchema } from '../../../../src/common/input/field-schemas.ts';
import { assertProperty, createTextArbitrary, fileNameArbitrary } from '../../../support/property.ts';

test('relativePathSchema accepts a relative path, and removes a leading "./" and a trailing "/"', async () => {
  const pathArbitrary = fc.array(fileNameArbitrary, { minLength: 1, maxLength: 4 }).map((names) => names.join('/'));
  const property = fc.property(
    pathArbitrary,
    fc.constantFrom('', './'),
    fc.constantFrom('', '/'),
    (path, prefix, suffix) => {
      expect(relativePathSchema.safeParse(prefix + path + suffix)).toEqual({ success: true, data: path });
    },
  );
  await assertProperty(property);
});

test.each(['', '.', '..', '/', '/a', '../a', 'a/..', 'a/../b', 'a/./b', 'a//b', 'a\0'])(
  'relativePathSchema rejects %j',
  (path) => {
    expect(relativePathSchema.safeParse(path).success).toBe(false);
  },
);

test('no path that relativePathSchema accepts escapes its base directory', async () => {
  const property = fc.property(createTextArbitrary(['a', '.', '..', '/', './', '\0']), (input) => {
    const { success, data: path } = relativePathSchema.safeParse(input);
    // fast-check generates another input in place of a rejected one, and fails if too few are accepted.
    fc.pre(success);
    expect(new URL(path, 'file:///base/').pathname).toBe(`/base/${path}`);
  });
  await assertProperty(property, 300);
});
