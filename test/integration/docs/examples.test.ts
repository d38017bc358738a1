// Checks each fenced block of the README and the docs according to its language. test/system/docs.test.ts runs the
// commands that need a container engine.
import { cpSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readYamlFile } from '../../../src/common/input/yaml-file.ts';
import { readResultFile } from '../../../src/results/run-reader.ts';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { faultRequestSchema } from '../../../src/services/alipay/controls-schema.ts';
import { parseReport } from '../../../src/suite/formats/native/parse-report.ts';
import { referencesSchema } from '../../../src/suite/references.ts';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { createIssueTaskDirectory } from '../../fixtures/issue-task.ts';
import { commitFiles } from '../../fixtures/project-repository.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../../support/directories.ts';
import {
  CODE_BLOCKS,
  classifyYamlExample,
  nestYamlUnderKey,
  parseYamlExample,
  readProjectFile,
} from '../../support/docs/pages.ts';
import { createUserRepository, runShellBlock, SHELL_BLOCKS } from '../../support/docs/shell-blocks.ts';
import { listWorkflowExamples } from '../../support/github/workflow-files.ts';

const writeTempFile = (name, text) => join(createTempDirectory({ [name]: text }), name);

/** Loads `text` as a task, among all the files that the examples name. A partial task extends examples/greeting. */
function expectTaskToLoad(text) {
  const repository = createTempDirectory();
  const commitHash = commitFiles(repository, { 'src/pinned.js': '' });
  const taskDirectory = join(repository, 'tasks/example');
  for (const sourceDirectory of [createIssueTaskDirectory(), join(PROJECT_ROOT, 'examples/greeting')])
    cpSync(sourceDirectory, taskDirectory, { recursive: true });
  writeFiles(taskDirectory, {
    '../app/src/app.js': '// routes\n',
    '../app/src/old.js': '',
    'passing.txt': 'a.test\n',
    'greeting.yml': readProjectFile('examples/greeting/task.yml'),
    'task.yml':
      (parseYamlExample(text).id ? '' : 'extends: greeting.yml\n') + text.replace(/\b[0-9a-f]{40}\b/, commitHash),
  });
  expect(selectTasks([taskDirectory], '.')).toHaveLength(1);
}

const YAML_VALIDATORS = {
  rubricon: (text) => loadConfig({ config: writeTempFile('rubricon.yml', text) }),
  task: expectTaskToLoad,
  environment: (text) => expectTaskToLoad(nestYamlUnderKey('environment', text)),
  references: (text) => readYamlFile(writeTempFile('references.yml', text), referencesSchema),
  workflow: (text) =>
    expect(listWorkflowExamples(), 'The Action tests check only workflows with "jobs" or "uses"').toContain(text),
};

function expectSourceExcerpt(text) {
  const removeWhitespace = (code) => code.replace(/\s+/g, '');
  const sourcePaths = globSync('{src,test,tasks/payments}/**/*.ts', {
    cwd: PROJECT_ROOT,
    exclude: ['**/node_modules'],
  });
  const sourcePath = sourcePaths.find((path) =>
    removeWhitespace(readProjectFile(path)).includes(removeWhitespace(text)),
  );
  expect(sourcePath, 'A ts block must be an excerpt of a file in src/, test/ or tasks/payments/').toBeDefined();
}

const VALIDATORS_BY_LANGUAGE = {
  yaml(blockText) {
    const { kind, text } = classifyYamlExample(blockText);
    expect(
      kind,
      'A yaml block must start with a top-level key of a config, task, references or workflow',
    ).toBeDefined();
    YAML_VALIDATORS[kind](text);
  },
  json: (text) =>
    'format' in JSON.parse(text)
      ? readResultFile(writeTempFile('result.json', text))
      : parseReport('json', Buffer.from(text)),
  jsonc: (text) => text.match(/^\{.*/gm).map((line) => faultRequestSchema.parse(JSON.parse(line))),
  ts: expectSourceExcerpt,
};

test.each(CODE_BLOCKS.filter(({ language }) => language !== 'sh' && language !== 'text'))(
  'the $language block in $location is valid',
  ({ language, text }) => {
    const hint = 'No test checks this block. Mark output as "text", or add its language to VALIDATORS_BY_LANGUAGE';
    expect(Object.keys(VALIDATORS_BY_LANGUAGE), hint).toContain(language);
    VALIDATORS_BY_LANGUAGE[language](text);
  },
);

test('every shell command is covered by a test', () => {
  expect(
    SHELL_BLOCKS.flatMap(({ location, untestedLines }) => untestedLines.map((line) => `${location}: ${line}`)),
    'The tests run only rubricon commands without a URL. Describe other steps in prose, or add a substitution in test/support/docs/shell-blocks.ts',
  ).toEqual([]);
});

test('the shell commands that need no container engine succeed', async () => {
  const repository = await createUserRepository();
  const blocks = SHELL_BLOCKS.filter(
    ({ script, isSystemTest, isTutorialStep }) => script && !isSystemTest && !isTutorialStep,
  );
  const outputs = await Promise.all(blocks.map((block) => runShellBlock(block, repository)));
  expect(outputs.join('')).toContain('Rubric Pass Rate');
});

test('the config reference quotes the actual error for an unknown key', () => {
  const [, documentedError] = /^rubricon.yml(:2: .*)/m.exec(readProjectFile('docs/reference/config.md'));
  expect(() => YAML_VALIDATORS.rubricon('\ntrails: 3')).toThrow(documentedError);
});
