// The schemas of the config's `model`, `judge`, `budget` and `prices`. Each one maps its YAML keys to camelCase.
import { z } from 'zod';
import {
  createCountSchema,
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  createPositiveNumberSchema,
  createShorthandSchema,
  secretEnvVarSchema,
  textSchema,
} from '../../common/input/field-schemas.ts';
import { REASONING_EFFORTS } from '../../llm/endpoint.ts';
import { MODEL_APIS } from '../../llm/provider.ts';

const endpointFields = {
  name: textSchema.describe("The provider's name for the model."),
  'base-url': z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
    .optional()
    .describe("The base URL of a compatible provider. The default is the API's official endpoint."),
  key: secretEnvVarSchema.optional().describe('The name of the environment variable that contains the API key.'),
};

const contextTokensSchema = createCountSchema(10_000_000).min(8000);

export const modelSchema = createShorthandSchema(
  'name',
  createObjectSchema({
    ...endpointFields,
    api: createEnumSchema(MODEL_APIS).optional().describe('The API that the provider implements.'),
    context: contextTokensSchema
      .optional()
      .describe("The size of the model's context window in tokens. The agent uses it to decide when to compact."),
    'reasoning-effort': createEnumSchema(REASONING_EFFORTS)
      .optional()
      .describe('How much the model reasons before it responds.'),
    'responses-api': z
      .stringbool()
      .optional()
      .describe('Whether OpenCode and OpenClaw use the Responses API instead of Chat Completions.'),
    'retry-timeout': createPositiveNumberSchema(3600)
      .default(120)
      .describe('The number of seconds for which a failing request is retried before it counts as an outage.'),
  }),
).transform((model) => ({
  name: model.name,
  api: model.api,
  baseUrl: model['base-url'],
  apiKeyEnvVar: model.key,
  contextTokens: model.context,
  reasoningEffort: model['reasoning-effort'],
  hasResponsesApi: model['responses-api'],
  retryTimeoutSeconds: model['retry-timeout'],
}));

export const judgeSchema = createShorthandSchema(
  'name',
  createObjectSchema({
    ...endpointFields,
    api: createEnumSchema(['anthropic', 'openai']).optional().describe('The API that the provider implements.'),
    diagnose: z
      .stringbool()
      .default(true)
      .describe('Whether the judge also identifies the stage at which each failed trial went wrong.'),
    samples: createCountSchema(15)
      .default(1)
      .describe('The number of verdicts that are sampled for each item. The majority decides.'),
    context: contextTokensSchema.default(120_000).describe("The size of the model's context window in tokens."),
    'max-output-tokens': createCountSchema(1_000_000)
      .optional()
      .describe('A fixed token limit for one response, including reasoning. By default, the limit grows as needed.'),
  }),
).transform((judge) => ({
  name: judge.name,
  api: judge.api,
  baseUrl: judge['base-url'],
  apiKeyEnvVar: judge.key,
  isDiagnosisEnabled: judge.diagnose,
  sampleCount: judge.samples,
  contextTokens: judge.context,
  maxOutputTokens: judge['max-output-tokens'],
}));

export type JudgeConfig = z.output<typeof judgeSchema>;

const budgetLimitSchema = createObjectSchema({
  usd: createPositiveNumberSchema(1e6).optional().describe('The limit in US dollars.'),
  tokens: createCountSchema(1e12).optional().describe('The limit on the sum of input and output tokens.'),
}).default({});

export const budgetSchema = createObjectSchema({
  trial: budgetLimitSchema.describe('The spending limit of one trial.'),
  run: budgetLimitSchema.describe('The spending limit of the whole run.'),
}).prefault({});

const usdSchema = z.coerce.number().nonnegative();

const rateFields = {
  input: usdSchema.describe('The price of uncached input tokens.'),
  output: usdSchema.describe('The price of output tokens.'),
  cached: usdSchema.optional().describe('The price of input tokens that are read from the cache.'),
  'cache-write': usdSchema.optional().describe('The price of input tokens that are written to the cache.'),
  'cache-write-hour': usdSchema
    .optional()
    .describe('The price of input tokens that are written to the cache for one hour.'),
};

function convertRateKeys<Fields extends { 'cache-write'?: number; 'cache-write-hour'?: number }>(fields: Fields) {
  const { 'cache-write': cacheWrite, 'cache-write-hour': cacheWriteHour, ...otherFields } = fields;
  return { ...otherFields, cacheWrite, cacheWriteHour };
}

const priceTierSchema = createObjectSchema({
  above: createCountSchema(1e9).describe('The tier applies to a request whose prompt has more tokens than this.'),
  ...rateFields,
}).transform(convertRateKeys);

export const pricesSchema = z.record(
  z.string(),
  createObjectSchema({
    ...rateFields,
    tiers: createListSchema(priceTierSchema)
      .refine(
        (tiers) => new Set(tiers.map(({ above }) => above)).size === tiers.length,
        'has two tiers with the same "above"',
      )
      .transform((tiers) => tiers.toSorted((first, second) => first.above - second.above))
      .optional()
      .describe('The prices of requests with long prompts.'),
  }).transform(convertRateKeys),
);
