import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../support/directories.ts';

const readProjectFile = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

test.each(['README.md', 'docs/guides/github-actions.md'])('%s shows the workflow that init writes', (page) => {
  expect(readProjectFile(page)).toContain(readProjectFile('templates/benchmark.yml'));
});
