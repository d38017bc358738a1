import { join, resolve } from 'node:path';
import { renderTerminalReport } from '../../reporting/terminal.ts';
import { computeGateResult } from '../../results/gate/gate.ts';
import type { GateSettings } from '../../results/gate/settings.ts';
import { readRuns } from '../../results/run-reader.ts';
import type { RunResults } from '../../results/schema.ts';
import { summarizeRun } from '../../results/summary.ts';
import { type BaselineFlags, extendToRecordedCounts, readBaseline } from '../../runner/baseline.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { createPlan } from '../../runner/plan/plan.ts';
import { runInRounds } from '../../runner/run-in-rounds.ts';
import { runPlan } from '../../runner/run-plan.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';
import { runWithProgress } from '../terminal-progress.ts';

/** Runs the planned trials, in rounds if there is a baseline, and prints the summary. */
export async function executeRunCommand(flags: ConfigOverrides & BaselineFlags & { out?: string }): Promise<number> {
  const config = loadConfig(flags);
  const outputDirectory = resolve(flags.out ?? createDefaultOutputPath());
  const plan = await createPlan(config);
  const baseline = readBaseline(flags, plan, outputDirectory);
  await runWithProgress((options) =>
    baseline
      ? runInRounds(config, plan, { ...options, outputDirectory, baseline, asBaseline: flags.asBaseline })
      : runPlan(config, extendToRecordedCounts(config, plan, outputDirectory), { ...options, outputDirectory }),
  );
  return printRunSummary(outputDirectory, baseline && { baseline, gateSettings: config.gate });
}

/**
 * Prints the summary of the run in `runDirectory`, with the gate's verdict if `comparison` is set.
 *
 * @returns The exit code. It depends on whether every trial was scored, and not on the scores or the verdict.
 */
export function printRunSummary(
  runDirectory: string,
  comparison?: { baseline: RunResults; gateSettings: GateSettings },
): number {
  const run = readRuns([runDirectory]);
  const summary = summarizeRun(run);
  const gateResult = comparison && computeGateResult(run, comparison.baseline, comparison.gateSettings);
  printLine(`${renderTerminalReport(summary, gateResult)}\nRun directory: ${runDirectory}`);
  return summary.unscored.length > 0 ? EXIT_CODES.inconclusive : EXIT_CODES.ok;
}

/** Returns a path such as `.rubricon/2026-01-31T120000-4242`, which ends in the process id. */
function createDefaultOutputPath(): string {
  const timestamp = new Date().toISOString().replaceAll(':', '').slice(0, 17);
  return join('.rubricon', `${timestamp}-${process.pid}`);
}
