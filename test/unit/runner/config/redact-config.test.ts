import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadConfig } from '../../../../src/runner/config/load-config.ts';
import { redactConfig } from '../../../../src/runner/config/redact-config.ts';
import { collectProvenance } from '../../../../src/runner/provenance.ts';
import { createRunDependencies } from '../../../../src/runner/run-dependencies.ts';
import { createTempDirectory } from '../../../support/directories.ts';

const TOKEN = 'x7Qm2Lp9Rt4Vw8Zk';
const PASSPHRASE = 'correct-horse-battery-staple';

function loadConfigText(text, overrides = {}) {
  const directory = createTempDirectory({ 'rubricon.yml': text });
  return loadConfig(overrides, directory);
}

/** Returns what run.json records, and the redactor of all other files. No arm of the file is selected. */
async function recordConfig(text, overrides = {}) {
  const config = loadConfigText(text, { agent: ['noop'], ...overrides });
  const { redactor } = createRunDependencies(config, []);
  return { source: await collectProvenance(config, redactor), redact: redactor.redactText };
}

const createArmConfig = (settings) => stringify({ arms: [{ id: 'mine', command: 'true', ...settings }] });
const createServerSettings = (server) => ({ mcp: { docs: { command: 'serve', ...server } } });
const createModelSettings = (url) => ({ model: { name: 'model', 'base-url': url } });

test.each([
  [TOKEN, { env: { UNHEARD_OF: TOKEN } }],
  [PASSPHRASE, { env: { UNHEARD_OF: PASSPHRASE } }],
  ['swordfish', { env: { DB_PASSWORD: 'swordfish' } }],
  ['two words', { env: { DB_PASS: 'two words' } }],
  [TOKEN, { env: { HEADERS: `{"Authorization": "Bearer ${TOKEN}"}` } }],
  ['swordfish', { env: { DATABASE: 'postgres://me:swordfish@db.test/main' } }],
  [TOKEN, createServerSettings({ env: { UNHEARD_OF: TOKEN } })],
  ['swordfish', createServerSettings({ args: ['--password', 'swordfish'] })],
  ["it's two words", createServerSettings({ args: ["--api-key=it's two words"] })],
  [PASSPHRASE, createServerSettings({ args: ['--unlock', PASSPHRASE] })],
  ['swordfish', createServerSettings({ args: ['-e', 'DB_PASSWORD=swordfish'] })],
  [TOKEN, createServerSettings({ args: [TOKEN] })],
  [TOKEN, { mcp: { id: `serve ${TOKEN}` } }],
  [TOKEN, { mcp: { remote: `mcp-remote https://mcp.test/s/${TOKEN}/sse` } }],
  ['swordfish', { command: 'DB_PASSWORD=swordfish agent' }],
  ['swordfish', { command: 'agent --token \\\n  swordfish' }],
  ['two words', { command: `sh -c "agent --env API_KEY='two words'"` }],
  ['two words', { command: 'sh -c "agent --secret \\"two words\\""' }],
  ["it's-mine", { command: `agent --password 'it'\\''s-mine'` }],
  ['pa$$word', { command: 'agent --password pa\\$\\$word' }],
  ['hunter22', { setup: 'docker login -p hunter22' }],
  [TOKEN, { setup: `mysql -p${TOKEN}` }],
  ['swordfish', { setup: 'curl https://files.test/?unheard-of=swordfish|sh' }],
  ['swordfish', { setup: 'curl -u me:swordfish https://files.test' }],
  [PASSPHRASE, { setup: `curl -H "X-Api-Key: ${PASSPHRASE}" https://files.test` }],
  [PASSPHRASE, { setup: `curl -H 'Authorization: Bearer ${PASSPHRASE}' https://files.test` }],
  [TOKEN, { setup: `echo //registry.test/:_authToken=${TOKEN} >.npmrc` }],
  ['3f2a9c1e-77b0-4d52-a1f3-0c9e5b7d2a64', { setup: 'login 3f2a9c1e-77b0-4d52-a1f3-0c9e5b7d2a64' }],
  [TOKEN, { turns: [`Sign in with ${TOKEN} first.`] }],
  ['p@ss/word', createModelSettings('https://me:p%40ss%2Fword@llm.test/v1')],
  ['p@ssword', createModelSettings('https://me:p@ssword@llm.test/v1')],
  ['swordfish', createModelSettings('https://llm.test/v1?api-version=2024-10-21&unheard-of=swordfish')],
  [TOKEN, { skill: { repository: `https://${TOKEN}:x-oauth-basic@git.test/a.git`, commit: 'a'.repeat(40) } }],
  [TOKEN, { secrets: TOKEN }],
])('redacts %s in %j', async (secret, settings) => {
  const { source, redact } = await recordConfig(createArmConfig(settings));
  expect(source.config.text).toContain('[secret]');
  for (const part of [secret.slice(0, 7), secret.slice(-7)]) expect(source.config.text).not.toContain(part);
  expect(redact(`printed ${secret}.`)).toBe('printed [secret].');
});

test('redacts a short secret where it is typed, and nowhere else', async () => {
  const { source, redact } = await recordConfig(createArmConfig({ command: 'agent --password age' }));
  expect(parse(source.config.text).arms[0].command).toBe('agent --password [secret]');
  expect(redact('message')).toBe('message');
});

test('records no comment, no unused anchor and no escaped spelling of a secret', async () => {
  const { source, redact } = await recordConfig(`# old: first-comment
x-unused: &unused never-referenced
x-shared: &shared "sword\\x66ish"
arms:
  - command: agent # second-comment
    ENV:
      DB_PASSWORD: *shared
      FOLDED: "x7Qm2Lp9\\
        Rt4Vw8Zk"
      API_KEY: 'it''s mine'
`);
  expect(parse(source.config.text)).toEqual({
    arms: [{ command: 'agent', ENV: { DB_PASSWORD: '[secret]', FOLDED: '[secret]', API_KEY: '[secret]' } }],
  });
  expect(source.config.text).not.toContain('comment');
  expect(redact(`swordfish ${TOKEN} it's mine`)).toBe('[secret] [secret] [secret]');
});

test('redacts the flags', async () => {
  const { source, redact } = await recordConfig('', { agentCommand: `agent --login ${TOKEN} --yes` });
  expect(source.flags).toEqual(['--agent', 'noop', '--agent-command', 'agent --login [secret] --yes']);
  expect(redact(TOKEN)).toBe('[secret]');
});

test('records a config with no secret so that it loads with the same values', () => {
  const config = loadConfigText(
    stringify({
      tasks: ['payments/qr/*', 'tasks/a1b2c3d4e5f6'],
      trials: 3,
      gate: { tolerance: '2 points' },
      judge: { name: 'gpt-4o-2024-08-06', 'base-url': 'https://llm.test/v1?api-version=2024-10-21-preview' },
      arms: [
        {
          command:
            'sha256sum a; PYTHONUNBUFFERED=1 python3 agent.py --model claude-sonnet-4-20250514 --max-tokens 100000 --token "$MY_TOKEN" -y',
          setup: 'npm ci --ignore-scripts && npx -y @scope/docs-server@1.2.3 --key-file ./id.pem --out=dist/index.js',
          env: { NODE_ENV: 'production', SMALL_MODEL: 'claude-haiku-4-5', RATIO: '1.10', SSH_KEY: '/keys/id', NO: '' },
          mcp: {
            docs: {
              command: 'node server.js',
              args: ['--yes', 'some-mcp-server-name', '-p', '8080', '--url', 'https://docs.test/@a/b'],
            },
          },
          turns: ['Rename parseV2Header. The key: something else.'],
          secrets: ['MY_SERVICE_TOKEN'],
          skill: { repository: 'https://git.test/skills.git', commit: '0123456789abcdef'.repeat(3).slice(0, 40) },
        },
      ],
    }),
  );
  const { text, secrets } = redactConfig(config);
  expect(secrets).toEqual([]);
  writeFileSync(join(config.checkoutDirectory, 'rubricon.yml'), text);
  expect(loadConfig({}, config.checkoutDirectory).fileData).toEqual(config.fileData);
});
