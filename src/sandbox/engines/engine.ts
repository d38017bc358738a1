import { InfrastructureError } from '../../common/errors.ts';
import { tryParseJson } from '../../common/json.ts';
import { truncateMiddle } from '../../common/strings.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import type { SupervisorChannel } from '../channel.ts';

export const ENGINE_NAMES = ['docker', 'podman'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** Docker or Podman. Unless a method says otherwise, it throws an InfrastructureError if the engine fails. */
export interface ContainerEngine {
  cpuCount: number;
  /** The engine's name and version, for display. */
  description: string;
  /** The directory in which the engine stores images. For a remote engine it is a path on that machine. */
  storageDirectory?: string;
  /** Returns the image `tag`, or undefined if the engine does not have it or fails. */
  inspectImage(tag: string): Promise<ImageInfo | undefined>;
  /** Writes the image `tag` to the tar file `archivePath`. */
  saveImage(tag: string, archivePath: string): Promise<void>;
  /** Imports the image, with its tag, from a file that `saveImage` wrote. */
  loadImage(archivePath: string): Promise<void>;
  /** Pulls `reference` from its registry, and gives it the local name `tag`. */
  pullImage(reference: string, tag: string): Promise<void>;
  /**
   * Pushes the local image `tag` as `targetReference`, which is `REPOSITORY:TAG`.
   *
   * @returns `REPOSITORY@DIGEST`.
   * @throws InputError unless the engine is used through the `docker` command.
   */
  pushImage(tag: string, targetReference: string): Promise<string>;
  /**
   * Builds an image on the host's network.
   *
   * @throws BuildError with the builder's output.
   */
  buildImage(request: BuildRequest): Promise<void>;
  /**
   * Starts a container as root, with no network and no log, since its streams carry whole repositories. The engine
   * removes it when it exits.
   *
   * @returns Its standard streams. A failure to start is reported through their `exitCode` and `stderr`.
   */
  startContainer(spec: ContainerSpec): SupervisorChannel;
  /** Returns the containers that have the label `labelName` and were created but never started. */
  listUnstartedContainers(labelName: string): Promise<{ id: string; labelValue?: string }[]>;
  /** Removes a container, even one that is running. */
  removeContainer(nameOrId: string): Promise<void>;
}

/** The fields of an image that both engines report under these names. */
export interface ImageInfo {
  Id: string;
  Config?: { User?: string; WorkingDir?: string; Env?: string[] | null; Entrypoint?: string[] | null };
}

interface BuildRequest {
  tag: string;
  /** The build context, with the Dockerfile at its root. */
  context: FileTree;
  /** The value of the build argument `BASE_IMAGE`. */
  baseImage: string;
  /** The names of the harness's environment variables that are also passed as build arguments. */
  inheritedVariables: string[];
  signal?: AbortSignal;
}

export interface ContainerSpec {
  name: string;
  image: string;
  /** The script that /bin/sh runs as the container's first process, in place of the image's entry point. */
  script: string;
  labels: Record<string, string>;
  /** Each is `NAME:PATH:ro` or `NAME:PATH:rw`. */
  volumes: string[];
  /** A `restricted` container has only `capabilities`, and its processes cannot gain privileges. */
  privileges:
    | { kind: 'restricted'; capabilities: string[]; sysctls: Record<string, string> }
    | { kind: 'engine-default' | 'privileged' };
  /** A number of CPUs, which may be fractional. It is ignored if the engine cannot enforce it. */
  cpuLimit: number;
  memoryBytes: number;
  sharedMemoryBytes: number;
  maxProcessCount: number;
}

/**
 * Parses an engine's response without validating its fields.
 *
 * @throws InfrastructureError unless `text` is a JSON object or array.
 */
export function parseEngineJson<Value>(text: string): Value {
  const value = tryParseJson(text);
  if (typeof value === 'object' && value !== null) return value as Value;
  throw new InfrastructureError(
    `The engine's response is not a JSON object or array: ${truncateMiddle(text.trim(), 200)}`,
  );
}

/** Returns undefined for a failure of the engine, and rethrows any other error. */
export function ignoreEngineFailure(error: unknown): undefined {
  if (error instanceof InfrastructureError) return undefined;
  throw error;
}
