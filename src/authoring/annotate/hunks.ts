import { isUtf8 } from 'node:buffer';
import { structuredPatch } from 'diff';
import { type FileEntry, type FileTree, listChangedPaths, overlayTree } from '../../common/tree/file-tree.ts';

/** The smallest part of a gold patch that can be assigned to a step of a plan. */
export interface Hunk {
  /** The position in the whole patch, starting at 1. */
  number: number;
  path: string;
  /** The description that the agent reads. */
  text: string;
  /** It is missing if the hunk replaces, adds or deletes the whole file. */
  edit?: { startIndex: number; deleteCount: number; insertedLines: string[] };
}

const splitEntryLines = ({ content }: FileEntry) => content.toString().split(/(?<=\n)/);

const isBinaryOrLink = (entry?: FileEntry) =>
  entry !== undefined && (entry.kind === 'link' || !isUtf8(entry.content) || entry.content.includes(0));

/** Splits the changes from `baseTree` to `patchedTree` into hunks, ordered by path and line. */
export function computeHunks(baseTree: FileTree, patchedTree: FileTree): Hunk[] {
  return listChangedPaths(baseTree, patchedTree)
    .sort()
    .flatMap((path) => computeFileHunks(path, baseTree.get(path), patchedTree.get(path)))
    .map((hunk, index) => ({ ...hunk, number: index + 1 }));
}

function computeFileHunks(path: string, oldEntry?: FileEntry, newEntry?: FileEntry): Omit<Hunk, 'number'>[] {
  if (isBinaryOrLink(oldEntry) || isBinaryOrLink(newEntry)) return [{ path, text: 'A binary file or a link.' }];
  const [oldText, newText] = [String(oldEntry?.content ?? ''), String(newEntry?.content ?? '')];
  const { hunks } = structuredPatch('', '', oldText, newText, '', '', { context: 2 });
  if (!oldEntry || !newEntry || oldEntry.kind !== newEntry.kind) {
    const heading = newEntry ? 'The whole file.' : 'The file is deleted.';
    return [{ path, text: [heading, ...hunks.flatMap(({ lines }) => lines)].join('\n') }];
  }
  const newFileLines = splitEntryLines(newEntry);
  return hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => ({
    path,
    text: [`At line ${oldStart}:`, ...lines].join('\n'),
    edit: {
      startIndex: oldStart - 1,
      deleteCount: oldLines,
      insertedLines: newFileLines.slice(newStart - 1, newStart - 1 + newLines),
    },
  }));
}

/** Returns `baseTree` with `hunks` applied, which are a subset of those from `baseTree` to `patchedTree`. */
export function applyHunks(baseTree: FileTree, patchedTree: FileTree, hunks: Hunk[]): FileTree {
  const unchangedFiles = new Map(baseTree);
  const changedFiles = new Map<string, FileEntry>();
  // In reverse order, an edit does not shift the lines of the remaining ones.
  for (const { path, edit } of hunks.toSorted((first, second) => second.number - first.number)) {
    const entry = edit ? (changedFiles.get(path) ?? baseTree.get(path)) : patchedTree.get(path);
    unchangedFiles.delete(path);
    if (!entry) continue;
    const lines = edit && splitEntryLines(entry).toSpliced(edit.startIndex, edit.deleteCount, ...edit.insertedLines);
    changedFiles.set(path, lines ? { ...entry, content: Buffer.from(lines.join('')) } : entry);
  }
  return overlayTree(unchangedFiles, changedFiles);
}

/** Formats `hunks` as the Markdown that the agent reads. */
export const formatHunks = (hunks: Hunk[]) =>
  hunks.map(({ number, path, text }) => `## Hunk ${number}: ${path}\n${text}\n`).join('\n');
