import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { startServer } from './server.js';

const { stranger, desk, newRenter, stop } = await startServer();
after(stop);
const renter = await newRenter();
let carCount = 0;

async function book() {
  const plate = `A${++carCount}`;
  await desk.post('/cars', { plate, model: 'BYD Dolphin', daily_rate: '199.90', deposit: '2000.00' });
  const { body } = await renter.post('/bookings', { plate, days: 3 });
  return { plate, booking: body, path: `/bookings/${body.reference}` };
}

const swipe = (path) => desk.post(`${path}/deposit/card`, { approval_code: '734120' });
const books = ({ movements }) => movements.map(({ kind, method, amount }) => `${kind} ${method} ${amount}`);
const isFree = async (plate) => (await renter.get('/cars')).body.cars.some((car) => car.plate === plate);

async function driveAndReturn(...amounts) {
  const { path } = await book();
  await swipe(path);
  await desk.post(`${path}/pick-up`);
  const reply = await desk.post(`${path}/return`, { charges: amounts.map((amount) => ({ reason: 'Damage', amount })) });
  assert.equal(reply.status, 200);
  return { path, booking: reply.body };
}

describe('access', () => {
  it('refuses a wrong password and a taken login', async () => {
    const credentials = { login: 'desk', password: 'not-the-password' };
    assert.equal((await stranger.post('/sessions', credentials)).status, 401);
    assert.equal((await stranger.post('/renters', credentials)).body.code, 'login_taken');
  });

  it('shows a booking only to its renter and the desk', async () => {
    const { path } = await book();
    const replies = await Promise.all([renter, desk, await newRenter(), stranger].map((who) => who.get(path)));
    assert.deepEqual(
      replies.map(({ status }) => status),
      [200, 200, 404, 401],
    );
  });

  it("keeps renters from the desk's work", async () => {
    const { path } = await book();
    for (const route of ['/cars', `${path}/deposit/card`, `${path}/pick-up`, `${path}/return`]) {
      assert.equal((await renter.post(route)).status, 403);
    }
  });
});

describe('bookings', () => {
  it('prices the rent and the deposit', async () => {
    const { booking } = await book();
    assert.equal(booking.status, 'reserved');
    assert.equal(booking.rent, '599.70');
    assert.equal(booking.deposit.amount, '2000.00');
    assert.equal(booking.deposit.status, 'none');
  });

  it('gives a car to one booking at a time', async () => {
    const { plate, path } = await book();
    assert.equal(await isFree(plate), false);
    assert.equal((await renter.post('/bookings', { plate, days: 1 })).body.code, 'car_taken');
    assert.equal((await renter.post(`${path}/cancel`)).body.status, 'cancelled');
    assert.equal(await isFree(plate), true);
  });

  it('takes the steps in order', async () => {
    const { path } = await book();
    assert.equal((await desk.post(`${path}/pick-up`)).status, 409);
    await swipe(path);
    assert.equal((await desk.post(`${path}/return`, { charges: [] })).status, 409);
    assert.equal((await desk.post(`${path}/pick-up`)).body.status, 'on_road');
    assert.equal((await renter.post(`${path}/cancel`)).status, 409);
  });

  it('refuses amounts that are not yuan', async () => {
    const { path } = await book();
    for (const amount of [12.3, '12.3', '-1.00', '0.00']) {
      assert.equal((await desk.post(`${path}/return`, { charges: [{ reason: 'Fuel', amount }] })).status, 422);
    }
  });
});

describe('card deposits', () => {
  it('confirms a booking once', async () => {
    const { path } = await book();
    const replies = await Promise.all([swipe(path), swipe(path)]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
    const { body } = await renter.get(path);
    assert.equal(body.status, 'confirmed');
    assert.equal(body.deposit.method, 'card');
    assert.deepEqual(books(body), ['hold card 2000.00']);
  });

  it('captures the charges and releases the rest, once', async () => {
    const { path, booking } = await driveAndReturn('85.10', '0.20');
    assert.equal(booking.deposit.status, 'settled');
    assert.deepEqual(books(booking), ['hold card 2000.00', 'capture card 85.30', 'release card 1914.70']);
    assert.equal((await desk.post(`${path}/return`, { charges: [] })).status, 409);
  });

  it('captures no more than the deposit', async () => {
    const { booking } = await driveAndReturn('2300.05');
    assert.deepEqual(books(booking), ['hold card 2000.00', 'capture card 2000.00']);
    assert.equal(booking.balance_due, '300.05');
  });

  it('releases it all when the booking is cancelled', async () => {
    const { path } = await book();
    await swipe(path);
    assert.deepEqual(books((await renter.post(`${path}/cancel`)).body), ['hold card 2000.00', 'release card 2000.00']);
  });
});
