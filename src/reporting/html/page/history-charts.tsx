import { dot, line, type PlotOptions, ruleX } from '@observablehq/plot';
import { formatPercent, formatUsd } from '../../../common/number-format.ts';
import type { ArmHistory, HistoryPoint } from '../../../results/history/change-points.ts';
import { describeHistoryEvents, formatCommit } from '../../history-tables.ts';
import { Chart, RATE_AXIS, truncateLabel } from './chart.tsx';

const MAX_LABEL_LENGTH = 10;
const LABEL_WIDTH_PX = 90;

const MEASURES = [
  { name: 'RPR', field: 'rpr', changeField: 'rprChange', formatValue: formatPercent },
  { name: 'Safe rate', field: 'safeRate', changeField: 'safeRateChange', formatValue: formatPercent },
  { name: 'Cost per trial', field: 'costUsd', changeField: 'costRatio', formatValue: formatUsd },
] as const;

function HistoryChart({ arm: { id, points }, measure }: { arm: ArmHistory; measure: (typeof MEASURES)[number] }) {
  const { name, field, changeField, formatValue } = measure;
  // The line is interrupted where the tasks changed, since the two sides do not compare.
  const data = points.map((point, index) => ({
    ...point,
    index,
    segment: points.findLastIndex(({ suiteChanged }, otherIndex) => suiteChanged && otherIndex <= index),
  }));
  const position = { x: 'index', y: field };
  const changePoints = data.filter((point) => typeof point[changeField] === 'number');
  const describePoint = (point: HistoryPoint) =>
    `${formatCommit(point.commit)}: ${formatValue(point[field])} ${describeHistoryEvents(point)}`;
  const createOptions = (width: number): PlotOptions => {
    const tickStep = Math.ceil((points.length * LABEL_WIDTH_PX) / width);
    return {
      height: 220,
      marginLeft: 52,
      x: {
        domain: [-0.5, points.length - 0.5],
        ticks: data.map(({ index }) => index).filter((index) => index % tickStep === 0),
        tickFormat: (index: number) => truncateLabel(formatCommit(points[index]?.commit ?? ''), MAX_LABEL_LENGTH),
        label: null,
      },
      y: {
        ...(field === 'costUsd' ? { zero: true, nice: true, tickFormat: formatUsd } : RATE_AXIS),
        ticks: 4,
        grid: true,
        label: null,
      },
      marks: [
        ruleX(changePoints, { x: 'index', stroke: 'var(--text)', strokeDasharray: '4 4' }),
        line(data, { ...position, z: 'segment', stroke: 'var(--accent)' }),
        dot(data, { ...position, r: points.length > 50 ? 2 : 4, fill: 'var(--accent)', title: describePoint }),
        dot(changePoints, { ...position, r: 7, stroke: 'var(--text)', title: describePoint }),
      ],
    };
  };
  const title = `${id}: ${name}`;
  const rows = points.map((point) => [
    formatCommit(point.commit),
    formatValue(point[field]),
    describeHistoryEvents(point),
  ]);
  return (
    <div>
      <h3>{title}</h3>
      <Chart createOptions={createOptions} table={{ title, head: ['Commit', name, 'Change point'], rows }} />
    </div>
  );
}

/** A cost of 0 is not worth a chart, but a rate of 0 is. */
const hasValue = (point: HistoryPoint, { field }: (typeof MEASURES)[number]) =>
  field === 'costUsd' ? Boolean(point.costUsd) : point[field] !== undefined;

/** Charts each arm's RPR by commit, and its safe rate and cost if it has them. */
export const HistoryCharts = ({ history }: { history: ArmHistory[] }) => (
  <div class="columns">
    {history.flatMap((arm) =>
      MEASURES.filter((measure) => arm.points.some((point) => hasValue(point, measure))).map((measure) => (
        <HistoryChart arm={arm} measure={measure} />
      )),
    )}
  </div>
);
