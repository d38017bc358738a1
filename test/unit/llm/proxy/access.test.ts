import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pipeBidirectional } from '../../../../src/common/network.ts';
import {
  createAgentRequest,
  PROTOCOL_NAMES,
  PROVIDER_API_KEY,
  PROXY_MODEL,
  startProxy,
  startProxyWithListener,
  startProxyWithMockModel,
} from '../../../fixtures/model-proxy.ts';
import { listenOnLoopback } from '../../../support/loopback.ts';
import { createLatch, disguiseLoopbackUrl } from '../../../support/model-server/index.ts';
import { startHttpServer } from '../../../support/servers.ts';

/** Unlike `fetch`, this sends `path` without normalizing it. */
async function getResponseStatus(url: string, method: string, path: string, headers: Record<string, string>) {
  const clientRequest = request(url, { method, path, headers, agent: false }).end(method === 'POST' ? '{}' : undefined);
  const [response] = (await once(clientRequest, 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe.each(PROTOCOL_NAMES)('%s', (protocol) => {
  test("replaces the key and the model, and drops the agent's other headers", async () => {
    const { server, proxy, startRequest } = await startProxyWithMockModel(protocol);
    const headers = { 'anthropic-beta': 'feature', 'openai-project': 'other', cookie: 'a=b' };
    await (await startRequest('Hello', true, { headers })).text();
    const [received] = server.requests;
    expect(received?.view?.model).toBe(PROXY_MODEL);
    expect(received?.headers['anthropic-beta']).toBe('feature');
    expect(JSON.stringify(received)).not.toMatch(new RegExp(`${proxy.dummyApiKey}|costly|openai-project|cookie`));
  });

  test('accepts only the dummy key', async () => {
    const { server, proxy, startRequest } = await startProxyWithMockModel(protocol);
    for (const key of ['wrong', PROVIDER_API_KEY, '']) {
      expect((await startRequest('Hello', true, { headers: { authorization: `Bearer ${key}` } })).status).toBe(401);
    }
    expect(server.requests).toEqual([]);
    expect((await proxy.close()).stop).toBeUndefined();
  });
});

test.each([
  ['anthropic', 'POST', '/v1/files'],
  ['anthropic', 'POST', '/v1/messages/batches'],
  ['anthropic', 'POST', '/v1/messages/../files'],
  ['anthropic', 'POST', '/v1/messages%2F..%2Ffiles'],
  ['anthropic', 'POST', '//v1/messages'],
  ['anthropic', 'POST', '/v1/responses'],
  ['anthropic', 'DELETE', '/v1/messages'],
  ['responses', 'GET', '/v1/responses/resp_1'],
  ['responses', 'POST', '/v1/embeddings'],
  ['gemini', 'POST', '/v1beta/models/a:batchGenerateContent'],
  ['gemini', 'POST', '/v1beta/models/../files:generateContent'],
] as const)('%s rejects %s %s', async (protocol, method, path) => {
  const { server, proxy, url } = await startProxyWithMockModel(protocol);
  expect(await getResponseStatus(url, method, path, { 'x-api-key': proxy.dummyApiKey })).toBe(404);
  expect(server.requests).toEqual([]);
});

test('rejects WebSockets, and responds to connection checks and model listings itself', async () => {
  const { server, proxy, url } = await startProxyWithMockModel('responses');
  const upgrade = { 'x-api-key': proxy.dummyApiKey, connection: 'upgrade', upgrade: 'websocket' };
  expect(await getResponseStatus(url, 'GET', '/v1/responses', upgrade)).toBe(426);
  expect(await getResponseStatus(url, 'HEAD', '/', {})).toBe(200);
  expect(await (await fetch(`${url}/v1/models`)).json()).toMatchObject({ data: [{ id: PROXY_MODEL }] });
  expect(server.requests).toEqual([]);
});

test.each([
  ['anthropic', '/v1/messages/count_tokens'],
  ['responses', '/v1/responses/input_tokens'],
  ['gemini', `/v1beta/models/${PROXY_MODEL}:countTokens`],
] as const)('%s forwards token counting, and does not record it as a call', async (protocol, path) => {
  const { server, proxy, postRequest } = await startProxyWithMockModel(protocol);
  expect(await (await postRequest(`${path}?other=1`, {})).json()).toMatchObject({ input_tokens: 100 });
  expect(server.requests.map(({ url }) => url)).toEqual([path]);
  expect(await proxy.close()).toEqual({ calls: [], usage: { requests: 0 }, wait: expect.anything() });
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
  ['zstd', zstdCompressSync],
])('decompresses a request in %s', async (encoding, compress) => {
  const { server, startRequest } = await startProxyWithMockModel('chat');
  const body = compress(JSON.stringify(createAgentRequest('chat', 'Packed').body));
  await (await startRequest('', true, { body, headers: { 'content-encoding': encoding } })).text();
  expect(server.requests[0]?.view).toMatchObject({ userText: 'Packed', model: PROXY_MODEL });
});

test('rejects a body that is malformed or too large', async () => {
  const { server, startRequest } = await startProxyWithMockModel('chat');
  const sendBody = async (body: string | Buffer, encoding = 'identity') =>
    (await startRequest('', true, { body, headers: { 'content-encoding': encoding } })).status;
  expect(await sendBody('{')).toBe(400);
  expect(await sendBody('[]')).toBe(400);
  expect(await sendBody(`{"messages":${'['.repeat(100_000)}${']'.repeat(100_000)}}`)).toBe(400);
  expect(await sendBody('{}', 'gzip')).toBe(400);
  expect(await sendBody('{}', 'compress')).toBe(415);
  expect(await sendBody(gzipSync(Buffer.alloc(33 * 2 ** 20)), 'gzip')).toBe(413);
  expect(await sendBody(Buffer.alloc(33 * 2 ** 20))).toBe(413);
  expect(server.requests).toEqual([]);
});

test('redacts an echoed key from the response and from the log', async () => {
  const message = `Bad key ${PROVIDER_API_KEY} or ${encodeURIComponent(PROVIDER_API_KEY)}`;
  const headers = { 'request-id': PROVIDER_API_KEY, 'x-debug': PROVIDER_API_KEY };
  const { proxy, sendRequest } = await startProxyWithMockModel('anthropic', () => ({
    error: { status: 401, message, headers },
  }));
  const response = await sendRequest();
  expect(response.text).toContain('Bad key [secret] or [secret]');
  expect(JSON.stringify([[...response.headers], await proxy.close()])).not.toContain('0123456789');
});

test('redacts a key that is split between chunks', async () => {
  const { released, release } = createLatch();
  const { startRequest } = await startProxyWithListener(
    'chat',
    async (_, response) => {
      response.write(`data: ${PROVIDER_API_KEY.slice(0, 9)}`);
      await released;
      response.end(`${PROVIDER_API_KEY.slice(9)} sk-`);
    },
    { timing: { retryMs: 0 } },
  );
  let text = '';
  for await (const chunk of (await startRequest()).body ?? []) {
    text += Buffer.from(chunk);
    release();
  }
  expect(text).toBe('data: [secret] sk-');
});

test('neither follows a redirect nor relays it to the agent', async () => {
  let visitCount = 0;
  const { url: location } = await startHttpServer((_, response) => response.end(String(++visitCount)));
  const { proxy, sendRequest } = await startProxyWithMockModel('chat', () => ({
    error: { status: 307, headers: { location } },
  }));
  const response = await sendRequest();
  expect([response.status, response.headers.get('location'), visitCount]).toEqual([502, null, 0]);
  expect(await proxy.stopped).toEqual({ kind: 'misconfigured', reason: expect.stringContaining('base URL') });
});

test('closes while it waits for the body of a request', async () => {
  const { proxy, url } = await startProxyWithMockModel('chat');
  const headers = { 'x-api-key': proxy.dummyApiKey, expect: '100-continue' };
  const clientRequest = request(`${url}/v1/chat/completions`, { method: 'POST', headers }).on('error', () => {});
  await once(clientRequest, 'continue');
  expect(await proxy.close()).toEqual({ calls: [], usage: { requests: 0 }, wait: expect.anything() });
});

test('connects through an HTTP proxy, unless the provider is on loopback', async () => {
  const tunnelTargets: unknown[] = [];
  const httpProxy = createServer().on('connect', ({ url }, socket) => {
    tunnelTargets.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeBidirectional(socket, connect(Number(new URL(server.url).port), '127.0.0.1'));
  });
  vi.stubEnv('http_proxy', await listenOnLoopback(httpProxy)).stubEnv('no_proxy', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { server, sendRequest } = await startProxyWithMockModel('chat');
  const baseUrl = disguiseLoopbackUrl(`${server.url}/v1/`);
  const remoteProxy = await startProxy('chat', { ...server.getProvider('openai'), baseUrl });
  expect([await sendRequest(), await remoteProxy.sendRequest()].map(({ status }) => status)).toEqual([200, 200]);
  expect(tunnelTargets).toEqual([new URL(baseUrl).host]);
});
