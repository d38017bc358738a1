import { type ContainerProviderOptions, createContainerProvider } from './container/container-provider.ts';
import type { EngineName } from './engines/engine.ts';
import { findEngine } from './engines/find-engine.ts';
import { createHostProvider } from './host/host-provider.ts';
import type { SandboxProvider } from './provider.ts';

interface ProviderOptions extends ContainerProviderOptions {
  kind: SandboxProvider['kind'];
  /** Defaults to the first engine that responds. */
  engineName?: EngineName;
}

/**
 * Creates the provider that `options.kind` names. It never falls back from containers to the host, because that would
 * expose the hidden checks to the agent without the user's consent.
 *
 * @param notify Receives progress messages about builds and installations.
 * @throws InputError if containers are requested and no engine is available.
 */
export async function selectSandboxProvider(
  options: ProviderOptions,
  notify: (message: string) => void,
): Promise<SandboxProvider> {
  if (options.kind === 'host') return createHostProvider(notify);
  return createContainerProvider(await findEngine(options.engineName), options, notify);
}
