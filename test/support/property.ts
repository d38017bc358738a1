import * as fc from 'fast-check';

/**
 * Checks a fast-check `property` with a fixed seed, so that a failure is reproducible. The test must await the result,
 * even for a synchronous property, or it cannot fail.
 */
export const assertProperty = (property, runCount = 100) => fc.assert(property, { seed: 1, numRuns: runCount });

/** Generates short strings that consist of `fragments`. `constraints` are those of `fc.string`. */
export const createTextArbitrary = (fragments, constraints = {}) =>
  fc.string({ unit: fc.constantFrom(...fragments), maxLength: 8, ...constraints });

/** Generates valid file names with characters that are special to shells, globs and git. */
export const fileNameArbitrary = createTextArbitrary([...'ab. -+@!$^#(){}[]"\'\\\t\n', '文', 'é'], {
  minLength: 1,
  maxLength: 5,
}).filter((name) => !/^\.\.?$/.test(name));
