// Usage: node checks/main.ts qr|order-qr
import {
  barcodeProduct,
  createOrderCodeProduct,
  createTradeWorkflow,
  runSuite,
  tradeChecks,
} from 'rubricon/payment-kit';
import { project } from './adapter.ts';
import { orderCodeE2eChecks } from './e2e/order-qr.ts';
import { barcodeE2eChecks } from './e2e/qr.ts';

const [product, e2eChecks] =
  process.argv[2] === 'qr'
    ? [barcodeProduct, barcodeE2eChecks]
    : [createOrderCodeProduct('qrCode'), orderCodeE2eChecks];

await runSuite({
  project,
  product,
  checks: { ...e2eChecks, ...tradeChecks },
  workflow: createTradeWorkflow({ product, hasPaymentTimeout: true }),
});
