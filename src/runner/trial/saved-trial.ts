// Reads a trial of an earlier run, so that its patch can be graded again.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoizeByKey } from '../../common/collections.ts';
import { computeDigest } from '../../common/digest.ts';
import { getErrorMessage, InputError } from '../../common/errors.ts';
import { applyPatch } from '../../common/git/tree-operations.ts';
import { readJsonFile } from '../../common/input/json-file.ts';
import { hasSecretPlaceholder, type Redactor } from '../../common/redaction.ts';
import { walkDirectory } from '../../common/tree/disk.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { RESULT_FILE, readResultFile } from '../../results/run-reader.ts';
import type { TrialResult } from '../../results/schema.ts';
import type { Task } from '../../suite/task.ts';
import type { SavedTrial, Trial } from '../plan/plan.ts';
import type { TrialPatch } from './context.ts';
import {
  decryptPatch,
  listEvaluatorGrades,
  SEALED_PATCH_FILE,
  type SealedPatch,
  sealedPatchSchema,
} from './sealed-patch.ts';

export const PATCH_FILE = 'patch.diff';
/** The files that the agent phase writes. Regrading carries them over, and replaces all others. */
const AGENT_PHASE_FILES = ['trajectory.json', 'logs/agent.log', 'logs/tool-setup.log'];
const MAX_SEALED_PATCH_MIB = 500;

type PatchTarget = Pick<Task, 'id' | 'repository'>;

/** Hashes the instruction and the starting repository. Any version of a task with the same digest can grade a patch. */
export const computeTaskInputDigest = memoizeByKey(({ instruction, driver }: Task) =>
  computeDigest([instruction, driver.identifyRepository()]),
);

export const isSavedTrial = (trial: Trial | SavedTrial): trial is SavedTrial => Boolean(trial.savedTrialDirectory);

/**
 * Reads the result, the patch and the agent's files of the trial in `directory`.
 * @param redactor Supplies the secrets that restore a redacted patch. If one is missing, the patch stays redacted and
 * its `sealedPatch` is set.
 * @returns No `patch` if the agent did not finish.
 * @throws InputError if a file is missing or corrupt, or the patch does not apply to `task.repository`.
 */
export async function readSavedTrial(
  directory: string,
  task: PatchTarget,
  redactor: Redactor,
): Promise<{ result: TrialResult; patch?: TrialPatch; files: Record<string, string> }> {
  const result = readResultFile(join(directory, RESULT_FILE));
  const agentFiles = Array.from(walkDirectory(directory)).filter(({ path }) => AGENT_PHASE_FILES.includes(path));
  const files = Object.fromEntries(agentFiles.map(({ path, read }) => [path, read().content.toString()]));
  if (result.status === 'unscored' && !result.ending) return { result, files };
  return { result, files, patch: await readSavedPatch(directory, task, result, redactor) };
}

async function readSavedPatch(
  directory: string,
  task: PatchTarget,
  result: TrialResult,
  { secrets }: Redactor,
): Promise<TrialPatch> {
  const baseTree = task.repository;
  const [patchPath, sealedPatchPath] = [join(directory, PATCH_FILE), join(directory, SEALED_PATCH_FILE)];
  if (!existsSync(patchPath)) throw new InputError(`${patchPath}: no such file`);
  const patchedTree = await applySavedPatch(task, readFileSync(patchPath), patchPath);
  if (!hasSecretPlaceholder(baseTree, patchedTree)) return { baseTree, patchedTree };

  const sealedPatch: SealedPatch = existsSync(sealedPatchPath)
    ? readJsonFile(sealedPatchPath, sealedPatchSchema, MAX_SEALED_PATCH_MIB)
    : { items: listEvaluatorGrades(result.items) };
  const exactPatch = sealedPatch.encrypted && (await decryptPatch(sealedPatch.encrypted, secrets, sealedPatchPath));
  return exactPatch
    ? { baseTree, patchedTree: await applySavedPatch(task, exactPatch, sealedPatchPath) }
    : { baseTree, patchedTree, sealedPatch };
}

function applySavedPatch({ id, repository }: PatchTarget, patch: Buffer, path: string): Promise<FileTree> {
  return applyPatch(repository, patch).catch((cause) => {
    if (!(cause instanceof InputError)) throw cause;
    const message = `${path} cannot be applied to the starting repository of ${id}: ${getErrorMessage(cause)}`;
    throw new InputError(message, { cause });
  });
}
