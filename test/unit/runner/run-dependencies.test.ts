import { expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { getJudgeIdentity } from '../../../src/runner/judge-clients.ts';
import { createArms } from '../../../src/runner/plan/create-arms.ts';
import { createRunDependencies } from '../../../src/runner/run-dependencies.ts';
import { createTempDirectory } from '../../support/directories.ts';

const ARM = { command: 'true', model: 'claude-opus-4-8' };
const API_KEY = 'plum-tree-key';

async function loadDependencies(settings, env) {
  const config = loadConfig({}, createTempDirectory({ 'rubricon.yml': stringify({ arms: ARM, ...settings }) }), env);
  const arms = await createArms(config, []);
  return { config, arms, ...createRunDependencies(config, arms) };
}

test("reads keys, base URLs and tool secrets from the config's environment, and redacts them", async () => {
  const env = { RUBRICON_MODEL_KEY: API_KEY, ANTHROPIC_BASE_URL: 'https://llm.test', TOOL_VALUE: 'pear-tree' };
  const { arms, credentials, redactor } = await loadDependencies({ arms: { ...ARM, secrets: 'TOOL_VALUE' } }, env);
  expect(credentials.armProviders.get(arms[0])).toMatchObject({ apiKey: API_KEY, baseUrl: 'https://llm.test' });
  expect(credentials.toolSecrets).toEqual({ TOOL_VALUE: 'pear-tree' });
  expect(redactor.redactText(`${API_KEY} pear-tree`)).toBe('[secret] [secret]');
});

test('does not fall back to process.env', async ({ onTestFinished }) => {
  vi.stubEnv('ANTHROPIC_API_KEY', API_KEY);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(loadDependencies({}, {})).rejects.toThrow('ANTHROPIC_API_KEY, which is not set');
});

test("gives the arms' default key to the judge only if they use the same origin", async () => {
  const env = { RUBRICON_MODEL_KEY: API_KEY };
  const { credentials } = await loadDependencies({ judge: 'claude-haiku-4-5' }, env);
  expect(credentials.judgeProvider.apiKey).toBe(API_KEY);
  await expect(loadDependencies({ judge: 'gpt-5' }, env)).rejects.toThrow('OPENAI_API_KEY, which is not set');
});

test("computes the judge's identity without a key", async () => {
  const judgeSettings = { name: 'claude-haiku-4-5', samples: 3, context: 9000, 'max-output-tokens': 500 };
  const { config, judge } = await loadDependencies({ judge: judgeSettings }, { RUBRICON_MODEL_KEY: API_KEY });
  expect(judge.identity).toMatch(/^claude-haiku-4-5@/);
  expect(getJudgeIdentity({ ...config, env: {} })).toBe(judge.identity);
});
