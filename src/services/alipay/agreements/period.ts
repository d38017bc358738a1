import { DAY_MS, formatBeijingDate } from '../time.ts';

interface DeductionSchedule {
  period_type: 'DAY' | 'MONTH';
  period: number;
  /** The first due date, as `yyyy-MM-dd`. In a monthly schedule, its day is at most 28. */
  execute_time: string;
}

/** How long before its due date a deduction is accepted. */
const EARLY_DEDUCTION_WINDOW_MS = 5 * DAY_MS;

// Calendar dates are represented as midnight UTC, so that the arithmetic involves no time zone.

/** Returns the zero-based billing period of a deduction at `now`. It is negative before the first period opens. */
export function computePeriodIndex({ period_type, period, execute_time }: DeductionSchedule, now: number): number {
  const firstDueDate = new Date(execute_time);
  const date = new Date(formatBeijingDate(now + EARLY_DEDUCTION_WINDOW_MS));
  if (period_type === 'DAY') return Math.floor((date.getTime() - firstDueDate.getTime()) / DAY_MS / period);
  const monthCount =
    (date.getUTCFullYear() - firstDueDate.getUTCFullYear()) * 12 + date.getUTCMonth() - firstDueDate.getUTCMonth();
  return Math.floor((date.getUTCDate() < firstDueDate.getUTCDate() ? monthCount - 1 : monthCount) / period);
}

/** Returns the due date of the billing period `periodIndex`, as `yyyy-MM-dd`. */
export function computeDueDate({ period_type, period, execute_time }: DeductionSchedule, periodIndex: number): string {
  const date = new Date(execute_time);
  if (period_type === 'DAY') date.setUTCDate(date.getUTCDate() + periodIndex * period);
  else date.setUTCMonth(date.getUTCMonth() + periodIndex * period);
  return date.toISOString().slice(0, 10);
}
