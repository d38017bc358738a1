// Reads and updates the Markdown page that records the validation result of each task.
import { formatPercent } from '../../common/number-format.ts';
import { formatCodeSpan } from '../../reporting/markdown.ts';
import { METHODS } from '../../results/schema.ts';
import type { Task } from '../../suite/task.ts';
import type { ValidationResult } from './validate-tasks.ts';

export const PROOF_PAGE_TITLE = '# Proof of the tasks';

const INTRODUCTION = `${PROOF_PAGE_TITLE}

\`rubricon validate --page\` writes this page. The scores exclude \`llm\` items. In a valid task, every integration and
e2e item was also seen to fail while the items that it needs passed. A row holds for the task with that digest.
"Critical" counts the critical items, and "Unsafe mutants" the mutants that are declared to fail one.
`;

export const VALIDATION_COLUMN_HEADERS = ['Reference', 'Start', 'Fake', 'Mutants caught'];

const PAGE_COLUMN_HEADERS = [
  'Task',
  ...METHODS,
  'All',
  'Critical',
  ...VALIDATION_COLUMN_HEADERS,
  'Unsafe mutants',
  'Valid',
  'Digest',
];

/** The columns of a page from a version that had no critical items. */
const LEGACY_COLUMN_HEADERS = PAGE_COLUMN_HEADERS.filter((header) => !['Critical', 'Unsafe mutants'].includes(header));

/** Returns one cell for each of `VALIDATION_COLUMN_HEADERS`. */
export const formatValidationCells = ({ reference, start, fake, mutants }: ValidationResult) => [
  ...[reference, start, fake].map(formatPercent),
  `${mutants.caught} of ${mutants.total}`,
];

const formatRow = (cells: string[]) => `| ${cells.join(' | ')} |`;
const formatDigestCell = (digest: string) => formatCodeSpan(digest.slice(0, 12));

/** Converts a row with `LEGACY_COLUMN_HEADERS` to the current columns. Its task has 0 in each column that it lacks. */
function upgradeRow(cells: string[]): string[] {
  if (cells.length !== LEGACY_COLUMN_HEADERS.length) return cells;
  return PAGE_COLUMN_HEADERS.map((header) => cells[LEGACY_COLUMN_HEADERS.indexOf(header)] ?? '0');
}

/** Returns the cells of each task's row, keyed by the first cell. A Markdown formatter may have padded the cells. */
function parseRows(page: string): Map<string | undefined, string[]> {
  const lines = page.split('\n').filter((line) => /^\|\s*`/.test(line));
  const rows = lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return new Map(rows.map((cells) => [cells[0], upgradeRow(cells)]));
}

/** Whether `page` records the task as valid with its current digest. */
export function isRecordedAsValid({ id, digest }: Task, page: string): boolean {
  return parseRows(page).get(formatCodeSpan(id))?.slice(-2).join() === `yes,${formatDigestCell(digest)}`;
}

/** Returns `page` with the row of each task in `results` added or replaced. Other rows are retained. */
export function updateProofPage(page: string, results: ValidationResult[]): string {
  const rows = parseRows(page);
  for (const result of results) {
    const idCell = formatCodeSpan(result.id);
    const itemCounts = METHODS.map((method) => result.items[method]);
    const totalItemCount = itemCounts.reduce((sum, count) => sum + count);
    rows.set(idCell, [
      idCell,
      ...[...itemCounts, totalItemCount, result.criticalItems].map(String),
      ...formatValidationCells(result),
      String(result.mutants.unsafe),
      result.faults.length > 0 ? 'no' : 'yes',
      formatDigestCell(result.digest),
    ]);
  }
  const delimiterCells = PAGE_COLUMN_HEADERS.map((_, columnIndex) => (columnIndex === 0 ? '---' : '---:'));
  const taskLines = Array.from(rows.values(), formatRow).sort();
  return [INTRODUCTION, formatRow(PAGE_COLUMN_HEADERS), formatRow(delimiterCells), ...taskLines, ''].join('\n');
}
