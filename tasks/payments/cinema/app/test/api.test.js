const assert = require('node:assert/strict');
const { after, before, describe, it } = require('node:test');
const money = require('../server/lib/money');
const { startServer } = require('./server');

let lantern;
let customer;

before(async () => {
  lantern = await startServer();
  customer = await lantern.newCustomer();
});
after(() => lantern.stop());

async function newShowing() {
  const film = await lantern.manager('POST', '/films', { title: '小城之春', minutes: 98 });
  const starts_at = new Date(Date.now() + 86_400_000);
  const showing = { film_id: film.body.id, starts_at, seat_price: '39.90', booking_fee: '2.50' };
  return (await lantern.manager('POST', '/showings', showing)).body.id;
}

const reserve = (showing_id, seats) => customer('POST', '/bookings', { showing_id, seats });
const newBooking = async () => (await reserve(await newShowing(), ['B3', 'B4'])).body;
const payCash = ({ reference }, as = lantern.clerk) => as('POST', `/box-office/bookings/${reference}/cash`);

describe('accounts', () => {
  it('refuses a wrong password', async () => {
    const { status, body } = await lantern.visitor('POST', '/sessions', { login: 'manager', password: 'wrong' });
    assert.deepEqual([status, body.error.code], [401, 'wrong_password']);
  });

  it('keeps each role to its own routes', async () => {
    assert.equal((await lantern.visitor('GET', '/bookings')).status, 401);
    assert.equal((await payCash(await newBooking(), customer)).status, 403);
    assert.equal((await lantern.clerk('GET', '/box-office/takings')).status, 403);
  });

  it("hides one customer's booking from another", async () => {
    const { reference } = await newBooking();
    const other = await lantern.newCustomer();
    assert.equal((await other('GET', `/bookings/${reference}`)).status, 404);
    assert.equal((await other('DELETE', `/bookings/${reference}`)).status, 404);
    assert.equal((await lantern.clerk('GET', `/bookings/${reference}`)).status, 200);
  });
});

describe('bookings', () => {
  it('charges for each seat and once for the booking', async () => {
    const { status, total, seats, tickets } = await newBooking();
    assert.deepEqual([status, total, seats, tickets], ['reserved', '82.30', ['B3', 'B4'], []]);
  });

  it('gives a seat to only one of two requests', async () => {
    const showing = await newShowing();
    const replies = await Promise.all([reserve(showing, ['A1', 'A2']), reserve(showing, ['A2', 'A3'])]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 409]);
  });

  it('takes only seats from the plan', async () => {
    const showing = await newShowing();
    for (const seats of [[], ['Z9'], ['A1', 'A1'], 'A1']) assert.equal((await reserve(showing, seats)).status, 422);
  });

  it('frees the seats of a cancelled booking', async () => {
    const booking = await newBooking();
    assert.equal((await customer('DELETE', `/bookings/${booking.reference}`)).body.status, 'cancelled');
    assert.equal((await reserve(booking.showing_id, booking.seats)).status, 201);
    assert.equal((await payCash(booking)).status, 409);
  });
});

describe('box office', () => {
  it('takes cash once, and issues a ticket for each seat', async () => {
    const booking = await newBooking();
    const replies = await Promise.all([payCash(booking), payCash(booking)]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
    const { status, tickets, receipts } = (await customer('GET', `/bookings/${booking.reference}`)).body;
    assert.deepEqual([status, tickets.map(({ seat }) => seat)], ['confirmed', ['B3', 'B4']]);
    assert.deepEqual(receipts, [{ channel: 'cash', amount: '82.30', external_id: null }]);
    assert.equal((await customer('DELETE', `/bookings/${booking.reference}`)).status, 409);
  });

  it('admits a ticket once', async () => {
    const [{ code }] = (await payCash(await newBooking())).body.tickets;
    const admit = () => lantern.clerk('POST', `/box-office/tickets/${code}/admission`);
    assert.deepEqual([(await admit()).status, (await admit()).status], [200, 409]);
  });

  it('adds up the takings', async () => {
    const takings = async () => (await lantern.manager('GET', '/box-office/takings')).body.total;
    const earlier = await takings();
    await payCash(await newBooking());
    assert.equal(await takings(), money.sum([earlier, '82.30']));
  });
});

describe('money', () => {
  it('is exact', () => {
    assert.equal(money.sum(['0.10', '0.20', '-0.35']), '-0.05');
    assert.equal(money.times('19.99', 3), '59.97');
    assert.ok(money.exceeds('100.00', '99.99'));
  });

  it('is written with two decimals', () => {
    assert.deepEqual(['4.50', '4.5', 4.5, '-4.50', '04.50'].filter(money.isAmount), ['4.50']);
  });
});
