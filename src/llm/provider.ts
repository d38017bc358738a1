// Describes a model provider. The base URL may contain credentials and a query string, which need special handling.
import { unescape as decodePercent } from 'node:querystring';

/** `openai` covers both the Responses API and Chat Completions. */
export const MODEL_APIS = ['anthropic', 'openai', 'gemini'] as const;
export type ModelApi = (typeof MODEL_APIS)[number];

/** A server that serves models, with the key that gives access to it. */
export interface ModelProvider {
  api: ModelApi;
  /** In the form that the API's official SDK accepts: with `/v1` or another prefix for `openai`, otherwise without. */
  baseUrl: string;
  apiKey: string;
  /** The name of the environment variable that held `apiKey`, for error messages. */
  apiKeyEnvVar: string;
}

/** Query parameters that carry a credential. Others, such as Azure's `api-version`, are useful in error messages. */
const SECRET_PARAMETER_PATTERN = /key|token|secret|passw|auth|credential|signature|^(sig|code)$/i;

/** Appends `path`, which may have a query string, to the path of `baseUrl`. The result has no user name or password. */
export function buildRequestUrl(baseUrl: string, path: string): string {
  const { origin, pathname, search } = new URL(baseUrl);
  const querySeparator = path.includes('?') ? '&' : '?';
  return origin + pathname.replace(/\/+$/, '') + path + (search && querySeparator + search.slice(1));
}

/** Returns the Base64 credentials for HTTP Basic authentication, if `baseUrl` has a user name or a password. */
export function getBasicCredentials(baseUrl: string): string | undefined {
  const { username, password } = new URL(baseUrl);
  if (!username && !password) return undefined;
  return Buffer.from(`${decodePercent(username)}:${decodePercent(password)}`).toString('base64');
}

/** Returns each secret in `baseUrl`, both encoded and decoded. A user name with no password counts as a token. */
export function listUrlSecrets(baseUrl: string): string[] {
  const { username, password, search } = new URL(baseUrl);
  const queryValues = [...search.matchAll(/[?&]([^=&]*)=([^&]*)/g)].flatMap(([, name = '', value = '']) =>
    SECRET_PARAMETER_PATTERN.test(name) ? value : [],
  );
  const secrets = [password || username, ...queryValues].flatMap((value) => [value, decodePercent(value)]);
  return [...new Set([...secrets, getBasicCredentials(baseUrl) ?? ''])].filter(Boolean);
}
