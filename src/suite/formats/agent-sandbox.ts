// The sandbox in which an agent runs. The runtimes of all formats share it.
import { createGitDirectory } from '../../common/git/tree-operations.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { rethrowAsInfrastructureError, SandboxKilledError } from '../../sandbox/errors.ts';
import type { InstalledPackage, NetworkPolicy } from '../../sandbox/provider.ts';
import { getLoopbackOrigin, type Sandbox, type SandboxNetwork } from '../../sandbox/sandbox.ts';
import {
  type AttachedService,
  attachServices,
  createApplicationEnv,
  createServiceAccounts,
} from '../../services/attach.ts';
import type { AgentResult, RuntimeContext, StartAgent } from '../driver.ts';
import type { Task } from '../task.ts';
import type { CapturedPatch } from './capture-patch.ts';
import { openSandbox } from './sandboxes.ts';

type AgentSandboxContext = Pick<RuntimeContext, 'sandboxProvider' | 'signal' | 'allowHosts'>;

/** The properties of a task that determine the agent's sandbox. */
export type AgentSandboxTask = Pick<Task, 'repository' | 'environment' | 'application' | 'hosts'> &
  Partial<Pick<Task, 'services'>>;

export interface AgentSandboxOptions {
  task: AgentSandboxTask;
  /** What the task's image provides. The rest is written into the workspace: the files, and a history of one commit. */
  imageContent: 'dependencies' | 'repository' | 'repository-and-history';
  /**
   * Whether the agent gets the variables and the control API of each service. Otherwise it can only reach their APIs.
   */
  exposesServices: boolean;
  /** Reads the agent's changes. `gitDirectory` is the `.git` directory that was written into the workspace. */
  capturePatch(sandbox: Sandbox, gitDirectory?: FileTree): Promise<CapturedPatch>;
}

/**
 * An open sandbox with the starting repository, the task's services and a network. Disposing of it closes all three.
 */
export interface AgentSandbox extends AsyncDisposable {
  sandbox: Sandbox;
  /** The environment variables of the network and of every service, whether or not the agent gets them. */
  env: Record<string, string>;
  /** Calls `startAgent` and captures the patch. An agent that kills its sandbox gets a rejection. */
  runAgent(startAgent: StartAgent): Promise<AgentResult>;
}

export const createAgentNetworkPolicy = (
  { environment, hosts }: AgentSandboxTask,
  allowHosts: string[],
): NetworkPolicy => ({ trustedHosts: allowHosts, publicHosts: hosts, registriesFrom: environment });

/**
 * @param agentPackage The agent's installed npm package.
 * @throws InfrastructureError if the sandbox cannot be created or prepared.
 */
export async function openAgentSandbox(
  context: AgentSandboxContext,
  { task, imageContent, exposesServices, capturePatch }: AgentSandboxOptions,
  agentPackage?: InstalledPackage,
): Promise<AgentSandbox> {
  await using resources = new AsyncDisposableStack();
  // The history is created while the sandbox starts. Its error is thrown only once the sandbox can be closed.
  const pendingGitDirectory =
    imageContent === 'repository-and-history' ? undefined : createGitDirectory(task.repository);
  pendingGitDirectory?.catch(() => {});
  const sandbox = resources.use(await openSandbox(context, task.environment, agentPackage));
  const gitDirectory = await pendingGitDirectory;
  const files = new Map([...(imageContent === 'dependencies' ? task.repository : []), ...(gitDirectory ?? [])]);
  await sandbox
    .writeFiles(sandbox.directories.workspace, files, { removePaths: gitDirectory ? ['.git'] : [] })
    .catch(rethrowAsInfrastructureError);

  const services = await attachServices(sandbox, await createServiceAccounts(task.services ?? []));
  for (const { instance } of services) resources.defer(() => instance.close());
  const taskEnv = await createTaskEnv(sandbox, task, exposesServices ? services : []);
  const networkPolicy = createAgentNetworkPolicy(task, context.allowHosts);
  const network = resources.use(await context.sandboxProvider.openNetwork(sandbox, networkPolicy));
  const env = { ...network.env, ...taskEnv };

  const openResources = resources.move();
  return {
    sandbox,
    env: { ...env, ...Object.fromEntries(services.flatMap(({ instance }) => Object.entries(instance.env))) },
    async runAgent(startAgent) {
      try {
        const outcome = await startAgent({ sandbox, env });
        const patch = await capturePatch(sandbox, gitDirectory);
        const notes = [...(outcome.notes ?? []), ...describeBlockedHosts(network), ...patch.notes];
        return { ...patch, ...outcome, notes };
      } catch (error) {
        if (!(error instanceof SandboxKilledError)) throw error;
        return { tree: task.repository, ending: 'failed', rejection: error.message, notes: [error.message] };
      }
    },
    [Symbol.asyncDispose]: () => openResources.disposeAsync(),
  };
}

/** Returns the variables of the task's application and of `services`, whose control APIs it serves in `sandbox`. */
async function createTaskEnv(sandbox: Sandbox, { application }: AgentSandboxTask, services: AttachedService[]) {
  let env: Record<string, string> = application
    ? {
        ...application.env,
        ...createApplicationEnv(await sandbox.findFreePort(), await sandbox.createTempDirectory(), []),
      }
    : {};
  for (const { name, instance } of services) {
    const controlsOrigin = getLoopbackOrigin(await sandbox.serveHttp(instance.controls));
    env = { ...env, ...instance.env, [`${name.toUpperCase()}_CONTROLS`]: controlsOrigin };
  }
  return env;
}

/** Returns a note for each host that `network` blocked. Reports match the prefix of these notes. */
export function describeBlockedHosts({ blockedHosts, unlistedBlockedRequestCount }: SandboxNetwork): string[] {
  const notes = [...blockedHosts].map((host) => `Not on the allow-list: ${host}`);
  return unlistedBlockedRequestCount > 0
    ? [...notes, `${unlistedBlockedRequestCount} more requests to other hosts were blocked`]
    : notes;
}
