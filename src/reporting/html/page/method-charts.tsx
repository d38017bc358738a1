import { barX, type PlotOptions, ruleY, text } from '@observablehq/plot';
import { useState } from 'preact/hooks';
import { formatPercent, formatPoints } from '../../../common/number-format.ts';
import type { MethodPanel, MethodView } from '../page-types.ts';
import { Chart, createRowAxis } from './chart.tsx';

/** The equivalent of Figure 4 of the Alipay-PIBench paper, with a menu that selects one of `views`. */
export function MethodCharts({ views }: { views: MethodView[] }) {
  const [viewIndex, setViewIndex] = useState(0);
  const panels = views[viewIndex]?.panels ?? [];
  return (
    <>
      {views.length > 1 && (
        <p class="controls">
          <label>
            Show
            <select onChange={(event) => setViewIndex(event.currentTarget.selectedIndex)}>
              {views.map(({ name }) => (
                <option>{name}</option>
              ))}
            </select>
          </label>
        </p>
      )}
      {panels.length === 0 && <p>No trial was graded.</p>}
      {panels.map((panel) => (
        <MethodChart {...panel} />
      ))}
    </>
  );
}

function MethodChart({ title, rowHeading, methods, rows }: MethodPanel) {
  const bars = rows.flatMap(({ rates, standardDeviations }, y) =>
    methods.flatMap((method, columnIndex) => {
      const rate = rates[columnIndex];
      const deviation = standardDeviations?.[columnIndex];
      if (typeof rate !== 'number') return [];
      const errorBar = deviation ? { low: Math.max(0, rate - deviation), high: Math.min(1, rate + deviation) } : {};
      return { y, method, rate, label: formatPoints(rate), fill: `var(--${method})`, ...errorBar };
    }),
  );
  const rowNames = rows.map(({ name }) => name);
  const createOptions = (width: number): PlotOptions => {
    const rowAxis = createRowAxis(rowNames, width);
    const position = { fx: 'method', y: 'y' };
    return {
      width: Math.max(width, rowAxis.margin + methods.length * 96),
      height: rows.length * 24 + 26,
      marginTop: 26,
      marginBottom: 0,
      marginRight: 0,
      marginLeft: rowAxis.margin,
      fx: { domain: methods, axis: 'top', label: null, padding: 0.04 },
      x: { domain: [0, 1], axis: null, insetRight: 44 },
      y: { ...rowAxis.scale, padding: 0.3 },
      marks: [
        barX(bars, { ...position, x1: 0, x2: 1, fill: 'var(--track)', r: 2 }),
        barX(bars, { ...position, x: 'rate', fill: { value: 'fill', scale: null }, r: 2 }),
        ruleY(
          bars.filter((bar) => 'low' in bar),
          { ...position, x1: 'low', x2: 'high', strokeWidth: 1.5, marker: 'tick' },
        ),
        text(bars, { ...position, x: 1, text: 'label', dx: 5, textAnchor: 'start' }),
      ],
    };
  };
  const table = {
    title: `Pass rate by method. ${title}`,
    head: [rowHeading, ...methods],
    rows: rows.map(({ name, rates, standardDeviations }) => [
      name,
      ...rates.map((rate, columnIndex) => {
        const deviation = standardDeviations?.[columnIndex];
        return formatPercent(rate) + (deviation ? ` ± ${formatPoints(deviation)}` : '');
      }),
    ]),
  };
  return (
    <>
      <h3>{title}</h3>
      <Chart createOptions={createOptions} table={table} />
    </>
  );
}
