import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { renderJunit } from '../../../src/reporting/junit.ts';
import { createGateFixture, createReportFixture, INJECTION_TEXT } from '../../fixtures/sample-run.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  htmlEntities: true,
  isArray: (name) => ['testsuite', 'testcase', 'property'].includes(name),
});
const renderAndParse = (run, gate?) => parser.parse(renderJunit(createReportFixture(run, { gate })), true).testsuites;

test('there is a suite for each arm and task, and a case for each item and trial', () => {
  const root = renderAndParse({
    results: [
      createResultFixture({ unit: 'pf' }),
      createResultFixture({ trial: 2, unit: 'pp' }),
      createResultFixture({ arm: 'other', unit: 'pp' }),
    ],
  });
  expect(root).toMatchObject({ tests: '6', failures: '1', errors: '0' });
  expect(root.testsuite).toMatchObject([
    { name: 'arm on task', tests: '4', failures: '1', properties: { property: [{ name: 'rpr', value: '75.00%' }] } },
    { name: 'other on task', tests: '2', failures: '0' },
  ]);
  expect(root.testsuite[0].testcase.map(({ name, failure }) => [name, failure?.type])).toEqual([
    ['unit-0 (trial 1)', undefined],
    ['unit-1 (trial 1)', 'unit'],
    ['unit-0 (trial 2)', undefined],
    ['unit-1 (trial 2)', undefined],
  ]);
});

test("unscored trials, absent trials and an evaluator's errors are errors", () => {
  const graded = createResultFixture({ unit: 'e' });
  const unscored = { ...createResultFixture({ trial: 2, unit: 'p' }), status: 'unscored', reason: 'outage' };
  const root = renderAndParse({
    planned: [{ arm: graded.arm, task: graded.task, trials: 3 }],
    results: [graded, unscored],
  });
  expect(root).toMatchObject({ tests: '3', failures: '0', errors: '3' });
  expect(root.testsuite.at(-1).testcase).toMatchObject([
    { error: { type: 'unit' } },
    { name: 'trial 2', error: { type: 'unscored', message: 'outage' } },
    { name: 'trial 3', error: { type: 'absent' } },
  ]);
});

test('a run with no trials is an error', () => {
  expect(renderAndParse({ results: [] })).toMatchObject({ tests: '1', errors: '1' });
});

test.each([
  ['pass', { failures: '0', errors: '0' }],
  ['regression', { failures: '1', errors: '0', testcase: [{ failure: { message: 'The reason.' } }] }],
  ['inconclusive', { failures: '0', errors: '1', testcase: [{ error: { message: 'The reason.' } }] }],
])('reports the verdict %s as a test case', (verdict, expected) => {
  const [suite] = renderAndParse(
    { results: [createResultFixture({ unit: 'p' })] },
    createGateFixture(verdict, 'The reason.'),
  ).testsuite;
  expect(suite).toMatchObject({ name: 'Rubricon', tests: '1', ...expected });
});

test('reports the caveats as properties', () => {
  const arm = { id: 'reference', agent: 'reference', scripted: true };
  const [suite] = renderAndParse({
    results: [{ ...createResultFixture({ unit: 'p' }), arm, sandbox: 'host', leftOut: ['llm'] }],
  }).testsuite;
  expect(suite.properties.property.map(({ value }) => value).join()).toMatch(/Scripted.*No judge.*host sandbox/);
});

test('escapes markup, characters that XML forbids, and workflow commands in untrusted text', () => {
  const items = [{ id: INJECTION_TEXT, method: 'unit', outcome: 'fail', message: `${INJECTION_TEXT} a.py::test 😀` }];
  const run = { results: [{ ...createResultFixture({ arm: INJECTION_TEXT, task: INJECTION_TEXT }), items }] };
  const gate = createGateFixture('regression', INJECTION_TEXT);
  expect(renderJunit(createReportFixture(run, { gate }))).not.toMatch(
    /<script|<!--|^\s*::|##\[|(?!\n)[\p{Cc}\p{Cs}\uffff]/mu,
  );
  const { testsuite } = renderAndParse(run, gate);
  const sanitizedText = INJECTION_TEXT.replace(/(?!\n)[\p{Cc}\p{Cs}\uffff]/gu, '\ufffd');
  expect(testsuite[1].testcase).toMatchObject([
    { name: `${sanitizedText.replace('\n', ' ')} (trial 1)`, failure: { '#text': `${sanitizedText} a.py::test 😀` } },
  ]);
});
