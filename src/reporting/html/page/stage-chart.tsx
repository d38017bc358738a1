import { barX, type PlotOptions, stackX, text } from '@observablehq/plot';
import { formatPercent, formatPoints } from '../../../common/number-format.ts';
import type { StageChartData } from '../page-types.ts';
import { Chart, createRowAxis, RATE_AXIS } from './chart.tsx';

/** Black labels are legible on each of these, and adjacent colors differ in lightness as well as in hue. */
const OUTCOME_COLORS = ['#7cc79a', '#f0a35e', '#f7e08a', '#8fb4ee', '#d9b8e6', '#c9ced6'];
/** A narrower segment has no label. */
const MIN_LABELED_WIDTH_PX = 36;

/** The equivalent of Figure 6 of the SWE-RPG paper: a stacked bar of diagnosis outcomes for each arm. */
export function StageChart({ outcomes, rows }: Pick<StageChartData, 'outcomes' | 'rows'>) {
  const segments = rows.flatMap(({ fractions }, y) =>
    fractions.map((fraction, outcomeIndex) => ({ y, fraction, outcomeIndex })),
  );
  const armIds = rows.map(({ arm }) => arm);
  const createOptions = (width: number): PlotOptions => {
    const rowAxis = createRowAxis(armIds, width);
    const formatLabel = ({ fraction }: { fraction: number }) =>
      fraction * (width - rowAxis.margin) > MIN_LABELED_WIDTH_PX ? formatPoints(fraction) : '';
    return {
      height: rows.length * 32 + 28,
      marginTop: 0,
      marginBottom: 28,
      marginLeft: rowAxis.margin,
      x: { ...RATE_AXIS, ticks: width < 500 ? 2 : 5, label: null },
      y: { ...rowAxis.scale, padding: 0.2 },
      color: { type: 'categorical', domain: outcomes.map((_, index) => index), range: OUTCOME_COLORS },
      marks: [
        barX(segments, { y: 'y', x: 'fraction', fill: 'outcomeIndex' }),
        text(segments, stackX({ y: 'y', x: 'fraction', fill: 'black', text: formatLabel })),
      ],
    };
  };
  const table = {
    title: 'Trials by stage',
    head: ['Arm', ...outcomes],
    rows: rows.map(({ arm, fractions }) => [arm, ...fractions.map(formatPercent)]),
  };
  return (
    <>
      <p class="legend">
        {outcomes.map((outcome, index) => (
          <span>
            <svg width="12" height="12" aria-hidden="true">
              <rect width="12" height="12" rx="2" fill={OUTCOME_COLORS[index]} />
            </svg>{' '}
            {outcome}
          </span>
        ))}
      </p>
      <Chart createOptions={createOptions} table={table} />
    </>
  );
}
