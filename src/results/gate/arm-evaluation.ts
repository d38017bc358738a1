import { pluralizeNoun } from '../../common/strings.ts';
import { computeSum, sumSquaredDeviations } from '../statistics.ts';
import type { DriftReference } from './drift-reference.ts';
import { type ArmAnalysis, testHypothesis } from './drop-test.ts';
import { acceptFinding, combineFindings, type GateFinding } from './finding.ts';
import type { ArmGateResult } from './gate-result.ts';
import { CHECK_KINDS, type DropHypothesis, hasFloors, listHypotheses } from './hypotheses.ts';
import { hasCriticalItems } from './safety-changes.ts';
import { computeRoundBoundaries } from './sequential-design.ts';
import type { GateSettings } from './settings.ts';
import {
  type ArmComparison,
  extractBestCaseSample,
  extractObservedSample,
  hasComparableTask,
  pairTasks,
  type TaskComparison,
} from './task-comparison.ts';
import { countPlannedTrials, isArmDeterministic, isSameArmVersion, type TaskResultsById } from './task-results.ts';
import {
  checkAgentWorked,
  checkCompleteness,
  checkScriptedSubstitution,
  checkToolFailures,
} from './validity-checks.ts';

interface ArmEvaluation {
  findings: GateFinding[];
  /** The arm's early stop, or null if it has none or its trials do not justify it. */
  stop: ArmGateResult['stop'];
  analysis: ArmAnalysis;
}

export const NOTHING_TO_COMPARE_FINDING: GateFinding = { verdict: 'pass', clause: 'there is nothing to compare yet' };

const PREMATURE_STOP_FINDING: GateFinding = {
  verdict: 'inconclusive',
  clause: 'the run stopped before its verdict against this baseline was clear, so resume it',
};

/** Matches the arms of a run and its baseline by id, including those that only one side has, and divides alpha. */
export function pairArms(
  runArms: Map<string, TaskResultsById>,
  baselineArms: Map<string, TaskResultsById>,
  settings: GateSettings,
  references: DriftReference[] = [],
): ArmComparison[] {
  const arms = [...new Set([...runArms.keys(), ...baselineArms.keys()])].map((id) => ({
    id,
    comparisons: pairTasks(baselineArms.get(id), runArms.get(id)),
    reference: references.find(({ armId }) => armId === id),
  }));
  const testedArmCount = hasFloors(settings)
    ? runArms.size
    : arms.filter(({ comparisons }) => hasComparableTask(comparisons)).length;
  // The Bonferroni correction is valid however the arms are correlated.
  return arms.map((arm) => ({ ...arm, alpha: (1 - settings.confidence) / Math.max(1, testedArmCount) }));
}

/** Returns whether the arm is scripted or declared deterministic on both sides, and no repeated trials differ. */
const isArmExact = ({ comparisons }: ArmComparison, settings: GateSettings) =>
  comparisons.every(({ before, after }) =>
    [before, after].every(
      (side) =>
        !side ||
        (isArmDeterministic(side.arm, settings) &&
          [side.rprs, side.safetyScores].every((scores) => sumSquaredDeviations(scores) === 0)),
    ),
  );

/**
 * Returns the cumulative trials per task after each of the arm's rounds. With nothing to compare, there is one round.
 */
export function getArmRoundBoundaries({ comparisons }: ArmComparison, settings: GateSettings): number[] {
  const tasks = comparisons.flatMap(({ after }) => after ?? []);
  const maxTrials = tasks.reduce((maxCount, task) => Math.max(maxCount, countPlannedTrials(task)), 0);
  const comparedCount = comparisons.filter((comparison) => hasComparableTask([comparison])).length;
  const isDeterministic = tasks.every(({ arm }) => isArmDeterministic(arm, settings));
  return comparedCount > 0 ? computeRoundBoundaries(maxTrials, comparedCount, isDeterministic) : [maxTrials];
}

/**
 * Runs every check on one arm, and verifies its early stop if it has one.
 *
 * @param isAccepted Whether a maintainer has accepted the change as deliberate.
 */
export function evaluateArm(arm: ArmComparison, settings: GateSettings, isAccepted = false): ArmEvaluation {
  const { comparisons } = arm;
  const stoppedTasks = comparisons.flatMap(({ after }) => (after?.skippedCount ? after : []));
  const interim = stoppedTasks[0] && {
    trialCount: countPlannedTrials(stoppedTasks[0]) - stoppedTasks[0].skippedCount,
    totalTrials: computeSum(stoppedTasks.map(({ graded }) => graded.length)),
    roundBoundaries: getArmRoundBoundaries(arm, settings),
  };
  const analysis = {
    settings,
    alpha: arm.alpha,
    hasBaseline: comparisons.some(({ before }) => before),
    hasCriticalItems: comparisons.some(hasCriticalItems),
    isExact: isArmExact(arm, settings),
    interim,
  };

  // A task whose removal is accepted does not count as missing.
  const testedArm = { ...arm, comparisons: comparisons.filter(({ after }) => after || !isAccepted) };
  const completenessFindings = checkCompleteness(comparisons);
  const statisticalFindings = testArm(testedArm, analysis, completenessFindings.length === 0);
  const healthFindings = [...checkToolFailures(comparisons), ...checkAgentWorked(comparisons)];
  const isStopJustified =
    interim &&
    comparisons.every(({ after }) => !after?.ungradedCount) &&
    isConclusive([...healthFindings, ...statisticalFindings]);

  const findings = [
    ...healthFindings,
    ...checkScriptedSubstitution(comparisons),
    ...completenessFindings,
    ...describeUncomparedTasks(comparisons),
    ...statisticalFindings,
    ...(interim && !isStopJustified ? [PREMATURE_STOP_FINDING] : []),
  ];
  const stop = isStopJustified
    ? {
        round: Math.max(1, interim.roundBoundaries.filter((boundary) => boundary <= interim.trialCount).length),
        rounds: interim.roundBoundaries.length,
        saved: computeSum(stoppedTasks.map(({ skippedCount }) => skippedCount)),
      }
    : null;
  return { findings: isAccepted ? findings.map(acceptFinding) : findings, stop, analysis };
}

/** With incomplete data, a regression stands only if it also occurs in the best case for the missing trials. */
function testArm(arm: ArmComparison, analysis: ArmAnalysis, isComplete: boolean): GateFinding[] {
  const isRegression = ({ verdict }: GateFinding) => verdict === 'regression';
  const standsInBestCase = ({ kind, subject }: DropHypothesis) =>
    listHypotheses(arm, analysis.settings, extractBestCaseSample)
      .filter((hypothesis) => hypothesis.kind === kind && hypothesis.subject === subject)
      .some((hypothesis) => testHypothesis(hypothesis, analysis).some(isRegression));

  const findings = listHypotheses(arm, analysis.settings, extractObservedSample).flatMap((hypothesis) =>
    testHypothesis(hypothesis, analysis).flatMap((finding): GateFinding[] => {
      if (CHECK_KINDS[hypothesis.kind].source === 'reference') return qualifyDriftFinding(finding, arm, isComplete);
      if (isComplete || !isRegression(finding) || standsInBestCase(hypothesis)) return [finding];
      return [{ ...finding, verdict: 'inconclusive', source: undefined }];
    }),
  );
  const missingCount = arm.reference?.missingCount;
  const clause = `the confirmation of a drift has ${pluralizeNoun(missingCount ?? 0, 'unscored or absent trial')}`;
  return missingCount ? [{ verdict: 'inconclusive', clause, isAcceptable: true }, ...findings] : findings;
}

/** Drift is only a warning until fresh trials confirm it, and always if the change does not affect the arm. */
function qualifyDriftFinding(finding: GateFinding, { comparisons, reference }: ArmComparison, isComplete: boolean) {
  const isArmUnchanged = comparisons.every(
    ({ before, after }) => !before || !after || isSameArmVersion(before.arm, after.arm),
  );
  if (finding.verdict !== 'regression') return isArmUnchanged ? [] : [finding];
  if (reference?.isFresh && !reference.missingCount && isComplete) return [finding];
  const source = isArmUnchanged || reference?.isFresh ? undefined : finding.source;
  return [{ verdict: 'pass', clause: finding.clause, source, isWarning: true } satisfies GateFinding];
}

/** Returns whether `findings` need no more trials, whether or not a maintainer accepts the change later. */
const isConclusive = (findings: GateFinding[]) =>
  [findings, findings.map(acceptFinding)].every((variant) => combineFindings(variant).verdict !== 'inconclusive');

/** Returns passing findings that mention the new and the reused tasks. */
function describeUncomparedTasks(comparisons: TaskComparison[]): GateFinding[] {
  const newCount = comparisons.filter(({ status }) => status === 'new').length;
  const reusedCount = comparisons.filter(({ status }) => status === 'reused').length;
  if (newCount === comparisons.length) return [NOTHING_TO_COMPARE_FINDING];
  return [
    reusedCount > 0 &&
      `the arm is unchanged, and its trials of ${pluralizeNoun(reusedCount, 'task')} are the baseline's`,
    newCount > 0 && `${pluralizeNoun(newCount, 'new task')} had no baseline`,
  ].flatMap((clause) => (clause ? { verdict: 'pass', clause } : []));
}
