import { expect, onTestFinished, test, vi } from 'vitest';
import { computeBackoffDelayMs } from '../../../src/common/backoff.ts';

test('the delay doubles up to maxDelayMs', () => {
  const policy = { initialDelayMs: 100, maxDelayMs: 500 };
  expect([0, 1, 2, 3, 2000].map((index) => computeBackoffDelayMs(policy, index))).toEqual([100, 200, 400, 500, 500]);
});

test('jitter shortens the delay by a random part of jitterFraction', () => {
  const randomSpy = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  onTestFinished(() => randomSpy.mockRestore());
  expect(computeBackoffDelayMs({ initialDelayMs: 1000, jitterFraction: 0.25 }, 0)).toBe(875);
});

test.each([
  [9000, false, 9000],
  [10, false, 100],
  [10, true, 10],
  [-5000, true, 0],
])('retryAfterMs %i with allowsShorterRetryAfter %s results in %i ms', (retryAfterMs, isAllowed, expectedMs) => {
  const policy = { initialDelayMs: 100, maxDelayMs: 500, allowsShorterRetryAfter: isAllowed };
  expect(computeBackoffDelayMs(policy, 0, retryAfterMs)).toBe(expectedMs);
});
