// The gate's decision rule, which is the same for every hypothesis.
import { formatCompactPoints, formatCompactSignedPoints } from '../../common/number-format.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { computeSum, EPSILON } from '../statistics.ts';
import { computeBinomialPValue, isPermutationSignificant, listSampleSizes } from './exact-test.ts';
import type { GateFinding } from './finding.ts';
import type { ConfidenceInterval } from './gate-result.ts';
import { CHECK_KINDS, type CheckScope, type DropHypothesis, describeRprChange, getKindFraction } from './hypotheses.ts';
import {
  computeChangeVariance,
  computeRoundBoundaries,
  describeDesign,
  getFutilityPValue,
  INTERIM_ALPHA_FRACTION,
  isTooSmall,
} from './sequential-design.ts';
import {
  type ChangeEstimate,
  computeMarginOfError,
  computeMeanOverTasks,
  computePValue,
  estimateChange,
  type TaskSample,
} from './t-test.ts';

/** A run in which every trial scores 0 never passes against a baseline with at least this RPR. */
const MIN_WORKING_BASELINE_RPR = 0.5;

/** The parameters of one analysis of one arm. */
export interface ArmAnalysis extends CheckScope {
  /** The probability of a false regression that all of the arm's checks share. */
  alpha: number;
  /** Whether the arm has no noise, so that its scores are compared exactly. */
  isExact: boolean;
  /** Set if the arm has stopped before its last round. `trialCount` is per task. */
  interim?: { trialCount: number; totalTrials: number; roundBoundaries: number[] };
}

/** Returns the confidence interval of a change, of which each end is a one-sided test at the arm's level. */
export function computeInterval({ delta, error }: ChangeEstimate, analysis: ArmAnalysis): ConfidenceInterval | null {
  if (analysis.isExact) return [delta, delta];
  // The trials of a noisy arm can agree by chance, in which case their error is unknown rather than 0.
  if (!error?.variance) return null;
  const marginOfError = computeMarginOfError(error, 1 - analysis.alpha);
  return [Math.max(-1, delta - marginOfError), Math.min(1, delta + marginOfError)];
}

/** Tests `hypothesis`. It returns no finding if there is nothing to say about it. */
export function testHypothesis(hypothesis: DropHypothesis, analysis: ArmAnalysis): GateFinding[] {
  const { kind, samples, limit, share, separationShare = 1, trialVariance } = hypothesis;
  const { settings, interim } = analysis;
  // No sampling error can explain a trial below a floor of 100%.
  const isExact = (analysis.isExact && kind !== 'usage') || (kind === 'floor' && limit === 1);
  const estimate = estimateChange(samples, trialVariance);
  const isBelowLimit = estimate.delta < limit - EPSILON;
  const pValue = isExact ? Number(!isBelowLimit) : computePValue(estimate, limit);

  const weight = share * getKindFraction(kind, analysis);
  // The futility boundary depends on the trials that a check sees, and the safe rate may see only some of the tasks.
  const futilityPValue =
    interim &&
    getFutilityPValue(kind === 'safety' ? computeSum(samples.map(({ after }) => after.length)) : interim.totalTrials);
  const alpha = analysis.alpha * weight * (interim ? INTERIM_ALPHA_FRACTION : 1);
  const separationAlpha = interim ? 0 : (1 - settings.confidence) * separationShare;
  const passesExactTest = () =>
    kind === 'floor'
      ? computeBinomialPValue(samples, limit) <= alpha
      : isPermutationSignificant(samples, limit, alpha, separationAlpha);

  function createFinding(verdict: GateFinding['verdict'], suffix = ''): GateFinding {
    const change = kind === 'rpr' ? describeEstimate(estimate, analysis) : hypothesis.describeChange();
    const cause = verdict === 'pass' ? '' : (hypothesis.describeCause?.() ?? '');
    return { verdict, clause: `${change}${cause}${suffix}`, isAcceptable: kind !== 'floor' };
  }
  const { source, isPrimary } = CHECK_KINDS[kind];
  if (pValue <= alpha && (isExact || passesExactTest())) {
    const isTolerant = kind === 'rpr' && limit < 0;
    const suffix = isTolerant ? `, beyond the tolerance of ${formatCompactPoints(limit)} points` : '';
    return [{ ...createFinding('regression', suffix), source }];
  }
  if (futilityPValue && pValue <= futilityPValue * (isPrimary ? 1 : weight)) {
    return [createFinding('inconclusive', ', and the remaining trials could show a regression')];
  }
  const doubt = isExact ? undefined : findDoubt(hypothesis, estimate, analysis);
  if (doubt) return [createFinding('inconclusive', `, but ${doubt}, so run more trials`)];
  if (kind === 'safety' && isBelowLimit && isUntestable(samples, estimate, analysis)) {
    return [{ ...createFinding('pass', ', but too few trials have critical items to test that'), isWarning: true }];
  }
  const isAlwaysReported = kind === 'rpr' || kind === 'safety';
  if (isAlwaysReported && estimate.delta < 0) {
    return [createFinding('pass', isBelowLimit ? ', within noise' : ', within the tolerance')];
  }
  if (kind === 'floor' && isBelowLimit) return [createFinding('pass', ' but within noise of it')];
  return isAlwaysReported ? [createFinding('pass')] : [];
}

function describeEstimate(estimate: ChangeEstimate, analysis: ArmAnalysis): string {
  const interval = computeInterval(estimate, analysis);
  if (interval && !analysis.isExact) {
    return `${describeRprChange(estimate.delta)} (interval ${interval.map(formatCompactSignedPoints).join(' to ')})`;
  }
  return describeRprChange(estimate.delta) + (interval || estimate.error ? ' with no noise between trials' : '');
}

/** Returns whether no scores in samples of these sizes could be a significant drop. */
const isUntestable = (samples: TaskSample[], { error }: ChangeEstimate, { settings }: ArmAnalysis) =>
  !error || isTooSmall(listSampleSizes(samples), 1 - settings.confidence);

/**
 * An arm's rounds are sized for all of its tasks, of which few may have critical items. It can stop early only once
 * those tasks have the trials of a first round of their own, and any drop in their safe rate can be tested.
 */
function findSafetyDoubt(samples: TaskSample[], estimate: ChangeEstimate, analysis: ArmAnalysis) {
  const { interim } = analysis;
  if (!interim) return undefined;
  const [minTrialCount = 0] = computeRoundBoundaries(Math.max(...interim.roundBoundaries), samples.length);
  const isOpen =
    interim.trialCount < minTrialCount || (estimate.delta < 0 && isUntestable(samples, estimate, analysis));
  return isOpen ? 'too few trials of the tasks with critical items have run' : undefined;
}

/** Returns why the absence of a significant drop is not enough for a pass, or undefined if it is enough. */
function findDoubt({ kind, samples, limit }: DropHypothesis, estimate: ChangeEstimate, analysis: ArmAnalysis) {
  const { settings, alpha, interim } = analysis;
  const { margin, confidence } = settings;
  const shortfall = limit - estimate.delta;
  if (kind === 'floor') {
    if (interim && !estimate.error) return 'its noise is not known yet';
    if (shortfall <= EPSILON) return undefined;
    if (!estimate.error || estimate.delta === 0 || computeBinomialPValue(samples, limit, 0) > 1 - confidence) {
      return 'the run is too small to test that';
    }
    return shortfall > (margin ?? 1) + EPSILON ? 'a shortfall beyond the margin is not ruled out' : undefined;
  }
  if (kind === 'safety') return findSafetyDoubt(samples, estimate, analysis);
  const isSmall = isTooSmall(listSampleSizes(samples), 1 - confidence);
  if (kind === 'item') return isSmall && shortfall > EPSILON ? 'the run is too small to test that' : undefined;
  if (kind !== 'rpr') return undefined;

  if (isSmall || !estimate.error) return `this run of ${pluralizeNoun(samples.length, 'task')} is too small to test`;
  const isAllZero = computeMeanOverTasks(samples, 'after') === 0;
  if (isAllZero && -estimate.delta >= MIN_WORKING_BASELINE_RPR) return 'every trial scores 0';
  if (interim && interim.trialCount < (interim.roundBoundaries[0] as number)) return 'too few trials have run';
  if (margin === undefined) return undefined;

  // Failing trials add noise that a run without any cannot show, so the test uses the variance at the margin.
  const trialCount = Math.min(...samples.map(({ after }) => after.length));
  const design = describeDesign(samples, [trialCount]);
  const excludedDrop = margin - limit;
  const { actual } = computeChangeVariance({ ...design, dropsByFailure: true }, trialCount, excludedDrop);
  const error = design.dropsByFailure || interim ? actual : estimate.error;
  return computePValue({ delta: -estimate.delta, error }, excludedDrop) > alpha
    ? `a change of ${formatCompactSignedPoints(-excludedDrop)} points is not ruled out`
    : undefined;
}
