import { lookup } from 'node:dns';
import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import type { LookupFunction } from 'node:net';
import type { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import { RequestError, Server } from 'proxy-chain';
import { getProxyForUrl } from 'proxy-from-env';
import type { NetworkPolicy } from '../provider.ts';
import { getLoopbackOrigin, type Sandbox, type SandboxNetwork } from '../sandbox.ts';
import { getMirrorEnvWithoutCredentials } from './machine-settings.ts';
import { isPrivateHost, lookUpPublicHost } from './public-hosts.ts';
import { watchUpstream } from './upstream-monitor.ts';

const MAX_LISTED_HOSTS = 50;
const MAX_HOSTNAME_LENGTH = 253;
/** The harness has one queue of DNS lookups, and a flood of them would delay those for the model's provider. */
const MAX_CONCURRENT_LOOKUPS = 2;

/** Returns whether one of `entries`, which have the syntax that `NetworkPolicy` describes, matches a host and port. */
export function isHostAllowed(entries: string[], hostname: string, port: number): boolean {
  const lowerCaseHostname = hostname.toLowerCase();
  return entries.some((entry) => {
    const [entryHost = '', entryPort] = entry.toLowerCase().split(':');
    const matchesPort = entryPort ? Number(entryPort) === port : port === 80 || port === 443;
    const matchesHost = entryHost.startsWith('*')
      ? lowerCaseHostname.endsWith(entryHost.slice(1))
      : lowerCaseHostname === entryHost;
    return entry === '*' || (matchesPort && matchesHost);
  });
}

/**
 * Serves an HTTP proxy on a loopback port of `sandbox` that reaches only the hosts of the policy, through this machine's
 * own proxy if it has one.
 */
export async function startAllowListProxy(
  sandbox: Sandbox,
  { trustedHosts, publicHosts = [] }: Pick<NetworkPolicy, 'trustedHosts' | 'publicHosts'>,
): Promise<SandboxNetwork> {
  const [reachedHosts, blockedHosts, failedHosts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let unlistedBlockedRequestCount = 0;
  let isOpen = true;
  /** The open connections from the sandbox, each with the agent that owns its plain HTTP upstreams. */
  const httpAgentsByConnection = new Map<Duplex, Agent>();
  const responsesByRequest = new WeakMap<IncomingMessage, ServerResponse>();
  const limitLookups = pLimit(MAX_CONCURRENT_LOOKUPS);
  const createQueuedLookup =
    (lookUpHost: LookupFunction, connection: Duplex): LookupFunction =>
    (hostname, options, callback) =>
      void limitLookups(async () => {
        if (connection.destroyed) return;
        const { promise, resolve } = Promise.withResolvers<Parameters<typeof callback>>();
        lookUpHost(hostname, options, (...result) => resolve(result));
        callback(...(await promise));
      });

  // This server never listens on a port: it receives the sandbox's connections directly.
  const proxy = new Server({
    prepareRequestFunction: ({ hostname, port, isHttp, request }) => {
      const host = `${hostname.slice(0, MAX_HOSTNAME_LENGTH)}:${port}`;
      const isTrusted = isHostAllowed(trustedHosts, hostname, port);
      if (!isTrusted && (isPrivateHost(hostname) || !isHostAllowed(publicHosts, hostname, port))) {
        if (!recordHost(blockedHosts, host)) unlistedBlockedRequestCount++;
        throw new RequestError('This host is not on the allow-list of the sandbox', 403);
      }
      recordHost(reachedHosts, host);
      watchUpstream(responsesByRequest.get(request) ?? request.socket, () => recordHost(failedHosts, host));
      const upstreamProxyUrl = getProxyForUrl(`${isHttp ? 'http' : 'https'}://${hostname}:${port}`) || null;
      const dnsLookup = createQueuedLookup(isTrusted || upstreamProxyUrl ? lookup : lookUpPublicHost, request.socket);
      const httpAgent = httpAgentsByConnection.get(request.socket);
      return { upstreamProxyUrl, dnsLookup: dnsLookup as typeof lookup, httpAgent };
    },
  });
  proxy.server.prependListener('request', (request, response) => responsesByRequest.set(request, response));

  const proxyPort = await sandbox.listen((connection) => {
    if (!isOpen) return void connection.destroy();
    const httpAgent = new Agent({ keepAlive: true });
    httpAgentsByConnection.set(connection, httpAgent);
    connection.once('close', () => {
      httpAgentsByConnection.delete(connection);
      httpAgent.destroy();
    });
    proxy.server.emit('connection', addSocketMembers(connection));
  });

  async function closeNetwork(): Promise<void> {
    isOpen = false;
    const connections = [...httpAgentsByConnection.keys()];
    await Promise.all(
      connections.map((connection) => new Promise((resolve) => connection.destroy().once('close', resolve))),
    );
  }

  return {
    env: {
      ...createProxyEnv(getLoopbackOrigin(proxyPort), [...sandbox.loopbackHosts, 'localhost']),
      ...getMirrorEnvWithoutCredentials(),
    },
    reachedHosts,
    blockedHosts,
    failedHosts,
    get unlistedBlockedRequestCount() {
      return unlistedBlockedRequestCount;
    },
    close: closeNetwork,
    [Symbol.asyncDispose]: closeNetwork,
  };
}

const createProxyEnv = (proxyUrl: string, directHosts: string[]) => ({
  HTTP_PROXY: proxyUrl,
  http_proxy: proxyUrl,
  HTTPS_PROXY: proxyUrl,
  https_proxy: proxyUrl,
  NO_PROXY: directHosts.join(),
  no_proxy: directHosts.join(),
});

/** Adds `host` to `hosts` unless that set is full, and returns whether the set then contains it. */
function recordHost(hosts: Set<string>, host: string): boolean {
  if (hosts.size < MAX_LISTED_HOSTS) hosts.add(host);
  return hosts.has(host);
}

/** Adds the members of `net.Socket` that the proxy library uses. It sets a timeout only to close a rejected connection. */
function addSocketMembers(connection: Duplex): Duplex {
  return Object.assign(connection, {
    remoteAddress: '127.0.0.1',
    readyState: 'open',
    setTimeout(delayMs: number, onTimeout?: () => void) {
      if (!onTimeout) return;
      const timer = setTimeout(onTimeout, delayMs).unref();
      connection.once('close', () => clearTimeout(timer));
    },
  });
}
