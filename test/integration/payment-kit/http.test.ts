import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { discardConnections, sendRequest } from '../../../tasks/payments/kit/src/http.ts';

async function startServer(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Starts a server that drops the connection of its second request, and responds to others with their number. */
async function startDroppingServer(beforeDrop = (_origin) => {}) {
  let requestCount = 0;
  const origin = await startServer((_, response) => {
    if (++requestCount !== 2) return response.end(`${requestCount}`);
    beforeDrop(origin);
    response.destroy();
  });
  expect((await sendRequest('GET', origin)).text).toBe('1');
  return origin;
}

test('a request is sent again if the server closed the connection that it reused', async () => {
  expect(await sendRequest('POST', await startDroppingServer(), { body: {} })).toMatchObject({
    status: 200,
    text: '3',
  });
});

test('a request that a kill interrupts is not sent again', async () => {
  expect((await sendRequest('POST', await startDroppingServer(discardConnections), { body: {} })).status).toBe(0);
});

test.each([
  ['is too large', (response) => response.end('x'.repeat(101)), /too large/],
  ['never starts', () => {}, /No response within 300 ms/],
  ['never ends', (response) => response.write('x'), /No response within 300 ms/],
])('a response that %s has status 0', async (_, respond, expectedReason) => {
  const origin = await startServer((_, response) => respond(response));
  const response = await sendRequest('GET', origin, { maxBytes: 100, timeoutMs: 300 });
  expect(response).toMatchObject({ status: 0, text: expect.stringMatching(expectedReason) });
});
