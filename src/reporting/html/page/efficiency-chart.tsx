import { dot, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import { formatDuration, formatPercent, formatUsd } from '../../../common/number-format.ts';
import { computeSampleMean } from '../../../results/statistics.ts';
import type { EfficiencyChartData, EfficiencyPoint } from '../page-types.ts';
import { Chart, RATE_AXIS } from './chart.tsx';

const MEASURES = {
  cost: { title: 'Cost', formatAmount: formatUsd, selectUnit: () => ({ name: 'US dollars', size: 1 }) },
  time: {
    title: 'Time',
    formatAmount: formatDuration,
    selectUnit: (maxSeconds: number) =>
      maxSeconds < 180 ? { name: 'Seconds', size: 1 } : { name: 'Minutes', size: 60 },
  },
};

/**
 * Plots each arm's score against its cost or time. A dot is labeled with its arm's 1-based position in `armIds`,
 * because names would overlap and there are too few distinguishable colors.
 */
export function EfficiencyChart({ data, armIds }: { data: EfficiencyChartData; armIds: string[] }) {
  const { measure, score, points, omittedArms } = data;
  const { title, formatAmount, selectUnit } = MEASURES[measure];
  const maxAmount = Math.max(...points.map(({ amount }) => amount));
  const unit = selectUnit(maxAmount);
  const getArmNumber = ({ arm }: EfficiencyPoint) => armIds.indexOf(arm) + 1;
  const position = { x: ({ amount }: EfficiencyPoint) => amount / unit.size, y: 'rate' };
  const meanLineStyle = { stroke: 'var(--muted)', strokeDasharray: '4 4' };
  const createOptions = (): PlotOptions => ({
    height: 300,
    marginTop: 34,
    marginBottom: 42,
    marginLeft: 46,
    grid: true,
    x: { domain: [0, (maxAmount / unit.size) * 1.08 || 1], nice: true, ticks: 5, label: `${unit.name} for a trial` },
    y: { ...RATE_AXIS, ticks: 5, label: score },
    marks: [
      ruleX([computeSampleMean(points.map(position.x))], meanLineStyle),
      ruleY([computeSampleMean(points.map(({ rate }) => rate))], meanLineStyle),
      dot(points, { ...position, r: 10, fill: 'var(--accent)', stroke: 'var(--card)' }),
      text(points, { ...position, text: getArmNumber, fill: 'var(--card)', fontWeight: 650 }),
    ],
  });
  const heading = `${title} against ${score === 'RPR' ? score : score.toLowerCase()}`;
  const rows = points.map(({ arm, amount, rate }) => [arm, formatAmount(amount), formatPercent(rate)]);
  return (
    <div>
      <h3>{heading}</h3>
      {points.length > 0 && (
        <Chart createOptions={createOptions} table={{ title: heading, head: ['Arm', title, score], rows }} />
      )}
      {omittedArms.length > 0 && (
        <p class="muted">
          Omitted, as the {measure} is unknown: {omittedArms.join(', ')}.
        </p>
      )}
    </div>
  );
}
