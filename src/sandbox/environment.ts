import type { FileTree } from '../common/tree/file-tree.ts';

/** The image, dependencies and resource limits from which a sandbox is created. */
export interface SandboxEnvironment {
  /** A build context that contains a Dockerfile. It takes precedence over `image`. */
  build?: FileTree;
  /** The reference of an existing image. Without `build` or `image`, the configured base image is used. */
  image?: string;
  /** The shell command that installs the dependencies, in a workspace that holds only `manifests`. */
  setup?: string;
  /** The paths of the files that determine the dependencies, such as `package.json`. */
  manifestPaths: string[];
  /** The files at `manifestPaths`. */
  manifests: FileTree;
  /** The paths in the workspace that `setup` creates, such as `node_modules`. */
  installs: string[];
  /** A shell command that prints the URL of each package registry on a line of its own. */
  registries?: string;
  /** The programs that must be on the PATH for the host sandbox. */
  requires: string[];
  /** The limit on a container's CPUs. */
  cpus: number;
  /** The limit on a container's memory, in MiB. */
  memory: number;
  /** The limit on the number of a container's processes. */
  processes: number;
  /** The limit on what a container writes to disk, in MiB. */
  storage?: number;
  /** The approximate size of the environment's images in MiB, if they are unusually large. */
  imageSizeMib?: number;
  /** Set if the image is used as its author built it: with its user, variables and entry point, and a capable root. */
  external?: ExternalImageOptions;
}

export interface ExternalImageOptions {
  /** Defaults to the image's working directory. */
  workspace?: string;
  /** The name or id of the user who runs commands. Defaults to the image's user. */
  user?: string;
  /** Environment variables of every command. */
  env?: Record<string, string>;
  /** A script that root runs while the image is built. It also makes root the image's user. */
  buildScript?: string;
  /** The timeout for building `SandboxEnvironment.build`. */
  buildTimeoutSeconds?: number;
  /** Whether the container is privileged. The user must allow this for each task. */
  privileged?: boolean;
  /** Whether processes that the agent has started keep running during grading. */
  keepsProcesses?: boolean;
}
