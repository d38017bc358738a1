import type { Day, Money } from '@/db/schema';

const inFen = (amount: Money) => BigInt(amount.replace('.', ''));

export const exceeds = (amount: Money, limit: Money) => inFen(amount) > inFen(limit);

export const today = (): Day => new Date(Date.now() + 8 * 3_600_000).toISOString().slice(0, 10);
