import { InputError } from '../../common/errors.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { countFirstRoundTrials, MAX_ROUNDS } from '../../results/gate/confirmation.ts';
import type { TrialResult } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import { DEFAULT_CONCURRENCY } from '../../runner/concurrency.ts';
import { getTrialKey, type Trial } from '../../runner/plan/plan.ts';
import { estimateTrialCost } from '../budget.ts';
import type { Shard } from '../shared-plan.ts';
import { MAX_SHARDS, MAX_TRIALS_PER_SHARD, packTrials } from './pack-trials.ts';
import type { CommitWorkload } from './partition-trials.ts';

interface ScheduleOptions {
  /** The round of each of the head's trials. All trials of the base commit run in the first round. */
  roundsByTrialKey: Map<string, number>;
  /** Earlier results, from which the trials' durations are estimated. */
  recordedResults: TrialResult[];
  /** Whether one job runs all shards, as in the step `all`. A workload then has one shard in each round. */
  isSingleJob: boolean;
  /** The preferred number of shards in a round. */
  requestedJobCount: number;
  jobSeconds: number;
}

/**
 * Assigns every trial to a round and a shard. Trials of different workloads never share a shard. If there
 * are confirmations, the last round has all trials after the first round, and runs those that are missing and needed.
 *
 * @returns The shards of all rounds, in the order of their numbers.
 * @throws {InputError} If the trials do not fit GitHub's limits.
 */
export function scheduleShards(workloads: CommitWorkload[], options: ScheduleOptions): Shard[] {
  const trialCount = countTrials(workloads);
  if (options.isSingleJob && trialCount > MAX_TRIALS_PER_SHARD) {
    throw new InputError(
      `This run has ${trialCount} trials, but one job can upload the artifacts of at most ${MAX_TRIALS_PER_SHARD}. Use the reusable workflow.`,
    );
  }
  return Array.from({ length: MAX_ROUNDS }, (_, index) => scheduleRound(workloads, index + 1, options))
    .flat()
    .map((shard, index) => ({ ...shard, number: index + 1 }));
}

const countTrials = (workloads: CommitWorkload[]) => computeSum(workloads.map(({ trials }) => trials.length));

function selectRoundTrials(
  workload: CommitWorkload,
  round: number,
  options: ScheduleOptions,
  hasConfirmation: boolean,
) {
  const { side, plan, trials } = workload;
  if (side === 'base') return round === 1 ? trials : [];
  if (side === 'head') {
    const getRound = (trial: Trial) => options.roundsByTrialKey.get(getTrialKey(trial)) ?? 1;
    const isRepeated = hasConfirmation && round === MAX_ROUNDS;
    return trials.filter((trial) => (isRepeated ? getRound(trial) > 1 : getRound(trial) === round));
  }
  const allowances = new Map(plan.planned.map((entry) => [getArmTaskKey(entry), entry.trials]));
  const isInFirstRound = ({ arm, task, number }: Trial) =>
    number <= countFirstRoundTrials(allowances.get(getArmTaskKey({ arm: arm.info, task })) ?? 0);
  return trials.filter((trial) => round === MAX_ROUNDS || (round === MAX_ROUNDS - 1 && isInFirstRound(trial)));
}

/** Divides the jobs of one matrix among the workloads, in proportion to their trial counts in the round. */
function scheduleRound(workloads: CommitWorkload[], round: number, options: ScheduleOptions): Omit<Shard, 'number'>[] {
  const hasConfirmation = workloads.some(({ side }) => side === 'confirmation');
  const roundWorkloads = workloads
    .map((workload) => ({ ...workload, trials: selectRoundTrials(workload, round, options, hasConfirmation) }))
    .filter(({ trials }) => trials.length > 0);
  const roundTrialCount = countTrials(roundWorkloads);
  let remainingShardCount = MAX_SHARDS;
  return roundWorkloads.flatMap(({ side, commit, config, trials }, index) => {
    const prorateJobs = (jobCount: number) => Math.max(1, Math.floor((jobCount * trials.length) / roundTrialCount));
    const isLastWorkload = index === roundWorkloads.length - 1;
    const limits = {
      requestedShardCount: prorateJobs(options.requestedJobCount),
      maxShardCount: isLastWorkload ? remainingShardCount : prorateJobs(MAX_SHARDS - roundWorkloads.length + 1),
      jobSeconds: options.jobSeconds,
      timeoutSeconds: config.timeoutSeconds,
      judge: config.judge,
      concurrency: config.concurrency ?? DEFAULT_CONCURRENCY,
    };
    const trialsByShard = options.isSingleJob ? [trials] : packTrials(trials, limits, options.recordedResults);
    remainingShardCount -= trialsByShard.length;
    return trialsByShard.map((shardTrials) => ({
      round,
      side,
      commit,
      trialKeys: shardTrials.map(getTrialKey),
      costsByTrialKey: Object.fromEntries(
        shardTrials.map((trial) => [getTrialKey(trial), estimateTrialCost(trial, config)]),
      ),
    }));
  });
}
