import type { SandboxEnvironment } from './environment.ts';
import type { Sandbox, SandboxNetwork } from './sandbox.ts';

/** The timeout of any command that installs dependencies, an agent or a tool. */
export const SETUP_TIMEOUT_SECONDS = 900;

/** Creates sandboxes of one kind, and caches what they are made from. */
export interface SandboxProvider {
  kind: 'container' | 'host';
  /** Names the engine and its version, or the host, for display. */
  description: string;
  /** The directory in which the engine stores images, if it is on this machine. */
  storageDirectory?: string;

  /**
   * Checks, without building or installing anything, that this provider can support `environment`.
   *
   * @throws InputError if it cannot. The message is a clause that the caller prefixes with the task's id.
   */
  assertSupported(environment: SandboxEnvironment): Promise<void>;

  /**
   * Builds the image of `environment` or installs its dependencies, unless the result is cached.
   *
   * @returns `TAG ID` of the image, or undefined on the host.
   * @throws InputError if a build or `setup` fails on every attempt with no sign of an outage.
   * @throws InfrastructureError if the engine, a registry or the machine fails.
   */
  prepareEnvironment(environment: SandboxEnvironment): Promise<string | undefined>;

  /**
   * Creates a sandbox whose workspace holds only the dependencies of `environment`. A container has no network egress
   * until `openNetwork` is called. The caller must dispose the sandbox.
   *
   * @param installedPackage A result of `installPackage`, to make available in the sandbox.
   * @throws The errors of `prepareEnvironment`, which it calls if necessary.
   */
  createSandbox(environment: SandboxEnvironment, installedPackage?: InstalledPackage): Promise<Sandbox>;

  /**
   * Installs an agent's npm package once, for use in every environment.
   *
   * @throws InputError if the installation fails on every attempt with no sign of an outage.
   * @throws InfrastructureError if the engine, a registry or the machine fails.
   */
  installPackage(npmPackage: NpmPackage): Promise<InstalledPackage>;

  /**
   * Lets the commands of `sandbox` that receive the returned `env` reach the hosts of `policy`, until the returned
   * network is closed. The host provider enforces no policy.
   *
   * @throws InputError if the `registries` command of `policy.registriesFrom` fails.
   */
  openNetwork(sandbox: Sandbox, policy: NetworkPolicy): Promise<SandboxNetwork>;

  /**
   * Forwards connections to the loopback `port` of `clientSandbox` to the same port of `serverSandbox`. Host sandboxes
   * share their ports, so the host provider does nothing.
   *
   * @param host The loopback address in both sandboxes. Defaults to 127.0.0.1.
   * @throws InfrastructureError if `port` is in use in `clientSandbox`.
   */
  forwardPort(clientSandbox: Sandbox, serverSandbox: Sandbox, port: number, host?: string): Promise<void>;
}

/**
 * The hosts that a sandbox may reach. An entry is `HOST` or `*.DOMAIN`, optionally followed by `:PORT`, and allows
 * ports 80 and 443 if it names no port. The entry `*` allows every host and port.
 */
export interface NetworkPolicy {
  /** Hosts that the user has allowed, which may have private addresses. */
  trustedHosts: string[];
  /** Hosts that a task or a tool requests, which are reachable only at public addresses. */
  publicHosts?: string[];
  /** An environment whose package registries, which its `registries` command prints, are also trusted. */
  registriesFrom?: SandboxEnvironment;
}

/**
 * Stores archives of images and installed packages between runs on ephemeral machines. Either method may throw, in which
 * case the run continues without the cache.
 */
export interface RemoteCache {
  /**
   * Copies the entry `cacheKey` to the file `path`.
   *
   * @returns Whether the entry exists.
   */
  restore(cacheKey: string, path: string): Promise<boolean>;
  /** Stores the file `path` as the entry `cacheKey`. */
  save(cacheKey: string, path: string): Promise<void>;
}

export interface NpmPackage {
  name: string;
  version: string;
  /** The name of the package's executable in `node_modules/.bin`. */
  bin: string;
}

/** An installed npm package. Its paths are valid in a sandbox that was created with it. */
export interface InstalledPackage {
  /** For containers, the name of the volume that holds the package. */
  id: string;
  /** The package's executable. */
  binPath: string;
  /** A Node executable that can run it. */
  nodePath: string;
}
