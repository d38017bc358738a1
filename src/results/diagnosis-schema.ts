// The stored form of a trial's diagnosis. Its categories are those of section 4 of the SWE-RPG paper.
import { z } from 'zod';

/** The stages of an agent's work, in order. An unresolved trial is attributed to the first stage that had an error. */
export const DIAGNOSIS_STAGES = ['requirement', 'planning', 'code-generation', 'other'] as const;
export const CLARIFICATION_CATEGORIES = ['C1', 'C2', 'C3', 'C4', 'C5', 'C6'] as const;
export const PLAN_DIMENSIONS = ['goal', 'location', 'approach', 'constraints', 'validation'] as const;
/** The groups over which the coverage of reference points is reported. */
export const REFERENCE_GROUPS = [...CLARIFICATION_CATEGORIES, ...PLAN_DIMENSIONS] as const;
/** Every diagnosed trial has exactly one of these outcomes. */
export const DIAGNOSIS_OUTCOMES = ['resolved', ...DIAGNOSIS_STAGES, 'undecided'] as const;

export type DiagnosisStage = (typeof DIAGNOSIS_STAGES)[number];
export type ReferenceGroup = (typeof REFERENCE_GROUPS)[number];
export type DiagnosisOutcome = (typeof DIAGNOSIS_OUTCOMES)[number];

export const CLARIFICATION_CATEGORY_NAMES: Record<(typeof CLARIFICATION_CATEGORIES)[number], string> = {
  C1: 'Functional intent',
  C2: 'Business semantics',
  C3: 'Technical context',
  C4: 'Interface and protocol',
  C5: 'Code structure and naming',
  C6: 'Data-structure semantics',
};

/** A clarification, or one dimension of a plan step, that the judge looks for in a trajectory. */
export interface ReferencePoint {
  id: string;
  group: ReferenceGroup;
}

/** Step numbers in `trajectory.json`. A subagent's step is prefixed with the subagent's id and a slash. */
const stepNumbersSchema = z.array(z.string());

export const diagnosisSchema = z.object({
  judge: z.string(),
  /** A digest of the task's references, if it has any. */
  references: z.string().optional(),
  /** Whether a person has reviewed the references. */
  signedOff: z.boolean().optional(),
  /** Omitted if the trial is resolved or its stage is undecided. */
  cause: z.object({ stage: z.enum(DIAGNOSIS_STAGES), reason: z.string(), steps: stepNumbersSchema }).optional(),
  points: z
    .array(
      z.object({ id: z.string(), group: z.enum(REFERENCE_GROUPS), covered: z.boolean(), steps: stepNumbersSchema }),
    )
    .default([]),
  /** The reason why `cause` or `points` is missing. */
  undecided: z.string().optional(),
});
export type Diagnosis = z.output<typeof diagnosisSchema>;
