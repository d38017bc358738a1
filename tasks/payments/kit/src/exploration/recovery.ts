import { CheckFailedError, expect } from '../expect.ts';
import { waitForIdle } from '../scheduler.ts';
import { USUAL_ATTEMPT_COUNT, waitUntil } from '../wait.ts';
import type { RecoveryStage, Violations } from './workflow.ts';

/** Runs `stages` in order, and returns the violations that outlast each, with the earliest for each invariant. */
export async function runRecovery<S>(stages: RecoveryStage<S>[], subject: S): Promise<Violations> {
  let violations: Violations = {};
  for (const stage of stages) {
    await stage.run?.(subject);
    const findViolations = () => stage.findViolations(subject);
    let stageViolations = await waitForNoViolations(findViolations, USUAL_ATTEMPT_COUNT);
    // The faults of other jobs may be blocking the application, so the first violation must also outlast those jobs.
    if (hasViolations(stageViolations) && !hasViolations(violations)) {
      await waitForIdle('convergence');
      stageViolations = await waitForNoViolations(findViolations, 3 * USUAL_ATTEMPT_COUNT);
    }
    violations = { ...stageViolations, ...violations };
  }
  return violations;
}

/** Runs `stages` as exploration does, and expects every invariant to hold. */
export async function expectRecovery<S>(stages: RecoveryStage<S>[], subject: S): Promise<void> {
  const violations = await runRecovery(stages, subject);
  expect(!hasViolations(violations), [...new Set(Object.values(violations))].join(' '));
}

export const hasViolations = (violations: Violations) => Object.values(violations).some(Boolean);

/**
 * Returns the violations of the last attempt, without the entries that are `false`.
 *
 * @throws {CheckFailedError} If that attempt could not read the application's state.
 */
async function waitForNoViolations(findViolations: () => Promise<Violations>, maxAttemptCount: number) {
  let violations: Violations = {};
  await waitUntil(async () => {
    violations = {};
    violations = Object.fromEntries(Object.entries(await findViolations()).filter(([, message]) => message));
    expect(!hasViolations(violations), 'An invariant is violated');
  }, maxAttemptCount).catch((error) => {
    if (!(error instanceof CheckFailedError && hasViolations(violations))) throw error;
  });
  return violations;
}
