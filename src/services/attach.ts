import type { RequestListener } from 'node:http';
import { getLoopbackOrigin, type Sandbox } from '../sandbox/sandbox.ts';
import type { LoopbackEndpoint } from '../sandbox/supervisor/protocol.ts';
import { SERVICES } from './registry.ts';
import type { ServiceAccount, ServiceInstance } from './service.ts';

/** Pairs of a service's name and an account of that service. */
export type ServiceAccounts = [name: string, account: ServiceAccount][];

/** A service instance whose API is reachable inside a sandbox. */
export interface AttachedService {
  name: string;
  /** The address of the API inside the sandbox. */
  endpoint: LoopbackEndpoint;
  instance: ServiceInstance;
}

/** Creates a new account for each of the services in `names`. */
export function createServiceAccounts(names: string[]): Promise<ServiceAccounts> {
  const requestedServices = Object.entries(SERVICES).filter(([name]) => names.includes(name));
  return Promise.all(
    requestedServices.map(
      async ([name, service]): Promise<ServiceAccounts[number]> => [name, await service.createAccount()],
    ),
  );
}

/**
 * Starts an instance of each account and serves its API inside `sandbox`. The control API is not exposed there. The
 * caller must close the instances.
 */
export function attachServices(sandbox: Sandbox, accounts: ServiceAccounts): Promise<AttachedService[]> {
  return Promise.all(
    accounts.map(async ([name, account]) => {
      // An instance needs its URL, so the port is opened first and rejects connections until the instance exists.
      let apiListener: RequestListener = (_, response) => response.destroy();
      // Alipay's Python SDK supports only the default port.
      const endpoint = await sandbox.serveHttpOnDefaultPort((request, response) => apiListener(request, response));
      const instance = account.start({
        url: getLoopbackOrigin(endpoint.port, endpoint.host),
        connect: (targetPort) => sandbox.connect(targetPort),
      });
      apiListener = instance.api;
      return { name, endpoint, instance };
    }),
  );
}

/**
 * Returns the environment variables of an application: its port, public URL and data directory, and the variables of
 * each service instance.
 */
export function createApplicationEnv(
  port: number,
  dataDirectory: string,
  services: AttachedService[],
): Record<string, string> {
  const applicationEnv = { PORT: String(port), PUBLIC_URL: getLoopbackOrigin(port), DATA_DIR: dataDirectory };
  return Object.assign(applicationEnv, ...services.map(({ instance }) => instance.env));
}
