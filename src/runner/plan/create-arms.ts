import type { Arm } from '../../agents/arm.ts';
import { getAgent } from '../../agents/registry.ts';
import { InputError } from '../../common/errors.ts';
import { withErrorLocation } from '../../common/input/error-location.ts';
import { findFirstDuplicate } from '../../common/input/field-schemas.ts';
import { resolveModelEndpoint } from '../../llm/endpoint.ts';
import type { Task } from '../../suite/task.ts';
import type { ArmConfig } from '../config/arm-schema.ts';
import type { Config } from '../config/load-config.ts';
import { computeArmDigest, computeConditionsDigest, computeSkillDigest } from './arm-digests.ts';
import { loadSkill } from './load-skill.ts';
import { readToolFiles } from './tool-files.ts';

/**
 * Creates the arms of `config`, with their tool files and skills read into memory. An arm with a paired skill becomes
 * two arms: one without the skill, and one with it whose id ends in `-skill`.
 *
 * @param tasks The tasks whose files are excluded from the tool files and skills.
 * @throws {InputError} If an arm's settings do not suit its agent, or if two arms have the same id.
 */
export async function createArms(config: Config, tasks: Task[]): Promise<Arm[]> {
  const arms: Arm[] = [];
  for (const armConfig of config.arms) {
    const arm = withErrorLocation(armConfig.sourceLocation, () => createArm(armConfig, config, tasks));
    const skillConfig = arm.info.scripted ? undefined : (armConfig.skill ?? config.skill);
    if (skillConfig?.paired !== false) arms.push(arm);
    if (!skillConfig) continue;
    const [sourceLocation, baseDirectory] = armConfig.skill
      ? [armConfig.sourceLocation, config.baseDirectories.arms]
      : [config.getSourceLocation('skill'), config.baseDirectories.skill];
    const skill = await withErrorLocation(sourceLocation, () =>
      loadSkill(skillConfig, baseDirectory, tasks, config.env),
    );
    // Both arms of a pair keep the same `digest`, by which reports match them.
    const id = skillConfig.paired ? `${arm.info.id}-skill` : arm.info.id;
    arms.push({ ...arm, skill, info: { ...arm.info, id, skill: true, skillDigest: computeSkillDigest(skill) } });
  }
  assertUniqueArmIds(arms, config.arms);
  return arms;
}

/** Returns the endpoint and the retry timeout of an arm's model, or undefined if the arm's agent calls no model. */
export function resolveArmEndpoint({ agent, model }: ArmConfig, env: NodeJS.ProcessEnv): Arm['model'] {
  const supportedApis = getAgent(agent).apis;
  if (!model || !supportedApis) return undefined;
  const endpoint = resolveModelEndpoint(model, { supportedApis, callerName: agent, env });
  return { ...endpoint, retryTimeoutSeconds: model.retryTimeoutSeconds };
}

function createArm(armConfig: ArmConfig, config: Config, tasks: Task[]): Arm {
  assertAgentSupportsSettings(armConfig);
  const { id, agent, command, env, turns, setup, secrets, mcp } = armConfig;
  const { scripted, version: defaultVersion } = getAgent(agent);
  const model = resolveArmEndpoint(armConfig, config.env);
  const tool = { files: readToolFiles(armConfig.files, config.baseDirectories.arms, tasks), setup, secrets, mcp };
  const identity = { agent, version: armConfig.version ?? defaultVersion, model: model?.name, scripted };
  const definition = { command, env, turns, tool, model };
  return {
    info: {
      id,
      ...identity,
      skill: false,
      digest: computeArmDigest(identity, definition, config),
      conditions: computeConditionsDigest(config),
    },
    ...definition,
  };
}

function assertAgentSupportsSettings({ id, agent, model, version, skill, setup, files, mcp }: ArmConfig): void {
  const { scripted, version: defaultVersion } = getAgent(agent);
  const createError = (reason: string) => new InputError(`The arm ${id}: ${agent} ${reason}.`);
  // Only the agents that are installed from a package have a version, and each of them calls a model.
  if (defaultVersion && !model) throw createError('needs a "model"');
  if (!defaultVersion && version) throw createError('has no "version", since it is not installed from a package');
  if (scripted && (model || skill || setup || files.length > 0 || Object.keys(mcp).length > 0)) {
    throw createError('is scripted, and accepts no "model", "skill", "setup", "files" or "mcp"');
  }
}

function assertUniqueArmIds(arms: Arm[], armConfigs: ArmConfig[]): void {
  const duplicateId = findFirstDuplicate(arms.map(({ info }) => info.id.toLowerCase()));
  if (!duplicateId) return;
  withErrorLocation(armConfigs.findLast(({ id }) => id.toLowerCase() === duplicateId)?.sourceLocation, () => {
    throw new InputError(`Two arms have the id "${duplicateId}". Set a unique "id" on each.`);
  });
}
