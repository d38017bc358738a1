import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { readAllFiles, readTrials, runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const createTaskWithLlmItem = () =>
  createTaskDirectory(
    { extends: 'more.yml' },
    { 'more.yml': 'rubric: [{id: plain, method: llm, description: It is a plain number.}]' },
  );
const PASSING_RESPONSE = {
  text: JSON.stringify({
    items: [
      { id: 'plain', pass: true, reason: 'Yes.', evidence: [{ file: 'answer.js', quote: 'module.exports = 42;' }] },
    ],
  }),
};
const createCliOptions = (config) => ({
  cwd: createTempDirectory({ 'rubricon.yml': stringify({ sandbox: 'host', ...config }) }),
  env: { THE_MODEL_KEY: MOCK_API_KEY, XDG_CACHE_HOME: createTempDirectory() },
});

test('regrade applies new evaluators and a judge to saved patches, without the agent, and keeps the earlier result', async () => {
  const [tasks, stateDirectory, outputDirectory] = [
    createTaskWithLlmItem(),
    createTempDirectory(),
    createTempDirectory(),
  ];
  const command = `echo working; printf '\\000' >new.bin; rm old.txt; mkdir ${stateDirectory}/once && ${SOLVE_COMMAND}`;
  const originalRun = await runTrials(['--agent-command', command], createCliOptions({ tasks }));
  const originalFiles = readAllFiles(originalRun.outputDirectory);

  const { server, model } = await startMockModel(() => PASSING_RESPONSE);
  writeFiles(tasks, {
    'tests/answer.js': "require('node:test')('exports', () => require('node:assert').fail('stricter'));",
  });
  const { stdout } = await runCli(
    ['regrade', originalRun.outputDirectory, '--out', outputDirectory],
    createCliOptions({ tasks, judge: model }),
  );
  const [{ outcomes, readFile, result }] = readTrials(outputDirectory);
  expect(outcomes).toEqual({ exports: 'fail', serves: 'pass', plain: 'pass' });
  expect(result).toMatchObject({
    judge: expect.stringContaining('scripted-model'),
    judgeUsage: { outputTokens: server.getUsage().outputTokens },
  });
  expect([readFile('patch.diff'), readFile('logs/agent.log')]).toEqual([
    originalRun.readFile('patch.diff'),
    'working\n',
  ]);
  expect(stdout).toContain('judged by scripted-model');
  expect(readAllFiles(originalRun.outputDirectory)).toBe(originalFiles);
  expect((await runCli(['report', originalRun.outputDirectory, outputDirectory])).code).toBe(2);

  writeFiles(tasks, { 'instruction.md': 'Something else.' });
  const rejectedRegrade = await runCli(
    ['regrade', originalRun.outputDirectory, '--out', createTempDirectory()],
    createCliOptions({ tasks }),
  );
  expect(rejectedRegrade).toMatchObject({ code: 2, stderr: expect.stringContaining('must run again') });
});

test("a judge's outage leaves a trial unscored, and resuming does not run the agent again", async () => {
  let isJudgeDown = true;
  const { model } = await startMockModel(() =>
    isJudgeDown ? { error: { status: 500, headers: { 'retry-after-ms': '1' } } } : PASSING_RESPONSE,
  );
  const [stateDirectory, outputDirectory] = [createTempDirectory(), createTempDirectory()];
  const cliOptions = createCliOptions({
    tasks: createTaskWithLlmItem(),
    judge: model,
    arms: { command: `mkdir ${stateDirectory}/once && ${SOLVE_COMMAND}` },
  });
  expect((await runCli(['run', '--out', outputDirectory], cliOptions)).code).toBe(3);
  isJudgeDown = false;
  expect((await runCli(['run', '--out', outputDirectory], cliOptions)).code).toBe(0);
  expect(readTrials(outputDirectory)[0].outcomes).toEqual({ exports: 'pass', serves: 'pass', plain: 'pass' });
});

test('a secret from the config reaches no file or report, and regrade restores the patch that contains it', async () => {
  const secret = 'made-up-7c41e09b2d';
  const tasks = createTaskDirectory();
  // The answer depends on the secret's exact text, so the redacted code fails.
  const command = `echo "$UNHEARD_OF"; echo "module.exports = 24 + '$UNHEARD_OF'.length;" >answer.js`;
  const optionsWithSecret = createCliOptions({ tasks, arms: { command, env: { UNHEARD_OF: secret } } });
  const originalRun = await runTrials([], optionsWithSecret);
  expect(originalRun.readFile('patch.diff')).toContain("24 + '[secret]'.length");

  const [restoredDirectory, redactedDirectory] = [createTempDirectory(), createTempDirectory()];
  const [manifest, ...regrades] = await Promise.all([
    runCli(['report', originalRun.outputDirectory, '--format', 'manifest']),
    runCli(['regrade', originalRun.outputDirectory, '--out', restoredDirectory], optionsWithSecret),
    runCli(['regrade', originalRun.outputDirectory, '--out', redactedDirectory], createCliOptions({ tasks })),
  ]);
  expect(regrades.map(({ code }) => code)).toEqual([0, 3]);
  expect(readTrials(restoredDirectory)[0].outcomes).toEqual({ exports: 'pass', serves: 'pass' });
  expect(regrades[1].stdout).toContain('Set the secrets of the original run');
  expect(manifest.stdout).toContain('UNHEARD_OF');
  expect(
    [originalRun.outputDirectory, restoredDirectory, redactedDirectory].map(readAllFiles).join() + manifest.stdout,
  ).not.toContain(secret);
});
