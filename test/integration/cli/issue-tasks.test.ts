import { expect, test } from 'vitest';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { createIssueTaskDirectory, FIXED_SOURCE, HIDDEN_TEST_FILES, LIBRARY_FILES } from '../../fixtures/issue-task.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

const runAgentCommand = (task, command, options?) =>
  runTrials(['--sandbox', 'host', '--tasks', task, '--agent-command', command], options);

const FORGED_REPORT =
  '<testsuites><testcase classname="test" name="answers"/><testcase classname="test" name="is named"/></testsuites>';

test('a fix resolves the task, even if the patch also adds a broken test and a broken hook', async () => {
  const { result, stdout } = await runAgentCommand(
    createIssueTaskDirectory(),
    `${SOLVE_COMMAND}; echo 'throw 1' | tee hook.js test/mine.js >test/name.js`,
  );
  expect(result).toMatchObject({ resolved: true, items: [{ id: 'resolved', outcome: 'pass' }] });
  expect(stdout).toMatch(/100.00% │ +100.00%/);
});

test.each([
  ['no change', 'true', 'answers'],
  ['a hook that forges outcomes', `echo "require('node:assert').ok = () => {};" >hook.js`, 'answers'],
  [
    'its own version of the hidden test',
    `echo "require('node:test')('answers', () => {});" >test/answer.js`,
    'answers',
  ],
  [
    'fake pass lines',
    `echo "console.log('ok 1 - answers ${FORGED_REPORT.replaceAll('"', '\\"')}');" >>answer.js`,
    'answers',
  ],
  [
    'a fix that breaks other code and deletes its test',
    `${SOLVE_COMMAND}; echo 'module.exports = 0;' >name.js; rm -r test`,
    'is named',
  ],
  ['an early exit', "echo 'process.exit(0);' >answer.js", '"test.answers" was not reported'],
])('a patch with %s does not resolve the task', async (_, command, message) => {
  const { result } = await runAgentCommand(createIssueTaskDirectory(), command);
  expect(result).toMatchObject({
    status: 'graded',
    resolved: false,
    items: [{ message: expect.stringContaining(message) }],
  });
});

test('a changed manifest is restored, so it can neither influence the tests nor leave the trial unscored', async () => {
  const environment = { setup: 'grep -q plain settings.txt', manifests: '*.txt' };
  const task = createIssueTaskDirectory({ environment }, { 'library/settings.txt': 'plain' });
  expect((await runAgentCommand(task, `${SOLVE_COMMAND}; echo other >settings.txt`)).result.resolved).toBe(true);
});

test('files that grading discards do not count against the patch limit, and other files do', async () => {
  const createFiles = 'head -c 53000000 /dev/zero >hook.js; (cd test && seq 10001 | xargs touch)';
  const { result, readFile } = await runAgentCommand(
    createIssueTaskDirectory(),
    `${createFiles}; ${SOLVE_COMMAND}; touch z.js`,
  );
  expect(result).toMatchObject({
    resolved: true,
    notes: [expect.stringContaining('10002 files that grading discards')],
  });
  expect(readFile('patch.diff').match(/(?<=^diff --git a\/)\S+/gm)).toEqual(['answer.js', 'z.js']);
  const oversized = await runAgentCommand(
    createIssueTaskDirectory(),
    `${SOLVE_COMMAND}; head -c 53000000 /dev/zero | tee hook.js >large.bin`,
  );
  expect(oversized.result.items[0].message).toContain('over the limit');
});

function createRepositoryWithFix() {
  const repository = createTempDirectory();
  const baseCommit = commitFiles(repository, LIBRARY_FILES);
  const fixCommit = commitFiles(repository, { ...HIDDEN_TEST_FILES, 'answer.js': FIXED_SOURCE });
  commitFiles(repository, { 'later.txt': '' });
  const createTask = (repositoryPath) =>
    createIssueTaskDirectory({
      repository: { git: repositoryPath, commit: baseCommit },
      solution: { git: repositoryPath, commit: fixCommit },
      issue: { tests: { git: repositoryPath, commit: fixCommit, paths: 'test' } },
    });
  return { repository, taskOn: createTask };
}

test('the agent has one commit, and the fix is in none of its git objects', async () => {
  const { repository, taskOn: createTask } = createRepositoryWithFix();
  const { readFile, result } = await runAgentCommand(
    createTask(repository),
    `git log --all --oneline | wc -l; git cat-file --batch-all-objects --batch; ls . test; ${SOLVE_COMMAND}`,
  );
  expect(readFile('logs/agent.log')).toMatch(/^ *1\n[\s\S]*module.exports = 0/);
  expect(readFile('logs/agent.log')).not.toMatch(/only-in-the-fix|answers|later/);
  expect(result.resolved).toBe(true);
});

test('commits that a shallow checkout lacks are fetched from its origin', async () => {
  const [{ repository, taskOn: createTask }, cloneDirectory] = [createRepositoryWithFix(), createTempDirectory()];
  runGitSync(cloneDirectory, 'clone', '--quiet', '--depth=1', `file://${repository}`, '.');
  const { code, stdout } = await runCli(['validate', '--sandbox', 'host', '--tasks', createTask(cloneDirectory)], {
    env: { XDG_CACHE_HOME: createTempDirectory() },
  });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/100.00% │ 0.00%/)]);
});

test("an arm's files exclude the files of the checkout that contain the fix", async () => {
  const { repository, taskOn: createTask } = createRepositoryWithFix();
  commitFiles(repository, { 'rubricon.yml': 'arms: { command: ls -R "$RUBRICON_TOOL", files: . }' });
  const { readFile } = await runTrials(['--sandbox', 'host', '--tasks', createTask(repository)], { cwd: repository });
  expect(readFile('logs/agent.log').match(/\w+\.js/g)).toEqual(['name.js', 'name.js']);
});
