import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isRecordedAsValid } from '../../src/authoring/validate/proof-page.ts';
import { selectTasks } from '../../src/suite/select-tasks.ts';
import { createBareCheckout } from '../fixtures/checkout.ts';
import { runCli, runTrials, startProcess } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';

const createValidateArgs = (engine, pattern) => [
  'validate',
  '--engine',
  engine,
  '--tasks',
  pattern,
  '--format',
  'json',
];
const SKIP_MUTANTS_ARGS = ['reference', 'start', 'fake'].flatMap((name) => ['--only', name]);
const SOCKET_PATH = (process.env.DOCKER_HOST ?? 'unix:///var/run/docker.sock').replace('unix://', '');
const NON_ROOT_USER =
  process.getuid() === 0
    ? { uid: 65534, gid: statSync(SOCKET_PATH).gid }
    : { uid: process.getuid(), gid: statSync(SOCKET_PATH).gid };

function expectValid({ code, stdout, stderr }) {
  expect(code, stdout + stderr).toBe(0);
  const validationResults = JSON.parse(stdout);
  expect(validationResults.length).toBeGreaterThan(0);
  expect(validationResults).toEqual(validationResults.map(() => expect.objectContaining({ reference: 1, faults: [] })));
}

// Validating every task takes about 40 minutes and has its own workflow, so this covers only those that have changed.
const proofPage = readFileSync(join(PROJECT_ROOT, 'docs/proof.md'), 'utf8');
const changedTasks = selectTasks(['**'], PROJECT_ROOT).filter((task) => !isRecordedAsValid(task, proofPage));

test.each([...new Set(['payments/qr/basic', ...changedTasks.map(({ id }) => id)])])(
  '%s is valid under Docker',
  async (id) => {
    expectValid(await runCli(createValidateArgs('docker', id)));
  },
);

test('references are resolved, with a database too, and the noop agent passes no item', async () => {
  const tasks = ['payments/order-qr/advanced', 'payments/in-app/basic'].flatMap((pattern) => ['--tasks', pattern]);
  const { trials } = await runTrials([...tasks, '--agent', 'reference', '--agent', 'noop']);
  expect(trials).toHaveLength(4);
  for (const { result } of trials) {
    const unexpectedItems = result.items.filter(
      ({ outcome }) => (outcome === 'pass') !== (result.arm.id === 'reference'),
    );
    expect([result.status, unexpectedItems], result.task.id).toEqual(['graded', []]);
  }
});

test('tasks are valid under Podman', async () => {
  const pattern = 'payments/qr/basic';
  // Copying Docker's images is faster than rebuilding them. Other tests cover builds with Podman.
  const { trials } = await runTrials(['--tasks', pattern, '--agent', 'noop', '--engine', 'docker']);
  const tags = new Set(trials.flatMap(({ result }) => result.images.map((image) => image.split(' ')[0])));
  execFileSync(
    'sh',
    ['-c', 'for tag; do podman image exists "$tag" || docker save "$tag" | podman load --quiet; done', 'sh', ...tags],
    { stdio: 'pipe' },
  );
  expectValid(await runCli([...createValidateArgs('podman', pattern), ...SKIP_MUTANTS_ARGS]));
});

test("a user who is not root can use the engine's command, from a checkout that they cannot write to", async () => {
  const [HOME, checkout] = [createTempDirectory(), createBareCheckout()];
  chmodSync(HOME, 0o777);
  const args = [
    join(checkout, 'dist/cli/index.js'),
    ...createValidateArgs('docker', join(checkout, 'examples/greeting')),
  ];
  expectValid(
    await startProcess(process.execPath, args, {
      ...(process.getuid() === 0 && NON_ROOT_USER),
      cwd: HOME,
      env: { HOME },
    }),
  );
});

test("tasks are valid for a user who is not root, inside a container that has only the engine's socket", async () => {
  const runDocker = (...args) => execFileSync('docker', args, { encoding: 'utf8', stdio: 'pipe' }).trim();
  const checkout = createBareCheckout();
  const buildContext = createTempDirectory({
    Dockerfile:
      'FROM debian:trixie-slim\nRUN apt-get update && apt-get install -y --no-install-recommends git libatomic1\n',
  });
  const image = runDocker('build', '--quiet', '--network', 'host', buildContext);
  // A job behind a company's proxy receives its certificates in the same way.
  const caPath = process.env.NODE_EXTRA_CA_CERTS;
  const containerId = runDocker(
    ...[
      'create',
      '--network',
      'none',
      '--user',
      `${NON_ROOT_USER.uid}:${NON_ROOT_USER.gid}`,
      '--volume',
      `${SOCKET_PATH}:/var/run/docker.sock`,
    ],
    ...(caPath ? ['--env', 'NODE_EXTRA_CA_CERTS=/ca.pem'] : []),
    ...[
      image,
      '/node',
      '/rubricon/dist/cli/index.js',
      ...createValidateArgs('docker', 'payments/qr/basic'),
      ...SKIP_MUTANTS_ARGS,
    ],
  );
  onTestFinished(() => void runDocker('rm', '--force', containerId));
  runDocker('cp', checkout, `${containerId}:/rubricon`);
  // Debian's Node is too old for the CLI.
  runDocker('cp', '--follow-link', process.execPath, `${containerId}:/node`);
  if (caPath) runDocker('cp', '--follow-link', caPath, `${containerId}:/ca.pem`);
  expectValid(await startProcess('docker', ['start', '--attach', containerId]));
});
