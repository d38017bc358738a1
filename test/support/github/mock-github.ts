import { buffer } from 'node:stream/consumers';

export const REPOSITORY = 'octo/agent';

/** Creates the token from which the artifact client reads its run and job ids. */
export function createRuntimeToken(runId) {
  const encodePart = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${encodePart({ alg: 'none' })}.${encodePart({ scp: `Actions.Results:${runId}:job` })}.signature`;
}

/**
 * Creates a mock of GitHub's artifact service, cache service and REST API. Tests inspect and modify its state.
 *
 * @param startServer Serves a request listener, and returns its `url`.
 */
export async function createMockGitHub(startServer) {
  const github = {
    artifacts: [],
    caches: [],
    comments: [],
    downloads: [],
    /** The workflow runs by id, each with its event, its commit and the id of the commit's repository. */
    runs: new Map(),
    labelEvents: [],
    /** The first parent of each pushed commit. */
    parents: new Map(),
    /** The commits that a pull request has merged. */
    mergedCommits: new Set(),
    pullHead: undefined,
    isReadOnly: false,
    /** The number of following REST requests that are rejected with a rate limit. */
    rateLimitedRequestCount: 0,
    /** Creating an artifact fails if its name matches. */
    unreachableNamePattern: undefined,
    /** Finalizing an upload fails if its name matches. As on GitHub, the name then remains reserved. */
    interruptedNamePattern: undefined,
    isCacheDown: false,
  };
  const findById = (list, id) => list.find((entry) => entry.id === Number(id));

  const artifactService = {
    CreateArtifact({ name, workflow_run_backend_id: run }) {
      if (github.unreachableNamePattern?.test(name)) return [400, { msg: 'The runner was lost' }];
      if (github.artifacts.some((artifact) => artifact.name === name && artifact.run === run)) {
        return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
      }
      const id = Math.max(0, ...github.artifacts.map((artifact) => artifact.id)) + 1;
      github.artifacts.push({ id, name, run, createdAt: new Date().toISOString(), blocks: new Map() });
      return [200, { ok: true, signed_upload_url: `${url}/account/blobs/${id}` }];
    },
    FinalizeArtifact(request) {
      if (github.interruptedNamePattern?.test(request.name)) return [403, { msg: 'Forbidden' }];
      return [200, { ok: true, artifact_id: String(Object.assign(findArtifact(request), { isFinalized: true }).id) }];
    },
    ListArtifacts({ name_filter, id_filter, workflow_run_backend_id: run }) {
      const matches = github.artifacts.filter(
        (artifact) =>
          artifact.isFinalized &&
          artifact.run === run &&
          (name_filter ? artifact.name === name_filter : artifact.id === Number(id_filter)),
      );
      const describeArtifact = ({ id, name, bytes, size = bytes.length }) => ({
        name,
        database_id: String(id),
        size: String(size),
        workflow_run_backend_id: run,
      });
      return [200, { artifacts: matches.map(describeArtifact) }];
    },
    DeleteArtifact(request) {
      const [{ id }] = github.artifacts.splice(github.artifacts.indexOf(findArtifact(request)), 1);
      return [200, { ok: true, artifact_id: String(id) }];
    },
    GetSignedArtifactURL: (request) => [200, { signed_url: `${url}/account/blobs/${findArtifact(request).id}` }],
  };
  const findArtifact = ({ name, workflow_run_backend_id: run }) =>
    github.artifacts.find((artifact) => artifact.name === name && artifact.run === run);

  const cacheService = {
    CreateCacheEntry({ key, version }) {
      if (github.caches.some((entry) => entry.key === key && entry.version === version))
        return [409, { msg: 'exists' }];
      const id = github.caches.push({ id: github.caches.length + 1, key, version, blocks: new Map() });
      return [200, { ok: true, signed_upload_url: `${url}/account/caches/${id}` }];
    },
    FinalizeCacheEntryUpload: () => [200, { ok: true, entry_id: '1' }],
    GetCacheEntryDownloadURL({ key, version }) {
      const match = github.caches.findLast((entry) => entry.key.startsWith(key) && entry.version === version);
      if (!match) return [200, { ok: false }];
      return [200, { ok: true, matched_key: match.key, signed_download_url: `${url}/account/caches/${match.id}` }];
    },
  };

  function createPageResponse(list, requestUrl) {
    const [number, size] = [
      requestUrl.searchParams.get('page') ?? 1,
      requestUrl.searchParams.get('per_page') ?? 30,
    ].map(Number);
    requestUrl.searchParams.set('page', number + 1);
    const link = number * size < list.length ? { link: `<${requestUrl}>; rel="next"` } : {};
    return [200, list.slice((number - 1) * size, number * size), link];
  }

  function saveComment(comment, { body }) {
    if (github.isReadOnly) return [403, { message: 'Resource not accessible by integration' }];
    if (body.length > 65_536) return [422, { message: 'Body is too long' }];
    if (!github.comments.includes(comment)) github.comments.push(comment);
    return [200, Object.assign(comment, { body })];
  }

  const routes = [
    ['POST', /ArtifactService\/(\w+)$/, ([name], { parseBody }) => artifactService[name](parseBody())],
    [
      'POST',
      /CacheService\/(\w+)$/,
      ([name], { parseBody }) => (github.isCacheDown ? [403, { msg: 'Forbidden' }] : cacheService[name](parseBody())),
    ],
    [
      'PUT',
      /^\/account\/(blobs|caches)\/(\d+)$/,
      ([kind, id], { body, requestUrl }) => {
        const blob = findById(kind === 'blobs' ? github.artifacts : github.caches, id);
        const listBlocks = () =>
          [...String(body).matchAll(/<Latest>(.*?)</g)].map(([, block]) => blob.blocks.get(block));
        const operation = requestUrl.searchParams.get('comp');
        if (operation === 'block') blob.blocks.set(requestUrl.searchParams.get('blockid'), body);
        else blob.bytes = operation === 'blocklist' ? Buffer.concat(listBlocks()) : body;
        return [201, Buffer.alloc(0)];
      },
    ],
    ['GET', /^\/account\/caches\/(\d+)$/, ([id]) => [200, findById(github.caches, id).bytes]],
    [
      'GET',
      /^\/account\/blobs\/(\d+)$/,
      ([id]) => {
        github.downloads.push(findById(github.artifacts, id).name);
        return [200, findById(github.artifacts, id).bytes, { 'content-type': 'application/zip' }];
      },
    ],
    [
      'GET',
      /\/actions\/artifacts$/,
      (_, { requestUrl }) => {
        const matches = github.artifacts.filter(
          ({ name, isFinalized }) => isFinalized && name === requestUrl.searchParams.get('name'),
        );
        const descriptions = matches.map(({ id, name, run, createdAt, expired = false }) => {
          const { sha, repositoryId } = github.runs.get(Number(run));
          return {
            id,
            name,
            expired,
            created_at: createdAt,
            workflow_run: { id: Number(run), head_sha: sha, repository_id: 1, head_repository_id: repositoryId },
          };
        });
        const [status, artifacts, link] = createPageResponse(descriptions.reverse(), requestUrl);
        return [status, { total_count: matches.length, artifacts }, link];
      },
    ],
    ['GET', /\/actions\/artifacts\/(\d+)\/zip$/, ([id]) => [302, {}, { location: `${url}/account/blobs/${id}` }]],
    ['GET', /\/actions\/runs\/(\d+)$/, ([id]) => [200, { event: github.runs.get(Number(id)).eventName }]],
    [
      'GET',
      /\/commits$/,
      () => [200, [...github.parents].map(([sha, parent]) => ({ sha, parents: parent ? [{ sha: parent }] : [] }))],
    ],
    [
      'GET',
      /\/commits\/(\w+)\/pulls$/,
      ([sha]) => [200, github.mergedCommits.has(sha) ? [{ number: 7, merged_at: '2027-01-01T00:00:00Z' }] : []],
    ],
    ['GET', /\/pulls\/\d+$/, () => [200, { head: { sha: github.pullHead } }]],
    ['GET', /\/issues\/\d+\/events$/, (_, { requestUrl }) => createPageResponse(github.labelEvents, requestUrl)],
    [
      'GET',
      /\/collaborators\/(\w+)\/permission$/,
      ([login]) => [200, { permission: login === 'maintainer' ? 'write' : 'read' }],
    ],
    ['GET', /^\/user$/, () => [403, { message: 'Resource not accessible by integration' }]],
    [
      'GET',
      /\/issues\/(\d+)\/comments$/,
      ([issue], { requestUrl }) =>
        createPageResponse(
          github.comments.filter((comment) => comment.issue === Number(issue)),
          requestUrl,
        ),
    ],
    [
      'POST',
      /\/issues\/(\d+)\/comments$/,
      ([issue], { parseBody }) =>
        saveComment({ id: github.comments.length + 1, issue: Number(issue), user: { type: 'Bot' } }, parseBody()),
    ],
    [
      'PATCH',
      /\/issues\/comments\/(\d+)$/,
      ([id], { parseBody }) => saveComment(findById(github.comments, id), parseBody()),
    ],
  ];

  const { url } = await startServer(async (request, response) => {
    const [requestUrl, body] = [new URL(request.url, url), await buffer(request)];
    const [, pattern, handle] =
      routes.find(([method, path]) => method === request.method && path.test(requestUrl.pathname)) ?? [];
    if (requestUrl.pathname.startsWith('/repos/') && github.rateLimitedRequestCount > 0) {
      github.rateLimitedRequestCount--;
      response.writeHead(403, { 'content-type': 'application/json', 'retry-after': '1' });
      return response.end(JSON.stringify({ message: 'You have exceeded a secondary rate limit' }));
    }
    const [status, responseBody, headers] = handle
      ? handle(pattern.exec(requestUrl.pathname).slice(1), { requestUrl, body, parseBody: () => JSON.parse(body) })
      : [404, { message: 'Not Found' }];
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(Buffer.isBuffer(responseBody) ? responseBody : JSON.stringify(responseBody));
  });
  return Object.assign(github, { url });
}
