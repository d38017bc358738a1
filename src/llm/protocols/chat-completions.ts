// OpenAI's Chat Completions API.
import { z } from 'zod';
import { isObject, type JsonObject } from '../../common/json.ts';
import { createAssistantMessage, type ModelMessage } from '../messages.ts';
import type { TokenCounts } from '../tokens.ts';
import { createTextMessages, createToolCall, textPartsSchema } from './content.ts';
import {
  anyValueSchema,
  createLenientListSchema,
  createLenientSchema,
  optionalCountSchema,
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

const isLocalTool = ({ type = 'function' }: JsonObject) => type === 'function' || type === 'custom';

const toolCallSchema = z
  .object({
    index: optionalCountSchema,
    id: stringOrEmptySchema,
    function: createLenientSchema(z.object({ name: stringOrEmptySchema, arguments: stringOrEmptySchema })),
    custom: createLenientSchema(z.object({ name: stringOrEmptySchema, input: stringOrEmptySchema })),
  })
  .transform(({ index, id, function: functionCall, custom: customCall }) => ({
    index,
    id,
    name: functionCall?.name ?? customCall?.name ?? '',
    input: functionCall?.arguments ?? customCall?.input ?? '',
  }));
type ChatToolCall = z.output<typeof toolCallSchema>;

const messageSchema = z.object({
  role: stringOrEmptySchema,
  content: textPartsSchema,
  refusal: stringOrEmptySchema,
  reasoning_content: stringOrEmptySchema,
  reasoning: stringOrEmptySchema,
  tool_calls: createLenientListSchema(toolCallSchema),
  tool_call_id: stringOrEmptySchema,
});

const toolDefinitionSchema = createLenientSchema(
  z.object({ name: z.string(), description: optionalStringSchema, parameters: anyValueSchema }),
);
const requestSchema = z.object({
  tools: createLenientListSchema(z.object({ function: toolDefinitionSchema, custom: toolDefinitionSchema })),
  messages: createLenientListSchema(messageSchema),
});

const choiceSchema = z.object({
  index: optionalCountSchema,
  delta: createLenientSchema(messageSchema),
  message: createLenientSchema(messageSchema),
  finish_reason: stringOrEmptySchema,
  usage: createLenientSchema(openaiUsageSchema),
});
/** A chunk of a stream, or the body of a response that is not streamed. */
const chunkSchema = z.object({
  choices: createLenientListSchema(choiceSchema),
  usage: createLenientSchema(openaiUsageSchema),
  error: anyValueSchema,
});

const convertToolCalls = (calls: ChatToolCall[]) => calls.map(({ id, name, input }) => createToolCall(id, name, input));

function convertMessage({ role, content, tool_calls, tool_call_id }: z.output<typeof messageSchema>): ModelMessage[] {
  if (role === 'tool') return [{ role, callId: tool_call_id, text: content.join('\n') }];
  if (role !== 'assistant') return createTextMessages(role, content);
  return [createAssistantMessage({ text: content.join('\n'), toolCalls: convertToolCalls(tool_calls) })];
}

function createResponseReader(): ResponseReader {
  let text = '';
  let reasoning = '';
  const toolCalls: ChatToolCall[] = [];
  let tokens: TokenCounts = {};
  let isComplete = false;
  let stopReason = '';
  let isRefusal = false;
  let error: unknown;
  return {
    readEvent(data) {
      const chunk = chunkSchema.safeParse(data).data;
      if (!chunk) return;
      const choice = chunk.choices.find(({ index }) => !index);
      stopReason = choice?.finish_reason || stopReason;
      // Some gateways report a failure of their upstream provider only through the finish reason.
      error ??= chunk.error ?? (stopReason === 'error' ? { message: 'finish_reason is "error"' } : undefined);
      tokens = chunk.usage ?? choice?.usage ?? tokens;
      isComplete ||= Boolean(choice?.finish_reason || choice?.message);
      const delta = choice?.delta ?? choice?.message;
      if (!delta) return;
      isRefusal ||= delta.refusal !== '';
      text += delta.content.join('') + delta.refusal;
      reasoning += delta.reasoning_content || delta.reasoning;
      for (const fragment of delta.tool_calls) {
        // Some providers send the same index, or none, for every call, and distinguish the calls by id.
        const currentCall = toolCalls.findLast(
          ({ index, id }) => index === fragment.index && (!fragment.id || id === fragment.id),
        );
        if (currentCall && choice?.delta) currentCall.input += fragment.input;
        else toolCalls.push(fragment);
      }
    },
    getResponse: () => ({
      message: createAssistantMessage({ text, reasoning, toolCalls: convertToolCalls(toolCalls) }),
      tokens,
      isComplete,
      stopReason: isRefusal ? 'refusal' : stopReason,
      error,
    }),
  };
}

export const chatProtocol: ModelProtocol = {
  name: 'chat',
  restrictRequest: (body, model) => ({
    ...restrictTools(omitFields(body, REMOTE_FIELDS), (tools) => tools.filter(isLocalTool)),
    model,
    messages: replaceRemoteContent(body.messages, { type: 'text', text: REMOVED_CONTENT_NOTICE }),
    // A stream reports no usage without `include_usage`.
    stream_options: body.stream
      ? { ...(isObject(body.stream_options) ? body.stream_options : {}), include_usage: true }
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
