// The supervisor's operations on the sandbox's loopback ports.
import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { LOOPBACK_HOST, type LoopbackEndpoint, MAX_CONNECTIONS } from './protocol.ts';

const listeningServers: Server[] = [];

/** Returns whether `server` could listen on `endpoint`. */
function tryListen(server: Server, { host, port }: LoopbackEndpoint): Promise<boolean> {
  return once(server.listen(port, host), 'listening').then(
    () => true,
    () => false,
  );
}

export async function isPortFree(port: number): Promise<boolean> {
  const server = createServer();
  return (await tryListen(server, { host: LOOPBACK_HOST, port })) && Boolean(await once(server.close(), 'close'));
}

/** Passes each connection to `endpoint` to `onConnection`, until `closeListeners`. Returns false if it is in use. */
export async function listenOnPort(
  endpoint: LoopbackEndpoint,
  onConnection: (socket: Socket) => void,
): Promise<boolean> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, onConnection);
  server.maxConnections = MAX_CONNECTIONS;
  if (!(await tryListen(server, endpoint))) return false;
  // A failed `accept` loses only that connection.
  listeningServers.push(server.on('error', () => {}));
  return true;
}

export function closeListeners(): void {
  for (const server of listeningServers.splice(0)) server.close();
}

export async function connectToPort({ host, port }: LoopbackEndpoint): Promise<Socket> {
  const socket = connect({ host, port, allowHalfOpen: true, noDelay: true });
  await once(socket, 'connect');
  return socket;
}

export function isListening(port: number): Promise<boolean> {
  return connectToPort({ host: LOOPBACK_HOST, port }).then(
    (socket) => Boolean(socket.destroy()),
    () => false,
  );
}
