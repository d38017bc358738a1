// Anthropic's Messages API.
import { z } from 'zod';
import { isObject, type JsonObject } from '../../common/json.ts';
import { createAssistantMessage, type ModelMessage } from '../messages.ts';
import type { TokenCounts } from '../tokens.ts';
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
  optionalCountSchema,
  optionalStringSchema,
  stringOrEmptySchema,
} from './lenient-schemas.ts';
import type { ModelProtocol, ResponseReader } from './protocol.ts';
import {
  omitFields,
  REMOTE_FIELDS,
  REMOVED_CONTENT_NOTICE,
  replaceRemoteContent,
  restrictTools,
} from './remote-content.ts';

/** Matches the types of the tools that the agent runs itself, and of the tool that searches those tools. */
const LOCAL_TOOL_TYPE_PATTERN =
  /^(custom|(bash|text_editor|computer|(browser|computer)_toolset|memory|wait|tool_search_tool_\w+)_\d+)$/;
const isLocalTool = (tool: JsonObject) => LOCAL_TOOL_TYPE_PATTERN.test(String(tool.type ?? 'custom'));
const definesRemoteTool = ({ tool }: JsonObject) =>
  isObject(tool) && isObject(tool.definition) && !isLocalTool(tool.definition);
const restrictContent = (content: unknown) =>
  replaceRemoteContent(content, { type: 'text', text: REMOVED_CONTENT_NOTICE }, definesRemoteTool);

const blockSchema = z.object({
  type: stringOrEmptySchema,
  text: stringOrEmptySchema,
  thinking: stringOrEmptySchema,
  id: stringOrEmptySchema,
  name: stringOrEmptySchema,
  input: anyValueSchema,
  tool_use_id: stringOrEmptySchema,
  content: joinedTextSchema,
});
type ContentBlock = z.output<typeof blockSchema>;
const blocksSchema = createLenientListSchema(
  z.preprocess((value) => (typeof value === 'string' ? { type: 'text', text: value } : value), blockSchema),
);

const requestSchema = z.object({
  system: textPartsSchema,
  tools: createLenientListSchema(
    z.object({ name: z.string(), description: optionalStringSchema, input_schema: anyValueSchema }),
  ),
  messages: createLenientListSchema(z.object({ role: stringOrEmptySchema, content: blocksSchema })),
  thread: createLenientSchema(z.object({ previous_message_id: z.string() })),
});

const countsSchema = z.object({
  input_tokens: optionalCountSchema,
  output_tokens: optionalCountSchema,
  cache_read_input_tokens: optionalCountSchema,
  cache_creation_input_tokens: optionalCountSchema,
  cache_creation: createLenientSchema(z.object({ ephemeral_1h_input_tokens: optionalCountSchema })),
  output_tokens_details: createLenientSchema(z.object({ thinking_tokens: optionalCountSchema })),
});
const responseUsageSchema = createLenientSchema(
  countsSchema.extend({ iterations: createLenientListSchema(countsSchema.extend({ type: z.literal('compaction') })) }),
);

/** An event of a stream, or the body of a response that is not streamed. */
const eventSchema = z.object({
  type: stringOrEmptySchema,
  id: optionalStringSchema,
  message: createLenientSchema(z.object({ id: optionalStringSchema, usage: responseUsageSchema })),
  content: blocksSchema,
  index: z.int().catch(0),
  content_block: createLenientSchema(blockSchema),
  delta: createLenientSchema(
    z.object({
      text: stringOrEmptySchema,
      thinking: stringOrEmptySchema,
      partial_json: stringOrEmptySchema,
      content: stringOrEmptySchema,
      stop_reason: stringOrEmptySchema,
    }),
  ),
  stop_reason: stringOrEmptySchema,
  usage: responseUsageSchema,
  error: anyValueSchema,
});

function convertBlock(role: string, block: ContentBlock): ModelMessage[] {
  const { type, text, thinking, id, name, input, tool_use_id, content } = block;
  if (type === 'tool_result') return [{ role: 'tool', callId: tool_use_id, text: content }];
  if (role !== 'assistant') return createTextMessages(role, [type === 'text' ? text : `[${type}]`]);
  if (type === 'tool_use') return [createAssistantMessage({ toolCalls: [createToolCall(id, name, input)] })];
  return [createAssistantMessage({ text: type === 'compaction' ? content : text, reasoning: thinking })];
}

function convertCounts(counts: z.output<typeof countsSchema>): TokenCounts {
  return {
    inputTokens: counts.input_tokens,
    cachedTokens: counts.cache_read_input_tokens,
    cacheWriteTokens: counts.cache_creation_input_tokens,
    cacheWriteHourTokens: counts.cache_creation?.ephemeral_1h_input_tokens,
    outputTokens: counts.output_tokens,
    reasoningTokens: counts.output_tokens_details?.thinking_tokens,
  };
}

const listDefinedCounts = (tokens: TokenCounts) =>
  Object.entries(tokens).filter(([, count]) => count !== undefined) as [keyof TokenCounts, number][];

const sumCacheTokens = ({ cachedTokens = 0, cacheWriteTokens = 0 }: TokenCounts) => cachedTokens + cacheWriteTokens;

/**
 * Returns how many of the input tokens in `previous` are cache tokens according to `update`. DashScope starts a stream
 * with an estimate of the whole prompt, and ends it with the cache counts and no input count.
 */
function countCacheTokensInInput(previous: TokenCounts, update: TokenCounts): number {
  const { inputTokens = 0 } = previous;
  const cacheTokens = sumCacheTokens(update);
  // An input count far below the cache counts cannot be an estimate of a prompt that includes them.
  const isIncluded = sumCacheTokens(previous) === 0 && !update.inputTokens && inputTokens >= cacheTokens * 0.9;
  return isIncluded ? Math.min(inputTokens, cacheTokens) : 0;
}

/** Returns `previous` with its counts replaced by the later counts in `update`. */
function applyTokenUpdate(previous: TokenCounts, update: TokenCounts): TokenCounts {
  const tokens = { ...previous };
  tokens.inputTokens &&= tokens.inputTokens - countCacheTokensInInput(previous, update);
  for (const [name, count] of listDefinedCounts(update)) {
    // Some compatible providers send 0 for the counts that they have already sent.
    if (count > 0 || tokens[name] === undefined) tokens[name] = count;
  }
  return tokens;
}

function createResponseReader(): ResponseReader {
  const blocksByIndex = new Map<number, ContentBlock & { inputJson?: string }>();
  let tokens: TokenCounts = {};
  let compactionTokens: TokenCounts[] = [];
  let id: string | undefined;
  let isComplete = false;
  let stopReason = '';
  let error: unknown;
  return {
    readEvent(data) {
      const event = eventSchema.safeParse(data).data;
      if (!event) return;
      id ??= event.message?.id ?? event.id;
      error ??= event.error;
      isComplete ||= event.type === 'message_stop' || event.type === 'message' || event.stop_reason !== '';
      stopReason = event.delta?.stop_reason || event.stop_reason || stopReason;
      for (const [index, block] of event.content.entries()) blocksByIndex.set(index, block);
      if (event.content_block) blocksByIndex.set(event.index, event.content_block);
      const currentBlock = blocksByIndex.get(event.index);
      if (event.type === 'content_block_delta' && event.delta && currentBlock) {
        currentBlock.text += event.delta.text;
        currentBlock.thinking += event.delta.thinking;
        currentBlock.content += event.delta.content;
        currentBlock.inputJson = (currentBlock.inputJson ?? '') + event.delta.partial_json;
      }
      // The output count at the start of a stream is a placeholder.
      const usage = event.message?.usage ? { ...event.message.usage, output_tokens: undefined } : event.usage;
      if (!usage) return;
      tokens = applyTokenUpdate(tokens, convertCounts(usage));
      if (usage.iterations.length > 0) compactionTokens = usage.iterations.map(convertCounts);
    },
    getResponse() {
      // The provider bills its server-side compaction, but omits it from the top-level counts.
      const totalTokens = { ...tokens };
      for (const [name, count] of compactionTokens.flatMap(listDefinedCounts)) {
        totalTokens[name] = (totalTokens[name] ?? 0) + count;
      }
      const fragments = [...blocksByIndex.values()].flatMap((block) =>
        convertBlock('assistant', { ...block, input: block.inputJson || block.input }),
      );
      return { id, message: buildResponseMessage(fragments), tokens: totalTokens, isComplete, stopReason, error };
    },
  };
}

export const anthropicProtocol: ModelProtocol = {
  name: 'anthropic',
  restrictRequest: (body, model) => ({
    ...restrictTools(omitFields(body, REMOTE_FIELDS), (tools) => tools.filter(isLocalTool)),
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
      messages: mergeAssistantMessages(fragments),
      previousResponseId: thread?.previous_message_id,
    };
  },
  createResponseReader,
  buildProbeRequest: (model, content) => ({
    path: '/v1/messages',
    body: { model, stream: true, max_tokens: 16, messages: [{ role: 'user', content }] },
  }),
};
