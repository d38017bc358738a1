import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { createTestSource, RECIPE_FILES } from '../../fixtures/issue-task.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

const SOURCE_PATHS = ['shop/price.js', 'shop/testing/tax.js'];
const createSourceFiles = (value) =>
  Object.fromEntries(SOURCE_PATHS.map((path) => [path, `module.exports = ${value};\n`]));

test('source code in a directory named like tests is never a hidden test, so half a fix is not resolved', async () => {
  const [repository, outputDirectory] = [createTempDirectory(), createTempDirectory()];
  commitFiles(repository, createSourceFiles(0));
  const condition = SOURCE_PATHS.map((path) => `require('../${path}')`).join(' && ');
  commitFiles(repository, { ...createSourceFiles(1), 'test/total.js': createTestSource('total', condition) });
  runGitSync(repository, 'commit', '--quiet', '--amend', '--message=Fix the total');
  const recipe = parse(RECIPE_FILES['recipe.yml']);
  recipe.runner.tests = ['**/test', '**/testing'];
  const recipeDirectory = createTempDirectory({ ...RECIPE_FILES, 'recipe.yml': stringify(recipe) });
  const flags = ['--sandbox', 'host', '--repeats', '2', '--recipe', recipeDirectory, '--out', outputDirectory];
  expect((await runCli(['mine', repository, ...flags])).code).toBe(0);

  const taskPath = join(outputDirectory, runGitSync(repository, 'rev-parse', 'HEAD').slice(0, 12), 'task.yml');
  const task = parse(readFileSync(taskPath, 'utf8'));
  expect(task.issue.tests.paths).toEqual(['test/total.js']);

  // A task whose hidden tests were selected by the globs alone.
  task.issue.tests.paths.push('shop/testing/tax.js');
  writeFileSync(taskPath, stringify(task));
  const createArm = (id, paths) => ({ id, command: `echo 'module.exports = 2;' | tee ${paths.join(' ')}` });
  const arms = [createArm('half', SOURCE_PATHS.slice(0, 1)), createArm('whole', SOURCE_PATHS)];
  const cwd = createTempDirectory({ 'rubricon.yml': stringify({ tasks: outputDirectory, sandbox: 'host', arms }) });
  const { trials } = await runTrials([], { cwd });
  expect(trials.map(({ result }) => [result.arm.id, result.resolved])).toEqual([
    ['half', false],
    ['whole', true],
  ]);
});
