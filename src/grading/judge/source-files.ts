// Converts the base tree and the patched tree to the files that the judge reads.
import { posix } from 'node:path';
import { computeDigest } from '../../common/digest.ts';
import { type FileEntry, type FileTree, listChangedPaths } from '../../common/tree/file-tree.ts';
import { type DiffLine, markChangedLines, removeWhitespace, splitLines } from './diff-lines.ts';

/** The values of `status` and `omissionReason` appear in prompts. */
export interface SourceFile {
  path: string;
  /** What the patch did to the file. */
  status: 'added' | 'changed' | 'deleted' | 'unchanged';
  /** The reason why the judge sees only the path of the file. */
  omissionReason?: 'lock file' | 'binary' | 'link';
  lines: DiffLine[];
}

const LOCK_FILE_PATTERN = /(\.lockb?|\.lockfile|[.-]lock\.(json|ya?ml)|(^|\/)(npm-shrinkwrap\.json|go\.sum))$/;
/** Each candidate is compared with every added file. */
const MAX_RENAME_CANDIDATES = 200;

function getOmissionReason(path: string, { kind, content }: FileEntry): SourceFile['omissionReason'] {
  if (kind === 'link') return 'link';
  if (LOCK_FILE_PATTERN.test(path)) return 'lock file';
  // The test uses a fraction, so that a single NUL byte in a comment cannot hide a source file.
  const leadingBytes = content.subarray(0, 8000);
  const controlByteCount = leadingBytes.filter((byte) => byte < 9 || (byte > 13 && byte < 32)).length;
  return controlByteCount > leadingBytes.length / 20 ? 'binary' : undefined;
}

const getVisibleLines = (path: string, entry: FileEntry) =>
  getOmissionReason(path, entry) ? [] : splitLines(entry.content.toString());

/** Returns the total size of the text files that the patch adds or changes, without computing a diff. */
export function countChangedBytes(baseTree: FileTree, patchedTree: FileTree): number {
  return listChangedPaths(baseTree, patchedTree).reduce((total, path) => {
    const entry = patchedTree.get(path);
    return total + (entry && !getOmissionReason(path, entry) ? entry.content.length : 0);
  }, 0);
}

/**
 * Returns a finder for the original lines of an added file that was copied or moved. The agent did not write
 * those lines, so they must not count as evidence.
 */
function createOriginFinder(
  baseTree: FileTree,
  patchedTree: FileTree,
): (entry: FileEntry, lines: string[]) => string[] {
  const baseDigests = new Set([...baseTree.values()].map(({ content }) => computeDigest(content)));
  const deletedFiles = [...baseTree]
    .filter(([path]) => !patchedTree.has(path))
    .slice(0, MAX_RENAME_CANDIDATES)
    .map(([path, entry]) => getVisibleLines(path, entry))
    .map((lines) => ({ lines, lineKeys: new Set(lines.map(removeWhitespace)) }));
  return ({ content }, addedLines) => {
    if (baseDigests.has(computeDigest(content))) return addedLines;
    const addedKeys = [...new Set(addedLines.map(removeWhitespace))].filter(Boolean);
    const [bestMatch] = deletedFiles
      .map((file) => ({ ...file, sharedCount: addedKeys.filter((key) => file.lineKeys.has(key)).length }))
      .filter(({ lineKeys, sharedCount }) => sharedCount * 2 >= Math.min(lineKeys.size, addedKeys.length))
      .sort((first, second) => second.sharedCount - first.sharedCount);
    return bestMatch?.lines ?? [];
  };
}

/** Returns every file of either tree, sorted by path, with the lines that the patch added or removed marked. */
export function buildSourceFiles(baseTree: FileTree, patchedTree: FileTree): SourceFile[] {
  const changedPaths = new Set(listChangedPaths(baseTree, patchedTree));
  const findOriginalLines = createOriginFinder(baseTree, patchedTree);
  return [...new Set([...baseTree.keys(), ...patchedTree.keys()])].sort().map((path): SourceFile => {
    const entry = patchedTree.get(path);
    if (!entry) return { path, status: 'deleted', lines: [] };
    const omissionReason = getOmissionReason(path, entry);
    const newLines = getVisibleLines(path, entry);
    if (!changedPaths.has(path)) {
      return { path, status: 'unchanged', omissionReason, lines: newLines.map((text) => ({ mark: ' ', text })) };
    }
    const baseEntry = baseTree.get(path);
    const oldLines = baseEntry ? getVisibleLines(path, baseEntry) : findOriginalLines(entry, newLines);
    const lines = omissionReason ? [] : markChangedLines(oldLines, newLines);
    return { path, status: baseEntry ? 'changed' : 'added', omissionReason, lines };
  });
}

/**
 * Returns the unchanged `files` by relevance: first those whose name occurs in `instruction` or in a changed file, and
 * then those that share a directory with a changed file.
 */
export function rankUnchangedFiles(files: SourceFile[], instruction: string): SourceFile[] {
  const changedFiles = files.filter(({ status }) => status !== 'unchanged');
  const listWords = (text: string) => text.toLowerCase().match(/[\w-]+/g) ?? [];
  const texts = [instruction, ...changedFiles.flatMap(({ lines }) => lines.map(({ text }) => text))];
  const mentionedWords = new Set(texts.flatMap(listWords));
  const changedDirectories = new Set(changedFiles.map(({ path }) => posix.dirname(path)));
  const computeRelevance = ({ path }: SourceFile) =>
    2 * Number(mentionedWords.has(listWords(posix.basename(path))[0] ?? '')) +
    Number(changedDirectories.has(posix.dirname(path)));
  return files
    .filter(({ status }) => status === 'unchanged')
    .map((file) => ({ file, relevance: computeRelevance(file) }))
    .sort((first, second) => second.relevance - first.relevance)
    .map(({ file }) => file);
}
