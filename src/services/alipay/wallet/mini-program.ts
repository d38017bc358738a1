import type { z } from 'zod';
import { runIfTradeOpen } from '../buyer.ts';
import type { Gateway } from '../gateway.ts';
import type { TradePayResponse, tradePayRequestSchema } from '../products-schema.ts';

/** Simulates the mini program API `my.tradePay`. */
export async function payInMiniProgram(
  input: z.output<typeof tradePayRequestSchema>,
  { trades, buyer }: Gateway,
): Promise<TradePayResponse> {
  const trade = trades.find({ trade_no: input.tradeNO });
  if (!trade?.namedBuyer) return { ok: false, reason: 'unknown-code', resultCode: '4000' };
  const isPaying = input.action === 'pay';
  const result = await runIfTradeOpen(trade, () => isPaying && buyer.pay(trade, input.notification));
  if (!result.ok) return { ...result, resultCode: '4000' };
  return { ...result, resultCode: isPaying ? '9000' : '6001' };
}
