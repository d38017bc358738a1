import { z } from 'zod';
import { DIAGNOSIS_STAGES, type Diagnosis } from '../../results/diagnosis-schema.ts';
import { type FencedBlock, fenceBlocks } from '../judge/fence.ts';
import type { CondensedStep } from './condense.ts';
import { DIAGNOSIS_SYSTEM_PROMPTS } from './prompts.ts';
import {
  citationsSchema,
  type DiagnosisContext,
  queryValidResponse,
  splitStepsIntoParts,
  truncateToBytes,
  validateCitations,
} from './query.ts';

// The fractions of a prompt that are available for each kind of content.
const BACKGROUND_FRACTION = 0.4;
const STEPS_FRACTION = 0.45;
const NOTES_FRACTION = 0.1;

const notesSchema = z.object({
  notes: z.array(z.object({ note: z.string().max(600), steps: citationsSchema })).max(12),
});
const causeSchema = z.object({ stage: z.enum(DIAGNOSIS_STAGES), reason: z.string().min(1), steps: citationsSchema });

/**
 * Has the judge name the earliest stage at which an unresolved trial failed. A trajectory that needs several prompts is
 * read in order, with the judge's notes carried from each part to the next, and the last prompt requests the decision.
 *
 * @param backgroundBlocks The request, the references and the patch, which are included in every prompt.
 * @returns The cause, or undefined if `steps` is empty.
 */
export async function judgeCause(
  context: DiagnosisContext,
  backgroundBlocks: FencedBlock[],
  steps: CondensedStep[],
): Promise<Diagnosis['cause']> {
  const { maxPromptBytes } = context;
  const maxBlockBytes = (maxPromptBytes * BACKGROUND_FRACTION) / backgroundBlocks.length;
  const background = backgroundBlocks.map(({ heading, body }) => ({
    heading,
    body: truncateToBytes(body, maxBlockBytes),
  }));
  const parts = splitStepsIntoParts(steps, maxPromptBytes * STEPS_FRACTION);
  let notes: z.output<typeof notesSchema>['notes'] = [];
  for (const part of parts) {
    const notesBlock = {
      heading: 'your notes on the earlier steps',
      body: truncateToBytes(JSON.stringify(notes), maxPromptBytes * NOTES_FRACTION),
    };
    const blocks = [...background, ...(notes.length > 0 ? [notesBlock] : []), ...part.blocks];
    const prompt = `${fenceBlocks(blocks)}\nThe data ends here.`;
    const shownIds = new Set([...part.stepIds, ...notes.flatMap((note) => note.steps)]);
    if (part === parts.at(-1)) {
      return queryValidResponse(context, {
        system: DIAGNOSIS_SYSTEM_PROMPTS.cause,
        prompt,
        schema: causeSchema,
        validate: (cause) => validateCitations(cause.steps, shownIds, 'The decision'),
      });
    }
    ({ notes } = await queryValidResponse(context, {
      system: DIAGNOSIS_SYSTEM_PROMPTS.notes,
      prompt,
      schema: notesSchema,
      validate: (response) =>
        response.notes.flatMap((note, index) => validateCitations(note.steps, shownIds, `Note ${index + 1}`)),
    }));
  }
  return undefined;
}
