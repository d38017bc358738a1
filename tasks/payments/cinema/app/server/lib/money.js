// An amount is a string of yuan with two decimals, as in the DECIMAL columns. Arithmetic on it is done in whole fen.

const toFen = (amount) => BigInt(amount.replace('.', ''));

function fromFen(fen) {
  const digits = String(fen < 0n ? -fen : fen).padStart(3, '0');
  return `${fen < 0n ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Whether input is an amount of zero or more. */
const isAmount = (value) => typeof value === 'string' && /^(0|[1-9]\d{0,5})\.\d\d$/.test(value);

const sum = (amounts) => fromFen(amounts.reduce((fen, amount) => fen + toFen(amount), 0n));

const times = (amount, count) => fromFen(toFen(amount) * BigInt(count));

const exceeds = (amount, limit) => toFen(amount) > toFen(limit);

module.exports = { exceeds, isAmount, sum, times };
