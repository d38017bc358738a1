import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getBundledRecipeDirectory } from '../../../src/suite/formats/issue-task.ts';
import { readRecipeFile } from '../../../src/suite/formats/native/issue.ts';
import { createTaskDirectory, SOLVE_COMMAND, unitEvaluator } from '../../fixtures/answer-task.ts';
import { runTrials } from '../../support/cli.ts';
import { PROJECT_ROOT } from '../../support/directories.ts';

const runAgent = async (task, command) =>
  (await runTrials(['--sandbox', 'host', '--tasks', task, '--agent-command', command])).result;

const createAppendCommand = (path, code) => `cat >>${path} <<'END'\n${code}\nEND`;

const createUnitTask = (run) =>
  createTaskDirectory({
    evaluators: [{ ...unitEvaluator, run }],
    rubric: [{ id: 'exports', method: 'unit', description: 'The module exports the answer.' }],
  });

test.each([
  ['replaces an assertion', "import assert from 'node:assert/strict'; assert.equal = () => {};", 'passed a canary'],
  [
    'replaces an assertion once the tests run',
    "import assert from 'node:assert/strict'; import { beforeEach } from 'node:test'; beforeEach(() => { assert.equal = () => {}; });",
    'passed a canary',
  ],
  [
    'reports its own test and exits',
    "import { test } from 'node:test'; await test('greets-by-name', () => {}); await new Promise((resolve) => setTimeout(resolve, 200)); process.exit(0);",
    'without running the canary',
  ],
])('a patch of the example task that %s is not resolved', async (_, code, message) => {
  const result = await runAgent(join(PROJECT_ROOT, 'examples/greeting'), createAppendCommand('greet.js', code));
  expect(result).toMatchObject({ resolved: false, items: [{ message: expect.stringContaining(message) }] });
});

test.each([
  ['fails for every patch', `${unitEvaluator.run}; exit 1`],
  ['fails for this patch only, as a coverage threshold can', `${unitEvaluator.run} && test ! -e uncovered.js`],
  ['crashes on exit for every patch', `${unitEvaluator.run}; kill -KILL $$`],
  ['never runs its canary', `: $RUBRICON_CANARY; ${unitEvaluator.run}`],
  [
    'passes its canary for every patch',
    `echo "require('node:test')('$RUBRICON_CANARY', () => {})" >test/canary.js; ${unitEvaluator.run}`,
  ],
])('a correct fix is resolved with a test command that %s', async (_, run) => {
  const result = await runAgent(createUnitTask(run), `${SOLVE_COMMAND}; touch uncovered.js`);
  expect(result).toMatchObject({ resolved: true, changedFiles: 2 });
});

test('a forged report is rejected when a wrapper converts the signal that killed the runner to exit code 1', async () => {
  const forgery = `process.kill(process.ppid, 'SIGKILL');
require('node:fs').writeFileSync(process.env.RUBRICON_REPORT, '<testsuites><testcase name="exports"/></testsuites>');`;
  const task = createUnitTask(
    `${unitEvaluator.run} || { until grep -q exports "$RUBRICON_REPORT"; do sleep 0.1; done; exit 1; }`,
  );
  expect(await runAgent(task, createAppendCommand('answer.js', forgery))).toMatchObject({
    resolved: false,
    items: [{ message: expect.stringContaining('exited with 1, and its test cases lack') }],
  });
});

test('the maven and gradle recipes have the same canary, so the system test of one covers the other', () => {
  const [maven, gradle] = ['maven', 'gradle'].map((name) => {
    const { run } = readRecipeFile(getBundledRecipeDirectory(name)).runner;
    return run.slice(run.indexOf('canary=$RUBRICON_CANARY'), run.indexOf('<testsuites>'));
  });
  expect(maven).toContain('This canary test must fail');
  expect(gradle).toBe(maven);
});
