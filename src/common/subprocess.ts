import { type ExecOptions, exec } from '@actions/exec';
import which from 'which';
import { getErrorMessage, InfrastructureError, InputError } from './errors.ts';

export interface ProgramOptions {
  /** The working directory. It defaults to that of this process. */
  cwd?: string;
  /** The complete environment. It defaults to that of this process. */
  env?: NodeJS.ProcessEnv;
}

/**
 * Runs a trusted `program` on the host.
 *
 * @returns The program's standard output.
 * @throws {InputError} If `program` is not on the PATH.
 * @throws {InfrastructureError} If it cannot start, or if it fails. The message quotes the last lines of its output.
 */
export async function runProgram(program: string, args: string[], { cwd, env }: ProgramOptions = {}): Promise<Buffer> {
  const stdoutChunks: Buffer[] = [];
  const outputChunks: Buffer[] = [];
  // The lookup in `exec` would print a line to standard output for each unreadable directory of the PATH.
  const programPath = await which(program, { nothrow: true });
  if (!programPath) throw new InputError(`${program} is not on the PATH. Install it.`);
  const exitCode = await exec(`"${programPath}"`, args, {
    cwd,
    // `exec` passes this on to `spawn`, which ignores undefined values.
    env: env as ExecOptions['env'],
    silent: true,
    ignoreReturnCode: true,
    listeners: {
      stdout(chunk) {
        stdoutChunks.push(chunk);
        outputChunks.push(chunk);
      },
      stderr: (chunk) => outputChunks.push(chunk),
    },
  }).catch((cause) => {
    // The library replaces the error of a failed `spawn` with a plain Error, which has no code.
    if (cause instanceof TypeError) throw cause;
    throw new InfrastructureError(`${program} could not be started: ${getErrorMessage(cause)}`, { cause });
  });
  if (exitCode === 0) return Buffer.concat(stdoutChunks);
  const lastLines = getLastLines(Buffer.concat(outputChunks).toString());
  throw new InfrastructureError(`${program} exited with ${exitCode}: ${lastLines}`);
}

/** Returns the last `lineCount` lines of a program's `output`, for an error message. */
export function getLastLines(output: string, lineCount = 15): string {
  return output.trim().split('\n').slice(-lineCount).join('\n');
}
