import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { isObject, type JsonObject } from '../../../src/common/json.ts';
import { sumUsage, type Usage } from '../../../src/common/usage.ts';
import { getQualifiedToolName } from '../../../src/llm/messages.ts';
import { MODEL_APIS, type ModelApi, type ModelProvider } from '../../../src/llm/provider.ts';
import { listRequestApiKeys, sendJson } from '../../../src/llm/proxy/http.ts';
import { findRoute, type ProxyRoute } from '../../../src/llm/proxy/routes.ts';
import { anthropicEncoder } from './anthropic.ts';
import { chatEncoder } from './chat.ts';
import type { MockResponse, MockTokenCounts } from './encoder.ts';
import { geminiEncoder } from './gemini.ts';
import { responsesEncoder } from './responses.ts';
import type { ModelScript, ProtocolName, RequestView, ScriptStep } from './script.ts';
import { buildToolCalls } from './tools.ts';

export * from './script.ts';

export const RESPONSE_ENCODERS = {
  anthropic: anthropicEncoder,
  responses: responsesEncoder,
  chat: chatEncoder,
  gemini: geminiEncoder,
};

interface ReceivedRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: JsonObject;
  /** Defined only for a model call with a valid key. */
  view?: RequestView;
  /** The part of the usage that has been sent so far. */
  usage?: Usage;
}

interface ModelServer {
  /** The origin, with no path. */
  url: string;
  getProvider(api: ModelApi): ModelProvider;
  requests: ReceivedRequest[];
  /** The totals, without cost, that a proxy in front of this server should report. */
  getUsage(): Usage;
  /** Closes the server, and rethrows the first error of the script. */
  close(): Promise<void>;
}

/** The counts differ between calls and fields, so that a test detects a count that is doubled or read from the wrong field. */
function createTokenCounts(
  serial: number,
  protocol: ProtocolName,
  { extraOutputTokens = 0 }: ScriptStep,
): MockTokenCounts {
  const cacheWrite = protocol === 'gemini' ? 0 : 40 + 5 * serial;
  return {
    input: 100 + 7 * serial,
    cached: 1000 + 13 * serial,
    cacheWrite,
    output: 30 + 3 * serial + extraOutputTokens,
    reasoning: 5 + serial,
  };
}

function computeExpectedUsage(
  counts: MockTokenCounts | undefined,
  protocol: ProtocolName,
  sentPart: 'first event' | 'all',
): Usage {
  const startsWithInput = protocol === 'anthropic' || protocol === 'gemini';
  if (!counts || (sentPart !== 'all' && !startsWithInput)) return { requests: 1, uncountedRequests: 1 };
  const cacheWriteTokens = protocol === 'gemini' ? undefined : counts.cacheWrite;
  const input = { requests: 1, inputTokens: counts.input, cachedTokens: counts.cached, cacheWriteTokens };
  if (sentPart !== 'all') return { ...input, uncountedRequests: 1 };
  return { ...input, outputTokens: counts.output, reasoningTokens: counts.reasoning };
}

function parseRequest({ protocol }: ProxyRoute, { url, body }: ReceivedRequest) {
  const { system, messages, tools } = protocol.parsePrompt(body);
  const listTexts = (expectedRole: string) =>
    messages.filter(({ role }) => role === expectedRole).map(({ text }) => text);
  const userText = listTexts('user').join('\n');
  const view: RequestView = {
    protocol: protocol.name,
    model: /models\/(.+):/.exec(url)?.[1] ?? String(body.model),
    system: [...system, ...listTexts('system')].join('\n'),
    messages,
    userText,
    tools: tools.map(getQualifiedToolName),
    toolResultCount: listTexts('tool').length,
  };
  return { view, tools };
}

function sendError(response: ServerResponse, protocol: ProtocolName, error: NonNullable<ScriptStep['error']>): void {
  const { status, message = `Scripted error ${status}`, headers = {}, body } = error;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  // Gemini responds to an invalid key with status 400.
  sendJson(
    response,
    protocol === 'gemini' && status === 401 ? 400 : status,
    body ?? RESPONSE_ENCODERS[protocol].encodeError(status, message),
  );
}

export function formatServerSentEvent(event: object | string): string {
  const name = isObject(event) && event.type ? `event: ${event.type}\n` : '';
  return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
}

async function sendMockResponse(
  response: ServerResponse,
  received: ReceivedRequest,
  protocol: ProtocolName,
  mockResponse: MockResponse,
  step: ScriptStep,
) {
  const encoder = RESPONSE_ENCODERS[protocol];
  if (!received.body.stream && !received.url.includes(':streamGenerateContent')) {
    received.usage = computeExpectedUsage(undefined, protocol, 'all');
    await step.stall;
    sendJson(response, 200, encoder.encodeResponse(mockResponse));
  } else {
    const [firstEvent = '', ...remainingEvents] = encoder.encodeEvents(mockResponse).map(formatServerSentEvent);
    received.usage = computeExpectedUsage(mockResponse.counts, protocol, 'first event');
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    await new Promise((resolve) => response.write(firstEvent, resolve));
    await step.stall;
    if (step.streamFailure === 'connection') response.destroy();
    else response.end(step.streamFailure ? formatServerSentEvent(encoder.failureEvent) : remainingEvents.join(''));
    if (step.streamFailure) return;
  }
  if (!response.destroyed) received.usage = computeExpectedUsage(mockResponse.counts, protocol, 'all');
}

/** Starts a mock model on loopback that requires `apiKey`, and responds in all four protocols as `script` decides. */
export async function startModelServer(apiKey: string, script: ModelScript): Promise<ModelServer> {
  const requests: ReceivedRequest[] = [];
  const scriptErrors: unknown[] = [];

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await json(request).catch(() => undefined);
    const received: ReceivedRequest = {
      url: request.url ?? '',
      headers: request.headers,
      body: isObject(body) ? body : {},
    };
    const serial = requests.push(received);
    const route = MODEL_APIS.map((api) => findRoute(api, 'any', received.url)).find(Boolean);
    if (!route) return sendJson(response, 404, { error: { message: 'No such route' } });
    const protocol = route.protocol.name;
    if (!listRequestApiKeys(request).includes(apiKey))
      return sendError(response, protocol, { status: 401, message: 'Wrong key' });
    if (route.isTokenCount) return sendJson(response, 200, { input_tokens: 100, totalTokens: 100 });

    const { view, tools } = parseRequest(route, received);
    received.view = view;
    const step = await script(view);
    if (step.error) return sendError(response, protocol, step.error);
    if (step.raw !== undefined) return void response.end(step.raw);
    const streamOptions = received.body.stream_options;
    const isUsageOmitted =
      protocol === 'chat' && received.body.stream && !(isObject(streamOptions) && streamOptions.include_usage);
    const counts = step.withoutUsage || isUsageOmitted ? undefined : createTokenCounts(serial, protocol, step);
    const { text = '', reasoning = '' } = step;
    const mockResponse = {
      serial,
      model: view.model,
      text,
      reasoning,
      calls: buildToolCalls(step, tools, serial),
      counts,
    };
    await sendMockResponse(response, received, protocol, mockResponse, step);
  }

  const server = createServer((request, response) => {
    handleRequest(request, response).catch((error) => {
      scriptErrors.push(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: `The script failed: ${error}` } });
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    getProvider: (api) => ({
      api,
      baseUrl: api === 'openai' ? `${url}/v1` : url,
      apiKey,
      apiKeyEnvVar: 'MODEL_KEY',
    }),
    requests,
    getUsage: () => sumUsage(requests.flatMap(({ usage }) => usage ?? [])),
    async close() {
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
      if (scriptErrors.length > 0) throw scriptErrors[0];
    },
  };
}

/** Rewrites a loopback `url` to its IPv4-mapped IPv6 form, for which the client does not bypass an HTTP proxy. */
export const disguiseLoopbackUrl = (url: string) => url.replace('127.0.0.1', '[::ffff:7f00:1]');
