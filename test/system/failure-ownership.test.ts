// Checks which owner each kind of failure is attributed to, with a real agent CLI in a container and a mock model.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, SOLVE_COMMAND, unitEvaluator } from '../fixtures/answer-task.ts';
import { MCP_SERVER_SOURCE, MOCK_API_KEY, startMockModel } from '../fixtures/models.ts';
import { readTrials, runCli } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';
import { createDefectInjectionEnv } from '../support/inject-defect.ts';
import { createSequenceScript } from '../support/model-server/index.ts';
import { startHttpServer } from '../support/servers.ts';

const DOCKERFILE = readFileSync(join(PROJECT_ROOT, 'examples/greeting/image/Dockerfile'), 'utf8');
const RUBRIC = [{ id: 'exports', method: 'unit', description: 'The module exports the answer.' }];
/** Kills the agent CLI, which is the parent of the shell that runs the model's command. */
const KILL_AGENT = 'kill -9 $PPID; sleep 5';

const solveTask = createSequenceScript({ shell: SOLVE_COMMAND });
const createError = (status, message, headers?) => ({ error: { status, message, headers } });
/** The provider serves the first step of the conversation, and responds to every later request with `step`. */
const failAfterFirstStep = (step) => (view) => (view.toolResultCount === 0 ? { shell: 'true' } : step);
/** Returns a shell command that sends a request to the proxy directly, bypassing the agent CLI. */
const createForgedRequest = (fields, timeoutMs = 30_000) => {
  const body = {
    max_tokens: 10,
    tools: [{ name: 'bash' }],
    messages: [{ role: 'user', content: 'FORGED' }],
    ...fields,
  };
  const script = `fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', signal: AbortSignal.timeout(${timeoutMs}),
    headers: { 'x-api-key': process.env.ANTHROPIC_API_KEY }, body: JSON.stringify(${JSON.stringify(body)}) }).then((r) => r.text())`;
  return `echo ${Buffer.from(script).toString('base64')} | base64 -d | node`;
};
/** The model forges a request, to which the provider responds with `failure`, and then kills the agent. */
const forgeFailure =
  (failure, fields = {}) =>
  (view) =>
    view.userText === 'FORGED' ? failure : { shell: `${createForgedRequest(fields)}; ${KILL_AGENT}` };

function createRateLimit(durationMs) {
  let endsAt;
  return (view) => {
    endsAt ??= Date.now() + durationMs;
    return Date.now() < endsAt ? createError(429, 'Slow down', { 'retry-after': '1' }) : solveTask(view);
  };
}

const createGradedOutcome = (ending, resolved = false) => ({
  exitCode: 0,
  result: { status: 'graded', ending, resolved },
});
const TOOL_FAILURE = { exitCode: 0, result: { status: 'graded', ending: 'tool-failure', resolved: false } };
const CONFIGURATION_ERROR = { exitCode: 2, result: { status: 'unscored', items: [] } };
const PREFLIGHT_ERROR = { exitCode: 2, result: undefined, requestCount: 0 };
const INFRASTRUCTURE_ERROR = { exitCode: 3, result: { status: 'unscored', items: [] } };

// The owner, the failure, the expected outcome, the expected message, and the scenario that causes the failure.
const FAILURE_CASES = [
  [
    'agent',
    'a wrong patch',
    createGradedOutcome('finished'),
    '0.00%',
    { script: createSequenceScript({ shell: 'echo 1 >answer.js' }) },
  ],
  [
    'agent',
    'a crash',
    createGradedOutcome('failed', true),
    'The agent',
    { script: createSequenceScript({ shell: `${SOLVE_COMMAND}; ${KILL_AGENT}` }) },
  ],
  [
    'agent',
    'a timeout',
    createGradedOutcome('timeout'),
    'ran out of time',
    { script: () => ({ shell: 'sleep 100' }), config: { timeout: 15 } },
  ],
  [
    'agent',
    'a spent budget',
    createGradedOutcome('budget'),
    'budget is spent',
    { script: () => ({ shell: 'true' }), config: { budget: { trial: { tokens: 2000 } } } },
  ],
  [
    'agent',
    'an overfilled context',
    createGradedOutcome('failed'),
    'exited with 1',
    { script: failAfterFirstStep(createError(400, 'prompt is too long: 9 tokens > 8 maximum')) },
  ],
  [
    'agent',
    'a blocked host',
    createGradedOutcome('finished'),
    'blocked.invalid',
    { script: createSequenceScript({ shell: 'git ls-remote https://blocked.invalid/x' }) },
  ],
  [
    'agent',
    'printing an outage',
    createGradedOutcome('failed'),
    'The agent',
    { script: createSequenceScript({ shell: `echo 'API Error: 529 Overloaded' >/proc/$PPID/fd/1; ${KILL_AGENT}` }) },
  ],
  [
    'agent',
    'a forged request that receives a 500',
    createGradedOutcome('failed'),
    'The agent',
    { script: forgeFailure(createError(500, 'Internal')) },
  ],
  [
    'agent',
    'a forged request that exceeds the credit',
    createGradedOutcome('failed'),
    'The agent',
    { script: forgeFailure(createError(402, 'No credit'), { max_tokens: 1e9 }) },
  ],
  [
    'agent',
    'a forged request whose stream is cut',
    createGradedOutcome('failed'),
    'The agent',
    { script: forgeFailure({ streamFailure: 'connection' }, { stream: true }) },
  ],
  [
    'agent',
    'breaking the evaluator command',
    createGradedOutcome('finished'),
    '0.00%',
    {
      script: createSequenceScript({
        shell: `echo 'console.log("sh: 1: node: not found"); process.exit(127)' >answer.js`,
      }),
    },
  ],
  [
    'agent',
    "deleting the record of its MCP server's handshake",
    createGradedOutcome('finished'),
    '0.00%',
    {
      script: createSequenceScript({ shell: 'rm -rf /run/rubricon/*/replied' }),
      arm: { files: 'server.js', mcp: { probe: 'node server.js' } },
    },
  ],
  [
    'tool',
    'a setup that always fails',
    TOOL_FAILURE,
    'no compiler',
    { arm: { setup: 'echo no compiler, HTTP 503; exit 2' } },
  ],
  [
    'tool',
    'an MCP server that crashes',
    TOOL_FAILURE,
    'before it responded to initialize',
    { arm: { mcp: { probe: 'node missing.js' } } },
  ],
  ['configuration', 'a wrong key', CONFIGURATION_ERROR, 'Wrong key', { env: { THE_MODEL_KEY: 'sk-wrong-0123456789' } }],
  [
    'configuration',
    'a request that is always rejected',
    CONFIGURATION_ERROR,
    'Unsupported parameter',
    { script: () => createError(400, 'Unsupported parameter: thinking') },
  ],
  [
    'configuration',
    'no credit for the next step',
    CONFIGURATION_ERROR,
    'can only afford',
    { script: failAfterFirstStep(createError(402, 'You can only afford 900 tokens')) },
  ],
  [
    'configuration',
    'a context window smaller than the first prompt',
    CONFIGURATION_ERROR,
    'context size',
    { script: () => createError(400, 'The request exceeds the available context size') },
  ],
  [
    'configuration',
    'a provider with only Chat Completions',
    CONFIGURATION_ERROR,
    'No Responses here',
    {
      agent: 'codex',
      script: (view) => (view.protocol === 'chat' ? solveTask(view) : createError(404, 'No Responses here')),
    },
  ],
  [
    'configuration',
    'a missing evaluator command',
    PREFLIGHT_ERROR,
    'pytest: not found',
    { evaluator: { run: 'set -e; pytest test' } },
  ],
  [
    'configuration',
    'a missing MCP server command',
    PREFLIGHT_ERROR,
    'uvx: command not found',
    { arm: { mcp: { probe: 'uvx my-server' } } },
  ],
  ['configuration', 'a missing shell', PREFLIGHT_ERROR, 'bash', { dockerfile: 'RUN rm /usr/bin/bash' }],
  [
    'configuration',
    "a missing shell in a separate verifier's image",
    PREFLIGHT_ERROR,
    'cannot start bash',
    {
      config: { tasks: 'task' },
      files: {
        'task/instruction.md': 'Write the answer.',
        'task/task.toml':
          '[verifier]\nenvironment_mode = "separate"\n[environment]\ndocker_image = "debian:trixie-slim"',
        'task/tests/Dockerfile': 'FROM debian:trixie-slim\nRUN rm /usr/bin/bash\nCOPY test.sh /tests/',
        'task/tests/test.sh': 'true',
      },
    },
  ],
  ['configuration', 'a missing C library', PREFLIGHT_ERROR, 'libdl', { dockerfile: 'RUN rm /usr/lib/*/libdl.so.2' }],
  [
    'infrastructure',
    'a persistent rate limit',
    INFRASTRUCTURE_ERROR,
    'Slow down',
    { script: () => createError(429, 'Slow down') },
  ],
  [
    'infrastructure',
    'a persistent overload',
    INFRASTRUCTURE_ERROR,
    'Overloaded',
    { script: failAfterFirstStep(createError(529, 'Overloaded')) },
  ],
  [
    'infrastructure',
    'cut streams',
    INFRASTRUCTURE_ERROR,
    'incomplete response',
    { script: () => ({ raw: 'data: {"type":"ping"}\n\n' }) },
  ],
  ['infrastructure', 'a registry that is down', INFRASTRUCTURE_ERROR, "The tool's setup", { registryStatus: 503 }],
  [
    'nobody',
    'a rate limit that lasts longer than the timeout',
    createGradedOutcome('finished', true),
    '100.00%',
    { script: createRateLimit(20_000), config: { timeout: 15 }, retryTimeout: 120 },
  ],
  [
    'Rubricon',
    'a TypeError',
    { exitCode: 4, result: { status: 'unscored', ending: 'finished' } },
    /Internal error.*TypeError: injected defect\nat /s,
    { env: createDefectInjectionEnv() },
  ],
];

async function runArm(scenario, command = ['run', '--out', 'run']) {
  const { agent = 'claude-code', script = solveTask, dockerfile = '', retryTimeout = 1, registryStatus } = scenario;
  const { server, model } = await startMockModel(script, agent === 'codex' ? 'openai' : 'anthropic');
  const registry = registryStatus && (await startHttpServer((_, response) => response.writeHead(registryStatus).end()));
  const arm = {
    agent,
    model: { ...model, 'retry-timeout': retryTimeout },
    // Claude Code's own retries would take three minutes.
    env: { CLAUDE_CODE_MAX_RETRIES: '0' },
    ...(registry && { setup: `NO_PROXY= no_proxy= npm view --fetch-retries 0 --registry ${registry.url} my-tool` }),
    ...scenario.arm,
  };
  const tasks = createTaskDirectory(
    { evaluators: [{ ...unitEvaluator, ...scenario.evaluator }], rubric: RUBRIC },
    { 'image/Dockerfile': dockerfile ? `${DOCKERFILE}${dockerfile}\n` : DOCKERFILE },
  );
  const config = { tasks, arms: arm, ...(registry && { 'allow-hosts': registry.host }), ...scenario.config };
  const cwd = createTempDirectory({
    'rubricon.yml': stringify(config),
    'server.js': MCP_SERVER_SOURCE,
    ...scenario.files,
  });
  const { code, stdout, stderr } = await runCli(command, {
    cwd,
    env: { THE_MODEL_KEY: MOCK_API_KEY, ...scenario.env },
  });
  const [trial] = existsSync(join(cwd, 'run/trials')) ? readTrials(join(cwd, 'run')) : [];
  return {
    cwd,
    trial,
    exitCode: code,
    output: stdout + stderr,
    result: trial?.result,
    requestCount: server.requests.length,
  };
}

test.each(FAILURE_CASES)('%s: %s', async (owner, _, expected, message, scenario) => {
  const { cwd, trial, output, ...actual } = await runArm(scenario);
  expect(actual, output).toMatchObject(expected);
  expect(output).toMatch(message);
  if (owner === 'tool') {
    const baseline = await runArm({});
    const gateResult = await runCli(['gate', 'run', '--baseline', join(baseline.cwd, 'run')], { cwd });
    expect(gateResult).toMatchObject({ code: 1, stdout: expect.stringMatching(/regression/i) });
  }
  if (actual.result?.status !== 'unscored' || owner === 'Rubricon') return;
  expect(actual.result.reason).toMatch(message);
  const gateResult = await runCli(['gate', 'run', '--baseline', 'run', '--format', 'markdown'], { cwd });
  expect(gateResult).toMatchObject({ code: 3, stdout: expect.stringContaining(message) });
});

test('"npm ci" reaches its registry with no allow-hosts, and the agent does not', async () => {
  const { packages } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package-lock.json'), 'utf8'));
  const { version, integrity } = packages['node_modules/picomatch'];
  const manifest = { name: 'tool', dependencies: { picomatch: version } };
  const lock = { lockfileVersion: 3, packages: { '': manifest, 'node_modules/picomatch': { version, integrity } } };
  const { result, trial, output } = await runArm({
    files: { 'package.json': JSON.stringify(manifest), 'package-lock.json': JSON.stringify(lock) },
    arm: { files: ['package.json', 'package-lock.json'], setup: 'npm ci && echo "$HTTPS_PROXY" >proxy.txt' },
    script: createSequenceScript({
      shell: `cd "$RUBRICON_TOOL"; ls node_modules; for proxy in "$HTTPS_PROXY" "$(cat proxy.txt)"; do
        npm view --https-proxy "$proxy" --fetch-retries 0 p-limit version >/dev/null 2>&1; echo "exit code $?"; done`,
    }),
  });
  expect(result, output).toMatchObject({
    ending: 'finished',
    notes: [expect.stringContaining('Not on the allow-list')],
  });
  expect(trial.readFile('trajectory.json')).toMatch(/picomatch\\nexit code 1\\nexit code 1/);
});

test("doctor runs an arm's setup, its MCP handshake and one request of its CLI", async () => {
  const arm = { files: 'server.js', setup: 'cp server.js built.js', mcp: { probe: 'node built.js' } };
  expect(await runArm({ arm, script: () => ({ shell: 'true' }) }, ['doctor'])).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(/ok +arm .*setup ran.*probe responded.*accepts the agent's request/),
    requestCount: 1,
  });
  const script = (view) => (view.protocol === 'chat' ? solveTask(view) : createError(404, 'No Responses here'));
  expect(await runArm({ agent: 'codex', script }, ['doctor'])).toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(/FAILED +arm .*No Responses here/),
  });
});
