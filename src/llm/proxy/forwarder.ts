import { setMaxListeners } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { logDebug } from '../../common/debug-log.ts';
import { ProviderClient } from '../client/provider-client.ts';
import { isInvalidRequest, isTransientFailure, type ProviderFailure } from '../client/provider-failure.ts';
import { type AttemptResult, attemptRequest, type ResponseSink } from '../client/request-attempt.ts';
import type { ModelProvider } from '../provider.ts';
import { CallRecorder } from '../trajectory/recorder.ts';
import { type AgentRequest, ProviderHealthMonitor } from './health-monitor.ts';
import { HttpError, readJsonBody, sendHttpError } from './http.ts';
import { retryRequest } from './retry-request.ts';
import type { ProxyRoute } from './routes.ts';
import { createFailureStop, describeProxyStop, type ProxyStop } from './stop.ts';
import type { UsageTracker } from './usage-tracker.ts';
import { PendingRequest, ProviderWaitTracker } from './wait-tracker.ts';

export interface ProxyTiming {
  /** How long a failing request is retried. After the agent disconnects, a response that is silent this long has stalled. */
  retryMs: number;
  /** The delay before the first retry. It doubles at most five times. */
  backoffMs: number;
  /** How long a response is still read after the agent disconnects, to obtain its usage. */
  drainMs: number;
  /** A failure has affected an agent that disconnects after waiting this long, or for `retryMs` if that is shorter. */
  minAbandonedWaitMs: number;
}

export interface ForwarderOptions {
  provider: ModelProvider;
  /** Every call is sent to this model, regardless of the model that the agent requests. */
  model: string;
  timing: ProxyTiming;
  /** Whether every request of the agent's primary conversation offers tools. */
  agentUsesTools?: boolean;
  /** Whether to stop the agent at its next request once a request of its primary conversation has succeeded. */
  stopsAfterFirstResponse?: boolean;
  /** Aborts the requests for which no agent is waiting. */
  signal?: AbortSignal;
}

/** Recording a request takes time, so it is delayed until the request has been sent and the model is working on it. */
const RECORDING_DELAY_MS = 5;
const STALL_CHECK_INTERVAL_MS = 50;

/** Returns a sink that records the progress of `pendingRequest`, and relays the response to the agent if there is one. */
function createSink(pendingRequest: PendingRequest, agentResponse?: ServerResponse): ResponseSink {
  return {
    writeHead(status, headers) {
      pendingRequest.isRetrying = false;
      agentResponse?.writeHead(status, headers).flushHeaders();
    },
    writeChunk(chunk) {
      pendingRequest.lastDataAt = performance.now();
      if (agentResponse && !agentResponse.destroyed) agentResponse.write(chunk);
    },
  };
}

/** Ends the response to the agent. A failure is relayed unchanged, so that the agent's own error handling applies. */
function finishResponse(agentResponse: ServerResponse, result: AttemptResult): void {
  const { errorResponse, failure, isConnectionLost } = result;
  if (agentResponse.headersSent) {
    if (isConnectionLost) agentResponse.write('', () => agentResponse.destroy());
    else agentResponse.end();
  } else if (errorResponse && failure?.cause !== 'redirect') {
    agentResponse.writeHead(errorResponse.status, errorResponse.headers).end(errorResponse.body);
  } else {
    sendHttpError(agentResponse, new HttpError(502, `The provider failed: ${failure?.summary}`));
  }
}

/** Forwards the requests of one trial to the provider, records them, and decides when the agent must stop. */
export class RequestForwarder {
  readonly recorder: CallRecorder;
  readonly waitTracker = new ProviderWaitTracker();
  stop?: ProxyStop;
  /** The summary of the last failed attempt. */
  lastFailure?: string;
  readonly #options: ForwarderOptions;
  readonly #usageTracker: UsageTracker;
  readonly #onStop: (stop: ProxyStop) => void;
  readonly #client: ProviderClient;
  readonly #healthMonitor: ProviderHealthMonitor;
  readonly #haltController = new AbortController();

  /** @param onStop Called, possibly more than once, with the first reason for which the agent must stop. */
  constructor(options: ForwarderOptions, usageTracker: UsageTracker, onStop: (stop: ProxyStop) => void) {
    this.#options = options;
    this.#usageTracker = usageTracker;
    this.#onStop = onStop;
    // Every request that waits for a retry adds a listener.
    setMaxListeners(0, this.#haltController.signal);
    this.recorder = new CallRecorder(options.model);
    this.#client = new ProviderClient(options.provider);
    this.#healthMonitor = new ProviderHealthMonitor(
      (request, { shouldRetry }) => this.#resendRequest(request, shouldRetry),
      options.agentUsesTools ?? false,
    );
  }

  /** Rejects all further requests of the agent. Only the first `stop` is kept. */
  haltForwarding(stop?: ProxyStop): void {
    this.#haltController.abort();
    this.stop ??= stop;
    if (this.stop) this.#onStop(this.stop);
  }

  /**
   * Forwards `incomingRequest` to the provider with retries, and writes the outcome to `agentResponse`.
   *
   * @throws {HttpError} If the body is invalid or forwarding has been halted. Nothing has been written in that case.
   */
  async forwardRequest(
    { protocol, path, isTokenCount }: ProxyRoute,
    incomingRequest: IncomingMessage,
    agentResponse: ServerResponse,
  ): Promise<void> {
    const body = protocol.restrictRequest(await readJsonBody(incomingRequest), this.#options.model);
    if (agentResponse.destroyed) return;
    this.#assertCanForward(isTokenCount);

    const providerRequest = { path, headers: incomingRequest.headers, body: JSON.stringify(body) };
    const pendingRequest = this.waitTracker.startRequest();
    let disconnectedAfterMs: number | undefined;
    agentResponse.once('close', () => {
      disconnectedAfterMs = performance.now() - pendingRequest.startedAt;
      this.waitTracker.endRequest(pendingRequest);
    });
    const isAgentWaiting = () => !agentResponse.destroyed && !this.#haltController.signal.aborted;
    const sendAttempt = () =>
      this.#sendAttempt({ protocol, providerRequest }, pendingRequest, isAgentWaiting, agentResponse);
    if (isTokenCount) return finishResponse(agentResponse, await sendAttempt());

    const pendingRecording = sleep(RECORDING_DELAY_MS).then(() => {
      const recording = this.recorder.recordRequest(protocol.parsePrompt(body));
      const role = this.#healthMonitor.classifyRequest(recording.call, body, providerRequest.body.length);
      return { recording, role };
    });
    const [result, { recording, role }] = await Promise.all([
      this.#retryWhileAgentWaits(sendAttempt, isAgentWaiting),
      pendingRecording,
    ]);
    this.waitTracker.endRequest(pendingRequest);
    const { response, failure } = result;
    if (failure) recording.recordError(failure.summary);
    if (response) {
      const costUsd = this.#usageTracker.chargeCall(response, providerRequest.body.length);
      recording.recordResponse({ ...response, costUsd });
    }

    const request = { protocol, providerRequest, role };
    if (failure) {
      this.#recordFailure(request, failure, pendingRequest, disconnectedAfterMs);
      // The agent may recover from a broken stream or correct an invalid request, so those are attributed when it ends.
      if (!response && !isInvalidRequest(failure) && isAgentWaiting() && !this.#usageTracker.budgetStop) {
        this.#haltOnFailure(await this.#healthMonitor.attributePersistentFailure(request, failure));
      }
    } else if (response?.isComplete) {
      this.#healthMonitor.recordSuccess(request, pendingRequest.startedAt);
    }
    finishResponse(agentResponse, result);
  }

  /** Attributes an unrecovered failure, and closes the connections. Call it only after all requests have ended. */
  async close(): Promise<void> {
    if (!this.stop && !this.#options.signal?.aborted) {
      this.#haltOnFailure(await this.#healthMonitor.attributeUnrecoveredFailure());
    }
    await this.#client[Symbol.asyncDispose]();
  }

  #assertCanForward(isTokenCount: boolean): void {
    // The agent still receives the response that exhausts a budget. It is stopped at its next call.
    const { budgetStop } = this.#usageTracker;
    if (!isTokenCount && budgetStop) this.haltForwarding(budgetStop);
    if (this.#options.stopsAfterFirstResponse && this.#healthMonitor.hasSucceeded) {
      this.haltForwarding({ kind: 'trial-budget' });
    }
    if (this.#haltController.signal.aborted) {
      throw new HttpError(402, this.stop ? describeProxyStop(this.stop) : 'The trial is over');
    }
  }

  /** @param disconnectedAfterMs How long the agent waited before it disconnected, or undefined if it is connected. */
  #recordFailure(
    request: AgentRequest,
    failure: ProviderFailure,
    pendingRequest: PendingRequest,
    disconnectedAfterMs: number | undefined,
  ): void {
    const { minAbandonedWaitMs, retryMs } = this.#options.timing;
    const hasAffectedAgent =
      disconnectedAfterMs === undefined || disconnectedAfterMs >= Math.min(minAbandonedWaitMs, retryMs);
    this.#healthMonitor.recordFailure(request, failure, hasAffectedAgent && !this.#usageTracker.budgetStop);
    if (request.role !== 'primary' && this.#healthMonitor.hasSucceeded) this.waitTracker.discardWait(pendingRequest);
    else if (isTransientFailure(failure)) this.waitTracker.countAsFailed(pendingRequest);
  }

  #retryWhileAgentWaits(
    sendAttempt: () => Promise<AttemptResult>,
    isAgentWaiting: () => boolean,
  ): Promise<AttemptResult> {
    const { retryMs, backoffMs } = this.#options.timing;
    let { successCount } = this.#healthMonitor;
    const sendLoggedAttempt = async () => {
      const result = await sendAttempt();
      if (!result.failure) return result;
      this.lastFailure = result.failure.summary;
      logDebug(`A request to ${this.#options.model} failed: ${this.lastFailure}`);
      return result;
    };
    return retryRequest(sendLoggedAttempt, {
      timeoutMs: retryMs,
      initialDelayMs: backoffMs,
      signal: this.#haltController.signal,
      shouldRetry: () => isAgentWaiting() && !this.#usageTracker.budgetStop,
      // While other requests of the trial succeed, they are what consumes the rate limit, so it is not an outage.
      shouldRestartTimeout: ({ cause }) => {
        const previousSuccessCount = successCount;
        successCount = this.#healthMonitor.successCount;
        return cause === 'rate-limit' && successCount > previousSuccessCount;
      },
    });
  }

  /** Makes one attempt. Once `isAgentWaiting` is false, the response is read for `drainMs` more, or until it stalls. */
  async #sendAttempt(
    { protocol, providerRequest }: Omit<AgentRequest, 'role'>,
    pendingRequest: PendingRequest,
    isAgentWaiting: () => boolean,
    agentResponse?: ServerResponse,
  ): Promise<AttemptResult> {
    const { retryMs, drainMs } = this.#options.timing;
    // No agent waits for a resent request from its start, so it needs a longer timeout for the model to respond.
    const stallTimeoutMs = agentResponse ? retryMs : Math.max(retryMs, drainMs);
    const controller = new AbortController();
    let abandonedAt: number | undefined;
    let hasStalled = false;
    pendingRequest.lastDataAt = performance.now();
    using _stallTimer = setInterval(() => {
      if (isAgentWaiting()) return;
      const now = performance.now();
      abandonedAt ??= now;
      hasStalled = now - pendingRequest.lastDataAt >= stallTimeoutMs;
      // A silent model may be reasoning, and only `stallTimeoutMs` distinguishes that from a stall. So a silent response
      // is read beyond `drainMs`, unless the trial already has a stop and the distinction does not matter.
      const isDrained = now - abandonedAt >= drainMs && (pendingRequest.lastDataAt > abandonedAt || this.stop);
      if (hasStalled || isDrained || this.#options.signal?.aborted) controller.abort();
    }, STALL_CHECK_INTERVAL_MS);
    const result = await attemptRequest({
      client: this.#client,
      protocol,
      request: providerRequest,
      signal: controller.signal,
      sink: createSink(pendingRequest, agentResponse),
    });
    const failure: ProviderFailure | undefined =
      hasStalled && !result.response?.isComplete
        ? { cause: 'unavailable', summary: `the response stalled for ${stallTimeoutMs / 1000} seconds` }
        : result.failure;
    pendingRequest.isRetrying = failure !== undefined;
    return { ...result, failure };
  }

  async #resendRequest(request: AgentRequest, shouldRetry: boolean): Promise<ProviderFailure | undefined> {
    const { timing, signal } = this.#options;
    logDebug(`Sending a ${request.role} request again, to attribute a failure`);
    const sendAttempt = () => this.#sendAttempt(request, new PendingRequest(), () => false);
    const { response, failure } = await (shouldRetry
      ? retryRequest(sendAttempt, { timeoutMs: timing.retryMs, initialDelayMs: timing.backoffMs, signal })
      : sendAttempt());
    if (response) this.#usageTracker.chargeCall(response, request.providerRequest.body.length);
    return failure;
  }

  #haltOnFailure(failure: ProviderFailure | undefined): void {
    const { provider, model } = this.#options;
    if (failure) this.haltForwarding(createFailureStop(failure, provider, model, this.#healthMonitor.hasSucceeded));
  }
}
