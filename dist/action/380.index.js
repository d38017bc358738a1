export const id = 380;
export const ids = [380];
export const modules = {

/***/ 54380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAgentTurns: () => (/* binding */ runAgentTurns)
});

// EXTERNAL MODULE: external "node:assert"
var external_node_assert_ = __webpack_require__(34589);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/llm/prices.js
var llm_prices = __webpack_require__(95822);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/llm/client/provider-client.js + 1 modules
var provider_client = __webpack_require__(144);
// EXTERNAL MODULE: ./build/js/llm/client/provider-failure.js
var provider_failure = __webpack_require__(33460);
// EXTERNAL MODULE: ./build/js/llm/client/request-attempt.js
var request_attempt = __webpack_require__(29357);
// EXTERNAL MODULE: ./build/js/llm/trajectory/recorder.js
var recorder = __webpack_require__(99898);
;// CONCATENATED MODULE: ./build/js/llm/proxy/health-monitor.js

/** About 100,000 tokens. No agent CLI adds this many characters to its conversation in one step. */
const MAX_GROWTH_LENGTH = 400_000;
/**
 * The roles of a request, in ascending order of importance.
 *
 * - `auxiliary`: a request without tools, such as for a title, from an agent that works through tools.
 * - `secondary`: another conversation, such as a subagent's, or a request from a command that the model ran.
 * - `primary`: the agent program's first request, or the next step of that conversation.
 */
const REQUEST_ROLES = ['auxiliary', 'secondary', 'primary'];
const getRank = ({ role }) => REQUEST_ROLES.indexOf(role);
/** Whether the content of a request cannot explain `failure`. A 400 may quote the agent, so its wording is not trusted. */
const isCapacityFailure = (failure) => (0,provider_failure/* isTransientFailure */.Ri)(failure) ||
    failure.cause === 'account-limit' ||
    (failure.cause === 'credit' && [402, 429].includes(failure.status ?? 402));
const markAsTransient = (failure) => ({ ...failure, cause: 'unavailable' });
const getNumericParameters = (body) => new Map(Object.entries(body).flatMap(([name, value]) => (typeof value === 'number' ? [[name, value]] : [])));
/**
 * Decides whether the provider or the agent caused a failed request, using only the agent's own requests.
 *
 * Until a primary request has succeeded, the model has had no influence, so the agent owns no failure. After that, the
 * last successful primary request is the control: if it still succeeds while another request still fails, then the
 * content of that other request is the cause.
 */
class ProviderHealthMonitor {
    successCount = 0;
    #resendRequest;
    #agentUsesTools;
    #controlRequest;
    #pendingControlCheck;
    /** The most important failure from which the agent has not recovered with a successful request. */
    #unrecoveredFailure;
    /** The length of each request of the primary conversation, by the id of its call. */
    #primaryLengths = new Map();
    #primaryParameters = new Map();
    /** @param agentUsesTools Whether every request of the agent's primary conversation offers tools. */
    constructor(resendRequest, agentUsesTools) {
        this.#resendRequest = resendRequest;
        this.#agentUsesTools = agentUsesTools;
    }
    /** Whether a primary request has succeeded. */
    get hasSucceeded() {
        return this.#controlRequest !== undefined;
    }
    /** Returns the role of the request that was recorded as `call`, whose serialized `body` has `length` characters. */
    classifyRequest({ id, parentId, tools }, body, length) {
        if (this.#agentUsesTools && tools.length === 0)
            return 'auxiliary';
        const parameters = getNumericParameters(body);
        if (this.hasSucceeded) {
            // A larger `max_tokens` or `n`, or a huge message, would let an agent exceed the account's limits on purpose.
            const isWithinParameters = [...parameters].every(([name, value]) => value <= (this.#primaryParameters.get(name) ?? 0));
            const parentLength = this.#primaryLengths.get(parentId);
            if (parentLength === undefined || !isWithinParameters)
                return 'secondary';
            this.#primaryLengths.set(id, length);
            return length - parentLength <= MAX_GROWTH_LENGTH ? 'primary' : 'secondary';
        }
        this.#primaryParameters = parameters;
        this.#primaryLengths.set(id, length);
        return 'primary';
    }
    /** Records that `request` succeeded. `sentAt` is the value of `performance.now()` when it was sent. */
    recordSuccess(request, sentAt) {
        this.successCount++;
        if (request.role === 'primary')
            this.#controlRequest = request;
        const previous = this.#unrecoveredFailure;
        if (!previous || (request.role === 'auxiliary' && previous.request.role !== 'auxiliary'))
            return;
        const hasRecovered = sentAt > previous.failedAt || getRank(request) > getRank(previous.request);
        if (hasRecovered)
            this.#unrecoveredFailure = undefined;
    }
    /** Records that `request` failed, unless a more important request has an unrecovered failure of the provider. */
    recordFailure(request, failure, hasAffectedAgent) {
        const previous = this.#unrecoveredFailure;
        if (previous && getRank(previous.request) > getRank(request) && !(0,provider_failure/* isInvalidRequest */.$v)(previous.failure))
            return;
        this.#unrecoveredFailure = { request, failure, failedAt: performance.now(), hasAffectedAgent };
    }
    /**
     * Attributes a `failure` that persisted through all retries while the agent is still waiting.
     *
     * @returns The failure that must stop the trial, or undefined if the agent is to handle it.
     */
    async attributePersistentFailure(request, failure) {
        if (this.#isAttributableWithoutControl(request, failure))
            return request.role === 'auxiliary' ? undefined : failure;
        return this.#checkControlRequest();
    }
    /**
     * Attributes the failure, if any, from which the agent had not recovered when it ended.
     *
     * @returns The failure that prevents grading the trial, or undefined if there is none or the agent caused it.
     */
    async attributeUnrecoveredFailure() {
        if (!this.#unrecoveredFailure)
            return undefined;
        const { request, failure, hasAffectedAgent } = this.#unrecoveredFailure;
        if (this.#isAttributableWithoutControl(request, failure)) {
            if (hasAffectedAgent && !(0,provider_failure/* isInvalidRequest */.$v)(failure))
                return failure;
            const repeatedFailure = await this.#resendRequest(request, { shouldRetry: true });
            if (repeatedFailure)
                return this.hasSucceeded && (0,provider_failure/* isInvalidRequest */.$v)(repeatedFailure) ? undefined : repeatedFailure;
            return hasAffectedAgent ? markAsTransient(failure) : undefined;
        }
        if (failure.cause === 'context')
            return undefined;
        const controlFailure = await this.#checkControlRequest();
        if (controlFailure || !hasAffectedAgent || (0,provider_failure/* isInvalidRequest */.$v)(failure))
            return controlFailure;
        return (await this.#resendRequest(request, { shouldRetry: false })) ? undefined : markAsTransient(failure);
    }
    #isAttributableWithoutControl({ role }, failure) {
        return !this.hasSucceeded || (role === 'primary' && isCapacityFailure(failure));
    }
    /** Resends the control request and returns its failure. Concurrent callers share one check, since it is billed. */
    async #checkControlRequest() {
        if (!this.#controlRequest)
            return undefined;
        this.#pendingControlCheck ??= this.#resendRequest(this.#controlRequest, { shouldRetry: true }).finally(() => {
            this.#pendingControlCheck = undefined;
        });
        return this.#pendingControlCheck;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/raw-body/dist/index.js
var dist = __webpack_require__(93367);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/llm/proxy/http.js





/** Applies to a request body both before and after decompression. */
const MAX_BODY_BYTES = 32 * 2 ** 20;
/** The error response to a request that the proxy does not forward. */
class HttpError extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
const DECOMPRESSORS = new Map([
    ['gzip', (0,external_node_util_.promisify)(external_node_zlib_.gunzip)],
    ['deflate', (0,external_node_util_.promisify)(external_node_zlib_.inflate)],
    ['br', (0,external_node_util_.promisify)(external_node_zlib_.brotliDecompress)],
    ['zstd', (0,external_node_util_.promisify)(external_node_zlib_.zstdDecompress)],
]);
async function readBody(request) {
    const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
    const decompressBody = DECOMPRESSORS.get(encoding);
    if (!decompressBody && encoding !== 'identity')
        throw new HttpError(415, `Cannot decode ${encoding}. Use gzip`);
    try {
        const body = await (0,dist/* default */.Ay)(request, { limit: MAX_BODY_BYTES });
        return decompressBody ? await decompressBody(body, { maxOutputLength: MAX_BODY_BYTES }) : body;
    }
    catch (error) {
        const isTooLarge = error instanceof RangeError || ((0,json/* isObject */.G)(error) && error.status === 413);
        if (isTooLarge)
            throw new HttpError(413, `The request is over ${MAX_BODY_BYTES} bytes`);
        throw new HttpError(400, (0,errors/* getErrorMessage */.u1)(error));
    }
}
/**
 * Reads, decompresses and parses the body of `request`.
 *
 * @throws {HttpError} If the body has an unsupported encoding, is too large, or is not a JSON object.
 */
async function readJsonBody(request) {
    const body = (0,json/* tryParseJson */.B)(new TextDecoder().decode(await readBody(request)));
    if (!(0,json/* isObject */.G)(body))
        throw new HttpError(400, 'The request is not a JSON object');
    return body;
}
/** Returns the value of each header and query parameter in which the official SDKs send a key. */
function listRequestApiKeys({ headers, url = '' }) {
    const queryKey = new URLSearchParams(url.split('?')[1]).get('key');
    return [headers['x-api-key'], headers['x-goog-api-key'], headers.authorization?.replace(/^Bearer /i, ''), queryKey];
}
function sendJson(response, status, body) {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
/** Sends an error in a format that the SDKs of all supported APIs can display. */
function sendHttpError(response, { status, message }) {
    const error = { type: 'proxy_error', code: status, message: `Rubricon's model proxy: ${message}` };
    sendJson(response, status, { type: 'error', error });
}

// EXTERNAL MODULE: ./build/js/common/backoff.js
var backoff = __webpack_require__(73402);
;// CONCATENATED MODULE: ./build/js/llm/proxy/retry-request.js



const MAX_DELAY_DOUBLINGS = 5;
const JITTER_FRACTION = 0.25;
/**
 * Calls `sendAttempt` until a response begins or the provider rejects the request as invalid. A transient failure is
 * retried for `timeoutMs`. A rejected key, model or account is retried once, so that a single wrong response from a
 * gateway does not stop a run.
 *
 * @returns The result of the last attempt.
 */
async function retryRequest(sendAttempt, { timeoutMs, initialDelayMs, signal, shouldRetry, shouldRestartTimeout }) {
    const maxDelayMs = initialDelayMs * 2 ** MAX_DELAY_DOUBLINGS;
    const policy = { initialDelayMs, maxDelayMs, jitterFraction: JITTER_FRACTION };
    let deadline;
    let rejectionCount = 0;
    for (let retryIndex = 0;; retryIndex++) {
        const result = await sendAttempt();
        const { failure, response } = result;
        if (!failure || response || (0,provider_failure/* isInvalidRequest */.$v)(failure))
            return result;
        if (!(0,provider_failure/* isTransientFailure */.Ri)(failure)) {
            if (++rejectionCount > 1 || signal?.aborted)
                return result;
            continue;
        }
        if (shouldRestartTimeout?.(failure) || deadline === undefined)
            deadline = Date.now() + timeoutMs;
        const remainingMs = Math.max(0, deadline - Date.now());
        const { retryAfterMs = 0 } = failure;
        const delayMs = Math.min((0,backoff/* computeBackoffDelayMs */.n)(policy, retryIndex, retryAfterMs), remainingMs);
        await (0,promises_.setTimeout)(delayMs, undefined, { signal }).catch(() => { });
        if (remainingMs === 0 || retryAfterMs > remainingMs || signal?.aborted || shouldRetry?.() === false)
            return result;
    }
}

// EXTERNAL MODULE: ./build/js/llm/proxy/stop.js
var proxy_stop = __webpack_require__(94193);
;// CONCATENATED MODULE: ./build/js/llm/proxy/wait-tracker.js
const SAMPLE_INTERVAL_MS = 100;
/** A shorter gap between chunks is ordinary generation, which counts as the agent's own time. */
const MIN_SILENCE_MS = 1000;
/** The state of one request, from its arrival at the proxy to the end of its response. */
class PendingRequest {
    startedAt = performance.now();
    lastDataAt = this.startedAt;
    isRetrying = false;
    retryMs = 0;
    silenceMs = 0;
}
/** Measures the time in which the agent has pending requests and the provider serves none of them. */
class ProviderWaitTracker {
    #pendingRequests = new Set();
    /** The requests, pending or ended, whose wait is part of the total. */
    #countedRequests = new Set();
    #sampledAt = 0;
    #timer;
    startRequest() {
        this.#sampleWait();
        const request = new PendingRequest();
        this.#pendingRequests.add(request);
        this.#timer ??= setInterval(() => this.#sampleWait(), SAMPLE_INTERVAL_MS).unref();
        return request;
    }
    /** Stops measuring `request`. A repeated call has no effect. */
    endRequest(request) {
        this.#sampleWait();
        this.#pendingRequests.delete(request);
        if (this.#pendingRequests.size > 0)
            return;
        clearInterval(this.#timer);
        this.#timer = undefined;
    }
    /** Counts the whole duration of an ended `request` as retry time, because the provider failed to complete it. */
    countAsFailed(request) {
        request.retryMs = performance.now() - request.startedAt;
        request.silenceMs = 0;
        this.#countedRequests.add(request);
    }
    /** Removes the wait of an ended `request` from the total, because the agent caused its failure. */
    discardWait(request) {
        this.#countedRequests.delete(request);
    }
    /** Returns the total wait so far. */
    getWait() {
        this.#sampleWait();
        const wait = { retryMs: 0, silenceMs: 0 };
        for (const { retryMs, silenceMs } of this.#countedRequests) {
            wait.retryMs += retryMs;
            wait.silenceMs += silenceMs;
        }
        return wait;
    }
    /** If no pending request makes progress, adds the time since the previous sample to the oldest one. */
    #sampleWait() {
        const now = performance.now();
        const elapsedMs = now - this.#sampledAt;
        this.#sampledAt = now;
        const [oldestRequest] = this.#pendingRequests;
        const isWaiting = ({ isRetrying, lastDataAt }) => isRetrying || now - lastDataAt >= MIN_SILENCE_MS;
        if (!oldestRequest || !this.#pendingRequests.values().every(isWaiting))
            return;
        oldestRequest[oldestRequest.isRetrying ? 'retryMs' : 'silenceMs'] += elapsedMs;
        this.#countedRequests.add(oldestRequest);
    }
}

;// CONCATENATED MODULE: ./build/js/llm/proxy/forwarder.js












/** Recording a request takes time, so it is delayed until the request has been sent and the model is working on it. */
const RECORDING_DELAY_MS = 5;
const STALL_CHECK_INTERVAL_MS = 50;
/** Returns a sink that records the progress of `pendingRequest`, and relays the response to the agent if there is one. */
function createSink(pendingRequest, agentResponse) {
    return {
        writeHead(status, headers) {
            pendingRequest.isRetrying = false;
            agentResponse?.writeHead(status, headers).flushHeaders();
        },
        writeChunk(chunk) {
            pendingRequest.lastDataAt = performance.now();
            if (agentResponse && !agentResponse.destroyed)
                agentResponse.write(chunk);
        },
    };
}
/** Ends the response to the agent. A failure is relayed unchanged, so that the agent's own error handling applies. */
function finishResponse(agentResponse, result) {
    const { errorResponse, failure, isConnectionLost } = result;
    if (agentResponse.headersSent) {
        if (isConnectionLost)
            agentResponse.write('', () => agentResponse.destroy());
        else
            agentResponse.end();
    }
    else if (errorResponse && failure?.cause !== 'redirect') {
        agentResponse.writeHead(errorResponse.status, errorResponse.headers).end(errorResponse.body);
    }
    else {
        sendHttpError(agentResponse, new HttpError(502, `The provider failed: ${failure?.summary}`));
    }
}
/** Forwards the requests of one trial to the provider, records them, and decides when the agent must stop. */
class RequestForwarder {
    recorder;
    waitTracker = new ProviderWaitTracker();
    stop;
    /** The summary of the last failed attempt. */
    lastFailure;
    #options;
    #usageTracker;
    #onStop;
    #client;
    #healthMonitor;
    #haltController = new AbortController();
    /** @param onStop Called, possibly more than once, with the first reason for which the agent must stop. */
    constructor(options, usageTracker, onStop) {
        this.#options = options;
        this.#usageTracker = usageTracker;
        this.#onStop = onStop;
        // Every request that waits for a retry adds a listener.
        (0,external_node_events_.setMaxListeners)(0, this.#haltController.signal);
        this.recorder = new recorder/* CallRecorder */.R(options.model);
        this.#client = new provider_client/* ProviderClient */.Pm(options.provider);
        this.#healthMonitor = new ProviderHealthMonitor((request, { shouldRetry }) => this.#resendRequest(request, shouldRetry), options.agentUsesTools ?? false);
    }
    /** Rejects all further requests of the agent. Only the first `stop` is kept. */
    haltForwarding(stop) {
        this.#haltController.abort();
        this.stop ??= stop;
        if (this.stop)
            this.#onStop(this.stop);
    }
    /**
     * Forwards `incomingRequest` to the provider with retries, and writes the outcome to `agentResponse`.
     *
     * @throws {HttpError} If the body is invalid or forwarding has been halted. Nothing has been written in that case.
     */
    async forwardRequest({ protocol, path, isTokenCount }, incomingRequest, agentResponse) {
        const body = protocol.restrictRequest(await readJsonBody(incomingRequest), this.#options.model);
        if (agentResponse.destroyed)
            return;
        this.#assertCanForward(isTokenCount);
        const providerRequest = { path, headers: incomingRequest.headers, body: JSON.stringify(body) };
        const pendingRequest = this.waitTracker.startRequest();
        let disconnectedAfterMs;
        agentResponse.once('close', () => {
            disconnectedAfterMs = performance.now() - pendingRequest.startedAt;
            this.waitTracker.endRequest(pendingRequest);
        });
        const isAgentWaiting = () => !agentResponse.destroyed && !this.#haltController.signal.aborted;
        const sendAttempt = () => this.#sendAttempt({ protocol, providerRequest }, pendingRequest, isAgentWaiting, agentResponse);
        if (isTokenCount)
            return finishResponse(agentResponse, await sendAttempt());
        const pendingRecording = (0,promises_.setTimeout)(RECORDING_DELAY_MS).then(() => {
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
        if (failure)
            recording.recordError(failure.summary);
        if (response) {
            const costUsd = this.#usageTracker.chargeCall(response, providerRequest.body.length);
            recording.recordResponse({ ...response, costUsd });
        }
        const request = { protocol, providerRequest, role };
        if (failure) {
            this.#recordFailure(request, failure, pendingRequest, disconnectedAfterMs);
            // The agent may recover from a broken stream or correct an invalid request, so those are attributed when it ends.
            if (!response && !(0,provider_failure/* isInvalidRequest */.$v)(failure) && isAgentWaiting() && !this.#usageTracker.budgetStop) {
                this.#haltOnFailure(await this.#healthMonitor.attributePersistentFailure(request, failure));
            }
        }
        else if (response?.isComplete) {
            this.#healthMonitor.recordSuccess(request, pendingRequest.startedAt);
        }
        finishResponse(agentResponse, result);
    }
    /** Attributes an unrecovered failure, and closes the connections. Call it only after all requests have ended. */
    async close() {
        if (!this.stop && !this.#options.signal?.aborted) {
            this.#haltOnFailure(await this.#healthMonitor.attributeUnrecoveredFailure());
        }
        await this.#client[Symbol.asyncDispose]();
    }
    #assertCanForward(isTokenCount) {
        // The agent still receives the response that exhausts a budget. It is stopped at its next call.
        const { budgetStop } = this.#usageTracker;
        if (!isTokenCount && budgetStop)
            this.haltForwarding(budgetStop);
        if (this.#options.stopsAfterFirstResponse && this.#healthMonitor.hasSucceeded) {
            this.haltForwarding({ kind: 'trial-budget' });
        }
        if (this.#haltController.signal.aborted) {
            throw new HttpError(402, this.stop ? (0,proxy_stop/* describeProxyStop */.m)(this.stop) : 'The trial is over');
        }
    }
    /** @param disconnectedAfterMs How long the agent waited before it disconnected, or undefined if it is connected. */
    #recordFailure(request, failure, pendingRequest, disconnectedAfterMs) {
        const { minAbandonedWaitMs, retryMs } = this.#options.timing;
        const hasAffectedAgent = disconnectedAfterMs === undefined || disconnectedAfterMs >= Math.min(minAbandonedWaitMs, retryMs);
        this.#healthMonitor.recordFailure(request, failure, hasAffectedAgent && !this.#usageTracker.budgetStop);
        if (request.role !== 'primary' && this.#healthMonitor.hasSucceeded)
            this.waitTracker.discardWait(pendingRequest);
        else if ((0,provider_failure/* isTransientFailure */.Ri)(failure))
            this.waitTracker.countAsFailed(pendingRequest);
    }
    #retryWhileAgentWaits(sendAttempt, isAgentWaiting) {
        const { retryMs, backoffMs } = this.#options.timing;
        let { successCount } = this.#healthMonitor;
        const sendLoggedAttempt = async () => {
            const result = await sendAttempt();
            if (!result.failure)
                return result;
            this.lastFailure = result.failure.summary;
            (0,debug_log/* logDebug */.MD)(`A request to ${this.#options.model} failed: ${this.lastFailure}`);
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
    async #sendAttempt({ protocol, providerRequest }, pendingRequest, isAgentWaiting, agentResponse) {
        const { retryMs, drainMs } = this.#options.timing;
        // No agent waits for a resent request from its start, so it needs a longer timeout for the model to respond.
        const stallTimeoutMs = agentResponse ? retryMs : Math.max(retryMs, drainMs);
        const controller = new AbortController();
        let abandonedAt;
        let hasStalled = false;
        pendingRequest.lastDataAt = performance.now();
        using _stallTimer = setInterval(() => {
            if (isAgentWaiting())
                return;
            const now = performance.now();
            abandonedAt ??= now;
            hasStalled = now - pendingRequest.lastDataAt >= stallTimeoutMs;
            // A silent model may be reasoning, and only `stallTimeoutMs` distinguishes that from a stall. So a silent response
            // is read beyond `drainMs`, unless the trial already has a stop and the distinction does not matter.
            const isDrained = now - abandonedAt >= drainMs && (pendingRequest.lastDataAt > abandonedAt || this.stop);
            if (hasStalled || isDrained || this.#options.signal?.aborted)
                controller.abort();
        }, STALL_CHECK_INTERVAL_MS);
        const result = await (0,request_attempt/* attemptRequest */.D)({
            client: this.#client,
            protocol,
            request: providerRequest,
            signal: controller.signal,
            sink: createSink(pendingRequest, agentResponse),
        });
        const failure = hasStalled && !result.response?.isComplete
            ? { cause: 'unavailable', summary: `the response stalled for ${stallTimeoutMs / 1000} seconds` }
            : result.failure;
        pendingRequest.isRetrying = failure !== undefined;
        return { ...result, failure };
    }
    async #resendRequest(request, shouldRetry) {
        const { timing, signal } = this.#options;
        (0,debug_log/* logDebug */.MD)(`Sending a ${request.role} request again, to attribute a failure`);
        const sendAttempt = () => this.#sendAttempt(request, new PendingRequest(), () => false);
        const { response, failure } = await (shouldRetry
            ? retryRequest(sendAttempt, { timeoutMs: timing.retryMs, initialDelayMs: timing.backoffMs, signal })
            : sendAttempt());
        if (response)
            this.#usageTracker.chargeCall(response, request.providerRequest.body.length);
        return failure;
    }
    #haltOnFailure(failure) {
        const { provider, model } = this.#options;
        if (failure)
            this.haltForwarding((0,proxy_stop/* createFailureStop */.b)(failure, provider, model, this.#healthMonitor.hasSucceeded));
    }
}

// EXTERNAL MODULE: ./build/js/llm/protocols/anthropic.js
var anthropic = __webpack_require__(21132);
// EXTERNAL MODULE: ./build/js/llm/protocols/chat-completions.js
var chat_completions = __webpack_require__(45742);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/llm/messages.js
var messages = __webpack_require__(69112);
// EXTERNAL MODULE: ./build/js/llm/protocols/content.js
var protocols_content = __webpack_require__(281);
// EXTERNAL MODULE: ./build/js/llm/protocols/lenient-schemas.js
var lenient_schemas = __webpack_require__(88378);
// EXTERNAL MODULE: ./build/js/llm/protocols/remote-content.js
var remote_content = __webpack_require__(70716);
;// CONCATENATED MODULE: ./build/js/llm/protocols/gemini.js
// Google's Gemini API.






/** Cached content may define tools, and a service tier changes the price. */
const FORBIDDEN_FIELDS = ['cachedContent', 'serviceTier'];
const getResourceName = (model) => `models/${model.replace(/^models\//, '')}`;
/** Returns the request path that calls `method` of `model`. `method` may include a query string. */
function buildGeminiPath(model, method) {
    return `/v1beta/${getResourceName(model).split('/').map(encodeURIComponent).join('/')}:${method}`;
}
const partSchema = schemas/* object */.Ikc({
    text: lenient_schemas/* optionalStringSchema */.pn,
    thought: schemas/* boolean */.zMY().catch(false),
    inlineData: (0,lenient_schemas/* createLenientSchema */.Ti)(schemas/* object */.Ikc({ mimeType: lenient_schemas/* stringOrEmptySchema */.Lr })),
    functionCall: (0,lenient_schemas/* createLenientSchema */.Ti)(schemas/* object */.Ikc({ id: lenient_schemas/* stringOrEmptySchema */.Lr, name: lenient_schemas/* stringOrEmptySchema */.Lr, args: lenient_schemas/* anyValueSchema */.vZ })),
    functionResponse: (0,lenient_schemas/* createLenientSchema */.Ti)(schemas/* object */.Ikc({ id: lenient_schemas/* stringOrEmptySchema */.Lr, response: lenient_schemas/* anyValueSchema */.vZ })),
});
const contentSchema = schemas/* object */.Ikc({ role: schemas/* string */.YjP().catch('user'), parts: (0,lenient_schemas/* createLenientListSchema */.Tm)(partSchema) });
const declarationSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    description: lenient_schemas/* optionalStringSchema */.pn,
    parameters: lenient_schemas/* anyValueSchema */.vZ,
    parametersJsonSchema: lenient_schemas/* anyValueSchema */.vZ,
});
const requestSchema = schemas/* object */.Ikc({
    systemInstruction: (0,lenient_schemas/* createLenientSchema */.Ti)(contentSchema),
    tools: (0,lenient_schemas/* createLenientListSchema */.Tm)(schemas/* object */.Ikc({ functionDeclarations: (0,lenient_schemas/* createLenientListSchema */.Tm)(declarationSchema) })),
    contents: (0,lenient_schemas/* createLenientListSchema */.Tm)(contentSchema),
});
/** This API omits a count that is 0. */
const countOrZeroSchema = schemas/* int */.Whr().nonnegative().catch(0);
const usageMetadataSchema = schemas/* object */.Ikc({
    promptTokenCount: schemas/* int */.Whr().nonnegative(),
    cachedContentTokenCount: countOrZeroSchema,
    toolUsePromptTokenCount: countOrZeroSchema,
    candidatesTokenCount: countOrZeroSchema,
    thoughtsTokenCount: countOrZeroSchema,
});
const candidateSchema = schemas/* object */.Ikc({
    index: lenient_schemas/* optionalCountSchema */.lz,
    content: (0,lenient_schemas/* createLenientSchema */.Ti)(contentSchema),
    finishReason: lenient_schemas/* stringOrEmptySchema */.Lr,
});
/** One chunk, or an array of chunks. Without `alt=sse`, a stream is a JSON array. */
const chunksSchema = (0,lenient_schemas/* createLenientListSchema */.Tm)(schemas/* object */.Ikc({
    candidates: (0,lenient_schemas/* createLenientListSchema */.Tm)(candidateSchema),
    promptFeedback: (0,lenient_schemas/* createLenientSchema */.Ti)(schemas/* object */.Ikc({ blockReason: schemas/* string */.YjP() })),
    usageMetadata: (0,lenient_schemas/* createLenientSchema */.Ti)(usageMetadataSchema),
    error: lenient_schemas/* anyValueSchema */.vZ,
}));
/** Returns the text of a tool's `response`: its only field if that is a string, and otherwise its JSON. */
function formatToolResult(response) {
    const values = (0,json/* isObject */.G)(response) ? Object.values(response) : [];
    return values.length === 1 && typeof values[0] === 'string' ? values[0] : JSON.stringify(response ?? {});
}
function convertPart(role, part) {
    const { text = '', thought: isThought, inlineData, functionCall: call, functionResponse: result } = part;
    if (result)
        return [{ role: 'tool', callId: result.id, text: formatToolResult(result.response) }];
    if (call)
        return [(0,messages/* createAssistantMessage */.q)({ toolCalls: [(0,protocols_content/* createToolCall */.vC)(call.id, call.name, call.args)] })];
    if (role === 'model')
        return [(0,messages/* createAssistantMessage */.q)(isThought ? { reasoning: text } : { text })];
    return (0,protocols_content/* createTextMessages */.om)('user', [inlineData ? `[${inlineData.mimeType}]` : text]);
}
function convertUsage(usage, isComplete) {
    const cachedTokens = usage.cachedContentTokenCount;
    const inputTokens = Math.max(0, usage.promptTokenCount - cachedTokens) + usage.toolUsePromptTokenCount;
    const reasoningTokens = usage.thoughtsTokenCount;
    // Every chunk has a cumulative output count, so only the count of the last chunk is final.
    if (!isComplete)
        return { inputTokens, cachedTokens };
    return { inputTokens, cachedTokens, outputTokens: usage.candidatesTokenCount + reasoningTokens, reasoningTokens };
}
function createResponseReader() {
    const message = (0,messages/* createAssistantMessage */.q)();
    let usage;
    let isComplete = false;
    let error;
    return {
        readEvent(data) {
            for (const chunk of chunksSchema.parse(data)) {
                const candidate = chunk.candidates.find(({ index }) => !index);
                usage = chunk.usageMetadata ?? usage;
                error ??= chunk.error;
                isComplete ||= Boolean(candidate?.finishReason || chunk.promptFeedback);
                for (const delta of candidate?.content?.parts.flatMap((part) => convertPart('model', part)) ?? []) {
                    if (delta.role !== 'assistant')
                        continue;
                    message.text += delta.text;
                    message.reasoning += delta.reasoning;
                    message.toolCalls.push(...delta.toolCalls);
                }
            }
        },
        getResponse: () => ({ message, tokens: usage ? convertUsage(usage, isComplete) : {}, isComplete, error }),
    };
}
const toCamelCase = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
/** The API also accepts every field in snake case, which must not bypass the restrictions. */
function convertKeysToCamelCase(object) {
    return Object.fromEntries(Object.entries(object).map(([name, value]) => [toCamelCase(name), value]));
}
function selectLocalTools(tools) {
    return tools
        .map(convertKeysToCamelCase)
        .flatMap(({ functionDeclarations, computerUse }) => functionDeclarations || computerUse ? [{ functionDeclarations, computerUse }] : []);
}
function restrictRequest(originalBody, model) {
    const body = (0,remote_content/* omitFields */.jR)(convertKeysToCamelCase(originalBody), FORBIDDEN_FIELDS);
    // A request to count tokens may wrap a complete request.
    const wrappedRequest = body.generateContentRequest;
    return {
        ...(0,remote_content/* restrictTools */.Kq)(body, selectLocalTools),
        model: body.model === undefined ? undefined : getResourceName(model),
        systemInstruction: (0,remote_content/* replaceRemoteContent */.Gx)(body.systemInstruction, { text: remote_content/* REMOVED_CONTENT_NOTICE */.Ue }),
        contents: (0,remote_content/* replaceRemoteContent */.Gx)(body.contents, { text: remote_content/* REMOVED_CONTENT_NOTICE */.Ue }),
        generateContentRequest: (0,json/* isObject */.G)(wrappedRequest) ? restrictRequest(wrappedRequest, model) : undefined,
    };
}
const geminiProtocol = {
    name: 'gemini',
    restrictRequest,
    parsePrompt(body) {
        const { systemInstruction, tools, contents } = requestSchema.parse(body);
        const fragments = contents.flatMap(({ role, parts }) => parts.flatMap((part) => convertPart(role, part)));
        return {
            system: systemInstruction?.parts.flatMap(({ text }) => text ?? []) ?? [],
            tools: tools
                .flatMap(({ functionDeclarations }) => functionDeclarations)
                .map(({ parametersJsonSchema, ...tool }) => ({ ...tool, parameters: parametersJsonSchema ?? tool.parameters })),
            messages: (0,protocols_content/* mergeAssistantMessages */.Vi)(fragments),
        };
    },
    createResponseReader,
    buildProbeRequest: (model, text) => ({
        path: buildGeminiPath(model, 'streamGenerateContent?alt=sse'),
        body: { contents: [{ role: 'user', parts: [{ text }] }], generationConfig: { maxOutputTokens: 16 } },
    }),
};

// EXTERNAL MODULE: ./build/js/llm/protocols/openai-usage.js
var openai_usage = __webpack_require__(18794);
;// CONCATENATED MODULE: ./build/js/llm/protocols/responses.js
// OpenAI's Responses API.







const LOCAL_TOOL_TYPES = new Set([
    'function',
    'custom',
    'local_shell',
    'apply_patch',
    'computer',
    'computer_use_preview',
    'tool_search',
]);
/** A stored prompt or conversation may define further tools, and a background response never reports its usage. */
const SERVER_STATE_FIELDS = ['background', 'conversation', 'prompt'];
function responses_selectLocalTools(tools) {
    return [tools]
        .flat()
        .filter(json/* isObject */.G)
        .flatMap((tool) => {
        if (tool.type === 'namespace') {
            const nestedTools = responses_selectLocalTools(tool.tools);
            return nestedTools.length > 0 ? [{ ...tool, tools: nestedTools }] : [];
        }
        const isLocalShell = tool.type === 'shell' && (0,json/* isObject */.G)(tool.environment) && tool.environment.type === 'local';
        return LOCAL_TOOL_TYPES.has(tool.type) || isLocalShell ? [tool] : [];
    });
}
/** Restricts an input `item`. An `additional_tools` item and the result of a tool search can define tools too. */
function restrictItem(item) {
    const restrictedItem = (0,json/* isObject */.G)(item) && 'tools' in item ? { ...item, tools: responses_selectLocalTools(item.tools) } : item;
    return (0,remote_content/* replaceRemoteContent */.Gx)(restrictedItem, { type: 'input_text', text: remote_content/* REMOVED_CONTENT_NOTICE */.Ue });
}
const toolSchema = schemas/* object */.Ikc({
    type: lenient_schemas/* stringOrEmptySchema */.Lr,
    name: lenient_schemas/* stringOrEmptySchema */.Lr,
    description: lenient_schemas/* optionalStringSchema */.pn,
    parameters: lenient_schemas/* anyValueSchema */.vZ,
});
/** A built-in tool has no name, so its type serves as one. */
function convertTool({ type, name, ...fields }) {
    return { name: name || type, ...fields };
}
/** Parses a list of tools, and replaces each namespace with the tools that it contains. */
const toolsSchema = (0,lenient_schemas/* createLenientListSchema */.Tm)(toolSchema.extend({ tools: (0,lenient_schemas/* createLenientListSchema */.Tm)(toolSchema) })).transform((entries) => entries.flatMap(({ tools: nestedTools, ...entry }) => entry.type === 'namespace'
    ? nestedTools.map((tool) => ({ ...convertTool(tool), namespace: entry.name }))
    : [convertTool(entry)]));
const itemSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().catch('message'),
    role: schemas/* string */.YjP().catch('user'),
    content: protocols_content/* textPartsSchema */.PI,
    summary: protocols_content/* joinedTextSchema */.k9,
    call_id: lenient_schemas/* stringOrEmptySchema */.Lr,
    name: lenient_schemas/* stringOrEmptySchema */.Lr,
    namespace: lenient_schemas/* optionalStringSchema */.pn,
    arguments: lenient_schemas/* anyValueSchema */.vZ,
    input: lenient_schemas/* anyValueSchema */.vZ,
    action: lenient_schemas/* anyValueSchema */.vZ,
    operation: lenient_schemas/* anyValueSchema */.vZ,
    output: protocols_content/* joinedTextSchema */.k9,
    tools: toolsSchema,
});
const responses_requestSchema = schemas/* object */.Ikc({
    instructions: protocols_content/* textPartsSchema */.PI,
    tools: toolsSchema,
    input: (0,lenient_schemas/* createLenientListSchema */.Tm)(schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? { content: value } : value), itemSchema)),
    previous_response_id: lenient_schemas/* optionalStringSchema */.pn,
});
const responseSchema = schemas/* object */.Ikc({
    id: lenient_schemas/* optionalStringSchema */.pn,
    status: lenient_schemas/* stringOrEmptySchema */.Lr,
    output: (0,lenient_schemas/* createLenientListSchema */.Tm)(itemSchema),
    usage: (0,lenient_schemas/* createLenientSchema */.Ti)(openai_usage/* openaiUsageSchema */.T),
    error: lenient_schemas/* anyValueSchema */.vZ,
});
const eventSchema = schemas/* object */.Ikc({
    type: lenient_schemas/* stringOrEmptySchema */.Lr,
    response: (0,lenient_schemas/* createLenientSchema */.Ti)(responseSchema),
    item: (0,lenient_schemas/* createLenientSchema */.Ti)(itemSchema),
    error: lenient_schemas/* anyValueSchema */.vZ,
});
function convertItem(item) {
    const { type, role, content, call_id } = item;
    if (type === 'reasoning')
        return [(0,messages/* createAssistantMessage */.q)({ reasoning: item.summary || content.join('\n') })];
    if (type.endsWith('_call')) {
        const name = (0,messages/* getQualifiedToolName */.i)({ ...item, name: item.name || type.replace(/_call$/, '') });
        const input = item.arguments ?? item.input ?? item.action ?? item.operation;
        return [(0,messages/* createAssistantMessage */.q)({ toolCalls: [(0,protocols_content/* createToolCall */.vC)(call_id, name, input)] })];
    }
    if (type.endsWith('_output')) {
        return [{ role: 'tool', callId: call_id, text: item.output || item.tools.map(messages/* getQualifiedToolName */.i).join('\n') }];
    }
    if (role === 'assistant')
        return [(0,messages/* createAssistantMessage */.q)({ text: content.join('\n') })];
    return (0,protocols_content/* createTextMessages */.om)(role, content);
}
function responses_createResponseReader() {
    const completedItems = [];
    let response;
    let error;
    return {
        readEvent(data) {
            const event = eventSchema.safeParse(data).data;
            if (!event)
                return;
            error ??= event.error ?? (event.type === 'error' ? data : undefined);
            if (event.type === 'response.output_item.done' && event.item)
                completedItems.push(event.item);
            // A response that is not streamed has no `type`.
            response = event.type || event.error ? (event.response ?? response) : responseSchema.parse(data);
            // Some compatible providers omit the status.
            if (response && event.type === 'response.completed')
                response.status = 'completed';
        },
        getResponse() {
            const items = completedItems.length > 0 ? completedItems : (response?.output ?? []);
            return {
                id: response?.id,
                message: (0,protocols_content/* buildResponseMessage */.zQ)(items.flatMap(convertItem)),
                tokens: response?.usage ?? {},
                isComplete: response?.status === 'completed' || response?.status === 'incomplete',
                error: error ?? response?.error,
            };
        },
    };
}
const responsesProtocol = {
    name: 'responses',
    restrictRequest: (body, model) => ({
        ...(0,remote_content/* restrictTools */.Kq)((0,remote_content/* omitFields */.jR)(body, [...remote_content/* REMOTE_FIELDS */.Vg, ...SERVER_STATE_FIELDS]), responses_selectLocalTools),
        model,
        instructions: Array.isArray(body.instructions) ? body.instructions.map(restrictItem) : body.instructions,
        input: Array.isArray(body.input) ? body.input.map(restrictItem) : restrictItem(body.input),
    }),
    parsePrompt(body) {
        const { instructions, tools, input, previous_response_id } = responses_requestSchema.parse(body);
        return {
            system: instructions,
            tools: [...tools, ...input.flatMap((item) => item.tools)],
            messages: (0,protocols_content/* mergeAssistantMessages */.Vi)(input.flatMap(convertItem)),
            previousResponseId: previous_response_id,
        };
    },
    createResponseReader: responses_createResponseReader,
    buildProbeRequest: (model, content) => ({
        path: '/responses',
        body: { model, stream: true, store: false, max_output_tokens: 16, input: [{ role: 'user', content }] },
    }),
};

;// CONCATENATED MODULE: ./build/js/llm/proxy/routes.js




const GEMINI_PATH_PATTERN = /^\/v1beta\/models(?:\/\w[\w.-]*)+:(generateContent|streamGenerateContent|countTokens)$/;
/** Splits a request `target` without normalizing it, so that a path with `..` or escapes matches no route. */
function splitRequestTarget(target) {
    const [path = '', query] = target.split('?', 2);
    return { path, query: new URLSearchParams(query) };
}
/** Returns the route for a POST request to `target`, or undefined if the proxy must not forward it. */
function findRoute(api, model, target) {
    const { path, query } = splitRequestTarget(target);
    const copyParameter = (name, value) => (query.get(name) === value ? `?${name}=${value}` : '');
    if (api === 'anthropic' && (path === '/v1/messages' || path === '/v1/messages/count_tokens')) {
        const isTokenCount = path !== '/v1/messages';
        return { protocol: anthropic/* anthropicProtocol */.X, path: path + copyParameter('beta', 'true'), isTokenCount };
    }
    if (api === 'openai' && (path === '/v1/responses' || path === '/v1/responses/input_tokens')) {
        return { protocol: responsesProtocol, path: path.slice('/v1'.length), isTokenCount: path !== '/v1/responses' };
    }
    if (api === 'openai' && path === '/v1/chat/completions') {
        return { protocol: chat_completions/* chatProtocol */.j, path: '/chat/completions', isTokenCount: false };
    }
    const method = api === 'gemini' ? GEMINI_PATH_PATTERN.exec(path)?.[1] : undefined;
    if (!method)
        return undefined;
    const isTokenCount = method === 'countTokens';
    return { protocol: geminiProtocol, path: buildGeminiPath(model, method + copyParameter('alt', 'sse')), isTokenCount };
}
/** Returns the body of the proxy's response to a GET or HEAD request that checks the connection or lists models. */
function getLocalResponse(model, target) {
    const { path } = splitRequestTarget(target);
    if (path === '/' || path === '/api/hello')
        return {};
    if (path === '/v1beta/models')
        return { models: [{ name: `models/${model}` }] };
    if (path !== '/v1/models')
        return undefined;
    return { object: 'list', data: [{ id: model, object: 'model', type: 'model' }], has_more: false };
}

// EXTERNAL MODULE: ./build/js/common/usage.js
var usage = __webpack_require__(63893);
// EXTERNAL MODULE: ./build/js/llm/tokens.js
var llm_tokens = __webpack_require__(4106);
;// CONCATENATED MODULE: ./build/js/llm/proxy/usage-tracker.js



const estimateTokens = (characterCount) => Math.ceil(characterCount / 4);
/** Adds up the usage of one trial's calls, and charges it to the budgets of the trial and of the run. */
class UsageTracker {
    usage = { requests: 0 };
    #price;
    #trialBudget;
    #runBudget;
    constructor(price, trialBudget, runBudget) {
        this.#price = price;
        this.#trialBudget = trialBudget;
        this.#runBudget = runBudget;
    }
    /** The stop for an exhausted budget. The trial's budget takes precedence, since such a trial is still graded. */
    get budgetStop() {
        if (this.#trialBudget.isExhausted)
            return { kind: 'trial-budget' };
        return this.#runBudget.isExhausted ? { kind: 'run-budget' } : undefined;
    }
    /** Whether a budget has a limit in dollars although the model has no price. */
    get isPriceMissing() {
        return !this.#price && (this.#trialBudget.limit.usd ?? this.#runBudget.limit.usd) !== undefined;
    }
    /**
     * Records the usage of a response, and charges it to both budgets.
     *
     * @param requestLength The number of characters in the request, from which a missing input count is estimated.
     * @returns The cost of the reported tokens in US dollars, if it is known.
     */
    chargeCall({ tokens, message }, requestLength) {
        const costUsd = (0,llm_prices/* computeCost */.L)(tokens, this.#price);
        this.usage = (0,usage/* sumUsage */.R)([this.usage, (0,llm_tokens/* createCallUsage */.k)(tokens, costUsd)]);
        // An estimate is never reported. It is charged so that calls without usage cannot bypass the budgets.
        const chargedTokens = {
            ...tokens,
            inputTokens: tokens.inputTokens ?? estimateTokens(requestLength),
            outputTokens: tokens.outputTokens ?? estimateTokens(JSON.stringify(message).length),
        };
        const chargedUsage = { ...chargedTokens, costUsd: (0,llm_prices/* computeCost */.L)(chargedTokens, this.#price) };
        for (const budget of [this.#trialBudget, this.#runBudget])
            budget.recordUsage(chargedUsage);
        return costUsd;
    }
}

;// CONCATENATED MODULE: ./build/js/llm/proxy/proxy.js
// The HTTP server through which an agent calls its model. The agent holds only a dummy key.








const DEFAULT_TIMING = { retryMs: 120_000, backoffMs: 1000, drainMs: 60_000, minAbandonedWaitMs: 15_000 };
const DEFAULT_CONCURRENCY = 8;
const MAX_QUEUED_REQUESTS = 256;
function findConfigError({ provider, model }, usageTracker) {
    if (/[^ -~]/.test(provider.apiKey.trim())) {
        return `The key in ${provider.apiKeyEnvVar} has a character that is not printable ASCII. Set it to the provider's key`;
    }
    if (usageTracker.isPriceMissing) {
        return `A budget in dollars needs the price of ${model}. Add it to "prices", or set the budget in tokens`;
    }
    return undefined;
}
/**
 * Creates the model proxy for one trial. If the key is malformed or a required price is missing, the proxy starts with
 * a `misconfigured` stop.
 *
 * @throws {InputError} If the environment configures an invalid HTTP proxy.
 */
function createModelProxy(options) {
    const { provider, model, prices, trialBudget, runBudget, concurrency = DEFAULT_CONCURRENCY } = options;
    const dummyApiKey = `rubricon-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
    const usageTracker = new UsageTracker((0,llm_prices/* findPrice */.v)(model, prices, provider.baseUrl), trialBudget, runBudget);
    const { promise: stopped, resolve: resolveStopped } = Promise.withResolvers();
    const timing = { ...DEFAULT_TIMING, ...options.timing };
    const forwarder = new RequestForwarder({ ...options, timing }, usageTracker, resolveStopped);
    const configError = findConfigError(options, usageTracker);
    if (configError)
        forwarder.haltForwarding({ kind: 'misconfigured', reason: configError });
    const limitConcurrency = (0,p_limit/* default */.A)(concurrency);
    const activeHandlers = new Map();
    let pendingLog;
    async function handleRequest(request, response) {
        const { method, url = '', headers } = request;
        if (/websocket/i.test(headers.upgrade ?? ''))
            throw new HttpError(426, 'WebSockets are not forwarded');
        const localResponse = method === 'GET' || method === 'HEAD' ? getLocalResponse(model, url) : undefined;
        if (localResponse)
            return sendJson(response, 200, localResponse);
        if (!listRequestApiKeys(request).includes(dummyApiKey)) {
            throw new HttpError(401, "Use the key from the agent's environment");
        }
        const route = method === 'POST' ? findRoute(provider.api, model, url) : undefined;
        if (!route)
            throw new HttpError(404, `Only model calls of the ${provider.api} API are forwarded`);
        if (limitConcurrency.pendingCount >= MAX_QUEUED_REQUESTS)
            throw new HttpError(429, 'Too many calls are waiting');
        await limitConcurrency(() => (response.destroyed ? undefined : forwarder.forwardRequest(route, request, response)));
    }
    /** Sends `error` to the agent. Any error other than an `HttpError` is a defect, which also stops the trial. */
    function handleError(error, response) {
        const isHttpError = error instanceof HttpError;
        if (!isHttpError)
            forwarder.haltForwarding({ kind: 'internal', reason: (0,errors/* getErrorMessage */.u1)(error), error });
        if (response.headersSent)
            response.destroy();
        else
            sendHttpError(response, isHttpError ? error : new HttpError(500, (0,errors/* getErrorMessage */.u1)(error)));
    }
    async function closeProxy() {
        forwarder.haltForwarding();
        for (const response of activeHandlers.keys())
            response.destroy();
        await Promise.all(activeHandlers.values());
        await forwarder.close();
        const { recorder, stop, lastFailure } = forwarder;
        return {
            calls: recorder.calls,
            usage: usageTracker.usage,
            stop,
            lastFailure,
            wait: forwarder.waitTracker.getWait(),
        };
    }
    return {
        dummyApiKey,
        stopped,
        getWait: () => forwarder.waitTracker.getWait(),
        close: () => (pendingLog ??= closeProxy()),
        listener(request, response) {
            const handler = handleRequest(request, response).catch((error) => handleError(error, response));
            activeHandlers.set(response, handler);
            handler.finally(() => activeHandlers.delete(response));
        },
    };
}

// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/sandbox/start-failure.js
var start_failure = __webpack_require__(71685);
// EXTERNAL MODULE: ./build/js/agents/errors.js
var agents_errors = __webpack_require__(41898);
// EXTERNAL MODULE: ./build/js/llm/trajectory/trajectory.js + 2 modules
var trajectory = __webpack_require__(1872);
;// CONCATENATED MODULE: ./build/js/agents/skill-use.js

/** A shorter excerpt could appear in a tool's result by coincidence. */
const MIN_EXCERPT_LENGTH = 20;
/** Returns the longest excerpt of the skill's body that has no character which a tool's output might escape. */
function findSkillExcerpt({ files }) {
    const body = String(files.get('SKILL.md')?.content).replace(/^\uFEFF?---.*?\n---/s, '');
    return (body.match(/[^\r\n"\\<>&]+/g) ?? [])
        .map((excerpt) => excerpt.trim())
        .filter((excerpt) => excerpt.length >= MIN_EXCERPT_LENGTH)
        .sort((left, right) => right.length - left.length)[0];
}
/** Returns whether the model, in any of `calls`, requested `skill` by its name or path, or received its text. */
function wasSkillOpened(skill, calls) {
    const excerpt = findSkillExcerpt(skill);
    return (0,trajectory/* listToolCalls */.Y)(calls).some((toolCall) => {
        const argumentsJson = JSON.stringify(toolCall.arguments ?? '');
        const isRequested = argumentsJson.includes(/skill/i.test(toolCall.name) ? skill.name : `${skill.name}/SKILL.md`);
        return isRequested || Boolean(excerpt && toolCall.result?.includes(excerpt));
    });
}

;// CONCATENATED MODULE: ./build/js/agents/timeout.js

const POLL_INTERVAL_MS = 100;
/** The agent's timeout. It starts on construction, and excludes time spent waiting for the model's provider. */
class AgentTimeout {
    #getProviderWait;
    #startedAtMs = performance.now();
    #timeoutMs;
    /** The limit on the excluded time, which guarantees that every trial ends. */
    #maxWaitMs;
    constructor(timeoutSeconds, retryTimeoutSeconds, getProviderWait = () => ({ retryMs: 0, silenceMs: 0 })) {
        this.#getProviderWait = getProviderWait;
        this.#timeoutMs = timeoutSeconds * 1000;
        this.#maxWaitMs = (timeoutSeconds + retryTimeoutSeconds) * 1000;
    }
    get hasExpired() {
        const { retryMs, silenceMs } = this.#getProviderWait();
        return performance.now() - this.#startedAtMs - Math.min(retryMs + silenceMs, this.#maxWaitMs) >= this.#timeoutMs;
    }
    /** Whether retries of failed requests pushed the wait over its limit, so that the agent did not get its whole timeout. */
    get isSpentOnFailures() {
        const { retryMs, silenceMs } = this.#getProviderWait();
        return retryMs + silenceMs > this.#maxWaitMs && retryMs > this.#maxWaitMs / 2;
    }
    /** Resolves once the timeout has expired, or `signal` is aborted. */
    async waitUntilExpired(signal) {
        while (!signal.aborted && !this.hasExpired)
            await (0,promises_.setTimeout)(POLL_INTERVAL_MS, undefined, { ref: false });
    }
}

;// CONCATENATED MODULE: ./build/js/agents/turns.js












/** This is only an upper bound for `Sandbox.exec`. `AgentTimeout` ends a turn much earlier. */
const MAX_TURN_SECONDS = 24 * 3600;
/**
 * Starts the model proxy, configures the agent, and runs one turn for each message until a turn fails. All turns share
 * one timeout. A crash, a timeout or a spent trial budget is an outcome, not an exception.
 *
 * @throws InputError if the provider rejects the configuration, or an agent CLI exits before its first model request.
 * @throws ToolSetupError if it does so because of an MCP server.
 * @throws InfrastructureError if the provider is unavailable, or the run's budget is spent.
 */
async function runAgentTurns(context, agent) {
    const { arm, signal, proxy: proxyOptions } = context;
    const isAgentCli = agent.adapter.npmPackage !== undefined;
    const proxy = proxyOptions &&
        createModelProxy({
            ...proxyOptions,
            agentUsesTools: isAgentCli,
            signal,
            trialBudget: proxyOptions.createTrialBudget(),
        });
    let lastTurn;
    let proxyLog;
    try {
        const configuration = await configureAgent(arm, agent, proxy);
        lastTurn = await executeTurns(context, agent, configuration, proxy);
    }
    finally {
        proxyLog = await proxy?.close();
        if (proxyLog)
            context.onProxyClosed(proxyLog);
    }
    const { stop, calls = [] } = proxyLog ?? {};
    if (stop && stop.kind !== 'trial-budget')
        throw createProxyStopError(stop);
    if (lastTurn.isTimeoutSpentOnFailures) {
        throw new errors/* InfrastructureError */.EN(`Failed requests to ${arm.model?.name} used up the agent's timeout: ${proxyLog?.lastFailure}`);
    }
    if (!stop && isAgentCli && calls.length === 0)
        throw createStartError(lastTurn, arm);
    const skillOpened = arm.skill && proxyLog && wasSkillOpened(arm.skill, calls);
    if (stop)
        return { skillOpened, ending: 'budget', notes: [(0,proxy_stop/* describeProxyStop */.m)(stop)] };
    if (lastTurn.code === 0)
        return { skillOpened, ending: 'finished', notes: [] };
    return {
        skillOpened,
        ending: lastTurn.timedOut ? 'timeout' : 'failed',
        notes: [`The agent ${(0,sandbox_sandbox/* describeExit */.KE)(lastTurn)}`],
        startFailure: calls.length === 0 ? (0,start_failure/* findStartFailure */.q)(lastTurn)?.message : undefined,
    };
}
/** Serves `proxy` in the sandbox, and writes the agent's configuration files and the arm's skill to the home directory. */
async function configureAgent(arm, agent, proxy) {
    const { sandbox, adapter, tool } = agent;
    const model = arm.model && proxy && (await serveModel(agent, arm.model, proxy));
    const { home, workspace } = sandbox.directories;
    const configuration = createConfiguration(arm, agent, { home, workspace, mcpLaunchers: tool.mcpLaunchers }, model);
    const configFiles = new Map(Object.entries(configuration.homeFiles ?? {}).map(([path, text]) => [path, (0,file_tree/* createFileEntry */.Zk)(text)]));
    const skillFiles = arm.skill ? (0,file_tree/* prefixPaths */.rC)(`${adapter.skillsDirectory}/${arm.skill.name}`, arm.skill.files) : [];
    await sandbox.writeFiles(home, new Map([...configFiles, ...skillFiles]));
    return configuration;
}
async function serveModel({ sandbox, tool }, { name, api, options, baseUrl }, proxy) {
    const port = await sandbox.serveHttp((request, response) => {
        tool.recordHandshakes();
        proxy.listener(request, response);
    });
    return { name, api, options, providerUrl: baseUrl, origin: (0,sandbox_sandbox/* getLoopbackOrigin */.U5)(port), apiKey: proxy.dummyApiKey };
}
/** The assertions hold for every arm that the config's validation accepts. */
function createConfiguration({ command }, { adapter, agentPackage }, adapterContext, model) {
    if (!adapter.npmPackage) {
        external_node_assert_(command !== undefined, 'An arm without an agent CLI must have a command');
        return adapter.configure({ ...adapterContext, command, model });
    }
    external_node_assert_(agentPackage && model, 'An agent CLI must be installed and have a model');
    const [quotedBinPath, quotedNodePath] = [(0,strings/* quoteShellWord */.BV)(agentPackage.binPath), (0,strings/* quoteShellWord */.BV)(agentPackage.nodePath)];
    return adapter.configure({ ...adapterContext, quotedBinPath, quotedNodePath, model });
}
/** Runs the turns and logs their output. The running turn is killed when the timeout expires or `proxy` stops. */
async function executeTurns({ task, arm, timeoutSeconds, artifacts }, { sandbox, tool, messages }, { env, createTurnCommand }, proxy) {
    const timeout = new AgentTimeout(timeoutSeconds, arm.model?.retryTimeoutSeconds ?? 0, proxy?.getWait);
    const pollingController = new AbortController();
    const stop = Promise.race([timeout.waitUntilExpired(pollingController.signal), ...(proxy ? [proxy.stopped] : [])]);
    artifacts.writeFile('logs/agent.log', '');
    try {
        for (let turnNumber = 1;; turnNumber++) {
            const command = {
                script: tool.preamble + createTurnCommand(turnNumber === 1),
                env: { ...env, ...tool.env, HOME: sandbox.directories.home, RUBRICON_TURN: `${turnNumber}` },
                stdin: messages[turnNumber - 1],
                detach: task.environment.external?.keepsProcesses,
            };
            const execResult = await sandbox.exec(command, { timeoutSeconds: MAX_TURN_SECONDS, stop });
            artifacts.appendFile('logs/agent.log', execResult.output);
            if (execResult.code === 0 && turnNumber < messages.length)
                continue;
            const timedOut = execResult.code === null && timeout.hasExpired;
            return { ...execResult, timedOut, isTimeoutSpentOnFailures: timedOut && timeout.isSpentOnFailures };
        }
    }
    finally {
        pollingController.abort();
    }
}
function createProxyStopError(stop) {
    if (stop.kind === 'internal')
        return stop.error;
    if (stop.kind === 'misconfigured')
        return new errors/* InputError */.dz(stop.reason);
    return new (stop.kind === 'outage' ? errors/* InfrastructureError */.EN : errors/* NonRetryableError */.OI)((0,proxy_stop/* describeProxyStop */.m)(stop));
}
/** Returns the error for an agent CLI that ended with `execResult` before its first model request. */
function createStartError(execResult, { info, tool }) {
    const output = (0,subprocess/* getLastLines */.S)(execResult.output);
    const message = `${info.agent} ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)} before its first model request. ${output}`.trim();
    if (execResult.timedOut)
        return new errors/* InfrastructureError */.EN(message);
    // Codex exits if it cannot connect to an MCP server.
    const mentionsMcpServer = Object.keys(tool.mcp).some((name) => output.includes(name)) && /\bMCP\b/.test(output);
    return mentionsMcpServer
        ? new agents_errors/* ToolSetupError */.Y(message)
        : new agents_errors/* AgentStartError */.I(`The arm ${info.id} cannot start: ${message}`);
}


/***/ })

};
