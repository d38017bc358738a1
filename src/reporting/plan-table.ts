import { formatUsd } from '../common/number-format.ts';
import { computeSum } from '../results/statistics.ts';
import { sanitizeLine } from './plain-text.ts';
import { createLiteral, type ReportTable } from './table.ts';

/** The planned work of one arm. */
interface PlanRow {
  id: string;
  tasks: number;
  trials: number;
  /** The expected cost of all the arm's trials, or null if it is unknown. */
  costUsd: number | null;
  /** What the cost estimate is based on. It is shown unescaped. */
  basis: string;
}

/** Creates a table with a row for each arm and a total. The total cost is unknown if any arm's cost is. */
export function createPlanTable(rows: PlanRow[]): ReportTable {
  const costs = rows.map(({ costUsd }) => costUsd);
  const totalCostUsd = costs.every((cost) => cost !== null) ? computeSum(costs) : null;
  return {
    title: 'Plan',
    head: ['Arm', 'Tasks', 'Trials', 'Expected cost', 'From'],
    rows: [
      ...rows.map(({ id, tasks, trials, costUsd, basis }) => [
        createLiteral(id),
        `${tasks}`,
        `${trials}`,
        formatUsd(costUsd),
        basis,
      ]),
      ['All', '', `${computeSum(rows.map(({ trials }) => trials))}`, formatUsd(totalCostUsd), ''],
    ],
  };
}

/** Returns a heading and a line for each rejection, or no lines if there is none. Reasons are too long for a table. */
export const formatRejections = (rejections: { task: string; reason: string }[]): string[] =>
  rejections.length === 0
    ? []
    : [
        '"run" rejects these tasks, and starts no trial while one is selected:',
        ...rejections.map(({ task, reason }) => `  ${sanitizeLine(`${task}: ${reason}`)}`),
      ];
