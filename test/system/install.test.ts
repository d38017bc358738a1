import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { createBareCheckout } from '../fixtures/checkout.ts';
import { createShellTask } from '../fixtures/shell-task.ts';
import { readTrials, runCli, runTrials, startProcess } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';

async function expectSuccess(pendingProcess) {
  const { code, stdout, stderr } = await pendingProcess;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** Installs `source` into a read-only prefix. npm runs offline with an empty cache, so it fails if it needs any dependency. */
async function installPackage(source) {
  const prefix = createTempDirectory();
  const flags = ['--global', '--prefix', prefix, '--offline', '--cache', createTempDirectory()];
  await expectSuccess(startProcess('npm', ['install', ...flags, source], { cwd: prefix }));
  execFileSync('chmod', ['-R', 'a+rX,a-w', prefix]);
  return join(prefix, 'bin/rubricon');
}

async function packProject() {
  const cwd = createTempDirectory();
  await expectSuccess(startProcess('npm', ['pack', PROJECT_ROOT, '--cache', createTempDirectory()], { cwd }));
  return join(cwd, readdirSync(cwd)[0]);
}

async function createGitUrl() {
  const cwd = createBareCheckout();
  const commitScript =
    'git init -q && git -c core.compression=0 add -f . && git -c user.name=a -c user.email=a@b commit -qm all';
  await expectSuccess(startProcess('sh', ['-c', commitScript], { cwd }));
  return `git+file://${cwd}`;
}

/** Creates a temporary user. `useradd` assigns it the subordinate id ranges that rootless Podman needs. */
function createSystemUser() {
  const name = `rubricon-test-${randomInt(1e9)}`;
  // Podman may otherwise choose vfs, which copies the whole image for each layer and container.
  const storage = { '.config/containers/storage.conf': '[storage]\ndriver = "overlay"\n' };
  const home = createTempDirectory({ 'tmp/.keep': '', 'run/.keep': '', ...storage });
  execFileSync('useradd', ['--no-create-home', '--user-group', '--home-dir', home, name]);
  execFileSync('chown', ['-R', `${name}:`, home]);
  const inheritedEnv = Object.entries(process.env).filter(([key]) => /^CONTAINERS_CONF$|_CERT|_CA_/.test(key));
  const env = {
    ...Object.fromEntries(inheritedEnv),
    PATH: `${dirname(process.execPath)}:/usr/sbin:/usr/bin`,
    HOME: home,
    TMPDIR: join(home, 'tmp'),
    XDG_RUNTIME_DIR: join(home, 'run'),
  };
  const switchUserArgs = ['--reuid', name, '--regid', name, '--clear-groups', 'env', '-i'];
  const setprivArgs = [...switchUserArgs, ...Object.entries(env).map((pair) => pair.join('='))];
  const listProcesses = async () =>
    (await startProcess('ps', ['-U', name, '-o', 'pid=,comm='])).stdout.match(/\d+ .*/g) ?? [];
  onTestFinished(async () => {
    for (const line of await listProcesses()) process.kill(Number.parseInt(line, 10), 'SIGKILL');
    execFileSync('userdel', ['--force', name], { stdio: 'pipe' });
  });
  return {
    name,
    home,
    setprivArgs,
    listProcesses,
    runCommand: (...args) => expectSuccess(startProcess('setpriv', [...setprivArgs, ...args], { cwd: home })),
  };
}

async function expectSameTasksAsCheckout(pendingJson) {
  const listDigests = (json) => JSON.parse(json).map(({ id, digest }) => `${id} ${digest}`);
  const [checkoutJson, installedJson] = await Promise.all([
    expectSuccess(runCli(['list', '--format', 'json'])),
    pendingJson,
  ]);
  expect(listDigests(checkoutJson)).toContainEqual(expect.stringMatching(/^payments\/qr\/basic [0-9a-f]{64}$/));
  expect(listDigests(installedJson)).toEqual(listDigests(checkoutJson));
}

test("installs from a git URL with no build step and no dependency, and bundles the checkout's tasks", async () => {
  const [program, user] = [await installPackage(await createGitUrl()), createSystemUser()];
  await expectSameTasksAsCheckout(user.runCommand(program, 'list', '--format', 'json'));
  await user.runCommand(program, 'init', '--task', 'mine');
  // Rubricon must be able to remove the directories that the agent has made read-only or inaccessible.
  const agent = 'mkdir -p a/b "$HOME/c/d"; touch a/b/file; chmod -R a-w "$HOME"; chmod 0 a/b a';
  const arms = ['--agent', 'reference', '--agent-command', agent];
  expect(await user.runCommand(program, 'run', '--sandbox', 'host', '--tasks', 'mine', ...arms)).toMatch(
    /reference │ 100.00%/,
  );
  expect(readdirSync(join(user.home, 'tmp'))).toEqual(['.keep']);
  await user.runCommand('find', '.', '-mindepth', '1', '-delete');
});

test("installs from npm pack, bundles the checkout's tasks, and runs as an unprivileged user in rootless Podman", async () => {
  const [program, user] = [await installPackage(await packProject()), createSystemUser()];
  await expectSameTasksAsCheckout(user.runCommand(program, 'list', '--format', 'json'));

  // The image is copied from root's store, since rebuilding its parent images would take minutes.
  const task = createShellTask({ environment: {} });
  execFileSync('chmod', ['a+rx', task]);
  const flags = ['--engine', 'podman', '--tasks', task];
  const [image] = (await runTrials([...flags, '--agent', 'reference'])).result.images[0].split(' ');
  await expectSuccess(
    startProcess('sh', ['-c', 'podman save "$0" | setpriv "$@" podman load', image, ...user.setprivArgs], {
      cwd: user.home,
    }),
  );
  expect(await user.runCommand('podman', 'info', '--format', '{{.Host.Security.Rootless}}')).toBe('true\n');

  await user.runCommand(program, 'run', ...flags, '--agent-command', `${SOLVE_COMMAND}; id -u`, '--out', 'out');
  const [{ result, readFile }] = readTrials(join(user.home, 'out'));
  expect([result.resolved, readFile('logs/agent.log')]).toEqual([true, '1000\n']);
  await expect.poll(() => user.runCommand('podman', 'ps', '--all', '--quiet'), { timeout: 30_000 }).toBe('');

  // Only Podman's store contains files that subordinate ids own, and Podman removes those.
  await user.runCommand('podman', 'system', 'reset', '--force');
  await user.runCommand('find', '.', '-mindepth', '1', '-delete');
  await expect.poll(user.listProcesses, { timeout: 30_000 }).toEqual([]);
});
