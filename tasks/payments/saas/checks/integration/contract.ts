// One item for each documented status code, field and label that the kit does not check.
import {
  type Alipay,
  allowTimeFor,
  type Checks,
  expectEqual,
  expectStatus,
  parseSignedOrder,
  waitUntil,
  waitUntilHeld,
} from 'rubricon/payment-kit';
import { z } from 'zod';
import type { Heartbeat, Statement } from '../adapter.ts';
import { type Customer, PAY_METHOD, UNSIGN_METHOD, withCustomer, withSignedCustomer } from '../customer.ts';

const UNSIGN_OUTAGE: Alipay.FaultRule = { kind: 'unknown', effect: false, method: UNSIGN_METHOD };

const signParametersSchema = z
  .object({
    product_code: z.unknown(),
    personal_product_code: z.unknown(),
    sign_scene: z.unknown(),
    access_params: z.unknown(),
  })
  .partial();

function waitForLabel(situation: string, { subscription }: Customer, field: keyof Statement, label: string | null) {
  return waitUntil(async () =>
    expectEqual(`${situation}, ${field}`, (await subscription.getStatement())[field], label),
  );
}

/** Returns a check that canceling has `status` while Alipay does not confirm the unsigning. */
const createCancelStatusCheck = (status: number) =>
  withSignedCustomer(async ({ gateway, subscription }) => {
    const outage = await gateway.addFault(UNSIGN_OUTAGE);
    const response = await subscription.cancelOrder();
    await outage.remove();
    await subscription.runBilling(subscription.details.startDate);
    expectStatus('Canceling while Alipay fails', response, status);
  });

export const labelChecks: Checks<Heartbeat> = {
  'field-order-parameters': withCustomer(async (customer) => {
    const { content } = parseSignedOrder(await customer.createOrderString());
    expectEqual("The order's product_code", content.product_code, 'QUICK_MSECURITY_PAY');
    expectEqual('agreement_sign_params', signParametersSchema.safeParse(content.agreement_sign_params).data, {
      product_code: 'GENERAL_WITHHOLDING',
      personal_product_code: 'CYCLE_PAY_AUTH_P',
      sign_scene: 'INDUSTRY|DEFAULT_SCENE',
      access_params: { channel: 'ALIPAYAPP' },
    });
  }),

  'field-renewal-product-code': withSignedCustomer(async (customer) => {
    await customer.completeRenewal();
    const [call] = await customer.listDeductionCalls();
    expectEqual("The renewal's product_code", call?.params.product_code, 'GENERAL_WITHHOLDING');
  }),

  'label-payment-method': withSignedCustomer((customer) =>
    waitForLabel('After signing', customer, 'payment_method', 'alipay'),
  ),

  'label-agreement-none': withCustomer(async (customer) => {
    await waitForLabel('Before any order', customer, 'alipay_agreement', 'none');
    await customer.submitOrder(await customer.createOrderString(), { sign_agreement: false });
    await customer.waitUntilPaid(1);
    await waitForLabel('After the agreement was declined', customer, 'alipay_agreement', 'none');
    await waitForLabel('After the agreement was declined', customer, 'payment_method', null);
  }),

  'label-agreement-signed': withSignedCustomer((customer) =>
    waitForLabel('After signing', customer, 'alipay_agreement', 'signed'),
  ),

  'label-agreement-ended': withSignedCustomer(async (customer) => {
    await customer.subscription.cancelOrder();
    await customer.subscription.runBilling();
    await waitForLabel('After canceling', customer, 'alipay_agreement', 'ended');
  }),

  'label-agreement-ending': withSignedCustomer(async (customer) => {
    const { gateway, subscription } = customer;
    await gateway.loseNotifications();
    const outage = await gateway.addFault(UNSIGN_OUTAGE);
    await subscription.cancelOrder();
    await waitForLabel('While Alipay does not confirm the unsigning', customer, 'alipay_agreement', 'ending');
    await customer.unsignInApp();
    await outage.remove();
    await subscription.runBilling();
    await waitForLabel(
      'After Alipay reported that the agreement does not exist',
      customer,
      'alipay_agreement',
      'ended',
    );
  }),

  'label-agreement-unsigned': withSignedCustomer(async (customer) => {
    await customer.unsignInApp();
    await waitForLabel('After unsigning in the Alipay app', customer, 'alipay_agreement', 'ended');
  }),

  'label-renewal-pending': withSignedCustomer(async (customer) => {
    const loss = await customer.gateway.addFault({ kind: 'lose-request', method: PAY_METHOD });
    await customer.subscription.runBilling();
    await waitForLabel('After a lost request', customer, 'alipay_charge', 'pending');
    await loss.remove();
    await customer.startWaitingRenewal();
    await waitForLabel('While the deduction waits for the buyer', customer, 'alipay_charge', 'pending');
    await customer.respondToDeductions('pay');
  }),

  'label-paid': withSignedCustomer(async (customer) => {
    await customer.gateway.sendNotification({ trade_status: 'TRADE_CLOSED' });
    await waitForLabel('After the payment and a late TRADE_CLOSED', customer, 'alipay_charge', 'paid');
  }),

  'label-failed': withSignedCustomer(async (customer) => {
    await customer.runRejectedRenewal();
    await waitForLabel('After Alipay rejected the renewal', customer, 'alipay_charge', 'failed');
    await customer.startWaitingRenewal();
    await customer.respondToDeductions('quit');
    await waitForLabel('After the trade was closed', customer, 'alipay_charge', 'failed');
  }),
};

export const statusChecks: Checks<Heartbeat> = {
  'status-cancel-failed': createCancelStatusCheck(502),
  'status-cancel-accepted': createCancelStatusCheck(200),

  'status-run-rejected': withSignedCustomer(async (customer) => {
    await customer.setDeductionBehaviour('insufficient-balance');
    expectStatus('A run whose deduction Alipay rejects', await customer.subscription.runBilling(), 200);
  }),

  'status-run-overlapping': withSignedCustomer(async (customer) => {
    const { gateway, subscription, process } = customer;
    const loss = await gateway.addFault({ kind: 'lose-request', method: PAY_METHOD });
    const hold = await gateway.addFault({ kind: 'hold', method: PAY_METHOD, times: 1 });
    const firstRun = subscription.runBilling();
    await waitUntilHeld(hold);
    const secondRun = subscription.runBilling();
    await allowTimeFor(process, secondRun);
    await hold.remove();
    const responses = await Promise.all([firstRun, secondRun]);
    await loss.remove();
    await subscription.runBilling();
    for (const response of responses) expectStatus('One of two overlapping runs whose calls are lost', response, 200);
  }),

  'status-credit-blocked': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    const response = await customer.subscription.payByOtherMethod();
    await customer.respondToDeductions('pay');
    expectStatus('Paying with credit while a renewal is pending', response, 409);
  }),
};
