import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { AGENT_NAMES, getAgent } from '../../agents/registry.ts';
import { InputError } from '../../common/errors.ts';
import { formatSuggestion } from '../../common/input/field-schemas.ts';
import { type KeyPath, parseWithSchema } from '../../common/input/parse-with-schema.ts';
import { findYamlFile, openYamlFile } from '../../common/input/yaml-file.ts';
import { type ArmConfig, armsSchema } from './arm-schema.ts';
import { type ConfigFile, type ConfigSettings, configSchema, convertConfigKeys } from './config-schema.ts';

/** The CLI's flags or the Action's inputs, unparsed. Each one that is set overrides its key in the config file. */
export interface ConfigOverrides {
  config?: string;
  tasks?: string[];
  agent?: string[];
  agentCommand?: string;
  model?: string[];
  skill?: string;
  judge?: string;
  trials?: string;
  timeout?: string;
  sandbox?: string;
  engine?: string;
  concurrency?: string;
}

/** The config file with the overrides applied. It contains secrets, so it must never be serialized. */
export interface Config extends ConfigSettings {
  arms: ArmConfig[];
  /** The environment from which API keys, base URLs, tool secrets and git credentials are read. */
  env: NodeJS.ProcessEnv;
  /** The path of the config file. Undefined if there is no file. */
  filePath?: string;
  /** The file's content as parsed YAML, before validation. */
  fileData?: unknown;
  /** The absolute path of the checkout that the config applies to. */
  checkoutDirectory: string;
  /** The overrides that affect what is measured, as CLI arguments. */
  flags: string[];
  /** The directories against which the relative paths in `tasks`, `skill` and `arms` are resolved. */
  baseDirectories: { tasks: string; skill: string; arms: string };
  /**
   * Returns the file and line of a value, for an error message.
   *
   * @param keyPath The path to the value, with keys spelled as in the file.
   * @returns Undefined if there is no config file, or if an override has replaced the value.
   */
  getSourceLocation(...keyPath: [keyof ConfigFile, ...KeyPath]): string | undefined;
}

/** The overrides that have a single value and the same name as their key in the file. */
const SCALAR_OVERRIDE_KEYS = ['skill', 'judge', 'trials', 'timeout', 'sandbox', 'engine', 'concurrency'] as const;

/**
 * Reads the config file, if there is one, and applies `overrides` to it.
 *
 * @param directory The directory that is searched for rubricon.yml, and against which paths in `overrides` are resolved.
 * @param env Becomes `Config.env`.
 * @throws {InputError} If the file or an override is invalid.
 */
export function loadConfig(overrides: ConfigOverrides, directory = '.', env = process.env): Config {
  const filePath = findConfigFile(overrides.config, directory);
  const yamlFile = filePath === undefined ? undefined : openYamlFile(filePath);
  const fileValues = yamlFile?.parseData(configSchema) ?? configSchema.parse({});
  const fileArms = fileValues.arms.flatMap((arms, index) => {
    const sourceLocation = yamlFile?.getSourceLocation(['arms', index]);
    return arms.map((arm) => ({ ...arm, sourceLocation }));
  });
  const overrideValues = parseOverrides(overrides);
  const selectedArms = selectArms(overrides, fileArms);
  const settings = convertConfigKeys({ ...fileValues, ...overrideValues });

  const checkoutDirectory = resolve(directory);
  const fileDirectory = filePath ? resolve(dirname(filePath)) : checkoutDirectory;
  const getBaseDirectory = (key: keyof ConfigFile) => (key in overrideValues ? checkoutDirectory : fileDirectory);
  return {
    ...settings,
    imageIndexPath: settings.imageIndexPath && resolve(fileDirectory, settings.imageIndexPath),
    arms: selectedArms.length > 0 ? selectedArms : fileArms,
    env,
    filePath,
    fileData: yamlFile?.parseData(z.unknown()),
    checkoutDirectory,
    flags: formatOverrideFlags(overrides),
    baseDirectories: { tasks: getBaseDirectory('tasks'), skill: getBaseDirectory('skill'), arms: fileDirectory },
    getSourceLocation: (...keyPath) =>
      keyPath[0] in overrideValues ? undefined : yamlFile?.getSourceLocation(keyPath),
  };
}

/**
 * Returns the path of the config file, or undefined if `explicitPath` is not set and `directory` has no rubricon.yml.
 * The path stays relative if `directory` is `.`, so that error messages show it as the user typed it.
 */
export function findConfigFile(explicitPath: string | undefined, directory: string): string | undefined {
  if (!explicitPath) return findYamlFile(directory === '.' ? directory : resolve(directory), 'rubricon.yml');
  return directory === '.' ? explicitPath : resolve(directory, explicitPath);
}

/** Validates the overrides with the file's schema, and returns only the keys that they set, without defaults. */
function parseOverrides(overrides: ConfigOverrides): Partial<ConfigFile> {
  const rawValues: Record<string, unknown> = {
    ...Object.fromEntries(SCALAR_OVERRIDE_KEYS.map((key) => [key, overrides[key]])),
    tasks: overrides.tasks?.length ? overrides.tasks : undefined,
  };
  const parsedValues = parseWithSchema(configSchema, rawValues, ([key]) => String(key));
  return Object.fromEntries(Object.entries(parsedValues).filter(([key]) => rawValues[key]));
}

/** Returns the arms of `fileArms` that the overrides select by id, followed by the arms that the overrides define. */
function selectArms({ agent = [], agentCommand, model = [] }: ConfigOverrides, fileArms: ArmConfig[]): ArmConfig[] {
  const requestedNames = new Set(agent.map((name) => name.toLowerCase()));
  const selectedArms = fileArms.filter(({ id }) => requestedNames.has(id.toLowerCase()));
  const agentNames = [...requestedNames].filter((name) => !selectedArms.some(({ id }) => id.toLowerCase() === name));
  const unknownName = agentNames.find((name) => !AGENT_NAMES.includes(name));
  if (unknownName !== undefined) {
    const validNames = new Set([...fileArms.map(({ id }) => id), ...AGENT_NAMES]);
    const suggestion = formatSuggestion(unknownName, [...validNames]);
    throw new InputError(`agent: there is no agent or arm "${unknownName}". ${suggestion}`);
  }
  const armEntries = [
    ...agentNames.map((name) => ({ agent: name, model: getAgent(name).scripted ? [] : model })),
    ...(agentCommand === undefined ? [] : [{ command: agentCommand, model }]),
  ];
  if (model.length > 0 && armEntries.every((entry) => entry.model.length === 0)) {
    throw new InputError(
      'model: requires "agent" to name a built-in agent that uses a model, or "agent-command". It does not apply to the arms of the config file.',
    );
  }
  return [...selectedArms, ...parseWithSchema(armsSchema, armEntries, ([, key = 'agent']) => String(key)).flat()];
}

/** Omits `engine` and `concurrency`, which do not affect what is measured. */
function formatOverrideFlags(overrides: ConfigOverrides): string[] {
  const { config, tasks, agent, agentCommand, model, skill, judge, trials, timeout, sandbox } = overrides;
  const flags = { config, tasks, agent, 'agent-command': agentCommand, model, skill, judge, trials, timeout, sandbox };
  return Object.entries(flags).flatMap(([flag, values]) =>
    [values ?? []].flat().flatMap((value) => [`--${flag}`, value]),
  );
}
