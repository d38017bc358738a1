// Generates clarifications as in SWE-RPG, Figure 2, A. The taxonomy is the paper's; the examples are Rubricon's own.
import { z } from 'zod';
import { CLARIFICATION_CATEGORIES, CLARIFICATION_CATEGORY_NAMES } from '../../results/diagnosis-schema.ts';
import { type Clarification, clarificationSchema, type PlanStep } from '../../suite/references.ts';
import type { AnnotationContext } from './annotation-context.ts';
import { type AnnotationInput, SOURCES_PROMPT } from './plan.ts';

const MAX_CLARIFICATIONS = 8;

const EXAMPLES_BY_CATEGORY: Record<(typeof CLARIFICATION_CATEGORIES)[number], string[]> = {
  C1: [
    'Should blank rows be skipped in every export, or only in the one that the report names? Only in that one.',
    'Is the new flag on by default? No: callers who do not ask for it must see no change.',
  ],
  C2: [
    'Does a voucher that expires today still count? Yes, until the end of the day in the time zone of the shop.',
    'Who bears the odd cent when a bill is split? The first payer.',
  ],
  C3: [
    'Can two threads reach the cache at once? Yes, so an entry must never be seen half made.',
    'Which versions of the runtime must it work on? All that the project tests on, which rules out newer syntax.',
  ],
  C4: [
    'How does a caller learn that the key is unknown? By the same kind of error that the other lookups raise.',
    'Does the asynchronous client get the option too? Yes, with the same name and default.',
  ],
  C5: [
    'Where does a new output format belong? Beside the others, registered in the same way.',
    'May the parser depend on the renderer? No: dependencies run the other way.',
  ],
  C6: [
    'Is an empty list the same as an absent one? No: empty means "none", and absent means "the default".',
    'Must the order of entries be kept? Yes, the order in which they were first added.',
  ],
};

const CATEGORY_DESCRIPTIONS = CLARIFICATION_CATEGORIES.map((id) =>
  [`${id}, ${CLARIFICATION_CATEGORY_NAMES[id]}:`, ...EXAMPLES_BY_CATEGORY[id].map((example) => `  - ${example}`)].join(
    '\n',
  ),
);

const SYNTHESIS_PROMPT = `Find what a request leaves unsaid. ${SOURCES_PROMPT} plan.json is a plan that has been shown to reproduce the patch.

List the questions that a developer must answer to get the change right, and that the request leaves open or only implies. \
Leave out what it says outright. An answer states what is required, not how the patch does it. These are the categories, with \
examples from other projects. Not every one need occur.

${CATEGORY_DESCRIPTIONS.join('\n')}

Answer with at most ${MAX_CLARIFICATIONS}: {"clarifications": [{"category": "C1", "question": "...", "answer": "...", "evidence": "..."}]}
"evidence" says where in the repository, the discussion, the patch or the tests the answer can be seen.`;

const REVIEW_PROMPT = `Check clarifications of a request. ${SOURCES_PROMPT} plan.json is a plan that has been shown to reproduce the patch, \
and clarifications.json has the questions and answers.

For each, in order, look for yourself, and say whether the evidence supports the answer; whether it agrees with the plan; and \
whether it leaks the implementation, by giving code or the patch's private details instead of a requirement.
Answer {"checks": [{"reason": "...", "supported": true, "consistent": true, "leaks": false}]}.`;

const reviewSchema = z.object({ supported: z.boolean(), consistent: z.boolean(), leaks: z.boolean() });

/**
 * Generates clarifications of the request, and retains those that pass a separate review by the agent.
 *
 * @param plan The verified plan of the change.
 * @throws {AnnotationError} If the agent returns no valid response.
 */
export async function generateClarifications(
  context: AnnotationContext,
  input: AnnotationInput,
  plan: PlanStep[],
): Promise<{ clarifications: Clarification[]; rejectedCount: number }> {
  const material = { ...input.material, 'plan.json': plan };
  const { clarifications: drafts } = await context.queryAgent({
    instruction: SYNTHESIS_PROMPT,
    repository: input.baseTree,
    material,
    schema: z.object({ clarifications: z.array(clarificationSchema).max(MAX_CLARIFICATIONS) }),
  });
  if (drafts.length === 0) return { clarifications: drafts, rejectedCount: 0 };
  const { checks: reviews } = await context.queryAgent({
    instruction: REVIEW_PROMPT,
    repository: input.baseTree,
    material: { ...material, 'clarifications.json': drafts },
    schema: z.object({ checks: z.array(reviewSchema).length(drafts.length) }),
  });
  const clarifications = drafts.filter((_, index) => {
    const review = reviews[index];
    return review?.supported && review.consistent && !review.leaks;
  });
  return { clarifications, rejectedCount: drafts.length - clarifications.length };
}
