const { db } = require('../lib/db');

const SUMMARIES = `
  SELECT reference, status, total, showing_id, title, starts_at
  FROM bookings JOIN showings ON showings.id = showing_id JOIN films ON films.id = film_id`;

function listBookings(customer) {
  return db.query(`${SUMMARIES} WHERE customer_id = ? ORDER BY bookings.id DESC`, [customer.id]);
}

/** A booking as the API shows it, read afresh. */
async function showBooking({ id }) {
  const summary = await db.first(`${SUMMARIES} WHERE bookings.id = ?`, [id]);
  const seats = await db.query('SELECT seat FROM taken_seats WHERE booking_id = ? ORDER BY seat', [id]);
  return {
    ...summary,
    seats: seats.map(({ seat }) => seat),
    tickets: await db.query('SELECT code, seat, admitted_at FROM tickets WHERE booking_id = ? ORDER BY seat', [id]),
    receipts: await db.query('SELECT channel, amount, external_id FROM receipts WHERE booking_id = ? ORDER BY id', [
      id,
    ]),
  };
}

module.exports = { listBookings, showBooking };
