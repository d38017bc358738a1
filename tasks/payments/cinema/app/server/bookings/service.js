const { randomCode } = require('../lib/codes');
const { db, transaction } = require('../lib/db');
const { ApiError, demand, onDuplicate } = require('../lib/errors');
const money = require('../lib/money');
const { getShowing, SEATS } = require('../programme/service');

const MOST_SEATS = 6;

async function reserve(customer, { showing_id, seats }) {
  demand(Array.isArray(seats) && seats.length > 0 && seats.length <= MOST_SEATS, `Choose 1 to ${MOST_SEATS} seats.`);
  demand(SEATS.filter((seat) => seats.includes(seat)).length === seats.length, 'Choose seats from the plan.');
  const showing = await getShowing(showing_id);
  if (showing.starts_at <= new Date()) throw new ApiError(409, 'showing_started', 'That showing has started.');
  const reference = `LC${randomCode(8)}`;
  const total = money.sum([money.times(showing.seat_price, seats.length), showing.booking_fee]);
  await transaction(async (tx) => {
    const booking = { reference, customer_id: customer.id, showing_id: showing.id, total };
    const { insertId } = await tx.query('INSERT INTO bookings SET ?', [booking]);
    const rows = seats.toSorted().map((seat) => [showing.id, seat, insertId]);
    await tx
      .query('INSERT INTO taken_seats (showing_id, seat, booking_id) VALUES ?', [rows])
      .catch(onDuplicate('seat_taken', 'Someone has just taken one of those seats.'));
  });
  return reference;
}

/** Staff find any booking. To a customer, someone else's booking does not exist. */
async function findFor(account, reference) {
  const booking = await db.first('SELECT * FROM bookings WHERE reference = ?', [reference]);
  const hidden = account.role === 'customer' && booking?.customer_id !== account.id;
  if (!booking || hidden) throw new ApiError(404, 'not_found', 'There is no such booking.');
  return booking;
}

/** Runs `work(tx, booking)` in a transaction that holds the booking's lock, with the booking as it is by then. */
function withLock(bookingId, work) {
  return transaction(async (tx) => {
    const booking = await tx.first('SELECT * FROM bookings WHERE id = ? FOR UPDATE', [bookingId]);
    return work(tx, booking);
  });
}

function assertReserved(booking) {
  if (booking.status !== 'reserved') throw new ApiError(409, 'not_reserved', `This booking is ${booking.status}.`);
}

function addReceipt(tx, booking, { channel, amount, external_id = null }) {
  return tx.query('INSERT INTO receipts SET ?', [{ booking_id: booking.id, channel, amount, external_id }]);
}

/** Records that the total has been received, and issues the tickets. Call it within `withLock`. */
async function confirm(tx, booking, { channel, external_id }) {
  assertReserved(booking);
  await tx.query("UPDATE bookings SET status = 'confirmed' WHERE id = ?", [booking.id]);
  await addReceipt(tx, booking, { channel, amount: booking.total, external_id });
  const seats = await tx.query('SELECT seat FROM taken_seats WHERE booking_id = ?', [booking.id]);
  const tickets = seats.map(({ seat }) => [randomCode(12), booking.id, seat]);
  await tx.query('INSERT INTO tickets (code, booking_id, seat) VALUES ?', [tickets]);
}

function freeSeats(tx, booking) {
  return tx.query('DELETE FROM taken_seats WHERE booking_id = ?', [booking.id]);
}

function cancel(bookingId) {
  return withLock(bookingId, async (tx, booking) => {
    assertReserved(booking);
    await tx.query("UPDATE bookings SET status = 'cancelled' WHERE id = ?", [booking.id]);
    await freeSeats(tx, booking);
  });
}

module.exports = { addReceipt, assertReserved, cancel, confirm, findFor, freeSeats, reserve, withLock };
