import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { createFailVerdict, formatResponse } from '../../fixtures/judge.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { createConfigFiles, PROJECT_FILES, SCRIPT_ARM } from '../../fixtures/project-repository.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

const INPUTS = { 'tool-secrets': `THE_MODEL_KEY=${MOCK_API_KEY}` };

function createModelArm(model) {
  return { id: 'mine', command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
}

const startProject = (settings, files = {}) =>
  startMockProject({ ...PROJECT_FILES, 'agent.mjs': MINIMAL_AGENT_SOURCE, ...createConfigFiles(settings), ...files });

/** Returns the task with an added `llm` item. */
function createJudgedTask() {
  const task = parse(PROJECT_FILES['task/task.yml']);
  const rubric = [task.rubric, { id: 'readable', method: 'llm', description: 'The change is readable.' }];
  return { 'task/task.yml': stringify({ ...task, rubric }) };
}

test('the shard of a scripted arm has a budget for its judge, even if another arm has a model', async () => {
  const { server, model } = await startMockModel(() => ({ text: '{}' }));
  const settings = {
    arms: ['reference', createModelArm(model)],
    judge: { ...model },
    budget: { run: { tokens: 1e6 } },
  };
  const { github, pushRun } = await startProject(settings, createJudgedTask());
  expect((await runStep(github, pushRun, { ...INPUTS, step: 'plan' })).outputs.shards).toBe('2');
  const { stdout } = await runStep(github, pushRun, { ...INPUTS, step: 'run', shard: '2' });
  expect(stdout).toContain('Started reference');
  expect(stdout).not.toContain('budget');
  expect(server.requests.length).toBeGreaterThan(0);
});

test('shards without a model arm divide the budget for their judge', async () => {
  // One judged trial spends more than half the budget, and less than all of it.
  const { model } = await startMockModel(() => ({ text: '{}', extraOutputTokens: 100_000 }));
  const arms = { ...SCRIPT_ARM, command: `${SOLVE_COMMAND}; echo "// $$" >>answer.js` };
  const settings = { arms, trials: 4, concurrency: 1, judge: model, budget: { run: { tokens: 350_000 } } };
  const { github, pushRun } = await startProject(settings, createJudgedTask());
  expect((await runStep(github, pushRun, { ...INPUTS, step: 'plan', jobs: '2' })).outputs.shards).toBe('2');
  const { stdout } = await runStep(github, pushRun, { ...INPUTS, step: 'run', shard: '1' });
  expect(stdout.match(/unscored: The run's budget is spent/g)).toHaveLength(1);
});

test('a later round gets the unspent budget, and reruns get no additional budget', async () => {
  const { server, model } = await startMockModel(
    createSequenceScript({ shell: SOLVE_COMMAND, extraOutputTokens: 100_000 }),
  );
  const settings = { arms: createModelArm(model), trials: 3, gate: {} };
  const { github, repository, pushRun } = await startProject(settings);
  await runStep(github, pushRun, INPUTS);
  // The first round has two trials. Two thirds of the budget do not cover them, and all of it does not cover three.
  const run = repository.openPullRequest(createConfigFiles({ ...settings, budget: { run: { tokens: 250_000 } } }));
  const runAction = (step, inputs, attempt) =>
    runStep(github, run, { ...INPUTS, step, jobs: '1', ...inputs }, { attempt });
  await runAction('plan');
  expect(await runAction('run', { shard: '1' })).toMatchObject({ code: 0 });
  await runAction('round', { round: '2' });

  server.requests.length = 0;
  for (const attempt of [1, 2, 3]) {
    expect((await runAction('run', { shard: '2' }, attempt)).stdout).toContain("The run's budget is spent");
    expect(server.requests).toHaveLength(1);
  }
});

test('a rerun grades the saved patch of a trial whose grading failed, and does not pay for its agent again', async () => {
  let isJudgeRejecting = true;
  const error = { status: 401, message: 'Invalid key' };
  const verdictText = formatResponse(createFailVerdict('readable'));
  const { model: judge } = await startMockModel(() => (isJudgeRejecting ? { error } : { text: verdictText }));
  const { server: agentServer, model } = await startMockModel(createSequenceScript({ shell: SOLVE_COMMAND }));
  const { github, pushRun } = await startProject({ arms: createModelArm(model), judge }, createJudgedTask());
  const runShard = (attempt) => runStep(github, pushRun, { ...INPUTS, step: 'run', shard: '1' }, { attempt });
  await runStep(github, pushRun, { ...INPUTS, step: 'plan' });
  expect(await runShard(1)).toMatchObject({ code: 1 });
  expect(agentServer.requests.length).toBeGreaterThan(0);

  isJudgeRejecting = false;
  agentServer.requests.length = 0;
  expect((await runShard(2)).stdout).toMatch(/\[1\/1\] mine on tests\/answer #1: \d/);
  expect(agentServer.requests).toEqual([]);
});
