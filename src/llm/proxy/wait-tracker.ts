const SAMPLE_INTERVAL_MS = 100;
/** A shorter gap between chunks is ordinary generation, which counts as the agent's own time. */
const MIN_SILENCE_MS = 1000;

/** The time that an agent has spent waiting for the provider. */
export interface ProviderWait {
  /** The time spent on failed attempts and on the delays between them. */
  retryMs: number;
  /** The time in which the provider sent no data. */
  silenceMs: number;
}

/** The state of one request, from its arrival at the proxy to the end of its response. */
export class PendingRequest implements ProviderWait {
  readonly startedAt = performance.now();
  lastDataAt = this.startedAt;
  isRetrying = false;
  retryMs = 0;
  silenceMs = 0;
}

/** Measures the time in which the agent has pending requests and the provider serves none of them. */
export class ProviderWaitTracker {
  readonly #pendingRequests = new Set<PendingRequest>();
  /** The requests, pending or ended, whose wait is part of the total. */
  readonly #countedRequests = new Set<PendingRequest>();
  #sampledAt = 0;
  #timer?: NodeJS.Timeout;

  startRequest(): PendingRequest {
    this.#sampleWait();
    const request = new PendingRequest();
    this.#pendingRequests.add(request);
    this.#timer ??= setInterval(() => this.#sampleWait(), SAMPLE_INTERVAL_MS).unref();
    return request;
  }

  /** Stops measuring `request`. A repeated call has no effect. */
  endRequest(request: PendingRequest): void {
    this.#sampleWait();
    this.#pendingRequests.delete(request);
    if (this.#pendingRequests.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Counts the whole duration of an ended `request` as retry time, because the provider failed to complete it. */
  countAsFailed(request: PendingRequest): void {
    request.retryMs = performance.now() - request.startedAt;
    request.silenceMs = 0;
    this.#countedRequests.add(request);
  }

  /** Removes the wait of an ended `request` from the total, because the agent caused its failure. */
  discardWait(request: PendingRequest): void {
    this.#countedRequests.delete(request);
  }

  /** Returns the total wait so far. */
  getWait(): ProviderWait {
    this.#sampleWait();
    const wait = { retryMs: 0, silenceMs: 0 };
    for (const { retryMs, silenceMs } of this.#countedRequests) {
      wait.retryMs += retryMs;
      wait.silenceMs += silenceMs;
    }
    return wait;
  }

  /** If no pending request makes progress, adds the time since the previous sample to the oldest one. */
  #sampleWait(): void {
    const now = performance.now();
    const elapsedMs = now - this.#sampledAt;
    this.#sampledAt = now;
    const [oldestRequest] = this.#pendingRequests;
    const isWaiting = ({ isRetrying, lastDataAt }: PendingRequest) => isRetrying || now - lastDataAt >= MIN_SILENCE_MS;
    if (!oldestRequest || !this.#pendingRequests.values().every(isWaiting)) return;
    oldestRequest[oldestRequest.isRetrying ? 'retryMs' : 'silenceMs'] += elapsedMs;
    this.#countedRequests.add(oldestRequest);
  }
}
