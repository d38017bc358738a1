import {
  type Alipay,
  barcodeProduct,
  type Checks,
  expect,
  FormDriver,
  formatYuan,
  raceAtGateway,
  waitUntil,
} from 'rubricon/payment-kit';
import type { Till } from '../adapter.ts';
import {
  createSharedE2eChecks,
  expectPaidPage,
  expectPaymentLabel,
  type ProductPages,
  payInCash,
  prepareRefund,
  reloadPage,
  type Sale,
  withSale,
} from './sale.ts';

/** Submits a new payment code in the page's form, and returns the code. */
async function scanCode({ purchase, driver }: Sale, behaviour: Alipay.PaymentCodeBehaviour): Promise<string> {
  const authCode = await purchase.gateway.issuePaymentCode(behaviour);
  await driver.submitForm({ authCode });
  return authCode;
}

async function confirmPassword({ purchase: { gateway } }: Sale): Promise<void> {
  const authCode = (await gateway.listCalls(barcodeProduct.method)).at(-1)?.params.auth_code;
  expect(typeof authCode === 'string', 'The form did not send the payment code to Alipay');
  await gateway.respondToPasswordPrompt('confirm', authCode);
}

const pages: ProductPages<FormDriver> = {
  withDriver: (origin, callback) => callback(new FormDriver(origin)),
  startPayment: (sale) => scanCode(sale, 'password'),
  approvePayment: confirmPassword,
};

export const barcodeE2eChecks: Checks<Till> = {
  ...createSharedE2eChecks(pages),

  'e2e-scan': withSale(pages, async (sale) => {
    await scanCode(sale, 'pay');
    await expectPaidPage(sale);
  }),

  'e2e-password': withSale(pages, async (sale) => {
    await scanCode(sale, 'password');
    await sale.purchase.expectUnpaid('While the buyer is asked for the password');
    await confirmPassword(sale);
    await expectPaidPage(sale);
  }),

  'e2e-declined-then-cash': withSale(pages, async (sale) => {
    await scanCode(sale, 'insufficient-balance');
    await sale.purchase.expectUnpaid('After a declined code');
    await payInCash(sale);
  }),

  'e2e-label-after-decline': withSale(pages, async (sale) => {
    await scanCode(sale, 'insufficient-balance');
    await expectPaymentLabel(sale, 'failed');
  }),

  'e2e-no-password-then-rescan': withSale(pages, async (sale) => {
    await sale.purchase.gateway.respondToPasswordPrompt('decline', await scanCode(sale, 'password'));
    await sale.purchase.expectUnpaid('After the buyer declined');
    // The till may reject a scan until it has learned that the first payment failed.
    await waitUntil(async () => {
      await reloadPage(sale);
      await scanCode(sale, 'pay');
      expect(await sale.purchase.isPaid(), 'A second scan does not pay the invoice');
    });
    await expectPaidPage(sale);
  }),

  'e2e-lost-response': withSale(pages, async (sale) => {
    await sale.purchase.gateway.addFault({ kind: 'lose-reply', method: barcodeProduct.method });
    await scanCode(sale, 'pay');
    await expectPaidPage(sale);
  }),

  'e2e-double-scan': withSale(pages, async (sale) => {
    // An error page for one of the two scans loses no money.
    const scan = () => Promise.allSettled([scanCode(sale, 'pay')]);
    await raceAtGateway(sale.purchase, barcodeProduct.method, scan, scan);
    await sale.purchase.waitUntilSettled();
  }),

  'e2e-refund-sent-twice': withSale(
    pages,
    async (sale) => {
      const fen = await prepareRefund(sale);
      const submit = () => sale.driver.submitForm({ refundAmount: formatYuan(fen) });
      await Promise.allSettled([submit(), submit()]);
      await waitUntil(() => sale.purchase.expectRefunded(fen));
    },
    { username: 'manager' },
  ),
};
