// Reads of a file system that an agent controls: any path may be missing, a FIFO, a symbolic link loop, or huge.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';

const MAX_TEXT_BYTES = 32 << 20;

/** Returns undefined if `operation` fails in a system call, or is given an invalid path. */
export function trySyscall<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall || code === 'ERR_INVALID_ARG_VALUE') return undefined;
    throw error;
  }
}

export const tryStat = (path: string) => trySyscall(() => statSync(path, { throwIfNoEntry: false }));

export const tryLstat = (path: string) => trySyscall(() => lstatSync(path, { throwIfNoEntry: false }));

/** Returns `path` with its symbolic links resolved, or undefined if it does not exist. */
export const resolvePath = (path: string) => tryStat(path) && trySyscall(() => realpathSync.native(path));

/** Returns the paths in `directory` whose names match `pattern`. */
export function listDirectory(directory: string, pattern = /./s): string[] {
  const names = tryStat(directory)?.isDirectory() ? trySyscall(() => readdirSync(directory)) : undefined;
  return (names ?? []).filter((name) => pattern.test(name)).map((name) => `${directory.replace(/\/$/, '')}/${name}`);
}

/** Calls `readContent` if `path` is a regular file of at most `maxBytes`. The file's access time does not change. */
export function readRegularFile<T>(
  path: string,
  maxBytes: number,
  readContent: (descriptor: number, size: number) => T,
) {
  if (!tryStat(path)?.isFile()) return undefined;
  return trySyscall(() => {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOATIME);
    try {
      const stats = fstatSync(descriptor);
      return stats.isFile() && stats.size <= maxBytes ? readContent(descriptor, stats.size) : undefined;
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Returns '' unless `path` is a readable regular file of at most `maxBytes`. */
export const readTextFile = (path: string, maxBytes = MAX_TEXT_BYTES) =>
  readRegularFile(path, maxBytes, (descriptor, size) => {
    const buffer = Buffer.allocUnsafe(size);
    return buffer.toString('utf8', 0, readSync(descriptor, buffer));
  }) ?? '';

/** Compares the status change time, which no process can set. `sinceMs` is in milliseconds since the epoch. */
export const hasChangedSince = (path: string, sinceMs: number) => (tryStat(path)?.ctimeMs ?? 0) >= sinceMs;
