import type { TestResult } from '../../suite/driver.ts';
import { createResultLookup, type ResultLookup, WILDCARD } from '../../suite/formats/test-names.ts';
import type { TokenMasker } from './volatile-tokens.ts';

/** The results of one test run, indexed by id and by name. */
export interface TestRunIndex {
  ids: Set<string>;
  findResults: ResultLookup;
}

const getTestId = ({ names }: TestResult) => names[0] ?? '';
const areAllPassing = (results: TestResult[]) =>
  results.length > 0 && results.every(({ outcome }) => outcome === 'pass');

export const indexTestResults = (results: TestResult[]): TestRunIndex => ({
  ids: new Set(results.map(getTestId)),
  findResults: createResultLookup(results),
});

/** Whether `testName` passes in `run`, by the rules that grade a trial. */
export const isPassing = (run: TestRunIndex, testName: string) => areAllPassing(run.findResults(testName));

export const listPassingIds = (run: TestRunIndex) => [...run.ids].filter((id) => isPassing(run, id));

/**
 * Returns the names under which a task lists the tests that pass in `fixedRun`, with a wildcard for each part of an id
 * that depends on the run. `repeatedRuns` are further runs with the change, and `unfixedRun` is one without it.
 */
export function selectTestNames(
  fixedRun: TestRunIndex,
  repeatedRuns: TestRunIndex[],
  unfixedRun: TestRunIndex,
  maskTokens: TokenMasker,
): string[] {
  const fixedRuns = [fixedRun, ...repeatedRuns];
  const isStable = (id: string) => fixedRuns.every(({ ids }) => ids.has(id));
  const isAlwaysPassing = (name: string) => fixedRuns.every((run) => isPassing(run, name));
  const newIdsByRun = repeatedRuns.map(({ ids }) => [...ids].filter((id) => !fixedRun.ids.has(id)).map(maskId));

  function maskId(id: string): string {
    return maskTokens(id)[0] ?? id;
  }

  function selectName(id: string): string | undefined {
    const maskedIds = maskTokens(id);
    const isAlwaysReported = (name: string) => fixedRuns.every((run) => run.findResults(name).length > 0);
    // The caller decides what to do about a flaky test whose id is a constant.
    if (isAlwaysReported(maskId(id))) return maskedIds.find((maskedId) => maskedId === id || isAlwaysPassing(maskedId));
    const variants = newIdsByRun.flatMap((newIds) => findMostSimilar(maskId(id), newIds) ?? []);
    if (variants.length === 0) return maskId(id);
    const pattern = inferPatterns(maskId(id), variants).find(isAlwaysPassing);
    if (!pattern) return undefined;
    // A pattern that is inferred from a few runs could miss a later id, so it is used only for a fail-to-pass test.
    return areAllPassing(unfixedRun.findResults(pattern).filter((result) => !isStable(getTestId(result))))
      ? undefined
      : pattern;
  }

  const names = listPassingIds(fixedRun).flatMap((id) => selectName(id) ?? []);
  // The lines of a test list are trimmed when it is read, so a name with outer whitespace could never match.
  return [...new Set(names)].filter((name) => name === name.trim()).sort();
}

function countCommonPrefix(first: ArrayLike<string>, second: ArrayLike<string>): number {
  let count = 0;
  while (count < first.length && first[count] === second[count]) count++;
  return count;
}

/** Returns the element of `candidates` that shares the longest prefix and suffix with `id`. */
function findMostSimilar(id: string, candidates: string[]): string | undefined {
  let [bestCandidate, bestScore]: [string | undefined, number] = [undefined, -1];
  for (const candidate of candidates) {
    let suffixLength = 0;
    while (suffixLength < id.length && id.at(-1 - suffixLength) === candidate.at(-1 - suffixLength)) suffixLength++;
    const score = countCommonPrefix(id, candidate) + suffixLength;
    if (score > bestScore) [bestCandidate, bestScore] = [candidate, score];
  }
  return bestCandidate;
}

/** Returns patterns that match `id` and its `variants`, widest first, since random values can agree in part by chance. */
function inferPatterns(id: string, variants: string[]): string[] {
  const tokenize = (text: string) => text.match(/\{\*\}|[\p{L}\p{N}]+|./gsu) ?? [];
  const [tokens, variantTokens] = [tokenize(id), variants.map(tokenize)];
  const prefixCount = Math.min(...variantTokens.map((otherTokens) => countCommonPrefix(tokens, otherTokens)));
  const reverseAfterPrefix = (allTokens: string[]) => allTokens.slice(prefixCount).reverse();
  const suffixCount = Math.min(
    ...variantTokens.map((otherTokens) =>
      countCommonPrefix(reverseAfterPrefix(tokens), reverseAfterPrefix(otherTokens)),
    ),
  );
  const [prefix, suffix] = [tokens.slice(0, prefixCount).join(''), tokens.slice(tokens.length - suffixCount).join('')];
  const narrowPattern = `${prefix}${WILDCARD}${suffix}`;
  const patternWithoutNumbers = narrowPattern.replace(
    /(?:(?<=[ =:,[(])-)?(?:\b\d+\b|\{\*\})(?:[.-](?:\d+\b|\{\*\}))*/g,
    WILDCARD,
  );
  const patternWithoutParameters = patternWithoutNumbers.replace(
    /(?<=\[).*\{\*\}.*(?=\])|(?<=\().*\{\*\}.*(?=\))/,
    WILDCARD,
  );
  return [patternWithoutParameters, patternWithoutNumbers, narrowPattern];
}
