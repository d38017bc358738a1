const queues = new Map();

/** Runs the work once all earlier work on the same trade is over, so that a cancel never overtakes its payment. */
export async function inTurn(outTradeNo, work) {
  const turn = (queues.get(outTradeNo) ?? Promise.resolve()).then(work, work);
  queues.set(outTradeNo, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(outTradeNo) === turn) queues.delete(outTradeNo);
  }
}

export const isBusy = (outTradeNo) => queues.has(outTradeNo);
