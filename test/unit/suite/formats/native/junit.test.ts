import { expect, test } from 'vitest';
import { computeItemResults } from '../../../../../src/suite/formats/item-results.ts';
import { parseReport } from '../../../../../src/suite/formats/native/parse-report.ts';

function gradeTest(xml, testName, evaluatorOutput) {
  const report = { results: parseReport('junit', Buffer.from(xml)), missingReason: 'tests exited with 1' };
  return computeItemResults([{ id: 'item', method: 'unit', tests: [testName] }], report, evaluatorOutput)[0];
}

const createSuite = (...testCases) => `<testsuite name="suite">${testCases.join('')}</testsuite>`;
const createTestCase = (attributes, children = '', name = 't') =>
  `<testcase classname="c" name="${name}" ${attributes}>${children}</testcase>`;

test.each([
  ['CTest: passed', 'status="run"', '<properties/><system-out>Failed</system-out>', 'pass'],
  ['CTest: disabled', 'status="disabled"', '<system-out>Disabled</system-out>', 'error', 'status="disabled"'],
  [
    'CTest: failed',
    'status="fail"',
    '<failure message="Failed"/><system-out>a\nb\n</system-out>',
    'fail',
    'Failed\na\nb',
  ],
  ['GoogleTest: passed', 'status="run" result="completed"', '', 'pass'],
  ['GoogleTest: disabled', 'status="notrun" result="suppressed"', '', 'error', 'status="notrun"'],
  ['GoogleTest: skipped', 'status="run" result="skipped"', '', 'error', 'result="skipped"'],
  [
    'GoogleTest: two failures',
    'status="run"',
    '<failure message="a&#x0A;b"><![CDATA[a\nb]]></failure><failure message="c"><![CDATA[c]]></failure>',
    'fail',
    'a\nb\nc',
  ],
  ['a failure without a child', 'status="FAILED"', '', 'fail', 'status="FAILED"'],
  ['pytest: xfail', '', '<skipped type="pytest.xfail" message="known"/>', 'error', 'skipped: known'],
  [
    'pytest: failed',
    '',
    '<failure message="assert 0">def t():\nE assert 0</failure>',
    'fail',
    'assert 0\ndef t():\nE assert 0',
  ],
  ['Surefire: passed on a rerun', '', '<flakyFailure message="a"/><flakyError message="b"/>', 'pass'],
  ['Surefire: failed on each rerun', '', '<failure message="a"/><rerunFailure message="b"/>', 'fail', 'a'],
  ['only a failed rerun', '', '<rerunError><stackTrace>a\nb</stackTrace></rerunError>', 'error', 'a\nb'],
  ['Go: failed', '', '<failure message="Failed">t.go:1: a&#xA;b</failure>', 'fail', 'Failed\nt.go:1: a\nb'],
  ['Vitest: failed', '', '<failure message="a\nb">\nError: a\nb\n at t.js</failure>', 'fail', 'Error: a\nb\n at t.js'],
  ['colored output with CRLF', '', '<failure>\u001b[31ma\u001b[0m&#13;&#10;b</failure>', 'fail', 'a\nb'],
  [
    'Node 20: an attribute without line breaks',
    '',
    '<failure message="&amp;quot;a&amp;quot;b">[Error [ERR_TEST_FAILURE]: "a"\nb] {\n code: 1 }</failure>',
    'fail',
    '"a"\nb',
  ],
])('%s', (_title, attributes, children, outcome, message = undefined) => {
  const result = gradeTest(createSuite(createTestCase(attributes, children)), 'c.t');
  expect([result.outcome, result.message]).toEqual([outcome, message && `t: ${message}`]);
});

test('a failure among the reruns that pytest writes as separate test cases fails the test', () => {
  expect(gradeTest(createSuite(createTestCase(''), createTestCase('', '<failure/>')), 'c.t').outcome).toBe('fail');
});

test('an error of the suite itself applies to the suite', () => {
  const xml = createSuite(createTestCase(''), '<error message="teardown"/>');
  expect(gradeTest(xml, 'suite')).toMatchObject({ outcome: 'error', message: 'suite: teardown' });
});

test('a todo test of jest-junit does not pass', () => {
  const xml = `<testsuite tests="1">${createTestCase('time="0.002"')}${createTestCase('time="0"', '', 'todo')}</testsuite>`;
  expect(['t', 'todo'].map((name) => gradeTest(xml, name).outcome)).toEqual(['pass', 'error']);
});

test('reads a report with a byte order mark', () => {
  expect(gradeTest(Buffer.from('\uFEFF<testcase name="café"/>'), 'café').outcome).toBe('pass');
});

test('a missing test lists the nearest names and the collection error of its module', () => {
  const createError = (name) =>
    `<testcase classname="" name="${name}"><error message="collection failure">import ${name}\nImportError</error></testcase>`;
  const testCases = ['zzzzzzzzzz', 'add', 'sums', 'adds_up'].map((name) => createTestCase('', '', name));
  expect(gradeTest(createSuite(createError('c.addz'), createError('c'), ...testCases), 'c.adds').message).toBe(
    [
      '"c.adds" was not reported: tests exited with 1',
      'Nearest reported names: "c.add", "c.sums", "c.adds_up"',
      'Collection error in c: collection failure\nimport c\nImportError',
    ].join('\n'),
  );
});

test.each([
  ['Vitest', '<testcase classname="a.test.ts" name="a.test.ts"><failure message="cause"/></testcase>'],
  ['jest-junit', '<testcase classname="Test suite failed to run" name="a.test.js"><error>cause</error></testcase>'],
  ['Surefire', '<testcase classname="a.Test" name=""><error message="cause"/></testcase>'],
  ['Gradle', '<testcase classname="a.Test" name="initializationError"><failure message="cause"/></testcase>'],
  ['gotestsum', '<testcase classname="" name="TestMain"><failure message="Failed">cause</failure></testcase>'],
  [
    'go-junit-report',
    '<testcase classname="a" name="[build failed]"><error message="Build error">cause</error></testcase>',
  ],
])('a missing test quotes the collection error of %s', (_runner, testCase) => {
  expect(gradeTest(createSuite(testCase), 'missing').message).toMatch(/\nCollection error in .*cause$/s);
});

test.each([
  ['c.t[{*}]', 'fail'],
  ['c.t[1{*}]', 'pass'],
  ['{*}[{*}-a]', 'pass'],
  ['c.t[1-a{*}a]', 'error'],
  ['c.t[*]', 'error'],
])('the test name %s has the outcome %s', (testName, outcome) => {
  const xml = createSuite(createTestCase('', '', 't[1-a]'), createTestCase('', '<failure/>', 't[2-b]'));
  expect(gradeTest(xml, testName).outcome).toBe(outcome);
});
