// The checks that need no statistics: whether a run and its settings are valid enough for scores to mean anything.
import { pluralizeNoun } from '../../common/strings.ts';
import { createTaskGlobMatcher } from '../../common/tree/glob.ts';
import { computeSum } from '../statistics.ts';
import { formatOthersSuffix, type GateFinding, quoteName } from './finding.ts';
import type { GateSettings } from './settings.ts';
import type { TaskComparison } from './task-comparison.ts';
import { hasArmNeverWorked, type TaskResults, type TaskResultsById } from './task-results.ts';

/** Creates an inconclusive finding that a maintainer may accept. */
const createAcceptableFinding = (clause: string): GateFinding => ({
  verdict: 'inconclusive',
  clause,
  isAcceptable: true,
});

/** A tool that fails to start is a regression, however well the agent does without it. */
export function checkToolFailures(comparisons: TaskComparison[]): GateFinding[] {
  const failedTrials = comparisons.flatMap(
    ({ after }) => after?.results.filter(({ ending }) => ending === 'tool-failure') ?? [],
  );
  if (!failedTrials[0]) return [];
  const location = `on task ${quoteName(failedTrials[0].task.id)}${formatOthersSuffix(failedTrials, 'trial')}`;
  return [{ verdict: 'regression', clause: `the arm's own tool failed to set up or respond ${location}` }];
}

/** An agent that never worked has no meaningful score. If it is the baseline's, its repair can be accepted. */
export function checkAgentWorked(comparisons: TaskComparison[]): GateFinding[] {
  const hasNeverWorked = (side: 'before' | 'after') =>
    hasArmNeverWorked(comparisons.flatMap((comparison) => comparison[side] ?? []));
  if (hasNeverWorked('after')) return [{ verdict: 'inconclusive', clause: 'the agent never worked in this run' }];
  if (!hasNeverWorked('before') || !comparisons.some(({ after }) => after)) return [];
  return [
    createAcceptableFinding(
      'the agent never worked in the baseline, so a change that repairs it must be accepted to pass',
    ),
  ];
}

/** Detects an arm that has become scripted. Replaying the solution under a measured arm's id would pass any gate. */
export function checkScriptedSubstitution(comparisons: TaskComparison[]): GateFinding[] {
  const isScripted = (taskResults?: TaskResults) => taskResults?.graded.some(({ arm }) => arm.scripted);
  const hasBecomeScripted = comparisons.some(
    ({ before, after }) => before?.graded.length && !isScripted(before) && isScripted(after),
  );
  return hasBecomeScripted
    ? [createAcceptableFinding("the arm now replays the tasks' own files, which it did not in the baseline")]
    : [];
}

/** Reports the trials, tasks or arm that should be compared but are missing or incomparable on either side. */
export function checkCompleteness(comparisons: TaskComparison[]): GateFinding[] {
  if (comparisons.every(({ after }) => !after)) {
    return [createAcceptableFinding('the baseline has this arm but the run does not')];
  }
  const reportTasks = (status: TaskComparison['status'], describeTask: (comparison: TaskComparison) => string) => {
    const matches = comparisons.filter((comparison) => comparison.status === status);
    if (!matches[0]) return [];
    const subject = `task ${quoteName(matches[0].task)}${formatOthersSuffix(matches, 'task')}`;
    return [createAcceptableFinding(`${subject} ${describeTask(matches[0])}`)];
  };
  const hasBaselineStoppedEarly = comparisons.some(
    ({ before, status }) => before?.skippedCount && status === 'compared',
  );
  return [
    ...checkUngradedTrials(comparisons, 'after'),
    ...reportTasks('changed', ({ mismatchReason }) => `${mismatchReason} and cannot be compared`),
    ...reportTasks('removed', () => 'is in the baseline but not in this run'),
    ...checkUngradedTrials(comparisons, 'before'),
    ...(hasBaselineStoppedEarly
      ? [createAcceptableFinding('the baseline stopped early, and the trials that make a run stop are not typical')]
      : []),
  ];
}

/** A maintainer may accept ungraded trials in the baseline, but not in the run. */
function checkUngradedTrials(comparisons: TaskComparison[], side: 'before' | 'after'): GateFinding[] {
  const firstComparison = comparisons.find((comparison) => comparison[side]?.ungradedCount);
  if (!firstComparison) return [];
  const trialCount = computeSum(comparisons.map((comparison) => comparison[side]?.ungradedCount ?? 0));
  const subject = side === 'before' ? 'the baseline' : 'this run';
  const clause = `${subject} has ${pluralizeNoun(trialCount, 'unscored or absent trial')}, starting with task ${quoteName(firstComparison.task)}`;
  return [{ verdict: 'inconclusive', clause, isAcceptable: side === 'before' }];
}

/**
 * Reports the `settings` that match no task, item or arm of `arms`, since their checks could never fail. These findings
 * are acceptable because a workflow reads the settings from the base commit, so a correction could not pass otherwise.
 */
export function checkSettingsMatchRun(settings: GateSettings, arms: Map<string, TaskResultsById>): GateFinding[] {
  const allTasks = [...arms.values()].flatMap((tasks) => [...tasks.values()]);
  const findTasks = (glob: string) => {
    const matchesTaskId = createTaskGlobMatcher(glob);
    return allTasks.filter(({ task }) => matchesTaskId(task.id));
  };
  const armIdsBySetting = { deterministic: settings.deterministic, reuse: Object.keys(settings.reuse) };
  return [
    ...Object.keys(settings.taskFloors)
      .filter((glob) => findTasks(glob).length === 0)
      .map((glob) => `task-floors names ${quoteName(glob)}, which matches no task of this run`),
    ...settings.neverRegress
      .filter(({ item, tasks }) => !findTasks(tasks).some(({ itemScores }) => itemScores.has(item)))
      .map(
        ({ item, tasks }) =>
          `never-regress names ${quoteName(item)}, which is not an item of the tasks ${quoteName(tasks)}`,
      ),
    ...Object.entries(armIdsBySetting).flatMap(([setting, armIds]) =>
      armIds
        .filter((armId) => !arms.has(armId))
        .map((armId) => `${setting} names ${quoteName(armId)}, which is not an arm of this run`),
    ),
  ].map((clause) => createAcceptableFinding(`the setting ${clause}`));
}
