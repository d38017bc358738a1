export const id = 632;
export const ids = [632];
export const modules = {

/***/ 94193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ createFailureStop),
/* harmony export */   m: () => (/* binding */ describeProxyStop)
/* harmony export */ });
/* harmony import */ var _client_provider_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33460);

/** Returns the message for `stop`, which the agent receives and a result stores. */
function describeProxyStop(stop) {
    if ('reason' in stop)
        return stop.reason;
    return `The ${stop.kind === 'trial-budget' ? 'trial' : 'run'}'s budget is spent`;
}
/**
 * Attributes a `failure` that the agent did not cause to the provider's infrastructure or to the configuration.
 *
 * @param hasSucceeded Whether an earlier request succeeded, which shows that the key may use `model`.
 */
function createFailureStop(failure, provider, model, hasSucceeded) {
    const isOutage = (0,_client_provider_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransientFailure */ .Ri)(failure) || (failure.cause === 'forbidden' && hasSucceeded);
    return isOutage
        ? { kind: 'outage', reason: (0,_client_provider_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .describeOutage */ .XQ)(failure, provider) }
        : { kind: 'misconfigured', reason: (0,_client_provider_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProviderFailure */ .nP)(failure, provider, model) };
}


/***/ }),

/***/ 99898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ CallRecorder),
/* harmony export */   l: () => (/* binding */ SIZE_LIMIT_NOTICE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69112);


/** The number of characters that are recorded for one trial. */
const DEFAULT_CAPACITY = 64 * 2 ** 20;
/** The number of characters that one reference to a stored value counts toward the capacity. */
const REFERENCE_SIZE = 16;
const SIZE_LIMIT_NOTICE = '[Left out: the trajectory reached its size limit.]';
const hashText = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', text, 'base64');
/** Hashes only what agents preserve when they send a response back: they drop reasoning, trim text and replace ids. */
function computeFingerprint(message) {
    const toolCalls = message.role === 'assistant' ? message.toolCalls.map((call) => [call.name, call.arguments]) : [];
    return hashText(JSON.stringify([message.role, message.text.trim(), toolCalls]));
}
/** Returns the keys by which `message` is recognized in a later request. Some agents strip punctuation from ids. */
function listLookupKeys(message) {
    const ids = message.toolCalls.map(({ id }) => id.replace(/[^a-z0-9]/gi, '')).filter(Boolean);
    return [`content ${computeFingerprint(message)}`, ...ids.map((id) => `id ${id}`)];
}
/**
 * Records the calls of one trial. Each request repeats its whole conversation, so the recorder finds the last recorded
 * response that a request repeats, links the two calls, and stores only the messages after that response.
 */
class CallRecorder {
    calls = [];
    #model;
    #capacity;
    #callsByLookupKey = new Map();
    #valuesByHash = new Map();
    #toolCallIds = new Set();
    #size = 0;
    /** @param capacity The number of characters after which the content of calls is replaced with a notice. */
    constructor(model, capacity = DEFAULT_CAPACITY) {
        this.#model = model;
        this.#capacity = capacity;
    }
    /** Appends a call for a request to `calls`, and returns the methods that record its outcome. */
    recordRequest({ system, tools, messages, previousResponseId }) {
        // The element at each index is a hash of all the messages before that index.
        const prefixHashes = [''];
        for (const message of messages)
            prefixHashes.push(hashText(prefixHashes.at(-1) + computeFingerprint(message)));
        const { parent, responseIndex } = this.#findParent(messages, prefixHashes, previousResponseId);
        // A history that has become shorter was compacted, and may begin with a summary that has not been recorded.
        const isCompacted = parent !== undefined && responseIndex < parent.messageCount;
        const summaries = messages
            .slice(0, isCompacted ? Math.max(0, responseIndex) : 0)
            .filter((message) => message.role === 'user' && !this.#valuesByHash.has(hashText(JSON.stringify(message))));
        const newMessages = messages.slice(responseIndex + 1);
        const input = [...summaries, ...remapToolResultIds(newMessages, messages[responseIndex], parent?.call.response)];
        const isFull = this.#size > this.#capacity;
        const call = {
            id: this.calls.length + 1,
            parentId: parent?.call.id,
            timestamp: new Date().toISOString(),
            model: this.#model,
            system: isFull ? [] : system.map((text) => this.#internValue(text)),
            tools: isFull ? [] : this.#internValue(tools),
            input: isFull
                ? [{ role: 'system', text: SIZE_LIMIT_NOTICE }]
                : input.map((message) => this.#internValue(message)),
        };
        this.calls.push(call);
        const completedCall = { call, messageCount: messages.length };
        const historyKey = `after ${prefixHashes.at(-1)}`;
        return {
            call,
            recordError(summary) {
                call.error = summary;
            },
            recordResponse: ({ message, id, tokens, costUsd }) => {
                call.tokens = tokens;
                call.costUsd = costUsd;
                call.response = isFull
                    ? (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .createAssistantMessage */ .q)({ text: SIZE_LIMIT_NOTICE })
                    : this.#internValue(this.#assignUniqueToolCallIds(message, call.id));
                for (const lookupKey of [...listLookupKeys(message), historyKey, ...(id ? [`response ${id}`] : [])]) {
                    const matches = this.#callsByLookupKey.get(lookupKey) ?? [];
                    matches.push(completedCall);
                    this.#callsByLookupKey.set(lookupKey, matches);
                }
            },
        };
    }
    /** Returns the call that a request continues, and the index of that call's response in `messages`, or else -1. */
    #findParent(messages, prefixHashes, previousResponseId) {
        for (let index = messages.length - 1; index >= 0; index--) {
            const message = messages[index];
            if (message?.role !== 'assistant')
                continue;
            const parent = this.#findBestMatch([...listLookupKeys(message), `after ${prefixHashes[index]}`]);
            if (parent)
                return { parent, responseIndex: index };
        }
        const parent = previousResponseId ? this.#findBestMatch([`response ${previousResponseId}`]) : undefined;
        return { parent, responseIndex: -1 };
    }
    /** Returns the call that matches the most of `lookupKeys`. The latest call wins a tie. */
    #findBestMatch(lookupKeys) {
        const matchCounts = new Map();
        for (const match of lookupKeys.flatMap((lookupKey) => this.#callsByLookupKey.get(lookupKey) ?? [])) {
            matchCounts.set(match, (matchCounts.get(match) ?? 0) + 1);
        }
        const rankedMatches = [...matchCounts].sort(([first, firstCount], [second, secondCount]) => secondCount - firstCount || second.call.id - first.call.id);
        return rankedMatches[0]?.[0];
    }
    /** Gemini may send no ids, and some providers restart their ids in each response. */
    #assignUniqueToolCallIds(message, callId) {
        const toolCalls = message.toolCalls.map((toolCall, index) => {
            const isUnique = toolCall.id && !this.#toolCallIds.has(toolCall.id);
            const id = isUnique ? toolCall.id : `${toolCall.id || 'call'}-${callId}-${index + 1}`;
            this.#toolCallIds.add(id);
            return { ...toolCall, id };
        });
        return { ...message, toolCalls };
    }
    /** Returns the one stored instance that equals `value`, so that equal values can be compared by identity. */
    #internValue(value) {
        const json = JSON.stringify(value);
        const valueHash = hashText(json);
        this.#size += REFERENCE_SIZE;
        if (!this.#valuesByHash.has(valueHash)) {
            this.#valuesByHash.set(valueHash, value);
            this.#size += json.length;
        }
        return this.#valuesByHash.get(valueHash);
    }
}
/**
 * Returns `messages` with each tool result pointing to a tool call of `recordedResponse`. A result is matched by the
 * index of its id in `echoedResponse`, the agent's copy of that response. Without ids, results are matched in order.
 */
function remapToolResultIds(messages, echoedResponse, recordedResponse) {
    if (echoedResponse?.role !== 'assistant' || !recordedResponse)
        return messages;
    const recordedCalls = recordedResponse.toolCalls;
    const indexById = new Map(echoedResponse.toolCalls.map(({ id }, index) => [id, index]));
    const areIndicesAligned = echoedResponse.toolCalls.length === recordedCalls.length;
    let resultCount = 0;
    return messages.map((message) => {
        if (message.role !== 'tool')
            return message;
        const resultIndex = resultCount++;
        if (!areIndicesAligned && recordedCalls.some(({ id }) => id === message.callId))
            return message;
        const callIndex = !message.callId || indexById.has('') ? resultIndex : indexById.get(message.callId);
        const recordedCall = callIndex === undefined ? undefined : recordedCalls[callIndex];
        return recordedCall ? { ...message, callId: recordedCall.id } : message;
    });
}


/***/ }),

/***/ 1872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ buildTrajectory),
  Y: () => (/* binding */ listToolCalls)
});

// EXTERNAL MODULE: ./build/js/llm/messages.js
var messages = __webpack_require__(69112);
;// CONCATENATED MODULE: ./build/js/llm/trajectory/conversations.js
// Groups the recorded calls of a trial into the conversations of the agent and of its subagents.

/** Matches the names of the tool arguments in which agents pass a prompt to a subagent. */
const SUBAGENT_PROMPT_ARGUMENT_PATTERN = /^(prompt|message|task|objective|request|instructions?)$/;
const getLastCall = ({ calls }) => calls.at(-1) ?? calls[0];
const offersTools = ({ calls }) => calls.some(({ tools }) => tools.length > 0);
const hasUserText = (call, text) => call.input.some((message) => message.role === 'user' && message.text.includes(text.trim()));
/** Returns the candidate whose scores are lexicographically highest. The earliest candidate wins a tie. */
function findBest(candidates, getScores) {
    const compareDescending = (first, second) => first.map((score, index) => (second[index] ?? 0) - score).find(Boolean) ?? 0;
    const scoredCandidates = candidates.map((candidate) => ({ candidate, scores: getScores(candidate).map(Number) }));
    return scoredCandidates.sort((first, second) => compareDescending(first.scores, second.scores))[0]?.candidate;
}
/** Maps each call that is the first to contain the subagent prompt of an earlier tool call to that tool call. */
function findLaunchingCalls(calls, canStartSubagent) {
    const launchingCalls = new Map();
    const unmatchedPrompts = new Map();
    for (const call of calls) {
        const matches = canStartSubagent(call)
            ? [...unmatchedPrompts].filter(([, prompts]) => prompts.some((prompt) => hasUserText(call, prompt)))
            : [];
        // The longest match wins, since one prompt may be a substring of another.
        const [launchingCall] = findBest(matches, ([, prompts]) => [prompts.join('').length]) ?? [];
        if (launchingCall && unmatchedPrompts.delete(launchingCall))
            launchingCalls.set(call, launchingCall);
        for (const toolCall of call.response?.toolCalls ?? []) {
            const prompts = Object.entries(toolCall.arguments).flatMap(([name, value]) => SUBAGENT_PROMPT_ARGUMENT_PATTERN.test(name) && typeof value === 'string' && value.trim() ? [value] : []);
            if (prompts.length > 0)
                unmatchedPrompts.set(toolCall, prompts);
        }
    }
    return launchingCalls;
}
const areElementsIdentical = (first, second) => first.length === second.length && first.every((element, index) => element === second[index]);
/** The recorder interns equal values, so they can be compared by identity. */
function hasSameRequest(first, second) {
    return (areElementsIdentical(first.input, second.input) &&
        areElementsIdentical(first.system, second.system) &&
        first.tools === second.tools);
}
/**
 * Splits the tree of `calls` into chains. At a fork, the branch that ends last continues the parent's chain, unless it
 * is a subagent. Each other branch starts a new chain. A retry joins the chain of the request that it repeats.
 */
function splitIntoChains(calls) {
    const callsInReverse = calls.toReversed();
    const childrenByParentId = Map.groupBy(callsInReverse, ({ parentId }) => parentId);
    const lastDescendantIds = new Map();
    for (const { id, parentId } of callsInReverse) {
        const lastId = lastDescendantIds.get(id) ?? id;
        lastDescendantIds.set(id, lastId).set(parentId, Math.max(lastId, lastDescendantIds.get(parentId) ?? 0));
    }
    const getSiblings = (call) => childrenByParentId.get(call.parentId) ?? [];
    const launchingCalls = findLaunchingCalls(calls, (call) => call.parentId === undefined || getSiblings(call).length > 1);
    const successorsByParentId = new Map([...childrenByParentId].map(([parentId, children]) => [
        parentId,
        findBest(children, (call) => [!launchingCalls.has(call), lastDescendantIds.get(call.id) ?? 0]),
    ]));
    const chainsByCallId = new Map();
    const findExistingChain = (call) => {
        if (launchingCalls.has(call))
            return undefined;
        const successor = successorsByParentId.get(call.parentId);
        if (call.parentId !== undefined && successor && hasSameRequest(call, successor)) {
            return chainsByCallId.get(call.parentId);
        }
        const retriedCall = getSiblings(call).find((sibling) => sibling.id < call.id && hasSameRequest(call, sibling));
        return retriedCall && chainsByCallId.get(retriedCall.id);
    };
    for (const call of calls) {
        const chain = findExistingChain(call);
        chain?.calls.push(call);
        chainsByCallId.set(call.id, chain ?? { calls: [call], launchingCall: launchingCalls.get(call) });
    }
    return [...new Set(chainsByCallId.values())];
}
/** An agent is identified by its tools if it has any, since its system prompt may contain the time or the git status. */
function getAgentSignatures({ calls }) {
    return new Set(calls.map(({ tools, system }) => (tools.length > 0 ? tools.map(messages/* getQualifiedToolName */.i) : system).join()));
}
/** Whether the agent of `previous` continues in `next` with a new history, as after compaction or in a new turn. */
function isContinuation(next, previous) {
    if (next.launchingCall || getLastCall(previous).id > next.calls[0].id)
        return false;
    return !getAgentSignatures(previous).isDisjointFrom(getAgentSignatures(next));
}
/**
 * Groups the `calls` of a trial into conversations.
 *
 * @param instruction The task's instruction, which helps to identify the main conversation.
 * @returns The main conversation, followed by the others in the order in which they started.
 */
function groupConversations(calls, instruction = '') {
    const chains = splitIntoChains(calls.toSorted((first, second) => first.id - second.id));
    // A request for a title contains the instruction too, but offers no tools.
    const mainConversation = findBest(chains, (chain) => [
        !chain.launchingCall,
        offersTools(chain),
        hasUserText(chain.calls[0], instruction),
        !offersTools(chain) && chain.calls.length > 1,
    ]);
    if (!mainConversation)
        return [];
    const conversations = [mainConversation];
    const conversationsByLastCallId = new Map();
    for (const chain of chains) {
        if (chain === mainConversation)
            continue;
        // Subagents of one type have the same signature, so one continues another only if no call came between them.
        const adjacent = offersTools(chain) ? conversationsByLastCallId.get(chain.calls[0].id - 1) : undefined;
        const previous = [mainConversation, adjacent].find((candidate) => candidate && isContinuation(chain, candidate));
        if (previous)
            previous.calls.push(...chain.calls);
        else
            conversations.push(chain);
        conversationsByLastCallId.set(getLastCall(chain).id, previous ?? chain);
    }
    return conversations;
}
/**
 * Returns the text of each tool result by the id of its call. The first request that has a result for an id wins, since
 * a subagent that inherits the history receives a placeholder for the result of the call that started it.
 */
function collectToolResults(conversations) {
    const results = new Map();
    for (const { input } of conversations.flatMap(({ calls }) => calls)) {
        const newResults = input.filter((message) => message.role === 'tool').filter(({ callId }) => !results.has(callId));
        for (const { callId, text } of newResults) {
            results.set(callId, results.has(callId) ? `${results.get(callId)}\n${text}` : text);
        }
    }
    return results;
}

// EXTERNAL MODULE: ./build/js/llm/trajectory/recorder.js
var recorder = __webpack_require__(99898);
// EXTERNAL MODULE: ./build/js/common/usage.js
var common_usage = __webpack_require__(63893);
// EXTERNAL MODULE: ./build/js/llm/tokens.js
var llm_tokens = __webpack_require__(4106);
;// CONCATENATED MODULE: ./build/js/llm/trajectory/steps.js
// Converts the calls of one conversation to ATIF steps.


/** Returns the total tokens and cost of `calls`. */
function computeMetrics(calls) {
    const usage = (0,common_usage/* sumUsage */.R)(calls.flatMap(({ tokens, costUsd }) => (tokens ? [(0,llm_tokens/* createCallUsage */.k)(tokens, costUsd)] : [])));
    const extra = {
        cache_creation_input_tokens: usage.cacheWriteTokens,
        reasoning_tokens: usage.reasoningTokens,
        uncounted_requests: usage.uncountedRequests,
    };
    return {
        prompt_tokens: usage.inputTokens === undefined ? undefined : (0,llm_tokens/* countPromptTokens */.Q)(usage),
        completion_tokens: usage.outputTokens,
        cached_tokens: usage.cachedTokens,
        cost_usd: usage.costUsd,
        extra: Object.values(extra).some((amount) => amount !== undefined) ? extra : undefined,
    };
}
function buildAgentStep({ text, reasoning, toolCalls }, index) {
    const results = toolCalls.flatMap(({ id }) => {
        const content = index.results.get(id);
        const subagentId = index.subagentIds.get(id);
        if (content === undefined && !subagentId)
            return [];
        const subagentReferences = subagentId ? [{ trajectory_id: subagentId }] : undefined;
        return [{ source_call_id: id, content, subagent_trajectory_ref: subagentReferences }];
    });
    const stepToolCalls = toolCalls.map((call) => ({
        tool_call_id: call.id,
        function_name: call.name,
        arguments: call.arguments,
    }));
    return {
        source: 'agent',
        message: text,
        reasoning_content: reasoning || undefined,
        tool_calls: stepToolCalls.length > 0 ? stepToolCalls : undefined,
        observation: results.length > 0 ? { results } : undefined,
    };
}
function buildInputSteps(messages, index) {
    const steps = [];
    for (const message of messages) {
        const lastStep = steps.at(-1);
        if (message.role === 'tool') {
            // The result of a generated tool call is part of the step that contains the call.
            if (!index.generatedIds.has(message.callId)) {
                steps.push({ source: 'system', message: '', observation: { results: [{ content: message.text }] } });
            }
        }
        else if (message.role === 'assistant') {
            // The model did not generate this message in this trial, so it may be an example. Its tool calls are written as
            // text, since their ids may be missing or already in use.
            const callLines = message.toolCalls.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`);
            steps.push({ source: 'agent', message: [message.text, ...callLines].join('\n').trim(), is_copied_context: true });
        }
        else if (lastStep?.source === message.role && !lastStep.observation) {
            lastStep.message += `\n\n${message.text}`;
        }
        else {
            steps.push({ source: message.role, message: message.text });
        }
    }
    return steps;
}
function buildOutputStep(call, index) {
    const { response, error, model } = call;
    const extra = error ? { error } : undefined;
    if (!response)
        return { source: 'system', message: `The model call failed: ${error}`, extra };
    const metrics = computeMetrics([call]);
    return { ...buildAgentStep(response, index), model_name: model, llm_call_count: 1, metrics, extra };
}
/**
 * Returns how many messages at the start of the input of `call` may repeat earlier messages. A retry may repeat all of
 * them, and a new history all but the last. After a response every message is new, even if its text occurred before.
 */
function countRepeatableMessages({ parentId, input }, previousCall) {
    if (parentId === previousCall?.parentId)
        return input.length;
    return parentId === undefined ? input.length - 1 : 0;
}
/** Returns the numbered steps for the `calls` of one conversation, without the messages that a request only repeats. */
function buildSteps(calls, index) {
    const steps = [];
    const seenValues = new Set();
    for (const [callIndex, call] of calls.entries()) {
        const { system, input, timestamp } = call;
        const repeatableCount = countRepeatableMessages(call, calls[callIndex - 1]);
        const newInput = input.filter((message, inputIndex) => inputIndex >= repeatableCount || !seenValues.has(message));
        const newSystemMessages = system
            .filter((text) => !seenValues.has(text))
            .map((text) => ({ role: 'system', text }));
        for (const value of [...system, ...input])
            seenValues.add(value);
        for (const step of [...buildInputSteps([...newSystemMessages, ...newInput], index), buildOutputStep(call, index)]) {
            steps.push({ step_id: steps.length + 1, timestamp, ...step });
        }
    }
    return steps;
}

;// CONCATENATED MODULE: ./build/js/llm/trajectory/trajectory.js




/** The maximum number of characters in the indented JSON of a trajectory. */
const MAX_TRAJECTORY_LENGTH = 128 * 2 ** 20;
const getToolCalls = ({ response }) => response?.toolCalls ?? [];
const formatSubagentId = (index) => `subagent-${index + 1}`;
function buildToolDefinitions(calls) {
    const offeredTools = [...new Set(calls.map(({ tools }) => tools))].flat();
    const definitions = [...new Map(offeredTools.map((tool) => [(0,messages/* getQualifiedToolName */.i)(tool), tool]))].map(([name, { description, parameters }]) => ({ type: 'function', function: { name, description, parameters } }));
    return definitions.length > 0 ? definitions : undefined;
}
function computeFinalMetrics(calls, steps) {
    const metrics = computeMetrics(calls);
    return {
        total_prompt_tokens: metrics.prompt_tokens,
        total_completion_tokens: metrics.completion_tokens,
        total_cached_tokens: metrics.cached_tokens,
        total_cost_usd: metrics.cost_usd,
        total_steps: steps.length,
        extra: metrics.extra,
    };
}
/** Agents truncate long output inside a surrogate pair, and strict JSON parsers reject the lone surrogate. */
function replaceLoneSurrogates(json) {
    const escapePattern = /(\\\\)|\\ud[89a-f][0-9a-f]{2}/g;
    return json.replace(escapePattern, (_, escapedBackslash) => escapedBackslash ?? '\uFFFD');
}
function buildFullTrajectory({ agent: { name, version, model }, instruction, calls }) {
    const header = { schema_version: 'ATIF-v1.8', agent: { name, version, model_name: model } };
    const conversations = groupConversations(calls, instruction);
    const [mainConversation, ...subagentConversations] = conversations;
    if (!mainConversation)
        return { ...header, steps: [{ step_id: 1, source: 'user', message: instruction }] };
    const toolCallIndex = {
        results: collectToolResults(conversations),
        subagentIds: new Map(subagentConversations.flatMap(({ launchingCall }, index) => launchingCall ? [[launchingCall.id, formatSubagentId(index)]] : [])),
        generatedIds: new Set(calls.flatMap(getToolCalls).map(({ id }) => id)),
    };
    const convertConversation = (conversationCalls, callsInMetrics = conversationCalls) => {
        const steps = buildSteps(conversationCalls, toolCallIndex);
        const agent = { ...header.agent, tool_definitions: buildToolDefinitions(conversationCalls) };
        return { ...header, agent, steps, final_metrics: computeFinalMetrics(callsInMetrics, steps) };
    };
    const subagentTrajectories = subagentConversations.map((conversation, index) => ({
        trajectory_id: formatSubagentId(index),
        ...convertConversation(conversation.calls),
    }));
    return {
        ...convertConversation(mainConversation.calls, calls),
        subagent_trajectories: subagentTrajectories.length > 0 ? subagentTrajectories : undefined,
    };
}
/**
 * Converts the calls of a trial to ATIF v1.8. The token and cost totals of the root include its subagents.
 *
 * Text that the recorder stores once is repeated in each conversation, so the JSON can exceed `maxLength` characters or
 * the maximum length of a string. The trajectory then has only the instruction, a notice and the totals.
 */
function buildTrajectory(options, maxLength = MAX_TRAJECTORY_LENGTH) {
    try {
        const json = JSON.stringify(buildFullTrajectory(options), null, 2);
        if (json.length <= maxLength)
            return JSON.parse(replaceLoneSurrogates(json));
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
    }
    const emptyTrajectory = buildFullTrajectory({ ...options, calls: [] });
    const steps = [
        ...emptyTrajectory.steps,
        { step_id: 2, source: 'system', message: recorder/* SIZE_LIMIT_NOTICE */.l },
    ];
    return { ...emptyTrajectory, steps, final_metrics: computeFinalMetrics(options.calls, steps) };
}
/** Returns each tool call in the `calls` of a trial once, including those of subagents. */
function listToolCalls(calls) {
    const results = collectToolResults(groupConversations(calls));
    // After a failed response, an agent retries and does not run the tool calls of the partial response.
    return calls
        .flatMap((call) => getToolCalls(call).filter(({ id }) => !call.error || results.has(id)))
        .map((toolCall) => ({ name: toolCall.name, arguments: toolCall.arguments, result: results.get(toolCall.id) }));
}


/***/ })

};
