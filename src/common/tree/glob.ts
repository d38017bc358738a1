import picomatch from 'picomatch';
import { type FileTree, filterTree, isPathWithin, overlayTree } from './file-tree.ts';

/** Returns a predicate for the paths that match one of `globs`. */
export function createGlobMatcher(globs: string[]): (path: string) => boolean {
  const isMatch = picomatch(globs, { dot: true });
  // The library's wildcards match no line terminator.
  return (path) => isMatch(path.replace(/[\n\r\u2028\u2029]/g, ' '));
}

/** Returns a predicate for the paths that match one of `patterns`, as a glob or literally, or that lie below a match. */
export function createPathMatcher(patterns: string[]): (path: string) => boolean {
  const matchesGlob = createGlobMatcher(patterns.flatMap((pattern) => [pattern, `${pattern}/**`]));
  // A file name such as `[id]` contains glob syntax.
  return (path) => patterns.some((pattern) => isPathWithin(path, pattern)) || matchesGlob(path);
}

/**
 * Returns a predicate for the task ids or task paths that `glob` selects. It ignores case, and it also selects everything
 * below a match.
 */
export function createTaskGlobMatcher(glob: string): (idOrPath: string) => boolean {
  if (glob === '**') return () => true;
  const trimmedGlob = glob.replace(/\/+$/, '') || '/';
  const isMatch = picomatch([trimmedGlob, `${trimmedGlob}/**`], { nocase: true, dot: true });
  return (idOrPath) => idOrPath === glob || isMatch(idOrPath);
}

/**
 * Returns `tree` with the paths that satisfy `shouldRestore` as they are in `sourceTree`. Such a path is removed if
 * `sourceTree` does not have it.
 */
export function restorePaths(sourceTree: FileTree, shouldRestore: (path: string) => boolean, tree: FileTree): FileTree {
  return overlayTree(
    filterTree(tree, (path) => !shouldRestore(path)),
    filterTree(sourceTree, shouldRestore),
  );
}
