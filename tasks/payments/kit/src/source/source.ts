import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { analyzeProgram, type Program } from './program.ts';

const MAX_FILE_BYTES = 2 ** 19;
const MAX_TOTAL_BYTES = 2 ** 25;

export interface Source {
  /** The text of each file, by its relative path. */
  files: Map<string, string>;
  program: Program;
}

/** Reads and analyzes the files below `root`, except those beyond the size limits. */
export async function readSource(root: string, entryFiles: RegExp): Promise<Source> {
  const files = new Map<string, string>();
  let totalBytes = 0;
  for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const { size } = await stat(path);
    if (size > MAX_FILE_BYTES || totalBytes + size > MAX_TOTAL_BYTES) continue;
    totalBytes += size;
    files.set(relative(root, path), await readFile(path, 'utf8'));
  }
  return { files, program: await analyzeProgram(files, entryFiles) };
}
