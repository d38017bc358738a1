import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeHeadroomSeconds, createDurationEstimator } from '../../../../src/action/planning/durations.ts';
import { packTrials } from '../../../../src/action/planning/pack-trials.ts';
import { computeSum } from '../../../../src/results/statistics.ts';

const HOSTED_LIMITS = {
  requestedShardCount: 10,
  maxShardCount: 256,
  jobSeconds: 6 * 3600,
  concurrency: 2,
  timeoutSeconds: 3600,
};

/** Each task has its own build context, as in the external formats, so only the contents show which are equal. */
const createTask = ({ image, imageSizeMib }, id) => ({
  id: `${id}`,
  environment: { build: new Map([['Dockerfile', { content: Buffer.from(`FROM ${image}`) }]]), imageSizeMib },
  evaluators: [{ timeout: 300 }],
  image,
});
const createTrials = (tasks, trialsPerTask, info = { id: 'arm' }) =>
  tasks
    .map(createTask)
    .flatMap((task) =>
      Array.from({ length: trialsPerTask }, (_, number) => ({ task, arm: { info, tool: { mcp: {} } }, number })),
    );
const createResult = ({ task, arm }, agent) => ({ task, arm: arm.info, status: 'graded', seconds: { agent } });
const getImageSizes = (shard) => new Map(shard.map(({ task }) => [task.image, task.environment.imageSizeMib ?? 2560]));
const createDistinctImages = (count, imageSizeMib) =>
  Array.from({ length: count }, (_, image) => ({ image, imageSizeMib }));

const IMAGE_SIZES_MIB = [undefined, undefined, 500, 4000, 8192, 20_000];
const taskArbitrary = fc
  .record({ image: fc.nat(30), seconds: fc.option(fc.integer({ min: 0, max: 5000 })) })
  .map((task) => ({ ...task, imageSizeMib: IMAGE_SIZES_MIB[task.image % IMAGE_SIZES_MIB.length] }));
const planArbitraries = [
  fc.array(taskArbitrary, { minLength: 1, maxLength: 40, size: 'max' }),
  fc.integer({ min: 1, max: 40 }),
  fc.record({ requestedShardCount: fc.integer({ min: 1, max: 256 }), concurrency: fc.integer({ min: 1, max: 8 }) }),
];
const createRecordedResults = (trials, tasks) =>
  trials.flatMap((trial) =>
    tasks[trial.task.id].seconds === null ? [] : createResult(trial, tasks[trial.task.id].seconds),
  );

test("every trial is in one shard, within GitHub's limits on jobs, time and disk", async () => {
  const property = fc.property(...planArbitraries, (tasks, trialsPerTask, limits) => {
    const trials = createTrials(tasks, trialsPerTask);
    const recordedResults = createRecordedResults(trials, tasks);
    const shards = packTrials(trials, { ...HOSTED_LIMITS, ...limits }, recordedResults);
    expect(shards.flat()).toHaveLength(trials.length);
    expect(new Set(shards.flat()).size).toBe(trials.length);
    expect(shards.length).toBeLessThanOrEqual(256);
    const estimateDuration = createDurationEstimator(recordedResults, HOSTED_LIMITS);
    for (const shard of shards) {
      const images = getImageSizes(shard);
      expect(images.size === 1 || computeSum([...images.values()]) <= 10_240).toBe(true);
      const seconds = computeSum(shard.map((trial) => estimateDuration(trial).reservedSeconds)) / limits.concurrency;
      expect(seconds <= HOSTED_LIMITS.jobSeconds || trials.length > 4 * 256).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('the slowest shard exceeds the mean by at most one trial and its images', async () => {
  const tasks = fc.array(fc.record({ image: fc.nat(3), seconds: fc.integer({ min: 1, max: 600 }) }), { minLength: 1 });
  const property = fc.property(tasks, fc.integer({ min: 1, max: 20 }), (tasks, requestedShardCount) => {
    const trials = createTrials(tasks, 10);
    const limits = { ...HOSTED_LIMITS, requestedShardCount, jobSeconds: 1e6, concurrency: 1 };
    const shards = packTrials(trials, limits, createRecordedResults(trials, tasks));
    const shardSeconds = shards.map((shard) => computeSum(shard.map(({ task }) => tasks[task.id].seconds)));
    expect(shards.length).toBeLessThanOrEqual(requestedShardCount);
    expect(Math.max(...shardSeconds)).toBeLessThanOrEqual(
      (computeSum(shardSeconds) / requestedShardCount + 600 + 4 * 60) * 1.03,
    );
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test('tasks that share an image share a job, in any order', () => {
  const trials = createTrials([...createDistinctImages(9), ...createDistinctImages(9)], 1);
  expect(packTrials(trials, HOSTED_LIMITS).map((shard) => getImageSizes(shard).size)).toEqual(Array(9).fill(1));
});

test('each large image gets its own job, and too many large images are rejected', () => {
  expect(
    packTrials(createTrials(createDistinctImages(163, 8192), 3), HOSTED_LIMITS).map(({ length }) => length),
  ).toEqual(Array(163).fill(3));
  expect(() => packTrials(createTrials(createDistinctImages(257, 8192), 1), HOSTED_LIMITS)).toThrow(
    'do not fit 256 jobs',
  );
});

test('a job has time for the worst case of trials that have no record, and never uploads 500 artifacts', () => {
  const trials = createTrials(createDistinctImages(1), 108);
  const countShards = (limits, recordedResults) =>
    packTrials(trials, { ...HOSTED_LIMITS, requestedShardCount: 1, ...limits }, recordedResults).length;
  expect([countShards(), countShards({ concurrency: 4 }), countShards({}, [createResult(trials[0], 100)])]).toEqual([
    12, 7, 1,
  ]);
  expect(() => countShards({ timeoutSeconds: 6 * 3600 })).toThrow('Lower "timeout"');
  const scriptedTrials = createTrials(createDistinctImages(1), 2000, { id: 'noop', scripted: true });
  expect(
    packTrials(scriptedTrials, { ...HOSTED_LIMITS, requestedShardCount: 1 }, [createResult(scriptedTrials[0], 1)]),
  ).toHaveLength(5);
});

test('a trial without a record is estimated from other arms on its task, or else from its arm on other tasks', () => {
  const [[recordedTrial, newTaskTrial], [newArmTrial, newArmAndTaskTrial]] = ['old', 'new'].map((id) =>
    createTrials(createDistinctImages(2), 1, { id }),
  );
  const [scripted] = createTrials(createDistinctImages(1), 1, { id: 'noop', scripted: true });
  const estimateDuration = createDurationEstimator(
    [createResult(recordedTrial, 100), createResult(recordedTrial, 200), createResult(scripted, 2)],
    HOSTED_LIMITS,
  );
  const expected = [recordedTrial, newTaskTrial, newArmTrial, newArmAndTaskTrial, scripted].map(
    (trial) => estimateDuration(trial).expectedSeconds,
  );
  expect(expected).toEqual([150, 150, 150, 600, 2]);
});

/** A trial of an arm with a setup and an MCP server, on a task with an install, a build and an `llm` item. */
function createTrialWithAllPhases() {
  const [{ task, arm }] = createTrials(createDistinctImages(1), 1);
  const environment = { ...task.environment, setup: 'npm ci' };
  return {
    task: { ...task, environment, application: { build: 'make' }, items: [{ method: 'llm' }], issue: {} },
    arm: { ...arm, tool: { setup: 'npm ci', mcp: { docs: {} } } },
    number: 1,
  };
}

test('the estimate includes setup, handshake, install, build, judging and diagnosis', () => {
  const limits = {
    ...HOSTED_LIMITS,
    timeoutSeconds: 600,
    jobSeconds: 1e6,
    judge: { sampleCount: 3, isDiagnosisEnabled: true },
  };
  const typicalSeconds = 120 + 10 + 120 + 120 + 4 * 60;
  expect(createDurationEstimator([], limits)(createTrialWithAllPhases())).toEqual({
    expectedSeconds: 600 + typicalSeconds,
    requiredSeconds: 600 + 300 + 120 + typicalSeconds,
    reservedSeconds: 600 + 300 + 120 + typicalSeconds,
    headroomSeconds: 600 + 300 + 120 + 3 * 900 + 3 * 60 + 900 + 600 + 4 * 600,
  });
});

test.each([
  [360, 3600],
  [90, 3600],
  [360, 5 * 3600],
])(
  'a job of %i minutes has time for a trial with all phases and a timeout of %i seconds',
  (minutes, timeoutSeconds) => {
    const limits = {
      ...HOSTED_LIMITS,
      timeoutSeconds,
      jobSeconds: minutes * 60,
      judge: { sampleCount: 1, isDiagnosisEnabled: true },
    };
    const trial = createTrialWithAllPhases();
    expect(packTrials([trial], limits)).toEqual([[trial]]);
    expect(computeHeadroomSeconds(trial, limits)).toBeLessThan(limits.jobSeconds - 10 * 60);
  },
);
