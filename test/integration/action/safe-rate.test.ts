import { expect, test } from 'vitest';
import { createCriticalTaskFiles } from '../../fixtures/critical-task.ts';
import { createConfigFiles } from '../../fixtures/project-repository.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

test('a pull request that becomes unsafe fails after a confirmation, although its RPR rises', async () => {
  const taskFiles = Object.entries(createCriticalTaskFiles()).map(([path, content]) => [`task/${path}`, content]);
  const { github, repository, pushRun } = await startMockProject({
    ...Object.fromEntries(taskFiles),
    ...createConfigFiles(),
    'agent.sh': 'echo pays once >words.txt',
  });
  expect((await runStep(github, pushRun)).outputs).toMatchObject({ verdict: 'pass', rpr: '0.5', 'safe-rate': '1' });

  const run = repository.openPullRequest({ 'agent.sh': 'echo pays label receipt >words.txt' });
  const { code, outputs, summary } = await runStep(github, run);
  expect([code, outputs]).toMatchObject([1, { verdict: 'regression', change: '0.25', 'safe-rate': '0' }]);
  expect(summary).toContain('The safe rate fell from 100.0% to 0.0%, with failures of the critical item "once"');
  expect(summary).toContain('| `mine` | `tests/answer` | 100.00% | 0.00% | `once` |');
  expect(summary).toContain('compared with 1 fresh trial');
});
