import { DAY_MS } from './time.ts';

/** The simulator serves untrusted clients inside the harness process, so all of its state is bounded. */
export const SIMULATOR_LIMITS = {
  requestBytes: 32 * 1024,
  /** Applies separately to the call log and the delivery log. */
  logBytes: 16 * 1024 * 1024,
  orders: 5000,
  refunds: 5000,
  holds: 5000,
  unfreezes: 5000,
  paymentCodes: 10_000,
  faults: 1000,
  /** Applies to calls and deliveries that a fault pauses, and separately to deliveries queued for a connection. */
  waiting: 1000,
  connections: 100,
  deliveryMs: 10_000,
  deliveryResponseBytes: 16 * 1024,
  /** Applies to the offset of the clock, and to the age of a backdated order. */
  clockYears: 100,
};

export class SimulatorLimitError extends Error {}

/** @throws {SimulatorLimitError} If `usedCount` has reached the limit `name`. */
export function assertBelowLimit(usedCount: number, name: keyof typeof SIMULATOR_LIMITS): void {
  if (usedCount >= SIMULATOR_LIMITS[name])
    throw new SimulatorLimitError(`The simulator's limit "${name}" (${SIMULATOR_LIMITS[name]}) is reached`);
}

/** @throws {SimulatorLimitError} If `durationMs` has reached the limit `clockYears`. */
export function assertBelowClockLimit(durationMs: number): void {
  assertBelowLimit(durationMs / (365 * DAY_MS), 'clockYears');
}
