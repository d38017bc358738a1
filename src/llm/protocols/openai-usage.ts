import { z } from 'zod';
import type { TokenCounts } from '../tokens.ts';
import { createLenientSchema, optionalCountSchema } from './lenient-schemas.ts';

const inputDetailsSchema = createLenientSchema(
  z.object({ cached_tokens: optionalCountSchema, cache_write_tokens: optionalCountSchema }),
);
const outputDetailsSchema = createLenientSchema(z.object({ reasoning_tokens: optionalCountSchema }));

/** Parses the usage of the Responses API and of Chat Completions, which differ only in the names of their fields. */
export const openaiUsageSchema = z
  .object({
    input_tokens: optionalCountSchema,
    input_tokens_details: inputDetailsSchema,
    output_tokens: optionalCountSchema,
    output_tokens_details: outputDetailsSchema,
    prompt_tokens: optionalCountSchema,
    prompt_tokens_details: inputDetailsSchema,
    completion_tokens: optionalCountSchema,
    completion_tokens_details: outputDetailsSchema,
    total_tokens: optionalCountSchema,
    // Some compatible providers report cache hits in one of these two fields.
    prompt_cache_hit_tokens: optionalCountSchema,
    cached_tokens: optionalCountSchema,
  })
  .transform((usage): TokenCounts => {
    const promptTokens = usage.prompt_tokens ?? usage.input_tokens;
    const completionTokens = usage.completion_tokens ?? usage.output_tokens;
    const inputDetails = usage.prompt_tokens_details ?? usage.input_tokens_details;
    const cachedTokens = inputDetails?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens;
    const cacheWriteTokens = inputDetails?.cache_write_tokens;
    if (promptTokens === undefined || completionTokens === undefined) return {};
    return {
      inputTokens: Math.max(0, promptTokens - (cachedTokens ?? 0) - (cacheWriteTokens ?? 0)),
      cachedTokens,
      cacheWriteTokens,
      // Some providers include reasoning tokens only in the total.
      outputTokens: Math.max(completionTokens, (usage.total_tokens ?? 0) - promptTokens),
      reasoningTokens: (usage.completion_tokens_details ?? usage.output_tokens_details)?.reasoning_tokens,
    };
  });
