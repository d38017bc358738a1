import { z } from 'zod';
import { tryParseJson } from '../../../common/json.ts';
import type { TestResult } from '../../driver.ts';

export const REWARD_ITEM_ID = 'reward';

const NUMBER_PATTERN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const rewardsSchema = z.record(z.string(), z.union([z.number(), z.boolean().transform(Number)]));

export const createRewardError = (message: string): TestResult => ({
  names: [REWARD_ITEM_ID],
  outcome: 'error',
  message,
});

/** Parses the content of `reward.json`, or else that of `reward.txt`. Returns undefined if neither file exists. */
export function parseReward(json?: Buffer, text?: Buffer): TestResult | undefined {
  const bytes = json ?? text;
  if (!bytes) return undefined;
  const content = new TextDecoder().decode(bytes).trim();
  const message = `${json ? 'reward.json' : 'reward.txt'} holds ${content || 'nothing'}`;
  const values = json ? parseRewardValues(content) : NUMBER_PATTERN.test(content) ? [Number(content)] : [];
  if (values.length === 0) return createRewardError(`The reward is malformed: ${message}`);
  if (values.some((value) => value < 0 || value > 1))
    return createRewardError(`The reward is not from 0 to 1: ${message}`);
  const score = values.reduce((sum, value) => sum + value) / values.length;
  return { names: [REWARD_ITEM_ID], outcome: score === 1 ? 'pass' : 'fail', score, message };
}

/** By Harbor's convention, the key `reward` is the total, and any other keys are then only its components. */
function parseRewardValues(json: string): number[] {
  const rewardsByName = rewardsSchema.safeParse(tryParseJson(json)).data ?? {};
  return rewardsByName.reward === undefined ? Object.values(rewardsByName) : [rewardsByName.reward];
}
