// Removes the secrets that a user has typed into the config file or the flags, before run.json records them.
import { stringify } from 'yaml';
import { isObject } from '../../common/json.ts';
import { SECRET_PLACEHOLDER } from '../../common/redaction.ts';
import { findSecretsInText, findSecretsInUrls, findSecretsInValue, type SecretSpan } from './find-secrets.ts';
import type { Config } from './load-config.ts';

/** Keys whose values name tasks, arms, models, images and files. Only the URLs in these values are searched for secrets. */
const PUBLIC_KEYS = new Set([
  'tasks',
  'id',
  'agent',
  'version',
  'model',
  'judge',
  'name',
  'skill',
  'path',
  'commit',
  'files',
  'base-image',
  'images',
  'allow-hosts',
  'allow-privileged',
]);

/** The messages in `turns` mention identifiers that the agent's code will contain, so only a long token counts as random. */
const MIN_PROSE_SEGMENT_LENGTH = 16;

interface RedactedConfig {
  /** The config file as YAML, with aliases expanded and without comments or `x-` keys. Undefined if there is no file. */
  text?: string;
  /** The redacted `Config.flags`. */
  flags: string[];
  /** Every value that was replaced, including those of arms that are not selected. */
  secrets: string[];
  /** The names of the environment variables that any arm lists under `secrets`. */
  secretEnvVars: string[];
}

/** Replaces each span of `text`, and each group of overlapping spans, with the placeholder. */
function redactSpans(text: string, spans: SecretSpan[]): string {
  let redacted = '';
  let offset = 0;
  for (const { start, end } of spans.toSorted((first, second) => first.start - second.start)) {
    if (start >= offset) redacted += text.slice(offset, start) + SECRET_PLACEHOLDER;
    offset = Math.max(offset, end);
  }
  return redacted + text.slice(offset);
}

/** Redacts the credentials and the secret query values of each URL in `text`. */
export const redactUrls = (text: string) => redactSpans(text, findSecretsInUrls(text));

/**
 * Returns the config file and the flags with their secrets redacted. It searches the parsed values, so YAML's quoting and
 * escapes cannot hide a secret.
 *
 * @param redactKnownSecrets Is applied to each value afterwards, to remove secrets that come from other sources.
 */
export function redactConfig(
  { fileData, flags }: Pick<Config, 'fileData' | 'flags'>,
  redactKnownSecrets = (text: string) => text,
): RedactedConfig {
  const secrets: string[] = [];
  const secretEnvVars: string[] = [];
  function redactString(text: string, spans: SecretSpan[]): string {
    secrets.push(...spans.map(({ value }) => value));
    return redactKnownSecrets(redactSpans(text, spans));
  }

  function redactNode(node: unknown, keyPath: string[], previousItem?: unknown): unknown {
    if (typeof node === 'string' && keyPath.join('/').toLowerCase() === 'arms/secrets') secretEnvVars.push(node);
    if (typeof node === 'string')
      return parseScalar(redactString(node, findSecretsInScalar(node, keyPath, previousItem)));
    if (Array.isArray(node)) return node.map((item, index) => redactNode(item, keyPath, node[index - 1]));
    if (!isObject(node)) return node;
    return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, redactNode(item, [...keyPath, key])]));
  }

  return {
    text: fileData === undefined ? undefined : stringify(redactNode(fileData, []), { lineWidth: 0 }),
    flags: flags.map((flag, index) =>
      redactString(flag, flags[index - 1] === '--agent-command' ? findSecretsInText(flag) : findSecretsInUrls(flag)),
    ),
    secrets,
    secretEnvVars,
  };
}

/** Selects the search that suits the key at `keyPath`. `previousItem` is the preceding element, if `text` is in a list. */
function findSecretsInScalar(text: string, keyPath: string[], previousItem: unknown): SecretSpan[] {
  const path = keyPath.join('/').toLowerCase();
  const key = keyPath.at(-1) ?? '';
  // The user chooses the names of environment variables and MCP servers, so they can equal one of `PUBLIC_KEYS`.
  if (/^arms\/(mcp\/[^/]+\/)?env\//.test(path)) return findSecretsInValue(key, text);
  if (/^arms\/mcp\/[^/]+\/args$/.test(path)) return findSecretsInArgument(text, previousItem);
  if (path === 'arms/turns') return findSecretsInText(text, MIN_PROSE_SEGMENT_LENGTH);
  const isPublic = path.startsWith('gate/') || (!path.startsWith('arms/mcp/') && PUBLIC_KEYS.has(key.toLowerCase()));
  return isPublic ? findSecretsInUrls(text) : findSecretsInText(text);
}

/** Finds the secrets in an MCP server's argument, which may be `NAME=VALUE` or the value of the preceding flag. */
function findSecretsInArgument(argument: string, previousArgument: unknown): SecretSpan[] {
  const [prefix, name = ''] = /^([\w-]+)=(?!=|$)/.exec(argument) ?? [''];
  const assignedSpans = findSecretsInValue(name, argument.slice(prefix.length)).map((span) => ({
    ...span,
    start: span.start + prefix.length,
    end: span.end + prefix.length,
  }));
  const followsFlag =
    typeof previousArgument === 'string' && /^--?[\w-]+$/.test(previousArgument) && !argument.startsWith('-');
  return [
    ...(prefix ? assignedSpans : findSecretsInText(argument)),
    ...(followsFlag ? findSecretsInValue(previousArgument, argument) : []),
  ];
}

/** The config's parser reads every scalar as a string. Numbers and booleans are written back without quotes. */
function parseScalar(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d{1,9}(\.\d{0,5}[1-9])?$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}
