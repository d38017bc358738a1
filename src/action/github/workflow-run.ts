// What the runner's environment and the triggering event say about this workflow run.
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { context } from '@actions/github';

/** Returns the attempt of this workflow run, which starts at 1 and increases with each rerun. */
export const getRunAttempt = () => context.runAttempt || 1;

export const getRepositoryUrl = () => `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`;

export const getRunUrl = () => `${getRepositoryUrl()}/actions/runs/${context.runId}`;

export const getArtifactUrl = (artifactId: number) => `${getRunUrl()}/artifacts/${artifactId}`;

/** Returns a path in the runner's temporary directory, which the runner empties after the job. */
export const getRunnerTempPath = (...segments: string[]) => join(process.env.RUNNER_TEMP ?? tmpdir(), ...segments);

/** Creates an empty directory that exists until the job ends, and returns its path. */
export const createJobDirectory = () => mkdtemp(getRunnerTempPath('rubricon-'));

/** Returns the number of this run's pull request, also in a merge queue. */
export function getPullRequestNumber(): number | undefined {
  const queuedNumber = /\/pr-(\d+)-[0-9a-f]+$/.exec(context.payload.merge_group?.head_ref ?? '')?.[1];
  return context.payload.pull_request?.number ?? (queuedNumber ? Number(queuedNumber) : undefined);
}

/** Names the kind of this run if GitHub withholds the repository's secrets from it, and returns undefined otherwise. */
export function describeRunWithoutSecrets(): string | undefined {
  if (context.actor === 'dependabot[bot]') return 'runs that Dependabot starts';
  const pullRequest = context.payload.pull_request;
  const isFromFork = pullRequest && pullRequest.head?.repo?.id !== pullRequest.base?.repo?.id;
  return isFromFork ? 'pull requests from forks' : undefined;
}

/** Returns whether this run's results are stored as the baseline of its commit. */
export const isBaselineRun = () => context.eventName === 'push';

/** Returns the commit of the branch before this push. It is undefined for a new branch or tag, and for other events. */
export function getCommitBeforePush(): string | undefined {
  // For a new branch or tag, the event's hash consists of zeros.
  const commit = String(context.payload.before ?? '');
  return isBaselineRun() && /[1-9a-f]/.test(commit) ? commit : undefined;
}
