// Obtains one sample of the judge's verdicts on a patch.
import type { ModelClient, QueryCall } from '../../llm/client/model-client.ts';
import type { RubricItem } from '../../suite/task.ts';
import { computeFencedBytes, type FencedBlock } from './fence.ts';
import { buildJudgePrompt, JUDGE_SYSTEM_PROMPTS } from './prompts.ts';
import type { Quote, QuoteLocator } from './quotes.ts';
import {
  type EntryParser,
  type JudgeFinding,
  type JudgeVerdict,
  judgeResponseSchema,
  listEntryErrors,
  type ParsedEntry,
  parseFinding,
  parseVerdict,
} from './responses.ts';

/** The values that all calls of one sample share. */
export interface ReviewContext {
  model: ModelClient;
  instruction: string;
  locateQuote: QuoteLocator;
  sampleIndex: number;
  /** The number of bytes in one prompt that are available for source code or findings. */
  maxContentBytes: number;
  signal: AbortSignal;
  onCall(call: QueryCall): void;
}

export type EntriesByItemId<Value> = Map<string, ParsedEntry<Value>>;

/**
 * Returns one sample of the verdicts on `items`. A patch with several `parts` takes one call for each part, to collect
 * findings, and further calls to judge those findings.
 *
 * @throws The errors of `ModelClient.query`.
 */
export function reviewPatch(
  context: ReviewContext,
  parts: FencedBlock[][],
  items: RubricItem[],
): Promise<EntriesByItemId<JudgeVerdict>> {
  return parts.length === 1
    ? queryEntries(context, JUDGE_SYSTEM_PROMPTS.whole, parts.flat(), items, parseVerdict)
    : reviewInParts(context, parts, items);
}

async function reviewInParts(
  context: ReviewContext,
  parts: FencedBlock[][],
  items: RubricItem[],
): Promise<EntriesByItemId<JudgeVerdict>> {
  const verdicts: EntriesByItemId<JudgeVerdict> = new Map();
  const findingBlocks = new Map(items.map(({ id }): [string, FencedBlock[]] => [id, []]));
  let pendingItems = items;

  for (const [index, part] of parts.entries()) {
    const partLabel = `part ${index + 1} of ${parts.length}`;
    const findings = await queryEntries(context, JUDGE_SYSTEM_PROMPTS.part, part, pendingItems, parseFinding);
    for (const [id, { value, error, isEvidenceError }] of findings) {
      // The item cannot be judged, since the part without a valid finding may hold the evidence against it.
      if (error !== undefined) verdicts.set(id, { error: `In ${partLabel}: ${error}`, isEvidenceError });
      else if (value.note || value.for.length + value.against.length > 0) {
        const heading = `findings on ${JSON.stringify(id)} in ${partLabel}`;
        findingBlocks.get(id)?.push({ heading, body: formatFinding(value, context.locateQuote) });
      }
    }
    pendingItems = pendingItems.filter(({ id }) => !verdicts.has(id));
  }

  const getBlocks = (group: RubricItem[]) => group.flatMap(({ id }) => findingBlocks.get(id) ?? []);
  const fitsOnePrompt = computeFencedBytes(getBlocks(pendingItems)) <= context.maxContentBytes;
  for (const group of fitsOnePrompt ? [pendingItems] : pendingItems.map((item) => [item])) {
    const entries = await queryEntries(context, JUDGE_SYSTEM_PROMPTS.findings, getBlocks(group), group, parseVerdict);
    for (const [id, verdict] of entries) verdicts.set(id, verdict);
  }
  return verdicts;
}

/** Serializes `finding` in the format that the `findings` system prompt describes. */
function formatFinding(finding: JudgeFinding, locateQuote: QuoteLocator): string {
  const annotateQuote = ({ file, quote }: Quote) => ({
    file,
    quote,
    written: locateQuote({ file, quote }) === 'added',
  });
  return JSON.stringify({
    note: finding.note,
    for: finding.for.map(annotateQuote),
    against: finding.against.map(annotateQuote),
  });
}

/** Queries the model about `items`, and returns for each the latest valid entry of any attempt, or else an error. */
async function queryEntries<Value>(
  { model, instruction, locateQuote, sampleIndex, signal, onCall }: ReviewContext,
  system: string,
  blocks: FencedBlock[],
  items: RubricItem[],
  parseEntry: EntryParser<Value>,
): Promise<EntriesByItemId<Value>> {
  if (items.length === 0) return new Map();
  const { responses, validationErrors } = await model.query({
    system,
    prompt: buildJudgePrompt(instruction, blocks, items),
    schema: judgeResponseSchema,
    validate: (response) => listEntryErrors(items, (id) => parseEntry(response, id, locateQuote)),
    sampleIndex,
    signal,
    onCall,
  });
  return new Map(
    items.map(({ id }) => {
      const entries = responses.map((response) => parseEntry(response, id, locateQuote));
      const validEntry = entries.find(({ error }) => error === undefined);
      return [id, validEntry ?? entries[0] ?? { error: validationErrors.slice(0, 3).join(' ') }];
    }),
  );
}
