import { resolve } from 'node:path';
import { z } from 'zod';
import { mineTasks } from '../../authoring/mine/mine-tasks.ts';
import { createCountSchema } from '../../common/input/field-schemas.ts';
import { parseFlags } from '../../common/input/parse-with-schema.ts';
import { createLiteral } from '../../reporting/table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printResult } from '../output.ts';
import { runWithProgress } from '../terminal-progress.ts';

const YEAR_MS = 365 * 24 * 3600 * 1000;

const flagsSchema = z.object({
  since: z.iso
    .date('must be a date such as 2026-01-31')
    .transform((date) => new Date(date))
    .default(() => new Date(Date.now() - YEAR_MS)),
  limit: createCountSchema(10_000).default(20),
  repeats: createCountSchema(20).min(2).default(3),
});

interface MineFlags extends ConfigOverrides {
  out: string;
  format: OutputFormat;
  github?: string;
  recipe?: string;
  testCommand?: string;
}

/** Creates issue tasks from the repository at `source`, and prints how many changes passed each step. */
export async function executeMineCommand(source: string, flags: MineFlags): Promise<number> {
  const { github, recipe, testCommand } = flags;
  const outputDirectory = resolve(flags.out);
  const miningOptions = {
    ...parseFlags(flags, flagsSchema),
    source,
    outputDirectory,
    github,
    recipe,
    testCommand,
    shouldRepairRecipes: Boolean(flags.agent ?? flags.agentCommand),
  };
  const config = loadConfig(flags);
  const funnel = await runWithProgress((options) => mineTasks(config, { ...options, ...miningOptions }));
  printResult(flags.format, funnel, () => `${renderFunnel(funnel)}\nTasks and funnel.json: ${outputDirectory}`);
  return EXIT_CODES.ok;
}

function renderFunnel(funnel: Awaited<ReturnType<typeof mineTasks>>): string {
  const rows = funnel.map(({ step, left: remainingCount, reasons }) => {
    const droppedCounts = Object.entries(reasons).map(([reason, count]) => `${count}: ${reason}`);
    return [step, String(remainingCount), createLiteral(droppedCounts.join('; '))];
  });
  return renderTerminalTable({ title: 'Changes that pass each step', head: ['Step', 'Remaining', 'Dropped'], rows });
}
