// Failures of the configuration, of a registry and of Rubricon, with a user-defined agent command in the host sandbox.
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, SOLVE_COMMAND, unitEvaluator } from '../../fixtures/answer-task.ts';
import { MINIMAL_AGENT_SOURCE, MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { readAllFiles, readTrials, runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { createDefectInjectionEnv } from '../../support/inject-defect.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';
import { startHttpServer } from '../../support/servers.ts';

const RUBRIC = [{ id: 'exports', method: 'unit', description: 'The module exports the answer.' }];
const MINIMAL_ARM = { command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs' };

function prepareRun(arms, { evaluator = {}, ...config } = {}) {
  const tasks = createTaskDirectory({ evaluators: [{ ...unitEvaluator, ...evaluator }], rubric: RUBRIC });
  const cwd = createTempDirectory({
    'rubricon.yml': stringify({ tasks, sandbox: 'host', arms, ...config }),
    'agent.mjs': MINIMAL_AGENT_SOURCE,
  });
  const runInProject = (args, env = {}) => runCli(args, { cwd, env: { THE_MODEL_KEY: MOCK_API_KEY, ...env } });
  return {
    cwd,
    runCli: runInProject,
    run: (env = {}, ...flags) => runInProject(['run', '--out', 'run', ...flags], env),
    readResults: () => readTrials(`${cwd}/run`).map(({ result }) => result),
  };
}

test.each([
  ['command', { command: 'my-agnet --yes' }, 'my-agnet: not found'],
  ['later command', { command: 'cd . && MODE=fast my-agnet' }, 'my-agnet: not found'],
  ['setup', { command: SOLVE_COMMAND, setup: 'pnmp install' }, 'pnmp: command not found'],
  ['MCP server', { command: SOLVE_COMMAND, mcp: { probe: 'uvxx server' } }, 'uvxx: command not found'],
])("an arm's missing %s stops the run after one trial, which has no score", async (_, arm, message) => {
  const { run, readResults } = prepareRun(arm, { trials: 3, concurrency: 1 });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringMatching(message.replace(': not', ':.* not')) });
  expect(readResults()).toMatchObject([{ status: 'unscored', reason: expect.stringContaining('cannot start') }]);
});

test('a command that changes the repository and then calls a missing program is graded', async () => {
  const { run, readResults } = prepareRun({ command: `${SOLVE_COMMAND}; my-formatter` });
  expect((await run()).code).toBe(0);
  expect(readResults()).toMatchObject([{ ending: 'failed', resolved: true }]);
});

test("an evaluator's missing command is detected before any model request, and also if the arm has no model", async () => {
  const { server, model } = await startMockModel(createSequenceScript({ shell: SOLVE_COMMAND }));
  for (const arm of [{ ...MINIMAL_ARM, model }, 'reference']) {
    const { run } = prepareRun(arm, { evaluator: { run: 'cd . && pytset test' } });
    expect(await run()).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/evaluator tests cannot start.*pytset/),
    });
  }
  expect(server.requests).toHaveLength(0);
});

test('an evaluator that calls a program which the agent did not write is graded', async () => {
  const { run, readResults } = prepareRun('noop', { evaluator: { run: './bin/the-agents-program' } });
  expect((await run()).code).toBe(0);
  expect(readResults()).toMatchObject([{ status: 'graded', resolved: false }]);
});

test.each([
  [1, { status: 'graded', resolved: true }],
  [Infinity, { status: 'unscored', reason: expect.stringContaining('responds with HTTP 503') }],
])('retries a setup command whose registry fails %d times', async (failureCount, expected) => {
  let requestCount = 0;
  const { url } = await startHttpServer((_, response) =>
    response.writeHead(requestCount++ < failureCount ? 503 : 200).end(),
  );
  // `mkdir` fails in a directory that an earlier attempt has used.
  const setup = `mkdir cache && node -e "fetch('${url}/tool').then((r) => { console.log(r.status, r.url); process.exit(r.ok ? 0 : 1); })"`;
  const { run, readResults } = prepareRun({ command: SOLVE_COMMAND, setup });
  await run();
  expect(readResults()).toMatchObject([expected]);
});

test('a setup command that only prints a 503 from a working registry scores 0', async () => {
  const { url } = await startHttpServer((_, response) => response.end());
  const { run, readResults } = prepareRun({ command: SOLVE_COMMAND, setup: `echo 503 ${url}/tool; exit 1` });
  await run();
  expect(readResults()).toMatchObject([{ status: 'graded', ending: 'tool-failure' }]);
});

test('the timeout pauses while the provider has not responded, and still stops an agent that never finishes', async () => {
  const respondLate = (step) => new Promise((resolve) => setTimeout(resolve, 3000, step));
  const { model } = await startMockModel(() => respondLate({ shell: SOLVE_COMMAND }));
  const { run, readResults } = prepareRun({ ...MINIMAL_ARM, model: { ...model, 'retry-timeout': 4 } }, { timeout: 3 });
  await run();
  expect(readResults()).toMatchObject([{ ending: 'timeout', resolved: true }]);
});

test("an internal error prints its stack trace, exits with 4, and keeps the agent's patch for the resumed run", async () => {
  const { server, model } = await startMockModel(createSequenceScript({ shell: SOLVE_COMMAND }));
  const { run, readResults } = prepareRun({ ...MINIMAL_ARM, model });
  const { code, stderr } = await run(createDefectInjectionEnv());
  expect({ code, stderr }).toEqual({ code: 4, stderr: expect.stringMatching(/TypeError: injected defect\n *at /) });
  expect(readResults()).toMatchObject([{ status: 'unscored', reason: 'Internal error in Rubricon: injected defect' }]);
  expect((await run()).code).toBe(0);
  expect(readResults()).toMatchObject([{ resolved: true }]);
  expect(server.requests).toHaveLength(2);
});

test('--verbose prints each failed request and attempt, and no secret', async () => {
  const secret = 'plum-tree-value';
  const { model } = await startMockModel(() => ({ error: { status: 503, message: `Down for ${secret}` } }));
  const { cwd, run } = prepareRun({ ...MINIMAL_ARM, secrets: 'TOOL_VALUE', model: { ...model, 'retry-timeout': 0.1 } });
  const { code, stderr } = await run({ TOOL_VALUE: secret }, '--verbose');
  expect(code).toBe(3);
  expect(stderr).toMatch(/debug: A request to scripted-model failed: HTTP 503 Down.*debug: Attempt 3: .*debug: +at /s);
  expect(stderr + readAllFiles(`${cwd}/run`)).not.toContain(secret);
});

test.each([
  [{ command: 'my-agnet' }, 'my-agnet: command not found'],
  [{ command: 'echo bad flag; exit 2' }, 'bad flag'],
  [{ command: 'true', setup: 'echo no compiler; exit 2' }, 'no compiler'],
  [{ command: 'true', mcp: { probe: 'node missing.js' } }, 'before it responded to initialize'],
])('doctor reports the failure of the arm %j', async (arm, message) => {
  const { code, stdout } = await prepareRun(arm).runCli(['doctor']);
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringMatching(`FAILED +arm command.*${message}`) });
});
