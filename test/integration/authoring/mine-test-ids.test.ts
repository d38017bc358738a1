import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const YEAR = new Date().getFullYear();

function createMiningFixture(environment, dateFile = '/dev/null') {
  const run = `report() { echo "<testcase classname='t' name='$1'>$(eval "$2" || echo '<failure/>')</testcase>"; }
    { echo '<testsuite>'; report stable true; . ./tests/cases.sh; echo '</testsuite>'; } >"$RUBRICON_REPORT"`;
  const recipe = createTempDirectory({ 'recipe.yml': stringify({ environment, runner: { run, tests: ['tests'] } }) });
  const repository = createTempDirectory();
  commitFiles(repository, { 'answer.sh': 'echo 0\n', 'tests/cases.sh': '' });
  commitFiles(repository, {
    'answer.sh': 'echo 42\n',
    'tests/cases.sh': `check='[ "$(sh answer.sh)" = 42 ]'
      report "random[$$]" "$check"; report "today[$(cat ${dateFile})]" "$check"
      report "path[$PWD/a]" true; report "token[$$]" true\n`,
  });
  runGitSync(repository, 'commit', '--quiet', '--amend', '--message=Fix the answer');
  const outputDirectory = createTempDirectory();
  const args = [
    'mine',
    repository,
    '--sandbox',
    'host',
    '--out',
    outputDirectory,
    '--recipe',
    recipe,
    '--repeats',
    '2',
  ];
  return { outputDirectory, runMine: () => runCli(args, { env: { XDG_CACHE_HOME: createTempDirectory() } }) };
}

test('a task whose test ids depend on the run is mined, and still grades correctly on another day', async () => {
  const clockDirectory = createTempDirectory({ date: `${YEAR}-03-04` });
  const { outputDirectory, runMine } = createMiningFixture({}, join(clockDirectory, 'date'));
  expect(await runMine()).toMatchObject({ code: 0 });
  const taskName = readdirSync(outputDirectory).find((name) => /^[0-9a-f]{12}$/.test(name));
  const testLists = ['fail-to-pass.txt', 'pass-to-pass.txt'].map((name) =>
    readFileSync(join(outputDirectory, taskName, name), 'utf8'),
  );
  expect(testLists).toEqual(['t.random[{*}]\nt.today[{*}]\n', 't.path[{*}/a]\nt.stable\n']);

  writeFiles(clockDirectory, { date: `${YEAR}-03-05` });
  const { trials } = await runTrials([
    '--sandbox',
    'host',
    '--tasks',
    outputDirectory,
    '--agent',
    'reference',
    '--agent',
    'noop',
  ]);
  expect(Object.fromEntries(trials.map(({ result }) => [result.arm.id, result.resolved]))).toEqual({
    noop: false,
    reference: true,
  });
});

test('a registry outage fails mine, and rejects no candidate', async () => {
  const { outputDirectory, runMine } = createMiningFixture({ setup: 'echo npm error code E503; exit 1' });
  const { code, stderr } = await runMine();
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/left changes untried.*E503/s);
  const { changes } = JSON.parse(readFileSync(join(outputDirectory, 'funnel.json'), 'utf8'));
  expect(changes).toMatchObject([{ dropped: { at: 'tried' } }]);
});
