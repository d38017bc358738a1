import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createConfigFiles, PROJECT_FILES } from '../../fixtures/project-repository.ts';
import { createRange } from '../../fixtures/scored-runs.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

const GRADE_SCRIPT = `const score = Number(fs.readFileSync('score', 'utf8'));
const items = Array.from({ length: 10 }, (_, index) => ({ id: 'item-' + (index + 1), outcome: index < score ? 'pass' : 'fail' }));
fs.writeFileSync(process.env.RUBRICON_REPORT, JSON.stringify({ items }));`;

/** The agent passes `score` of 10 items. */
const createAgentFiles = (score) => ({ 'agent.sh': `echo ${score} >score` });

const PROJECT = {
  ...PROJECT_FILES,
  ...createAgentFiles(10),
  ...createConfigFiles({ gate: { deterministic: 'mine', tolerance: '15 points', reuse: { mine: true } } }),
  'task/grade.cjs': `const fs = require('node:fs');\n${GRADE_SCRIPT}`,
  'task/task.yml': stringify({
    ...{ id: 'tests/score', instruction: 'instruction.md', repository: 'app' },
    evaluators: { name: 'check', methods: 'static', run: 'node grade.cjs', files: { 'grade.cjs': 'grade.cjs' } },
    rubric: createRange(10).map((number) => ({ id: `item-${number}`, method: 'static', description: 'An item.' })),
  }),
};

test('small drops add up to a confirmed regression, an unchanged arm is only warned, and acceptance resets the sum', async () => {
  const { github, repository, pushRun } = await startMockProject(PROJECT);
  const runPullRequest = (files) => runStep(github, repository.openPullRequest(files));
  await runStep(github, pushRun);
  await runStep(github, repository.push(createAgentFiles(9)));
  // The run of this push stores no baseline, which must not erase the history.
  repository.push({ 'README.md': 'Cancelled.' });
  await runStep(github, repository.push({ 'README.md': 'Unchanged.' }));

  const driftClause = `RPR has drifted from 100.0% to 80.0% since commit`;
  const driftResult = await runPullRequest(createAgentFiles(8));
  expect(driftResult).toMatchObject({ code: 1, outputs: { verdict: 'regression' } });
  expect(driftResult.summary.replaceAll('`', '')).toContain(`${driftClause} ${pushRun.sha.slice(0, 7)}`);
  expect(driftResult.summary).toContain('compared with 1 fresh trial');
  const { history } = JSON.parse(readFileSync(join(driftResult.outputs.folder, 'report.json'), 'utf8'));
  expect(history[0].points.map(({ rpr }) => rpr)).toEqual([1, 0.9, 0.9, 0.8]);

  // Merged without the label, as an administrator can.
  await runStep(github, repository.push(createAgentFiles(8)));
  expect(await runPullRequest({ 'README.md': 'Harmless.' })).toMatchObject({
    code: 0,
    summary: expect.stringContaining(`has a warning, which does not fail this run: ${driftClause}`),
  });

  const acceptedPushRun = repository.push({ 'README.md': 'Accepted.' });
  github.mergedCommits.add(acceptedPushRun.sha);
  github.labelEvents.push({ event: 'labeled', label: { name: 'rubricon-accept' }, actor: { login: 'maintainer' } });
  await runStep(github, acceptedPushRun);
  github.labelEvents.length = 0;
  const laterResult = await runPullRequest(createAgentFiles(7));
  expect(laterResult).toMatchObject({ code: 0, summary: expect.not.stringContaining('drifted') });
});
