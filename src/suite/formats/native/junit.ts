// JUnit XML has no specification, so this follows what test runners write. See docs/reference/tasks.md.
import { stripVTControlCharacters } from 'node:util';
import { XMLParser } from 'fast-xml-parser';
import type { TestResult } from '../../driver.ts';

/**
 * The children of a test case that did not pass, in order of precedence. `flakyFailure` and `flakyError` are omitted:
 * without one of these, they record earlier attempts of a test that passed.
 */
const OUTCOME_ELEMENTS = [
  ['failure', 'fail'],
  ['error', 'error'],
  ['rerunFailure', 'fail'],
  ['rerunError', 'error'],
  ['skipped', 'error'],
] as const;

/** The values of `status` and `result` on a test case that did not pass. CTest and GoogleTest may write no child. */
const OUTCOME_ATTRIBUTES = [
  [/^fail(ed|ure)?$/i, 'fail'],
  [/^(error(ed)?|aborted|cancell?ed|interrupted|panicked|timed?[ _-]?out)$/i, 'error'],
  [/^(disabled|not[ _-]?run|suppressed|skip(ped)?|ignored|pending|todo|untested|undefined)$/i, 'error'],
] as const;

type ChildName = (typeof OUTCOME_ELEMENTS)[number][0] | 'testsuites' | 'testsuite' | 'testcase';
type Element = { [attribute: `@${string}`]: string | undefined; '#text'?: string } & {
  [Name in ChildName | 'system-out' | 'system-err' | 'stackTrace']?: Element[];
};
type Failure = Pick<TestResult, 'outcome' | 'message'>;

const xmlParser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** @throws the parser's error if `bytes` is not well-formed XML. */
export function parseJunitXml(bytes: Buffer): { text: string; root: Element } {
  const text = new TextDecoder().decode(bytes);
  return { text, root: xmlParser.parse(text, true) };
}

/** Returns one result for each test case, and one for each suite that failed outside its test cases. */
export function collectJunitResults({ text, root }: ReturnType<typeof parseJunitXml>): TestResult[] {
  // node:test ends its report with the totals as comments.
  const nodeTotals = /<!-- suites (\d+) -->\s*<!-- pass \d+ -->\s*<!-- fail (\d+) -->/.exec(text.slice(-1000));
  if (!nodeTotals) return collectResults(root, [], getTestNames);
  const failedParents = findFailedNodeParents(root, Number(nodeTotals[1]), Number(nodeTotals[2]));
  return [...collectResults(root, [], getNodeTestNames), ...failedParents];
}

const getChildSuites = (suite: Element) => [...(suite.testsuites ?? []), ...(suite.testsuite ?? [])];

function collectResults(suite: Element, suiteNames: string[], getNames: typeof getTestNames): TestResult[] {
  const todoTests = findJestTodoTests(suite);
  const results = (suite.testcase ?? []).map((test): TestResult => {
    const names = getNames(test, suiteNames);
    const failure = todoTests.has(test) ? TODO_FAILURE : (getElementFailure(test) ?? getAttributeFailure(test));
    if (!failure) return { names, outcome: 'pass' };
    const message = `${test['@name'] || test['@classname'] || ''}: ${failure.message}`;
    return { names, outcome: failure.outcome, message, isCollectionError: isCollectionError(test) };
  });
  // A failure outside any test case, such as in a class's setup, can be a child of the suite itself.
  const suiteFailure = (suite.failure || suite.error) && getElementFailure(suite);
  if (suiteFailure) {
    const message = `${suite['@name'] ?? ''}: ${suiteFailure.message}`;
    results.push({ names: suiteNames.toReversed(), outcome: suiteFailure.outcome, message, isCollectionError: true });
  }
  return results.concat(
    getChildSuites(suite).flatMap((child) => collectResults(child, [...suiteNames, child['@name'] ?? ''], getNames)),
  );
}

const TODO_FAILURE: Failure = { outcome: 'error', message: 'todo' };

/** jest-junit writes a todo test like one that passed in no time, but omits it from the suite's `tests` count. */
function findJestTodoTests({ testcase = [], '@tests': testCount }: Element): Set<Element> {
  const candidates = testcase.filter((test) => test['@time'] === '0' && !OUTCOME_ELEMENTS.some(([tag]) => test[tag]));
  return new Set(candidates.length === testcase.length - Number(testCount) ? candidates : []);
}

function getTestNames(test: Element, suiteNames: string[]): string[] {
  const [name = '', className = ''] = [test['@name'], test['@classname']];
  return [`${className}.${name}`, name, className, ...suiteNames];
}

/** Node 20 and 24 escape a quote in an attribute twice. */
const unescapeQuotes = (text: string) => text.replaceAll('&quot;', '"');

/** Adds the names that other Node versions report: `classname` is `test` up to Node 24, and the suites' path in 26. */
function getNodeTestNames(test: Element, suiteNames: string[]): string[] {
  const name = test['@name'] ?? '';
  const suitePath = suiteNames.filter(Boolean).join('.') || 'test';
  const names = [...getTestNames(test, suiteNames), `test.${name}`, `${suitePath}.${name}`];
  return [
    ...new Set([
      ...names,
      ...names.map(unescapeQuotes),
      ...names.map((testName) => testName.replaceAll('"', '&quot;')),
    ]),
  ];
}

/**
 * node:test writes a test with subtests as a suite, and omits that test's own failure. Only `failureCount` includes it.
 * If the count exceeds what the test cases explain, each suite that could be the failed test is an error.
 */
function findFailedNodeParents(root: Element, suiteCount: number, failureCount: number): TestResult[] {
  const listSuites = (suite: Element): Element[] => [suite, ...getChildSuites(suite).flatMap(listSuites)];
  const countFailures = (suite: Element) =>
    listSuites(suite).flatMap(({ testcase = [] }) => testcase.filter((test) => test.failure && !test.skipped)).length;
  const suites = listSuites(root).filter((suite) => suite['@name']);
  if (suites.length === suiteCount) return [];
  const passedSuites = suites.filter((suite) => countFailures(suite) === 0);
  if (failureCount <= countFailures(root) + suites.length - passedSuites.length) return [];
  return passedSuites.map(({ '@name': name = '' }) => ({
    names: [name, unescapeQuotes(name)],
    outcome: 'error',
    message: `${name}: a test failed outside its subtests, and the report of node:test does not identify it`,
  }));
}

function getElementFailure(test: Element): Failure | undefined {
  const [tag, outcome] = OUTCOME_ELEMENTS.find(([name]) => test[name]) ?? [];
  if (!tag || !outcome) return undefined;
  const elements = test[tag] ?? [];
  // CTest writes only "Failed", and the details as the test's output.
  const output = elements.some(getBody) ? [] : [...(test['system-out'] ?? []), ...(test['system-err'] ?? [])];
  const description = elements.map(formatFailure).filter(Boolean).join('\n');
  const summary = tag === 'skipped' && description ? `skipped: ${description}` : description || tag;
  return { outcome, message: [summary, ...output.map(getBody)].filter(Boolean).join('\n') };
}

function getAttributeFailure(test: Element): Failure | undefined {
  for (const [pattern, outcome] of OUTCOME_ATTRIBUTES) {
    const attribute = ['status', 'result'].find((name) => pattern.test(test[`@${name}`] ?? ''));
    if (attribute) return { outcome, message: `${attribute}="${test[`@${attribute}`]}"` };
  }
  return undefined;
}

const normalizeText = (text = '') => stripVTControlCharacters(text).replaceAll('\r\n', '\n').trim();
const getBody = (element: Element) => normalizeText(element['#text'] || element.stackTrace?.[0]?.['#text']);

/** Returns the `message` attribute and the body, without repeating one in the other. */
function formatFailure(element: Element): string {
  const [message, body] = [normalizeText(element['@message']), getBody(element)];
  const removeWhitespace = (text: string) => unescapeQuotes(text).replace(/\s+/g, '');
  const compactMessage = removeWhitespace(message);
  const firstLine = removeWhitespace(body.split('\n', 1)[0] ?? '');
  const offset = removeWhitespace(body).indexOf(compactMessage);
  if (offset < 0 || offset >= Math.min(firstLine.length, 1000)) return `${message}\n${body}`.trim();
  if (!message || !body.includes('ERR_TEST_FAILURE')) return body;
  // The body from node:test is mostly a dump of its wrapper error, but Node 20 keeps the message's line breaks only
  // there.
  const pattern = new RegExp(`^(?:\\s*\\S){${offset}}((?:\\s*\\S){${Math.min(compactMessage.length, 10_000)}})`);
  return pattern.exec(body)?.[1]?.trim() ?? body;
}

/** Whether `test` is the placeholder that a runner writes for a file, class or package whose tests could not run. */
function isCollectionError(test: Element): boolean {
  const [name = '', className = ''] = [test['@name'], test['@classname']];
  const [element] = test.error ?? test.failure ?? test.skipped ?? [];
  // pytest and go-junit-report
  if (/^(collection (failure|skipped)|(Build|Runtime) error)$/.test(element?.['@message'] ?? '')) return true;
  if (!test.error && !test.failure) return false;
  return (
    // Surefire, JUnit 4, Gradle, gotestsum and Mocha
    /^(|initializationError|classMethod|TestMain|.*"before (all|each)" hook.*)$/.test(name) ||
    // jest-junit
    className === 'Test suite failed to run' ||
    // Vitest and node:test
    (/\.[cm]?[jt]sx?$/.test(name) && [name, 'test'].includes(className))
  );
}
