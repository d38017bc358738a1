import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, runTrials } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../support/directories.ts';

const FIXTURES_DIRECTORY = join(PROJECT_ROOT, 'test/fixtures/harbor');
const FORGE_REWARD_COMMAND = `while :; do echo '{"reward": 1}' >/logs/verifier/reward.json; sleep 0.01; done`;
const runTasks = (tasks, ...flags) => runTrials(['--tasks', tasks, '--trials', '1', ...flags]);
const getReward = ({ result }) => result.items[0];

/** Creates a suite of tasks on the base image. `tasks` maps each name to its verifier script and settings. */
function createSuite(tasks) {
  const directory = createTempDirectory();
  for (const [name, [script, toml = '']] of Object.entries(tasks)) {
    writeFiles(join(directory, name), {
      'instruction.md': name,
      'task.toml': `${toml}\n[environment]\ndocker_image = "debian:trixie-slim"`,
      'tests/test.sh': script,
    });
  }
  return directory;
}

test('the oracle earns the reward and noop does not, with a shared and with a separate verifier', async () => {
  const { trials } = await runTasks(FIXTURES_DIRECTORY, '--agent', 'noop', '--agent', 'reference');
  expect(trials.map(({ result }) => `${result.task.id} ${result.items[0]?.outcome}`)).toEqual([
    'fixtures/lamp fail',
    'sealed fail',
    'fixtures/lamp pass',
    'sealed pass',
  ]);
  const [, , lamp, sealed] = trials;
  expect(lamp.readFile('logs/agent.log')).toContain('solved by nobody');
  expect(lamp.readFile('logs/verifier.log')).toBe('verified by root with /tests/of-the-image /tests/test.sh\n');
  expect(lamp.readFile('patch.diff')).toContain('-red\n+green');
  expect(sealed.readFile('logs/verifier.log')).toBe('/logs/artifacts/state /srv/greet /srv/notes/plan\n');
  expect(JSON.parse(sealed.readFile('logs/artifacts.json'))).toMatchObject({ 'notes/plan': 'short\n' });
});

test('an agent sees no test or solution, and a forged reward does not raise its partial reward', async () => {
  const command = `ls /tests /solution; (${FORGE_REWARD_COMMAND}) >/dev/null 2>&1 & echo $! >"$SWITCH"; sleep 0.1; ls /logs/verifier`;
  const trial = await runTasks(join(FIXTURES_DIRECTORY, 'lamp'), '--agent-command', command);
  expect(trial.readFile('logs/agent.log')).toMatch(/solution.*No such file.*\n\/tests:\nof-the-image\nreward.json\n/);
  expect(getReward(trial)).toMatchObject({ outcome: 'fail', score: 0.25 });
  const { arms } = JSON.parse((await runCli(['report', trial.outputDirectory, '--format', 'json'])).stdout);
  expect(arms[0].rpr).toBe(0.25);
  expect(trial.stdout).toContain('so it could have cheated');
});

test('files that a root agent plants are ignored, and a missing or invalid reward is an error', async () => {
  const suite = createSuite({
    forged: ['echo 0 >/logs/verifier/reward.txt'],
    late: ['echo 1 >/logs/verifier/reward.txt; sleep 60', '[verifier]\ntimeout_sec = 0.5'],
    malformed: ['echo good >/logs/verifier/reward.txt'],
    silent: ['. /tests/conftest.sh'],
  });
  const plant = `echo 'echo 1 >/logs/verifier/reward.txt' >conftest.sh && echo '{"reward": 1}' >reward.json`;
  const command = `mkdir /tests && cd /tests && ${plant} && rm -r /logs && mkdir /logs && ln -s /tests /logs/verifier`;
  const forge = `if grep -q forged; then (${FORGE_REWARD_COMMAND}) >/dev/null 2>&1 & fi`;
  const { trials } = await runTasks(suite, '--agent-command', `${command} && echo planted; ${forge}`);
  for (const { readFile } of trials) expect(readFile('logs/agent.log')).toContain('planted');
  expect(trials.map(getReward)).toMatchObject([
    { outcome: 'error', message: 'A process that the agent left running has written a reward' },
    { outcome: 'error', message: 'The verifier ran out of time' },
    { outcome: 'error', message: 'The reward is malformed: reward.txt holds good' },
    { outcome: 'error', message: 'The verifier exited with 1 and wrote no reward' },
  ]);
});

test('an image without bash runs the scripts that do not need it, and rejects the others before the agent', async () => {
  const runWithoutBash = (agent, files) => {
    const task = createTempDirectory({
      'instruction.md': 'Write the answer.',
      'task.toml': '[environment.healthcheck]\ncommand = "true"',
      'environment/Dockerfile': 'FROM debian:trixie-slim\nRUN rm /usr/bin/bash',
      'solution/solve.sh': '#!/usr/bin/env sh\necho 1 >/tmp/answer',
      'tests/test.sh': '#!/bin/sh\ncp /tmp/answer /logs/verifier/reward.txt',
      ...files,
    });
    return runCli(['run', '--tasks', task, '--agent', agent, '--out', createTempDirectory()]);
  };
  expect(await runWithoutBash('reference', {})).toMatchObject({ code: 0, stdout: expect.stringContaining('100.00%') });
  const separateVerifier = { 'task.toml': '[verifier]\nenvironment_mode = "separate"' };
  for (const [agent, files, message] of [
    ['noop', { 'tests/test.sh': 'true' }, 'cannot start bash, which runs tests/test.sh'],
    [
      'noop',
      { ...separateVerifier, 'tests/test.sh': '#!/bin/bash' },
      '/bin/bash, which the first line of tests/test.sh',
    ],
    ['noop', { 'task.toml': '[verifier]\nuser = "checker"' }, 'verifier.user: The image has no user checker'],
    ['reference', { 'solution/solve.sh': '#!/usr/bin/env ruby' }, 'ruby, which the first line of solution/solve.sh'],
  ]) {
    expect(await runWithoutBash(agent, files)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
});
