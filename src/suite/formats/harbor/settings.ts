// The schema of `task.toml`, as Harbor 0.26 defines it.
import { z } from 'zod';
import {
  createCountSchema,
  createEnumSchema,
  createObjectSchema,
  createPositiveNumberSchema,
  envVarsSchema,
  imageNameSchema,
  textSchema,
} from '../../../common/input/field-schemas.ts';
import { parseWithSchema } from '../../../common/input/parse-with-schema.ts';
import { readTomlFile } from '../../../common/input/toml-file.ts';

/** Marks a value that is valid in Harbor but that Rubricon does not support. */
const UNSUPPORTED_ISSUE = { params: { isUnsupported: true } };

const metadataSchema = z.unknown().optional();
const unsupportedSchema = z
  .unknown()
  .refine((value) => !value || (Array.isArray(value) && value.length === 0), UNSUPPORTED_ISSUE)
  .optional();
const createSingleValueSchema = (supported: string) =>
  textSchema.refine((value) => value.toLowerCase() === supported, UNSUPPORTED_ISSUE).optional();

const WEEK_SECONDS = 7 * 24 * 3600;
const timeoutSchema = createPositiveNumberSchema(WEEK_SECONDS);
const intervalSchema = z.number().min(0).max(WEEK_SECONDS);
const userSchema = z.union([textSchema, z.int().min(0).transform(String)]).optional();
const envSchema = envVarsSchema.default({});

const MIB_PER_UNIT: Record<string, number> = { G: 1024, M: 1, K: 1 / 1024 };
const sizeSchema = textSchema
  .trim()
  .toUpperCase()
  .regex(/^\d+(\.\d+)?[GMK]$/, 'must be a size such as "2G" or "512M"')
  .transform((size) => Math.floor(Number.parseFloat(size) * (MIB_PER_UNIT[size.slice(-1)] ?? 1)));

/** The egress proxy matches host names as text, so it supports neither CIDR ranges nor IPv6 addresses. */
const hostSchema = textSchema
  .trim()
  .toLowerCase()
  .transform((host) => host.replace(/\.$/, ''))
  .refine((host) => /^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*$/.test(host), UNSUPPORTED_ISSUE);

const networkFields = {
  network_mode: createEnumSchema(['public', 'no-network', 'allowlist']).optional(),
  allowed_hosts: z.array(hostSchema).optional(),
};
type NetworkSettings = z.output<z.ZodObject<typeof networkFields>>;

const allowedHostsCheck = z.refine<NetworkSettings>(
  ({ network_mode, allowed_hosts }) => network_mode === 'allowlist' || !allowed_hosts?.length,
  { path: ['allowed_hosts'], error: 'needs network_mode = "allowlist"' },
);

const healthcheckSchema = createObjectSchema({
  command: textSchema,
  interval_sec: intervalSchema.default(5),
  timeout_sec: timeoutSchema.default(30),
  start_period_sec: intervalSchema.default(0),
  start_interval_sec: intervalSchema.default(5),
  retries: z.int().min(0).default(3),
});

const environmentSettingsSchema = createObjectSchema({
  ...networkFields,
  allow_internet: z.boolean().optional(),
  build_timeout_sec: timeoutSchema.default(600),
  docker_image: imageNameSchema.optional(),
  workdir: textSchema.startsWith('/', 'must be an absolute path').optional(),
  env: envSchema,
  healthcheck: healthcheckSchema.optional(),
  cpus: createPositiveNumberSchema(1024).optional(),
  memory_mb: createCountSchema(1 << 24).optional(),
  memory: sizeSchema.optional(),
  storage_mb: createCountSchema(1 << 30).optional(),
  storage: sizeSchema.optional(),
  os: createSingleValueSchema('linux'),
  gpus: unsupportedSchema,
  gpu_types: unsupportedSchema,
  mcp_servers: unsupportedSchema,
})
  .check(allowedHostsCheck)
  .refine(({ memory, memory_mb }) => !memory || !memory_mb || memory === memory_mb, {
    path: ['memory'],
    error: 'differs from memory_mb',
  });

const artifactSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { source: value } : value),
  createObjectSchema({
    source: textSchema.refine((path) => !path.split('/').includes('..'), 'must be a path without ".."'),
    destination: textSchema.optional(),
    exclude: z.array(textSchema).default([]),
    service: createSingleValueSchema('main'),
  }),
);

const settingsSchema = createObjectSchema({
  schema_version: metadataSchema,
  version: metadataSchema,
  source: metadataSchema,
  metadata: metadataSchema,
  task: createObjectSchema({
    name: metadataSchema,
    version: metadataSchema,
    description: metadataSchema,
    authors: metadataSchema,
    keywords: metadataSchema,
  }).optional(),
  environment: environmentSettingsSchema.prefault({}),
  agent: createObjectSchema({ ...networkFields, user: userSchema, timeout_sec: timeoutSchema.optional() })
    .check(allowedHostsCheck)
    .prefault({}),
  solution: createObjectSchema({ env: envSchema }).prefault({}),
  verifier: createObjectSchema({
    ...networkFields,
    user: userSchema,
    env: envSchema,
    timeout_sec: timeoutSchema.default(600),
    environment_mode: createEnumSchema(['shared', 'separate']).optional(),
    environment: environmentSettingsSchema.optional(),
    collect: z
      .array(
        createObjectSchema({
          command: textSchema,
          user: userSchema,
          timeout_sec: timeoutSchema.default(60),
          service: createSingleValueSchema('main'),
        }),
      )
      .default([]),
  })
    .check(allowedHostsCheck)
    .refine(({ environment_mode, environment }) => !(environment_mode === 'shared' && environment), {
      path: ['environment'],
      error: 'needs environment_mode = "separate"',
    })
    .prefault({}),
  artifacts: z.array(artifactSchema).default([]),
  steps: unsupportedSchema,
});

export type HarborSettings = z.output<typeof settingsSchema>;
export type EnvironmentSettings = HarborSettings['environment'];

const taskNameSchema = z.object({ task: z.object({ name: z.string() }) });

/**
 * Reads the `task.toml` at `path`. If it has an unsupported key or value, `settings` contains only the defaults.
 * @param runEnv The environment variables of the run, which supply the values of `${NAME}` templates.
 * @throws InputError if the file is invalid.
 */
export function readHarborSettings(
  path: string,
  runEnv: NodeJS.ProcessEnv,
): {
  name?: string;
  settings: HarborSettings;
  unsupportedFeatures: string[];
} {
  const data = readTomlFile(path);
  const unsupportedFeatures = (settingsSchema.safeParse(data).error?.issues ?? []).flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => [...issue.path, key].join('.'));
    return issue.code === 'custom' && issue.params?.isUnsupported ? issue.path.join('.') : [];
  });
  const settings = parseWithSchema(settingsSchema, unsupportedFeatures.length > 0 ? {} : data, path);
  const { environment, solution, verifier } = settings;
  const name = taskNameSchema.safeParse(unsupportedFeatures.length > 0 ? data : settings).data?.task.name;
  const unresolvedTemplates = [environment, solution, verifier, verifier.environment].flatMap((section) =>
    describeUnresolvedTemplates(section?.env ?? {}, runEnv),
  );
  const expandSection = <Section extends { env: Record<string, string> }>(section: Section): Section => ({
    ...section,
    env: expandTemplates(section.env, runEnv),
  });
  return {
    name,
    settings: {
      ...settings,
      environment: expandSection(environment),
      solution: expandSection(solution),
      verifier: {
        ...expandSection(verifier),
        ...(verifier.environment && { environment: expandSection(verifier.environment) }),
      },
    },
    unsupportedFeatures: [...unsupportedFeatures, ...unresolvedTemplates],
  };
}

/**
 * Resolves a value of the form `${NAME}` or `${NAME:-default}`. Harbor reads NAME from its own environment, which holds
 * API keys. A task is untrusted, so here it can read only `RUBRICON_TASK_NAME`.
 */
function resolveTemplate(template: string, runEnv: NodeJS.ProcessEnv): { envVar?: string; value: string | undefined } {
  const [, name, defaultValue] = /^\$\{([^}:]+)(?::-(.*))?\}$/.exec(template) ?? [];
  if (!name) return { value: template };
  const envVar = `RUBRICON_TASK_${name}`;
  return { envVar, value: runEnv[envVar] ?? defaultValue };
}

/** Returns `env` with its templates resolved. A template without a value stays unchanged. */
function expandTemplates(env: Record<string, string>, runEnv: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).map(([key, template]) => [key, resolveTemplate(template, runEnv).value ?? template]),
  );
}

function describeUnresolvedTemplates(env: Record<string, string>, runEnv: NodeJS.ProcessEnv): string[] {
  return Object.values(env).flatMap((template) => {
    const { envVar, value } = resolveTemplate(template, runEnv);
    return value === undefined ? `${template} (to provide a value, set ${envVar})` : [];
  });
}

/**
 * Returns the hosts that the agent or the verifier may reach. The phase's own `network_mode` overrides the
 * environment's.
 */
export function listAllowedHosts(phase: NetworkSettings, environment: EnvironmentSettings): string[] {
  const { network_mode, allowed_hosts = [] } = phase.network_mode ? phase : environment;
  const isPublic = network_mode ? network_mode === 'public' : environment.allow_internet !== false;
  return isPublic ? ['*'] : allowed_hosts;
}
