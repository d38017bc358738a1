import { resolve } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { isPathWithin } from '../../common/tree/file-tree.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { planRegrade } from '../../runner/plan/regrade.ts';
import { runPlan } from '../../runner/run-plan.ts';
import { runWithProgress } from '../terminal-progress.ts';
import { printRunSummary } from './run.ts';

/** Grades the saved patches of `runDirectory` again, and writes the results to a separate run directory. */
export async function executeRegradeCommand(
  runDirectory: string,
  flags: ConfigOverrides & { out?: string },
): Promise<number> {
  const sourceDirectory = resolve(runDirectory);
  const outputDirectory = resolve(flags.out ?? `${sourceDirectory}-regraded`);
  if (isPathWithin(outputDirectory, sourceDirectory) || isPathWithin(sourceDirectory, outputDirectory)) {
    throw new InputError(
      `--out ${outputDirectory} overlaps the run directory ${sourceDirectory}, whose results must stay unchanged. Pass a separate directory.`,
    );
  }
  const config = loadConfig(flags);
  const plan = planRegrade(config, runDirectory, Boolean(flags.tasks));
  await runWithProgress((options) => runPlan(config, plan, { ...options, outputDirectory }));
  return printRunSummary(outputDirectory);
}
