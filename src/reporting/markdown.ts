import type { GateResult } from '../results/gate/gate-result.ts';
import type { RunSummary } from '../results/summary.ts';
import { createReportOutline } from './outline.ts';
import { sanitizeLine } from './plain-text.ts';
import type { ArtifactUrlResolver } from './report-data.ts';
import { hasLiteralCell, type ReportTable, type ReportText } from './table.ts';

const VERDICT_LABELS = { pass: '✅ Pass', regression: '❌ Regression', inconclusive: '⚠️ Inconclusive' };

export const DETAILS_START = '<details><summary>All results</summary>';
export const DETAILS_END = '</details>';
/** A word or a number, with the punctuation that a sentence puts around it. */
const PLAIN_WORD_PATTERN = /^[("]*([+-]?\d[\d.,]*%?|[\p{L}][\p{L}'’-]*\d?)[)",.:;]*$/u;
/** GitHub turns `GH-1` into a link to an issue. */
const ISSUE_REFERENCE_PATTERN = /^\W*GH-\d/i;

/**
 * Wraps untrusted `text` in a code span, in which GitHub interprets no markup, mention or reference. Backticks and
 * pipes are replaced, since they would end the span or a table cell.
 */
export const formatCodeSpan = (text: string) =>
  `\`${sanitizeLine(text).replaceAll('`', "'").replaceAll('|', '¦') || ' '}\``;

/** Escapes a sentence that may contain untrusted names, by wrapping each word that is not plain in a code span. */
export const escapeMarkdown = (text: string) =>
  sanitizeLine(text)
    .split(/ +/)
    .map((word) => (PLAIN_WORD_PATTERN.test(word) && !ISSUE_REFERENCE_PATTERN.test(word) ? word : formatCodeSpan(word)))
    .join(' ');

export const formatVerdictLine = ({ verdict, reason }: Pick<GateResult, 'verdict' | 'reason'>) =>
  `**${VERDICT_LABELS[verdict]}.** ${escapeMarkdown(reason)}`;

function renderText(text: ReportText): string {
  if (typeof text === 'string') return text;
  return text.href ? `[${formatCodeSpan(text.literal)}](${text.href})` : formatCodeSpan(text.literal);
}

function renderTable({ title, head, rows }: ReportTable): string {
  const renderRow = (cells: ReportText[]) => `| ${cells.map(renderText).join(' | ')} |`;
  const delimiterRow = head.map((_, columnIndex) => (hasLiteralCell(rows, columnIndex) ? '---' : '---:'));
  return [`### ${title}`, '', ...[head, delimiterRow, ...rows].map(renderRow)].join('\n');
}

/**
 * Renders a report in GitHub Flavored Markdown. The notes directly follow the first table, so that truncating a long
 * report loses no caveat.
 *
 * @param getArtifactUrl If given, each changed item links to the artifacts of a trial in which it failed.
 */
export function renderMarkdown(summary: RunSummary, gate?: GateResult, getArtifactUrl?: ArtifactUrlResolver): string {
  const { tables, notes } = createReportOutline(summary, gate, getArtifactUrl);
  const [firstTable, ...otherTables] = tables.filter(({ isFolded }) => !isFolded).map(renderTable);
  const foldedTables = tables.filter(({ isFolded }) => isFolded).map(renderTable);
  const details = foldedTables.length > 0 ? [DETAILS_START, ...foldedTables, DETAILS_END] : [];
  const noteList = notes.map((note) => `- ${note.map(renderText).join('')}`).join('\n');
  return `${[gate && formatVerdictLine(gate), firstTable, noteList, ...otherTables, ...details].filter(Boolean).join('\n\n')}\n`;
}
