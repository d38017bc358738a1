import { expect, test } from 'vitest';
import { commitFiles, PROJECT_FILES } from '../../fixtures/project-repository.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';
import { runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

const createRunDirectory = (...trials) =>
  createTempDirectory(
    Object.fromEntries(
      trials.map((unit, index) => [
        `${index}/result.json`,
        JSON.stringify(createResultFixture({ trial: index + 1, unit })),
      ]),
    ),
  );

test.each([
  [['pp', 'pp', 'pp'], 0, 'PASS'],
  [['pf', 'pf', 'pf'], 1, 'REGRESSION'],
  [['pf'], 3, 'INCONCLUSIVE'],
])('gate on the trials %j exits with %i', async (trials, code, verdict) => {
  const execResult = await runCli(
    ['gate', createRunDirectory(...trials), '--baseline', createRunDirectory('pp', 'pp', 'pp')],
    {
      cwd: createTempDirectory(),
    },
  );
  expect(execResult).toMatchObject({ code, stdout: expect.stringMatching(`^${verdict}: `) });
});

test("gate uses the config's settings, and report shows its verdict in every format but exits 0", async () => {
  const args = [createRunDirectory('pf', 'pf', 'pf'), '--baseline', createRunDirectory('pp', 'pp', 'pp')];
  expect(
    (await runCli(['gate', ...args], { cwd: createTempDirectory({ 'rubricon.yml': 'gate: {tolerance: 60}' }) })).code,
  ).toBe(0);
  for (const format of ['markdown', 'json', 'html', 'junit', 'badge']) {
    const execResult = await runCli(['report', ...args, '--format', format], { cwd: createTempDirectory() });
    expect(execResult, format).toMatchObject({ code: 0, stdout: expect.stringMatching(/regression/i) });
  }
});

test('the manifest contains what another user needs to repeat a run', async () => {
  const cwd = createTempDirectory();
  const commit = commitFiles(cwd, PROJECT_FILES);
  const { outputDirectory, result } = await runTrials(['--trials', '1'], { cwd });
  expect(JSON.parse((await runCli(['report', outputDirectory, '--format', 'manifest'])).stdout)).toMatchObject({
    sources: [
      {
        commit: commit,
        command: 'rubricon run --trials 1',
        config: { path: 'rubricon.yml', text: PROJECT_FILES['rubricon.yml'] },
      },
    ],
    tasks: [{ id: 'tests/answer', digest: result.task.digest }],
    arms: [result.arm],
  });
});

test('an arm that changes to the reference agent does not pass', async () => {
  const scriptedResult = {
    ...createResultFixture({ unit: 'pp' }),
    arm: { id: 'arm', agent: 'reference', scripted: true },
  };
  const runDirectory = createTempDirectory(
    Object.fromEntries(
      [1, 2, 3].map((trial) => [`${trial}/result.json`, JSON.stringify({ ...scriptedResult, trial })]),
    ),
  );
  const execResult = await runCli(['gate', runDirectory, '--baseline', createRunDirectory('pp', 'pp', 'pp')], {
    cwd: createTempDirectory(),
  });
  expect(execResult).toMatchObject({ code: 3, stdout: expect.stringContaining("now replays the tasks' own files") });
});
