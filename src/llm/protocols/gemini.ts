// Google's Gemini API.
import { z } from 'zod';
import { isObject, type JsonObject } from '../../common/json.ts';
import { createAssistantMessage, type ModelMessage } from '../messages.ts';
import type { TokenCounts } from '../tokens.ts';
import { createTextMessages, createToolCall, mergeAssistantMessages } from './content.ts';
import {
  anyValueSchema,
  createLenientListSchema,
  createLenientSchema,
  optionalCountSchema,
  optionalStringSchema,
  stringOrEmptySchema,
} from './lenient-schemas.ts';
import type { ModelProtocol, ResponseReader } from './protocol.ts';
import { omitFields, REMOVED_CONTENT_NOTICE, replaceRemoteContent, restrictTools } from './remote-content.ts';

/** Cached content may define tools, and a service tier changes the price. */
const FORBIDDEN_FIELDS = ['cachedContent', 'serviceTier'];

const getResourceName = (model: string) => `models/${model.replace(/^models\//, '')}`;

/** Returns the request path that calls `method` of `model`. `method` may include a query string. */
export function buildGeminiPath(model: string, method: string): string {
  return `/v1beta/${getResourceName(model).split('/').map(encodeURIComponent).join('/')}:${method}`;
}

const partSchema = z.object({
  text: optionalStringSchema,
  thought: z.boolean().catch(false),
  inlineData: createLenientSchema(z.object({ mimeType: stringOrEmptySchema })),
  functionCall: createLenientSchema(
    z.object({ id: stringOrEmptySchema, name: stringOrEmptySchema, args: anyValueSchema }),
  ),
  functionResponse: createLenientSchema(z.object({ id: stringOrEmptySchema, response: anyValueSchema })),
});
const contentSchema = z.object({ role: z.string().catch('user'), parts: createLenientListSchema(partSchema) });

const declarationSchema = z.object({
  name: z.string(),
  description: optionalStringSchema,
  parameters: anyValueSchema,
  parametersJsonSchema: anyValueSchema,
});
const requestSchema = z.object({
  systemInstruction: createLenientSchema(contentSchema),
  tools: createLenientListSchema(z.object({ functionDeclarations: createLenientListSchema(declarationSchema) })),
  contents: createLenientListSchema(contentSchema),
});

/** This API omits a count that is 0. */
const countOrZeroSchema = z.int().nonnegative().catch(0);
const usageMetadataSchema = z.object({
  promptTokenCount: z.int().nonnegative(),
  cachedContentTokenCount: countOrZeroSchema,
  toolUsePromptTokenCount: countOrZeroSchema,
  candidatesTokenCount: countOrZeroSchema,
  thoughtsTokenCount: countOrZeroSchema,
});
type UsageMetadata = z.output<typeof usageMetadataSchema>;

const candidateSchema = z.object({
  index: optionalCountSchema,
  content: createLenientSchema(contentSchema),
  finishReason: stringOrEmptySchema,
});
/** One chunk, or an array of chunks. Without `alt=sse`, a stream is a JSON array. */
const chunksSchema = createLenientListSchema(
  z.object({
    candidates: createLenientListSchema(candidateSchema),
    promptFeedback: createLenientSchema(z.object({ blockReason: z.string() })),
    usageMetadata: createLenientSchema(usageMetadataSchema),
    error: anyValueSchema,
  }),
);

/** Returns the text of a tool's `response`: its only field if that is a string, and otherwise its JSON. */
function formatToolResult(response: unknown): string {
  const values = isObject(response) ? Object.values(response) : [];
  return values.length === 1 && typeof values[0] === 'string' ? values[0] : JSON.stringify(response ?? {});
}

function convertPart(role: string, part: z.output<typeof partSchema>): ModelMessage[] {
  const { text = '', thought: isThought, inlineData, functionCall: call, functionResponse: result } = part;
  if (result) return [{ role: 'tool', callId: result.id, text: formatToolResult(result.response) }];
  if (call) return [createAssistantMessage({ toolCalls: [createToolCall(call.id, call.name, call.args)] })];
  if (role === 'model') return [createAssistantMessage(isThought ? { reasoning: text } : { text })];
  return createTextMessages('user', [inlineData ? `[${inlineData.mimeType}]` : text]);
}

function convertUsage(usage: UsageMetadata, isComplete: boolean): TokenCounts {
  const cachedTokens = usage.cachedContentTokenCount;
  const inputTokens = Math.max(0, usage.promptTokenCount - cachedTokens) + usage.toolUsePromptTokenCount;
  const reasoningTokens = usage.thoughtsTokenCount;
  // Every chunk has a cumulative output count, so only the count of the last chunk is final.
  if (!isComplete) return { inputTokens, cachedTokens };
  return { inputTokens, cachedTokens, outputTokens: usage.candidatesTokenCount + reasoningTokens, reasoningTokens };
}

function createResponseReader(): ResponseReader {
  const message = createAssistantMessage();
  let usage: UsageMetadata | undefined;
  let isComplete = false;
  let error: unknown;
  return {
    readEvent(data) {
      for (const chunk of chunksSchema.parse(data)) {
        const candidate = chunk.candidates.find(({ index }) => !index);
        usage = chunk.usageMetadata ?? usage;
        error ??= chunk.error;
        isComplete ||= Boolean(candidate?.finishReason || chunk.promptFeedback);
        for (const delta of candidate?.content?.parts.flatMap((part) => convertPart('model', part)) ?? []) {
          if (delta.role !== 'assistant') continue;
          message.text += delta.text;
          message.reasoning += delta.reasoning;
          message.toolCalls.push(...delta.toolCalls);
        }
      }
    },
    getResponse: () => ({ message, tokens: usage ? convertUsage(usage, isComplete) : {}, isComplete, error }),
  };
}

const toCamelCase = (name: string) => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The API also accepts every field in snake case, which must not bypass the restrictions. */
function convertKeysToCamelCase(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [toCamelCase(name), value]));
}

function selectLocalTools(tools: JsonObject[]): JsonObject[] {
  return tools
    .map(convertKeysToCamelCase)
    .flatMap(({ functionDeclarations, computerUse }) =>
      functionDeclarations || computerUse ? [{ functionDeclarations, computerUse }] : [],
    );
}

function restrictRequest(originalBody: JsonObject, model: string): JsonObject {
  const body = omitFields(convertKeysToCamelCase(originalBody), FORBIDDEN_FIELDS);
  // A request to count tokens may wrap a complete request.
  const wrappedRequest = body.generateContentRequest;
  return {
    ...restrictTools(body, selectLocalTools),
    model: body.model === undefined ? undefined : getResourceName(model),
    systemInstruction: replaceRemoteContent(body.systemInstruction, { text: REMOVED_CONTENT_NOTICE }),
    contents: replaceRemoteContent(body.contents, { text: REMOVED_CONTENT_NOTICE }),
    generateContentRequest: isObject(wrappedRequest) ? restrictRequest(wrappedRequest, model) : undefined,
  };
}

export const geminiProtocol: ModelProtocol = {
  name: 'gemini',
  restrictRequest,
  parsePrompt(body) {
    const { systemInstruction, tools, contents } = requestSchema.parse(body);
    const fragments = contents.flatMap(({ role, parts }) => parts.flatMap((part) => convertPart(role, part)));
    return {
      system: systemInstruction?.parts.flatMap(({ text }) => text ?? []) ?? [],
      tools: tools
        .flatMap(({ functionDeclarations }) => functionDeclarations)
        .map(({ parametersJsonSchema, ...tool }) => ({ ...tool, parameters: parametersJsonSchema ?? tool.parameters })),
      messages: mergeAssistantMessages(fragments),
    };
  },
  createResponseReader,
  buildProbeRequest: (model, text) => ({
    path: buildGeminiPath(model, 'streamGenerateContent?alt=sse'),
    body: { contents: [{ role: 'user', parts: [{ text }] }], generationConfig: { maxOutputTokens: 16 } },
  }),
};
