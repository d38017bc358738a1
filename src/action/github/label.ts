import { context } from '@actions/github';
import { createRestClient } from './api.ts';
import { getPullRequestNumber } from './workflow-run.ts';

/**
 * Returns whether a user with write access has added `label` to the pull request. The label is queried and not read
 * from the event, so that adding it and rerunning only the `verdict` job takes effect.
 *
 * @throws {InfrastructureError} If a request fails.
 */
export async function hasMaintainerLabel(
  label: string,
  token: string,
  issue_number = getPullRequestNumber(),
): Promise<boolean> {
  if (!issue_number || !token) return false;
  const { rest, paginate } = createRestClient(token);
  const events = await paginate(rest.issues.listEvents, { ...context.repo, issue_number, per_page: 100 });
  const lastEvent = events.findLast(
    (event) => 'label' in event && event.label.name.toLowerCase() === label.toLowerCase(),
  );
  if (lastEvent?.event !== 'labeled' || !lastEvent.actor) return false;
  const { data } = await rest.repos.getCollaboratorPermissionLevel({
    ...context.repo,
    username: lastEvent.actor.login,
  });
  return data.permission === 'admin' || data.permission === 'write';
}

/**
 * Returns whether `commit` is from a merged pull request to which a user with write access added `label`.
 *
 * @throws {InfrastructureError} If a request fails.
 */
export async function wasCommitAccepted(commit: string, label: string, token: string): Promise<boolean> {
  const { rest } = createRestClient(token);
  const { data } = await rest.repos.listPullRequestsAssociatedWithCommit({ ...context.repo, commit_sha: commit });
  const mergedNumbers = data.filter(({ merged_at }) => merged_at).map(({ number }) => number);
  return (await Promise.all(mergedNumbers.map((number) => hasMaintainerLabel(label, token, number)))).includes(true);
}
