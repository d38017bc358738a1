import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseReport } from '../../../../../src/suite/formats/native/parse-report.ts';
import { assertProperty, createTextArbitrary } from '../../../../support/property.ts';

const nameArbitrary = createTextArbitrary([...'ab<>&"\' /.[]\n', '&amp;', '&#10;', '文', '😀', '1', 'e3', 'true'], {
  minLength: 1,
}).map((text) => `t${text}.`);
const testCaseArbitrary = fc.record({
  name: nameArbitrary,
  className: nameArbitrary,
  tag: fc.constantFrom('', 'failure', 'error', 'skipped'),
});
const { suite: suiteArbitrary } = fc.letrec((tie) => ({
  suite: fc.record({
    name: nameArbitrary,
    cases: fc.array(testCaseArbitrary, { maxLength: 3 }),
    suites: fc.oneof({ maxDepth: 2 }, fc.constant([]), fc.array(tie('suite'), { maxLength: 2 })),
  }),
}));

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;' };
const escapeXml = (text) => text.replace(/[&<>"\n]/g, (character) => ENTITIES[character]);
const renderCase = ({ name, className, tag }) =>
  `<testcase classname="${escapeXml(className)}" name="${escapeXml(name)}">${tag && `<${tag}/>`}
   <system-out><![CDATA[<testcase name="printed"/><failure/>]]></system-out></testcase>`;
const renderSuite = ({ name, cases, suites }) =>
  `<testsuite name="${escapeXml(name)}"><!-- <testcase/> -->\n${[...cases.map(renderCase), ...suites.map(renderSuite)].join('\n')}</testsuite>`;

const OUTCOMES = { '': 'pass', failure: 'fail', error: 'error', skipped: 'error' };
const listExpectedCases = ({ name: suiteName, cases, suites }, ancestorNames = []) => [
  ...cases.map(({ name, className, tag }) => ({
    names: [`${className}.${name}`, name, className, ...ancestorNames, suiteName],
    outcome: OUTCOMES[tag],
  })),
  ...suites.flatMap((childSuite) => listExpectedCases(childSuite, [...ancestorNames, suiteName])),
];

const encodingArbitrary = fc.tuple(fc.constantFrom('', '\uFEFF'), fc.constantFrom('\n', '\r\n'));
const encodeText = (text, [bom, lineEnding]) => Buffer.from(bom + text.replaceAll('\n', lineEnding));

test('parses the names and outcome of every JUnit case, and ignores markup in test output', async () => {
  const property = fc.property(suiteArbitrary, encodingArbitrary, (root, encoding) => {
    const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${renderSuite(root)}\n`;
    expect(parseReport('junit', encodeText(xml, encoding))).toMatchObject(listExpectedCases(root));
  });
  await assertProperty(property);
});

test('parses JUnit XML with many thousands of entities', () => {
  const cases = Array(1500).fill({ name: '"<&>"'.repeat(4), className: 'a', tag: '' });
  expect(parseReport('junit', Buffer.from(renderSuite({ name: 'a', cases, suites: [] })))).toHaveLength(1500);
});

test('rejects a truncated report', async () => {
  const property = fc.property(suiteArbitrary, fc.nat(), (root, offset) => {
    const reports = { junit: renderSuite(root), json: JSON.stringify({ items: [{ id: root.name, outcome: 'pass' }] }) };
    for (const [format, report] of Object.entries(reports)) {
      expect(() => parseReport(format, Buffer.from(report.slice(0, offset % report.length)))).toThrow();
    }
  });
  await assertProperty(property);
});

test('parses every item of a JSON report, ignoring letter case and unknown fields', async () => {
  const outcome = fc.mixedCase(fc.constantFrom('pass', 'fail', 'error'));
  const item = fc.record({
    id: nameArbitrary,
    outcome,
    message: fc.option(nameArbitrary),
    more: fc.jsonValue({ maxDepth: 1 }),
  });
  const property = fc.property(fc.array(item), encodingArbitrary, (items, encoding) => {
    expect(parseReport('json', encodeText(JSON.stringify({ items }, null, 2), encoding))).toEqual(
      items.map(({ id, outcome, message }) => ({
        names: [id],
        outcome: outcome.toLowerCase(),
        message: message ?? undefined,
      })),
    );
  });
  await assertProperty(property);
});
