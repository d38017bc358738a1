import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtempDisposable, rename, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Creates a directory in `parentDirectory` that `await using` removes with its contents. */
export const createDisposableDirectory = (parentDirectory = tmpdir()) =>
  mkdtempDisposable(join(parentDirectory, 'rubricon-'));

/** Returns a path in Rubricon's cache directory, which follows the XDG convention. */
export const getCachePath = (...segments: string[]) =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rubricon', ...segments);

/**
 * Creates the directory `path` unless it exists. It appears atomically, even if several processes populate it at once.
 *
 * @param populate Writes the contents into a staging directory, which is then renamed to `path`.
 * @returns `path`.
 */
export async function populateCacheDirectory(
  path: string,
  populate: (stagingDirectory: string) => Promise<unknown>,
): Promise<string> {
  if (existsSync(path)) return path;
  await mkdir(dirname(path), { recursive: true });
  await using stagingDirectory = await createDisposableDirectory(dirname(path));
  await populate(stagingDirectory.path);
  await rename(stagingDirectory.path, path).catch((error) => {
    // Another process may have created the directory first.
    if (!existsSync(path)) throw error;
  });
  return path;
}

/** Removes `directory`, even if untrusted code has made parts of it read-only or too deep for `fs.rm`. */
export async function forceRemoveDirectory(directory: string): Promise<void> {
  try {
    await rm(directory, { recursive: true, force: true });
  } catch {
    await promisify(execFile)('/bin/sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', directory]);
  }
}

/**
 * Writes `text` to `path` and creates its parent directories. If the process is killed, the file has either its
 * complete old content or its complete new content.
 *
 * @param stagingDirectory The directory of the temporary file. It must be on the same file system as `path`.
 */
export async function writeFileAtomic(path: string, text: string, stagingDirectory = dirname(path)): Promise<void> {
  const temporaryPath = join(stagingDirectory, `${randomUUID()}.partial`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(temporaryPath, text, { flush: true });
    await rename(temporaryPath, path);
  } finally {
    await rm(temporaryPath, { force: true });
  }
}
