import { type Duplex, PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { postForm } from '../../../../src/services/alipay/notifications/post.ts';
import { connectPlainStream, startServer } from '../../../fixtures/alipay.ts';

const postTestForm = (url: string, connect: (port: number) => Duplex, timeout = 60_000) =>
  postForm({ url, connect }, url, { a: '1' }, { signal: new AbortController().signal, timeoutMs: timeout });

test.each([
  ['fails', () => new PassThrough().destroy(new Error('refused'))],
  ['closes', () => new PassThrough().destroy()],
  ['ends', () => new PassThrough().end()],
  [
    'throws',
    () => {
      throw new Error('no sandbox');
    },
  ],
])('a connection that %s is a failed delivery', async (_, connect) => {
  const { url } = await startServer();
  expect(await postTestForm(url, connect)).toMatchObject({ state: 'failed', error: expect.any(String) });
});

test('a delivery times out if the application never responds', async () => {
  const { url } = await startServer(() => {});
  expect(await postTestForm(url, connectPlainStream, 20)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('timed out'),
  });
});

test('a delivery times out if the response never ends', async () => {
  const { url } = await startServer((_, response) => response.write('success'));
  expect((await postTestForm(url, connectPlainStream, 200)).state).toMatch(/rejected|failed/);
});

test('a response above the size limit is rejected', async () => {
  const { url } = await startServer((_, response) => response.end('x'.repeat(1_000_000)));
  expect(await postTestForm(url, connectPlainStream)).toMatchObject({
    state: 'rejected',
    error: expect.stringContaining('too large'),
  });
});
