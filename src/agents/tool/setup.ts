import { InfrastructureError } from '../../common/errors.ts';
import { getLastLines } from '../../common/subprocess.ts';
import { SETUP_TIMEOUT_SECONDS } from '../../sandbox/provider.ts';
import { describeExit, type Sandbox } from '../../sandbox/sandbox.ts';
import { describeBlockedHosts } from '../../suite/formats/agent-sandbox.ts';
import type { AgentRunContext } from '../agent.ts';
import { ToolSetupError } from '../errors.ts';
import { findConfiguredRegistries, findRegistryOutage } from './registries.ts';

/**
 * Runs an arm's `setup` script and logs its output. The script has a separate network, which reaches every public host
 * and the configured registries, and which is closed when the script ends.
 *
 * @throws InfrastructureError if the script fails during an outage of a registry.
 * @throws ToolSetupError if it fails otherwise.
 */
export async function runToolSetup(
  sandbox: Sandbox,
  { sandboxProvider, workspace: { networkPolicy }, arm, artifacts }: AgentRunContext,
  script: string,
  env: Record<string, string>,
): Promise<void> {
  const isTrafficFiltered = sandboxProvider.kind === 'container';
  const registryHosts = isTrafficFiltered ? await findConfiguredRegistries(sandbox, env) : [];
  const trustedHosts = [...networkPolicy.trustedHosts, ...registryHosts];
  const network = await sandboxProvider.openNetwork(sandbox, { ...networkPolicy, trustedHosts, publicHosts: ['*'] });
  const command = { script, env: { ...env, ...network.env, ...arm.env } };
  // The network is closed before it is examined, because closing it records the connections that have timed out.
  const execResult = await sandbox.exec(command, { timeoutSeconds: SETUP_TIMEOUT_SECONDS }).finally(network.close);
  artifacts.writeFile('logs/tool-setup.log', execResult.output);
  if (execResult.code === 0) return;

  const failure = `The tool's setup ${describeExit(execResult)}`;
  const outputTail = getLastLines(execResult.output);
  const outage = await findRegistryOutage(isTrafficFiltered ? network : undefined, execResult.output);
  if (outage) throw new InfrastructureError(`${failure}, and ${outage}. ${outputTail}`.trim());
  throw new ToolSetupError([failure, ...describeBlockedHosts(network), outputTail].join('. ').trim());
}
