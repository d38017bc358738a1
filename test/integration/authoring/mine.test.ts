import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  createTestSource,
  FIXED_SOURCE,
  HIDDEN_TEST_FILES,
  LIBRARY_FILES,
  RECIPE_FILES,
} from '../../fixtures/issue-task.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { readAllFiles, runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { startHttpServer } from '../../support/servers.ts';

function commitChange(repository, message, files) {
  commitFiles(repository, files);
  runGitSync(repository, 'commit', '--quiet', '--amend', `--message=${message}`);
  return runGitSync(repository, 'rev-parse', 'HEAD');
}

function createLibraryRepository() {
  const repository = createTempDirectory();
  commitFiles(repository, LIBRARY_FILES);
  return repository;
}

async function runMine(
  repository,
  outputDirectory,
  flags = [],
  { recipe = createTempDirectory(RECIPE_FILES), env = {} } = {},
) {
  const args = [
    'mine',
    repository,
    '--sandbox',
    'host',
    '--out',
    outputDirectory,
    '--recipe',
    recipe,
    '--repeats',
    '2',
    '--format',
    'json',
  ];
  const cliResult = await runCli([...args, ...flags], { env: { XDG_CACHE_HOME: createTempDirectory(), ...env } });
  expect(cliResult.code, cliResult.stderr).toBe(0);
  return {
    ...cliResult,
    funnel: JSON.parse(cliResult.stdout),
    readOutputFile: (path) => readFileSync(join(outputDirectory, path), 'utf8'),
  };
}

/** Returns a test that passes only in its first two runs, or, with a `condition`, only the first time that it is true. */
const createFlakyTestSource = (name, condition = 'true') => {
  const counterPathLiteral = JSON.stringify(join(createTempDirectory(), 'runs'));
  const countExpression = `(require('node:fs').appendFileSync(${counterPathLiteral}, '.'), require('node:fs').statSync(${counterPathLiteral}).size)`;
  return createTestSource(name, `${condition} && ${countExpression} < 3 - Number(${condition !== 'true'})`);
};

test('each candidate is rejected at the expected step of the funnel, and the remaining task is valid', async () => {
  const [repository, outputDirectory] = [createLibraryRepository(), createTempDirectory()];
  const fixCommit = commitChange(repository, 'Fix the answer\n\nSigned-off-by: Someone', {
    ...HIDDEN_TEST_FILES,
    'answer.js': FIXED_SOURCE,
    'test/flaky.js': createFlakyTestSource('flaky'),
  });
  commitChange(repository, 'Fix without a test', { 'name.js': "module.exports = 'a';" });
  commitChange(repository, 'Add a test', { 'test/more.js': createTestSource('more', true), 'README.md': '' });
  commitChange(repository, 'refactor: add a layer', {
    'name.js': "module.exports = 'b';",
    'test/more.js': createTestSource('more', 1),
  });
  commitChange(repository, 'Fix nothing', {
    'name.js': "module.exports = 'c';",
    'test/more.js': createTestSource('more', 2),
  });
  commitChange(repository, 'Add a flaky feature', {
    'feature.js': '',
    'test/feature.js': createFlakyTestSource('feature', "require('node:fs').existsSync('feature.js')"),
  });

  const { funnel, readOutputFile } = await runMine(repository, outputDirectory);
  expect(funnel.map(({ left, reasons }) => [left, reasons])).toEqual([
    [6, {}],
    [6, {}],
    [4, { 'changes no test': 1, 'changes no code': 1 }],
    [3, { 'its title and labels speak of neither': 1 }],
    [3, {}],
    [3, {}],
    [2, { 'no test needs the change to pass': 1 }],
    [1, { 'a fail-to-pass test is unsteady': 1 }],
  ]);
  const name = fixCommit.slice(0, 12);
  expect(readdirSync(outputDirectory).sort()).toEqual([name, 'funnel.json', 'recipes'].sort());
  expect(['request.md', 'fail-to-pass.txt'].map((path) => readOutputFile(`${name}/${path}`))).toEqual([
    'Fix the answer\n',
    'test.answers\n',
  ]);
  expect(readOutputFile(`${name}/pass-to-pass.txt`)).toBe('test.is named\n');

  const { trials, stdout } = await runTrials([
    '--sandbox',
    'host',
    '--tasks',
    outputDirectory,
    '--agent',
    'reference',
    '--agent',
    'noop',
  ]);
  expect(trials.map(({ result }) => [result.arm.id, result.resolved])).toEqual([
    ['noop', false],
    ['reference', true],
  ]);
  expect(stdout).toContain("In 1 task the request is a commit's message");

  const resumedRun = await runMine(repository, outputDirectory);
  expect([resumedRun.funnel, resumedRun.stderr]).toEqual([funnel, '']);
  expect((await runMine(repository, createTempDirectory(), ['--since', '2999-01-01'])).funnel[1]).toMatchObject({
    left: 0,
    reasons: { 'is from before 2999-01-01': 6 },
  });
});

test('an agent repairs a recipe from its log, but cannot point it at a directory of the host', async () => {
  const repository = createLibraryRepository();
  commitChange(repository, 'Fix the answer', { ...HIDDEN_TEST_FILES, 'answer.js': FIXED_SOURCE });
  const recipe = createTempDirectory({
    ...RECIPE_FILES,
    'recipe.yml': RECIPE_FILES['recipe.yml'].replace('build: image', 'build: image\n  setup: no-such-installer'),
  });
  const countMinedTasks = async (...flags) =>
    (await runMine(repository, createTempDirectory(), flags, { recipe })).funnel.at(-1).left;
  const repairCommand =
    "cd rubricon-recipe && grep -q no-such-installer failure.log && sed -i 's/no-such-installer/echo/' recipe.yml";
  expect(await countMinedTasks()).toBe(0);
  expect(await countMinedTasks('--agent-command', repairCommand)).toBe(1);
  expect(
    await countMinedTasks(
      '--agent-command',
      `${repairCommand} && sed -i 's|build: image|build: ${recipe}/image|' recipe.yml`,
    ),
  ).toBe(0);
});

test('a rebased pull request becomes a task that starts before its first commit, with its issue as the request', async () => {
  const [repository, outputDirectory] = [createLibraryRepository(), createTempDirectory()];
  const base = runGitSync(repository, 'rev-parse', 'HEAD');
  commitChange(repository, 'First the fix', { 'answer.js': FIXED_SOURCE });
  const lastCommit = commitChange(repository, 'Then its test', HIDDEN_TEST_FILES);
  const createConnection = (...nodes) => ({ nodes });
  const createIssue = (title, body, ...labels) => ({
    title,
    body,
    labels: createConnection(...labels.map((name) => ({ name }))),
    comments: createConnection({ body: `On ${title}` }),
  });
  const createPullRequest = (number, oid) => ({
    ...createIssue('The answer', 'Set it to 42.'),
    number,
    mergedAt: new Date().toISOString(),
    updatedAt: new Date().toISOString(),
    mergeCommit: { oid },
    commits: { totalCount: 2, ...createConnection({ commit: { message: 'Then its test' } }) },
    reviews: createConnection(null, { body: 'Reviewed', comments: createConnection() }),
    closingIssuesReferences: createConnection(createIssue('Wrong answer', 'It is 0.', 'type: bug')),
  });
  const { url } = await startHttpServer(async (request, response) => {
    const { after, owner } = (await json(request)).variables;
    const pageInfo = { hasNextPage: !after, endCursor: 'next' };
    const data = {
      repository: {
        pullRequests: {
          pageInfo,
          nodes: [after ? createPullRequest(5, lastCommit) : createPullRequest(6, 'f'.repeat(40))],
        },
      },
    };
    const isAuthorized = request.headers.authorization === 'token the-token' && owner === 'team';
    response.writeHead(isAuthorized ? 200 : 401, { 'content-type': 'application/json' }).end(JSON.stringify({ data }));
  });

  const env = { GITHUB_API_URL: url, GITHUB_TOKEN: 'the-token' };
  const { funnel, readOutputFile } = await runMine(
    `file://${repository}`,
    outputDirectory,
    ['--github', 'team/Library'],
    { env },
  );
  expect(funnel[2]).toMatchObject({ left: 1, reasons: { 'its commits are not in this clone': 1 } });
  expect(parse(readOutputFile('pr-5/task.yml'))).toMatchObject({
    id: 'mined/library/pr-5',
    repository: { commit: base },
    issue: { kind: 'fix', request: 'issue' },
  });
  expect(readOutputFile('pr-5/request.md')).toBe('# Wrong answer\n\nIt is 0.\n');
  expect(readOutputFile('pr-5/discussion.md')).toMatch(/Set it to 42[\s\S]*On Wrong answer[\s\S]*Reviewed/);
  expect(readAllFiles(outputDirectory)).not.toContain('the-token');
});

test.each([
  [['nowhere'], 'is not a git repository'],
  [['.', '--since', 'May'], '--since: must be a date'],
  [['.', '--recipe', 'rake'], 'nor one of maven, gradle, pytest, node'],
  [['.'], 'None of the recipes'],
  [['.', '--recipe', 'node', '--github', 'a/b'], 'needs the secret GITHUB_TOKEN'],
])('mine %j is rejected', async (args, message) => {
  const cliResult = await runCli(['mine', ...args, '--out', 'out'], {
    cwd: createLibraryRepository(),
    env: { GITHUB_TOKEN: '' },
  });
  expect(cliResult).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
