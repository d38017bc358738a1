import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTaskDirectory, isolatedEvaluator, SOLVE_COMMAND, unitEvaluator } from '../../fixtures/answer-task.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';
import { readTrials, runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';
import { POLL_OPTIONS } from '../../support/processes.ts';

const HOST_FLAGS = ['--sandbox', 'host'];

test('run prints the table, notes that its agents are scripted, and report prints the same scores as JSON', async () => {
  const { stdout, outputDirectory, code } = await runTrials([
    ...HOST_FLAGS,
    '--tasks',
    createTaskDirectory(),
    '--agent',
    'reference',
    '--agent',
    'noop',
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /reference │ 100.00%.*noop +│ +0.00%.*Scripted, with no model: reference, noop.*host sandbox/s,
  );
  expect(stdout).toContain(`Run directory: ${outputDirectory}`);
  const { arms } = JSON.parse((await runCli(['report', outputDirectory, '--format', 'json'])).stdout);
  expect(arms).toMatchObject([
    { id: 'reference', rpr: 1, resolveRate: 1 },
    { id: 'noop', rpr: 0, resolveRate: 0 },
  ]);
});

test('with no container engine, run reports the error, suggests the host sandbox and writes nothing', async () => {
  const PATH = createTempDirectory();
  symlinkSync(execFileSync('which', ['git'], { encoding: 'utf8' }).trim(), join(PATH, 'git'));
  const outputDirectory = join(createTempDirectory(), 'out');
  const env = { PATH, DOCKER_HOST: `unix://${PATH}/none.sock` };
  const { code, stderr } = await runCli(
    ['run', '--tasks', createTaskDirectory(), '--agent', 'noop', '--out', outputDirectory],
    {
      env,
    },
  );
  expect(stderr).toMatch(/No container engine is available.*--sandbox host/s);
  expect([code, existsSync(outputDirectory)]).toEqual([2, false]);
});

test('a second run on a directory adds only the missing trials, and rejects a changed task or arm', async () => {
  const [task, outputDirectory] = [createTaskDirectory(), createTempDirectory()];
  const run = (command, trials) =>
    runCli([
      'run',
      ...HOST_FLAGS,
      '--tasks',
      task,
      '--agent-command',
      command,
      '--trials',
      trials,
      '--out',
      outputDirectory,
    ]);
  await run('echo $$', '1');
  const first = readTrials(outputDirectory)[0].readFile('logs/agent.log');
  expect((await run('echo $$', '2')).stderr).toContain('1 of 2 trials are already graded');
  expect(readTrials(outputDirectory).map(({ readFile }) => readFile('logs/agent.log') === first)).toEqual([
    true,
    false,
  ]);

  expect(await run('true', '2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('the arm command with other settings'),
  });
  writeFiles(task, { 'instruction.md': 'Something else.' });
  expect(await run('echo $$', '2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('another version of the task'),
  });
  expect(readTrials(outputDirectory)).toHaveLength(2);
});

test("an evaluator's infrastructure error is retried without the agent; if it persists, the trial is unscored until a later run", async () => {
  const [stateDirectory, outputDirectory] = [createTempDirectory(), createTempDirectory()];
  const run = `echo >>${stateDirectory}/attempts; test -e ${stateDirectory}/repaired || exit 75; node checks.mjs`;
  const task = createTaskDirectory({ evaluators: [unitEvaluator, { ...isolatedEvaluator, run }] });
  const args = [
    'run',
    ...HOST_FLAGS,
    '--tasks',
    task,
    '--agent-command',
    `echo >>${stateDirectory}/agent; ${SOLVE_COMMAND}`,
    '--out',
    outputDirectory,
  ];
  const countLines = (file) => execFileSync('wc', ['-l', join(stateDirectory, file)], { encoding: 'utf8' }).trim()[0];

  expect(await runCli(args)).toMatchObject({ code: 3, stdout: expect.stringContaining('1 unscored') });
  expect([countLines('attempts'), countLines('agent')]).toEqual(['3', '1']);
  expect(readTrials(outputDirectory)[0].readFile('patch.diff')).toContain('42');

  writeFiles(stateDirectory, { repaired: '' });
  expect((await runCli(args)).code).toBe(0);
  expect(readTrials(outputDirectory).map(({ result }) => result.resolved)).toEqual([true]);
  expect(readdirSync(join(outputDirectory, '.replaced'))).toEqual(['command']);
});

test('an outage of the registry is not attributed to a patch that changes a manifest', async () => {
  const stateDirectory = createTempDirectory();
  const task = createTaskDirectory({
    environment: { manifests: 'notes.txt', setup: `test ! -e ${stateDirectory}/outage` },
  });
  const command = `${SOLVE_COMMAND}; echo more >>notes.txt; touch ${stateDirectory}/outage`;
  const { result } = await runTrials([...HOST_FLAGS, '--tasks', task, '--agent-command', command], {
    env: { XDG_CACHE_HOME: stateDirectory },
  });
  expect(result).toMatchObject({
    status: 'unscored',
    reason: expect.stringContaining("Even the task's own dependencies"),
  });
});

test('an item that its evaluator does not report in time is an error, and llm items are omitted', async () => {
  const run = 'if grep -qs 42 "$RUBRICON_SOURCE/answer.js"; then sleep 100; fi';
  const task = createTaskDirectory(
    { extends: 'more.yml', evaluators: [unitEvaluator, { ...isolatedEvaluator, run, timeout: 1 }] },
    { 'more.yml': 'rubric: [{id: tidy, method: llm, description: Tidy.}]' },
  );
  const { outcomes, stdout } = await runTrials([...HOST_FLAGS, '--tasks', task, '--agent', 'reference']);
  expect(outcomes).toEqual({ exports: 'pass', serves: 'error' });
  expect(stdout).toMatch(/33.33%.*llm items are omitted.*1 item ended in an error/s);
});

test('a patch over the size limit scores 0, with the reason in each item', async () => {
  const { result } = await runTrials([
    ...HOST_FLAGS,
    '--tasks',
    createTaskDirectory(),
    '--agent-command',
    `${SOLVE_COMMAND}; head -c 60000000 /dev/zero >big`,
  ]);
  expect(result.items.map(({ message }) => message)).toEqual(
    Array(2).fill('The patch is over the limit of 50 MiB or 10,000 files'),
  );
});

test('two runs never write to the same directory', async () => {
  const outputDirectory = createTempDirectory();
  const args = [
    'run',
    ...HOST_FLAGS,
    '--tasks',
    createTaskDirectory(),
    '--agent-command',
    'sleep 100',
    '--out',
    outputDirectory,
  ];
  const first = runCli(args);
  await expect.poll(() => existsSync(join(outputDirectory, 'run.json')), POLL_OPTIONS).toBe(true);
  const second = await runCli(args);
  first.child.kill('SIGTERM');
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('Another run is writing') });
  expect((await first).code).toBe(143);
});

test('rubricon.yml is found, its paths are relative to it, and flags override its keys', async () => {
  const cwd = createTaskDirectory(
    {},
    {
      'rubricon.yml': `tasks: .\nsandbox: Host\ntrials: 5\narms:\n  - id: mine\n    command: echo $VERSION\n    env: {VERSION: 1.10}\n  - noop\n`,
    },
  );
  const { trials, readFile } = await runTrials(['--trials', '1', '--agent', 'mine'], { cwd });
  expect(trials).toHaveLength(1);
  expect(readFile('logs/agent.log')).toBe('1.10\n');
});

test.each([
  [['run', '--agent', 'refrence'], 'Did you mean "reference"?'],
  [['run', '--agent', 'noop', '--trials', '0'], 'trials: '],
  [['run', '--agent', 'noop', '--sandbox', 'vm'], 'sandbox: '],
  [['run', '--agent', 'noop', '--tasks', 'nothing'], 'No task matches'],
  [['run', '--config', 'none.yml'], 'none.yml: no such file'],
  [['run', '--config', 'bad.yml'], 'bad.yml:2: trails: unknown key. Did you mean "trials"?'],
  [['run'], 'nothing to measure'],
  [['run', '--wrong'], 'unknown option'],
  [['report', 'truncated'], 'result.json: '],
  [['report', 'newer'], 'result.json: format: 2 is newer'],
  [['report', 'none'], 'none: no such directory'],
])('%j exits with 2 and names the cause', async (args, cause) => {
  const cwd = createTempDirectory({
    'bad.yml': 'arms: noop\ntrails: 3\n',
    'truncated/a/result.json': '{"format": 1,',
    'newer/a/result.json': JSON.stringify({ ...createResultFixture({ unit: 'p' }), format: 2 }),
  });
  expect(await runCli(args, { cwd })).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test("report reads other tools' results, at any depth below the directory", async () => {
  const directory = createTempDirectory({
    'a/b/c/result.json': `\uFEFF${JSON.stringify(createResultFixture({ static: 'p', e2e: 'f' }))}`,
    'd/result.json': JSON.stringify(createResultFixture({ task: 'other', unit: 'p' })),
  });
  expect((await runCli(['report', directory, directory, '--format', 'markdown'])).stdout).toMatch(
    /\| `arm` \| 66.67% .* \| 2 \|/,
  );
});
