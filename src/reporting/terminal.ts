import CliTable from 'cli-table3';
import type { GateResult } from '../results/gate/gate-result.ts';
import type { RunSummary } from '../results/summary.ts';
import { createReportOutline } from './outline.ts';
import { sanitizeLine } from './plain-text.ts';
import { hasLiteralCell, type ReportTable, type ReportText } from './table.ts';

const renderText = (text: ReportText) => (typeof text === 'string' ? text : sanitizeLine(text.literal));

/** Renders a title and a table with box-drawing characters, without colors or a trailing newline. */
export function renderTerminalTable({ title, head, rows }: ReportTable): string {
  const table = new CliTable({
    head: head.map(renderText),
    colAligns: head.map((_, columnIndex) =>
      columnIndex === 0 || hasLiteralCell(rows, columnIndex) ? 'left' : 'right',
    ),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map((row) => row.map(renderText)));
  return `${title}\n${table}`;
}

/** Renders the gate's verdict, if there is one, followed by the tables and the notes. */
export function renderTerminalReport(summary: RunSummary, gate?: GateResult): string {
  const { tables, notes } = createReportOutline(summary, gate);
  const verdictLine = gate && `${gate.verdict.toUpperCase()}: ${sanitizeLine(gate.reason)}`;
  const noteLines = notes.map((note) => note.map(renderText).join('')).join('\n');
  return `${[verdictLine, ...tables.map(renderTerminalTable), noteLines].filter(Boolean).join('\n\n')}\n`;
}
