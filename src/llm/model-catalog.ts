// Looks up models in data/model-catalog.json, which scripts/model-catalog.py generates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoizeByKey } from '../common/collections.ts';
import { packageRoot } from '../common/package-root.ts';

/** US dollars per million tokens. A cache rate defaults to `input`, and `cacheWriteHour` to `cacheWrite`. */
interface TokenRates {
  input: number;
  output: number;
  cached?: number;
  cacheWrite?: number;
  cacheWriteHour?: number;
}

export interface ModelPrice extends TokenRates {
  /** In ascending order. A call whose prompt has more than `above` tokens pays that tier's rates on all its tokens. */
  tiers?: (TokenRates & { above: number })[];
}

/** Every pattern is a regular expression. The patterns for model names expect lowercase input. */
interface CatalogProvider {
  id: string;
  urlPattern: string;
  /** Matches the models that this provider develops. */
  modelPattern?: string;
  /** The providers whose models this provider resells at their prices. */
  fallbackIds?: string[];
  models: [pattern: string, price: ModelPrice, contextTokens: number | null][];
}

/** This provider lists, as `VENDOR/NAME`, the models of vendors that have no entry in the catalog. */
const AGGREGATOR_ID = 'openrouter';

let cachedProviders: CatalogProvider[] | undefined;

/** Reads the catalog on first use, since most commands need no price. */
function loadProviders(): CatalogProvider[] {
  const path = join(packageRoot, 'data', 'model-catalog.json');
  cachedProviders ??= JSON.parse(readFileSync(path, 'utf8')).providers as CatalogProvider[];
  return cachedProviders;
}

const compilePattern = memoizeByKey((pattern: string) => new RegExp(pattern));

function findProvider(baseUrl: string): CatalogProvider | undefined {
  const { origin, pathname } = new URL(baseUrl);
  return loadProviders().find(({ urlPattern }) => compilePattern(`^(?:${urlPattern})`).test(origin + pathname));
}

/** Returns the catalog's id for the provider at `baseUrl`, such as `openai` or `azure`. */
export const findProviderId = (baseUrl: string) => findProvider(baseUrl)?.id;

/** Removes the date from the name of a snapshot, such as `-20250929` or `-2025-09-29`. */
export const removeSnapshotDate = (model: string) => model.replace(/-\d{4}-?\d\d-?\d\d$/, '');

/**
 * Yields the entries for `model`, most specific first: the entry of the provider at `baseUrl`, the entry of the model's
 * vendor, and the entry of the aggregator.
 */
function* findEntries(model: string, baseUrl: string | undefined) {
  const providers = loadProviders();
  const fullName = model.toLowerCase();
  // Gateways name a model `VENDOR/NAME`, and Bedrock names it `REGION.VENDOR.NAME`.
  const shortName = fullName.replace(/^.*(\/|\b(anthropic|openai)\.)/, '');
  function* searchProvider(providerId: string | undefined, names: string[]) {
    const models = providers.find(({ id }) => id === providerId)?.models ?? [];
    for (const name of new Set([...names, ...names.map(removeSnapshotDate)])) {
      const entry = models.find(([pattern]) => compilePattern(pattern).test(name));
      if (entry) yield { price: entry[1], contextTokens: entry[2] };
    }
  }

  const host = baseUrl ? findProvider(baseUrl) : undefined;
  for (const id of [host?.id, ...(host?.fallbackIds ?? [])]) yield* searchProvider(id, [fullName]);
  const vendor = providers.find(({ modelPattern }) => modelPattern && compilePattern(modelPattern).test(shortName));
  yield* searchProvider(vendor?.id, [shortName]);
  // A name such as `qwen3.7-max` starts with the aggregator's name for its vendor.
  yield* searchProvider(AGGREGATOR_ID, [fullName, `${/^[a-z]*/.exec(shortName)}/${shortName}`]);
}

/** Returns the list price of `model` at the provider at `baseUrl`, or else at its vendor or at the aggregator. */
export function findListPrice(model: string, baseUrl?: string): ModelPrice | undefined {
  return findEntries(model, baseUrl).next().value?.price;
}

/** Returns the size of the context window of `model`, from the most specific entry that has one. */
export function findContextTokens(model: string, baseUrl?: string): number | undefined {
  for (const { contextTokens } of findEntries(model, baseUrl)) if (contextTokens) return contextTokens;
  return undefined;
}
