import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { getErrorMessage } from '../../common/errors.ts';
import { getCachePath } from '../../common/filesystem.ts';
import { getCpuKey } from '../cpu-key.ts';
import type { RemoteCache } from '../provider.ts';

/** An image or a volume, which is slow to create and can be converted to and from a tar archive. */
interface CacheableResource {
  create(): Promise<unknown>;
  /** Exports the resource to the file `path`. */
  writeArchive(path: string): Promise<unknown>;
  /** Restores the resource from the file `path`. */
  readArchive(path: string): Promise<unknown>;
}

/**
 * Restores `resource` from the cache entry `name`, or else creates it and saves it there. It throws only the errors of
 * `resource.create`: a failure of the cache or of an archive is reported, and then treated as a miss.
 */
export type RestoreOrCreate = (name: string, resource: CacheableResource) => Promise<unknown>;

/** Keeps resources in `remoteCache` as archives. Without a cache, every resource is created. */
export function createArchiveCache(
  remoteCache: RemoteCache | undefined,
  notify: (message: string) => void,
): RestoreOrCreate {
  if (!remoteCache) return (_name, resource) => resource.create();
  // Archives are as large as images, so only one is on the disk at a time.
  const runExclusively = pLimit(1);
  return async (name, resource) => {
    const cacheKey = `${name}-${getCpuKey()}`;
    const path = getCachePath('archives', `${cacheKey}.tar`);
    const tryTransfer = (transferArchive: () => Promise<unknown>) =>
      runExclusively(async () => {
        try {
          await mkdir(dirname(path), { recursive: true });
          return await transferArchive();
        } catch (error) {
          notify(`The cache of ${name} is not used: ${getErrorMessage(error)}`);
          return false;
        } finally {
          await rm(path, { force: true });
        }
      });
    const isRestored = await tryTransfer(
      async () => (await remoteCache.restore(cacheKey, path)) && resource.readArchive(path).then(() => true),
    );
    if (isRestored) return;
    await resource.create();
    await tryTransfer(() => resource.writeArchive(path).then(() => remoteCache.save(cacheKey, path)));
  };
}
