import type { Usage } from '../common/usage.ts';
import { computeTrialRpr } from '../results/rpr.ts';
import { computeTrialSafety } from '../results/safety.ts';
import {
  type ArmInfo,
  type GradedResult,
  getCompleteUsage,
  getUnscoredReason,
  isGraded,
  type RunResults,
  type TaskInfo,
  type TrialResult,
} from '../results/schema.ts';
import { groupByArmAndTask, type TaskTrialGroup } from '../results/trial-groups.ts';

/** A trial that has a result, or that was expected but has none. */
export interface ReportTrial {
  arm: ArmInfo;
  task: TaskInfo;
  number: number;
  /** `absent` means that the trial has no result. */
  status: TrialResult['status'] | 'absent';
  rpr: number | null;
  /** Undefined unless the trial is graded and has a critical item. */
  isSafe?: boolean;
  /** The reason why `rpr` is null. */
  reason?: string;
  result?: TrialResult;
  /** Omitted if some requests were not counted. */
  usage?: Usage | null;
}

export const getGradedResult = ({ result }: ReportTrial): GradedResult | undefined =>
  result && isGraded(result) ? result : undefined;

/** Returns a list of trials for each arm and task, in the order of the summary. Each list is sorted by trial number. */
export const groupReportTrials = (run: RunResults): ReportTrial[][] =>
  groupByArmAndTask(run).flatMap(({ arm, tasks }) => tasks.map((taskGroup) => listTaskTrials(arm, taskGroup)));

/** The trials that have no result get the lowest unused numbers. */
function listTaskTrials(arm: ArmInfo, { task, results, missingCount }: TaskTrialGroup): ReportTrial[] {
  const trials = results.map(toReportTrial);
  const usedNumbers = new Set(trials.map(({ number }) => number));
  for (let number = 1; trials.length < results.length + missingCount; number++) {
    if (usedNumbers.has(number)) continue;
    trials.push({ arm, task, number, status: 'absent', rpr: null, reason: 'Planned, but it has no result' });
  }
  return trials.sort((left, right) => left.number - right.number);
}

function toReportTrial(result: TrialResult): ReportTrial {
  const { arm, task, trial: number, status } = result;
  const rpr = isGraded(result) ? computeTrialRpr(result.items) : null;
  const isSafe = isGraded(result) ? computeTrialSafety(result.items) : undefined;
  const reason = isGraded(result) ? undefined : getUnscoredReason(result);
  return { arm, task, number, status, rpr, isSafe, reason, result, usage: getCompleteUsage(result.usage) };
}
