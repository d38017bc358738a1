import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../common/errors.ts';
import { findShellError } from '../build-failures.ts';
import type { ContainerEngine, ContainerSpec, ImageInfo } from '../engines/engine.ts';
import type { SandboxEnvironment } from '../environment.ts';
import { PROXY_VARIABLES } from '../network/machine-settings.ts';
import { Sandbox } from '../sandbox.ts';
import { SupervisorConnection } from '../supervisor-connection.ts';
import { CONTAINER_DIRECTORIES, SANDBOX_USER, SUPERVISOR_COMMAND } from './dockerfiles.ts';
import { createExternalImageSandbox } from './external-image.ts';
import { HARNESS_PID_LABEL } from './orphan-cleanup.ts';

/** What the supervisor needs to write files for the sandbox's user, and to start and kill that user's commands. */
const SUPERVISOR_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID'];
/** What a container's first process prints, before the exit code, if the supervisor fails. */
const EXIT_MESSAGE_PREFIX = 'rubricon: the supervisor exited with ';
const SIGKILL_EXIT_CODE = 137;
/** Lets the supervisor listen on port 80 without a capability. It is Docker's default, but not Podman's. */
const SANDBOX_SYSCTLS = { 'net.ipv4.ip_unprivileged_port_start': '0' };
const DEFAULT_STORAGE_MIB = 4096;
const MAX_SHARED_MEMORY_MIB = 512;
const ENGINE_TIMEOUT_MS = 30_000;
const MIB = 2 ** 20;

/**
 * Returns the script of a container's first process.
 * - It unsets the proxy variables, because engines pass their own, including passwords, to every container.
 * - The shell remains process 1, because it reaps orphans and no signal from inside the container can kill it.
 * - Its own streams are redirected, because programs conventionally log to /proc/1/fd/1, which must not be the
 *   supervisor's output.
 */
const createInitScript = (storageMib: number) => `unset ${PROXY_VARIABLES.join(' ')}
trap : INT
exec 3<&0 4>&1 5>&2 </dev/null >/dev/null 2>&1
(exec ${SUPERVISOR_COMMAND} --storage ${storageMib} <&3 >&4 2>&5 3<&- 4>&- 5>&-)
code=$?; [ $code = 0 ] || echo "${EXIT_MESSAGE_PREFIX}$code" >&5; exit $code`;

function parseExitCode(stderr: string): number | undefined {
  const matches = [...stderr.matchAll(new RegExp(`${EXIT_MESSAGE_PREFIX}(\\d+)`, 'g'))];
  return matches.map(([, exitCode]) => Number(exitCode)).at(-1);
}

/** Interprets the `stderr` of a container whose supervisor never responded. */
function findConfigError(stderr: string, memoryMib: number): InputError | undefined {
  const imageError = findShellError(stderr);
  if (imageError) return imageError;
  const exceedsMemoryLimit =
    parseExitCode(stderr) === SIGKILL_EXIT_CODE || /minimum memory limit|memory limit too low/i.test(stderr);
  if (!exceedsMemoryLimit) return undefined;
  return new InputError(`A container cannot start within the task's memory limit of ${memoryMib} MiB: ${stderr}`);
}

function selectPrivileges({ external }: SandboxEnvironment): ContainerSpec['privileges'] {
  if (!external) return { kind: 'restricted', capabilities: SUPERVISOR_CAPABILITIES, sysctls: SANDBOX_SYSCTLS };
  return { kind: external.privileged ? 'privileged' : 'engine-default' };
}

/**
 * Starts a container with the limits of `environment`. Unless the image is external, this does not wait for the
 * supervisor, so a failure to start is thrown by the sandbox's first call.
 *
 * @param image The image of `environment`.
 * @param volumes The named volumes to mount, as in `ContainerSpec`.
 */
export async function startContainerSandbox(
  engine: ContainerEngine,
  environment: SandboxEnvironment,
  image: ImageInfo & { tag: string },
  volumes: string[],
): Promise<Sandbox> {
  const { external } = environment;
  const name = `rubricon-${randomUUID()}`;
  const channel = engine.startContainer({
    name,
    image: image.tag,
    script: createInitScript(environment.storage ?? DEFAULT_STORAGE_MIB),
    labels: { [HARNESS_PID_LABEL]: String(process.pid) },
    volumes,
    privileges: selectPrivileges(environment),
    cpuLimit: Math.min(environment.cpus, engine.cpuCount),
    memoryBytes: environment.memory * MIB,
    // Files in /dev/shm count as memory, and outlive the process that wrote them.
    sharedMemoryBytes: Math.min(MAX_SHARED_MEMORY_MIB, environment.memory / 4) * MIB,
    maxProcessCount: environment.processes,
  });
  const connection = new SupervisorConnection(channel, {
    container: {
      parseExitCode,
      findConfigError: (stderr) => findConfigError(stderr, environment.memory),
      isEngineResponsive: () =>
        Promise.race([
          engine.inspectImage(image.tag).then(Boolean),
          setTimeout(ENGINE_TIMEOUT_MS, false, { ref: false }),
        ]),
      allowsRoot: external !== undefined,
    },
  });
  async function destroyContainer(): Promise<void> {
    if (!(await connection.close())) await engine.removeContainer(name).catch(() => {});
  }

  if (!external) {
    return new Sandbox(connection, {
      directories: CONTAINER_DIRECTORIES,
      defaultUser: SANDBOX_USER,
      // An external image does not get this option, since it may run its own server on port 80 of every address.
      reservesHttpPort: true,
      destroy: destroyContainer,
    });
  }
  try {
    return await createExternalImageSandbox(connection, external, image, destroyContainer);
  } catch (error) {
    await destroyContainer();
    throw error;
  }
}
