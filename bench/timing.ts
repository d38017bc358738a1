import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { runProgram } from '../src/common/subprocess.ts';
import { computeTrialRpr } from '../src/results/rpr.ts';
import { readRuns } from '../src/results/run-reader.ts';

export const CLI_PATH = join(import.meta.dirname, '../dist/cli/index.js');

export async function measureSeconds(operation: () => unknown): Promise<number> {
  const startMs = performance.now();
  await operation();
  return (performance.now() - startMs) / 1000;
}

export const computeMedian = (values: number[]) =>
  values.toSorted((left, right) => left - right)[values.length >> 1] ?? Number.NaN;

/** Returns the median of `sampleCount` measurements, after a discarded one that warms the caches. */
export async function measureWarmMedian(measureSample: () => Promise<number>, sampleCount = 3): Promise<number> {
  await measureSample();
  const samples: number[] = [];
  while (samples.length < sampleCount) samples.push(await measureSample());
  return computeMedian(samples);
}

/**
 * Measures the duration of `rubricon run ARGS` in seconds, including its startup.
 *
 * @throws If a trial is unscored, or if `expectedRpr` is set and a trial has a different RPR.
 */
export async function measureRunSeconds(cwd: string, args: string[], expectedRpr?: number): Promise<number> {
  const outputDirectory = join(cwd, `run-${randomUUID()}`);
  const seconds = await measureSeconds(() =>
    runProgram(process.execPath, [CLI_PATH, 'run', ...args, '--out', outputDirectory], { cwd }),
  );
  const mismatch = readRuns([outputDirectory]).results.find(
    ({ items }) => expectedRpr !== undefined && computeTrialRpr(items) !== expectedRpr,
  );
  if (mismatch) {
    throw new Error(
      `Expected an RPR of ${expectedRpr} on ${mismatch.task.id}, but the items are ${JSON.stringify(mismatch.items)}`,
    );
  }
  return seconds;
}
