import { readFileSync, statSync } from 'node:fs';
import { getErrorMessage, InputError } from '../errors.ts';

export const MIB = 1 << 20;

const MESSAGES_BY_ERROR_CODE: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EACCES: 'permission denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'not UTF-8 text. Save it as UTF-8',
};

/**
 * Reads a user's text file, removes its byte order mark and converts its line endings to "\n".
 *
 * @throws {InputError} If the file is unreadable, is larger than `maxMib` or is not UTF-8.
 */
export function readUtf8File(path: string, maxMib = 1): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'is a directory, not a file' : 'is not a regular file');
    if (stats.size > maxMib * MIB) throw new Error(`larger than the limit of ${maxMib} MiB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    const message = MESSAGES_BY_ERROR_CODE[(error as NodeJS.ErrnoException).code ?? ''] ?? getErrorMessage(error);
    throw new InputError(`${path}: ${message}`);
  }
}
