const bookings = require('../bookings/service');
const { db } = require('../lib/db');
const { ApiError } = require('../lib/errors');
const money = require('../lib/money');

function takeCash(bookingId) {
  return bookings.withLock(bookingId, async (tx, booking) => {
    await bookings.confirm(tx, booking, { channel: 'cash' });
  });
}

async function admit(code) {
  const ticket = await db.first('SELECT booking_id, seat FROM tickets WHERE code = ?', [code]);
  if (!ticket) throw new ApiError(404, 'not_found', 'There is no such ticket.');
  return bookings.withLock(ticket.booking_id, async (tx, booking) => {
    const sql = 'UPDATE tickets SET admitted_at = NOW() WHERE code = ? AND admitted_at IS NULL';
    const { affectedRows } = await tx.query(sql, [code]);
    if (affectedRows === 0) throw new ApiError(409, 'ticket_used', 'This ticket has been used.');
    return { reference: booking.reference, seat: ticket.seat };
  });
}

async function takings() {
  const channels = await db.query('SELECT channel, SUM(amount) AS amount FROM receipts GROUP BY channel');
  return { channels, total: money.sum(channels.map(({ amount }) => amount)) };
}

module.exports = { admit, takeCash, takings };
