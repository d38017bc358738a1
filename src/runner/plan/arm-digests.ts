// The frozen serializations that an arm's digests hash. Every serialized key and the order of every array are part of
// the format: changing one would invalidate users' baselines.
import type { Arm, ArmTool, Skill } from '../../agents/arm.ts';
import { computeDigest, createSerializer } from '../../common/digest.ts';
import { readPackageVersion } from '../../common/package-root.ts';
import { serializeTree } from '../../common/tree/serialize.ts';
import type { ModelOptions } from '../../llm/endpoint.ts';
import type { ArmInfo } from '../../results/schema.ts';
import { readImageIndex } from '../../sandbox/container/image-index.ts';
import type { ConfigSettings } from '../config/config-schema.ts';

type ArmIdentity = Pick<ArmInfo, 'agent' | 'version' | 'scripted'> & { model?: string };
type ArmDefinition = Omit<Arm, 'info' | 'skill'>;

const serializeIdentity = createSerializer<ArmIdentity>({
  agent: 'agent',
  version: 'version',
  model: 'model',
  // `agent` determines this value.
  scripted: null,
});

const serializeMcpServer = createSerializer<ArmTool['mcp'][string]>({ script: 'script', env: 'env' });

const serializeTool = createSerializer<ArmTool>({
  files: ['files', serializeTree],
  setup: 'setup',
  secrets: 'secrets',
  mcp: ['mcp', (servers) => new Map(Object.entries(servers).map(([id, server]) => [id, serializeMcpServer(server)]))],
});

/** A new model setting must be undefined unless the config sets it, or it would change every arm's digest. */
const serializeModel = createSerializer<NonNullable<Arm['model']>>({
  api: 'api',
  baseUrl: 'baseUrl',
  options: [
    'options',
    createSerializer<ModelOptions>({
      contextTokens: 'context',
      reasoningEffort: 'reasoning-effort',
      hasResponsesApi: 'responses-api',
    }),
  ],
  // The model name is hashed as part of the identity.
  name: null,
  // These settings do not affect a score.
  apiKeyEnvVar: null,
  retryTimeoutSeconds: null,
});

const serializeDefinition = createSerializer<ArmDefinition>({
  command: 'command',
  env: 'env',
  turns: 'turns',
  tool: ['tool', serializeTool],
  // `computeArmDigest` hashes the model's fields at separate array indexes.
  model: null,
});

const serializeSkill = createSerializer<Skill>({ name: 'name', files: ['files', serializeTree] });

const serializeBudgetLimit = createSerializer<ConfigSettings['budget']['trial']>({ usd: 'usd', tokens: 'tokens' });

/** A setting that gets a key here must also get an array index in `computeArmDigest` or `computeConditionsDigest`. */
const serializeSettings = createSerializer<ConfigSettings>({
  timeoutSeconds: 'timeout',
  budget: ['trialBudget', ({ trial }) => serializeBudgetLimit(trial)],
  allowedHosts: 'allowHosts',
  privilegedTaskIds: 'allowPrivileged',
  baseImage: 'baseImage',
  alipayCredentialsEnvVar: ['hasSandboxKeys', Boolean],
  // The content of this file is hashed, not its path.
  imageIndexPath: null,
  // A trial result records these settings separately.
  taskPatterns: null,
  skill: null,
  judge: null,
  sandbox: null,
  // These settings do not affect a trial's score.
  gate: null,
  prices: null,
  trialCount: null,
  engine: null,
  concurrency: null,
});

/** Returns undefined for an empty object, since an undefined value is not hashed. */
const omitIfEmpty = (fields: object) => (Object.keys(fields).length > 0 ? fields : undefined);

/** Hashes everything that defines an arm except its skill. */
export function computeArmDigest(identity: ArmIdentity, arm: ArmDefinition, settings: ConfigSettings): string {
  if (identity.scripted) return computeDigest(serializeIdentity(identity));
  const { command, env, turns, tool, ...armOptions } = serializeDefinition(arm);
  const { api, baseUrl, ...modelOptions } = arm.model ? serializeModel(arm.model) : ({} as Record<string, unknown>);
  const { timeout, trialBudget, allowHosts, hasSandboxKeys = false } = serializeSettings(settings);
  const limits = [api, baseUrl, timeout, trialBudget, allowHosts, hasSandboxKeys];
  const options = [omitIfEmpty(armOptions), omitIfEmpty(modelOptions)];
  return computeDigest([serializeIdentity(identity), command, env, turns, tool, limits, ...options]);
}

export const computeSkillDigest = (skill: Skill) => computeDigest(serializeSkill(skill));

/**
 * Hashes the conditions outside the arm that its trials depend on. It omits a task's images, which the task digest
 * covers, and the sandbox kind and the judge, which each trial result records.
 */
export function computeConditionsDigest(settings: ConfigSettings): string {
  const { baseImage, allowHosts, allowPrivileged, hasSandboxKeys = false } = serializeSettings(settings);
  const imageIndex = readImageIndex(settings.imageIndexPath);
  return computeDigest([readPackageVersion(), baseImage, imageIndex, allowHosts, allowPrivileged, hasSandboxKeys]);
}
