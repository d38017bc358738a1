// Removes the parts of a request that would make the provider access the network on behalf of the agent.
import { isObject, type JsonObject } from '../../common/json.ts';

export const REMOVED_CONTENT_NOTICE = '[Removed by the proxy: content that the provider would have to fetch.]';

/** Fields with which providers and common gateways search the web, call other servers, or change the model or price. */
export const REMOTE_FIELDS = [
  'container',
  'enable_search',
  'fallbacks',
  'mcp_servers',
  'models',
  'plugins',
  'search_options',
  'search_parameters',
  'service_tier',
  'speed',
  'web_search_options',
];

/** Fields that hold data of the model or of a tool. The provider does not fetch a URL in them. */
const OPAQUE_FIELDS = new Set([
  'input',
  'arguments',
  'args',
  'response',
  'action',
  'annotations',
  'citations',
  'tools',
]);

/** Returns a copy of `object` without the fields in `names`. */
export function omitFields(object: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}

function isLinkField(name: string, value: unknown): boolean {
  if (typeof value !== 'string') return false;
  if (/(url|uri|file_?id)$/i.test(name)) return !value.startsWith('data:');
  return /^(file_?)?data$/i.test(name) && /^\s*[a-z][\w+.-]*:\/\/\S*\s*$/i.test(value);
}

function hasLink(part: JsonObject): boolean {
  return Object.entries(part).some(
    ([name, value]) => !OPAQUE_FIELDS.has(name) && (isObject(value) ? hasLink(value) : isLinkField(name, value)),
  );
}

/**
 * Returns `content` with `placeholder` in place of each part, at any depth, that refers to a URL or a stored file.
 *
 * @param isRemotePart Selects further parts to replace.
 */
export function replaceRemoteContent(
  content: unknown,
  placeholder: JsonObject,
  isRemotePart?: (part: JsonObject) => boolean,
): unknown {
  const replaceParts = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(replaceParts);
    if (!isObject(value)) return value;
    if (hasLink(value) || isRemotePart?.(value)) return placeholder;
    return Object.fromEntries(
      Object.entries(value).map(([name, field]) => [name, OPAQUE_FIELDS.has(name) ? field : replaceParts(field)]),
    );
  };
  return replaceParts(content);
}

/**
 * Returns the request `body` with only the tools that `selectTools` returns. It also removes a tool choice that refers to
 * removed tools, since providers reject such a request.
 */
export function restrictTools(body: JsonObject, selectTools: (tools: JsonObject[]) => JsonObject[]): JsonObject {
  if (body.tools === undefined) return body;
  const offeredTools = [body.tools].flat().filter(isObject);
  const tools = selectTools(offeredTools);
  if (offeredTools.length === 0) return { ...body, tools };
  if (tools.length === 0) {
    return omitFields(body, ['tools', 'tool_choice', 'parallel_tool_calls', 'toolConfig', 'tool_config']);
  }
  const choice = isObject(body.tool_choice) ? body.tool_choice : {};
  const isChosen = (tool: JsonObject) =>
    choice.name ? tool.name === choice.name : choice.type && tool.type === choice.type;
  const isChosenToolRemoved = offeredTools.some(isChosen) && !tools.some(isChosen);
  return { ...(isChosenToolRemoved ? omitFields(body, ['tool_choice']) : body), tools };
}
