// A representation of prompts, responses and calls that is independent of the protocol.
import type { TokenCounts } from './tokens.ts';

export interface ToolDefinition {
  name: string;
  /** The Responses API groups tools in namespaces, such as one for each MCP server. */
  namespace?: string;
  description?: string;
  parameters?: unknown;
}

export interface ToolCall {
  id: string;
  /** The name with its namespace, as `getQualifiedToolName` returns it. */
  name: string;
  /** An input that is not a JSON object, such as a patch, is stored under the key `input`. */
  arguments: Record<string, unknown>;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
}

interface ToolResultMessage {
  role: 'tool';
  /** The id of the tool call that produced this result. */
  callId: string;
  text: string;
}

export type ModelMessage = { role: 'system' | 'user'; text: string } | AssistantMessage | ToolResultMessage;

/** The content that one request presents to the model. */
export interface ModelPrompt {
  system: string[];
  tools: ToolDefinition[];
  messages: ModelMessage[];
  /** The id of the response that this prompt continues, if the provider stores the history. */
  previousResponseId?: string;
}

/** One recorded request and its response, without the history that earlier calls already contain. */
export interface ModelCall {
  /** Starts at 1, and increases in the order of the requests. */
  id: number;
  /** The id of the call whose response this request continues. */
  parentId?: number;
  /** The time of the request, in ISO 8601 format. */
  timestamp: string;
  model: string;
  system: string[];
  tools: ToolDefinition[];
  /** The messages that were added after the parent's response. */
  input: ModelMessage[];
  /** The ids of its tool calls are unique within the trial. */
  response?: AssistantMessage;
  tokens?: TokenCounts;
  costUsd?: number;
  /** The summary of the failure, if the call failed. */
  error?: string;
}

/** Returns a message that has `fields` and is otherwise empty. */
export function createAssistantMessage(fields: Partial<AssistantMessage> = {}): AssistantMessage {
  return { role: 'assistant', text: '', reasoning: '', toolCalls: [], ...fields };
}

/** Returns `NAMESPACE__NAME`, or only the name for a tool in the default namespace, `functions`. */
export function getQualifiedToolName({ name, namespace }: Pick<ToolDefinition, 'name' | 'namespace'>): string {
  return namespace && namespace !== 'functions' ? `${namespace.replace(/__$/, '')}__${name}` : name;
}
