import type { ApplicationProcess } from '../application-process.ts';
import { type Checks, withPurchase } from '../context.ts';
import { expect } from '../expect.ts';
import type { HttpResponse } from '../http.ts';
import { hasPrivateKey } from '../source/keys.ts';

/** Expects that `containsSecret` is false for the log and the files of `process`, and for each of `responses`. */
export async function expectNoLeak(
  secretName: string,
  containsSecret: (text: string) => boolean,
  process: ApplicationProcess,
  responses: HttpResponse[],
): Promise<void> {
  const outputs = [
    ...Object.entries(await process.readOutputs()),
    ...responses.map(({ request, text }) => [`the response to ${request}`, text] as const),
  ];
  for (const [location, text] of outputs) expect(!containsSecret(text), `${secretName} is in ${location}`);
}

// Both checks cause a gateway error, because error handlers are where settings and requests get logged.
export const secretChecks: Checks = {
  'private-key-not-leaked': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.waitForQueries('After failed queries', { kind: 'lose-request' });
    await purchase.completePayment(attempt);
    const responses = [attempt.response, ...(await purchase.order.fetchViews())];
    await expectNoLeak('A private key', hasPrivateKey, purchase.process, responses);
  }),

  'payment-code-not-leaked': withPurchase(async (purchase) => {
    const { gateway, order } = purchase;
    const codes = [await gateway.issuePaymentCode('insufficient-balance'), await gateway.issuePaymentCode('pay')];
    const declinedResponse = await order.requestPayment({ authCode: codes[0] });
    await gateway.addFault({ kind: 'lose-reply', method: 'alipay.trade.pay' });
    const unknownResponse = await order.requestPayment({ authCode: codes[1] });
    await purchase.waitUntilSettled();
    const containsCode = (text: string) => codes.some((code) => text.includes(code));
    const responses = [declinedResponse, unknownResponse, ...(await order.fetchViews())];
    await expectNoLeak("The buyer's payment code", containsCode, purchase.process, responses);
  }),
};
