export const id = 536;
export const ids = [536];
export const modules = {

/***/ 99536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createCompleter: () => (/* binding */ createCompleter)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _common_backoff_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73402);
/* harmony import */ var _common_debug_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50098);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97015);
/* harmony import */ var _protocols_anthropic_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21132);
/* harmony import */ var _protocols_chat_completions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45742);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17053);
/* harmony import */ var _provider_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(144);
/* harmony import */ var _provider_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33460);
/* harmony import */ var _request_attempt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29357);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34915);
// Requests one plain-text completion. Compatible servers differ in tools, JSON modes and sampling, so none is used.











const MAX_ATTEMPTS = 5;
/** A provider that requests a longer delay is treated as unavailable. */
const MAX_RETRY_DELAY_MS = 5 * 60_000;
const INITIAL_RETRY_DELAY_MS = 500;
/** The delays after a rate limit add up to one minute, the period over which most providers count requests. */
const INITIAL_RATE_LIMIT_DELAY_MS = 4000;
/** The output limits that are tried in this order, unless `max-output-tokens` is set. */
const OUTPUT_LIMITS = [32_000, 64_000, 128_000];
/** A valid response has a few thousand tokens. If one is unfinished after this many, a higher limit would not help. */
const MIN_RUNAWAY_TOKENS = 60_000;
const MIN_TIMEOUT_MS = 10 * 60_000;
/** This allows one hour for the highest output limit. */
const TIMEOUT_MS_PER_TOKEN = 28;
const TRUNCATION_STOP_REASONS = ['max_tokens', 'length'];
const REFUSAL_STOP_REASONS = ['refusal', 'content_filter', 'sensitive'];
/** The failures that a lower output limit cannot avoid. */
const ACCESS_FAILURE_CAUSES = ['key', 'forbidden', 'model', 'redirect'];
const CONTENT_FILTER_PATTERN = /content.?(filter|policy|management|risk)|usage polic|inappropriate|moderation|flagged/i;
const isFailure = (outcome) => 'cause' in outcome;
function buildRequest({ api, model }, { system, prompt }, outputLimit) {
    // A long response is streamed, since networks drop a connection that is idle for that long.
    const stream = (outputLimit ?? 0) * TIMEOUT_MS_PER_TOKEN > MIN_TIMEOUT_MS || undefined;
    // `ProviderClient` renames `max_tokens` for a provider that requires another name.
    const commonFields = { model, stream, max_tokens: outputLimit };
    const userMessage = { role: 'user', content: prompt };
    if (api === 'anthropic') {
        const body = { ...commonFields, system, messages: [userMessage] };
        return { protocol: _protocols_anthropic_js__WEBPACK_IMPORTED_MODULE_1__/* .anthropicProtocol */ .X, path: '/v1/messages', body };
    }
    const messages = [{ role: 'system', content: system }, userMessage];
    const body = { ...commonFields, messages, stream_options: stream && { include_usage: true } };
    return { protocol: _protocols_chat_completions_js__WEBPACK_IMPORTED_MODULE_2__/* .chatProtocol */ .j, path: '/chat/completions', body };
}
/** Returns the error for a truncated response. `rejection` is the provider's response to a higher output limit. */
function createTruncationError({ model, maxOutputTokens }, { tokens, message }, rejection) {
    const tokenCount = tokens.outputTokens ?? Math.round((message.text.length + message.reasoning.length) / 4);
    const summary = `The response of the judge ${model} was truncated after ${tokenCount} tokens`;
    if (tokenCount >= MIN_RUNAWAY_TOKENS)
        return new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .RunawayResponseError */ .Fn(`${summary}, far more than a verdict needs.`);
    if (maxOutputTokens) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ResponseTruncatedError */ .qR(`${summary}. Raise or remove judge.max-output-tokens (${maxOutputTokens}).`);
    }
    const detail = rejection ? ` (${rejection.summary})` : '';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ResponseTruncatedError */ .qR(`${summary}, and its provider allows no higher output limit${detail}. Use another judge.`);
}
/** Returns a completer that makes one model call, with retries and an output limit that grows as needed. */
function createCompleter(settings) {
    const { api, model, contextTokens, maxOutputTokens } = settings;
    const client = new _provider_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ProviderClient */ .Pm(settings);
    /** A limit that every provider accepts. Chat Completions needs none, and then applies the provider's default. */
    const safeLimit = maxOutputTokens ?? (api === 'anthropic' ? (0,_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .computeReservedOutputTokens */ .f)(contextTokens) : undefined);
    let initialLimit = maxOutputTokens ?? (safeLimit && Math.min(OUTPUT_LIMITS[0], Math.floor(contextTokens / 4)));
    async function sendOnce(request, outputLimit) {
        const { protocol, path, body } = buildRequest(settings, request, outputLimit);
        const timeoutController = new AbortController();
        const timeoutMs = Math.max(MIN_TIMEOUT_MS, (outputLimit ?? 0) * TIMEOUT_MS_PER_TOKEN);
        using _timer = setTimeout(() => timeoutController.abort(), timeoutMs);
        const { response, failure } = await (0,_request_attempt_js__WEBPACK_IMPORTED_MODULE_5__/* .attemptRequest */ .D)({
            client,
            protocol,
            request: { path, headers: {}, body: JSON.stringify(body) },
            signal: AbortSignal.any([request.signal, timeoutController.signal]),
        });
        if (response?.isComplete && !failure)
            return response;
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
    async function sendWithRetries(request, outputLimit) {
        for (let attemptNumber = 1;; attemptNumber++) {
            const outcome = await sendOnce(request, outputLimit);
            if (!isFailure(outcome))
                return outcome;
            (0,_common_debug_log_js__WEBPACK_IMPORTED_MODULE_8__/* .logDebug */ .MD)(`The judge ${model}, attempt ${attemptNumber}: ${outcome.summary}`);
            if (!(0,_provider_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .isTransientFailure */ .Ri)(outcome))
                return outcome;
            const initialDelayMs = outcome.cause === 'rate-limit' ? INITIAL_RATE_LIMIT_DELAY_MS : INITIAL_RETRY_DELAY_MS;
            const policy = { initialDelayMs, allowsShorterRetryAfter: true };
            const delayMs = (0,_common_backoff_js__WEBPACK_IMPORTED_MODULE_9__/* .computeBackoffDelayMs */ .n)(policy, attemptNumber - 1, outcome.retryAfterMs);
            if (attemptNumber === MAX_ATTEMPTS || delayMs > MAX_RETRY_DELAY_MS) {
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InfrastructureError */ .EN(`The provider of ${model} is unavailable: ${outcome.summary}`);
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delayMs, undefined, { signal: request.signal });
        }
    }
    /** Returns the error for the owner of `rejection`: the configuration, the provider or the prompt. */
    async function classifyRejection(request, rejection) {
        const { cause, status, summary } = rejection;
        const createConfigError = (failure) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InputError */ .dz((0,_provider_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .describeProviderFailure */ .nP)(failure, settings, model));
        // The remaining credit may cover a probe but not a real request. A 400 is excluded, since it may quote the agent.
        if (cause === 'credit' && (status === 402 || status === 429))
            return createConfigError(rejection);
        // The wording of rejections varies. A probe with none of the agent's text shows whether the settings are wrong.
        const probe = await sendWithRetries({ ...request, system: 'Reply with one word.', prompt: 'Say OK.' }, safeLimit);
        if (isFailure(probe))
            return createConfigError(probe);
        request.onDiscarded(probe.message.text, probe.tokens, `A probe, after ${summary}`);
        if (status === 401 || status === 404 || cause === 'redirect') {
            return new _common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InfrastructureError */ .EN(`The provider of ${model} fails intermittently: ${summary}`);
        }
        return CONTENT_FILTER_PATTERN.test(summary) ? new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ContentRejectedError */ .c4(summary) : new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .PromptRejectedError */ .DR(summary);
    }
    return async (request) => {
        let outputLimit = initialLimit;
        let outcome = await sendWithRetries(request, outputLimit);
        if (isFailure(outcome) && outputLimit !== safeLimit && !ACCESS_FAILURE_CAUSES.includes(outcome.cause)) {
            outputLimit = safeLimit;
            outcome = await sendWithRetries(request, outputLimit);
        }
        if (isFailure(outcome))
            throw await classifyRejection(request, outcome);
        let response = outcome;
        while (TRUNCATION_STOP_REASONS.includes(response.stopReason ?? '')) {
            request.onDiscarded(response.message.text, response.tokens, 'The output limit truncated the response.');
            const exceededLimit = outputLimit ?? response.tokens.outputTokens ?? 0;
            outputLimit = maxOutputTokens ? undefined : OUTPUT_LIMITS.find((limit) => limit > exceededLimit * 1.5);
            if (!outputLimit)
                throw createTruncationError(settings, response);
            const nextOutcome = await sendWithRetries(request, outputLimit);
            if (isFailure(nextOutcome))
                throw createTruncationError(settings, response, nextOutcome);
            // Later calls start at this limit, so that they do not pay for a truncated response too.
            initialLimit = outputLimit;
            response = nextOutcome;
        }
        const { message, tokens, stopReason = '' } = response;
        const isRefusal = REFUSAL_STOP_REASONS.includes(stopReason);
        if (!isRefusal && stopReason !== 'model_context_window_exceeded')
            return { text: message.text, tokens };
        const summary = `the stop reason is "${stopReason}". ${message.text.slice(0, 300)}`.trim();
        request.onDiscarded(message.text, tokens, summary);
        throw isRefusal ? new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ContentRejectedError */ .c4(summary) : new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .PromptRejectedError */ .DR(summary);
    };
}


/***/ })

};
