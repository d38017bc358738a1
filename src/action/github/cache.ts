import { copyFile, link, mkdir, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as cache from '@actions/cache';
import * as core from '@actions/core';
import { context } from '@actions/github';
import type { RemoteCache } from '../../sandbox/provider.ts';
import { throwRequestError } from './api.ts';
import { getRunnerTempPath } from './workflow-run.ts';

/** All caches of a repository share 10 GB, beyond which GitHub evicts the least recently used. */
const MAX_ENTRY_GIB = 3;

const linkOrCopyFile = (sourcePath: string, destinationPath: string) =>
  link(sourcePath, destinationPath).catch(() => copyFile(sourcePath, destinationPath));

/** Calls `callback` with a staging path. The path is part of an entry's identity, so it is the same in every run. */
async function withCacheEntry<Value>(
  cacheKey: string,
  callback: (entryName: string, entryPath: string) => Promise<Value>,
): Promise<Value> {
  const entryPath = getRunnerTempPath('rubricon-cache', cacheKey);
  await mkdir(dirname(entryPath), { recursive: true });
  return callback(`rubricon-${cacheKey}`, entryPath).finally(() => rm(entryPath, { force: true }));
}

const actionsCache: RemoteCache = {
  restore: (cacheKey, filePath) =>
    withCacheEntry(cacheKey, async (entryName, entryPath) => {
      // The service also returns an entry whose key only starts with the requested key.
      if ((await cache.restoreCache([entryPath], entryName).catch(throwRequestError)) !== entryName) return false;
      await linkOrCopyFile(entryPath, filePath);
      return true;
    }),

  async save(cacheKey, filePath) {
    // A merge queue's branch is deleted after its run, so no later run could restore the entry.
    if (context.eventName === 'merge_group') return;
    if ((await stat(filePath)).size > MAX_ENTRY_GIB * 2 ** 30)
      return core.info(`${cacheKey} is larger than ${MAX_ENTRY_GIB} GiB, so it is not cached`);
    await withCacheEntry(cacheKey, async (entryName, entryPath) => {
      await linkOrCopyFile(filePath, entryPath);
      await cache.saveCache([entryPath], entryName).catch(throwRequestError);
    });
  },
};

/** Returns GitHub's cache for images and agent installations, or undefined if the runner has no cache service. */
export const openActionsCache = () => (cache.isFeatureAvailable() ? actionsCache : undefined);
