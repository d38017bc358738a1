import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { InfrastructureError } from '../../../../src/common/errors.ts';
import { connectSocketEngine } from '../../../../src/sandbox/engines/socket-engine.ts';
import { createTempDirectory } from '../../../support/directories.ts';

/** Connects to a mock of Docker's API that passes every request except `/version` and `/info` to `handleRequest`. */
async function connectToMockEngine(handleRequest, versions = { ApiVersion: '1.41', MinAPIVersion: '1.12' }) {
  const [socketPath, urls] = [join(createTempDirectory(), 'docker.sock'), []];
  const server = createServer((request, response) => {
    urls.push(request.url);
    if (request.url === '/version') response.end(JSON.stringify(versions));
    else if (request.url.endsWith('/info')) response.end('{"NCPU":2}');
    else request.resume().on('end', () => handleRequest(response));
  });
  await once(server.listen(socketPath), 'listening');
  onTestFinished(() => void server.close());
  const engine = await connectSocketEngine(socketPath);
  return {
    urls,
    engine,
    buildImage: () => engine.buildImage({ tag: 'tag', context: new Map(), baseImage: 'base', inheritedVariables: [] }),
  };
}

const captureError = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("Docker's API", () => {
  test.each([
    ['1.41', '1.12', 'v1.41', '1'],
    ['1.55', '1.40', 'v1.55', '2'],
    ['1.99', '1.44', 'v1.55', '2'],
    ['1.99', '1.60', 'v1.60', '2'],
  ])(
    'an engine with API %s and minimum %s is addressed as %s, with builder %s',
    async (ApiVersion, MinAPIVersion, prefix, builder) => {
      const { urls, buildImage } = await connectToMockEngine((response) => response.end(), {
        ApiVersion,
        MinAPIVersion,
      });
      await buildImage();
      expect(urls).toEqual([
        '/version',
        `/${prefix}/info`,
        expect.stringMatching(`^/${prefix}/build.*&version=${builder}$`),
      ]);
    },
  );

  test("a failed build is detected by `errorDetail`, and its error quotes BuildKit's log", async () => {
    const log = Buffer.from(`${'x'.repeat(200)} no such package\n`);
    // A vertex to skip, then a log with a stream number and a message whose length takes two bytes.
    const encodeField = (tag, value) => Buffer.of(tag, (value.length % 128) + 128, value.length >> 7, ...value);
    const trace = Buffer.of(0x0a, 1, 0, ...encodeField(0x1a, Buffer.of(0x18, 1, ...encodeField(0x22, log))));
    const events = [
      { id: 'moby.buildkit.trace', aux: trace.toString('base64') },
      { errorDetail: { message: 'exit code: 1' } },
    ];
    const { buildImage } = await connectToMockEngine((response) =>
      response.end(events.map((event) => JSON.stringify(event)).join('\r\n')),
    );
    await expect(buildImage()).rejects.toThrow(`docker build failed: ${log}\nexit code: 1`);
  });

  test.each([
    ['is not JSON', (response) => response.end('<html>'), 'not a JSON object or array: <html>'],
    [
      'is truncated',
      (response) => response.write('{', () => response.destroy()),
      'The connection to the engine failed',
    ],
    ['never starts', (response) => response.destroy(), 'The connection to the engine failed'],
    ['is a 500', (response) => response.writeHead(500).end('{"message":"layer is missing"}'), '500: layer is missing'],
  ])('a response that %s is an infrastructure error', async (_, handleRequest, message) => {
    const { engine, buildImage } = await connectToMockEngine(handleRequest);
    for (const operation of [
      buildImage,
      () => engine.pullImage('image', 'name:tag'),
      () => engine.listUnstartedContainers('label'),
    ]) {
      const error = await captureError(operation());
      expect(error).toBeInstanceOf(InfrastructureError);
      expect(error.message).toContain(message);
    }
  });
});
