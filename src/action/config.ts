import { z } from 'zod';
import { readYamlFile } from '../common/input/yaml-file.ts';
import { createRedactor } from '../common/redaction.ts';
import { type GateSettings, gateSettingsSchema } from '../results/gate/settings.ts';
import { type Config, loadConfig } from '../runner/config/load-config.ts';
import { redactConfig } from '../runner/config/redact-config.ts';
import type { ActionInputs } from './inputs.ts';
import { registerRedactor } from './secrets.ts';

type ConfigInputs = Pick<ActionInputs, 'configOverrides' | 'env'>;

/**
 * Loads the config of a checkout, and makes `redactSecrets` remove the secrets that are written in the file.
 *
 * @param directory The checkout. Defaults to the working directory, which contains the head commit.
 * @throws {InputError} If the config or an override is invalid.
 */
export function loadActionConfig({ configOverrides, env }: ConfigInputs, directory?: string): Config {
  const config = loadConfig(configOverrides, directory, env);
  registerRedactor(createRedactor(redactConfig(config).secrets));
  return config;
}

/** Loads the base commit's config. Its trials count against the head's budget, so `headPrices` are its default prices. */
export function loadBaseConfig(inputs: ConfigInputs, directory: string, headPrices: Config['prices']): Config {
  const config = loadActionConfig(inputs, directory);
  return { ...config, prices: { ...headPrices, ...config.prices } };
}

const gateSectionSchema = z.preprocess(
  (config) => ({ gate: Object.entries(config ?? {}).find(([key]) => key.toLowerCase() === 'gate')?.[1] ?? {} }),
  z.object({ gate: gateSettingsSchema }),
);

/** Reads the `gate` section of the config file at `path`, without validating its other keys. */
export const readGateSettings = (path: string): GateSettings => readYamlFile(path, gateSectionSchema).gate;
