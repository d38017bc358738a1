import { mkdir, mkdtemp } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { memoizeByKey } from '../../common/collections.ts';
import { computeDigest } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import { getCachePath, populateCacheDirectory } from '../../common/filesystem.ts';
import { runProgram } from '../../common/subprocess.ts';
import { BuildError, retryBuild } from '../build-failures.ts';
import { getCpuKey } from '../cpu-key.ts';
import type { SandboxEnvironment } from '../environment.ts';
import { rethrowAsInfrastructureError } from '../errors.ts';
import { CA_VARIABLES, MIRROR_VARIABLES, PROXY_VARIABLES, pickEnvVariables } from '../network/machine-settings.ts';
import { createHostInstallerEnvironment, getBinPath } from '../package-installer.ts';
import { type SandboxProvider, SETUP_TIMEOUT_SECONDS } from '../provider.ts';
import { describeExit, Sandbox } from '../sandbox.ts';
import { acquireSupervisor, releaseSupervisor } from './supervisor-pool.ts';

const getNetworkEnv = () => pickEnvVariables([...PROXY_VARIABLES, ...MIRROR_VARIABLES, ...CA_VARIABLES]);

const copyDirectory = (source: string, destination: string) => runProgram('cp', ['-a', `${source}/.`, destination]);

/**
 * Creates a provider that runs commands as plain processes in temporary directories. It hides no file and filters no
 * traffic.
 *
 * @param notify Receives a message for each installation.
 */
export function createHostProvider(notify: (message: string) => void): SandboxProvider {
  const ensureDependencies = memoizeByKey(
    (environment: SandboxEnvironment) =>
      retryBuild(() => installDependencies(environment, notify).catch(rethrowAsInfrastructureError)),
    getDependencyDirectory,
  );
  return {
    kind: 'host',
    description: 'the host, which hides no file',
    async assertSupported({ requires, external }) {
      if (external) throw new InputError('it runs only in its own image. Use --sandbox container');
      for (const program of requires) {
        if (await which(program, { nothrow: true })) continue;
        throw new InputError(`the host sandbox needs "${program}" on the PATH. Install it, or use --sandbox container`);
      }
    },
    prepareEnvironment: (environment) => ensureDependencies(environment).then(() => undefined),
    async createSandbox(environment) {
      await ensureDependencies(environment);
      const sandbox = await createEmptySandbox();
      try {
        if (environment.setup) await copyDirectory(getDependencyDirectory(environment), sandbox.directories.workspace);
        return sandbox;
      } catch (error) {
        await sandbox.close();
        throw error;
      }
    },
    async installPackage(npmPackage) {
      const environment = createHostInstallerEnvironment(npmPackage);
      await ensureDependencies(environment);
      const binPath = getBinPath(getDependencyDirectory(environment), npmPackage);
      return { id: npmPackage.name, binPath, nodePath: process.execPath };
    },
    openNetwork: async () => ({
      env: getNetworkEnv(),
      reachedHosts: new Set(),
      blockedHosts: new Set(),
      unlistedBlockedRequestCount: 0,
      failedHosts: new Set(),
      close: async () => {},
      [Symbol.asyncDispose]: async () => {},
    }),
    forwardPort: async () => {},
  };
}

async function createEmptySandbox(): Promise<Sandbox> {
  const supervisor = await acquireSupervisor();
  const sandboxDirectory = await mkdtemp(join(supervisor.rootDirectory, 'sandbox-'));
  const directories = {
    workspace: join(sandboxDirectory, 'workspace'),
    home: join(sandboxDirectory, 'home'),
    tmp: join(sandboxDirectory, 'tmp'),
    scratch: join(sandboxDirectory, 'scratch'),
  };
  await Promise.all(Object.values(directories).map((directory) => mkdir(directory)));
  return new Sandbox(supervisor.connection, {
    directories,
    env: { TMPDIR: directories.tmp },
    destroy: () => releaseSupervisor(supervisor, sandboxDirectory),
  });
}

/** Returns the cache directory for the result of `setup`. It depends on the ABI, because it may hold native modules. */
function getDependencyDirectory({ setup, manifests, installs }: SandboxEnvironment): string {
  const cacheKey = computeDigest([setup, manifests, installs, process.platform, getCpuKey(), process.versions.modules]);
  return getCachePath('installs', cacheKey.slice(0, 24));
}

/** Runs `environment.setup` and caches the files that it creates, unless they are cached already. */
async function installDependencies(environment: SandboxEnvironment, notify: (message: string) => void): Promise<void> {
  const { setup, manifests } = environment;
  if (!setup) return;
  await populateCacheDirectory(getDependencyDirectory(environment), async (stagingDirectory) => {
    notify(`Installing: ${setup}`);
    await using sandbox = await createEmptySandbox();
    const { workspace } = sandbox.directories;
    await sandbox.writeFiles(workspace, manifests);
    // No agent has modified these manifests, so the installation may use the user's own settings and download cache.
    const execResult = await sandbox.exec(
      { script: setup, env: { ...getNetworkEnv(), HOME: homedir() } },
      { timeoutSeconds: SETUP_TIMEOUT_SECONDS },
    );
    if (execResult.code !== 0)
      throw new BuildError(`"${setup}" ${describeExit(execResult)}`, execResult.output, execResult.signal === null);
    await sandbox.removePaths(workspace, [...manifests.keys()]);
    await copyDirectory(workspace, stagingDirectory);
  });
}
