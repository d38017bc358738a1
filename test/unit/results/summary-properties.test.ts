import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupReportTrials } from '../../../src/reporting/report-trials.ts';
import { computeAgreement } from '../../../src/results/agreement.ts';
import { DIAGNOSIS_STAGES } from '../../../src/results/diagnosis-schema.ts';
import { computeTrialRpr } from '../../../src/results/rpr.ts';
import { METHODS } from '../../../src/results/schema.ts';
import { summarizeRun } from '../../../src/results/summary.ts';

const assertForAll = (...propertyArguments) => fc.assert(fc.property(...propertyArguments), { seed: 1, numRuns: 60 });

const outcomeArbitrary = fc.constantFrom('pass', 'fail', 'error');
const itemArbitrary = fc.record(
  {
    method: fc.constantFrom(...METHODS),
    outcome: outcomeArbitrary,
    weight: fc.integer({ min: 1, max: 9 }),
    score: fc.constantFrom(0, 0.25, 1),
  },
  { requiredKeys: ['method', 'outcome'] },
);
const weightedRubricArbitrary = fc.array(itemArbitrary, { minLength: 1 });
const unweightedRubricArbitrary = weightedRubricArbitrary.map((items) => items.map(({ weight: _, ...rest }) => rest));
const rubricArbitrary = fc.oneof(weightedRubricArbitrary, unweightedRubricArbitrary);
const createShuffleArbitrary = (values) => fc.shuffledSubarray(values, { minLength: values.length });
const pairWithShuffle = (listArbitrary) =>
  listArbitrary.chain((list) => fc.tuple(fc.constant(list), createShuffleArbitrary(list)));

test('RPR is between 0 and 1, in any order of the items', () =>
  assertForAll(pairWithShuffle(rubricArbitrary), ([items, reordered]) => {
    expect(computeTrialRpr(items)).toBeGreaterThanOrEqual(0);
    expect(computeTrialRpr(items)).toBeLessThanOrEqual(1);
    expect(computeTrialRpr(reordered)).toBeCloseTo(computeTrialRpr(items), 12);
  }));

test('every item scores more as a pass than as a failure, and an error scores like a failure', () =>
  assertForAll(rubricArbitrary, ([first, ...rest]) => {
    const computeRpr = (outcome, score?) => computeTrialRpr([{ ...first, outcome, score }, ...rest]);
    expect(computeRpr('pass')).toBeGreaterThan(computeRpr('fail'));
    expect(computeRpr('error', 1)).toBe(computeRpr('fail'));
  }));

test('the weight of a method does not depend on its item count', () =>
  assertForAll(unweightedRubricArbitrary, (items) => {
    const duplicates = items.filter(({ method }) => method === items[0].method);
    expect(computeTrialRpr([...items, ...duplicates])).toBeCloseTo(computeTrialRpr(items), 12);
  }));

const resultsArbitrary = fc
  .array(
    fc.record({
      skill: fc.boolean(),
      task: fc.constantFrom('a', 'b', 'c'),
      status: fc.constantFrom('graded', 'graded', 'unscored'),
      unit: outcomeArbitrary,
      e2e: outcomeArbitrary,
      stage: fc.constantFrom(...DIAGNOSIS_STAGES),
    }),
    { minLength: 1, maxLength: 30, size: 'max' },
  )
  .map((rows) =>
    rows.map(({ skill, task, status, unit, e2e, stage }, index) => ({
      arm: { id: `${skill}`, agent: 'command', skill },
      task: { id: task, digest: '1' },
      trial: index + 1,
      status,
      items: Object.entries({ unit, e2e }).map(([method, outcome]) => ({ id: method, method, outcome })),
      resolved: unit === 'pass' && e2e === 'pass',
      diagnosis: { judge: 'judge', cause: { stage }, points: [] },
    })),
  );

const summarizeResults = (results, planned = []) => summarizeRun({ planned, results });
const roundNumbers = (value) =>
  JSON.parse(JSON.stringify(value, (_, field) => (typeof field === 'number' ? +field.toFixed(9) : field)));
const computeArmScores = (results) =>
  roundNumbers(
    Object.fromEntries(
      summarizeResults(results)
        .arms.filter(({ rpr }) => rpr !== null)
        .map(({ id, rpr, resolveRate, methods, diagnoses }) => [
          id,
          { rpr, resolveRate, methods, fates: diagnoses.fates },
        ]),
    ),
  );

test('no score depends on the order of the trials', () =>
  assertForAll(
    pairWithShuffle(resultsArbitrary),
    ([results, reordered]) => void expect(computeArmScores(reordered)).toEqual(computeArmScores(results)),
  ));

test('the weight of a task does not depend on its trial count', () =>
  assertForAll(resultsArbitrary, (results) => {
    const duplicates = results.filter(({ task }) => task.id === 'a');
    expect(computeArmScores([...results, ...duplicates])).toEqual(computeArmScores(results));
  }));

test('an unscored trial is excluded from averages, and makes the run incomplete', () =>
  assertForAll(resultsArbitrary, (results) => {
    const graded = results.filter(({ status }) => status === 'graded');
    expect(computeArmScores(graded)).toEqual(computeArmScores(results));
    expect(summarizeResults(results).complete).toBe(graded.length === results.length);
  }));

test('the summary and the list of trials account for each planned trial', () =>
  assertForAll(resultsArbitrary, fc.integer({ min: 1, max: 12 }), (results, trialCount) => {
    const { arm, task } = results[0];
    const planned = [{ arm, task, trials: trialCount }];
    const resultCount = results.filter((result) => result.arm.id === arm.id && result.task.id === task.id).length;
    const missingCount = Math.max(0, trialCount - resultCount);
    expect(summarizeResults(results, planned).arms[0].trials.absent).toBe(missingCount);
    const listedTrials = groupReportTrials({ planned, results }).flat();
    expect(new Set(listedTrials.map(({ arm, task, number }) => `${arm.id} ${task.id} ${number}`)).size).toBe(
      results.length + missingCount,
    );
  }));

test('the fractions of the diagnosis outcomes of an arm add up to 1', () =>
  assertForAll(resultsArbitrary, (results) => {
    for (const { fates } of Object.values(computeArmScores(results)))
      expect(Object.values(fates).reduce((total, fraction) => total + fraction)).toBeCloseTo(1, 6);
  }));

test('swapping the arms of a pair negates the effect of the skill', () =>
  assertForAll(resultsArbitrary, (results) => {
    const study = summarizeResults(results).skillStudy;
    fc.pre(study?.cellCount > 0);
    const swapped = summarizeResults(
      results.map((result) => ({ ...result, arm: { ...result.arm, skill: !result.arm.skill } })),
    );
    expect(swapped.skillStudy).toMatchObject({
      delta: expect.closeTo(-study.delta, 12),
      better: study.worse,
      worse: study.better,
      same: study.same,
    });
  }));

test('kappa is symmetric, and at most the observed agreement', () =>
  assertForAll(fc.array(fc.record({ yours: fc.nat(2), judges: fc.nat(2) }), { minLength: 1 }), (pairs) => {
    const { kappa, rate } = computeAgreement(pairs);
    fc.pre(kappa !== null);
    expect(computeAgreement(pairs.map(({ yours, judges }) => ({ yours: judges, judges: yours }))).kappa).toBeCloseTo(
      kappa,
      12,
    );
    expect(kappa).toBeLessThanOrEqual(rate + 1e-12);
  }));
