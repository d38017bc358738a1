import { formatRejections } from '../../reporting/plan-table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { METHODS } from '../../results/schema.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { loadTasks } from '../../runner/plan/plan.ts';
import { findRejections } from '../../runner/plan/rejections.ts';
import { countItemsByMethod } from '../../suite/task.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printResult } from '../output.ts';

/** Prints the selected tasks with their item counts, and marks those that `run` would reject. */
export async function executeListCommand(flags: ConfigOverrides & { format: OutputFormat }): Promise<number> {
  const config = loadConfig(flags);
  const selectedTasks = loadTasks(config);
  const rejections = await findRejections(config, selectedTasks, config.arms);
  const reasonsByTaskId = new Map(rejections.map(({ task, reason }) => [task, reason]));
  const tasks = selectedTasks.map(({ id, digest, product, scenario, items }) => ({
    id,
    digest,
    product: product ?? null,
    scenario: scenario ?? null,
    items: items.map(({ id, method }) => ({ id, method })),
    rejection: reasonsByTaskId.get(id) ?? null,
  }));
  const rows = tasks.map(({ id, items, rejection }) => [
    rejection ? `${id} (rejected)` : id,
    ...Object.values(countItemsByMethod(items)).map(String),
    String(items.length),
  ]);
  printResult(flags.format, tasks, () =>
    [
      renderTerminalTable({ title: 'Items by method', head: ['Task', ...METHODS, 'All'], rows }),
      ...formatRejections(rejections),
    ].join('\n'),
  );
  return EXIT_CODES.ok;
}
