// Carries the history of earlier commits from one stored baseline to the next.
import { context } from '@actions/github';
import { extendHistory, type History } from '../results/history/history.ts';
import type { RunResults } from '../results/schema.ts';
import { createRestClient } from './github/api.ts';
import { downloadBaseline } from './github/baselines.ts';
import { wasCommitAccepted } from './github/label.ts';
import { getCommitBeforePush } from './github/workflow-run.ts';
import type { ActionInputs } from './inputs.ts';
import { createWarningHandler } from './job-log.ts';
import type { SharedPlan } from './shared-plan.ts';

/** The number of commits that are searched for a stored baseline. */
const MAX_ANCESTORS = 10;

/** Yields the commit before this push and its first parents. For a new branch or tag, it starts at the parent. */
async function* listPreviousCommits(token: string): AsyncGenerator<string> {
  const commitBeforePush = getCommitBeforePush();
  if (commitBeforePush) yield commitBeforePush;
  let commit: string | undefined = commitBeforePush ?? context.sha;
  const { data } = await createRestClient(token).rest.repos.listCommits({
    ...context.repo,
    sha: commit,
    per_page: 100,
  });
  const firstParents = new Map(data.map(({ sha, parents }) => [sha, parents[0]?.sha]));
  for (let depth = 0; depth < MAX_ANCESTORS; depth++) {
    commit = firstParents.get(commit);
    if (!commit) return;
    yield commit;
  }
}

/**
 * Returns the stored baseline of the nearest commit before this push that has one. The run of the previous push may
 * have failed or may not have finished, which must not erase the history.
 *
 * @throws {InfrastructureError} If a request fails.
 * @throws {InputError} If that baseline is corrupt.
 */
export async function findPreviousBaseline({ benchmarkName, token }: ActionInputs): Promise<SharedPlan['previous']> {
  const skippedCommits: string[] = [];
  for await (const commit of listPreviousCommits(token)) {
    const baseline = await downloadBaseline(benchmarkName, commit, token);
    if (baseline) return { commit, baseline, skippedCommits };
    skippedCommits.push(commit);
  }
  return undefined;
}

/** Returns the history to store with `run`, the baseline of this push. A merged accept label resets the drift. */
export async function createPushHistory(
  { previous }: SharedPlan,
  run: RunResults,
  { acceptLabel, token }: Pick<ActionInputs, 'acceptLabel' | 'token'>,
): Promise<History> {
  const current = { commit: context.sha, run };
  const previousResults = previous && {
    commit: previous.commit,
    run: previous.baseline,
    history: previous.baseline.history,
  };
  const history = extendHistory(previousResults, current, false);
  if (!previous || history.references.length === 0) return history;
  const acceptances = await Promise.all(
    [context.sha, ...previous.skippedCommits].map((commit) => wasCommitAccepted(commit, acceptLabel, token)),
  ).catch(createWarningHandler('An accepted change cannot be recognized without the permission "pull-requests: read"'));
  return acceptances?.includes(true) ? extendHistory(previousResults, current, true) : history;
}
