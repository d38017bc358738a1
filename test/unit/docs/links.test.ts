import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../support/directories.ts';
import { MARKDOWN_TOKENS, PAGE_PATHS } from '../../support/docs/pages.ts';

/** Converts a heading to the fragment that GitHub generates for it. */
const createAnchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const RELATIVE_LINKS = MARKDOWN_TOKENS.filter(({ href }) => href && !URL.canParse(href)).map(({ page, href }) => {
  const [path, anchor] = href.split('#');
  return { page, href, targetPath: path ? join(dirname(page), path) : page, anchor };
});

test('every relative link points to an existing file and heading', () => {
  const headings = MARKDOWN_TOKENS.filter(({ type }) => type === 'heading');
  const anchors = new Set(headings.map(({ page, text }) => `${page}#${createAnchor(text)}`));
  const brokenLinks = RELATIVE_LINKS.filter(({ targetPath, anchor }) =>
    anchor ? !anchors.has(`${targetPath}#${anchor}`) : !existsSync(join(PROJECT_ROOT, targetPath)),
  );
  expect(brokenLinks.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

test('the README links to every other page', () => {
  const linkedPaths = RELATIVE_LINKS.filter(({ page }) => page === 'README.md').map(({ targetPath }) => targetPath);
  expect(PAGE_PATHS.filter((path) => !linkedPaths.includes(path))).toEqual(['README.md']);
});
