import { expect, test } from 'vitest';
import { renderBadge } from '../../../src/reporting/badge.ts';
import { createGateFixture, createReportFixture, INJECTION_TEXT } from '../../fixtures/sample-run.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const GRADED_RESULT = createResultFixture({ unit: 'pppf' });
const COMPLETE_RUN = { results: [GRADED_RESULT] };
const INCOMPLETE_RUN = {
  planned: [{ arm: GRADED_RESULT.arm, task: GRADED_RESULT.task, trials: 2 }],
  results: [GRADED_RESULT],
};
const getBadgeTitle = (run, gate?) => /<title>(.*)<\/title>/.exec(renderBadge(createReportFixture(run, { gate })))[1];

function getBadgeHue(run, gate) {
  const [, hex] = /<rect x="\d+"[^>]* fill="#(\w+)"/.exec(renderBadge(createReportFixture(run, { gate })));
  const channels = hex.match(hex.length === 3 ? /./g : /../g).map((digits) => Number.parseInt(digits, 16));
  return ['red or orange', 'green', 'blue'][channels.indexOf(Math.max(...channels))];
}

test('shows the RPR, or the range of several arms', () => {
  expect(getBadgeTitle(COMPLETE_RUN)).toBe('RPR: 75.0%');
  expect(getBadgeTitle({ results: [GRADED_RESULT, createResultFixture({ arm: 'b', unit: 'pf' })] })).toBe(
    'RPR: 50.0% to 75.0%, 2 arms',
  );
  expect(getBadgeTitle({ results: [{ ...GRADED_RESULT, resolved: false }] })).toBe('RPR: 75.0%, resolved 0.0%');
  expect(getBadgeTitle({ ...INCOMPLETE_RUN, results: [] })).toBe('RPR: unknown (incomplete)');
});

test('shows the verdict and the caveats', () => {
  const trial = { ...GRADED_RESULT, arm: { ...GRADED_RESULT.arm, scripted: true }, sandbox: 'host', leftOut: ['llm'] };
  expect(getBadgeTitle({ results: [trial] }, createGateFixture('regression'))).toBe(
    'RPR: 75.0% (regression, scripted, host sandbox, no judge)',
  );
});

test.each([
  ['a complete run that passed', 'green', COMPLETE_RUN, createGateFixture('pass')],
  ['a run with no gate', 'blue', COMPLETE_RUN, undefined],
  ['a regression', 'red or orange', COMPLETE_RUN, createGateFixture('regression')],
  ['an inconclusive run', 'red or orange', COMPLETE_RUN, createGateFixture('inconclusive')],
  ['an incomplete run', 'red or orange', INCOMPLETE_RUN, undefined],
  ['an incomplete run that passed the gate', 'red or orange', INCOMPLETE_RUN, createGateFixture('pass')],
])('the color for %s is %s', (_, hue, run, gate) => {
  expect(getBadgeHue(run, gate)).toBe(hue);
});

test('contains no arm id, task id or gate reason', () => {
  const injectedRun = { results: [createResultFixture({ arm: INJECTION_TEXT, task: INJECTION_TEXT, unit: 'pppf' })] };
  expect(renderBadge(createReportFixture(injectedRun, { gate: createGateFixture('pass', INJECTION_TEXT) }))).toBe(
    renderBadge(createReportFixture(COMPLETE_RUN, { gate: createGateFixture('pass') })),
  );
});
