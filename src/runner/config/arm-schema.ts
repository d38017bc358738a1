// The schemas of the config's `arms` and `skill`.
import { z } from 'zod';
import { AGENT_NAMES } from '../../agents/registry.ts';
import {
  commitHashSchema,
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  createShorthandSchema,
  envVarNameSchema,
  envVarsSchema,
  nameSchema,
  relativePathSchema,
  textSchema,
} from '../../common/input/field-schemas.ts';
import { quoteShellWord } from '../../common/strings.ts';
import { modelSchema } from './model-schema.ts';

/** Limits `arms`, and each entry's `agent` and `model`. The arm count is the product of the three lengths. */
const MAX_LIST_LENGTH = 100;

export const skillSchema = createShorthandSchema(
  'path',
  createObjectSchema({
    path: textSchema.default('.').describe('A directory that contains a SKILL.md, or the name of a bundled skill.'),
    repository: textSchema
      .regex(/^[^-]/, 'must be a URL or a path')
      .optional()
      .describe('The git repository that contains the directory.'),
    commit: commitHashSchema.optional().describe('The full hash of the commit to check out from the repository.'),
    paired: z.stringbool().default(true).describe('Whether each arm also runs without the skill.'),
  }).refine(({ repository, commit }) => !repository === !commit, 'must set "repository" and "commit" together'),
);

const mcpServerSchema = createShorthandSchema(
  'command',
  createObjectSchema({
    command: textSchema.describe('A shell command that serves MCP on its standard input and output.'),
    args: createListSchema(z.string()).default([]).describe("The command's arguments. The shell does not expand them."),
    env: envVarsSchema.default({}).describe('Environment variables for the server.'),
  }),
).transform(({ command, args, env }) => ({ script: [command, ...args.map(quoteShellWord)].join(' '), env }));

const formatArmId = (parts: (string | false | undefined)[]) =>
  parts
    .filter(Boolean)
    .join('-')
    .replace(/[^\w.-]+/g, '-');

/** One entry of `arms`. It expands to one arm for each combination of its agents and models. */
const armEntrySchema = createShorthandSchema(
  'agent',
  createObjectSchema({
    id: nameSchema.optional().describe("The arm's name in reports. The gate compares arms that have the same id."),
    agent: createListSchema(createEnumSchema(AGENT_NAMES), MAX_LIST_LENGTH)
      .default(['command'])
      .describe('A built-in agent, or a list of built-in agents.'),
    command: textSchema
      .optional()
      .describe('A shell command that runs in the workspace and receives the instruction on standard input.'),
    version: z
      .string()
      .regex(/^\d+\.\d+\.\d+[\w.-]*$/, 'must be an exact version, such as 1.2.3')
      .optional()
      .describe("The exact version of the agent's package to install instead of the default version."),
    model: createListSchema(modelSchema, MAX_LIST_LENGTH).default([]).describe('A model, or a list of models.'),
    env: envVarsSchema.default({}).describe('Environment variables for the agent.'),
    turns: createListSchema(textSchema).default([]).describe('User messages that follow the instruction, in order.'),
    skill: skillSchema.optional().describe('Overrides the top-level skill for this arm.'),
    files: createListSchema(z.union([z.literal('.'), relativePathSchema]))
      .default([])
      .describe("Paths, relative to the config file's directory, that are copied to $RUBRICON_TOOL."),
    setup: textSchema.optional().describe('A shell command that runs in $RUBRICON_TOOL before each trial.'),
    secrets: createListSchema(envVarNameSchema)
      .default([])
      .describe('The names of environment variables that are passed to the setup command, MCP servers and agent.'),
    mcp: z
      .record(nameSchema.regex(/^[^.]+$/, 'must not contain a dot'), mcpServerSchema)
      .default({})
      .describe('MCP servers, keyed by name.'),
  }),
)
  .refine(
    ({ agent: agents, command }) =>
      agents.length > 0 && agents.every((agent) => (agent === 'command') === Boolean(command)),
    'must set either "agent" or "command"',
  )
  .transform(({ id, agent: agents, model: models, ...sharedSettings }) =>
    agents.flatMap((agent) =>
      (models.length > 0 ? models : [undefined]).map((model) => {
        const idParts = id ? [id, agents.length > 1 && agent, models.length > 1 && model?.name] : [agent, model?.name];
        return { ...sharedSettings, id: formatArmId(idParts), agent, model };
      }),
    ),
  );

export const armsSchema = createListSchema(armEntrySchema, MAX_LIST_LENGTH);

/** The settings of one arm, which has a single agent and at most one model. */
export type ArmConfig = z.output<typeof armEntrySchema>[number] & {
  /** The file and line of the arm's entry. Undefined for an arm that overrides define. */
  sourceLocation?: string;
};

export type SkillConfig = z.output<typeof skillSchema>;
