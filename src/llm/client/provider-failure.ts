// Classifies the error responses of model providers.
import { z } from 'zod';
import { isObject, tryParseJson } from '../../common/json.ts';
import type { ModelProvider } from '../provider.ts';

export interface ProviderFailure {
  /**
   * What the response indicates. `context` is a prompt that exceeds the context window, `account-limit` is a request
   * that exceeds a limit of the account however long it waits, and `request` is any other invalid request. For an
   * agent's request, `ProviderHealthMonitor` decides who owns the failure.
   */
  cause:
    | 'request'
    | 'context'
    | 'account-limit'
    | 'rate-limit'
    | 'unavailable'
    | 'key'
    | 'forbidden'
    | 'credit'
    | 'model'
    | 'redirect';
  /** One line that includes the provider's message. */
  summary: string;
  /** The status of an HTTP error response. */
  status?: number;
  /** The delay that the provider requested before a retry. */
  retryAfterMs?: number;
}

const INVALID_KEY_PATTERN = /API_KEY_INVALID|API key (not valid|expired)|invalid_api_key|authentication_error/i;
const NO_CREDIT_PATTERN =
  /insufficient[_ ](quota|balance|credits)|credit[_ ]balance|billing_(error|hard_limit|not_active)|API usage limits|spend_limit_(exceeded|reached)|arrearage/i;
/** Gemini uses one message for every limit. Only the id of the quota identifies a daily limit. */
const DAILY_QUOTA_PATTERN = /"quotaId":\s*"[^"]*(PerDay|Daily)/;
/** DashScope reports its per-minute limit as `insufficient_quota`. Only its error code or its documentation link differs. */
const PER_MINUTE_QUOTA_PATTERN =
  /error-code#token-limit|Throttling\.AllocationQuota|^(?!.*free).*Allocated quota exceeded/is;
/** Some servers send this message with status 500. */
const CONTEXT_OVERFLOW_PATTERN = /context.(length|window|size)|(prompt|input) is too long/i;
/** Providers report this as a rate limit, although no retry of the request can succeed. */
const ACCOUNT_LIMIT_PATTERN = /request too large|long context requests/i;
const UNKNOWN_MODEL_PATTERN =
  /model_not_found|(unknown|invalid|unsupported|not a valid) model|model\b[^"]{0,120}\b(not found|not exist)/i;

// These two patterns apply to the type, the code and the status of an error, since its message may quote the agent.
const INVALID_REQUEST_CODE_PATTERN =
  /^(invalid_|image_|unsupported_|empty_image|bad_?request|request_too_large|context_length|4(00|13|22)$)|policy|content_filter/i;
const RATE_LIMIT_CODE_PATTERN = /^(rate_limit|slow_down|RESOURCE_EXHAUSTED|429$)/i;

const errorSchema = z.object({ message: z.string() });
const errorBodySchema = z.union([z.object({ error: errorSchema }).transform(({ error }) => error), errorSchema]);

/** Returns the start of the provider's message in `body`, on one line. */
export function summarizeErrorBody(body: string): string {
  const message = errorBodySchema.safeParse(tryParseJson(body)).data?.message ?? body;
  return message.slice(0, 300).replace(/\s+/g, ' ').trim();
}

const isOutOfCredit = (body: string) => NO_CREDIT_PATTERN.test(body) || DAILY_QUOTA_PATTERN.test(body);

function inferHttpCause(status: number, body: string): ProviderFailure['cause'] {
  if (status < 400) return 'redirect';
  if (status === 429 && PER_MINUTE_QUOTA_PATTERN.test(body)) return 'rate-limit';
  if (status === 402 || isOutOfCredit(body)) return 'credit';
  // Groq reports its limit on tokens per minute with status 413.
  if (ACCOUNT_LIMIT_PATTERN.test(body) && (status === 429 || /per min/i.test(body))) return 'account-limit';
  if (status === 413 || CONTEXT_OVERFLOW_PATTERN.test(body)) return 'context';
  if (status === 429) return 'rate-limit';
  if (status >= 500 || status === 408 || status === 409) return 'unavailable';
  if (status === 401 || INVALID_KEY_PATTERN.test(body)) return 'key';
  if (status === 404 || status === 405 || UNKNOWN_MODEL_PATTERN.test(body)) return 'model';
  return status === 403 ? 'forbidden' : 'request';
}

function parseRetryAfterMs(headers: Record<string, string>, body: string): number | undefined {
  // Gemini states the delay in the body. `Retry-After` is either a number of seconds or a date.
  const retryAfter = headers['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const candidateDelaysMs = [
    Number(headers['retry-after-ms']),
    Number(retryAfter || Number.NaN) * 1000,
    Date.parse(retryAfter) - Date.now(),
  ];
  return candidateDelaysMs.find(Number.isFinite);
}

/** Classifies a response whose `status` is 300 or higher. */
export function classifyHttpFailure(status: number, headers: Record<string, string>, body: string): ProviderFailure {
  return {
    cause: inferHttpCause(status, body),
    summary: `HTTP ${status} ${summarizeErrorBody(body)}`.trim(),
    status,
    retryAfterMs: parseRetryAfterMs(headers, body),
  };
}

/** Returns the type, the code and the status of `error`, and those of each error that it wraps. */
function listErrorCodes(error: unknown): string[] {
  if (!isObject(error)) return [];
  const codes = [error.type, error.code, error.status].filter((code) => typeof code !== 'object');
  return [...codes.map(String), ...listErrorCodes(error.error)];
}

/** Classifies an `error` inside a response with status 200. An unknown code counts as a server failure. */
export function classifyStreamFailure(error: unknown): ProviderFailure {
  const body = JSON.stringify(error);
  const summary = `an error in the stream: ${summarizeErrorBody(body)}`;
  const hasCode = (pattern: RegExp) => listErrorCodes(error).some((code) => pattern.test(code));
  const hasInvalidRequestCode = hasCode(INVALID_REQUEST_CODE_PATTERN);
  if (PER_MINUTE_QUOTA_PATTERN.test(body) && !hasInvalidRequestCode) return { cause: 'rate-limit', summary };
  if (isOutOfCredit(body)) return { cause: 'credit', summary };
  if (hasCode(RATE_LIMIT_CODE_PATTERN)) {
    return { cause: ACCOUNT_LIMIT_PATTERN.test(body) ? 'account-limit' : 'rate-limit', summary };
  }
  if (CONTEXT_OVERFLOW_PATTERN.test(body)) return { cause: 'context', summary };
  return { cause: hasInvalidRequestCode ? 'request' : 'unavailable', summary };
}

/** Whether the same request may succeed later. */
export const isTransientFailure = ({ cause }: ProviderFailure) => cause === 'rate-limit' || cause === 'unavailable';

/** Whether the provider rejected the content of the request, which the agent may correct. */
export const isInvalidRequest = ({ cause }: ProviderFailure) => cause === 'request' || cause === 'context';

/** Returns the error message for a persistent `failure` of the provider's infrastructure. */
export function describeOutage({ summary }: ProviderFailure, { baseUrl }: ModelProvider): string {
  return `${new URL(baseUrl).host} keeps failing: ${summary}`;
}

/** Returns the error message for a `failure` that no agent caused. It names the setting to check, if there is one. */
export function describeProviderFailure(failure: ProviderFailure, provider: ModelProvider, model: string): string {
  const { apiKeyEnvVar, baseUrl } = provider;
  const { host } = new URL(baseUrl);
  if (failure.cause === 'rate-limit' || failure.cause === 'unavailable') return describeOutage(failure, provider);
  const explanations = {
    request: `${host} rejects the requests to ${model} with the key in ${apiKeyEnvVar}`,
    context: `The first prompt does not fit the context window of ${model} at ${host}`,
    'account-limit': `One request to ${model} exceeds a limit of the account in ${apiKeyEnvVar} at ${host}`,
    key: `${host} rejects the key in ${apiKeyEnvVar}`,
    forbidden: `${host} does not allow the key in ${apiKeyEnvVar} to use ${model}`,
    credit: `The account of the key in ${apiKeyEnvVar} has no credit or quota left at ${host}`,
    model: `${host} does not serve ${model} to this agent. Check the model and the base URL`,
    redirect: `${host} redirects the requests to ${model}, and redirects are not followed. Check the base URL`,
  };
  return `${explanations[failure.cause]} (${failure.summary})`;
}
