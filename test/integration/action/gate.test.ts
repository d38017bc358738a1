import { expect, test } from 'vitest';
import { MOCK_API_KEY } from '../../fixtures/models.ts';
import { createConfigFiles, PROJECT_FILES, runGitSync, SCRIPT_ARM } from '../../fixtures/project-repository.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

const BROKEN_AGENT_FILES = { 'agent.sh': 'true' };

const createLabelEvent = (login) => ({ event: 'labeled', label: { name: 'rubricon-accept' }, actor: { login } });

test("a pull request's config cannot loosen its gate, and only a maintainer's label accepts the change", async () => {
  const { github, repository, pushRun } = await startMockProject(PROJECT_FILES);
  await runStep(github, pushRun);
  const run = repository.openPullRequest({
    ...BROKEN_AGENT_FILES,
    ...createConfigFiles({ gate: { tolerance: '100 points', deterministic: 'mine' } }),
  });
  github.labelEvents.push(createLabelEvent('outsider'));
  const firstResult = await runStep(github, run);
  expect(firstResult).toMatchObject({ code: 1, outputs: { verdict: 'regression', rpr: '0', change: '-1' } });
  expect(firstResult.stdout).toContain('Planned 1 trial in 1 shard');
  expect(github.comments[0].body).toContain(firstResult.summary);

  github.labelEvents.push(...Array(120).fill({ event: 'mentioned' }), createLabelEvent('maintainer'));
  expect(await runStep(github, run, { step: 'summary' }, { attempt: 2 })).toMatchObject({
    code: 0,
    summary: expect.stringContaining('Accepted as deliberate'),
  });
});

test.each([
  ['has expired', (artifact) => Object.assign(artifact, { expired: true })],
  ['is from a pull request', (_, run) => Object.assign(run, { eventName: 'pull_request' })],
  ['is from a fork', (_, run) => Object.assign(run, { repositoryId: 2 })],
  ['is from a run of another commit', (_, run) => Object.assign(run, { sha: 'other' })],
])("a baseline that %s is not used: the base commit's arms run too", async (_, invalidateBaseline) => {
  const { github, repository, pushRun } = await startMockProject(PROJECT_FILES);
  await runStep(github, pushRun);
  invalidateBaseline(
    github.artifacts.find(({ name }) => name.includes('~baseline~')),
    pushRun,
  );
  const { stdout, outputs } = await runStep(github, repository.openPullRequest(BROKEN_AGENT_FILES));
  expect(stdout).toContain('Planned 2 trials in 2 shards');
  expect(outputs.verdict).toBe('regression');
});

test('a baseline that is older than max-age is not used', async () => {
  const { github, repository, pushRun } = await startMockProject({
    ...PROJECT_FILES,
    ...createConfigFiles({ gate: { 'max-age': '0.00001 hours' } }),
  });
  await runStep(github, pushRun);
  const { stdout } = await runStep(github, repository.openPullRequest(BROKEN_AGENT_FILES), { step: 'plan' });
  expect(stdout).toMatch(/older than.*Planned 2 trials/s);
});

test('a baseline that lacks a task of the base commit is not used, also in a merge queue', async () => {
  const otherTaskFiles = { 'other/task.yml': 'id: other\nextends: ../task/task.yml' };
  const { github, repository, pushRun } = await startMockProject({
    ...PROJECT_FILES,
    ...otherTaskFiles,
    ...createConfigFiles({ tasks: ['task', 'other'] }),
  });
  await runStep(github, pushRun, { tasks: 'task' });
  const { sha } = repository.openPullRequest(createConfigFiles());
  const event = {
    merge_group: { base_sha: pushRun.sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${pushRun.sha}` },
  };
  const { code, summary } = await runStep(github, repository.startRun('merge_group', sha, event));
  expect(summary).toMatch(/Inconclusive.*`other` .* removed.*lacks some of its arms or tasks/s);
  expect(code).toBe(1);
});

test('the base is the commit that the pull request was merged into, even if the event names an older one', async () => {
  const { github, repository, pushRun } = await startMockProject({ ...PROJECT_FILES, ...BROKEN_AGENT_FILES });
  repository.push(PROJECT_FILES);
  const run = repository.openPullRequest(BROKEN_AGENT_FILES);
  run.event.pull_request.base.sha = pushRun.sha;
  expect((await runStep(github, run)).outputs.verdict).toBe('regression');
});

test('a failed plan, an invalid base commit and an invalid baseline ref fail the check with their reason', async () => {
  const { github, repository } = await startMockProject({ ...PROJECT_FILES, 'rubricon.yml': 'trails: 3' });
  const matchFailure = (pattern) => ({
    code: 1,
    outputs: { verdict: 'inconclusive' },
    summary: expect.stringMatching(pattern),
  });
  expect(await runStep(github, repository.openPullRequest({ 'README.md': '' }))).toMatchObject(
    matchFailure(/Planning failed.*unknown key/),
  );
  expect(github.comments[0].body).toContain('Planning failed');
  expect(await runStep(github, repository.openPullRequest(createConfigFiles()))).toMatchObject(
    matchFailure(/base commit cannot be benchmarked.*unknown key/),
  );
  expect(await runStep(github, repository.push(PROJECT_FILES), { baseline: 'v9' })).toMatchObject(
    matchFailure(/not a tag or branch/),
  );
  runGitSync(repository.directory, 'tag', 'v2');
  expect(
    await runStep(github, repository.startRun('push', runGitSync(repository.directory, 'rev-parse', 'HEAD'), {}), {
      baseline: 'v2',
    }),
  ).toMatchObject(matchFailure(/is the commit under test/));
});

test("Dependabot's run without a key has no shard and fails, unless no-key is allowed", async () => {
  const arms = { command: 'true', model: { name: 'any', key: 'ABSENT_KEY' } };
  const { github, repository } = await startMockProject({ ...PROJECT_FILES, ...createConfigFiles({ arms }) });
  const run = { ...repository.openPullRequest({ 'README.md': '' }), actor: 'dependabot[bot]' };
  expect(await runStep(github, run, { step: 'plan' })).toMatchObject({ code: 0, outputs: { shards: '0' } });
  expect(await runStep(github, run, { step: 'summary' })).toMatchObject({
    code: 1,
    summary: expect.stringContaining('Dependabot'),
  });
  expect(await runStep(github, run, { step: 'summary', allow: 'no-key' })).toMatchObject({
    code: 0,
    outputs: { verdict: 'inconclusive' },
  });
  expect(await runStep(github, repository.openPullRequest({ 'README.md': '' }), { allow: 'no-key' })).toMatchObject({
    code: 1,
  });
});

test('of two baselines of a commit the newer is used, even if its artifact id is lower', async () => {
  const { github, repository, pushRun } = await startMockProject(PROJECT_FILES);
  await runStep(github, pushRun);
  await runStep(github, repository.startRun('push', pushRun.sha, {}));
  const [first, second] = github.artifacts.filter(({ name }) => name.includes('~baseline~'));
  [first.createdAt, second.createdAt] = [second.createdAt, first.createdAt];
  second.bytes = Buffer.from('corrupt');
  const { stdout } = await runStep(github, repository.openPullRequest(BROKEN_AGENT_FILES), { step: 'plan' });
  expect(stdout).toContain('Planned 1 trial in 1 shard');
});

test('a pull request that renames a removed config key is gated on the stored baseline, or fails with instructions', async () => {
  const createConfig = (key) =>
    createConfigFiles({
      arms: { ...SCRIPT_ARM, model: { name: 'unused', 'base-url': 'http://127.0.0.1:9', [key]: 60 } },
    });
  const inputs = { 'model-key': MOCK_API_KEY };
  const { github, repository, pushRun } = await startMockProject({
    ...PROJECT_FILES,
    ...createConfig('retry-timeout'),
  });
  await runStep(github, pushRun, inputs);
  const basePushRun = repository.push(createConfig('patience'));

  const unchangedResult = await runStep(github, repository.openPullRequest({ 'README.md': '' }), {
    ...inputs,
    allow: 'inconclusive',
  });
  expect(unchangedResult).toMatchObject({ code: 1, summary: expect.stringMatching(/Configuration error.*patience/) });

  const renameRun = repository.openPullRequest(createConfig('retry-timeout'));
  expect(await runStep(github, renameRun, inputs)).toMatchObject({
    code: 1,
    summary: expect.stringMatching(/base commit cannot be benchmarked.*patience.*add the label "rubricon-accept"/),
  });
  github.labelEvents.push(createLabelEvent('maintainer'));
  expect(await runStep(github, renameRun, { step: 'summary' }, { attempt: 2 })).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass' },
  });

  // The baseline as an earlier version, which accepted the key, would have stored it for the base commit.
  github.labelEvents.length = 0;
  const baseline = github.artifacts.find(({ name }) => name.includes('~baseline~'));
  Object.assign(baseline, { name: baseline.name.replace(pushRun.sha, basePushRun.sha), run: String(basePushRun.id) });
  const regressedResult = await runStep(
    github,
    repository.openPullRequest({ ...createConfig('retry-timeout'), ...BROKEN_AGENT_FILES }),
    inputs,
  );
  expect(regressedResult.outputs).toMatchObject({ verdict: 'regression', change: '-1' });
});
