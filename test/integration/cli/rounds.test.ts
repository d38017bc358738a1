import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTaskFiles } from '../../fixtures/answer-task.ts';
import { createConfigFiles } from '../../fixtures/project-repository.ts';
import { readTrials, runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const TASK_FILES = createTaskFiles({
  application: undefined,
  evaluators: [
    {
      name: 'quick',
      methods: 'unit',
      run: `grep -q 42 answer.js && o=pass || o=fail; echo '{"items":[{"id":"exports","outcome":"'$o'"}]}' >"$RUBRICON_REPORT"`,
    },
  ],
  rubric: [{ id: 'exports', method: 'unit', description: 'The module exports the answer.' }],
});
const COMMAND_ARM = { id: 'mine', command: 'sh "$RUBRICON_TOOL/agent.sh"', files: 'agent.sh' };
const countTrialsByArm = (outputDirectory) =>
  ['mine', 'reference'].map((id) => readTrials(outputDirectory).filter(({ result }) => result.arm.id === id).length);

const TASK_DIRECTORY_FILES = Object.fromEntries(
  Object.entries(TASK_FILES).map(([path, content]) => [`task/${path}`, content]),
);

test('a run adds trials up to max-trials only while its verdict is open, and history charts the runs', async () => {
  const cwd = createTempDirectory({
    ...TASK_DIRECTORY_FILES,
    ...createConfigFiles({ trials: 3, arms: COMMAND_ARM, gate: { 'max-trials': 9 } }),
    'agent.sh': 'echo 42 >answer.js',
  });
  const runWithScript = async (script, ...flags) => {
    writeFiles(cwd, { 'agent.sh': script });
    return runTrials(flags, { cwd });
  };
  const baseline = await runTrials([], { cwd });
  const baselineFlags = ['--baseline', baseline.outputDirectory];
  const harmlessRun = await runWithScript('echo "42 again" >answer.js', ...baselineFlags);
  expect(harmlessRun.stdout).toMatch(
    /^PASS: RPR is unchanged.*; this run would have found a drop of \d\d\.\d points\./,
  );
  const completedRun = await runCli(['run', '--out', harmlessRun.outputDirectory], { cwd });
  expect([completedRun.code, readTrials(harmlessRun.outputDirectory).length]).toEqual([0, 9]);
  const brokenRun = await runWithScript('true', ...baselineFlags);
  expect(brokenRun.stdout).toMatch(/^REGRESSION: RPR fell by 100.0 points/);
  expect([baseline, harmlessRun, brokenRun].map(({ trials }) => trials.length)).toEqual([3, 3, 9]);

  const directories = [brokenRun, baseline, harmlessRun].map(({ outputDirectory }) => outputDirectory);
  const { arms } = JSON.parse((await runCli(['history', ...directories, '--format', 'json'])).stdout);
  expect(arms[0].points.map(({ rpr, rprChange }) => [rpr, rprChange])).toEqual([
    [1, null],
    [1, null],
    [0, -1],
  ]);
  expect((await runCli(['history', ...directories])).stdout).toMatch(/100.00% █{10}.* 0.00% ░{10}.*RPR -100.0 points/s);
  expect(await runCli(['history', join(cwd, 'agent.sh')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('agent.sh'),
  });
});

test('a run against a baseline reuses one arm, stops the other early, and gets the same verdict from the gate command', async () => {
  const cwd = createTempDirectory({
    ...TASK_DIRECTORY_FILES,
    ...createConfigFiles({ trials: 3, arms: [COMMAND_ARM, { agent: 'reference' }] }),
    'agent.sh': 'echo 42 >answer.js',
  });
  const runInProject = (...args) => runCli(args, { cwd });
  const { outputDirectory: baseline } = await runTrials([], { cwd });
  const baselineFlags = ['--baseline', baseline];
  writeFiles(cwd, { 'agent.sh': 'echo "42 again" >answer.js' });
  expect(
    JSON.parse((await runInProject('plan', ...baselineFlags, '--format', 'json')).stdout).againstBaseline,
  ).toMatchObject([
    { id: 'mine', reused: 0, whyRun: 'it has changed', least: 1, most: 3, expected: 1 },
    { id: 'reference', reused: 3, whyRun: null, least: 0, most: 0, expected: 0 },
  ]);

  const { outputDirectory, stdout, code, trials } = await runTrials(baselineFlags, { cwd });
  expect([code, countTrialsByArm(outputDirectory)]).toEqual([0, [1, 3]]);
  expect(stdout).toMatch(/^PASS: /);
  expect(stdout).toContain('mine was clear after round 1 of 3, which saved 2 agent runs.');
  expect(stdout).toMatch(/reference is unchanged, so it reuses 3 trials/);
  const originalTrial = readTrials(baseline).at(-1);
  expect(trials.at(-1).result).toEqual({ ...originalTrial.result, reused: true });
  expect(trials.at(-1).readFile('patch.diff')).toBe(originalTrial.readFile('patch.diff'));

  const [gateResult, mergedReport, stoppedBaselineRun, overlappingRun] = await Promise.all([
    runInProject('gate', outputDirectory, ...baselineFlags),
    runInProject('report', join(outputDirectory, 'trials/reference'), baseline, '--format', 'json'),
    runInProject('run', '--baseline', outputDirectory),
    runInProject('run', ...baselineFlags, '--out', join(baseline, 'inner')),
  ]);
  expect([gateResult.code, `${gateResult.stdout}\nRun directory: ${outputDirectory}\n`]).toEqual([0, stdout]);
  expect(JSON.parse(mergedReport.stdout).arms.map(({ trials }) => trials.graded)).toEqual([3, 3]);
  expect(stoppedBaselineRun).toMatchObject({ code: 2, stderr: expect.stringContaining('stopped early') });
  expect(overlappingRun).toMatchObject({ code: 2, stderr: expect.stringContaining('overlap') });

  rmSync(trials[0].directory, { recursive: true });
  expect(await runInProject('gate', outputDirectory, ...baselineFlags)).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('absent'),
  });
  const resumedRun = await runInProject('run', ...baselineFlags, '--out', outputDirectory);
  expect([resumedRun.stdout.slice(0, 4), countTrialsByArm(outputDirectory)]).toEqual(['PASS', [1, 3]]);
  const completedRun = await runInProject('run', ...baselineFlags, '--as-baseline', '--out', outputDirectory);
  expect([completedRun.stdout.includes('was clear'), countTrialsByArm(outputDirectory)]).toEqual([false, [3, 3]]);

  writeFiles(cwd, { 'agent.sh': 'true' });
  const regressedRun = await runTrials(['--baseline', outputDirectory], { cwd });
  expect([regressedRun.code, regressedRun.stdout.slice(0, 10), countTrialsByArm(regressedRun.outputDirectory)]).toEqual(
    [0, 'REGRESSION', [1, 3]],
  );
});
