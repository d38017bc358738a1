// Generates a plan as in SWE-RPG, Figure 2, B. An agent must reproduce each step's part of the gold patch from that step.
import { stringify } from 'yaml';
import { z } from 'zod';
import { createPatch } from '../../common/git/tree-operations.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { type PlanStep, planStepSchema } from '../../suite/references.ts';
import { type AnnotationContext, AnnotationError } from './annotation-context.ts';
import { applyHunks, formatHunks, type Hunk } from './hunks.ts';

const MAX_STEPS = 10;
const MAX_REVISIONS = 3;

export interface AnnotationInput {
  baseTree: FileTree;
  /** `baseTree` with the gold patch applied, except for its changes to tests. */
  patchedTree: FileTree;
  /** The changes from `baseTree` to `patchedTree`. */
  hunks: Hunk[];
  /** The files for the agent to read, by name: the request, the discussion, the gold patch and the tests. */
  material: Record<string, unknown>;
}

export const SOURCES_PROMPT = `request.md is a request on this repository. gold.md is the patch that resolved it, in numbered hunks. \
tests.diff has the tests that came with it, and discussion.md what was said of it, if they are there.`;

const STEP_FORMAT_PROMPT = `{"goal": "...", "location": ["path"], "approach": "...", "constraints": ["..."], "validation": ["..."]}
"approach" says what to change and how, in words and not as a patch. It gives every name that other code or the tests rely \
on. Each constraint is one thing that must hold or be kept. Each validation is one way to see that the step works.`;

const SYNTHESIS_PROMPT = `Write the plan of a change. ${SOURCES_PROMPT}

Work out what the patch means to do and how, and set that out as ordered steps, as few as keep each one to a single \
responsibility. A developer with only the repository and your steps must be able to write an equivalent patch. Each step \
must account for at least one hunk, and no hunk can be split. Answer {"plan": [STEP, ...]}, where a STEP is
${STEP_FORMAT_PROMPT}`;

const ALIGNMENT_PROMPT = `Align a plan with its patch. plan.json has the steps, and gold.md the patch in numbered hunks.

Answer {"steps": [[1, 2], [3]], "unrelated": [4]}: for each step in order, the hunks that carry it out; and the hunks that \
change no behaviour and belong to no step, such as a changelog's. Every hunk appears exactly once.`;

const COMPARISON_PROMPT = `Judge whether two patches are equivalent. Both apply to this repository: gold.diff and attempt.diff. \
step.json is what they are meant to do.

They are equivalent if every caller would see the same behaviour, in edge cases and errors too. Comments, layout, private \
names and added tests do not matter. Answer {"equivalent": true or false, "gap": "what differs, if anything"}.`;

const REVISION_PROMPT = `Revise a step of a plan. A developer followed step.json in this repository and wrote attempt.diff, which is \
not equivalent to gold.diff. gap.md says how they differ.

Find what the step left out or got wrong, and answer with the whole step, mended:
${STEP_FORMAT_PROMPT}`;

const createImplementationPrompt = (step: PlanStep) =>
  `Carry out this step of a plan in the repository, and nothing more. Any earlier steps are done.\n\n${stringify(step)}`;

/**
 * Generates a plan of the change, and verifies each step by having the agent implement it.
 *
 * @throws {AnnotationError} If the agent returns no valid response, or if a step cannot be verified.
 */
export async function generatePlan(
  context: AnnotationContext,
  input: AnnotationInput,
): Promise<{ plan: PlanStep[]; revisionCount: number }> {
  const { baseTree, patchedTree, hunks, material } = input;
  const { plan: draftSteps } = await context.queryAgent({
    instruction: SYNTHESIS_PROMPT,
    repository: baseTree,
    material,
    schema: z.object({ plan: z.array(planStepSchema).min(1).max(Math.min(MAX_STEPS, hunks.length)) }),
  });
  const hunksByStep = await assignHunksToSteps(context, input, draftSteps);
  const applySteps = (stepCount: number) => applyHunks(baseTree, patchedTree, hunksByStep.slice(0, stepCount).flat());
  const verifiedSteps = await Array.fromAsync(draftSteps, (step, index) =>
    verifyStep(context, step, applySteps(index), applySteps(index + 1)),
  );
  return {
    plan: verifiedSteps.map(({ step }) => step),
    revisionCount: verifiedSteps.reduce((sum, { revisionCount }) => sum + revisionCount, 0),
  };
}

/** Returns the hunks that implement each step of `plan`. */
async function assignHunksToSteps(
  context: AnnotationContext,
  { baseTree, hunks }: AnnotationInput,
  plan: PlanStep[],
): Promise<Hunk[][]> {
  const { steps: hunkNumbersByStep } = await context.queryAgent({
    instruction: ALIGNMENT_PROMPT,
    repository: baseTree,
    material: { 'plan.json': plan, 'gold.md': formatHunks(hunks) },
    schema: z.object({
      steps: z.array(z.array(z.int()).min(1)).length(plan.length),
      unrelated: z.array(z.int()).default([]),
    }),
    findValidationErrors({ steps, unrelated }) {
      const assignedNumbers = [...steps.flat(), ...unrelated].sort((first, second) => first - second);
      const hasEachHunkOnce = assignedNumbers.join() === hunks.map(({ number }) => number).join();
      return hasEachHunkOnce ? [] : [`Each of the hunks 1 to ${hunks.length} must appear exactly once.`];
    },
  });
  return hunkNumbersByStep.map((hunkNumbers) => hunks.filter(({ number }) => hunkNumbers.includes(number)));
}

const comparisonSchema = z.object({ equivalent: z.boolean(), gap: z.string().default('') });

/**
 * Revises `draftStep` until the agent's implementation of it in `baseTree` is equivalent to `expectedTree`. The agent that
 * implements the step sees neither the request nor the gold patch.
 */
async function verifyStep(context: AnnotationContext, draftStep: PlanStep, baseTree: FileTree, expectedTree: FileTree) {
  const goldPatch = String(await createPatch(baseTree, expectedTree));
  for (let step = draftStep, revisionCount = 0; ; revisionCount++) {
    const agentTree = await context.runAgent(baseTree, createImplementationPrompt(step));
    const agentPatch = String(await createPatch(baseTree, agentTree));
    const material = { 'step.json': step, 'gold.diff': goldPatch, 'attempt.diff': agentPatch };
    const { equivalent: isEquivalent, gap } = agentPatch
      ? await context.queryAgent({
          instruction: COMPARISON_PROMPT,
          repository: baseTree,
          material,
          schema: comparisonSchema,
        })
      : { equivalent: false, gap: 'The developer changed nothing.' };
    if (isEquivalent) return { step, revisionCount };
    if (revisionCount === MAX_REVISIONS) {
      throw new AnnotationError(`a step does not reproduce the solution after ${MAX_REVISIONS} revisions: ${gap}`);
    }
    step = await context.queryAgent({
      instruction: REVISION_PROMPT,
      repository: baseTree,
      material: { ...material, 'gap.md': gap },
      schema: planStepSchema,
    });
  }
}
