import type { Usage } from '../common/usage.ts';
import { countPromptTokens } from './tokens.ts';

interface BudgetLimit {
  usd?: number;
  /** The sum of input, cached and output tokens. */
  tokens?: number;
}

/** Tracks the spending of one trial, or of a whole run, against a limit. */
export class Budget {
  readonly limit: BudgetLimit;
  #spentUsd = 0;
  #spentTokens = 0;

  /** @param initialUsage The usage that has already been charged, such as by an earlier round of the run. */
  constructor(limit: BudgetLimit, initialUsage: Usage = {}) {
    this.limit = limit;
    this.recordUsage(initialUsage);
  }

  /** Whether the spending has reached the limit in dollars or the limit in tokens. */
  get isExhausted(): boolean {
    const { usd = Infinity, tokens = Infinity } = this.limit;
    return this.#spentUsd >= usd || this.#spentTokens >= tokens;
  }

  /** Charges `usage` to the budget. An unknown amount is charged as 0. */
  recordUsage(usage: Usage): void {
    this.#spentUsd += usage.costUsd ?? 0;
    this.#spentTokens += countPromptTokens(usage) + (usage.outputTokens ?? 0);
  }
}
