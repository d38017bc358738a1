// Diagnoses a graded trial: the stage at which it failed, and the reference points that its trajectory covers.
import { getErrorMessage, getErrorOwner } from '../../common/errors.ts';
import { createPatch } from '../../common/git/tree-operations.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { ContentRejectedError, InvalidResponseError, PromptRejectedError } from '../../llm/client/errors.ts';
import { createModelClient, type QueryCall } from '../../llm/client/model-client.ts';
import type { ModelClientSettings } from '../../llm/client/settings.ts';
import type { Trajectory } from '../../llm/trajectory/atif.ts';
import type { Diagnosis } from '../../results/diagnosis-schema.ts';
import type { TrialResult } from '../../results/schema.ts';
import { listReferencePoints, type References } from '../../suite/references.ts';
import type { Task } from '../../suite/task.ts';
import { removeAgentIdentifiers } from '../judge/agent-identifiers.ts';
import type { FencedBlock } from '../judge/fence.ts';
import { computeDiagnosisIdentity, computeReferencesDigest } from '../judge/identity.ts';
import { judgeCause } from './cause.ts';
import { condenseTrajectory } from './condense.ts';
import { judgeCoverage } from './coverage.ts';
import { DIAGNOSIS_SYSTEM_PROMPTS } from './prompts.ts';
import type { DiagnosisContext } from './query.ts';

/** A rejected prompt is not reduced below this size. */
const MIN_PROMPT_BYTES = 8000;

/** The caller must have redacted secrets from `result`, `patchedTree` and `trajectory`, which are sent to the model. */
interface DiagnosisRequest {
  task: Pick<Task, 'instruction' | 'repository' | 'solution' | 'references'>;
  result: Pick<TrialResult, 'resolved' | 'ending' | 'rejection' | 'items'>;
  patchedTree: FileTree;
  trajectory: Trajectory;
  signal: AbortSignal;
  /** Receives each model call when it ends. */
  onCall?: (call: QueryCall) => void;
}

/**
 * Diagnoses one trial. A diagnosis changes no score, so a failure of the judge is recorded in `diagnosis.undecided`.
 *
 * @returns The diagnosis, and the content of the trial's `logs/diagnosis.json`.
 * @throws Only an internal error, or the reason of the aborted `signal`.
 */
export type Diagnoser = (request: DiagnosisRequest) => Promise<{ diagnosis: Diagnosis; log: string }>;

export function createDiagnoser(settings: ModelClientSettings): Diagnoser {
  const model = createModelClient(settings);
  const identity = computeDiagnosisIdentity(settings);
  const systemPromptLengths = Object.values(DIAGNOSIS_SYSTEM_PROMPTS).map(({ length }) => length);
  const maxPromptBytes = model.maxPromptBytes - Math.max(...systemPromptLengths);

  return async (request) => {
    const { task, signal } = request;
    const calls: QueryCall[] = [];
    const onCall = (call: QueryCall) => {
      calls.push(call);
      request.onCall?.(call);
    };
    const diagnosis: Diagnosis = {
      judge: identity,
      ...(task.references && describeReferences(task.references)),
      ...(await analyzeTrial({ model, maxPromptBytes, signal, onCall }, request)),
    };
    return { diagnosis, log: JSON.stringify({ diagnosis, calls }, null, 2) };
  };
}

function describeReferences(references: References): Pick<Diagnosis, 'references' | 'signedOff'> {
  return {
    references: computeReferencesDigest(references),
    // Plain-text references come from an external suite, so it is unknown whether a person reviewed them.
    signedOff: references.texts ? undefined : Boolean(references['signed-off-by']),
  };
}

/** If the judge fails on the coverage, the result still has the cause that it had already decided. */
async function analyzeTrial(
  context: DiagnosisContext,
  request: DiagnosisRequest,
): Promise<Pick<Diagnosis, 'points' | 'cause' | 'undecided'>> {
  const { task, result, trajectory } = request;
  const obviousReason = result.resolved ? undefined : findObviousFailureReason(result);
  if (obviousReason) return { points: [], cause: { stage: 'other', reason: obviousReason, steps: [] } };

  let cause: Diagnosis['cause'];
  try {
    const steps = condenseTrajectory(trajectory);
    if (steps.length === 0) {
      return { points: [], undecided: 'The trial has no trajectory, as its agent called no model through the proxy' };
    }
    if (!result.resolved) {
      const blocks = await buildBackgroundBlocks(request);
      cause = await retryWithSmallerPrompt(context, (attemptContext) => judgeCause(attemptContext, blocks, steps));
    }
    const referencePoints = task.references ? listReferencePoints(task.references) : [];
    const points = await retryWithSmallerPrompt(context, (attemptContext) =>
      judgeCoverage(attemptContext, task.instruction, steps, referencePoints),
    );
    return { points, cause };
  } catch (error) {
    context.signal.throwIfAborted();
    const isModelFailure = error instanceof PromptRejectedError || error instanceof InvalidResponseError;
    if (!isModelFailure && getErrorOwner(error) === 'internal') throw error;
    return { points: [], cause, undecided: getErrorMessage(error) };
  }
}

/** Returns the reason for a failure that can be explained without a judge. */
function findObviousFailureReason({ ending, rejection }: DiagnosisRequest['result']): string | undefined {
  if (ending === 'timeout') return 'The agent ran out of time.';
  return ending === 'budget' ? 'The agent spent its budget.' : rejection;
}

/** Returns what the judge needs besides the trajectory to find the cause. Blocks that would be empty are omitted. */
async function buildBackgroundBlocks({ task, result, patchedTree }: DiagnosisRequest): Promise<FencedBlock[]> {
  const anonymized = removeAgentIdentifiers(task.repository, patchedTree);
  const failedItems = result.items.filter(({ method, outcome }) => method !== 'llm' && outcome !== 'pass');
  const { clarifications, plan, texts } = task.references ?? {};
  const referenceBodies = texts
    ? Object.fromEntries(Object.entries(texts).map(([kind, text]) => [`the reference ${kind}`, text]))
    : { 'the references': task.references && JSON.stringify({ clarifications, plan }, null, 1) };
  const bodiesByHeading = {
    'the request': task.instruction,
    ...referenceBodies,
    'a patch that resolves it': task.solution && String(await createPatch(task.repository, task.solution)),
    "the developer's patch":
      String(await createPatch(anonymized.baseTree, anonymized.patchedTree)) || 'The developer changed nothing.',
    'the checks that it failed': failedItems.map(({ id, message }) => `${id}: ${message}`).join('\n'),
  };
  return Object.entries(bodiesByHeading).flatMap(([heading, body]) => (body ? { heading, body } : []));
}

/** Runs `operation`, and repeats it with half the prompt size for as long as the provider rejects a prompt's size. */
async function retryWithSmallerPrompt<Result>(
  context: DiagnosisContext,
  operation: (context: DiagnosisContext) => Promise<Result>,
): Promise<Result> {
  try {
    return await operation(context);
  } catch (error) {
    const maxPromptBytes = context.maxPromptBytes / 2;
    const canSmallerPromptHelp = error instanceof PromptRejectedError && !(error instanceof ContentRejectedError);
    if (!canSmallerPromptHelp || maxPromptBytes < MIN_PROMPT_BYTES) throw error;
    return retryWithSmallerPrompt({ ...context, maxPromptBytes }, operation);
  }
}
