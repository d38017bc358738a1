import type { OrderSelector } from './controls-schema.ts';
import { createSelectorKey, listMatchingSelectorKeys } from './selector.ts';

interface IndexEntry {
  sequenceNumber: number;
  /** The keys of every selector that matches the item. */
  selectorKeys: string[];
}

/** A collection of items that each refer to an order. The cost of a query depends only on the number of its results. */
export class OrderIndex<Item> {
  readonly #entries = new Map<Item, IndexEntry>();
  readonly #itemsBySelectorKey = new Map<string, Set<Item>>();
  #nextSequenceNumber = 0;

  /** Adds `item`, or replaces its order without changing its position. */
  set(item: Item, order: OrderSelector): void {
    const sequenceNumber = this.#entries.get(item)?.sequenceNumber ?? this.#nextSequenceNumber++;
    this.delete(item);
    const selectorKeys = listMatchingSelectorKeys(order);
    this.#entries.set(item, { sequenceNumber, selectorKeys });
    for (const key of selectorKeys) {
      this.#itemsBySelectorKey.set(key, (this.#itemsBySelectorKey.get(key) ?? new Set<Item>()).add(item));
    }
  }

  delete(item: Item): void {
    for (const key of this.#entries.get(item)?.selectorKeys ?? []) {
      const items = this.#itemsBySelectorKey.get(key);
      items?.delete(item);
      if (items?.size === 0) this.#itemsBySelectorKey.delete(key);
    }
    this.#entries.delete(item);
  }

  /** Returns the items whose order has every value of `selector`, oldest first. */
  select(selector: OrderSelector): Item[] {
    const getSequenceNumber = (item: Item) => this.#entries.get(item)?.sequenceNumber ?? 0;
    const items = [...(this.#itemsBySelectorKey.get(createSelectorKey(selector)) ?? [])];
    return items.sort((first, second) => getSequenceNumber(first) - getSequenceNumber(second));
  }
}
