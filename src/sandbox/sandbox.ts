import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { posix } from 'node:path';
import { type Duplex, PassThrough } from 'node:stream';
import { logDebug } from '../common/debug-log.ts';
import { computeDigest } from '../common/digest.ts';
import { formatStackTrace, InfrastructureError } from '../common/errors.ts';
import { createFileEntry, type FileEntry, type FileTree, overlayTree } from '../common/tree/file-tree.ts';
import { findPort } from './network/port-allocator.ts';
import type { ProgramCalls } from './supervisor/program-calls.ts';
import {
  type CallRequest,
  type CallResult,
  decodeTree,
  type ExitStatus,
  encodeTree,
  LOOPBACK_HOST,
  type LoopbackEndpoint,
  type ReadDirectoryOptions,
  type SpawnRequest,
  type SupervisorCalls,
} from './supervisor/protocol.ts';
import type { SupervisorConnection } from './supervisor-connection.ts';

const HTTP_PORT = 80;

/** Absolute paths, as commands in the sandbox see them. */
export interface SandboxDirectories {
  /** The working directory of every command. */
  workspace: string;
  /** The home directory of the default user. */
  home: string;
  tmp: string;
  /** The parent of the directories that `createTempDirectory` returns. */
  scratch: string;
}

/** A shell command that runs in the sandbox's workspace. */
export type SandboxCommand = Omit<SpawnRequest, 'cwd'>;

/** A command that `Sandbox.spawn` has started. */
export interface SandboxProcess {
  /** Resolves when the command has exited and, unless it is detached, its remaining processes have been killed. */
  exit: Promise<ExitStatus>;
  /** Returns the standard output and standard error so far, interleaved. Beyond 8 MiB, the middle is omitted. */
  readOutput(): Promise<string>;
  /** Writes `text` to the standard input of a command that was started with `keepStdinOpen`. */
  writeStdin(text: string): Promise<unknown>;
  /** Kills the command and every process that it started, and waits for its exit. */
  kill(): Promise<void>;
}

export interface ExecResult extends ExitStatus {
  /** Whether the command was killed because `timeoutSeconds` had passed. */
  timedOut: boolean;
  /** Standard output and standard error, interleaved. Beyond 8 MiB, the middle is omitted. */
  output: string;
}

interface ExecOptions {
  timeoutSeconds: number;
  /** Kills the command when it resolves. This does not count as a timeout. */
  stop?: Promise<unknown>;
}

interface WriteOptions {
  /** The user who owns the new files and directories in a container. Defaults to the user who runs commands. */
  owner?: string;
}

/** The result of `Sandbox.readDirectory`. */
interface DirectorySnapshot {
  /** The directory's content. A path in `pathsOverLimit` has its entry from the base tree, if it has one. */
  tree: FileTree;
  /** The entries of `tree` that are new or differ from the base tree. */
  changedFiles: FileTree;
  /** `PATH: REASON` for up to 20 paths that cannot be read or cannot be part of a tree. */
  skippedEntries: string[];
  /** Whether the changes exceed `maxBytes` or `maxFiles`. */
  isOverLimit: boolean;
  /** The changed paths that were not transferred because of those limits. The list is truncated at 32 MiB. */
  pathsOverLimit: string[];
}

/** The network egress of a sandbox, which `SandboxProvider.openNetwork` returns. Disposing it calls `close`. */
export interface SandboxNetwork extends AsyncDisposable {
  /** The environment variables that a command needs in order to use this network. */
  env: Record<string, string>;
  /**
   * `HOST:PORT` of the requests that the policy allowed. Each set of hosts holds at most 50. The host sandbox does not
   * see its traffic, so all its sets are empty.
   */
  reachedHosts: ReadonlySet<string>;
  /** `HOST:PORT` of the requests that the policy blocked. */
  blockedHosts: ReadonlySet<string>;
  /** The number of blocked requests whose host did not fit in `blockedHosts`. */
  readonly unlistedBlockedRequestCount: number;
  /**
   * The allowed hosts whose upstream failed at least once: a DNS error, a refused, reset or timed-out connection, or
   * status 429 or 5xx on plain HTTP.
   */
  failedHosts: ReadonlySet<string>;
  /** Ends every open connection and rejects new ones. Once it resolves, `failedHosts` includes the timeouts. */
  close(): Promise<void>;
}

interface SandboxOptions {
  directories: SandboxDirectories;
  /** The user who runs commands and owns written files, unless a call names another. Undefined on the host. */
  defaultUser?: string;
  imageUser?: string;
  /** Environment variables of every command. */
  env?: Record<string, string>;
  /** Whether background processes are part of the task, so that `exec` must not kill them. */
  keepsBackgroundProcesses?: boolean;
  /** Whether the sandbox has its own network namespace, in which the harness can listen on port 80. */
  reservesHttpPort?: boolean;
  /** Kills all processes and removes the container or the directories. It is called at most once. */
  destroy(): Promise<void>;
}

/**
 * A container, or a set of temporary directories on the host, in which commands run. Files and traffic enter and leave
 * it only through its supervisor.
 *
 * In addition to the errors that it documents, every asynchronous method except `close` can throw:
 * - `SandboxKilledError` if code that ran in the sandbox has destroyed it;
 * - `SandboxStateError` if the operation fails on files or limits that a command has changed;
 * - `InfrastructureError` if the engine or the machine fails, or the sandbox has been closed.
 */
export class Sandbox implements AsyncDisposable {
  readonly directories: SandboxDirectories;
  /** The user that an external image specifies, who can differ from the default user. Otherwise undefined. */
  readonly imageUser: string | undefined;
  /** Aborted as soon as the sandbox starts to close. */
  readonly closeSignal: AbortSignal;
  readonly #closeController = new AbortController();
  readonly #connection: SupervisorConnection;
  readonly #options: SandboxOptions;
  readonly #loopbackHosts = [LOOPBACK_HOST];
  #destruction?: Promise<void>;

  constructor(connection: SupervisorConnection, options: SandboxOptions) {
    this.#connection = connection;
    this.#options = options;
    this.directories = options.directories;
    this.imageUser = options.imageUser;
    this.closeSignal = this.#closeController.signal;
    setMaxListeners(0, this.closeSignal);
  }

  /** Kills every process and removes the sandbox. It is idempotent, and is bound so that it can serve as a callback. */
  readonly close = (): Promise<void> => {
    this.#closeController.abort();
    this.#destruction ??= this.#options.destroy();
    return this.#destruction;
  };

  /**
   * Closes the sandbox, and only logs a failure to do so. An exception would wrap the error that is leaving the scope in
   * a `SuppressedError`, which would hide the class that determines how the trial is scored.
   */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.close().catch((error) => logDebug(`Closing a sandbox failed: ${formatStackTrace(error)}`));
  }

  /**
   * Runs a command to completion. Afterwards no process at all remains in the sandbox. In an external image, processes of
   * other commands and those that a detached command leaves behind keep running.
   *
   * @param command The script and its environment, input and user.
   * @param options The conditions under which the command is killed.
   * @returns The exit status and the output. A non-zero exit code or a timeout is a result, not an exception.
   * @throws InputError if the image does not have `command.user`.
   */
  async exec(command: SandboxCommand, { timeoutSeconds, stop }: ExecOptions): Promise<ExecResult> {
    const process = await this.spawn(command);
    const timeout = Promise.withResolvers<void>();
    let timedOut = false;
    const timer = setTimeout(
      () => {
        timedOut = true;
        timeout.resolve();
      },
      Math.max(0, timeoutSeconds * 1000),
    );
    const killRequest = Promise.race([timeout.promise, stop ?? timeout.promise]).then(() => undefined);
    const exitStatus = await Promise.race([process.exit, killRequest]).finally(() => clearTimeout(timer));
    if (!this.#options.keepsBackgroundProcesses) await this.killAllProcesses();
    else if (!exitStatus) await process.kill();
    return { ...(await process.exit), timedOut, output: await process.readOutput() };
  }

  /**
   * Starts a command without waiting for it to exit.
   *
   * @param command The script and its environment, input and user.
   * @returns The running process. If it cannot be started, it exits with code 126 and the reason as its output.
   * @throws InputError if the image does not have `command.user`.
   */
  async spawn(command: SandboxCommand): Promise<SandboxProcess> {
    const { workspace, home } = this.directories;
    const user = this.#resolveUser(command.user);
    const env = { ...(user === this.#options.defaultUser && { HOME: home }), ...this.#options.env, ...command.env };
    const commandId = await this.#call('spawn', { ...command, cwd: workspace, env, user });
    const exit = this.#call('wait', commandId);
    // A caller that never awaits `exit` must not cause an unhandled rejection.
    exit.catch(() => {});
    return {
      exit,
      readOutput: () => this.#call('readOutput', commandId),
      writeStdin: (text) => this.#call('writeStdin', { commandId, text }),
      kill: async () => {
        await this.#call('kill', commandId);
        await exit;
      },
    };
  }

  /** Kills every process that a command has started, including detached ones. */
  async killAllProcesses(): Promise<void> {
    await this.#call('killAll', null);
  }

  /**
   * Writes files into a directory, which is created if necessary. Other files in it are kept. A file, link or directory
   * that is in the way is replaced, and no link at or below `directory` is followed.
   *
   * @param directory An absolute path.
   * @param files The entries to write, by their paths relative to `directory`.
   * @param options `removePaths` lists paths relative to `directory` that are first removed, recursively.
   * @throws InputError if the image does not have the user `options.owner`.
   */
  async writeFiles(
    directory: string,
    files: FileTree,
    { owner, removePaths = [] }: WriteOptions & { removePaths?: string[] } = {},
  ): Promise<void> {
    await this.#call('writeFiles', {
      directory,
      files: encodeTree(files),
      removePaths,
      owner: this.#resolveUser(owner),
    });
  }

  /**
   * Removes whatever is at `directory`, and creates a directory there that contains only `files`.
   *
   * @param directory An absolute path.
   * @param files The entries to write, by their paths relative to `directory`.
   * @throws InputError if the image does not have the user `options.owner`.
   */
  async replaceDirectory(directory: string, files: FileTree, { owner }: WriteOptions = {}): Promise<void> {
    await this.#call('replaceDirectory', { directory, files: encodeTree(files), owner: this.#resolveUser(owner) });
  }

  /**
   * Creates a directory and its missing parents. An existing directory is left unchanged, and a file or link is replaced.
   *
   * @param directory An absolute path.
   * @throws InputError if the image does not have the user `options.owner`.
   */
  createDirectory(directory: string, options?: WriteOptions): Promise<void> {
    return this.writeFiles(directory, new Map(), options);
  }

  /**
   * Removes files and directories recursively. A path that does not exist is no error.
   *
   * @param directory An absolute path.
   * @param paths Paths relative to `directory`.
   */
  removePaths(directory: string, paths: string[]): Promise<void> {
    return this.writeFiles(directory, new Map(), { removePaths: paths });
  }

  /**
   * Creates a directory whose name code in the sandbox cannot predict.
   *
   * @param files The directory's initial content.
   * @returns Its absolute path.
   */
  async createTempDirectory(files: FileTree = new Map()): Promise<string> {
    const directory = posix.join(this.directories.scratch, randomUUID());
    await this.writeFiles(directory, files);
    return directory;
  }

  /**
   * Creates an empty file in a new temporary directory. `readFile` always reads this file, even if a command has deleted
   * it or renamed another file to its path.
   *
   * @param name The file's base name.
   * @returns Its absolute path.
   */
  async createTempFile(name: string): Promise<string> {
    const path = posix.join(await this.createTempDirectory(new Map([[name, createFileEntry('')]])), name);
    await this.#call('pinFile', path);
    return path;
  }

  /**
   * Reads one file.
   *
   * @param path An absolute path.
   * @param maxBytes The size limit.
   * @returns The content, or undefined unless `path` is a readable regular file (not a link) within the limit.
   */
  async readFile(path: string, maxBytes: number): Promise<Buffer | undefined> {
    const base64 = await this.#call('readFile', { path, maxBytes });
    return base64 === null ? undefined : Buffer.from(base64, 'base64');
  }

  /**
   * Reads a directory recursively, without its `.git` directories. A missing or unreadable directory counts as empty.
   *
   * @param directory An absolute path.
   * @param baseTree The expected content. Only entries that differ from it are transferred and count towards the limits.
   * @param options The paths to skip, and the limits.
   */
  async readDirectory(
    directory: string,
    baseTree: FileTree,
    options: ReadDirectoryOptions,
  ): Promise<DirectorySnapshot> {
    const baseDigests = Array.from(baseTree, ([path, entry]): [string, string] => [path, computeEntryDigest(entry)]);
    const { deletedPaths, ...changes } = await this.#call('readChanges', { directory, baseDigests, ...options });
    const changedFiles = decodeTree(changes.changedFiles);
    const remainingFiles = new Map(baseTree);
    for (const path of deletedPaths) remainingFiles.delete(path);
    return { ...changes, tree: overlayTree(remainingFiles, changedFiles), changedFiles };
  }

  /**
   * Checks that the image has a user.
   *
   * @param user `USER` or `USER:GROUP`, each a name or a number.
   * @throws InputError if it does not.
   */
  async assertUserExists(user: string): Promise<void> {
    await this.#call('assertUserExists', user);
  }

  /**
   * Inspects the sandbox's programs with the supervisor's own system calls, without running any of those programs.
   *
   * @param name One of `ProgramCalls`, which documents each request and result.
   */
  inspectPrograms<Name extends keyof ProgramCalls>(name: Name, request: CallRequest<Name>): Promise<CallResult<Name>> {
    return this.#call(name, request);
  }

  /** Does nothing in the sandbox, and so throws only if the sandbox has been lost. */
  async ping(): Promise<void> {
    await this.#call('ping', null);
  }

  /** Returns a loopback port on which nothing in the sandbox is listening. */
  findFreePort(): Promise<number> {
    return this.#findPort((port) => this.#call('isPortFree', port));
  }

  /** Returns whether the sandbox's loopback `port` accepts a connection. */
  isListening(port: number): Promise<boolean> {
    return this.#call('isListening', port);
  }

  /**
   * Connects to `port` of the sandbox's loopback address `host`.
   *
   * @returns The connection. It ends without data if it is refused, and is destroyed if the sandbox is closed or lost.
   */
  connect(port: number, host = LOOPBACK_HOST): Duplex {
    try {
      return this.#connection.openStream(`/connect/${host}/${port}`, this.closeSignal);
    } catch (error) {
      return new PassThrough().on('error', () => {}).destroy(error as Error);
    }
  }

  /**
   * Listens on a loopback port of the sandbox until the sandbox closes.
   *
   * @param onConnection Receives each connection, in the harness.
   * @param port Defaults to a free port.
   * @param host The loopback address.
   * @returns The port.
   * @throws InfrastructureError if `port` is in use.
   */
  async listen(onConnection: (connection: Duplex) => void, port?: number, host = LOOPBACK_HOST): Promise<number> {
    const tryListen = (candidatePort: number) =>
      this.#connection.listen({ host, port: candidatePort }, onConnection, this.closeSignal);
    if (!port) return this.#findPort(tryListen);
    if (!(await tryListen(port))) throw new InfrastructureError(`${host}:${port} of the sandbox is already in use`);
    return port;
  }

  /**
   * Serves HTTP on a free loopback port of the sandbox. No port is opened on the harness's side.
   *
   * @param listener Handles each request, in the harness.
   * @returns The port.
   */
  serveHttp(listener: RequestListener): Promise<number> {
    return this.listen(createHttpConnectionHandler(listener));
  }

  /**
   * Serves HTTP on port 80 of a new loopback address, for clients that support no other port. Unless the sandbox has
   * the option `reservesHttpPort`, it uses a free port of 127.0.0.1 instead.
   *
   * @param listener Handles each request, in the harness.
   */
  async serveHttpOnDefaultPort(listener: RequestListener): Promise<LoopbackEndpoint> {
    if (!this.#options.reservesHttpPort) return { host: LOOPBACK_HOST, port: await this.serveHttp(listener) };
    const onConnection = createHttpConnectionHandler(listener);
    for (let lastOctet = 2; lastOctet < 255; lastOctet++) {
      const endpoint = { host: `127.0.0.${lastOctet}`, port: HTTP_PORT };
      if (!(await this.#connection.listen(endpoint, onConnection, this.closeSignal))) continue;
      this.#loopbackHosts.push(endpoint.host);
      return endpoint;
    }
    throw this.#connection.createStateError(`Port ${HTTP_PORT} is unavailable on every address of 127.0.0.0/24`);
  }

  /** 127.0.0.1 and the addresses that `serveHttpOnDefaultPort` has allocated so far. */
  get loopbackHosts(): readonly string[] {
    return this.#loopbackHosts;
  }

  /** A host supervisor goes on to serve other sandboxes, so `closeSignal` keeps a closed sandbox from reaching it. */
  #call<Name extends keyof SupervisorCalls>(name: Name, request: CallRequest<Name>): Promise<CallResult<Name>> {
    return this.#connection.call(name, request, this.closeSignal);
  }

  async #findPort(tryPort: (port: number) => Promise<boolean>): Promise<number> {
    const port = await findPort(tryPort);
    if (port === undefined) throw this.#connection.createStateError('The sandbox has no free port');
    return port;
  }

  #resolveUser(user?: string): string | undefined {
    return user ?? this.#options.defaultUser;
  }
}

/** A task's base tree is compared with the workspace of every trial, so each of its entries is hashed only once. */
const entryDigests = new WeakMap<FileEntry, string>();

function computeEntryDigest(entry: FileEntry): string {
  const entryDigest = entryDigests.get(entry) ?? computeDigest(entry);
  entryDigests.set(entry, entryDigest);
  return entryDigest;
}

function createHttpConnectionHandler(listener: RequestListener): (connection: Duplex) => void {
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, listener);
  return (connection) => server.emit('connection', connection);
}

/** Returns the origin at which a command in a sandbox reaches a port that `listen` or `serveHttp` returned. */
export const getLoopbackOrigin = (port: number, host = LOOPBACK_HOST) => new URL(`http://${host}:${port}`).origin;

/** Describes how a command ended, as a verb phrase that follows its name, such as "exited with 1". */
export function describeExit({ timedOut, code, signal }: ExitStatus & { timedOut?: boolean }): string {
  if (timedOut) return 'ran out of time';
  return signal ? `was ended by ${signal}` : `exited with ${code}`;
}
