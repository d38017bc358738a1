import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readTree } from '../../../src/common/tree/disk.ts';

const skillTree = readTree(fileURLToPath(new URL('../../../tasks/skills/alipay-integration', import.meta.url)));
const skillText = skillTree.get('SKILL.md')?.content.toString() ?? '';

// The formatter rewraps Markdown, and an agent silently ignores a skill with invalid front matter.
test("the bundled skill's front matter is valid", () => {
  expect(parse(/^---\n(.*?)\n---\n/s.exec(skillText)?.[1] ?? '')).toEqual({
    name: 'alipay-integration',
    description: expect.stringContaining('Alipay'),
  });
});

test('the bundled skill links to each of its pages', () => {
  expect(new Set(['SKILL.md', ...(skillText.match(/references\/[\w-]+\.md/g) ?? [])])).toEqual(
    new Set(skillTree.keys()),
  );
});
