import { formatCompactPoints, formatCompactSignedPoints, formatRatioChange } from '../../common/number-format.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import type { RunResults } from '../schema.ts';
import { evaluateArm, NOTHING_TO_COMPARE_FINDING, pairArms } from './arm-evaluation.ts';
import { type ArmMetrics, computeArmMetrics } from './arm-metrics.ts';
import type { DriftReference } from './drift-reference.ts';
import {
  acceptFinding,
  combineFindings,
  compareBySeverity,
  formatSentence,
  type GateFinding,
  quoteName,
} from './finding.ts';
import type { GateResult } from './gate-result.ts';
import { describeRprChange } from './hypotheses.ts';
import type { GateSettings } from './settings.ts';
import { indexResultsByArm, type TaskResultsById } from './task-results.ts';
import { checkSettingsMatchRun } from './validity-checks.ts';

const NO_TRIALS_FINDING: GateFinding = { verdict: 'inconclusive', clause: 'the run has no trials' };
const NO_OVERLAP_FINDING: GateFinding = {
  verdict: 'inconclusive',
  clause: 'the run and its baseline have no arm and task in common',
  isAcceptable: true,
};

interface GateOptions {
  /** Whether a maintainer has accepted the change as deliberate. */
  accepted?: boolean;
  /** The scores of the last accepted commit, for each arm that has changed since. */
  references?: DriftReference[];
  /** By arm id, the number of fresh trials that have replaced stored ones in `baseline` or `references`. */
  freshTrialCounts?: Map<string, number>;
}

interface ArmOutcome {
  id: string;
  finding: GateFinding;
  metrics: ArmMetrics;
}

/**
 * Decides whether `run` is worse than `baseline`. The same arguments always give the same result.
 *
 * @param baseline If undefined, only the floors and the validity of the run are checked.
 * @returns The verdict and its reason, for the run and for each arm.
 */
export function computeGateResult(
  run: RunResults,
  baseline: RunResults | undefined,
  settings: GateSettings,
  { accepted: isAccepted = false, references, freshTrialCounts }: GateOptions = {},
): GateResult {
  const runArms = indexResultsByArm(run);
  const baselineArms = baseline ? indexResultsByArm(baseline) : new Map<string, TaskResultsById>();
  const arms = pairArms(runArms, baselineArms, settings, references)
    .map((arm) => {
      const { findings, stop, analysis } = evaluateArm(arm, settings, isAccepted);
      const metrics = computeArmMetrics(arm.comparisons, analysis);
      const warnings = findings.filter(({ isWarning }) => isWarning).map(({ clause }) => clause);
      const finding = appendFigures(combineFindings(findings.filter(({ isWarning }) => !isWarning)), metrics);
      return { id: arm.id, finding, metrics, stop, warnings };
    })
    .sort((left, right) => compareBySeverity(left.finding, right.finding));

  const hasOverlap = arms.some(({ metrics }) =>
    metrics.tasks.some(({ status }) => status !== 'new' && status !== 'removed'),
  );
  const runFindings = [
    ...checkSettingsMatchRun(settings, runArms),
    ...(baseline && !hasOverlap ? [NO_OVERLAP_FINDING] : []),
  ];
  const overallFinding = combineFindings([
    ...(runArms.size === 0 ? [NO_TRIALS_FINDING] : []),
    ...summarizeArmFindings(arms, baselineArms),
    ...(isAccepted ? runFindings.map(acceptFinding) : runFindings),
  ]);
  return {
    ...formatVerdict(overallFinding),
    arms: arms.map(({ id, finding, metrics, stop, warnings }) => ({
      ...{ id, ...formatVerdict(finding), warnings, stop },
      freshTrials: freshTrialCounts?.get(id) ?? 0,
      ...metrics,
    })),
  };
}

/** Adds the change, the cost change and the sensitivity to the clause of a compared arm, unless its data is invalid. */
function appendFigures(finding: GateFinding, metrics: ArmMetrics): GateFinding {
  if (metrics.delta === null) return finding;
  const change = describeRprChange(metrics.delta);
  const isAboutRpr = finding.clause.includes(change);
  if (finding.verdict === 'inconclusive' && !isAboutRpr) return finding;
  const clauses = [finding.clause, ...(isAboutRpr ? [] : [change]), ...describeFigures([metrics])];
  return { ...finding, clause: clauses.join('; ') };
}

const formatRange = (values: number[], formatValue: (value: number) => string) =>
  [...new Set([Math.min(...values), Math.max(...values)].map(formatValue))].join(' to ');

const describeDeltas = (subject: string, deltas: number[]) =>
  deltas.length > 0 ? [`${subject} changed by ${formatRange(deltas, formatCompactSignedPoints)} points`] : [];

/** Returns clauses on the cost change and the sensitivity of `comparedArms`. */
function describeFigures(comparedArms: ArmMetrics[]): string[] {
  const costRatios = comparedArms.flatMap(({ usage: { costUsd } }) =>
    costUsd?.before ? costUsd.after / costUsd.before : [],
  );
  const drops = comparedArms.filter(({ exact }) => !exact).map(({ detectableDrop }) => detectableDrop ?? Infinity);
  const [drop, scope] = [Math.max(...drops), comparedArms.length > 1 ? ' in any arm' : ''];
  const measure = comparedArms.some(({ safeRate }) => safeRate) ? ' of RPR' : '';
  const sensitivity = Number.isFinite(drop)
    ? `this run would have found a drop of ${formatCompactPoints(drop)} points${measure}${scope}`
    : `this run could have missed even a drop to 0${comparedArms.length > 1 ? ' in some arms' : ''}`;
  return [
    ...(costRatios.length > 0 ? [`cost changed by ${formatRange(costRatios, formatRatioChange)}`] : []),
    ...(drops.length > 0 ? [sensitivity] : []),
  ];
}

/** A single arm's finding is the run's. Of several arms, only those that did not pass or were accepted are named. */
function summarizeArmFindings(arms: ArmOutcome[], baselineArms: Map<string, TaskResultsById>): GateFinding[] {
  if (arms.length <= 1) return arms.map(({ finding }) => finding);
  const notableArms = arms.filter(({ finding }) => finding.verdict !== 'pass' || finding.isAccepted);
  if (notableArms.length > 0) {
    return notableArms.map(({ id, finding }) => ({
      ...finding,
      clause: `for arm ${quoteName(id)}, ${finding.clause}`,
    }));
  }
  if (baselineArms.size === 0) return [NOTHING_TO_COMPARE_FINDING];
  const newArmCount = arms.filter(({ id }) => !baselineArms.has(id)).length;
  const suffix = newArmCount > 0 ? `, and ${pluralizeNoun(newArmCount, 'new arm')} had no baseline` : '';
  const comparedArms = arms.map(({ metrics }) => metrics).filter(({ delta }) => delta !== null);
  const deltas = comparedArms.map(({ delta }) => delta as number);
  const safeRateDeltas = comparedArms.flatMap(({ safeRate }) => safeRate?.delta ?? []);
  const clauses = [
    `no regression in ${pluralizeNoun(arms.length - newArmCount, 'arm')}${suffix}`,
    ...describeDeltas('the safe rate', safeRateDeltas),
    ...describeDeltas('RPR', deltas),
    ...describeFigures(comparedArms),
  ];
  return [{ verdict: 'pass', clause: clauses.join('; ') }];
}

const formatVerdict = ({ verdict, clause, isAccepted }: GateFinding) => ({
  verdict,
  reason: formatSentence(isAccepted ? `accepted as deliberate: ${clause}` : clause),
});
