// Each step's module is imported on demand, so that a job loads only the code of its own step.
import * as core from '@actions/core';
import { InfrastructureError } from '../../common/errors.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import type { ActionInputs } from '../inputs.ts';
import { failJob, sanitizeLines } from '../job-log.ts';
import type { RoundStart } from '../shared-plan.ts';
import { createStepError, type StepError } from '../step-error.ts';

/**
 * Runs the step that the input `step` selects.
 *
 * @param createAbortSignal Installs signal handlers. It is called only before trials run, so that a cancellation ends
 *   any other step immediately.
 * @throws {InfrastructureError} If the step `run` leaves trials ungraded, so that GitHub offers to rerun its job.
 */
export async function runSelectedStep(inputs: ActionInputs, createAbortSignal: () => AbortSignal): Promise<void> {
  switch (inputs.step) {
    case 'plan': {
      const { failure } = await (await import('./plan.ts')).runPlanStep(inputs);
      if (failure && failure.kind !== 'no-key') failJob(failure.reason);
      return;
    }
    case 'run': {
      const signal = createAbortSignal();
      const result = await (await import('./run.ts')).runShardStep(inputs, signal);
      if ('baseError' in result) return failJob(result.baseError.message);
      if (result.ungradedCount === 0) return;
      throw new InfrastructureError(
        `${pluralizeNoun(result.ungradedCount, 'trial')} stayed unscored or did not fit in "job-minutes". Rerun the job to repeat only those trials.`,
      );
    }
    case 'round':
      await (await import('./round.ts')).runRoundStep(inputs);
      return;
    case 'summary':
      return (await import('./summary.ts')).runSummaryStep(inputs);
    case 'publish':
      return (await import('./publish.ts')).runPublishStep(inputs);
    case 'all':
      return runAllSteps(inputs, createAbortSignal);
  }
}

/** Runs every round in this job. The summary follows even if a round fails, and reports its error. */
async function runAllSteps(inputs: ActionInputs, createAbortSignal: () => AbortSignal): Promise<void> {
  let roundStart: RoundStart = await (await import('./plan.ts')).runPlanStep(inputs);
  const signal = createAbortSignal();
  let stepError: StepError | undefined;
  try {
    for (let nextRoundNumber = 2; ; nextRoundNumber++) {
      for (const shard of roundStart.shards) {
        await (await import('./run.ts')).runShardStep({ ...inputs, shardNumber: shard.number }, signal);
      }
      if (!roundStart.hasLaterRound) break;
      roundStart = await (await import('./round.ts')).runRoundStep({ ...inputs, roundNumber: nextRoundNumber });
    }
  } catch (error) {
    stepError = createStepError(error);
    core.error(sanitizeLines(stepError.message).join('\n'));
  }
  await (await import('./summary.ts')).runSummaryStep(inputs, stepError);
}
