// The steps of the funnel that run tests.
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { SandboxProvider } from '../../sandbox/provider.ts';
import type { AgentJobRunner } from '../agent-job-runner.ts';
import { getDraftDirectoryName, type MineOutputConfig, type TestLists, writeDraftTask } from './draft-task.ts';
import type { CandidateRejection } from './funnel.ts';
import type { Recipe } from './recipe.ts';
import { repairRecipe } from './repair-recipe.ts';
import type { ScreenedCandidate } from './screen-candidates.ts';
import { findTestLists } from './test-lists.ts';

const MAX_REPAIRS = 3;

/** A task file must list a fail-to-pass test to be valid, but the tests are unknown until the draft has been run. */
const PROVISIONAL_TEST_LISTS: TestLists = { failToPass: ['unknown'], passToPass: [] };

export interface VerificationContext {
  outputConfig: MineOutputConfig;
  sandboxProvider: SandboxProvider;
  /** Runs the agent that repairs a failing recipe. Without it, a failing recipe rejects the candidate. */
  repairRunner?: AgentJobRunner;
  /** How many times the tests are run both with and without the change. */
  repeatCount: number;
  signal: AbortSignal;
}

type VerificationResult =
  { workingRecipe: Recipe; rejection?: undefined } | { workingRecipe?: undefined; rejection: CandidateRejection };

/**
 * Runs the tests of `candidate`, and writes it as a task if they verify the change.
 *
 * @returns The recipe of the new task, which may be a repaired `initialRecipe`, or the reason for the rejection.
 * @throws {InfrastructureError} If an outage prevents the verification.
 */
export async function verifyCandidate(
  context: VerificationContext,
  candidate: ScreenedCandidate,
  initialRecipe: Recipe,
): Promise<VerificationResult> {
  const { outputConfig, repairRunner, repeatCount, signal } = context;
  const draftDirectory = join(outputConfig.outputDirectory, getDraftDirectoryName(candidate));
  try {
    for (let recipe = initialRecipe, repairCount = 0; ; repairCount++) {
      const task = writeDraftTask(outputConfig, candidate, recipe, PROVISIONAL_TEST_LISTS);
      const outcome = await findTestLists(context, task, repeatCount);
      if (!('at' in outcome)) {
        writeDraftTask(outputConfig, candidate, recipe, outcome);
        await rename(draftDirectory, join(outputConfig.outputDirectory, candidate.name));
        return { workingRecipe: recipe };
      }
      const { log: failureLog, ...rejection } = outcome;
      if (!failureLog || !repairRunner || repairCount === MAX_REPAIRS) return { rejection };
      const repairedRecipe = await repairRecipe(repairRunner, recipe, task.repository, failureLog, signal);
      if (!repairedRecipe) return { rejection };
      recipe = repairedRecipe;
    }
  } catch (error) {
    // An interruption closes the sandboxes, so it takes precedence over the errors that this causes.
    signal.throwIfAborted();
    throw error;
  } finally {
    await rm(draftDirectory, { recursive: true, force: true });
  }
}
