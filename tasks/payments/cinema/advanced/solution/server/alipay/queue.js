const lastResultsByBookingId = new Map();

/**
 * Runs `callback` after the earlier callbacks for `bookingId` have ended. Unlike `withLock`, it holds no database
 * connection, so `callback` may call Alipay. A rejection is conclusive only if no duplicate call is still in transit.
 */
async function runSerially(bookingId, callback) {
  const result = (lastResultsByBookingId.get(bookingId) ?? Promise.resolve()).then(callback, callback);
  lastResultsByBookingId.set(bookingId, result);
  try {
    return await result;
  } finally {
    if (lastResultsByBookingId.get(bookingId) === result) lastResultsByBookingId.delete(bookingId);
  }
}

module.exports = { runSerially };
