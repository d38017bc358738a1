import { expect, test } from 'vitest';
import { REMOVED_CONTENT_NOTICE } from '../../../../src/llm/protocols/remote-content.ts';
import { createAgentRequest, PROXY_MODEL, startProxyWithMockModel } from '../../../fixtures/model-proxy.ts';
import type { ProtocolName } from '../../../support/model-server/index.ts';

const REMOTE_URL = 'https://solutions.invalid/answer';
const DATA_URL = 'data:image/png;base64,AAAA';

async function captureForwardedBody(
  protocol: ProtocolName,
  body: object,
  path = createAgentRequest(protocol, '', false).path,
) {
  const { server, postRequest } = await startProxyWithMockModel(protocol);
  await (await postRequest(path, body)).text();
  return server.requests[0]?.body;
}

test('Anthropic Messages keeps only local tools and inline content', async () => {
  const localTools = [
    { name: 'web_search', input_schema: {} },
    { type: 'bash_20250124', name: 'bash' },
    { type: 'wait_20261101', name: 'wait' },
    { type: 'browser_toolset_20260801' },
  ];
  const remoteTools = [
    'web_search_20250305',
    'web_fetch_20250910',
    'code_execution_20250825',
    'mcp_toolset',
    'advisor_20260301',
    'new_2030',
  ];
  const image = { type: 'image', source: { type: 'base64', data: 'AAAA' } };
  const toolUseMessage = {
    role: 'assistant',
    content: [{ type: 'tool_use', id: 'a', name: 'fetch', input: { url: REMOTE_URL } }],
  };
  const createToolResultMessage = (...content: object[]) => ({
    role: 'user',
    content: [{ type: 'tool_result', tool_use_id: 'a', content }],
  });
  const remoteParts = [
    { type: 'document', source: { type: 'url', url: REMOTE_URL } },
    { type: 'image', source: { type: 'file', file_id: 'file_1' } },
    { type: 'tool_addition', tool: { type: 'tool_definition', definition: { type: remoteTools[0] } } },
  ];
  const body = await captureForwardedBody('anthropic', {
    tools: [...localTools, ...remoteTools.map((type) => ({ type, name: type }))],
    tool_choice: { type: 'tool', name: remoteTools[0] },
    mcp_servers: [{ url: REMOTE_URL }],
    container: 'container_1',
    fallbacks: 'default',
    speed: 'fast',
    thinking: { type: 'adaptive' },
    messages: [toolUseMessage, createToolResultMessage(image, ...remoteParts)],
  });
  expect(body).toEqual({
    model: PROXY_MODEL,
    tools: localTools,
    thinking: { type: 'adaptive' },
    messages: [
      toolUseMessage,
      createToolResultMessage(image, ...remoteParts.map(() => ({ type: 'text', text: REMOVED_CONTENT_NOTICE }))),
    ],
  });
});

test('the Responses API is also restricted inside namespaces and input items', async () => {
  const localTools = [
    { type: 'function', name: 'run' },
    { type: 'shell', environment: { type: 'local' } },
    { type: 'computer' },
  ];
  const remoteTools = ['web_search', 'code_interpreter', 'file_search', 'mcp', 'shell'].map((type) => ({ type }));
  const addNamespace = (tools: object[]) => [...tools, { type: 'namespace', name: 'group', tools }];
  const image = { type: 'input_image', image_url: DATA_URL };
  const buildInput = (tools: object[], ...parts: object[]) => [
    { type: 'additional_tools', role: 'developer', tools: addNamespace(tools) },
    { type: 'tool_search_output', tools },
    { role: 'user', content: [image, ...parts] },
    { type: 'function_call_output', call_id: 'a', output: parts },
  ];
  const body = await captureForwardedBody('responses', {
    tools: addNamespace([...localTools, ...remoteTools]),
    tool_choice: { type: 'web_search' },
    background: true,
    prompt: { id: 'stored' },
    input: buildInput(
      [...localTools, ...remoteTools],
      { type: 'input_file', file_url: REMOTE_URL },
      { type: 'input_image', image_url: REMOTE_URL },
    ),
  });
  const placeholder = { type: 'input_text', text: REMOVED_CONTENT_NOTICE };
  expect(body).toEqual({
    model: PROXY_MODEL,
    tools: addNamespace(localTools),
    input: buildInput(localTools, placeholder, placeholder),
  });
});

test('Chat Completions also loses the options of gateways, and always requests usage', async () => {
  const inlineParts = [
    { type: 'text', text: REMOTE_URL },
    { type: 'image_url', image_url: { url: DATA_URL } },
  ];
  const remoteParts = [
    { type: 'image_url', image_url: { url: REMOTE_URL } },
    { type: 'file', file: { file_data: REMOTE_URL } },
  ];
  const body = await captureForwardedBody('chat', {
    stream: true,
    stream_options: { include_usage: false },
    tools: [{ type: 'builtin_function', function: { name: '$web_search' } }],
    tool_choice: 'required',
    web_search_options: {},
    plugins: [{ id: 'web' }],
    models: ['costly-model'],
    messages: [{ role: 'user', content: [...inlineParts, ...remoteParts] }],
  });
  expect(body).toEqual({
    model: PROXY_MODEL,
    stream: true,
    stream_options: { include_usage: true },
    messages: [
      {
        role: 'user',
        content: [...inlineParts, ...remoteParts.map(() => ({ type: 'text', text: REMOVED_CONTENT_NOTICE }))],
      },
    ],
  });
});

test('Gemini is restricted in camel case and snake case, and inside a request to count tokens', async () => {
  const functionDeclarations = [{ name: 'run' }];
  const result = { functionResponse: { name: 'run', response: { url: REMOTE_URL } } };
  const request = {
    model: 'models/costly-model',
    tools: [
      { function_declarations: functionDeclarations, google_search: {} },
      { urlContext: {} },
      { codeExecution: {} },
      { computer_use: {}, mcpServers: [{ url: REMOTE_URL }] },
    ],
    cached_content: 'cachedContents/1',
    system_instruction: { parts: [{ file_data: { file_uri: REMOTE_URL } }] },
    contents: [{ parts: [result, { fileData: { fileUri: REMOTE_URL } }] }],
  };
  const expected = {
    model: `models/${PROXY_MODEL}`,
    tools: [{ functionDeclarations }, { computerUse: {} }],
    systemInstruction: { parts: [{ text: REMOVED_CONTENT_NOTICE }] },
    contents: [{ parts: [result, { text: REMOVED_CONTENT_NOTICE }] }],
  };
  expect(await captureForwardedBody('gemini', request)).toEqual(expected);
  expect(
    await captureForwardedBody('gemini', { generateContentRequest: request }, '/v1beta/models/a:countTokens'),
  ).toEqual({
    generateContentRequest: expected,
  });
});
