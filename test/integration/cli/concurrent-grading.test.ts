import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, isolatedEvaluator, SOLVE_COMMAND, unitEvaluator } from '../../fixtures/answer-task.ts';
import { MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { readTrials, runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';
import { POLL_OPTIONS } from '../../support/processes.ts';

test("runs an agent while the previous trial is graded, and keeps a finished agent's patch after an interruption", async () => {
  const cwd = createTempDirectory();
  const [startLogPath, releaseFilePath] = [join(cwd, 'started'), join(cwd, 'gate')];
  const blockingEvaluator = {
    ...unitEvaluator,
    run: `until [ -e ${releaseFilePath} ]; do sleep 0.05; done; ${unitEvaluator.run}`,
  };
  const { model } = await startMockModel(createSequenceScript());
  // The second agent is still running when the run is stopped.
  const command = `${SOLVE_COMMAND}; echo >>${startLogPath}; [ "$(wc -l <${startLogPath})" != 2 ] || sleep 600`;
  const tasks = createTaskDirectory({ evaluators: [blockingEvaluator, isolatedEvaluator] });
  const config = { tasks, sandbox: 'host', trials: 2, concurrency: 1, arms: { command, model } };
  writeFileSync(join(cwd, 'rubricon.yml'), stringify(config));
  const startRun = () => runCli(['run', '--out', 'out'], { cwd, env: { THE_MODEL_KEY: MOCK_API_KEY } });
  const countAgentStarts = () => (existsSync(startLogPath) ? readFileSync(startLogPath, 'utf8').length : 0);
  const readResults = () => readTrials(join(cwd, 'out')).map(({ result }) => result);

  const interruptedRun = startRun();
  await expect.poll(countAgentStarts, POLL_OPTIONS).toBe(2);
  interruptedRun.child.kill('SIGINT');
  expect((await interruptedRun).code).toBe(130);
  expect(readResults()).toMatchObject([{ trial: 1, status: 'unscored', items: [], ending: 'finished' }]);

  writeFileSync(releaseFilePath, '');
  expect((await startRun()).code).toBe(0);
  expect(readResults()).toMatchObject([{ resolved: true }, { resolved: true }]);
  expect(countAgentStarts()).toBe(3);
});
