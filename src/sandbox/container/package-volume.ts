import { createReadStream, createWriteStream } from 'node:fs';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { computeDigest } from '../../common/digest.ts';
import { quoteShellWord } from '../../common/strings.ts';
import { BuildError } from '../build-failures.ts';
import { startAllowListProxy } from '../network/allow-list.ts';
import { MIRROR_VARIABLES, pickEnvVariables } from '../network/machine-settings.ts';
import { CONTAINER_INSTALLER_ENVIRONMENT, createInstallScript, getBinPath } from '../package-installer.ts';
import { type InstalledPackage, type NpmPackage, SETUP_TIMEOUT_SECONDS } from '../provider.ts';
import { describeExit, type Sandbox } from '../sandbox.ts';
import { NODE_PREFIX } from './dockerfiles.ts';
import type { RestoreOrCreate } from './remote-cache.ts';

export const PACKAGE_MOUNT_PATH = '/opt/rubricon-agent';
const PACKAGE_DIRECTORY = `${PACKAGE_MOUNT_PATH}/installed`;
/** The file in `PACKAGE_DIRECTORY` that marks a complete installation. */
const MARKER_NAME = 'done';

/** Wraps a script that populates the volume so that it is skipped if another run has completed it in the meantime. */
const guardWithMarker = (script: string) =>
  `test -e ${MARKER_NAME} || { rm -rf ./* && ${script} && : >${MARKER_NAME}; }`;

interface VolumeOptions {
  /** Creates a sandbox of `CONTAINER_INSTALLER_ENVIRONMENT` in which the package's volume is writable. */
  createInstallerSandbox(installedPackage: InstalledPackage): Promise<Sandbox>;
  restoreOrCreate: RestoreOrCreate;
  notify(message: string): void;
}

/**
 * Installs a package, with a copy of Node, into a named volume that the container of any task can mount read-only. A
 * volume that is already complete is reused.
 *
 * @throws BuildError if the installation fails.
 */
export async function installPackageInVolume(
  npmPackage: NpmPackage,
  { createInstallerSandbox, restoreOrCreate, notify }: VolumeOptions,
): Promise<InstalledPackage> {
  const id = `rubricon-${npmPackage.bin}-${computeDigest([npmPackage, CONTAINER_INSTALLER_ENVIRONMENT]).slice(0, 24)}`;
  const installedPackage = {
    id,
    binPath: getBinPath(PACKAGE_DIRECTORY, npmPackage),
    nodePath: `${PACKAGE_DIRECTORY}/node/bin/node`,
  };
  await using sandbox = await createInstallerSandbox(installedPackage);

  /** Runs `script` in the package's directory, under a lock that excludes other runs. */
  async function runScript(script: string, env?: Record<string, string>): Promise<void> {
    const execResult = await sandbox.exec(
      { script: `cd ${PACKAGE_DIRECTORY} && flock . bash -c ${quoteShellWord(script)}`, env },
      { timeoutSeconds: SETUP_TIMEOUT_SECONDS },
    );
    if (execResult.code === 0) return;
    const summary = `Installing ${npmPackage.name} ${describeExit(execResult)}`;
    throw new BuildError(summary, execResult.output, execResult.signal === null);
  }

  /** Runs a script that opens `socketPath`, while `transferData` serves the harness's end of that connection. */
  async function runStreamingScript(
    createScript: (socketPath: string) => string,
    transferData: (connection: Duplex) => Promise<void>,
  ): Promise<void> {
    let transfer: Promise<void> | undefined;
    const port = await sandbox.listen((connection) => {
      transfer = transferData(connection);
      transfer.catch(() => connection.destroy());
    });
    await runScript(createScript(`/dev/tcp/127.0.0.1/${port}`));
    await transfer;
  }

  if (await sandbox.readFile(`${PACKAGE_DIRECTORY}/${MARKER_NAME}`, 0)) return installedPackage;
  await sandbox.createDirectory(PACKAGE_DIRECTORY);
  await restoreOrCreate(id, {
    async create() {
      notify(`Installing ${npmPackage.name}@${npmPackage.version}`);
      // No agent runs in this sandbox, so it may reach any host and use the mirrors' credentials.
      await using network = await startAllowListProxy(sandbox, { trustedHosts: ['*'] });
      const script = `cp -a ${NODE_PREFIX} node && PATH=$PWD/node/bin:$PATH && ${createInstallScript(npmPackage)}`;
      await runScript(guardWithMarker(script), { ...network.env, ...pickEnvVariables(MIRROR_VARIABLES) });
    },
    writeArchive: (path) =>
      runStreamingScript(
        (socketPath) => `tar -c --exclude ./${MARKER_NAME} . >${socketPath}`,
        (connection) => pipeline(connection, createWriteStream(path)),
      ),
    readArchive: (path) =>
      runStreamingScript(
        (socketPath) => guardWithMarker(`{ tar -x && cat >/dev/null; } <${socketPath}`),
        (connection) => pipeline(createReadStream(path), connection),
      ),
  });
  return installedPackage;
}
