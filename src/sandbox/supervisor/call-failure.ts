import { statfsSync } from 'node:fs';
import { formatStackTrace, getErrorMessage, InputError } from '../../common/errors.ts';
import type { CallFailure } from './protocol.ts';

const MIN_FREE_BYTES = 64 << 20;

/** Whether the disk that holds the sandbox is full, as opposed to a small file system inside it such as /dev/shm. */
function isDiskFull(directory: string): boolean {
  const { bavail, bsize, files, ffree } = statfsSync(directory);
  return bavail * bsize < MIN_FREE_BYTES || (files > 0 && ffree === 0);
}

/** Classifies the exception of a call's handler. `rootDirectory` is on the disk that holds the sandbox. */
export function classifyCallFailure(error: unknown, rootDirectory: string): CallFailure {
  const message = getErrorMessage(error);
  if (error instanceof InputError) return { source: 'configuration', message };
  if (!(error instanceof Error && 'errno' in error && 'code' in error))
    return { source: 'supervisor', message: formatStackTrace(error) };
  const { code } = error;
  const isMachineFailure = code === 'EIO' || code === 'EDQUOT' || (code === 'ENOSPC' && isDiskFull(rootDirectory));
  return { source: isMachineFailure ? 'machine' : 'sandbox-state', message };
}
