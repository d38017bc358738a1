import type { OrderSelector } from './controls-schema.ts';
import { SIMULATOR_LIMITS } from './limits.ts';
import { OrderIndex } from './order-index.ts';

const countJsonBytes = (value: object) => Buffer.byteLength(JSON.stringify(value));

/** A log that retains the newest entries whose JSON fits in `SIMULATOR_LIMITS.logBytes`. */
export class BoundedLog<Entry extends OrderSelector & { id: number }> {
  readonly #recordsById = new Map<number, { entry: Entry; byteCount: number }>();
  readonly #index = new OrderIndex<Entry>();
  #totalBytes = 0;
  #lastId = 0;

  /** Appends the entry that `createEntry` returns for the next id. */
  add(createEntry: (id: number) => Entry): Entry {
    const entry = createEntry(this.#lastId + 1);
    const byteCount = countJsonBytes(entry);
    this.#recordsById.set(++this.#lastId, { entry, byteCount: 0 });
    this.#index.set(entry, entry);
    this.#addBytesAndEvict(entry, byteCount);
    return entry;
  }

  /**
   * Modifies `entry` in place, since its producer holds a reference to it. The size of `changes` is added to that of the
   * entry, which is an upper bound that avoids serializing the entry again.
   */
  update(entry: Entry, changes: Partial<Omit<Entry, 'id' | keyof OrderSelector>>): Entry {
    this.#addBytesAndEvict(entry, countJsonBytes(changes));
    return Object.assign(entry, changes);
  }

  find(id: number): Entry | undefined {
    return this.#recordsById.get(id)?.entry;
  }

  /** Returns the matching entries, oldest first. */
  select(selector: OrderSelector): Entry[] {
    return this.#index.select(selector);
  }

  get evictedCount(): number {
    return this.#lastId - this.#recordsById.size;
  }

  #addBytesAndEvict({ id }: Entry, byteCount: number): void {
    const record = this.#recordsById.get(id);
    if (!record) return;
    record.byteCount += byteCount;
    this.#totalBytes += byteCount;
    for (const [oldestId, oldestRecord] of this.#recordsById) {
      if (this.#totalBytes <= SIMULATOR_LIMITS.logBytes) break;
      this.#recordsById.delete(oldestId);
      this.#index.delete(oldestRecord.entry);
      this.#totalBytes -= oldestRecord.byteCount;
    }
  }
}
