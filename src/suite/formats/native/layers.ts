// Builds a file tree from the layers of a task file: directories, commits, edits and removals.
import { realpathSync, statSync } from 'node:fs';
import { applyPatch } from 'diff';
import { memoizeByKey } from '../../../common/collections.ts';
import { InputError } from '../../../common/errors.ts';
import type { CommitReader } from '../../../common/git/commit-reader.ts';
import { parseGitignore, readFileEntry, type WalkedFile, walkDirectory } from '../../../common/tree/disk.ts';
import {
  assertTreeSize,
  type FileTree,
  isPathWithin,
  overlayTree,
  prefixPaths,
  removePaths,
} from '../../../common/tree/file-tree.ts';
import { restorePaths } from '../../../common/tree/glob.ts';
import type { Layer } from './schema.ts';

/**
 * Reads the files below `path`, except for `node_modules` and those that a `.gitignore` matches.
 *
 * @throws {InputError} If they exceed the size limit of a tree.
 */
export type DirectoryReader = (path: string) => FileTree;

export interface LayerReaders {
  readDirectory: DirectoryReader;
  readCommit: CommitReader;
}

/** Creates a reader that caches its results, since tasks share directories. */
export const createDirectoryReader = (): DirectoryReader =>
  memoizeByKey((path: string) => {
    const files = applyPackagedGitignores([...walkDirectory(path, { gitignore: true, skip: ['node_modules'] })]);
    assertTreeSize(path, files);
    return new Map(files.map((file) => [file.path, file.read()]));
  });

/**
 * Treats each `rubricon.gitignore` as the `.gitignore` of its directory, unless the directory has one. npm omits or
 * renames every `.gitignore` of a package.
 */
function applyPackagedGitignores(files: WalkedFile[]): WalkedFile[] {
  let remainingFiles = files;
  for (const packagedFile of files) {
    const [, pathPrefix] = /^((?:.*\/)?)rubricon\.gitignore$/s.exec(packagedFile.path) ?? [];
    const gitignorePath = `${pathPrefix}.gitignore`;
    if (pathPrefix === undefined || files.some(({ path }) => path === gitignorePath)) continue;
    const rules = parseGitignore(packagedFile.read().content.toString());
    remainingFiles = remainingFiles
      .map((file) => (file === packagedFile ? { ...file, path: gitignorePath } : file))
      .filter(({ path }) => !(path.startsWith(pathPrefix) && rules.ignores(path.slice(pathPrefix.length))));
  }
  return remainingFiles;
}

/** Maps each byte to one character, so that a text edit preserves the rest of a file that is not UTF-8. */
const toByteString = (content: string | Buffer) => Buffer.from(content).toString('latin1');

/**
 * Returns `baseTree` with `layers` applied in order.
 *
 * @throws {InputError} If a layer cannot be read or does not apply.
 */
export function applyLayers(baseTree: FileTree, layers: Layer[], readers: LayerReaders): FileTree {
  return layers.reduce((tree, layer) => applyLayer(tree, layer, readers), baseTree);
}

function applyLayer(tree: FileTree, layer: Layer, { readDirectory, readCommit }: LayerReaders): FileTree {
  // The schema guarantees that `commit` is set together with `git`, and `find` together with `file`.
  const { folder: directory, git, commit = '', paths, remove, file = '', find = '', replace } = layer;
  if (directory) return overlayTree(tree, applyDiffFiles(readDirectory(directory), tree));
  if (git) {
    const isSelected = (path: string) => paths?.some((selectedPath) => isPathWithin(path, selectedPath)) ?? true;
    return restorePaths(readCommit(git, commit), isSelected, tree);
  }
  return remove ? removeExistingPath(tree, remove) : replaceUniqueText(tree, file, find, replace);
}

function removeExistingPath(tree: FileTree, path: string): FileTree {
  const remainingFiles = removePaths(tree, [path]);
  if (remainingFiles.size === tree.size) throw new InputError(`cannot remove ${path}: no lower layer has this path`);
  return remainingFiles;
}

function replaceUniqueText(tree: FileTree, path: string, searchText: string, replacement: string): FileTree {
  const entry = tree.get(path);
  if (!entry) throw new InputError(`cannot edit ${path}: no lower layer has this file`);
  const content = toByteString(entry.content);
  // The task file was read with "\n" as its line ending, but the edited file may use "\r\n".
  const encodeText = (text: string) => toByteString(content.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
  const parts = content.split(encodeText(searchText));
  const matchCount = parts.length - 1;
  if (matchCount !== 1) {
    throw new InputError(`${JSON.stringify(searchText)} must occur once in ${path}, but occurs ${matchCount} times`);
  }
  return new Map(tree).set(path, { ...entry, content: Buffer.from(parts.join(encodeText(replacement)), 'latin1') });
}

/**
 * Replaces each `NAME.diff` of `layerTree` with the file `NAME` of `lowerTree`, patched by it. If `lowerTree` has no such
 * file, the diff is an ordinary file.
 */
function applyDiffFiles(layerTree: FileTree, lowerTree: FileTree): FileTree {
  return new Map(
    [...layerTree].map(([path, entry]) => {
      const targetPath = path.replace(/\.diff$/, '');
      const targetEntry = targetPath === path ? undefined : lowerTree.get(targetPath);
      if (!targetEntry) return [path, entry];
      const diffWithoutBom = toByteString(entry.content).replace(/^\xEF\xBB\xBF/, '');
      const patchedText = tryApplyDiff(toByteString(targetEntry.content), diffWithoutBom);
      if (patchedText === undefined) {
        throw new InputError(`${path} is not a unified diff that applies to ${targetPath}`);
      }
      return [targetPath, { ...targetEntry, content: Buffer.from(patchedText, 'latin1') }];
    }),
  );
}

/** Returns undefined if `diff` is malformed, does not apply or changes nothing. */
function tryApplyDiff(text: string, diff: string): string | undefined {
  try {
    const patchedText = applyPatch(text, diff);
    return patchedText === false || patchedText === text ? undefined : patchedText;
  } catch {
    return undefined;
  }
}

/** Reads each file or directory in `sourcePathsByTarget`, and returns a tree that has it at its target path. */
export function readMappedFiles(sourcePathsByTarget: Record<string, string>, readDirectory: DirectoryReader): FileTree {
  return Object.entries(sourcePathsByTarget).reduce<FileTree>((tree, [targetPath, sourcePath]) => {
    const stats = statSync(sourcePath);
    assertTreeSize(sourcePath, [stats]);
    const files = stats.isFile()
      ? new Map([[targetPath, readFileEntry(realpathSync(sourcePath), stats)]])
      : prefixPaths(targetPath, readDirectory(sourcePath));
    return overlayTree(tree, files);
  }, new Map());
}
