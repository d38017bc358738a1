// Predicts which drop the gate will detect in a planned run, before any trial is paid for.
import { formatCompactPoints } from '../../common/number-format.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { quoteName } from '../../results/gate/finding.ts';
import { getKindFraction } from '../../results/gate/hypotheses.ts';
import {
  type ComparisonDesign,
  computeDetectableDrop,
  computeRoundBoundaries,
  describeDesign,
  isTooSmall,
} from '../../results/gate/sequential-design.ts';
import { indexResultsByArm, isArmDeterministic, type TaskResultsById } from '../../results/gate/task-results.ts';
import type { RunResults } from '../../results/schema.ts';
import type { Task } from '../../suite/task.ts';
import type { Config } from '../config/load-config.ts';
import type { Plan } from './plan.ts';
import { getMaxTrials } from './trial-counts.ts';

/** The scores that are assumed for an arm whose noise no baseline shows. */
const ASSUMED_PASS_FAIL_SCORES = { meanScore: 0.8, variance: 0.8 * 0.2, dropsByFailure: true };
const ASSUMED_GRADED_SCORES = { meanScore: 0.8, variance: 0.1 ** 2, dropsByFailure: false };
/** A suite that cannot detect this drop, or the `margin`, is too small to be useful, so the plan says what it needs. */
const USEFUL_DROP = 0.3;
const MAX_SUGGESTED_COUNT = 200;

/** The sensitivity of one arm's comparison. `plan --format json` prints it, so its property names are released. */
export interface ArmSensitivity {
  id: string;
  /** The drop in RPR that the gate finds in 4 of 5 runs, or null if it finds none that reliably. */
  detectableDrop: number | null;
  /** The source of the noise: `exact` for an arm that has none. */
  basis: 'exact' | 'baseline' | 'guess';
  /** Whether no result could be significant, so that every verdict is inconclusive. */
  tooSmall: boolean;
  /** Set if the suite cannot detect a drop of `drop`: the number of tasks, or else of trials per side, that can. */
  needs: { drop: number; tasks: number | null; trials: number | null } | null;
}

/**
 * Returns the sensitivity of each arm of `plan` if a later change to it is compared with `baseline`.
 *
 * @param baseline If it lacks an arm, a baseline of `trials` trials with typical noise is assumed.
 */
export function estimateSensitivity(config: Config, plan: Plan, baseline?: RunResults): ArmSensitivity[] {
  const { gate } = config;
  const baselineArms = baseline && indexResultsByArm(baseline);
  const tasks = [...new Set(plan.trials.map(({ task }) => task))];
  const maxTrials = getMaxTrials(config);
  const entriesByArm = Map.groupBy(plan.planned, ({ arm }) => arm.id);
  const hasCriticalItems = tasks.some(({ items }) => items.some(({ critical }) => critical));
  const rprFraction = getKindFraction('rpr', { settings: gate, hasBaseline: true, hasCriticalItems });
  const alpha = ((1 - gate.confidence) / entriesByArm.size) * rprFraction;
  return [...entriesByArm].map(([id, entries]): ArmSensitivity => {
    if (entries.every(({ arm }) => isArmDeterministic(arm, gate))) {
      return { id, detectableDrop: gate.tolerance, basis: 'exact', tooSmall: false, needs: null };
    }
    const { basis, ...scores } = describeScores(tasks, config.trialCount, baselineArms?.get(id));
    const computeDrop = (taskCount: number, baselineTrials: number, trials: number) => {
      const roundBoundaries = computeRoundBoundaries(trials, taskCount);
      return computeDetectableDrop({ ...scores, taskCount, baselineTrials, roundBoundaries }, alpha, gate);
    };
    const usefulDrop = gate.tolerance + (gate.margin || USEFUL_DROP);
    function findMinCount(computeDropAt: (count: number) => number | null): number | null {
      const counts = Array.from({ length: MAX_SUGGESTED_COUNT }, (_, index) => index + 1);
      return counts.find((count) => (computeDropAt(count) ?? 1) < usefulDrop) ?? null;
    }
    const detectableDrop = computeDrop(tasks.length, scores.baselineTrials, maxTrials);
    const needs =
      (detectableDrop ?? 1) < usefulDrop || scores.meanScore <= usefulDrop
        ? null
        : {
            drop: usefulDrop,
            tasks: findMinCount((count) => computeDrop(count, scores.baselineTrials, maxTrials)),
            trials: findMinCount((count) => computeDrop(tasks.length, count, count)),
          };
    const tooSmall = isTooSmall(
      tasks.map(() => [scores.baselineTrials, maxTrials]),
      1 - gate.confidence,
    );
    return { id, detectableDrop, basis, tooSmall, needs };
  });
}

type ScoreModel = Omit<ComparisonDesign, 'taskCount' | 'roundBoundaries'> & Pick<ArmSensitivity, 'basis'>;

/** A baseline shows the noise only if it has repeated trials. */
function describeScores(tasks: Task[], trialCount: number, baselineTasks?: TaskResultsById): ScoreModel {
  const samples = tasks
    .map(({ id }) => ({ task: id, before: baselineTasks?.get(id)?.rprs ?? [], after: [] }))
    .filter(({ before }) => before.length > 0);
  if (samples.length > 0 && samples.every(({ before }) => before.length > 1)) {
    return { ...describeDesign(samples, []), basis: 'baseline' };
  }
  const isPassFail = 2 * tasks.filter(({ items }) => items.length === 1).length >= tasks.length;
  const baselineTrials = samples[0]?.before.length ?? trialCount;
  return { ...(isPassFail ? ASSUMED_PASS_FAIL_SCORES : ASSUMED_GRADED_SCORES), baselineTrials, basis: 'guess' };
}

/** Describes an arm's sensitivity in one or two sentences. */
export function formatSensitivity({ id, detectableDrop, basis, tooSmall, needs }: ArmSensitivity): string {
  const arm = `arm ${quoteName(id)}`;
  if (basis === 'exact') return `The gate compares the scores of ${arm} exactly.`;
  const source = basis === 'baseline' ? "the baseline's noise" : 'typical noise';
  const summary = tooSmall
    ? `The suite is too small for the gate to find any drop in ${arm}, so its verdicts will be inconclusive.`
    : detectableDrop === null
      ? `With ${source}, the gate could miss even a drop to 0 in ${arm}.`
      : `With ${source}, the gate will find a drop of ${formatCompactPoints(detectableDrop)} points in ${arm}.`;
  const options = [needs?.tasks && pluralizeNoun(needs.tasks, 'task'), needs?.trials && `"trials: ${needs.trials}"`];
  const remedy = options.filter(Boolean).join(', or ');
  return needs && remedy ? `${summary} Finding ${formatCompactPoints(needs.drop)} points needs ${remedy}.` : summary;
}
