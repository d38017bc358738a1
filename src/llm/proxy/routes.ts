import { anthropicProtocol } from '../protocols/anthropic.ts';
import { chatProtocol } from '../protocols/chat-completions.ts';
import { buildGeminiPath, geminiProtocol } from '../protocols/gemini.ts';
import type { ModelProtocol } from '../protocols/protocol.ts';
import { responsesProtocol } from '../protocols/responses.ts';
import type { ModelApi } from '../provider.ts';

export interface ProxyRoute {
  protocol: ModelProtocol;
  /** The path to forward to, relative to the provider's base URL. It contains no text that the agent chose. */
  path: string;
  /** Whether the request only counts tokens, which is free and is not recorded as a model call. */
  isTokenCount: boolean;
}

const GEMINI_PATH_PATTERN = /^\/v1beta\/models(?:\/\w[\w.-]*)+:(generateContent|streamGenerateContent|countTokens)$/;

/** Splits a request `target` without normalizing it, so that a path with `..` or escapes matches no route. */
function splitRequestTarget(target: string) {
  const [path = '', query] = target.split('?', 2);
  return { path, query: new URLSearchParams(query) };
}

/** Returns the route for a POST request to `target`, or undefined if the proxy must not forward it. */
export function findRoute(api: ModelApi, model: string, target: string): ProxyRoute | undefined {
  const { path, query } = splitRequestTarget(target);
  const copyParameter = (name: string, value: string) => (query.get(name) === value ? `?${name}=${value}` : '');
  if (api === 'anthropic' && (path === '/v1/messages' || path === '/v1/messages/count_tokens')) {
    const isTokenCount = path !== '/v1/messages';
    return { protocol: anthropicProtocol, path: path + copyParameter('beta', 'true'), isTokenCount };
  }
  if (api === 'openai' && (path === '/v1/responses' || path === '/v1/responses/input_tokens')) {
    return { protocol: responsesProtocol, path: path.slice('/v1'.length), isTokenCount: path !== '/v1/responses' };
  }
  if (api === 'openai' && path === '/v1/chat/completions') {
    return { protocol: chatProtocol, path: '/chat/completions', isTokenCount: false };
  }
  const method = api === 'gemini' ? GEMINI_PATH_PATTERN.exec(path)?.[1] : undefined;
  if (!method) return undefined;
  const isTokenCount = method === 'countTokens';
  return { protocol: geminiProtocol, path: buildGeminiPath(model, method + copyParameter('alt', 'sse')), isTokenCount };
}

/** Returns the body of the proxy's response to a GET or HEAD request that checks the connection or lists models. */
export function getLocalResponse(model: string, target: string): object | undefined {
  const { path } = splitRequestTarget(target);
  if (path === '/' || path === '/api/hello') return {};
  if (path === '/v1beta/models') return { models: [{ name: `models/${model}` }] };
  if (path !== '/v1/models') return undefined;
  return { object: 'list', data: [{ id: model, object: 'model', type: 'model' }], has_more: false };
}
