import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { z } from 'zod';
import { InputError } from '../common/errors.ts';
import { readJsonFile } from '../common/input/json-file.ts';
import { deduplicateTrials } from './deduplication.ts';
import {
  formatVersionSchema,
  type ItemResult,
  plannedTrialsSchema,
  provenanceSchema,
  type RunResults,
  sandboxKindSchema,
  type TrialResult,
  trialResultSchema,
} from './schema.ts';

export const RUN_FILE = 'run.json';
export const RESULT_FILE = 'result.json';

/** A run's `run.json`: its plan, and the settings that all its trials share. */
export const runFileSchema = z.object({
  format: formatVersionSchema,
  sandbox: sandboxKindSchema,
  judge: z.string().optional(),
  source: provenanceSchema.optional(),
  planned: z.array(plannedTrialsSchema),
});
export type RunFile = z.output<typeof runFileSchema>;

/** @throws {InputError} If `path` is not a valid `run.json`. */
export const readRunFile = (path: string): RunFile => readJsonFile(path, runFileSchema);

/** @throws {InputError} If `path` is not a valid `result.json`. */
export const readResultFile = (path: string): TrialResult => readJsonFile(path, trialResultSchema);

interface RunFilePaths {
  runFilePaths: string[];
  resultPaths: string[];
}

/**
 * Finds every `run.json` and `result.json` under `rootDirectory`, in sorted order. It does not search inside a trial's
 * directory, or in directories whose name starts with a dot, which contain staged and replaced trials.
 */
export function findRunFiles(rootDirectory: string): RunFilePaths {
  const runFilePaths: string[] = [];
  const resultPaths: string[] = [];
  const visitDirectory = (directory: string) => {
    const entries = readdirSync(directory, { withFileTypes: true });
    const hasFile = (fileName: string) => entries.some(({ name }) => name === fileName);
    if (hasFile(RUN_FILE)) runFilePaths.push(join(directory, RUN_FILE));
    if (hasFile(RESULT_FILE)) {
      resultPaths.push(join(directory, RESULT_FILE));
      return;
    }
    const subdirectories = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'));
    for (const name of subdirectories.map((entry) => entry.name).sort()) visitDirectory(join(directory, name));
  };
  visitDirectory(rootDirectory);
  return { runFilePaths, resultPaths };
}

/**
 * The returned callback maps equal passed items to one shared object. Most items are passes with no message, so
 * sharing them saves a third of a large run's memory.
 */
function createItemInterner(): (item: ItemResult) => ItemResult {
  const passedItems = new Map<string, ItemResult>();
  return (item) => {
    if (item.outcome !== 'pass' || item.message !== undefined || item.score !== undefined) return item;
    const cachedItem = passedItems.get(item.id);
    if (cachedItem?.method === item.method && cachedItem.weight === item.weight) return cachedItem;
    passedItems.set(item.id, item);
    return item;
  };
}

/**
 * Reads the results in `resultPaths`. Each belongs to the run of the nearest of `runFilePaths` above it.
 *
 * @returns The path of each result.
 * @throws {InputError} If a file is invalid, or if one run has the same trial twice. Different runs may have the same
 * trial numbers.
 */
export function readResultFiles({ runFilePaths, resultPaths }: RunFilePaths): Map<TrialResult, string> {
  const internItem = createItemInterner();
  const pathsByResult = new Map(
    resultPaths.map((path): [TrialResult, string] => {
      const result = readResultFile(path);
      result.items = result.items.map(internItem);
      return [result, path];
    }),
  );
  const runPrefixes = runFilePaths.map((path) => dirname(path) + sep).sort();
  const pathsByTrial = new Map<string, string>();
  for (const [{ arm, task, trial }, path] of pathsByResult) {
    const runPrefix = runPrefixes.findLast((prefix) => path.startsWith(prefix));
    if (!runPrefix) continue;
    const key = [runPrefix, arm.id, task.id, trial].join('\0');
    const previousPath = pathsByTrial.get(key);
    if (previousPath) throw new InputError(`${previousPath} and ${path} are the same trial. Remove the copy.`);
    pathsByTrial.set(key, path);
  }
  return pathsByResult;
}

/**
 * Reads all the runs under `directories` and merges them into one, in which a reused trial counts once.
 *
 * @returns The merged run, and the path of each result's `result.json`.
 * @throws {InputError} If a directory is missing or has no run, or if a file is corrupt, since skipping it would change
 * the score.
 */
export function readRuns(directories: string[]): RunResults & { resultPaths: Map<TrialResult, string> } {
  const directoryFiles = directories.map((directory) => {
    if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`${directory}: no such directory`);
    }
    const files = findRunFiles(realpathSync(directory));
    if (files.runFilePaths.length + files.resultPaths.length === 0) {
      throw new InputError(`${directory}: contains no ${RESULT_FILE}`);
    }
    return files;
  });
  const listUniquePaths = (kind: keyof RunFilePaths) => [...new Set(directoryFiles.flatMap((files) => files[kind]))];
  const runFilePaths = listUniquePaths('runFilePaths');
  const resultPaths = readResultFiles({ runFilePaths, resultPaths: listUniquePaths('resultPaths') });
  const runFiles = runFilePaths.map(readRunFile);
  return {
    ...deduplicateTrials({ planned: runFiles.flatMap(({ planned }) => planned), results: [...resultPaths.keys()] }),
    sources: runFiles.flatMap(({ source }) => source ?? []),
    resultPaths,
  };
}
