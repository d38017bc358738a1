import { writeTree } from '../common/tree/disk.ts';
import { createFileEntry } from '../common/tree/file-tree.ts';
import { REPORT_RENDERERS } from '../reporting/renderers.ts';
import type { ReportData } from '../reporting/report-data.ts';
import { createJobDirectory } from './github/workflow-run.ts';

const FORMATS_BY_FILE_NAME = {
  'index.html': 'html',
  'report.json': 'json',
  'junit.xml': 'junit',
  'trials.csv': 'csv',
  'badge.svg': 'badge',
  'manifest.json': 'manifest',
} as const;

/** Writes the report in every format to a new directory, and returns the directory's path. */
export async function writeReportSite(report: ReportData): Promise<string> {
  const directory = await createJobDirectory();
  const files = Object.entries(FORMATS_BY_FILE_NAME).map(
    ([fileName, format]) => [fileName, createFileEntry(REPORT_RENDERERS[format](report))] as const,
  );
  writeTree(directory, new Map(files));
  return directory;
}
