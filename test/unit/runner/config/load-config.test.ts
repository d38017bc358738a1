import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadConfig } from '../../../../src/runner/config/load-config.ts';
import { createTempDirectory } from '../../../support/directories.ts';

const loadConfigText = (text, overrides = {}) => loadConfig(overrides, createTempDirectory({ 'rubricon.yml': text }));
const listArmIds = ({ arms }) => arms.map(({ id }) => id);

test('accepts a byte order mark, CRLF, any letter case, anchors and quoted numbers', () => {
  const text = `\uFEFF# 配置
x-careful: &careful
  Agent: Codex
  model: 4.10
  env: { RETRIES: 3, STRICT: yes }
Arms:
  - <<: *careful
    id: 1
  - <<: *careful
    model: [a, b]
judge: null
trials: "3"
SANDBOX: Host
images: 我的 images.json
`;
  const directory = createTempDirectory({ 'Rubricon.YAML': text.replaceAll('\n', '\r\n') });
  const config = loadConfig({}, directory);
  expect(listArmIds(config)).toEqual(['1', 'codex-a', 'codex-b']);
  expect(config.arms[0]).toMatchObject({ model: { name: '4.10' }, env: { RETRIES: '3', STRICT: 'yes' } });
  expect(config).toMatchObject({ trialCount: 3, sandbox: 'host', imageIndexPath: join(directory, '我的 images.json') });
  expect(config.judge).toBeUndefined();
});

test('maps hyphenated keys to camelCase properties', () => {
  const config = loadConfigText(`
timeout: 30
base-image: debian:sid
allow-hosts: example.com
allow-privileged: tests/answer
sandbox-keys: ALIPAY_KEYS
judge: { name: j, base-url: 'https://judge.test', key: J_KEY, diagnose: no, samples: 3, context: 9000, max-output-tokens: 50 }
arms:
  agent: codex
  model: { name: m, base-url: 'https://llm.test', key: M_KEY, context: 8000, reasoning-effort: low, responses-api: yes, retry-timeout: 5 }
`);
  expect(config).toMatchObject({
    timeoutSeconds: 30,
    baseImage: 'debian:sid',
    allowedHosts: ['example.com'],
    privilegedTaskIds: ['tests/answer'],
    alipayCredentialsEnvVar: 'ALIPAY_KEYS',
    judge: {
      baseUrl: 'https://judge.test',
      apiKeyEnvVar: 'J_KEY',
      isDiagnosisEnabled: false,
      sampleCount: 3,
      contextTokens: 9000,
      maxOutputTokens: 50,
    },
  });
  expect(config.arms[0].model).toEqual({
    name: 'm',
    baseUrl: 'https://llm.test',
    apiKeyEnvVar: 'M_KEY',
    contextTokens: 8000,
    reasoningEffort: 'low',
    hasResponsesApi: true,
    retryTimeoutSeconds: 5,
  });
});

test('overrides select arms in any letter case, and do not assign a model to a scripted agent', () => {
  const config = loadConfigText('arms: {id: Mine, command: x}', { agent: ['mine', 'NOOP', 'codex'], model: ['m'] });
  expect(listArmIds(config)).toEqual(['Mine', 'noop', 'codex-m']);
});

test.each([
  ['arms:\n  - noop\n  - id: a\n    agent: cdex', {}, ':4: arms.1.agent: unknown value. Did you mean "codex"?'],
  [
    'arms:\n  agent: codex\n  model: {name: m, base_url: x}',
    {},
    ':3: arms.model.base_url: unknown key. Did you mean "base-url"?',
  ],
  ['\nbudget: {run: {usd: $5}}', {}, ':2: budget.run.usd: must be a number'],
  ['trials: 1001', {}, ':1: trials: must be at most 1000'],
  ['engine: doker', {}, ':1: engine: unknown value. Did you mean "docker"?'],
  ['colour: red', {}, ':1: colour: unknown key. Known: tasks, arms,'],
  [`arms: [${'noop,'.repeat(101)}]`, {}, ':1: arms: must have at most 100 items'],
  ['', { trials: '1.5' }, /^trials: must be a whole number$/],
  ['', { agent: ['noop'], model: ['m'] }, 'model: requires "agent" to name a built-in agent that uses a model'],
  ['arms: {id: mine, command: x}', { agent: ['mien'] }, 'no agent or arm "mien". Did you mean "mine"?'],
])('rejects the file %j with the overrides %j', (text, overrides, message) => {
  expect(() => loadConfigText(text, overrides)).toThrow(message);
});

test('a value has a source location unless an override has replaced it', () => {
  const text = 'skill: a\ntasks:\n  - one\n  - two';
  expect(loadConfigText(text).getSourceLocation('tasks', 1)).toMatch(/rubricon.yml:4: tasks.1$/);
  expect(loadConfigText(text, { tasks: ['a', 'b'] }).getSourceLocation('tasks', 1)).toBeUndefined();
});
