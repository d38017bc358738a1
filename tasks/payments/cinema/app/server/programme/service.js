const { db } = require('../lib/db');
const { ApiError, demand } = require('../lib/errors');
const money = require('../lib/money');

/** The Lantern has one screen. */
const SEATS = [...'ABCDE'].flatMap((row) => [1, 2, 3, 4, 5, 6, 7, 8].map((number) => row + number));

const SHOWINGS = 'SELECT showings.*, title, minutes FROM showings JOIN films ON films.id = film_id';

async function addFilm({ title, minutes }) {
  demand(typeof title === 'string' && title.trim() && title.length <= 100, 'A title has 1 to 100 characters.');
  demand(Number.isInteger(minutes) && minutes > 0 && minutes < 1000, 'A film lasts 1 to 999 minutes.');
  const { insertId } = await db.query('INSERT INTO films SET ?', [{ title, minutes }]);
  return { id: insertId, title, minutes };
}

async function addShowing({ film_id, starts_at, seat_price, booking_fee = '0.00' }) {
  demand(Number.isInteger(film_id) && (await db.first('SELECT 1 FROM films WHERE id = ?', [film_id])), 'No such film.');
  demand(new Date(starts_at) > new Date(), 'A showing starts in the future.');
  demand(money.isAmount(seat_price) && money.isAmount(booking_fee), 'Prices are written like "45.00".');
  demand(money.exceeds(seat_price, '0.00'), 'A seat costs something.');
  const showing = { film_id, starts_at: new Date(starts_at), seat_price, booking_fee };
  return getShowing((await db.query('INSERT INTO showings SET ?', [showing])).insertId);
}

function listShowings() {
  return db.query(`${SHOWINGS} WHERE starts_at > NOW() ORDER BY starts_at`);
}

async function getShowing(id) {
  const showing = await db.first(`${SHOWINGS} WHERE showings.id = ?`, [String(id)]);
  if (!showing) throw new ApiError(404, 'not_found', 'There is no such showing.');
  return showing;
}

async function seatPlan(showing) {
  const taken = await db.query('SELECT seat FROM taken_seats WHERE showing_id = ?', [showing.id]);
  return SEATS.map((seat) => ({ seat, free: !taken.some((row) => row.seat === seat) }));
}

module.exports = { addFilm, addShowing, getShowing, listShowings, SEATS, seatPlan };
