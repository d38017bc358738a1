import { LRUCache } from 'lru-cache';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../sandbox/environment.ts';
import { rethrowAsInfrastructureError } from '../../sandbox/errors.ts';
import type { SandboxContext } from '../driver.ts';
import { readWorkspace, type WorkspaceLimits } from './capture-patch.ts';
import { openSandbox } from './sandboxes.ts';

/** The cache is small, since a suite may have hundreds of large repositories. */
const repositoriesByImage = new LRUCache<string, Promise<FileTree | undefined>>({ max: 3 });

/**
 * Reads the workspace of the image of `environment`, for a format whose starting repository is in the image.
 * @returns undefined if the workspace is the root directory or exceeds `limits`.
 * @throws InfrastructureError if the image cannot be built or read.
 */
export async function readImageRepository(
  context: SandboxContext,
  environment: SandboxEnvironment,
  limits: WorkspaceLimits,
): Promise<FileTree | undefined> {
  async function readRepository() {
    await using sandbox = await openSandbox(context, environment);
    if (sandbox.directories.workspace === '/') return undefined;
    const { tree, isOverLimit } = await readWorkspace(sandbox, { repository: new Map(), environment }, { limits });
    return isOverLimit ? undefined : tree;
  }

  const image = await context.sandboxProvider.prepareEnvironment(environment);
  const cacheKey = `${image} ${environment.external?.workspace}`;
  const pendingRepository =
    repositoriesByImage.get(cacheKey) ??
    retryInfrastructureErrors(() => readRepository().catch(rethrowAsInfrastructureError), context.signal);
  repositoriesByImage.set(cacheKey, pendingRepository);
  return pendingRepository.catch((error) => {
    repositoriesByImage.delete(cacheKey);
    throw error;
  });
}
