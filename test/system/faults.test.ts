import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { randomLcg } from 'd3-random';
import { expect, onTestFinished, test } from 'vitest';
import { SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { createShellTask } from '../fixtures/shell-task.ts';
import { runCli } from '../support/cli.ts';
import { createTempDirectory, writeFiles } from '../support/directories.ts';
import { countProcesses, createUniqueSleepCommand, POLL_OPTIONS } from '../support/processes.ts';
import { createRunMonitor } from '../support/run-monitor.ts';

/** Each attempt prints a unique value, so a trial that ran again cannot look unchanged. */
const AGENT_COMMAND = `${SOLVE_COMMAND}; cat /proc/sys/kernel/random/uuid`;

const createFlags = (task, trialCount, agent = AGENT_COMMAND, concurrency = 2) =>
  ['--tasks', task, '--agent-command', agent, '--trials', trialCount, '--concurrency', concurrency].map(String);

const SEED = Number(process.env.SEED ?? 1);

test(`Ctrl-C, SIGTERM and SIGKILL at random moments lose no trial and leak no resource (SEED=${SEED})`, async () => {
  const [task, outputDirectory, random] = [createShellTask(), createTempDirectory(), randomLcg(SEED)];
  const monitor = createRunMonitor(outputDirectory);
  await monitor.startRun(createFlags(task, 1));
  // The signals are spread over the time that this machine needs to run trials once the image is built.
  const startTime = performance.now();
  await monitor.startRun(createFlags(task, 3));
  const durationMs = 1.5 * (performance.now() - startTime);

  // A terminal signals the whole process group.
  const faults = [
    ['SIGINT', 'group', 130],
    ['SIGTERM', 'process', 143],
    ['SIGKILL', 'process', null],
    ['SIGKILL', 'group', null],
  ];
  let trialCount = 0;
  for (const [signal, target, code] of [...faults, ...faults]) {
    trialCount = monitor.readGradedTrials().length + 6;
    const pendingRun = monitor.startRun(createFlags(task, trialCount));
    if (!(await Promise.race([pendingRun, setTimeout((0.2 + 0.8 * random()) * durationMs)]))) {
      process.kill(target === 'group' ? -pendingRun.child.pid : pendingRun.child.pid, signal);
      const execResult = await pendingRun;
      // The process may not have installed its signal handlers yet (null), or may have finished its trials (0).
      expect([code, null, 0], execResult.stderr).toContain(execResult.code);
    }
    monitor.expectNoTrialLost();
    monitor.expireLock();
  }
  expect((await monitor.startRun(createFlags(task, trialCount))).code).toBe(0);
  await monitor.expectComplete(trialCount);
  // An interruption is not an outage: no trial was ever written as unscored.
  expect(existsSync(join(outputDirectory, '.replaced'))).toBe(false);
});

test('SIGTERM cancels an image build, even if it is sent twice in quick succession', async () => {
  const [task, sleepCommand, monitor] = [
    createShellTask(),
    createUniqueSleepCommand(),
    createRunMonitor(createTempDirectory()),
  ];
  writeFiles(task, { 'image/Dockerfile': `ARG BASE_IMAGE\nFROM $BASE_IMAGE\nRUN ${sleepCommand}\n` });
  const pendingRun = monitor.startRun(createFlags(task, 1));
  await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(1);
  pendingRun.child.kill('SIGTERM');
  await setTimeout(20);
  pendingRun.child.kill('SIGTERM');
  const { code, stderr } = await pendingRun;
  expect(stderr).toContain('Interrupted');
  // The second signal terminates Node itself if it arrives after the clean-up, while the process exits.
  expect([143, 'SIGTERM']).toContain(code ?? pendingRun.child.signalCode);
  await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(0);
  await monitor.expectNoLeakedResources();
});

test('if two runs start together on one directory, each trial runs only once', async () => {
  const [task, monitor] = [createShellTask(), createRunMonitor(createTempDirectory())];
  const execResults = await Promise.all([
    monitor.startRun(createFlags(task, 2)),
    monitor.startRun(createFlags(task, 2)),
  ]);
  expect(execResults.filter(({ stderr }) => /2 of 2 trials are already graded|Another run/.test(stderr))).toHaveLength(
    1,
  );
  await monitor.expectComplete(2);
});

test('a suspended run whose lock another run has taken stops without changing the directory', async () => {
  const [task, sleepCommand, monitor] = [
    createShellTask(),
    `sleep 1.${createUniqueSleepCommand().slice(6)}`,
    createRunMonitor(createTempDirectory()),
  ];
  const args = createFlags(task, 1, `${sleepCommand}; ${AGENT_COMMAND}`);
  const suspendedRun = monitor.startRun(args);
  await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(1);
  suspendedRun.child.kill('SIGSTOP');
  monitor.expireLock();
  expect((await monitor.startRun(args)).code).toBe(0);
  monitor.expectNoTrialLost();
  suspendedRun.child.kill('SIGCONT');
  expect(await suspendedRun).toMatchObject({ code: 3, stderr: expect.stringContaining('Another run has taken') });
  await monitor.expectComplete(1);
});

/** Mounts a tmpfs of `size`, and returns its directory with a way to resize it. */
function mountSmallDisk(size) {
  const directory = createTempDirectory();
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${size}`, 'tmpfs', directory]);
  onTestFinished(() => void execFileSync('umount', ['--lazy', directory]));
  return { directory, resize: (size) => execFileSync('mount', ['-o', `remount,size=${size}`, directory]) };
}

test('a full disk stops the run, keeps the trial that filled it, and starts no agent until space is freed', async () => {
  const [task, disk] = [createShellTask(), mountSmallDisk('11m')];
  const monitor = createRunMonitor(disk.directory);
  const args = createFlags(task, 3, `${AGENT_COMMAND}; seq 300000`, 1);
  const diskFullResult = { code: 3, stderr: expect.stringContaining(`The disk of ${disk.directory} is full`) };
  expect(await monitor.startRun(args)).toMatchObject(diskFullResult);
  // Each agent log has 2 MB, and the run directory reserves 8 MiB.
  expect(monitor.readGradedTrials()).toHaveLength(2);
  monitor.expectNoTrialLost();

  expect(await monitor.startRun(args)).toMatchObject(diskFullResult);
  expect(monitor.readGradedTrials()).toHaveLength(2);
  await monitor.expectNoLeakedResources();

  disk.resize('32m');
  expect((await monitor.startRun(args)).code).toBe(0);
  await monitor.expectComplete(3);
});

/** Relays Docker's socket, so that a test can cut it off: at once, or at the first request that matches a pattern. */
function startEngineRelay() {
  const path = join(createTempDirectory(), 'docker.sock');
  const sockets = new Set<ReturnType<typeof connect>>();
  let [failurePattern, isDown] = [undefined, false];
  const server = createServer({ allowHalfOpen: true }, (client) => {
    if (isDown) return client.destroy();
    const engine = connect({
      path: process.env.DOCKER_HOST?.replace('unix://', '') ?? '/var/run/docker.sock',
      allowHalfOpen: true,
    });
    for (const socket of [client, engine]) sockets.add(socket.on('error', () => {}));
    client.on('data', (chunk) => failurePattern?.test(chunk) && dropConnections()).on('close', () => engine.destroy());
    client.pipe(engine).pipe(client);
  }).listen(path);
  function dropConnections() {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    dropConnections();
    server.close();
  });
  return {
    env: { DOCKER_HOST: `unix://${path}` },
    dropConnections,
    dropConnectionsAt(requestPattern) {
      failurePattern = requestPattern;
    },
    acceptConnections() {
      [failurePattern, isDown] = [undefined, false];
    },
  };
}

test('a lasting engine outage makes trials unscored instead of 0, and a transient one loses no trial', async () => {
  const [task, sleepCommand, engine] = [
    createShellTask(),
    `sleep 1.${createUniqueSleepCommand().slice(6)}`,
    startEngineRelay(),
  ];
  const monitor = createRunMonitor(createTempDirectory());
  const createArgs = (trialCount) => createFlags(task, trialCount, `${sleepCommand}; ${AGENT_COMMAND}`);
  const waitForAgent = () => expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBeGreaterThan(0);

  const recoveringRun = monitor.startRun(createArgs(1), engine.env);
  await waitForAgent();
  engine.dropConnections();
  engine.acceptConnections();
  expect((await recoveringRun).code).toBe(0);
  monitor.expectNoTrialLost();

  const failingRun = monitor.startRun(createArgs(2), engine.env);
  await waitForAgent();
  engine.dropConnections();
  expect(await failingRun).toMatchObject({ code: 3, stdout: expect.stringContaining('1 unscored') });

  // A container that was created but never started does not remove itself.
  engine.acceptConnections();
  engine.dropConnectionsAt(/^POST \S*\/containers\/\S+\/start/);
  expect(await monitor.startRun(createArgs(2), engine.env)).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('1 unscored'),
  });

  engine.acceptConnections();
  expect((await monitor.startRun(createArgs(2), engine.env)).code).toBe(0);
  await monitor.expectComplete(2);
});

test('every command that reads a corrupt or newer result.json reports its path, and none overwrites it', async () => {
  const [task, outputDirectory] = [createShellTask(), createTempDirectory()];
  const monitor = createRunMonitor(outputDirectory);
  await monitor.startRun(createFlags(task, 2));
  const path = join(monitor.readGradedTrials()[0].directory, 'result.json');
  const validContent = readFileSync(path, 'utf8');
  const otherCommands = [
    ['report', outputDirectory],
    ['gate', outputDirectory, '--baseline', outputDirectory],
    ['regrade', outputDirectory, '--tasks', task, '--out', createTempDirectory()],
  ];
  const corruptContents = [
    validContent.slice(0, 100),
    '\0'.repeat(validContent.length),
    validContent.replace('"format": 1', '"format": 2'),
  ];
  for (const [index, corruptContent] of corruptContents.entries()) {
    writeFileSync(path, corruptContent);
    for (const execResult of await Promise.all([monitor.startRun(createFlags(task, 3)), runCli(otherCommands[index])]))
      expect(execResult).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(`${path}:`) });
    expect(readFileSync(path, 'utf8')).toBe(corruptContent);
  }

  rmSync(path);
  const newMonitor = createRunMonitor(outputDirectory);
  expect((await newMonitor.startRun(createFlags(task, 2))).stderr).toContain('1 of 2 trials are already graded');
  await newMonitor.expectComplete(2);
});
