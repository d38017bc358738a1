import { z } from 'zod';
import { getErrorMessage, InfrastructureError, InputError } from '../../common/errors.ts';
import { tryRunGit } from '../../common/git/commands.ts';
import { createGitHubClient } from '../../common/github-client.ts';
import { requireSecret } from '../../llm/api-keys.ts';
import { type Candidate, GIT_LOG_ARGS } from './git-history.ts';

const PULL_REQUESTS_QUERY = `query ($owner: String!, $name: String!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequests(states: MERGED, first: 25, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title body mergedAt updatedAt
        mergeCommit { oid }
        commits(last: 1) { totalCount nodes { commit { message } } }
        labels(first: 20) { nodes { name } }
        comments(first: 50) { nodes { body } }
        reviews(first: 20) { nodes { body comments(first: 20) { nodes { body } } } }
        closingIssuesReferences(first: 5) {
          nodes { title body labels(first: 20) { nodes { name } } comments(first: 50) { nodes { body } } }
        }
      }
    }
  }
}`;

/** Parses a GraphQL connection to its nodes. A node is null if the token has no access to it. */
const createConnectionSchema = <Node extends z.ZodType>(nodeSchema: Node) =>
  z
    .object({ nodes: z.array(nodeSchema.nullable()) })
    .nullable()
    .transform((connection) => connection?.nodes.filter((node) => node !== null) ?? []);

const commentSchema = z.object({ body: z.string() });

const issueSchema = commentSchema.extend({
  title: z.string(),
  labels: createConnectionSchema(z.object({ name: z.string() })),
  comments: createConnectionSchema(commentSchema),
});

const pullRequestSchema = issueSchema.extend({
  number: z.int(),
  mergedAt: z.coerce.date(),
  updatedAt: z.coerce.date(),
  mergeCommit: z.object({ oid: z.string().regex(/^[0-9a-f]{40}$/) }).nullable(),
  commits: z.object({ totalCount: z.int(), nodes: z.array(z.object({ commit: z.object({ message: z.string() }) })) }),
  reviews: createConnectionSchema(commentSchema.extend({ comments: createConnectionSchema(commentSchema) })),
  closingIssuesReferences: createConnectionSchema(issueSchema),
});
type PullRequest = z.output<typeof pullRequestSchema>;

const responseSchema = z.object({
  repository: z.object({
    pullRequests: z.object({
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
      nodes: z.array(pullRequestSchema),
    }),
  }),
});

interface FetchOptions {
  /** A local clone, in which the base commits are looked up. */
  repositoryDirectory: string;
  /** The environment that contains `GITHUB_TOKEN`. */
  env: NodeJS.ProcessEnv;
  /** Paging stops after the first page with a pull request that was last updated before this date. */
  since: Date;
  logMessage(message: string): void;
}

/**
 * Returns the merged pull requests of a repository on GitHub, newest first.
 *
 * @param fullName The repository, as `OWNER/NAME`.
 * @throws {InfrastructureError} If GitHub is unavailable, or if its rate limit is exhausted.
 * @throws {InputError} If `fullName` or the token is missing or wrong.
 */
export async function fetchPullRequestCandidates(
  fullName: string,
  { repositoryDirectory, env, since, logMessage }: FetchOptions,
): Promise<Candidate[]> {
  const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(fullName) ?? [];
  if (!name) throw new InputError('--github must be OWNER/REPOSITORY');
  const { graphql } = createGitHubClient(requireSecret(env, 'GITHUB_TOKEN', "GitHub's API"), logMessage);
  const pullRequestsByNumber = new Map<number, PullRequest>();
  for (let cursor: string | null = null, hasMorePages = true; hasMorePages;) {
    const response: unknown = await graphql(PULL_REQUESTS_QUERY, { owner, name, after: cursor }).catch((error) => {
      // Octokit reports a failed connection as an `HttpError` too, and GraphQL reports its rate limit with status 200.
      if (!['HttpError', 'GraphqlResponseError'].includes(error.name)) throw error;
      const isOutage =
        error.status >= 500 || error.status === 429 || /rate limit|timeout/i.test(getErrorMessage(error));
      const message = `Cannot list the pull requests of ${fullName} on GitHub: ${getErrorMessage(error)}`;
      throw new (isOutage ? InfrastructureError : InputError)(message, { cause: error });
    });
    const { pageInfo, nodes } = responseSchema.parse(response).repository.pullRequests;
    for (const pullRequest of nodes) pullRequestsByNumber.set(pullRequest.number, pullRequest);
    cursor = pageInfo.endCursor;
    hasMorePages = pageInfo.hasNextPage && nodes.every(({ updatedAt }) => updatedAt >= since);
  }
  const candidates = await Array.fromAsync(pullRequestsByNumber.values(), (pullRequest) =>
    createCandidate(pullRequest, repositoryDirectory),
  );
  return candidates.sort((first, second) => second.date.getTime() - first.date.getTime());
}

async function createCandidate(pullRequest: PullRequest, repositoryDirectory: string): Promise<Candidate> {
  const { number, title, body, mergedAt, mergeCommit, reviews, closingIssuesReferences: issues } = pullRequest;
  const commit = mergeCommit?.oid ?? '';
  const comments = [
    ...issues.flatMap((issue) => issue.comments),
    ...pullRequest.comments,
    ...reviews.flatMap((review) => [review, ...review.comments]),
  ];
  return {
    name: `pr-${number}`,
    base: (await findBaseCommit(pullRequest, commit, repositoryDirectory)) ?? '',
    commit,
    date: mergedAt,
    title,
    labels: [pullRequest, ...issues].flatMap(({ labels }) => labels.map(({ name }) => name)),
    issues: issues.map(({ title, body }) => ({ title, body })),
    discussion: [`# ${title}\n\n${body}`, ...comments.map(({ body }) => body)].filter(Boolean).join('\n\n---\n\n'),
  };
}

/**
 * Returns the commit that precedes a pull request on the main branch. A merge or a squash adds one commit to that branch.
 * A rebase adds each commit of the pull request, and is recognized by the unchanged message of the last one.
 */
async function findBaseCommit({ commits }: PullRequest, mergeCommit: string, repositoryDirectory: string) {
  const options = { cwd: repositoryDirectory };
  const log = await tryRunGit([...GIT_LOG_ARGS, '-1', '--format=%P%n%B', mergeCommit], options);
  const [parents = '', ...messageLines] = log?.split('\n') ?? [];
  const isRebase = !parents.includes(' ') && messageLines.join('\n').trim() === commits.nodes[0]?.commit.message.trim();
  return tryRunGit(['rev-parse', '--verify', `${mergeCommit}~${isRebase ? commits.totalCount : 1}`], options);
}
