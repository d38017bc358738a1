import { type MockResponse, type ResponseEncoder, splitInHalf } from './encoder.ts';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** Returns each content block, with the fields that differ at its start in a stream and the deltas that complete it. */
function buildBlocks({ reasoning, text, calls }: MockResponse) {
  const thinkingBlock = {
    block: { type: 'thinking', thinking: reasoning, signature: 'c2lnbmVk' },
    initialFields: { thinking: '', signature: '' },
    deltas: [
      ...splitInHalf(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking })),
      { type: 'signature_delta', signature: 'c2lnbmVk' },
    ],
  };
  const textBlock = {
    block: { type: 'text', text },
    initialFields: { text: '' },
    deltas: splitInHalf(text).map((text) => ({ type: 'text_delta', text })),
  };
  const toolUseBlocks = calls.map(({ id, name, input }) => ({
    block: { type: 'tool_use', id, name, input },
    initialFields: { input: {} },
    deltas: splitInHalf(JSON.stringify(input)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
  }));
  return [...(reasoning ? [thinkingBlock] : []), ...(text ? [textBlock] : []), ...toolUseBlocks];
}

function encodeResponse(response: MockResponse) {
  const { serial, model, calls, counts } = response;
  return {
    id: `msg_${serial}`,
    type: 'message',
    role: 'assistant',
    model,
    content: buildBlocks(response).map(({ block }) => block),
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: counts && {
      input_tokens: counts.input,
      cache_read_input_tokens: counts.cached,
      cache_creation_input_tokens: counts.cacheWrite,
      output_tokens: counts.output,
      output_tokens_details: { thinking_tokens: counts.reasoning },
    },
  };
}

function encodeError(status: number, message: string) {
  return { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } };
}

export const anthropicEncoder: ResponseEncoder = {
  encodeResponse,
  encodeEvents(response) {
    const { usage, stop_reason, ...message } = encodeResponse(response);
    const startUsage = usage && { ...usage, output_tokens: 1, output_tokens_details: null };
    const endUsage = usage && {
      output_tokens: usage.output_tokens,
      output_tokens_details: usage.output_tokens_details,
    };
    return [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null, usage: startUsage } },
      { type: 'ping' },
      ...buildBlocks(response).flatMap(({ block, initialFields, deltas }, index) => [
        { type: 'content_block_start', index, content_block: { ...block, ...initialFields } },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: endUsage },
      { type: 'message_stop' },
    ];
  },
  encodeError,
  failureEvent: encodeError(529, 'Overloaded'),
};
