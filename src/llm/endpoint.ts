// Resolves the API, the base URL and the options of a configured model. None of this needs a key.
import { InputError } from '../common/errors.ts';
import { getBasicCredentials, type ModelApi } from './provider.ts';

export const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

/** The settings of a model that are passed to the agent. A property is defined only if the config sets it. */
export interface ModelOptions {
  contextTokens?: number;
  reasoningEffort?: ReasoningEffort;
  hasResponsesApi?: boolean;
}

/** A model as the config describes it, before defaults are applied. */
export interface ModelSpec extends ModelOptions {
  name: string;
  api?: ModelApi;
  baseUrl?: string;
  /** The name of the environment variable that holds the key. */
  apiKeyEnvVar?: string;
}

/** The location of a model. It holds no key, so a plan can be created and shared without secrets. */
export interface ModelEndpoint<Api extends ModelApi = ModelApi> {
  name: string;
  api: Api;
  baseUrl: string;
  /** The name of the environment variable that holds the key, if the config names one. */
  apiKeyEnvVar?: string;
  /** Undefined if the config sets none of the options. */
  options?: ModelOptions;
}

interface EndpointOptions<Api extends ModelApi> {
  /** The APIs that the caller supports, with its default first. */
  supportedApis: readonly [Api, ...Api[]];
  /** The name of the agent or the judge that calls the model, for error messages. */
  callerName: string;
  /** The environment variables, in which the base URL is looked up if the model has none. */
  env: NodeJS.ProcessEnv;
}

/** The official server of each API, and the environment variable with which its SDK overrides the URL. */
const DEFAULT_BASE_URLS: Record<ModelApi, { url: string; envVar: string }> = {
  anthropic: { url: 'https://api.anthropic.com', envVar: 'ANTHROPIC_BASE_URL' },
  openai: { url: 'https://api.openai.com/v1', envVar: 'OPENAI_BASE_URL' },
  gemini: { url: 'https://generativelanguage.googleapis.com', envVar: 'GOOGLE_GEMINI_BASE_URL' },
};

const SUPPORTED_EFFORTS: Record<ModelApi, readonly ReasoningEffort[]> = {
  anthropic: ['low', 'medium', 'high', 'xhigh', 'max'],
  openai: REASONING_EFFORTS,
  gemini: ['minimal', 'low', 'medium', 'high'],
};

/** Older models with no effort parameter. The CLIs would silently drop the setting, or send an invalid request. */
const MODELS_WITHOUT_EFFORT = /claude-([23]|(haiku|sonnet)-4[-.]5|(opus|sonnet)-4([-.][01]\b|-\d{8}|$))|gemini-[12]/i;

function parseModelOptions(model: ModelSpec, api: ModelApi, callerName: string): ModelOptions | undefined {
  const { contextTokens, reasoningEffort, hasResponsesApi } = model;
  if (hasResponsesApi !== undefined && api !== 'openai') {
    throw new InputError(`"responses-api" applies only to the openai API, but ${callerName} uses the ${api} API.`);
  }
  if (reasoningEffort && !SUPPORTED_EFFORTS[api].includes(reasoningEffort)) {
    throw new InputError(
      `${callerName} does not support "reasoning-effort: ${reasoningEffort}" on the ${api} API. Use one of: ${SUPPORTED_EFFORTS[api].join(', ')}.`,
    );
  }
  if (reasoningEffort && MODELS_WITHOUT_EFFORT.test(model.name)) {
    throw new InputError(`The model ${model.name} does not support "reasoning-effort". Remove the setting.`);
  }
  const options = { contextTokens, reasoningEffort, hasResponsesApi };
  return Object.values(options).some((value) => value !== undefined) ? options : undefined;
}

/** Returns the API that the name of `model` implies. A custom base URL may serve any model through any API. */
function inferApi({ name, baseUrl }: ModelSpec): ModelApi | undefined {
  if (baseUrl) return undefined;
  if (name.startsWith('claude')) return 'anthropic';
  return name.startsWith('gemini') ? 'gemini' : undefined;
}

/**
 * Applies the default API and base URL to `model`, and validates its options for that API.
 *
 * @throws {InputError} If the caller does not support the API, the base URL is invalid, or an option does not apply.
 */
export function resolveModelEndpoint<Api extends ModelApi>(
  model: ModelSpec,
  { supportedApis, callerName, env }: EndpointOptions<Api>,
): ModelEndpoint<Api> {
  const preferredApi = model.api ?? inferApi(model);
  const supportedApi = supportedApis.find((candidate) => candidate === preferredApi);
  if (model.api && !supportedApi) {
    throw new InputError(`${callerName} does not support "api: ${model.api}". Use ${supportedApis.join(' or ')}.`);
  }
  const api = supportedApi ?? supportedApis[0];
  // A key in the SDK's key variable may belong to the URL in the SDK's URL variable, and must then go to no other host.
  const { url: defaultUrl, envVar } = DEFAULT_BASE_URLS[api];
  const baseUrl = model.baseUrl ?? (env[envVar] || defaultUrl);
  if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? '')) {
    throw new InputError(`${envVar} is not a URL with the scheme http or https. Correct it or unset it.`);
  }
  if (api === 'openai' && getBasicCredentials(baseUrl)) {
    throw new InputError(
      `The base URL of ${model.name} has a user name or password, but the openai API needs the Authorization header for the key. Remove them from the URL.`,
    );
  }
  const options = parseModelOptions(model, api, callerName);
  return { name: model.name, api, baseUrl, apiKeyEnvVar: model.apiKeyEnvVar, options };
}

/** Resolves the endpoint of the judge's `model`, as `resolveModelEndpoint` does. */
export function resolveJudgeEndpoint(model: ModelSpec, env: NodeJS.ProcessEnv): ModelEndpoint<'openai' | 'anthropic'> {
  return resolveModelEndpoint(model, { supportedApis: ['openai', 'anthropic'], callerName: 'The judge', env });
}
