// Tests who owns a failed request: the provider (outage), the configuration (misconfigured) or the agent (no stop).
import { describe, expect, test } from 'vitest';
import { startProxyWithMockModel } from '../../fixtures/model-proxy.ts';
import { createLatch } from '../../support/model-server/index.ts';

const SUCCESS = { text: 'Hi' };
const TOOLS = [{ name: 'bash', input_schema: {} }];
const createError = (status, message?, headers?) => ({ error: { status, message, headers } });
const createMessage = (role, content) => ({ role, content });

/** The provider responds with `failure` to each request that contains "FAIL". `getStep` replaces that script. */
async function startAttributionProxy(failure, { getStep = undefined, timing = {} } = {}) {
  const script = getStep ?? (({ userText }) => (userText.includes('FAIL') ? failure : SUCCESS));
  const fixture = await startProxyWithMockModel('anthropic', script, {
    agentUsesTools: true,
    timing: { retryMs: 200, ...timing },
  });
  const sendMessages = async (messages, fields = {}, signal?) => {
    const body = { stream: true, max_tokens: 100, tools: TOOLS, messages, ...fields };
    const response = await fixture.postRequest('/v1/messages', body, { signal });
    await response.text().catch(() => {});
    return response.status;
  };
  const history = [createMessage('user', 'Start'), createMessage('assistant', SUCCESS.text)];
  return {
    ...fixture,
    sendFirst: (text = 'Start', fields = {}, signal?) => sendMessages([createMessage('user', text)], fields, signal),
    sendNext: (text, fields = {}, signal?) => sendMessages([...history, createMessage('user', text)], fields, signal),
    getStopKind: async () => (await fixture.proxy.close()).stop?.kind,
  };
}

const NO_CREDIT = createError(402, 'The balance covers 900 tokens');
const OVER_TOKEN_LIMIT = createError(429, 'Request too large for this model on tokens per min');

// Each row has the owner if the agent's first request fails, and the owner if the next step of its conversation fails.
describe.each([
  ['402 for max_tokens', NO_CREDIT, 'misconfigured', 'misconfigured'],
  ['429 for a request over the limit per minute', OVER_TOKEN_LIMIT, 'misconfigured', 'misconfigured'],
  ['persistent 429', createError(429), 'outage', 'outage'],
  ['persistent 529', createError(529), 'outage', 'outage'],
  ['persistent 500', createError(500), 'outage', 'outage'],
  ['interrupted stream', { ...SUCCESS, streamFailure: 'connection' }, 'outage', 'outage'],
  ['error in the stream', { ...SUCCESS, streamFailure: 'error' }, 'outage', 'outage'],
  ['context overflow', createError(400, 'prompt is too long'), 'misconfigured', undefined],
  ['context overflow as 500', createError(500, 'exceeds the context size'), 'misconfigured', undefined],
  ['413', createError(413, 'Too many bytes'), 'misconfigured', undefined],
  ['unknown parameter', createError(400, 'Unknown field'), 'misconfigured', undefined],
  ['400 that quotes the agent', createError(400, 'Unknown field "credit balance"'), 'misconfigured', undefined],
  ['403', createError(403, 'Flagged'), 'misconfigured', undefined],
])('%s', (_, failure, firstRequestOwner, nextRequestOwner) => {
  test(`on the first request is ${firstRequestOwner}, although a request for a title succeeds`, async () => {
    const { sendFirst, getStopKind } = await startAttributionProxy(failure);
    await sendFirst('Write a title', { tools: undefined });
    await sendFirst('FAIL');
    await sendFirst('Write another title', { tools: undefined });
    expect(await getStopKind()).toBe(firstRequestOwner);
  });

  test(`on a later step is ${nextRequestOwner ?? "the agent's"}`, async () => {
    const { sendFirst, sendNext, getStopKind } = await startAttributionProxy(failure);
    await sendFirst();
    await sendNext('FAIL');
    expect(await getStopKind()).toBe(nextRequestOwner);
  });

  test("on a request outside the conversation is the agent's, and every paid request is counted", async () => {
    const { server, proxy, sendFirst } = await startAttributionProxy(failure);
    await sendFirst();
    await sendFirst('FAIL');
    const { stop, usage } = await proxy.close();
    expect(stop).toBeUndefined();
    expect(usage).toEqual(server.getUsage());
  });
});

test.each([
  ['a larger max_tokens', NO_CREDIT, 'FAIL', { max_tokens: 1e9 }],
  ['a huge message', OVER_TOKEN_LIMIT, `FAIL${' '.repeat(500_000)}.`, {}],
])("a limit that the next step exceeds through %s is the agent's failure", async (_, failure, text, fields) => {
  const { sendFirst, sendNext, getStopKind } = await startAttributionProxy(failure);
  await sendFirst();
  await sendNext(text, fields);
  expect(await getStopKind()).toBeUndefined();
});

test.each([
  [createError(400, 'This organization has been disabled'), 'misconfigured'],
  [createError(401, 'The key was revoked'), 'misconfigured'],
  [createError(503), 'outage'],
  [{ ...SUCCESS, streamFailure: 'connection' }, 'outage'],
])("a subagent's failure %j is %s if the request that had succeeded fails too", async (failure, owner) => {
  let requestCount = 0;
  const { sendFirst, getStopKind } = await startAttributionProxy(failure, {
    getStep: () => (requestCount++ ? failure : SUCCESS),
  });
  await sendFirst();
  await sendFirst('A prompt for a subagent');
  expect(await getStopKind()).toBe(owner);
});

test("a subagent's interrupted stream on which the agent ends is an outage if the same request then succeeds", async () => {
  const steps = [SUCCESS, { ...SUCCESS, streamFailure: 'connection' }];
  const { sendFirst, getStopKind } = await startAttributionProxy(undefined, {
    getStep: () => steps.shift() ?? SUCCESS,
  });
  await sendFirst();
  await sendFirst('A prompt for a subagent');
  expect(await getStopKind()).toBe('outage');
});

test('a single 404 from a gateway is retried', async () => {
  const steps = [SUCCESS, createError(404, 'No route')];
  const { sendFirst, sendNext, getStopKind } = await startAttributionProxy(undefined, {
    getStep: () => steps.shift() ?? SUCCESS,
  });
  await sendFirst();
  expect(await sendNext('Continue')).toBe(200);
  expect(await getStopKind()).toBeUndefined();
});

test('an invalid first request that the agent corrects does not stop the trial', async () => {
  const { sendFirst, getStopKind } = await startAttributionProxy(createError(400, 'Unknown field'));
  expect(await sendFirst('FAIL')).toBe(400);
  await sendFirst();
  expect(await getStopKind()).toBeUndefined();
});

test.each([
  ['immediately, and the rate limit ends', 1e6, SUCCESS, undefined],
  ['immediately, and the provider stays down', 1e6, createError(503), 'outage'],
  ['after a long wait, and the rate limit ends', 0, SUCCESS, 'outage'],
])('an agent disconnects during the retries %s', async (_, minAbandonedWaitMs, laterStep, owner) => {
  const rateLimitLatch = createLatch();
  const steps = [SUCCESS, createError(429, 'Slow down', { 'retry-after': '3600' })];
  const getStep = () => {
    if (steps.length === 1) rateLimitLatch.release();
    return steps.shift() ?? laterStep;
  };
  const timing = { minAbandonedWaitMs, retryMs: 2000 };
  const { sendFirst, sendNext, getStopKind } = await startAttributionProxy(undefined, { getStep, timing });
  await sendFirst();
  sendNext('Continue').catch(() => {});
  await rateLimitLatch.released;
  expect(await getStopKind()).toBe(owner);
});

test("a rate limit is not an outage while the trial's other requests succeed", async () => {
  let isFlooding = true;
  const getStep = ({ userText }) => (isFlooding && userText.includes('Continue') ? createError(429) : SUCCESS);
  const { sendFirst, sendNext, getStopKind } = await startAttributionProxy(undefined, {
    getStep,
    timing: { retryMs: 1000 },
  });
  await sendFirst();
  const status = sendNext('Continue');
  for (const deadline = Date.now() + 2000; Date.now() < deadline;) await sendFirst('Flood');
  isFlooding = false;
  expect(await status).toBe(200);
  expect(await getStopKind()).toBeUndefined();
});

test('a failure that the agent caused does not count as waiting for the provider', async () => {
  const { proxy, sendFirst, sendNext } = await startAttributionProxy(createError(500));
  await sendFirst();
  await sendFirst('FAIL');
  expect(proxy.getWait().retryMs).toBe(0);
  await sendNext('FAIL');
  expect(proxy.getWait().retryMs).toBeGreaterThan(0);
});
