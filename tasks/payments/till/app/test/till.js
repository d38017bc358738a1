import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const PASSWORD = 'for-the-tests';

/** Starts the real server on an empty database, with no other settings. */
export async function startTill() {
  const dataDir = mkdtempSync(join(tmpdir(), 'till-'));
  const server = spawn(process.execPath, ['src/server.js'], {
    env: { PORT: '0', DATA_DIR: dataDir, INITIAL_PASSWORD: PASSWORD },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const url = `http://127.0.0.1:${await portOf(server)}`;

  const signIn = (username, password = PASSWORD) =>
    fetch(`${url}/login`, { method: 'POST', body: new URLSearchParams({ username, password }), redirect: 'manual' });
  const cookieOf = async (username) => (await signIn(username)).headers.get('set-cookie').split(';')[0];

  return {
    signIn,
    stranger: client(url, ''),
    cashier: client(url, await cookieOf('cashier')),
    manager: client(url, await cookieOf('manager')),
    async stop() {
      server.kill('SIGKILL');
      await exited;
      rmSync(dataDir, { recursive: true });
    },
  };
}

async function portOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const port = line.match(/listening on port (\d+)/)?.[1];
    if (port) return port;
  }
  throw new Error('The till did not start');
}

function client(url, cookie) {
  async function send(method, path, body) {
    const headers = { cookie, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
  return { get: (path) => send('GET', path), post: (path, body = {}) => send('POST', path, body) };
}
