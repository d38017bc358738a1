import type { ModelProvider } from '../provider.ts';

/** The settings of a model that Rubricon queries itself, such as the judge. */
export interface ModelClientSettings extends ModelProvider {
  api: 'anthropic' | 'openai';
  model: string;
  /** The directory in which valid responses are cached. */
  cacheDirectory: string;
  /** The size of the model's context window. */
  contextTokens: number;
  /** A fixed output limit. By default, the limit grows when a response is truncated. */
  maxOutputTokens?: number;
}

/** Returns the number of tokens in a context window of `contextTokens` that are reserved for the response. */
export const computeReservedOutputTokens = (contextTokens: number) => Math.min(8192, Math.floor(contextTokens / 4));
