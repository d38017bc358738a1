// Packs trials into shards within GitHub's limits on jobs, artifacts, disk space and job duration.
import { memoizeByKey } from '../../common/collections.ts';
import { computeDigest } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import type { TrialResult } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import type { Trial } from '../../runner/plan/plan.ts';
import type { SandboxEnvironment } from '../../sandbox/environment.ts';
import { createDurationEstimator, type TimeLimits, type TrialDuration } from './durations.ts';

/** GitHub's limit on the jobs of one matrix. */
export const MAX_SHARDS = 256;
/** GitHub allows 500 artifacts per job, of which a few are reserved for the result list and reports. */
export const MAX_TRIALS_PER_SHARD = 490;
/** A hosted runner has 14 GB of disk space, of which 0.8 GB is reserved for each of the five agents' installations. */
const MAX_SHARD_IMAGE_MIB = 10_240;
const DEFAULT_IMAGE_MIB = 2560;
/** The expected time to pull or build one image. */
const IMAGE_SETUP_SECONDS = 60;
/** The time that a job reserves for all of its images. */
const MAX_IMAGE_SETUP_SECONDS = 20 * 60;
/** Images are interleaved if that makes the slowest shard longer by at most this factor. */
const MAX_INTERLEAVING_SLOWDOWN = 1.03;

interface ShardLimits extends TimeLimits {
  /** The preferred number of shards. There are more if the other limits require it. */
  requestedShardCount: number;
  maxShardCount: number;
  /** The number of trials that a job runs concurrently. */
  concurrency: number;
}

/** A trial with its demands on time and disk space. */
interface TrialLoad extends TrialDuration {
  trial: Trial;
  /** Equal for trials that use the same image. */
  imageKey: string;
  imageMib: number;
}

interface FillLimits {
  concurrency: number;
  /** The maximum expected duration of a shard. */
  maxSeconds: number;
  /** The latest time in a job at which a trial may start. */
  latestStartSeconds: number;
}

/**
 * Splits trials into shards that fit a runner, and minimizes the expected duration of the slowest shard. Trials that
 * share an image stay together, unless the jobs are so long that the time for an additional image is negligible.
 *
 * @param recordedResults Earlier results, from which the trials' durations are estimated.
 * @returns The trials of each shard, longest first.
 * @throws {InputError} If one trial does not fit a job, or the trials do not fit `limits.maxShardCount` jobs.
 */
export function packTrials(trials: Trial[], limits: ShardLimits, recordedResults: TrialResult[] = []): Trial[][] {
  const { requestedShardCount, maxShardCount, jobSeconds, concurrency } = limits;
  const loads = createTrialLoads(trials, limits, recordedResults);
  const getMaxSeconds = (bound: keyof TrialDuration) => loads.reduce((max, load) => Math.max(max, load[bound]), 0);
  const requiredSeconds = getMaxSeconds('requiredSeconds') + IMAGE_SETUP_SECONDS;
  if (requiredSeconds > jobSeconds) {
    throw new InputError(
      `A trial with its setup and grading may take ${Math.ceil(requiredSeconds / 60)} minutes, but "job-minutes" is ${jobSeconds / 60}. Lower "timeout" or raise "job-minutes".`,
    );
  }
  const loadsByImage = Map.groupBy(loads, ({ imageKey }) => imageKey);
  const imageGroups = [...loadsByImage.values()].map((group) => group.sort(compareLongestFirst));
  const groupedLoads = imageGroups.flat();

  // If safe shards would need too many jobs, they are overfilled, since most trials end long before their timeout.
  const countShards = (latestStartSeconds: number) =>
    fillShards(groupedLoads, { concurrency, latestStartSeconds, maxSeconds: Infinity }).length;
  const safeStartSeconds = Math.max(0, jobSeconds - getMaxSeconds('headroomSeconds') - MAX_IMAGE_SETUP_SECONDS);
  const isOverfilled = countShards(safeStartSeconds) > maxShardCount;
  const latestStartSeconds = isOverfilled ? Infinity : safeStartSeconds;
  const minShardCount = countShards(latestStartSeconds);
  if (minShardCount > maxShardCount) {
    throw new InputError(
      `These ${trials.length} trials and their images do not fit ${maxShardCount} jobs. Split them over several benchmarks.`,
    );
  }
  const shardCount = isOverfilled
    ? maxShardCount
    : Math.max(Math.min(requestedShardCount, maxShardCount), minShardCount);

  const totalSeconds = sumExpectedSeconds(loads);
  /** Finds by binary search the shortest shard duration with which `orderedLoads` fit `shardCount` shards. */
  function balanceShards(orderedLoads: TrialLoad[]) {
    const fillUpTo = (maxSeconds: number) => fillShards(orderedLoads, { concurrency, latestStartSeconds, maxSeconds });
    let lowSeconds = 0;
    let highSeconds = totalSeconds + loads.length * IMAGE_SETUP_SECONDS;
    while (highSeconds - lowSeconds > 0.5) {
      const middleSeconds = (lowSeconds + highSeconds) / 2;
      if (fillUpTo(middleSeconds).length <= shardCount) highSeconds = middleSeconds;
      else lowSeconds = middleSeconds;
    }
    return { maxSeconds: highSeconds, shards: fillUpTo(highSeconds) };
  }
  const grouped = balanceShards(groupedLoads);
  const interleaved = balanceShards(interleaveImages(imageGroups, totalSeconds / shardCount));
  const shouldInterleave =
    interleaved.shards.length <= shardCount && interleaved.maxSeconds <= grouped.maxSeconds * MAX_INTERLEAVING_SLOWDOWN;
  const { shards } = shouldInterleave ? interleaved : grouped;
  return shards.map((shard) => shard.sort(compareLongestFirst).map(({ trial }) => trial));
}

function createTrialLoads(trials: Trial[], limits: TimeLimits, recordedResults: TrialResult[]): TrialLoad[] {
  const estimateDuration = createDurationEstimator(recordedResults, limits);
  const computeBuildDigest = memoizeByKey(computeDigest);
  const computeImageKey = memoizeByKey(({ build, image, setup }: SandboxEnvironment) =>
    computeDigest([computeBuildDigest(build), image, setup]),
  );
  return trials.map((trial) => {
    const { environment } = trial.task;
    const imageMib = environment.imageSizeMib ?? DEFAULT_IMAGE_MIB;
    return { ...estimateDuration(trial), trial, imageKey: computeImageKey(environment), imageMib };
  });
}

const compareLongestFirst = (left: TrialLoad, right: TrialLoad) => right.expectedSeconds - left.expectedSeconds;
const sumExpectedSeconds = (loads: TrialLoad[]) => computeSum(loads.map(({ expectedSeconds }) => expectedSeconds));

/**
 * Splits each image's trials into chunks of about a third of a shard, and distributes the chunks evenly. A shard with
 * one image is late whenever that image's tasks have become slower. With three images, such errors partly cancel.
 */
function interleaveImages(imageGroups: TrialLoad[][], secondsPerShard: number): TrialLoad[] {
  const chunks = imageGroups.flatMap((group, groupIndex) => {
    const chunkCount = Math.max(1, Math.round((sumExpectedSeconds(group) * 3) / secondsPerShard));
    return [...Map.groupBy(group, (_, index) => index % chunkCount)].map(([chunkIndex, loads]) => ({
      sortKey: (chunkIndex + (groupIndex + 0.5) / imageGroups.length) / chunkCount,
      loads,
    }));
  });
  return chunks.sort((left, right) => left.sortKey - right.sortKey).flatMap(({ loads }) => loads);
}

const createEmptyShard = () => ({
  loads: [] as TrialLoad[],
  imageKeys: new Set<string>(),
  imageMib: 0,
  expectedSeconds: 0,
  reservedSeconds: 0,
});

/** Assigns the loads to shards in order, and starts a new shard whenever the next load would exceed a limit. */
function fillShards(
  orderedLoads: TrialLoad[],
  { concurrency, maxSeconds, latestStartSeconds }: FillLimits,
): TrialLoad[][] {
  let shard = createEmptyShard();
  const shards = [shard];
  for (const load of orderedLoads) {
    const isNewImage = !shard.imageKeys.has(load.imageKey);
    const setupSeconds = (shard.imageKeys.size + Number(isNewImage)) * IMAGE_SETUP_SECONDS;
    const isWithinLimits =
      shard.loads.length < MAX_TRIALS_PER_SHARD &&
      (!isNewImage || shard.imageMib + load.imageMib <= MAX_SHARD_IMAGE_MIB) &&
      shard.reservedSeconds / concurrency <= latestStartSeconds &&
      (shard.expectedSeconds + load.expectedSeconds) / concurrency + setupSeconds <= maxSeconds;
    if (!isWithinLimits) {
      shard = createEmptyShard();
      shards.push(shard);
    }
    if (!shard.imageKeys.has(load.imageKey)) shard.imageMib += load.imageMib;
    shard.imageKeys.add(load.imageKey);
    shard.loads.push(load);
    shard.expectedSeconds += load.expectedSeconds;
    shard.reservedSeconds += load.reservedSeconds;
  }
  return shards.map(({ loads }) => loads).filter(({ length }) => length > 0);
}
