// Runs a task's commands and scripts in a sandbox, with the semantics that Harbor gives them.

import { posix } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InfrastructureError } from '../../../common/errors.ts';
import { quoteShellWord, truncateMiddle } from '../../../common/strings.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import { type FileTree, prefixPaths } from '../../../common/tree/file-tree.ts';
import { describeExit, type ExecResult, type Sandbox, type SandboxCommand } from '../../../sandbox/sandbox.ts';
import { checkPrograms, type RequiredProgram } from '../in-place/startup.ts';
import type { EnvironmentSettings } from './settings.ts';

export const ROOT_USER = '0';

const LOG_DIRECTORIES = '/logs/agent /logs/artifacts /logs/verifier';
const MAX_LOG_BYTES = 32 << 20;
const MAX_LOG_LENGTH = 1 << 20;

/** A sandbox with the shell that was chosen for it. */
export interface Shell {
  sandbox: Sandbox;
  /** Runs `command`. Its child processes keep running after it exits, as they do after `docker exec`. */
  exec(command: SandboxCommand, timeoutSeconds: number): Promise<ExecResult>;
}

/**
 * Creates the log directories, and returns bash, which Harbor uses, or sh if the image has no bash. It must be called
 * before the agent runs, so that the agent cannot influence the choice.
 * @throws InputError if one of `programs` cannot start with `options`.
 */
export async function prepareShell(
  sandbox: Sandbox,
  programs: RequiredProgram[],
  options: Pick<SandboxCommand, 'user' | 'env'>,
): Promise<Shell> {
  const utilities = ['mkdir', 'chmod'].map((command) => ({ command, reason: 'creates /logs' }));
  const [missingPrograms] = await Promise.all([
    checkPrograms(sandbox, [...programs, ...utilities, { command: 'bash' }], options),
    sandbox.exec(
      { script: `mkdir -p ${LOG_DIRECTORIES} && exec chmod 777 ${LOG_DIRECTORIES}`, user: ROOT_USER },
      { timeoutSeconds: 60 },
    ),
  ]);
  const hasBash = !missingPrograms.includes('bash');
  return {
    sandbox,
    exec(command, timeoutSeconds) {
      const script = hasBash ? `exec bash -c ${quoteShellWord(command.script)}` : command.script;
      return sandbox.exec({ ...command, script, detach: true }, { timeoutSeconds });
    },
  };
}

/** Runs `command` with its output redirected to `logPath`, where some of Harbor's scripts read it. */
export async function runWithLogFile(
  shell: Shell,
  command: SandboxCommand,
  logPath: string,
  timeoutSeconds: number,
): Promise<ExecResult> {
  const execResult = await shell.exec({ ...command, script: `(${command.script}) >${logPath} 2>&1` }, timeoutSeconds);
  const logText =
    (await shell.sandbox.readFile(logPath, MAX_LOG_BYTES))?.toString() ??
    `${logPath} is missing or larger than 32 MiB.\n`;
  return { ...execResult, output: truncateMiddle(execResult.output + logText, MAX_LOG_LENGTH) };
}

/**
 * Replaces `directory` with `tree`, and also any symbolic link among its parents. It runs no program of the sandbox,
 * since the agent may have replaced it.
 */
export function replaceDirectoryAndLinks(
  sandbox: Sandbox,
  directory: string,
  tree: FileTree,
  user?: string,
): Promise<void> {
  const path = posix.relative('/', directory);
  return sandbox.writeFiles('/', prefixPaths(path, tree), { removePaths: [path], owner: user });
}

/** Returns a copy of `tree` in which the regular file `name` is executable. */
export const markExecutable = (name: string, tree: FileTree): FileTree =>
  new Map(
    [...tree].map(([path, entry]) => [
      path,
      path === name && entry.kind === 'file' ? { ...entry, kind: 'executable' } : entry,
    ]),
  );

/**
 * Repeats the environment's health check until it passes, with the semantics of Docker's HEALTHCHECK.
 * @throws InfrastructureError after `retries` failures outside the start period.
 */
export async function waitUntilHealthy(
  shell: Shell,
  { healthcheck }: EnvironmentSettings,
  env: Record<string, string>,
) {
  if (!healthcheck) return;
  const { command, timeout_sec, interval_sec, start_period_sec, start_interval_sec, retries } = healthcheck;
  const startPeriodEndMs = performance.now() + start_period_sec * 1000;
  for (let failureCount = 0; ;) {
    const isInStartPeriod = performance.now() < startPeriodEndMs;
    const execResult = await shell.exec({ script: command, env, user: shell.sandbox.imageUser }, timeout_sec);
    if (execResult.code === 0) return;
    if (!isInStartPeriod && ++failureCount >= retries)
      throw new InfrastructureError(
        `The health check "${command}" ${describeExit(execResult)}: ${getLastLines(execResult.output)}`,
      );
    await setTimeout((isInStartPeriod ? start_interval_sec : interval_sec) * 1000);
  }
}
