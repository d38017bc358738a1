// Tests providers whose behavior differs from the official server of the API that they implement.
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { anthropicProtocol } from '../../../../src/llm/protocols/anthropic.ts';
import {
  API_BY_PROTOCOL,
  createAgentRequest,
  PROTOCOL_NAMES,
  PROVIDER_API_KEY,
  startProxy,
} from '../../../fixtures/model-proxy.ts';
import { RESPONSE_ENCODERS } from '../../../support/model-server/index.ts';
import { startHttpServer } from '../../../support/servers.ts';

/** Starts a provider that rejects a request if `getRejection` returns a status and a message, and a proxy for it. */
async function startProvider(protocol, getRejection, buildBaseUrl = (origin) => origin) {
  const requests = [];
  const server = await startHttpServer(async (request, response) => {
    const received = { url: request.url, headers: request.headers, body: await json(request) };
    requests.push(received);
    const [status = 200, message] = getRejection(received) || [];
    const mockResponse = { serial: 1, model: 'model', text: 'Hi', reasoning: '', calls: [] };
    response
      .writeHead(status)
      .end(JSON.stringify(message ? { error: { message } } : RESPONSE_ENCODERS[protocol].encodeResponse(mockResponse)));
  });
  const provider = {
    api: API_BY_PROTOCOL[protocol],
    baseUrl: buildBaseUrl(server.url),
    apiKey: PROVIDER_API_KEY,
    apiKeyEnvVar: 'MODEL_KEY',
  };
  const { postRequest, proxy } = await startProxy(protocol, provider);
  async function sendRequest(fields = {}) {
    const { path, body } = createAgentRequest(protocol, 'Hello', protocol === 'gemini');
    const response = await postRequest(path, { ...body, ...fields });
    return { status: response.status, text: await response.text() };
  }
  return { requests, sendRequest, proxy };
}

const listKeyHeaders = ({ headers }) => Object.keys(headers).filter((name) => headers[name].includes(PROVIDER_API_KEY));

describe('the credential header', () => {
  test.each([
    ['anthropic', 'x-api-key', 401, ['x-api-key', 'x-api-key']],
    ['anthropic', 'authorization', 401, ['x-api-key', 'authorization', 'authorization']],
    ['anthropic', 'authorization', 403, ['x-api-key', 'authorization', 'authorization']],
    ['anthropic', 'authorization', 400, ['x-api-key', 'authorization', 'authorization']],
    ['chat', 'api-key', 401, ['authorization', 'api-key', 'api-key']],
  ])('%s: a provider that accepts only %s, and otherwise responds %i', async (protocol, header, status, expected) => {
    const { requests, sendRequest, proxy } = await startProvider(
      protocol,
      (request) => String(listKeyHeaders(request)) !== header && [status, 'The Authorization header is missing'],
      (origin) => `${origin}?api-version=1`,
    );
    expect([await sendRequest(), await sendRequest()]).toMatchObject([{ status: 200 }, { status: 200 }]);
    expect(requests.map((request) => String(listKeyHeaders(request)))).toEqual(expected);
    expect((await proxy.close()).usage.requests).toBe(2);
  });

  test.each(['x-api-key', 'authorization'])(
    'the agent receives the error for the header that is read: %s',
    async (name) => {
      const { sendRequest } = await startProvider('anthropic', ({ headers }) =>
        headers[name] ? [403, 'No access to this model'] : [401, 'No key'],
      );
      expect(await sendRequest()).toMatchObject({ status: 403, text: expect.stringContaining('No access') });
    },
  );
});

describe('the output limit', () => {
  test.each([
    ['max_tokens', 'max_completion_tokens', 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."],
    ['max_completion_tokens', 'max_tokens', 400, 'Unrecognized request argument: max_completion_tokens'],
    ['max_completion_tokens', 'max_tokens', 422, 'body.max_completion_tokens: Extra inputs are not permitted'],
  ])('%s becomes %s after a %i', async (rejectedName, acceptedName, status, message) => {
    const { requests, sendRequest } = await startProvider(
      'chat',
      ({ body }) => rejectedName in body && [status, message],
    );
    for (const limit of [500, 600]) expect((await sendRequest({ [rejectedName]: limit })).status).toBe(200);
    expect(requests.map(({ body }) => body[acceptedName])).toEqual([undefined, 500, 600]);
  });

  test.each([
    ['chat', 'max_tokens', 'max_tokens is too large: 32000. This model supports at most 8192 completion tokens'],
    ['chat', 'max_completion_tokens', 'Range of max_tokens should be [1, 8192]'],
    ['chat', 'max_tokens', '`max_tokens` must be less than or equal to `8192`'],
    ['responses', 'max_output_tokens', 'Invalid max_output_tokens: expected a value <= 8192'],
    ['anthropic', 'max_tokens', 'max_tokens: 32000 > 8192, which is the maximum'],
  ])('%s: %s is lowered after "%s"', async (protocol, name, message) => {
    const { requests, sendRequest } = await startProvider(protocol, ({ body }) => body[name] > 8192 && [400, message]);
    for (const limit of [32_000, 32_000, 100]) expect((await sendRequest({ [name]: limit })).status).toBe(200);
    expect(requests.map(({ body }) => body[name])).toEqual([32_000, 8192, 8192, 100]);
  });

  test('a thinking budget stays below a lowered limit', async () => {
    const getRejection = ({ body }) => body.max_tokens > 8192 && [400, 'max_tokens: 32000 > 8192'];
    const { requests, sendRequest } = await startProvider('anthropic', getRejection);
    await sendRequest({ max_tokens: 32_000, thinking: { type: 'enabled', budget_tokens: 31_999 } });
    expect(requests[1].body).toMatchObject({ max_tokens: 8192, thinking: { budget_tokens: 8191 } });
  });

  test.each([
    ['The context holds 9000 tokens: lower max_tokens', 1],
    ['Unsupported parameter: temperature', 1],
    ['Unsupported: max_tokens and max_completion_tokens', 2],
  ])('the agent receives the rejection "%s" after %i requests', async (message, requestCount) => {
    const { requests, sendRequest } = await startProvider('chat', ({ body }) => body.tools && [400, message]);
    expect(await sendRequest({ max_tokens: 500 })).toMatchObject({
      status: 400,
      text: expect.stringContaining(message),
    });
    expect(requests.filter(({ body }) => body.tools)).toHaveLength(requestCount);
  });
});

describe('the base URL', () => {
  test.each([
    ['anthropic', '/prefix/v1/messages?beta=true&api-version=1&a=b%2Fc/'],
    ['responses', '/prefix/responses?api-version=1&a=b%2Fc/'],
    ['chat', '/prefix/chat/completions?api-version=1&a=b%2Fc/'],
    ['gemini', '/prefix/v1beta/models/arm-model:streamGenerateContent?alt=sse&api-version=1&a=b%2Fc/'],
  ])('%s keeps its query string', async (protocol, expectedUrl) => {
    const buildBaseUrl = (origin) => `${origin}/prefix/?api-version=1&a=b%2Fc/#fragment`;
    const { requests, sendRequest } = await startProvider(protocol, () => undefined, buildBaseUrl);
    await sendRequest();
    expect(requests[0].url).toBe(expectedUrl);
  });

  test.each(['anthropic', 'gemini'])('%s sends its user name and password as Basic credentials', async (protocol) => {
    const buildBaseUrl = (origin) => origin.replace('//', '//ci:pass%40word@');
    const { requests, sendRequest } = await startProvider(protocol, () => undefined, buildBaseUrl);
    await sendRequest();
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa('ci:pass@word')}`);
    expect(listKeyHeaders(requests[0])).toHaveLength(1);
  });

  test.each(PROTOCOL_NAMES)('%s redacts its secrets from an error that quotes the request', async (protocol) => {
    const { sendRequest, proxy } = await startProvider(
      protocol,
      ({ url, headers }) => [404, `No route ${url} for ${headers.authorization}, long-password`],
      (origin) => `${origin.replace('//', '//ci:long-password@')}?api-version=2025-01-01&access_token=query-secret`,
    );
    const output = (await sendRequest()).text + JSON.stringify(await proxy.close());
    expect(output).toContain('api-version=2025-01-01');
    expect(output).not.toMatch(new RegExp(`long-password|query-secret|${btoa('ci:long-password').slice(0, 16)}`));
  });
});

test.each([
  ['are part of the first input count', { input_tokens: 5000 }, { cache_read_input_tokens: 4000 }, 1000],
  ['exceed a first estimate of the prompt', { input_tokens: 4998 }, { cache_read_input_tokens: 5000 }, 0],
  ['are written', { input_tokens: 5000 }, { input_tokens: 0, cache_creation_input_tokens: 4500 }, 500],
  ['come with a new input count', { input_tokens: 5000 }, { input_tokens: 7, cache_read_input_tokens: 4000 }, 7],
  ['cannot be part of the input count', { input_tokens: 30 }, { cache_read_input_tokens: 4000 }, 30],
  ['are repeated', { input_tokens: 5000, cache_read_input_tokens: 4000 }, { cache_read_input_tokens: 4000 }, 5000],
])('cache tokens at the end of a stream that %s are counted once', (_, startUsage, endUsage, inputTokens) => {
  const reader = anthropicProtocol.createResponseReader();
  reader.readEvent({ type: 'message_start', message: { usage: startUsage } });
  const delta = { type: 'message_delta', usage: { ...endUsage, output_tokens: 9 } };
  reader.readEvent(delta);
  reader.readEvent(delta);
  expect(reader.getResponse().tokens).toMatchObject({ inputTokens, outputTokens: 9 });
});
