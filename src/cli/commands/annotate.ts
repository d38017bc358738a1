import { resolve } from 'node:path';
import { annotateTasks } from '../../authoring/annotate/annotate-tasks.ts';
import { createLiteral } from '../../reporting/table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';
import { runWithProgress } from '../terminal-progress.ts';

const MAX_REMARK_LENGTH = 200;

/** Writes references for the selected tasks that have none, and prints the status of each task. */
export async function executeAnnotateCommand(flags: ConfigOverrides & { out: string }): Promise<number> {
  const config = loadConfig(flags);
  const outputDirectory = resolve(flags.out);
  const annotations = await runWithProgress((options) => annotateTasks(config, { ...options, outputDirectory }));
  const rows = annotations.map(({ id, status, remark }) => [
    id,
    status,
    createLiteral(remark.slice(0, MAX_REMARK_LENGTH)),
  ]);
  printLine(renderTerminalTable({ title: 'References', head: ['Task', 'Status', 'Remark'], rows }));
  const statuses = new Set(annotations.map(({ status }) => status));
  if (statuses.has('stopped')) return EXIT_CODES.inconclusive;
  return statuses.has('unfit') ? EXIT_CODES.failed : EXIT_CODES.ok;
}
