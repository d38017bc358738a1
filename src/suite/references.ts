// The intermediate ground truths of SWE-RPG, section 3.2: the clarifications of a request, and a sufficient plan.
import { z } from 'zod';
import { createListSchema, createObjectSchema, textSchema } from '../common/input/field-schemas.ts';
import { CLARIFICATION_CATEGORIES, type ReferencePoint } from '../results/diagnosis-schema.ts';

export const REFERENCES_FILE = 'references.yml';

const MAX_POINTS = 150;

const proseSchema = textSchema.max(4000);

export const clarificationSchema = createObjectSchema({
  category: z
    .string()
    .toUpperCase()
    .pipe(z.enum(CLARIFICATION_CATEGORIES))
    .describe('The category of the question, from C1 to C6.'),
  question: proseSchema.describe('A question that the request does not answer.'),
  answer: proseSchema.describe('The answer that a maintainer would give.'),
  evidence: proseSchema.optional().describe('Where a reviewer can verify the answer.'),
});

export const planStepSchema = createObjectSchema({
  goal: proseSchema.describe('What the step achieves.'),
  location: createListSchema(proseSchema)
    .refine(({ length }) => length > 0, 'needs a file')
    .describe('The files that the step changes.'),
  approach: proseSchema.describe('How the step changes those files.'),
  constraints: createListSchema(proseSchema).default([]).describe('What the step must preserve.'),
  validation: createListSchema(proseSchema).default([]).describe('How to verify the step.'),
});

export const referencesSchema = createObjectSchema({
  'labelled-by': textSchema.optional().describe('The model that wrote the references.'),
  'signed-off-by': textSchema
    .optional()
    .describe('The person who has checked the references. Without it, reports call them model-labelled.'),
  clarifications: createListSchema(clarificationSchema)
    .default([])
    .describe('Questions that the request leaves open, with their answers.'),
  plan: createListSchema(planStepSchema)
    .default([])
    .describe('Steps that are sufficient to resolve the request, in order.'),
}).refine((references) => listReferencePoints(references).length <= MAX_POINTS, `has more than ${MAX_POINTS} points`);

type DescribedPoint = ReferencePoint & { text: string };
export type Clarification = z.output<typeof clarificationSchema>;
export type PlanStep = z.output<typeof planStepSchema>;
export type References = z.output<typeof referencesSchema> & {
  /** The references of an external suite as unstructured text, by kind. They have no points. */
  texts?: Record<string, string>;
};

/** Splits references into the points whose coverage is judged individually. Their ids are stored in results. */
export function listReferencePoints(references: {
  clarifications: Clarification[];
  plan: PlanStep[];
}): DescribedPoint[] {
  const clarificationPoints = references.clarifications.map(({ category, question, answer }, index) => ({
    id: `Q${index + 1}`,
    group: category,
    text: `${question} ${answer}`,
  }));
  return [...clarificationPoints, ...references.plan.flatMap(listStepPoints)];
}

function listStepPoints(step: PlanStep, stepIndex: number): DescribedPoint[] {
  const { goal, location, approach, constraints, validation } = step;
  const textsByGroup = { goal: [goal], location: [location.join(', ')], approach: [approach], constraints, validation };
  return (Object.entries(textsByGroup) as [keyof typeof textsByGroup, string[]][]).flatMap(([group, texts]) =>
    texts.map((text, index) => ({
      id: `S${stepIndex + 1}.${group}${texts.length > 1 ? `.${index + 1}` : ''}`,
      group,
      text,
    })),
  );
}
