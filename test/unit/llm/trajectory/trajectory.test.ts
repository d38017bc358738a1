import { describe, expect, test } from 'vitest';
import { type AssistantMessage, createAssistantMessage, type ModelMessage } from '../../../../src/llm/messages.ts';
import type { Trajectory } from '../../../../src/llm/trajectory/atif.ts';
import { CallRecorder } from '../../../../src/llm/trajectory/recorder.ts';
import { buildTrajectory, listToolCalls } from '../../../../src/llm/trajectory/trajectory.ts';
import {
  createAgentRequest,
  PROTOCOL_NAMES,
  PROXY_MODEL,
  startProxyWithMockModel,
} from '../../../fixtures/model-proxy.ts';
import { createSequenceScript } from '../../../support/model-server/index.ts';

const agent = { name: 'agent', version: '1.0', model: PROXY_MODEL };
const instruction = 'Fix it';

const createUserMessage = (text: string): ModelMessage => ({ role: 'user', text });
const createTextResponse = (text: string) => createAssistantMessage({ text });
const createToolCallResponse = (id: string, input: Record<string, unknown> = { command: id }) =>
  createAssistantMessage({ toolCalls: [{ id, name: 'run', arguments: input }] });
const createToolResult = (callId: string, text = `${callId} ran`): ModelMessage => ({ role: 'tool', callId, text });

/** Returns one line for each step, with its source, its message and its observations. */
function summarizeSteps({ steps }: Trajectory): string[] {
  return steps.map(({ source, message, observation }) => {
    const observations = observation?.results.map((observationResult) => [
      observationResult.content,
      observationResult.subagent_trajectory_ref?.[0]?.trajectory_id,
    ]);
    return [`${source}:`, message, observations].flat(3).filter(Boolean).join(' ');
  });
}

function createRecorderFixture(capacity?: number) {
  const recorder = new CallRecorder(PROXY_MODEL, capacity);
  const recordCall = (
    messages: ModelMessage[],
    response: AssistantMessage | undefined,
    { system = 'Rules', tools = ['run'] } = {},
  ) => {
    const prompt = structuredClone({ system: [system], tools: tools.map((name) => ({ name })), messages });
    const recording = recorder.recordRequest(prompt);
    if (response) recording.recordResponse({ message: response });
    else recording.recordError('HTTP 400');
    return recording.call;
  };
  const summarizeTrajectories = () => {
    const root = buildTrajectory({ agent, instruction, calls: recorder.calls });
    return [root, ...(root.subagent_trajectories ?? [])].map(summarizeSteps);
  };
  return { recorder, recordCall, summarizeTrajectories };
}

const INITIAL_MESSAGES = [createUserMessage(instruction)];
const INITIAL_STEPS = ['system: Rules', 'user: Fix it'];

test('with no calls, the instruction is the only step', () => {
  expect(buildTrajectory({ agent, instruction, calls: [] })).toEqual({
    schema_version: 'ATIF-v1.8',
    agent: { name: 'agent', version: '1.0', model_name: PROXY_MODEL },
    steps: [{ step_id: 1, source: 'user', message: instruction }],
  });
});

describe('a trajectory recorded through the proxy', () => {
  const [id, name, input] = ['call_1_0', 'bash', { command: 'ls' }];
  const call = { name, arguments: JSON.stringify(input) };
  const userMessage = { role: 'user', content: instruction };
  const histories = {
    anthropic: (extraMessageCount: number) => ({
      system: 'Rules',
      messages: [
        userMessage,
        { role: 'assistant', content: [{ type: 'tool_use', id, name, input }] },
        {
          role: 'user',
          content: [{ type: 'tool_result', tool_use_id: id, content: [{ type: 'text', text: 'a.txt' }] }],
        },
      ].slice(0, 1 + extraMessageCount),
    }),
    responses: (extraMessageCount: number) => ({
      instructions: 'Rules',
      input: [
        userMessage,
        { type: 'function_call', call_id: id, ...call },
        { type: 'function_call_output', call_id: id, output: 'a.txt' },
      ].slice(0, 1 + extraMessageCount),
    }),
    chat: (extraMessageCount: number) => ({
      messages: [
        { role: 'system', content: 'Rules' },
        userMessage,
        { role: 'assistant', content: null, tool_calls: [{ id, function: call }] },
        { role: 'tool', tool_call_id: id, content: 'a.txt' },
      ].slice(0, 2 + extraMessageCount),
    }),
    gemini: (extraMessageCount: number) => ({
      systemInstruction: { parts: [{ text: 'Rules' }] },
      contents: [
        { role: 'user', parts: [{ text: instruction }] },
        { role: 'model', parts: [{ functionCall: { name, args: input } }] },
        { role: 'user', parts: [{ functionResponse: { id: 'made-up', name, response: { output: 'a.txt' } } }] },
      ].slice(0, 1 + extraMessageCount),
    }),
  };

  test.each(PROTOCOL_NAMES)('%s', async (protocol) => {
    const { server, proxy, postRequest } = await startProxyWithMockModel(
      protocol,
      createSequenceScript({ reasoning: 'Look', calls: [{ name, arguments: input }] }),
    );
    const { path, body } = createAgentRequest(protocol);
    for (const extraMessageCount of [0, 2])
      await (await postRequest(path, { ...body, ...histories[protocol](extraMessageCount) })).text();
    const { calls } = await proxy.close();
    const trajectory = buildTrajectory({ agent, instruction, calls });
    const { inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0, outputTokens } = server.getUsage();
    expect(summarizeSteps(trajectory)).toEqual([...INITIAL_STEPS, 'agent: a.txt', 'agent: Done.']);
    expect(trajectory.steps[2]).toMatchObject({
      step_id: 3,
      model_name: PROXY_MODEL,
      reasoning_content: 'Look',
      tool_calls: [{ function_name: name, arguments: input }],
      metrics: { completion_tokens: 33, cached_tokens: 1013, extra: { reasoning_tokens: 6 } },
    });
    expect(trajectory.agent.tool_definitions).toEqual([
      { type: 'function', function: { name, parameters: { type: 'object' } } },
    ]);
    expect(trajectory.final_metrics).toMatchObject({
      total_prompt_tokens: inputTokens + cachedTokens + cacheWriteTokens,
      total_completion_tokens: outputTokens,
      total_steps: 4,
    });
    expect(listToolCalls(calls)).toEqual([{ name, arguments: input, result: 'a.txt' }]);
  });

  test('a namespace, a free-form call, and a history that the provider stores', async () => {
    const script = createSequenceScript({ calls: [{ name: 'mcp__probe__ping', arguments: 'free text' }] });
    const { proxy, postRequest } = await startProxyWithMockModel('responses', script);
    const tools = [{ type: 'namespace', name: 'mcp__probe', tools: [{ type: 'custom', name: 'ping' }] }];
    const firstResponse = await (await postRequest('/v1/responses', { tools, input: instruction })).json();
    expect(firstResponse).toMatchObject({ id: 'resp_1', output: [{ namespace: 'mcp__probe', name: 'ping' }] });
    const output = { type: 'custom_tool_call_output', call_id: id, output: 'pong' };
    await (await postRequest('/v1/responses', { tools, previous_response_id: 'resp_1', input: [output] })).text();
    const { calls } = await proxy.close();
    expect(calls[1]?.parentId).toBe(1);
    expect(listToolCalls(calls)).toEqual([
      { name: 'mcp__probe__ping', arguments: { input: 'free text' }, result: 'pong' },
    ]);
  });
});

test('turns with identical text are all kept, whether they continue the history or start a new one', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  recordCall(INITIAL_MESSAGES, createTextResponse('Done'));
  recordCall([...INITIAL_MESSAGES, createTextResponse('Done'), createUserMessage('Again')], createTextResponse('Done'));
  recordCall(
    [
      ...INITIAL_MESSAGES,
      createTextResponse('Done'),
      createUserMessage('Again'),
      createTextResponse('Done'),
      createUserMessage('Again'),
    ],
    createTextResponse('Done'),
  );
  recordCall([createUserMessage('Again')], createTextResponse('Done'));
  const turn = ['user: Again', 'agent: Done'];
  expect(summarizeTrajectories()).toEqual([[...INITIAL_STEPS, 'agent: Done', ...turn, ...turn, ...turn]]);
});

test('a retry repeats no input and no tool call', () => {
  const { recorder, recordCall, summarizeTrajectories } = createRecorderFixture();
  const nextMessages = [
    ...INITIAL_MESSAGES,
    createToolCallResponse('a'),
    createToolResult('a'),
    createUserMessage('Hurry'),
  ];
  recordCall(INITIAL_MESSAGES, undefined);
  recordCall(INITIAL_MESSAGES, createToolCallResponse('a'));
  recordCall(nextMessages, createToolCallResponse('cut')).error = 'an incomplete response';
  recordCall(nextMessages, createTextResponse('Done'));
  const failedStep = 'system: The model call failed: HTTP 400';
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, failedStep, 'agent: a ran', 'user: Hurry', 'agent:', 'agent: Done'],
  ]);
  expect(listToolCalls(recorder.calls)).toEqual([{ name: 'run', arguments: { command: 'a' }, result: 'a ran' }]);
});

test('a title request and interleaved subagents are separated from the main conversation', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  const launchResponse = createAssistantMessage({
    toolCalls: ['Look', 'Look again'].map((prompt, index) => ({
      id: `t${index}`,
      name: 'task',
      arguments: { prompt },
    })),
  });
  recordCall([createUserMessage(`Title for: ${instruction}`)], createTextResponse('Title'), {
    system: 'Titles',
    tools: [],
  });
  recordCall(INITIAL_MESSAGES, launchResponse);
  recordCall([createUserMessage('Look again')], createToolCallResponse('b'));
  recordCall([createUserMessage('Look')], createToolCallResponse('a'));
  recordCall(
    [createUserMessage('Look again'), createToolCallResponse('b'), createToolResult('b')],
    createTextResponse('Done'),
  );
  recordCall(
    [createUserMessage('Look'), createToolCallResponse('a'), createToolResult('a')],
    createTextResponse('Done'),
  );
  recordCall(
    [...INITIAL_MESSAGES, launchResponse, createToolResult('t1'), createToolResult('t0')],
    createTextResponse('Done'),
  );
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, 'agent: t0 ran subagent-3 t1 ran subagent-2', 'agent: Done'],
    ['system: Titles', 'user: Title for: Fix it', 'agent: Title'],
    ['system: Rules', 'user: Look again', 'agent: b ran', 'agent: Done'],
    ['system: Rules', 'user: Look', 'agent: a ran', 'agent: Done'],
  ]);
});

test('a subagent that inherits the history is separated, even if it outlives the main conversation', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  const launchResponse = createToolCallResponse('t', { message: 'Look' });
  const forkedHistory = [
    ...INITIAL_MESSAGES,
    launchResponse,
    createToolResult('t', 'placeholder'),
    createUserMessage('Task: Look'),
  ];
  recordCall(INITIAL_MESSAGES, launchResponse);
  recordCall(forkedHistory, createToolCallResponse('a'));
  recordCall([...INITIAL_MESSAGES, launchResponse, createToolResult('t')], createTextResponse('Waiting'));
  recordCall([...forkedHistory, createToolCallResponse('a'), createToolResult('a')], createTextResponse('Seen'));
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, 'agent: t ran subagent-1', 'agent: Waiting'],
    ['system: Rules', 'user: Task: Look', 'agent: a ran', 'agent: Seen'],
  ]);
});

test('a subagent is separated when the trial ends inside it', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  recordCall(INITIAL_MESSAGES, createToolCallResponse('t', { prompt: 'Look' }));
  recordCall([createUserMessage('Look')], createTextResponse('Seen'));
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, 'agent: subagent-1'],
    ['system: Rules', 'user: Look', 'agent: Seen'],
  ]);
});

test('compaction into a new history continues the main conversation', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  recordCall(INITIAL_MESSAGES, createToolCallResponse('a'));
  recordCall(
    [...INITIAL_MESSAGES, createToolCallResponse('a'), createToolResult('a'), createUserMessage('Summarise')],
    createTextResponse('Summary'),
    { tools: [] },
  );
  recordCall([...INITIAL_MESSAGES, createUserMessage('So far: Summary')], createTextResponse('Done'));
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, 'agent: a ran', 'user: Summarise', 'agent: Summary', 'user: So far: Summary', 'agent: Done'],
  ]);
});

test('compaction that keeps the last messages repeats none of them', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  recordCall(INITIAL_MESSAGES, createToolCallResponse('a'));
  recordCall([...INITIAL_MESSAGES, createToolCallResponse('a'), createToolResult('a')], createToolCallResponse('b'));
  recordCall(
    [createUserMessage('Summary'), createToolCallResponse('b'), createToolResult('b')],
    createTextResponse('Done'),
  );
  expect(summarizeTrajectories()).toEqual([
    [...INITIAL_STEPS, 'agent: a ran', 'agent: b ran', 'user: Summary', 'agent: Done'],
  ]);
});

test('tool results survive when the agent clears old results, changes ids or receives repeated ids', () => {
  const { recorder, recordCall, summarizeTrajectories } = createRecorderFixture();
  const createEchoedResponse = (command: string) => createToolCallResponse('call0', { command, added: true });
  recordCall(INITIAL_MESSAGES, createToolCallResponse('call:0', { command: 'a' }));
  recordCall(
    [...INITIAL_MESSAGES, createEchoedResponse('a'), createToolResult('call0', 'first')],
    createToolCallResponse('call:0', { command: 'b' }),
  );
  recordCall(
    [
      ...INITIAL_MESSAGES,
      createEchoedResponse('a'),
      createToolResult('call0', '[cleared]'),
      createEchoedResponse('b'),
      createToolResult('call0', 'second'),
    ],
    createTextResponse('Done'),
  );
  expect(summarizeTrajectories()).toEqual([[...INITIAL_STEPS, 'agent: first', 'agent: second', 'agent: Done']]);
  expect(new Set(recorder.calls.flatMap(({ response }) => response?.toolCalls.map(({ id }) => id) ?? [])).size).toBe(2);
});

test('examples in the prompt are marked as copied, and are not listed as tool calls', () => {
  const { recorder, recordCall } = createRecorderFixture();
  recordCall(
    [createUserMessage('Example'), createToolCallResponse('x'), createToolResult('x'), ...INITIAL_MESSAGES],
    createTextResponse('Done'),
  );
  const { steps } = buildTrajectory({ agent, instruction, calls: recorder.calls });
  expect(steps.filter((step) => step.is_copied_context)).toMatchObject([{ message: 'run {"command":"x"}' }]);
  expect(steps.flatMap((step) => step.observation?.results ?? [])).toEqual([{ content: 'x ran' }]);
  expect(listToolCalls(recorder.calls)).toEqual([]);
});

test('a long conversation keeps each message once', () => {
  const { recorder, recordCall } = createRecorderFixture();
  const history = [...INITIAL_MESSAGES];
  for (let step = 0; step < 100; step++) {
    recordCall(history, createToolCallResponse(`c${step}`));
    history.push(createToolCallResponse(`c${step}`), createToolResult(`c${step}`));
  }
  expect(recorder.calls.flatMap(({ input }) => input)).toHaveLength(100);
  expect(new Set(recorder.calls.map(({ tools }) => tools)).size).toBe(1);
});

test('beyond its capacity, the recorder replaces the input with a notice', () => {
  const { recordCall } = createRecorderFixture(1000);
  recordCall([createUserMessage('a'.repeat(2000))], createTextResponse('Done'));
  expect(recordCall([createUserMessage('b'.repeat(2000))], createTextResponse('Done')).input).toEqual([
    { role: 'system', text: expect.stringContaining('size limit') },
  ]);
});

test('a lone surrogate is replaced', () => {
  const { recordCall, summarizeTrajectories } = createRecorderFixture();
  recordCall(INITIAL_MESSAGES, createTextResponse('🙂 \ud83d \\ud83d'));
  expect(summarizeTrajectories()).toEqual([[...INITIAL_STEPS, 'agent: 🙂 \ufffd \\ud83d']]);
});
