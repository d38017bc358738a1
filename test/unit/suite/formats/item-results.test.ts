import { expect, test } from 'vitest';
import { applyNeeds, computeItemResults } from '../../../../src/suite/formats/item-results.ts';
import { MalformedReportError, parseReport } from '../../../../src/suite/formats/native/parse-report.ts';

const JUNIT_REPORT = `\uFEFF<?xml version="1.0"?>\r
<testsuites>
  <testsuite name="good"><testcase classname="pkg.Cart" name="adds &amp; sums"/><testcase name="007"/></testsuite>
  <testsuite name="mixed">
    <testcase name="fine"><system-out>failure</system-out></testcase>
    <testsuite name="inner"><testcase name="wrong"><failure message="1 &lt; 2"/></testcase></testsuite>
  </testsuite>
  <testcase name="crashed"><error>Out of memory</error></testcase>
  <testcase name="skipped"><skipped/></testcase>
  <testcase name="twice"/><testcase name="twice"><failure/></testcase>
  <testsuite name="empty"/>
</testsuites>`;

const gradeItem = (...tests) =>
  computeItemResults([{ id: 'item', method: 'unit', tests }], {
    results: parseReport('junit', Buffer.from(JUNIT_REPORT)),
    missingReason: 'tests exited with 1',
  })[0];

test.each([
  ['good', 'pass'],
  ['007', 'pass'],
  ['pkg.Cart.adds & sums', 'pass'],
  ['fine', 'pass'],
  ['mixed', 'fail'],
  ['twice', 'fail'],
  ['crashed', 'error'],
  ['skipped', 'error'],
  ['empty', 'error'],
  ['missing', 'error'],
])('the JUnit name %s has the outcome %s', (name, outcome) => {
  expect(gradeItem(name).outcome).toBe(outcome);
});

test('the message of an item explains why it did not pass', () => {
  expect(gradeItem('inner').message).toBe('wrong: 1 < 2');
  expect(gradeItem('good', 'missing').message).toMatch(/^"missing" was not reported: tests exited with 1\n/);
});

test.each([
  ['junit', '<testsuites><testcase name="truncated"/>'],
  ['json', '{"items": [{"id": "a", "outcome": true}]}'],
  ['json', '{"items": ['],
  ['junit', `${'<testsuite>'.repeat(1000)}${'</testsuite>'.repeat(1000)}`],
])('a malformed %s report is rejected', (format, text) => {
  expect(() => parseReport(format, Buffer.from(text))).toThrow(MalformedReportError);
});

test('an item passes only if its transitive needs pass', () => {
  const items = [
    { id: 'state-unchanged', needs: ['rejects-forgery'] },
    { id: 'rejects-forgery', needs: ['happy-path'] },
    { id: 'happy-path', needs: [] },
    { id: 'independent', needs: [] },
  ];
  const results = items.map(({ id }) => ({ id, outcome: id === 'happy-path' ? 'error' : 'pass' }));
  expect(applyNeeds(items, results).map(({ outcome }) => outcome)).toEqual(['fail', 'fail', 'error', 'pass']);
});
