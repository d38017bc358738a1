import { cpSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parseReward } from '../../../../src/suite/formats/harbor/reward.ts';
import { isContainedInTree } from '../../../../src/suite/formats/harbor/task-directory.ts';
import { selectTasks } from '../../../../src/suite/select-tasks.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../../../support/directories.ts';

const FIXTURES_DIRECTORY = join(PROJECT_ROOT, 'test/fixtures/harbor');

function copyLampTask(files = {}) {
  const directory = join(createTempDirectory(), 'lamp');
  cpSync(join(FIXTURES_DIRECTORY, 'lamp'), directory, { recursive: true });
  writeFiles(directory, files);
  return directory;
}
const loadTask = (directory) => selectTasks([directory], PROJECT_ROOT)[0];
const loadWithSettings = (toml, files = {}) => loadTask(copyLampTask({ 'task.toml': toml, ...files }));

afterEach(() => vi.unstubAllEnvs());

describe('a Harbor task', () => {
  test('is read with its timeouts, resources, user and variables', () => {
    const task = loadTask(join(FIXTURES_DIRECTORY, 'lamp'));
    expect(task).toMatchObject({ id: 'fixtures/lamp', timeoutSeconds: 90, hosts: [], unsupportedReason: undefined });
    expect(task.instruction).toMatch(/^Write "green"/);
    expect(task.evaluators[0].timeout).toBe(60);
    expect(task.environment).toMatchObject({
      cpus: 1,
      memory: 512,
      external: { user: 'nobody', env: { SWITCH: '/tmp/switch' }, buildTimeoutSeconds: 600 },
    });
    expect([...task.environment.build.keys()]).toEqual(['Dockerfile']);
  });

  test('accepts the older key names, and derives its id from its directory', () => {
    const task = loadWithSettings(
      'version = "1.0"\n[agent]\nuser = 0\n[environment]\nmemory = "1.5g"\nstorage = "10G"',
    );
    expect(task).toMatchObject({ id: 'lamp', environment: { memory: 1536, external: { user: '0' } } });
  });

  test.each([
    ['', ['*']],
    ['[environment]\nallow_internet = false', []],
    ['[environment]\nallow_internet = false\nnetwork_mode = "public"', ['*']],
    ['[environment]\nnetwork_mode = "allowlist"\nallowed_hosts = ["A.test.", "*.b.test"]', ['a.test', '*.b.test']],
    ['[agent]\nnetwork_mode = "no-network"', []],
    ['[agent]\nnetwork_mode = "public"\n[environment]\nnetwork_mode = "no-network"', ['*']],
  ])('with %j lets the agent reach %j', (toml, hosts) => {
    expect(loadWithSettings(toml).hosts).toEqual(hosts);
  });

  test('prefers a named image, and adds the files of environment/ to it only where there is no Dockerfile', () => {
    const directory = copyLampTask({ 'task.toml': '[environment]\ndocker_image = "lamp:1"', 'environment/data': '' });
    expect(loadTask(directory).environment).toMatchObject({ image: 'lamp:1' });
    rmSync(join(directory, 'environment/Dockerfile'));
    expect([...loadTask(directory).environment.build.keys()]).toEqual(['Dockerfile', 'files/data']);
  });

  test('runs a separate verifier in its docker_image, or else the image of tests/, or else the image of the agent', () => {
    const loadVerifierEnvironment = (toml, files) => loadWithSettings(toml, files).evaluators[0].environment;
    const dockerfile = { 'tests/Dockerfile': 'FROM checks' };
    expect(loadVerifierEnvironment('[verifier.environment]\ndocker_image = "checks:1"', dockerfile).image).toBe(
      'checks:1',
    );
    expect(loadVerifierEnvironment('[verifier.environment]\ncpus = 3', dockerfile).build.has('test.sh')).toBe(true);
    expect(loadVerifierEnvironment('[verifier]\nenvironment_mode = "separate"').build.has('test.sh')).toBe(false);
  });

  test('has a digest that depends on its tests and limits, but not on its metadata or directory', () => {
    const toml = readFileSync(join(FIXTURES_DIRECTORY, 'lamp/task.toml'), 'utf8');
    const { digest } = loadTask(join(FIXTURES_DIRECTORY, 'lamp'));
    expect(loadWithSettings(toml.replace('easy', 'hard'), { 'README.md': 'Notes' }).digest).toBe(digest);
    expect(loadWithSettings(toml.replace('60.0', '61.0')).digest).not.toBe(digest);
    expect(loadWithSettings(toml, { 'tests/more.py': '' }).digest).not.toBe(digest);
  });

  test('is the same with CRLF, a byte order mark and other letter case', () => {
    const paths = ['task.toml', 'instruction.md', 'environment/Dockerfile', 'tests/test.sh', 'solution/solve.sh'];
    const readAsWindowsText = (path) =>
      `\uFEFF${readFileSync(join(FIXTURES_DIRECTORY, 'lamp', path), 'utf8').replaceAll('\n', '\r\n')}`;
    const directory = copyLampTask(Object.fromEntries(paths.map((path) => [path, readAsWindowsText(path)])));
    for (const name of ['task.toml', 'instruction.md', 'tests'])
      renameSync(join(directory, name), join(directory, name.toUpperCase()));
    expect(loadTask(directory).digest).toBe(loadTask(join(FIXTURES_DIRECTORY, 'lamp')).digest);
  });
});

describe('an environment variable of the harness', () => {
  const createToml = (fallback) => `[environment.env]\nKEY = "\${MODEL_KEY${fallback}}"`;

  test('is not passed to a task that refers to it', () => {
    vi.stubEnv('MODEL_KEY', 'the real key');
    expect(loadWithSettings(createToml('')).unsupportedReason).toContain('set RUBRICON_TASK_MODEL_KEY');
    expect(loadWithSettings(createToml(':-none')).environment.external.env).toEqual({ KEY: 'none' });
  });

  test('is passed to a task if it has the prefix RUBRICON_TASK_', () => {
    vi.stubEnv('RUBRICON_TASK_MODEL_KEY', 'for tasks');
    expect(loadWithSettings(createToml('')).environment.external.env).toEqual({ KEY: 'for tasks' });
  });
});

describe('an unsupported feature', () => {
  test.each([
    ['environment.gpus', '[environment]\ngpus = 1'],
    ['environment.tpu', '[environment.tpu]\ntype = "v4"'],
    ['environment.os', '[environment]\nos = "windows"'],
    ['environment.mcp_servers', '[[environment.mcp_servers]]\nname = "tools"'],
    ['environment.skills_dir', '[environment]\nskills_dir = "/skills"'],
    ['agent.allowed_hosts.1', '[agent]\nnetwork_mode = "allowlist"\nallowed_hosts = ["a.test", "192.0.2.0/24"]'],
    ['verifier.environment.gpus', '[verifier.environment]\ngpus = 1'],
    ['verifier.collect.0.service', '[[verifier.collect]]\ncommand = "true"\nservice = "db"'],
    ['artifacts.0.service', 'artifacts = [{ source = "/data", service = "db" }]'],
    ['steps', '[[steps]]\nname = "first"'],
    ['verifier.next_year', '[verifier]\nnext_year = true'],
    ['environment/docker-compose.yaml', '', { 'environment/docker-compose.yaml': '' }],
    ['tests/data/.harborignore', '', { 'tests/data/.harborignore': '' }],
  ])('is rejected by name: %s', (name, toml, files) => {
    expect(loadWithSettings(toml, files).unsupportedReason.split('not supported: ')[1]).toBe(name);
  });

  test.each(['instruction.md', 'tests', 'solution/solve.sh'])('a link at %s is not followed', (path) => {
    const directory = copyLampTask();
    rmSync(join(directory, path), { recursive: true });
    symlinkSync(join(FIXTURES_DIRECTORY, 'lamp', path), join(directory, path));
    expect(loadTask(directory).unsupportedReason).toContain(`the link ${path}`);
  });
});

describe('an invalid task', () => {
  test.each([
    ['\n[agent', /task.toml:2: /],
    ['[agent]\ntimeout_sec = "soon"', /task.toml: agent.timeout_sec: must be a number/],
    ['[environment]\nallowed_hosts = ["a.test"]', /environment.allowed_hosts: needs network_mode = "allowlist"/],
    ['[environment]\nmemory = "1G"\nmemory_mb = 5', /environment.memory: differs from memory_mb/],
    ['[verifier]\nenvironment_mode = "shared"\n[verifier.environment]', /verifier.environment: needs/],
  ])('with the settings %j has an error that names the cause', (toml, message) => {
    expect(() => loadWithSettings(toml)).toThrow(message);
  });

  test('names an instruction that is not UTF-8', () => {
    const directory = copyLampTask({ 'instruction.md': Buffer.from('Café', 'latin1') });
    expect(() => loadTask(directory)).toThrow(/instruction.md: not UTF-8/);
  });

  test.each(['instruction.md', 'environment/Dockerfile', 'tests/test.sh'])('names a missing %s', (path) => {
    const directory = copyLampTask();
    rmSync(join(directory, path));
    expect(() => loadTask(directory)).toThrow(`${join(directory, path)}: no such file`);
  });
});

test.each([
  [undefined, '1\n', 'pass', 1],
  [undefined, '\uFEFF 1.0\r\n', 'pass', 1],
  [undefined, '2.5e-1', 'fail', 0.25],
  [undefined, '0', 'fail', 0],
  ['{"reward": 0.5, "tests": 12}', '1', 'fail', 0.5],
  ['{"correct": true, "quick": 0}', undefined, 'fail', 0.5],
  ['{"accuracy": 1}', undefined, 'pass', 1],
  ...['', 'nan', '0x1', '1 1', '1.5', '-1', '1e999'].map((text) => [undefined, text, 'error', undefined]),
  ...['', '1', '[1]', '{}', '{"reward": "1"}', '{"a": 2, "b": 0}'].map((json) => [json, '1', 'error', undefined]),
])('reward.json %j with reward.txt %j is a %s of %s', (json, text, outcome, score) => {
  const reward = parseReward(
    ...[json, text].map((content) => (content === undefined ? content : Buffer.from(content))),
  );
  expect([reward.outcome, reward.score]).toEqual([outcome, score]);
});

test.each([
  ['a/link', '../b/c', true],
  ['a/link', '../../b', false],
  ['link', '/tests', false],
  ['link', 'other-link/../b', false],
])('whether %s, a link to %s, stays in its directory: %s', (path, target, expected) => {
  expect(isContainedInTree(path, { kind: 'link', content: Buffer.from(target) })).toBe(expected);
});
