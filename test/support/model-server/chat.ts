import { encodeOpenaiError, type MockResponse, type ResponseEncoder, splitInHalf, sumPromptCounts } from './encoder.ts';

const buildHeader = ({ serial, model }: MockResponse) => ({ id: `chatcmpl-${serial}`, created: 1, model });
const getFinishReason = ({ calls }: MockResponse) => (calls.length > 0 ? 'tool_calls' : 'stop');

function encodeUsage({ counts }: MockResponse) {
  if (!counts) return undefined;
  return {
    prompt_tokens: sumPromptCounts(counts),
    prompt_tokens_details: { cached_tokens: counts.cached, cache_write_tokens: counts.cacheWrite },
    completion_tokens: counts.output,
    completion_tokens_details: { reasoning_tokens: counts.reasoning },
    total_tokens: sumPromptCounts(counts) + counts.output,
  };
}

export const chatEncoder: ResponseEncoder = {
  encodeResponse(response) {
    const calls = response.calls.map(({ id, name, input }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const message = {
      role: 'assistant',
      content: response.text || null,
      reasoning_content: response.reasoning || undefined,
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    const choices = [{ index: 0, message, finish_reason: getFinishReason(response) }];
    return { ...buildHeader(response), object: 'chat.completion', choices, usage: encodeUsage(response) };
  },
  encodeEvents(response) {
    const header = { ...buildHeader(response), object: 'chat.completion.chunk' };
    const deltas = [
      { role: 'assistant', content: '' },
      ...splitInHalf(response.reasoning).map((reasoning_content) => ({ reasoning_content })),
      ...splitInHalf(response.text).map((content) => ({ content })),
      ...response.calls.flatMap(({ id, name, input }, index) => [
        { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] },
        ...splitInHalf(JSON.stringify(input)).map((part) => ({
          tool_calls: [{ index, function: { arguments: part } }],
        })),
      ]),
    ];
    return [
      ...deltas.map((delta) => ({ ...header, choices: [{ index: 0, delta, finish_reason: null }] })),
      { ...header, choices: [{ index: 0, delta: {}, finish_reason: getFinishReason(response) }] },
      ...(response.counts ? [{ ...header, choices: [], usage: encodeUsage(response) }] : []),
      '[DONE]',
    ];
  },
  encodeError: encodeOpenaiError,
  failureEvent: encodeOpenaiError(500, 'Overloaded'),
};
