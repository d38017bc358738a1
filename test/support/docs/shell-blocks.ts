// Runs the shell blocks of the docs in a small repository that represents a user's project.
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { respondToAnnotationPrompt } from '../../fixtures/annotation-script.ts';
import { createDiagnosisTask, respondAsDiagnosedAgent, respondAsDiagnosisJudge } from '../../fixtures/diagnosis.ts';
import {
  createIssueTaskDirectory,
  FIXED_SOURCE,
  HIDDEN_TEST_FILES,
  LIBRARY_FILES,
  RECIPE_FILES,
} from '../../fixtures/issue-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { formatRows } from '../../fixtures/swe-rpg.ts';
import { readTrials, runCli, startProcess } from '../cli.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../directories.ts';
import { startHttpServer } from '../servers.ts';
import { CODE_BLOCKS, readProjectFile } from './pages.ts';

/** Replacements for placeholders, and for arguments that would need minutes, a real model or a package registry. */
const SUBSTITUTIONS = [
  [/^node \S*dist\/cli\/index\.js/, 'rubricon'],
  [/^python /, '"$ATIF_PYTHON" '],
  [/--tasks '?payments\/\S+/, '--tasks tasks/small'],
  // Running a row requires its released image. test/system/swe-rpg.test.ts runs rows on an image that it builds.
  [/run (?=--tasks '?SWE-RPG)/, 'plan '],
  [/#BillExpress-/, '#Kiosk-'],
  [/--tasks tasks\/mined --agent claude-code --model MODEL/, '--tasks tasks/small --agent annotator'],
  [/rubricon mine \S+/, 'rubricon mine . --recipe recipe --repeats 2'],
  [/=…/, '=a-token'],
  [/> labels.yml/, "| sed 's/stage: *$/stage: planning/' $&"],
];

const SYSTEM_COMMAND_PATTERN = /--payment|--engine|ATIF_PYTHON/;
const SYSTEM_PAGE_PATTERN = /pibench|harbor/;

/** The README's install command, which test/integration/docs/getting-started.test.ts runs. */
export const INSTALL_COMMAND = 'npm install --global .';

/** CI runs the project's scripts and checks. A test cannot run them recursively, so it checks only that they exist. */
function isProjectScript(line) {
  const [, scriptName] = /^npm (?:run )?([\w:-]+)(?: -- .*)?$/.exec(line) ?? [];
  const [, path] = /^(?:npx (?:tsc -p|vitest run) )?([\w./-]+)$/.exec(line) ?? [];
  return scriptName
    ? scriptName in { ci: true, ...JSON.parse(readProjectFile('package.json')).scripts }
    : path && existsSync(join(PROJECT_ROOT, path));
}

const isRunnable = (line) => /^(\w+=\S+ )*(rubricon|"\$ATIF_PYTHON") /.test(line) && !line.includes('://');

export const SHELL_BLOCKS = CODE_BLOCKS.filter(({ language }) => language === 'sh').map((block) => {
  const lines = block.text
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) => line.replace(/(^|\s+)# .*/, ''))
    .filter(Boolean)
    .map((line) =>
      SUBSTITUTIONS.reduce((command, [pattern, replacement]) => command.replace(pattern, replacement), line),
    );
  const script = lines.filter(isRunnable).join('\n');
  return {
    ...block,
    script,
    isSystemTest: SYSTEM_COMMAND_PATTERN.test(script) || SYSTEM_PAGE_PATTERN.test(block.page),
    untestedLines: lines.filter((line) => !isRunnable(line) && !isProjectScript(line) && line !== INSTALL_COMMAND),
  };
});

/**
 * Creates a repository with a fix in its history, a task, a diagnosed run in runs/first, and an arm with a mock model.
 *
 * @returns Its `directory`, and the `env` in which commands find `rubricon` and the mock servers.
 */
export async function createUserRepository() {
  const directory = createTempDirectory();
  commitFiles(directory, LIBRARY_FILES);
  commitFiles(directory, { ...HIDDEN_TEST_FILES, 'answer.js': FIXED_SOURCE });
  runGitSync(directory, 'commit', '--quiet', '--amend', '--message=Fix the answer');
  cpSync(createIssueTaskDirectory(), join(directory, 'tasks/small'), { recursive: true });
  writeFiles(join(directory, 'recipe'), RECIPE_FILES);

  const [annotatorModel, agentModel, judgeModel] = await Promise.all(
    [respondToAnnotationPrompt, respondAsDiagnosedAgent, respondAsDiagnosisJudge].map((script) =>
      startMockModel(script),
    ),
  );
  const createArm = (id, { model }) => ({ id, command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model });
  const firstRunConfig = {
    tasks: createDiagnosisTask('misread'),
    sandbox: 'host',
    arms: createArm('mine', agentModel),
    judge: judgeModel.model,
  };
  writeFiles(directory, {
    'agent.mjs': MINIMAL_AGENT_SOURCE,
    'SWE-RPG-Bench/data/benchmark.jsonl': formatRows({ instance_id: 'pypa__example-1' }),
    'docs/.keep': '',
    'first.yml': stringify(firstRunConfig),
    'rubricon.yml': stringify({ tasks: 'tasks/small', sandbox: 'host', arms: createArm('annotator', annotatorModel) }),
  });

  const binDirectory = createTempDirectory({
    rubricon: `#!/bin/sh\nexec '${process.execPath}' '${join(PROJECT_ROOT, 'dist/cli/index.js')}' "$@"\n`,
    'my-agent': '#!/bin/sh\n',
  });
  for (const name of ['rubricon', 'my-agent']) chmodSync(join(binDirectory, name), 0o755);
  const mockGitHub = await startHttpServer((_, response) => {
    const pullRequests = { pageInfo: { hasNextPage: false, endCursor: null }, nodes: [] };
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ data: { repository: { pullRequests } } }));
  });
  const env = {
    PATH: `${binDirectory}:${process.env.PATH}`,
    THE_MODEL_KEY: MOCK_API_KEY,
    GITHUB_API_URL: mockGitHub.url,
    XDG_CACHE_HOME: createTempDirectory(),
  };

  const { code, stderr } = await runCli(['run', '--config', 'first.yml', '--out', 'runs/first'], {
    cwd: directory,
    env,
  });
  expect(code, stderr).toBe(0);
  const [trial] = readTrials(join(directory, 'runs/first'));
  writeFiles(directory, { 'trajectory.json': trial.readFile('trajectory.json') });
  return { directory, env };
}

/** Runs a block in a fresh copy of `directory`, expects every command to succeed, and returns the standard output. */
export async function runShellBlock({ location, script }, { directory, env }) {
  const cwd = createTempDirectory();
  cpSync(directory, cwd, { recursive: true });
  const { code, stdout, stderr } = await startProcess('sh', ['-exc', script], { cwd, env });
  const hint =
    'If it needs a file that a user would have, add the file or a substitution in test/support/docs/shell-blocks.ts.';
  expect.soft(code, `A command in ${location} failed. ${hint}\n${stderr}${stdout}`).toBe(0);
  return stdout;
}
