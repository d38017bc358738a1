import { expect, test } from 'vitest';
import { REPORT_RENDERERS } from '../../../src/reporting/renderers.ts';
import { createReportFixture } from '../../fixtures/sample-run.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const createResult = (task, resolved, overrides = {}) => ({
  ...createResultFixture({ task, unit: resolved ? 'p' : 'f' }),
  resolved,
  ...overrides,
});

test('shows the released rule beside the strict rule, over the same tasks', () => {
  const report = createReportFixture({
    results: [
      createResult('both', true, { resolvedLoosely: true, missingTests: 0 }),
      createResult('loosely', false, { resolvedLoosely: true, missingTests: 655 }),
      createResult('neither', false, { resolvedLoosely: false, missingTests: 5 }),
      createResult('rejected', false, { rejection: 'The patch is too large' }),
    ],
  });
  const loosely = { resolveRate: 0.5, trialsMissingTests: 2, missingTests: 660 };
  expect(JSON.parse(REPORT_RENDERERS.json(report)).arms).toMatchObject([{ rpr: 0.25, resolveRate: 0.25, loosely }]);
  expect(REPORT_RENDERERS.markdown(report)).toMatch(
    /Scores follow the strict rule.*`arm` \| 25.00% \| 50.00% \| 2 \| 660 \|/s,
  );
  expect(REPORT_RENDERERS.csv(report)).toMatch(
    /,resolved_loosely,missing_tests\n.*,true,0\n.*,true,655\n.*,false,5\n.*,,\n$/,
  );
});

test.each(['table', 'json', 'csv', 'junit'])(
  'the %s report of a run with only the strict rule mentions no other rule',
  (format) => {
    expect(REPORT_RENDERERS[format](createReportFixture({ results: [createResult('one', true)] }))).not.toMatch(
      /loosely|\brule\b|missing/i,
    );
  },
);

test('reports reused trials and trials skipped by an early stop, and does not count them as absent', () => {
  const reusedResult = createResult('one', true, { reused: true });
  const report = createReportFixture({
    planned: [{ arm: reusedResult.arm, task: reusedResult.task, trials: 3, stoppedAt: 1 }],
    results: [reusedResult],
  });
  expect(report.summary).toMatchObject({ complete: true, reused: 1, skipped: 2 });
  expect(REPORT_RENDERERS.table(report)).toMatch(/1 trial came from a baseline.*saved 2 trials/s);
  expect(REPORT_RENDERERS.csv(report)).not.toContain('absent');
});
