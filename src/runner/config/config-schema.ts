import { z } from 'zod';
import {
  createCountSchema,
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  createPositiveNumberSchema,
  imageNameSchema,
  secretEnvVarSchema,
  textSchema,
} from '../../common/input/field-schemas.ts';
import { gateSettingsSchema } from '../../results/gate/settings.ts';
import { ENGINE_NAMES } from '../../sandbox/engines/engine.ts';
import { armsSchema, skillSchema } from './arm-schema.ts';
import { budgetSchema, judgeSchema, pricesSchema } from './model-schema.ts';

const hostSchema = z
  .string()
  .regex(/^(\*\.)?[\w.-]+(:\d+)?$/, 'must be a host such as example.com, *.example.com or example.com:8443');

/** The schema of rubricon.yml. */
export const configSchema = createObjectSchema({
  tasks: createListSchema(textSchema)
    .default(['**'])
    .describe("The tasks to run: paths relative to this file, globs over the bundled tasks' ids, or PATH#GLOB."),
  arms: armsSchema.default([]).describe('The agents to measure, each with its model and settings.'),
  skill: skillSchema.optional().describe('A skill to evaluate. Each arm runs with and without it.'),
  judge: judgeSchema.optional().describe('The model that grades llm items and diagnoses failed trials.'),
  gate: gateSettingsSchema.prefault({}).describe('The rules that decide whether a change is a regression.'),
  budget: budgetSchema.describe('The spending limits of each trial and of the whole run.'),
  prices: pricesSchema.default({}).describe('Prices in US dollars per million tokens, keyed by model name.'),
  trials: createCountSchema(1000).default(1).describe('The number of trials of each arm on each task.'),
  timeout: createPositiveNumberSchema(6 * 3600)
    .optional()
    .describe("The agent's timeout per trial in seconds. It overrides the task's, and excludes provider delays."),
  sandbox: createEnumSchema(['container', 'host'])
    .default('container')
    .describe('Where agents and evaluators run. The host sandbox hides no file from the agent.'),
  engine: createEnumSchema(ENGINE_NAMES)
    .optional()
    .describe('The container engine. The default is the first one that responds.'),
  'base-image': imageNameSchema
    .default('debian:trixie-slim')
    .describe('The Debian 13 image on which task images are built.'),
  images: textSchema.optional().describe('The path of an index of published images, as "rubricon images" prints it.'),
  concurrency: createCountSchema(256)
    .optional()
    .describe('The number of agents that run concurrently. Up to as many other trials are graded at the same time.'),
  'allow-hosts': createListSchema(hostSchema)
    .default([])
    .describe("Hosts that the agent may reach in addition to the task's package registries."),
  'allow-privileged': createListSchema(textSchema)
    .default([])
    .describe('The ids of the tasks that may run in a privileged container.'),
  'sandbox-keys': secretEnvVarSchema
    .optional()
    .describe("The name of the environment variable with credentials for Alipay's sandbox, for tasks that support it."),
});

/** The validated content of rubricon.yml. Its top-level keys are spelled as in the file. */
export type ConfigFile = z.output<typeof configSchema>;

/** Maps the top-level keys of rubricon.yml, except `arms`, to the property names that the code uses. */
export const convertConfigKeys = (file: ConfigFile) => ({
  taskPatterns: file.tasks,
  skill: file.skill,
  judge: file.judge,
  gate: file.gate,
  budget: file.budget,
  prices: file.prices,
  trialCount: file.trials,
  timeoutSeconds: file.timeout,
  sandbox: file.sandbox,
  engine: file.engine,
  baseImage: file['base-image'],
  imageIndexPath: file.images,
  concurrency: file.concurrency,
  allowedHosts: file['allow-hosts'],
  privilegedTaskIds: file['allow-privileged'],
  alipayCredentialsEnvVar: file['sandbox-keys'],
});

/** The settings that apply to every arm of a run. */
export type ConfigSettings = ReturnType<typeof convertConfigKeys>;
