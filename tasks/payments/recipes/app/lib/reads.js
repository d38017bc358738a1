import { randomUUID } from 'node:crypto';
import { store } from '@/lib/store';

/** Enters one delivery of a paid recipe. `reference` lets accounts trace the money within its `channel`. */
export function recordRead({ recipe, channel, amount, reference }) {
  store().put('reads', randomUUID(), { recipe, channel, amount, reference, at: new Date().toISOString() });
}

export function listReads(slug) {
  const reads = store().all('reads');
  return slug ? reads.filter((read) => read.recipe === slug) : reads;
}
