/** Yuan with exactly two decimals, so two equal amounts are the same string. */
export const AMOUNT = /^(0|[1-9]\d{0,5})\.\d\d$/;

export function sum(amounts) {
  const fen = amounts.reduce((total, amount) => total + BigInt(amount.replace('.', '')), 0n);
  return `${fen / 100n}.${String(fen % 100n).padStart(2, '0')}`;
}
