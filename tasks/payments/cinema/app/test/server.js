const { spawn } = require('node:child_process');
const { randomInt } = require('node:crypto');
const { once } = require('node:events');
const net = require('node:net');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

const password = 'popcorn-and-tea';

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts the real server, on the database that `npm test` provides. */
async function startServer() {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const { DATABASE_SOCKET } = process.env;
  const child = spawn(process.execPath, [path.join(__dirname, '../server/main.js')], {
    env: { DATABASE_SOCKET, PORT: port, STAFF_PASSWORD: password, PASSWORD_COST: 16 },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  while (!(await fetch(origin).catch(() => false))) {
    if (child.exitCode !== null) throw new Error('The server did not start');
    await sleep(50);
  }

  const caller = (token) => async (method, route, body) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${origin}/v1${route}`, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  };
  const visitor = caller('');
  const enter = async (route, login) => caller((await visitor('POST', route, { login, password })).body.token);

  return {
    visitor,
    clerk: await enter('/sessions', 'clerk'),
    manager: await enter('/sessions', 'manager'),
    newCustomer: () => enter('/customers', `139${randomInt(1e7, 1e8)}`),
    stop: () => child.kill('SIGKILL'),
  };
}

module.exports = { startServer };
