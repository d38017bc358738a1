// Descriptive statistics. The gate's inferential statistics are in gate/t-test.ts and gate/exact-test.ts.

/**
 * The tolerance for comparing rates. Equal rates can differ in their last bits if they were summed in another order.
 */
export const EPSILON = 1e-9;

export const computeSum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Returns the arithmetic mean of `sample`, or `NaN` if it is empty. */
export const computeSampleMean = (sample: number[]) => computeSum(sample) / sample.length;

/** Returns the mean of `values`, ignoring unknown ones (null or undefined). Returns null if all are unknown. */
export function computeMean(values: (number | null | undefined)[]): number | null {
  const numbers = values.filter((value) => typeof value === 'number');
  return numbers.length > 0 ? computeSampleMean(numbers) : null;
}

/** Returns the fraction of `flags` that are true, ignoring unknown ones. Returns null if all are unknown. */
export const computeTrueFraction = (flags: (boolean | null | undefined)[]) =>
  computeMean(flags.map((flag) => (typeof flag === 'boolean' ? Number(flag) : null)));

/** Ignores deviations within `EPSILON`, so that equal values give exactly 0 despite rounding errors. */
export function sumSquaredDeviations(sample: number[]): number {
  const mean = computeSampleMean(sample);
  return computeSum(sample.map((value) => (Math.abs(value - mean) > EPSILON ? (value - mean) ** 2 : 0)));
}

/** Returns the sample standard deviation, or null if `sample` has fewer than 2 values. */
export const computeStandardDeviation = (sample: number[]) =>
  sample.length < 2 ? null : Math.sqrt(sumSquaredDeviations(sample) / (sample.length - 1));
