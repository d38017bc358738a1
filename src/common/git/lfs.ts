import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { assertTreeSize, type FileTree } from '../tree/file-tree.ts';
import { createGitEnv, getCommonGitDirectory, runGitSync, tryRunGitSync } from './commands.ts';

const MAX_POINTER_BYTES = 1024;
const POINTER_PATTERN =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;

interface LfsSource {
  /** A repository on this machine that has `commit`. */
  directory: string;
  /** The name or URL of the remote from which missing objects are fetched. */
  remote: string;
  commit: string;
  /** The environment of git, which can carry credentials. It defaults to that of this process. */
  env?: NodeJS.ProcessEnv;
}

/**
 * Returns `files` with each Git LFS pointer replaced by its content. git-lfs is required only to download an object.
 *
 * @throws {InfrastructureError} If the remote is unavailable.
 * @throws {InputError} If an object is missing or corrupt, or if the objects exceed the size limit of a tree.
 */
export function resolveLfsPointers(files: FileTree, { directory, remote, commit, env }: LfsSource): FileTree {
  const pointers = [...files].flatMap(([path, { kind, content }]) => {
    const match = kind !== 'link' && content.length <= MAX_POINTER_BYTES && POINTER_PATTERN.exec(content.toString());
    return match ? [{ path, kind, hash: match[1] as string, size: Number(match[2]) }] : [];
  });
  if (pointers.length === 0) return files;
  assertTreeSize(`the Git LFS content of commit ${commit}`, pointers);

  const repository = { directory, env: createGitEnv(env) };
  const configuredStorage = tryRunGitSync(repository, ['config', 'lfs.storage']);
  const storageDirectory = resolve(getCommonGitDirectory(repository), configuredStorage || 'lfs');
  const getObjectPath = (hash: string) => join(storageDirectory, 'objects', hash.slice(0, 2), hash.slice(2, 4), hash);
  const unresolvedPointer = pointers.find(({ hash }) => !existsSync(getObjectPath(hash)));
  if (unresolvedPointer) {
    const errorPrefix = `${unresolvedPointer.path} of commit ${commit} is stored in Git LFS, and "git lfs fetch" failed`;
    runGitSync(repository, ['lfs', 'fetch', '--include=', '--exclude=', '--', remote, commit], { errorPrefix });
  }

  const resolvedFiles = new Map(files);
  for (const { path, kind, hash } of pointers) {
    const objectPath = getObjectPath(hash);
    const content = existsSync(objectPath) && readFileSync(objectPath);
    if (!content || createHash('sha256').update(content).digest('hex') !== hash) {
      throw new InputError(`${path} of commit ${commit} is stored in Git LFS, and ${objectPath} is missing or corrupt`);
    }
    resolvedFiles.set(path, { kind, content });
  }
  return resolvedFiles;
}
