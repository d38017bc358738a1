import { z } from 'zod';
import { findFirstDuplicate } from '../../../common/input/field-schemas.ts';
import { isObject } from '../../../common/json.ts';
import type { EvaluationMethod } from '../../../results/schema.ts';

const JUDGED_TYPES = ['llm_assisted', 'llm', 'llm_judge', 'llm_review', 'judge', 'soft'];

const labelSchema = z.string().trim().toLowerCase().nullish();
const numberSchema = z.coerce.number({ error: 'must be a number' });
const addDefault = (schema: z.ZodType<number>, fallback: number) => z.preprocess((value) => value ?? fallback, schema);

const rubricSchema = z.object({
  id: z.string().trim().min(1),
  name: z.string().nullish(),
  dimension: z.string().nullish(),
  type: labelSchema,
  source_phase: labelSchema,
  phase: labelSchema,
  legacy_type: labelSchema,
  weight: addDefault(numberSchema.nonnegative(), 1),
  max_score: addDefault(numberSchema.positive(), 1),
  pass_threshold: addDefault(numberSchema, 0.5),
});

export type PibenchRubric = z.output<typeof rubricSchema>;

const listSchema = z
  .array(rubricSchema)
  .refine((rubrics) => rubrics.some(({ weight }) => weight > 0), 'must have an item with a weight above 0')
  .superRefine((rubrics, context) => {
    const duplicateId = findFirstDuplicate(rubrics.map(({ id }) => id));
    if (duplicateId) context.addIssue(`has the id "${duplicateId}" twice`);
  });

export const rubricsSchema = z
  .preprocess((value) => (isObject(value) ? value : { rubrics: value }), z.object({ rubrics: listSchema }))
  .transform(({ rubrics }) => rubrics);

export const isJudged = ({ type }: PibenchRubric) => JUDGED_TYPES.includes(type ?? '');

/**
 * Infers an item's method, for which PIBench has no single field. The method only groups items in reports, since the
 * weights determine the score.
 */
export function inferMethod(rubric: PibenchRubric): EvaluationMethod {
  if (isJudged(rubric)) return 'llm';
  const { source_phase, phase, legacy_type, type, id } = rubric;
  const labels = [source_phase, phase, legacy_type, type, id.toLowerCase().split(/[._-]/)[0]];
  const methods = ['static', 'unit', 'integration', 'e2e'] as const;
  return labels.flatMap((label) => methods.filter((method) => method === label))[0] ?? 'integration';
}
