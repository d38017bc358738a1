// Simulates how evenly trials are split over jobs when their durations differ from the recorded ones.
import { randomLcg, randomLogNormal } from 'd3-random';
import { packTrials } from '../src/action/planning/pack-trials.ts';
import type { TrialResult } from '../src/results/schema.ts';
import { computeSum } from '../src/results/statistics.ts';
import type { Trial } from '../src/runner/plan/plan.ts';
import type { Figure } from './figure.ts';

const SIMULATION_COUNT = 100;
const IMAGE_COUNT = 10;
const TASK_COUNT = 20;
const ARM_COUNT = 10;
const TRIAL_COUNT = 5;
const LIMITS = {
  requestedShardCount: 10,
  maxShardCount: 256,
  jobSeconds: 6 * 3600,
  concurrency: 4,
  timeoutSeconds: 3600,
  judge: undefined,
};
/** The standard deviations of a trial's log duration. `drift` is a task's change since its durations were recorded. */
const LOG_STANDARD_DEVIATIONS = { task: 0.6, arm: 0.3, trial: 0.3, drift: 0.1 };

interface Workload {
  medianSeconds: number;
  /** Whether every trial takes exactly its recorded duration. */
  isDeterministic: boolean;
}

/** Samples the recorded and the actual duration of each trial. Trials have only the fields that `packTrials` reads. */
function sampleTrials(seed: number, { medianSeconds, isDeterministic }: Workload) {
  const random = randomLcg(seed);
  const sampleFactor = (standardDeviation: number) => randomLogNormal.source(random)(0, standardDeviation)();
  const sampleNoise = (standardDeviation: number) => (isDeterministic ? 1 : sampleFactor(standardDeviation));
  const arms = Array.from({ length: ARM_COUNT }, (_, armIndex) => ({
    info: { id: `${armIndex}` },
    tool: { mcp: {} },
    durationFactor: sampleFactor(LOG_STANDARD_DEVIATIONS.arm),
  }));
  return Array.from({ length: TASK_COUNT }, (_, taskIndex) => {
    const environment = { image: `${Math.floor((taskIndex * IMAGE_COUNT) / TASK_COUNT)}` };
    const task = { id: `${taskIndex}`, environment, evaluators: [{ timeout: 300 }] };
    const taskSeconds = medianSeconds * sampleFactor(LOG_STANDARD_DEVIATIONS.task);
    const driftFactor = sampleNoise(LOG_STANDARD_DEVIATIONS.drift);
    return arms.flatMap((arm) =>
      Array.from({ length: TRIAL_COUNT }, () => {
        const sampleSeconds = (factor: number) =>
          Math.min(
            LIMITS.timeoutSeconds,
            taskSeconds * arm.durationFactor * factor * sampleNoise(LOG_STANDARD_DEVIATIONS.trial),
          );
        const recordedResult = { task, arm: arm.info, status: 'graded', seconds: { agent: sampleSeconds(1) } };
        return {
          trial: { task, arm } as unknown as Trial,
          recordedResult: recordedResult as unknown as TrialResult,
          actualSeconds: sampleSeconds(driftFactor),
        };
      }),
    );
  }).flat();
}

/** Returns when a job ends, if each trial starts on the first of its concurrent workers that is free. */
function computeJobSeconds(trialDurations: number[]): number {
  const workerEndTimes = Array<number>(LIMITS.concurrency).fill(0);
  for (const seconds of trialDurations) {
    const startTime = Math.min(...workerEndTimes);
    workerEndTimes[workerEndTimes.indexOf(startTime)] = startTime + seconds;
  }
  return Math.max(...workerEndTimes);
}

/** Returns the fraction by which the slowest shard exceeds an ideal split, for `packTrials` and for equal trial counts. */
function simulateSharding(seed: number, workload: Workload) {
  const samples = sampleTrials(seed, workload);
  const secondsByTrial = new Map(samples.map(({ trial, actualSeconds }) => [trial, actualSeconds]));
  const trials = [...secondsByTrial.keys()];
  const packedShards = packTrials(
    trials,
    LIMITS,
    samples.map(({ recordedResult }) => recordedResult),
  );
  const jobCount = Math.max(packedShards.length, LIMITS.requestedShardCount);
  const getStartIndex = (jobIndex: number) => Math.round((jobIndex * trials.length) / jobCount);
  const equalShards = Array.from({ length: jobCount }, (_, index) =>
    trials.slice(getStartIndex(index), getStartIndex(index + 1)),
  );

  const idealSeconds = computeSum([...secondsByTrial.values()]) / jobCount / LIMITS.concurrency;
  function computeExcess(shards: Trial[][]): number {
    const jobDurations = shards.map((shard) => computeJobSeconds(shard.map((trial) => secondsByTrial.get(trial) ?? 0)));
    return Math.max(...jobDurations) / idealSeconds - 1;
  }
  return { jobCount, packedExcess: computeExcess(packedShards), equalExcess: computeExcess(equalShards) };
}

const formatExcess = (fraction: number) => `+${(fraction * 100).toFixed(1)}%`;

function measureShardBalance(description: string, workload: Workload): Figure {
  const simulations = Array.from({ length: SIMULATION_COUNT }, (_, index) => simulateSharding(1000 + index, workload));
  const computeMean = (key: 'jobCount' | 'packedExcess' | 'equalExcess') =>
    computeSum(simulations.map((simulation) => simulation[key])) / SIMULATION_COUNT;
  const balancedCount = simulations.filter(({ packedExcess }) => packedExcess <= 0.1).length;
  return {
    name: `Slowest shard over the ideal split, 1,000 trials ${description}`,
    measured: `${formatExcess(computeMean('packedExcess'))} in ${computeMean('jobCount').toFixed(0)} jobs; within 10% in ${balancedCount} of ${SIMULATION_COUNT} samples`,
    baseline: `${formatExcess(computeMean('equalExcess'))} with equal numbers of trials`,
    target: 'within 10%',
    isTargetMet: computeMean('packedExcess') <= 0.1,
  };
}

export async function measureFigures(): Promise<Figure[]> {
  return [
    measureShardBalance('of about 5 minutes that take their recorded time', {
      medianSeconds: 300,
      isDeterministic: true,
    }),
    measureShardBalance('of about 5 minutes whose times vary', { medianSeconds: 300, isDeterministic: false }),
    measureShardBalance('of about 15 minutes whose times vary', { medianSeconds: 900, isDeterministic: false }),
  ];
}
