import { type PlotOptions, plot } from '@observablehq/plot';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PageTable } from '../page-types.ts';
import { Collapsible, ScrollArea, Table } from './components.tsx';

/** An upper estimate of the mean width of a character in a chart. */
export const CHARACTER_WIDTH_PX = 7;
const MAX_ROW_LABEL_LENGTH = 44;
/** The largest fraction of a chart's width that its row labels may take. */
const MAX_ROW_LABEL_FRACTION = 0.38;

export const RATE_AXIS = { domain: [0, 1], tickFormat: (rate: number) => `${Math.round(rate * 100)}%` };

/** Removes the middle of a long `label`, since ids tend to share a prefix and differ at their end. */
export function truncateLabel(label: string, maxLength: number): string {
  return label.length <= maxLength
    ? label
    : `${label.slice(0, Math.floor(maxLength / 3))}…${label.slice(-Math.ceil((maxLength * 2) / 3) + 1)}`;
}

/**
 * Creates a y scale with a row for each of `names`, and the left margin that its labels need. The domain is the row
 * indexes, so that Plot neither merges equal names nor interprets a name as a number, a date or a color.
 */
export function createRowAxis(names: string[], chartWidth: number) {
  const maxLength = Math.min(
    MAX_ROW_LABEL_LENGTH,
    Math.floor((chartWidth * MAX_ROW_LABEL_FRACTION) / CHARACTER_WIDTH_PX),
  );
  const labels = names.map((name) => truncateLabel(name, maxLength));
  return {
    margin: 18 + CHARACTER_WIDTH_PX * Math.max(0, ...labels.map(({ length }) => length)),
    scale: {
      type: 'band' as const,
      domain: names.map((_, index) => index),
      tickFormat: (index: number) => labels[index],
      tickSize: 0,
      label: null,
    },
  };
}

interface ChartProps {
  /** The chart's data as a table, for screen readers and for readers who need exact values. */
  table: PageTable;
  /** Called with the available width in pixels, and again whenever it changes. */
  createOptions(width: number): PlotOptions;
}

export function Chart({ table, createOptions }: ChartProps) {
  const containerRef = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const container = containerRef.current as HTMLDivElement;
    // The first draw is synchronous, so that the page has its final height before it scrolls to an anchor.
    setWidth(container.clientWidth);
    const observer = new ResizeObserver(() => setWidth(container.clientWidth));
    observer.observe(container);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0) containerRef.current?.replaceChildren(plot({ width, className: 'plot', ...createOptions(width) }));
  }, [width, createOptions]);
  return (
    <>
      <ScrollArea label={`Chart: ${table.title}`}>
        <div
          class="chart"
          ref={containerRef}
          role="img"
          aria-label={`${table.title}. The same figures follow as a table.`}
        />
      </ScrollArea>
      <Collapsible label="As a table">
        <Table {...table} />
      </Collapsible>
    </>
  );
}
