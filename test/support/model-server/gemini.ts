import { type MockResponse, type ResponseEncoder, splitInHalf, sumPromptCounts } from './encoder.ts';

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
};

function buildParts({ reasoning, text, calls }: MockResponse): object[] {
  return [
    ...splitInHalf(reasoning).map((text) => ({ text, thought: true })),
    ...splitInHalf(text).map((text) => ({ text })),
    ...calls.map(({ name, input }) => ({ functionCall: { name, args: input }, thoughtSignature: 'c2lnbmVk' })),
  ];
}

function buildChunk({ serial, model, counts }: MockResponse, parts: object[], isLast: boolean) {
  const outputCounts = counts &&
    isLast && {
      candidatesTokenCount: counts.output - counts.reasoning,
      thoughtsTokenCount: counts.reasoning,
      totalTokenCount: sumPromptCounts(counts) + counts.output,
    };
  return {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: isLast ? 'STOP' : undefined }],
    usageMetadata: counts && {
      promptTokenCount: sumPromptCounts(counts),
      cachedContentTokenCount: counts.cached,
      ...outputCounts,
    },
    modelVersion: model,
    responseId: `response-${serial}`,
  };
}

function encodeError(code: number, message: string): object {
  if (code !== 401) return { error: { code, message, status: STATUS_NAMES[code] ?? 'UNAVAILABLE' } };
  const details = [{ '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'API_KEY_INVALID' }];
  return { error: { code: 400, message, status: STATUS_NAMES[400], details } };
}

export const geminiEncoder: ResponseEncoder = {
  encodeResponse: (response) => buildChunk(response, buildParts(response), true),
  encodeEvents: (response) => [
    ...buildParts(response).map((part) => buildChunk(response, [part], false)),
    buildChunk(response, [{ text: '' }], true),
  ],
  encodeError,
  failureEvent: encodeError(503, 'Overloaded'),
};
