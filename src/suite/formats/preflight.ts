import { createDigester } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import { rethrowAsInfrastructureError } from '../../sandbox/errors.ts';
import type { SandboxContext } from '../driver.ts';

const computeCacheKey = createDigester();
const checksByCacheKey = new Map<string, Promise<void>>();

/**
 * Runs a check that a program can start in an image. Tasks share images and commands, so the check runs once for each
 * value of `inputs`. A failed check is not cached.
 * @param inputs Everything that the result of `check` depends on.
 * @throws InputError from `check`, with `taskId` added to its message.
 */
export function runPreflightCheck(
  { sandboxProvider }: SandboxContext,
  taskId: string,
  inputs: unknown[],
  check: () => Promise<void>,
): Promise<void> {
  const cacheKey = computeCacheKey([sandboxProvider.kind, ...inputs]);
  const pendingCheck =
    checksByCacheKey.get(cacheKey) ??
    check()
      .catch(rethrowAsInfrastructureError)
      .catch((error) => {
        checksByCacheKey.delete(cacheKey);
        throw error instanceof InputError ? new InputError(`${taskId}: ${error.message}`, { cause: error }) : error;
      });
  checksByCacheKey.set(cacheKey, pendingCheck);
  return pendingCheck;
}
