import { expect, test } from 'vitest';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { createConfigFiles, PROJECT_FILES, SCRIPT_ARM } from '../../fixtures/project-repository.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

const createArm = (id) => ({ ...SCRIPT_ARM, id });
const listStartedTrials = ({ stdout }) =>
  [...stdout.matchAll(/^Started (\w+) on \S+ (#\d)/gm)].map(([, id, trial]) => id + trial);

const startProject = (settings) => startMockProject({ ...PROJECT_FILES, ...createConfigFiles(settings) });

test('only an undecided arm continues, a round that never ran is not a pass, and a rerun resumes the rounds', async () => {
  // With one task, the first round cannot show that a nondeterministic arm has no regression.
  const settings = {
    arms: [createArm('fixed'), createArm('noisy')],
    trials: 3,
    gate: { deterministic: 'fixed' },
  };
  const { github, repository, pushRun } = await startProject(settings);
  expect(listStartedTrials(await runStep(github, pushRun))).toHaveLength(6);
  const run = repository.openPullRequest({ 'agent.sh': `# Tidied.\n${SOLVE_COMMAND}` });
  const runAction = (step, inputs, options) => runStep(github, run, { step, jobs: '1', ...inputs }, options);

  expect((await runAction('plan')).outputs).toEqual({ shards: '1', matrix: '{"shard":[1]}', more: 'true' });
  expect((await runAction('round', { round: '2' })).outputs).toMatchObject({ shards: '0', more: 'false' });

  expect(listStartedTrials(await runAction('run', { shard: '1' }, { attempt: 2 })).sort()).toEqual([
    'fixed#1',
    'noisy#1',
    'noisy#2',
  ]);
  expect(await runAction('summary', {}, { attempt: 2 })).toMatchObject({
    code: 1,
    outputs: { verdict: 'inconclusive' },
  });

  expect((await runAction('round', { round: '2' }, { attempt: 3 })).outputs).toEqual({
    shards: '1',
    matrix: '{"shard":[2]}',
    more: 'true',
  });
  expect(listStartedTrials(await runAction('run', { shard: '2' }, { attempt: 3 }))).toEqual(['noisy#3']);
  expect(await runAction('summary', {}, { attempt: 3 })).toMatchObject({
    code: 0,
    summary: expect.stringMatching(/`fixed` was clear after round 1/),
  });
});

test('an unchanged arm runs once for both commits, and not at all once a baseline has it', async () => {
  const { github, repository, pushRun } = await startProject({ arms: ['reference', SCRIPT_ARM] });
  const unchangedNotice = expect.stringContaining('`reference` is unchanged');
  const runPullRequest = () =>
    runStep(github, repository.openPullRequest({ 'agent.sh': `# Tidied.\n${SOLVE_COMMAND}` }));

  const firstResult = await runPullRequest();
  expect(listStartedTrials(firstResult).sort()).toEqual(['mine#1', 'mine#1', 'reference#1']);
  expect(firstResult).toMatchObject({ code: 0, summary: unchangedNotice });

  await runStep(github, pushRun);
  expect(listStartedTrials(await runStep(github, repository.push({ 'README.md': '' })))).toEqual(['mine#1']);
  const secondResult = await runPullRequest();
  expect(listStartedTrials(secondResult)).toEqual(['mine#1']);
  expect(secondResult).toMatchObject({ code: 0, summary: unchangedNotice });
});
