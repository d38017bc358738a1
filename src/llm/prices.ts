import { findListPrice, type ModelPrice, removeSnapshotDate } from './model-catalog.ts';
import { countPromptTokens, type TokenCounts } from './tokens.ts';

/**
 * Returns the user's price for `model` from `overrides`, or else its list price at the provider at `baseUrl`. A dated
 * snapshot has the price of its model.
 */
export function findPrice(
  model: string,
  overrides: Record<string, ModelPrice>,
  baseUrl?: string,
): ModelPrice | undefined {
  for (const name of [model, removeSnapshotDate(model)]) {
    const override = Object.entries(overrides).find(([modelName]) => modelName.toLowerCase() === name.toLowerCase());
    if (override) return override[1];
  }
  return findListPrice(model, baseUrl);
}

/**
 * Computes the cost of the known `tokens` of one call.
 *
 * @returns The cost in US dollars, or undefined if `price` is unknown or both the input and output counts are.
 */
export function computeCost(tokens: TokenCounts, price: ModelPrice | undefined): number | undefined {
  if (!price || (tokens.inputTokens ?? tokens.outputTokens) === undefined) return undefined;
  const { inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0, cacheWriteHourTokens = 0 } = tokens;
  const rates = price.tiers?.findLast(({ above }) => countPromptTokens(tokens) > above) ?? price;
  const { input, output, cached = input, cacheWrite = input, cacheWriteHour = cacheWrite } = rates;
  const promptMicroUsd =
    inputTokens * input +
    cachedTokens * cached +
    (cacheWriteTokens - cacheWriteHourTokens) * cacheWrite +
    cacheWriteHourTokens * cacheWriteHour;
  return (promptMicroUsd + (tokens.outputTokens ?? 0) * output) / 1e6;
}
