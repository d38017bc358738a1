import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createStreamRedactor } from '../../../src/common/redaction.ts';
import { decodeAndRedact } from '../../../src/llm/client/provider-client.ts';
import { attemptRequest } from '../../../src/llm/client/request-attempt.ts';
import { findRoute } from '../../../src/llm/proxy/routes.ts';
import { CallRecorder } from '../../../src/llm/trajectory/recorder.ts';
import { buildTrajectory, listToolCalls } from '../../../src/llm/trajectory/trajectory.ts';
import {
  API_BY_PROTOCOL,
  createAgentRequest,
  PROTOCOL_NAMES,
  PROVIDER_API_KEY,
  PROXY_MODEL,
  startProxyWithMockModel,
} from '../../fixtures/model-proxy.ts';
import { formatServerSentEvent, RESPONSE_ENCODERS } from '../../support/model-server/index.ts';

const PROPERTY_OPTIONS = { seed: 20_270_102, numRuns: 60 };

const textArbitrary = fc.string({ unit: 'grapheme', maxLength: 12 });
const countArbitrary = fc.nat(1e6);
const responseArbitrary = fc.record({
  text: textArbitrary,
  reasoning: textArbitrary,
  calls: fc
    .array(textArbitrary, { maxLength: 3 })
    .map((commands) => commands.map((command, index) => ({ id: `call_${index}`, name: 'bash', input: { command } }))),
  counts: fc.record({
    input: countArbitrary,
    cached: countArbitrary,
    output: fc.integer({ min: 10, max: 1e6 }),
    reasoning: fc.nat(9),
  }),
});
/** The lengths of consecutive chunks, repeated cyclically. */
const chunkLengthsArbitrary = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 8 });

function* splitBytes(bytes, lengths) {
  for (let offset = 0, index = 0; offset < bytes.length; index++) {
    const end = offset + lengths[index % lengths.length];
    yield bytes.subarray(offset, end);
    offset = end;
  }
}

/** Returns a copy of `value` with `replacement` at the nested position that the key indices select. */
function replaceNestedValue(value, [choice, ...path], replacement) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (choice === undefined || keys.length === 0) return replacement;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaceNestedValue(value[key], path, replacement) });
}
const replacementArbitrary = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, [[]], { toString: 1 }, -1, 1e308),
);
const corruptionsArbitrary = fc.array(
  fc.tuple(fc.array(fc.nat(30), { minLength: 1, maxLength: 7 }), replacementArbitrary),
  { maxLength: 4 },
);
const applyCorruptions = (value, corruptions) =>
  corruptions.reduce((result, [path, replacement]) => replaceNestedValue(result, path, replacement), value);

describe.each(PROTOCOL_NAMES)('%s', (name) => {
  const { path, body } = createAgentRequest(name);
  const { protocol } = findRoute(API_BY_PROTOCOL[name], PROXY_MODEL, path);
  const createMockResponse = (mockResponse) => ({
    ...mockResponse,
    serial: 1,
    model: PROXY_MODEL,
    counts: { ...mockResponse.counts, cacheWrite: 0 },
  });

  /** Records `request`, parses `chunks` as its response, and builds the trajectory. */
  async function replayCall(chunks, request = body) {
    const recorder = new CallRecorder(PROXY_MODEL);
    const recording = recorder.recordRequest(protocol.parsePrompt(protocol.restrictRequest(request, PROXY_MODEL)));
    const httpResponse = {
      status: 200,
      headers: {},
      body: decodeAndRedact(Readable.from(chunks), createStreamRedactor(PROVIDER_API_KEY)),
    };
    let relayedText = '';
    const sink = { writeHead() {}, writeChunk: (chunk) => (relayedText += chunk) };
    const client = { send: async () => httpResponse, describeConnectionError: expect.unreachable };
    const { response, failure } = await attemptRequest({
      client,
      protocol,
      sink,
      signal: new AbortController().signal,
    });
    recording.recordResponse(response);
    recording.call.timestamp = '';
    const { calls } = recorder;
    const trajectory = buildTrajectory({ agent: { name: 'a', version: '1' }, instruction: 'Hello', calls });
    return { response, failure, relayedText, trajectory, toolCalls: listToolCalls(calls) };
  }

  test('any split of the bytes, with any line endings, results in the same usage and trajectory', async () => {
    await fc.assert(
      fc.asyncProperty(
        responseArbitrary,
        chunkLengthsArbitrary,
        fc.constantFrom('\n', '\r\n', '\r'),
        async (mockResponse, lengths, lineEnd) => {
          const stream =
            `: busy\n\n${RESPONSE_ENCODERS[name].encodeEvents(createMockResponse(mockResponse)).map(formatServerSentEvent).join('')}`.replaceAll(
              '\n',
              lineEnd,
            );
          const jsonBody = JSON.stringify(
            RESPONSE_ENCODERS[name].encodeResponse(createMockResponse(mockResponse)),
            null,
            1,
          );
          const expected = await replayCall([Buffer.from(jsonBody)]);
          for (const text of [stream, `${lineEnd}${jsonBody}`]) {
            const { failure, relayedText, trajectory } = await replayCall(splitBytes(Buffer.from(text), lengths));
            expect([failure, relayedText, trajectory]).toEqual([undefined, text, expected.trajectory]);
          }
          const { input, cached, output } = mockResponse.counts;
          expect(expected.response).toMatchObject({
            message: { text: mockResponse.text, reasoning: mockResponse.reasoning },
            tokens: { inputTokens: input, cachedTokens: cached, outputTokens: output },
          });
          expect(expected.toolCalls.map((toolCall) => toolCall.arguments)).toEqual(
            mockResponse.calls.map(({ input }) => input),
          );
        },
      ),
      PROPERTY_OPTIONS,
    );
  });

  test('a corrupt request or response throws no error, and results only in non-negative integer counts', async () => {
    await fc.assert(
      fc.asyncProperty(
        responseArbitrary,
        corruptionsArbitrary,
        corruptionsArbitrary,
        fc.uint8Array(),
        async (mockResponse, requestCorruptions, responseCorruptions, trailingBytes) => {
          const events = applyCorruptions(
            RESPONSE_ENCODERS[name].encodeEvents(createMockResponse(mockResponse)),
            responseCorruptions,
          );
          const stream = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
          const { response } = await replayCall(
            [Buffer.from(stream), trailingBytes],
            applyCorruptions(body, requestCorruptions),
          );
          for (const count of Object.values(response.tokens))
            expect(Number.isInteger(count ?? 0) && !(count < 0)).toBe(true);
        },
      ),
      { ...PROPERTY_OPTIONS, numRuns: 200 },
    );
  });
});

test('the key is redacted wherever a response is split', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(textArbitrary, fc.constantFrom(PROVIDER_API_KEY, PROVIDER_API_KEY.slice(0, 9)))),
      chunkLengthsArbitrary,
      async (parts, lengths) => {
        const text = `>${parts.join('')}`;
        const chunks = decodeAndRedact(
          Readable.from(splitBytes(Buffer.from(text), lengths)),
          createStreamRedactor(PROVIDER_API_KEY),
        );
        expect((await Readable.from(chunks).toArray()).join('')).toBe(text.replaceAll(PROVIDER_API_KEY, '[secret]'));
      },
    ),
    PROPERTY_OPTIONS,
  );
});

test('deeply nested JSON is rejected in a request, and kept as text in the arguments of a call', async () => {
  const deepJson = `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
  const tool_calls = [{ id: 'a', function: { name: 'bash', arguments: deepJson } }];
  const raw = JSON.stringify({ choices: [{ message: { tool_calls } }] });
  const { proxy, postRequest, startRequest } = await startProxyWithMockModel('chat', () => ({ raw }));
  expect((await startRequest('', true, { body: `{"tools":${'['.repeat(201)}${']'.repeat(201)}}` })).status).toBe(400);
  const httpResponse = await postRequest('/v1/chat/completions', { messages: [{ role: 'assistant', tool_calls }] });
  expect(await httpResponse.text()).toBe(raw);
  expect(listToolCalls((await proxy.close()).calls)).toMatchObject([{ arguments: { input: deepJson } }]);
});

test('a trajectory that would be too long to write keeps its totals', async () => {
  const { proxy, sendRequest } = await startProxyWithMockModel('chat');
  await sendRequest('word '.repeat(1000));
  const { calls, usage } = await proxy.close();
  const trajectory = buildTrajectory({ agent: { name: 'a', version: '1' }, instruction: 'Hello', calls }, 4000);
  expect(trajectory.steps.map(({ message }) => message)).toEqual(['Hello', expect.stringContaining('size limit')]);
  expect(trajectory.final_metrics.total_completion_tokens).toBe(usage.outputTokens);
});
