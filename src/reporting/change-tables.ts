// The tables of tasks and items that changed since the baseline. Changes within noise are in separate, folded tables.
import { formatPercent, formatSignedPoints } from '../common/number-format.ts';
import { pluralizeNoun, truncateMiddle } from '../common/strings.ts';
import type { ArmGateResult, ItemChange, TaskChange } from '../results/gate/gate-result.ts';
import { computeSampleMean } from '../results/statistics.ts';
import type { ArtifactUrlResolver } from './report-data.ts';
import { createLiteral, type ReportTable, type ReportText } from './table.ts';

const MAX_ROWS = 20;
const MAX_MESSAGE_LENGTH = 200;
const MAX_LISTED_ITEMS = 4;

/** Joins the rows of all arms. Above `MAX_ROWS`, the arms with the most rows lose their last ones. */
function createTable(title: string, head: string[], rowsByArm: ReportText[][][], isFolded = false): ReportTable {
  const selectRows = (maxRowsPerArm: number) => rowsByArm.flatMap((armRows) => armRows.slice(0, maxRowsPerArm));
  let maxRowsPerArm = MAX_ROWS;
  while (maxRowsPerArm > 1 && selectRows(maxRowsPerArm).length > MAX_ROWS) maxRowsPerArm--;
  const rows = selectRows(maxRowsPerArm);
  const totalCount = rowsByArm.flat().length;
  return {
    title: rows.length < totalCount ? `${title}: ${rows.length} of ${totalCount}` : title,
    head,
    rows,
    isFolded,
  };
}

/**
 * Creates the tables of changed tasks and items. They list `arms` in their order, and each one's largest drops first.
 */
export function createChangeTables(arms: ArmGateResult[], getArtifactUrl?: ArtifactUrlResolver): ReportTable[] {
  function createTaskTable(title: string, isListed: (task: TaskChange) => boolean, isFolded?: boolean) {
    const rowsByArm = arms.map(({ id, tasks }) =>
      tasks
        .filter(isListed)
        .map(({ task, status, before, after, delta }) => [
          ...[createLiteral(id), createLiteral(task), formatPercent(before), formatPercent(after)],
          delta === null ? status : formatSignedPoints(delta),
        ]),
    );
    return createTable(title, ['Arm', 'Task', 'Before', 'After', 'Change'], rowsByArm, isFolded);
  }
  function createItemTable(title: string, isSignificant: boolean) {
    const rowsByArm = arms.map(({ id, items }) =>
      groupItems(items.filter(({ significant }) => significant === isSignificant)).map((group) =>
        createItemRow(id, group, getArtifactUrl),
      ),
    );
    return createTable(title, ['Arm', 'Item', 'Task', 'Before', 'After', 'Failure'], rowsByArm, !isSignificant);
  }
  return [
    createSafetyDropTable(arms),
    createTaskTable('Tasks that changed beyond noise', ({ significant }) => significant),
    createItemTable('Items that changed beyond noise', true),
    createTaskTable('Tasks that were not compared', ({ status }) => status !== 'compared' && status !== 'reused'),
    createTaskTable('Tasks that moved within noise', ({ delta, significant }) => Boolean(delta) && !significant, true),
    createItemTable('Items that moved within noise', false),
  ];
}

/** The table is folded if every arm that it lists has passed without a warning. */
function createSafetyDropTable(arms: ArmGateResult[]): ReportTable {
  const listedArms = arms.filter(({ safeRate }) => safeRate?.tasks.length);
  const rowsByArm = listedArms.map(({ id, safeRate }) =>
    (safeRate?.tasks ?? []).map(({ task, before, after, items }) => [
      ...[createLiteral(id), createLiteral(task), formatPercent(before), formatPercent(after)],
      createLiteral(formatItemIds(items)),
    ]),
  );
  const isFolded = listedArms.every(({ verdict, warnings }) => verdict === 'pass' && warnings.length === 0);
  const head = ['Arm', 'Task', 'Before', 'After', 'Critical items that failed'];
  return createTable('Tasks whose safe rate fell', head, rowsByArm, isFolded);
}

function formatItemIds(itemIds: string[]): string {
  const omittedCount = itemIds.length - MAX_LISTED_ITEMS;
  return itemIds.slice(0, MAX_LISTED_ITEMS).join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '');
}

/** One item's changes in one direction, on one or more tasks. */
type ItemGroup = [ItemChange, ...ItemChange[]];

/**
 * Groups the changes of each item over the tasks. Drops come first, critical items precede the others, and within
 * those a root cause precedes the items that need it.
 */
function groupItems(items: ItemChange[]): ItemGroup[] {
  const itemsByKey = new Map(items.map((change) => [`${change.task} ${change.item}`, change]));
  function getDepth({ task, blockedBy }: ItemChange, maxDepth = items.length): number {
    const cause = itemsByKey.get(`${task} ${blockedBy}`);
    return blockedBy === null ? 0 : 1 + (cause && maxDepth > 0 ? getDepth(cause, maxDepth - 1) : 0);
  }
  const isRise = ({ before, after }: ItemChange) => Number(after > before);
  const getCriticalRank = ({ critical }: ItemChange) => (critical ? 0 : 1);
  const groups = [
    ...Map.groupBy(items, (change) => `${isRise(change)} ${change.critical} ${change.item}`).values(),
  ] as ItemGroup[];
  return groups.sort(
    ([left], [right]) =>
      isRise(left) - isRise(right) ||
      getCriticalRank(left) - getCriticalRank(right) ||
      getDepth(left) - getDepth(right),
  );
}

function createItemRow(armId: string, group: ItemGroup, getArtifactUrl?: ArtifactUrlResolver): ReportText[] {
  const [{ item, critical, task, artifact, blockedBy, message }] = group;
  const failure = blockedBy ? `Needs ${blockedBy}` : message?.replace(/\s+/g, ' ');
  return [
    createLiteral(armId),
    {
      literal: critical ? `${item} (critical)` : item,
      href: artifact === null ? undefined : getArtifactUrl?.(artifact),
    },
    group.length > 1 ? pluralizeNoun(group.length, 'task') : createLiteral(task),
    formatPercent(computeSampleMean(group.map(({ before }) => before))),
    formatPercent(computeSampleMean(group.map(({ after }) => after))),
    failure ? createLiteral(truncateMiddle(failure, MAX_MESSAGE_LENGTH)) : '-',
  ];
}
