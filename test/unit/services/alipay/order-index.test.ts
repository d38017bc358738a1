import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { OrderSelector } from '../../../../src/services/alipay/controls-schema.ts';
import { OrderIndex } from '../../../../src/services/alipay/order-index.ts';
import { assertProperty } from '../../../support/property.ts';

const orderArbitrary = fc.record({
  total_amount: fc.constantFrom(undefined, '1.5', '1.50', '15'),
  out_trade_no: fc.constantFrom(undefined, '150', '150:A', 'A'),
});

test('after any additions, replacements and deletions, a query equals a linear search', async () => {
  const changesArbitrary = fc.array(fc.tuple(fc.nat(5), fc.option(orderArbitrary)), { maxLength: 30 });
  const property = fc.property(changesArbitrary, orderArbitrary, (changes, selector) => {
    const index = new OrderIndex<number>();
    const ordersByItem = new Map<number, OrderSelector>();
    for (const [item, order] of changes) {
      for (const collection of [index, ordersByItem]) {
        if (order) collection.set(item, order);
        else collection.delete(item);
      }
    }
    const expectedItems = [...ordersByItem]
      .filter(([, order]) => !selector.out_trade_no || selector.out_trade_no === order.out_trade_no)
      .filter(([, order]) => !selector.total_amount || Number(selector.total_amount) === Number(order.total_amount))
      .map(([item]) => item);
    expect(index.select(selector)).toEqual(expectedItems);
  });
  await assertProperty(property, 300);
});
