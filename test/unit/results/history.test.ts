import { randomLcg, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { analyzeHistory } from '../../../src/results/history/change-points.ts';
import { createHistoryEntry, extendHistory, historySchema } from '../../../src/results/history/history.ts';
import { createNoisyRun, createRange, createSafetyRun, createScoredRun } from '../../fixtures/scored-runs.ts';

const getHash = (number) => String(number).padStart(40, '0');
const markAsReused = (run) => ({ ...run, results: run.results.map((result) => ({ ...result, reused: true })) });

/** Stores a baseline for each of `pushes`, and returns the last history. A push is a run, or `[run, isAccepted]`. */
function storeBaselines(...pushes) {
  return pushes.reduce((previous, push, index) => {
    const [run, isAccepted = false] = [push].flat();
    const current = { commit: getHash(index + 1), run };
    const history = historySchema.parse(JSON.parse(JSON.stringify(extendHistory(previous, current, isAccepted))));
    return { ...current, history };
  }, undefined).history;
}

describe('the drift reference', () => {
  const [high, medium, low] = [0.8, 0.78, 0.76].map((mean) => createNoisyRun(mean));
  const otherTasks = createScoredRun((task) => ({ score: 0.5, task: { id: `t${task}`, digest: 'new' } }));
  test.each([
    ['is absent while the arm is unchanged', [high, markAsReused(high)], []],
    ['is the last commit before the arm changed', [high, markAsReused(high), medium, markAsReused(medium), low], [2]],
    ['is reset by an accepted change', [high, medium, [low, true]], []],
    ['is the accepted commit afterwards', [high, [medium, true], low], [2]],
    ['moves to a clear improvement', [low, createNoisyRun(0.9), high], [2]],
    ['is dropped with the last task that it has', [high, medium, otherTasks], []],
  ])('%s', (_, pushes, commitNumbers) => {
    expect(storeBaselines(...pushes).references.map(({ commit }) => commit)).toEqual(commitNumbers.map(getHash));
  });

  const [safeRun, unsafeRun] = [createSafetyRun(() => true), createSafetyRun((_, trial) => trial === 1)];
  test.each([
    ['stays if RPR rises while the safe rate falls', [safeRun, createSafetyRun((task) => task > 1, { rpr: 0.9 })], [1]],
    ['moves if RPR rises at the same safe rate', [safeRun, createSafetyRun(() => true, { rpr: 0.9 })], []],
    ['moves if the safe rate clearly rises', [unsafeRun, safeRun], []],
    ['stays if the safe rate rises while RPR falls', [unsafeRun, createSafetyRun(() => true, { rpr: 0.7 })], [1]],
  ])('%s', (_, pushes, commitNumbers) => {
    expect(storeBaselines(...pushes).references.map(({ commit }) => commit)).toEqual(commitNumbers.map(getHash));
  });

  test('is stored with the safety of each trial, and each entry with its safe rate', () => {
    const { entries, references } = storeBaselines(unsafeRun, unsafeRun);
    expect(references[0].tasks[0].safetyScores).toEqual([1, 0, 0]);
    const safeRate = expect.closeTo(1 / 3);
    expect(entries[1].arms).toMatchObject([{ safeRate, newSafeRate: { mean: safeRate } }]);
  });

  test('can be a baseline that was stored without a history', () => {
    const history = extendHistory({ commit: getHash(1), run: high }, { commit: getHash(2), run: low }, false);
    expect(history).toMatchObject({ entries: [{ commit: getHash(1) }, {}], references: [{ commit: getHash(1) }] });
  });
});

test('keeps the latest 200 entries', () => {
  const { entries } = storeBaselines(...createRange(203).map(() => createNoisyRun(0.8, { tasks: 1 })));
  expect([entries.length, entries[0].commit]).toEqual([200, getHash(4)]);
});

describe('change points', () => {
  /** `levels` has the mean score and the mean cost of each commit. */
  function analyzeLevels(levels, { seed = 1, trials = 3 } = {}) {
    const sampleNoise = randomNormal.source(randomLcg(seed))();
    const entries = levels.map(([score, costUsd], index) => {
      const getTrial = () => ({
        score: score + 0.08 * sampleNoise(),
        usage: { costUsd: costUsd * Math.exp(0.3 * sampleNoise()) },
      });
      return createHistoryEntry(getHash(index), createScoredRun(getTrial, { trials }));
    });
    return analyzeHistory(entries)[0].points;
  }
  const repeatLevel = (count, score, costUsd) => Array(count).fill([score, costUsd]);
  const listChanges = (points, field) =>
    points.flatMap((point, index) => (point[field] === null ? [] : [[index, point[field]]]));

  test.each([3, 1])('mark the commits at which RPR and cost changed, with %i trials', (trials) => {
    const points = analyzeLevels([...repeatLevel(8, 0.7, 1), ...repeatLevel(6, 0.55, 1), ...repeatLevel(6, 0.55, 2)], {
      trials,
    });
    expect(listChanges(points, 'rprChange')).toEqual([[8, expect.closeTo(-0.15, 1)]]);
    expect(listChanges(points, 'costRatio')).toEqual([[14, expect.closeTo(2, 0)]]);
  });

  test('are rare in a series of noise', () => {
    const series = createRange(200).map((seed) => analyzeLevels(repeatLevel(12, 0.6, 1), { seed }));
    expect(series.filter((points) => listChanges(points, 'rprChange').length > 0).length).toBeLessThanOrEqual(14);
  });

  test('count reused trials once, and never compare different tasks', () => {
    const [first, second] = [createNoisyRun(0.8), createNoisyRun(0.78)];
    const otherTasks = createNoisyRun(0.3, { tasks: 5 });
    const runs = [
      first,
      ...Array(20).fill(markAsReused(first)),
      second,
      ...Array(20).fill(markAsReused(second)),
      otherTasks,
    ];
    const [{ points }] = analyzeHistory(runs.map((run, index) => createHistoryEntry(getHash(index), run)));
    expect(listChanges(points, 'rprChange')).toEqual([]);
    expect(points.filter(({ suiteChanged }) => suiteChanged)).toEqual([points.at(-1)]);
  });
});
