// A file name can be any bytes, but a tree's key is a string. In a name that is not UTF-8, each byte from 0x80 to 0xFF is
// stored as the unpaired surrogate U+DC80 to U+DCFF, which no valid name contains.
import { isUtf8 } from 'node:buffer';

const SURROGATE_OFFSET = 0xdc00;
const ESCAPED_BYTE_PATTERN = /([\uDC80-\uDCFF])/u;

/** Converts the `bytes` of a path to a key of a `FileTree`. */
export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Each name is decoded on its own, so that a directory has the same key in all paths below it.
  const names = bytes.toString('latin1').split('/');
  if (names.length > 1) return names.map((name) => decodePath(Buffer.from(name, 'latin1'))).join('/');
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : SURROGATE_OFFSET + byte)).join('');
}

/** The inverse of `decodePath`. */
export function encodePath(path: string): Buffer {
  if (!ESCAPED_BYTE_PATTERN.test(path)) return Buffer.from(path);
  const parts = path.split(ESCAPED_BYTE_PATTERN);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(part))),
  );
}

/** Splits the output of a git command with `-z` into its records, each of which may end in a path. */
export function splitGitRecords(output: Buffer): string[] {
  const records = output.toString('latin1').split('\0').slice(0, -1);
  return records.map((record) => decodePath(Buffer.from(record, 'latin1')));
}
