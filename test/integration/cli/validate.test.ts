import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRecordedAsValid } from '../../../src/authoring/validate/proof-page.ts';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { createTaskDirectory } from '../../fixtures/answer-task.ts';
import { runCli } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const RUBRIC = [
  { id: 'exports', method: 'unit', description: 'The module exports the answer.' },
  { id: 'serves', method: 'integration', description: 'The server responds with it.', needs: 'exports' },
];
const createMutantSettings = (file, find, replace) => ({
  mutants: { name: 'm', changes: { file, find, replace }, fails: 'serves' },
});
const validateNewTask = (settings) =>
  runCli(['validate', '--sandbox', 'host', '--tasks', createTaskDirectory({ rubric: RUBRIC, ...settings })]);

test('accepts a task whose reference passes and whose fake and mutant fail', async () => {
  const { code, stdout } = await validateNewTask({
    fake: 'app',
    ...createMutantSettings('server.js', 'String(', "'x' + ("),
  });
  expect(stdout).toMatch(/100.00% │ 0.00% │ 0.00% │ +1 of 1 │ +yes/);
  expect(code).toBe(0);
});

test.each([
  ['a reference that fails', { solution: 'app' }, 'reference: exports has the outcome fail'],
  [
    'a starting repository that passes',
    { repository: ['app', 'solution'] },
    'start: scores 100.00%, over the limit of 10.00%',
  ],
  ['a fake that passes', { fake: 'solution' }, 'fake: scores 100.00%, over the limit of 15.00%'],
  [
    'a mutant that is not caught',
    createMutantSettings('notes.txt', 'one', '1'),
    'mutant m: must fail, but serves has the outcome pass',
  ],
  [
    'a mutant that breaks everything',
    createMutantSettings('answer.js', '42', '0'),
    'mutant m: must pass, but exports has the outcome fail',
  ],
  ['a check that never fails alone', {}, 'serves never fails while the items that it needs pass'],
  [
    'an application that does not build',
    { application: { build: 'echo no compiler; false', start: 'node server.js' } },
    "serves has the outcome fail: The application's build exited with 1: no compiler",
  ],
  ['no fake and too few mutants', { scenario: 'basic' }, 'it has no fake\ntests/answer: it has 0 mutants and needs 3'],
])('rejects a task with %s', async (_, settings, expectedError) => {
  expect(await validateNewTask(settings)).toMatchObject({ code: 1, stdout: expect.stringContaining(expectedError) });
});

const createValidTask = (id) =>
  createTaskDirectory({ id, rubric: RUBRIC, ...createMutantSettings('server.js', 'String(', "'x' + (") });
const runValidate = (directory, ...flags) => runCli(['validate', '--sandbox', 'host', '--tasks', directory, ...flags]);

test('the application is built before it starts', async () => {
  const application = { build: 'cp server.js built.js', start: 'node built.js' };
  expect(await runValidate(createTaskDirectory({ application }), '--only', 'reference')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/100.00% │ +- │ +- │ +0 of 0 │ so far/),
  });
});

test('rejects an --only value that names no validation case', async () => {
  expect(await runValidate(createTaskDirectory(), '--only', 'referense')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "reference"?'),
  });
});

test('with the same --out directory, only changed or failed cases are graded again', async () => {
  const [task, outputDirectory] = [createValidTask('tests/one'), createTempDirectory()];
  const listSkippedCases = async () =>
    (await runValidate(task, '--out', outputDirectory)).stderr.match(/\w+(?= of .*as before)/g)?.sort();
  expect(await listSkippedCases()).toBeUndefined();
  expect(readFileSync(join(outputDirectory, 'tests/one/mutant-m/grade.json'), 'utf8')).toContain('x42');
  expect(await listSkippedCases()).toEqual(['m', 'reference', 'start']);
  writeFiles(task, { 'solution/answer.js': 'module.exports = 41;' });
  expect([await listSkippedCases(), await listSkippedCases()]).toEqual([['start'], ['start']]);
});

test('the page keeps the rows of other tasks, and records only the task version that was validated', async () => {
  const [firstTask, secondTask, directory] = [
    createValidTask('tests/one'),
    createValidTask('tests/two'),
    createTempDirectory({ 'notes.md': '# Notes' }),
  ];
  const pagePath = join(directory, 'docs/proof.md');
  const listRecordedAsValid = () =>
    [firstTask, secondTask].map((task) =>
      isRecordedAsValid(selectTasks([task], '.')[0], readFileSync(pagePath, 'utf8')),
    );
  await runValidate(secondTask, '--page', pagePath);
  expect(listRecordedAsValid()).toEqual([false, true]);
  await runValidate(firstTask, '--page', pagePath);
  expect(listRecordedAsValid()).toEqual([true, true]);
  expect(readFileSync(pagePath, 'utf8')).toContain(
    '| `tests/one` | 0 | 1 | 1 | 0 | 0 | 2 | 0 | 100.00% | 0.00% | - | 1 of 1 | 0 | yes |',
  );
  writeFiles(firstTask, { 'solution/answer.js': 'module.exports = 41;' });
  expect(listRecordedAsValid()).toEqual([false, true]);
  await runValidate(firstTask, '--page', pagePath);
  expect(listRecordedAsValid()).toEqual([false, true]);

  expect((await runValidate(secondTask, '--page', join(directory, 'notes.md'))).code).toBe(2);
  expect(readFileSync(join(directory, 'notes.md'), 'utf8')).toBe('# Notes');
});

test('init writes a task that is valid, and overwrites nothing', async () => {
  const cwd = createTempDirectory();
  expect((await runCli(['init', '--task', 'tasks/My Task'], { cwd })).stdout).toContain('local/my-task');
  expect((await runValidate(join(cwd, 'tasks'))).code).toBe(0);
  expect(await runCli(['init', '--task', 'tasks'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('exists'),
  });
});
