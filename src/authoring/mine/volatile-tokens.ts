// Parts of a test id that can be equal in all runs of `mine`, and still differ on another day or in another sandbox.
import { hostname, tmpdir } from 'node:os';
import { WILDCARD } from '../../suite/formats/test-names.ts';

const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)';

/** Longer forms come first. */
const CLOCK_PATTERNS = [
  /\d{4}[-/._]\d\d?[-/._]\d\d?(?:[T _]\d\d(?:[:-]\d\d){0,2}(?:\.\d+)?)?/.source,
  /\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\/\d\d?\/\d\d/.source,
  // Python's repr, a week or month, a compact date, and Unix time
  /20\d\d(?:, \d+){2,6}|20\d\d-W?\d\d|20\d\d[01]\d[0-3]\d(?:T?\d{2,6})?|[12]\d{9}(?:\d{3}|\.\d+)?/.source,
  /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s[AP]M)?/.source,
  String.raw`(?:\d\d?[ -])?${MONTH}(?: +\d\d?(?:st|nd|rd|th)?\b)?(?:,?[ -]\d{4})?(?![a-z])`,
  /(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?![a-z])/.source,
];

const SYSTEM_DIRECTORIES = ['/home', '/opt', '/private', '/root', '/run', '/tmp', '/Users', '/usr', '/var', tmpdir()];
/** A patch moves a Rust doctest to another line. A list of tests cannot contain a line break. */
const ALWAYS_VOLATILE_PATTERN = /(?<=\(line )\d+(?=\))|[\n\r\u2028\u2029]+/g;

/** Returns versions of `testId` that stay valid in later runs, in order of preference. */
export type TokenMasker = (testId: string) => string[];

/**
 * Creates a masker that replaces paths, the host name, dates and times with a wildcard.
 *
 * @param workspaces The directories in which the tests ran.
 * @param testSources The source code of the tests. A token that occurs there is a constant, and is not masked.
 */
export function createTokenMasker(workspaces: string[], testSources: string[]): TokenMasker {
  const currentYear = new Date().getFullYear();
  const alternatives = [
    ...workspaces.map((workspace) => `${RegExp.escape(workspace)}(?![\\w-])`),
    String.raw`(?:${SYSTEM_DIRECTORIES.map(RegExp.escape).join('|')})(?![\w-])(?:/[\w.@+-]+)*`,
    `${RegExp.escape(hostname())}(?![A-Za-z\\d])`,
    `(?:${[...CLOCK_PATTERNS, currentYear].join('|')})(?!\\d)`,
  ];
  const tokenPattern = new RegExp(`(?<![A-Za-z\\d])(?:${alternatives.join('|')})`, 'g');
  const constants = new Set(testSources.flatMap((source) => source.match(tokenPattern) ?? []));
  // A copyright header is not evidence that the year in an id is a constant.
  const isVolatile = (token: string) => !constants.has(token) || token === String(currentYear);
  const isDistantDate = (token: string) => Math.abs(Number(/\b\d{4}\b/.exec(token)?.[0]) - currentYear) > 1;

  return (testId) => {
    const baseId = testId.replace(ALWAYS_VOLATILE_PATTERN, WILDCARD);
    const tokens = baseId.match(tokenPattern)?.filter(isVolatile) ?? [];
    const maskedId = baseId.replace(tokenPattern, (token) => (isVolatile(token) ? WILDCARD : token));
    // A computed date that is years away is probably a constant, so it is the fallback.
    return tokens.length > 0 && tokens.every(isDistantDate) ? [maskedId, baseId] : [maskedId];
  };
}
