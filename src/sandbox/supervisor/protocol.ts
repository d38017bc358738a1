// The harness and a sandbox's supervisor multiplex streams over the supervisor's standard input and output. A stream to
// `/call/NAME` carries a request and its `CallResponse` as JSON. `/connect/HOST/PORT`, which the harness opens,
// and `/accept/HOST/PORT`, which the supervisor opens, each carry one TCP connection.
import type { FileEntry, FileTree } from '../../common/tree/file-tree.ts';
import type { ProgramCalls } from './program-calls.ts';

export const LOOPBACK_HOST = '127.0.0.1';

/** A TCP port on one of a sandbox's loopback addresses. */
export interface LoopbackEndpoint {
  host: string;
  port: number;
}

/** The limit on open connections to one of the supervisor's listeners. */
export const MAX_CONNECTIONS = 512;

/** The request and the result of each call. Most correspond to a method of `Sandbox`, which documents the contract. */
export interface SupervisorCalls extends ProgramCalls {
  ping(request: null): null;
  /** Creates `workspace` for `user` if it is missing. Returns the user's home directory and the workspace's real path. */
  prepareWorkspace(request: { user: string; workspace: string }): { home: string; workspace: string };
  assertUserExists(user: string): null;
  /** Ends every command and listener and removes `directory`, so that the supervisor can serve another sandbox. */
  reset(directory: string): null;
  writeFiles(request: WriteRequest & { removePaths: string[] }): null;
  replaceDirectory(request: WriteRequest): null;
  /** Returns the content in base64, or null unless `path` is a regular file of at most `maxBytes`. */
  readFile(request: { path: string; maxBytes: number }): string | null;
  /** Makes every later `readFile` of `path` read the file that is at `path` during this call. */
  pinFile(path: string): null;
  readChanges(request: ReadChangesRequest): DirectoryChanges;
  /** Returns the id of the new command. */
  spawn(request: SpawnRequest): number;
  /** Returns when the command has exited and, unless it is detached, its remaining processes have been killed. */
  wait(commandId: number): ExitStatus;
  writeStdin(request: { commandId: number; text: string }): null;
  readOutput(commandId: number): string;
  kill(commandId: number): null;
  killAll(request: null): null;
  isPortFree(port: number): boolean;
  /** Returns false if `endpoint` is in use. */
  listen(endpoint: LoopbackEndpoint): boolean;
  isListening(port: number): boolean;
}

export type CallRequest<Name extends keyof SupervisorCalls> = Parameters<SupervisorCalls[Name]>[0];
export type CallResult<Name extends keyof SupervisorCalls> = ReturnType<SupervisorCalls[Name]>;
export type CallResponse = { result: unknown } | { failure: CallFailure };

export interface CallFailure {
  /** `sandbox-state` is a system call that failed on the sandbox's files or limits. `supervisor` is a defect. */
  source: 'configuration' | 'machine' | 'sandbox-state' | 'supervisor';
  message: string;
}

export interface SpawnRequest {
  /** A script for /bin/sh. */
  script: string;
  cwd: string;
  /** Variables that are added to those of the sandbox. */
  env?: Record<string, string>;
  /** The text of standard input, which is then closed. Ignored if `keepStdinOpen` is set. */
  stdin?: string;
  /** Leaves standard input open for `writeStdin`. */
  keepStdinOpen?: boolean;
  /** In a container, the `USER` or `USER:GROUP` who runs the script instead of the default user. */
  user?: string;
  /** Leaves the processes that the script has started running when it exits. */
  detach?: boolean;
}

export interface ExitStatus {
  /** Null if a signal ended the command. */
  code: number | null;
  signal: string | null;
}

export interface WriteRequest {
  directory: string;
  files: EncodedTree;
  /** Undefined on the host, where files belong to the harness's user. */
  owner?: string;
}

export interface ReadDirectoryOptions {
  /** Relative paths that are not read, together with everything below them. They are reported as deleted. */
  skippedPaths: string[];
  /** Whether files that the directory's `.gitignore` files match are skipped. */
  appliesGitignore: boolean;
  /** Relative paths that are read even if a `.gitignore` file matches them. */
  trackedPaths: string[];
  /** The limit on the total size of the changed files. */
  maxBytes: number;
  /** The limit on the number of changed files. */
  maxFiles: number;
}

export interface ReadChangesRequest extends ReadDirectoryOptions {
  directory: string;
  /** The digest of each entry that the harness already has. */
  baseDigests: [path: string, digest: string][];
}

/** The difference between a directory and the base tree. `DirectorySnapshot` documents the fields. */
export interface DirectoryChanges {
  changedFiles: EncodedTree;
  deletedPaths: string[];
  skippedEntries: string[];
  isOverLimit: boolean;
  pathsOverLimit: string[];
}

/** A `FileTree` in a form that JSON can represent. */
type EncodedTree = [path: string, kind: FileEntry['kind'], base64: string][];

export const encodeTree = (tree: FileTree): EncodedTree =>
  Array.from(tree, ([path, { kind, content }]) => [path, kind, content.toString('base64')]);

export const decodeTree = (files: EncodedTree): FileTree =>
  new Map(files.map(([path, kind, base64]) => [path, { kind, content: Buffer.from(base64, 'base64') }]));
