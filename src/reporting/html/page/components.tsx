import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../common/number-format.ts';
import type { PageTable, TableCell } from '../page-types.ts';

const PAGE_SIZE = 25;
/** A longer cell is wrapped and left-aligned. */
const MAX_SHORT_CELL_LENGTH = 40;

interface LabeledProps {
  label: string;
  children: ComponentChildren;
}

/** Scrolls wide content horizontally, so that the page itself does not have to. */
export const ScrollArea = ({ label, children }: LabeledProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focusable element can be scrolled with the keyboard
  <section class="scroll-area" aria-label={label} tabIndex={0}>
    {children}
  </section>
);

/** Renders its children only while it is open, which keeps a long trajectory responsive. */
export function Collapsible({
  label,
  children,
  isInitiallyOpen = false,
}: LabeledProps & { isInitiallyOpen?: boolean }) {
  const [isOpen, setIsOpen] = useState(isInitiallyOpen);
  return (
    <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && children}
    </details>
  );
}

interface PaginatedTableProps<Row> {
  title: string;
  head: string[];
  rows: Row[];
  renderCells(row: Row): ComponentChildren;
  /** The table's CSS class. The default, `numbers`, right-aligns every column but the first. */
  className?: string;
}

export function PaginatedTable<Row>({
  title,
  head,
  rows,
  renderCells,
  className = 'numbers',
}: PaginatedTableProps<Row>) {
  const [requestedPageIndex, setPageIndex] = useState(0);
  const lastPageIndex = Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1);
  const pageIndex = Math.min(requestedPageIndex, lastPageIndex);
  const offset = pageIndex * PAGE_SIZE;
  const visibleRows = rows.slice(offset, offset + PAGE_SIZE);
  // The `disabled` attribute would remove the focus from the button that was just pressed.
  const renderPageButton = (label: string, targetIndex: number) => (
    <button type="button" aria-disabled={targetIndex === pageIndex} onClick={() => setPageIndex(targetIndex)}>
      {label}
    </button>
  );
  return (
    <>
      <ScrollArea label={title}>
        <table class={className} aria-label={title}>
          <thead>
            <tr>
              {head.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {visibleRows.map((row) => (
              <tr>{renderCells(row)}</tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      {lastPageIndex > 0 && (
        <p class="controls">
          {renderPageButton('Previous', Math.max(pageIndex - 1, 0))}
          {renderPageButton('Next', Math.min(pageIndex + 1, lastPageIndex))}
          {renderPageButton('Last', lastPageIndex)}
          <span class="muted" aria-live="polite">
            {formatNumber(offset + 1)} to {formatNumber(offset + visibleRows.length)} of {formatNumber(rows.length)}
          </span>
        </p>
      )}
    </>
  );
}

function renderCell(cell: TableCell, columnIndex: number) {
  if (typeof cell !== 'string') {
    return (
      <td class={cell.direction}>
        <small>{cell.note}</small> <b>{cell.text}</b>
      </td>
    );
  }
  if (columnIndex === 0) return <th scope="row">{cell}</th>;
  return <td class={cell.length > MAX_SHORT_CELL_LENGTH ? 'long-text' : undefined}>{cell}</td>;
}

export const Table = (props: PageTable & { className?: string }) => (
  <PaginatedTable {...props} renderCells={(row) => row.map(renderCell)} />
);

/** Shows each of `tables` in a collapsible section, of which only the first is initially open. */
export const CollapsibleTables = ({ tables }: { tables: PageTable[] }) => (
  <>
    {tables.map((table, index) => (
      <Collapsible label={table.title} isInitiallyOpen={index === 0}>
        <Table {...table} />
      </Collapsible>
    ))}
  </>
);

export const TitledTable = (table: PageTable) => (
  <>
    <h3>{table.title}</h3>
    <Table {...table} />
  </>
);
