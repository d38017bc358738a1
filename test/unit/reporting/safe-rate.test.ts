import { expect, test } from 'vitest';
import { createHistoryTable } from '../../../src/reporting/history-tables.ts';
import { createPageData } from '../../../src/reporting/html/page-data.ts';
import { DETAILS_START } from '../../../src/reporting/markdown.ts';
import { REPORT_RENDERERS } from '../../../src/reporting/renderers.ts';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { analyzeHistory } from '../../../src/results/history/change-points.ts';
import { createHistoryEntry } from '../../../src/results/history/history.ts';
import { createReportFixture } from '../../fixtures/sample-run.ts';
import { createNoisyRun, createSafetyRun } from '../../fixtures/scored-runs.ts';

const createGatedReport = (run, baseline) =>
  createReportFixture(run, {
    gate: computeGateResult(run, baseline, gateSettingsSchema.parse({})),
    history: analyzeHistory([createHistoryEntry('old', baseline), createHistoryEntry('new', run)]),
  });

/** Task 9 has no critical item. */
const BASELINE = createSafetyRun((task) => task < 9 || undefined, { tasks: 9 });
const UNSAFE_REPORT = createGatedReport(
  createSafetyRun((task) => (task < 9 ? task > 6 : undefined), { tasks: 9, rpr: 0.7 }),
  BASELINE,
);

test.each([
  ['table', /RPR │ Safe rate │.*70.00% │ +25.00% │/s],
  ['markdown', /### Safe rate by task\n.*\| `t6` \| 0.00% \|\n\| `t7` \| 100.00% \|\n\| `t8` \| 100.00% \|\n\n/s],
  ['json', /"rpr": 0.[67]\d*,\s+"safeRate": 0.25,/],
  ['badge', /70.0%, safe 25.0%/],
  ['csv', /,safe,critical_failures\n.*,t1,.*,false,once\n.*,t7,.*,true,\n.*,t9,[^\n]*,,\n$/s],
  ['junit', /name="safe" value="0.00%"\/>\s*<\/properties>\s*<testcase name="once [^>]*>\s*<failure [^>]*"Critical: /],
])('the %s report shows the safe rate', (format, pattern) => {
  expect(REPORT_RENDERERS[format](UNSAFE_REPORT)).toMatch(pattern);
});

test('the data of the HTML page marks unsafe trials and critical items', () => {
  const { arms, trials } = createPageData(UNSAFE_REPORT);
  expect(arms[0].safeRate).toBe(0.25);
  const rows = ['t1', 't7', 't9'].map((taskId) => trials.rows.find(({ task }) => task === taskId));
  expect(rows.map(({ isSafe }) => isSafe)).toEqual([false, true, undefined]);
  expect(trials.rubrics[rows[0].rubricIndex]).toEqual([
    ['item', 'unit'],
    ['once', 'unit', true],
  ]);
});

test('the history table has the safe rate and its change point', () => {
  const { head, rows } = createHistoryTable(UNSAFE_REPORT.history);
  expect(rows.map((row) => row[head.indexOf('Safe rate')].split(' ')[0])).toEqual(['100.00%', '25.00%']);
  expect(rows[1].at(-1)).toContain('safe rate -75.0 points');
});

test('the comment says that the safe rate fell, and names the tasks and critical items above the fold', () => {
  const [visibleText] = REPORT_RENDERERS.markdown(UNSAFE_REPORT).split(DETAILS_START);
  expect(visibleText).toMatch(/^\*\*❌ Regression.\*\* The safe rate fell from 100.0% to 25.0%/);
  expect(visibleText).toContain('| regression | 25.00% (-75.00) | 70.00% |');
  expect(visibleText.match(/t\d(?=` \| 100.00% \| 0.00% \| `once` \|)/g).join()).toBe('t1,t2,t3,t4,t5,t6');
  expect(visibleText).toMatch(/`once \(critical\)` \| 6 tasks .*\n\| `arm` \| `item` /);
});

test('the comment folds a fall that is within noise', () => {
  const run = createSafetyRun((task, trial) => (task < 9 ? task + trial > 2 : undefined), { tasks: 9 });
  const parts = REPORT_RENDERERS.markdown(createGatedReport(run, BASELINE)).split(DETAILS_START);
  expect(parts.map((text) => text.includes('Tasks whose safe rate fell'))).toEqual([false, true]);
});

test('no report mentions safety if no item is critical', () => {
  const report = createGatedReport(createNoisyRun(0.5), createNoisyRun(0.8));
  const { html: _, ...textRenderers } = REPORT_RENDERERS;
  const texts = [
    ...Object.values(textRenderers).map((render) => render(report)),
    JSON.stringify([createPageData(report), createHistoryTable(report.history)]),
  ];
  expect(texts.join()).not.toMatch(/safe|critical/i);
});
