// Splits source files into parts, each of which fits in one prompt.
import { computeFencedBytes, type FencedBlock, quotePath } from './fence.ts';
import type { SourceFile } from './source-files.ts';

const MAX_UTF8_CHARACTER_BYTES = 4;
/** The fraction of the space for unchanged files that is reserved for the paths of those that are omitted. */
const OMITTED_PATHS_FRACTION = 0.05;

/** Splits `values` into consecutive groups of at most `maxBytes`. A value that is larger forms a group by itself. */
export function packIntoGroups<Value>(
  values: Value[],
  getBytes: (value: Value) => number,
  maxBytes: number,
): Value[][] {
  const groups: Value[][] = [];
  let groupBytes = 0;
  for (const value of values) {
    const valueBytes = getBytes(value);
    const lastGroup = groups.at(-1);
    if (lastGroup && groupBytes + valueBytes <= maxBytes) {
      lastGroup.push(value);
      groupBytes += valueBytes;
    } else {
      groups.push([value]);
      groupBytes = valueBytes;
    }
  }
  return groups;
}

const countLineBytes = (line: string) => Buffer.byteLength(line) + 1;

function createFileBlock({ path, status, omissionReason, lines }: SourceFile): FencedBlock {
  return {
    heading: `file ${quotePath(path)} (${status}${omissionReason ? `; ${omissionReason}, not shown` : ''})`,
    body: lines.map(({ mark, text }) => mark + text).join('\n'),
  };
}

/** Splits `file` into blocks of at most `maxBytes`. A line is split only if it does not fit in a block by itself. */
function splitFileIntoBlocks(file: SourceFile, maxBytes: number): FencedBlock[] {
  const fileBlock = createFileBlock(file);
  if (computeFencedBytes([fileBlock]) <= maxBytes || file.lines.length === 0) return [fileBlock];
  const formatHeading = (pieceNumber: number, pieceCount: number) =>
    `${fileBlock.heading}, piece ${pieceNumber} of ${pieceCount}`;
  const overheadBytes = computeFencedBytes([{ heading: formatHeading(9999, 9999), body: '' }]);
  // The lower bound ensures that each block has some content, however long the path is.
  const maxBodyBytes = Math.max(maxBytes - overheadBytes, maxBytes / 4);
  const segmentPattern = new RegExp(`.{1,${Math.floor(maxBodyBytes / MAX_UTF8_CHARACTER_BYTES) - 1}}`, 'gsu');
  const markedLines = file.lines.flatMap(({ mark, text }) => {
    const segments = Buffer.byteLength(text) + 2 <= maxBodyBytes ? [text] : (text.match(segmentPattern) ?? []);
    return segments.map((segment) => mark + segment);
  });
  const pieces = packIntoGroups(markedLines, countLineBytes, maxBodyBytes);
  return pieces.map((lines, index) => ({ heading: formatHeading(index + 1, pieces.length), body: lines.join('\n') }));
}

/** Returns a block for each of `unchangedFiles` that fits in `maxBytes`, in order, and one that lists the others. */
function createContextBlocks(unchangedFiles: SourceFile[], maxBytes: number): FencedBlock[] {
  const blocks: FencedBlock[] = [];
  const omittedPaths: string[] = [];
  let remainingBytes = maxBytes * (1 - OMITTED_PATHS_FRACTION);
  for (const file of unchangedFiles) {
    const block = createFileBlock(file);
    const blockBytes = computeFencedBytes([block]);
    if (blockBytes <= remainingBytes) {
      blocks.push(block);
      remainingBytes -= blockBytes;
    } else {
      omittedPaths.push(quotePath(file.path));
    }
  }
  if (omittedPaths.length === 0) return blocks;
  const emptyListBlock = { heading: `${omittedPaths.length} more unchanged files, not shown`, body: '' };
  const maxListBytes = maxBytes - computeFencedBytes([...blocks, emptyListBlock]);
  const [listedPaths = []] = packIntoGroups(omittedPaths, countLineBytes, maxListBytes);
  const listBlock = { ...emptyListBlock, body: listedPaths.join('\n') };
  return [...blocks, computeFencedBytes([...blocks, listBlock]) <= maxBytes ? listBlock : emptyListBlock];
}

/**
 * Splits the complete content of `changedFiles` into parts of about `maxBytes`. The remaining space in the last part is
 * filled from `unchangedFiles`, which must be ordered by relevance.
 */
export function splitSourcesIntoParts(
  changedFiles: SourceFile[],
  unchangedFiles: SourceFile[],
  maxBytes: number,
): FencedBlock[][] {
  const blocks = changedFiles.flatMap((file) => splitFileIntoBlocks(file, maxBytes));
  const parts = packIntoGroups(blocks, (block) => computeFencedBytes([block]), maxBytes);
  const lastPart = parts.pop() ?? [];
  return [...parts, [...lastPart, ...createContextBlocks(unchangedFiles, maxBytes - computeFencedBytes(lastPart))]];
}
