// Checks that a task's scripts can start. They use the image's shell, so they run before the agent does.

import { InfrastructureError, InputError } from '../../../common/errors.ts';
import { quoteShellWord } from '../../../common/strings.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import type { FileEntry } from '../../../common/tree/file-tree.ts';
import { describeExit, type Sandbox } from '../../../sandbox/sandbox.ts';

export interface RequiredProgram {
  /** A path, or a name on PATH. */
  command: string;
  /**
   * Why the program is required, as a clause that follows "which" in the error message. Unset for an optional program.
   */
  reason?: string;
}

/** Returns the programs that the first line of `script` starts. Without a `#!` line, that is bash. A symbolic link is not followed. */
export function findInterpreters(scriptName: string, script?: FileEntry): RequiredProgram[] {
  if (!script || script.kind === 'link' || script.content.toString('latin1', 0, 4) === '\x7FELF') return [];
  const [, command, args = ''] = /^#![ \t]*(\S+)(.*)/.exec(script.content.toString('utf8', 0, 256)) ?? [];
  if (!command) return [{ command: 'bash', reason: `runs ${scriptName}, since that has no "#!" line` }];
  const envCommand = command.endsWith('/env') ? /^(?:\s+(?:-S|\w+=\S*))*\s+([^-\s]\S*)/.exec(args)?.[1] : undefined;
  const reason = `the first line of ${scriptName} names`;
  return [command, envCommand ?? []].flat().map((command) => ({ command, reason }));
}

/** @throws InputError that names `setting`, if the sandbox's image has no user `user`. */
export async function assertUserExists(sandbox: Sandbox, user: string | undefined, setting: string): Promise<void> {
  if (user === undefined) return;
  await sandbox.assertUserExists(user).catch((cause) => {
    throw cause instanceof InputError ? new InputError(`${setting}: ${cause.message}`, { cause }) : cause;
  });
}

/**
 * Starts each of `programs`, and returns the optional ones that cannot start.
 * @throws InputError if a required program cannot start.
 */
export async function checkPrograms(
  sandbox: Sandbox,
  programs: RequiredProgram[],
  options: { user?: string; env?: Record<string, string> },
): Promise<string[]> {
  // A shell exits with 126 or 127 if a program, its loader or one of its libraries is missing or not executable.
  const script = programs.map(
    ({ command }, index) =>
      `output=$(${quoteShellWord(command)} --version 2>&1 </dev/null); case $? in 126|127) echo "failed ${index} $output";; esac`,
  );
  const result = await sandbox.exec({ script: script.join('\n'), ...options }, { timeoutSeconds: 60 });
  if (result.timedOut || result.signal)
    throw new InfrastructureError(`The check of the image's programs ${describeExit(result)}`);
  if (result.code !== 0) throw new InputError(`No command can start in the image: ${getLastLines(result.output)}`);
  return programs.flatMap(({ command, reason }, index) => {
    const [, output] = new RegExp(`^failed ${index} (.*)$`, 'm').exec(result.output) ?? [];
    if (output === undefined) return [];
    if (reason) throw new InputError(`The image cannot start ${command}, which ${reason}: ${output}`);
    return command;
  });
}
