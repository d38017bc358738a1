// Reads the secrets of a run from `Config.env`, and creates the redactor that removes them from the run's output.
import type { Arm } from '../agents/arm.ts';
import { InputError } from '../common/errors.ts';
import { createRedactor, findSecretsInEnv, type Redactor } from '../common/redaction.ts';
import { JUDGE_KEY_ENV_VAR, MODEL_KEY_ENV_VAR, requireSecret, resolveProvider } from '../llm/api-keys.ts';
import { type ModelEndpoint, resolveJudgeEndpoint } from '../llm/endpoint.ts';
import { listUrlSecrets, type ModelProvider } from '../llm/provider.ts';
import type { AlipayCredentials } from '../suite/driver.ts';
import { readAlipayCredentials } from './alipay-credentials.ts';
import type { Config } from './config/load-config.ts';
import { redactConfig } from './config/redact-config.ts';
import { resolveArmEndpoint } from './plan/create-arms.ts';

/** Redacting a shorter value would also replace unrelated text in the trial artifacts. */
const MIN_SECRET_LENGTH = 6;
/** A local model server often accepts any word as its API key. Such a short placeholder is not redacted. */
const MIN_API_KEY_LENGTH = 8;

/** The secrets that the arms and the judge of a run need. */
export interface RunCredentials {
  /** The provider of each arm that has a model. */
  armProviders: Map<Arm, ModelProvider>;
  /** Undefined if the config has no judge. */
  judgeProvider?: ModelProvider;
  /** The values of the environment variables that the arms list under `secrets`, by name. */
  toolSecrets: Record<string, string>;
  /** Undefined unless the config sets `sandbox-keys`. */
  alipayCredentials?: AlipayCredentials & { secrets: string[] };
}

/**
 * Reads every secret that `arms` and the judge need from `config.env`, so that a missing one stops the run before its
 * first trial.
 *
 * @throws {MissingSecretError} If a required environment variable is not set.
 * @throws {InputError} If a secret would reach a provider or a sandbox that it is not meant for, or cannot be redacted.
 */
export function resolveCredentials(config: Config, arms: Arm[]): RunCredentials {
  const { env, alipayCredentialsEnvVar } = config;
  const armProviders = resolveArmProviders(arms, env);
  const judgeProvider = config.judge && resolveJudgeProvider(resolveJudgeEndpoint(config.judge, env), config);
  assertNoSharedDefaultKey([
    ...[...armProviders].flatMap(([arm, provider]) => (arm.model?.apiKeyEnvVar ? [] : provider)),
    ...(judgeProvider && !config.judge?.apiKeyEnvVar ? [judgeProvider] : []),
  ]);
  return {
    armProviders,
    judgeProvider,
    toolSecrets: resolveToolSecrets(arms, listProviders({ armProviders, judgeProvider }), env),
    alipayCredentials: alipayCredentialsEnvVar ? readAlipayCredentials(env, alipayCredentialsEnvVar) : undefined,
  };
}

/**
 * Creates a redactor for `credentials` and for every other secret in the config or its environment. That includes the
 * secrets of arms that do not run, since the patches that `regrade` reads may contain them.
 */
export function createRunRedactor(config: Config, credentials: RunCredentials): Redactor {
  const providers = listProviders(credentials);
  const { secrets: inlineSecrets, secretEnvVars } = redactConfig(config);
  const configuredSecrets = [
    ...inlineSecrets,
    ...secretEnvVars.map((name) => config.env[name]?.trim() ?? ''),
    ...providers.flatMap(({ baseUrl }) => listUrlSecrets(baseUrl)),
  ];
  return createRedactor([
    ...providers.map(({ apiKey }) => apiKey).filter(({ length }) => length >= MIN_API_KEY_LENGTH),
    ...Object.values(credentials.toolSecrets),
    ...[config.env, ...config.arms.map(({ env }) => env)].flatMap(findSecretsInEnv),
    ...configuredSecrets.filter(({ length }) => length >= MIN_SECRET_LENGTH),
    ...(credentials.alipayCredentials?.secrets ?? []),
  ]);
}

function listProviders(credentials: Pick<RunCredentials, 'armProviders' | 'judgeProvider'>): ModelProvider[] {
  const { armProviders, judgeProvider } = credentials;
  return [...armProviders.values(), ...(judgeProvider ? [judgeProvider] : [])];
}

const getOrigin = ({ baseUrl }: { baseUrl: string }) => new URL(baseUrl).origin;

function resolveArmProviders(arms: Arm[], env: NodeJS.ProcessEnv): Map<Arm, ModelProvider> {
  return new Map(
    arms.flatMap((arm) => (arm.model ? [[arm, resolveProvider(arm.model, [MODEL_KEY_ENV_VAR], env)] as const] : [])),
  );
}

/** The judge falls back to the arms' default key only if an arm sends that key to the same origin. */
function resolveJudgeProvider(endpoint: ModelEndpoint, { arms, env }: Pick<Config, 'arms' | 'env'>): ModelProvider {
  // This checks every arm of the config, since a shard or a round may run only some of them.
  const sharesOriginWithArm = arms.some((arm) => {
    const armEndpoint = resolveArmEndpoint(arm, env);
    return armEndpoint && getOrigin(armEndpoint) === getOrigin(endpoint);
  });
  const defaultEnvVars = sharesOriginWithArm ? [JUDGE_KEY_ENV_VAR, MODEL_KEY_ENV_VAR] : [JUDGE_KEY_ENV_VAR];
  return resolveProvider(endpoint, defaultEnvVars, env);
}

/**
 * Throws an InputError if one key would be sent to several origins.
 *
 * @param providers The providers for which the config sets no `key`, so the user has not confirmed that they share one.
 */
function assertNoSharedDefaultKey(providers: ModelProvider[]): void {
  for (const [envVarName, group] of Map.groupBy(providers, ({ apiKeyEnvVar }) => apiKeyEnvVar)) {
    const origins = [...new Set(group.map(getOrigin))];
    if (origins.length === 1) continue;
    throw new InputError(
      `The API key in ${envVarName} would be sent to ${origins.join(' and ')}. Set "key" on each model to the name of the environment variable with its own key.`,
    );
  }
}

function resolveToolSecrets(arms: Arm[], providers: ModelProvider[], env: NodeJS.ProcessEnv): Record<string, string> {
  const entries = arms
    .flatMap(({ tool }) => tool.secrets)
    .map((name) => {
      const value = requireSecret(env, name, "An arm's tool");
      if (providers.some(({ apiKey }) => apiKey === value)) {
        throw new InputError(
          `The secret ${name} is a model's key, which must not enter a sandbox. Remove it from "secrets"; the tool can call the model through the proxy.`,
        );
      }
      if (value.length < MIN_SECRET_LENGTH) {
        throw new InputError(
          `The secret ${name} is too short to redact without corrupting the trial artifacts: at least ${MIN_SECRET_LENGTH} characters are required. Move it from "secrets" to "env".`,
        );
      }
      return [name, value];
    });
  return Object.fromEntries(entries);
}
