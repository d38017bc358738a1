import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { getErrorMessage, InfrastructureError, InputError, isInfrastructureError } from '../common/errors.ts';
import { writeFileAtomic } from '../common/filesystem.ts';
import type { Usage } from '../common/usage.ts';
import { getArmTaskKey } from './deduplication.ts';
import {
  findRunFiles,
  RESULT_FILE,
  RUN_FILE,
  type RunFile,
  readResultFile,
  readResultFiles,
  readRunFile,
} from './run-reader.ts';
import { type ArmInfo, FORMAT_VERSION, isGraded, type PlannedTrials, type TrialResult } from './schema.ts';

/** The time after which the lock of a killed run expires. A run that finds a lock retries for slightly longer. */
const LOCK_STALE_MS = 10_000;
const LOCK_RETRY_INTERVAL_MS = 500;
/**
 * Disk space that is reserved while the directory is open, so that a trial can still be written when the disk fills.
 */
const RESERVE_BYTES = 8 << 20;
/** The subdirectory in which a trial is written before it is renamed to its final path. */
const STAGING_DIRECTORY = '.partial';
/** The suffix of a staged trial whose files have all been written. */
const COMPLETE_SUFFIX = '.whole';
/** The subdirectory that keeps the trials that later ones replaced. */
const REPLACED_DIRECTORY = '.replaced';

/** Returns the key that identifies a trial within a run. It is also the trial's path under `trials/`. */
export const formatTrialKey = (armId: string, taskId: string, trialNumber: number) =>
  `${armId}/${taskId}/trial-${trialNumber}`;

export const getResultKey = ({ arm, task, trial }: TrialResult) => formatTrialKey(arm.id, task.id, trial);

/** The content of `run.json`, apart from its format version. */
type RunSettings = Omit<RunFile, 'format'>;

interface StoredTrial {
  directory: string;
  result: TrialResult;
}

interface TrialFiles {
  result: TrialResult;
  /** The content of every file of the trial, including `result.json`, by relative path. */
  files: Record<string, string | Buffer>;
}

/**
 * A run directory that this process has locked for writing. Disposing of it releases the lock.
 * Writes are atomic: if the process is killed, each trial is either complete or missing.
 */
export class RunDirectory implements AsyncDisposable {
  readonly path: string;
  /** The trials in the directory, by trial key. */
  readonly trials = new Map<string, StoredTrial>();
  readonly #lock: AsyncDisposable;
  #reserveFile?: FileHandle;

  private constructor(path: string, directoryLock: AsyncDisposable) {
    this.path = path;
    this.#lock = directoryLock;
  }

  /**
   * Creates or resumes the run directory at `path`, and writes its `run.json`.
   *
   * @param settings The run's sandbox kind, judge, provenance and plan. The plan is merged with that of an earlier run.
   * @param onLockLost Called if another process takes or removes the lock.
   * @throws {InputError} If another run has the lock, `path` is not writable, or its trials conflict with `settings`.
   * @throws {InfrastructureError} If the disk is full.
   */
  static async open(path: string, settings: RunSettings, onLockLost: (error: Error) => void): Promise<RunDirectory> {
    const runDirectory = new RunDirectory(path, await acquireLock(path, onLockLost));
    try {
      await runDirectory.#resumeRun(settings);
      return runDirectory;
    } catch (error) {
      await runDirectory[Symbol.asyncDispose]();
      throw isDiskFullError(error) ? createDiskFullError(path, error) : error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#reserveFile?.close();
    await this.#lock[Symbol.asyncDispose]();
  }

  /**
   * Returns the usage of every trial that this directory has paid for, replaced trials included, and of `otherResults`.
   * An agent run counts once however often its patch was graded, each grading counts, and a reused trial does not.
   */
  listUsage(otherResults: TrialResult[] = []): Usage[] {
    const replacedPath = join(this.path, REPLACED_DIRECTORY);
    const replacedResults = existsSync(replacedPath) ? findRunFiles(replacedPath).resultPaths.map(readResultFile) : [];
    const currentResults = [...this.trials.values()].map(({ result }) => result);
    const results = [...otherResults, ...replacedResults, ...currentResults].filter(({ reused }) => !reused);
    const agentRuns = new Map(results.map((result) => [result.id ?? result, result]));
    return [
      ...[...agentRuns.values()].flatMap(({ usage, retriedUsage }) => [usage, retriedUsage]),
      ...results.map(({ judgeUsage }) => judgeUsage),
    ].flatMap((usage) => usage ?? []);
  }

  /**
   * Writes a trial. An existing trial with the same key moves to `.replaced`.
   *
   * @returns The trial's directory.
   * @throws {InfrastructureError} If the disk is full. The trial is still written if it fits in the reserved space.
   */
  async writeTrial(trial: TrialFiles): Promise<string> {
    try {
      return await this.#writeAtomically(trial);
    } catch (error) {
      if (!isDiskFullError(error)) throw error;
      await this.#reserveFile?.close();
      await this.#writeAtomically(trial).catch(() => {});
      throw createDiskFullError(this.path, error);
    }
  }

  async #writeAtomically({ result, files }: TrialFiles): Promise<string> {
    const trialDirectory = this.#getTrialDirectory(result);
    const stagingPath = join(this.path, STAGING_DIRECTORY, randomUUID());
    // Replacing a trial takes two renames. If the process is killed between them, the next run finds the new one here.
    const completePath = `${stagingPath}${COMPLETE_SUFFIX}`;
    try {
      for (const [path, content] of Object.entries(files)) {
        await mkdir(dirname(join(stagingPath, path)), { recursive: true });
        await writeFile(join(stagingPath, path), content, { flush: true });
      }
      await rename(stagingPath, completePath);
    } catch (error) {
      await rm(stagingPath, { recursive: true, force: true });
      throw error;
    }
    await this.#commitStagedTrial(completePath, result);
    return trialDirectory;
  }

  #getTrialDirectory(result: TrialResult, parentName = 'trials'): string {
    const trialKey = getResultKey(result);
    // The ids may come from another tool's results, so they are not known to be safe as path segments.
    if (trialKey.split('/').some((segment) => segment.startsWith('.'))) {
      throw new InputError(
        `${trialKey} is not a valid trial directory: no part of an arm or task id may start with ".".`,
      );
    }
    return join(this.path, parentName, trialKey);
  }

  async #commitStagedTrial(completePath: string, result: TrialResult): Promise<void> {
    const trialKey = getResultKey(result);
    const directory = this.#getTrialDirectory(result);
    await mkdir(dirname(directory), { recursive: true });
    // `directory` exists without an entry in `trials` if the user deleted a corrupt result.json but not its other
    // files.
    for (const previousDirectory of [this.trials.get(trialKey)?.directory, directory]) {
      if (previousDirectory && existsSync(previousDirectory)) await this.#moveToReplaced(previousDirectory, result);
    }
    await rename(completePath, directory);
    this.trials.set(trialKey, { directory, result });
  }

  async #moveToReplaced(trialDirectory: string, result: TrialResult): Promise<void> {
    const destination = `${this.#getTrialDirectory(result, REPLACED_DIRECTORY)}-${randomUUID()}`;
    await mkdir(dirname(destination), { recursive: true });
    await rename(trialDirectory, destination);
  }

  /** Commits the complete trials that a killed run left in the staging directory, and deletes everything else there. */
  async #recoverStagedTrials(): Promise<void> {
    const stagingDirectory = join(this.path, STAGING_DIRECTORY);
    await mkdir(stagingDirectory, { recursive: true });
    for (const name of await readdir(stagingDirectory)) {
      const path = join(stagingDirectory, name);
      if (name.endsWith(COMPLETE_SUFFIX)) await this.#commitStagedTrial(path, readResultFile(join(path, RESULT_FILE)));
      else await rm(path, { recursive: true });
    }
  }

  /** The file is unlinked while it is open, so the system frees its space however the process ends. */
  async #reserveDiskSpace(): Promise<void> {
    const path = join(this.path, STAGING_DIRECTORY, 'reserve');
    this.#reserveFile = await open(path, 'w');
    await rm(path);
    await this.#reserveFile.writeFile(Buffer.alloc(RESERVE_BYTES));
  }

  async #resumeRun(settings: RunSettings): Promise<void> {
    await this.#recoverStagedTrials();
    const resultPaths = readResultFiles(findRunFiles(this.path));
    const runFilePath = join(this.path, RUN_FILE);
    const previousRun = existsSync(runFilePath) ? readRunFile(runFilePath) : undefined;
    const findPlanConflict = createPlanConflictFinder(settings.planned);

    const resultsWithWork = [...resultPaths.keys()].filter(hasScoreOrPatch);
    const conflict =
      resultsWithWork.map(findPlanConflict).find(Boolean) ??
      (previousRun && findSettingsConflict(resultsWithWork, previousRun, settings));
    if (conflict) throw new InputError(`${this.path} contains ${conflict}. Use another --out directory.`);

    const hasSandboxChanged = previousRun && previousRun.sandbox !== settings.sandbox;
    for (const [result, path] of resultPaths) {
      if (hasSandboxChanged || findPlanConflict(result)) await this.#moveToReplaced(dirname(path), result);
      else this.trials.set(getResultKey(result), { directory: dirname(path), result });
    }

    // The previous plan is kept, so that its missing trials are still reported.
    const previousPlan = previousRun?.planned.filter((entry) => !findPlanConflict(entry)) ?? [];
    const runFile: RunFile = {
      format: FORMAT_VERSION,
      ...settings,
      planned: mergePlans(previousPlan, settings.planned),
    };
    await this.#reserveDiskSpace();
    await writeFileAtomic(runFilePath, `${JSON.stringify(runFile, null, 2)}\n`, join(this.path, STAGING_DIRECTORY));
  }
}

/**
 * A trial with neither a score nor a patch does not restrict the settings, so a corrected config can resume the run.
 */
const hasScoreOrPatch = (result: TrialResult) => isGraded(result) || result.ending !== undefined;

/** The returned callback describes how a stored trial or plan entry conflicts with `planned`, if it does. */
function createPlanConflictFinder(planned: PlannedTrials[]) {
  const getArmVersion = ({ digest, skillDigest }: ArmInfo) => `${digest} ${skillDigest}`;
  const taskDigests = new Map(planned.map(({ task }) => [task.id, task.digest]));
  const armVersions = new Map(planned.map(({ arm }) => [arm.id, getArmVersion(arm)]));
  return ({ arm, task }: Pick<PlannedTrials, 'arm' | 'task'>): string | undefined => {
    if (taskDigests.has(task.id) && taskDigests.get(task.id) !== task.digest) {
      return `trials of another version of the task ${task.id}`;
    }
    if (armVersions.has(arm.id) && armVersions.get(arm.id) !== getArmVersion(arm)) {
      return `trials of the arm ${arm.id} with other settings`;
    }
    return undefined;
  };
}

/** Describes how the sandbox kind or the judge of the stored `results` conflicts with `settings`, if it does. */
function findSettingsConflict(results: TrialResult[], previousRun: RunFile, settings: RunSettings): string | undefined {
  if (results.length > 0 && previousRun.sandbox !== settings.sandbox) {
    return `trials from the ${previousRun.sandbox} sandbox`;
  }
  if (results.some(isGraded) && previousRun.judge !== settings.judge) {
    return `trials with ${previousRun.judge ? 'another' : 'no'} judge, which "regrade" can change`;
  }
  return undefined;
}

/** Returns one entry for each arm and task: the last one, with the highest trial count of any. */
function mergePlans(...plans: PlannedTrials[][]): PlannedTrials[] {
  const entriesByKey = new Map<string, PlannedTrials>();
  for (const entry of plans.flat()) {
    const key = getArmTaskKey(entry);
    entriesByKey.set(key, { ...entry, trials: Math.max(entry.trials, entriesByKey.get(key)?.trials ?? 0) });
  }
  return [...entriesByKey.values()];
}

const isDiskFullError = (error: unknown) => ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');

const createDiskFullError = (path: string, cause: unknown) =>
  new InfrastructureError(
    `The disk of ${path} is full. Finished trials are kept: free some space, and run again to resume.`,
    { cause },
  );

/** Creates the directory `path` if necessary, and locks it until the result is disposed of. */
async function acquireLock(path: string, onLockLost: (error: Error) => void): Promise<AsyncDisposable> {
  let isLockLost = false;
  try {
    await mkdir(path, { recursive: true });
    const unlock = await lock(path, {
      lockfilePath: join(path, '.lock'),
      stale: LOCK_STALE_MS,
      update: 1000,
      retries: { retries: LOCK_STALE_MS / LOCK_RETRY_INTERVAL_MS + 4, factor: 1, minTimeout: LOCK_RETRY_INTERVAL_MS },
      onCompromised() {
        isLockLost = true;
        onLockLost(new InfrastructureError(`Another run has taken ${path}, or its lock was removed.`));
      },
    });
    // Unlocking a lost lock would throw, and that error would hide the one that stopped the run.
    return { [Symbol.asyncDispose]: async () => (isLockLost ? undefined : unlock()) };
  } catch (error) {
    if (isDiskFullError(error)) throw createDiskFullError(path, error);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'ELOCKED') throw new InputError(`Another run is writing to ${path}.`, { cause: error });
    if (!syscall) throw error;
    const ErrorType = isInfrastructureError(error) ? InfrastructureError : InputError;
    throw new ErrorType(`Cannot write to ${path}: ${getErrorMessage(error)}`, { cause: error });
  }
}
