import type { Duplex } from 'node:stream';

/** The messages of git, curl, apt, pip, npm, Maven, Gradle and container engines for a server or network failure. */
const NETWORK_FAILURE_PATTERNS = [
  /\bE(AI_AGAIN|NOTFOUND|TIMEDOUT|CONNRE(SET|FUSED)|(NET|HOST)UNREACH)\b|UnknownHostException/,
  /could not resolve (host|proxy|')|temporary failure (in name resolution|resolving)|no such host|name or service not known/i,
  /connection (refused|reset|timed out)|(failed|unable) to connect to|network is unreachable/i,
  /(read|connect|operation) timed out|i\/o timeout|TLS handshake timeout|early EOF|RPC failed; curl/i,
  /(returned error:|status( code)?:?|HTTP( error)?|\bcode E|too many) ?(429|50[0234])\b/i,
  /\b(429|50[0234]):? +(Too Many Requests|Internal Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out)|toomanyrequests/i,
];

/** Whether a failed command's `output` shows an outage. Never pass output that an agent can influence. */
export const isNetworkFailure = (output: string) => NETWORK_FAILURE_PATTERNS.some((pattern) => pattern.test(output));

/** Pipes two connections into each other. When one closes, the other is closed once its pending writes are flushed. */
export function pipeBidirectional(firstStream: Duplex, secondStream: Duplex): void {
  pipeAndClose(firstStream, secondStream);
  pipeAndClose(secondStream, firstStream);
}

function pipeAndClose(source: Duplex, destination: Duplex): void {
  function closeDestination(): void {
    if (destination.writableFinished) destination.destroy();
    else destination.once('finish', () => destination.destroy()).end();
  }
  // An error also emits `close`, so it needs no handling of its own.
  source.on('error', () => {}).on('close', closeDestination);
  if (source.destroyed) closeDestination();
  else source.pipe(destination);
}
