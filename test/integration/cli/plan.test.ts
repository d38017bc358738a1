import { expect, test } from 'vitest';
import { createTaskDirectory } from '../../fixtures/answer-task.ts';
import { createPibenchSuite, PIBENCH_TASK_ID } from '../../fixtures/pibench.ts';
import { runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

function createHarborTask(id, toml) {
  const files = { 'instruction.md': 'Go.', 'tests/test.sh': 'true', 'environment/Dockerfile': 'FROM scratch' };
  return createTempDirectory({ ...files, 'task.toml': `[task]\nname = "${id}"\n${toml}` });
}

const createTaskFlags = (...directories) => directories.flatMap((directory) => ['--tasks', directory]);
const readJson = async (args, options = {}) =>
  JSON.parse((await runCli([...args, '--format', 'json'], options)).stdout);

test('list and plan mark each task that run rejects, with the reason', async () => {
  const taskFlags = createTaskFlags(
    createHarborTask('gpu', '[environment]\ngpus = 1'),
    createHarborTask('plain', ''),
    createPibenchSuite({ 'task/Dockerfile': 'FROM scratch\nRUN apt-get install docker.io\n' }),
    createTaskDirectory({ id: 'native', environment: { build: 'image', requires: ['no-such-program'] } }),
  );
  const readReasons = async (...flags) =>
    Object.fromEntries((await readJson(['list', ...taskFlags, ...flags])).map(({ id, rejection }) => [id, rejection]));

  const reasons = await readReasons();
  expect(reasons).toEqual({
    gpu: expect.stringContaining('not supported: environment.gpus'),
    [PIBENCH_TASK_ID]: expect.stringContaining('allow-privileged'),
    plain: null,
    native: null,
  });
  expect(await readReasons('--sandbox', 'host')).toMatchObject({
    plain: expect.stringContaining('--sandbox container'),
    native: expect.stringContaining('no-such-program'),
  });
  const { rejections } = await readJson(['plan', ...taskFlags, '--agent', 'reference']);
  expect(Object.fromEntries(rejections.map(({ task, reason }) => [task, reason]))).toEqual({
    gpu: reasons.gpu,
    [PIBENCH_TASK_ID]: reasons[PIBENCH_TASK_ID],
    plain: expect.stringContaining('no solution'),
  });
  for (const command of [['list'], ['plan', '--agent', 'noop']]) {
    const { stdout, code } = await runCli([...command, ...taskFlags]);
    expect(code).toBe(0);
    expect(stdout).toContain(`gpu: ${reasons.gpu}`);
    expect(stdout).not.toContain('plain:');
  }
});

test('plan --baseline expects every trial of a new arm and of a new task', async () => {
  const cwd = createTempDirectory({ 'rubricon.yml': 'sandbox: host\n' });
  const options = { cwd, env: { NODE_OPTIONS: '--max-old-space-size=200' }, timeout: 60_000 };
  const flags = ['--tasks', createTaskDirectory(), '--agent', 'reference'];
  await runCli(['run', ...flags, '--out', 'baseline'], options);
  const newFlags = ['--tasks', createTaskDirectory({ id: 'new' }), '--agent', 'noop', '--baseline', 'baseline'];
  expect((await readJson(['plan', ...flags, ...newFlags], options)).againstBaseline).toMatchObject([
    { id: 'reference', reused: 1, expected: 1 },
    { id: 'noop', reused: 0, expected: 2 },
  ]);
});
