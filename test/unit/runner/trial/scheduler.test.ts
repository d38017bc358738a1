import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TrialScheduler } from '../../../../src/runner/trial/scheduler.ts';

const isSettled = (promise) => Promise.race([promise.then(() => true), setImmediate(false)]);

test('the next agent starts while a trial is graded, and waits for that grading before its own', async () => {
  const scheduler = new TrialScheduler(1);
  const firstSlot = await scheduler.acquireAgentSlot();
  const pendingSlot = scheduler.acquireAgentSlot();
  expect(await isSettled(pendingSlot)).toBe(false);

  await firstSlot.switchToGrading({ hasFatalError: false });
  const pendingGrading = (await pendingSlot).switchToGrading({ hasFatalError: false });
  expect(await isSettled(pendingGrading)).toBe(false);
  firstSlot.release();
  expect(await isSettled(pendingGrading)).toBe(true);
  expect(scheduler.hasFatalError).toBe(false);
});

test('a fatal error is visible to the trial that gets the next agent slot', async () => {
  const scheduler = new TrialScheduler(1);
  const firstSlot = await scheduler.acquireAgentSlot();
  const pendingObservation = scheduler.acquireAgentSlot().then(() => scheduler.hasFatalError);
  await firstSlot.switchToGrading({ hasFatalError: true });
  expect(await pendingObservation).toBe(true);
});
