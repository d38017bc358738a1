import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { CheckFailedError } from '../../../tasks/payments/kit/src/expect.ts';
import { runRecovery } from '../../../tasks/payments/kit/src/exploration/recovery.ts';
import { joinRestartBatch, restartInBatch } from '../../../tasks/payments/kit/src/restart.ts';
import { getCurrentJob, runQueued } from '../../../tasks/payments/kit/src/scheduler.ts';

const queue = pLimit(2);

function createFixture() {
  const events = [];
  const process = { kill: async () => void events.push('kill'), start: async () => void events.push('start') };
  return { events, process };
}

test('jobs share one restart, which waits for every other job', async () => {
  const { events, process } = createFixture();
  const runRestartJob = (name) =>
    runQueued(queue, async () => {
      await joinRestartBatch();
      await restartInBatch(process, async () => events.push(name));
    });
  const runSlowJob = () => runQueued(queue, () => sleep(50).then(() => events.push('other job')));
  await Promise.all([runRestartJob('a'), runRestartJob('b'), runRestartJob('c'), runSlowJob()]);
  expect(events).toEqual(['other job', 'kill', 'a', 'b', 'c', 'start']);
});

test('a job that another one blocks is cleaned up, and runs again with its own restart', async () => {
  const { events, process } = createFixture();
  let lockOwner;
  const runJob = (name) =>
    runQueued(queue, async () => {
      await joinRestartBatch();
      getCurrentJob().cleanup.defer(() => void events.push(`cleanup ${name}`));
      lockOwner ??= name;
      if (lockOwner !== name) await new Promise(() => {});
      await restartInBatch(process, async () => {
        lockOwner = undefined;
      });
      return name;
    });
  expect(await Promise.all([runJob('a'), runJob('b')])).toEqual(['a', 'b']);
  expect(events).toEqual(['cleanup b', 'kill', 'start', 'cleanup a', 'kill', 'start', 'cleanup b']);
});

test('an error while the application is down fails only its own job', async () => {
  const { events, process } = createFixture();
  const runJob = (whileDown) =>
    runQueued(queue, () => joinRestartBatch().then(() => restartInBatch(process, whileDown)));
  const results = await Promise.allSettled([
    runJob(() => Promise.reject(new CheckFailedError())),
    runJob(async () => {}),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(events).toEqual(['kill', 'start']);
});

test('a violation counts only if it outlasts the other jobs', async () => {
  let isBlocked = true;
  const runStage = (findViolations) => runQueued(pLimit(1), () => runRecovery([{ findViolations }], {}));
  const [transientViolations, lastingViolations] = await Promise.all([
    runStage(async () => ({ 'invariant-final-state': isBlocked && 'Stuck.' })),
    runStage(async () => ({ 'invariant-final-state': 'Stuck.', 'invariant-no-double-charge': false })),
    // This outlasts the whole wait that a violation gets once the other jobs are idle.
    runQueued(queue, async () => {
      await sleep(7000);
      isBlocked = false;
    }),
  ]);
  expect([transientViolations, lastingViolations]).toEqual([{}, { 'invariant-final-state': 'Stuck.' }]);
});
