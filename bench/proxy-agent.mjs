// The agent that proxy.ts runs. For each request size, it prints the median time to the first byte of a streamed
// response, and the same for a request that is not JSON. The proxy rejects such a request as soon as it arrives, so
// that time measures the tunnel alone.
import { once } from 'node:events';
import { Agent, request } from 'node:http';

const SAMPLE_COUNT = 100;
const WARM_UP_COUNT = 10;

const agent = new Agent({ keepAlive: true });
const headers = { 'content-type': 'application/json', 'x-api-key': process.env.ANTHROPIC_API_KEY };

async function measureFirstByteMs(body, expectedStatus) {
  const startMs = performance.now();
  const url = `${process.env.ANTHROPIC_BASE_URL}/v1/messages`;
  const [response] = await once(request(url, { method: 'POST', headers, agent }).end(body), 'response');
  if (response.statusCode !== expectedStatus) {
    throw new Error(`Expected status ${expectedStatus}, but received ${response.statusCode}`);
  }
  const endPromise = once(response, 'end');
  await once(response, 'data');
  const modelDelayMs = Number(response.headers['request-id'] ?? 0);
  const latencyMs = performance.now() - startMs - modelDelayMs;
  await endPromise;
  return latencyMs;
}

async function measureMedianMs(body, expectedStatus) {
  const samples = [];
  while (samples.length < WARM_UP_COUNT + SAMPLE_COUNT) samples.push(await measureFirstByteMs(body, expectedStatus));
  return samples.slice(WARM_UP_COUNT).sort((left, right) => left - right)[SAMPLE_COUNT / 2];
}

const generateCode = (lineCount) =>
  Array.from(
    { length: lineCount },
    (_, line) => `${line}\t  const total${line} = sum("订单", order.lines[${line}]);\n`,
  ).join('');

/** Creates a request like a coding agent's, with tool definitions and the contents of files that it has read. */
function createRequestBody(toolCount, minBytes) {
  const properties = Object.fromEntries(
    ['path', 'pattern', 'limit', 'mode'].map((name) => [name, { type: 'string', description: generateCode(2) }]),
  );
  const tools = Array.from({ length: toolCount }, (_, index) => ({
    name: `tool_${index}`,
    description: generateCode(12),
    input_schema: { type: 'object', properties },
  }));
  const messages = [{ role: 'user', content: 'Add refunds.' }];
  const serializeBody = () =>
    Buffer.from(JSON.stringify({ model: 'bench', stream: true, max_tokens: 1024, tools, messages }));
  while (serializeBody().length < minBytes) {
    const id = `call_${messages.length}`;
    const toolCall = { type: 'tool_use', id, name: 'tool_0', input: { path: `src/${id}.js` } };
    messages.push(
      { role: 'assistant', content: [{ type: 'text', text: 'I will read the next file.' }, toolCall] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: generateCode(60) }] },
    );
  }
  return serializeBody();
}

const bodiesBySize = { '1 kB': createRequestBody(1, 0), '300 kB': createRequestBody(20, 300_000) };
const latenciesBySize = {};
for (const [size, body] of Object.entries(bodiesBySize)) {
  latenciesBySize[size] = {
    validMs: await measureMedianMs(body, 200),
    rejectedMs: await measureMedianMs(Buffer.alloc(body.length, 'x'), 400),
  };
}
console.log(JSON.stringify(latenciesBySize));
agent.destroy();
