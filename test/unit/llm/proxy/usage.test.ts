import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../../src/llm/budget.ts';
import { computeCost, findPrice } from '../../../../src/llm/prices.ts';
import {
  PROTOCOL_NAMES,
  PROXY_MODEL,
  startProxyWithListener,
  startProxyWithMockModel,
} from '../../../fixtures/model-proxy.ts';
import { createLatch } from '../../../support/model-server/index.ts';

describe.each(PROTOCOL_NAMES)('%s', (protocol) => {
  test.each([true, false])('records the response and the usage that were sent (streaming: %s)', async (stream) => {
    const calls = [{ name: 'read', arguments: { path: '支付.md' } }];
    const { server, proxy, sendRequest } = await startProxyWithMockModel(protocol, () => ({
      reasoning: 'Hmm, so',
      text: '好的 🙂',
      shell: 'ls',
      calls,
    }));
    await sendRequest('One', stream);
    await sendRequest('Two', stream);
    const log = await proxy.close();
    expect(log.usage).toStrictEqual(server.getUsage());
    expect(log.usage).toMatchObject({ requests: 2, inputTokens: 221, cachedTokens: 2039, outputTokens: 69 });
    expect(log.calls[0]?.response).toMatchObject({
      reasoning: 'Hmm, so',
      text: '好的 🙂',
      toolCalls: [{ name: 'bash', arguments: { command: 'ls' } }, ...calls],
    });
  });

  test('streams without buffering, and counts a response that ends after the agent has disconnected', async () => {
    const { released, release } = createLatch();
    const { server, proxy, startRequest } = await startProxyWithMockModel(protocol, () => ({
      text: 'Late',
      stall: released,
    }));
    const reader = (await startRequest()).body?.getReader();
    expect(Buffer.from((await reader?.read())?.value ?? []).toString()).toContain('data: ');
    const pendingLog = proxy.close();
    await expect(reader?.read()).rejects.toThrow();
    release();
    const { usage, stop } = await pendingLog;
    expect(usage).toStrictEqual(server.getUsage());
    expect([usage.outputTokens, stop]).toEqual([33, undefined]);
  });

  test('reports an uncounted request if the final usage never arrives', async () => {
    const stall = createLatch().released;
    const { server, proxy, startRequest } = await startProxyWithMockModel(protocol, () => ({ text: 'Never', stall }), {
      timing: { drainMs: 1, retryMs: 1 },
    });
    await (await startRequest()).body?.getReader().read();
    await sleep(5);
    const { usage, stop } = await proxy.close();
    expect(usage).toStrictEqual(server.getUsage());
    expect([usage.uncountedRequests, usage.outputTokens, stop?.kind]).toEqual([1, undefined, 'outage']);
  });

  test('reports no tokens and no cost for a provider that sends no usage', async () => {
    const prices = { [PROXY_MODEL]: { input: 1, output: 1 } };
    const { proxy, sendRequest } = await startProxyWithMockModel(protocol, () => ({ text: 'Hi', withoutUsage: true }), {
      prices,
    });
    await sendRequest();
    expect((await proxy.close()).usage).toStrictEqual({ requests: 1, uncountedRequests: 1 });
  });
});

test('releases the concurrency slot of an agent that disconnects from a silent stream', async () => {
  const stall = createLatch().released;
  const options = { concurrency: 1, timing: { drainMs: 1, retryMs: 1 } };
  const { startRequest, sendRequest } = await startProxyWithMockModel(
    'chat',
    ({ userText }) => (userText === 'Stall' ? { stall } : { text: 'Hi' }),
    options,
  );
  await (await startRequest('Stall')).body?.cancel();
  expect((await sendRequest()).status).toBe(200);
});

test.each([
  [
    "Anthropic's server-side compaction",
    'anthropic',
    {
      type: 'message',
      usage: {
        input_tokens: 10,
        output_tokens: 2,
        iterations: [
          { type: 'compaction', input_tokens: 500, output_tokens: 50 },
          { type: 'message', input_tokens: 10, output_tokens: 2 },
        ],
      },
    },
    { inputTokens: 510, outputTokens: 52 },
  ],
  [
    'cache hits under another name, and reasoning only in the total',
    'chat',
    {
      choices: [{ message: { content: null, tool_calls: null } }],
      usage: {
        prompt_tokens: 100,
        prompt_cache_hit_tokens: 60,
        prompt_tokens_details: null,
        completion_tokens: 5,
        total_tokens: 125,
      },
    },
    { inputTokens: 40, cachedTokens: 60, outputTokens: 25 },
  ],
  [
    "Gemini's stream as a JSON array",
    'gemini',
    [
      { usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 1 } },
      { candidates: [{ finishReason: 'STOP' }], usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 4 } },
    ],
    { inputTokens: 9, cachedTokens: 0, outputTokens: 4, reasoningTokens: 0 },
  ],
] as const)('counts %s', async (_, protocol, body, expected) => {
  const { proxy, sendRequest } = await startProxyWithListener(protocol, (_, response) =>
    response.end(JSON.stringify(body)),
  );
  await sendRequest();
  expect((await proxy.close()).usage).toStrictEqual({ requests: 1, ...expected });
});

describe('prices', () => {
  test('an override replaces the built-in price, and an unknown model has none', () => {
    const customPrice = { input: 1, output: 2 };
    expect(findPrice('claude-sonnet-4-5-20250929', {})).toMatchObject({ input: 3, cached: 0.3, output: 15 });
    expect(findPrice('claude-sonnet-4-5-20250929', { 'claude-sonnet-4-5': customPrice })).toEqual(customPrice);
    expect(['claude-unreleased', 'constructor'].map((model) => findPrice(model, {}))).toEqual([undefined, undefined]);
  });

  test('each kind of token has its price', async () => {
    const prices = { [PROXY_MODEL]: { input: 2, cached: 0.5, cacheWrite: 4, output: 10 } };
    const { proxy, sendRequest } = await startProxyWithMockModel('anthropic', undefined, { prices });
    await sendRequest();
    expect((await proxy.close()).usage.costUsd).toBeCloseTo((107 * 2 + 1013 * 0.5 + 45 * 4 + 33 * 10) / 1e6, 12);
  });

  test('long prompts and hour-long cache writes cost more', () => {
    const price = findPrice('claude-sonnet-4-5', {});
    expect(computeCost({ inputTokens: 1e6, outputTokens: 1e6 }, price)).toBe(6 + 22.5);
    expect(computeCost({ inputTokens: 0, cacheWriteTokens: 3000, cacheWriteHourTokens: 1000 }, price)).toBe(0.0135);
  });
});

describe('budgets', () => {
  test('the response that exhausts the budget is delivered, and the next call is rejected', async () => {
    const { server, proxy, sendRequest } = await startProxyWithMockModel('chat', undefined, {
      trialBudget: new Budget({ tokens: 2000 }),
    });
    expect([await sendRequest(), await sendRequest(), await sendRequest()].map(({ status }) => status)).toEqual([
      200, 200, 402,
    ]);
    expect(await proxy.stopped).toEqual({ kind: 'trial-budget' });
    expect(server.requests).toHaveLength(2);
  });

  test("a run's budget is shared, may start partly spent, and does not stop a trial that has finished", async () => {
    const runBudget = new Budget({ usd: 5 }, { costUsd: 4.999 });
    const options = { runBudget, prices: { [PROXY_MODEL]: { input: 1, output: 1 } } };
    const [first, second] = [
      await startProxyWithMockModel('chat', undefined, options),
      await startProxyWithMockModel('chat', undefined, options),
    ];
    expect([await first.sendRequest(), await second.sendRequest()].map(({ status }) => status)).toEqual([200, 402]);
    expect((await first.proxy.close()).stop).toBeUndefined();
    expect((await second.proxy.close()).stop).toEqual({ kind: 'run-budget' });
  });

  test('parallel calls exceed a budget by no more than the concurrency', async () => {
    const { released, release } = createLatch();
    let requestCount = 0;
    const script = () => {
      if (++requestCount === 3) release();
      return { text: 'Hi', stall: released };
    };
    const { server, sendRequest } = await startProxyWithMockModel('chat', script, {
      concurrency: 3,
      trialBudget: new Budget({ tokens: 1 }),
    });
    const responses = await Promise.all(Array.from({ length: 30 }, () => sendRequest()));
    expect(responses.filter(({ status }) => status === 402)).toHaveLength(27);
    expect(server.requests).toHaveLength(3);
  });

  test('calls without usage are charged an estimate', async () => {
    const trialBudget = new Budget({ tokens: 1000 });
    const { sendRequest } = await startProxyWithMockModel('chat', () => ({ text: 'Hi', withoutUsage: true }), {
      trialBudget,
    });
    expect([await sendRequest('word '.repeat(1000)), await sendRequest()].map(({ status }) => status)).toEqual([
      200, 402,
    ]);
  });

  test('a budget in dollars requires a price', async () => {
    const { server, proxy, sendRequest } = await startProxyWithMockModel('chat', undefined, {
      runBudget: new Budget({ usd: 1 }),
    });
    expect(await proxy.stopped).toEqual({
      kind: 'misconfigured',
      reason: expect.stringContaining(`price of ${PROXY_MODEL}`),
    });
    expect([(await sendRequest()).status, server.requests]).toEqual([402, []]);
  });
});
