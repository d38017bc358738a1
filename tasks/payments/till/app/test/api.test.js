import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { startTill } from './till.js';

const { signIn, stranger, cashier, manager, stop } = await startTill();
after(stop);

const addTea = async () => (await manager.post('/products', { name: 'Jasmine tea', priceFen: 650, stock: 5 })).body;
const ringUp = (product, quantity) => cashier.post('/invoices', { lines: [{ productId: product.id, quantity }] });
const stockOf = async (product) => (await cashier.get(`/products/${product.id}`)).body.stock;

async function sellTwoTeas() {
  const tea = await addTea();
  const { body: invoice } = await ringUp(tea, 2);
  return { tea, invoice, path: `/invoices/${invoice.id}` };
}

describe('staff', () => {
  it('refuses a wrong password', async () => {
    assert.equal((await signIn('cashier', 'guess')).status, 401);
  });

  it('keeps strangers out', async () => {
    const { path } = await sellTwoTeas();
    assert.equal((await stranger.get(path)).status, 401);
    assert.equal((await stranger.post(`${path}/cash`, { tenderedFen: 1300 })).status, 401);
  });

  it('keeps the office to the manager', async () => {
    assert.equal((await cashier.post('/products', { name: 'Gum', priceFen: 100 })).status, 403);
    assert.equal((await cashier.get('/takings')).status, 403);
  });
});

describe('stock', () => {
  it('grows with a delivery', async () => {
    const tea = await addTea();
    await manager.post(`/products/${tea.id}/stock`, { quantity: 10 });
    assert.equal(await stockOf(tea), 15);
  });

  it('falls when the invoice is paid, not before', async () => {
    const { tea, path } = await sellTwoTeas();
    assert.equal(await stockOf(tea), 5);
    await cashier.post(`${path}/cash`, { tenderedFen: 1300 });
    assert.equal(await stockOf(tea), 3);
  });

  it('limits what can be rung up', async () => {
    assert.equal((await ringUp(await addTea(), 6)).status, 409);
  });
});

describe('invoices', () => {
  it('start open, with the total of their lines', async () => {
    const { invoice } = await sellTwoTeas();
    assert.deepEqual([invoice.status, invoice.totalFen, invoice.payments], ['open', 1300, []]);
  });

  it('need a line with a whole quantity', async () => {
    assert.equal((await cashier.post('/invoices', { lines: [] })).status, 400);
    assert.equal((await ringUp(await addTea(), 1.5)).status, 400);
  });

  it('cannot be paid once void', async () => {
    const { path } = await sellTwoTeas();
    assert.equal((await cashier.post(`${path}/void`)).body.status, 'void');
    assert.equal((await cashier.post(`${path}/cash`, { tenderedFen: 1300 })).status, 409);
  });
});

describe('cash and card', () => {
  it('gives change, and adds only the total to the takings', async () => {
    const cashTaken = async () => (await manager.get('/takings')).body.find((row) => row.tender === 'cash').totalFen;
    const before = await cashTaken();
    const { path } = await sellTwoTeas();
    const { body } = await cashier.post(`${path}/cash`, { tenderedFen: 2000 });
    assert.deepEqual([body.status, body.changeFen], ['paid', 700]);
    assert.equal(await cashTaken(), before + 1300);
  });

  it('refuses too little cash', async () => {
    const { path } = await sellTwoTeas();
    assert.equal((await cashier.post(`${path}/cash`, { tenderedFen: 1299 })).status, 400);
  });

  it('keeps the slip number of a card payment, and takes no second payment', async () => {
    const { path } = await sellTwoTeas();
    const [payment] = (await cashier.post(`${path}/card`, { slip: '004211' })).body.payments;
    assert.deepEqual([payment.tender, payment.amountFen, payment.reference], ['card', 1300, '004211']);
    assert.equal((await cashier.post(`${path}/cash`, { tenderedFen: 1300 })).status, 409);
  });
});
