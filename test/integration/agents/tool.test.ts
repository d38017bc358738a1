import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { createPlan } from '../../../src/runner/plan/plan.ts';
import { createTaskDirectory, createTaskFiles, SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import { MCP_SERVER_SOURCE, runConfig } from '../../fixtures/models.ts';
import { readAllFiles } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';

const SECRET = 'plum-tree';
const runArm = (arm, files) =>
  runConfig({ tasks: createTaskDirectory(), sandbox: 'host', arms: arm }, files, { TOOL_SECRET: SECRET });

const CALL_SERVER_SCRIPT = `server=$(node -p 'require(process.env.RUBRICON_MCP_CONFIG).mcpServers.probe.command')
echo '{"id":1,"method":"initialize","params":{}}
{"id":2,"method":"tools/call"}
{"id":3,"method":"tools/call"}' | "$server" | cat`;

test("the checkout's tool is set up, given its secrets, and its calls are counted", async () => {
  const { result, readFile, outputDirectory, stdout } = await runArm(
    {
      files: ['tool', 'server.js'],
      setup: 'mkdir bin && cp tool/solve.sh bin/solve && chmod +x bin/solve',
      secrets: 'TOOL_SECRET',
      mcp: { probe: 'node server.js' },
      command: `solve "two words"; ${CALL_SERVER_SCRIPT}`,
    },
    { 'tool/solve.sh': `#!/bin/sh\necho "$1: $TOOL_SECRET"; ${SOLVE_COMMAND}`, 'server.js': MCP_SERVER_SOURCE },
  );
  expect(result).toMatchObject({ resolved: true, ending: 'finished', toolCalls: { solve: 1, 'mcp:probe': 2 } });
  expect(readFile('logs/agent.log')).toMatch(/two words: \[secret\].*pong \[secret\]/s);
  expect(readAllFiles(outputDirectory)).not.toContain(SECRET);
  expect(stdout).toMatch(/Tool calls.* 3 │/s);
});

test.each([
  ['a setup that fails', { setup: 'echo no compiler; exit 2' }, "The tool's setup exited with 2. no compiler"],
  [
    'an MCP server that does not start',
    { mcp: { probe: 'node missing.js' } },
    'probe exited before it responded to initialize',
  ],
  [
    'an MCP server that the agent never reaches',
    { files: 'server.js', mcp: { probe: 'node server.js' } },
    'without completing a handshake',
  ],
])('%s ends the trial as a tool failure', async (_, tool, message) => {
  const { result, outcomes, code, stdout } = await runArm(
    { command: SOLVE_COMMAND, ...tool },
    { 'server.js': MCP_SERVER_SOURCE },
  );
  expect(result).toMatchObject({
    status: 'graded',
    ending: 'tool-failure',
    rejection: expect.stringContaining(message),
  });
  expect(outcomes).toEqual({ exports: 'error', serves: 'error' });
  expect(stdout).toContain('its tool failed in 1 trial');
  expect(code).toBe(0);
});

test('later turns follow the instruction', async () => {
  const { readFile } = await runArm({ command: 'echo "$RUBRICON_TURN: $(cat)"', turns: ['Now test it.'] });
  expect(readFile('logs/agent.log')).toBe('1: Make the answer 42.\n2: Now test it.\n');
});

const planArms = async (directory) => (await createPlan(loadConfig({}, directory))).trials.map(({ arm }) => arm);
const prefixFilePaths = (directory, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${directory}/${path}`, content]));

test("a tool's files are part of its arm's identity, and never include a task's or a run's", async () => {
  const directory = createTempDirectory({
    'rubricon.yml': stringify({ tasks: 'bench/one', arms: { command: 'true', files: '.' } }),
    'src/tool.js': 'one',
    ...prefixFilePaths('bench/one', createTaskFiles()),
    ...prefixFilePaths('bench/unselected', createTaskFiles({ id: 'other', solution: '../../answers' })),
    'answers/answer.js': '42',
    'runs/run.json': '{}',
    'runs/trials/patch.diff': '42',
  });
  const [initialArm] = await planArms(directory);
  expect([...initialArm.tool.files.keys()]).toEqual(['rubricon.yml', 'src/tool.js']);
  writeFiles(directory, { 'bench/one/instruction.md': 'Changed.' });
  expect((await planArms(directory))[0].info.digest).toBe(initialArm.info.digest);
  writeFiles(directory, { 'src/tool.js': 'two' });
  expect((await planArms(directory))[0].info.digest).not.toBe(initialArm.info.digest);

  writeFiles(directory, {
    'rubricon.yml': stringify({ tasks: 'bench/one', arms: { command: 'true', files: 'bench/one/solution' } }),
  });
  await expect(planArms(directory)).rejects.toThrow('no agent may see');
});

test('lists of agents and models form a matrix, and a bundled skill doubles it', async () => {
  const arms = ['noop', { agent: ['claude-code', 'opencode'], model: ['claude-opus-4-8', 'vendor/model:1'] }];
  const directory = createTempDirectory({
    'rubricon.yml': stringify({ tasks: createTaskDirectory(), arms, skill: 'alipay-integration' }),
  });
  const armIds = ['claude-code', 'opencode'].flatMap((agent) => [
    `${agent}-claude-opus-4-8`,
    `${agent}-vendor-model-1`,
  ]);
  expect((await planArms(directory)).map(({ info }) => info.id)).toEqual([
    'noop',
    ...armIds.flatMap((id) => [id, `${id}-skill`]),
  ]);
});
