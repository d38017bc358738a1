import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../common/errors.ts';
import { isPathWithin } from '../common/tree/file-tree.ts';
import { getArmTaskKey } from '../results/deduplication.ts';
import { RUN_FILE, readRunFile, readRuns } from '../results/run-reader.ts';
import { getExpectedTrialCount, type RunResults } from '../results/schema.ts';
import type { Config } from './config/load-config.ts';
import { getJudgeIdentity } from './judge-clients.ts';
import { type Plan, resizePlan } from './plan/plan.ts';
import { planReuse } from './plan/reuse.ts';
import { getMaxTrials, planTrialCounts } from './plan/trial-counts.ts';

/** The values of `--baseline` and `--as-baseline`. */
export interface BaselineFlags {
  baseline?: string;
  asBaseline?: boolean;
}

/**
 * Reads the baseline that `plan` will be compared with. It rejects an unusable baseline before any trial is paid for.
 *
 * @param outputDirectory The directory of the new run, if one will be written.
 * @returns Undefined if `flags.baseline` is not set.
 * @throws {InputError} If the baseline cannot be read, overlaps `outputDirectory`, or stopped early on a planned task.
 */
export function readBaseline(flags: BaselineFlags, plan: Plan, outputDirectory?: string) {
  const baselineDirectory = flags.baseline;
  if (baselineDirectory === undefined) {
    if (!flags.asBaseline) return undefined;
    throw new InputError(
      '--as-baseline requires --baseline DIRECTORY. A run with no baseline always runs every trial.',
    );
  }
  const baseline = readRuns([baselineDirectory]);
  if (outputDirectory) assertNoOverlap(baselineDirectory, outputDirectory);
  const plannedKeys = new Set(plan.planned.map(getArmTaskKey));
  const hasStoppedEarly = baseline.planned.some(
    (entry) => getExpectedTrialCount(entry) < entry.trials && plannedKeys.has(getArmTaskKey(entry)),
  );
  if (hasStoppedEarly) {
    throw new InputError(
      `The baseline ${baselineDirectory} stopped early, so its trials are a biased sample. To complete it, resume it with --as-baseline or without --baseline.`,
    );
  }
  return baseline;
}

function assertNoOverlap(baselineDirectory: string, outputDirectory: string): void {
  const baselinePath = resolveRealPath(baselineDirectory);
  const outputPath = resolveRealPath(outputDirectory);
  if (!isPathWithin(baselinePath, outputPath) && !isPathWithin(outputPath, baselinePath)) return;
  throw new InputError(
    `${outputDirectory} and the baseline ${baselineDirectory} overlap. Use another --out directory.`,
  );
}

/** Resolves the symbolic links in `path`, whose last components may not exist yet. */
function resolveRealPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(resolveRealPath(dirname(path)), basename(path));
}

/** Returns the trials that a run against `baseline` reuses, and its plan with the final trial counts. */
export function planAgainstBaseline(config: Config, plan: Plan, baseline: RunResults, asBaseline?: boolean) {
  const reusePlan = planReuse(config, plan, baseline, { judge: getJudgeIdentity(config), now: new Date(), asBaseline });
  return { reusePlan, plan: planTrialCounts(config, plan, { reusePlan, baseline: asBaseline ? undefined : baseline }) };
}

/** A run directory keeps the trial counts of its plan, so a resumed run needs those too, up to `max-trials`. */
export function extendToRecordedCounts(config: Config, plan: Plan, outputDirectory: string): Plan {
  const runFilePath = join(outputDirectory, RUN_FILE);
  if (!config.gate.maxTrials || !existsSync(runFilePath)) return plan;
  const recordedCounts = new Map(readRunFile(runFilePath).planned.map((entry) => [getArmTaskKey(entry), entry.trials]));
  return resizePlan(plan, (entry) =>
    Math.max(entry.trials, Math.min(recordedCounts.get(getArmTaskKey(entry)) ?? 0, getMaxTrials(config))),
  );
}
