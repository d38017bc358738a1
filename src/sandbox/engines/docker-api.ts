import { once } from 'node:events';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { getErrorMessage, InfrastructureError, NonRetryableError } from '../../common/errors.ts';
import { isObject, tryParseJson } from '../../common/json.ts';
import { interruptSignal } from '../../common/process.ts';
import { decodeBuildLog } from './buildkit-trace.ts';
import { parseEngineJson } from './engine.ts';

/** The N of the newest API version 1.N that the tests have run against. */
const MAX_MINOR_VERSION = 55;

/** A `Readable` is a tar archive, and anything else is sent as JSON. */
type RequestBody = Readable | object;

/** One line of the response to a build, a pull or a load. */
interface ProgressEvent {
  id?: string;
  stream?: string;
  aux?: unknown;
  errorDetail?: { message?: string };
}

/** The engine responded with an error status. */
export class EngineResponseError extends InfrastructureError {}

/** Rethrows a failure of the connection to the engine. */
export function rethrowConnectionError(cause: unknown): never {
  if (interruptSignal.aborted) throw new NonRetryableError(getErrorMessage(interruptSignal.reason), { cause });
  throw new InfrastructureError(`The connection to the engine failed: ${getErrorMessage(cause)}`, { cause });
}

const readText = (response: IncomingMessage) => text(response).catch(rethrowConnectionError);

async function createResponseError(response: IncomingMessage): Promise<Error> {
  const body = await readText(response);
  const json = tryParseJson(body);
  return new EngineResponseError(
    `The engine responded with status ${response.statusCode}: ${isObject(json) ? json.message : body.trim()}`,
  );
}

/**
 * A minimal client for Docker's API on a Unix socket. Every failure is an InfrastructureError. The dockerode library is
 * not an option, because its SSH dependency cannot be bundled as an ES module.
 */
export class DockerApi {
  readonly #socketPath: string;
  /** The N of the negotiated version 1.N. */
  readonly minorVersion: number | undefined;

  private constructor(socketPath: string, minorVersion: number | undefined) {
    this.#socketPath = socketPath;
    this.minorVersion = minorVersion;
  }

  /** Uses the engine's version of the API, or the newest tested one if the engine is newer and still accepts it. */
  static async connect(socketPath: string): Promise<DockerApi> {
    const versions = await new DockerApi(socketPath, undefined).requestJson<Record<string, string>>('GET', '/version');
    const [newestVersion = 0, oldestVersion = 0] = [versions.ApiVersion, versions.MinAPIVersion].map(
      (version) => Number(version?.split('.')[1]) || undefined,
    );
    if (!newestVersion) throw new InfrastructureError('The engine reports no ApiVersion');
    return new DockerApi(socketPath, Math.max(oldestVersion, Math.min(newestVersion, MAX_MINOR_VERSION)));
  }

  #createRequest(path: string, options: RequestOptions) {
    const prefix = this.minorVersion === undefined ? '' : `/v1.${this.minorVersion}`;
    return request({ ...options, socketPath: this.#socketPath, path: prefix + path, agent: false }).on(
      'error',
      () => {},
    );
  }

  /**
   * Sends a request to `path`, which excludes the version prefix, and returns the response with its body unread.
   *
   * @throws EngineResponseError if the status is 300 or more.
   */
  async sendRequest(method: string, path: string, body?: RequestBody, signal?: AbortSignal): Promise<IncomingMessage> {
    const headers = { 'content-type': body instanceof Readable ? 'application/x-tar' : 'application/json' };
    const clientRequest = this.#createRequest(path, { method, headers, signal });
    if (body instanceof Readable) pipeline(body, clientRequest).catch(() => {});
    else clientRequest.end(JSON.stringify(body));
    const [response] = (await once(clientRequest, 'response').catch(rethrowConnectionError)) as [IncomingMessage];
    if ((response.statusCode ?? 500) < 300) return response;
    throw await createResponseError(response);
  }

  async requestText(...args: Parameters<DockerApi['sendRequest']>): Promise<string> {
    return readText(await this.sendRequest(...args));
  }

  async requestJson<Response>(...args: Parameters<DockerApi['sendRequest']>): Promise<Response> {
    return parseEngineJson(await this.requestText(...args));
  }

  /**
   * Requests a build, a pull or a load. The engine responds to these with status 200 at once, and reports a failure in
   * the stream of events that follows.
   *
   * @returns Whether an event reported a failure, and the text of all events.
   */
  async followProgress(path: string, body?: Readable, signal = interruptSignal) {
    const response = await this.requestText('POST', path, body, AbortSignal.any([signal, interruptSignal]));
    const events = (response.match(/[^\r\n]+/g) ?? []).map((line) => parseEngineJson<ProgressEvent>(line));
    const parts = events.map(({ id, stream = '', aux, errorDetail }) => {
      if (errorDetail) return `\n${errorDetail.message}`;
      return id === 'moby.buildkit.trace' && typeof aux === 'string' ? decodeBuildLog(aux) : stream;
    });
    return { hasFailed: events.some(({ errorDetail }) => errorDetail), output: parts.join('') };
  }

  /** Returns the connection that carries the standard streams of a container that has not started. */
  attachContainer(name: string): Promise<Socket> {
    const path = `/containers/${name}/attach?stream=1&stdin=1&stdout=1&stderr=1`;
    return new Promise<Socket>((resolve, reject) => {
      this.#createRequest(path, { method: 'POST', headers: { connection: 'Upgrade', upgrade: 'tcp' } })
        .on('upgrade', (_response, socket) => resolve(socket))
        .on('response', ({ statusCode }) => reject(new Error(`the attach request received status ${statusCode}`)))
        .on('error', reject)
        .end();
    }).catch(rethrowConnectionError);
  }
}
