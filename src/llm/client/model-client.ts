// Queries a model for a JSON object that passes validation, and caches the valid responses on disk.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import { computeDigest } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import { writeFileAtomic } from '../../common/filesystem.ts';
import { tryParseJson } from '../../common/json.ts';
import { sumUsage, type Usage } from '../../common/usage.ts';
import type { ModelPrice } from '../model-catalog.ts';
import { computeCost } from '../prices.ts';
import { countPromptTokens, type TokenCounts } from '../tokens.ts';
import type { Completer } from './completion.ts';
import { computeReservedOutputTokens, type ModelClientSettings } from './settings.ts';

const MAX_ATTEMPTS = 3;
/** A low estimate for code, and an accurate one for Chinese. No single tokenizer fits every compatible server. */
const BYTES_PER_TOKEN = 3;
/** The size limit of the text that tells the model why its previous response was rejected. */
const MAX_CORRECTION_BYTES = 1500;
const CACHE_HIT_TOKENS = { inputTokens: 0, outputTokens: 0 };

export interface ModelQuery<Response> {
  system: string;
  prompt: string;
  schema: z.ZodType<Response>;
  /**
   * Returns the errors in a response that matches `schema`. They are sent to the model outside any fence, so they must
   * not quote untrusted text.
   */
  validate?: (response: Response) => string[];
  /** Distinguishes the samples of one query, which are requested and cached separately. The default is 0. */
  sampleIndex?: number;
  /** Whether to neither read nor write the cache. */
  skipCache?: boolean;
  signal: AbortSignal;
  /** Receives each model call and each cache hit when it ends. */
  onCall?: (call: QueryCall) => void;
}

/** One model call or cache hit. A trial's `logs/judge.json` and `logs/diagnosis.json` store it under these names. */
export interface QueryCall {
  /** The cache key of the query. */
  key: string;
  cached: boolean;
  /** The text of the response. */
  text: string;
  /** The validation errors of the response, or the reason why it was discarded. */
  faults: string[];
  /** Its `inputTokens` counts the whole prompt, including cached tokens. */
  usage: Usage;
  /** The same usage split by billing rate, for pricing. */
  tokens: TokenCounts;
}

interface QueryResult<Response> {
  /** The responses that match the schema, latest first. If `validationErrors` is empty, the first one is valid. */
  responses: Response[];
  /** The errors in the last response. */
  validationErrors: string[];
}

export interface ModelClient {
  name: string;
  /** An estimate of the combined size that the `system` and the `prompt` of a query may have. */
  maxPromptBytes: number;
  /**
   * Returns the cached response to `query`, or else calls the model until a response is valid, at most three times.
   *
   * @throws {InputError} If the key, the model or the base URL is wrong.
   * @throws {InfrastructureError} If the provider is unavailable, or every output limit truncates the response.
   * @throws {PromptRejectedError} If the provider works, but not for this prompt.
   */
  query<Response>(query: ModelQuery<Response>): Promise<QueryResult<Response>>;
}

/** Creates a client for the model in `settings`. The key is not used until a query misses the cache. */
export function createModelClient(settings: ModelClientSettings): ModelClient {
  const { api, baseUrl, model, contextTokens, cacheDirectory } = settings;
  let pendingCompleter: Promise<Completer> | undefined;

  async function runQuery<Response>(query: ModelQuery<Response>): Promise<QueryResult<Response>> {
    const { system, prompt, sampleIndex = 0, skipCache, signal, onCall } = query;
    signal.throwIfAborted();
    // The names of these properties are hashed. Renaming one would invalidate every cache.
    const cacheKey = computeDigest({ api, baseUrl, model, system, prompt, sample: sampleIndex });
    const cachePath = join(cacheDirectory, `${cacheKey}.json`);
    const reportCall = (text: string, tokens: TokenCounts, errors: string[], isCached = false) => {
      const inputTokens = tokens.inputTokens === undefined ? undefined : countPromptTokens(tokens);
      const usage = { inputTokens, outputTokens: tokens.outputTokens };
      onCall?.({ key: cacheKey, cached: isCached, text, faults: errors, usage, tokens });
    };

    // The cache only saves money, so a failure to read or write it is ignored.
    const cachedText = skipCache ? undefined : await readFile(cachePath, 'utf8').catch(() => undefined);
    if (cachedText !== undefined) {
      const cachedResult = parseResponse(cachedText, query);
      if (cachedResult.validationErrors.length === 0) {
        reportCall(cachedText, CACHE_HIT_TOKENS, [], true);
        return cachedResult;
      }
    }

    pendingCompleter ??= loadCompleter(settings);
    const requestCompletion = await pendingCompleter;
    let result: QueryResult<Response> = { responses: [], validationErrors: [] };
    for (let attemptNumber = 1; attemptNumber <= MAX_ATTEMPTS; attemptNumber++) {
      const { text, tokens } = await requestCompletion({
        system,
        prompt: prompt + formatCorrection(result.validationErrors),
        signal,
        onDiscarded: (discardedText, discardedTokens, reason) => reportCall(discardedText, discardedTokens, [reason]),
      });
      const { responses, validationErrors } = parseResponse(text, query);
      reportCall(text, tokens, validationErrors);
      result = { responses: [...responses, ...result.responses], validationErrors };
      if (validationErrors.length === 0) {
        if (!skipCache) await writeFileAtomic(cachePath, extractJson(text)).catch(() => {});
        break;
      }
    }
    return result;
  }

  const maxPromptTokens = contextTokens - computeReservedOutputTokens(contextTokens);
  return { name: model, query: runQuery, maxPromptBytes: maxPromptTokens * BYTES_PER_TOKEN - MAX_CORRECTION_BYTES };
}

/** Returns the input and output tokens of `calls`. A total is undefined if any call lacks that count. */
export function sumCallUsage(calls: QueryCall[]): Usage {
  const total = sumUsage(calls.map(({ usage }) => usage));
  const getTotal = (name: 'inputTokens' | 'outputTokens') =>
    calls.every(({ usage }) => usage[name] !== undefined) ? (total[name] ?? 0) : undefined;
  return { inputTokens: getTotal('inputTokens'), outputTokens: getTotal('outputTokens') };
}

/** Returns the total usage and cost of `calls`. Each is priced separately, since a price tier applies to one prompt. */
export function summarizeCalls(calls: QueryCall[], price: ModelPrice | undefined): Usage {
  const { costUsd } = sumUsage(calls.map(({ tokens }) => ({ costUsd: computeCost(tokens, price) })));
  return { ...sumCallUsage(calls), costUsd };
}

/** Imports the HTTP client lazily, since it is large and most commands query no model. */
async function loadCompleter(settings: ModelClientSettings): Promise<Completer> {
  if (!/^[!-~]+$/.test(settings.apiKey.trim())) {
    throw new InputError(
      `${settings.apiKeyEnvVar} is empty, or has whitespace or a character that is not printable ASCII. Set it to the provider's key.`,
    );
  }
  const { createCompleter } = await import('./completion.ts');
  return createCompleter(settings);
}

/** Models wrap their JSON in a code fence or a sentence, and some servers leave the reasoning in front of it. */
function extractJson(text: string): string {
  const visibleText = text.replace(/^\s*<think>[\s\S]*?(<\/think>|$)/, '');
  return visibleText.slice(visibleText.indexOf('{'), visibleText.lastIndexOf('}') + 1);
}

function parseResponse<Response>(text: string, { schema, validate }: ModelQuery<Response>): QueryResult<Response> {
  const json = tryParseJson(extractJson(text));
  if (json === undefined) return { responses: [], validationErrors: ['The reply is not one valid JSON object.'] };
  const parsed = schema.safeParse(json);
  if (!parsed.success) return { responses: [], validationErrors: formatSchemaIssues(parsed.error) };
  return { responses: [parsed.data], validationErrors: validate?.(parsed.data) ?? [] };
}

/** Returns one sentence for each issue, in the form in which it is sent to the model. */
export function formatSchemaIssues({ issues }: z.ZodError): string[] {
  return issues.map(({ path, message }) => `${path.join('.')}: ${message}.`);
}

/** Returns the text that is appended to the prompt after a response with `validationErrors`. */
function formatCorrection(validationErrors: string[]): string {
  if (validationErrors.length === 0) return '';
  const errorList = validationErrors.map((error) => `- ${error}`).join('\n');
  const text = `\n\nYour last reply was rejected. Give the whole reply again, without these faults:\n${errorList}`;
  return Buffer.from(text).subarray(0, MAX_CORRECTION_BYTES).toString();
}
