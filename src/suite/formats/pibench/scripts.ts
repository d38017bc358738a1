// The files, helper programs and environment variables that `task/run.sh` and `evaluation/evaluate.sh` both receive.

import { createFileEntry, type FileTree } from '../../../common/tree/file-tree.ts';
import { SandboxStateError } from '../../../sandbox/errors.ts';
import { describeExit, type Sandbox, type SandboxCommand, type SandboxNetwork } from '../../../sandbox/sandbox.ts';
import type { TamperingDetector } from '../in-place/tampering.ts';
import type { HookContext } from '../sandboxes.ts';
import { AGENT_USER, listScriptHosts, OUTPUT_DIRECTORY, runsDocker, VENV_BIN } from './environment.ts';
import { type HelperHandlers, installHelpers, RUNTIME_DIRECTORY } from './helpers.ts';
import type { PibenchInstance } from './instance.ts';

export const TASK_DIRECTORY = '/task_instance';
const INPUTS_DIRECTORY = '/run/payskills/inputs';
const KEYS_FILE = 'alipay_sandbox.json';

/** The state that all trials of a task share. */
export interface PibenchTask {
  instance: PibenchInstance;
  detector: TamperingDetector;
}

/**
 * The state that `run.sh` passes to the evaluation. The harness holds it, since the agent can modify anything in the
 * sandbox.
 */
export interface AgentPhaseState {
  /** The base tree of the patch that the evaluation receives. */
  baseline: FileTree;
  /** The content of the output directory before the agent started. */
  output: FileTree;
  keys?: string;
  agent: { mode: string; input: string; output: string };
}

interface Script {
  path: string;
  helpers: HelperHandlers;
  keys?: string;
  env: Record<string, string>;
}

/**
 * Writes the task's files and the helper programs into the sandbox, and returns the command that runs the script at
 * `path`.
 */
export async function prepareScript(
  instance: PibenchInstance,
  context: HookContext,
  { path, helpers, keys, env }: Script,
): Promise<{ command: SandboxCommand; network?: SandboxNetwork; throwHelperError(): void }> {
  const { sandbox } = context;
  const { id, project, product, scenario, files } = instance;
  await sandbox.replaceDirectory(TASK_DIRECTORY, files, { owner: '0' });
  const throwHelperError = await installHelpers(sandbox, helpers);
  if (keys)
    await sandbox.replaceDirectory(INPUTS_DIRECTORY, new Map([[KEYS_FILE, createFileEntry(keys)]]), { owner: '0' });

  const hosts = listScriptHosts(instance);
  const network = hosts.length > 0 ? await context.openNetwork(hosts, sandbox) : undefined;
  const networkEnv = {
    // An `ALIPAY_` variable would override the value of a script's own mock. Scripts find the simulator through the
    // keys file instead.
    ...Object.fromEntries(Object.entries(context.env).filter(([name]) => !name.startsWith('ALIPAY_'))),
    ...network?.env,
  };
  if (runsDocker(instance)) await startDocker(sandbox, networkEnv);
  const command = {
    // With Node's local headers, a native addon can be compiled when the download of its binary is blocked.
    script: `PATH=${RUNTIME_DIRECTORY}/bin:${VENV_BIN}:$PATH
prefix=$(dirname "$(dirname "$(readlink -f "$(command -v node)")")")
[ ! -f "$prefix/include/node/node.h" ] || export npm_config_nodedir="$prefix"
exec bash ${TASK_DIRECTORY}/${path}`,
    env: {
      ...networkEnv,
      TASK_INSTANCE_DIR: TASK_DIRECTORY,
      WORKSPACE: sandbox.directories.workspace,
      WORKDIR: sandbox.directories.workspace,
      OUTPUT_DIR: OUTPUT_DIRECTORY,
      PAYSKILLS_ARTIFACTS_DIR: `${OUTPUT_DIRECTORY}/artifacts`,
      PAYSKILLS_LOGS_DIR: `${OUTPUT_DIRECTORY}/logs`,
      PAYSKILLS_RUNTIME: 'kit',
      PAYSKILLS_RUNTIME_DIR: RUNTIME_DIRECTORY,
      PAYSKILLS_TASK_INSTANCE_ID: id,
      PAYSKILLS_CASE_NAME: id,
      CASE_NAME: id,
      PAYSKILLS_PROJECT: project,
      PAYSKILLS_PRODUCT: product,
      PAYSKILLS_SCENARIO: scenario,
      ...(instance.keysInput && { [instance.keysInput.env]: `${INPUTS_DIRECTORY}/${KEYS_FILE}` }),
      ...env,
    },
  };
  return { command, network, throwHelperError };
}

/** An agent with sudo can break the engine, so only a failure of the first start counts as an infrastructure error. */
async function startDocker(sandbox: Sandbox, env: Record<string, string>): Promise<void> {
  const script = `rm -f /var/run/docker.pid /var/run/docker/containerd/containerd.pid
dockerd --storage-driver vfs --group "$(id -gn ${AGENT_USER})" >/var/log/dockerd.log 2>&1 &
until docker info >/dev/null 2>&1; do sleep 1; done`;
  const execResult = await sandbox.exec({ script, env, user: '0', detach: true }, { timeoutSeconds: 60 });
  if (execResult.timedOut || execResult.code !== 0)
    throw new SandboxStateError(`Starting the task's own Docker engine ${describeExit(execResult)}`);
}
