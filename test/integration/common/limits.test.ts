// Tests the limits in docs/reference/limits.md that no other test covers.
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { readTree } from '../../../src/common/tree/disk.ts';
import { readRuns } from '../../../src/results/run-reader.ts';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { createPlan } from '../../../src/runner/plan/plan.ts';
import { OutputBuffer } from '../../../src/sandbox/supervisor/output-buffer.ts';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { createTaskDirectory, unitEvaluator } from '../../fixtures/answer-task.ts';
import { createIssueTaskDirectory } from '../../fixtures/issue-task.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const MIB = 2 ** 20;

/** Adds a file that is one byte larger than `sizeMib`. It is sparse, so it takes no time or disk space. */
function addOversizedFile(directory, path, sizeMib) {
  writeFiles(directory, { [path]: '' });
  truncateSync(join(directory, path), sizeMib * MIB + 1);
  return directory;
}

const loadTaskDirectory = (directory) => selectTasks([directory], '.');
const planConfig = async (config, directory = createTempDirectory()) => {
  writeFiles(directory, { 'rubricon.yml': JSON.stringify({ tasks: createTaskDirectory(), ...config }) });
  await createPlan(loadConfig({}, directory));
};

test.each([
  ['task.yml', 1],
  ['instruction.md', 1],
  ['references.yml', 1],
  ['app/large', 256],
  ['image/large', 256],
  ['tests/large', 256],
  ['checks.mjs', 256],
])("a task's %s is limited to %i MiB", (path, sizeMib) => {
  expect(() => loadTaskDirectory(addOversizedFile(createTaskDirectory(), path, sizeMib))).toThrow(
    `larger than the limit of ${sizeMib} MiB`,
  );
});

test('a commit is limited to 256 MiB', () => {
  const repository = createTempDirectory();
  commitFiles(repository, { large: Buffer.alloc(4 * MIB) });
  const blobId = runGitSync(repository, 'rev-parse', 'HEAD:large');
  const copies = Array.from({ length: 64 }, (_, index) => ['--cacheinfo', `100644,${blobId},copy-${index}`]);
  runGitSync(repository, 'update-index', '--add', ...copies.flat());
  runGitSync(repository, 'commit', '--quiet', '--message=Copy');
  const taskDirectory = createTaskDirectory({
    repository: { git: repository, commit: runGitSync(repository, 'rev-parse', 'HEAD') },
  });
  expect(() => loadTaskDirectory(taskDirectory)).toThrow(/repository: commit \w+ is larger than the limit of 256 MiB/);
});

test('a list of test names, a rubric and a result have limits', () => {
  const taskDirectory = createIssueTaskDirectory({ issue: { 'pass-to-pass': { file: 'names' } } });
  expect(() => loadTaskDirectory(addOversizedFile(taskDirectory, 'names', 32))).toThrow(
    'names: larger than the limit of 32 MiB',
  );
  const rubric = Array(1001).fill({ id: 'a', method: 'unit', description: 'A.' });
  expect(() => loadTaskDirectory(createTaskDirectory({}, { 'task.yml': JSON.stringify({ rubric }) }))).toThrow(
    'must have at most 1000 items',
  );
  expect(() => readRuns([addOversizedFile(createTempDirectory(), 'a/result.json', 64)])).toThrow(
    'larger than the limit of 64 MiB',
  );
});

test.each(['tool', 'tool/large'])("an arm's %s is limited to 256 MiB", async (files) => {
  const directory = addOversizedFile(createTempDirectory(), 'tool/large', 256);
  await expect(planConfig({ arms: { command: 'true', files } }, directory)).rejects.toThrow(
    'larger than the limit of 256 MiB',
  );
});

test('a run is limited to 100,000 trials', async () => {
  const arms = [{ agent: 'codex', model: Array.from({ length: 100 }, (_, index) => `m${index}`) }, 'noop'];
  await expect(planConfig({ arms, trials: 1000 })).rejects.toThrow('101000 trials. The limit is 100000');
});

test('a path of over 900 bytes or 100 directories is omitted, with a reason', () => {
  const directory = createTempDirectory({
    included: '',
    [`${'a/'.repeat(101)}b`]: '',
    [`${`${'c'.repeat(200)}/`.repeat(5)}d`]: '',
  });
  const reasons = [];
  expect([...readTree(directory, { onOmitted: (_, reason) => reasons.push(reason) }).keys()]).toEqual(['included']);
  expect(reasons).toEqual(['it is more than 100 directories deep', 'its path is longer than 900 bytes']);
  expect(() => readTree(directory)).toThrow(InputError);
});

test('a log retains its first and last 4 MiB', () => {
  const output = new OutputBuffer();
  for (let sizeMib = 1; sizeMib <= 20; sizeMib++)
    output.append(Buffer.from(`${'.'.repeat(MIB - 4)} ${String(sizeMib).padStart(2, '0')}\n`));
  expect(String(output).match(/\d+$|left out/gm)).toEqual(['01', '02', '03', '04', 'left out', '18', '19', '20']);
});

test('a patch of over 10,000 files scores 0', async () => {
  const agentArgs = ['--agent-command', 'seq 10001 | xargs touch'];
  const { result } = await runTrials(['--sandbox', 'host', '--tasks', createTaskDirectory(), ...agentArgs]);
  expect(result.items[0].message).toContain('over the limit of 50 MiB or 10,000 files');
});

test("an evaluator's report of over 32 MiB makes its items errors", async () => {
  const run = `node -e 'fs.truncateSync(process.env.RUBRICON_REPORT, ${32 * MIB + 1})'`;
  const taskDirectory = createTaskDirectory({
    evaluators: { ...unitEvaluator, run },
    rubric: { id: 'a', method: 'unit', description: 'A.' },
  });
  const { result } = await runTrials(['--sandbox', 'host', '--tasks', taskDirectory, '--agent', 'noop']);
  expect(result.items).toMatchObject([{ outcome: 'error', message: expect.stringContaining('at most 32 MiB') }]);
});
