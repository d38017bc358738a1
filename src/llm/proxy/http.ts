// Reads the agent's HTTP requests, and writes the responses that the proxy generates itself.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import getRawBody from 'raw-body';
import { getErrorMessage } from '../../common/errors.ts';
import { isObject, type JsonObject, tryParseJson } from '../../common/json.ts';

/** Applies to a request body both before and after decompression. */
const MAX_BODY_BYTES = 32 * 2 ** 20;

/** The error response to a request that the proxy does not forward. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

type Decompressor = (body: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

const DECOMPRESSORS = new Map<string, Decompressor>([
  ['gzip', promisify(zlib.gunzip)],
  ['deflate', promisify(zlib.inflate)],
  ['br', promisify(zlib.brotliDecompress)],
  ['zstd', promisify(zlib.zstdDecompress)],
]);

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  const decompressBody = DECOMPRESSORS.get(encoding);
  if (!decompressBody && encoding !== 'identity') throw new HttpError(415, `Cannot decode ${encoding}. Use gzip`);
  try {
    const body = await getRawBody(request, { limit: MAX_BODY_BYTES });
    return decompressBody ? await decompressBody(body, { maxOutputLength: MAX_BODY_BYTES }) : body;
  } catch (error) {
    const isTooLarge = error instanceof RangeError || (isObject(error) && error.status === 413);
    if (isTooLarge) throw new HttpError(413, `The request is over ${MAX_BODY_BYTES} bytes`);
    throw new HttpError(400, getErrorMessage(error));
  }
}

/**
 * Reads, decompresses and parses the body of `request`.
 *
 * @throws {HttpError} If the body has an unsupported encoding, is too large, or is not a JSON object.
 */
export async function readJsonBody(request: IncomingMessage): Promise<JsonObject> {
  const body = tryParseJson(new TextDecoder().decode(await readBody(request)));
  if (!isObject(body)) throw new HttpError(400, 'The request is not a JSON object');
  return body;
}

/** Returns the value of each header and query parameter in which the official SDKs send a key. */
export function listRequestApiKeys({ headers, url = '' }: IncomingMessage): unknown[] {
  const queryKey = new URLSearchParams(url.split('?')[1]).get('key');
  return [headers['x-api-key'], headers['x-goog-api-key'], headers.authorization?.replace(/^Bearer /i, ''), queryKey];
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Sends an error in a format that the SDKs of all supported APIs can display. */
export function sendHttpError(response: ServerResponse, { status, message }: HttpError): void {
  const error = { type: 'proxy_error', code: status, message: `Rubricon's model proxy: ${message}` };
  sendJson(response, status, { type: 'error', error });
}
