import { existsSync } from 'node:fs';
import { memoizeByKey } from '../../common/collections.ts';
import { computeDigest } from '../../common/digest.ts';
import { InfrastructureError, InputError } from '../../common/errors.ts';
import { pipeBidirectional } from '../../common/network.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { getLastLines } from '../../common/subprocess.ts';
import { retryBuild } from '../build-failures.ts';
import type { ContainerEngine } from '../engines/engine.ts';
import type { SandboxEnvironment } from '../environment.ts';
import { rethrowAsInfrastructureError } from '../errors.ts';
import { startAllowListProxy } from '../network/allow-list.ts';
import { getMirrorEnvWithoutCredentials } from '../network/machine-settings.ts';
import { CONTAINER_INSTALLER_ENVIRONMENT } from '../package-installer.ts';
import type { InstalledPackage, NpmPackage, RemoteCache, SandboxProvider } from '../provider.ts';
import { describeExit, type Sandbox } from '../sandbox.ts';
import { createImageStore, type ImageStoreOptions } from './image-store.ts';
import { removeOrphanedContainers } from './orphan-cleanup.ts';
import { installPackageInVolume, PACKAGE_MOUNT_PATH } from './package-volume.ts';
import { createArchiveCache } from './remote-cache.ts';
import { startContainerSandbox } from './start-container.ts';

const REGISTRIES_TIMEOUT_SECONDS = 60;

export interface ContainerProviderOptions extends ImageStoreOptions {
  remoteCache?: RemoteCache;
}

/**
 * Creates a provider whose sandboxes are containers of `engine`, and starts removing containers that earlier runs left.
 *
 * @param notify Receives progress messages about builds and installations.
 */
export function createContainerProvider(
  engine: ContainerEngine,
  options: ContainerProviderOptions,
  notify: (message: string) => void,
): SandboxProvider {
  void removeOrphanedContainers(engine);
  const restoreOrCreate = createArchiveCache(options.remoteCache, notify);
  const imageStore = createImageStore(engine, options, notify, restoreOrCreate);

  async function createSandbox(
    environment: SandboxEnvironment,
    installedPackage?: InstalledPackage,
    mountMode: 'ro' | 'rw' = 'ro',
  ): Promise<Sandbox> {
    const volumes = installedPackage ? [`${installedPackage.id}:${PACKAGE_MOUNT_PATH}:${mountMode}`] : [];
    return startContainerSandbox(engine, environment, await imageStore.ensureImage(environment), volumes);
  }

  /** Runs `environment.registries` in a new sandbox, so that no agent can influence which hosts are trusted. */
  async function queryRegistryHosts(environment: SandboxEnvironment): Promise<string[]> {
    const script = environment.registries;
    if (!script) return [];
    await using sandbox = await createSandbox(environment);
    const execResult = await sandbox
      .exec({ script, env: getMirrorEnvWithoutCredentials() }, { timeoutSeconds: REGISTRIES_TIMEOUT_SECONDS })
      .catch(rethrowAsInfrastructureError);
    if (execResult.code !== 0) {
      const message = `environment.registries "${script}" ${describeExit(execResult)}: ${getLastLines(execResult.output)}`;
      // The command has no network, so only a timeout can be an infrastructure error.
      throw new (execResult.timedOut ? InfrastructureError : InputError)(message);
    }
    const urls = execResult.output.match(/^https?:\/\/\S+/gm) ?? [];
    return urls.flatMap((url) => URL.parse(url)?.host ?? []);
  }

  const getRegistryHosts = memoizeByKey((environment: SandboxEnvironment) =>
    retryInfrastructureErrors(() => queryRegistryHosts(environment)),
  );

  const createInstallerSandbox = (installedPackage: InstalledPackage) =>
    createSandbox(CONTAINER_INSTALLER_ENVIRONMENT, installedPackage, 'rw');
  const installPackage = (npmPackage: NpmPackage) =>
    retryBuild(() =>
      installPackageInVolume(npmPackage, { createInstallerSandbox, restoreOrCreate, notify }).catch(
        rethrowAsInfrastructureError,
      ),
    );

  const { description, storageDirectory } = engine;
  return {
    kind: 'container',
    description,
    storageDirectory: storageDirectory && existsSync(storageDirectory) ? storageDirectory : undefined,
    // A container supports every environment.
    assertSupported: async () => {},
    prepareEnvironment: (environment) => imageStore.ensureImage(environment).then(({ tag, Id }) => `${tag} ${Id}`),
    createSandbox,
    installPackage: memoizeByKey(installPackage, computeDigest),
    async openNetwork(sandbox, { trustedHosts, publicHosts, registriesFrom }) {
      const registryHosts = registriesFrom ? await getRegistryHosts(registriesFrom) : [];
      return startAllowListProxy(sandbox, { trustedHosts: [...trustedHosts, ...registryHosts], publicHosts });
    },
    async forwardPort(clientSandbox, serverSandbox, port, host) {
      await clientSandbox.listen(
        (connection) => pipeBidirectional(connection, serverSandbox.connect(port, host)),
        port,
        host,
      );
    },
  };
}
