import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { MissingSecretError, resolveProvider } from '../../../src/llm/api-keys.ts';
import { resolveJudgeEndpoint } from '../../../src/llm/endpoint.ts';

test.each([
  [{ name: 'claude-opus' }, 'anthropic'],
  [{ name: 'claude-opus', baseUrl: 'https://example.com/v1' }, 'openai'],
  [{ name: 'claude-opus', api: 'openai' }, 'openai'],
  [{ name: 'gemini-pro' }, 'openai'],
])('the judge %j uses the %s API', (model, api) => {
  expect(resolveJudgeEndpoint(model, {}).api).toBe(api);
});

test('an API that the caller does not support is a configuration error', () => {
  expect(() => resolveJudgeEndpoint({ name: 'model', api: 'gemini' }, {})).toThrow('does not support "api: gemini"');
});

test('the openai API rejects a password in the base URL without printing it', () => {
  const resolveEndpoint = () =>
    resolveJudgeEndpoint({ name: 'model', baseUrl: 'https://ci:hunter22@example.com/v1' }, {});
  expect(resolveEndpoint).toThrow(InputError);
  expect(resolveEndpoint).toThrow(/^(?!.*hunter22).*user name or password/);
});

test('the base URL and the key are read from the given environment, and never from process.env', () => {
  vi.stubEnv('OPENAI_BASE_URL', 'https://process.example.com').stubEnv('OPENAI_API_KEY', 'process-key');
  onTestFinished(() => void vi.unstubAllEnvs());
  const env = { OPENAI_BASE_URL: 'https://given.example.com', OPENAI_API_KEY: ' given-key\n' };
  expect(resolveProvider(resolveJudgeEndpoint({ name: 'model' }, env), [], env)).toEqual({
    api: 'openai',
    baseUrl: 'https://given.example.com',
    apiKey: 'given-key',
    apiKeyEnvVar: 'OPENAI_API_KEY',
  });
  const defaultEndpoint = resolveJudgeEndpoint({ name: 'model' }, {});
  expect(defaultEndpoint.baseUrl).toBe('https://api.openai.com/v1');
  expect(() => resolveProvider(defaultEndpoint, [], {})).toThrow(MissingSecretError);
});

test("a model's own key variable takes precedence over the first default that is not blank", () => {
  const env = { BLANK: ' ', DEFAULT: 'default-key', CUSTOM: 'custom-key', OPENAI_API_KEY: 'sdk-key' };
  const getApiKey = (model) => resolveProvider(resolveJudgeEndpoint(model, env), ['BLANK', 'DEFAULT'], env).apiKey;
  expect(getApiKey({ name: 'model' })).toBe('default-key');
  expect(getApiKey({ name: 'model', apiKeyEnvVar: 'CUSTOM' })).toBe('custom-key');
  expect(() => getApiKey({ name: 'model', apiKeyEnvVar: 'UNSET' })).toThrow('needs the secret UNSET');
});
