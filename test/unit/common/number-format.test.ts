import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatCompactPercent,
  formatCompactSignedPoints,
  formatDuration,
  formatNumber,
  formatPercent,
  formatPoints,
  formatSignedPoints,
  formatThousands,
  formatUsd,
} from '../../../src/common/number-format.ts';
import { assertProperty } from '../../support/property.ts';

test('formatSignedPoints rounds to a hundredth of a point, and never returns a negative zero', async () => {
  await assertProperty(
    fc.property(fc.double({ min: -1, max: 1, noNaN: true }), (change) => {
      expect(formatSignedPoints(change)).toMatch(/^(?!-0\.00)[+-]\d+\.\d\d$/);
      expect(Math.abs(Number(formatSignedPoints(change)) - change * 100)).toBeLessThan(0.00501);
    }),
  );
});

test.each([
  ['12.34%', formatPercent, 0.1234],
  ['12.3', formatPoints, 0.1234],
  ['12.3%', formatCompactPercent, 0.1234],
  ['-0.02', formatCompactSignedPoints, -0.0002],
  ['+0.0', formatCompactSignedPoints, -1e-12],
  ['$0.0123', formatUsd, 0.0123],
  ['$1.23', formatUsd, 1.234],
  ['12,346', formatNumber, 12_345.6],
  ['12.3', formatThousands, 12_345],
  ['99.0 s', formatDuration, 99],
  ['2.0 min', formatDuration, 120],
])('returns %s from %o for %d', (expected, format, value) => {
  expect(format(value)).toBe(expected);
});

test.each([formatPercent, formatPoints, formatSignedPoints, formatUsd, formatNumber, formatThousands, formatDuration])(
  '%o returns a dash for an unknown value',
  (format) => {
    expect([format(null), format(undefined)]).toEqual(['-', '-']);
  },
);
