import { expect, test } from 'vitest';
import { computeDueDate, computePeriodIndex } from '../../../../../src/services/alipay/agreements/period.ts';

test('a monthly period opens five days before its due date, in Beijing time', () => {
  const schedule = { period_type: 'MONTH', period: 1, execute_time: '2030-12-03' } as const;
  const times = ['2030-11-27T23:59', '2030-11-28T00:00', '2030-12-28T23:59', '2030-12-29T00:00'];
  expect(times.map((time) => computePeriodIndex(schedule, Date.parse(`${time}+08:00`)))).toEqual([-1, 0, 0, 1]);
  expect(computeDueDate(schedule, 2)).toBe('2031-02-03');
});
