import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { createAlipayAccount } from './account.ts';
import { startAlipayInstance } from './instance.ts';
import { createAlipaySandboxKeys } from './sandbox-keys.ts';

const LOOPBACK_HOST = '127.0.0.1';
const CONTROLS_PATH_PREFIX = /^\/controls(?=$|[/?])/;

interface GatewayServer {
  /** The origin of the API. */
  url: string;
  controlsUrl: string;
  close(): Promise<void>;
}

/**
 * Serves one simulator instance on loopback, with its control API under `/controls`.
 *
 * @param options.port The port to listen on, or 0 for any free port.
 * @param options.keysFile Receives the account's keys and certificates, and is readable only by its owner.
 * @throws If the port is in use or the file cannot be written.
 */
export async function serveGateway({ port, keysFile }: { port: number; keysFile: string }): Promise<GatewayServer> {
  const account = await createAlipayAccount();
  const server = createServer().listen(port, LOOPBACK_HOST);
  await once(server, 'listening');
  // An origin omits port 80, as Alipay's Python SDK requires.
  const url = new URL(`http://${LOOPBACK_HOST}:${(server.address() as AddressInfo).port}`).origin;
  const instance = startAlipayInstance(account, { url, connect: (targetPort) => connect(targetPort, LOOPBACK_HOST) });
  server.on('request', (request, response) => {
    if (!request.url || !CONTROLS_PATH_PREFIX.test(request.url)) return instance.api(request, response);
    request.url = request.url.replace(CONTROLS_PATH_PREFIX, '');
    instance.controls(request, response);
  });

  const close = () =>
    new Promise<void>((resolve) => {
      instance.close();
      server.close(() => resolve()).closeAllConnections();
    });
  const keys = {
    ...createAlipaySandboxKeys(instance.env),
    app_cert: account.certificates.app.pem,
    alipay_public_cert: account.certificates.alipay.pem,
    alipay_root_cert: account.certificates.root.pem,
  };
  try {
    await writePrivateFile(keysFile, `${JSON.stringify(keys, null, 2)}\n`);
  } catch (error) {
    await close();
    throw error;
  }
  return { url, controlsUrl: `${url}/controls`, close };
}

async function writePrivateFile(path: string, text: string): Promise<void> {
  await using file = await open(path, 'w', 0o600);
  // The mode argument of `open` does not apply to an existing file.
  await file.chmod(0o600);
  await file.writeFile(text);
}
