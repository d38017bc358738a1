import * as core from '@actions/core';
import { context } from '@actions/github';
import { isInfrastructureError } from '../../common/errors.ts';
import { DETAILS_END, DETAILS_START } from '../../reporting/markdown.ts';
import { createRestClient, getResponseStatus } from './api.ts';

/** GitHub allows 65,536 characters. The difference is reserved for the marker. */
const MAX_COMMENT_LENGTH = 65_000;

/** Joins `report` and `footer`, and removes whole lines from the end of `report` if they exceed a comment's length. */
export function truncateComment(report: string, footer: string): string {
  if (report.length + footer.length < MAX_COMMENT_LENGTH) return `${report}\n${footer}\n`;
  const notice = 'The rest does not fit in a comment. See the full report.';
  const maxReportLength = MAX_COMMENT_LENGTH - footer.length - notice.length - DETAILS_END.length;
  const lines = report.slice(0, report.lastIndexOf('\n', maxReportLength)).split('\n');
  // An open <details> element would hide the notice and the footer.
  if (lines.includes(DETAILS_START)) lines.push('', DETAILS_END);
  return `${lines.join('\n')}\n\n${notice}\n\n${footer}\n`;
}

/**
 * Creates or updates the benchmark's comment on the pull request. It does nothing if the run has no pull request or
 * token, or if the pull request has a newer commit, and logs a warning if the token may not comment.
 *
 * @throws {InfrastructureError} If a request fails for another reason.
 */
export async function postComment(benchmarkName: string, token: string, body: string): Promise<void> {
  const pullRequest = context.payload.pull_request;
  if (!pullRequest || !token) return;
  const { rest, paginate } = createRestClient(token);
  const marker = `<!-- rubricon:${benchmarkName} -->`;
  const issue_number = pullRequest.number;
  try {
    const comments = await paginate(rest.issues.listComments, { ...context.repo, issue_number, per_page: 100 });
    // Anyone can post the marker, so the author must match too. An app's token, such as the workflow's, has no login.
    const login = await rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      (error) => (isInfrastructureError(error) ? undefined : Promise.reject(error)),
    );
    const existingComments = comments.filter(
      ({ body, user }) => body?.startsWith(marker) && (login ? user?.login === login : user?.type === 'Bot'),
    );
    const { data: currentPullRequest } = await rest.pulls.get({ ...context.repo, pull_number: issue_number });
    if (currentPullRequest.head.sha !== pullRequest.head?.sha)
      return core.info('The pull request has a newer commit, whose run writes the comment');
    const commentFields = { ...context.repo, body: `${marker}\n${body}` };
    // A request that was retried after a server error can have created two comments. Neither may show an old verdict.
    for (const { id } of existingComments) await rest.issues.updateComment({ ...commentFields, comment_id: id });
    if (existingComments.length === 0) await rest.issues.createComment({ ...commentFields, issue_number });
  } catch (error) {
    if (getResponseStatus(error) !== 403) throw error;
    core.warning(
      'The report is only in the job summary, because the token may not comment. It needs "pull-requests: write", which a pull request from a fork never has.',
    );
  }
}
