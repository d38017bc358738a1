import { getCachePath, populateCacheDirectory } from '../filesystem.ts';
import type { ProgramOptions } from '../subprocess.ts';
import { createFetchCommand, createGitEnv, runGit, runGitFetch, toRemoteUrl } from './commands.ts';

/** Overrides the user's settings that change a checkout's files. Those for credentials and proxies still apply. */
const CHECKOUT_SETTINGS = [
  'core.autocrlf=false',
  'core.eol=lf',
  'core.symlinks=true',
  'core.attributesFile=/dev/null',
  'core.hooksPath=/dev/null',
  'core.sparseCheckout=false',
  'submodule.recurse=false',
];

/**
 * Fetches `commit` and checks it out in the cache, unless the cache already has it.
 *
 * @param remote The URL of the repository, or its path relative to `cwd`.
 * @returns The directory of the checkout.
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If `remote`, `commit` or a credential is wrong.
 */
export function checkOutCommit(remote: string, commit: string, { cwd, env }: ProgramOptions = {}): Promise<string> {
  return populateCacheDirectory(getCachePath('checkouts', commit), async (directory) => {
    const options = { cwd, env: { ...createGitEnv(env), GIT_ATTR_NOSYSTEM: '1' } };
    const runInCheckout = (args: string[]) =>
      runGit([`--git-dir=${directory}/.git`, `--work-tree=${directory}`, ...args], options);
    await runInCheckout(['init', '--quiet', '--template=']);
    const fetchCommand = createFetchCommand(remote, commit);
    await runGitFetch(fetchCommand.errorPrefix, () => runInCheckout(fetchCommand.args));
    // Git LFS restores a file's committed content. What any other filter does is defined only by the user's config.
    const configKeys = (await runInCheckout(['config', '--list', '--name-only'])).split('\n');
    const disabledFilters = configKeys.filter((key) => /^filter\.(?!lfs\.)/.test(key)).map((key) => `${key}=`);
    // git-lfs downloads from the origin. It is not stored, since its URL may contain a credential.
    const origin = `remote.origin.url=${toRemoteUrl(remote, cwd)}`;
    const configArgs = [...CHECKOUT_SETTINGS, ...disabledFilters, origin].flatMap((setting) => ['-c', setting]);
    await runInCheckout([...configArgs, 'checkout', '--quiet', commit]);
  });
}
