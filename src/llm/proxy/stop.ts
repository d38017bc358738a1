import {
  describeOutage,
  describeProviderFailure,
  isTransientFailure,
  type ProviderFailure,
} from '../client/provider-failure.ts';
import type { ModelProvider } from '../provider.ts';

/** The reason why the proxy accepts no more calls from the agent. */
export type ProxyStop =
  | { kind: 'trial-budget' }
  | { kind: 'run-budget' }
  | { kind: 'outage'; reason: string }
  | { kind: 'misconfigured'; reason: string }
  | { kind: 'internal'; reason: string; error: unknown };

/** Returns the message for `stop`, which the agent receives and a result stores. */
export function describeProxyStop(stop: ProxyStop): string {
  if ('reason' in stop) return stop.reason;
  return `The ${stop.kind === 'trial-budget' ? 'trial' : 'run'}'s budget is spent`;
}

/**
 * Attributes a `failure` that the agent did not cause to the provider's infrastructure or to the configuration.
 *
 * @param hasSucceeded Whether an earlier request succeeded, which shows that the key may use `model`.
 */
export function createFailureStop(
  failure: ProviderFailure,
  provider: ModelProvider,
  model: string,
  hasSucceeded: boolean,
): ProxyStop {
  const isOutage = isTransientFailure(failure) || (failure.cause === 'forbidden' && hasSucceeded);
  return isOutage
    ? { kind: 'outage', reason: describeOutage(failure, provider) }
    : { kind: 'misconfigured', reason: describeProviderFailure(failure, provider, model) };
}
