// The data for the equivalents of Figures 3 and 4 of the Alipay-PIBench paper.
import { METHODS, type TaskInfo } from '../../results/schema.ts';
import { computeMean, computeStandardDeviation } from '../../results/statistics.ts';
import { isIncomplete } from '../../results/summary.ts';
import type { ArmSummary } from '../../results/summary-types.ts';
import type { HeatmapData, MethodPanel, MethodView } from './page-types.ts';

const MAX_ROWS = 40;

interface PanelLayout<Value> {
  title: string;
  rowHeading: string;
  rows: [name: string, values: Value[]][];
}

/**
 * Groups `values` into a panel for each scenario, `basic` first, with a row for each product. The values whose task has
 * no product go into a last panel, with a row for each task.
 */
export function groupIntoPanels<Value>(
  values: Value[],
  getTask: (value: Value) => Omit<TaskInfo, 'digest'>,
): PanelLayout<Value>[] {
  const getScenario = (value: Value) => (getTask(value).product ? (getTask(value).scenario ?? '') : null);
  const getSortKey = (scenario: string | null) =>
    scenario === null ? '2' : scenario === 'basic' ? '0' : `1${scenario}`;
  const getRowName = (value: Value) => getTask(value).product || getTask(value).id;
  return [...Map.groupBy(values, getScenario)]
    .sort(([left], [right]) => (getSortKey(left) < getSortKey(right) ? -1 : 1))
    .map(([scenario, panelValues]) => ({
      title: scenario === null ? 'Tasks' : scenario ? `Scenario: ${scenario}` : 'Products',
      rowHeading: scenario === null ? 'Task' : 'Product',
      rows: [...Map.groupBy(panelValues, getRowName)].sort(([left], [right]) => (left < right ? -1 : 1)),
    }));
}

/** Returns `rows` unchanged if they are within `MAX_ROWS`, and otherwise those with the lowest mean rates. */
function limitRows<Row extends { rates: (number | null)[] }>(rows: Row[]): Row[] {
  if (rows.length <= MAX_ROWS) return rows;
  return rows
    .toSorted((left, right) => (computeMean(left.rates) ?? 0) - (computeMean(right.rates) ?? 0))
    .slice(0, MAX_ROWS);
}

/** Creates a heatmap of RPR for each panel, with a column for each arm. */
export function createRprHeatmaps(arms: ArmSummary[]): HeatmapData[] {
  const armTasks = arms.flatMap((arm) => arm.tasks.map((task) => ({ arm, task })));
  return groupIntoPanels(armTasks, ({ task }) => task).map(({ title, rowHeading, rows }) => {
    const visibleRows = limitRows(
      rows.map(([name, entries]) => {
        const tasksByArm = arms.map((arm) => entries.filter((entry) => entry.arm === arm).map(({ task }) => task));
        return {
          name,
          rates: tasksByArm.map((tasks) => computeMean(tasks.map(({ rpr }) => rpr))),
          isIncomplete: tasksByArm.map((tasks) => tasks.some(isIncomplete)),
        };
      }),
    );
    const columns = arms.map(({ id }) => id);
    return { title, rowHeading, columns, rows: visibleRows, omittedRowCount: rows.length - visibleRows.length };
  });
}

/** Creates the selectable views of the pass rates by method. The paper's view, the mean with the skill, comes first. */
export function createMethodViews(arms: ArmSummary[]): MethodView[] {
  const skillArms = arms.filter(({ skill }) => skill);
  const hasSkillView = skillArms.length > 1 && skillArms.length < arms.length;
  return [
    ...(hasSkillView ? [{ name: 'Mean of the arms with the skill', panels: createMethodPanels(skillArms) }] : []),
    ...(arms.length > 1 ? [{ name: 'Mean of all arms', panels: createMethodPanels(arms) }] : []),
    ...arms.map((arm) => ({ name: arm.id, panels: createMethodPanels([arm]) })),
  ];
}

function createMethodPanels(arms: ArmSummary[]): MethodPanel[] {
  const gradedTasks = arms.flatMap(({ tasks }) => tasks).filter(({ rpr }) => rpr !== null);
  return groupIntoPanels(gradedTasks, (task) => task).map(({ rows, title, rowHeading }) => {
    const methods = METHODS.filter((method) =>
      rows.some(([, tasks]) => tasks.some((task) => task.methods[method] !== null)),
    );
    const allRows = rows.map(([name, tasks]) => ({
      name,
      rates: methods.map((method) => computeMean(tasks.map((task) => task.methods[method]))),
    }));
    const columns = methods.map((_, columnIndex) => allRows.flatMap(({ rates }) => rates[columnIndex] ?? []));
    const meanRow = {
      name: `Mean of ${allRows.length}`,
      rates: columns.map(computeMean),
      standardDeviations: columns.map(computeStandardDeviation),
    };
    const visibleRows = limitRows(allRows);
    return {
      title:
        visibleRows.length < allRows.length ? `${title}: the ${visibleRows.length} lowest of ${allRows.length}` : title,
      rowHeading,
      methods,
      rows: allRows.length > 1 ? [...visibleRows, meanRow] : visibleRows,
    };
  });
}
