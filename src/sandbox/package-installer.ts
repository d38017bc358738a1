// The environments in which an agent's npm package is installed, on the host and in a container.
import { quoteShellWord } from '../common/strings.ts';
import { NODE_IMAGE_CONTEXT } from './container/dockerfiles.ts';
import type { SandboxEnvironment } from './environment.ts';
import type { NpmPackage } from './provider.ts';

const INSTALLER_DEFAULTS: SandboxEnvironment = {
  manifestPaths: [],
  manifests: new Map(),
  installs: [],
  requires: [],
  cpus: 2,
  memory: 4096,
  processes: 1024,
};

/** Returns the path of a package's executable, given the directory in which its install script ran. */
export const getBinPath = (installDirectory: string, { bin }: NpmPackage) =>
  `${installDirectory}/node_modules/.bin/${bin}`;

/** Returns a script that installs a package in the working directory, and fails unless its executable then runs. */
export const createInstallScript = ({ name, version, bin }: NpmPackage) =>
  `npm install --prefix . --no-audit --no-fund --ignore-scripts=false ${quoteShellWord(`${name}@${version}`)} && node_modules/.bin/${bin} --version`;

/** Returns an environment whose `setup` installs `npmPackage` with the host's npm. */
export const createHostInstallerEnvironment = (npmPackage: NpmPackage): SandboxEnvironment => ({
  ...INSTALLER_DEFAULTS,
  setup: createInstallScript(npmPackage),
});

/** The environment of the container that installs a package into a volume. */
export const CONTAINER_INSTALLER_ENVIRONMENT: SandboxEnvironment = { ...INSTALLER_DEFAULTS, build: NODE_IMAGE_CONTEXT };
