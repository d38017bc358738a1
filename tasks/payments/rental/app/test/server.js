import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs the built server on an empty database, with none of the caller's settings. */
export async function startServer() {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    PORT: port,
    DATABASE_SOCKET: process.env.DATABASE_SOCKET,
    DATABASE_NAME: `test-${randomUUID()}`,
    DESK_PASSWORD: 'desk-password',
  };
  const child = spawn(process.execPath, ['dist/server.js'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  while (!(await fetch(`${origin}/health`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error('The server did not start');
    await sleep(100);
  }

  function client(token) {
    async function send(method, path, body) {
      const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
      const response = await fetch(`${origin}/v1${path}`, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, body: await response.json() };
    }
    return { get: (path) => send('GET', path), post: (path, body = {}) => send('POST', path, body) };
  }
  const stranger = client();
  const enter = async (path, login, password) => client((await stranger.post(path, { login, password })).body.token);

  return {
    stranger,
    desk: await enter('/sessions', 'desk', env.DESK_PASSWORD),
    newRenter: () => enter('/renters', randomUUID(), 'renter-password'),
    stop: () => child.kill('SIGKILL'),
  };
}
