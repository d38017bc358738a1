// Decides which trials of a baseline a run can copy instead of running them again.
import type { Arm } from '../../agents/arm.ts';
import { hasAgentNeverWorked } from '../../results/arm-health.ts';
import { findUnusableBaselineReason } from '../../results/gate/comparability.ts';
import {
  indexResultsByArm,
  isArmDeterministic,
  type TaskResults,
  type TaskResultsById,
} from '../../results/gate/task-results.ts';
import { findExpiryReason, selectUnexpiredResults } from '../../results/gate/trial-age.ts';
import { formatTrialKey } from '../../results/run-directory.ts';
import type { ArmInfo, GradedResult, PlannedTrials, RunResults, TrialResult } from '../../results/schema.ts';
import type { Config } from '../config/load-config.ts';
import type { Plan } from './plan.ts';

type ReuseSettings = Pick<Config, 'gate' | 'sandbox' | 'allowedHosts'>;

/** The part of a baseline that has yet to run, in the same workflow run as the trials that would reuse it. */
export interface PendingBaseline {
  planned: PlannedTrials[];
  sandbox: Config['sandbox'];
  /** The identity of its judge. Undefined if it has no judge. */
  judge: string | undefined;
}

export interface ReuseOptions {
  /** The identity of the run's judge. Undefined if the run has no judge. */
  judge: string | undefined;
  /** The time at which the age of the baseline's trials is measured. */
  now: Date;
  /** Whether the run will be a baseline itself. It then keeps the pool of each unchanged arm full and recent. */
  asBaseline?: boolean;
  /** Further pairs of an arm and a task, which the baseline does not have yet. */
  pendingBaseline?: PendingBaseline;
}

export interface ReusePlan {
  /** Copies of the baseline's results, which keep their `id` and `ranAt`. */
  results: TrialResult[];
  /** The trials whose results can be copied from `pendingBaseline` once it has run. */
  pendingTrialKeys: string[];
  /** By id, the reason for each arm that is not reused. It completes the sentence "The arm runs, since ...". */
  rerunReasons: Map<string, string>;
  /** The reused arms that also run new trials, which are pooled with the reused ones. */
  growingArmIds: Set<string>;
}

/** A planned task that has the same digest in the baseline. */
interface UnchangedTask {
  baselineResults: TaskResults;
  /** The baseline's graded trials that are within `max-age`. */
  pool: GradedResult[];
  plannedTrialCount: number;
}

/** A planned task that has the same digest in the pending part of the baseline. */
interface PendingTask {
  baselineEntry: PlannedTrials;
  plannedTrialCount: number;
}

/** Returns the reuse plan of a run that reuses nothing. */
export const planNoReuse = ({ planned }: Plan): ReusePlan => ({
  results: [],
  pendingTrialKeys: [],
  rerunReasons: new Map(planned.map(({ arm }) => [arm.id, 'reuse is disabled or there is no baseline'])),
  growingArmIds: new Set(),
});

/**
 * Selects the trials of `baseline` that running `plan` would only repeat. An arm is reused on all of its unchanged
 * tasks or on none, since a few new trials among reused ones would be too small a sample to compare.
 */
export function planReuse(settings: ReuseSettings, plan: Plan, baseline: RunResults, options: ReuseOptions): ReusePlan {
  const baselineByArm = indexResultsByArm(baseline);
  const armsById = new Map(plan.trials.map(({ arm }) => [arm.info.id, arm]));
  const pendingByArm = Map.groupBy(options.pendingBaseline?.planned ?? [], ({ arm }) => arm.id);
  const decisions = [...Map.groupBy(plan.planned, ({ arm }) => arm.id)].map(([armId, entries]) => {
    const baselineByTask = baselineByArm.get(armId);
    const pendingEntries = pendingByArm.get(armId);
    if (!baselineByTask && !pendingEntries)
      return { armId, tasks: [], pendingTasks: [], reason: 'it is new', isGrowing: false };
    const tasks = baselineByTask
      ? findUnchangedTasks(entries, baselineByTask, settings.gate.maxAgeDays, options.now)
      : [];
    const pendingTasks = pendingEntries ? findPendingTasks(entries, pendingEntries) : [];
    const reason = findRerunReason(armsById.get(armId) as Arm, tasks, pendingTasks, settings, options);
    const isGrowing =
      !reason && options.asBaseline && tasks.some((task) => needsNewTrials(task, settings, options.now));
    return { armId, tasks, pendingTasks, reason, isGrowing };
  });
  return {
    results: decisions.flatMap(({ tasks, reason }) => (reason ? [] : tasks.flatMap(copyResults))),
    pendingTrialKeys: decisions.flatMap(({ pendingTasks, reason }) =>
      reason ? [] : pendingTasks.flatMap(listPendingKeys),
    ),
    rerunReasons: new Map(decisions.flatMap(({ armId, reason }) => (reason ? [[armId, reason]] : []))),
    growingArmIds: new Set(decisions.flatMap(({ armId, isGrowing }) => (isGrowing ? armId : []))),
  };
}

function findUnchangedTasks(entries: PlannedTrials[], baselineByTask: TaskResultsById, maxAgeDays: number, now: Date) {
  return entries.flatMap(({ task, trials }): UnchangedTask[] => {
    const baselineResults = baselineByTask.get(task.id);
    if (baselineResults?.task.digest !== task.digest) return [];
    const pool = selectUnexpiredResults(baselineResults.graded, maxAgeDays, now);
    return [{ baselineResults, pool, plannedTrialCount: trials }];
  });
}

/** A pool grows to `max-trials`. It also needs `trials` trials that will outlast the runs that are compared with it. */
function needsNewTrials(
  { baselineResults, pool, plannedTrialCount }: UnchangedTask,
  { gate }: ReuseSettings,
  now: Date,
) {
  const minPoolSize = isArmDeterministic(baselineResults.arm, gate) ? 0 : (gate.maxTrials ?? 0);
  return pool.length < minPoolSize || selectUnexpiredResults(pool, gate.maxAgeDays / 2, now).length < plannedTrialCount;
}

function findPendingTasks(entries: PlannedTrials[], pendingEntries: PlannedTrials[]): PendingTask[] {
  const pendingByTask = new Map(pendingEntries.map((entry) => [entry.task.id, entry]));
  return entries.flatMap(({ task, trials }) => {
    const baselineEntry = pendingByTask.get(task.id);
    return baselineEntry?.task.digest === task.digest ? [{ baselineEntry, plannedTrialCount: trials }] : [];
  });
}

const listPendingKeys = ({ baselineEntry: { arm, task }, plannedTrialCount }: PendingTask) =>
  Array.from({ length: plannedTrialCount }, (_, index) => formatTrialKey(arm.id, task.id, index + 1));

/** The copies omit `artifact`, since an artifact belongs to the workflow run that uploaded it. */
function copyResults({ pool }: UnchangedTask): TrialResult[] {
  return pool.map(({ artifact: _, ...result }, index) => ({ ...result, trial: index + 1, reused: true }));
}

/** Returns the first reason why the baseline's trials of `arm` cannot be reused, or undefined if they can. */
function findRerunReason(
  arm: Arm,
  tasks: UnchangedTask[],
  pendingTasks: PendingTask[],
  settings: ReuseSettings,
  { judge, now, asBaseline, pendingBaseline }: ReuseOptions,
): string | undefined {
  if (tasks.length + pendingTasks.length === 0) return 'the baseline has none of its tasks in their current version';
  const gradedResults = tasks.flatMap(({ baselineResults }) => baselineResults.graded);
  const baselineRecords = [...gradedResults, ...pendingTasks.map(({ baselineEntry }) => baselineEntry)];
  const hasChanged = (key: keyof ArmInfo) => baselineRecords.some((record) => record.arm[key] !== arm.info[key]);
  if (hasChanged('digest') || hasChanged('skillDigest')) return 'it has changed';

  // A run that will be a baseline adds new trials to a small pool.
  const hasSmallPool = tasks.some(({ pool, plannedTrialCount }) => pool.length < (asBaseline ? 1 : plannedTrialCount));
  const conditions = { sandbox: settings.sandbox, judge: judge ?? null };
  const reason =
    findUntrackedInputReason(arm, settings) ??
    findExpiryReason(hasSmallPool ? gradedResults : [], settings.gate.maxAgeDays, now) ??
    tasks
      .map(({ baselineResults }) => findUnusableBaselineReason(baselineResults, conditions))
      .map((taskReason) => taskReason && `a task of the baseline ${taskReason}`)
      .find(Boolean);
  if (reason) return reason;
  if (pendingBaseline && pendingTasks.length > 0) {
    if (pendingBaseline.sandbox !== settings.sandbox) return 'the baseline runs in another kind of sandbox';
    if (pendingBaseline.judge && pendingBaseline.judge !== judge) return 'the baseline has another judge';
  }

  if (gradedResults.some(({ id }) => !id)) return "the baseline's trials have no ids";
  if (hasChanged('conditions')) return "the images, the sandbox's settings or Rubricon's version have changed";
  const hasFewerTrials =
    hasSmallPool ||
    pendingTasks.some(({ baselineEntry, plannedTrialCount }) => baselineEntry.trials < plannedTrialCount);
  if (hasFewerTrials) return 'the baseline has fewer trials';
  if (gradedResults.some(({ ending }) => ending === 'tool-failure')) return 'its tool failed in the baseline';
  // The agent may still work in a pending trial.
  return pendingTasks.length === 0 && hasAgentNeverWorked(gradedResults)
    ? 'its agent never worked in the baseline'
    : undefined;
}

/**
 * Returns the reason why an arm may behave differently with the same digest: an input that the digest does not cover.
 */
function findUntrackedInputReason({ info, command, tool, model }: Arm, settings: ReuseSettings): string | undefined {
  if (Object.hasOwn(settings.gate.reuse, info.id)) {
    return settings.gate.reuse[info.id] ? undefined : 'the gate\'s "reuse" setting is false for it';
  }
  if (info.scripted) return undefined;
  if (settings.sandbox === 'host') return 'in the host sandbox it can use any file of the machine';
  if (tool.secrets.length > 0) return 'the resources that its secrets give access to may have changed';
  if (settings.allowedHosts.length > 0) return 'the content of the hosts in "allow-hosts" may have changed';
  if (model && /\blatest\b/i.test(model.name)) return "its model's name is a moving alias";
  if (model && /^(localhost$|127\.|\[::1\])/.test(new URL(model.baseUrl).hostname)) {
    return 'its model is served locally';
  }
  const scripts = [command, tool.setup, ...Object.values(tool.mcp).map(({ script }) => script)];
  const mayFetchCode = scripts.some(
    (script) => script && (tool.files.size === 0 || /:\/\/|@(latest|next)\b/.test(script)),
  );
  return mayFetchCode ? 'its commands may fetch code that is not in its "files"' : undefined;
}
