// What the e2e checks of the till's two products share.
import {
  type Alipay,
  type Check,
  type Checks,
  expect,
  expectAlert,
  expectPath,
  expectText,
  formatYuan,
  type InstanceProfile,
  type PageDriver,
  type Purchase,
  waitUntil,
} from 'rubricon/payment-kit';
import { type Invoice, PASSWORD, type Till } from '../adapter.ts';

/** A member of staff on the page of an invoice that they have just created. */
export interface Sale<Driver extends PageDriver = PageDriver> {
  driver: Driver;
  purchase: Purchase<Invoice>;
}

/** How staff use the pages of one product. */
export interface ProductPages<Driver extends PageDriver> {
  /** Runs `callback` with a new driver for `origin`. */
  withDriver(origin: string, callback: (driver: Driver) => Promise<void>): Promise<void>;
  /** Starts an Alipay payment that waits for the buyer. */
  startPayment(sale: Sale<Driver>): Promise<unknown>;
  /** Makes the buyer pay what `startPayment` started. */
  approvePayment(sale: Sale<Driver>): Promise<unknown>;
  /** Waits for what the page must do once the payment has failed. */
  expectOfferRemoved?(sale: Sale<Driver>): Promise<void>;
}

export const expectPaymentLabel = ({ driver }: Sale, label: string) => expectText(driver, '#alipay-status', label);

export const reloadPage = ({ driver, purchase }: Sale) => driver.openPage(purchase.order.pagePath);

export async function expectPaidPage({ driver, purchase }: Sale): Promise<void> {
  await expectText(driver, '#invoice-status', 'paid');
  await purchase.expectBalanced();
}

/** Submits the cash form, and again while the till rejects it because it has not yet seen the Alipay payment end. */
export async function payInCash(sale: Sale): Promise<void> {
  await waitUntil(async () => {
    if (await sale.purchase.isPaid()) return;
    await reloadPage(sale);
    await sale.driver.submitForm({ tendered: formatYuan(sale.purchase.fen) });
    expect(await sale.purchase.isPaid(), 'The till does not accept cash for the invoice');
  }, 20);
  await reloadPage(sale);
  await expectPaidPage(sale);
}

/** Pays through the API, and returns an amount that the page can then refund twice. */
export async function prepareRefund(sale: Sale): Promise<number> {
  await sale.purchase.pay();
  await reloadPage(sale);
  return Math.ceil(sale.purchase.fen / 4);
}

/** Returns a check that signs in, creates an invoice through the pages, and runs `callback` on its page. */
export function withSale<Driver extends PageDriver>(
  pages: ProductPages<Driver>,
  callback: (sale: Sale<Driver>) => Promise<void>,
  { profile, username = 'cashier' }: { profile?: InstanceProfile; username?: string } = {},
): Check<Till> {
  return async (context) => {
    const { process, application } = await context.getInstance(profile);
    await pages.withDriver(process.url, async (driver) => {
      const purchase = await context.createPurchaseWith(process, async (fen) => {
        const lines = await application.createLines(fen);
        await driver.openPage('/login');
        await driver.submitForm({ username, password: PASSWORD });
        await expectPath(driver, /^\/$/);
        await driver.submitForm(
          Object.fromEntries(lines.map((line) => [`quantity-${line.productId}`, `${line.quantity}`])),
        );
        await expectPath(driver, /^\/invoices\/\d+$/);
        return application.getInvoice(Number(driver.getPath().split('/').at(-1)), fen, lines);
      });
      await callback({ driver, purchase });
    });
  };
}

/** Returns the checks that are the same for both products. */
export function createSharedE2eChecks<Driver extends PageDriver>(pages: ProductPages<Driver>): Checks<Till> {
  async function payInCashAfterClose(sale: Sale<Driver>): Promise<void> {
    await waitUntil(async () => {
      const trades = await sale.purchase.gateway.listTrades();
      expect(trades.length > 0, 'The page started no Alipay payment');
    });
    await sale.purchase.waitUntilClosed();
    await pages.expectOfferRemoved?.(sale);
    await payInCash(sale);
  }

  return {
    'e2e-timeout-then-cash': withSale(
      pages,
      async (sale) => {
        await pages.startPayment(sale);
        await payInCashAfterClose(sale);
      },
      { profile: 'shortPaymentTimeout' },
    ),

    'e2e-cancel-then-cash': withSale(pages, async (sale) => {
      await pages.startPayment(sale);
      await sale.driver.clickButton('Cancel Alipay payment');
      await payInCashAfterClose(sale);
    }),

    'e2e-refund': withSale(
      pages,
      async (sale) => {
        const fen = await prepareRefund(sale);
        for (const count of [1, 2]) {
          await sale.driver.submitForm({ refundAmount: formatYuan(fen) });
          await waitUntil(() => sale.purchase.expectRefunded(count * fen));
          await reloadPage(sale);
        }
      },
      { username: 'manager' },
    ),

    'e2e-unconfirmed-refund': withSale(
      pages,
      async (sale) => {
        const fen = await prepareRefund(sale);
        const method: Alipay.ApiMethod[] = ['alipay.trade.refund', 'alipay.trade.fastpay.refund.query'];
        await sale.purchase.gateway.addFault({ kind: 'unknown', effect: true, method });
        await sale.driver.submitForm({ refundAmount: formatYuan(fen) });
        await expectAlert(sale.driver);
      },
      { username: 'manager' },
    ),

    'e2e-labels-until-paid': withSale(pages, async (sale) => {
      await pages.startPayment(sale);
      await expectPaymentLabel(sale, 'pending');
      await pages.approvePayment(sale);
      await expectPaymentLabel(sale, 'paid');
    }),

    'e2e-label-after-cancel': withSale(pages, async (sale) => {
      await sale.purchase.startPayment();
      await reloadPage(sale);
      await sale.purchase.cancelPayment();
      await expectPaymentLabel(sale, 'failed');
    }),
  };
}
