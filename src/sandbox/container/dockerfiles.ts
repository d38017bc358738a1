// The Dockerfiles of the images that the harness builds. Their text is hashed into the images' tags.
import { quoteShellWord } from '../../common/strings.ts';
import { createFileEntry, type FileTree } from '../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../environment.ts';
import { CA_VARIABLES, MIRROR_VARIABLES } from '../network/machine-settings.ts';
import type { SandboxDirectories } from '../sandbox.ts';

const USER_ID = 1000;
/** The unprivileged user who runs commands in every image that is not external. */
export const SANDBOX_USER = `${USER_ID}:${USER_ID}`;
export const CONTAINER_DIRECTORIES: SandboxDirectories = {
  workspace: '/workspace',
  home: '/home/sandbox',
  tmp: '/tmp',
  scratch: '/run/rubricon',
};
export const SUPERVISOR_COMMAND =
  '/opt/rubricon/node --snapshot-blob /opt/rubricon/startup.blob /opt/rubricon/supervisor.mjs';
/** The prefix at which the image of `NODE_IMAGE_CONTEXT` has Node. */
export const NODE_PREFIX = '/opt/node';

/** The built-in modules that the supervisor imports, which its startup snapshot holds. */
const PRELOADED_MODULES = ['crypto', 'events', 'fs/promises', 'net', 'stream', 'timers/promises', 'util'];

const formatRunInstruction = (script: string) => `RUN ${JSON.stringify(['/bin/sh', '-ec', script])}`;
const joinLines = (...lines: (string | false | undefined)[]) => `${lines.filter(Boolean).join('\n')}\n`;

const CA_INSTRUCTIONS = joinLines(
  'COPY ca.pem /etc/rubricon-ca.pem',
  `ENV ${CA_VARIABLES.map((name) => `${name}=/etc/rubricon-ca.pem`).join(' ')}`,
);

const INSTALL_NODE_SOURCE = `import asyncio, rattler
async def main():
    specs = ['nodejs=26', 'ripgrep']
    records = await rattler.solve(['conda-forge'], specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, '${NODE_PREFIX}', show_progress=False)
asyncio.run(main())
`;

const NODE_DOCKERFILE = joinLines(
  'ARG BASE_IMAGE',
  'FROM $BASE_IMAGE',
  'ARG PIP_INDEX_URL',
  'RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates python3-venv',
  'COPY install-node.py /',
  'RUN python3 -m venv /venv && /venv/bin/pip install -q py-rattler==0.30.2 && /venv/bin/python /install-node.py',
);

/**
 * The build context of an image with conda-forge's Node and ripgrep, from which both the supervisor and agents get their
 * Node. Debian's Node is too old, and this build includes every library except libc, so a copy runs in other images.
 */
export const NODE_IMAGE_CONTEXT: FileTree = new Map([
  ['install-node.py', createFileEntry(INSTALL_NODE_SOURCE)],
  ['Dockerfile', createFileEntry(NODE_DOCKERFILE)],
]);

/**
 * Gives `ARG NODE_IMAGE` in the Dockerfile of a task's build context the value `nodeImage`.
 *
 * @returns `context` itself if the Dockerfile has no such line.
 */
export function bindNodeImage(context: FileTree, nodeImage: string): FileTree {
  const dockerfile = String(context.get('Dockerfile')?.content);
  const boundDockerfile = dockerfile.replace(/^\s*ARG[ \t]+NODE_IMAGE(?=\s*$)/im, `$&=${nodeImage}`);
  return boundDockerfile === dockerfile
    ? context
    : new Map(context).set('Dockerfile', createFileEntry(boundDockerfile));
}

/** Returns a Dockerfile that makes `baseImage` trust the certificates in the context's `ca.pem`. */
export const createCaDockerfile = (baseImage: string) => joinLines(`FROM ${baseImage}`, CA_INSTRUCTIONS);

/**
 * Returns the Dockerfile of the supervisor's runtime in /opt/rubricon: the Node of `nodeImage` with its own dynamic
 * loader and libraries, so that it runs in any image, even one with another libc.
 *
 * That Node has no built-in startup snapshot, which would make it the slowest part of starting a container, so one is
 * built here. It omits the code cache, because Node rejects a snapshot with a code cache on a CPU with other features,
 * and images move between machines.
 */
export const createRuntimeDockerfile = (nodeImage: string) =>
  joinLines(
    `FROM ${nodeImage}`,
    formatRunInstruction(`mkdir -p /opt/rubricon/lib && cd /opt/rubricon/lib
cp -L ${NODE_PREFIX}/bin/node $(ldd ${NODE_PREFIX}/bin/node | grep -o '/[^ ]*') . && mv ld-* ld.so
printf '#!/bin/sh\\nL=/opt/rubricon/lib\\nexec $L/ld.so --library-path $L $L/node --openssl-config=/dev/null "$@"\\n' >../node
chmod 755 ../node
echo '${JSON.stringify(PRELOADED_MODULES)}.forEach((name) => require(name))' >/preload.js
echo '${JSON.stringify({ builder: '/preload.js', withoutCodeCache: true })}' >/snapshot.json
../node --snapshot-blob ../startup.blob --build-snapshot-config /snapshot.json`),
  );

interface EnvironmentDockerfileOptions {
  /** The task's own image, or the base image. */
  baseImage: string;
  /** The image that `createRuntimeDockerfile` describes. */
  runtimeImage: string;
  /** Whether the build context contains `ca.pem`. */
  hasCaBundle: boolean;
}

/**
 * Returns the Dockerfile of the image from which containers of `environment` start. It adds the supervisor and, unless
 * the image is external, an unprivileged user and the dependencies.
 */
export function createEnvironmentDockerfile(
  environment: SandboxEnvironment,
  { baseImage, runtimeImage, hasCaBundle }: EnvironmentDockerfileOptions,
): string {
  const { external } = environment;
  return joinLines(
    `FROM ${baseImage}`,
    !external && 'USER 0',
    `COPY --from=${runtimeImage} /opt/rubricon /opt/rubricon`,
    hasCaBundle && CA_INSTRUCTIONS,
    external
      ? external.buildScript && joinLines('USER 0', formatRunInstruction(external.buildScript))
      : formatWorkspaceInstructions(environment),
    // This comes last, so that a new supervisor does not invalidate the builder's cache of the dependencies.
    'COPY supervisor.mjs /opt/rubricon/',
  );
}

/** Returns the instructions that create the sandbox's user and directories, and run `setup` as that user. */
function formatWorkspaceInstructions({ setup, manifests }: SandboxEnvironment): string {
  const { workspace, home, scratch } = CONTAINER_DIRECTORIES;
  const manifestPaths = [...manifests.keys()].map(quoteShellWord).join(' ');
  return joinLines(
    formatRunInstruction(`mkdir -p ${workspace} ${home} ${scratch} && chown -R ${SANDBOX_USER} ${workspace} ${home}
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/passwd || echo 'sandbox:x:${SANDBOX_USER}::${home}:/bin/sh' >>/etc/passwd
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/group || echo 'sandbox:x:${USER_ID}:' >>/etc/group`),
    `ENV HOME=${home} LANG=C.UTF-8`,
    `WORKDIR ${workspace}`,
    setup &&
      joinLines(
        ...MIRROR_VARIABLES.map((name) => `ARG ${name}`),
        manifests.size > 0 && `COPY --chown=${SANDBOX_USER} manifests/ ./`,
        `USER ${SANDBOX_USER}`,
        `RUN ${JSON.stringify(['/bin/sh', '-c', `(\n${setup}\n) && rm -f -- ${manifestPaths}`])}`,
        'USER 0',
      ),
  );
}
