import { useMemo, useState } from 'preact/hooks';
import { formatDuration, formatNumber, formatPercent, formatUsd } from '../../../common/number-format.ts';
import type { TrialList, TrialRow } from '../page-types.ts';
import { PaginatedTable } from './components.tsx';
import { TrialDialog } from './trial-dialog.tsx';

/** The options of the "Trials" menu, by label. */
const CATEGORY_FILTERS: Record<string, (row: TrialRow) => boolean> = {
  All: () => true,
  'With failed items': ({ outcomes }) => /[fe]/.test(outcomes),
  'Unscored or absent': ({ status }) => status !== 'graded',
  'With artifacts': ({ details, artifactUrl }) => Boolean(details || artifactUrl),
};

/** The options that the menu adds if a trial has a critical item. */
const SAFETY_FILTERS: typeof CATEGORY_FILTERS = { Unsafe: ({ isSafe }) => isSafe === false };

const listColumnHeadings = (showsSafety: boolean) => [
  'Trial',
  'Arm',
  'RPR',
  ...(showsSafety ? ['Safe'] : []),
  'Items passed',
  'Output tokens',
  'Cost',
  'Agent time',
];

const renderSafety = (isSafe: boolean | undefined) =>
  isSafe === undefined ? '-' : isSafe ? 'yes' : <span class="tag fail">unsafe</span>;

interface TrialFilter {
  /** Undefined selects all arms. */
  armId?: string;
  category: string;
  query: string;
}

/** A filterable table of all trials, lowest RPR first. Selecting a trial opens its dialog. */
export function TrialTable({ list: { rows, rubrics }, armIds }: { list: TrialList; armIds: string[] }) {
  const [filter, setFilter] = useState<TrialFilter>({ category: 'All', query: '' });
  const [selectedRow, setSelectedRow] = useState<TrialRow>();
  const sortedRows = useMemo(() => rows.toSorted((left, right) => (left.rpr ?? -1) - (right.rpr ?? -1)), [rows]);
  const showsSafety = rows.some(({ isSafe }) => isSafe !== undefined);
  const categoryFilters = { ...CATEGORY_FILTERS, ...(showsSafety && SAFETY_FILTERS) };
  const query = filter.query.trim().toLowerCase();
  const matchesQuery = ({ task, rubricIndex, outcomes }: TrialRow) =>
    task.toLowerCase().includes(query) ||
    rubrics[rubricIndex]?.some(([id], index) => outcomes[index] !== 'p' && id.toLowerCase().includes(query));
  const matchingRows = sortedRows.filter(
    (row) =>
      (filter.armId === undefined || row.arm === filter.armId) &&
      categoryFilters[filter.category]?.(row) &&
      matchesQuery(row),
  );
  const renderCells = (row: TrialRow) => (
    <>
      <th scope="row">
        <button type="button" class="link" aria-haspopup="dialog" onClick={() => setSelectedRow(row)}>
          {row.task} #{row.number}
        </button>
      </th>
      <td>{row.arm}</td>
      <td>{row.status === 'graded' ? formatPercent(row.rpr) : <span class="tag inconclusive">{row.status}</span>}</td>
      {showsSafety && <td>{renderSafety(row.isSafe)}</td>}
      <td>{row.outcomes ? `${row.outcomes.split('p').length - 1} of ${row.outcomes.length}` : '-'}</td>
      <td>{formatNumber(row.outputTokens)}</td>
      <td>{formatUsd(row.costUsd)}</td>
      <td>{formatDuration(row.seconds)}</td>
    </>
  );
  return (
    <>
      <p class="controls">
        <label>
          Arm
          <select onChange={(event) => setFilter({ ...filter, armId: armIds[event.currentTarget.selectedIndex - 1] })}>
            {['All', ...armIds].map((label) => (
              <option>{label}</option>
            ))}
          </select>
        </label>
        <label>
          Trials
          <select onChange={(event) => setFilter({ ...filter, category: event.currentTarget.value })}>
            {Object.keys(categoryFilters).map((label) => (
              <option>{label}</option>
            ))}
          </select>
        </label>
        <label>
          Task or failed item
          <input type="search" onInput={(event) => setFilter({ ...filter, query: event.currentTarget.value })} />
        </label>
        <span class="muted" role="status">
          {formatNumber(matchingRows.length)} of {formatNumber(rows.length)} trials
        </span>
      </p>
      <PaginatedTable
        // A new key resets the table to its first page when the filter changes.
        key={JSON.stringify(filter)}
        title="Trial list"
        className="numbers trials"
        head={listColumnHeadings(showsSafety)}
        rows={matchingRows}
        renderCells={renderCells}
      />
      {selectedRow && (
        <TrialDialog
          row={selectedRow}
          rubric={rubrics[selectedRow.rubricIndex] ?? []}
          onClose={() => setSelectedRow(undefined)}
        />
      )}
    </>
  );
}
