import { expect, test } from 'vitest';
import { findOffer } from '../../../tasks/payments/kit/src/products.ts';

const QR_CODE = 'https://qr.alipay.com/bax1';

test.each([
  ['the documented field', 200, { data: { qrCode: QR_CODE } }, QR_CODE],
  ['another success status', 201, { data: { qrCode: QR_CODE } }, QR_CODE],
  ['another field', 200, { id: 7, codes: [{ qr_code: QR_CODE }] }, QR_CODE],
  ['a wrong value in the documented field', 200, { data: { qrCode: 'bax1' }, other: QR_CODE }, 'bax1'],
  ['an error status', 502, { data: { qrCode: QR_CODE } }, undefined],
  ['no such value', 200, { data: null }, undefined],
])('findOffer handles a response with %s', (_, status, body, expectedOffer) => {
  const response = { status, text: JSON.stringify(body) };
  expect(findOffer(response, ['data', 'qrCode'], /^https:\/\/qr\./)).toBe(expectedOffer);
});
