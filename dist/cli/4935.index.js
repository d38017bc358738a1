export const id = 4935;
export const ids = [4935];
export const modules = {

/***/ 4935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchPullRequestCandidates: () => (/* binding */ fetchPullRequestCandidates)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/git/commands.js
var commands = __webpack_require__(56887);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 21 modules
var github = __webpack_require__(11758);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
;// CONCATENATED MODULE: ./build/js/common/github-client.js



const MAX_RATE_LIMIT_RETRIES = 3;
const MAX_RETRY_DELAY_SECONDS = 300;
/**
 * Creates a client for GitHub's API that retries transient errors and waits for a rate limit to reset.
 *
 * @param logMessage Receives a message before each wait for a rate limit.
 */
function createGitHubClient(token, logMessage) {
    function handleRateLimit(delaySeconds, _request, _octokit, retryCount) {
        const shouldRetry = retryCount < MAX_RATE_LIMIT_RETRIES && delaySeconds <= MAX_RETRY_DELAY_SECONDS;
        if (shouldRetry)
            logMessage(`GitHub's API rate limit was reached. Retrying in ${delaySeconds} seconds.`);
        return shouldRetry;
    }
    const throttle = { onRateLimit: handleRateLimit, onSecondaryRateLimit: handleRateLimit };
    return (0,github/* getOctokit */.Q)(token, { throttle }, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
}

// EXTERNAL MODULE: ./build/js/llm/api-keys.js
var api_keys = __webpack_require__(24263);
// EXTERNAL MODULE: ./build/js/authoring/mine/git-history.js
var git_history = __webpack_require__(3035);
;// CONCATENATED MODULE: ./build/js/authoring/mine/pull-requests.js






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
const createConnectionSchema = (nodeSchema) => schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(nodeSchema.nullable()) })
    .nullable()
    .transform((connection) => connection?.nodes.filter((node) => node !== null) ?? []);
const commentSchema = schemas/* object */.Ikc({ body: schemas/* string */.YjP() });
const issueSchema = commentSchema.extend({
    title: schemas/* string */.YjP(),
    labels: createConnectionSchema(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    comments: createConnectionSchema(commentSchema),
});
const pullRequestSchema = issueSchema.extend({
    number: schemas/* int */.Whr(),
    mergedAt: coerce/* date */.p6(),
    updatedAt: coerce/* date */.p6(),
    mergeCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP().regex(/^[0-9a-f]{40}$/) }).nullable(),
    commits: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) })) }),
    reviews: createConnectionSchema(commentSchema.extend({ comments: createConnectionSchema(commentSchema) })),
    closingIssuesReferences: createConnectionSchema(issueSchema),
});
const responseSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequests: schemas/* object */.Ikc({
            pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() }),
            nodes: schemas/* array */.YOg(pullRequestSchema),
        }),
    }),
});
/**
 * Returns the merged pull requests of a repository on GitHub, newest first.
 *
 * @param fullName The repository, as `OWNER/NAME`.
 * @throws {InfrastructureError} If GitHub is unavailable, or if its rate limit is exhausted.
 * @throws {InputError} If `fullName` or the token is missing or wrong.
 */
async function fetchPullRequestCandidates(fullName, { repositoryDirectory, env, since, logMessage }) {
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(fullName) ?? [];
    if (!name)
        throw new errors/* InputError */.dz('--github must be OWNER/REPOSITORY');
    const { graphql } = createGitHubClient((0,api_keys/* requireSecret */.ew)(env, 'GITHUB_TOKEN', "GitHub's API"), logMessage);
    const pullRequestsByNumber = new Map();
    for (let cursor = null, hasMorePages = true; hasMorePages;) {
        const response = await graphql(PULL_REQUESTS_QUERY, { owner, name, after: cursor }).catch((error) => {
            // Octokit reports a failed connection as an `HttpError` too, and GraphQL reports its rate limit with status 200.
            if (!['HttpError', 'GraphqlResponseError'].includes(error.name))
                throw error;
            const isOutage = error.status >= 500 || error.status === 429 || /rate limit|timeout/i.test((0,errors/* getErrorMessage */.u1)(error));
            const message = `Cannot list the pull requests of ${fullName} on GitHub: ${(0,errors/* getErrorMessage */.u1)(error)}`;
            throw new (isOutage ? errors/* InfrastructureError */.EN : errors/* InputError */.dz)(message, { cause: error });
        });
        const { pageInfo, nodes } = responseSchema.parse(response).repository.pullRequests;
        for (const pullRequest of nodes)
            pullRequestsByNumber.set(pullRequest.number, pullRequest);
        cursor = pageInfo.endCursor;
        hasMorePages = pageInfo.hasNextPage && nodes.every(({ updatedAt }) => updatedAt >= since);
    }
    const candidates = await Array.fromAsync(pullRequestsByNumber.values(), (pullRequest) => createCandidate(pullRequest, repositoryDirectory));
    return candidates.sort((first, second) => second.date.getTime() - first.date.getTime());
}
async function createCandidate(pullRequest, repositoryDirectory) {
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
async function findBaseCommit({ commits }, mergeCommit, repositoryDirectory) {
    const options = { cwd: repositoryDirectory };
    const log = await (0,commands/* tryRunGit */.T3)([...git_history/* GIT_LOG_ARGS */.Ew, '-1', '--format=%P%n%B', mergeCommit], options);
    const [parents = '', ...messageLines] = log?.split('\n') ?? [];
    const isRebase = !parents.includes(' ') && messageLines.join('\n').trim() === commits.nodes[0]?.commit.message.trim();
    return (0,commands/* tryRunGit */.T3)(['rev-parse', '--verify', `${mergeCommit}~${isRebase ? commits.totalCount : 1}`], options);
}


/***/ })

};
