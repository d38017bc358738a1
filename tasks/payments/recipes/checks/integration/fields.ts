// One item for each documented field. The bill's other fields are those without which Alipay does not accept it.
import { type Checks, expect, expectEqual, formatValue, getJsonField, type HttpResponse } from 'rubricon/payment-kit';
import { type Larder, SERVICE_ID } from '../adapter.ts';
import { type Bill, parseValidation } from '../protocol.ts';
import { type Payment, type Sale, withSale } from '../sale.ts';

/** The value of `ALIPAY_PAYMENT_TIMEOUT_MS` in the default profile. */
const PAYMENT_TIMEOUT_MS = 3_600_000;
/** `pay_before` may be rounded to whole seconds. */
const ROUNDING_MS = 1000;

/** @param requestedAt The time in milliseconds at which the bill was requested. */
type BillAssertion = (bill: Bill, sale: Sale, requestedAt: number) => void;
type ValidationAssertion = (validation: Record<string, unknown>, payment: Payment, sale: Sale) => void;

const BILL_ASSERTIONS: Record<string, BillAssertion> = {
  encoding: ({ header }) => expect(/^[\w-]+$/.test(header), 'Payment-Needed is not base64url without padding'),
  amount: ({ protocol }, { recipe }) => expectEqual('amount', protocol.amount, recipe.price),
  'resource-id': ({ protocol }, { path }) => expectEqual('resource_id', protocol.resource_id, path),
  'seller-name': ({ method }) => expectEqual('seller_name', method.seller_name, 'Larder'),
  'goods-name': ({ method }, { recipe }) => expectEqual('goods_name', method.goods_name, recipe.title),
  'service-id': ({ method }) => expectEqual('service_id', method.service_id, SERVICE_ID),
  'pay-before'({ protocol: { pay_before } }, _sale, requestedAt) {
    const issuedAt = Date.parse(pay_before) - PAYMENT_TIMEOUT_MS;
    const isInRange = issuedAt >= requestedAt - ROUNDING_MS && issuedAt <= Date.now() + ROUNDING_MS;
    expect(isInRange, `pay_before: expected ${PAYMENT_TIMEOUT_MS} ms from now, but got ${pay_before}`);
  },
};

const VALIDATION_ASSERTIONS: Record<string, ValidationAssertion> = {
  'trade-no': ({ trade_no }, { tradeNo }) => expectEqual('trade_no', trade_no, tradeNo),
  'out-trade-no': ({ out_trade_no }, { bill }) => expectEqual('out_trade_no', out_trade_no, bill.protocol.out_trade_no),
  validated: ({ validated }) => expectEqual('validated', validated, true),
  'resource-id': ({ resource_id }, { bill }) => expectEqual('resource_id', resource_id, bill.protocol.resource_id),
};

const createBillCheck = (...assertions: BillAssertion[]) =>
  withSale(async (sale) => {
    const requestedAt = Date.now();
    const bill = await sale.requestBill();
    for (const assertion of assertions) assertion(bill, sale, requestedAt);
  });

const createValidationCheck = (...assertions: ValidationAssertion[]) =>
  withSale(async (sale) => {
    const payment = await sale.payBill();
    const validation = parseValidation(await sale.redeemProof(payment));
    for (const assertion of assertions) assertion(validation, payment, sale);
  });

/** Expects that the field `name` of the order of `bill` is `expected`. */
export async function expectOrderField(sale: Sale, bill: Bill, name: string, expected: unknown): Promise<void> {
  expectEqual(`The order's ${name}`, getJsonField(await sale.requestOrder(bill), [name]), expected);
}

const createOrderCheck = (name: string, getExpected: (sale: Sale, bill: Bill) => unknown) =>
  withSale(async (sale) => {
    const bill = await sale.requestBill();
    await expectOrderField(sale, bill, name, getExpected(sale, bill));
  });

function expectNoStore(responseName: string, { headers }: HttpResponse): void {
  const policy = headers['cache-control'];
  const message = `The Cache-Control of ${responseName}: expected no-store, but got ${formatValue(policy)}`;
  expect(/no-store/i.test(policy ?? ''), message);
}

export const fieldChecks: Checks<Larder> = {
  ...Object.fromEntries([
    ...Object.entries(BILL_ASSERTIONS).map(([name, assertion]) => [`field-bill-${name}`, createBillCheck(assertion)]),
    ...Object.entries(VALIDATION_ASSERTIONS).map(([name, assertion]) => [
      `field-validation-${name}`,
      createValidationCheck(assertion),
    ]),
  ]),

  // The Advanced task starts with correct headers, so it has only one item for each.
  'field-bill-kept': createBillCheck(...Object.values(BILL_ASSERTIONS)),
  'field-validation-kept': createValidationCheck(...Object.values(VALIDATION_ASSERTIONS)),

  'field-recipe': withSale(async (sale) => {
    const response = await sale.redeemProof(await sale.payBill());
    for (const [name, value] of Object.entries(sale.recipe)) {
      expectEqual(`The recipe's ${name}`, getJsonField(response, [name]), value);
    }
  }),

  'field-cache-control': withSale(async (sale) => {
    expectNoStore('a bill', await sale.requestRecipe());
    expectNoStore('a sold recipe', await sale.redeemProof(await sale.payBill()));
  }),

  'field-read-reference': withSale(async (sale) => {
    const { tradeNo } = await sale.buyRead();
    expectEqual("The read's reference", (await sale.listSoldReads())[0]?.reference, tradeNo);
  }),

  'field-order-out-trade-no': createOrderCheck('out_trade_no', (_sale, { protocol }) => protocol.out_trade_no),
  'field-order-recipe': createOrderCheck('recipe', ({ recipe }) => recipe.slug),
  'field-order-amount': createOrderCheck('amount', ({ recipe }) => recipe.price),

  'field-order-trade-no': withSale(async (sale) => {
    const bill = await sale.requestBill();
    await expectOrderField(sale, bill, 'trade_no', null);
    const payment = await sale.payBill(bill);
    await sale.redeemProof(payment);
    await expectOrderField(sale, bill, 'trade_no', payment.tradeNo);
  }),
};
