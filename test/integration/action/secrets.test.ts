import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { MOCK_API_KEY } from '../../fixtures/models.ts';
import {
  commitFiles,
  createConfigFiles,
  PROJECT_FILES,
  runGitSync,
  SCRIPT_ARM,
} from '../../fixtures/project-repository.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { runStep, startMockProject } from '../../support/github/run-step.ts';

/** Pushes the project with `files`, and returns a callback that runs a step of that push. */
async function createStepRunner(files) {
  const { github, pushRun } = await startMockProject({ ...PROJECT_FILES, ...files });
  return (inputs) => runStep(github, pushRun, inputs);
}

test('no value of tool-secrets removes a job output, and real secrets are masked', async () => {
  const runAction = await createStepRunner(createConfigFiles({ trials: 4 }));
  const values = ['1', 'true', 'false', 'shard', '1,2,3,4', '"shard":[1,', 'regression', 'ghp_8c41d97be02a', '482913'];
  const toolSecrets = values.map((value, index) => `VALUE_${index}='${value}'`).join('\n');
  const { outputs, masks } = await runAction({ step: 'plan', 'tool-secrets': toolSecrets, 'model-key': MOCK_API_KEY });
  expect(outputs).toEqual({ shards: '4', matrix: '{"shard":[1,2,3,4]}', more: 'false' });
  expect(masks).toEqual([MOCK_API_KEY, 'ghp_8c41d97be02a', '482913']);
});

test('an RPR whose digits contain a secret is rounded', async () => {
  const tasks = ['solved', 'unsolved-1', 'unsolved-2'];
  const taskFiles = tasks.map((id) => [`${id}/task.yml`, `id: ${id}\nextends: ../task/task.yml\nrepository: app`]);
  const appFiles = tasks.map((id) => [`${id}/app/answer.js`, id === 'solved' ? '42' : '0']);
  const runAction = await createStepRunner({
    ...Object.fromEntries([...taskFiles, ...appFiles]),
    ...createConfigFiles({ tasks, arms: 'noop', gate: {} }),
  });
  expect(await runAction({ 'tool-secrets': 'PIN=333333' })).toMatchObject({
    masks: ['333333'],
    outputs: { rpr: '0.33333', verdict: 'pass' },
  });
});

test('planning rejects a placeholder key for which the runner itself would drop the matrix', async () => {
  const runAction = await createStepRunner({});
  expect(await runAction({ step: 'plan', 'model-key': '1' })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/"model-key".*use a longer placeholder/),
  });
});

test("an agent's environment has its tool's secrets, and no other secret input or git credential", async () => {
  const envFile = join(createTempDirectory(), 'env');
  const runAction = await createStepRunner({
    ...createConfigFiles({ arms: { ...SCRIPT_ARM, secrets: 'TOOL_TOKEN' } }),
    'agent.sh': `env >${envFile}; ${SOLVE_COMMAND}`,
  });
  const toolSecrets = 'TOOL_TOKEN=listed-12345\nOTHER_TOKEN=unlisted-12345';
  const inputs = { 'tool-secrets': toolSecrets, 'model-key': MOCK_API_KEY, token: 'github-12345' };
  expect(await runAction(inputs)).toMatchObject({ code: 0, outputs: { rpr: '1' } });
  const agentEnv = readFileSync(envFile, 'utf8');
  expect(agentEnv).toContain('TOOL_TOKEN=listed-12345');
  for (const text of ['unlisted-12345', MOCK_API_KEY, 'github-12345', 'AUTHORIZATION'])
    expect(agentEnv).not.toContain(text);
});

test('git gets the token for every remote: the baseline ref, the base commit, a task repository and a skill', async () => {
  const remoteDirectory = createTempDirectory();
  const commit = commitFiles(remoteDirectory, { 'answer.js': '0', 'SKILL.md': 'Solve it.' });
  const remoteUrl = `file://${remoteDirectory}`;
  const { github, repository } = await startMockProject({
    ...PROJECT_FILES,
    ...createConfigFiles({ skill: { repository: remoteUrl, commit } }),
    'task/task.yml': stringify({ ...parse(PROJECT_FILES['task/task.yml']), repository: { git: remoteUrl, commit } }),
  });
  runGitSync(repository.directory, 'tag', 'v1');
  const gitPath = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const binDirectory = createTempDirectory({
    git: `#!/bin/sh\necho "$* | $GIT_CONFIG_VALUE_1" >>"$(dirname "$0")/log"\nexec ${gitPath} "$@"\n`,
  });
  chmodSync(join(binDirectory, 'git'), 0o755);

  const env = { PATH: [binDirectory, process.env.PATH].join(delimiter) };
  const inputs = { step: 'plan', baseline: 'v1', token: 'github-12345' };
  expect(await runStep(github, repository.push({ 'README.md': '' }), inputs, { env })).toMatchObject({ code: 0 });
  const remoteCommands = readFileSync(join(binDirectory, 'log'), 'utf8').match(/^.*\b(fetch|ls-remote) .*$/gm);
  const header = `AUTHORIZATION: basic ${btoa('x-access-token:github-12345')}`;
  expect(remoteCommands).toEqual(Array(4).fill(expect.stringContaining(header)));
});
