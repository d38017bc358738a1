import { getProxyForUrl } from 'proxy-from-env';
import { getErrorMessage } from '../../common/errors.ts';
import { MIRROR_VARIABLES, pickEnvVariables } from '../../sandbox/network/machine-settings.ts';
import type { Sandbox, SandboxNetwork } from '../../sandbox/sandbox.ts';

const MAX_CHECKED_URLS = 10;
const CHECK_TIMEOUT_MS = 30_000;
const SETTINGS_TIMEOUT_SECONDS = 60;
/** Prints the lines of configuration files in which a tool can name its package registries. */
const PRINT_REGISTRY_SETTINGS =
  'grep -hsiE "registry|index[-_]url|RegistryServer" .npmrc .yarnrc.yml pip.conf requirements*.txt "$HOME/.npmrc" /etc/pip.conf';

/**
 * Selects the lines of a setup's output whose URLs are worth checking. Unlike `isNetworkFailure`, it decides nothing by
 * itself, so it can match any line with an error status or code, and can be applied to output that the tool controls.
 */
const NETWORK_ERROR_LINE_PATTERN = /^.*\b(5\d\d|429|E(CONN[A-Z]+|TIMEDOUT|NOTFOUND|AI_AGAIN))\b.*$/gm;

const parseUrls = (text: string) =>
  (text.match(/https?:\/\/[^\s'"<>()]*[\w/]/g) ?? []).flatMap((url) => URL.parse(url) ?? []);

const getHostAndPort = ({ hostname, port, protocol }: URL) =>
  `${hostname}:${port || (protocol === 'http:' ? 80 : 443)}`;

/** Returns `HOST:PORT` of the mirrors that this machine, the arm or the tool's files name. They may be private. */
export async function findConfiguredRegistries(sandbox: Sandbox, env: Record<string, string>): Promise<string[]> {
  const { output } = await sandbox.exec(
    { script: `cd "$RUBRICON_TOOL" && ${PRINT_REGISTRY_SETTINGS}`, env },
    { timeoutSeconds: SETTINGS_TIMEOUT_SECONDS },
  );
  const variables = Object.entries({ ...pickEnvVariables(MIRROR_VARIABLES), ...env });
  const mirrors = variables.flatMap(([name, value]) => (/registry|index|goproxy/i.test(name) ? value : []));
  return parseUrls([output, ...mirrors].join('\n')).map(getHostAndPort);
}

/**
 * Determines whether a package registry is failing, after a tool's setup has failed.
 *
 * @param network The network that the setup used. Undefined for the host sandbox, which does not see its traffic.
 * @param output What the setup printed. It only selects URLs, which the harness then requests itself, so that a tool
 *   cannot fake an outage.
 * @returns A clause that describes the outage, or undefined if there is none.
 */
export async function findRegistryOutage(
  network: SandboxNetwork | undefined,
  output: string,
): Promise<string | undefined> {
  const [failedHost] = network?.failedHosts ?? [];
  if (failedHost) return `the connection to ${failedHost} failed`;
  const printedUrls = parseUrls(output.match(NETWORK_ERROR_LINE_PATTERN)?.join('\n') ?? '').filter(
    (url) => network?.reachedHosts.has(getHostAndPort(url)) ?? true,
  );
  // The proxy does not see the status of a response inside a TLS connection.
  const rootUrls = [...(network?.reachedHosts ?? [])].flatMap((host) =>
    host.endsWith(':443') ? parseUrls(`https://${host}/`) : [],
  );
  const urls = new Set([...printedUrls.toReversed(), ...rootUrls].map(({ origin, pathname }) => origin + pathname));
  return (await Promise.all([...urls].slice(0, MAX_CHECKED_URLS).map(findUrlFailure))).find(Boolean);
}

/** Requests `url`, and describes the failure if it is unreachable or responds with status 429 or 5xx. */
async function findUrlFailure(url: string): Promise<string | undefined> {
  const { Agent, ProxyAgent, request } = await import('undici');
  const { host } = new URL(url);
  const proxyUrl = getProxyForUrl(url);
  const dispatcher = proxyUrl ? new ProxyAgent({ uri: proxyUrl, proxyTunnel: true }) : new Agent();
  try {
    const { statusCode } = await request(url, { dispatcher, signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
    return statusCode >= 500 || statusCode === 429 ? `${host} responds with HTTP ${statusCode}` : undefined;
  } catch (error) {
    return `${host} cannot be reached: ${getErrorMessage(error)}`;
  } finally {
    await dispatcher.destroy();
  }
}
