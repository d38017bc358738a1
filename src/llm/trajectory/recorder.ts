import { hash } from 'node:crypto';
import {
  type AssistantMessage,
  createAssistantMessage,
  type ModelCall,
  type ModelMessage,
  type ModelPrompt,
} from '../messages.ts';
import type { TokenCounts } from '../tokens.ts';

/** The number of characters that are recorded for one trial. */
const DEFAULT_CAPACITY = 64 * 2 ** 20;
/** The number of characters that one reference to a stored value counts toward the capacity. */
const REFERENCE_SIZE = 16;
export const SIZE_LIMIT_NOTICE = '[Left out: the trajectory reached its size limit.]';

/** Completes the record of one call. */
interface CallRecording {
  call: ModelCall;
  /** Records the response. `id` is the provider's id for it, by which a later request may continue it. */
  recordResponse(response: { message: AssistantMessage; id?: string; tokens?: TokenCounts; costUsd?: number }): void;
  /** Records the `summary` of a failure. A call can have both a partial response and a failure. */
  recordError(summary: string): void;
}

interface CompletedCall {
  call: ModelCall;
  /** The number of messages in its request. */
  messageCount: number;
}

const hashText = (text: string) => hash('sha256', text, 'base64');

/** Hashes only what agents preserve when they send a response back: they drop reasoning, trim text and replace ids. */
function computeFingerprint(message: ModelMessage): string {
  const toolCalls = message.role === 'assistant' ? message.toolCalls.map((call) => [call.name, call.arguments]) : [];
  return hashText(JSON.stringify([message.role, message.text.trim(), toolCalls]));
}

/** Returns the keys by which `message` is recognized in a later request. Some agents strip punctuation from ids. */
function listLookupKeys(message: AssistantMessage): string[] {
  const ids = message.toolCalls.map(({ id }) => id.replace(/[^a-z0-9]/gi, '')).filter(Boolean);
  return [`content ${computeFingerprint(message)}`, ...ids.map((id) => `id ${id}`)];
}

/**
 * Records the calls of one trial. Each request repeats its whole conversation, so the recorder finds the last recorded
 * response that a request repeats, links the two calls, and stores only the messages after that response.
 */
export class CallRecorder {
  readonly calls: ModelCall[] = [];
  readonly #model: string;
  readonly #capacity: number;
  readonly #callsByLookupKey = new Map<string, CompletedCall[]>();
  readonly #valuesByHash = new Map<string, unknown>();
  readonly #toolCallIds = new Set<string>();
  #size = 0;

  /** @param capacity The number of characters after which the content of calls is replaced with a notice. */
  constructor(model: string, capacity = DEFAULT_CAPACITY) {
    this.#model = model;
    this.#capacity = capacity;
  }

  /** Appends a call for a request to `calls`, and returns the methods that record its outcome. */
  recordRequest({ system, tools, messages, previousResponseId }: ModelPrompt): CallRecording {
    // The element at each index is a hash of all the messages before that index.
    const prefixHashes = [''];
    for (const message of messages) prefixHashes.push(hashText(prefixHashes.at(-1) + computeFingerprint(message)));
    const { parent, responseIndex } = this.#findParent(messages, prefixHashes, previousResponseId);
    // A history that has become shorter was compacted, and may begin with a summary that has not been recorded.
    const isCompacted = parent !== undefined && responseIndex < parent.messageCount;
    const summaries = messages
      .slice(0, isCompacted ? Math.max(0, responseIndex) : 0)
      .filter((message) => message.role === 'user' && !this.#valuesByHash.has(hashText(JSON.stringify(message))));
    const newMessages = messages.slice(responseIndex + 1);
    const input = [...summaries, ...remapToolResultIds(newMessages, messages[responseIndex], parent?.call.response)];
    const isFull = this.#size > this.#capacity;
    const call: ModelCall = {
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
          ? createAssistantMessage({ text: SIZE_LIMIT_NOTICE })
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
  #findParent(messages: ModelMessage[], prefixHashes: string[], previousResponseId: string | undefined) {
    for (let index = messages.length - 1; index >= 0; index--) {
      const message = messages[index];
      if (message?.role !== 'assistant') continue;
      const parent = this.#findBestMatch([...listLookupKeys(message), `after ${prefixHashes[index]}`]);
      if (parent) return { parent, responseIndex: index };
    }
    const parent = previousResponseId ? this.#findBestMatch([`response ${previousResponseId}`]) : undefined;
    return { parent, responseIndex: -1 };
  }

  /** Returns the call that matches the most of `lookupKeys`. The latest call wins a tie. */
  #findBestMatch(lookupKeys: string[]): CompletedCall | undefined {
    const matchCounts = new Map<CompletedCall, number>();
    for (const match of lookupKeys.flatMap((lookupKey) => this.#callsByLookupKey.get(lookupKey) ?? [])) {
      matchCounts.set(match, (matchCounts.get(match) ?? 0) + 1);
    }
    const rankedMatches = [...matchCounts].sort(
      ([first, firstCount], [second, secondCount]) => secondCount - firstCount || second.call.id - first.call.id,
    );
    return rankedMatches[0]?.[0];
  }

  /** Gemini may send no ids, and some providers restart their ids in each response. */
  #assignUniqueToolCallIds(message: AssistantMessage, callId: number): AssistantMessage {
    const toolCalls = message.toolCalls.map((toolCall, index) => {
      const isUnique = toolCall.id && !this.#toolCallIds.has(toolCall.id);
      const id = isUnique ? toolCall.id : `${toolCall.id || 'call'}-${callId}-${index + 1}`;
      this.#toolCallIds.add(id);
      return { ...toolCall, id };
    });
    return { ...message, toolCalls };
  }

  /** Returns the one stored instance that equals `value`, so that equal values can be compared by identity. */
  #internValue<Value>(value: Value): Value {
    const json = JSON.stringify(value);
    const valueHash = hashText(json);
    this.#size += REFERENCE_SIZE;
    if (!this.#valuesByHash.has(valueHash)) {
      this.#valuesByHash.set(valueHash, value);
      this.#size += json.length;
    }
    return this.#valuesByHash.get(valueHash) as Value;
  }
}

/**
 * Returns `messages` with each tool result pointing to a tool call of `recordedResponse`. A result is matched by the
 * index of its id in `echoedResponse`, the agent's copy of that response. Without ids, results are matched in order.
 */
function remapToolResultIds(
  messages: ModelMessage[],
  echoedResponse: ModelMessage | undefined,
  recordedResponse: AssistantMessage | undefined,
): ModelMessage[] {
  if (echoedResponse?.role !== 'assistant' || !recordedResponse) return messages;
  const recordedCalls = recordedResponse.toolCalls;
  const indexById = new Map(echoedResponse.toolCalls.map(({ id }, index) => [id, index]));
  const areIndicesAligned = echoedResponse.toolCalls.length === recordedCalls.length;
  let resultCount = 0;
  return messages.map((message) => {
    if (message.role !== 'tool') return message;
    const resultIndex = resultCount++;
    if (!areIndicesAligned && recordedCalls.some(({ id }) => id === message.callId)) return message;
    const callIndex = !message.callId || indexById.has('') ? resultIndex : indexById.get(message.callId);
    const recordedCall = callIndex === undefined ? undefined : recordedCalls[callIndex];
    return recordedCall ? { ...message, callId: recordedCall.id } : message;
  });
}
