// The steps that the queries for the cause and for the coverage share: fitting a trajectory into prompts, and
// validating the ids of the steps that a response cites.
import { z } from 'zod';
import { truncateMiddle } from '../../common/strings.ts';
import { InvalidResponseError } from '../../llm/client/errors.ts';
import type { ModelClient, ModelQuery, QueryCall } from '../../llm/client/model-client.ts';
import { computeFencedBytes, type FencedBlock } from '../judge/fence.ts';
import { packIntoGroups } from '../judge/prompt-parts.ts';
import type { CondensedStep } from './condense.ts';

export interface DiagnosisContext {
  model: ModelClient;
  /** The size limit of one user prompt. */
  maxPromptBytes: number;
  signal: AbortSignal;
  onCall(call: QueryCall): void;
}

/** Consecutive steps that fit in one prompt. */
interface TrajectoryPart {
  stepIds: string[];
  blocks: FencedBlock[];
}

export const citationsSchema = z.array(z.coerce.string().max(40)).max(10).default([]);

/**
 * Returns the errors, which are sent to the model, for `citedIds` that are empty or not all in `shownIds`.
 *
 * @param subject The part of the response that holds the citations, such as `Note 2`.
 */
export function validateCitations(citedIds: string[], shownIds: Set<string>, subject: string): string[] {
  if (citedIds.length === 0) return [`${subject} cites no step.`];
  return citedIds.every((id) => shownIds.has(id)) ? [] : [`${subject} cites a step that does not exist.`];
}

/** Truncates `text` to at most `maxBytes`. A UTF-16 code unit takes up to 3 bytes, and 50 are left for the marker. */
export const truncateToBytes = (text: string, maxBytes: number) =>
  Buffer.byteLength(text) <= maxBytes ? text : truncateMiddle(text, maxBytes / 3 - 50);

/** Splits `steps` into consecutive parts of at most `maxBytes`. A step that is larger is truncated. */
export function splitStepsIntoParts(steps: CondensedStep[], maxBytes: number): TrajectoryPart[] {
  const entries = steps.map(({ id, text }) => ({
    id,
    block: { heading: `step ${id}`, body: truncateToBytes(text, maxBytes - 100) },
  }));
  return packIntoGroups(entries, ({ block }) => computeFencedBytes([block]), maxBytes).map((group) => ({
    stepIds: group.map(({ id }) => id),
    blocks: group.map(({ block }) => block),
  }));
}

/**
 * Sends `query`, and returns its valid response.
 *
 * @throws {InvalidResponseError} If no attempt returns a valid response.
 */
export async function queryValidResponse<Response>(
  { model, signal, onCall }: DiagnosisContext,
  query: Omit<ModelQuery<Response>, 'signal'>,
): Promise<Response> {
  const { responses, validationErrors } = await model.query({ ...query, signal, onCall });
  const [response] = responses;
  if (response === undefined || validationErrors.length > 0) {
    throw new InvalidResponseError(`The judge's responses were invalid. ${validationErrors[0]}`);
  }
  return response;
}
