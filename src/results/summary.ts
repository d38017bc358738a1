import { createRecord } from '../common/collections.ts';
import { InputError } from '../common/errors.ts';
import { summarizeHealth } from './arm-health.ts';
import { averageDiagnosisSummaries, summarizeDiagnoses } from './diagnosis-summary.ts';
import { computeMethodPassRate, computeTrialRpr, listItemMethods } from './rpr.ts';
import { computeTaskSafeRate } from './safety.ts';
import {
  type EvaluationMethod,
  getCompleteUsage,
  getUnscoredReason,
  isGraded,
  METHODS,
  type PlannedTrials,
  type RunResults,
  type TrialResult,
} from './schema.ts';
import { computeSkillStudy, type SkillStudy } from './skill-study.ts';
import { computeMean, computeSum, computeTrueFraction } from './statistics.ts';
import type { ArmSummary, ScoreSummary, TaskSummary } from './summary-types.ts';
import { type ArmTrialGroup, groupByArmAndTask, type TaskTrialGroup } from './trial-groups.ts';

/** The scores of a run. `report --format json` prints this object, so its field names are frozen. */
export interface RunSummary {
  arms: ArmSummary[];
  /** Whether the run has trials, and every expected trial was graded. */
  complete: boolean;
  /** The number of trials that ran in the host sandbox. */
  hostTrials: number;
  /** The number of trials that were graded in the agent's own sandbox. */
  inPlaceTrials: number;
  /** The number of trials that were copied from a baseline. */
  reused: number;
  /** The number of planned trials that an early stop made unnecessary. */
  skipped: number;
  judges: string[];
  skillStudy: SkillStudy | null;
  /** Null if no trial was diagnosed. `undecided` has a reason for each trial whose diagnosis is incomplete. */
  diagnosis: { judges: string[]; modelLabelled: boolean; undecided: string[] } | null;
  /** The methods whose items at least one trial omits. */
  leftOut: EvaluationMethod[];
  unscored: { arm: string; task: string; trial: number; reason: string }[];
}

/** Returns whether an arm or a task has a trial that is unscored or has no result. */
export const isIncomplete = ({ trials }: Pick<ScoreSummary, 'trials'>) => trials.unscored + trials.absent > 0;

/** Returns whether any of `arms` has a safe rate. If none has, reports do not mention safety. */
export const hasSafeRate = (arms: { safeRate?: unknown }[]) => arms.some(({ safeRate }) => safeRate !== undefined);

/**
 * Computes the scores of each arm and task of `run`.
 *
 * @throws {InputError} If the trials of one task or arm differ in version, methods, judge or settings.
 */
export function summarizeRun(run: RunResults): RunSummary {
  const { results } = run;
  assertHomogeneousTrials(run);
  const hasLooseRule = results.some(({ resolvedLoosely }) => resolvedLoosely !== undefined);
  const armGroups = groupByArmAndTask(run);
  const arms = armGroups.map((armGroup) => summarizeArm(armGroup, hasLooseRule));
  const diagnoses = results.flatMap(({ diagnosis }) => diagnosis ?? []);
  return {
    arms,
    complete: arms.length > 0 && !arms.some(isIncomplete),
    inPlaceTrials: results.filter(({ inPlace }) => inPlace).length,
    hostTrials: results.filter(({ sandbox }) => sandbox === 'host').length,
    reused: results.filter(({ reused }) => reused).length,
    skipped: computeSum(armGroups.flatMap(({ tasks }) => tasks.map(({ skippedCount }) => skippedCount))),
    judges: [...new Set(results.flatMap(({ judge }) => judge ?? []))],
    skillStudy: computeSkillStudy(arms),
    diagnosis:
      diagnoses.length === 0
        ? null
        : {
            judges: [...new Set(diagnoses.map(({ judge }) => judge))],
            modelLabelled: diagnoses.some(({ signedOff }) => signedOff === false),
            undecided: diagnoses.flatMap(({ undecided }) => undecided ?? []),
          },
    leftOut: METHODS.filter((method) => results.some(({ leftOut }) => leftOut?.includes(method))),
    unscored: results
      .filter((result) => result.status === 'unscored')
      .map((result) => ({
        arm: result.arm.id,
        task: result.task.id,
        trial: result.trial,
        reason: getUnscoredReason(result),
      })),
  };
}

/** Unlike `computeMean`, returns null if any of `values` is unknown. */
const computeStrictMean = (values: (number | null | undefined)[]) =>
  values.every((value) => typeof value === 'number') ? computeMean(values) : null;

/** Every task has the same weight, however many trials and items it has. */
function summarizeArm({ arm, tasks: taskGroups }: ArmTrialGroup, hasLooseRule: boolean): ArmSummary {
  const tasks = taskGroups.map((taskGroup) => summarizeTask(taskGroup, hasLooseRule));
  const looseScores = tasks.flatMap(({ loosely }) => loosely ?? []);
  const gradedTasks = tasks.filter(({ rpr }) => rpr !== null);
  const countTrials = (status: keyof ScoreSummary['trials']) => computeSum(tasks.map(({ trials }) => trials[status]));
  return {
    ...arm,
    rpr: computeMean(tasks.map(({ rpr }) => rpr)),
    safeRate: computeMean(tasks.map(({ safeRate }) => safeRate)) ?? undefined,
    resolveRate: computeMean(tasks.map(({ resolveRate }) => resolveRate)),
    ...(hasLooseRule && {
      loosely: {
        resolveRate: computeMean(looseScores.map(({ resolveRate }) => resolveRate)),
        trialsMissingTests: computeSum(looseScores.map(({ trialsMissingTests }) => trialsMissingTests)),
        missingTests: computeSum(looseScores.map(({ missingTests }) => missingTests)),
      },
    }),
    methods: createRecord(METHODS, (method) => computeMean(tasks.map(({ methods }) => methods[method]))),
    trials: { graded: countTrials('graded'), unscored: countTrials('unscored'), absent: countTrials('absent') },
    errors: computeSum(tasks.map(({ errors }) => errors)),
    outputTokens: computeStrictMean(gradedTasks.map(({ outputTokens }) => outputTokens)),
    costUsd: computeStrictMean(gradedTasks.map(({ costUsd }) => costUsd)),
    seconds: computeStrictMean(gradedTasks.map(({ seconds }) => seconds)),
    toolCalls: computeMean(tasks.map(({ toolCalls }) => toolCalls)),
    toolFailures: computeSum(tasks.map(({ toolFailures }) => toolFailures)),
    skillOpened: computeMean(tasks.map(({ skillOpened }) => skillOpened)),
    diagnoses: averageDiagnosisSummaries(tasks.map(({ diagnoses }) => diagnoses)),
    ...summarizeHealth(taskGroups.flatMap(({ results }) => results)),
    tasks,
  };
}

function summarizeTask({ task, results, missingCount }: TaskTrialGroup, hasLooseRule: boolean): TaskSummary {
  const graded = results.filter(isGraded);
  const usages = graded.map(({ usage }) => getCompleteUsage(usage));
  return {
    ...task,
    rpr: computeMean(graded.map(({ items }) => computeTrialRpr(items))),
    safeRate: computeTaskSafeRate(graded),
    resolveRate: computeTrueFraction(graded.map(({ resolved }) => resolved)),
    ...(hasLooseRule && {
      loosely: {
        resolveRate: computeTrueFraction(graded.map(({ resolvedLoosely, resolved }) => resolvedLoosely ?? resolved)),
        trialsMissingTests: graded.filter(({ missingTests }) => missingTests).length,
        missingTests: computeSum(graded.map(({ missingTests }) => missingTests ?? 0)),
      },
    }),
    methods: createRecord(METHODS, (method) =>
      computeMean(graded.map(({ items }) => computeMethodPassRate(items, method))),
    ),
    trials: { graded: graded.length, unscored: results.length - graded.length, absent: missingCount },
    errors: computeSum(graded.map(({ items }) => items.filter(({ outcome }) => outcome === 'error').length)),
    outputTokens: computeStrictMean(usages.map((usage) => usage?.outputTokens)),
    costUsd: computeStrictMean(usages.map((usage) => usage?.costUsd)),
    seconds: computeStrictMean(graded.map(({ seconds }) => seconds && (seconds.agent ?? 0) + (seconds.grading ?? 0))),
    toolCalls: computeMean(graded.map(({ toolCalls }) => toolCalls && computeSum(Object.values(toolCalls)))),
    toolFailures: graded.filter(({ ending }) => ending === 'tool-failure').length,
    skillOpened: computeTrueFraction(graded.map(({ skillOpened }) => skillOpened)),
    diagnoses: summarizeDiagnoses(graded),
  };
}

/** An average over different task versions, methods, judges or arm settings would look valid but be meaningless. */
function assertHomogeneousTrials({ planned, results }: RunResults): void {
  const entries: (PlannedTrials | TrialResult)[] = [...planned, ...results];
  const assertSingleValue = (values: (string | undefined)[], conflict: string) => {
    if (new Set(values.filter(Boolean)).size <= 1) return;
    throw new InputError(`These trials ${conflict}, so they cannot share a report. Report each run by itself.`);
  };
  for (const [taskId, taskEntries] of Map.groupBy(entries, ({ task }) => task.id)) {
    const taskResults = taskEntries.filter((entry) => 'status' in entry);
    const digests = taskEntries.map(({ task }) => task.digest);
    const methodLists = taskResults.filter(isGraded).map(({ items }) => listItemMethods(items).join());
    const judges = taskResults.map(({ judge }) => judge);
    assertSingleValue(digests, `are of different versions of the task ${taskId}`);
    assertSingleValue(methodLists, `of ${taskId} were graded by different methods`);
    assertSingleValue(judges, `of ${taskId} had different judges`);
  }
  for (const [armId, armEntries] of Map.groupBy(entries, ({ arm }) => arm.id)) {
    const digests = armEntries.map(({ arm }) => arm.digest);
    const skillDigests = armEntries.map(({ arm }) => arm.skillDigest);
    const settings = armEntries.map(({ arm }) => JSON.stringify([arm.agent, arm.model ?? null, arm.skill ?? false]));
    for (const values of [digests, skillDigests, settings]) {
      assertSingleValue(values, `have different settings for the arm ${armId}`);
    }
  }
}
