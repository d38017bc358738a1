export const id = 5341;
export const ids = [5341];
export const modules = {

/***/ 144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S9: () => (/* binding */ MAX_ERROR_BODY_LENGTH),
  Pm: () => (/* binding */ ProviderClient),
  Nk: () => (/* binding */ readErrorBody)
});

// UNUSED EXPORTS: decodeAndRedact

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
// EXTERNAL MODULE: ./build/js/llm/provider.js
var llm_provider = __webpack_require__(30445);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/llm/client/output-limit.js

/** The two names of the output limit in Chat Completions. Many providers accept only one. */
const CHAT_LIMIT_PARAMETERS = ['max_tokens', 'max_completion_tokens'];
const LIMIT_PARAMETERS = [...CHAT_LIMIT_PARAMETERS, 'max_output_tokens'];
const UNSUPPORTED_PARAMETER_PATTERN = /unsupported|not (supported|permitted|allowed)|unrecogni[sz]ed|unknown|unexpected|extra_forbidden|deprecated/i;
/** Captures the maximum in `[1, 8192]`, `at most 8192`, `less than or equal to 8192` and `max_tokens: 32000 > 8192`. */
const MAXIMUM_PATTERN = /(?:\[1, ?|at most |less than or equal to `?|<= ?|max_tokens: \d+ > )(\d+)/;
const isChatPath = (path) => path === '/chat/completions';
/** Learns from a provider's rejections which name and value of the output limit it accepts, and rewrites requests. */
class OutputLimitAdapter {
    #chatParameter;
    #maxTokens = Infinity;
    /** Returns `body`, a request for `path`, in the form that the provider is known to accept. */
    rewriteBody(path, body) {
        if (!this.#chatParameter && this.#maxTokens === Infinity)
            return body;
        const request = JSON.parse(body);
        for (const name of LIMIT_PARAMETERS) {
            const limit = request[name];
            if (typeof limit !== 'number')
                continue;
            delete request[name];
            request[(isChatPath(path) && this.#chatParameter) || name] = Math.min(limit, this.#maxTokens);
        }
        // Anthropic's API requires a thinking budget below the output limit.
        if ((0,json/* isObject */.G)(request.thinking) && Number(request.thinking.budget_tokens) >= this.#maxTokens) {
            request.thinking.budget_tokens = this.#maxTokens - 1;
        }
        return JSON.stringify(request);
    }
    /**
     * Records what `errorBody`, the provider's response to `sentBody`, says about the output limit.
     *
     * @returns Whether a rewritten request may succeed.
     */
    learnFromRejection(path, sentBody, errorBody) {
        const request = JSON.parse(sentBody);
        const name = LIMIT_PARAMETERS.find((candidate) => typeof request[candidate] === 'number');
        // Some providers translate the request, and their error uses the translated name of the parameter.
        if (!name || !LIMIT_PARAMETERS.some((candidate) => errorBody.includes(candidate)))
            return false;
        // Servers written in Go escape these characters in JSON.
        const message = errorBody.replaceAll('\\u003c', '<').replaceAll('\\u003e', '>');
        const maximum = Number(MAXIMUM_PATTERN.exec(message)?.[1]);
        if (maximum > 0 && maximum < Number(request[name])) {
            this.#maxTokens = maximum;
            return true;
        }
        if (!isChatPath(path) || !message.includes(name) || !UNSUPPORTED_PARAMETER_PATTERN.test(message))
            return false;
        // The provider has already rejected the other name, so switching back cannot succeed.
        if (this.#chatParameter === name)
            return false;
        this.#chatParameter = CHAT_LIMIT_PARAMETERS.find((candidate) => candidate !== name);
        return true;
    }
}

;// CONCATENATED MODULE: ./build/js/llm/client/provider-client.js








/** These headers select features or a cache. None of them selects an account or a destination. */
const FORWARDED_REQUEST_HEADERS = [
    'anthropic-beta',
    'anthropic-version',
    'openai-beta',
    'originator',
    'session-id',
    'user-agent',
    'x-app',
    'x-openai-internal-codex-responses-lite',
];
const FORWARDED_RESPONSE_HEADERS = [
    'content-type',
    'request-id',
    'x-request-id',
    'retry-after',
    'retry-after-ms',
    'x-should-retry',
];
const MAX_RESPONSE_BYTES = 128 * 2 ** 20;
const MAX_ERROR_BODY_LENGTH = 65_536;
/** The statuses of a rejection that an equivalent request may avoid. */
const NEGOTIABLE_STATUSES = [400, 401, 403, 422];
/** The first request, and one more for each of the limit's name, its value and a race with a parallel request. */
const MAX_OUTPUT_LIMIT_ATTEMPTS = 4;
/** Returns the headers in `names` for which `getValue` returns a string. */
function selectHeaders(names, getValue) {
    const entries = names.map((name) => [name, getValue(name)]);
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
}
/**
 * Returns the ways to send the key, in the order in which to try them. Compatible providers differ in the header that
 * they read, and some reject a request that has the key in two headers.
 */
function listCredentialHeaders({ api, baseUrl, apiKey }) {
    const { hostname, searchParams } = new URL(baseUrl);
    const basicCredentials = (0,llm_provider/* getBasicCredentials */.bY)(baseUrl);
    const basicHeaders = basicCredentials ? { authorization: `Basic ${basicCredentials}` } : {};
    const bearerHeaders = { authorization: `Bearer ${apiKey}` };
    if (api === 'gemini')
        return [{ 'x-goog-api-key': apiKey, ...basicHeaders }];
    if (api === 'openai') {
        // Azure's versioned endpoints read the key from `api-key`.
        return searchParams.has('api-version') ? [bearerHeaders, { 'api-key': apiKey }] : [bearerHeaders];
    }
    return [{ 'x-api-key': apiKey, ...basicHeaders }, hostname === 'api.anthropic.com' ? undefined : bearerHeaders];
}
/** Reads the `body` of an error response. It stops after the chunk that exceeds `MAX_ERROR_BODY_LENGTH`. */
async function readErrorBody(body) {
    let text = '';
    for await (const chunk of body) {
        text += chunk;
        if (text.length > MAX_ERROR_BODY_LENGTH)
            break;
    }
    return text;
}
const isCredentialRejection = ({ status, errorBody = '' }) => status === 401 || status === 403 || /authori[sz]ation|authenticat|api.?key/i.test(errorBody);
async function bufferRejection(response) {
    if (!NEGOTIABLE_STATUSES.includes(response.status))
        return response;
    const errorBody = await readErrorBody(response.body);
    return { ...response, errorBody, body: external_node_stream_.Readable.from([errorBody]) };
}
async function* decodeBody(body) {
    const decoder = new TextDecoder();
    let byteCount = 0;
    for await (const chunk of body) {
        byteCount += chunk.length;
        if (byteCount > MAX_RESPONSE_BYTES) {
            throw new errors/* InfrastructureError */.EN(`The response is over ${MAX_RESPONSE_BYTES} bytes`);
        }
        yield decoder.decode(chunk, { stream: true });
    }
}
/** Decodes `body` as UTF-8 and redacts secrets from it, including a secret that spans two chunks. */
const decodeAndRedact = (body, redactor) => redactor.redactStream(decodeBody(body));
/** Returns a dispatcher that uses the HTTP proxy of the environment, unless `baseUrl` is a loopback address. */
function createDispatcher(baseUrl) {
    // A model may reason for many minutes without sending data, so the caller's timeout is the only limit.
    // With HTTP/1.1 each request has its own connection, so a lost connection fails only that request.
    const options = { headersTimeout: 0, bodyTimeout: 0, allowH2: false };
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(baseUrl).hostname);
    const proxyUrl = !isLoopback && (0,proxy_from_env/* getProxyForUrl */.T)(baseUrl);
    if (!proxyUrl)
        return new undici.Agent(options);
    if (!URL.canParse(proxyUrl) || !/^(https?|socks5?):/i.test(proxyUrl)) {
        throw new errors/* InputError */.dz('HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be an http, https or socks5 URL');
    }
    // A tunnel is used for `http:` URLs too, since a forwarding proxy may buffer the stream.
    return new undici.ProxyAgent({ uri: proxyUrl, proxyTunnel: true, ...options });
}
/** Sends HTTP requests to one provider. It is the only code that sends the real key, and it redacts all it returns. */
class ProviderClient {
    #provider;
    #redactor;
    #dispatcher;
    #outputLimit = new OutputLimitAdapter();
    /** Has one element once the provider has accepted a request. */
    #credentialHeaders;
    /** @throws {InputError} If the environment configures an invalid HTTP proxy. */
    constructor(provider) {
        this.#provider = { ...provider, apiKey: provider.apiKey.trim() };
        this.#redactor = (0,redaction/* createStreamRedactor */.R6)(this.#provider.apiKey, ...(0,llm_provider/* listUrlSecrets */.nk)(provider.baseUrl));
        this.#credentialHeaders = listCredentialHeaders(this.#provider);
        this.#dispatcher = createDispatcher(provider.baseUrl);
    }
    /**
     * Sends `request`. If the provider rejects its credential header or its output limit, sends an equivalent request and
     * returns the response to that. Later requests use the form that was accepted.
     *
     * @returns The response, whatever its status.
     * @throws If the connection fails or `signal` is aborted. Pass such an error to `describeConnectionError`.
     */
    async send(request, signal) {
        const { path } = request;
        for (let attemptNumber = 1;; attemptNumber++) {
            const body = this.#outputLimit.rewriteBody(path, request.body);
            const response = await this.#sendAuthenticated({ ...request, body }, signal);
            const { errorBody } = response;
            if (!errorBody || attemptNumber === MAX_OUTPUT_LIMIT_ATTEMPTS)
                return response;
            if (!this.#outputLimit.learnFromRejection(path, body, errorBody))
                return response;
            (0,debug_log/* logDebug */.MD)(`Resending with another output limit after HTTP ${response.status}: ${errorBody.slice(0, 300)}`);
        }
    }
    /** Returns the redacted message of an `error` that `send` or the body of a response threw. */
    describeConnectionError(error) {
        // A connection that was attempted at several addresses fails with an `AggregateError` that has no message.
        return this.#redactor.redactText((0,errors/* getErrorMessage */.u1)(error instanceof AggregateError ? error.errors[0] : error));
    }
    /** Closes all connections, and aborts the requests that are in progress. */
    [Symbol.asyncDispose]() {
        return this.#dispatcher.destroy();
    }
    async #sendAuthenticated(request, signal) {
        const [preferredHeaders, fallbackHeaders] = this.#credentialHeaders;
        const sendWithCredentials = async (credentialHeaders) => {
            const response = await bufferRejection(await this.#postRequest(request, credentialHeaders, signal));
            if (response.status < 300)
                this.#credentialHeaders = [credentialHeaders];
            return response;
        };
        const firstResponse = await sendWithCredentials(preferredHeaders);
        if (!fallbackHeaders || !isCredentialRejection(firstResponse))
            return firstResponse;
        (0,debug_log/* logDebug */.MD)(`Resending with the key in the header ${Object.keys(fallbackHeaders)} after HTTP ${firstResponse.status}`);
        const secondResponse = await sendWithCredentials(fallbackHeaders);
        // A 401 may mean only that the provider does not read this header. Any other status is more informative.
        return secondResponse.status === 401 ? firstResponse : secondResponse;
    }
    async #postRequest({ path, headers, body }, credentialHeaders, signal) {
        // Redirects are not followed, since that would send the key to a host that the user did not configure.
        const response = await (0,undici.request)((0,llm_provider/* buildRequestUrl */.v$)(this.#provider.baseUrl, path), {
            method: 'POST',
            headers: {
                'user-agent': 'rubricon',
                ...(this.#provider.api === 'anthropic' ? { 'anthropic-version': '2023-06-01' } : {}),
                ...selectHeaders(FORWARDED_REQUEST_HEADERS, (name) => headers[name]),
                ...credentialHeaders,
                'content-type': 'application/json',
                // An intermediary that compresses the response would buffer the stream.
                'accept-encoding': 'identity',
            },
            body,
            dispatcher: this.#dispatcher,
            signal,
        });
        const redactHeader = (value) => typeof value === 'string' && this.#redactor.redactText(value);
        return {
            status: response.statusCode,
            headers: selectHeaders(FORWARDED_RESPONSE_HEADERS, (name) => redactHeader(response.headers[name])),
            body: decodeAndRedact(response.body, this.#redactor),
        };
    }
}


/***/ }),

/***/ 29357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ attemptRequest)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46085);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78810);
/* harmony import */ var _provider_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(144);
/* harmony import */ var _provider_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33460);
// Sends one request to a provider, and parses its response while it arrives.




/**
 * Returns a parser that passes the body of a response to `reader`. It distinguishes server-sent events from plain JSON by
 * the first character, since compatible providers send wrong content types.
 */
function createBodyParser(reader) {
    // Gemini aborts a stream with an error in plain JSON, outside any event.
    let nonEventText = '';
    const eventParser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_2__/* .createParser */ .C)({
        onEvent({ event, data }) {
            const json = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .B)(data);
            reader.readEvent(event === 'error' && !((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(json) && json.error) ? { error: json ?? data } : json);
        },
        onError({ line = '' }) {
            if (nonEventText.length < _provider_client_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_ERROR_BODY_LENGTH */ .S9)
                nonEventText += line;
        },
    });
    let isJson;
    let jsonText = '';
    /** Returns the text that is not part of an event, such as the HTML page of a gateway. */
    const getPlainText = () => (isJson ? jsonText : nonEventText);
    return {
        getPlainText,
        parseChunk(chunk) {
            isJson ??= chunk.trim() ? /^\s*[[{]/.test(chunk) : undefined;
            if (isJson)
                jsonText += chunk;
            else
                eventParser.feed(chunk);
        },
        finishParsing() {
            if (!isJson)
                eventParser.feed('\n\n');
            const json = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .B)(getPlainText());
            if (isJson || ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(json) && json.error))
                reader.readEvent(json);
        },
    };
}
async function readErrorResponse({ status, headers, body: chunks }) {
    const body = await (0,_provider_client_js__WEBPACK_IMPORTED_MODULE_0__/* .readErrorBody */ .Nk)(chunks);
    return { failure: (0,_provider_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyHttpFailure */ .ZZ)(status, headers, body), errorResponse: { status, headers, body } };
}
/**
 * Sends `request` once, and reads the response to its end without backpressure from `sink`.
 *
 * @returns The outcome. A failed connection or an aborted `signal` is reported in it, and is not thrown.
 */
async function attemptRequest(options) {
    const { client, protocol, request, signal, sink } = options;
    const reader = protocol.createResponseReader();
    const parser = createBodyParser(reader);
    let hasResponseStarted = false;
    let connectionError;
    try {
        const httpResponse = await client.send(request, signal);
        if (httpResponse.status >= 300)
            return await readErrorResponse(httpResponse);
        hasResponseStarted = true;
        sink?.writeHead(httpResponse.status, httpResponse.headers);
        for await (const chunk of httpResponse.body) {
            sink?.writeChunk(chunk);
            parser.parseChunk(chunk);
        }
    }
    catch (error) {
        connectionError = signal.aborted ? 'no response in time' : client.describeConnectionError(error);
    }
    if (!hasResponseStarted) {
        return {
            failure: { cause: 'unavailable', summary: `${connectionError}` },
            // If the request was aborted before the provider responded, the provider may still process and bill it.
            response: signal.aborted ? reader.getResponse() : undefined,
        };
    }
    parser.finishParsing();
    const response = reader.getResponse();
    const isConnectionLost = connectionError !== undefined;
    if (response.error)
        return { response, isConnectionLost, failure: (0,_provider_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyStreamFailure */ .Pk)(response.error) };
    // A response that is incomplete because the caller aborted it is not a failure of the provider.
    if (response.isComplete || signal.aborted)
        return { response, isConnectionLost };
    const detail = connectionError ?? (0,_provider_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeErrorBody */ .ug)(parser.getPlainText());
    const summary = `an incomplete response${detail ? ` (${detail})` : ''}`;
    return { response, isConnectionLost, failure: { cause: 'unavailable', summary } };
}


/***/ }),

/***/ 21132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ anthropicProtocol)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78810);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69112);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88378);
/* harmony import */ var _remote_content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70716);
// Anthropic's Messages API.






/** Matches the types of the tools that the agent runs itself, and of the tool that searches those tools. */
const LOCAL_TOOL_TYPE_PATTERN = /^(custom|(bash|text_editor|computer|(browser|computer)_toolset|memory|wait|tool_search_tool_\w+)_\d+)$/;
const isLocalTool = (tool) => LOCAL_TOOL_TYPE_PATTERN.test(String(tool.type ?? 'custom'));
const definesRemoteTool = ({ tool }) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(tool) && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(tool.definition) && !isLocalTool(tool.definition);
const restrictContent = (content) => (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceRemoteContent */ .Gx)(content, { type: 'text', text: _remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOVED_CONTENT_NOTICE */ .Ue }, definesRemoteTool);
const blockSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    text: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    thinking: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    input: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
    tool_use_id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    content: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedTextSchema */ .k9,
});
const blocksSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? { type: 'text', text: value } : value), blockSchema));
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    system: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .textPartsSchema */ .PI,
    tools: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), description: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn, input_schema: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ })),
    messages: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ role: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, content: blocksSchema })),
    thread: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ previous_message_id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
});
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    input_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    output_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    cache_read_input_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    cache_creation_input_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    cache_creation: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ephemeral_1h_input_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz })),
    output_tokens_details: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ thinking_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz })),
});
const responseUsageSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(countsSchema.extend({ iterations: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(countsSchema.extend({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('compaction') })) }));
/** An event of a stream, or the body of a response that is not streamed. */
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn,
    message: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn, usage: responseUsageSchema })),
    content: blocksSchema,
    index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().catch(0),
    content_block: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(blockSchema),
    delta: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        text: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
        thinking: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
        partial_json: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
        content: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
        stop_reason: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    })),
    stop_reason: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    usage: responseUsageSchema,
    error: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
function convertBlock(role, block) {
    const { type, text, thinking, id, name, input, tool_use_id, content } = block;
    if (type === 'tool_result')
        return [{ role: 'tool', callId: tool_use_id, text: content }];
    if (role !== 'assistant')
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextMessages */ .om)(role, [type === 'text' ? text : `[${type}]`]);
    if (type === 'tool_use')
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)({ toolCalls: [(0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createToolCall */ .vC)(id, name, input)] })];
    return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)({ text: type === 'compaction' ? content : text, reasoning: thinking })];
}
function convertCounts(counts) {
    return {
        inputTokens: counts.input_tokens,
        cachedTokens: counts.cache_read_input_tokens,
        cacheWriteTokens: counts.cache_creation_input_tokens,
        cacheWriteHourTokens: counts.cache_creation?.ephemeral_1h_input_tokens,
        outputTokens: counts.output_tokens,
        reasoningTokens: counts.output_tokens_details?.thinking_tokens,
    };
}
const listDefinedCounts = (tokens) => Object.entries(tokens).filter(([, count]) => count !== undefined);
const sumCacheTokens = ({ cachedTokens = 0, cacheWriteTokens = 0 }) => cachedTokens + cacheWriteTokens;
/**
 * Returns how many of the input tokens in `previous` are cache tokens according to `update`. DashScope starts a stream
 * with an estimate of the whole prompt, and ends it with the cache counts and no input count.
 */
function countCacheTokensInInput(previous, update) {
    const { inputTokens = 0 } = previous;
    const cacheTokens = sumCacheTokens(update);
    // An input count far below the cache counts cannot be an estimate of a prompt that includes them.
    const isIncluded = sumCacheTokens(previous) === 0 && !update.inputTokens && inputTokens >= cacheTokens * 0.9;
    return isIncluded ? Math.min(inputTokens, cacheTokens) : 0;
}
/** Returns `previous` with its counts replaced by the later counts in `update`. */
function applyTokenUpdate(previous, update) {
    const tokens = { ...previous };
    tokens.inputTokens &&= tokens.inputTokens - countCacheTokensInInput(previous, update);
    for (const [name, count] of listDefinedCounts(update)) {
        // Some compatible providers send 0 for the counts that they have already sent.
        if (count > 0 || tokens[name] === undefined)
            tokens[name] = count;
    }
    return tokens;
}
function createResponseReader() {
    const blocksByIndex = new Map();
    let tokens = {};
    let compactionTokens = [];
    let id;
    let isComplete = false;
    let stopReason = '';
    let error;
    return {
        readEvent(data) {
            const event = eventSchema.safeParse(data).data;
            if (!event)
                return;
            id ??= event.message?.id ?? event.id;
            error ??= event.error;
            isComplete ||= event.type === 'message_stop' || event.type === 'message' || event.stop_reason !== '';
            stopReason = event.delta?.stop_reason || event.stop_reason || stopReason;
            for (const [index, block] of event.content.entries())
                blocksByIndex.set(index, block);
            if (event.content_block)
                blocksByIndex.set(event.index, event.content_block);
            const currentBlock = blocksByIndex.get(event.index);
            if (event.type === 'content_block_delta' && event.delta && currentBlock) {
                currentBlock.text += event.delta.text;
                currentBlock.thinking += event.delta.thinking;
                currentBlock.content += event.delta.content;
                currentBlock.inputJson = (currentBlock.inputJson ?? '') + event.delta.partial_json;
            }
            // The output count at the start of a stream is a placeholder.
            const usage = event.message?.usage ? { ...event.message.usage, output_tokens: undefined } : event.usage;
            if (!usage)
                return;
            tokens = applyTokenUpdate(tokens, convertCounts(usage));
            if (usage.iterations.length > 0)
                compactionTokens = usage.iterations.map(convertCounts);
        },
        getResponse() {
            // The provider bills its server-side compaction, but omits it from the top-level counts.
            const totalTokens = { ...tokens };
            for (const [name, count] of compactionTokens.flatMap(listDefinedCounts)) {
                totalTokens[name] = (totalTokens[name] ?? 0) + count;
            }
            const fragments = [...blocksByIndex.values()].flatMap((block) => convertBlock('assistant', { ...block, input: block.inputJson || block.input }));
            return { id, message: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .buildResponseMessage */ .zQ)(fragments), tokens: totalTokens, isComplete, stopReason, error };
        },
    };
}
const anthropicProtocol = {
    name: 'anthropic',
    restrictRequest: (body, model) => ({
        ...(0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .restrictTools */ .Kq)((0,_remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .omitFields */ .jR)(body, _remote_content_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOTE_FIELDS */ .Vg), (tools) => tools.filter(isLocalTool)),
        model,
        system: restrictContent(body.system),
        messages: restrictContent(body.messages),
    }),
    parsePrompt(body) {
        const { system, tools, messages, thread } = requestSchema.parse(body);
        const fragments = messages.flatMap(({ role, content }) => content.flatMap((block) => convertBlock(role, block)));
        return {
            // Claude Code sends this header as a system block, with a value that changes between requests.
            system: system.filter((part) => !part.startsWith('x-anthropic-billing-header:')),
            tools: tools.map(({ name, description, input_schema }) => ({ name, description, parameters: input_schema })),
            messages: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeAssistantMessages */ .Vi)(fragments),
            previousResponseId: thread?.previous_message_id,
        };
    },
    createResponseReader,
    buildProbeRequest: (model, content) => ({
        path: '/v1/messages',
        body: { model, stream: true, max_tokens: 16, messages: [{ role: 'user', content }] },
    }),
};


/***/ }),

/***/ 45742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ chatProtocol)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78810);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69112);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88378);
/* harmony import */ var _openai_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18794);
/* harmony import */ var _remote_content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70716);
// OpenAI's Chat Completions API.







const isLocalTool = ({ type = 'function' }) => type === 'function' || type === 'custom';
const toolCallSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    index: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    function: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, arguments: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr })),
    custom: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr, input: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr })),
})
    .transform(({ index, id, function: functionCall, custom: customCall }) => ({
    index,
    id,
    name: functionCall?.name ?? customCall?.name ?? '',
    input: functionCall?.arguments ?? customCall?.input ?? '',
}));
const messageSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    role: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    content: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .textPartsSchema */ .PI,
    refusal: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    reasoning_content: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    reasoning: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    tool_calls: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(toolCallSchema),
    tool_call_id: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
});
const toolDefinitionSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), description: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalStringSchema */ .pn, parameters: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ }));
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    tools: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ function: toolDefinitionSchema, custom: toolDefinitionSchema })),
    messages: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(messageSchema),
});
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    index: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalCountSchema */ .lz,
    delta: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(messageSchema),
    message: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(messageSchema),
    finish_reason: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .stringOrEmptySchema */ .Lr,
    usage: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(_openai_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .openaiUsageSchema */ .T),
});
/** A chunk of a stream, or the body of a response that is not streamed. */
const chunkSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    choices: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientListSchema */ .Tm)(choiceSchema),
    usage: (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .createLenientSchema */ .Ti)(_openai_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .openaiUsageSchema */ .T),
    error: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .anyValueSchema */ .vZ,
});
const convertToolCalls = (calls) => calls.map(({ id, name, input }) => (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createToolCall */ .vC)(id, name, input));
function convertMessage({ role, content, tool_calls, tool_call_id }) {
    if (role === 'tool')
        return [{ role, callId: tool_call_id, text: content.join('\n') }];
    if (role !== 'assistant')
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextMessages */ .om)(role, content);
    return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)({ text: content.join('\n'), toolCalls: convertToolCalls(tool_calls) })];
}
function createResponseReader() {
    let text = '';
    let reasoning = '';
    const toolCalls = [];
    let tokens = {};
    let isComplete = false;
    let stopReason = '';
    let isRefusal = false;
    let error;
    return {
        readEvent(data) {
            const chunk = chunkSchema.safeParse(data).data;
            if (!chunk)
                return;
            const choice = chunk.choices.find(({ index }) => !index);
            stopReason = choice?.finish_reason || stopReason;
            // Some gateways report a failure of their upstream provider only through the finish reason.
            error ??= chunk.error ?? (stopReason === 'error' ? { message: 'finish_reason is "error"' } : undefined);
            tokens = chunk.usage ?? choice?.usage ?? tokens;
            isComplete ||= Boolean(choice?.finish_reason || choice?.message);
            const delta = choice?.delta ?? choice?.message;
            if (!delta)
                return;
            isRefusal ||= delta.refusal !== '';
            text += delta.content.join('') + delta.refusal;
            reasoning += delta.reasoning_content || delta.reasoning;
            for (const fragment of delta.tool_calls) {
                // Some providers send the same index, or none, for every call, and distinguish the calls by id.
                const currentCall = toolCalls.findLast(({ index, id }) => index === fragment.index && (!fragment.id || id === fragment.id));
                if (currentCall && choice?.delta)
                    currentCall.input += fragment.input;
                else
                    toolCalls.push(fragment);
            }
        },
        getResponse: () => ({
            message: (0,_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .createAssistantMessage */ .q)({ text, reasoning, toolCalls: convertToolCalls(toolCalls) }),
            tokens,
            isComplete,
            stopReason: isRefusal ? 'refusal' : stopReason,
            error,
        }),
    };
}
const chatProtocol = {
    name: 'chat',
    restrictRequest: (body, model) => ({
        ...(0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .restrictTools */ .Kq)((0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .omitFields */ .jR)(body, _remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .REMOTE_FIELDS */ .Vg), (tools) => tools.filter(isLocalTool)),
        model,
        messages: (0,_remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceRemoteContent */ .Gx)(body.messages, { type: 'text', text: _remote_content_js__WEBPACK_IMPORTED_MODULE_3__/* .REMOVED_CONTENT_NOTICE */ .Ue }),
        // A stream reports no usage without `include_usage`.
        stream_options: body.stream
            ? { ...((0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .G)(body.stream_options) ? body.stream_options : {}), include_usage: true }
            : undefined,
    }),
    parsePrompt(body) {
        const request = requestSchema.parse(body);
        const messages = request.messages.flatMap(convertMessage);
        const firstOtherIndex = messages.findIndex(({ role }) => role !== 'system');
        const systemMessageCount = firstOtherIndex < 0 ? messages.length : firstOtherIndex;
        return {
            system: messages.slice(0, systemMessageCount).map(({ text }) => text),
            tools: request.tools.flatMap((tool) => tool.function ?? tool.custom ?? []),
            messages: messages.slice(systemMessageCount),
        };
    },
    createResponseReader,
    buildProbeRequest: (model, content) => ({
        path: '/chat/completions',
        body: {
            model,
            stream: true,
            stream_options: { include_usage: true },
            max_completion_tokens: 16,
            messages: [{ role: 'user', content }],
        },
    }),
};


/***/ }),

/***/ 281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PI: () => (/* binding */ textPartsSchema),
/* harmony export */   Vi: () => (/* binding */ mergeAssistantMessages),
/* harmony export */   k9: () => (/* binding */ joinedTextSchema),
/* harmony export */   om: () => (/* binding */ createTextMessages),
/* harmony export */   vC: () => (/* binding */ createToolCall),
/* harmony export */   zQ: () => (/* binding */ buildResponseMessage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78810);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69112);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88378);
// Converts message content, which has a similar form in all protocols.




const contentPartSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        type: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOrEmptySchema */ .Lr,
        text: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalStringSchema */ .pn,
        refusal: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalStringSchema */ .pn,
        // Codex encrypts the prompt of a subagent. The same text in the tool call links the subagent to that call.
        encrypted_content: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalStringSchema */ .pn,
        tool_name: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalStringSchema */ .pn,
    })
        .transform((part) => part.text ?? part.refusal ?? part.encrypted_content ?? part.tool_name ?? `[${part.type}]`),
]);
/** Parses a string or a list of parts to the text of each part. An image or a file is represented by its type. */
const textPartsSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createLenientListSchema */ .Tm)(contentPartSchema);
const joinedTextSchema = textPartsSchema.transform((parts) => parts.join('\n'));
/**
 * Returns one message for each of `parts` that is not empty, since agents add and remove parts of a message between
 * requests. Every `role` other than `user` becomes `system`.
 */
function createTextMessages(role, parts) {
    return parts.filter(Boolean).map((text) => ({ role: role === 'user' ? 'user' : 'system', text }));
}
/** Returns a tool call. `input` is an object, the JSON text of an object, or the input of a free-form tool. */
function createToolCall(id, name, input) {
    const parsedInput = typeof input === 'string' ? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseJson */ .B)(input || '{}') : (input ?? {});
    return { id, name, arguments: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(parsedInput) ? parsedInput : { input } };
}
const joinLines = (first, second) => (first && second ? `${first}\n${second}` : first + second);
/** Merges consecutive assistant messages, for protocols that list the text, reasoning and tool calls separately. */
function mergeAssistantMessages(fragments) {
    const messages = [];
    for (const fragment of fragments) {
        const lastMessage = messages.at(-1);
        if (fragment.role !== 'assistant')
            messages.push(fragment);
        else if (lastMessage?.role !== 'assistant')
            messages.push({ ...fragment, toolCalls: [...fragment.toolCalls] });
        else {
            lastMessage.text = joinLines(lastMessage.text, fragment.text);
            lastMessage.reasoning = joinLines(lastMessage.reasoning, fragment.reasoning);
            lastMessage.toolCalls.push(...fragment.toolCalls);
        }
    }
    return messages;
}
/** Merges the assistant messages in `fragments`, which belong to one response, into a single message. */
function buildResponseMessage(fragments) {
    const [message] = mergeAssistantMessages(fragments.filter(({ role }) => role === 'assistant'));
    return message?.role === 'assistant' ? message : (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .createAssistantMessage */ .q)();
}


/***/ }),

/***/ 88378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lr: () => (/* binding */ stringOrEmptySchema),
/* harmony export */   Ti: () => (/* binding */ createLenientSchema),
/* harmony export */   Tm: () => (/* binding */ createLenientListSchema),
/* harmony export */   lz: () => (/* binding */ optionalCountSchema),
/* harmony export */   pn: () => (/* binding */ optionalStringSchema),
/* harmony export */   vZ: () => (/* binding */ anyValueSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
// Compatible providers add fields, omit them and set them to null. One unexpected field must not lose the usage of a
// call, so these schemas never fail.

/** Returns a schema that parses a value to undefined if it is missing or does not match `schema`. */
const createLenientSchema = (schema) => schema.optional().catch(undefined);
const anyValueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional();
/**
 * Parses a value that is not a string to `''`. It avoids `.catch`, because most fields are missing and creating an error
 * for each would take most of the time of parsing a long request.
 */
const stringOrEmptySchema = anyValueSchema.transform((value) => (typeof value === 'string' ? value : ''));
const optionalStringSchema = createLenientSchema(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const optionalCountSchema = createLenientSchema(zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative());
/** Returns a schema for a list that keeps the elements that match `schema`. A single value counts as a list of one. */
function createLenientListSchema(schema) {
    return anyValueSchema.transform((value) => [value ?? []].flat().flatMap((element) => schema.safeParse(element).data ?? []));
}


/***/ }),

/***/ 18794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ openaiUsageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);
/* harmony import */ var _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88378);


const inputDetailsSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ cached_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz, cache_write_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz }));
const outputDetailsSchema = (0,_lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .createLenientSchema */ .Ti)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reasoning_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz }));
/** Parses the usage of the Responses API and of Chat Completions, which differ only in the names of their fields. */
const openaiUsageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    input_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    input_tokens_details: inputDetailsSchema,
    output_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    output_tokens_details: outputDetailsSchema,
    prompt_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    prompt_tokens_details: inputDetailsSchema,
    completion_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    completion_tokens_details: outputDetailsSchema,
    total_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    // Some compatible providers report cache hits in one of these two fields.
    prompt_cache_hit_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
    cached_tokens: _lenient_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalCountSchema */ .lz,
})
    .transform((usage) => {
    const promptTokens = usage.prompt_tokens ?? usage.input_tokens;
    const completionTokens = usage.completion_tokens ?? usage.output_tokens;
    const inputDetails = usage.prompt_tokens_details ?? usage.input_tokens_details;
    const cachedTokens = inputDetails?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens;
    const cacheWriteTokens = inputDetails?.cache_write_tokens;
    if (promptTokens === undefined || completionTokens === undefined)
        return {};
    return {
        inputTokens: Math.max(0, promptTokens - (cachedTokens ?? 0) - (cacheWriteTokens ?? 0)),
        cachedTokens,
        cacheWriteTokens,
        // Some providers include reasoning tokens only in the total.
        outputTokens: Math.max(completionTokens, (usage.total_tokens ?? 0) - promptTokens),
        reasoningTokens: (usage.completion_tokens_details ?? usage.output_tokens_details)?.reasoning_tokens,
    };
});


/***/ }),

/***/ 70716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gx: () => (/* binding */ replaceRemoteContent),
/* harmony export */   Kq: () => (/* binding */ restrictTools),
/* harmony export */   Ue: () => (/* binding */ REMOVED_CONTENT_NOTICE),
/* harmony export */   Vg: () => (/* binding */ REMOTE_FIELDS),
/* harmony export */   jR: () => (/* binding */ omitFields)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78810);
// Removes the parts of a request that would make the provider access the network on behalf of the agent.

const REMOVED_CONTENT_NOTICE = '[Removed by the proxy: content that the provider would have to fetch.]';
/** Fields with which providers and common gateways search the web, call other servers, or change the model or price. */
const REMOTE_FIELDS = [
    'container',
    'enable_search',
    'fallbacks',
    'mcp_servers',
    'models',
    'plugins',
    'search_options',
    'search_parameters',
    'service_tier',
    'speed',
    'web_search_options',
];
/** Fields that hold data of the model or of a tool. The provider does not fetch a URL in them. */
const OPAQUE_FIELDS = new Set([
    'input',
    'arguments',
    'args',
    'response',
    'action',
    'annotations',
    'citations',
    'tools',
]);
/** Returns a copy of `object` without the fields in `names`. */
function omitFields(object, names) {
    return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}
function isLinkField(name, value) {
    if (typeof value !== 'string')
        return false;
    if (/(url|uri|file_?id)$/i.test(name))
        return !value.startsWith('data:');
    return /^(file_?)?data$/i.test(name) && /^\s*[a-z][\w+.-]*:\/\/\S*\s*$/i.test(value);
}
function hasLink(part) {
    return Object.entries(part).some(([name, value]) => !OPAQUE_FIELDS.has(name) && ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(value) ? hasLink(value) : isLinkField(name, value)));
}
/**
 * Returns `content` with `placeholder` in place of each part, at any depth, that refers to a URL or a stored file.
 *
 * @param isRemotePart Selects further parts to replace.
 */
function replaceRemoteContent(content, placeholder, isRemotePart) {
    const replaceParts = (value) => {
        if (Array.isArray(value))
            return value.map(replaceParts);
        if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(value))
            return value;
        if (hasLink(value) || isRemotePart?.(value))
            return placeholder;
        return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, OPAQUE_FIELDS.has(name) ? field : replaceParts(field)]));
    };
    return replaceParts(content);
}
/**
 * Returns the request `body` with only the tools that `selectTools` returns. It also removes a tool choice that refers to
 * removed tools, since providers reject such a request.
 */
function restrictTools(body, selectTools) {
    if (body.tools === undefined)
        return body;
    const offeredTools = [body.tools].flat().filter(_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G);
    const tools = selectTools(offeredTools);
    if (offeredTools.length === 0)
        return { ...body, tools };
    if (tools.length === 0) {
        return omitFields(body, ['tools', 'tool_choice', 'parallel_tool_calls', 'toolConfig', 'tool_config']);
    }
    const choice = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(body.tool_choice) ? body.tool_choice : {};
    const isChosen = (tool) => choice.name ? tool.name === choice.name : choice.type && tool.type === choice.type;
    const isChosenToolRemoved = offeredTools.some(isChosen) && !tools.some(isChosen);
    return { ...(isChosenToolRemoved ? omitFields(body, ['tool_choice']) : body), tools };
}


/***/ })

};
