import { distance } from 'fastest-levenshtein';
import { getLastLines } from '../../common/subprocess.ts';
import type { TestReport, TestResult } from '../driver.ts';

const MAX_NEAREST_NAMES = 3;
/** The edit distance takes quadratic time, and the code under test can choose test names of any length. */
const MAX_NAME_LENGTH = 400;

/** Returns a message that explains why `testName` is missing from a report, with the most similar reported names. */
export function describeMissingTest(
  testName: string,
  { results, missingReason }: TestReport,
  evaluatorOutput: string,
): string {
  const lines = [`"${testName}" was not reported: ${missingReason}`];
  const tests = results.filter(({ isCollectionError }) => !isCollectionError);
  const nearestNames = new Set(sortByDistance(testName, tests).flatMap(({ name }) => name ?? []));
  if (nearestNames.size > 0) {
    const quotedNames = [...nearestNames].slice(0, MAX_NEAREST_NAMES).map((name) => `"${name}"`);
    lines.push(`Nearest reported names: ${quotedNames.join(', ')}`);
  }
  const collectionErrors = results.filter(({ isCollectionError }) => isCollectionError);
  // An error that is reported for the test's own module takes precedence.
  const moduleError = collectionErrors.find(({ names }) =>
    names.some((name) => name && testName.startsWith(`${name}.`)),
  );
  const collectionError = moduleError ?? sortByDistance(testName, collectionErrors)[0]?.result;
  if (collectionError) lines.push(`Collection error in ${collectionError.message}`);
  // After a compiler error there is no report, so the cause is only in the output.
  if (results.length === 0 && evaluatorOutput.trim())
    lines.push(`Its output ends with:\n${getLastLines(evaluatorOutput)}`);
  return lines.join('\n');
}

/** Returns each result with its name that is nearest to `testName`, nearest first. */
function sortByDistance(testName: string, results: TestResult[]) {
  const target = testName.slice(0, MAX_NAME_LENGTH);
  const compareEditCounts = (first: { editCount: number }, second: { editCount: number }) =>
    first.editCount - second.editCount;
  return results
    .map((result) => {
      // The third name and later ones are classes and suites, which many tests share.
      const names = result.names.slice(0, 2).filter((name) => name && name.length <= MAX_NAME_LENGTH);
      const [nearest] = names.map((name) => ({ name, editCount: distance(target, name) })).sort(compareEditCounts);
      return { result, name: nearest?.name, editCount: nearest?.editCount ?? MAX_NAME_LENGTH };
    })
    .sort(compareEditCounts);
}
