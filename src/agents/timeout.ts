import { setTimeout as sleep } from 'node:timers/promises';
import type { ProviderWait } from '../llm/proxy/wait-tracker.ts';

const POLL_INTERVAL_MS = 100;

/** The agent's timeout. It starts on construction, and excludes time spent waiting for the model's provider. */
export class AgentTimeout {
  readonly #getProviderWait: () => ProviderWait;
  readonly #startedAtMs = performance.now();
  readonly #timeoutMs: number;
  /** The limit on the excluded time, which guarantees that every trial ends. */
  readonly #maxWaitMs: number;

  constructor(
    timeoutSeconds: number,
    retryTimeoutSeconds: number,
    getProviderWait: () => ProviderWait = () => ({ retryMs: 0, silenceMs: 0 }),
  ) {
    this.#getProviderWait = getProviderWait;
    this.#timeoutMs = timeoutSeconds * 1000;
    this.#maxWaitMs = (timeoutSeconds + retryTimeoutSeconds) * 1000;
  }

  get hasExpired(): boolean {
    const { retryMs, silenceMs } = this.#getProviderWait();
    return performance.now() - this.#startedAtMs - Math.min(retryMs + silenceMs, this.#maxWaitMs) >= this.#timeoutMs;
  }

  /** Whether retries of failed requests pushed the wait over its limit, so that the agent did not get its whole timeout. */
  get isSpentOnFailures(): boolean {
    const { retryMs, silenceMs } = this.#getProviderWait();
    return retryMs + silenceMs > this.#maxWaitMs && retryMs > this.#maxWaitMs / 2;
  }

  /** Resolves once the timeout has expired, or `signal` is aborted. */
  async waitUntilExpired(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && !this.hasExpired) await sleep(POLL_INTERVAL_MS, undefined, { ref: false });
  }
}
