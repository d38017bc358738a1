import { sumUsage, type Usage } from '../../common/usage.ts';
import type { Budget } from '../budget.ts';
import type { ModelPrice } from '../model-catalog.ts';
import { computeCost } from '../prices.ts';
import type { ParsedResponse } from '../protocols/protocol.ts';
import { createCallUsage } from '../tokens.ts';
import type { ProxyStop } from './stop.ts';

const estimateTokens = (characterCount: number) => Math.ceil(characterCount / 4);

/** Adds up the usage of one trial's calls, and charges it to the budgets of the trial and of the run. */
export class UsageTracker {
  usage: Usage = { requests: 0 };
  readonly #price: ModelPrice | undefined;
  readonly #trialBudget: Budget;
  readonly #runBudget: Budget;

  constructor(price: ModelPrice | undefined, trialBudget: Budget, runBudget: Budget) {
    this.#price = price;
    this.#trialBudget = trialBudget;
    this.#runBudget = runBudget;
  }

  /** The stop for an exhausted budget. The trial's budget takes precedence, since such a trial is still graded. */
  get budgetStop(): ProxyStop | undefined {
    if (this.#trialBudget.isExhausted) return { kind: 'trial-budget' };
    return this.#runBudget.isExhausted ? { kind: 'run-budget' } : undefined;
  }

  /** Whether a budget has a limit in dollars although the model has no price. */
  get isPriceMissing(): boolean {
    return !this.#price && (this.#trialBudget.limit.usd ?? this.#runBudget.limit.usd) !== undefined;
  }

  /**
   * Records the usage of a response, and charges it to both budgets.
   *
   * @param requestLength The number of characters in the request, from which a missing input count is estimated.
   * @returns The cost of the reported tokens in US dollars, if it is known.
   */
  chargeCall({ tokens, message }: ParsedResponse, requestLength: number): number | undefined {
    const costUsd = computeCost(tokens, this.#price);
    this.usage = sumUsage([this.usage, createCallUsage(tokens, costUsd)]);
    // An estimate is never reported. It is charged so that calls without usage cannot bypass the budgets.
    const chargedTokens = {
      ...tokens,
      inputTokens: tokens.inputTokens ?? estimateTokens(requestLength),
      outputTokens: tokens.outputTokens ?? estimateTokens(JSON.stringify(message).length),
    };
    const chargedUsage = { ...chargedTokens, costUsd: computeCost(chargedTokens, this.#price) };
    for (const budget of [this.#trialBudget, this.#runBudget]) budget.recordUsage(chargedUsage);
    return costUsd;
  }
}
