// The settings that an agent CLI needs for a model, since behind the proxy it cannot identify the model's provider.
import { findContextTokens, findProviderId } from '../../llm/model-catalog.ts';
import type { AgentModel } from './adapter.ts';

/** Applies to a model that is not in the catalog. Compacting too early costs less than overflowing the context. */
const FALLBACK_CONTEXT_TOKENS = 128_000;
const MAX_OUTPUT_TOKENS = 32_000;
/** The part of an OpenAI reasoning model's context that cannot hold input. */
const OPENAI_OUTPUT_RESERVE_TOKENS = 128_000;

const isOpenAiReasoningModel = ({ name }: AgentModel) => /(^|\/)(gpt-[5-9](?!.*-chat)|o[134](-|$))/i.test(name);

/** Returns the number of tokens that a prompt and its response may have together. */
export function getContextTokens(model: AgentModel): number {
  if (model.options?.contextTokens) return model.options.contextTokens;
  const contextTokens = findContextTokens(model.name, model.providerUrl) ?? FALLBACK_CONTEXT_TOKENS;
  const hasOutputReserve = isOpenAiReasoningModel(model) && contextTokens >= 400_000;
  return hasOutputReserve ? contextTokens - OPENAI_OUTPUT_RESERVE_TOKENS : contextTokens;
}

/** Returns an output limit that leaves most of the context to the prompt. The proxy lowers it to the model's maximum. */
export const getMaxOutputTokens = (model: AgentModel) =>
  Math.min(MAX_OUTPUT_TOKENS, Math.floor(getContextTokens(model) / 4));

/**
 * Returns the context size to configure in a CLI that has built-in sizes for its own provider's models, or undefined if
 * the CLI's own value should apply.
 *
 * @param builtInModelPattern Matches the names of those models.
 */
export function findContextOverride(model: AgentModel, builtInModelPattern: RegExp): number | undefined {
  const { name, options, providerUrl } = model;
  return options?.contextTokens ?? (builtInModelPattern.test(name) ? undefined : findContextTokens(name, providerUrl));
}

/**
 * Selects the protocol for a CLI that supports all three. On Chat Completions, OpenAI rejects tools together with reasoning
 * for its recent models, while many compatible providers offer no other protocol.
 */
export function selectProtocol(model: AgentModel): 'anthropic' | 'responses' | 'chat' {
  if (model.api === 'anthropic') return 'anthropic';
  if (model.options?.hasResponsesApi !== undefined) return model.options.hasResponsesApi ? 'responses' : 'chat';
  const providerId = model.providerUrl && findProviderId(model.providerUrl);
  // The Responses API is not under the URL of an Azure deployment.
  const supportsResponses =
    providerId === 'openai' || (providerId === 'azure' && !model.providerUrl?.includes('/deployments/'));
  return supportsResponses && isOpenAiReasoningModel(model) ? 'responses' : 'chat';
}
