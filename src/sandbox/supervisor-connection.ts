import { addAbortSignal, type Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { getErrorMessage, InfrastructureError, InputError } from '../common/errors.ts';
import { getLastLines } from '../common/subprocess.ts';
import type { SupervisorChannel } from './channel.ts';
import { SandboxKilledError, SandboxStateError } from './errors.ts';
import { Multiplexer } from './supervisor/multiplexer.ts';
import {
  type CallFailure,
  type CallRequest,
  type CallResponse,
  type CallResult,
  type LoopbackEndpoint,
  MAX_CONNECTIONS,
  type SupervisorCalls,
} from './supervisor/protocol.ts';

/** The timeout of every call except `wait`. For the first call, it includes the start of the container. */
const CALL_TIMEOUT_SECONDS = 180;
const SHUTDOWN_TIMEOUT_MS = 20_000;
const MAX_STDERR_LENGTH = 4000;
const UNCAUGHT_EXCEPTION_EXIT_CODE = 1;

interface ConnectionOptions {
  /** Omitted for a supervisor that is the channel's own process. */
  container?: {
    /** Returns the supervisor's exit code, or undefined if the container ended first, as when the engine fails. */
    parseExitCode(stderr: string): number | undefined;
    /** Returns the error for a supervisor that ended before its first response, if the configuration is the cause. */
    findConfigError(stderr: string): InputError | undefined;
    isEngineResponsive(): Promise<boolean>;
    /** Whether commands may run as root, who has access to the supervisor's process and streams. */
    allowsRoot: boolean;
  };
  callTimeoutSeconds?: number;
}

/** The reason for which the harness disconnected from a supervisor that was still running. */
interface DisconnectReason {
  message: string;
  isTimeout: boolean;
}

/** The harness's end of the connection to one supervisor. It attributes each failure of a call to its cause. */
export class SupervisorConnection {
  readonly #channel: SupervisorChannel;
  readonly #options: ConnectionOptions;
  readonly #multiplexer: Multiplexer;
  /** Resolves to undefined if the channel failed. */
  readonly #channelExitCode: Promise<number | undefined>;
  readonly #listenersByPath = new Map<string, (connection: Duplex) => void>();
  #stderr = '';
  #hasEnded = false;
  #hasResponded = false;
  #hasSpawnedCommand = false;
  #disconnectReason?: DisconnectReason;
  /** Set once the supervisor is lost. It resolves to a factory for the error of each affected call. */
  #lossDiagnosis?: Promise<(callName: string) => Error>;

  constructor(channel: SupervisorChannel, options: ConnectionOptions = {}) {
    this.#channel = channel;
    this.#options = options;
    this.#multiplexer = new Multiplexer(channel.stdout, channel.stdin, {
      firstStreamId: 1,
      onStream: (stream, path) => (this.#listenersByPath.get(path) ?? (() => stream.destroy()))(stream),
      onProtocolError: ({ message }) => this.#disconnect({ message, isTimeout: false }),
    });
    channel.stderr.on('data', (chunk) => {
      this.#stderr = (this.#stderr + chunk).slice(-MAX_STDERR_LENGTH);
    });
    this.#channelExitCode = channel.exitCode
      .catch((error) => {
        this.#stderr += `\n${getErrorMessage(error)}`;
        return undefined;
      })
      .finally(() => this.#endStreams());
  }

  /**
   * Makes one of the `SupervisorCalls` and returns its result.
   *
   * @param signal Aborted when the calling sandbox closes.
   * @throws SandboxKilledError if code in the sandbox caused the failure.
   * @throws InputError if the image or its limits caused it.
   * @throws InfrastructureError if the engine or the machine caused it, or `signal` is aborted.
   */
  async call<Name extends keyof SupervisorCalls>(
    name: Name,
    request: CallRequest<Name>,
    signal?: AbortSignal,
  ): Promise<CallResult<Name>> {
    const body = JSON.stringify(request);
    const timer = name === 'wait' ? undefined : this.#startCallTimer();
    let response: CallResponse;
    // A command can kill the supervisor before the response to `spawn` is sent.
    if (name === 'spawn' && !signal?.aborted) this.#hasSpawnedCommand = true;
    try {
      response = JSON.parse(await text(this.openStream(`/call/${name}`, signal).end(body)));
    } catch (cause) {
      // If the supervisor has been lost, a call that is pending when its sandbox closes reports that loss instead.
      if (signal?.aborted && !this.#lossDiagnosis)
        throw new InfrastructureError(`The sandbox was closed during "${name}"`, { cause });
      if (!this.#hasEnded)
        this.#disconnect({ message: `Invalid response: ${getErrorMessage(cause)}`, isTimeout: false });
      this.#lossDiagnosis ??= this.#diagnoseLoss();
      throw (await this.#lossDiagnosis)(name);
    } finally {
      clearInterval(timer);
    }
    this.#hasResponded = true;
    if ('failure' in response) throw this.#createCallError(name, response.failure);
    if (name === 'reset') this.#hasSpawnedCommand = false;
    return response.result as CallResult<Name>;
  }

  /**
   * Opens a stream to `path` of the supervisor, which is destroyed when `signal` is aborted.
   *
   * @throws InfrastructureError if the connection has ended, or the reason of `signal` if it is already aborted.
   */
  openStream(path: string, signal?: AbortSignal): Duplex {
    signal?.throwIfAborted();
    if (this.#hasEnded) throw new InfrastructureError('The sandbox has ended');
    const stream = this.#multiplexer.openStream(path);
    return signal ? addAbortSignal(signal, stream) : stream;
  }

  /**
   * Passes each connection to `endpoint` of the sandbox to `onConnection`, until `signal` is aborted.
   *
   * @returns False if the endpoint is in use.
   */
  async listen(
    endpoint: LoopbackEndpoint,
    onConnection: (connection: Duplex) => void,
    signal?: AbortSignal,
  ): Promise<boolean> {
    const path = `/accept/${endpoint.host}/${endpoint.port}`;
    if (this.#listenersByPath.has(path)) return false;
    let connectionCount = 0;
    this.#listenersByPath.set(path, (connection) => {
      // A connection can outlive its socket in the sandbox, so the supervisor's limit does not bound this count.
      if (connectionCount >= 2 * MAX_CONNECTIONS) return void connection.destroy();
      connectionCount++;
      connection.once('close', () => connectionCount--);
      onConnection(signal ? addAbortSignal(signal, connection) : connection);
    });
    const removeListener = () => this.#listenersByPath.delete(path);
    let isListening = false;
    try {
      isListening = await this.call('listen', endpoint, signal);
      return isListening;
    } finally {
      if (isListening && !signal?.aborted) signal?.addEventListener('abort', removeListener);
      else removeListener();
    }
  }

  /** Returns the error for a failure that the sandbox's files, processes or ports caused. */
  createStateError(message: string): Error {
    return new (this.#hasSpawnedCommand ? SandboxStateError : InfrastructureError)(message);
  }

  /** Sets whether the connection keeps the harness's event loop alive. */
  setReferenced(isReferenced: boolean): void {
    this.#channel.setReferenced?.(isReferenced);
  }

  /**
   * Closes the supervisor's standard input, which makes it kill every command and exit.
   *
   * @returns Whether it exited with code 0 within the timeout. If not, the caller must clean up after it.
   */
  async close(): Promise<boolean> {
    this.#channel.stdin.destroy();
    const timer = setTimeout(this.#channel.abort, this.#disconnectReason ? 0 : SHUTDOWN_TIMEOUT_MS);
    return (await this.#channelExitCode.finally(() => clearTimeout(timer))) === 0;
  }

  /** Counts interval ticks instead of elapsed time, so that time during which the harness is suspended is excluded. */
  #startCallTimer(): NodeJS.Timeout {
    const { callTimeoutSeconds = CALL_TIMEOUT_SECONDS } = this.#options;
    const message = `The supervisor did not respond within ${callTimeoutSeconds} seconds`;
    let tickCount = 0;
    return setInterval(
      () => ++tickCount === callTimeoutSeconds && this.#disconnect({ message, isTimeout: true }),
      1000,
    ).unref();
  }

  #disconnect(reason: DisconnectReason): void {
    this.#disconnectReason ??= reason;
    this.#endStreams();
  }

  #endStreams(): void {
    this.#hasEnded = true;
    this.#multiplexer.destroyStreams(new InfrastructureError('The sandbox has ended'));
  }

  #createCallError(callName: string, failure: CallFailure): Error {
    if (failure.source === 'configuration') return new InputError(failure.message);
    const message = `The sandbox failed at "${callName}": ${failure.message}`;
    if (failure.source === 'sandbox-state') return this.createStateError(message);
    return new (failure.source === 'machine' ? InfrastructureError : Error)(message);
  }

  async #diagnoseLoss(): Promise<(callName: string) => Error> {
    await this.close();
    const { container } = this.#options;
    const disconnectReason = this.#disconnectReason;
    const stderr = getLastLines(this.#stderr);
    const channelExitCode = await this.#channelExitCode;
    // After a disconnect the harness itself has ended the channel, so the exit code says nothing about the cause.
    const exitCode = disconnectReason ? undefined : container ? container.parseExitCode(stderr) : channelExitCode;
    const exitSummary = channelExitCode === undefined ? 'The connection ended' : `It exited with ${channelExitCode}`;
    const reason = `${disconnectReason?.message ?? exitSummary}. ${stderr}`.trim();

    const configError = this.#hasResponded ? undefined : container?.findConfigError(stderr);
    if (configError) return () => configError;
    if (this.#hasResponded && (await this.#isCausedByCommand(exitCode)))
      return () => new SandboxKilledError(`The code in the sandbox has killed the sandbox. ${reason}`);
    if (this.#hasResponded && exitCode === UNCAUGHT_EXCEPTION_EXIT_CODE)
      return (callName) => new Error(`The supervisor crashed during "${callName}". ${reason}`);
    return (callName) => new InfrastructureError(`The sandbox was lost during "${callName}". ${reason}`);
  }

  async #isCausedByCommand(exitCode = 0): Promise<boolean> {
    const { container } = this.#options;
    const isSignal = exitCode >= 128;
    // Even before any command, a patch's files can exhaust a container's memory.
    if (!this.#hasSpawnedCommand) return isSignal && container !== undefined;
    // A command can stop the supervisor, or leave more files than it can read in time.
    if (this.#disconnectReason?.isTimeout) return container?.isEngineResponsive() ?? true;
    return isSignal || (Boolean(container?.allowsRoot) && (exitCode > 0 || this.#disconnectReason !== undefined));
  }
}
