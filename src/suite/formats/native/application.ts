import { setTimeout } from 'node:timers/promises';
import { getLastLines } from '../../../common/subprocess.ts';
import { type FileTree, prefixPaths } from '../../../common/tree/file-tree.ts';
import { describeExit, type Sandbox, type SandboxProcess } from '../../../sandbox/sandbox.ts';
import {
  type AttachedService,
  attachServices,
  createApplicationEnv,
  type ServiceAccounts,
} from '../../../services/attach.ts';
import type { GradingContext } from './grading-context.ts';
import { installPatch } from './install-patch.ts';
import { BUILD_TIMEOUT_SECONDS, START_TIMEOUT_SECONDS } from './timeouts.ts';

const READ_OPTIONS = { maxBytes: 32 << 20, maxFiles: 5000, appliesGitignore: false, trackedPaths: [] };

/** The application did not start. The control server responds to the evaluator with status 422. */
export class ApplicationStartError extends Error {}

/** The application did not listen in time. `assertMachineSpeed` determines whether that counts against the patch. */
export class ApplicationStartTimeoutError extends ApplicationStartError {}

/** Why no instance of the application can start. */
export interface BuildFailure {
  message: string;
  /** Whether the build command reached its timeout. */
  timedOut: boolean;
}

/**
 * Installs `context.tree` in `sandbox` and builds the application, once for all its instances.
 * @returns undefined if both steps succeed.
 */
export async function installAndBuild(context: GradingContext, sandbox: Sandbox): Promise<BuildFailure | undefined> {
  const installFailure = await installPatch(context, sandbox, context.tree);
  if (installFailure) return { message: installFailure, timedOut: false };
  const { application } = context.task;
  if (!application?.build) return undefined;
  const command = { script: application.build, env: application.env };
  const execResult = await sandbox.exec(command, { timeoutSeconds: BUILD_TIMEOUT_SECONDS });
  context.artifacts.writeFile('logs/build.log', execResult.output);
  if (execResult.code === 0) return undefined;
  const message = `The application's build ${describeExit(execResult)}: ${getLastLines(execResult.output)}`;
  return { message, timedOut: execResult.timedOut };
}

interface ApplicationResources {
  port: number;
  dataDirectory: string;
  services: AttachedService[];
}

/**
 * One instance of the application under test, with its own port, data directory and services. Disposal closes the
 * services.
 */
export class Application implements Disposable {
  readonly port: number;
  readonly services: AttachedService[];
  readonly #context: GradingContext;
  readonly #sandbox: Sandbox;
  readonly #dataDirectory: string;
  readonly #processes: SandboxProcess[] = [];
  #env: Record<string, string>;

  private constructor(context: GradingContext, sandbox: Sandbox, resources: ApplicationResources) {
    const { port, dataDirectory, services } = resources;
    this.port = port;
    this.services = services;
    this.#context = context;
    this.#sandbox = sandbox;
    this.#dataDirectory = dataDirectory;
    this.#env = { ...context.task.application?.env, ...createApplicationEnv(port, dataDirectory, services) };
  }

  /** Allocates the resources of an instance in `sandbox`, without starting it. */
  static async create(context: GradingContext, sandbox: Sandbox, accounts: ServiceAccounts): Promise<Application> {
    const [port, dataDirectory, services] = await Promise.all([
      sandbox.findFreePort(),
      sandbox.createTempDirectory(),
      attachServices(sandbox, accounts),
    ]);
    return new Application(context, sandbox, { port, dataDirectory, services });
  }

  /**
   * Starts or restarts the instance, and waits until it listens on its port.
   * @param env Environment variables to add. They also apply to later starts.
   * @throws ApplicationStartError if the process exits or does not listen within `timeoutSeconds`.
   */
  async start(env: Record<string, string>, timeoutSeconds = START_TIMEOUT_SECONDS): Promise<void> {
    await this.stop();
    this.#env = { ...this.#env, ...env };
    const process = await this.#sandbox.spawn({ script: this.#context.task.application?.start ?? '', env: this.#env });
    this.#processes.push(process);
    const startedAtMs = Date.now();
    while (!(await this.#sandbox.isListening(this.port))) {
      // Polling uses the sandbox's CPU quota, so the interval grows with the duration of the start.
      const elapsedMs = Date.now() - startedAtMs;
      const exitStatus = await Promise.race([process.exit, setTimeout(20 + elapsedMs / 20)]);
      if (!exitStatus && elapsedMs < timeoutSeconds * 1000) continue;
      await process.kill();
      const output = getLastLines(await process.readOutput());
      if (exitStatus) throw new ApplicationStartError(`The application ${describeExit(exitStatus)}: ${output}`);
      throw new ApplicationStartTimeoutError(
        `The application did not listen on its port within ${timeoutSeconds} seconds: ${output}`,
      );
    }
  }

  async stop(): Promise<void> {
    await this.#processes.at(-1)?.kill();
  }

  /** Returns the output of all starts of the instance. */
  async readLog(): Promise<string> {
    return (await Promise.all(this.#processes.map((process) => process.readOutput()))).join('');
  }

  /**
   * Returns the files that the application may have written, under the prefixes `data`, `repository`, `home` and `tmp`.
   */
  async readWrittenFiles(): Promise<FileTree> {
    const { workspace, home, tmp } = this.#sandbox.directories;
    const { task, tree } = this.#context;
    const readChanges = async (prefix: string, directory: string, baseTree: FileTree, skippedPaths: string[] = []) => {
      const { changedFiles } = await this.#sandbox.readDirectory(directory, baseTree, {
        ...READ_OPTIONS,
        skippedPaths,
      });
      return [...prefixPaths(prefix, changedFiles)];
    };
    const entries = await Promise.all([
      readChanges('data', this.#dataDirectory, new Map()),
      readChanges('repository', workspace, tree, task.environment.installs),
      readChanges('home', home, new Map(), ['.npm', '.cache', '.m2']),
      readChanges('tmp', tmp, new Map()),
    ]);
    return new Map(entries.flat());
  }

  [Symbol.dispose](): void {
    for (const { instance } of this.services) instance.close();
  }
}
