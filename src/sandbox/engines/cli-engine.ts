import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';
import { getErrorMessage, InfrastructureError, InputError, NonRetryableError } from '../../common/errors.ts';
import { createDisposableDirectory } from '../../common/filesystem.ts';
import { interruptSignal } from '../../common/process.ts';
import { getLastLines, runProgram } from '../../common/subprocess.ts';
import { writeTree } from '../../common/tree/disk.ts';
import { BuildError } from '../build-failures.ts';
import { spawnChannel } from '../channel.ts';
import {
  type ContainerEngine,
  type ContainerSpec,
  type EngineName,
  type ImageInfo,
  ignoreEngineFailure,
  parseEngineJson,
} from './engine.ts';

const MAX_OUTPUT_BYTES = 256 << 20;

/** The output of `info`: Docker's fields, then Podman's, since `docker` may be Podman under another name. */
interface EngineInfo {
  NCPU?: number;
  CpuCfsQuota?: boolean;
  ServerVersion?: string;
  ServerErrors?: string[];
  DockerRootDir?: string;
  ClientInfo?: { Context?: string };
  host?: { cpus?: number; cgroupControllers?: string[] };
  version?: { Version?: string };
  store?: { graphRoot?: string };
}

/**
 * Connects to Docker or Podman through its own command, which applies the user's contexts and registry logins.
 *
 * @throws InfrastructureError if the engine does not respond.
 */
export async function connectCliEngine(program: EngineName): Promise<ContainerEngine> {
  const runCommand = async (...args: string[]) => String(await runProgram(program, args));
  const queryJson = async <Value>(...args: string[]) => parseEngineJson<Value>(await runCommand(...args));
  const info = await queryJson<EngineInfo>('info', '--format', '{{json .}}');
  const cpuCount = Number(info.NCPU ?? info.host?.cpus);
  if (!(cpuCount > 0)) throw new InfrastructureError(info.ServerErrors?.[0] ?? 'it does not respond');
  const isPodman = Boolean(info.host);
  // Both engines reject a limit that they cannot apply, and systemd often withholds this controller from a rootless one.
  const supportsCpuLimit = info.CpuCfsQuota ?? info.host?.cgroupControllers?.includes('cpu') ?? true;
  const env = {
    ...process.env,
    // Only the engine's default builder can read the engine's images and add its result to them.
    BUILDX_BUILDER: info.ClientInfo?.Context,
    // An attestation has a timestamp, so with the containerd image store it would give each build another image id.
    BUILDX_NO_DEFAULT_ATTESTATIONS: '1',
    BUILDKIT_PROGRESS: 'plain',
  };

  /** Runs a command that can take minutes, and that is therefore killed if the harness is interrupted. */
  const runLongCommand = (args: string[], signal = interruptSignal) =>
    promisify(execFile)(program, args, {
      env,
      signal: AbortSignal.any([signal, interruptSignal]),
      maxBuffer: MAX_OUTPUT_BYTES,
    }).then(
      ({ stdout }) => stdout,
      (cause) => {
        if (interruptSignal.aborted) throw new NonRetryableError(getErrorMessage(interruptSignal.reason));
        const output = `${cause.stdout}\n${cause.stderr}`.trim() || getErrorMessage(cause);
        if (args[0] === 'build') throw new BuildError(`${program} build failed`, output);
        throw new InfrastructureError(`${program} ${args[0]} failed: ${getLastLines(output)}`, { cause });
      },
    );

  return {
    cpuCount,
    description: `${program} ${info.ServerVersion ?? info.version?.Version}`,
    storageDirectory: info.DockerRootDir ?? info.store?.graphRoot,
    inspectImage: (tag) =>
      queryJson<ImageInfo[]>('image', 'inspect', tag).then(([image]) => image, ignoreEngineFailure),
    saveImage: async (tag, archivePath) => void (await runLongCommand(['save', '--output', archivePath, tag])),
    loadImage: async (archivePath) => void (await runLongCommand(['load', '--quiet', '--input', archivePath])),
    async pullImage(reference, tag) {
      await runLongCommand(['pull', '--quiet', reference]);
      await runCommand('tag', reference, tag);
    },
    async pushImage(tag, targetReference) {
      if (isPodman)
        throw new InputError("Pushing images requires Docker, which reports an image's digest in the registry.");
      await runCommand('tag', tag, targetReference);
      // `RepoDigests` abbreviates Docker Hub's names, and with the containerd image store it holds the local digest.
      const [, digest] = /\bdigest: (sha256:[0-9a-f]{64})/.exec(await runLongCommand(['push', targetReference])) ?? [];
      if (!digest) throw new InfrastructureError(`Docker reports no digest for ${targetReference}`);
      return `${targetReference.slice(0, targetReference.lastIndexOf(':'))}@${digest}`;
    },
    async buildImage({ tag, context, baseImage, inheritedVariables, signal }) {
      await using directory = await createDisposableDirectory();
      writeTree(directory.path, context);
      // The variables are passed by name, so that a proxy's password does not appear on the command line.
      const buildArgs = repeatFlag('--build-arg', [`BASE_IMAGE=${baseImage}`, ...inheritedVariables]);
      const options = ['--network', 'host', '--force-rm', '--tag', tag, ...buildArgs];
      await runLongCommand(['build', ...options, directory.path], signal);
    },
    // Podman leaves a file named `oom` in its working directory.
    startContainer: (spec) => spawnChannel(program, createRunArgs(spec, supportsCpuLimit), { cwd: tmpdir() }),
    async listUnstartedContainers(labelName) {
      const filters = repeatFlag('--filter', ['status=created', `label=${labelName}`]);
      const ids = (await runCommand('ps', '--all', '--quiet', ...filters)).match(/\w+/g) ?? [];
      const readLabel = (id: string) =>
        queryJson<{ Config: { Labels: Record<string, string> } }[]>('inspect', id).then(
          ([container]) => container?.Config.Labels[labelName],
          ignoreEngineFailure,
        );
      return Promise.all(ids.map(async (id) => ({ id, labelValue: await readLabel(id) })));
    },
    removeContainer: async (nameOrId) => void (await runCommand('rm', '--force', nameOrId)),
  };
}

const repeatFlag = (flag: string, values: string[]) => values.flatMap((value) => [flag, value]);
const formatAssignments = (values: Record<string, string>) =>
  Object.entries(values).map(([name, value]) => `${name}=${value}`);

function createRunArgs(spec: ContainerSpec, supportsCpuLimit: boolean): string[] {
  const { privileges, memoryBytes } = spec;
  return [
    ...['run', '--rm', '--interactive', '--name', spec.name, '--log-driver', 'none', '--network', 'none'],
    ...repeatFlag('--label', formatAssignments(spec.labels)),
    ...repeatFlag('--volume', spec.volumes),
    ...(supportsCpuLimit ? ['--cpus', `${spec.cpuLimit}`] : []),
    ...['--pids-limit', `${spec.maxProcessCount}`, '--shm-size', `${spec.sharedMemoryBytes}`],
    ...['--memory', `${memoryBytes}`, '--memory-swap', `${memoryBytes}`],
    ...(privileges.kind === 'restricted'
      ? [
          '--security-opt',
          'no-new-privileges',
          '--cap-drop',
          'ALL',
          ...repeatFlag('--cap-add', privileges.capabilities),
          ...repeatFlag('--sysctl', formatAssignments(privileges.sysctls)),
        ]
      : []),
    ...(privileges.kind === 'privileged' ? ['--privileged'] : []),
    ...['--user', '0:0', '--entrypoint', '/bin/sh', spec.image, '-c', spec.script],
  ];
}
