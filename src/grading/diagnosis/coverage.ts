import { z } from 'zod';
import type { Diagnosis, ReferencePoint } from '../../results/diagnosis-schema.ts';
import { fenceBlocks } from '../judge/fence.ts';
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

/** With this many points, the response fits in the output limit of any model. */
const MAX_POINTS_PER_CALL = 40;

const coverageSchema = z.object({
  points: z.array(z.object({ id: z.string(), covered: z.boolean(), steps: citationsSchema })),
});

/**
 * Has the judge decide which reference `points` the agent knew or acted on. A point is covered if any part of the
 * trajectory shows it. The judge is not told the outcome of the trial.
 *
 * @returns One entry for each of `points`, in the same order.
 */
export async function judgeCoverage(
  context: DiagnosisContext,
  instruction: string,
  steps: CondensedStep[],
  points: (ReferencePoint & { text: string })[],
): Promise<Diagnosis['points']> {
  const { maxPromptBytes } = context;
  const instructionBlock = { heading: 'the request', body: truncateToBytes(instruction, maxPromptBytes / 5) };
  const citationsByPointId = new Map<string, string[]>();
  for (const { stepIds, blocks } of splitStepsIntoParts(steps, maxPromptBytes / 2)) {
    const uncoveredPoints = points.filter(({ id }) => !citationsByPointId.has(id));
    for (const batch of splitPointsIntoBatches(uncoveredPoints, maxPromptBytes / 4)) {
      const pointLines = batch.map(({ id, group, text }) => JSON.stringify({ id, kind: group, point: text }));
      const response = await queryValidResponse(context, {
        system: DIAGNOSIS_SYSTEM_PROMPTS.coverage,
        prompt: `${fenceBlocks([instructionBlock, ...blocks])}\nThe data ends here. The reference points:\n${pointLines.join('\n')}`,
        schema: coverageSchema,
        validate: (candidate) => validateCoverage(candidate, batch, new Set(stepIds)),
      });
      for (const { id, covered, steps: citedIds } of response.points) {
        if (covered && batch.some((point) => point.id === id)) citationsByPointId.set(id, citedIds);
      }
    }
  }
  return points.map(({ id, group }) => ({
    id,
    group,
    covered: citationsByPointId.has(id),
    steps: citationsByPointId.get(id) ?? [],
  }));
}

function validateCoverage(
  response: z.output<typeof coverageSchema>,
  batch: ReferencePoint[],
  shownIds: Set<string>,
): string[] {
  return batch.flatMap(({ id }) => {
    const [entry, ...duplicates] = response.points.filter((point) => point.id === id);
    if (!entry || duplicates.length > 0) return `Point ${id} must be there exactly once.`;
    return entry.covered ? validateCitations(entry.steps, shownIds, `Point ${id}`) : [];
  });
}

/** Splits `points` into consecutive batches of at most `MAX_POINTS_PER_CALL` points and `maxBytes` of JSON. */
function splitPointsIntoBatches<Point>(points: Point[], maxBytes: number): Point[][] {
  const batches: Point[][] = [];
  for (const point of points) {
    const lastBatch = batches.at(-1);
    const fitsLastBatch =
      lastBatch &&
      lastBatch.length < MAX_POINTS_PER_CALL &&
      Buffer.byteLength(JSON.stringify([...lastBatch, point])) <= maxBytes;
    if (fitsLastBatch) lastBatch.push(point);
    else batches.push([point]);
  }
  return batches;
}
