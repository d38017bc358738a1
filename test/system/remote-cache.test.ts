import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { spawnChannel } from '../../src/sandbox/channel.ts';
import { createContainerProvider } from '../../src/sandbox/container/container-provider.ts';
import { SUPERVISOR_COMMAND } from '../../src/sandbox/container/dockerfiles.ts';
import { connectCliEngine } from '../../src/sandbox/engines/cli-engine.ts';
import { connectSocketEngine } from '../../src/sandbox/engines/socket-engine.ts';
import { SupervisorConnection } from '../../src/sandbox/supervisor-connection.ts';
import { selectTasks } from '../../src/suite/select-tasks.ts';
import { createTaskDirectory } from '../fixtures/answer-task.ts';
import { createTempDirectory } from '../support/directories.ts';

const runDocker = (...args) => execFileSync('docker', args, { stdio: 'pipe' });

/** Creates a remote cache in a directory. Each provider that `createProvider` returns acts as a new run that uses it. */
function createCacheFixture(engine) {
  const [cacheDirectory, messages] = [createTempDirectory(), []];
  const getEntryPath = (cacheKey) => join(cacheDirectory, cacheKey);
  const remoteCache = {
    restore: async (cacheKey, path) =>
      existsSync(getEntryPath(cacheKey)) && !copyFileSync(getEntryPath(cacheKey), path),
    save: async (cacheKey, path) => copyFileSync(path, getEntryPath(cacheKey)),
  };
  const options = { baseImage: 'debian:trixie-slim', remoteCache };
  return {
    cacheDirectory,
    createProvider: () => createContainerProvider(engine, options, (message) => messages.push(message)),
    takeMessages: () => messages.splice(0).join('\n'),
  };
}

const loadEnvironment = (taskFields) => selectTasks([createTaskDirectory(taskFields)], '.')[0].environment;

test('an image is restored from the cache, and is built again if its archive is corrupt', async () => {
  const engine = await connectSocketEngine(process.env.DOCKER_HOST.replace('unix://', ''));
  const { cacheDirectory, createProvider, takeMessages } = createCacheFixture(engine);
  const environment = loadEnvironment({ environment: { setup: `: ${randomUUID()}` } });
  const tagAndId = await createProvider().prepareEnvironment(environment);
  const [tag] = tagAndId.split(' ');
  onTestFinished(() => void runDocker('rmi', tag));
  expect(takeMessages()).toContain('Building');

  runDocker('rmi', tag);
  expect(await createProvider().prepareEnvironment(environment)).toBe(tagAndId);
  expect(takeMessages()).toBe('');

  runDocker('rmi', tag);
  writeFileSync(join(cacheDirectory, readdirSync(cacheDirectory)[0]), 'corrupt');
  await createProvider().prepareEnvironment(environment);
  expect(takeMessages()).toMatch(/is not used.*Building/s);
});

test("an image's supervisor starts on CPUs with other features", async () => {
  const provider = createCacheFixture(await connectCliEngine('docker')).createProvider();
  const [tag] = (await provider.prepareEnvironment(loadEnvironment())).split(' ');
  const containerId = String(runDocker('create', tag, 'true')).trim();
  const rootDirectory = createTempDirectory({ 'opt/.keep': '' });
  onTestFinished(() => void runDocker('rm', containerId));
  runDocker('cp', `${containerId}:/opt/rubricon`, join(rootDirectory, 'opt'));

  // The emulator does not follow `exec`, so it runs the command that is inside the script /opt/rubricon/node.
  const libraryPath = join(rootDirectory, 'opt/rubricon/lib');
  const loaderCommand = [`${libraryPath}/ld.so`, '--library-path', libraryPath];
  const nodeCommand = [...loaderCommand, `${libraryPath}/node`, '--openssl-config=/dev/null'];
  const nodeArgs = SUPERVISOR_COMMAND.replaceAll(' /opt/', ` ${rootDirectory}/opt/`).split(' ').slice(1);
  for (const cpu of ['Nehalem', 'Icelake-Server']) {
    const emulatorArgs = ['-cpu', cpu, '-L', rootDirectory, ...nodeCommand, ...nodeArgs];
    const connection = new SupervisorConnection(spawnChannel('qemu-x86_64', emulatorArgs));
    expect(await connection.call('ping', null)).toBeNull();
    expect(await connection.close()).toBe(true);
  }
});

test("an agent's installation is restored from the cache", async () => {
  const { createProvider, takeMessages } = createCacheFixture(await connectCliEngine('docker'));
  // The extra field gives the package a volume that no earlier run has created.
  const npmPackage = { name: 'json5', version: '2.2.3', bin: 'json5', nonce: randomUUID() };
  const { id: volumeName } = await createProvider().installPackage(npmPackage);
  onTestFinished(() => void runDocker('volume', 'rm', volumeName));
  expect(takeMessages()).toContain('Installing');

  runDocker('volume', 'rm', volumeName);
  const provider = createProvider();
  const installedPackage = await provider.installPackage(npmPackage);
  expect(takeMessages()).toBe('');
  await using sandbox = await provider.createSandbox(loadEnvironment(), installedPackage);
  const script = `${installedPackage.nodePath} ${installedPackage.binPath} --version`;
  expect((await sandbox.exec({ script }, { timeoutSeconds: 60 })).output).toBe('2.2.3\n');
});
