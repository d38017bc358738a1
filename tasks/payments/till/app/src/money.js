/** 1250 gives "12.50". */
export function toYuan(fen) {
  return (fen / 100).toFixed(2);
}

/** "12.5" gives 1250. Anything but an amount in yuan gives NaN. */
export function toFen(yuan) {
  return /^\d+(\.\d{1,2})?$/.test(yuan) ? Math.round(Number(yuan) * 100) : Number.NaN;
}
