// Number formatting for reports, gate reasons and logs. The HTML page bundles this file, so it imports nothing from
// Node. A rate is a fraction from 0 to 1, and a point is a hundredth of that scale.

type OptionalNumber = number | null | undefined;

/** Returns `format(value)`, or a dash if `value` is unknown. */
const formatOptional = (value: OptionalNumber, format: (value: number) => string) =>
  typeof value === 'number' ? format(value) : '-';

/** Formats 0.1234 as `12.3`. */
export const formatPoints = (rate: OptionalNumber, decimals = 1) =>
  formatOptional(rate, (value) => (value * 100).toFixed(decimals));

/** Formats 0.1234 as `12.34%`. */
export const formatPercent = (rate: OptionalNumber) => formatOptional(rate, (value) => `${formatPoints(value, 2)}%`);

/** Formats -0.1234 as `-12.34`. A change that rounds to 0 gets a plus sign. */
export const formatSignedPoints = (change: OptionalNumber, decimals = 2) =>
  formatOptional(change, (value) => {
    const magnitude = formatPoints(Math.abs(value), decimals);
    return `${value < 0 && Number(magnitude) > 0 ? '-' : '+'}${magnitude}`;
  });

/**
 * Formats the absolute value of `rate` in points with one decimal, for use in a sentence. A value that would round to
 * 0.0 gets one significant digit instead, unless it is only a floating-point error.
 */
export function formatCompactPoints(rate: number): string {
  const points = Math.abs(rate * 100);
  return points > 1e-6 && points < 0.05 ? points.toPrecision(1) : points.toFixed(1);
}

/** Formats 0.1234 as `12.3%`, with the precision of `formatCompactPoints`. */
export const formatCompactPercent = (rate: number) => `${formatCompactPoints(rate)}%`;

/** Formats -0.1234 as `-12.3`, with the precision of `formatCompactPoints`. */
export const formatCompactSignedPoints = (change: number) =>
  `${change < -1e-8 ? '-' : '+'}${formatCompactPoints(change)}`;

/** Formats the ratio 1.234 as `+23%`. */
export const formatRatioChange = (ratio: number) => `${formatSignedPoints(ratio - 1, 0)}%`;

/** Formats an amount of US dollars with 2 decimals, or with 4 if it is below 10 cents. */
export const formatUsd = (usd: OptionalNumber) =>
  formatOptional(usd, (value) => `$${value.toFixed(value < 0.1 ? 4 : 2)}`);

/** Formats 12345.6 as `12,346`. */
export const formatNumber = (number: OptionalNumber, maxDecimals = 0) =>
  formatOptional(number, (value) => value.toLocaleString('en-US', { maximumFractionDigits: maxDecimals }));

/** Formats 12345 as `12.3`, followed by `suffix`. */
export const formatThousands = (number: OptionalNumber, suffix = '') =>
  formatOptional(number, (value) => `${(value / 1000).toFixed(1)}${suffix}`);

/** Formats a duration in seconds if it is below 100 seconds, and otherwise in minutes. */
export const formatDuration = (seconds: OptionalNumber) =>
  formatOptional(seconds, (value) => (value < 100 ? `${value.toFixed(1)} s` : `${(value / 60).toFixed(1)} min`));
