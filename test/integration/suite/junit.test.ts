import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { computeItemResults } from '../../../src/suite/formats/item-results.ts';
import { parseReport } from '../../../src/suite/formats/native/parse-report.ts';
import { createTaskDirectory } from '../../fixtures/answer-task.ts';
import { runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

test('reads the report of the installed node:test under the names of every Node version', () => {
  const cwd = createTempDirectory({
    'a.test.js': `const { test, describe } = require('node:test');
      describe('outer', () => describe('inner', () => test('says "hi"', () => {})));
      test('todo', { todo: true }, () => {});`,
    'b.test.js': `require('node:test')('parent', async (context) => {
      await context.test('child', () => {});
      throw new Error();
    });`,
  });
  const getOutcomes = (file, names) => {
    const { stdout } = spawnSync(process.execPath, ['--test', '--test-reporter=junit', file], { cwd });
    const items = names.map((name) => ({ id: name, method: 'unit', tests: [name] }));
    const report = { results: parseReport('junit', stdout), missingReason: 'tests exited with 1' };
    return computeItemResults(items, report).map(({ outcome }) => outcome);
  };
  const passingNames = ['outer', 'test.says "hi"', 'test.says &quot;hi&quot;', 'outer.inner.says "hi"'];
  expect(getOutcomes('a.test.js', [...passingNames, 'todo'])).toEqual(['pass', 'pass', 'pass', 'pass', 'error']);
  expect(getOutcomes('b.test.js', ['child', 'parent'])).toEqual(['pass', 'error']);
});

test('result.json has the line breaks of a failure, and the output of a runner that wrote no report', async () => {
  const createEvaluator = (name, methods, run) => ({ name, methods, run, format: 'junit' });
  const failure = '<testcase name="a"><failure message="one&#10;two"/></testcase>';
  const task = createTaskDirectory({
    evaluators: [
      createEvaluator('tests', 'unit', `echo '${failure}' >"$RUBRICON_REPORT"`),
      createEvaluator('compiler', 'static', 'echo "a.c:1: syntax error"; exit 2'),
    ],
    rubric: [
      { id: 'a', method: 'unit', description: 'A.' },
      { id: 'b', method: 'static', description: 'B.' },
    ],
  });
  const { trials } = await runTrials(['--sandbox', 'host', '--tasks', task, '--agent', 'noop']);
  expect(trials[0].result.items.map(({ message }) => message)).toEqual([
    'a: one\ntwo',
    expect.stringMatching(/^"b" was not reported: compiler exited with 2.*\na\.c:1: syntax error$/s),
  ]);
});
