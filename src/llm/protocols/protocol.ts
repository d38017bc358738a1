import type { JsonObject } from '../../common/json.ts';
import type { AssistantMessage, ModelPrompt } from '../messages.ts';
import type { TokenCounts } from '../tokens.ts';

/** The part of a response that has been read so far. */
export interface ParsedResponse {
  /** The provider's id for the response, by which a later request can continue it. */
  id?: string;
  message: AssistantMessage;
  tokens: TokenCounts;
  /** Whether the provider marked the end of the response. */
  isComplete: boolean;
  /** The provider's value for why the model stopped. Only Anthropic Messages and Chat Completions report it. */
  stopReason?: string;
  /** An error inside a response whose status was 200. */
  error?: unknown;
}

/** Accumulates one response. */
export interface ResponseReader {
  /** Reads one `event` of a stream, or the body of a response that is not streamed. It ignores unexpected content. */
  readEvent(event: unknown): void;
  /** Returns what the events contained so far. */
  getResponse(): ParsedResponse;
}

/** One wire format for model calls. */
export interface ModelProtocol {
  name: 'anthropic' | 'responses' | 'chat' | 'gemini';
  /**
   * Returns the agent's request `body` as it is sent to the provider: addressed to `model`, and without the tools, links
   * and fields that would make the provider access the network for the agent.
   */
  restrictRequest(body: JsonObject, model: string): JsonObject;
  /** Returns the prompt in the request `body`. It ignores malformed fields. */
  parsePrompt(body: JsonObject): ModelPrompt;
  createResponseReader(): ResponseReader;
  /** Returns a minimal streaming request that sends `text` to `model`, to test whether the provider works. */
  buildProbeRequest(model: string, text: string): { path: string; body: JsonObject };
}
