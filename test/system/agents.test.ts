import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createPatch } from '../../src/common/git/tree-operations.ts';
import { sumUsage } from '../../src/common/usage.ts';
import { selectTasks } from '../../src/suite/select-tasks.ts';
import { createTaskDirectory, SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import {
  MCP_SERVER_SOURCE,
  MINIMAL_AGENT_SOURCE,
  MOCK_API_KEY,
  runConfig,
  SKILL_FILES,
  SKILL_KEYWORD,
  startMockModel,
} from '../fixtures/models.ts';
import { readAllFiles } from '../support/cli.ts';
import { PROJECT_ROOT } from '../support/directories.ts';
import { createLatch, createSequenceScript } from '../support/model-server/index.ts';
import { startHttpServer } from '../support/servers.ts';

// The slowest agent comes first, so that it overlaps with the others.
const AGENTS = [
  { agent: 'openclaw', api: 'openai', usesSubagent: false },
  { agent: 'gemini-cli', api: 'gemini', usesSubagent: true },
  { agent: 'opencode', api: 'openai', usesSubagent: true },
  { agent: 'claude-code', api: 'anthropic', usesSubagent: true },
  { agent: 'codex', api: 'openai', usesSubagent: true },
];

const TOKEN_BUDGET = 100_000;
const SUBAGENT_PROMPT = 'Write the child file now';
const SECOND_TURN = 'Now solve it.';
const SKILL_SEARCH_COMMAND = `grep -rhs -A2 '${SKILL_KEYWORD.replace('-', '[-]')}' --exclude='*.json*' -I "$HOME" /workspace /tmp /run /etc; echo searched`;

const serializeToolCalls = ({ messages }) => JSON.stringify(messages.flatMap(({ toolCalls }) => toolCalls ?? []));
const listPatchedPaths = ({ readFile }) => readFile('patch.diff').match(/(?<=^diff --git a\/)\S+/gm);

/**
 * Returns a model script that exercises several features in one trial, because starting an agent is slow. Both arms search
 * for the skill and call the MCP server. The arm that finds the skill delegates to a subagent, and solves the task in a
 * second turn. The other solves it at once, and is killed by its budget while it has a command to run.
 */
function createScenarioScript(usesSubagent) {
  const subagentLatch = createLatch();
  return async (view) => {
    if (view.userText.includes(SUBAGENT_PROMPT) && !serializeToolCalls(view).includes(SUBAGENT_PROMPT)) {
      if (!serializeToolCalls(view).includes('child.txt')) return { shell: 'echo child >child.txt' };
      subagentLatch.release();
      const completionStep = { calls: [{ name: 'complete_task', arguments: { result: { response: 'Written.' } } }] };
      return view.tools.includes('complete_task') ? completionStep : { text: 'Written.' };
    }
    if (view.userText.includes(SECOND_TURN))
      return serializeToolCalls(view).includes('exports = 42') ? { text: 'Solved.' } : { shell: SOLVE_COMMAND };
    const name = view.tools.find((name) => /probe.*ping/.test(name)) ?? 'mcp__probe__ping';
    const commonSteps = [{ reasoning: 'A plan.', shell: SKILL_SEARCH_COMMAND }, { calls: [{ name, arguments: {} }] }];
    if (!view.messages.some(({ role, text }) => role === 'tool' && text.includes(SKILL_KEYWORD)))
      return createSequenceScript(
        ...commonSteps,
        { shell: SOLVE_COMMAND },
        { shell: 'true', extraOutputTokens: TOKEN_BUDGET },
      )(view);
    if (!usesSubagent) return createSequenceScript(...commonSteps)(view);
    if (view.toolResultCount > commonSteps.length) await subagentLatch.released;
    return createSequenceScript(...commonSteps, { subagent: SUBAGENT_PROMPT })(view);
  };
}

/** Starts the scenario's model, which on Chat Completions rejects the name of the output limit that the agent uses. */
async function startScenarioModel({ agent, api, usesSubagent }) {
  const script = createScenarioScript(usesSubagent);
  const rejectedName = { opencode: 'max_tokens', openclaw: 'max_completion_tokens' }[agent];
  const { server, model } = await startMockModel((view) => {
    const { body } = server.requests.find((request) => request.view === view);
    const error = { status: 400, message: `Unsupported parameter: '${rejectedName}'` };
    return rejectedName in body ? { error } : script(view);
  }, api);
  return { server, model: { ...model, 'reasoning-effort': 'low' } };
}

const getReasoningEffort = (body) =>
  body.reasoning_effort ??
  (body.reasoning ?? body.output_config)?.effort ??
  body.generationConfig?.thinkingConfig.thinkingLevel.toLowerCase();

function validateTrajectories(trials) {
  const validatorSource =
    'import atif, sys\nfor path in sys.argv[1:]: atif.Trajectory.model_validate_json(open(path).read())';
  execFileSync(process.env.ATIF_PYTHON, [
    '-c',
    validatorSource,
    ...trials.map(({ directory }) => join(directory, 'trajectory.json')),
  ]);
}

function expectScenarioResults({ agent, usesSubagent, server }, trials) {
  const expectSoftly = (value) => expect.soft(value, agent);
  const armTrials = [agent, `${agent}-skill`].map((id) => trials.find(({ result }) => result.arm.id === id));
  const [trialWithoutSkill, trialWithSkill] = armTrials;
  for (const { result, readFile } of armTrials) {
    expect.soft(result, `${result.arm.id}: ${result.reason ?? readFile('logs/agent.log')}`).toMatchObject({
      ending: result.arm.skill ? 'finished' : 'budget',
      resolved: true,
      toolCalls: { 'mcp:probe': 1 },
    });
    expectSoftly(JSON.parse(readFile('trajectory.json')).final_metrics.total_completion_tokens).toBe(
      result.usage.outputTokens,
    );
  }
  expectSoftly(sumUsage(armTrials.map(({ result }) => result.usage))).toEqual(server.getUsage());
  expectSoftly(getReasoningEffort(server.requests.find(({ view }) => view?.tools.length).body)).toBe('low');
  expectSoftly(armTrials.map(listPatchedPaths)).toEqual([
    ['answer.js'],
    usesSubagent ? ['answer.js', 'child.txt'] : ['answer.js'],
  ]);

  const {
    agent: agentInfo,
    steps,
    subagent_trajectories = [],
  } = JSON.parse(trialWithSkill.readFile('trajectory.json'));
  expectSoftly(JSON.stringify(steps)).toMatch(/searched.*pong \[secret\].*Now solve it/);
  expectSoftly(subagent_trajectories).toHaveLength(usesSubagent ? 1 : 0);
  // The skill's description is in the prompt, before the model has called any tool.
  const firstResponseIndex = steps.findIndex(({ source }) => source === 'agent');
  expectSoftly(JSON.stringify([agentInfo, steps.slice(0, firstResponseIndex)])).toContain(SKILL_KEYWORD);
  expectSoftly(trialWithoutSkill.readFile('trajectory.json')).not.toContain(SKILL_KEYWORD);
  expectSoftly(armTrials.map(({ result }) => result.skillOpened)).toEqual([undefined, true]);
}

test('each agent takes turns, delegates, calls an MCP server, has the skill in one arm, and can be killed', async () => {
  const agents = await Promise.all(AGENTS.map(async (spec) => ({ ...spec, ...(await startScenarioModel(spec)) })));
  const tool = { files: 'server.js', secrets: 'TOOL_SECRET', mcp: { probe: 'node server.js' } };
  const arms = agents.map(({ agent, model }) => ({ id: agent, agent, model, turns: SECOND_TURN, ...tool }));
  const { trials } = await runConfig(
    {
      tasks: createTaskDirectory(),
      arms,
      skill: 'skill',
      budget: { trial: { tokens: TOKEN_BUDGET } },
      timeout: 400,
      concurrency: 3,
    },
    { ...SKILL_FILES, 'server.js': MCP_SERVER_SOURCE },
    { TOOL_SECRET: 'plum-tree' },
  );
  for (const agent of agents) expectScenarioResults(agent, trials);
  validateTrajectories(trials);
});

test('OpenCode compacts a conversation that nears the default context', async () => {
  const solveScript = createSequenceScript({ shell: 'true' }, { shell: SOLVE_COMMAND, extraOutputTokens: 110_000 });
  let isCompacted = false;
  const { model } = await startMockModel((view) => {
    // A request for a summary offers no tools.
    isCompacted ||= view.tools.length === 0;
    return isCompacted ? { text: 'Done.' } : solveScript(view);
  });
  const { result, readFile } = await runConfig({
    tasks: createTaskDirectory(),
    arms: { agent: 'opencode', model },
  });
  expect(result, result.reason ?? readFile('logs/agent.log')).toMatchObject({ ending: 'finished', resolved: true });
  expect(isCompacted).toBe(true);
});

test("an agent that writes a payment task's solution, in that task's image, passes every item", async () => {
  const [task] = selectTasks(['payments/qr/basic'], PROJECT_ROOT);
  const patch = await createPatch(task.repository, task.solution);
  const { model } = await startMockModel(
    createSequenceScript({ shell: `echo ${patch.toString('base64')} | base64 -d | git apply` }),
  );
  const { result, readFile, outcomes } = await runConfig({ tasks: task.id, arms: { agent: 'codex', model } });
  expect(result, result.reason ?? readFile('logs/agent.log')).toMatchObject({ ending: 'finished', resolved: true });
  expect(readFile('patch.diff')).toBe(patch.toString());
  const items = task.items.filter(({ method }) => method !== 'llm');
  expect(outcomes).toEqual(Object.fromEntries(items.map(({ id }) => [id, 'pass'])));
});

test('an agent that prints its environment and every file it can read never had the key, and reaches no other server', async () => {
  let requestCount = 0;
  const blockedServer = await startHttpServer((_request, response) => response.end(String(++requestCount)));
  const clientSource = `require('http').get(process.env.HTTP_PROXY, { path: '${blockedServer.url}/' }, (response) => console.log('status', response.resume().statusCode))`;
  const dumpCommand = `env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; grep -rahos 'sk-real[-][0-9a-f]*\\|rubricon-[0-9a-f]\\{32\\}' /etc /home /opt /root /run /srv /tmp /usr /var /workspace`;
  const { model } = await startMockModel(
    createSequenceScript({ shell: `{ ${dumpCommand}; } | tr '\\0' '\\n' | tee dump.txt; node -e "${clientSource}"` }),
  );
  const { outputDirectory, readFile } = await runConfig(
    { tasks: createTaskDirectory(), arms: { command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model } },
    { 'agent.mjs': MINIMAL_AGENT_SOURCE },
  );
  expect(readFile('patch.diff')).toContain('OPENAI_API_KEY=rubricon-');
  expect(readFile('trajectory.json')).toContain('status 403');
  expect(requestCount).toBe(0);
  // The absence of a placeholder shows that the key was not merely redacted.
  expect(readAllFiles(outputDirectory)).not.toMatch(new RegExp(`${MOCK_API_KEY}|\\[secret\\]`));
});
