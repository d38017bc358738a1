// Runs git in a user's repository. Task loading is synchronous, so it uses the blocking variants.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InfrastructureError, InputError } from '../errors.ts';
import { isNetworkFailure } from '../network.ts';
import { MAX_ATTEMPTS, retryInfrastructureErrors } from '../retry.ts';
import { getLastLines, type ProgramOptions, runProgram } from '../subprocess.ts';

const MAX_OUTPUT_BYTES = 512 << 20;

/** The variables with which git selects a repository. They are set in a git hook, for the hook's own repository. */
const REPOSITORY_VARIABLE_PATTERN = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;

/** Returns `baseEnv` without the variables that select a repository, and with prompts and replace refs disabled. */
export function createGitEnv(baseEnv: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const entries = Object.entries(baseEnv).filter(([name]) => !REPOSITORY_VARIABLE_PATTERN.test(name));
  return { ...Object.fromEntries(entries), GIT_TERMINAL_PROMPT: '0', GIT_NO_REPLACE_OBJECTS: '1' };
}

/**
 * Runs git.
 *
 * @returns Its standard output, without trailing whitespace.
 * @throws {InputError} If git is not installed.
 * @throws {InfrastructureError} If git fails.
 */
export async function runGit(args: string[], options?: ProgramOptions): Promise<string> {
  return (await runProgram('git', args, options)).toString().trimEnd();
}

/** Runs a git query that may have no result, such as for a remote's URL. Returns undefined if git fails. */
export const tryRunGit = (args: string[], options?: ProgramOptions) => runGit(args, options).catch(() => undefined);

/** Whether git's `output` reports an outage or a full disk, as opposed to a wrong URL, commit or credential. */
const isInfrastructureFailure = (output: string) =>
  isNetworkFailure(output) || /No space left on device|Disk quota exceeded/.test(output);

/**
 * Runs and retries an `operation` whose git commands contact a remote.
 *
 * @param errorPrefix The start of the error message.
 * @throws {InfrastructureError} If the last attempt fails because of an outage or a full disk.
 * @throws {InputError} If it fails for another reason.
 */
export function runGitFetch<T>(errorPrefix: string, operation: () => Promise<T>): Promise<T> {
  return retryInfrastructureErrors(operation).catch((cause) => {
    if (!(cause instanceof InfrastructureError)) throw cause;
    const ErrorType = isInfrastructureFailure(cause.message) ? InfrastructureError : InputError;
    throw new ErrorType(`${errorPrefix}: ${cause.message}`, { cause });
  });
}

/** A repository on this machine, and the environment in which git runs there. */
export interface GitRepository {
  directory: string;
  /** The complete environment, such as a result of `createGitEnv`. */
  env: NodeJS.ProcessEnv;
}

/**
 * Runs git synchronously, and returns its result for any exit code.
 *
 * @param input The standard input.
 * @throws {InputError} If git is not installed.
 * @throws {InfrastructureError} If git cannot start or is killed.
 */
export function spawnGit({ directory, env }: GitRepository, args: string[], input?: Buffer | string) {
  const result = spawnSync('git', ['-C', directory, ...args], { input, env, maxBuffer: MAX_OUTPUT_BYTES });
  const errorCode = (result.error as NodeJS.ErrnoException | undefined)?.code;
  if (errorCode === 'ENOENT') throw new InputError('git is not on the PATH. Install it.', { cause: result.error });
  // With EPIPE, git has exited before reading its input, and its own message states the reason.
  if (result.signal || (result.error && errorCode !== 'EPIPE')) {
    throw new InfrastructureError(`git failed in ${directory}: ${errorCode ?? result.signal}`, { cause: result.error });
  }
  return { isSuccess: result.status === 0, stdout: result.stdout, stderr: getLastLines(result.stderr.toString()) };
}

/** The synchronous variant of `tryRunGit`. */
export function tryRunGitSync(repository: GitRepository, args: string[]): string | undefined {
  const { isSuccess, stdout } = spawnGit(repository, args);
  return isSuccess ? stdout.toString().trim() : undefined;
}

/**
 * Runs git synchronously, with up to `MAX_ATTEMPTS` attempts during an outage.
 *
 * @param options.errorPrefix The start of the error message.
 * @param options.input The standard input.
 * @returns The standard output.
 * @throws {InfrastructureError} If the last attempt fails because of an outage or a full disk.
 * @throws {InputError} If git fails for another reason.
 */
export function runGitSync(
  repository: GitRepository,
  args: string[],
  { errorPrefix, input }: { errorPrefix: string; input?: Buffer | string },
): Buffer {
  for (let attempt = 1; ; attempt++) {
    const { isSuccess, stdout, stderr } = spawnGit(repository, args, input);
    if (isSuccess) return stdout;
    if (!isInfrastructureFailure(stderr)) throw new InputError(`${errorPrefix}: ${stderr}`);
    if (attempt === MAX_ATTEMPTS) throw new InfrastructureError(`${errorPrefix}: ${stderr}`);
  }
}

/**
 * Returns the command that fetches `commit` from `remote` without its history.
 *
 * @param ref A ref to point at the commit. Git writes it last, so it exists only after a complete fetch.
 */
export const createFetchCommand = (remote: string, commit: string, ref?: string) => ({
  args: ['fetch', '--quiet', '--depth=1', '--', remote, ref ? `${commit}:${ref}` : commit],
  errorPrefix: `cannot fetch commit ${commit}`,
});

/** Whether `source` is a URL or git's short form for SSH, as opposed to a path. */
export const isRemoteUrl = (source: string) => /^(\w+:\/\/|[\w.-]+@[\w.-]+:)/.test(source);

/** Converts `remote` to a URL if it is a path relative to `cwd`, since git-lfs does not accept a path. */
export function toRemoteUrl(remote: string, cwd = '.'): string {
  const path = resolve(cwd, remote);
  return existsSync(path) ? pathToFileURL(path).href : remote;
}

/** Returns the git directory that all worktrees of `repository` share. */
export function getCommonGitDirectory(repository: GitRepository): string {
  const errorPrefix = `cannot read ${repository.directory}`;
  const output = runGitSync(repository, ['rev-parse', '--git-common-dir'], { errorPrefix });
  return resolve(repository.directory, output.toString().replace(/\n$/, ''));
}
