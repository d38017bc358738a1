// Converts message content, which has a similar form in all protocols.
import { z } from 'zod';
import { isObject, tryParseJson } from '../../common/json.ts';
import { type AssistantMessage, createAssistantMessage, type ModelMessage, type ToolCall } from '../messages.ts';
import { createLenientListSchema, optionalStringSchema, stringOrEmptySchema } from './lenient-schemas.ts';

const contentPartSchema = z.union([
  z.string(),
  z
    .object({
      type: stringOrEmptySchema,
      text: optionalStringSchema,
      refusal: optionalStringSchema,
      // Codex encrypts the prompt of a subagent. The same text in the tool call links the subagent to that call.
      encrypted_content: optionalStringSchema,
      tool_name: optionalStringSchema,
    })
    .transform((part) => part.text ?? part.refusal ?? part.encrypted_content ?? part.tool_name ?? `[${part.type}]`),
]);

/** Parses a string or a list of parts to the text of each part. An image or a file is represented by its type. */
export const textPartsSchema = createLenientListSchema(contentPartSchema);
export const joinedTextSchema = textPartsSchema.transform((parts) => parts.join('\n'));

/**
 * Returns one message for each of `parts` that is not empty, since agents add and remove parts of a message between
 * requests. Every `role` other than `user` becomes `system`.
 */
export function createTextMessages(role: string, parts: string[]): ModelMessage[] {
  return parts.filter(Boolean).map((text) => ({ role: role === 'user' ? 'user' : 'system', text }));
}

/** Returns a tool call. `input` is an object, the JSON text of an object, or the input of a free-form tool. */
export function createToolCall(id: string, name: string, input: unknown): ToolCall {
  const parsedInput = typeof input === 'string' ? tryParseJson(input || '{}') : (input ?? {});
  return { id, name, arguments: isObject(parsedInput) ? parsedInput : { input } };
}

const joinLines = (first: string, second: string) => (first && second ? `${first}\n${second}` : first + second);

/** Merges consecutive assistant messages, for protocols that list the text, reasoning and tool calls separately. */
export function mergeAssistantMessages(fragments: ModelMessage[]): ModelMessage[] {
  const messages: ModelMessage[] = [];
  for (const fragment of fragments) {
    const lastMessage = messages.at(-1);
    if (fragment.role !== 'assistant') messages.push(fragment);
    else if (lastMessage?.role !== 'assistant') messages.push({ ...fragment, toolCalls: [...fragment.toolCalls] });
    else {
      lastMessage.text = joinLines(lastMessage.text, fragment.text);
      lastMessage.reasoning = joinLines(lastMessage.reasoning, fragment.reasoning);
      lastMessage.toolCalls.push(...fragment.toolCalls);
    }
  }
  return messages;
}

/** Merges the assistant messages in `fragments`, which belong to one response, into a single message. */
export function buildResponseMessage(fragments: ModelMessage[]): AssistantMessage {
  const [message] = mergeAssistantMessages(fragments.filter(({ role }) => role === 'assistant'));
  return message?.role === 'assistant' ? message : createAssistantMessage();
}
