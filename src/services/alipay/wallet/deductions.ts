import type { z } from 'zod';
import { type Agreement, createAgreementView } from '../agreements/agreement.ts';
import { createAgreementNotification } from '../agreements/messages.ts';
import { runIfTradeOpen } from '../buyer.ts';
import type { BuyerResponse } from '../controls-schema.ts';
import type { Gateway } from '../gateway.ts';
import type {
  AgreementResponse,
  deductionsRequestSchema,
  settleRequestSchema,
  unsignRequestSchema,
} from '../products-schema.ts';

/** Sets how the buyer responds to future deductions under an agreement. */
export function configureDeductions(
  { agreement_no, ...buyer }: z.output<typeof deductionsRequestSchema>,
  gateway: Gateway,
) {
  return runIfAgreementActive(agreement_no, gateway, (agreement) => {
    agreement.buyer = buyer;
  });
}

/** Simulates the buyer ending an agreement in the Alipay app. */
export function unsignInApp({ agreement_no, notification }: z.output<typeof unsignRequestSchema>, gateway: Gateway) {
  const { account, agreements, notifier, clock } = gateway;
  return runIfAgreementActive(agreement_no, gateway, (agreement) => {
    agreements.unsign(agreement);
    return notifier.send(
      'unsign',
      createAgreementNotification(account, agreement, 'unsign', clock.now()),
      notification,
    );
  });
}

/** Pays or closes a deduction that is waiting for the buyer. */
export async function settleDeduction(
  input: z.output<typeof settleRequestSchema>,
  { trades, buyer }: Gateway,
): Promise<BuyerResponse> {
  const trade = trades.find(input);
  if (trade?.agreementNo === undefined) return { ok: false, reason: 'not-waiting' };
  return runIfTradeOpen(trade, () =>
    input.action === 'pay' ? buyer.pay(trade, input.notification) : trades.close(trade, 'buyer'),
  );
}

async function runIfAgreementActive(
  agreement_no: string,
  { agreements }: Gateway,
  callback: (agreement: Agreement) => unknown,
): Promise<AgreementResponse> {
  const agreement = agreements.find({ agreement_no });
  if (!agreement) return { ok: false, reason: 'unknown-agreement' };
  if (agreement.unsignedAt !== undefined)
    return { ok: false, reason: 'unsigned', agreement: createAgreementView(agreement) };
  await callback(agreement);
  return { ok: true, agreement: createAgreementView(agreement) };
}
