import { formatPercent, formatPoints, formatRatioChange, formatSignedPoints } from '../common/number-format.ts';
import { pluralizeNoun } from '../common/strings.ts';
import type { ArmGateResult, GateResult } from '../results/gate/gate-result.ts';
import { USAGE_MEASURES } from '../results/gate/usage-samples.ts';
import { computeSum, EPSILON } from '../results/statistics.ts';
import { hasSafeRate } from '../results/summary.ts';
import { createChangeTables } from './change-tables.ts';
import type { ArtifactUrlResolver } from './report-data.ts';
import { createLiteral, joinLiterals, omitEmptyTables, type ReportNote, type ReportTable } from './table.ts';

/** Creates tables of the changes in each arm, task, item and stage, or no tables if the baseline has no scores. */
export function createGateTables({ arms }: GateResult, getArtifactUrl?: ArtifactUrlResolver): ReportTable[] {
  if (arms.every(({ baselineRpr }) => baselineRpr === null)) return [];
  return omitEmptyTables([
    createArmChangeTable(arms),
    ...createChangeTables(arms, getArtifactUrl),
    createUsageChangeTable(arms),
    createStageChangeTable(arms),
  ]);
}

function formatUsageChange({ usage }: ArmGateResult, { field, formatValue }: (typeof USAGE_MEASURES)[number]): string {
  const { before, after } = usage[field] ?? {};
  if (before === undefined || after === undefined) return '-';
  return `${formatValue(before)} → ${formatValue(after)}${before > 0 ? ` (${formatRatioChange(after / before)})` : ''}`;
}

/** Returns the run's safe rate, and its change if there is one. */
function formatSafeRateChange({ safeRate }: ArmGateResult): string {
  const { after, delta = null } = safeRate ?? {};
  return formatPercent(after) + (delta === null ? '' : ` (${formatSignedPoints(delta)})`);
}

function createArmChangeTable(arms: ArmGateResult[]): ReportTable {
  const [costMeasure] = USAGE_MEASURES;
  const showsSafeRate = hasSafeRate(arms);
  return {
    title: 'Against the baseline, in points',
    head: [
      'Arm',
      'Verdict',
      ...(showsSafeRate ? ['Safe rate'] : []),
      'RPR',
      'Baseline',
      'Change',
      'Interval',
      'Detectable drop',
      'Cost per trial',
      'Resolved',
    ],
    rows: arms.map((arm) => {
      const { id, verdict, rpr, baselineRpr, delta, interval, exact, detectableDrop, resolveRate, reused } = arm;
      return [
        createLiteral(id),
        verdict,
        ...(showsSafeRate ? [formatSafeRateChange(arm)] : []),
        formatPercent(rpr),
        formatPercent(baselineRpr),
        delta === null && reused > 0 ? 'reused' : formatSignedPoints(delta),
        interval ? interval.map((bound) => formatSignedPoints(bound)).join(' to ') : '-',
        exact && delta !== null ? 'deterministic' : formatPoints(detectableDrop, 2),
        formatUsageChange(arm, costMeasure),
        resolveRate ? `${formatPercent(resolveRate.after)} (${formatSignedPoints(resolveRate.delta)})` : '-',
      ];
    }),
  };
}

function createUsageChangeTable(arms: ArmGateResult[]): ReportTable {
  return {
    title: "The agent's usage per trial, against the baseline",
    head: ['Arm', 'Cost', 'Tokens', 'Time'],
    rows: arms
      .filter(({ usage }) => Object.values(usage).some(Boolean))
      .map((arm) => [createLiteral(arm.id), ...USAGE_MEASURES.map((measure) => formatUsageChange(arm, measure))]),
    isFolded: true,
  };
}

function createStageChangeTable(arms: ArmGateResult[]): ReportTable {
  return {
    title: 'Stages that moved, as fractions of the trials',
    head: ['Stage', 'Arm', 'Before', 'After', 'Change'],
    rows: arms.flatMap(({ id, stages }) =>
      stages
        .filter(({ before, after }) => Math.abs(after - before) > EPSILON)
        .map(({ stage, before, after }) => [
          stage,
          createLiteral(id),
          formatPercent(before),
          formatPercent(after),
          formatSignedPoints(after - before),
        ]),
    ),
    isFolded: true,
  };
}

/** Creates notes on each arm's warnings, confirmation, reused trials and stale baseline, and on the early stops. */
export function createGateNotes({ arms }: GateResult): ReportNote[] {
  const stoppedArms = arms.flatMap(({ id, stop }) => (stop ? { id, ...stop } : []));
  const stopNotes = [...Map.groupBy(stoppedArms, ({ round, rounds }) => `round ${round} of ${rounds}`)].map(
    ([round, group]): ReportNote => [
      ...joinLiterals(group.map(({ id }) => id)),
      ` ${group.length > 1 ? 'were' : 'was'} clear after ${round}, which saved ${pluralizeNoun(computeSum(group.map(({ saved }) => saved)), 'agent run')}.`,
    ],
  );
  const armNotes = arms.flatMap(({ id, warnings, freshTrials, reused, stale }) =>
    [
      ...warnings.map((warning) => `has a warning, which does not fail this run: ${warning}.`),
      freshTrials > 0 &&
        `looked worse than stored trials, so it was compared with ${pluralizeNoun(freshTrials, 'fresh trial')} of their commit instead.`,
      reused > 0 && `is unchanged, so it reuses ${pluralizeNoun(reused, 'trial')} of the baseline.`,
      stale && `may be affected by model drift, since ${stale}.`,
    ].flatMap((text) => (text ? [[createLiteral(id), ` ${text}`]] : [])),
  );
  return [...armNotes, ...stopNotes];
}
