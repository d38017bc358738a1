// Stores a commit's results as an artifact, from which later workflow runs read their baseline.
import artifactClient from '@actions/artifact';
import { context } from '@actions/github';
import { logDebug } from '../../common/debug-log.ts';
import { formatStackTrace } from '../../common/errors.ts';
import { baselineSchema, type History, type StoredBaseline } from '../../results/history/history.ts';
import { FORMAT_VERSION, type RunResults } from '../../results/schema.ts';
import { createRestClient } from './api.ts';
import { downloadArtifact, listUploadNames, readJsonArtifact, uploadJsonArtifact } from './artifacts.ts';
import { getRunAttempt } from './workflow-run.ts';

const formatBaselineName = (benchmarkName: string, commit: string) => `rubricon-${benchmarkName}~baseline~${commit}`;

/**
 * Stores the results of this commit, and returns the artifact's id. A rerun replaces the earlier attempt's baseline.
 */
export async function storeBaseline(
  benchmarkName: string,
  { planned, results }: RunResults,
  history: History,
): Promise<number | undefined> {
  const name = formatBaselineName(benchmarkName, context.sha);
  if (getRunAttempt() > 1) {
    await artifactClient
      .deleteArtifact(name)
      .catch((error) => logDebug(`${name} was not deleted: ${formatStackTrace(error)}`));
  }
  // The gate needs only a baseline's outcomes, so notes and messages are omitted.
  const compactResults = results.map(({ notes: _, items, ...result }) => ({
    ...result,
    items: items.map(({ message: _, ...item }) => item),
  }));
  return uploadJsonArtifact(name, { format: FORMAT_VERSION, planned, results: compactResults, history });
}

/**
 * Downloads the newest unexpired baseline of `commit`, if there is one. Any workflow run, even a fork's, can upload an
 * artifact of any name, so only an artifact from a push of that commit to this repository is trusted.
 *
 * @throws {InfrastructureError} If a request fails, as when `token` lacks the permission `actions: read`.
 * @throws {InputError} If the artifact is corrupt or has an unsupported format.
 */
export async function downloadBaseline(
  benchmarkName: string,
  commit: string,
  token: string,
): Promise<StoredBaseline | undefined> {
  const { rest, paginate } = createRestClient(token);
  const listArtifacts = (name: string) =>
    paginate(rest.actions.listArtifactsForRepo, { ...context.repo, name, per_page: 100 });
  const names = listUploadNames(formatBaselineName(benchmarkName, commit));
  const candidates = (await Promise.all(names.map(listArtifacts))).flat();
  // Artifact ids are not chronological. The timestamps are in UTC, so they sort as strings.
  candidates.sort((left, right) => (right.created_at ?? '').localeCompare(left.created_at ?? ''));
  for (const { id, expired, workflow_run: origin } of candidates) {
    if (expired || !origin?.id || origin.head_sha !== commit || origin.head_repository_id !== origin.repository_id)
      continue;
    const { data: workflowRun } = await rest.actions.getWorkflowRun({ ...context.repo, run_id: origin.id });
    if (workflowRun.event !== 'push') continue;
    const findBy = {
      token,
      workflowRunId: origin.id,
      repositoryOwner: context.repo.owner,
      repositoryName: context.repo.repo,
    };
    return readJsonArtifact(await downloadArtifact(id, findBy), baselineSchema);
  }
  return undefined;
}
