import type { IncomingHttpHeaders, OutgoingHttpHeaders, RequestListener } from 'node:http';
import getRawBody from 'raw-body';
import { getErrorMessage } from '../../common/errors.ts';
import { isObject, type JsonObject, tryParseJson } from '../../common/json.ts';
import { SIMULATOR_LIMITS, SimulatorLimitError } from './limits.ts';

/** An HTTP request whose body has been read into memory. */
export interface BufferedRequest {
  method: string;
  /** The path and query exactly as they were sent. */
  target: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface BufferedResponse {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string;
}

/** An error that is sent to the client with the HTTP status `status`. */
export class HttpStatusError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function createJsonResponse(status: number, body: string, headers: OutgoingHttpHeaders = {}): BufferedResponse {
  return { status, headers: { 'content-type': 'application/json; charset=utf-8', ...headers }, body };
}

/** Returns undefined unless `text` is a JSON object. An empty string counts as `{}`. */
export function parseJsonObject(text: string): JsonObject | undefined {
  const value = tryParseJson(text || '{}');
  return isObject(value) ? value : undefined;
}

/**
 * Creates a listener that never throws: an error of `handle` becomes a JSON response.
 *
 * @param closeSignal Drops all open and future connections when it is aborted.
 * @param handle Returns the response, or undefined to drop the connection.
 */
export function createRequestListener(
  closeSignal: AbortSignal,
  handle: (request: BufferedRequest) => Promise<BufferedResponse | undefined>,
): RequestListener {
  return async (request, response) => {
    const dropConnection = () => void response.destroy();
    if (closeSignal.aborted) return dropConnection();
    closeSignal.addEventListener('abort', dropConnection);
    try {
      const { method = 'GET', url: target = '', headers } = request;
      const body = (await getRawBody(request, { limit: SIMULATOR_LIMITS.requestBytes })).toString();
      const url = URL.parse(target, 'http://localhost');
      if (!url) throw new HttpStatusError(400, 'The path is malformed');
      const result = await handle({ method, target, url, headers, body });
      if (result) response.writeHead(result.status, result.headers).end(result.body);
      else dropConnection();
    } catch (error) {
      if (response.headersSent) return dropConnection();
      // The rest of the body may be unread, so the connection cannot serve another request.
      const result = createJsonResponse(getErrorStatus(error), JSON.stringify({ error: getErrorMessage(error) }), {
        connection: 'close',
      });
      response.writeHead(result.status, result.headers).end(result.body);
    } finally {
      closeSignal.removeEventListener('abort', dropConnection);
    }
  };
}

function getErrorStatus(error: unknown): number {
  if (error instanceof SimulatorLimitError) return 429;
  // Both HttpStatusError and the errors of raw-body have a `status` property.
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : 500;
}
