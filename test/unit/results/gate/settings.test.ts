import { expect, test } from 'vitest';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';

test('every setting has a default or is optional', () => {
  expect(gateSettingsSchema.parse({})).toEqual({
    tolerance: 0,
    maxCostIncrease: 1,
    maxAgeDays: 7,
    reuse: {},
    confidence: 0.95,
    taskFloors: {},
    neverRegress: [],
    deterministic: [],
  });
});

test.each([
  ['floor', '80%', 0.8],
  ['floor', '80', 0.8],
  ['floor', '0.5%', 0.005],
  ['tolerance', '0', 0],
  ['tolerance', '2', 0.02],
  ['tolerance', '1 point', 0.01],
  ['margin', '0.5 points', 0.005],
  ['margin', '2.5\u00a0points', 0.025],
  ['confidence', '99.9%', 0.999],
])('parses %s: %s as %d', (key, input, fraction) => {
  expect(gateSettingsSchema.parse({ [key]: input })[key]).toBeCloseTo(fraction, 12);
});

test('converts the kebab-case keys to camelCase, and max-age to days', () => {
  const input = { 'max-age': '36 Hours', 'task-floors': { 'pay/*': '80%' }, 'never-regress': 'refund' };
  expect(gateSettingsSchema.parse(input)).toMatchObject({
    maxAgeDays: 1.5,
    taskFloors: { 'pay/*': 0.8 },
    neverRegress: [{ item: 'refund', tasks: '**' }],
  });
});

test.each([
  ['floor', '0.8', 'Write "80%" or "0.8%"'],
  ['floor', '1', 'ambiguous'],
  ['floor', '101%', 'from 0% to 100%'],
  ['floor', '80,5', 'from 0% to 100%'],
  ['tolerance', '0.02', 'Write "2 points" or "0.02 points"'],
  ['tolerance', '2%', 'points'],
  ['tolerance', '-2', 'points'],
  ['confidence', '0.95', 'ambiguous'],
  ['confidence', '100%', 'at most 99.9%'],
  ['confidence', '5%', 'above 50%'],
  ['max-age', '7', '"7 days"'],
  ['task-floors', { '**': '0.5' }, 'ambiguous'],
  ['never-regress', { item: 'a', task: 'b' }, 'Did you mean "tasks"?'],
])('rejects %s: %j', (key, input, expectedMessage) => {
  expect(gateSettingsSchema.safeParse({ [key]: input }).error?.issues[0].message).toContain(expectedMessage);
});
