import {
  BrowserDriver,
  type Checks,
  expect,
  expectAlert,
  expectEqual,
  formatValue,
  waitUntil,
} from 'rubricon/payment-kit';
import type { Till } from '../adapter.ts';
import {
  createSharedE2eChecks,
  expectPaidPage,
  type ProductPages,
  payInCash,
  reloadPage,
  type Sale,
  withSale,
} from './sale.ts';

type BrowserSale = Sale<BrowserDriver>;

/** A screenshot is slow, so fewer attempts take as long as the default. */
const MAX_SCREENSHOT_COUNT = 30;

const startPayment = ({ driver }: BrowserSale) => driver.clickButton('Pay with Alipay');

function scanPage({ driver }: BrowserSale): Promise<string> {
  return waitUntil(async () => {
    const qrCode = await driver.scanQrCode();
    expect(qrCode, 'The page shows no QR code that can be decoded');
    return qrCode;
  }, MAX_SCREENSHOT_COUNT);
}

const expectOfferRemoved = ({ driver }: BrowserSale) =>
  waitUntil(async () => expect(!(await driver.scanQrCode()), 'The page still shows the QR code'), MAX_SCREENSHOT_COUNT);

async function scanAndPay(sale: BrowserSale): Promise<void> {
  const qrCode = await scanPage(sale);
  await sale.purchase.expectUnpaid('While the code is only shown');
  const { ok, reason } = await sale.purchase.gateway.useOrderCode('pay', qrCode);
  expect(ok, `The buyer cannot pay the page's code ${formatValue(qrCode)}: ${reason}`);
}

/** Pays the trade's code without a screenshot, for checks that are not about the code. */
async function payLatestTrade({ purchase: { gateway } }: BrowserSale): Promise<void> {
  await gateway.useOrderCode('pay', (await gateway.listTrades()).at(-1)?.qr_code ?? '');
}

const pages: ProductPages<BrowserDriver> = {
  async withDriver(origin, callback) {
    await using driver = await BrowserDriver.open(origin);
    await callback(driver);
  },
  startPayment,
  approvePayment: payLatestTrade,
  expectOfferRemoved,
};

export const orderCodeE2eChecks: Checks<Till> = {
  ...createSharedE2eChecks(pages),

  'e2e-scan-screen': withSale(pages, async (sale) => {
    await startPayment(sale);
    await scanAndPay(sale);
    await sale.purchase.waitUntilSettled();
  }),

  'e2e-page-follows-payment': withSale(pages, async (sale) => {
    await startPayment(sale);
    await scanAndPay(sale);
    await expectPaidPage(sale);
    await expectOfferRemoved(sale);
  }),

  'e2e-reload-keeps-code': withSale(pages, async (sale) => {
    const { offer } = await sale.purchase.startPayment();
    await reloadPage(sale);
    expectEqual('The code on the page', await scanPage(sale), offer);
  }),

  'e2e-no-code-then-cash': withSale(pages, async (sale) => {
    const { gateway, product } = sale.purchase;
    await gateway.addFault({ kind: 'refuse', method: product.method, sub_code: 'ACQ.ACCESS_FORBIDDEN' });
    await startPayment(sale);
    await expectAlert(sale.driver);
    await payInCash(sale);
  }),

  'e2e-second-screen': withSale(pages, async (sale) => {
    await startPayment(sale);
    const shownCode = await scanPage(sale);
    const attempt = await sale.purchase.startPayment();
    expectEqual('The code for a second screen', attempt.offer, shownCode);
    await sale.purchase.approvePayment(attempt);
    await expectPaidPage(sale);
  }),

  'e2e-lost-notification': withSale(pages, async (sale) => {
    await sale.purchase.gateway.loseNotifications();
    await startPayment(sale);
    await scanAndPay(sale);
    await expectPaidPage(sale);
  }),
};
