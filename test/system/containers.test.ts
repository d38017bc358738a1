import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, HIDDEN_MARKER, SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { CALL_GATEWAY_COMMAND, createGatewayTask } from '../fixtures/gateway-task.ts';
import { runCli, runTrials } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';
import { countProcesses, createUniqueSleepCommand, POLL_OPTIONS } from '../support/processes.ts';
import { defineSandboxContractTests } from '../support/sandbox-contract.ts';
import { startHttpServer } from '../support/servers.ts';

/** Returns a PATH without `docker` and `podman`, which makes the CLI use Docker's socket. */
function createEnvWithoutEngineCommands() {
  const directory = createTempDirectory();
  for (const program of ['git', 'sh', 'cat'])
    symlinkSync(execFileSync('which', [program], { encoding: 'utf8' }).trim(), join(directory, program));
  return { PATH: directory };
}

describe.each([
  ['docker', 'docker', () => ({})],
  ['podman', 'podman', () => ({})],
  ["docker's socket alone", 'docker', createEnvWithoutEngineCommands],
])('%s', (_, engine, createEnv) => {
  const flags = ['--engine', engine];
  const runAgentCommand = (task, command, ...extraFlags) =>
    runTrials([...flags, '--tasks', task, '--agent-command', command, ...extraFlags], { env: createEnv() });
  const runEngineCommand = (...args) => execFileSync(engine, args, { encoding: 'utf8' }).trim();

  beforeAll(async () => {
    const validation = await runCli(['validate', ...flags, '--tasks', join(PROJECT_ROOT, 'examples/greeting')]);
    expect(validation.code, validation.stderr).toBe(0);
  });

  defineSandboxContractTests(flags, createEnv);

  test('neither the agent nor its application can read the checks or the solution', async () => {
    // The marker is written in two halves, so that the search does not find itself.
    const searchScript = `grep -rlsI -e '${HIDDEN_MARKER.slice(0, 5)}''${HIDDEN_MARKER.slice(5)}' -e 'Make[ ]a[ ]decoy' /workspace /home /tmp /run /opt /etc /var /mnt /srv /root; cat /proc/*/cmdline /proc/*/environ 2>/dev/null | grep -ac 'checks[.]mjs'; git log --all -p | grep -c 'exports = [4]2'`;
    const task = createTaskDirectory({}, { 'app/decoy.txt': 'Make a decoy', 'app/search.sh': searchScript });
    const { readFile, result } = await runAgentCommand(
      task,
      `sh search.sh; ls ${task} 2>&1; echo "module.exports = require('child_process').spawnSync('sh', ['search.sh']).stdout" >answer.js`,
    );
    expect(readFile('logs/agent.log')).toMatch(/^\/workspace\/decoy.txt\n0\n0\n.*No such file/);
    expect(result.items[1].message).toBe('/workspace/decoy.txt\n0\n0\n');
  });

  test('a container is limited, unprivileged, without mounts or network, and is removed', async () => {
    const sleepCommand = createUniqueSleepCommand();
    const task = createTaskDirectory({ environment: { build: 'image', cpus: 0.5, memory: 512, processes: 64 } });
    const pendingRun = runCli(
      ['run', ...flags, '--tasks', task, '--agent-command', sleepCommand, '--out', createTempDirectory()],
      { env: createEnv() },
    );
    const listContainers = () =>
      runEngineCommand('ps', '--all', '--quiet', '--filter', `label=rubricon.harness=${pendingRun.child.pid}`);
    await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(1);
    const [{ HostConfig, Mounts }] = JSON.parse(runEngineCommand('inspect', listContainers()));
    pendingRun.child.kill('SIGKILL');
    expect(HostConfig).toMatchObject({
      Privileged: false,
      NetworkMode: 'none',
      Memory: 512 << 20,
      PidsLimit: 64,
      NanoCpus: 5e8,
    });
    expect(Mounts).toEqual([]);
    await expect.poll(listContainers, POLL_OPTIONS).toBe('');
  });

  test('an agent that exhausts its processes or memory, or kills every process, is still graded', async () => {
    const { result, readFile } = await runAgentCommand(
      createTaskDirectory({ environment: { build: 'image', memory: 256, processes: 64 } }),
      `${SOLVE_COMMAND}; id -u; grep CapEff /proc/self/status; node -e 'for (const all = []; ; ) all.push(Buffer.alloc(1 << 24, 1))'
       echo "memory: $?"; sh -c 'for n in $(seq 200); do sleep 60 & done'; kill -9 -1`,
    );
    expect(readFile('logs/agent.log')).toMatch(/^1000\nCapEff:\t0+\n.*memory: 137\n.*fork/s);
    expect(result).toMatchObject({ status: 'graded', resolved: true });
  });

  test('the agent reaches the allowed hosts and no other', async () => {
    const requestedServers = [];
    const [allowedServer, blockedServer] = await Promise.all(
      ['allowed', 'blocked'].map((name) =>
        startHttpServer((_request, response) => response.end(String(requestedServers.push(name)))),
      ),
    );
    const clientSource = `const [url, proxy] = process.argv.slice(2).map((text) => new URL(text));
      require('http').get(proxy ?? url, { path: url.href }, (response) => console.log(response.resume().statusCode)).on('error', ({ code }) => console.log(code));`;
    const configDirectory = createTempDirectory({ 'rubricon.yml': stringify({ 'allow-hosts': allowedServer.host }) });
    const { readFile, result } = await runAgentCommand(
      createTaskDirectory({}, { 'app/get.js': clientSource }),
      `node get.js ${allowedServer.url} $HTTP_PROXY; node get.js ${blockedServer.url} $HTTP_PROXY; node get.js ${blockedServer.url}`,
      ...['--config', join(configDirectory, 'rubricon.yml')],
    );
    expect(readFile('logs/agent.log')).toBe('200\n403\nECONNREFUSED\n');
    expect(requestedServers).toEqual(['allowed']);
    expect(result.notes).toEqual([`Not on the allow-list: ${blockedServer.host}`]);
  });

  test('each gateway has port 80 of its own address, for the agent, the application and the evaluator', async () => {
    const { readFile } = await runAgentCommand(createGatewayTask(), CALL_GATEWAY_COMMAND);
    expect(readFile('logs/agent.log')).toBe('http://127.0.0.2/gateway.do 200 127.0.0.1,127.0.0.2,localhost\n');
    expect(JSON.parse(readFile('logs/checks-evaluator.log'))).toEqual([
      { url: 'http://127.0.0.2/gateway.do', callCount: 2 },
      { url: 'http://127.0.0.3/gateway.do', callCount: 2 },
    ]);
  });

  test('a Dockerfile that fails is an input error, unless its output shows an outage', async () => {
    const createTask = (output) =>
      createTaskDirectory(
        {},
        { 'image/Dockerfile': `ARG BASE_IMAGE\nFROM $BASE_IMAGE\nRUN echo ${output} | tr _ ' '; false\n` },
      );
    const invalidTaskFlags = [
      '--tasks',
      createTask('no_such_package'),
      '--agent',
      'noop',
      '--out',
      createTempDirectory(),
    ];
    const [invalidRun, outageRun] = await Promise.all([
      runCli(['run', ...flags, ...invalidTaskFlags], { env: createEnv() }),
      runAgentCommand(createTask('503_Service_Unavailable'), SOLVE_COMMAND),
    ]);
    expect(invalidRun).toMatchObject({ code: 2, stderr: expect.stringContaining('no such package') });
    expect(outageRun.code).toBe(3);
    expect(outageRun.result).toMatchObject({
      status: 'unscored',
      items: [],
      reason: expect.stringContaining('503 Service Unavailable'),
    });
  });
});
