import type { ModelMessage } from '../../../src/llm/messages.ts';
import type { ModelProtocol } from '../../../src/llm/protocols/protocol.ts';

export type ProtocolName = ModelProtocol['name'];

/** The content of a request, independent of its protocol. */
export interface RequestView {
  protocol: ProtocolName;
  model: string;
  system: string;
  messages: ModelMessage[];
  /** The text of all user messages. */
  userText: string;
  /** The qualified names of the offered tools. */
  tools: string[];
  /** Select the step by this count, so that a retried request does not advance the script. */
  toolResultCount: number;
}

/** One response of the mock model. The fields can be combined, such as `text` with `shell`. */
export interface ScriptStep {
  text?: string;
  reasoning?: string;
  /** A command for whichever shell tool is offered. */
  shell?: string;
  /** A prompt for whichever tool starts a subagent. */
  subagent?: string;
  /** Further tool calls, by the names in `RequestView.tools`. A string is the input of a free-form tool. */
  calls?: { name: string; arguments: object | string }[];
  /** Responds with an HTTP error. The default `body` is in the protocol's error format. */
  error?: { status: number; message?: string; headers?: Record<string, string>; body?: unknown };
  /** The response pauses until this promise resolves: after its first event if streamed, and otherwise before its headers. */
  stall?: Promise<unknown>;
  /** Ends a stream after its first event, with an error event or by closing the connection. */
  streamFailure?: 'error' | 'connection';
  /** The literal body of a response with status 200. */
  raw?: string;
  withoutUsage?: boolean;
  /** Added to the reported output tokens, to exhaust a budget. */
  extraOutputTokens?: number;
}

export type ModelScript = (view: RequestView) => ScriptStep | Promise<ScriptStep>;

/** Returns a script that advances one step per tool result. After `steps`, or if no tools are offered, it responds "Done." */
export function createSequenceScript(...steps: ScriptStep[]): ModelScript {
  return ({ tools, toolResultCount }) => (tools.length > 0 && steps[toolResultCount]) || { text: 'Done.' };
}

/** Returns a promise that `release` resolves, to end a `stall` or to signal that a script has reached some point. */
export function createLatch() {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  return { released, release };
}
