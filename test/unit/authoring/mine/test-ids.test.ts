import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { indexTestResults, selectTestNames } from '../../../../src/authoring/mine/test-ids.ts';
import { createTokenMasker } from '../../../../src/authoring/mine/volatile-tokens.ts';

const YEAR = new Date().getFullYear();
const maskTokens = createTokenMasker(['/workspace'], [`// Copyright ${YEAR}\nparse("2020-02-29", "/tmp/fixed")`]);

test.each([
  [`t[${YEAR}-03-04]`, 't[{*}]'],
  [`t[${YEAR}-03-04T10:00:00.123]`, 't[{*}]'],
  [`t[${YEAR}0304-a]`, 't[{*}-a]'],
  [`t(03/04/${YEAR})`, 't({*})'],
  [`t[date(${YEAR}, 3, 4)]`, 't[date({*})]'],
  [`expires Thu Mar 04 ${YEAR} 10:30`, 'expires {*} {*} {*}'],
  [`footer shows ${YEAR}`, 'footer shows {*}'],
  ['t[1799409600]', 't[{*}]'],
  ['t[/workspace/data/a.json]', 't[{*}/data/a.json]'],
  ['t[/usr/bin/python3]', 't[{*}]'],
  [`t[${hostname()}]`, 't[{*}]'],
  ['src/lib.rs - add (line 12)', 'src/lib.rs - add (line {*})'],
  ['first\nsecond', 'first{*}second'],
  ...['t[2020-02-29]', 't[/tmp/fixed]', 'GET /users/1', 'MarketTest.test_base64[1.2.30]'].map((id) => [id, id]),
])('the id %j is listed as %j', (id, expected) => {
  expect(maskTokens(id)[0]).toBe(expected);
});

/** An id that starts with `!` fails. */
const createRun = (ids) =>
  indexTestResults(ids.map((id) => ({ names: [id.replace(/^!/, '')], outcome: id.startsWith('!') ? 'fail' : 'pass' })));

test.each([
  [
    'omits a random pass-to-pass id',
    [
      ['a', 't[x1]'],
      ['a', 't[y2]'],
      ['!a', 't[z3]'],
    ],
    ['a'],
  ],
  [
    'omits an id that is entirely random',
    [
      ['c.a', 'c.x1'],
      ['c.a', 'c.y2'],
      ['!c.a', 'c.z3'],
    ],
    ['c.a'],
  ],
  ['widens a random parameter', [['t[red-x1]'], ['t[red-y2]'], ['!t[blue-z3]']], ['t[{*}]']],
  ['masks numbers that agree by chance', [['adds 3 and 0.5'], ['adds 3 and 0.7'], []], ['adds {*} and {*}']],
  ['narrows a pattern to avoid a failing test', [['t[ok-x1]', '!t[no]'], ['t[ok-y2]', '!t[no]'], []], ['t[ok-{*}]']],
  ['omits a date whose pattern matches a failing test', [[`t[${YEAR}-03-04]`, '!t[no]'], [`t[${YEAR}-03-04]`], []], []],
  [
    'retains a distant date whose pattern matches a failing test',
    [['t[1999-03-04]', '!t[no]'], ['t[1999-03-04]'], []],
    ['t[1999-03-04]'],
  ],
])('%s', (_title, runs, expected) => {
  const [fixedRun, repeatedRun, unfixedRun] = runs.map(createRun);
  expect(selectTestNames(fixedRun, [repeatedRun], unfixedRun, maskTokens)).toEqual(expected);
});
