export const YUAN_PATTERN = /^\d{1,9}(\.\d{1,2})?$/;

/** Returns the amount in fen. `yuan` must match `YUAN_PATTERN`. */
export function parseYuan(yuan: string): number {
  const [integerPart, fractionPart = ''] = yuan.split('.');
  return Number(integerPart + fractionPart.padEnd(2, '0'));
}

/** Formats a non-negative amount in fen as yuan with two decimals. */
export function formatYuan(fen: number): string {
  return `${Math.floor(fen / 100)}.${String(fen % 100).padStart(2, '0')}`;
}
