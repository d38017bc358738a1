import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { tryRunGit } from '../common/git/commands.ts';
import { packageRoot, readPackageVersion } from '../common/package-root.ts';
import type { Redactor } from '../common/redaction.ts';
import type { RunProvenance } from '../results/schema.ts';
import type { Config } from './config/load-config.ts';
import { redactConfig, redactUrls } from './config/redact-config.ts';

/**
 * Collects what another user needs to repeat a run: the versions, the repository and commit, the config and the flags.
 * The result is stored in run.json.
 *
 * @param redactor Removes the run's secrets from the config and the repository's URL.
 */
export async function collectProvenance(config: Config, redactor: Redactor): Promise<RunProvenance> {
  const { checkoutDirectory, filePath, env } = config;
  const queryGit = (cwd: string, ...args: string[]) => tryRunGit(args, { cwd, env });
  const [commit, gitStatus, remoteUrl, rubriconCommit] = await Promise.all([
    queryGit(checkoutDirectory, 'rev-parse', 'HEAD'),
    queryGit(checkoutDirectory, 'status', '--porcelain', '--untracked-files=no'),
    queryGit(checkoutDirectory, 'config', 'remote.origin.url'),
    existsSync(join(packageRoot, '.git')) ? queryGit(packageRoot, 'rev-parse', 'HEAD') : undefined,
  ]);
  const { text, flags } = redactConfig(config, redactor.redactText);
  return {
    rubricon: { version: readPackageVersion(), commit: rubriconCommit },
    node: process.version,
    platform: `${process.platform}-${process.arch}`,
    // The user info and the query of a remote's URL may contain a token.
    repository: remoteUrl && redactor.redactText(redactUrls(remoteUrl.replace(/\/\/[^/]*@/, '//'))),
    commit,
    modified: commit ? Boolean(gitStatus) : undefined,
    config: filePath && text ? { path: relative(checkoutDirectory, filePath), text } : undefined,
    flags,
  };
}
