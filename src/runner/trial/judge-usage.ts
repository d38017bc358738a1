import type { Usage } from '../../common/usage.ts';
import type { Budget } from '../../llm/budget.ts';
import { type QueryCall, summarizeCalls } from '../../llm/client/model-client.ts';
import { resolveJudgeEndpoint } from '../../llm/endpoint.ts';
import { findPrice } from '../../llm/prices.ts';
import type { Config } from '../config/load-config.ts';

/** Records the judge calls of one trial, for both grading and diagnosis. */
export interface JudgeUsageTracker {
  /** Charges `call` to the run's budget immediately, so that concurrent trials see its cost. */
  recordCall(call: QueryCall): void;
  /** Returns the total of all calls, or undefined if there were none. */
  getUsage(): Usage | undefined;
}

export function createJudgeUsageTracker(
  config: Pick<Config, 'judge' | 'prices' | 'env'>,
  runBudget: Budget,
): JudgeUsageTracker {
  const recordedCalls: QueryCall[] = [];
  function computeUsage(calls: QueryCall[]): Usage {
    const endpoint = config.judge && resolveJudgeEndpoint(config.judge, config.env);
    return summarizeCalls(calls, endpoint && findPrice(endpoint.name, config.prices, endpoint.baseUrl));
  }
  return {
    recordCall(call) {
      recordedCalls.push(call);
      runBudget.recordUsage(computeUsage([call]));
    },
    getUsage: () => (recordedCalls.length > 0 ? computeUsage(recordedCalls) : undefined),
  };
}
