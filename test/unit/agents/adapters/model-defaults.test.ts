import { expect, test } from 'vitest';
import { commandAdapter } from '../../../../src/agents/adapters/command.ts';
import {
  findContextOverride,
  getContextTokens,
  selectProtocol,
} from '../../../../src/agents/adapters/model-defaults.ts';
import { resolveModelEndpoint } from '../../../../src/llm/endpoint.ts';

test.each([
  ['gpt-5.5', 'https://api.openai.com/v1', {}, 'responses'],
  ['gpt-6.2-sol', 'https://mine.openai.azure.com/openai/v1', {}, 'responses'],
  ['gpt-5.5', 'https://mine.openai.azure.com/openai/deployments/mine?api-version=1', {}, 'chat'],
  ['gpt-4.1', 'https://api.openai.com/v1', {}, 'chat'],
  ['gpt-5.5', 'https://gateway.example.com/v1', {}, 'chat'],
  ['gpt-5.5', 'https://gateway.example.com/v1', { hasResponsesApi: true }, 'responses'],
  ['gpt-5.5', 'https://api.openai.com/v1', { hasResponsesApi: false }, 'chat'],
])('%s at %s with %j uses %s', (name, providerUrl, options, protocol) => {
  expect(selectProtocol({ name, api: 'openai', providerUrl, options })).toBe(protocol);
});

test.each([
  ['claude-haiku-4-5', {}, 200_000],
  ['gpt-5.3-codex', {}, 272_000],
  ['my-model', {}, 128_000],
  ['claude-haiku-4-5', { contextTokens: 50_000 }, 50_000],
])('%s with %j has a context of %i tokens', (name, options, contextTokens) => {
  expect(getContextTokens({ name, options })).toBe(contextTokens);
});

test("a provider's CLI is told the context size only for another provider's model", () => {
  const contexts = ['claude-haiku-4-5', 'kimi-k2.7-code', 'my-model'].map((name) =>
    findContextOverride({ name }, /claude/),
  );
  expect(contexts).toEqual([undefined, 262_144, undefined]);
});

const resolveTestEndpoint = (model, api) =>
  resolveModelEndpoint(model, { supportedApis: [api], callerName: 'my-agent', env: {} });

test.each([
  ['gemini', { reasoningEffort: 'max' }, /my-agent does not support "reasoning-effort: max".*minimal, low/],
  ['anthropic', { reasoningEffort: 'none' }, /"reasoning-effort: none"/],
  ['anthropic', { name: 'claude-haiku-4-5', reasoningEffort: 'low' }, /claude-haiku-4-5 does not support/],
  ['anthropic', { hasResponsesApi: true }, /"responses-api" applies only/],
])('the %s API rejects %j', (api, options, message) => {
  expect(() => resolveTestEndpoint({ name: 'my-model', ...options }, api)).toThrow(message);
});

test("a command receives the model's options as variables, and a model without options has none to hash", () => {
  const endpoint = resolveTestEndpoint({ name: 'my-model', contextTokens: 9000, reasoningEffort: 'low' }, 'openai');
  const { env } = commandAdapter.configure({ mcpLaunchers: {}, model: endpoint });
  expect(env).toMatchObject({ RUBRICON_CONTEXT: '9000', RUBRICON_REASONING_EFFORT: 'low' });
  expect(resolveTestEndpoint({ name: 'claude-haiku-4-5' }, 'anthropic').options).toBeUndefined();
});
