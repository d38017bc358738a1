import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Multiplexer } from '../../../../src/sandbox/supervisor/multiplexer.ts';

test('the multiplexer parses frames that arrive byte by byte, and reports invalid input once', async () => {
  const [senderOutput, receiverInput, errors] = [new PassThrough(), new PassThrough(), []];
  senderOutput.on('data', (chunk) => {
    for (const byte of chunk) receiverInput.write(Buffer.of(byte));
  });
  const receivedStream = new Promise((resolve) => {
    new Multiplexer(receiverInput, new PassThrough(), {
      firstStreamId: 2,
      onStream: async (stream, path) => resolve([path, String(await buffer(stream))]),
      onProtocolError: ({ message }) => errors.push(message),
    });
  });
  new Multiplexer(new PassThrough(), senderOutput, { firstStreamId: 1 }).openStream('/path').end('content');
  expect(await receivedStream).toEqual(['/path', 'content']);
  for (const line of ['first log line', 'second log line']) receiverInput.write(line);
  await expect.poll(() => errors).toEqual(['Invalid frame: "first log line"']);
});
