import { once } from 'node:events';
import { getErrorMessage, InputError } from '../../common/errors.ts';
import { installInterruptHandlers } from '../../common/process.ts';
import { serveGateway } from '../../services/alipay/standalone.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';

const MAX_PORT = 65535;

/** Serves the Alipay simulator until the process is interrupted. */
export async function executeGatewayCommand({ port, keys: keysFile }: { port: string; keys: string }): Promise<number> {
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new InputError(`--port must be a number from 0 to ${MAX_PORT}, but it is "${port}".`);
  }
  const interrupted = once(installInterruptHandlers(), 'abort');
  const gateway = await serveGateway({ port: Number(port), keysFile }).catch((error) => {
    throw new InputError(`Cannot serve the gateway: ${getErrorMessage(error)}`, { cause: error });
  });
  printLine(`Gateway: ${gateway.url}\nControls: ${gateway.controlsUrl}\nKeys: ${keysFile}`);
  await interrupted;
  await gateway.close();
  return EXIT_CODES.ok;
}
