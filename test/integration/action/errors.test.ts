import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { createConfigFiles, PROJECT_FILES, SCRIPT_ARM } from '../../fixtures/project-repository.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

const ALLOW_ALL = { allow: 'no-key inconclusive regression' };

const startProject = (files) => startMockProject({ ...PROJECT_FILES, ...files });

function createModelFiles(model, otherArms = []) {
  const arm = { id: 'mine', command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
  return { ...createConfigFiles({ arms: [arm, ...otherArms] }), 'agent.mjs': MINIMAL_AGENT_SOURCE };
}

function createPreloadEnv(script) {
  return { NODE_OPTIONS: `--require=${join(createTempDirectory({ 'preload.cjs': script }), 'preload.cjs')}` };
}

/** Returns variables with which `Promise.all` throws a TypeError when called below the function `functionName`. */
function injectDefect(functionName, { isUncaught = false } = {}) {
  const script = `const all = Promise.all.bind(Promise);
    const throwDefect = () => { throw new TypeError('injected defect'); };
    Promise.all = (values) => {
      if (new Error().stack.includes('${functionName} ')) ${isUncaught ? 'setImmediate(throwDefect)' : 'throwDefect()'};
      return all(values);
    };`;
  return createPreloadEnv(script);
}

const INTERNAL_ERROR = {
  code: 1,
  outputs: { verdict: 'error' },
  stdout: expect.stringMatching(/::error::.*TypeError: injected defect%0Aat /),
  summary: expect.stringMatching(/^## .*\n\n\*\*❌ Internal error.*\n\n.*\n {4}TypeError: injected defect\n {4}at /),
};

test("a rejected API key fails the check with the provider's redacted message, until a rerun succeeds", async () => {
  let isRejected = true;
  const solve = createSequenceScript({ shell: SOLVE_COMMAND });
  const error = { status: 401, message: `The account of ${MOCK_API_KEY} is suspended` };
  const { model } = await startMockModel((view) => (isRejected ? { error } : solve(view)));
  const { github, repository } = await startProject(createConfigFiles({ arms: 'reference', gate: {} }));
  const run = repository.openPullRequest(createModelFiles(model, ['reference']));
  const inputs = { 'tool-secrets': `THE_MODEL_KEY=${MOCK_API_KEY}`, jobs: '1' };
  const runShard = (attempt) => runStep(github, run, { ...inputs, step: 'run', shard: '1' }, { attempt });

  await runStep(github, run, { ...inputs, step: 'plan' });
  await runStep(github, run, { ...inputs, step: 'run', shard: '2' });
  expect(await runShard(1)).toMatchObject({ code: 1 });
  expect(await runStep(github, run, { step: 'summary', ...ALLOW_ALL })).toMatchObject({ code: 1 });
  expect(github.comments[0].body).toMatch(/Configuration error.*The account of \S+ is suspended/);
  expect(github.comments[0].body).not.toContain(MOCK_API_KEY);

  isRejected = false;
  expect(await runShard(2)).toMatchObject({ code: 0 });
  expect(await runStep(github, run, { step: 'summary' }, { attempt: 2 })).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass' },
  });
});

test("a pull request that fixes the base commit's configuration passes only with the label", async () => {
  const { model } = await startMockModel(createSequenceScript({ shell: SOLVE_COMMAND }));
  const { github, repository, pushRun } = await startProject(
    createModelFiles({ ...model, key: 'WRONG_KEY' }, ['reference']),
  );
  const inputs = {
    'tool-secrets': `THE_MODEL_KEY=${MOCK_API_KEY}\nWRONG_KEY=sk-wrong-1234`,
    trials: '2',
    ...ALLOW_ALL,
  };
  expect(await runStep(github, pushRun, inputs)).toMatchObject({ code: 1 });
  expect(github.artifacts.filter(({ name }) => name.includes('~baseline~'))).toEqual([]);

  const run = repository.openPullRequest(createModelFiles(model, ['reference']));
  expect(await runStep(github, run, inputs)).toMatchObject({
    code: 1,
    summary: expect.stringMatching(/base commit cannot be benchmarked.*Wrong key.*add the label/),
  });
  github.labelEvents.push({ event: 'labeled', label: { name: 'rubricon-accept' }, actor: { login: 'maintainer' } });
  expect(await runStep(github, run, { step: 'summary' }, { attempt: 2 })).toMatchObject({
    code: 0,
    outputs: { rpr: '1' },
  });
});

test('a defect in any step is reported with its stack trace, and no value of allow accepts it', async () => {
  const { github, repository, pushRun } = await startProject(
    createConfigFiles({ arms: SCRIPT_ARM, trials: 3, gate: {} }),
  );
  await runStep(github, pushRun);
  const run = repository.openPullRequest({ 'README.md': '' });
  let attempt = 0;
  const runAction = (step, inputs, env) =>
    runStep(github, run, { step, jobs: '1', ...ALLOW_ALL, ...inputs }, { attempt, env });
  async function expectInternalError(step, inputs, env) {
    attempt++;
    expect(await runAction(step, inputs, env)).toMatchObject({ code: 1, stdout: INTERNAL_ERROR.stdout });
    if (step !== 'summary') expect(await runAction('summary')).toMatchObject(INTERNAL_ERROR);
    expect(github.comments[0].body).toContain('injected defect');
    github.comments.length = 0;
    attempt++;
  }

  await expectInternalError('plan', {}, injectDefect('collectProvenance'));
  await runAction('plan');
  await expectInternalError('run', { shard: '1' }, injectDefect('collectProvenance', { isUncaught: true }));
  await runAction('run', { shard: '1' });
  await expectInternalError('round', { round: '2' }, injectDefect('collectRoundResults'));
  await runAction('round', { round: '2' });
  await expectInternalError('summary', {}, injectDefect('collectRoundResults'));
  expect(await runAction('summary')).toMatchObject({ code: 0, outputs: { verdict: 'inconclusive' } });
});

test('an outage of the artifact service is retried, logged for debugging, and has no stack trace in its error', async () => {
  const { github, pushRun } = await startProject({});
  github.unreachableNamePattern = /plan/;
  const { code, stdout } = await runStep(github, pushRun, { step: 'plan' });
  expect(code).toBe(1);
  expect(stdout).toMatch(/^::debug::Attempt 3: .*The runner was lost$/m);
  expect(stdout).toMatch(/^::error::Failed to CreateArtifact.*The runner was lost$/m);
  expect(await runStep(github, pushRun, { step: 'summary', 'plan-result': 'failure', ...ALLOW_ALL })).toMatchObject({
    code: 1,
    summary: expect.stringContaining('Inconclusive.** Planning failed'),
  });
});

test('an agent command that does not exist is a configuration error', async () => {
  const { github, repository } = await startProject({ 'rubricon.yml': '' });
  const run = repository.openPullRequest(createConfigFiles({ arms: { command: 'no-such-agent' }, gate: {} }));
  expect(await runStep(github, run, ALLOW_ALL)).toMatchObject({ code: 1 });
  expect(github.comments[0].body).toMatch(/Configuration error.*no-such-agent/);
});

test('a push whose agent never worked stores no baseline', async () => {
  const { github, pushRun } = await startProject({ 'agent.sh': 'exit 1' });
  expect(await runStep(github, pushRun)).toMatchObject({ code: 1, summary: expect.stringContaining('never worked') });
  expect(github.artifacts.filter(({ name }) => name.includes('~baseline~'))).toEqual([]);
});

test('a shard stops before its job ends, and uploads its results', async () => {
  const { github, pushRun } = await startProject({ 'agent.sh': 'sleep 600' });
  // The deadline's timer is the only one of more than five hours.
  const script = `const original = setTimeout;
    globalThis.setTimeout = (callback, ms, ...args) => original(callback, ms > 5 * 3600e3 ? 3000 : ms, ...args);`;
  const { code, stdout } = await runStep(github, pushRun, {}, { env: createPreloadEnv(script) });
  expect(stdout).toMatch(/::error::The job reached "job-minutes" \(360\).*::error::inconclusive/s);
  expect(github.artifacts.map(({ name }) => name)).toContain('rubricon-benchmark~results-1');
  expect(code).toBe(1);
});
