import { setTimeout as sleep } from 'node:timers/promises';
import type { ApplicationProcess } from './application-process.ts';
import { expect } from './expect.ts';
import type { Fault, GatewayControls } from './gateway.ts';
import { sendRequest } from './http.ts';
import type { ApiMethod } from './simulator-types.ts';
import { waitUntil } from './wait.ts';

const RACE_ROUND_COUNT = 5;
const RACE_ROUND_MS = 100;

/** Waits until `hold` pauses a call. It sends nothing to the application, which the call may be blocking. */
export function waitUntilHeld(hold: Fault): Promise<void> {
  return waitUntil(async () => {
    const { holding, rule } = await hold.getState();
    expect(holding > 0, `Expected a call of ${rule.method}, but Alipay received none`);
  });
}

/**
 * Waits for `rival` while a race is open. A correct application may block `rival` until the race ends, so this returns
 * after a few round trips to `process` in any case. The wait only helps to expose a defect: no outcome depends on it.
 */
export async function allowTimeFor(process: ApplicationProcess, rival: Promise<unknown>): Promise<void> {
  const isSettled = Promise.allSettled([rival]).then(() => true);
  for (let round = 0; round < RACE_ROUND_COUNT; round++) {
    if (await Promise.race([isSettled, sleep(RACE_ROUND_MS)])) return;
    await sendRequest('GET', `${process.url}/round-trip`, { timeoutMs: 1000 });
  }
}

/** Runs `startRival` while Alipay holds the call of `method` that `startRequest` causes, and returns both results. */
export async function raceAtGateway<First, Second>(
  { gateway, process }: { gateway: GatewayControls; process: ApplicationProcess },
  method: ApiMethod | ApiMethod[],
  startRequest: () => Promise<First>,
  startRival: () => Promise<Second>,
): Promise<[First, Second]> {
  const hold = await gateway.addFault({ kind: 'hold', method });
  const request = startRequest();
  await waitUntilHeld(hold);
  const rival = startRival();
  await allowTimeFor(process, rival);
  await hold.remove();
  return Promise.all([request, rival]);
}

interface DelayedRace {
  /** Causes the calls whose effect is delayed. */
  sendRequest(): Promise<unknown>;
  runBuyerAction(): Promise<unknown>;
  /** Reads the order, which prompts an application that does not poll. */
  readSubject(): Promise<unknown>;
}

/** Gives each call of `method` code 20000, and lets it take effect only after the application has seen the buyer act. */
export async function delayEffects(
  { gateway, process }: { gateway: GatewayControls; process: ApplicationProcess },
  method: ApiMethod | ApiMethod[],
  race: DelayedRace,
): Promise<void> {
  const fault = await gateway.addFault({ kind: 'unknown', effect: 'late', method });
  const requests = [race.sendRequest()];
  await allowTimeFor(process, Promise.all(requests));
  await race.runBuyerAction();
  for (let round = 0; round < 3; round++) {
    requests.push(race.readSubject());
    await allowTimeFor(process, Promise.all([...requests, sleep(3 * RACE_ROUND_MS)]));
  }
  await fault.remove();
  await Promise.all(requests);
}
