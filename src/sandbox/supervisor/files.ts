// The supervisor's calls that read and write the sandbox's files. `Sandbox` documents their contracts.
import { closeSync, fstatSync, lstatSync, openSync, readFileSync, rmSync } from 'node:fs';
import { computeDigest } from '../../common/digest.ts';
import { walkDirectory, writeTree } from '../../common/tree/disk.ts';
import type { FileEntry } from '../../common/tree/file-tree.ts';
import { encodePath } from '../../common/tree/path-encoding.ts';
import { resolveAccount } from './accounts.ts';
import {
  type CallRequest,
  type DirectoryChanges,
  decodeTree,
  encodeTree,
  type ReadChangesRequest,
  type WriteRequest,
} from './protocol.ts';

const MAX_SKIPPED_ENTRIES = 20;
/** The limit on the total length of `DirectoryChanges.pathsOverLimit`. */
const MAX_PATH_LIST_BYTES = 32 << 20;

const pinnedDescriptors = new Map<string, number>();

const resolveOwner = (owner?: string) => (owner === undefined ? undefined : resolveAccount(owner));

export function writeFiles({ directory, files, owner, removePaths }: CallRequest<'writeFiles'>): void {
  writeTree(directory, decodeTree(files), { owner: resolveOwner(owner), remove: removePaths });
}

export function replaceDirectory({ directory, files, owner }: WriteRequest): void {
  const account = resolveOwner(owner);
  rmSync(encodePath(directory), { recursive: true, force: true });
  writeTree(directory, decodeTree(files), { owner: account });
}

export function pinFile(path: string): void {
  pinnedDescriptors.set(path, openSync(path, 'r'));
}

export function unpinFiles(): void {
  for (const descriptor of pinnedDescriptors.values()) closeSync(descriptor);
  pinnedDescriptors.clear();
}

export function readFileAsBase64(path: string, maxBytes: number): string | null {
  try {
    const descriptor = pinnedDescriptors.get(path);
    const stats = descriptor === undefined ? lstatSync(path) : fstatSync(descriptor);
    return stats.isFile() && stats.size <= maxBytes ? readFileSync(descriptor ?? path, 'base64') : null;
  } catch {
    return null;
  }
}

export function readChanges(request: ReadChangesRequest): DirectoryChanges {
  const { directory, maxBytes, maxFiles } = request;
  const unvisitedDigests = new Map(request.baseDigests);
  const changedFiles = new Map<string, FileEntry>();
  let changedBytes = 0;
  const skippedEntries: string[] = [];
  const pathsOverLimit: string[] = [];
  let pathListBytes = 0;

  const stats = lstatSync(directory, { throwIfNoEntry: false });
  const isReadable = stats?.isDirectory() && (stats.mode & 0o500) === 0o500;
  const files = walkDirectory(directory, {
    skip: request.skippedPaths,
    gitignore: request.appliesGitignore,
    tracked: request.trackedPaths,
    onOmitted(path, reason) {
      if (skippedEntries.length < MAX_SKIPPED_ENTRIES) skippedEntries.push(`${path}: ${reason}`);
    },
  });
  for (const file of isReadable ? files : []) {
    const baseDigest = unvisitedDigests.get(file.path);
    unvisitedDigests.delete(file.path);
    // An unchanged file of the base tree may exceed `maxBytes`, and must be read to find that it is unchanged.
    const maxReadBytes = baseDigest ? 10 * maxBytes : maxBytes - changedBytes;
    let entry: FileEntry | undefined;
    try {
      entry = file.size <= maxReadBytes ? file.read() : undefined;
    } catch {
      // A process that is still running has removed the file.
      continue;
    }
    if (entry && baseDigest === computeDigest(entry)) continue;
    if (!entry || changedBytes + file.size > maxBytes || changedFiles.size >= maxFiles) {
      pathListBytes += Buffer.byteLength(file.path);
      if (pathListBytes <= MAX_PATH_LIST_BYTES) pathsOverLimit.push(file.path);
      continue;
    }
    changedBytes += file.size;
    changedFiles.set(file.path, entry);
  }
  return {
    changedFiles: encodeTree(changedFiles),
    deletedPaths: [...unvisitedDigests.keys()],
    skippedEntries,
    isOverLimit: pathsOverLimit.length > 0,
    pathsOverLimit,
  };
}
