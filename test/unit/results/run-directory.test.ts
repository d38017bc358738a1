import { cpSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RunDirectory } from '../../../src/results/run-directory.ts';
import { readRuns } from '../../../src/results/run-reader.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const GRADED_RESULT = createResultFixture({ unit: 'p' });
const UNSCORED_RESULT = { ...GRADED_RESULT, status: 'unscored', items: [] };
const createTrialFiles = (result, patch) => ({
  result,
  files: { 'result.json': JSON.stringify(result), 'patch.diff': patch },
});
const openRunDirectory = (outputDirectory) =>
  RunDirectory.open(outputDirectory, { sandbox: 'host', planned: [] }, () => {});

async function writeTrial(outputDirectory, result, patch) {
  await using runDirectory = await openRunDirectory(outputDirectory);
  return await runDirectory.writeTrial(createTrialFiles(result, patch));
}

test('recovers a completely staged trial after a kill, and discards a partially staged one', async () => {
  const outputDirectory = createTempDirectory();
  const trialDirectory = await writeTrial(outputDirectory, GRADED_RESULT, 'new');
  renameSync(trialDirectory, join(outputDirectory, '.moved'));
  await writeTrial(outputDirectory, UNSCORED_RESULT, 'old');
  renameSync(join(outputDirectory, '.moved'), join(outputDirectory, '.partial/one.whole'));
  writeFiles(outputDirectory, { '.partial/other/result.json': '{"form' });

  await using runDirectory = await openRunDirectory(outputDirectory);
  expect([...runDirectory.trials.values()].map(({ result }) => result.status)).toEqual(['graded']);
  expect(readFileSync(join(trialDirectory, 'patch.diff'), 'utf8')).toBe('new');
  expect(readdirSync(join(outputDirectory, '.partial'))).toEqual([]);
  expect(readRuns([outputDirectory]).results).toHaveLength(1);
});

test('a trial whose result.json was removed is written again, and its other files move to .replaced', async () => {
  const outputDirectory = createTempDirectory();
  rmSync(join(await writeTrial(outputDirectory, GRADED_RESULT, 'old'), 'result.json'));
  expect(readFileSync(join(await writeTrial(outputDirectory, GRADED_RESULT, 'new'), 'patch.diff'), 'utf8')).toBe('new');
  expect(readdirSync(join(outputDirectory, '.replaced'), { recursive: true })).toContainEqual(
    expect.stringMatching(/patch.diff$/),
  );
});

test('rejects a copy of a trial within one run, but accepts the same trial number in another run', async () => {
  const parentDirectory = createTempDirectory();
  const trialDirectory = await writeTrial(join(parentDirectory, 'one'), GRADED_RESULT, '');
  await writeTrial(join(parentDirectory, 'one-more'), GRADED_RESULT, '');
  expect(readRuns([parentDirectory]).results).toHaveLength(2);

  cpSync(trialDirectory, `${trialDirectory} copy`, { recursive: true });
  const expectedMessage = `${trialDirectory}/result.json and ${trialDirectory} copy/result.json are the same trial`;
  expect(() => readRuns([parentDirectory])).toThrow(expectedMessage);
  await expect(openRunDirectory(join(parentDirectory, 'one'))).rejects.toThrow(expectedMessage);
});

const sumCosts = (usages) => usages.reduce((total, { costUsd }) => total + costUsd, 0);

test('listUsage counts replaced trials, each agent run once, each grading, and no reused trial', async () => {
  const outputDirectory = createTempDirectory();
  const createUsage = (costUsd) => ({ requests: 1, costUsd });
  await writeTrial(
    outputDirectory,
    { ...UNSCORED_RESULT, id: 'outage', usage: createUsage(1), retriedUsage: createUsage(2) },
    '',
  );
  await writeTrial(
    outputDirectory,
    { ...UNSCORED_RESULT, id: 'patch', ending: 'finished', usage: createUsage(4), judgeUsage: createUsage(8) },
    '',
  );
  await writeTrial(
    outputDirectory,
    { ...GRADED_RESULT, id: 'patch', usage: createUsage(4), judgeUsage: createUsage(16) },
    '',
  );
  await writeTrial(
    outputDirectory,
    { ...GRADED_RESULT, trial: 2, id: 'copy', reused: true, usage: createUsage(1000), judgeUsage: createUsage(1000) },
    '',
  );
  for (const costUsd of [32, 64])
    await writeTrial(outputDirectory, { ...UNSCORED_RESULT, trial: 3, usage: createUsage(costUsd) }, '');

  await using runDirectory = await openRunDirectory(outputDirectory);
  expect(sumCosts(runDirectory.listUsage())).toBe(127);
  expect(sumCosts(runDirectory.listUsage([{ ...GRADED_RESULT, id: 'other-shard', usage: createUsage(128) }]))).toBe(
    255,
  );
});

test.each([
  ['arm', { planned: [{ arm: { ...GRADED_RESULT.arm, digest: 'fixed' }, task: GRADED_RESULT.task, trials: 1 }] }],
  ['task', { planned: [{ arm: GRADED_RESULT.arm, task: { ...GRADED_RESULT.task, digest: 'fixed' }, trials: 1 }] }],
  ['sandbox', { sandbox: 'container' }],
])('a changed %s replaces a trial with no patch, and is rejected if the trial has one', async (_, changes) => {
  const openWithChanges = (outputDirectory) =>
    RunDirectory.open(outputDirectory, { sandbox: 'host', planned: [], ...changes }, () => {});
  const [withoutPatch, withPatch] = [createTempDirectory(), createTempDirectory()];
  await writeTrial(withoutPatch, { ...UNSCORED_RESULT, usage: { costUsd: 3 } }, '');
  await writeTrial(withPatch, { ...UNSCORED_RESULT, ending: 'finished' }, 'patch');

  await using runDirectory = await openWithChanges(withoutPatch);
  expect([runDirectory.trials.size, readRuns([withoutPatch]).results, sumCosts(runDirectory.listUsage())]).toEqual([
    0,
    [],
    3,
  ]);
  await expect(openWithChanges(withPatch)).rejects.toThrow('Use another --out directory');
});

test('disposal releases the lock', async () => {
  const outputDirectory = createTempDirectory();
  {
    await using _runDirectory = await openRunDirectory(outputDirectory);
    expect(readdirSync(outputDirectory)).toContain('.lock');
  }
  expect(readdirSync(outputDirectory)).not.toContain('.lock');
});
