import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import type { Socket } from 'node:net';
import { PassThrough, Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pack } from 'tar-stream';
import { InfrastructureError, InputError } from '../../common/errors.ts';
import { interruptSignal } from '../../common/process.ts';
import { getLastLines } from '../../common/subprocess.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { BuildError } from '../build-failures.ts';
import type { SupervisorChannel } from '../channel.ts';
import { pickEnvVariables } from '../network/machine-settings.ts';
import { DockerApi, EngineResponseError, rethrowConnectionError } from './docker-api.ts';
import { type ContainerEngine, type ContainerSpec, type ImageInfo, ignoreEngineFailure } from './engine.ts';

/**
 * From API 1.55, BuildKit pulls public images without a gRPC session. Older engines use the classic
 * builder, which is deprecated and lacks heredocs and `RUN --mount`.
 */
const MIN_BUILDKIT_MINOR_VERSION = 55;
/** The header of an output frame is the stream's number (1 byte), three zeros and the payload's length (4 bytes). */
const FRAME_HEADER_BYTES = 8;

/**
 * Connects to Docker through its API on a Unix socket. A workflow job that runs in a `container:` has this socket but
 * no `docker` command.
 *
 * @throws InfrastructureError if the engine does not respond.
 */
export async function connectSocketEngine(socketPath: string): Promise<ContainerEngine> {
  const api = await DockerApi.connect(socketPath);
  const info = await api.requestJson<{ NCPU: number; ServerVersion: string; CpuCfsQuota: boolean }>('GET', '/info');

  async function transferImage(path: string, archive?: Readable): Promise<void> {
    const { hasFailed, output } = await api.followProgress(path, archive);
    if (hasFailed) throw new InfrastructureError(getLastLines(output));
  }

  return {
    cpuCount: info.NCPU,
    description: `docker ${info.ServerVersion}, through its socket`,
    inspectImage: (tag) => api.requestJson<ImageInfo>('GET', `/images/${tag}/json`).catch(ignoreEngineFailure),
    async saveImage(tag, archivePath) {
      const archive = await api.sendRequest('GET', `/images/${tag}/get`, undefined, interruptSignal);
      await pipeline(archive, createWriteStream(archivePath)).catch(rethrowConnectionError);
    },
    loadImage: (archivePath) => transferImage('/images/load?quiet=1', createReadStream(archivePath)),
    async pullImage(reference, tag) {
      await transferImage(`/images/create?${new URLSearchParams({ fromImage: reference })}`);
      const [repo = '', tagName = ''] = tag.split(':');
      await api.requestText('POST', `/images/${reference}/tag?${new URLSearchParams({ repo, tag: tagName })}`);
    },
    pushImage() {
      throw new InputError('Pushing images requires the docker command, which holds the registry logins.');
    },
    async buildImage({ tag, context, baseImage, inheritedVariables, signal }) {
      const buildargs = JSON.stringify({ BASE_IMAGE: baseImage, ...pickEnvVariables(inheritedVariables) });
      const version = Number(api.minorVersion) >= MIN_BUILDKIT_MINOR_VERSION ? '2' : '1';
      const query = new URLSearchParams({ t: tag, networkmode: 'host', forcerm: '1', buildargs, version });
      const { hasFailed, output } = await api
        .followProgress(`/build?${query}`, createTarStream(context), signal)
        .catch((error) => {
          // A Dockerfile that does not parse is rejected before the first event.
          if (error instanceof EngineResponseError) return { hasFailed: true, output: error.message };
          throw error;
        });
      if (hasFailed) throw new BuildError('docker build failed', output);
    },
    startContainer: (spec) => startAttachedContainer(api, spec.name, createContainerConfig(spec, info.CpuCfsQuota)),
    async listUnstartedContainers(labelName) {
      const filters = JSON.stringify({ status: ['created'], label: [labelName] });
      const containers = await api.requestJson<{ Id: string; Labels: Record<string, string> }[]>(
        'GET',
        `/containers/json?${new URLSearchParams({ all: '1', filters })}`,
      );
      return containers.map(({ Id, Labels }) => ({ id: Id, labelValue: Labels[labelName] }));
    },
    removeContainer: async (nameOrId) => void (await api.requestText('DELETE', `/containers/${nameOrId}?force=1&v=1`)),
  };
}

/** Creates, attaches to and starts a container, as `docker run --rm --interactive` does. */
function startAttachedContainer(api: DockerApi, name: string, config: object): SupervisorChannel {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const abortController = new AbortController();
  const { signal } = abortController;

  async function runContainer(): Promise<number> {
    await api.requestText('POST', `/containers/create?name=${name}`, config);
    // This is requested before the start, since Docker may never respond for a container that it is already removing.
    const waitPath = `/containers/${name}/wait?condition=removed`;
    const removal = api.requestJson<{ StatusCode: number }>('POST', waitPath, undefined, signal);
    removal.catch(() => {});
    const socket = await api.attachContainer(name);
    const outputEnded = demultiplexOutput(socket, stdout, stderr).catch(() => {});
    await api.requestText('POST', `/containers/${name}/start`).catch((error) => {
      socket.destroy();
      throw error;
    });
    if (stdin.destroyed) socket.end();
    else stdin.once('close', () => socket.end()).pipe(socket);
    await Promise.race([outputEnded, once(signal, 'abort')]);
    socket.destroy();
    return (await removal).StatusCode;
  }

  const abort = () => abortController.abort();
  return { stdin, stdout, stderr, exitCode: runContainer().finally(abort), abort };
}

/** Returns the body of a request to /containers/create. */
function createContainerConfig(spec: ContainerSpec, supportsCpuLimit: boolean) {
  const { privileges, memoryBytes } = spec;
  return {
    Image: spec.image,
    User: '0:0',
    Entrypoint: ['/bin/sh'],
    Cmd: ['-c', spec.script],
    Labels: spec.labels,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: {
      Binds: spec.volumes,
      AutoRemove: true,
      LogConfig: { Type: 'none' },
      NetworkMode: 'none',
      NanoCpus: supportsCpuLimit ? Math.round(spec.cpuLimit * 1e9) : 0,
      PidsLimit: spec.maxProcessCount,
      ShmSize: spec.sharedMemoryBytes,
      Memory: memoryBytes,
      MemorySwap: memoryBytes,
      Privileged: privileges.kind === 'privileged',
      ...(privileges.kind === 'restricted' && {
        SecurityOpt: ['no-new-privileges'],
        CapDrop: ['ALL'],
        CapAdd: privileges.capabilities,
        Sysctls: privileges.sysctls,
      }),
    },
  };
}

function createTarStream(tree: FileTree): Readable {
  const tar = pack();
  for (const [name, { kind, content }] of tree) {
    if (kind === 'link') tar.entry({ name, type: 'symlink', linkname: content.toString() });
    else tar.entry({ name, mode: kind === 'executable' ? 0o755 : 0o644 }, content);
  }
  tar.finalize();
  return Readable.from(tar);
}

/** Separates a container's standard output and standard error, which the engine sends as frames on one connection. */
async function demultiplexOutput(socket: Socket, stdout: Writable, stderr: Writable): Promise<void> {
  let input = Buffer.alloc(0);
  for await (const chunk of socket) {
    input = Buffer.concat([input, chunk]);
    while (input.length >= FRAME_HEADER_BYTES) {
      const frameBytes = FRAME_HEADER_BYTES + input.readUInt32BE(4);
      if (input.length < frameBytes) break;
      (input[0] === 1 ? stdout : stderr).write(input.subarray(FRAME_HEADER_BYTES, frameBytes));
      input = input.subarray(frameBytes);
    }
  }
}
