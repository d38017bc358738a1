import { isDeepStrictEqual } from 'node:util';
import { createPatch } from '../../common/git/tree-operations.ts';
import { hasSecretPlaceholder, type Redactor, redactChanges } from '../../common/redaction.ts';
import { truncateMiddle } from '../../common/strings.ts';
import type { RunDirectory } from '../../results/run-directory.ts';
import type { ItemResult, TrialResult } from '../../results/schema.ts';
import type { ArtifactCollector } from '../../suite/artifact-collector.ts';
import type { TrialOutput, TrialPatch } from './context.ts';
import { PATCH_FILE } from './saved-trial.ts';
import { encryptPatch, listEvaluatorGrades, SEALED_PATCH_FILE, type SealedPatch } from './sealed-patch.ts';

const MAX_MESSAGE_LENGTH = 2000;
const REDACTED_NOTE =
  'The patch was graded with its secrets redacted. Each evaluator item has the same outcome as with them.';
const REDACTED_REASON =
  'The saved patch had a secret redacted, which may have changed its score. Set the secrets of the original run and repeat the command, or run the agent again.';

export interface TrialDestination {
  runDirectory: RunDirectory;
  /** Aborted if another process takes the lock of `runDirectory`, after which nothing may be written there. */
  lockSignal: AbortSignal;
}

export interface WrittenTrial extends Pick<TrialOutput, 'fatalError'> {
  /** The redacted result, as it is stored. */
  result: TrialResult;
  directory: string;
}

interface TrialArtifacts {
  result: TrialResult;
  /** Every file of the trial's directory, by relative path. */
  files: Record<string, string | Buffer>;
}

/**
 * Redacts a trial and writes it to the run directory. This is a trial's only path to the disk.
 * @throws InfrastructureError if the disk is full or the lock was lost.
 */
export async function writeTrial(
  { runDirectory, lockSignal, redactor }: TrialDestination & { redactor: Redactor },
  output: TrialOutput,
  artifacts: ArtifactCollector,
): Promise<WrittenTrial> {
  const trialArtifacts = await buildTrialArtifacts(output, artifacts.toRecord(), redactor);
  lockSignal.throwIfAborted();
  const directory = await runDirectory.writeTrial(trialArtifacts);
  return { result: trialArtifacts.result, directory, fatalError: output.fatalError };
}

/**
 * Returns the redacted result and files of a trial.
 * @param textFiles The logs and the trajectory, by relative path.
 */
export async function buildTrialArtifacts(
  { result: unredactedResult, patch }: TrialOutput,
  textFiles: Record<string, string>,
  redactor: Redactor,
): Promise<TrialArtifacts> {
  const checkedResult = patch?.sealedPatch ? checkRedactedGrade(unredactedResult, patch.sealedPatch) : unredactedResult;
  const result = redactResult(checkedResult, redactor);
  return {
    result,
    files: {
      ...Object.fromEntries(Object.entries(textFiles).map(([path, text]) => [path, redactor.redactText(text)])),
      ...(patch ? await createPatchFiles(patch, result.items, redactor) : { [PATCH_FILE]: '' }),
      'result.json': `${JSON.stringify(result, null, 2)}\n`,
    },
  };
}

/** Redacts and truncates every field that may hold text from the agent, the task or a model. */
function redactResult(result: TrialResult, redactor: Redactor): TrialResult {
  // Redaction comes first, since it would not recognize a secret that truncation has split.
  const sanitizeText = (text: string) => truncateMiddle(redactor.redactText(text), MAX_MESSAGE_LENGTH);
  const { rejection, notes, toolCalls, items } = result;
  const sharedFields = {
    rejection: rejection && sanitizeText(rejection),
    toolCalls:
      toolCalls && Object.fromEntries(Object.entries(toolCalls).map(([name, count]) => [sanitizeText(name), count])),
    notes: notes?.length ? notes.map(sanitizeText) : undefined,
    items: items.map((item) => ({ ...item, message: item.message && sanitizeText(item.message) })),
  };
  if (result.status === 'unscored') {
    return { ...result, ...sharedFields, reason: result.reason && sanitizeText(result.reason) };
  }
  const diagnosis = result.diagnosis && {
    ...result.diagnosis,
    cause: result.diagnosis.cause && { ...result.diagnosis.cause, reason: sanitizeText(result.diagnosis.cause.reason) },
    undecided: result.diagnosis.undecided && sanitizeText(result.diagnosis.undecided),
  };
  return { ...result, ...sharedFields, diagnosis };
}

/** Returns the redacted patch and, if it contains the redaction placeholder, the sealed exact patch. */
async function createPatchFiles(patch: TrialPatch, items: ItemResult[], redactor: Redactor) {
  const { baseTree, patchedTree } = patch;
  const { tree: redactedTree, secrets } = redactChanges(baseTree, patchedTree, redactor);
  const sealPatch = async (): Promise<SealedPatch> => ({
    items: listEvaluatorGrades(items),
    encrypted: await encryptPatch(await createPatch(baseTree, patchedTree), secrets),
  });
  // A placeholder that the agent wrote itself is sealed too. It needs no secret, which shows that the patch is exact.
  const sealedPatch = patch.sealedPatch ?? (hasSecretPlaceholder(baseTree, redactedTree) && (await sealPatch()));
  return {
    ...(sealedPatch && { [SEALED_PATCH_FILE]: JSON.stringify(sealedPatch) }),
    [PATCH_FILE]: await createPatch(baseTree, redactedTree),
  };
}

/** The grade of redacted code counts only if it equals that of the exact code. Otherwise the trial is unscored. */
function checkRedactedGrade(result: TrialResult, sealedPatch: SealedPatch): TrialResult {
  if (result.status !== 'graded') return result;
  const sortGrades = (grades: SealedPatch['items']) =>
    grades.map(({ id, outcome, score }) => [id, outcome, score]).sort();
  if (isDeepStrictEqual(sortGrades(listEvaluatorGrades(result.items)), sortGrades(sealedPatch.items))) {
    return { ...result, notes: [...new Set([...(result.notes ?? []), REDACTED_NOTE])] };
  }
  // Without `ending`, a resumed run does not regrade this patch, and runs the agent instead.
  const {
    safe: _safe,
    resolved: _resolved,
    resolvedLoosely: _loosely,
    diagnosis: _diagnosis,
    ending: _ending,
    ...fields
  } = result;
  return { ...fields, status: 'unscored', reason: REDACTED_REASON, items: [] };
}
