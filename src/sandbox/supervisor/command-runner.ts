import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { resolveAccount } from './accounts.ts';
import { OutputBuffer } from './output-buffer.ts';
import { computeProcessTag, killProcess, killTaggedProcesses, MAX_COMMAND_COUNT } from './process-tags.ts';
import type { ExitStatus, SpawnRequest } from './protocol.ts';

interface SpawnedCommand {
  output: OutputBuffer;
  exit: Promise<ExitStatus>;
  writeStdin(text: string): void;
  kill(): Promise<void>;
}

/**
 * Sets the process tag ($1) and the file size limit ($3), and runs the script ($2). It also raises the OOM score, so
 * that the kernel kills the command and not the supervisor when memory runs out.
 */
const LAUNCHER_SCRIPT =
  '{ ulimit -S -t "$1"; ulimit -f "$3"; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec /bin/sh -c "$2" 2>&1';
/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;

/** Starts the commands of one sandbox, and keeps their output and exit status by id. */
export class CommandRunner {
  /** The ids of the users as whom any command has run. */
  readonly userIds = new Set<number>();
  readonly #storageLimitBytes: number | undefined;
  #commands: SpawnedCommand[] = [];

  /** @param storageLimitBytes The limit on what a container writes. Undefined on the host, which has no limit. */
  constructor(storageLimitBytes: number | undefined) {
    this.#storageLimitBytes = storageLimitBytes;
  }

  /** Starts a command and returns its id. */
  async spawn({ script, cwd, env, stdin, keepStdinOpen, user, detach }: SpawnRequest): Promise<number> {
    const commandId = this.#commands.length;
    if (commandId >= MAX_COMMAND_COUNT) throw new Error(`A sandbox runs at most ${MAX_COMMAND_COUNT} commands`);
    const account = user === undefined ? undefined : resolveAccount(user);
    if (account) this.userIds.add(account.uid);
    // The shell changes the directory, so that a deleted workspace makes the command fail and not this call.
    const workspaceScript = `cd "$RUBRICON_CWD" || exit\n${script}`;
    const maxFileBlocks = this.#storageLimitBytes ? Math.ceil(this.#storageLimitBytes / BLOCK_BYTES) : 'unlimited';
    const tag = computeProcessTag(process.pid, commandId);
    const child = spawn('/bin/sh', ['-c', LAUNCHER_SCRIPT, 'sh', `${tag}`, workspaceScript, `${maxFileBlocks}`], {
      env: { ...process.env, HOME: account?.home, ...env, RUBRICON_CWD: cwd },
      uid: account?.uid,
      gid: account?.gid,
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const output = new OutputBuffer();
    let isReaped = false;
    const killProcessTree = async () => {
      if (isReaped && !detach) return;
      if (child.pid && !isReaped) killProcess(-child.pid);
      await killTaggedProcesses(process.pid, commandId);
    };
    const outputClosed = new Promise((resolve) => child.once('close', resolve));
    const exit = new Promise<ExitStatus>((resolve) => {
      child.once('error', (error) => {
        output.append(Buffer.from(`${error.message}\n`));
        resolve({ code: 126, signal: null });
      });
      child.once('exit', async (code, signal) => {
        if (!detach) await killProcessTree();
        isReaped = true;
        // A surviving process can keep the output pipe open indefinitely.
        await Promise.race([outputClosed, setTimeout(detach ? 100 : 1000)]);
        resolve({ code, signal });
      });
    });
    this.#commands.push({ output, exit, kill: killProcessTree, writeStdin: (text) => void child.stdin?.write(text) });
    child.stdout?.on('data', (chunk) => output.append(chunk));
    child.stdin?.on('error', () => {});
    if (!keepStdinOpen) child.stdin?.end(stdin);
    await once(child, 'spawn').catch(() => {});
    return commandId;
  }

  getCommand(commandId: number): SpawnedCommand {
    const command = this.#commands[commandId];
    if (!command) throw new Error(`No command has the id ${commandId}`);
    return command;
  }

  /** Kills the processes of every command, and appends `reason`, if there is one, to each command's output. */
  async killAll(reason?: string): Promise<void> {
    // Inside a container, the pid -1 addresses every process except process 1 and the supervisor.
    if (this.#storageLimitBytes && process.ppid === 1) killProcess(-1);
    await Promise.all(this.#commands.map((command) => command.kill()));
    if (reason) for (const { output } of this.#commands) output.append(Buffer.from(`\n[rubricon: ${reason}]\n`));
  }

  /** Kills and forgets every command, so that ids start from 0 again. */
  async reset(): Promise<void> {
    await this.killAll();
    this.#commands = [];
  }
}
