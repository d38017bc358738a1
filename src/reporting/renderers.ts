import { renderBadge } from './badge.ts';
import { renderCsv } from './csv.ts';
import { renderHtml } from './html/html.ts';
import { renderJunit, renderJunitChunks } from './junit.ts';
import { renderManifest } from './manifest.ts';
import { renderMarkdown } from './markdown.ts';
import type { ReportData } from './report-data.ts';
import { renderTerminalReport } from './terminal.ts';

/** The renderer for each value of `--format`. */
export const REPORT_RENDERERS = {
  table: ({ summary, gate }: ReportData) => renderTerminalReport(summary, gate),
  markdown: ({ summary, gate }: ReportData) => renderMarkdown(summary, gate),
  json: ({ summary, gate, history }: ReportData) => `${JSON.stringify({ ...summary, gate, history }, null, 2)}\n`,
  html: renderHtml,
  junit: renderJunit,
  csv: renderCsv,
  badge: renderBadge,
  manifest: renderManifest,
};

/** Renders `report` as a sequence of chunks, so that JUnit XML, the largest format, is never in memory all at once. */
export const renderReportChunks = (format: keyof typeof REPORT_RENDERERS, report: ReportData): Iterable<string> =>
  format === 'junit' ? renderJunitChunks(report) : [REPORT_RENDERERS[format](report)];
