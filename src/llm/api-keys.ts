// Looks up keys and other secrets in a record of environment variables that the caller provides.
import { InputError } from '../common/errors.ts';
import type { ModelEndpoint } from './endpoint.ts';
import type { ModelApi, ModelProvider } from './provider.ts';

export const MODEL_KEY_ENV_VAR = 'RUBRICON_MODEL_KEY';
export const JUDGE_KEY_ENV_VAR = 'RUBRICON_JUDGE_KEY';

/** The environment variable from which the official SDK of each API reads its key. */
const SDK_KEY_ENV_VARS: Record<ModelApi, string> = {
  anthropic: 'ANTHROPIC_API_KEY',
  openai: 'OPENAI_API_KEY',
  gemini: 'GEMINI_API_KEY',
};

/** The environment variable of a required secret is not set, or is blank. */
export class MissingSecretError extends InputError {}

/**
 * Returns the value of `envVarName` in `env`, without surrounding whitespace.
 *
 * @param requiredBy What needs the secret, such as `The model gpt-5`. It is the subject of the error message.
 * @throws {MissingSecretError} If the variable is not set or is blank.
 */
export function requireSecret(env: NodeJS.ProcessEnv, envVarName: string, requiredBy: string): string {
  const value = env[envVarName]?.trim();
  if (!value) throw new MissingSecretError(`${requiredBy} needs the secret ${envVarName}, which is not set.`);
  return value;
}

/**
 * Returns the provider of `endpoint`, with its key from `env`. The key is read from the variable that `endpoint` names.
 * If it names none, the key is read from the first of `defaultEnvVars` that is set, or else from the SDK's variable.
 *
 * @throws {MissingSecretError} If the selected variable is not set.
 */
export function resolveProvider(
  endpoint: ModelEndpoint,
  defaultEnvVars: string[],
  env: NodeJS.ProcessEnv,
): ModelProvider {
  const { name, api, baseUrl } = endpoint;
  const apiKeyEnvVar =
    endpoint.apiKeyEnvVar ?? defaultEnvVars.find((envVarName) => env[envVarName]?.trim()) ?? SDK_KEY_ENV_VARS[api];
  return { api, baseUrl, apiKeyEnvVar, apiKey: requireSecret(env, apiKeyEnvVar, `The model ${name}`) };
}
