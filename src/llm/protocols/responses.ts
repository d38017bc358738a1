// OpenAI's Responses API.
import { z } from 'zod';
import { isObject, type JsonObject } from '../../common/json.ts';
import { createAssistantMessage, getQualifiedToolName, type ModelMessage, type ToolDefinition } from '../messages.ts';
import {
  buildResponseMessage,
  createTextMessages,
  createToolCall,
  joinedTextSchema,
  mergeAssistantMessages,
  textPartsSchema,
} from './content.ts';
import {
  anyValueSchema,
  createLenientListSchema,
  createLenientSchema,
  optionalStringSchema,
  stringOrEmptySchema,
} from './lenient-schemas.ts';
import { openaiUsageSchema } from './openai-usage.ts';
import type { ModelProtocol, ResponseReader } from './protocol.ts';
import {
  omitFields,
  REMOTE_FIELDS,
  REMOVED_CONTENT_NOTICE,
  replaceRemoteContent,
  restrictTools,
} from './remote-content.ts';

const LOCAL_TOOL_TYPES = new Set<unknown>([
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

function selectLocalTools(tools: unknown): JsonObject[] {
  return [tools]
    .flat()
    .filter(isObject)
    .flatMap((tool) => {
      if (tool.type === 'namespace') {
        const nestedTools = selectLocalTools(tool.tools);
        return nestedTools.length > 0 ? [{ ...tool, tools: nestedTools }] : [];
      }
      const isLocalShell = tool.type === 'shell' && isObject(tool.environment) && tool.environment.type === 'local';
      return LOCAL_TOOL_TYPES.has(tool.type) || isLocalShell ? [tool] : [];
    });
}

/** Restricts an input `item`. An `additional_tools` item and the result of a tool search can define tools too. */
function restrictItem(item: unknown): unknown {
  const restrictedItem = isObject(item) && 'tools' in item ? { ...item, tools: selectLocalTools(item.tools) } : item;
  return replaceRemoteContent(restrictedItem, { type: 'input_text', text: REMOVED_CONTENT_NOTICE });
}

const toolSchema = z.object({
  type: stringOrEmptySchema,
  name: stringOrEmptySchema,
  description: optionalStringSchema,
  parameters: anyValueSchema,
});

/** A built-in tool has no name, so its type serves as one. */
function convertTool({ type, name, ...fields }: z.output<typeof toolSchema>): ToolDefinition {
  return { name: name || type, ...fields };
}

/** Parses a list of tools, and replaces each namespace with the tools that it contains. */
const toolsSchema = createLenientListSchema(
  toolSchema.extend({ tools: createLenientListSchema(toolSchema) }),
).transform((entries) =>
  entries.flatMap(({ tools: nestedTools, ...entry }) =>
    entry.type === 'namespace'
      ? nestedTools.map((tool) => ({ ...convertTool(tool), namespace: entry.name }))
      : [convertTool(entry)],
  ),
);

const itemSchema = z.object({
  type: z.string().catch('message'),
  role: z.string().catch('user'),
  content: textPartsSchema,
  summary: joinedTextSchema,
  call_id: stringOrEmptySchema,
  name: stringOrEmptySchema,
  namespace: optionalStringSchema,
  arguments: anyValueSchema,
  input: anyValueSchema,
  action: anyValueSchema,
  operation: anyValueSchema,
  output: joinedTextSchema,
  tools: toolsSchema,
});
type ConversationItem = z.output<typeof itemSchema>;

const requestSchema = z.object({
  instructions: textPartsSchema,
  tools: toolsSchema,
  input: createLenientListSchema(
    z.preprocess((value) => (typeof value === 'string' ? { content: value } : value), itemSchema),
  ),
  previous_response_id: optionalStringSchema,
});

const responseSchema = z.object({
  id: optionalStringSchema,
  status: stringOrEmptySchema,
  output: createLenientListSchema(itemSchema),
  usage: createLenientSchema(openaiUsageSchema),
  error: anyValueSchema,
});
const eventSchema = z.object({
  type: stringOrEmptySchema,
  response: createLenientSchema(responseSchema),
  item: createLenientSchema(itemSchema),
  error: anyValueSchema,
});

function convertItem(item: ConversationItem): ModelMessage[] {
  const { type, role, content, call_id } = item;
  if (type === 'reasoning') return [createAssistantMessage({ reasoning: item.summary || content.join('\n') })];
  if (type.endsWith('_call')) {
    const name = getQualifiedToolName({ ...item, name: item.name || type.replace(/_call$/, '') });
    const input = item.arguments ?? item.input ?? item.action ?? item.operation;
    return [createAssistantMessage({ toolCalls: [createToolCall(call_id, name, input)] })];
  }
  if (type.endsWith('_output')) {
    return [{ role: 'tool', callId: call_id, text: item.output || item.tools.map(getQualifiedToolName).join('\n') }];
  }
  if (role === 'assistant') return [createAssistantMessage({ text: content.join('\n') })];
  return createTextMessages(role, content);
}

function createResponseReader(): ResponseReader {
  const completedItems: ConversationItem[] = [];
  let response: z.output<typeof responseSchema> | undefined;
  let error: unknown;
  return {
    readEvent(data) {
      const event = eventSchema.safeParse(data).data;
      if (!event) return;
      error ??= event.error ?? (event.type === 'error' ? data : undefined);
      if (event.type === 'response.output_item.done' && event.item) completedItems.push(event.item);
      // A response that is not streamed has no `type`.
      response = event.type || event.error ? (event.response ?? response) : responseSchema.parse(data);
      // Some compatible providers omit the status.
      if (response && event.type === 'response.completed') response.status = 'completed';
    },
    getResponse() {
      const items = completedItems.length > 0 ? completedItems : (response?.output ?? []);
      return {
        id: response?.id,
        message: buildResponseMessage(items.flatMap(convertItem)),
        tokens: response?.usage ?? {},
        isComplete: response?.status === 'completed' || response?.status === 'incomplete',
        error: error ?? response?.error,
      };
    },
  };
}

export const responsesProtocol: ModelProtocol = {
  name: 'responses',
  restrictRequest: (body, model) => ({
    ...restrictTools(omitFields(body, [...REMOTE_FIELDS, ...SERVER_STATE_FIELDS]), selectLocalTools),
    model,
    instructions: Array.isArray(body.instructions) ? body.instructions.map(restrictItem) : body.instructions,
    input: Array.isArray(body.input) ? body.input.map(restrictItem) : restrictItem(body.input),
  }),
  parsePrompt(body) {
    const { instructions, tools, input, previous_response_id } = requestSchema.parse(body);
    return {
      system: instructions,
      tools: [...tools, ...input.flatMap((item) => item.tools)],
      messages: mergeAssistantMessages(input.flatMap(convertItem)),
      previousResponseId: previous_response_id,
    };
  },
  createResponseReader,
  buildProbeRequest: (model, content) => ({
    path: '/responses',
    body: { model, stream: true, store: false, max_output_tokens: 16, input: [{ role: 'user', content }] },
  }),
};
