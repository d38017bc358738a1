import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startAllowListProxy } from '../../../src/sandbox/network/allow-list.ts';
import { startHostSandbox } from '../../fixtures/host-sandbox.ts';
import { POLL_OPTIONS } from '../../support/processes.ts';
import { startHttpServer } from '../../support/servers.ts';

async function createNetwork(trustedHosts) {
  const { sandbox } = startHostSandbox();
  const network = await startAllowListProxy(sandbox, { trustedHosts });
  onTestFinished(network.close);
  const { hostname, port } = new URL(network.env.HTTP_PROXY);
  const sendRequest = (method, path) => request({ hostname, port, method, path, agent: false }).end();
  return {
    sandbox,
    network,
    async openTunnel(host) {
      const [{ statusCode }, socket] = await once(sendRequest('CONNECT', host), 'connect');
      return { statusCode, socket: socket.on('error', () => {}) };
    },
    async fetchStatus(host) {
      const [response] = await once(sendRequest('GET', `http://${host}/`), 'response');
      await buffer(response);
      return response.statusCode;
    },
  };
}

async function startTcpServer(onConnection) {
  const sockets = new Set();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    onConnection(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address();
  return { server, sockets, port, host: `127.0.0.1:${port}` };
}

/** More than the 1,000 stream resets that an HTTP/2 session tolerates. */
const CONNECTION_COUNT = 1500;
const runRepeatedly = (operation) =>
  pLimit(16).map(
    Array.from({ length: CONNECTION_COUNT }, (_, index) => index),
    operation,
  );

describe('connection floods', () => {
  test('the sandbox survives blocked connections, and hosts beyond the limit are counted', async () => {
    const { sandbox, network, openTunnel } = await createNetwork([]);
    const statusCodes = await runRepeatedly(async (index) => {
      const { statusCode, socket } = await openTunnel(`host-${index}.invalid:443`);
      socket.resetAndDestroy();
      return statusCode;
    });
    expect(new Set(statusCodes)).toEqual(new Set([403]));
    await sandbox.ping();
    expect(network.blockedHosts).toContain('host-0.invalid:443');
    expect([network.blockedHosts.size, network.unlistedBlockedRequestCount]).toEqual([50, CONNECTION_COUNT - 50]);
  });

  test('the sandbox survives allowed connections that the client resets, which are not upstream failures', async () => {
    const upstream = await startTcpServer((socket) => socket.on('end', () => socket.end()).write('banner'));
    const { sandbox, network, openTunnel } = await createNetwork([upstream.host]);
    await runRepeatedly(async () => (await openTunnel(upstream.host)).socket.resetAndDestroy());
    await sandbox.ping();
    expect([...network.failedHosts]).toEqual([]);
    await expect.poll(() => upstream.sockets.size, POLL_OPTIONS).toBe(0);
  });

  test('the sandbox survives resets by the harness in either direction', async () => {
    const { sandbox } = startHostSandbox();
    const port = await sandbox.listen((connection) => connection.destroy());
    await runRepeatedly(async () => {
      const connection = sandbox.connect(port);
      connection.write('request');
      await once(connection, 'end');
      connection.destroy();
    });
    await sandbox.ping();
  });

  test('a connection that is not read blocks only its own writer, and loses no data', async () => {
    const { sandbox } = startHostSandbox();
    const connections = [];
    const port = await sandbox.listen((connection) => connections.push(connection));
    const content = randomBytes(32 << 20);
    const socket = connect(port, '127.0.0.1').end(content);
    await expect.poll(() => connections[0]?.readableLength, POLL_OPTIONS).toBeGreaterThan(0);
    expect((await sandbox.exec({ script: 'echo alive' }, { timeoutSeconds: 60 })).output).toBe('alive\n');
    expect(connections[0].readableLength).toBeLessThan(1 << 20);
    expect(socket.writableFinished).toBe(false);
    const computeHash = (bytes) => createHash('sha256').update(bytes).digest('hex');
    expect(computeHash(await buffer(connections[0]))).toBe(computeHash(content));
  });
});

describe('the network', () => {
  test('close ends open tunnels at both ends, and rejects new ones', async () => {
    const upstream = await startTcpServer((socket) => socket.on('end', () => socket.end()).resume());
    const { network, openTunnel } = await createNetwork([upstream.host]);
    const { socket } = await openTunnel(upstream.host);
    await expect.poll(() => upstream.sockets.size, POLL_OPTIONS).toBe(1);
    await Promise.all([once(socket.resume(), 'end'), network.close()]);
    await expect.poll(() => upstream.sockets.size, POLL_OPTIONS).toBe(0);
    await expect(openTunnel(upstream.host)).rejects.toThrow();
    expect([...network.failedHosts]).toEqual([]);
  });

  test('an upstream that never responds to a request has failed, and an idle one has not', async () => {
    const [silent, idle] = await Promise.all([startTcpServer(() => {}), startTcpServer(() => {})]);
    const { network, openTunnel } = await createNetwork([silent.host, idle.host]);
    await openTunnel(idle.host);
    (await openTunnel(silent.host)).socket.write('request');
    await expect.poll(() => [...silent.sockets][0]?.bytesRead, POLL_OPTIONS).toBeGreaterThan(0);
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    await network.close().finally(() => clock.mockRestore());
    expect([...network.failedHosts]).toEqual([silent.host]);
  });

  test('records the allowed hosts whose upstream failed, and no others', async () => {
    const startStatusServer = (statusCode) =>
      startHttpServer((_request, response) => response.writeHead(statusCode).end());
    const [ok, notFound, rateLimited, unavailable] = await Promise.all([200, 404, 429, 503].map(startStatusServer));
    const truncated = await startHttpServer((_request, response) =>
      response.write('partial', () => response.destroy()),
    );
    const resetting = await startTcpServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
    const closed = await Promise.all([startTcpServer(), startTcpServer()]);
    const failingHosts = [rateLimited, unavailable, truncated, resetting, ...closed].map(({ host }) => host);
    const { network, fetchStatus, openTunnel } = await createNetwork([ok.host, notFound.host, ...failingHosts]);
    for (const { server } of closed) server.close();

    for (const { host } of [ok, notFound, rateLimited, unavailable, closed[0]]) await fetchStatus(host);
    await expect(fetchStatus(truncated.host)).rejects.toThrow();
    await expect(openTunnel(closed[1].host)).rejects.toThrow();
    const { socket } = await openTunnel(resetting.host);
    await once(socket.end('request').resume(), 'close');
    expect(await fetchStatus('blocked.invalid')).toBe(403);
    expect(network.failedHosts).toEqual(new Set(failingHosts));
  });
});
