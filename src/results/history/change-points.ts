// Finds the commits at which an arm's RPR, safe rate or cost changed, by binary segmentation with t tests.
import { computePValue, type VarianceEstimate } from '../gate/t-test.ts';
import { computeSampleMean, computeSum } from '../statistics.ts';
import type { HistoryEntry, Measurement } from './history.ts';

/** The probability of a change point in a series that has none. */
const ALPHA = 0.05;

/** One arm's results by commit. `history --format json` prints it, so its field names are frozen. */
export interface ArmHistory {
  id: string;
  points: HistoryPoint[];
}

export interface HistoryPoint {
  commit: string;
  ranAt: string | null;
  rpr: number;
  /** The agent's mean cost per trial. */
  costUsd: number | null;
  accepted: boolean;
  /** Whether the tasks or their grading differ from the previous point's, so that the two do not compare. */
  suiteChanged: boolean;
  /** At a change point, the mean RPR from here to the next one, minus that since the previous one. */
  rprChange: number | null;
  /** At a change point, the corresponding ratio of costs. */
  costRatio: number | null;
  /** `safeRate` and `safeRateChange` correspond to those of RPR. Both are absent if no task has a critical item. */
  safeRate?: number;
  safeRateChange?: number | null;
}

/** Returns the series of each arm in `entries`, with its change points. */
export function analyzeHistory(entries: HistoryEntry[]): ArmHistory[] {
  const records = entries.flatMap((entry) => entry.arms.map((arm) => ({ entry, arm })));
  return [...Map.groupBy(records, ({ arm }) => arm.id)].map(([id, series]) => {
    const isSuiteChanged = (index: number) => index > 0 && series[index]?.arm.suite !== series[index - 1]?.arm.suite;
    const starts = [...series.keys()].filter((index) => index === 0 || isSuiteChanged(index));
    const findChanges = (field: 'newRpr' | 'newLogCost' | 'newSafeRate') =>
      starts.flatMap((start, index) =>
        findLevelChanges(series.slice(start, starts[index + 1]).map(({ arm }) => arm[field] ?? null)),
      );
    const [rprChanges, logCostChanges] = [findChanges('newRpr'), findChanges('newLogCost')];
    const safeRateChanges = findChanges('newSafeRate');
    const points = series.map(({ entry, arm }, index): HistoryPoint => {
      const logCostChange = logCostChanges[index] ?? null;
      return {
        ...{ commit: entry.commit, ranAt: entry.ranAt ?? null, rpr: arm.rpr, costUsd: arm.costUsd },
        accepted: entry.accepted ?? false,
        suiteChanged: isSuiteChanged(index),
        rprChange: rprChanges[index] ?? null,
        costRatio: logCostChange === null ? null : Math.exp(logCostChange),
        ...(arm.safeRate !== undefined && { safeRate: arm.safeRate, safeRateChange: safeRateChanges[index] ?? null }),
      };
    });
    return { id, points };
  });
}

/** Returns, for each of `series`, the change in level at it, or null if it is no change point. */
function findLevelChanges(series: (Measurement | null)[]): (number | null)[] {
  const measurements = series.filter((measurement) => measurement !== null);
  const means = measurements.map(({ mean }) => mean);
  const noise = estimateNoise(measurements);
  const bounds = [0, ...(noise ? findSplits(means, 0, means.length, noise) : []), means.length];
  const getLevel = (index: number) => computeSampleMean(means.slice(bounds[index], bounds[index + 1]));
  const changes = new Map(
    bounds.slice(1, -1).map((bound, index) => [measurements[bound], getLevel(index + 1) - getLevel(index)]),
  );
  return series.map((measurement) => (measurement && changes.get(measurement)) ?? null);
}

/** Without repeated trials, it uses the differences between successive commits, which a real change inflates. */
function estimateNoise(measurements: Measurement[]): VarianceEstimate | undefined {
  const errors = measurements.flatMap(({ error }) => error ?? []);
  const steps = measurements.slice(1).map(({ mean }, index) => mean - (measurements[index] as Measurement).mean);
  if (steps.length === 0) return undefined;
  return errors.length === measurements.length
    ? {
        variance: computeSampleMean(errors.map(({ variance }) => variance)),
        degreesOfFreedom: computeSum(errors.map(({ degreesOfFreedom }) => degreesOfFreedom)),
      }
    : { variance: computeSampleMean(steps.map((step) => step ** 2)) / 2, degreesOfFreedom: (2 * steps.length) / 3 };
}

/** Returns the indexes from `start` to `end` at which a new level begins, in ascending order. */
function findSplits(means: number[], start: number, end: number, noise: VarianceEstimate): number[] {
  const candidates = Array.from({ length: end - start - 1 }, (_, offset) => {
    const split = start + offset + 1;
    const delta = computeSampleMean(means.slice(split, end)) - computeSampleMean(means.slice(start, split));
    return { split, delta: -Math.abs(delta), factor: 1 / (split - start) + 1 / (end - split) };
  });
  const getStrength = ({ delta, factor }: (typeof candidates)[number]) => delta ** 2 / factor;
  const [best] = candidates.sort((left, right) => getStrength(right) - getStrength(left));
  if (!best) return [];
  const pValue = computePValue({ delta: best.delta, error: { ...noise, variance: noise.variance * best.factor } }, 0);
  if (pValue > ALPHA / (2 * (means.length - 1))) return [];
  return [...findSplits(means, start, best.split, noise), best.split, ...findSplits(means, best.split, end, noise)];
}
