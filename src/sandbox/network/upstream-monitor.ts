import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';

/** A client that disconnects after waiting this long for an upstream has timed out. */
const MIN_CLIENT_TIMEOUT_MS = 10_000;

const isFailureStatus = (statusCode = 0) => statusCode === 429 || statusCode >= 500;

/** An idle tunnel, through which the client has sent nothing, awaits no response. */
function isAwaitingResponse(upstream?: Readable): boolean {
  if (!(upstream instanceof Socket)) return upstream === undefined;
  return upstream.connecting || (upstream.bytesWritten > 0 && upstream.bytesRead === 0);
}

/**
 * Calls `onFailure` if the upstream of one proxied request fails, and destroys that upstream when `downstream` closes.
 * `downstream` is a tunnel's socket or a plain request's response. The proxy library has no event for these failures,
 * but it pipes each upstream into `downstream`, and otherwise writes an error response of its own.
 */
export function watchUpstream(downstream: Writable, onFailure: () => void): void {
  const startedAtMs = performance.now();
  let upstream: Readable | undefined;
  let isClosed = false;
  downstream.once('pipe', (source) => {
    upstream = source;
    if (isClosed) source.destroy();
    source.prependOnceListener('error', () => isClosed || onFailure());
    if (source instanceof IncomingMessage && isFailureStatus(source.statusCode)) onFailure();
  });
  downstream.once('finish', () => upstream || isClosed || onFailure());
  downstream.prependOnceListener('close', () => {
    isClosed = true;
    if (isAwaitingResponse(upstream) && performance.now() - startedAtMs >= MIN_CLIENT_TIMEOUT_MS) onFailure();
    upstream?.destroy();
  });
}
