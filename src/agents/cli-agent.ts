import { posix } from 'node:path';
import pRetry from 'p-retry';
import { logDebug } from '../common/debug-log.ts';
import { InfrastructureError, InputError } from '../common/errors.ts';
import { MAX_ATTEMPTS } from '../common/retry.ts';
import { quoteShellWord } from '../common/strings.ts';
import { getLastLines } from '../common/subprocess.ts';
import { listChangedPaths } from '../common/tree/file-tree.ts';
import type { InstalledPackage, SandboxProvider } from '../sandbox/provider.ts';
import { describeExit, type Sandbox } from '../sandbox/sandbox.ts';
import { assertCommandExists } from '../sandbox/start-failure.ts';
import type { AgentResult, StartAgent } from '../suite/driver.ts';
import { openSandbox } from '../suite/formats/sandboxes.ts';
import type { AgentAdapter } from './adapters/adapter.ts';
import type { AgentRunContext, CliAgent } from './agent.ts';
import type { Arm } from './arm.ts';
import { AgentStartError, ToolSetupError } from './errors.ts';
import { assertArmCommandsExist, installTool } from './tool/install.ts';

const VERSION_TIMEOUT_SECONDS = 120;
const INITIAL_RETRY_DELAY_MS = 250;

/** Creates the agent that installs, configures and runs the program which `adapter` describes. */
export function createCliAgent(adapter: AgentAdapter): CliAgent {
  const { npmPackage } = adapter;
  const installAgentPackage = (sandboxProvider: SandboxProvider, { info }: Arm) =>
    npmPackage && sandboxProvider.installPackage({ ...npmPackage, version: info.version ?? npmPackage.version });
  return {
    version: npmPackage?.version,
    apis: adapter.apis,
    async verifyStart(context) {
      const { sandboxProvider, task, arm } = context;
      const agentPackage = await installAgentPackage(sandboxProvider, arm);
      await using sandbox = await openSandbox(context, task.environment, agentPackage);
      // Without its shell an agent starts, but each of its commands fails.
      if (adapter.npmPackage && adapter.requiredShell)
        await assertCommandExists(sandbox, { script: adapter.requiredShell }, `The shell of ${arm.info.agent}`);
      if (agentPackage) await assertPackageRuns(sandbox, agentPackage, arm);
      await task.driver.verifyAgentCommands(() => assertArmCommandsExist(sandbox, arm, agentPackage));
    },
    async run(context) {
      const agentPackage = await installAgentPackage(context.sandboxProvider, context.arm);
      // Each attempt has a new sandbox, since a tool's setup need not be idempotent.
      return pRetry((attemptNumber) => runAttempt(adapter, context, agentPackage, attemptNumber === MAX_ATTEMPTS), {
        retries: MAX_ATTEMPTS - 1,
        minTimeout: INITIAL_RETRY_DELAY_MS,
        onFailedAttempt: ({ error, attemptNumber }) =>
          logDebug(`Attempt ${attemptNumber} to start the agent failed: ${error.message}`),
        shouldRetry: ({ error }) =>
          (error instanceof ToolSetupError || error instanceof AgentStartError) && !context.signal.aborted,
      });
    },
  };
}

/**
 * Runs the package's Node and executable with `--version` in the task's image.
 *
 * @throws InputError if either fails, or InfrastructureError if they time out.
 */
async function assertPackageRuns(
  sandbox: Sandbox,
  { binPath, nodePath }: InstalledPackage,
  { info }: Arm,
): Promise<void> {
  const [node, nodeDirectory, bin] = [nodePath, posix.dirname(nodePath), binPath].map((path) => quoteShellWord(path));
  const script = `${node} --version && PATH=${nodeDirectory}:"$PATH" ${bin} --version`;
  const execResult = await sandbox.exec({ script }, { timeoutSeconds: VERSION_TIMEOUT_SECONDS });
  const failure = `"${info.agent} --version" ${describeExit(execResult)}`;
  if (execResult.timedOut) throw new InfrastructureError(failure);
  if (execResult.code === 0) return;
  throw new InputError(
    `The arm ${info.id} cannot start. It needs glibc 2.28 or later, and ${failure}: ${getLastLines(execResult.output)}`,
  );
}

/**
 * Installs the arm's tool and runs the agent in a new sandbox.
 *
 * @param isLastAttempt Whether a ToolSetupError becomes the result. Otherwise it is thrown, so that it is retried.
 * @throws InputError if the arm's `command` cannot start.
 */
async function runAttempt(
  adapter: AgentAdapter,
  context: AgentRunContext,
  agentPackage: InstalledPackage | undefined,
  isLastAttempt: boolean,
): Promise<AgentResult> {
  const { task, workspace, arm } = context;
  // This is imported lazily because every CLI command loads the agent registry, and few need the model proxy.
  const { runAgentTurns } = await import('./turns.ts');
  let commandStartFailure: string | undefined;
  const startAgent: StartAgent = async ({ sandbox, env, turns = [task.instruction] }) => {
    try {
      const tool = await installTool(sandbox, context, env, agentPackage).catch(async (error) => {
        // A command that the image lacks is an error in the configuration, and not a failure of the tool.
        if (error instanceof ToolSetupError)
          await assertArmCommandsExist(sandbox, { ...arm, env: { ...env, ...arm.env } }, agentPackage);
        throw error;
      });
      const messages = [...turns, ...arm.turns];
      const { startFailure, ...outcome } = await runAgentTurns(context, {
        sandbox,
        adapter,
        agentPackage,
        tool,
        messages,
      });
      commandStartFailure = startFailure;
      return { ...outcome, toolCalls: startFailure ? undefined : await tool.countCalls() };
    } catch (error) {
      if (!(error instanceof ToolSetupError && isLastAttempt)) throw error;
      return { ending: 'tool-failure', rejection: error.message, notes: [error.message] };
    }
  };
  const result = await workspace.runAgent(startAgent, { arm: arm.info, agentPackage });
  // A command that has changed the repository did start, so the message comes from one of its later steps.
  if (!commandStartFailure || listChangedPaths(workspace.repository, result.tree).length > 0) return result;
  throw new InputError(`"command" of the arm ${arm.info.id} cannot start: ${commandStartFailure}`);
}
