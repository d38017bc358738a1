import { diffArrays } from 'diff';

export interface DiffLine {
  /** As in a unified diff: added, removed or unchanged. */
  mark: '+' | '-' | ' ';
  text: string;
}

/** Without this limit, comparing two unrelated files can take minutes. */
const MAX_EDIT_LENGTH = 2000;

export const removeWhitespace = (text: string) => text.replace(/\s+/g, '');

/** Splits `text` at every character that a model may read as a line break, so that no text can forge a line's mark. */
export const splitLines = (text: string) => (text ? text.replace(/\r?\n$/, '').split(/\r\n|[\n\r\u2028\u2029]/) : []);

/**
 * Returns all of `newLines` with their marks, and each removed line at its original position. A change of whitespace
 * alone is not a change. Beyond `MAX_EDIT_LENGTH`, it omits removed lines and marks each line that is not in `oldLines`.
 */
export function markChangedLines(oldLines: string[], newLines: string[]): DiffLine[] {
  const oldKeys = oldLines.map(removeWhitespace);
  const newKeys = newLines.map(removeWhitespace);
  const changes = oldKeys.length > 0 ? diffArrays(oldKeys, newKeys, { maxEditLength: MAX_EDIT_LENGTH }) : undefined;
  if (!changes) {
    const oldKeySet = new Set(oldKeys);
    return newLines.map((text) => ({ mark: oldKeySet.has(removeWhitespace(text)) ? ' ' : '+', text }));
  }
  let oldIndex = 0;
  let newIndex = 0;
  return changes.flatMap(({ added, removed, count }) => {
    const lines = removed ? oldLines.slice(oldIndex, oldIndex + count) : newLines.slice(newIndex, newIndex + count);
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
    return lines.map((text): DiffLine => ({ mark: added ? '+' : removed ? '-' : ' ', text }));
  });
}
