// Text for an arm's results by commit. The HTML page bundles this file, so it imports nothing from Node.
import { formatPercent, formatRatioChange, formatSignedPoints, formatUsd } from '../common/number-format.ts';
import type { ArmHistory, HistoryPoint } from '../results/history/change-points.ts';
import { createLiteral, type ReportTable } from './table.ts';

const BAR_LENGTH = 10;

/** Abbreviates a commit hash, and returns any other name unchanged. */
export const formatCommit = (commit: string) => (/^[0-9a-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit);

/** Lists what happened at `point`, or returns an empty string. */
export function describeHistoryEvents(point: HistoryPoint): string {
  const { rprChange, safeRateChange, costRatio, accepted, suiteChanged } = point;
  return [
    rprChange !== null && `RPR ${formatSignedPoints(rprChange, 1)} points`,
    typeof safeRateChange === 'number' && `safe rate ${formatSignedPoints(safeRateChange, 1)} points`,
    costRatio !== null && `cost ${formatRatioChange(costRatio)}`,
    suiteChanged && 'other tasks or grading',
    accepted && 'accepted',
  ]
    .filter(Boolean)
    .join(', ');
}

const formatBar = (fraction: number) => '█'.repeat(Math.round(fraction * BAR_LENGTH)).padEnd(BAR_LENGTH, '░');

const formatRate = (rate: number | undefined) =>
  formatPercent(rate) + (rate === undefined ? '' : ` ${formatBar(rate)}`);

/** Creates one table of all arms, with a bar beside each rate and cost. A full cost bar is the arm's highest cost. */
export function createHistoryTable(history: ArmHistory[]): ReportTable {
  const showsSafeRate = history.some(({ points }) => points.some(({ safeRate }) => safeRate !== undefined));
  return {
    title: 'History',
    head: ['Arm', 'Commit', 'Date', 'RPR', ...(showsSafeRate ? ['Safe rate'] : []), 'Cost per trial', 'Change point'],
    rows: history.flatMap(({ id, points }) => {
      const maxCostUsd = Math.max(...points.map(({ costUsd }) => costUsd ?? 0));
      return points.map((point) => [
        createLiteral(id),
        createLiteral(formatCommit(point.commit)),
        createLiteral(point.ranAt?.slice(0, 10) ?? '-'),
        formatRate(point.rpr),
        ...(showsSafeRate ? [formatRate(point.safeRate)] : []),
        formatUsd(point.costUsd) + (point.costUsd ? ` ${formatBar(point.costUsd / maxCostUsd)}` : ''),
        describeHistoryEvents(point),
      ]);
    }),
  };
}
