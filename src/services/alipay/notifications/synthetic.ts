import type { z } from 'zod';
import { createAgreementNotification } from '../agreements/messages.ts';
import type { notifyRequestSchema } from '../controls-schema.ts';
import type { Gateway } from '../gateway.ts';
import { completeOperation, createFrozenCopy, createOperation } from '../holds/hold.ts';
import { createOperationNotification } from '../holds/messages.ts';
import { createStatusForm, createTradeNotification, type UnsignedNotification } from './form.ts';

/**
 * Creates a notification about the newest matching trade, hold or agreement, whatever its actual state.
 *
 * @returns Undefined if nothing matches.
 */
export function createSyntheticNotification(
  input: z.output<typeof notifyRequestSchema>,
  gateway: Gateway,
): UnsignedNotification | undefined {
  const { account, clock, trades, holds, agreements } = gateway;
  const now = clock.now();
  switch (input.notify_type) {
    case 'trade_status_sync': {
      const trade = trades.select(input).at(-1);
      return trade && createTradeNotification(trade, createStatusForm(account, trade, input.trade_status, now));
    }
    case 'fund_auth_freeze':
    case 'fund_auth_unfreeze': {
      const hold = holds.select(input).at(-1);
      if (!hold) return undefined;
      const frozenHold = createFrozenCopy(hold, now);
      if (input.notify_type === 'fund_auth_freeze')
        return createOperationNotification(account, frozenHold, frozenHold.freeze, now);
      const release = completeOperation(createOperation('UNFREEZE', hold.outRequestNo, hold.fen, now), now);
      return createOperationNotification(account, { ...frozenHold, debits: [release] }, release, now);
    }
    case 'dut_user_sign':
    case 'dut_user_unsign': {
      const agreement = agreements.select(input).at(-1);
      const event = input.notify_type === 'dut_user_sign' ? 'sign' : 'unsign';
      return agreement && createAgreementNotification(account, agreement, event, now);
    }
  }
}
