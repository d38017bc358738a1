// Detects a command that cannot start, which is an error in the configuration and not a failure of the command.
import { InputError } from '../common/errors.ts';
import { quoteShellWord } from '../common/strings.ts';
import type { ExecResult, Sandbox, SandboxCommand } from './sandbox.ts';

/** What sh, bash and env print for a program that they cannot execute. The group captures the program's name. */
const NOT_EXECUTABLE_PATTERN =
  /([^\s:'‘]+)['’]?: (?:(?:command )?not found|Permission denied|No such file or directory|cannot execute|Exec format error|\S+: bad interpreter)/;
const LOADER_ERROR_PATTERN =
  /error while loading shared libraries|version [`'][\w.]+' not found|Error (?:relocating|loading shared library)/;
/** Captures a script's first command, after any variable assignments, if it is a plain name with no `||` alternative. */
const FIRST_COMMAND_PATTERN =
  /^\s*(?:(?!PATH=)\w+=[^\s"'`(\\;]*[ \t]+)*(?:exec[ \t]+)?(\w[\w.+-]*)(?=[\s;&]|$)(?![ \t]*\()(?!.*\|\|)/;
const MAX_LINE_LENGTH = 500;
const LOOKUP_TIMEOUT_SECONDS = 60;

export interface CommandStartFailure {
  /** The line that the shell or the dynamic loader printed. */
  message: string;
  /** The program that the shell could not execute. Undefined if the dynamic loader failed. */
  program?: string;
}

/** Returns the last line of `output` that reports a program which could not start. */
export function findStartFailureMessage(output: string): CommandStartFailure | undefined {
  const lines = output.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH).trim());
  const message = lines.findLast((line) => LOADER_ERROR_PATTERN.test(line) || NOT_EXECUTABLE_PATTERN.test(line));
  if (message === undefined) return undefined;
  const program = LOADER_ERROR_PATTERN.test(message) ? undefined : NOT_EXECUTABLE_PATTERN.exec(message)?.[1];
  return { message, program };
}

/** Returns the reason for which a command could not start, if both its exit code and its output indicate that. */
export function findStartFailure({ code, output }: ExecResult): CommandStartFailure | undefined {
  if (code === 0 || code === null) return undefined;
  const failure = findStartFailureMessage(output);
  // glibc's loader exits with 1 for a missing symbol version.
  return failure && (code === 126 || code === 127 || (code === 1 && !failure.program)) ? failure : undefined;
}

/**
 * Checks that the first command of a script is on the PATH of `sandbox`, without running the script.
 *
 * @param scriptName Identifies the script in the error message.
 * @param options `preamble` is shell code that runs before the lookup, and `providedCommands` are names to assume present.
 * @throws InputError if the command is missing.
 */
export async function assertCommandExists(
  sandbox: Sandbox,
  { script, env }: SandboxCommand,
  scriptName: string,
  { preamble = '', providedCommands = [] }: { preamble?: string; providedCommands?: string[] } = {},
): Promise<void> {
  const commandName = FIRST_COMMAND_PATTERN.exec(script)?.[1];
  if (!commandName || providedCommands.includes(commandName)) return;
  const { code } = await sandbox.exec(
    { script: `${preamble}command -v ${quoteShellWord(commandName)} || exit 127`, env },
    { timeoutSeconds: LOOKUP_TIMEOUT_SECONDS },
  );
  if (code === 127) throw new InputError(`${scriptName} cannot start: ${commandName}: command not found`);
}
