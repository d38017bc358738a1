// Measures the latency that the model proxy adds before the first byte of a response, for an agent in a container.
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { runProgram } from '../src/common/subprocess.ts';
import { anthropicEncoder } from '../test/support/model-server/anthropic.ts';
import { formatServerSentEvent } from '../test/support/model-server/index.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { CLI_PATH } from './timing.ts';

const TARGET_MS = 5;
/** This is far shorter than any real model's delay. The agent subtracts it, as measured by the server. */
const MODEL_DELAY_MS = 40;

const AGENT_PATH = join(import.meta.dirname, 'proxy-agent.mjs');
const TASK_DIRECTORY = join(import.meta.dirname, '../examples/greeting');

/** The median time to the first byte for a valid request, and for one that is rejected as soon as it arrives. */
interface Latency {
  validMs: number;
  rejectedMs: number;
}

/** The output of proxy-agent.mjs. */
type LatencyByRequestSize = Record<string, Latency>;

const runNode = (args: string[], cwd: string, env: NodeJS.ProcessEnv) =>
  runProgram(process.execPath, args, { cwd, env: { ...process.env, ...env } });

async function startModelServer(): Promise<Server> {
  const counts = { input: 100, cached: 1000, cacheWrite: 0, output: 30, reasoning: 0 };
  const mockResponse = { serial: 1, model: 'bench', text: 'Done.', reasoning: '', calls: [], counts };
  const [firstEvent, ...remainingEvents] = anthropicEncoder.encodeEvents(mockResponse).map(formatServerSentEvent);
  const server = createServer(async (request, response) => {
    if (!(await buffer(request)).includes('{')) return void response.writeHead(400).end('The body is not JSON');
    const startMs = performance.now();
    await sleep(MODEL_DELAY_MS);
    // The actual delay is sent as request-id, because the proxy forwards only allow-listed headers.
    const headers = { 'content-type': 'text/event-stream', 'request-id': String(performance.now() - startMs) };
    response.writeHead(200, headers).write(firstEvent);
    await sleep(2);
    response.end(remainingEvents.join(''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function measureProxiedLatency(modelUrl: string, cwd: string): Promise<LatencyByRequestSize> {
  const model = { name: 'bench', api: 'anthropic', 'base-url': modelUrl, key: 'BENCH_KEY' };
  const arms = { command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
  copyFileSync(AGENT_PATH, join(cwd, 'agent.mjs'));
  writeFileSync(join(cwd, 'rubricon.yml'), JSON.stringify({ tasks: TASK_DIRECTORY, arms }));
  await runNode([CLI_PATH, 'run', '--out', 'run'], cwd, { BENCH_KEY: 'sk-bench-0123456789' });
  const logPath = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith('agent.log'));
  return JSON.parse(readFileSync(join(cwd, String(logPath)), 'utf8'));
}

async function measureDirectLatency(modelUrl: string, cwd: string): Promise<LatencyByRequestSize> {
  return JSON.parse(
    String(await runNode([AGENT_PATH], cwd, { ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: 'none' })),
  );
}

export async function measureFigures(): Promise<Figure[]> {
  await using server = await startModelServer();
  await using directory = await createDisposableDirectory();
  const modelUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const proxiedLatencies = await measureProxiedLatency(modelUrl, directory.path);
  const directLatencies = await measureDirectLatency(modelUrl, directory.path);
  return Object.entries(proxiedLatencies).map(([requestSize, proxied]) => {
    const direct = directLatencies[requestSize] as Latency;
    const tunnelMs = proxied.rejectedMs - direct.rejectedMs;
    const name = `Added by the model proxy to the first byte, ${requestSize} request`;
    const figure = createBoundedFigure(name, proxied.validMs - direct.validMs, TARGET_MS, 'ms');
    return {
      ...figure,
      measured: `${figure.measured}, of which the tunnel out of the container ${tunnelMs.toFixed(1)} ms`,
      baseline: `a direct call: ${direct.validMs.toFixed(1)} ms`,
    };
  });
}
