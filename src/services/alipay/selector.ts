import type { OrderSelector } from './controls-schema.ts';
import { parseYuan } from './money.ts';

/** Returns a key that is equal for equivalent selectors, such as those with the amounts `1.5` and `1.50`. */
export function createSelectorKey({ total_amount, out_trade_no }: OrderSelector): string {
  const amountKey = total_amount === undefined ? '' : String(parseYuan(total_amount));
  return out_trade_no === undefined ? amountKey : `${amountKey}:${out_trade_no}`;
}

/** Returns the key of every selector that matches `order`. A selector matches if `order` has each of its values. */
export function listMatchingSelectorKeys({ total_amount, out_trade_no }: OrderSelector): string[] {
  return [...new Set([{}, { total_amount }, { out_trade_no }, { total_amount, out_trade_no }].map(createSelectorKey))];
}

export function matchesSelector(selector: OrderSelector, order: OrderSelector): boolean {
  return listMatchingSelectorKeys(order).includes(createSelectorKey(selector));
}
