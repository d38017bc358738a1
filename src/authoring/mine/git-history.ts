import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { computeDigest } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import { getCachePath, populateCacheDirectory } from '../../common/filesystem.ts';
import { isRemoteUrl, runGit, runGitFetch, tryRunGit } from '../../common/git/commands.ts';

/** A change to a repository, which may become a task. */
export interface Candidate {
  /** The name of the task's directory. */
  name: string;
  /** The hash of the commit before the change. It is empty if it is unknown. */
  base: string;
  /** The hash of the commit after the change. It is empty if it is unknown. */
  commit: string;
  date: Date;
  title: string;
  labels: string[];
  /** The issues that the change closed. If there is none, its commit messages are used as the request. */
  issues: { title: string; body: string }[];
  /** The description, comments and reviews of the pull request. */
  discussion?: string;
}

/** Overrides the user's settings that add signature reports to the log or change its encoding. */
export const GIT_LOG_ARGS = ['log', '--no-show-signature', '--encoding=UTF-8'];

/**
 * Returns the directory of a local repository with the history of `source`. A URL is cloned into the cache, or updated.
 *
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If `source` is not the directory or URL of a repository.
 */
export async function openRepository(source: string): Promise<string> {
  if (isRemoteUrl(source)) {
    return runGitFetch('Cannot clone the repository', async () => {
      const cloneDirectory = getCachePath('histories', computeDigest(source).slice(0, 24));
      await populateCacheDirectory(cloneDirectory, (cwd) =>
        runGit(['clone', '--quiet', '--bare', '--', source, '.'], { cwd }),
      );
      await runGit(['fetch', '--quiet', '--', source, '+refs/heads/*:refs/heads/*'], { cwd: cloneDirectory });
      return cloneDirectory;
    });
  }
  if (existsSync(source) && (await tryRunGit(['rev-parse', '--verify', 'HEAD'], { cwd: source }))) {
    return (await tryRunGit(['rev-parse', '--show-toplevel'], { cwd: source })) || resolve(source);
  }
  throw new InputError(`${source} is not a git repository with at least one commit`);
}

/** Returns the first-parent commits of HEAD, newest first. A merge commit represents its whole branch. */
export async function listCommitCandidates(repositoryDirectory: string): Promise<Candidate[]> {
  const args = [...GIT_LOG_ARGS, '--first-parent', '-z', '--format=%H%n%P%n%cI%n%B', 'HEAD', '--'];
  const log = await runGit(args, { cwd: repositoryDirectory });
  return log.split('\0').flatMap((record) => {
    const [commit = '', parents = '', date = '', subject = '', ...bodyLines] = record.split('\n');
    const [base] = parents.split(' ');
    // GitHub generates the subject of a merge commit, and puts the pull request's title in the body.
    const title = (/^Merge pull request/.test(subject) && bodyLines.find(Boolean)) || subject;
    return base ? { name: commit.slice(0, 12), base, commit, date: new Date(date), title, labels: [], issues: [] } : [];
  });
}

/** Returns the paths that the candidate changes, or undefined if the repository lacks one of its two commits. */
export async function listCandidatePaths(
  repositoryDirectory: string,
  { base, commit }: Candidate,
): Promise<string[] | undefined> {
  if (!base || !commit) return undefined;
  const options = { cwd: repositoryDirectory };
  try {
    const listing = await runGit(['diff-tree', '-r', '-z', '--name-only', '--no-renames', base, commit], options);
    return listing.split('\0').filter(Boolean);
  } catch (error) {
    const existingCommits = await runGit(['rev-list', '--ignore-missing', '--no-walk', base, commit, '--'], options);
    if (existingCommits.includes(base) && existingCommits.includes(commit)) throw error;
    return undefined;
  }
}

/** Returns the messages of the candidate's commits, oldest first, without the trailers that name people. */
export async function readCommitMessages(repositoryDirectory: string, { base, commit }: Candidate): Promise<string> {
  const args = [...GIT_LOG_ARGS, '--reverse', '--no-merges', '--format=%B', `${base}..${commit}`];
  const messages = await runGit(args, { cwd: repositoryDirectory });
  return messages.replace(/^(signed-off|co-authored|reviewed)-by:.*\n?/gim, '').trim();
}
