import { encodeOpenaiError, type MockResponse, type ResponseEncoder, splitInHalf, sumPromptCounts } from './encoder.ts';

/** Returns each output item, with the fields that differ at its start in a stream and the deltas that complete it. */
function buildItems({ serial, reasoning, text, calls }: MockResponse) {
  const reasoningItem = {
    item: { type: 'reasoning', id: `rs_${serial}`, summary: [{ type: 'summary_text', text: reasoning }] },
    initialFields: { summary: [] },
    deltas: [],
  };
  const part = { type: 'output_text', text, annotations: [] };
  const messageItem = {
    item: { type: 'message', id: `msg_${serial}`, role: 'assistant', status: 'completed', content: [part] },
    initialFields: { status: 'in_progress', content: [] },
    deltas: [
      { type: 'response.content_part.added', content_index: 0, part: { ...part, text: '' } },
      ...splitInHalf(text).map((delta) => ({ type: 'response.output_text.delta', content_index: 0, delta })),
    ],
  };
  const toolCallItems = calls.map(({ id, name, namespace, input }) => {
    const call = { id: `fc_${id}`, call_id: id, name, namespace, status: 'completed' };
    if (typeof input === 'string') {
      return { item: { type: 'custom_tool_call', ...call, input }, initialFields: { input: '' }, deltas: [] };
    }
    const inputJson = JSON.stringify(input);
    return {
      item: { type: 'function_call', ...call, arguments: inputJson },
      initialFields: { arguments: '' },
      deltas: splitInHalf(inputJson).map((delta) => ({ type: 'response.function_call_arguments.delta', delta })),
    };
  });
  return [...(reasoning ? [reasoningItem] : []), ...(text ? [messageItem] : []), ...toolCallItems];
}

function encodeResponse(mockResponse: MockResponse) {
  const { serial, model, counts } = mockResponse;
  return {
    id: `resp_${serial}`,
    object: 'response',
    created_at: 1,
    model,
    status: 'completed',
    error: null,
    output: buildItems(mockResponse).map(({ item }) => item),
    usage: counts && {
      input_tokens: sumPromptCounts(counts),
      input_tokens_details: { cached_tokens: counts.cached, cache_write_tokens: counts.cacheWrite },
      output_tokens: counts.output,
      output_tokens_details: { reasoning_tokens: counts.reasoning },
      total_tokens: sumPromptCounts(counts) + counts.output,
    },
  };
}

export const responsesEncoder: ResponseEncoder = {
  encodeResponse,
  encodeEvents(mockResponse) {
    const response = encodeResponse(mockResponse);
    return [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      ...buildItems(mockResponse).flatMap(({ item, initialFields, deltas }, output_index) => [
        { type: 'response.output_item.added', output_index, item: { ...item, ...initialFields } },
        ...deltas.map((delta) => ({ ...delta, output_index, item_id: item.id })),
        { type: 'response.output_item.done', output_index, item },
      ]),
      { type: 'response.completed', response },
    ].map((event, sequence_number) => ({ ...event, sequence_number }));
  },
  encodeError: encodeOpenaiError,
  failureEvent: {
    type: 'response.failed',
    response: { status: 'failed', output: [], error: { code: 'server_error', message: 'Overloaded' } },
  },
};
