// The proxy, package mirrors and certificates of the machine that runs the harness, which builds and sandboxes inherit.
import { existsSync, readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';

const addLowerCaseNames = (...names: string[]) => names.flatMap((name) => [name, name.toLowerCase()]);

export const PROXY_VARIABLES = addLowerCaseNames('HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY');
export const MIRROR_VARIABLES = [...addLowerCaseNames('NPM_CONFIG_REGISTRY'), 'PIP_INDEX_URL'];
export const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE'];

const PEM_CERTIFICATE_PATTERN = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Returns the harness's environment variables that are among `names` and are not empty. */
export function pickEnvVariables(names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}

export const removeUrlCredentials = (url: string) => url.replace(/\/\/[^/]*@/, '//');

/** Returns the mirror variables for a container in which untrusted code runs, and which must not see a password. */
export function getMirrorEnvWithoutCredentials(): Record<string, string> {
  const entries = Object.entries(pickEnvVariables(MIRROR_VARIABLES));
  return Object.fromEntries(entries.map(([name, url]) => [name, removeUrlCredentials(url)]));
}

/**
 * Returns the certificates in the files that `CA_VARIABLES` name, followed by Node's public roots, in PEM format.
 * Returns undefined if those variables name no file.
 */
export function readCaBundle(): string | undefined {
  const paths = new Set(Object.values(pickEnvVariables(CA_VARIABLES)).filter((path) => existsSync(path)));
  if (paths.size === 0) return undefined;
  const certificates = [...paths].flatMap((path) => readFileSync(path, 'utf8').match(PEM_CERTIFICATE_PATTERN) ?? []);
  return `${[...new Set([...certificates, ...rootCertificates])].join('\n')}\n`;
}
