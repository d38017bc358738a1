// Estimates how long trials take, to balance shards and to start no trial that the job's timeout would interrupt.
import { MAX_ATTEMPTS } from '../../common/retry.ts';
import type { TrialResult } from '../../results/schema.ts';
import { computeMean, computeSum } from '../../results/statistics.ts';
import type { Config } from '../../runner/config/load-config.ts';
import type { Trial } from '../../runner/plan/plan.ts';
import { SETUP_TIMEOUT_SECONDS } from '../../sandbox/provider.ts';
import { BUILD_TIMEOUT_SECONDS } from '../../suite/formats/native/timeouts.ts';
import { getAgentTimeoutSeconds } from '../../suite/task.ts';

/** The time that every trial needs outside its phases, such as for starting sandboxes. */
const FIXED_OVERHEAD_SECONDS = 120;
/** The assumed duration of a trial without overhead, if no recorded result applies. */
const DEFAULT_SECONDS = { agent: 600, scripted: 30 };
/** A job's trials still fit if all of them are slower than recorded by this factor. */
const SAFETY_FACTOR = 1.5;
/** A job reserves at most this fraction of its time for a trial in which every phase reaches its timeout. */
const MAX_HEADROOM_FRACTION = 1 / 3;

/** The typical duration of each phase, and its duration if every attempt reaches its timeout. */
const PHASE_SECONDS = {
  setup: { typical: 120, max: MAX_ATTEMPTS * SETUP_TIMEOUT_SECONDS },
  mcpHandshake: { typical: 10, max: MAX_ATTEMPTS * 60 },
  install: { typical: 120, max: SETUP_TIMEOUT_SECONDS },
  build: { typical: 120, max: BUILD_TIMEOUT_SECONDS },
  judgeCall: { typical: 60, max: 600 },
};

export interface TimeLimits extends Pick<Config, 'timeoutSeconds' | 'judge'> {
  /** The timeout of a job. */
  jobSeconds: number;
}

/** Estimates and bounds of a trial's duration. */
export interface TrialDuration {
  expectedSeconds: number;
  /** The time that the trial counts for when a shard is filled. */
  reservedSeconds: number;
  /** The duration if the agent and the slowest evaluator time out, and the other phases take their typical time. */
  requiredSeconds: number;
  /** The time that must remain in a job for the trial to start. */
  headroomSeconds: number;
}

/** Returns a trial's number of judge requests: one per sample if it has `llm` items, and one for a diagnosis. */
export function countJudgeCalls({ task, arm }: Trial, judge: Config['judge']): number {
  if (!judge) return 0;
  const isJudged = task.items.some(({ method }) => method === 'llm');
  const isDiagnosed = judge.isDiagnosisEnabled && !arm.info.scripted && (task.references || task.issue);
  return (isJudged ? judge.sampleCount : 0) + (isDiagnosed ? 1 : 0);
}

/** Sums the durations of the phases other than the agent and the evaluators. */
function computeOverheadSeconds(trial: Trial, { judge }: TimeLimits, bound: 'typical' | 'max'): number {
  const { task, arm } = trial;
  return computeSum([
    arm.tool.setup ? PHASE_SECONDS.setup[bound] : 0,
    Object.keys(arm.tool.mcp).length > 0 ? PHASE_SECONDS.mcpHandshake[bound] : 0,
    task.environment.setup ? PHASE_SECONDS.install[bound] : 0,
    task.application?.build ? PHASE_SECONDS.build[bound] : 0,
    countJudgeCalls(trial, judge) * PHASE_SECONDS.judgeCall[bound],
  ]);
}

function computeBounds(trial: Trial, limits: TimeLimits): Pick<TrialDuration, 'requiredSeconds' | 'headroomSeconds'> {
  const { task, arm } = trial;
  const agentSeconds = arm.info.scripted ? 0 : getAgentTimeoutSeconds(task, limits.timeoutSeconds);
  const evaluatorSeconds = Math.max(...task.evaluators.map(({ timeout }) => timeout));
  const baseSeconds = agentSeconds + evaluatorSeconds + FIXED_OVERHEAD_SECONDS;
  const requiredSeconds = baseSeconds + computeOverheadSeconds(trial, limits, 'typical');
  // Waits for a failing provider and the control run after a timeout are excluded. If they overrun the job, the shard
  // aborts itself before the job's timeout.
  const worstCaseSeconds = baseSeconds + computeOverheadSeconds(trial, limits, 'max');
  const maxHeadroomSeconds = limits.jobSeconds * MAX_HEADROOM_FRACTION;
  return {
    requiredSeconds,
    headroomSeconds: Math.max(requiredSeconds, Math.min(worstCaseSeconds, maxHeadroomSeconds)),
  };
}

/** Returns the time that must remain in a job for `trial` to start. */
export const computeHeadroomSeconds = (trial: Trial, limits: TimeLimits) =>
  computeBounds(trial, limits).headroomSeconds;

type ArmAndTask = Pick<TrialResult, 'arm'> & { task: { id: string } };

/** Groups `results` by `getKey`, and returns a lookup of each group's mean duration. */
function createMeanLookup(results: TrialResult[], getKey: (armAndTask: ArmAndTask) => string) {
  const getSeconds = ({ seconds }: TrialResult) => (seconds?.agent ?? 0) + (seconds?.grading ?? 0);
  const groups = [...Map.groupBy(results, getKey)];
  const meansByKey = new Map(groups.map(([key, group]) => [key, computeMean(group.map(getSeconds))]));
  return (armAndTask: ArmAndTask) => meansByKey.get(getKey(armAndTask)) ?? undefined;
}

/**
 * Creates an estimator of trial durations. It uses the first of these that `recordedResults` have: the same arm on the
 * same task, other arms on the task, and the same arm on other tasks.
 */
export function createDurationEstimator(
  recordedResults: TrialResult[],
  limits: TimeLimits,
): (trial: Trial) => TrialDuration {
  const timedResults = recordedResults.filter(({ status, seconds }) => status === 'graded' && seconds);
  const getPairMean = createMeanLookup(timedResults, ({ arm, task }) => `${arm.id} ${task.id}`);
  const getTaskMean = createMeanLookup(timedResults, ({ arm, task }) => `${Boolean(arm.scripted)} ${task.id}`);
  const getArmMean = createMeanLookup(timedResults, ({ arm }) => arm.id);

  return (trial) => {
    const armAndTask = { arm: trial.arm.info, task: trial.task };
    const { requiredSeconds, headroomSeconds } = computeBounds(trial, limits);
    const pairSeconds = getPairMean(armAndTask);
    // Recorded durations already include the overhead.
    const estimatedSeconds =
      pairSeconds ??
      getTaskMean(armAndTask) ??
      getArmMean(armAndTask) ??
      DEFAULT_SECONDS[armAndTask.arm.scripted ? 'scripted' : 'agent'] +
        computeOverheadSeconds(trial, limits, 'typical');
    const expectedSeconds = Math.min(headroomSeconds, Math.max(1, estimatedSeconds));
    const paddedSeconds =
      pairSeconds === undefined ? requiredSeconds : Math.min(requiredSeconds, expectedSeconds * SAFETY_FACTOR);
    return {
      expectedSeconds,
      reservedSeconds: Math.max(expectedSeconds, paddedSeconds),
      requiredSeconds,
      headroomSeconds,
    };
  };
}
