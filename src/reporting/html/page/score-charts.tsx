import { axisX, barX, cell, type PlotOptions, text, tickX } from '@observablehq/plot';
import { formatNumber, formatPercent, formatPoints } from '../../../common/number-format.ts';
import type { HeatmapData, PageArm } from '../page-types.ts';
import { CHARACTER_WIDTH_PX, Chart, createRowAxis, RATE_AXIS, truncateLabel } from './chart.tsx';

const MAX_COLUMN_LABEL_LENGTH = 24;

const formatRate = (rate: number | null | undefined, isIncomplete = false) =>
  formatPercent(rate) + (isIncomplete ? ' (incomplete)' : '');

/** A bar for each arm's RPR or safe rate, with the highest RPR first. An RPR's bar has a tick at the resolve rate. */
export function ArmChart({ arms, field }: { arms: PageArm[]; field: 'rpr' | 'safeRate' }) {
  const isRpr = field === 'rpr';
  const sortedArms = arms.toSorted((left, right) => (right.rpr ?? -1) - (left.rpr ?? -1));
  const armIds = sortedArms.map(({ id }) => id);
  const getRowIndex = (_: unknown, index: number) => index;
  const createOptions = (width: number): PlotOptions => {
    const rowAxis = createRowAxis(armIds, width);
    return {
      height: sortedArms.length * 32 + 28,
      marginTop: 0,
      marginBottom: 28,
      marginLeft: rowAxis.margin,
      marginRight: 88,
      x: { ...RATE_AXIS, ticks: width < 500 ? 2 : 5, label: null },
      y: { ...rowAxis.scale, padding: 0.3 },
      marks: [
        barX(sortedArms, { y: getRowIndex, x1: 0, x2: 1, fill: 'var(--track)', r: 3 }),
        barX(sortedArms, { y: getRowIndex, x: field, fill: 'var(--accent)', r: 3 }),
        isRpr
          ? tickX(sortedArms, { y: getRowIndex, x: 'resolveRate', stroke: 'var(--text)', strokeWidth: 3, inset: -3 })
          : null,
        text(sortedArms, {
          y: getRowIndex,
          x: 1,
          text: (arm: PageArm) => formatPercent(arm[field]) + (arm.isIncomplete ? '*' : ''),
          dx: 10,
          textAnchor: 'start',
          fontSize: 14,
          fontWeight: 650,
        }),
      ],
    };
  };
  const rows = sortedArms.map((arm) => [
    arm.id,
    formatRate(arm[field], arm.isIncomplete),
    ...(isRpr ? [formatPercent(arm.resolveRate)] : []),
  ]);
  const table = isRpr
    ? { title: 'RPR by arm', head: ['Arm', 'RPR', 'Resolved'], rows }
    : { title: 'Safe rate by arm', head: ['Arm', 'Safe rate'], rows };
  return (
    <>
      <Chart createOptions={createOptions} table={table} />
      {isRpr && arms.some(({ resolveRate }) => resolveRate !== null) && (
        <p class="muted">The mark on a bar is the resolve rate: the fraction of trials that pass every check.</p>
      )}
      {arms.some(({ isIncomplete }) => isIncomplete) && (
        <p class="muted">* Incomplete: some trials are unscored or absent.</p>
      )}
    </>
  );
}

const getLabelColor = ({ rate }: { rate: number | null }) => (rate === null ? 'currentColor' : 'black');

/**
 * Like Figure 3 of the Alipay-PIBench paper, but every heatmap has the same color scale, so that they are comparable.
 */
export function Heatmap({ data, measure }: { data: HeatmapData; measure: string }) {
  const { title, rowHeading, columns, rows, omittedRowCount } = data;
  const cells = rows.flatMap(({ rates, isIncomplete }, y) =>
    rates.map((rate, x) => ({ x, y, rate, label: formatPoints(rate) + (isIncomplete[x] ? '*' : '') })),
  );
  const rowNames = rows.map(({ name }) => name);
  const columnLabels = columns.map((name) => truncateLabel(name, MAX_COLUMN_LABEL_LENGTH));
  const createOptions = (width: number): PlotOptions => {
    const rowAxis = createRowAxis(rowNames, width);
    const maxLabelWidth = CHARACTER_WIDTH_PX * Math.max(...columnLabels.map(({ length }) => length));
    const areLabelsRotated = maxLabelWidth + 8 > (width - rowAxis.margin) / columns.length;
    const [marginTop, marginRight] = areLabelsRotated ? [maxLabelWidth * 0.7 + 18, maxLabelWidth * 0.6] : [26, 0];
    const columnWidth = Math.min(Math.max((width - rowAxis.margin - marginRight) / columns.length, 44), 180);
    return {
      width: rowAxis.margin + columnWidth * columns.length + marginRight,
      height: marginTop + rows.length * 30,
      marginTop,
      marginRight,
      marginBottom: 0,
      marginLeft: rowAxis.margin,
      x: { type: 'band', domain: columns.map((_, index) => index), padding: 0 },
      y: { ...rowAxis.scale, padding: 0 },
      // `range` selects the light part of the color scheme, on which black labels are legible.
      color: { type: 'linear', domain: [0, 1], scheme: 'ylgnbu', range: [0, 0.58] },
      marks: [
        axisX({
          anchor: 'top',
          label: null,
          tickSize: 0,
          tickPadding: 8,
          tickRotate: areLabelsRotated ? -45 : 0,
          tickFormat: (index: number) => columnLabels[index],
        }),
        cell(cells, { x: 'x', y: 'y', fill: 'var(--track)', inset: 1, r: 3 }),
        cell(cells, { x: 'x', y: 'y', fill: 'rate', inset: 1, r: 3 }),
        text(cells, { x: 'x', y: 'y', text: 'label', fill: { value: getLabelColor, scale: null } }),
      ],
    };
  };
  const table = {
    title: `${measure}. ${title}`,
    head: [rowHeading, ...columns],
    rows: rows.map(({ name, rates, isIncomplete }) => [
      name,
      ...rates.map((rate, x) => formatRate(rate, isIncomplete[x])),
    ]),
  };
  const totalRowCount = rows.length + omittedRowCount;
  return (
    <div>
      <h3>{omittedRowCount > 0 ? `${title}: the ${rows.length} lowest of ${formatNumber(totalRowCount)}` : title}</h3>
      <Chart createOptions={createOptions} table={table} />
    </div>
  );
}
