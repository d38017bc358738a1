import { describe, expect, test } from 'vitest';
import { classifyHttpFailure } from '../../../src/llm/client/provider-failure.ts';
import {
  API_BY_PROTOCOL,
  PROTOCOL_NAMES,
  PROXY_MODEL,
  startProxy,
  startProxyWithListener,
  startProxyWithMockModel,
} from '../../fixtures/model-proxy.ts';
import { createLatch, type ModelScript, type ProtocolName, type ScriptStep } from '../../support/model-server/index.ts';

const SHORT_RETRIES = { timing: { retryMs: 200 } };
const SUCCESS = { text: 'Hi' };
const createErrorStep = (status: number, message?: string): ScriptStep => ({ error: { status, message } });
const matchStop = (kind: string, expectedText: string) => ({ kind, reason: expect.stringContaining(expectedText) });

function createQueueScript(...steps: ScriptStep[]): ModelScript {
  return () => steps.shift() ?? SUCCESS;
}

describe.each(PROTOCOL_NAMES)('%s', (protocol) => {
  test('transient failures are retried without the agent noticing', async () => {
    const { server, proxy, sendRequest } = await startProxyWithMockModel(
      protocol,
      createQueueScript(createErrorStep(429), createErrorStep(500), createErrorStep(529)),
    );
    expect((await sendRequest()).status).toBe(200);
    const log = await proxy.close();
    expect([server.requests.length, log.calls.length, log.usage.requests, log.stop]).toEqual([4, 1, 1, undefined]);
  });

  test.each([429, 500])('a persistent %i is an outage', async (status) => {
    const { proxy, sendRequest } = await startProxyWithMockModel(
      protocol,
      () => createErrorStep(status),
      SHORT_RETRIES,
    );
    expect((await sendRequest()).status).toBe(status);
    expect(await proxy.stopped).toEqual(matchStop('outage', `HTTP ${status}`));
  });

  test('a wrong key stops the trial immediately, with the name of its environment variable', async () => {
    const { server } = await startProxyWithMockModel(protocol);
    const { proxy, sendRequest } = await startProxy(protocol, {
      ...server.getProvider(API_BY_PROTOCOL[protocol]),
      apiKey: 'sk-wrong-0123',
    });
    await sendRequest();
    expect(await proxy.stopped).toEqual(matchStop('misconfigured', 'rejects the key in MODEL_KEY'));
    // Each of the two attempts tries both of Anthropic's credential headers.
    expect(server.requests).toHaveLength(protocol === 'anthropic' ? 4 : 2);
  });

  test.each(['error', 'connection'] as const)(
    'an agent that ends after an interrupted stream (%s) is stopped with an outage',
    async (streamFailure) => {
      const { proxy, sendRequest } = await startProxyWithMockModel(
        protocol,
        () => ({ ...SUCCESS, streamFailure }),
        SHORT_RETRIES,
      );
      await sendRequest().catch(() => {});
      expect((await proxy.close()).stop).toMatchObject({ kind: 'outage' });
    },
  );

  test('an interrupted stream does not stop the trial if the next request succeeds', async () => {
    const { server, proxy, sendRequest } = await startProxyWithMockModel(
      protocol,
      createQueueScript({ ...SUCCESS, streamFailure: 'error' }),
    );
    expect((await sendRequest()).text).toContain('Overloaded');
    await sendRequest();
    expect(await proxy.close()).toMatchObject({ stop: undefined, usage: { requests: 2, uncountedRequests: 1 } });
    expect(server.requests).toHaveLength(2);
  });
});

test.each([
  [403, 'Not allowed', 'MODEL_KEY'],
  [404, 'Not found', PROXY_MODEL],
  [400, 'Model Not Exist', PROXY_MODEL],
  [400, 'Your credit balance is too low', 'no credit'],
  [402, 'Pay up', 'MODEL_KEY'],
  [429, 'insufficient_quota', 'no credit'],
  [429, 'credit_balance_exhausted', 'no credit'],
  [429, 'project_spend_limit_exceeded', 'no credit'],
])('%i "%s" is a misconfiguration once a second attempt confirms it', async (status, message, expectedText) => {
  const { server, proxy, sendRequest } = await startProxyWithMockModel('anthropic', () =>
    createErrorStep(status, message),
  );
  await sendRequest();
  expect(await proxy.stopped).toEqual(matchStop('misconfigured', expectedText));
  expect(server.requests).toHaveLength(status === 403 ? 4 : 2);
});

test('a key that is not a valid header value is a misconfiguration', async () => {
  const { server } = await startProxyWithMockModel('chat');
  const { proxy } = await startProxy('chat', { ...server.getProvider('openai'), apiKey: 'sk-one\ntwo' });
  expect(await proxy.stopped).toEqual(matchStop('misconfigured', 'MODEL_KEY'));
});

test("Gemini's daily quota is distinguished from its rate limit by the quota's id", () => {
  const classifyQuota = (quotaId: string) => {
    const error = { message: 'You exceeded your current quota', details: [{ violations: [{ quotaId }] }] };
    return classifyHttpFailure(429, {}, JSON.stringify({ error }, null, 2)).cause;
  };
  expect(classifyQuota('GenerateRequestsPerDayPerProjectPerModel')).toBe('credit');
  expect(classifyQuota('GenerateRequestsPerMinutePerProjectPerModel')).toBe('rate-limit');
});

test.each([
  ['You exceeded your current quota. For details, see: https://example.com/error-code#token-limit', 'rate-limit'],
  ['Allocated quota exceeded, please increase your quota limit.', 'rate-limit'],
  ['Free allocated quota exceeded.', 'credit'],
  ['You exceeded your current quota, please check your plan and billing details.', 'credit'],
])('429 insufficient_quota with the message "%s" is classified as %s', (message, cause) => {
  expect(classifyHttpFailure(429, {}, JSON.stringify({ error: { code: 'insufficient_quota', message } })).cause).toBe(
    cause,
  );
});

const formatFailedEvent = (error: object) =>
  `data: ${JSON.stringify({ type: 'response.failed', response: { error } })}\n\n`;
const formatGeminiError = (code: number, status: string) =>
  `data: {}\r\n\r\n${JSON.stringify({ error: { code, message: 'No', status } }, null, 2)}\n`;

test.each<[ProtocolName, string, string]>([
  ['responses', formatFailedEvent({ code: 'invalid_image' }), 'rejects the requests'],
  ['responses', formatFailedEvent({ code: 'image_too_large' }), 'rejects the requests'],
  ['responses', formatFailedEvent({ code: 'cyber_policy' }), 'rejects the requests'],
  ['responses', formatFailedEvent({ code: 'context_length_exceeded' }), 'context window'],
  [
    'responses',
    formatFailedEvent({ code: 'rate_limit_exceeded', message: 'Request too large' }),
    'limit of the account',
  ],
  ['responses', formatFailedEvent({ code: 'server_is_overloaded' }), 'keeps failing'],
  ['responses', formatFailedEvent({ code: 'slow_down' }), 'keeps failing'],
  ['responses', 'event: error\ndata: {"type":"error","code":"server_error"}\n\n', 'keeps failing'],
  ['chat', 'data: {"error":{"code":400,"type":"BadRequestError"}}\n\n', 'rejects the requests'],
  ['chat', 'data: {"error":{"code":502}}\n\n', 'keeps failing'],
  ['anthropic', 'event: error\ndata: {"type":"error","error":{"type":"timeout_error"}}\n\n', 'keeps failing'],
  ['anthropic', 'event: error\ndata: {"code":"InternalError"}\n\n', 'keeps failing'],
  ['gemini', formatGeminiError(400, 'INVALID_ARGUMENT'), 'rejects the requests'],
  ['gemini', formatGeminiError(503, 'UNAVAILABLE'), 'keeps failing'],
])('%s: a first response of %j stops the trial with "%s"', async (protocol, stream, reason) => {
  const { proxy, sendRequest } = await startProxyWithMockModel(protocol, () => ({ raw: stream }));
  await sendRequest();
  const { stop, calls } = await proxy.close();
  expect(calls[0]?.error).toContain('an error in the stream');
  expect(stop).toMatchObject({ reason: expect.stringContaining(reason) });
});

test("a gateway's page with status 200 is quoted in the reason", async () => {
  const { proxy, sendRequest } = await startProxyWithMockModel('chat', () => ({
    raw: '<h1>Sign in to continue</h1>\n',
  }));
  await sendRequest();
  expect((await proxy.close()).stop).toEqual(matchStop('outage', 'Sign in to continue'));
});

test('a response whose finish_reason is "error" is a failure', async () => {
  const { proxy, sendRequest } = await startProxyWithMockModel('chat', () => ({
    raw: 'data: {"choices":[{"finish_reason":"error"}]}\n\n',
  }));
  await sendRequest();
  expect((await proxy.close()).stop).toEqual(matchStop('outage', 'finish_reason'));
});

test('a request in an unsupported protocol is not a misconfiguration once another protocol has succeeded', async () => {
  const { proxy, sendRequest, postRequest } = await startProxyWithMockModel('chat', ({ protocol }) =>
    protocol === 'chat' ? SUCCESS : createErrorStep(404),
  );
  await sendRequest();
  expect((await postRequest('/v1/responses', { input: 'Hello' })).status).toBe(404);
  expect((await proxy.close()).stop).toBeUndefined();
});

test('a persistent connection failure is an outage', async () => {
  const { proxy, sendRequest } = await startProxyWithListener(
    'chat',
    (request) => request.socket.destroy(),
    SHORT_RETRIES,
  );
  expect((await sendRequest()).status).toBe(502);
  expect(await proxy.stopped).toMatchObject({ kind: 'outage' });
});

test('a Retry-After delay beyond the retry timeout prevents a retry', async () => {
  const error = { status: 429, headers: { 'retry-after': '3600' } };
  const { server, proxy, sendRequest } = await startProxyWithMockModel('chat', () => ({ error }), {
    timing: { retryMs: 100 },
  });
  await sendRequest();
  expect(server.requests).toHaveLength(1);
  expect(await proxy.stopped).toMatchObject({ kind: 'outage' });
});

test('a retry delay is parsed in each of its formats', () => {
  const getRetryAfterMs = (headers: Record<string, string>, body = '') =>
    classifyHttpFailure(429, headers, body).retryAfterMs;
  expect(getRetryAfterMs({ 'retry-after': '2' })).toBe(2000);
  expect(getRetryAfterMs({ 'retry-after': '2', 'retry-after-ms': '1500' })).toBe(1500);
  expect(getRetryAfterMs({ 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' })).toBeGreaterThan(1e9);
  expect(getRetryAfterMs({}, '{"retryDelay": "1.5s"}')).toBe(1500);
  expect(getRetryAfterMs({})).toBeUndefined();
});

test('a provider that never responds is an outage', async () => {
  const requestLatch = createLatch();
  const { proxy, sendRequest } = await startProxyWithListener('chat', requestLatch.release, {
    timing: { retryMs: 200, drainMs: 1 },
  });
  sendRequest().catch(() => {});
  await requestLatch.released;
  expect((await proxy.close()).stop).toEqual(matchStop('outage', 'stalled'));
});
