import { makeBadge } from 'badge-maker';
import { formatPoints } from '../common/number-format.ts';
import { pluralizeNoun } from '../common/strings.ts';
import type { GateResult } from '../results/gate/gate-result.ts';
import type { RunSummary } from '../results/summary.ts';
import type { ReportData } from './report-data.ts';

/** Renders an SVG badge with the RPR. It names no arm or task, so it contains no untrusted text. */
export function renderBadge({ summary, gate }: ReportData): string {
  const { arms, complete, hostTrials, leftOut } = summary;
  const caveats = [
    gate && gate.verdict !== 'pass' && gate.verdict,
    !complete && 'incomplete',
    hasBrokenArm(summary) && 'agent never worked',
    arms.some(({ scripted }) => scripted) && 'scripted',
    hostTrials > 0 && 'host sandbox',
    leftOut.includes('llm') && 'no judge',
  ].filter(Boolean);
  const message = formatScores(summary) + (caveats.length > 0 ? ` (${caveats.join(', ')})` : '');
  return `${makeBadge({ label: 'RPR', message, color: selectColor(summary, gate) })}\n`;
}

const hasBrokenArm = ({ arms }: RunSummary) => arms.some(({ neverWorked }) => neverWorked);

const formatRateRange = (rates: number[]) =>
  [...new Set([Math.min(...rates), Math.max(...rates)].map((rate) => `${formatPoints(rate)}%`))].join(' to ');

/** Several arms are shown as a range, since a mean over different agents would describe none of them. */
function formatScores({ arms }: RunSummary): string {
  const rprs = arms.flatMap(({ rpr }) => rpr ?? []);
  const safeRates = arms.flatMap(({ safeRate }) => safeRate ?? []);
  const resolveRates = arms.flatMap(({ resolveRate }) => resolveRate ?? []);
  if (rprs.length === 0) return 'unknown';
  const parts = [
    formatRateRange(rprs),
    safeRates.length > 0 && `safe ${formatRateRange(safeRates)}`,
    resolveRates.length > 0 && `resolved ${formatRateRange(resolveRates)}`,
    arms.length > 1 && pluralizeNoun(rprs.length, 'arm'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** Only the gate defines which score is good enough, so a complete run without a gate gets a neutral color. */
function selectColor(summary: RunSummary, gate: GateResult | undefined): string {
  if (gate?.verdict === 'regression') return 'red';
  if (!summary.complete || hasBrokenArm(summary) || gate?.verdict === 'inconclusive') return 'orange';
  return gate ? 'brightgreen' : 'blue';
}
