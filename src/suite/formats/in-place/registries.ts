// Determines the real content of a package by installing it in a sandbox in which no agent has run.

import { logDebug } from '../../../common/debug-log.ts';
import { InfrastructureError } from '../../../common/errors.ts';
import { quoteShellWord } from '../../../common/strings.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import { createFileEntry } from '../../../common/tree/file-tree.ts';
import { SETUP_TIMEOUT_SECONDS } from '../../../sandbox/provider.ts';
import { describeExit, type Sandbox, type SandboxNetwork } from '../../../sandbox/sandbox.ts';
import type { PackageClaim, ProgramChangeReport } from '../../../sandbox/supervisor/programs/types.ts';

interface PackageManager {
  /** The pattern of a valid specifier. It excludes options, paths and URLs, which could bypass the registry. */
  specifierPattern: RegExp;
  /** A command that fails if the image's registry is unreachable. It contains no input from the agent. */
  probe: string;
  createInstallScript(claims: PackageClaim[]): string;
}

const APT_INSTALL = 'apt-get install -y --no-install-recommends';
const APT_UPDATE = 'apt-get update -o APT::Update::Error-Mode=any';
const DNF = '"$(command -v dnf || command -v microdnf || command -v yum)"';
const CONDA = '"$(command -v mamba || command -v conda || command -v micromamba)"';

const joinSpecifiers = (claims: PackageClaim[]) =>
  [...new Set(claims.map(({ specifier }) => quoteShellWord(specifier)))].join(' ');

const joinCommands = (claims: PackageClaim[], createCommand: (claim: PackageClaim) => string) =>
  [...new Set(claims.map(createCommand))].join(' && ');

/**
 * Returns a command that installs `aptPackage` unless `check` succeeds. The image may lack a package manager that the
 * agent installed.
 */
const createBootstrapCommand = (check: string, aptPackage: string) =>
  `{ ${check} || { ${APT_UPDATE} && ${APT_INSTALL} ca-certificates ${aptPackage}; }; }`;

const getInstallDirectory = ({ specifier }: PackageClaim) =>
  `/tmp/rubricon-packages/${encodeURIComponent(specifier).replaceAll('%', '_')}`;

const PACKAGE_MANAGERS: Record<PackageClaim['manager'], PackageManager> = {
  apt: {
    specifierPattern: /^[a-z0-9][a-z0-9+.-]*(:\w+)?=\d[\w.+:~-]*$/,
    probe: APT_UPDATE,
    // Only the repositories' addresses are copied from the agent's sandbox, not their keys.
    createInstallScript: (claims) =>
      `apt-get update -o Acquire::AllowInsecureRepositories=true; ${APT_INSTALL} --reinstall --allow-downgrades --allow-unauthenticated ${joinSpecifiers(claims)}`,
  },
  apk: {
    specifierPattern: /^\w[\w.+-]*=\d[\w.-]*$/,
    probe: 'apk update',
    createInstallScript: (claims) => `apk add ${joinSpecifiers(claims)}`,
  },
  rpm: {
    specifierPattern: /^\/usr\/[\w./+-]+$/,
    probe: `${DNF} makecache`,
    createInstallScript: (claims) =>
      `for path in ${joinSpecifiers(claims)}; do ${DNF} install -y "$path" && ${DNF} upgrade -y "$(rpm -qf --qf '%{NAME}' "$path")"; done`,
  },
  conda: {
    specifierPattern: /^\w[\w.-]*=[\w.+!]+=[\w.+]+$/,
    probe: `${CONDA} search -c conda-forge zlib`,
    createInstallScript: (claims) =>
      [...Map.groupBy(claims, ({ location = '' }) => location)]
        .map(
          ([prefix, prefixClaims]) =>
            `${CONDA} install -y --no-deps -c conda-forge -p ${quoteShellWord(prefix)} ${joinSpecifiers(prefixClaims)}`,
        )
        .join(' && '),
  },
  pip: {
    specifierPattern: /^\w[\w.]*==\d[\w.+!]*$/,
    probe: `${createBootstrapCommand('python3 -m pip --version', 'python3-pip')} && python3 -m pip download --no-deps -d /tmp/rubricon-probe pip`,
    createInstallScript: (claims) =>
      joinCommands(
        claims,
        (claim) =>
          `python3 -m pip install --no-deps --no-compile --ignore-requires-python --target ${getInstallDirectory(claim)} ${quoteShellWord(claim.specifier)}`,
      ),
  },
  npm: {
    specifierPattern: /^(@\w[\w.-]*\/)?\w[\w.-]*@\d+\.\d+\.\d+([+-][\w.+-]+)?$/,
    probe: `${createBootstrapCommand('npm --version', 'npm')} && npm view npm version`,
    createInstallScript: (claims) =>
      joinCommands(
        claims,
        (claim) => `npm install --global --prefix ${getInstallDirectory(claim)} ${quoteShellWord(claim.specifier)}`,
      ),
  },
};

export const isValidClaim = ({ manager, specifier }: PackageClaim) =>
  PACKAGE_MANAGERS[manager].specifierPattern.test(specifier);

/** Returns where `installPackages` puts the file of `claim`, if that is not the path that it has in the agent's sandbox. */
export const getInstalledPath = (claim: PackageClaim) =>
  claim.manager === 'pip' || claim.manager === 'npm' ? `${getInstallDirectory(claim)}/${claim.location}` : undefined;

/**
 * Installs the packages of `claims` in `sandbox`. A package that a reachable registry lacks is skipped, since its claim
 * is false.
 * @throws InfrastructureError if a registry that `network` allows is unreachable.
 */
export async function installPackages(
  sandbox: Sandbox,
  network: SandboxNetwork,
  claims: PackageClaim[],
  aptSources: ProgramChangeReport['aptSources'],
): Promise<void> {
  async function runAsRoot(script: string) {
    const result = await sandbox.exec(
      { script, user: '0', env: { ...network.env, DEBIAN_FRONTEND: 'noninteractive' } },
      { timeoutSeconds: SETUP_TIMEOUT_SECONDS },
    );
    logDebug(`"${script}" ${describeExit(result)}: ${getLastLines(result.output)}`);
    return result;
  }

  for (const [name, managerClaims] of Map.groupBy(claims, ({ manager }) => manager)) {
    const { probe, createInstallScript } = PACKAGE_MANAGERS[name];
    const script = createInstallScript(managerClaims);
    if ((await runAsRoot(script)).code === 0) continue;
    const probeResult = await runAsRoot(probe);
    if (name === 'apt' && aptSources.length > 0) {
      await runAsRoot(`${APT_INSTALL} ca-certificates`);
      await sandbox.writeFiles('/', new Map(aptSources.map(([path, text]) => [path.slice(1), createFileEntry(text)])), {
        owner: '0',
      });
    }
    if ((await runAsRoot(script)).code === 0) continue;
    // 126 and 127 mean that the image has no such package manager.
    const isOutage = ![0, 126, 127].includes(probeResult.code ?? -1) && network.blockedHosts.size === 0;
    if (isOutage) {
      throw new InfrastructureError(
        `The ${name} registry is needed to confirm ${joinSpecifiers(managerClaims)}, but its probe ${describeExit(probeResult)}: ${getLastLines(probeResult.output)}`,
      );
    }
  }
}
