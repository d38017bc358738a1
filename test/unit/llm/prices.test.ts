// List prices change when data/ is regenerated, so these tests compare entries and assert few amounts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findContextTokens } from '../../../src/llm/model-catalog.ts';
import { computeCost, findPrice } from '../../../src/llm/prices.ts';
import { pricesSchema } from '../../../src/runner/config/model-schema.ts';

const { providers } = JSON.parse(readFileSync(new URL('../../../data/model-catalog.json', import.meta.url), 'utf8'));
const getEntryPrice = (providerId, name) =>
  providers.find(({ id }) => id === providerId).models.find(([pattern]) => new RegExp(pattern).test(name))[1];

test('every pattern in the catalog is a JavaScript regular expression', () => {
  const patterns = providers.flatMap(({ urlPattern, modelPattern = '', models }) => [
    urlPattern,
    modelPattern,
    ...models.map(([pattern]) => pattern),
  ]);
  expect(patterns.length).toBeGreaterThan(1000);
  for (const pattern of patterns) expect(() => new RegExp(pattern)).not.toThrow();
});

test.each(['claude-opus-4-8', 'DeepSeek-V4-Pro', 'GLM-5.2', 'kimi-k2.7-code', 'MiniMax-M3', 'qwen3.7-max'])(
  "the PIBench paper's model %s has a price and a context",
  (model) => {
    expect(findPrice(model, {}).output).toBeGreaterThan(0);
    expect(findContextTokens(model)).toBeGreaterThan(200_000);
  },
);

test.each([
  ['glm-5.2', undefined, 'zhipuai', 'glm-5.2'],
  ['glm-5.2', 'https://api.z.ai/api/anthropic', 'zai', 'glm-5.2'],
  ['glm-5.2', 'https://ci:password@api.z.ai/api/anthropic', 'zai', 'glm-5.2'],
  ['deepseek/deepseek-v4-pro', 'https://openrouter.ai/api/v1', 'openrouter', 'deepseek/deepseek-v4-pro'],
  ['deepseek/deepseek-v4-pro', 'https://gateway.example.com/v1', 'deepseek', 'deepseek-v4-pro'],
  ['gpt-5.5', 'https://mine.openai.azure.com/openai/v1?api-version=1', 'openai', 'gpt-5.5'],
  ['gpt-5.4-mini-20260317', undefined, 'openai', 'gpt-5.4-mini'],
  ['us.anthropic.claude-opus-4-8', 'https://gateway.example.com', 'anthropic', 'claude-opus-4-8'],
  ['qwen3.7-max', 'https://dashscope.aliyuncs.com/apps/anthropic', 'openrouter', 'qwen/qwen3.7-max'],
])('%s at %s has the price of %s', (model, baseUrl, providerId, name) => {
  expect(findPrice(model, {}, baseUrl)).toEqual(getEntryPrice(providerId, name));
});

test.each(['my-model', 'gpt-unreleased', 'constructor', ''])('the model %j has no price', (model) => {
  expect(findPrice(model, {})).toBeUndefined();
});

test("the user's price replaces the list price, in any letter case and for a dated snapshot", () => {
  const price = { input: 1, output: 2 };
  expect(findPrice('claude-sonnet-4-5-20250929', { 'Claude-Sonnet-4-5': price }, 'https://api.anthropic.com')).toBe(
    price,
  );
});

test("the user's price can have tiers and a rate for one-hour cache writes", () => {
  const tiers = [
    { above: '2000', input: '100', output: '1000' },
    { above: '1000', input: '10', output: '100', cached: '5' },
  ];
  const { model } = pricesSchema.parse({
    model: { input: '1', output: '2', 'cache-write': '3', 'cache-write-hour': '4', tiers },
  });
  const computeMicroUsd = (tokens) => Math.round(computeCost({ outputTokens: 1, ...tokens }, model) * 1e6);
  expect(computeMicroUsd({ inputTokens: 700, cacheWriteTokens: 300, cacheWriteHourTokens: 100 })).toBe(1702);
  expect(computeMicroUsd({ inputTokens: 1, cachedTokens: 1000 })).toBe(5110);
  expect(computeMicroUsd({ inputTokens: 2001 })).toBe(201_100);
  expect(() => pricesSchema.parse({ model: { input: '1', output: '2', tiers: [tiers[0], tiers[0]] } })).toThrow(
    'two tiers',
  );
});
