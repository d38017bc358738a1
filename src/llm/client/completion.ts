// Requests one plain-text completion. Compatible servers differ in tools, JSON modes and sampling, so none is used.
import { setTimeout as sleep } from 'node:timers/promises';
import { computeBackoffDelayMs } from '../../common/backoff.ts';
import { logDebug } from '../../common/debug-log.ts';
import { InfrastructureError, InputError } from '../../common/errors.ts';
import { anthropicProtocol } from '../protocols/anthropic.ts';
import { chatProtocol } from '../protocols/chat-completions.ts';
import type { ParsedResponse } from '../protocols/protocol.ts';
import type { TokenCounts } from '../tokens.ts';
import { ContentRejectedError, PromptRejectedError, ResponseTruncatedError, RunawayResponseError } from './errors.ts';
import { ProviderClient } from './provider-client.ts';
import { describeProviderFailure, isTransientFailure, type ProviderFailure } from './provider-failure.ts';
import { attemptRequest } from './request-attempt.ts';
import { computeReservedOutputTokens, type ModelClientSettings } from './settings.ts';

interface CompletionRequest {
  system: string;
  prompt: string;
  signal: AbortSignal;
  /** Receives each response that was billed but is not returned, such as a truncated one. */
  onDiscarded(text: string, tokens: TokenCounts, reason: string): void;
}

/** Returns the model's response to `request`. It throws the errors that `ModelClient.query` lists. */
export type Completer = (request: CompletionRequest) => Promise<{ text: string; tokens: TokenCounts }>;

type CompletionOutcome = ParsedResponse | ProviderFailure;

const MAX_ATTEMPTS = 5;
/** A provider that requests a longer delay is treated as unavailable. */
const MAX_RETRY_DELAY_MS = 5 * 60_000;
const INITIAL_RETRY_DELAY_MS = 500;
/** The delays after a rate limit add up to one minute, the period over which most providers count requests. */
const INITIAL_RATE_LIMIT_DELAY_MS = 4000;

/** The output limits that are tried in this order, unless `max-output-tokens` is set. */
const OUTPUT_LIMITS = [32_000, 64_000, 128_000] as const;
/** A valid response has a few thousand tokens. If one is unfinished after this many, a higher limit would not help. */
const MIN_RUNAWAY_TOKENS = 60_000;
const MIN_TIMEOUT_MS = 10 * 60_000;
/** This allows one hour for the highest output limit. */
const TIMEOUT_MS_PER_TOKEN = 28;

const TRUNCATION_STOP_REASONS = ['max_tokens', 'length'];
const REFUSAL_STOP_REASONS = ['refusal', 'content_filter', 'sensitive'];
/** The failures that a lower output limit cannot avoid. */
const ACCESS_FAILURE_CAUSES: ProviderFailure['cause'][] = ['key', 'forbidden', 'model', 'redirect'];
const CONTENT_FILTER_PATTERN = /content.?(filter|policy|management|risk)|usage polic|inappropriate|moderation|flagged/i;

const isFailure = (outcome: CompletionOutcome): outcome is ProviderFailure => 'cause' in outcome;

function buildRequest(
  { api, model }: ModelClientSettings,
  { system, prompt }: CompletionRequest,
  outputLimit?: number,
) {
  // A long response is streamed, since networks drop a connection that is idle for that long.
  const stream = (outputLimit ?? 0) * TIMEOUT_MS_PER_TOKEN > MIN_TIMEOUT_MS || undefined;
  // `ProviderClient` renames `max_tokens` for a provider that requires another name.
  const commonFields = { model, stream, max_tokens: outputLimit };
  const userMessage = { role: 'user', content: prompt };
  if (api === 'anthropic') {
    const body = { ...commonFields, system, messages: [userMessage] };
    return { protocol: anthropicProtocol, path: '/v1/messages', body };
  }
  const messages = [{ role: 'system', content: system }, userMessage];
  const body = { ...commonFields, messages, stream_options: stream && { include_usage: true } };
  return { protocol: chatProtocol, path: '/chat/completions', body };
}

/** Returns the error for a truncated response. `rejection` is the provider's response to a higher output limit. */
function createTruncationError(
  { model, maxOutputTokens }: ModelClientSettings,
  { tokens, message }: ParsedResponse,
  rejection?: ProviderFailure,
): Error {
  const tokenCount = tokens.outputTokens ?? Math.round((message.text.length + message.reasoning.length) / 4);
  const summary = `The response of the judge ${model} was truncated after ${tokenCount} tokens`;
  if (tokenCount >= MIN_RUNAWAY_TOKENS) return new RunawayResponseError(`${summary}, far more than a verdict needs.`);
  if (maxOutputTokens) {
    return new ResponseTruncatedError(`${summary}. Raise or remove judge.max-output-tokens (${maxOutputTokens}).`);
  }
  const detail = rejection ? ` (${rejection.summary})` : '';
  return new ResponseTruncatedError(
    `${summary}, and its provider allows no higher output limit${detail}. Use another judge.`,
  );
}

/** Returns a completer that makes one model call, with retries and an output limit that grows as needed. */
export function createCompleter(settings: ModelClientSettings): Completer {
  const { api, model, contextTokens, maxOutputTokens } = settings;
  const client = new ProviderClient(settings);
  /** A limit that every provider accepts. Chat Completions needs none, and then applies the provider's default. */
  const safeLimit = maxOutputTokens ?? (api === 'anthropic' ? computeReservedOutputTokens(contextTokens) : undefined);
  let initialLimit = maxOutputTokens ?? (safeLimit && Math.min(OUTPUT_LIMITS[0], Math.floor(contextTokens / 4)));

  async function sendOnce(request: CompletionRequest, outputLimit?: number): Promise<CompletionOutcome> {
    const { protocol, path, body } = buildRequest(settings, request, outputLimit);
    const timeoutController = new AbortController();
    const timeoutMs = Math.max(MIN_TIMEOUT_MS, (outputLimit ?? 0) * TIMEOUT_MS_PER_TOKEN);
    using _timer = setTimeout(() => timeoutController.abort(), timeoutMs);
    const { response, failure } = await attemptRequest({
      client,
      protocol,
      request: { path, headers: {}, body: JSON.stringify(body) },
      signal: AbortSignal.any([request.signal, timeoutController.signal]),
    });
    if (response?.isComplete && !failure) return response;
    const summary = failure?.summary ?? `no complete response within ${timeoutMs / 1000} s`;
    if (response?.tokens.inputTokens !== undefined)
      request.onDiscarded(response.message.text, response.tokens, summary);
    request.signal.throwIfAborted();
    return { cause: 'unavailable', ...failure, summary };
  }

  /**
   * Sends `request`, and retries it after a transient failure.
   *
   * @returns The response, or a failure that is not transient.
   * @throws {InfrastructureError} If the transient failures persist.
   */
  async function sendWithRetries(request: CompletionRequest, outputLimit?: number): Promise<CompletionOutcome> {
    for (let attemptNumber = 1; ; attemptNumber++) {
      const outcome = await sendOnce(request, outputLimit);
      if (!isFailure(outcome)) return outcome;
      logDebug(`The judge ${model}, attempt ${attemptNumber}: ${outcome.summary}`);
      if (!isTransientFailure(outcome)) return outcome;
      const initialDelayMs = outcome.cause === 'rate-limit' ? INITIAL_RATE_LIMIT_DELAY_MS : INITIAL_RETRY_DELAY_MS;
      const policy = { initialDelayMs, allowsShorterRetryAfter: true };
      const delayMs = computeBackoffDelayMs(policy, attemptNumber - 1, outcome.retryAfterMs);
      if (attemptNumber === MAX_ATTEMPTS || delayMs > MAX_RETRY_DELAY_MS) {
        throw new InfrastructureError(`The provider of ${model} is unavailable: ${outcome.summary}`);
      }
      await sleep(delayMs, undefined, { signal: request.signal });
    }
  }

  /** Returns the error for the owner of `rejection`: the configuration, the provider or the prompt. */
  async function classifyRejection(request: CompletionRequest, rejection: ProviderFailure): Promise<Error> {
    const { cause, status, summary } = rejection;
    const createConfigError = (failure: ProviderFailure) =>
      new InputError(describeProviderFailure(failure, settings, model));
    // The remaining credit may cover a probe but not a real request. A 400 is excluded, since it may quote the agent.
    if (cause === 'credit' && (status === 402 || status === 429)) return createConfigError(rejection);
    // The wording of rejections varies. A probe with none of the agent's text shows whether the settings are wrong.
    const probe = await sendWithRetries({ ...request, system: 'Reply with one word.', prompt: 'Say OK.' }, safeLimit);
    if (isFailure(probe)) return createConfigError(probe);
    request.onDiscarded(probe.message.text, probe.tokens, `A probe, after ${summary}`);
    if (status === 401 || status === 404 || cause === 'redirect') {
      return new InfrastructureError(`The provider of ${model} fails intermittently: ${summary}`);
    }
    return CONTENT_FILTER_PATTERN.test(summary) ? new ContentRejectedError(summary) : new PromptRejectedError(summary);
  }

  return async (request) => {
    let outputLimit = initialLimit;
    let outcome = await sendWithRetries(request, outputLimit);
    if (isFailure(outcome) && outputLimit !== safeLimit && !ACCESS_FAILURE_CAUSES.includes(outcome.cause)) {
      outputLimit = safeLimit;
      outcome = await sendWithRetries(request, outputLimit);
    }
    if (isFailure(outcome)) throw await classifyRejection(request, outcome);

    let response: ParsedResponse = outcome;
    while (TRUNCATION_STOP_REASONS.includes(response.stopReason ?? '')) {
      request.onDiscarded(response.message.text, response.tokens, 'The output limit truncated the response.');
      const exceededLimit: number = outputLimit ?? response.tokens.outputTokens ?? 0;
      outputLimit = maxOutputTokens ? undefined : OUTPUT_LIMITS.find((limit) => limit > exceededLimit * 1.5);
      if (!outputLimit) throw createTruncationError(settings, response);
      const nextOutcome = await sendWithRetries(request, outputLimit);
      if (isFailure(nextOutcome)) throw createTruncationError(settings, response, nextOutcome);
      // Later calls start at this limit, so that they do not pay for a truncated response too.
      initialLimit = outputLimit;
      response = nextOutcome;
    }

    const { message, tokens, stopReason = '' } = response;
    const isRefusal = REFUSAL_STOP_REASONS.includes(stopReason);
    if (!isRefusal && stopReason !== 'model_context_window_exceeded') return { text: message.text, tokens };
    const summary = `the stop reason is "${stopReason}". ${message.text.slice(0, 300)}`.trim();
    request.onDiscarded(message.text, tokens, summary);
    throw isRefusal ? new ContentRejectedError(summary) : new PromptRejectedError(summary);
  };
}
