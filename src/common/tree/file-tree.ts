import { InputError } from '../errors.ts';

export interface FileEntry {
  kind: 'file' | 'executable' | 'link';
  /** The content of a symbolic link is its target, which Rubricon never follows. */
  content: Buffer;
}

/** A repository's files in memory, by relative path. It keeps the files that an agent wrote off the host's disk. */
export type FileTree = ReadonlyMap<string, FileEntry>;

export const MAX_TREE_BYTES = 256 << 20;

/**
 * Checks the total size in bytes of `files` before they are read into a tree.
 *
 * @param description The subject of the error message, such as a path.
 * @throws {InputError} If the size exceeds `MAX_TREE_BYTES`.
 */
export function assertTreeSize(description: string, files: { size: number }[]): void {
  if (files.reduce((byteCount, { size }) => byteCount + size, 0) <= MAX_TREE_BYTES) return;
  throw new InputError(`${description} is larger than the limit of ${MAX_TREE_BYTES >> 20} MiB`);
}

export const createFileEntry = (content: string | Buffer): FileEntry => ({
  kind: 'file',
  content: Buffer.from(content),
});

/** Whether `path` is `directory` or lies below it. Both must be normalized. */
export const isPathWithin = (path: string, directory: string) => path === directory || path.startsWith(`${directory}/`);

/** Returns the ancestors of the relative `path`, outermost first: `a` and `a/b` for `a/b/c`. */
export function listParentPaths(path: string): string[] {
  const segments = path.split('/');
  return segments.slice(1).map((_, index) => segments.slice(0, index + 1).join('/'));
}

export function filterTree(tree: FileTree, predicate: (path: string, entry: FileEntry) => boolean): FileTree {
  return new Map([...tree].filter(([path, entry]) => predicate(path, entry)));
}

/** Returns `tree` without `paths` and the files below them. */
export function removePaths(tree: FileTree, paths: string[]): FileTree {
  return filterTree(tree, (path) => !paths.some((removedPath) => isPathWithin(path, removedPath)));
}

/** Returns `tree` with all of its files moved below `directory`. */
export function prefixPaths(directory: string, tree: FileTree): FileTree {
  return new Map([...tree].map(([path, entry]) => [`${directory}/${path}`, entry]));
}

/** Returns the files of both trees. If a path is a file in one and a file or directory in the other, `upperTree` wins. */
export function overlayTree(lowerTree: FileTree, upperTree: FileTree): FileTree {
  const upperDirectories = new Set([...upperTree.keys()].flatMap(listParentPaths));
  const remainingFiles = filterTree(
    lowerTree,
    (path) => !upperDirectories.has(path) && !listParentPaths(path).some((parentPath) => upperTree.has(parentPath)),
  );
  return new Map([...remainingFiles, ...upperTree]);
}

/** Returns the paths that exist in only one of the trees, or that differ in kind or content. */
export function listChangedPaths(baseTree: FileTree, patchedTree: FileTree): string[] {
  return [...new Set([...baseTree.keys(), ...patchedTree.keys()])].filter((path) => {
    const [oldEntry, newEntry] = [baseTree.get(path), patchedTree.get(path)];
    if (oldEntry === newEntry) return false;
    return !oldEntry || !newEntry || oldEntry.kind !== newEntry.kind || !oldEntry.content.equals(newEntry.content);
  });
}

/** Returns the files to write and the paths to remove in order to turn `baseTree` into `patchedTree`. */
export function computeTreeChanges(
  baseTree: FileTree,
  patchedTree: FileTree,
): [writtenFiles: FileTree, removedPaths: string[]] {
  const changedPaths = new Set(listChangedPaths(baseTree, patchedTree));
  return [filterTree(patchedTree, (path) => changedPaths.has(path)), [...changedPaths.difference(patchedTree)]];
}
