import { expect, test } from 'vitest';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { createConfigFiles, PROJECT_FILES } from '../../fixtures/project-repository.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

const listStartedTrials = ({ stdout }) =>
  [...stdout.matchAll(/^Started mine on \S+ #(\d)/gm)]
    .map(([, trial]) => trial)
    .sort()
    .join('');

/** Starts a project whose agent fails once `degradeModel` has been called, as if its model had changed. */
async function startProject(gate, settings) {
  const modelDirectory = createTempDirectory();
  const agentScript = `[ -e ${modelDirectory}/degraded ] || { ${SOLVE_COMMAND}; }`;
  const config = createConfigFiles({ trials: 3, gate, ...settings });
  const project = await startMockProject({ ...PROJECT_FILES, ...config, 'agent.sh': agentScript });
  return { ...project, agentScript, degradeModel: () => writeFiles(modelDirectory, { degraded: '' }) };
}

test('pushes that leave the arm unchanged pool trials up to max-trials, and a degraded model fails no pull request', async () => {
  const { github, repository, pushRun, agentScript, degradeModel } = await startProject({
    'max-trials': 9,
    reuse: { mine: true },
  });
  const startedTrials = [listStartedTrials(await runStep(github, pushRun))];
  for (const text of ['a', 'b', 'c']) {
    startedTrials.push(listStartedTrials(await runStep(github, repository.push({ 'README.md': text }))));
  }
  expect(startedTrials).toEqual(['123', '456', '789', '']);

  const tidiedFiles = { 'agent.sh': `# Tidied.\n${agentScript}` };
  const harmlessResult = await runStep(github, repository.openPullRequest(tidiedFiles));
  expect([harmlessResult.outputs.verdict, listStartedTrials(harmlessResult)]).toEqual(['pass', '123']);

  degradeModel();
  const degradedResult = await runStep(github, repository.openPullRequest(tidiedFiles));
  expect(degradedResult.stdout).toMatch(/No arm continues to round 3.*Round 4 has 3 trials.*Round 5 has 12 trials/s);
  expect(degradedResult).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass', rpr: '0', change: '0' },
    summary: expect.stringContaining('compared with 9 fresh trials'),
  });
});

test('a confirmation that is lost is inconclusive, and a rerun finishes it without repeating a trial', async () => {
  const { github, repository, pushRun } = await startProject({ deterministic: 'mine' }, { trials: 1 });
  await runStep(github, pushRun);
  const run = repository.openPullRequest({ 'agent.sh': 'true' });
  const runAction = (step, inputs, attempt = 1) => runStep(github, run, { step, ...inputs }, { attempt });
  await runAction('plan');
  await runAction('run', { shard: '1' });
  expect((await runAction('round', { round: '2' })).outputs).toMatchObject({ shards: '0', more: 'true' });
  expect((await runAction('round', { round: '4' })).outputs).toMatchObject({ matrix: '{"shard":[2]}' });
  expect(await runAction('summary')).toMatchObject({ code: 1, outputs: { verdict: 'inconclusive' } });

  expect(listStartedTrials(await runAction('run', { shard: '2' }, 2))).toBe('1');
  expect(await runAction('summary', {}, 2)).toMatchObject({
    outputs: { verdict: 'regression' },
    summary: expect.stringContaining('compared with 1 fresh trial'),
  });
});

test('if the base commit cannot run any more, its stored trials decide and the comment says so', async () => {
  const arms = { id: 'mine', command: SOLVE_COMMAND, secrets: 'OLD_SECRET' };
  const { github, repository, pushRun } = await startProject({ deterministic: 'mine' }, { trials: 1, arms });
  await runStep(github, pushRun, { 'tool-secrets': 'OLD_SECRET=old-secret-value' });
  const run = repository.openPullRequest(createConfigFiles({ arms: { id: 'mine', command: 'true' } }));
  expect(await runStep(github, run)).toMatchObject({
    code: 1,
    outputs: { verdict: 'regression' },
    summary: expect.stringMatching(/Not confirmed, since `\w{7}` cannot run.*OLD_SECRET/),
  });
});
