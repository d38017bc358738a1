import { expect, test } from 'vitest';
import { createPageData } from '../../../src/reporting/html/page-data.ts';
import { REPORT_RENDERERS } from '../../../src/reporting/renderers.ts';
import { hasAgentNeverWorked } from '../../../src/results/arm-health.ts';
import { findIncomparabilityReason } from '../../../src/results/gate/comparability.ts';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { planNextRound } from '../../../src/results/gate/rounds.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const DEFAULT_SETTINGS = gateSettingsSchema.parse({});

const COMMAND_ARM = { id: 'arm', agent: 'command' };
const COMMAND_ARM_WITH_MODEL = { ...COMMAND_ARM, model: 'model' };
const CLI_ARM = { ...COMMAND_ARM_WITH_MODEL, agent: 'codex' };

const COMMAND_NOT_FOUND = { ending: 'failed', notes: ['The agent exited with 127'] };
const NO_REQUESTS = { arm: CLI_ARM, ending: 'failed', usage: { requests: 0 } };
const TOOL_FAILURE = { ending: 'tool-failure', rejection: 'No handshake', notes: ['No handshake'] };
const FINISHED = { ending: 'finished' };
const SOLVED = { ending: 'finished', unit: 'p' };

const createResult = ({ unit = 'f', ...fields }, trial = 1) => ({ ...createResultFixture({ unit, trial }), ...fields });

function createRun(trials) {
  const results = trials.map((fields, index) => createResult(fields, index + 1));
  return { planned: [{ arm: results[0].arm, task: results[0].task, trials: results.length }], results };
}
const repeatTrial = (fields) => createRun(Array(6).fill(fields));

test.each([
  ['a missing command', { ...COMMAND_NOT_FOUND, unit: 'pf' }],
  ['a missing command whose output was redirected to a file', { ...COMMAND_NOT_FOUND, changedFiles: 1 }],
  ['a CLI with no model request', NO_REQUESTS],
  ['a CLI that exits with 0 after no model request', { ...NO_REQUESTS, ending: 'finished', changedFiles: 1 }],
  [
    'a command that waits for its model until the timeout',
    { ...NO_REQUESTS, arm: COMMAND_ARM_WITH_MODEL, ending: 'timeout' },
  ],
  [
    'a command that ignores a failed model request',
    { ...NO_REQUESTS, arm: COMMAND_ARM_WITH_MODEL, ending: 'finished' },
  ],
  ['a command that crashes with an empty patch', { ending: 'failed', changedFiles: 0, unit: 'pf' }],
  ['a command that crashes and scores 0, with an unknown patch', { ending: 'failed' }],
  ['a tool that does not start', TOOL_FAILURE],
])('%s counts as never having worked', (_, fields) => {
  expect(hasAgentNeverWorked([createResult(fields)])).toBe(true);
});

test.each([
  ['a command that finishes and scores 0', { ...FINISHED, changedFiles: 0 }],
  ['a command that crashes after a change', { ending: 'failed', changedFiles: 1 }],
  [
    'a command that makes a change without its model',
    { ...NO_REQUESTS, arm: COMMAND_ARM_WITH_MODEL, ...FINISHED, changedFiles: 1 },
  ],
  ['a CLI that crashes after a model request', { ...NO_REQUESTS, ...COMMAND_NOT_FOUND, usage: { requests: 1 } }],
  ['an agent that exhausts its sandbox', { ending: 'failed', changedFiles: 0, rejection: 'Out of memory' }],
  ['a scripted arm', { arm: { ...COMMAND_ARM, scripted: true }, ending: 'failed', changedFiles: 0 }],
  ["another tool's result with no ending", {}],
])('%s counts as having worked', (_, fields) => {
  expect(hasAgentNeverWorked([createResult(fields)])).toBe(false);
});

test.each([
  ['neither side worked', COMMAND_NOT_FOUND, COMMAND_NOT_FOUND, 'inconclusive', 'inconclusive'],
  ['the run never worked, with no baseline', NO_REQUESTS, undefined, 'inconclusive', 'inconclusive'],
  ['the run never worked, and the baseline scored 0', COMMAND_NOT_FOUND, FINISHED, 'inconclusive', 'inconclusive'],
  ['the run never worked, and the baseline scored 1', COMMAND_NOT_FOUND, SOLVED, 'regression', 'inconclusive'],
  ['the tool fails in the run only', TOOL_FAILURE, SOLVED, 'regression', 'regression'],
  ['the run repairs a missing command', SOLVED, COMMAND_NOT_FOUND, 'inconclusive', 'pass'],
  ['the run repairs the tool', SOLVED, TOOL_FAILURE, 'inconclusive', 'pass'],
  [
    'the run scores below an agent that never worked',
    FINISHED,
    { ...COMMAND_NOT_FOUND, unit: 'pf' },
    'inconclusive',
    'pass',
  ],
  ['both sides work and score 0', FINISHED, FINISHED, 'pass', 'pass'],
])(
  'returns the expected verdicts, unaccepted and accepted, if %s',
  (_, runFields, baselineFields, expected, expectedIfAccepted) => {
    const [run, baseline] = [repeatTrial(runFields), baselineFields && repeatTrial(baselineFields)];
    const verdicts = [false, true].map(
      (accepted) => computeGateResult(run, baseline, DEFAULT_SETTINGS, { accepted }).verdict,
    );
    expect(verdicts).toEqual([expected, expectedIfAccepted]);
  },
);

test('a baseline is comparable only if its agent worked in some trial', () => {
  const { planned } = repeatTrial(SOLVED);
  expect(findIncomparabilityReason(planned, repeatTrial(COMMAND_NOT_FOUND))).toBe(
    'In the baseline, the agent of arm "arm" never worked.',
  );
  expect(findIncomparabilityReason(planned, createRun([COMMAND_NOT_FOUND, FINISHED]))).toBeUndefined();
});

test('an arm that has not worked yet does not stop early with a pass', () => {
  const { planned, results } = repeatTrial(COMMAND_NOT_FOUND);
  const deterministicSettings = gateSettingsSchema.parse({ deterministic: 'arm' });
  const countPendingTrials = (results) =>
    planNextRound({ planned, results }, repeatTrial(FINISHED), deterministicSettings).pending.length;
  expect([
    countPendingTrials(repeatTrial(FINISHED).results.slice(0, 2)),
    countPendingTrials(results.slice(0, 2)),
  ]).toEqual([0, 4]);
});

function createReport(run, baseline) {
  return {
    run,
    summary: summarizeRun(run),
    gate: baseline && computeGateResult(run, baseline, DEFAULT_SETTINGS),
  };
}

const createUnscoredFields = (reason) => ({ status: 'unscored', items: [], reason });

test('every report counts the endings of both sides, and lists the reasons, crash notes and blocked hosts', () => {
  const report = createReport(
    createRun([
      { ending: 'failed', changedFiles: 1, notes: ['The agent exited with 1', 'Not on the allow-list: pypi.test'] },
      { ending: 'timeout' },
      { ending: 'timeout' },
      createUnscoredFields('529: Overloaded (req_011a2b3c4d5e6f)'),
      createUnscoredFields('529: Overloaded (req_022f6e5d4c3b2a)'),
    ]),
    createRun([{ ending: 'budget' }, TOOL_FAILURE, createUnscoredFields('The registry is down')]),
  );
  const expectedRows = [
    ['arm', 'run', '5', '1', '2', '0', '0'],
    ['arm', 'baseline', '3', '0', '0', '1', '1'],
  ];
  const expectedNotes = [
    'Unscored: arm on task #4 and 1 other trial: 529: Overloaded (req_011a2b3c4d5e6f)',
    'Failed: arm on task #1: The agent exited with 1',
    'Blocked hosts, which are not on the allow-list: pypi.test.',
    'Unscored in the baseline: arm on task #3: The registry is down',
    'Failed in the baseline: arm on task #2: No handshake',
  ];
  for (const text of [REPORT_RENDERERS.table(report), REPORT_RENDERERS.markdown(report)]) {
    const plainText = text.replaceAll('`', '').replace(/ *[│|] */g, '|');
    for (const expected of [...expectedRows.map((row) => row.join('|')), ...expectedNotes])
      expect(plainText).toContain(expected);
  }
  const page = createPageData(report);
  expect(page.gate.tables.map(({ rows }) => rows)).toContainEqual(expectedRows);
  expect(page.caveats).toEqual(expect.arrayContaining(expectedNotes));
  const json = JSON.parse(REPORT_RENDERERS.json(report));
  expect([json.arms[0].endings, json.gate.arms[0].baselineHealth.endings]).toEqual([
    { trials: 5, crashed: 1, timedOut: 2, overBudget: 0, toolFailed: 0 },
    { trials: 3, crashed: 0, timedOut: 0, overBudget: 1, toolFailed: 1 },
  ]);
});

test('the notes are bounded, keep the end of a long message, and stay inside code spans', () => {
  const trials = Array.from({ length: 200 }, (_, index) => {
    const text = `${index} \`<img src=x> @team\n${'word '.repeat(400)}the cause`;
    return { ...createUnscoredFields(text), ending: 'failed', notes: [text, `Not on the allow-list: ${text}`] };
  });
  const markdown = REPORT_RENDERERS.markdown(createReport(createRun(trials)));
  expect(markdown.length).toBeLessThan(10_000);
  expect(markdown).toMatch(/the cause`.*Unscored: 195 more messages.*Failed: 195 more messages.* and 190 more\./s);
  expect(markdown.replace(/`[^`\n]+`/g, '')).not.toMatch(/[`@<]/);
});

test('with no gate, the report and the badge say that the agent never worked', () => {
  const report = createReport(repeatTrial(COMMAND_NOT_FOUND));
  expect(REPORT_RENDERERS.table(report)).toContain('arm: the agent never worked');
  expect(REPORT_RENDERERS.badge(report)).toContain('agent never worked');
});
