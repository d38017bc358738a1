import { z } from 'zod';
import {
  createCountSchema,
  createListSchema,
  createObjectSchema,
  createShorthandSchema,
  textSchema,
} from '../../common/input/field-schemas.ts';
import { pluralizeNoun } from '../../common/strings.ts';

/** The `gate` section of the config. Rates and changes are fractions from 0 to 1. It is plain JSON. */
export interface GateSettings {
  /** The largest drop in RPR that is not a regression. */
  tolerance: number;
  /** If it is set, a pass must rule out a drop of more than `tolerance + margin`. */
  margin?: number;
  /** The number of trials per task up to which a comparison continues while its verdict is open. */
  maxTrials?: number;
  /** The largest relative increase in cost, tokens or time that is not a regression. */
  maxCostIncrease: number;
  /** One minus the false positive rate, over all arms together. */
  confidence: number;
  /** The minimum RPR of every arm. */
  floor?: number;
  /** Maps a glob over task ids to the minimum RPR of each matching task. */
  taskFloors: Record<string, number>;
  /** The items whose pass rate must not fall, each on the tasks that the glob `tasks` matches. */
  neverRegress: { item: string; tasks: string }[];
  /** The ids of the arms that are declared to score the same in every trial. */
  deterministic: string[];
  /** How long a baseline's trials may be reused. 0 disables reuse. */
  maxAgeDays: number;
  /** Maps an arm id to whether an unchanged digest proves that the arm is unchanged. */
  reuse: Record<string, boolean>;
}

/**
 * Creates a schema that parses a number from 0 to `maxAmount`, with an optional unit, into a fraction.
 * A number above 0 and up to 1 requires its unit, since `0.8` could mean 0.8 or 80.
 */
function createFractionSchema(unitPattern: RegExp, formatExample: (amount: number) => string, maxAmount = 100) {
  return z.coerce.string().transform((input, context) => {
    const [, digits, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+)\s*(.*)$/.exec(input.trim()) ?? [];
    const amount = Number(digits);
    if (!(amount <= maxAmount) || (unit && !unitPattern.test(unit))) {
      context.addIssue(`must be from ${formatExample(0)} to ${formatExample(maxAmount)}`);
    } else if (!unit && amount > 0 && amount <= 1) {
      const scaledAmount = Number((amount * 100).toFixed(6));
      context.addIssue(`is ambiguous. Write "${formatExample(scaledAmount)}" or "${formatExample(amount)}"`);
    }
    // Dividing by 100 would turn 99.9 into 0.9990000000000001.
    return Number(`${digits}e-2`);
  });
}

const percentSchema = createFractionSchema(/^%$/, (amount) => `${amount}%`);
// A change is in points and never in percent, which could be read as relative to the baseline.
const pointsSchema = createFractionSchema(/^points?$/i, (amount) => pluralizeNoun(amount, 'point'));

const daysSchema = z.coerce
  .string()
  .regex(/^\s*(0|\d+(\.\d+)?\s*(day|hour)s?)\s*$/i, 'must be a time such as "7 days" or "12 hours", or 0')
  .transform((input) => Number.parseFloat(input) / (/hour/i.test(input) ? 24 : 1));

// picomatch throws on very long patterns.
const globSchema = textSchema.max(1000);

const neverRegressItemSchema = createShorthandSchema(
  'item',
  createObjectSchema({
    item: textSchema.describe('The id of a rubric item.'),
    tasks: globSchema.default('**').describe('A glob over the ids of the tasks on which it is guarded.'),
  }),
);

/** Parses the config's `gate` section. The output has other keys and units, so it is not valid input. */
export const gateSettingsSchema = createObjectSchema({
  tolerance: pointsSchema.default(0).describe('The drop in RPR that is allowed, in points.'),
  margin: pointsSchema.optional().describe('If set, a pass must rule out a drop of this much beyond the tolerance.'),
  'max-trials': createCountSchema(1000)
    .optional()
    .describe(
      'The number of trials per task that a comparison may run while its verdict is open. The default is "trials".',
    ),
  'max-cost-increase': createFractionSchema(/^%$/, (amount) => `${amount}%`, 100_000)
    .default(1)
    .describe("The allowed increase in an agent's cost, tokens and time per trial."),
  confidence: percentSchema
    .refine((level) => level > 0.5 && level <= 0.999, 'must be above 50% and at most 99.9%')
    .default(0.95)
    .describe('The probability that unchanged code is not reported as a regression, over all arms together.'),
  floor: percentSchema.optional().describe('The minimum RPR of every arm.'),
  'task-floors': z
    .record(globSchema, percentSchema)
    .default({})
    .describe('Maps a glob over task ids to the minimum RPR of each matching task.'),
  'never-regress': createListSchema(neverRegressItemSchema)
    .default([])
    .describe('Items whose pass rate must not fall, regardless of the tolerance.'),
  deterministic: createListSchema(textSchema)
    .default([])
    .describe('Arms that score the same in every trial, so that one trial is enough.'),
  'max-age': daysSchema
    .default(7)
    .describe("How long a baseline's trials may be reused, such as 7 days or 12 hours. 0 disables reuse."),
  reuse: z
    .record(textSchema, z.stringbool())
    .default({})
    .describe('Maps an arm id to whether the arm counts as unchanged whenever its settings and files are unchanged.'),
}).transform(
  ({
    'task-floors': taskFloors,
    'never-regress': neverRegress,
    'max-age': maxAgeDays,
    'max-trials': maxTrials,
    'max-cost-increase': maxCostIncrease,
    ...settings
  }): GateSettings => ({
    ...settings,
    taskFloors,
    neverRegress,
    maxAgeDays,
    maxTrials,
    maxCostIncrease,
  }),
);
