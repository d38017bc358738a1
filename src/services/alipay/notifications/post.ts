import { type IncomingMessage, request } from 'node:http';
import { isIPv4 } from 'node:net';
import type { Duplex } from 'node:stream';
import getRawBody from 'raw-body';
import type { ServiceNetwork } from '../../service.ts';
import type { Delivery } from '../controls-schema.ts';
import { SIMULATOR_LIMITS } from '../limits.ts';
import type { FormFields } from './form.ts';

export type PostResult = Pick<Delivery, 'state' | 'status' | 'body' | 'error'>;

const MAX_LOGGED_BODY_LENGTH = 1024;

/**
 * Posts `form` to the application, and returns the outcome without throwing. Untrusted code chooses `notifyUrl`, so
 * only its port and path are used, and only on the loopback interface of the application's sandbox.
 */
export async function postForm(
  network: ServiceNetwork,
  notifyUrl: string,
  form: FormFields,
  { signal, timeoutMs }: { signal: AbortSignal; timeoutMs: number },
): Promise<PostResult> {
  const url = URL.canParse(notifyUrl) ? new URL(notifyUrl) : undefined;
  if (url?.protocol !== 'http:' || !isLoopback(url.hostname)) {
    return { state: 'undeliverable', error: 'notify_url must be an http URL on a loopback host' };
  }

  let socket: Duplex | undefined;
  let status: number | undefined;
  const abortRequest = () => socket?.destroy(new Error('The response timed out'));
  const timer = setTimeout(abortRequest, timeoutMs).unref();
  signal.addEventListener('abort', abortRequest);
  try {
    signal.throwIfAborted();
    socket = network.connect(Number(url.port || 80));
    const response = await sendRequest(socket, url, new URLSearchParams(form).toString());
    status = response.statusCode;
    const body = (await getRawBody(response, { limit: SIMULATOR_LIMITS.deliveryResponseBytes })).toString();
    const state = status === 200 && body === 'success' ? 'acknowledged' : 'rejected';
    return { state, status, body: body.slice(0, MAX_LOGGED_BODY_LENGTH) };
  } catch (error) {
    return { state: status === undefined ? 'failed' : 'rejected', status, error: String(error) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abortRequest);
    socket?.destroy();
  }
}

function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'));
}

function sendRequest(socket: Duplex, url: URL, body: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    // The stream can fail or close before the request attaches its own listeners.
    socket.on('error', reject).on('close', () => reject(new Error('The connection closed with no response')));
    request(
      {
        createConnection: () => socket,
        method: 'POST',
        path: url.pathname + url.search,
        headers: {
          host: url.host,
          connection: 'close',
          'content-type': 'application/x-www-form-urlencoded; charset=utf-8',
          'content-length': Buffer.byteLength(body),
        },
      },
      resolve,
    )
      .on('error', reject)
      .end(body);
  });
}
