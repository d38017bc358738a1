import type { TrialResult } from '../schema.ts';

const MS_PER_DAY = 24 * 3600 * 1000;
/**
 * The allowed skew between two machines' clocks. A timestamp further in the future is invalid: it would never expire.
 */
const MAX_CLOCK_SKEW_DAYS = 1 / 24;

/**
 * Checks whether a baseline's `results` are recent enough to represent a model's behavior at the time `now`.
 *
 * @returns Undefined if they are, and otherwise the reason, as a clause that can follow "since".
 */
export function findExpiryReason(results: TrialResult[], maxAgeDays: number, now: Date): string | undefined {
  if (maxAgeDays === 0) return 'the setting "max-age" is 0';
  const agesInDays = results.map(({ ranAt }) => (now.getTime() - Date.parse(ranAt ?? '')) / MS_PER_DAY);
  // The age of a result without `ranAt` is NaN, which fails this comparison too.
  if (!agesInDays.every((age) => age >= -MAX_CLOCK_SKEW_DAYS)) return "the age of the baseline's trials is unknown";
  if (agesInDays.every((age) => age <= maxAgeDays)) return undefined;
  return `the baseline has trials older than ${Number(maxAgeDays.toPrecision(3))} day${maxAgeDays === 1 ? '' : 's'}`;
}

/** Returns those of `results` that are at most `maxAgeDays` old at the time `now`. */
export const selectUnexpiredResults = <Result extends TrialResult>(results: Result[], maxAgeDays: number, now: Date) =>
  results.filter((result) => !findExpiryReason([result], maxAgeDays, now));
