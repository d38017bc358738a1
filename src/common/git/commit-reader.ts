import { existsSync, mkdirSync } from 'node:fs';
import { memoizeByKey } from '../collections.ts';
import { computeDigest } from '../digest.ts';
import { InputError } from '../errors.ts';
import { getCachePath } from '../filesystem.ts';
import { assertTreeSize, type FileTree, filterTree } from '../tree/file-tree.ts';
import { splitGitRecords } from '../tree/path-encoding.ts';
import { applyAttributes } from './attributes.ts';
import {
  createFetchCommand,
  createGitEnv,
  type GitRepository,
  runGitSync,
  toRemoteUrl,
  tryRunGitSync,
} from './commands.ts';
import { resolveLfsPointers } from './lfs.ts';
import { parseBatchObjects, parseFileMode } from './tree-operations.ts';

const FETCHED_BRANCH = 'fetched';
const FETCHED_REF = `refs/heads/${FETCHED_BRANCH}`;

/** A path with an empty, `.`, `..` or `.git` segment. */
const UNSAFE_PATH_PATTERN = /(^|\/)(\.\.?|\.git|)(\/|$)/i;

/** Returns the origin of `source` if that is a directory, and otherwise `source`, which is then a URL. */
const findRemote = (source: string, env: NodeJS.ProcessEnv) =>
  existsSync(source) ? tryRunGitSync({ directory: source, env }, ['config', 'remote.origin.url']) : source;

/** Returns `source` if it is a local repository with `commit`. Otherwise it fetches `commit` into the cache. */
function ensureLocalCommit(source: string, commit: string, env: NodeJS.ProcessEnv): GitRepository {
  const sourceRepository = { directory: source, env };
  if (existsSync(source) && tryRunGitSync(sourceRepository, ['cat-file', '-t', commit]) === 'commit') {
    return sourceRepository;
  }
  const cacheRepository = { directory: getCachePath('objects', commit), env };
  const isCached =
    existsSync(cacheRepository.directory) &&
    tryRunGitSync(cacheRepository, ['rev-parse', '--verify', FETCHED_REF]) === commit;
  if (isCached) return cacheRepository;

  const remote = findRemote(source, env);
  if (!remote) throw new InputError(`${source} has no commit ${commit}, and no origin to fetch it from`);
  const { args, errorPrefix } = createFetchCommand(remote, commit, FETCHED_REF);
  mkdirSync(cacheRepository.directory, { recursive: true });
  // git-lfs reads `.lfsconfig` from HEAD.
  runGitSync(cacheRepository, ['init', '--quiet', '--bare', `--initial-branch=${FETCHED_BRANCH}`], { errorPrefix });
  runGitSync(cacheRepository, args, { errorPrefix });
  return cacheRepository;
}

/** Lists the files of `commit`. Throws an `InputError` if they cannot be checked out. */
function listCommitFiles(repository: GitRepository, commit: string) {
  const errorPrefix = `cannot read commit ${commit}`;
  const listing = runGitSync(repository, ['ls-tree', '-r', '-z', '--long', '--full-tree', commit], { errorPrefix });
  const files = splitGitRecords(listing).flatMap((record) => {
    const [, mode, type, blobId = '', size, path = ''] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(record) ?? [];
    return type === 'blob' ? [{ kind: parseFileMode(mode) ?? 'file', blobId, size: Number(size), path }] : [];
  });
  const corruptFile = files.find(({ size }) => Number.isNaN(size));
  if (corruptFile) {
    throw new InputError(`${errorPrefix}: the object of ${corruptFile.path} is missing from ${repository.directory}`);
  }
  assertTreeSize(`commit ${commit}`, files);
  const unsafeFile = files.find(({ path }) => UNSAFE_PATH_PATTERN.test(path));
  if (unsafeFile) throw new InputError(`commit ${commit} has a path that git would not check out: ${unsafeFile.path}`);
  return files;
}

/**
 * Reads the files of `commit` as a checkout on Linux with git's default config has them: with `.gitattributes` applied,
 * and without the contents of submodules.
 *
 * @param source The directory or URL of the repository. A commit that a directory lacks is fetched from its origin.
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If the commit does not exist, is too large or cannot be checked out.
 */
export type CommitReader = (source: string, commit: string) => FileTree;

/**
 * Creates a reader that caches its results. Commits have most of their files in common, so equal files share a buffer.
 *
 * @param baseEnv The environment of git, which can carry credentials. It defaults to that of this process.
 */
export function createCommitReader(baseEnv?: NodeJS.ProcessEnv): CommitReader {
  const blobsById = new Map<string, Buffer>();
  const deduplicateContent = memoizeByKey((content: Buffer) => content, computeDigest);

  function readBlobs(repository: GitRepository, commit: string): FileTree {
    const files = listCommitFiles(repository, commit);
    const missingIds = [...new Set(files.map(({ blobId }) => blobId)).difference(blobsById)];
    const options = { errorPrefix: `cannot read commit ${commit}`, input: missingIds.map((id) => `${id}\n`).join('') };
    const contents = parseBatchObjects(runGitSync(repository, ['cat-file', '--batch'], options));
    for (const [index, id] of missingIds.entries()) blobsById.set(id, contents[index] as Buffer);
    return new Map(files.map(({ path, kind, blobId }) => [path, { kind, content: blobsById.get(blobId) as Buffer }]));
  }

  function readCommit([source, commit]: [string, string]): FileTree {
    const repository = ensureLocalCommit(source, commit, createGitEnv(baseEnv));
    const tree = new Map(readBlobs(repository, commit));
    const { convertedContents, lfsPaths } = applyAttributes(repository, commit, tree);
    if (lfsPaths.size > 0) {
      const isSource = repository.directory === source;
      const remote = isSource ? 'origin' : toRemoteUrl(findRemote(source, repository.env) ?? 'origin');
      const pointers = filterTree(tree, (path) => lfsPaths.has(path));
      for (const [path, entry] of resolveLfsPointers(pointers, { ...repository, commit, remote })) {
        if (entry !== tree.get(path)) convertedContents.set(path, entry.content);
      }
    }
    for (const [path, { kind }] of tree) {
      const content = convertedContents.get(path);
      if (content) tree.set(path, { kind, content: deduplicateContent(content) });
    }
    return tree;
  }

  const readCachedCommit = memoizeByKey(readCommit, JSON.stringify);
  return (source, commit) => readCachedCommit([source, commit]);
}
