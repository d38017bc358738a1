import { expect, test } from 'vitest';
import { classifyChange } from '../../../../src/authoring/mine/screen-candidates.ts';

test.each([
  ['fix(parser): add the missing case', [], 'fix'],
  ['feat!: fix widths', ['bug'], 'feature'],
  ['Widths', ['enhancement'], 'feature'],
  ['Avoid a crash on empty input', [], 'fix'],
  ['docs: fix a link', ['bug'], undefined],
  ['Rename things', [], undefined],
])('"%s" with the labels %j is classified as %s', (title, labels, expectedKind) => {
  expect(classifyChange({ title, labels })).toBe(expectedKind);
});
