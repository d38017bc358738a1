import { InfrastructureError } from '../../../common/errors.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import { type FileTree, listChangedPaths } from '../../../common/tree/file-tree.ts';
import { createPathMatcher } from '../../../common/tree/glob.ts';
import { rethrowAsInfrastructureError } from '../../../sandbox/errors.ts';
import { SETUP_TIMEOUT_SECONDS } from '../../../sandbox/provider.ts';
import { describeExit, type Sandbox } from '../../../sandbox/sandbox.ts';
import { openSandbox } from '../sandboxes.ts';
import type { GradingContext } from './grading-context.ts';

/**
 * Writes `files` into the workspace of `sandbox`, and runs the environment's `setup` if `context.tree` changes a
 * manifest.
 * @returns A message if the patch's dependencies fail to install, and undefined otherwise.
 * @throws InfrastructureError if the task's unpatched dependencies fail to install too.
 */
export async function installPatch(
  context: GradingContext,
  sandbox: Sandbox,
  files: FileTree,
): Promise<string | undefined> {
  const { environment, repository } = context.task;
  await sandbox.writeFiles(sandbox.directories.workspace, files);
  const isManifest = createPathMatcher(environment.manifestPaths);
  if (!environment.setup || !listChangedPaths(repository, context.tree).some(isManifest)) return undefined;

  let setupResult = await runSetup(context, sandbox);
  // Without egress no registry outage is possible, so the patch caused the failure.
  const hasEgress = context.sandboxProvider.kind === 'host' || environment.registries || context.allowHosts.length > 0;
  // An outage or a high load may have ended before the check, so the patch gets a second attempt.
  if (setupResult.code !== 0 && hasEgress && (await verifyRegistries(context).catch(rethrowAsInfrastructureError))) {
    setupResult = await runSetup(context, sandbox);
  }
  context.artifacts.writeFile('logs/setup.log', setupResult.output);
  return setupResult.code === 0
    ? undefined
    : `The patch's dependencies do not install: "${environment.setup}" ${describeExit(setupResult)}`;
}

/** `isBlocked` is set in the result if the allow-list blocked every host that the setup requested. */
async function runSetup(
  { sandboxProvider, task: { environment }, allowHosts }: GradingContext,
  sandbox: Sandbox,
  env: Record<string, string> = {},
) {
  const network = await sandboxProvider.openNetwork(sandbox, { trustedHosts: allowHosts, registriesFrom: environment });
  const command = { script: environment.setup ?? '', env: { ...network.env, ...env } };
  const execResult = await sandbox
    .exec(command, { timeoutSeconds: SETUP_TIMEOUT_SECONDS })
    .finally(() => network.close());
  return { ...execResult, isBlocked: network.blockedHosts.size > 0 && network.reachedHosts.size === 0 };
}

/**
 * Distinguishes an outage from a broken manifest without reading any output that the agent controls. It installs the
 * unpatched manifests from scratch, with an empty home directory and so without a download cache.
 * @returns true if that succeeds, and false if the allow-list blocks every registry, in which case none can be down.
 * @throws InfrastructureError if it fails for any other reason.
 */
async function verifyRegistries(context: GradingContext): Promise<boolean> {
  const { environment, repository } = context.task;
  await using sandbox = await openSandbox(context, environment);
  await sandbox.writeFiles(sandbox.directories.workspace, repository, { removePaths: environment.installs });
  const { code, isBlocked, output } = await runSetup(context, sandbox, { HOME: await sandbox.createTempDirectory() });
  if (code === 0 || isBlocked) return code === 0;
  throw new InfrastructureError(`Even the task's own dependencies do not install: ${getLastLines(output)}`);
}
