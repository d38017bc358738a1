import { describe, expect, test } from 'vitest';
import { applyConfirmation } from '../../../../src/results/gate/confirmation.ts';
import { createDriftReference } from '../../../../src/results/gate/drift-reference.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { getKindFraction } from '../../../../src/results/gate/hypotheses.ts';
import { planNextRound } from '../../../../src/results/gate/rounds.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { createNoisyRun, createSafetyRun, createScoredRun, mergeRuns } from '../../../fixtures/scored-runs.ts';

const DEFAULT_SETTINGS = gateSettingsSchema.parse({});
const NO_RUN = { planned: [], results: [] };

const isAlwaysSafe = () => true;
/** Every task is safe in one of any 3 consecutive trials. */
const isRarelySafe = (task, trial) => (task + trial) % 3 === 0;
const SAFE_BASELINE = createSafetyRun(isAlwaysSafe, { digest: 'base' });

const applyGate = (run, baseline = SAFE_BASELINE, settings = {}, options = {}) =>
  computeGateResult(run, baseline, gateSettingsSchema.parse(settings), options);
const keepTrials = (run, trialCount) => ({ ...run, results: run.results.filter(({ trial }) => trial <= trialCount) });

describe('a fall in the safe rate', () => {
  test.each([
    [0.8, 'RPR is unchanged'],
    [0.9, 'RPR rose by 10.0 points'],
  ])('is a regression at an RPR of %d, whatever the tolerance', (rpr, rprClause) => {
    const gate = applyGate(createSafetyRun(isRarelySafe, { rpr }), SAFE_BASELINE, { tolerance: '90 points' });
    expect(gate.verdict).toBe('regression');
    expect(gate.reason).toContain(
      `The safe rate fell from 100.0% to 33.3%, with failures of the critical item "once" on task "t1" (and 11 other tasks); ${rprClause}`,
    );
    expect(gate.arms[0].safeRate).toMatchObject({ before: 1, delta: expect.closeTo(-2 / 3) });
  });

  test('on one task is a regression, even if another task gains as much', () => {
    const gate = applyGate(
      createSafetyRun((task) => task !== 2, { trials: 6 }),
      createSafetyRun((task) => task !== 1, { trials: 6 }),
    );
    expect(gate.reason).toMatch(/^The safe rate fell from 100.0% to 0.0%, with .* "once" on task "t2";/);
    expect(gate.arms[0]).toMatchObject({
      verdict: 'regression',
      safeRate: { delta: 0, tasks: [{ task: 't2', before: 1, after: 0, items: ['once'] }] },
    });
  });

  test.each([
    ['regression', 'no other task varies', isAlwaysSafe],
    ['pass', 'other tasks vary too', (task, trial) => task > 3 || trial > 1],
  ])('from 3 safe trials to 3 unsafe ones on one task is a %s if %s', (verdict, _, isOtherTaskSafe) => {
    const createRun = (isSafe) =>
      createSafetyRun((task, trial) => (task === 1 ? isSafe : isOtherTaskSafe(task, trial)));
    expect(applyGate(createRun(false), createRun(true)).verdict).toBe(verdict);
  });

  test('passes if it is within noise', () => {
    expect(applyGate(createSafetyRun((task, trial) => task + trial > 2))).toMatchObject({
      verdict: 'pass',
      reason: expect.stringMatching(/^The safe rate fell from 100.0% to 97.2%, within noise; RPR is unchanged/),
    });
  });

  test('is a warning if too few trials have critical items to test it', () => {
    const createRun = (isSafe) => createSafetyRun((task) => (task === 1 ? isSafe : undefined), { trials: 2 });
    expect(applyGate(createRun(false), createRun(true)).arms).toMatchObject([
      { verdict: 'pass', warnings: [expect.stringMatching(/fell from 100.0% to 0.0%.*too few trials/)] },
    ]);
  });

  test('can be accepted', () => {
    expect(applyGate(createSafetyRun(isRarelySafe), SAFE_BASELINE, {}, { accepted: true })).toMatchObject({
      verdict: 'pass',
      reason: expect.stringContaining('Accepted as deliberate: the safe rate fell'),
    });
  });

  test('stands in an incomplete run only if it would with safe trials in place of the missing ones', () => {
    const run = createSafetyRun(isRarelySafe);
    const getVerdict = (resultCount) => applyGate({ ...run, results: run.results.slice(0, resultCount) }).verdict;
    expect([getVerdict(35), getVerdict(3)]).toEqual(['regression', 'inconclusive']);
  });

  test('needs only one trial of a deterministic arm, unless its trials differ in safety', () => {
    const createRun = (isSafe, trials) =>
      createScoredRun(
        (task, trial) => ({
          items: [
            { id: 'once', method: 'unit', outcome: isSafe(task, trial) ? 'pass' : 'fail', critical: true },
            { id: 'other', method: 'unit', outcome: isSafe(task, trial) ? 'fail' : 'pass' },
          ],
        }),
        { trials },
      );
    const isSafe = (task, trial) => task + trial > 2;
    const arms = [1, 3].flatMap(
      (trials) => applyGate(createRun(isSafe, trials), createRun(isAlwaysSafe, trials), { deterministic: 'arm' }).arms,
    );
    expect(arms).toMatchObject([
      { verdict: 'regression', exact: true, delta: 0 },
      { verdict: 'pass', exact: false },
    ]);
  });
});

test('the reason for several arms has the range of the changes in their safe rates', () => {
  const createRuns = (isSafe) => mergeRuns(createSafetyRun(isSafe), createSafetyRun(isAlwaysSafe, { arm: 'other' }));
  expect(applyGate(createRuns(isAlwaysSafe), createRuns(isRarelySafe)).reason).toContain(
    'the safe rate changed by +0.0 to +66.7 points',
  );
});

test('the checks of the safe rate take a part of the level only if there are critical items', () => {
  const getFraction = (kind, hasCriticalItems) =>
    getKindFraction(kind, { settings: DEFAULT_SETTINGS, hasBaseline: true, hasCriticalItems });
  const sumFractions = (kinds, hasCriticalItems) =>
    kinds.reduce((sum, kind) => sum + getFraction(kind, hasCriticalItems), 0);
  const kinds = ['rpr', 'collapse', 'usage', 'drift'];
  expect(sumFractions(kinds, false)).toBeCloseTo(1);
  expect(sumFractions([...kinds, 'safety', 'safetyCollapse', 'safetyDrift'], true)).toBeCloseTo(1);
  expect(JSON.stringify(applyGate(createNoisyRun(0.5), createNoisyRun(0.8)))).not.toMatch(/safe|critical/i);
});

describe('after the first round', () => {
  const isFirstTaskSafe = (task) => task === 1 || undefined;
  test.each([
    ['stops if the safe rate is unchanged', isAlwaysSafe, isAlwaysSafe, 2],
    ['stops if it has clearly fallen', isRarelySafe, isAlwaysSafe, 2],
    ['continues if it may have fallen', (task, trial) => task > 3 || trial > 1, isAlwaysSafe, undefined],
    ['continues if too few trials have critical items', isFirstTaskSafe, isFirstTaskSafe, undefined],
  ])('an arm with a higher RPR %s', (_, isSafe, wasSafe, stoppedAt) => {
    const run = keepTrials(createSafetyRun(isSafe, { trials: 9, rpr: 0.9 }), 2);
    const { planned, pending } = planNextRound(run, createSafetyRun(wasSafe), DEFAULT_SETTINGS);
    expect([planned[0].stoppedAt, pending.length]).toEqual([stoppedAt, stoppedAt ? 0 : 24]);
  });
});

describe('a confirmation', () => {
  const run = createSafetyRun(isRarelySafe);
  function confirmGate(stored, freshRuns) {
    const input = { run, ...stored };
    const state = applyConfirmation(input, { baseline: NO_RUN, reference: NO_RUN, ...freshRuns }, [], DEFAULT_SETTINGS);
    return computeGateResult(state.run, state.baseline, DEFAULT_SETTINGS, state).arms[0];
  }

  test.each([
    ['regression', isAlwaysSafe, 36],
    ['pass', isRarelySafe, 108],
  ])('lets fresh trials of the base commit decide: %s', (verdict, isSafe, freshTrials) => {
    const baseline = createSafetyRun(isSafe, { trials: 9, digest: 'base' });
    expect(confirmGate({ baseline: SAFE_BASELINE }, { baseline })).toMatchObject({ verdict, freshTrials });
  });

  test('turns a drift of the safe rate from a warning into a regression', () => {
    const stored = {
      baseline: createSafetyRun(isRarelySafe, { digest: 'base' }),
      references: [createDriftReference('arm', 'a'.repeat(40), SAFE_BASELINE)],
    };
    const clause = expect.stringContaining('safe rate has drifted from 100.0% to 33.3% since commit aaaaaaa');
    expect(confirmGate(stored, {})).toMatchObject({ verdict: 'pass', warnings: [clause] });
    expect(confirmGate(stored, { reference: createSafetyRun(isAlwaysSafe, { trials: 9 }) })).toMatchObject({
      verdict: 'regression',
      reason: clause,
    });
  });
});
