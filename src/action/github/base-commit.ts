// Finds and fetches the commit that a run is compared with.
import { context } from '@actions/github';
import { InputError } from '../../common/errors.ts';
import { checkOutCommit } from '../../common/git/checkout.ts';
import { runGit } from '../../common/git/commands.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { getRepositoryUrl } from './workflow-run.ts';

/**
 * Returns the environment variables with which git can fetch from GitHub. They keep the token out of files and command
 * lines.
 *
 * @param token The GitHub token, or an empty string to fetch with the checkout's own credentials.
 */
export function createGitCredentialEnv(token: string): Record<string, string> {
  const headerKey = `http.${context.serverUrl}/.extraheader`;
  const authorization = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // The empty value clears a header that actions/checkout may have configured.
  const headerSettings = ['', authorization].map((value) => ({ key: headerKey, value }));
  // In a container job, the checkout belongs to another user.
  const settings = [...(token ? headerSettings : []), { key: 'safe.directory', value: '*' }];
  const entries = settings.flatMap(({ key, value }, index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: `${settings.length}`, GIT_TERMINAL_PROMPT: '0' };
}

const readRemoteUrl = (env: NodeJS.ProcessEnv) =>
  runGit(['config', 'remote.origin.url'], { cwd: '.', env }).catch(getRepositoryUrl);

/** Returns the commit of a tag or branch in the remote repository. A full commit hash is returned unchanged. */
async function resolveRef(ref: string, env: NodeJS.ProcessEnv): Promise<string> {
  if (/^[0-9a-f]{40}$/.test(ref)) return ref;
  const refNames = [`refs/tags/${ref}^{}`, `refs/tags/${ref}`, `refs/heads/${ref}`];
  const remoteUrl = await readRemoteUrl(env);
  const listing = await retryInfrastructureErrors(() =>
    runGit(['ls-remote', '--', remoteUrl, ...refNames], { cwd: '.', env }),
  );
  const commitsByRefName = new Map(listing.split('\n').map((line) => line.split('\t').reverse() as [string, string]));
  const commit = refNames.map((refName) => commitsByRefName.get(refName)).find(Boolean);
  if (!commit)
    throw new InputError(`The input "baseline" is "${ref}", which is not a tag or branch of this repository.`);
  return commit;
}

/**
 * Returns the commit that this run is compared with, or undefined if there is none, as for a push.
 *
 * @param baselineRef The input `baseline`. It defaults to the base of the pull request or merge group.
 * @param env The environment for git.
 * @throws {InputError} If `baselineRef` is unknown or is the commit under test, or if the event is not supported.
 */
export async function findBaseCommit(
  baselineRef: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  if (context.eventName === 'pull_request_target') {
    throw new InputError(
      "Use the event pull_request. With pull_request_target, the checkout does not contain the pull request's changes.",
    );
  }
  if (baselineRef) {
    const commit = await resolveRef(baselineRef, env);
    if (commit !== context.sha) return commit;
    throw new InputError(
      `The input "baseline" is "${baselineRef}", which is the commit under test. Specify an earlier commit.`,
    );
  }
  const { pull_request: pullRequest, merge_group: mergeGroup } = context.payload;
  if (!pullRequest) return mergeGroup?.base_sha;
  // The event's base can be older than the commit into which GitHub merged the pull request for this run.
  const commitObject = await runGit(['cat-file', 'commit', 'HEAD'], { cwd: '.', env }).catch(() => '');
  const [header = ''] = commitObject.split('\n\n');
  const [firstParent, secondParent] = header.matchAll(/^parent (\w+)$/gm).map(([, parent]) => parent);
  const baseCommit = secondParent && secondParent === pullRequest.head?.sha ? firstParent : pullRequest.base?.sha;
  if (!baseCommit) throw new InputError('The event has no "pull_request.base.sha", so the base commit is unknown.');
  return baseCommit;
}

/** Fetches `commit` from this repository's remote, and returns the directory of its checkout. */
export const checkOutBaseCommit = async (commit: string, env: NodeJS.ProcessEnv) =>
  checkOutCommit(await readRemoteUrl(env), commit, { env });
