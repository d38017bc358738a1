import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { EXPECTED_REFERENCES, getPromptPrefix, respondToAnnotationPrompt } from '../../fixtures/annotation-script.ts';
import { createIssueTaskDirectory } from '../../fixtures/issue-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { readAllFiles, runCli } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

async function createAnnotationFixture(script) {
  const [{ server, model }, tasks, cwd] = [
    await startMockModel(script),
    createIssueTaskDirectory(),
    createTempDirectory({ 'agent.mjs': MINIMAL_AGENT_SOURCE }),
  ];
  const arms = { command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
  return {
    cwd,
    referencesPath: join(tasks, 'references.yml'),
    listRequestViews: () => server.requests.map(({ view }) => view),
    runAnnotate(settings = {}) {
      writeFiles(cwd, { 'rubricon.yml': stringify({ tasks, arms, sandbox: 'host', ...settings }) });
      return runCli(['annotate'], { cwd, env: { THE_MODEL_KEY: MOCK_API_KEY } });
    },
  };
}

test('annotate stops when its budget is exhausted, resumes from there, and revises a vague step', async () => {
  const { runAnnotate, listRequestViews, referencesPath, cwd } =
    await createAnnotationFixture(respondToAnnotationPrompt);
  const listPromptPrefixes = () =>
    listRequestViews()
      .filter(({ toolResultCount }) => toolResultCount === 0)
      .map(getPromptPrefix);
  const lowBudgetConfig = { budget: { run: { tokens: 5000 } } };
  expect(await runAnnotate(lowBudgetConfig)).toMatchObject({ code: 3, stdout: expect.stringContaining('budget') });
  const initialPrefixes = listPromptPrefixes();
  expect([(await runAnnotate(lowBudgetConfig)).code, listPromptPrefixes(), existsSync(referencesPath)]).toEqual([
    3,
    initialPrefixes,
    false,
  ]);

  expect(await runAnnotate()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 step after 1 revision; 1 clarification, with 3 rejected'),
  });
  // The first alignment is rejected, and the second was interrupted by the budget.
  expect(
    listPromptPrefixes()
      .map((prefix) => prefix.split(' ')[0])
      .join(' '),
  ).toBe('Write Align Align Align Carry Judge Revise Carry Judge Find Check');
  expect(parse(readFileSync(referencesPath, 'utf8'))).toEqual(EXPECTED_REFERENCES);
  expect(readAllFiles(cwd)).not.toContain(MOCK_API_KEY);
  expect((await runAnnotate()).stdout).toContain('kept');
});

test('the agent that implements a step sees no gold patch, and a step that cannot be verified produces no references', async () => {
  const dumpWorkspace = createSequenceScript({ shell: 'grep -r . . --exclude-dir=.git; echo wrong >answer.js' });
  const { runAnnotate, listRequestViews, referencesPath } = await createAnnotationFixture((view) => {
    if (getPromptPrefix(view) === 'Carry out this step') return dumpWorkspace(view);
    return respondToAnnotationPrompt(view);
  });
  expect(await runAnnotate()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('does not reproduce the solution after 3 revisions'),
  });
  expect(existsSync(referencesPath)).toBe(false);
  const visibleText = listRequestViews()
    .filter((view) => getPromptPrefix(view) === 'Carry out this step')
    .flatMap(({ messages }) => messages.map(({ text }) => text))
    .join();
  expect(visibleText).toContain('module.exports = 0');
  expect(visibleText).not.toMatch(/only-in-the-fix|answers|Make the answer right/);
});

test.each(['annotate', 'validate'])('%s rejects a task that exists only in its container', async (command) => {
  const taskDirectory = createTempDirectory({
    'task.toml': '',
    'instruction.md': 'Do it.',
    'environment/Dockerfile': 'FROM scratch',
    'tests/test.sh': 'true',
  });
  expect(await runCli([command, '--tasks', taskDirectory], { cwd: createTempDirectory() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`"${command}" cannot take the task`),
  });
});
