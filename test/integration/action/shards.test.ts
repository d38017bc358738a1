import { expect, test } from 'vitest';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { createConfigFiles, PROJECT_FILES } from '../../fixtures/project-repository.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

async function planTwoShards(settings = { arms: ['reference', 'noop'], gate: {} }, files = {}, inputs = {}) {
  const { github, repository } = await startMockProject({ 'README.md': '' });
  const run = repository.openPullRequest({ ...PROJECT_FILES, ...createConfigFiles(settings), ...files });
  const runAction = (step, stepInputs, options) => runStep(github, run, { step, ...inputs, ...stepInputs }, options);
  expect((await runAction('plan')).outputs).toEqual({ shards: '2', matrix: '{"shard":[1,2]}', more: 'false' });
  return { github, runAction };
}

test('a lost job makes the verdict inconclusive, and a rerun neither loses nor duplicates a trial', async () => {
  const { github, runAction } = await planTwoShards();
  const forgedComment = { issue: 7, user: { type: 'User' }, body: '<!-- rubricon:benchmark -->' };
  github.comments.push(...Array.from({ length: 120 }, (_, index) => ({ ...forgedComment, id: index + 1 })));

  await runAction('run', { shard: '1' });
  expect(await runAction('summary')).toMatchObject({
    code: 1,
    outputs: { verdict: 'inconclusive' },
    summary: expect.stringContaining('1 absent'),
  });

  expect((await runAction('run', { shard: '1' }, { attempt: 2 })).stdout).not.toContain('Started');
  await runAction('run', { shard: '2' }, { attempt: 2 });
  github.downloads.length = 0;
  github.rateLimitedRequestCount = 1;
  expect(await runAction('summary', {}, { attempt: 2 })).toMatchObject({
    code: 0,
    outputs: { rpr: '1', verdict: 'pass' },
  });
  expect(github.downloads.filter((name) => name.includes('trial-'))).toEqual([]);
  expect(github.comments).toHaveLength(121);
  expect(github.comments[120].body).toMatch(/`reference` \| 100.00% .* \| 1 \|\n\| `noop` \| 0.00% .* \| 1 \|/);
});

test("the trials of a job that uploaded no result list are read from their artifacts, and an older commit's run does not comment", async () => {
  const { github, runAction } = await planTwoShards();
  await Promise.all(['1', '2'].map((shard) => runAction('run', { shard })));
  github.artifacts = github.artifacts.filter(({ name }) => !name.includes('results-'));
  github.pullHead = 'a newer commit';
  expect(await runAction('summary')).toMatchObject({
    code: 0,
    summary: expect.stringContaining('| `reference` | 100.00% |'),
  });
  expect(github.comments).toEqual([]);
});

test('an upload that fails loses no finished trial and counts none twice', async () => {
  const { github, runAction } = await planTwoShards();
  // The first trial has only its own artifact, from the third attempt. The second is only in a list, from the second.
  github.interruptedNamePattern = /results-1|reference.*trial-1(~try-2)?$|noop|results-2$/;
  const shardResults = await Promise.all(['1', '2'].map((shard) => runAction('run', { shard })));
  expect(shardResults).toMatchObject([
    { code: 0 },
    { code: 0, stdout: expect.stringContaining('could not be uploaded') },
  ]);
  const { code, summary } = await runAction('summary');
  expect(summary).toMatch(/`reference` \| 100.00% .* \| 1 \|\n\| `noop` \| 0.00% .* \| 1 \|/);
  expect(code).toBe(0);

  github.artifacts.find(({ name }) => name.endsWith('results-2~try-2')).size = 2 ** 30;
  expect(await runAction('summary', {}, { attempt: 2 })).toMatchObject({
    code: 1,
    summary: expect.stringContaining('480 MiB'),
  });
});

test('a duplicate name, mismatched settings and invalid inputs are rejected, and never pass', async () => {
  const { runAction } = await planTwoShards();
  const matchFailure = (message) => ({ code: 1, stdout: expect.stringContaining(message) });
  expect(await runAction('plan')).toMatchObject(matchFailure('its own "name"'));
  expect(await runAction('summary', { 'plan-result': 'failure' })).toMatchObject(matchFailure('Planning failed'));
  expect(await runAction('plan', { name: 'second' })).toMatchObject({ code: 0 });
  expect(await runAction('run', { shard: '1', agent: 'noop' })).toMatchObject(matchFailure('other tasks or settings'));
  expect(await runAction('walk')).toMatchObject(matchFailure('::error::The input "step"'));
});

test("each job gets its part of the run's budget, and starts no trial that does not fit in its time", async () => {
  const { server, model } = await startMockModel(() => ({ shell: 'true' }));
  const arms = {
    id: 'mine',
    command: 'node "$RUBRICON_TOOL/agent.mjs"',
    files: 'agent.mjs',
    model: { ...model, key: undefined },
  };
  const { runAction } = await planTwoShards(
    { arms, trials: 2, budget: { run: { tokens: 4000 } } },
    { 'agent.mjs': MINIMAL_AGENT_SOURCE },
    { 'model-key': MOCK_API_KEY },
  );
  expect((await runAction('run', { shard: '1' })).stdout).toContain("unscored: The run's budget is spent");
  expect(server.requests).toHaveLength(2);
  expect(await runAction('run', { shard: '2', 'job-minutes': '5' })).toMatchObject({ code: 1 });
  expect(server.requests).toHaveLength(2);
});
