import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';

/** The standard streams of a supervisor, which runs as a child process or in a container. */
export interface SupervisorChannel {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves to the exit code, which is 128 or more for a signal. Rejects if it never started or the engine failed. */
  exitCode: Promise<number>;
  /** Ends the channel at once, without waiting for the supervisor to shut down. */
  abort(): void;
  /** Sets whether the channel keeps the harness's event loop alive. */
  setReferenced?(isReferenced: boolean): void;
}

/** Starts `program`, which is a supervisor or an engine's command that is attached to one, as a child process. */
export function spawnChannel(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): SupervisorChannel & { pid?: number } {
  // The child is detached so that Ctrl-C reaches only the harness, which then closes its sandboxes in order.
  const child = spawn(program, args, { ...options, detached: true });
  const { pid, stdin, stdout, stderr } = child;
  const handles = [child, stdin as Socket, stdout as Socket, stderr as Socket];
  return {
    pid,
    stdin,
    stdout,
    stderr,
    exitCode: once(child, 'close').then(([code, signal]) => code ?? 128 + constants.signals[signal as NodeJS.Signals]),
    abort: () => void child.kill('SIGKILL'),
    setReferenced(isReferenced) {
      for (const handle of handles) handle[isReferenced ? 'ref' : 'unref']();
    },
  };
}
