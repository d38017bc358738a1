import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Skill } from '../../agents/arm.ts';
import { getErrorMessage, getErrorOwner, InfrastructureError, InputError } from '../../common/errors.ts';
import { checkOutCommit } from '../../common/git/checkout.ts';
import { toRemoteUrl } from '../../common/git/commands.ts';
import { resolveLfsPointers } from '../../common/git/lfs.ts';
import { packageRoot } from '../../common/package-root.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import type { Task } from '../../suite/task.ts';
import type { SkillConfig } from '../config/arm-schema.ts';
import { redactUrls } from '../config/redact-config.ts';
import { readAgentVisibleFiles } from './tool-files.ts';

/**
 * Reads a skill from a local directory, from the bundled skills by name, or from a commit of a git repository.
 *
 * @param baseDirectory The directory against which a relative `path` or `repository` is resolved.
 * @param tasks The tasks whose files are excluded from the skill.
 * @param env The environment of git, which may contain credentials. The default is `process.env`.
 * @throws {InputError} If there is no SKILL.md, or if the repository or the commit does not exist.
 * @throws {InfrastructureError} If the repository's server is unavailable.
 */
export async function loadSkill(
  { path, repository, commit }: SkillConfig,
  baseDirectory: string,
  tasks: Task[],
  env?: NodeJS.ProcessEnv,
): Promise<Skill> {
  if (!repository || !commit) {
    const candidates = [resolve(baseDirectory, path), join(packageRoot, 'tasks/skills', path)];
    const skillDirectory = candidates.find(hasSkillFile);
    if (!skillDirectory) throw new InputError(`skill: there is no SKILL.md in ${candidates[0]}`);
    return createSkill(skillDirectory, readAgentVisibleFiles(skillDirectory, tasks));
  }
  try {
    const checkoutDirectory = await checkOutCommit(repository, commit, { cwd: baseDirectory, env });
    const skillDirectory = join(checkoutDirectory, path);
    if (!hasSkillFile(skillDirectory)) throw new InputError(`there is no SKILL.md in ${path} of ${repository}`);
    const remote = toRemoteUrl(repository, baseDirectory);
    const files = readAgentVisibleFiles(skillDirectory, tasks, { isCleanCheckout: true });
    return createSkill(
      skillDirectory,
      resolveLfsPointers(files, { directory: checkoutDirectory, remote, commit, env }),
    );
  } catch (error) {
    const owner = getErrorOwner(error);
    if (owner === 'internal') throw error;
    const ErrorType = owner === 'infrastructure' ? InfrastructureError : InputError;
    // The cause is omitted, since git's message can quote the URL with its credentials.
    throw new ErrorType(`skill: ${redactUrls(getErrorMessage(error))}`);
  }
}

const hasSkillFile = (directory: string) => existsSync(join(directory, 'SKILL.md'));

function createSkill(directory: string, files: FileTree): Skill {
  // Agents expect a skill to be installed in a directory that has the `name` from its SKILL.md.
  const [, name = basename(directory)] = /^name:\s*["']?(\w[\w-]*)/m.exec(String(files.get('SKILL.md')?.content)) ?? [];
  return { name, files };
}
