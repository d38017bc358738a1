// Sandboxes and networks whose lifetime is bound to a trial.
import type { SandboxEnvironment } from '../../sandbox/environment.ts';
import type { InstalledPackage } from '../../sandbox/provider.ts';
import type { Sandbox, SandboxNetwork } from '../../sandbox/sandbox.ts';
import type { ArtifactCollector } from '../artifact-collector.ts';
import type { RuntimeContext, SandboxContext } from '../driver.ts';

/**
 * Creates a sandbox from `environment` with no network egress. It is closed as soon as `signal` is aborted.
 * @param agentPackage An installed npm package to make available in the sandbox.
 * @throws the signal's reason, if it is aborted before the sandbox is ready.
 */
export async function openSandbox(
  { sandboxProvider, signal }: SandboxContext,
  environment: SandboxEnvironment,
  agentPackage?: InstalledPackage,
): Promise<Sandbox> {
  signal.throwIfAborted();
  const sandbox = await sandboxProvider.createSandbox(environment, agentPackage);
  signal.addEventListener('abort', () => sandbox.close(), { signal: sandbox.closeSignal });
  if (signal.aborted) await sandbox.close();
  signal.throwIfAborted();
  return sandbox;
}

/** Calls `callback` with a sandbox from `openSandbox`, and closes the sandbox when it settles. */
export async function withSandbox<T>(
  context: SandboxContext,
  environment: SandboxEnvironment,
  callback: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  await using sandbox = await openSandbox(context, environment);
  return await callback(sandbox);
}

/** The resources with which a driver runs a task's own scripts. */
export interface HookContext {
  sandbox: Sandbox;
  /** The environment variables of the sandbox's network and services. */
  env: Record<string, string>;
  artifacts: ArtifactCollector;
  /**
   * Lets `sandbox` reach `publicHosts`, the config's `allow-hosts` and the environment's registries. The network is
   * closed at the latest when the callback of `withHookContext` settles.
   */
  openNetwork(publicHosts: string[], sandbox: Sandbox): Promise<SandboxNetwork>;
  /** Calls `callback` with a new sandbox that has no network egress, and closes the sandbox when it settles. */
  withSandbox<T>(environment: SandboxEnvironment, callback: (sandbox: Sandbox) => Promise<T>): Promise<T>;
}

/**
 * Calls `callback` with a `HookContext`, and then closes the networks that it opened.
 * @param options.environment The environment whose registries the networks allow.
 */
export async function withHookContext<T>(
  context: RuntimeContext,
  { sandbox, env, environment }: Pick<HookContext, 'sandbox' | 'env'> & { environment: SandboxEnvironment },
  callback: (hookContext: HookContext) => Promise<T>,
): Promise<T> {
  await using networks = new AsyncDisposableStack();
  return await callback({
    sandbox,
    env,
    artifacts: context.artifacts,
    withSandbox: (otherEnvironment, sandboxCallback) => withSandbox(context, otherEnvironment, sandboxCallback),
    async openNetwork(publicHosts, networkSandbox) {
      const policy = { trustedHosts: context.allowHosts, publicHosts, registriesFrom: environment };
      return networks.use(await context.sandboxProvider.openNetwork(networkSandbox, policy));
    },
  });
}
