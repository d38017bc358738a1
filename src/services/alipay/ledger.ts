import type { HoldEntry, LedgerEntry, LedgerResponse, OrderSelector } from './controls-schema.ts';
import { getHoldSelectorFields, type Hold, type HoldOperation } from './holds/hold.ts';
import { formatYuan } from './money.ts';
import { OrderIndex } from './order-index.ts';
import { formatIsoTime } from './time.ts';
import { getTradeFields, type Trade } from './trade.ts';

const HOLD_ENTRY_KINDS = { FREEZE: 'freeze', PAY: 'capture', UNFREEZE: 'release' } as const;

/** Records the actual transfers of funds, whatever the API responses reported. */
export class Ledger {
  readonly #entries = new OrderIndex<LedgerEntry>();
  readonly #holdEntries = new OrderIndex<HoldEntry>();

  record(kind: LedgerEntry['kind'], trade: Trade, transfer: { fen: number; at: number; outRequestNo?: string }): void {
    const entry = {
      kind,
      ...getTradeFields(trade),
      out_request_no: transfer.outRequestNo,
      amount: formatYuan(transfer.fen),
      fen: kind === 'payment' ? transfer.fen : -transfer.fen,
      at: formatIsoTime(transfer.at),
    };
    this.#entries.set(entry, entry);
  }

  recordHold(hold: Hold, { type, outRequestNo, fen }: HoldOperation, at: number): void {
    const entry = {
      kind: HOLD_ENTRY_KINDS[type],
      auth_no: hold.authNo,
      ...getHoldSelectorFields(hold),
      out_request_no: outRequestNo,
      amount: formatYuan(fen),
      fen: type === 'FREEZE' ? fen : -fen,
      at: formatIsoTime(at),
    };
    this.#holdEntries.set(entry, entry);
  }

  /** Returns the matching entries and their totals. */
  read(selector: OrderSelector): LedgerResponse {
    const entries = this.#entries.select(selector);
    const paidFen = entries.reduce((sum, { fen }) => sum + Math.max(fen, 0), 0);
    const netFen = entries.reduce((sum, { fen }) => sum + fen, 0);
    const hold_entries = this.#holdEntries.select(selector);
    const held_fen = hold_entries.reduce((sum, { fen }) => sum + fen, 0);
    return { entries, paid_fen: paidFen, refunded_fen: paidFen - netFen, net_fen: netFen, hold_entries, held_fen };
  }
}
