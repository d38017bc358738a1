// The supervisor runs inside a sandbox and executes the harness's calls. When its standard input closes, however the
// harness ended, it kills every command and exits, which also removes a container.
import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { forceRemoveDirectory } from '../../common/filesystem.ts';
import { pipeBidirectional } from '../../common/network.ts';
import { prepareWorkspace, resolveAccount } from './accounts.ts';
import { classifyCallFailure } from './call-failure.ts';
import { CommandRunner } from './command-runner.ts';
import { pinFile, readChanges, readFileAsBase64, replaceDirectory, unpinFiles, writeFiles } from './files.ts';
import { Multiplexer } from './multiplexer.ts';
import { closeListeners, connectToPort, isListening, isPortFree, listenOnPort } from './ports.ts';
import { programHandlers } from './program-calls.ts';
import type { CallRequest, CallResponse, CallResult, SupervisorCalls } from './protocol.ts';
import { enforceStorageLimit } from './storage-limit.ts';

// A container's supervisor receives `--storage MIB`. A host supervisor receives `--remove DIRECTORY`.
const { storage: storageLimitMib, remove: hostRootDirectory } = parseArgs({
  options: { storage: { type: 'string' }, remove: { type: 'string' } },
}).values;
const storageLimitBytes = storageLimitMib === undefined ? undefined : Number(storageLimitMib) * 2 ** 20;
const commandRunner = new CommandRunner(storageLimitBytes);
if (storageLimitBytes) {
  void enforceStorageLimit(storageLimitBytes, commandRunner.userIds, () =>
    commandRunner.killAll(`over ${storageLimitMib} MiB were written to disk`),
  );
}

type CallHandlers = {
  [Name in keyof SupervisorCalls]: (
    request: CallRequest<Name>,
  ) => CallResult<Name> extends null ? unknown : CallResult<Name> | Promise<CallResult<Name>>;
};

const callHandlers: CallHandlers = {
  ...programHandlers,
  ping: () => null,
  prepareWorkspace,
  assertUserExists: (user) => void resolveAccount(user),
  async reset(directory) {
    await commandRunner.reset();
    closeListeners();
    unpinFiles();
    await forceRemoveDirectory(directory);
  },
  writeFiles,
  replaceDirectory,
  readFile: ({ path, maxBytes }) => readFileAsBase64(path, maxBytes),
  pinFile,
  readChanges,
  spawn: (request) => commandRunner.spawn(request),
  wait: (commandId) => commandRunner.getCommand(commandId).exit,
  writeStdin: ({ commandId, text }) => commandRunner.getCommand(commandId).writeStdin(text),
  readOutput: (commandId) => commandRunner.getCommand(commandId).output.toString(),
  kill: (commandId) => commandRunner.getCommand(commandId).kill(),
  killAll: () => commandRunner.killAll(),
  isPortFree,
  listen: ({ host, port }) =>
    listenOnPort({ host, port }, (socket) =>
      pipeBidirectional(socket, multiplexer.openStream(`/accept/${host}/${port}`)),
    ),
  isListening,
};

async function handleCall(name: keyof SupervisorCalls, stream: Duplex): Promise<CallResponse> {
  try {
    // Without the option, reaching the end of the request would destroy the stream.
    const request = await json(stream.iterator({ destroyOnReturn: false }));
    return { result: (await callHandlers[name](request as never)) ?? null };
  } catch (error) {
    return { failure: classifyCallFailure(error, hostRootDirectory ?? '/') };
  }
}

async function handleStream(stream: Duplex, path: string): Promise<void> {
  const [, streamKind, target = '', port] = path.split('/');
  if (streamKind === 'call') {
    stream.end(JSON.stringify(await handleCall(target as keyof SupervisorCalls, stream)));
  } else {
    await connectToPort({ host: target, port: Number(port) }).then(
      (socket) => pipeBidirectional(stream, socket),
      () => stream.destroy(),
    );
  }
}

async function shutDown(exitCode: number): Promise<void> {
  await commandRunner.killAll();
  if (hostRootDirectory) await forceRemoveDirectory(hostRootDirectory);
  process.exit(exitCode);
}

process.stdin.once('close', () => shutDown(0));
// In a container the signal is ignored, because it comes from a root command that terminates processes by name.
process.on('SIGTERM', () => storageLimitBytes || shutDown(128 + constants.signals.SIGTERM));
// By default this signal opens Node's debugger to every process in the sandbox.
process.on('SIGUSR1', () => {});

const multiplexer: Multiplexer = new Multiplexer(process.stdin, process.stdout, {
  firstStreamId: 2,
  onStream: handleStream,
  onProtocolError(error) {
    throw error;
  },
});
