import { sign } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAlipayAccount } from '../../../../src/services/alipay/account.ts';
import { dispatchApiRequest } from '../../../../src/services/alipay/dispatch.ts';
import { Gateway } from '../../../../src/services/alipay/gateway.ts';
import { amountSchema, relativeTimeSchema } from '../../../../src/services/alipay/methods/fields.ts';
import { findServerMethod } from '../../../../src/services/alipay/methods/registry.ts';
import { formatYuan } from '../../../../src/services/alipay/money.ts';
import { parseGatewayForm } from '../../../../src/services/alipay/protocols/gateway-do.ts';
import { parseV3Request } from '../../../../src/services/alipay/protocols/v3.ts';
import { formatBeijingTime, parseBeijingTime } from '../../../../src/services/alipay/time.ts';
import { assertProperty, createTextArbitrary } from '../../../support/property.ts';

const account = await createAlipayAccount();
const signText = (text) => sign('sha256', Buffer.from(text), account.merchantKeys.privateKey).toString('base64');
const specialTextArbitrary = createTextArbitrary([...'a &=+%?#,"\\\n', '%20', '文', '😀'], { minLength: 1 });

test('a signed form is valid in any split and encoding, and invalid after a value is modified', async () => {
  const property = fc.property(
    specialTextArbitrary,
    fc.nat(9),
    fc.constantFrom('+', '%20'),
    (subject, splitIndex, spaceEncoding) => {
      const sortedPairs = [
        ['app_id', account.appId],
        ['biz_content', JSON.stringify({ subject })],
        ['charset', 'utf-8'],
        ['method', 'alipay.trade.query'],
        ['notify_url', subject],
        ['sign_type', 'RSA2'],
        ['timestamp', '2026-01-02 03:04:05'],
        ['version', '1.0'],
      ];
      const pairs = [
        ...sortedPairs,
        ['sign', signText(sortedPairs.map((pair) => pair.join('=')).join('&'))],
        ['format', ''],
      ].reverse();
      const [body, partialQuery] = [pairs.slice(0, splitIndex), pairs.slice(splitIndex)].map((partPairs) =>
        String(new URLSearchParams(partPairs)).replaceAll('+', spaceEncoding),
      );
      const query = `${partialQuery}&charset=utf-8`;
      expect(parseGatewayForm({ query, body }, account)).toMatchObject({
        params: { subject },
        notify_url: subject,
        rejection: undefined,
      });
      expect(parseGatewayForm({ query: `${query}&notify_url=other`, body }, account).signature).toBe('bad');
    },
  );
  await assertProperty(property, 40);
});

test("v3's authorization header is parsed with its claims in any order, and its signature covers the body", async () => {
  const claims = [`app_id=${account.appId}`, 'nonce=a=b', 'timestamp=1'];
  const property = fc.property(
    fc.shuffledSubarray(claims, { minLength: 3 }),
    fc.nat(3),
    specialTextArbitrary,
    (orderedClaims, signatureIndex, subject) => {
      const [target, body] = ['/v3/alipay/trade/query', JSON.stringify({ subject })];
      const signature = `sign=${signText(`${orderedClaims}\nPOST\n${target}\n${body}\n`)}`;
      const headers = {
        authorization: `ALIPAY-SHA256withRSA ${orderedClaims.toSpliced(signatureIndex, 0, signature)}`,
      };
      const parseRequest = (body) =>
        parseV3Request({ method: 'POST', target, url: new URL(target, 'http://localhost'), headers, body }, account, 0);
      expect(parseRequest(body)).toMatchObject({ params: { subject }, rejection: undefined });
      expect(parseRequest(`${body} `).signature).toBe('bad');
    },
  );
  await assertProperty(property, 40);
});

test('an amount is parsed to the exact fen, from a string or a number', async () => {
  await assertProperty(
    fc.property(fc.integer({ min: 1, max: 1e11 - 1 }), (fen) => {
      expect([formatYuan(fen), fen / 100].map((yuan) => amountSchema.parse(yuan))).toEqual([fen, fen]);
    }),
  );
});

/** Pays an order of `amount` with a valid payment code on a new gateway, and returns the response and the state. */
async function payAmount(amount) {
  const gateway = new Gateway(account, { url: 'http://127.0.0.1', connect: () => expect.unreachable() });
  const params = {
    out_trade_no: 'A1',
    total_amount: amount,
    subject: 'Tea',
    scene: 'bar_code',
    auth_code: gateway.buyer.issuePaymentCode({ behaviour: 'pay', notification: 'lose' }),
  };
  const request = { method: 'alipay.trade.pay', params, respond: (sentFields) => ({ sentFields }) };
  const { sentFields } = await dispatchApiRequest(request, findServerMethod(request.method), gateway);
  return {
    response: sentFields,
    trades: gateway.trades.select({}),
    ledgerEntries: gateway.ledger.read({}).entries,
  };
}

const REJECTED_PAYMENT = {
  response: { code: '40004', sub_code: 'ACQ.INVALID_PARAMETER', sub_msg: expect.stringMatching(/^total_amount: /) },
  trades: [],
  ledgerEntries: [],
};

test.each(['0', '0.00', '-1', '1.234', '1.', '.5', '1e2', '1,000', ' 1', '1234567890', '', 0, -1, 0.001, true])(
  'the amount %j is rejected, and creates no trade or ledger entry',
  async (amount) => {
    expect(await payAmount(amount)).toMatchObject(REJECTED_PAYMENT);
  },
);

test('a text is paid if it is a positive decimal with at most two fraction digits, and is rejected otherwise', async () => {
  const outcomeCounts = { paid: 0, rejected: 0 };
  const property = fc.asyncProperty(createTextArbitrary([...'0019.-e, ']), async (text) => {
    const payment = await payAmount(text);
    if (/^\d+(\.\d\d?)?$/.test(text) && Number(text) > 0) {
      const fen = Math.round(Number(text) * 100);
      expect(payment).toMatchObject({ response: { code: '10000' }, trades: [{ fen }], ledgerEntries: [{ fen }] });
      outcomeCounts.paid++;
    } else {
      expect(payment).toMatchObject(REJECTED_PAYMENT);
      outcomeCounts.rejected++;
    }
  });
  await assertProperty(property, 300);
  expect(Math.min(outcomeCounts.paid, outcomeCounts.rejected)).toBeGreaterThan(10);
});

test('a time is valid if it exists in the calendar, and a duration if it is at most 15 days', async () => {
  const createPaddedNumberArbitrary = (max) => fc.nat(max).map((number) => String(number).padStart(2, '0'));
  await assertProperty(
    fc.property(
      createPaddedNumberArbitrary(99),
      createPaddedNumberArbitrary(13),
      createPaddedNumberArbitrary(32),
      createPaddedNumberArbitrary(25),
      (year, month, day, hour) => {
        const text = `20${year}-${month}-${day} ${hour}:30:59`;
        const ms = Date.UTC(2000 + Number(year), month - 1, day, hour - 8, 30, 59);
        expect(parseBeijingTime(text)).toBe(formatBeijingTime(ms) === text ? ms : undefined);
      },
    ),
  );
  await assertProperty(
    fc.property(fc.nat(400), fc.constantFrom(['m', 1], ['h', 60], ['d', 1440]), (count, [unit, minutes]) => {
      const isValid = count > 0 && count * minutes <= 15 * 1440;
      expect(relativeTimeSchema.safeParse(count + unit).data?.(0)).toBe(isValid ? count * minutes * 60_000 : undefined);
    }),
  );
});
