import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTrials, runCli } from '../../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../../support/directories.ts';

/** Copies a project whose task, config and `run` directory were all written by the first release. */
function copyReleasedProject() {
  const cwd = createTempDirectory();
  cpSync(join(PROJECT_ROOT, 'test/fixtures/format-1/greeting-project'), cwd, { recursive: true });
  return cwd;
}

test('reports a run directory of the first release', async () => {
  const { code, stdout } = await runCli(['report', 'run', '--format', 'json'], { cwd: copyReleasedProject() });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).arms).toMatchObject([{ id: 'reference', rpr: 1 }]);
});

test('regrades a run directory of the first release', async () => {
  const cwd = copyReleasedProject();
  const { code, stderr } = await runCli(['regrade', 'run', '--out', 'regraded'], { cwd });
  expect(code, stderr).toBe(0);
  const readGrades = (directory) =>
    readTrials(join(cwd, directory)).map(({ result: { id, task, status }, outcomes }) => ({
      id,
      task,
      status,
      outcomes,
    }));
  expect(readGrades('regraded')).toEqual(readGrades('run'));
  expect(readGrades('regraded')).toHaveLength(2);
});

test('compares a new run with a baseline of the first release', async () => {
  const cwd = copyReleasedProject();
  await runCli(['run', '--out', 'current'], { cwd });
  const { stdout } = await runCli(['gate', 'current', '--baseline', 'run', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).gate).toMatchObject({ verdict: 'pass', arms: [{ baselineRpr: 1, rpr: 1, delta: 0 }] });
});
