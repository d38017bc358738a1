import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory } from '../fixtures/answer-task.ts';
import { runCli, runTrials, startProcess } from '../support/cli.ts';
import { createTempDirectory, writeFiles } from '../support/directories.ts';
import { POLL_OPTIONS } from '../support/processes.ts';

async function startRegistry() {
  const directory = createTempDirectory();
  const storage = { filesystem: { rootdirectory: directory } };
  writeFiles(directory, { 'config.yml': stringify({ version: '0.1', storage, http: { addr: '127.0.0.1:0' } }) });
  const registry = startProcess('docker-registry', ['serve', join(directory, 'config.yml')]);
  onTestFinished(() => void registry.child.kill());
  const findAddress = () =>
    new RegExp(`(127.0.0.1:\\d+).*pid=${registry.child.pid},`).exec(
      execFileSync('ss', ['-ltnp'], { encoding: 'utf8' }),
    )?.[1];
  await expect.poll(findAddress, POLL_OPTIONS).toBeDefined();
  return { registry, host: findAddress() };
}

test('a published image is pulled by its digest, and built only when it cannot be', async () => {
  const { registry, host } = await startRegistry();
  const tasks = createTaskDirectory({ environment: { build: 'image', setup: `echo ${randomUUID()}` } });
  const pushResult = await runCli(['images', '--tasks', tasks, '--push', `${host}/tasks`]);
  expect(pushResult.code, pushResult.stderr).toBe(0);
  const [[imageKey, reference]] = Object.entries(JSON.parse(pushResult.stdout));
  const cwd = createTempDirectory({
    'images.json': pushResult.stdout,
    'rubricon.yml': stringify({ tasks, arms: 'reference', images: 'images.json' }),
  });
  const [tag] = /localhost\/rubricon\/environment:\w+/.exec(pushResult.stderr);

  execFileSync('docker', ['rmi', tag, `${host}/tasks:${imageKey}`]);
  const pullRun = await runTrials([], { cwd });
  expect(pullRun.stderr).toContain(`Pulling image ${reference}`);
  expect(pullRun.stderr).not.toContain('Building');
  expect(pullRun.result).toMatchObject({ resolved: true, images: [expect.stringMatching(`^${tag} sha256:`)] });

  execFileSync('docker', ['rmi', tag]);
  registry.child.kill();
  await registry;
  const rebuildRun = await runTrials([], { cwd });
  expect(rebuildRun.stderr).toMatch(/cannot be pulled.*Building image/s);
  expect(rebuildRun.result.resolved).toBe(true);
});
