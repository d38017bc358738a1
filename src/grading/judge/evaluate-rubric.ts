// Evaluates the `llm` items of a rubric: it batches the items, fits the patch into prompts and tallies the samples.
import { InputError } from '../../common/errors.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import {
  ContentRejectedError,
  type PromptError,
  ResponseTruncatedError,
  RunawayResponseError,
} from '../../llm/client/errors.ts';
import type { ModelClient, QueryCall } from '../../llm/client/model-client.ts';
import type { ItemResult } from '../../results/schema.ts';
import type { RubricItem } from '../../suite/task.ts';
import { assertJudgeIsUsable, catchPromptError } from './control-query.ts';
import { removeWhitespace } from './diff-lines.ts';
import { computeFencedBytes, type FencedBlock } from './fence.ts';
import { splitSourcesIntoParts } from './prompt-parts.ts';
import { buildJudgePrompt, JUDGE_SYSTEM_PROMPTS } from './prompts.ts';
import { createQuoteLocator } from './quotes.ts';
import {
  type JudgeVerdict,
  judgeResponseSchema,
  listEntryErrors,
  type ParsedEntry,
  parseUnverifiedVerdict,
} from './responses.ts';
import { type EntriesByItemId, type ReviewContext, reviewPatch } from './review.ts';
import { buildSourceFiles, countChangedBytes, rankUnchangedFiles, type SourceFile } from './source-files.ts';

/** With this many items, the response fits in the output limit of any model. */
const MAX_ITEMS_PER_CALL = 12;
const MAX_PARTS = 16;
const MIN_CONTENT_BYTES = 1000;
const MAX_MESSAGE_LENGTH = 1000;
const PATCH_TOO_LARGE_MESSAGE = `The patch is too large to judge: reading it would take more than ${MAX_PARTS} calls.`;

export interface JudgeRequest {
  /** The instruction that the agent received. */
  instruction: string;
  baseTree: FileTree;
  /** The caller must have redacted secrets from it. */
  patchedTree: FileTree;
  items: RubricItem[];
  signal: AbortSignal;
  /** Receives each model call when it ends, so that its cost is known even if the evaluation throws. */
  onCall?: (call: QueryCall) => void;
}

/** How one attempt split the patch. A trial's `logs/judge.json` stores it under these names. */
interface PromptLayout {
  /** The ids of the items in the batch. */
  items: string[];
  /** The headings of the blocks in each part. */
  parts: string[][];
  /** The error message, if the provider rejected a prompt or truncated a response. */
  refused?: string;
}

interface RubricEvaluation {
  items: ItemResult[];
  layouts: PromptLayout[];
}

/** The values that all batches share. */
interface EvaluationContext extends Omit<ReviewContext, 'sampleIndex' | 'maxContentBytes'> {
  sampleCount: number;
  changedFiles: SourceFile[];
  /** Ordered by relevance. */
  unchangedFiles: SourceFile[];
  /** The content size that `judge.context` allows, before any rejection has reduced it. */
  configuredContentBytes: number;
}

const createResults = (items: RubricItem[], outcome: ItemResult['outcome'], message: string): ItemResult[] =>
  items.map(({ id, method }) => ({ id, method, outcome, message }));

const hasAddedCode = ({ lines }: SourceFile) => lines.some(({ mark, text }) => mark === '+' && removeWhitespace(text));

/**
 * Returns the result of each item in `request`, decided by a majority of `sampleCount` samples.
 *
 * @throws The errors that `Judge.evaluateItems` lists.
 */
export async function evaluateRubric(
  model: ModelClient,
  sampleCount: number,
  { instruction, baseTree, patchedTree, items, signal, onCall }: Required<JudgeRequest>,
): Promise<RubricEvaluation> {
  const batches = Array.from({ length: Math.ceil(items.length / MAX_ITEMS_PER_CALL) }, (_, index) =>
    items.slice(index * MAX_ITEMS_PER_CALL, (index + 1) * MAX_ITEMS_PER_CALL),
  );
  const configuredContentBytes = computeMaxContentBytes(model, instruction, batches);
  // This check precedes the diff, which would be slow for a huge patch.
  if (countChangedBytes(baseTree, patchedTree) > configuredContentBytes * MAX_PARTS) {
    return { items: createResults(items, 'error', PATCH_TOO_LARGE_MESSAGE), layouts: [] };
  }
  const files = buildSourceFiles(baseTree, patchedTree);
  const changedFiles = files.filter(({ status }) => status !== 'unchanged');
  if (!changedFiles.some(hasAddedCode)) {
    return { items: createResults(items, 'fail', 'The patch adds or changes no line of source.'), layouts: [] };
  }

  const context: EvaluationContext = {
    model,
    instruction,
    signal,
    onCall,
    sampleCount,
    changedFiles,
    unchangedFiles: rankUnchangedFiles(files, instruction),
    locateQuote: createQuoteLocator(files),
    configuredContentBytes,
  };
  const evaluations: RubricEvaluation[] = [];
  let maxContentBytes = configuredContentBytes;
  for (const batch of batches) {
    const evaluation = await evaluateBatch(context, batch, maxContentBytes);
    evaluations.push(evaluation);
    maxContentBytes = evaluation.maxContentBytes;
  }
  return {
    items: evaluations.flatMap((evaluation) => evaluation.items),
    layouts: evaluations.flatMap(({ layouts }) => layouts),
  };
}

/** Returns the number of bytes in a prompt that remain for source code. It does not depend on the patch. */
function computeMaxContentBytes(model: ModelClient, instruction: string, batches: RubricItem[][]): number {
  const getMaxBytes = (texts: string[]) => Math.max(0, ...texts.map((text) => Buffer.byteLength(text)));
  const prompts = batches.map((batch) => buildJudgePrompt(instruction, [], batch));
  const contentBytes = model.maxPromptBytes - getMaxBytes(Object.values(JUDGE_SYSTEM_PROMPTS)) - getMaxBytes(prompts);
  if (contentBytes < MIN_CONTENT_BYTES) {
    throw new InputError(
      `After the instruction and the rubric, judge.context leaves ${Math.max(0, contentBytes)} bytes for source code; at least ${MIN_CONTENT_BYTES} are required. Raise judge.context.`,
    );
  }
  return contentBytes;
}

/**
 * Evaluates the items in `batch`, and halves the size of the parts for as long as that may avoid a rejection.
 *
 * @returns The evaluation, and the last content size that was tried, with which the next batch starts.
 */
async function evaluateBatch(
  context: EvaluationContext,
  batch: RubricItem[],
  initialContentBytes: number,
): Promise<RubricEvaluation & { maxContentBytes: number }> {
  const splitPatch = (maxBytes: number) =>
    splitSourcesIntoParts(context.changedFiles, context.unchangedFiles, maxBytes);
  const layouts: PromptLayout[] = [];
  let maxContentBytes = initialContentBytes;
  let parts = splitPatch(maxContentBytes);
  if (parts.length > MAX_PARTS) {
    return { items: createResults(batch, 'error', PATCH_TOO_LARGE_MESSAGE), layouts, maxContentBytes };
  }
  for (;;) {
    const outcome = await collectSamples(context, batch, parts, maxContentBytes).catch(catchPromptError);
    layouts.push({
      items: batch.map(({ id }) => id),
      parts: parts.map((part) => part.map(({ heading }) => heading)),
      refused: outcome instanceof Error ? outcome.message : undefined,
    });
    if (!(outcome instanceof Error)) {
      return { items: await tallyBatch(context, batch, outcome), layouts, maxContentBytes };
    }

    const largestPartBytes = Math.min(maxContentBytes, Math.max(...parts.map(computeFencedBytes)));
    const halvedBytes = Math.floor(largestPartBytes / 2);
    const shouldShrink = canSmallerPromptHelp(context, outcome, largestPartBytes) && halvedBytes >= MIN_CONTENT_BYTES;
    const smallerParts = shouldShrink ? splitPatch(halvedBytes) : undefined;
    if (smallerParts && smallerParts.length <= MAX_PARTS) {
      parts = smallerParts;
      maxContentBytes = halvedBytes;
      continue;
    }
    await assertJudgeCanEvaluate(context, batch);
    if (outcome instanceof ResponseTruncatedError) throw outcome;
    const sizeNote = smallerParts ? `${PATCH_TOO_LARGE_MESSAGE} ` : '';
    const prefix = outcome instanceof RunawayResponseError ? '' : "The judge's provider rejected the prompt: ";
    return { items: createResults(batch, 'error', sizeNote + prefix + outcome.message), layouts, maxContentBytes };
  }
}

function canSmallerPromptHelp(context: EvaluationContext, error: PromptError, contentBytes: number): boolean {
  // A prompt that fills most of the context window may leave too few tokens for the response.
  if (error instanceof ResponseTruncatedError) return contentBytes > context.configuredContentBytes / 2;
  return !(error instanceof ContentRejectedError);
}

async function collectSamples(
  context: EvaluationContext,
  batch: RubricItem[],
  parts: FencedBlock[][],
  maxContentBytes: number,
): Promise<EntriesByItemId<JudgeVerdict>[]> {
  const samples: EntriesByItemId<JudgeVerdict>[] = [];
  for (let sampleIndex = 0; sampleIndex < context.sampleCount; sampleIndex++) {
    samples.push(await reviewPatch({ ...context, maxContentBytes, sampleIndex }, parts, batch));
  }
  return samples;
}

/** Returns the result of each item in `batch`. A malformed verdict counts against the patch only if the judge works. */
async function tallyBatch(
  context: EvaluationContext,
  batch: RubricItem[],
  samples: EntriesByItemId<JudgeVerdict>[],
): Promise<ItemResult[]> {
  const getEntries = (itemId: string) => samples.flatMap((sample) => sample.get(itemId) ?? []);
  const results = batch.map((item) => tallyVotes(item, getEntries(item.id)));
  const undecidedEntries = results.flatMap(({ id, outcome }) => (outcome === 'error' ? getEntries(id) : []));
  if (undecidedEntries.some(({ error, isEvidenceError }) => error && !isEvidenceError)) {
    await assertJudgeCanEvaluate(context, batch);
  }
  return results;
}

/** An item passes if more than half of all `entries` pass. It is an error only if the invalid ones could make it pass. */
function tallyVotes({ id, method }: RubricItem, entries: ParsedEntry<JudgeVerdict>[]): ItemResult {
  const verdicts = entries.flatMap(({ value }) => value ?? []);
  const passes = verdicts.filter(({ pass }) => pass);
  const failures = verdicts.filter(({ pass }) => !pass);
  const voteSummary = entries.length > 1 ? `${passes.length} of ${entries.length} samples pass. ` : '';
  const createResult = (outcome: ItemResult['outcome'], text: string): ItemResult => ({
    id,
    method,
    outcome,
    message: (voteSummary + text).slice(0, MAX_MESSAGE_LENGTH),
  });
  if (passes[0] && passes.length * 2 > entries.length) {
    const quoteLines = passes[0].evidence.map(({ file, quote }) => `${file}: ${quote.trim()}`);
    return createResult('pass', [passes[0].reason, ...quoteLines].join('\n'));
  }
  if (failures[0] && failures.length * 2 >= entries.length) return createResult('fail', failures[0].reason);
  return createResult('error', `The judge returned no valid verdict. ${entries.find(({ error }) => error)?.error}`);
}

/** Throws an `InputError` unless the judge returns well-formed verdicts on `batch` for an empty patch. */
function assertJudgeCanEvaluate(
  { model, instruction, signal, onCall }: EvaluationContext,
  batch: RubricItem[],
): Promise<void> {
  return assertJudgeIsUsable(model, {
    system: JUDGE_SYSTEM_PROMPTS.whole,
    prompt: buildJudgePrompt(instruction, [{ heading: 'the patch', body: 'The patch is empty.' }], batch),
    schema: judgeResponseSchema,
    validate: (response) => listEntryErrors(batch, (id) => parseUnverifiedVerdict(response, id)),
    signal,
    onCall,
  });
}
