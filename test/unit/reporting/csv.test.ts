import { expect, test } from 'vitest';
import { renderCsv } from '../../../src/reporting/csv.ts';
import { createReportFixture, INJECTION_TEXT } from '../../fixtures/sample-run.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

/** Returns each row as an object. It splits at every comma, so no value may contain one. */
function renderRows(run) {
  const [head, ...rows] = renderCsv(createReportFixture(run))
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(head.map((name, columnIndex) => [name, row[columnIndex]])));
}

test('a row has the scores, usage, time and caveats of its trial', () => {
  const trial = {
    ...createResultFixture({ unit: 'pe', e2e: 'p', static: 'p' }),
    arm: { id: 'arm', agent: 'reference', scripted: true },
    usage: { inputTokens: 900, outputTokens: 50, costUsd: 0 },
    seconds: { agent: 12.5 },
    sandbox: 'host',
    leftOut: ['llm'],
    resolved: false,
  };
  expect(renderRows({ results: [trial] })).toMatchObject([
    {
      ...{ arm: 'arm', task: 'task', trial: '1', rpr: '0.875', unit: '0.5', e2e: '1', llm: '', errors: '1' },
      ...{ input_tokens: '900', cached_tokens: '', output_tokens: '50', cost_usd: '0', agent_seconds: '12.5' },
      ...{ resolved: 'false', scripted: 'true', sandbox: 'host', left_out: 'llm' },
    },
  ]);
});

test('unscored and absent trials have a row and no score', () => {
  const graded = createResultFixture({ trial: 3, unit: 'f' });
  const unscored = { ...createResultFixture({ unit: 'p' }), status: 'unscored', reason: 'outage' };
  const rows = renderRows({
    planned: [{ arm: graded.arm, task: graded.task, trials: 3 }],
    results: [graded, unscored],
  });
  expect(rows).toMatchObject([
    { trial: '1', status: 'unscored', rpr: '', unit: '', reason: 'outage' },
    { trial: '2', status: 'absent', rpr: '', cost_usd: '' },
    { trial: '3', status: 'graded', rpr: '0', cost_usd: '' },
  ]);
});

test('usage with uncounted requests is unknown', () => {
  const usage = { uncountedRequests: 1, outputTokens: 50, costUsd: 1 };
  expect(renderRows({ results: [{ ...createResultFixture({ unit: 'p' }), usage }] })).toMatchObject([
    { output_tokens: '', cost_usd: '' },
  ]);
});

test('two runs of one plan count their absent trials as the summary does', () => {
  const graded = createResultFixture({ unit: 'p' });
  const plan = { arm: graded.arm, task: graded.task, trials: 2 };
  const run = { planned: [plan, plan], results: [graded, graded, { ...graded, trial: 2 }] };
  expect(createReportFixture(run).summary.arms[0].trials.absent).toBe(1);
  expect(renderRows(run).map(({ status }) => status)).toEqual(['graded', 'graded', 'graded', 'absent']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', "'=1"],
  ['\r=1', "'=1"],
  [' =1', "'=1"],
  ['a;=1', "a;'=1"],
])('escapes %j, so that it is not a formula', (name, cell) => {
  expect(renderRows({ results: [createResultFixture({ arm: name, task: name, unit: 'p' })] })).toMatchObject([
    { arm: cell, task: cell },
  ]);
});

test('untrusted text cannot start a row, a cell or a workflow command', () => {
  const text = renderCsv(
    createReportFixture({ results: [createResultFixture({ arm: '::error::a,"b"', task: INJECTION_TEXT, unit: 'p' })] }),
  );
  expect(text.trimEnd().split('\n')).toHaveLength(2);
  expect(text).toContain('\n": :error: :a,""b""",command');
  expect(text).not.toMatch(/::|##\[|(?!\n)\p{Cc}/u);
});
