import { expect, test } from 'vitest';
import { createTaskDirectory, SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, runConfig, SKILL_FILES, startMockModel } from '../../fixtures/models.ts';
import { commitFiles } from '../../fixtures/project-repository.ts';
import { readAllFiles, runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

function runMinimalAgent(model, config = {}, files = {}, env = {}) {
  const arms = { id: 'small', command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
  return runConfig(
    { tasks: createTaskDirectory(), sandbox: 'host', arms, ...config },
    { 'agent.mjs': MINIMAL_AGENT_SOURCE, ...files },
    env,
  );
}

test('a custom command gets a model, tokens, cost and a trajectory, but not the key', async () => {
  const { server, model } = await startMockModel(createSequenceScript({ shell: `env; ${SOLVE_COMMAND}` }));
  const { result, readFile, outputDirectory } = await runMinimalAgent(model, {
    prices: { 'scripted-model': { input: 0, output: 1e6 } },
  });
  expect(result).toMatchObject({ resolved: true, arm: { model: 'scripted-model' }, usage: server.getUsage() });
  expect(result.usage.costUsd).toBeCloseTo(server.getUsage().outputTokens);
  const { steps } = JSON.parse(readFile('trajectory.json'));
  expect(steps.map(({ source }) => source)).toEqual(['user', 'agent', 'agent']);
  expect(steps[1].observation.results[0].content).toContain('OPENAI_API_KEY=rubricon-');
  expect(readAllFiles(outputDirectory)).not.toMatch(new RegExp(`${MOCK_API_KEY}|\\[secret\\]`));
});

test.each([429, 500])('persistent responses with status %i make a trial unscored, not 0', async (status) => {
  const { model } = await startMockModel(() => ({ error: { status } }));
  const { result, code } = await runMinimalAgent({ ...model, 'retry-timeout': 0.1 });
  expect(result).toMatchObject({ status: 'unscored', items: [], reason: expect.stringContaining(`${status}`) });
  expect(code).toBe(3);
});

test('a transient outage costs the trial only a second attempt', async () => {
  let attemptCount = 0;
  const solveScript = createSequenceScript({ shell: SOLVE_COMMAND });
  const { model } = await startMockModel((view) => {
    if (view.toolResultCount === 0) attemptCount++;
    return attemptCount === 1 && view.toolResultCount === 1 ? { error: { status: 503 } } : solveScript(view);
  });
  const { result } = await runMinimalAgent({ ...model, 'retry-timeout': 0.1 });
  expect(result).toMatchObject({ resolved: true, usage: { requests: 2 }, retriedUsage: { requests: 1 } });
});

test('an agent that only prints "429 rate limit" and exits is graded', async () => {
  const { model } = await startMockModel(createSequenceScript());
  const { result } = await runMinimalAgent(model, { arms: { command: 'echo 429 rate limit; exit 1', model } });
  expect(result).toMatchObject({ status: 'graded', ending: 'failed', resolved: false });
});

test('a wrong or missing key stops the run at once, and names its variable', async () => {
  const { server, model } = await startMockModel(createSequenceScript());
  const config = { trials: 20, concurrency: 1 };
  await expect(runMinimalAgent(model, config, {}, { THE_MODEL_KEY: 'sk-wrong-0123456789' })).rejects.toThrow(
    'rejects the key in THE_MODEL_KEY',
  );
  expect(server.requests.length).toBeLessThanOrEqual(2);
  await expect(runMinimalAgent(model, config, {}, { THE_MODEL_KEY: '' })).rejects.toThrow(
    'needs the secret THE_MODEL_KEY',
  );
});

test("a trial's budget stops the agent, which is graded, and the run's budget leaves later trials unscored", async () => {
  const { server, model } = await startMockModel(() => ({ shell: SOLVE_COMMAND }));
  const budget = { trial: { tokens: 3000 }, run: { tokens: 5000 } };
  const { trials } = await runMinimalAgent(model, { budget, trials: 3, concurrency: 1 });
  const unscored = { status: 'unscored', reason: "The run's budget is spent" };
  expect(trials.map(({ result }) => result)).toMatchObject([{ ending: 'budget', resolved: true }, unscored, unscored]);
  expect(server.requests).toHaveLength(5);
  await expect(runMinimalAgent(model, { budget: { run: { usd: 1 } } })).rejects.toThrow(
    'needs the price of scripted-model',
  );
});

test("a tool cannot be given the model's key", async () => {
  const { model } = await startMockModel(createSequenceScript());
  await expect(runMinimalAgent(model, { arms: { command: 'env', model, secrets: 'THE_MODEL_KEY' } })).rejects.toThrow(
    'must not enter a sandbox',
  );
});

test('one key is never sent to two providers by default', async () => {
  const mockModels = await Promise.all(
    ['one', 'other'].map((name) => startMockModel(createSequenceScript(), 'openai', name)),
  );
  const models = mockModels.map(({ model }) => ({ ...model, key: undefined }));
  await expect(runMinimalAgent(models, {}, {}, { RUBRICON_MODEL_KEY: MOCK_API_KEY })).rejects.toThrow(
    'Set "key" on each model',
  );
});

test('a skill, from a commit of a repository, creates a pair of arms with the same prompt', async () => {
  const repository = createTempDirectory();
  const skill = { repository, commit: commitFiles(repository, SKILL_FILES), path: 'skill' };
  commitFiles(repository, { 'skill/SKILL.md': 'A later version' });
  const readSkillStep = { shell: `cat "$RUBRICON_SKILLS"/*/*.md && ${SOLVE_COMMAND}` };
  const { server, model } = await startMockModel(createSequenceScript(readSkillStep));
  const { trials, outputDirectory, stdout } = await runMinimalAgent(
    model,
    { skill },
    {},
    { XDG_CACHE_HOME: createTempDirectory() },
  );

  const resultsByArmId = Object.fromEntries(trials.map(({ result }) => [result.arm.id, result]));
  expect(resultsByArmId.small).toMatchObject({ arm: { skill: false }, resolved: false });
  expect(resultsByArmId['small-skill']).toMatchObject({ arm: { skill: true }, resolved: true, skillOpened: true });
  expect(new Set(server.requests.map(({ view }) => view.userText)).size).toBe(1);
  expect(stdout).toContain('+100.00');
  const { skillStudy } = JSON.parse((await runCli(['report', outputDirectory, '--format', 'json'])).stdout);
  expect(skillStudy).toMatchObject({ delta: 1, better: 1, worse: 0, same: 0 });
});
