// Engines can limit a container's disk usage on only a few file systems, so the supervisor enforces the limit by polling.
import { spawnSync } from 'node:child_process';
import { type Stats, statfsSync, statSync } from 'node:fs';
import { lstat, opendir, rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

const POLL_INTERVAL_MS = 200;
/** The unit of the block counts that stat(2) reports. */
const BLOCK_BYTES = 512;

interface WrittenFile {
  /** Undefined for a file that is deleted but still open. */
  path?: string;
  bytes: number;
}

function readFreeBytes(): number {
  const { bavail, bsize } = statfsSync('/');
  return bavail * bsize;
}

/**
 * Whenever the container has written more than `limitBytes`, calls `killCommands` and then removes the largest new files
 * until half of the limit is free. Listing the files is slow, so it is done only when the disk, which other containers
 * share, has lost enough free space for the limit to have been exceeded.
 *
 * @param userIds The users whose processes may hold deleted files open. The set may grow.
 */
export async function enforceStorageLimit(
  limitBytes: number,
  userIds: ReadonlySet<number>,
  killCommands: () => Promise<void>,
): Promise<never> {
  const startedAtMs = Date.now();
  let previousFreeBytes = readFreeBytes();
  let maxWrittenBytes = 0;
  while (true) {
    await setTimeout(POLL_INTERVAL_MS, undefined, { ref: false });
    const freeBytes = readFreeBytes();
    maxWrittenBytes += Math.max(0, previousFreeBytes - freeBytes);
    previousFreeBytes = freeBytes;
    if (maxWrittenBytes <= limitBytes) continue;

    const files = [...(await listChangedFiles(startedAtMs)), ...[...userIds].flatMap(listDeletedOpenFiles)];
    maxWrittenBytes = files.reduce((totalBytes, { bytes }) => totalBytes + bytes, 0);
    if (maxWrittenBytes <= limitBytes) continue;
    await killCommands();
    for (const { path, bytes } of files.sort((left, right) => right.bytes - left.bytes)) {
      if (maxWrittenBytes <= limitBytes / 2) break;
      if (path) await rm(path, { force: true }).catch(() => {});
      maxWrittenBytes -= bytes;
    }
  }
}

/** Lists the files of the root file system whose status has changed since `sinceMs`. */
async function listChangedFiles(sinceMs: number): Promise<WrittenFile[]> {
  const rootDevice = statSync('/').dev;
  const files: WrittenFile[] = [];
  async function visitDirectory(directory: string): Promise<void> {
    try {
      for await (const { name } of await opendir(directory)) {
        const path = directory + name;
        const stats = await lstat(path).catch(() => undefined);
        if (stats?.isDirectory() && stats.dev === rootDevice) await visitDirectory(`${path}/`);
        else if (stats?.isFile() && stats.ctimeMs >= sinceMs) files.push({ path, bytes: computeBytesPerLink(stats) });
      }
    } catch {
      // A command has removed the directory in the meantime.
    }
  }
  await visitDirectory('/');
  return files;
}

/** Divides a file's disk usage among its hard links, so that it is counted once. */
const computeBytesPerLink = ({ blocks, nlink }: Stats) => (blocks * BLOCK_BYTES) / Math.max(1, nlink);

/**
 * Lists the deleted files that the processes of `uid` hold open. Without CAP_SYS_PTRACE only that user may inspect their
 * descriptors, so a child process does it.
 */
function listDeletedOpenFiles(uid: number): WrittenFile[] {
  const script = 'for descriptors in /proc/[0-9]*/fd; do stat -L -c "%h %i %b" $descriptors/* 2>/dev/null; done';
  const { stdout } = spawnSync('/bin/sh', ['-c', script], { uid, gid: uid, encoding: 'utf8', timeout: 10_000 });
  const blockCountsByInode = new Map(
    (stdout ?? '').matchAll(/^0 (\d+) (\d+)$/gm).map(([, inode, blockCount]) => [inode, Number(blockCount)]),
  );
  return Array.from(blockCountsByInode.values(), (blockCount) => ({ bytes: blockCount * BLOCK_BYTES }));
}
