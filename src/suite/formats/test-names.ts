import { memoizeByKey } from '../../common/collections.ts';
import type { TestResult } from '../driver.ts';

/** Matches any text in a test name. A bare `*` cannot be the wildcard, since real test names contain it. */
export const WILDCARD = '{*}';

/** Returns the results that are reported under `testName`, which may contain wildcards. */
export type ResultLookup = (testName: string) => TestResult[];

/** Indexes `results` by each of their names. An exact match takes precedence over wildcards. */
export function createResultLookup(results: TestResult[]): ResultLookup {
  const entries = results.flatMap((result) => result.names.map((name) => ({ name, result })));
  const entriesByName = Map.groupBy(entries, ({ name }) => name);
  return memoizeByKey((testName: string) => {
    const segments = testName.split(WILDCARD);
    const matches =
      entriesByName.get(testName) ??
      (segments.length > 1 ? entries.filter(({ name }) => matchesSegments(name, segments)) : []);
    return matches.map(({ result }) => result);
  });
}

/** Matches without a regular expression, which could backtrack for minutes on a name that the code under test chose. */
function matchesSegments(name: string, segments: string[]): boolean {
  const [prefix = '', suffix = ''] = [segments[0], segments.at(-1)];
  if (!name.startsWith(prefix) || !name.endsWith(suffix)) return false;
  let offset = prefix.length;
  for (const segment of segments.slice(1, -1)) {
    const index = name.indexOf(segment, offset);
    if (index < 0) return false;
    offset = index + segment.length;
  }
  return offset <= name.length - suffix.length;
}
