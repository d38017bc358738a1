// The other tests run on the Node that the CLI requires, but GitHub runs the Action's bundle on Node 24.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../fixtures/models.ts';
import { createConfigFiles, PROJECT_FILES, PROJECT_TASK_FILES, SCRIPT_ARM } from '../fixtures/project-repository.ts';
import { startProcess } from '../support/cli.ts';
import { PROJECT_ROOT } from '../support/directories.ts';
import { getNode24Path, runStep, startMockProject } from '../support/github/run-step.ts';
import { readActionFile } from '../support/github/workflow-files.ts';
import { createSequenceScript } from '../support/model-server/index.ts';

const NODE_24_VERSION = expect.stringMatching(/^v24\./);

const readJson = (...segments) => JSON.parse(readFileSync(join(...segments), 'utf8'));

async function createModelArm() {
  const { model } = await startMockModel(createSequenceScript({ shell: SOLVE_COMMAND }));
  return { id: 'mine', command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
}

test('action.yml selects Node 24', () => {
  expect(parse(readActionFile('action.yml')).runs).toEqual({ using: 'node24', main: 'dist/action/index.js' });
});

test.each([
  ['host', createModelArm],
  ['container', () => SCRIPT_ARM],
])('every step of the bundle runs on Node 24, with the %s sandbox', async (sandbox, createArm) => {
  const { github, repository } = await startMockProject({
    ...PROJECT_FILES,
    ...PROJECT_TASK_FILES,
    ...createConfigFiles({ arms: await createArm(), sandbox }),
    'agent.mjs': MINIMAL_AGENT_SOURCE,
  });
  const run = repository.openPullRequest({ 'README.md': '' });
  async function runOnNode24(step, inputs) {
    const commonInputs = { 'tool-secrets': `THE_MODEL_KEY=${MOCK_API_KEY}`, reuse: 'false', cache: 'false' };
    const result = await runStep(github, run, { step, ...commonInputs, ...inputs }, { nodePath: getNode24Path() });
    expect(result.code, result.stdout + result.stderr).toBe(0);
    return result.outputs;
  }

  // One shard is for the head and one for the base commit.
  expect(await runOnNode24('plan')).toMatchObject({ matrix: '{"shard":[1,2]}' });
  for (const shard of ['1', '2']) {
    const { folder: runDirectory } = await runOnNode24('run', { shard });
    expect(readJson(runDirectory, 'run.json').source.node).toEqual(NODE_24_VERSION);
  }
  expect(await runOnNode24('round', { round: '2' })).toMatchObject({ shards: '0' });
  expect(await runOnNode24('summary')).toMatchObject({ verdict: 'pass', rpr: '1', change: '0' });
  expect(github.comments).toHaveLength(1);
  const { folder: siteDirectory } = await runOnNode24('publish');
  expect(readJson(siteDirectory, 'manifest.json').sources).toMatchObject([{ node: NODE_24_VERSION }]);
});

test('the CLI names the Node version that it requires', async () => {
  expect(await startProcess(getNode24Path(), [join(PROJECT_ROOT, 'dist/cli/index.js'), 'list'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Rubricon requires Node 26 or later, but this is Node 24\./),
  });
});
