import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newCustomer, newSubscriber, operator, password, stranger } from './client';

describe('access', () => {
  it('signs in with the right password only', async () => {
    const { email } = await newCustomer();
    assert.equal((await stranger('POST', '/sessions', { email, password })).status, 201);
    assert.equal((await stranger('POST', '/sessions', { email, password: 'wrong horse' })).status, 401);
  });

  it("keeps customers out of the operator's routes", async () => {
    const { call } = await newCustomer();
    assert.equal((await call('POST', '/ops/billing-runs', {})).body.error.code, 'unauthenticated');
  });

  it('shows a subscription to its owner only', async () => {
    const { path } = await newSubscriber();
    const other = await newCustomer();
    assert.equal((await stranger('GET', path)).status, 401);
    assert.equal((await other.call('GET', path)).status, 404);
    assert.equal((await other.call('POST', `${path}/cancel`)).status, 404);
  });
});

describe('subscriptions', () => {
  it('start with one open invoice, and one at a time', async () => {
    const { call, plan, read } = await newSubscriber();
    const { status, invoices } = await read();
    assert.deepEqual([status, invoices.length, invoices[0].amount], ['incomplete', 1, '29.90']);
    assert.equal((await call('POST', '/subscriptions', { plan })).status, 409);
  });

  it('are paid from credit once', async () => {
    const { call, path, read, credit } = await newSubscriber('100.00');
    const replies = await Promise.all([call('POST', `${path}/credit`), call('POST', `${path}/credit`)]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
    const { status, payment_method, paid_until, invoices } = await read();
    assert.deepEqual([status, payment_method, paid_until], ['active', 'credit', invoices[0].period_end]);
    assert.equal(await credit(), '70.10');
  });

  it('are not paid from too little credit', async () => {
    const { call, path, credit } = await newSubscriber('29.89');
    assert.equal((await call('POST', `${path}/credit`)).status, 402);
    assert.equal(await credit(), '29.89');
  });

  it('lose their open invoice when canceled', async () => {
    const { call, path } = await newSubscriber();
    const { status, invoices } = (await call('POST', `${path}/cancel`)).body;
    assert.deepEqual([status, invoices[0].status], ['canceled', 'void']);
    assert.equal((await call('POST', `${path}/cancel`)).status, 409);
  });
});

describe('billing runs', () => {
  async function activeSubscriber(credit: string) {
    const subscriber = await newSubscriber(credit);
    const { body } = await subscriber.call('POST', `${subscriber.path}/credit`);
    return { ...subscriber, due: body.paid_until };
  }

  it('renew what is due once, at the present price', async () => {
    const { plan, due, bill, credit } = await activeSubscriber('100.00');
    await operator('PATCH', `/ops/plans/${plan}`, { price: '35.00' });
    assert.equal((await bill()).renewed, 0);
    await Promise.all([bill(due), bill(due)]);
    assert.equal(await credit(), '35.10');
  });

  it('try an unpaid renewal again', async () => {
    const { email, due, bill, read } = await activeSubscriber('30.00');
    assert.equal((await bill(due)).unpaid, 1);
    assert.equal((await read()).status, 'past_due');
    await operator('POST', '/ops/credit', { email, amount: '50.00' });
    assert.equal((await bill(due)).renewed, 1);
    const { status, invoices } = await read();
    assert.deepEqual([status, invoices.length], ['active', 2]);
  });

  it('leave a canceled subscription alone', async () => {
    const { call, path, due, bill, credit } = await activeSubscriber('100.00');
    await call('POST', `${path}/cancel`);
    await bill(due);
    assert.equal(await credit(), '70.10');
  });
});
