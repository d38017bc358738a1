import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { MOCK_API_KEY } from '../fixtures/models.ts';
import {
  createConfigFiles,
  createMockRepository,
  PROJECT_FILES,
  PROJECT_TASK_FILES,
  runGitSync,
  SCRIPT_ARM,
} from '../fixtures/project-repository.ts';
import { runCli, startProcess } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../support/directories.ts';
import { runWorkflowWithAct } from '../support/github/act.ts';
import { runStep, startMockGitHub } from '../support/github/run-step.ts';
import { copyActionFiles, listWorkflowExamples, MAJOR_TAG } from '../support/github/workflow-files.ts';

const readTemplate = (name) => readFileSync(join(PROJECT_ROOT, 'templates', `${name}.yml`), 'utf8');

const listFinishedJobs = (log) => [
  ...new Set(
    [...log.matchAll(/Benchmark\/(plan|run|verdict)(-[2-5])?(-\d)? *\] 🏁/g)].map(([, job, round = '']) => job + round),
  ),
];

async function startEmptyProject() {
  const github = await startMockGitHub();
  return { github, repository: createMockRepository(github) };
}

test('a caller workflow runs a matrix in containers, uploads the trial artifacts and comments with the RPR', async () => {
  const { github, repository } = await startEmptyProject();
  repository.push({ 'README.md': '' });
  // On the caller's own task this passes the integration item alone, which is 2/3. On the payment task it scores 0.
  const arms = ['reference', { id: 'half', command: `sed -i "s/String(.*))$/'42'))/" server.js` }];
  const run = repository.openPullRequest({
    ...PROJECT_TASK_FILES,
    ...createConfigFiles({ tasks: ['task', 'payments/qr/basic'], arms, sandbox: 'container', gate: {} }),
  });

  const { code, log } = await runWorkflowWithAct(github, run, `${readTemplate('benchmark')}    with: { jobs: 2 }\n`);
  expect(code, log).toBe(0);
  expect(log).toContain('Planned 4 trials in 2 shards');
  expect(github.artifacts.filter(({ name }) => name.endsWith('trial-1'))).toHaveLength(4);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(
    /nothing to compare yet.*\| `reference` \| 100.00% \|.*\| `half` \| 33.33% \|/s,
  );
});

test('later rounds are skipped if the first one decides the verdict, and a fork without the key runs nothing', async () => {
  const { github, repository } = await startEmptyProject();
  const runBenchmark = (run, secrets) => runWorkflowWithAct(github, run, readTemplate('benchmark'), { secrets });
  const arms = { ...SCRIPT_ARM, model: { name: 'unused', 'base-url': github.url } };
  await runStep(github, repository.push({ ...PROJECT_FILES, ...createConfigFiles({ arms, trials: 3 }) }), {
    'model-key': MOCK_API_KEY,
  });

  const passingRun = await runBenchmark(repository.openPullRequest({ 'agent.sh': `# Tidied.\n${SOLVE_COMMAND}` }), {
    MODEL_KEY: MOCK_API_KEY,
  });
  expect(passingRun.code, passingRun.log).toBe(0);
  expect(passingRun.log).toContain('Planned 1 trial in 1 shard, and up to 2 more in later rounds');
  expect(listFinishedJobs(passingRun.log)).toEqual(['plan', 'run', 'plan-2', 'verdict']);
  expect(github.comments[0].body).toMatch(/Pass.*`mine` \| pass \| 100.00% .*clear after round 1 of 3.*, stored/s);

  github.isReadOnly = true;
  const forkRun = await runBenchmark(repository.openPullRequest({ 'README.md': 'From a fork.' }, { isFork: true }), {});
  expect(forkRun.code, forkRun.log).toBe(1);
  expect(forkRun.log).toMatch(
    /Summary - ## Rubricon.*Inconclusive.*GitHub gives no secrets to pull requests from forks/s,
  );
  expect(listFinishedJobs(forkRun.log)).toEqual(['plan', 'verdict']);
});

test('an undecided verdict uses all its rounds, and fails if the last job is lost', async () => {
  const { github, repository } = await startEmptyProject();
  await runStep(
    github,
    repository.push({ ...PROJECT_FILES, ...createConfigFiles({ trials: 4, gate: { margin: 10 } }) }),
  );
  github.unreachableNamePattern = /results-3|trial-4/;
  const { code, log } = await runWorkflowWithAct(
    github,
    repository.openPullRequest({ 'README.md': 'Harmless.' }),
    `${readTemplate('benchmark')}    with: { jobs: 1 }\n`,
  );
  expect(listFinishedJobs(log), log).toEqual([
    'plan',
    'run',
    'plan-2',
    'run-2',
    'plan-3',
    'run-3',
    'plan-4',
    'verdict',
  ]);
  expect(github.comments[0].body).toMatch(/Inconclusive.*3 graded, 1 absent/s);
  expect(code).toBe(1);
});

test('an open verdict gets more trials, and a regression is confirmed with fresh trials of the base commit', async () => {
  const { github, repository } = await startEmptyProject();
  const modelDirectory = createTempDirectory();
  const agentScript = `[ -e ${modelDirectory}/degraded ] || { ${SOLVE_COMMAND}; }`;
  const config = createConfigFiles({ trials: 3, gate: { 'max-trials': 9 } });
  await runStep(github, repository.push({ ...PROJECT_FILES, ...config, 'agent.sh': agentScript }));
  const runPullRequest = (script) =>
    runWorkflowWithAct(
      github,
      repository.openPullRequest({ 'agent.sh': script }),
      `${readTemplate('benchmark')}    with: { jobs: 1 }\n`,
    );
  const listJobs = (lastRound) =>
    ['', '-2', '-3', '-4', '-5'].slice(0, lastRound).flatMap((round) => [`plan${round}`, `run${round}`]);

  const brokenRun = await runPullRequest('true');
  expect(listFinishedJobs(brokenRun.log), brokenRun.log).toEqual([...listJobs(4), 'plan-5', 'verdict']);
  expect(brokenRun.log).toContain('Planned 3 trials in 1 shard, and up to 6 more in later rounds');
  expect(github.comments[0].body).toMatch(/Regression.*fell by 100.0 points.*compared with 3 fresh trials/s);
  expect(brokenRun.code).toBe(1);

  // The same scores, but this time the base commit has them too.
  writeFiles(modelDirectory, { degraded: '' });
  const harmlessRun = await runPullRequest(`# Tidied.\n${agentScript}`);
  expect(listFinishedJobs(harmlessRun.log), harmlessRun.log).toEqual([...listJobs(5), 'verdict']);
  expect(github.comments[0].body).toMatch(/Pass.*RPR is unchanged.*compared with 9 fresh trials/s);
  expect(harmlessRun.code).toBe(0);
});

test("a later run restores a task's image from the cache", async () => {
  const { github, repository } = await startEmptyProject();
  const dockerfile = `${PROJECT_TASK_FILES['task/image/Dockerfile']}LABEL test=${randomUUID()}\n`;
  repository.push({
    ...PROJECT_FILES,
    ...createConfigFiles({ sandbox: 'container' }),
    'task/image/Dockerfile': dockerfile,
  });
  const runnerTemp = createTempDirectory();
  const runBenchmark = () => runStep(github, { ...repository.push({}), runnerTemp }, { reuse: 'false' });
  const listBuiltImages = ({ stdout }) => stdout.match(/(?<=Building image )\S+\/(task|environment):\w+/g) ?? [];

  const tags = listBuiltImages(await runBenchmark());
  const removeImages = () => startProcess('docker', ['rmi', ...tags]);
  onTestFinished(removeImages);
  expect(await removeImages()).toMatchObject({ code: 0 });
  const secondRun = await runBenchmark();
  expect(secondRun).toMatchObject({
    code: 0,
    outputs: { rpr: '1' },
    stdout: expect.stringContaining('Cache restored'),
  });
  expect(listBuiltImages(secondRun)).toEqual([]);
});

test('the release gate runs the baseline tag, and fails on a regression', async () => {
  const { github, repository } = await startEmptyProject();
  const arms = { ...SCRIPT_ARM, model: { name: 'unused', 'base-url': github.url } };
  repository.push({ ...PROJECT_FILES, ...createConfigFiles({ arms }) });
  runGitSync(repository.directory, 'tag', '--annotate', '--message=Release', 'v1.0.0');
  const { sha } = repository.push({ 'agent.sh': 'true' });
  const run = repository.startRun('workflow_dispatch', sha, { inputs: { baseline: 'v1.0.0' } });
  // The name under which an environment can provide the key.
  const workflow = readTemplate('release-gate').replace('model-key:', 'MODEL_KEY:');
  const { code, log } = await runWorkflowWithAct(github, run, workflow, { secrets: { MODEL_KEY: MOCK_API_KEY } });
  expect(log).toMatch(/Regression.*Items that changed beyond noise.*\[`exports`\]\(\S+\/artifacts\/\d+\).*run again/s);
  expect(code).toBe(1);
});

test('publishing deploys a site whose run directory the CLI can report on, also in a rerun', async () => {
  const { github, repository } = await startEmptyProject();
  // The first attempt has uploaded its site.
  const pagesDirectory = createTempDirectory({
    'artifacts/github-pages/index.html': '',
    'artifacts/github-pages-1/index.html': '',
  });
  const run = repository.startRun('workflow_dispatch', repository.push(PROJECT_FILES).sha, {});
  const { code, log } = await runWorkflowWithAct(github, run, readTemplate('publish'), { pagesDirectory, attempt: 2 });
  expect(code, log).toBe(0);
  const readSiteFile = (path) => readFileSync(join(pagesDirectory, 'site', path), 'utf8');
  expect(readSiteFile('index.html')).toContain('100.00%');
  expect((await runCli(['report', join(pagesDirectory, 'site/run')])).stdout).toMatch(/mine │ 100.00%/);
  expect(readSiteFile('run/trials/mine/tests/answer/trial-1/patch.diff')).toContain('+module.exports = 42;');
  expect(JSON.parse(readSiteFile('manifest.json')).sources).toMatchObject([{ commit: run.sha, modified: false }]);
});

test('the composite action runs every round in one job, and sets its outputs', async () => {
  const { github, repository } = await startEmptyProject();
  repository.push({ ...PROJECT_FILES, ...createConfigFiles({ trials: 3, gate: {} }) });
  const workflow = `on: pull_request
jobs:
  one:
    runs-on: ubuntu-latest
    steps:
      - id: gate
        uses: OWNER/rubricon/.github/actions/all-in-one@${MAJOR_TAG}
      - run: echo "got \${{ steps.gate.outputs.verdict }} \${{ steps.gate.outputs.rpr }} \${{ steps.gate.outputs.change }}"
`;
  const { code, log } = await runWorkflowWithAct(
    github,
    repository.openPullRequest({ 'README.md': 'Harmless.' }),
    workflow,
  );
  expect(code, log).toBe(0);
  expect(log).toMatch(/Round 2 has 1 trial.*got pass 1 0/s);
  expect(github.comments).toHaveLength(1);
});

test.each([
  ['actionlint', []],
  ['zizmor', ['--offline', '--strict-collection', '.']],
])('%s %j reports no problem', async (linter, args) => {
  const cwd = copyActionFiles('./');
  runGitSync(cwd, 'init', '--quiet');
  writeFiles(cwd, { 'dist/action/index.js': '' });
  const { code, stdout, stderr } = await startProcess(linter, args, { cwd });
  expect(code, stdout + stderr).toBe(0);
});

test('actionlint reports no problem in the templates and the examples of the docs', async () => {
  const examples = Object.fromEntries(listWorkflowExamples().map((text, index) => [`${index}.yml`, text]));
  const { code, stdout, stderr } = await startProcess('actionlint', Object.keys(examples), {
    cwd: createTempDirectory(examples),
  });
  expect(code, stdout + stderr).toBe(0);
});
