import type { BuyerResponse, CodeRequest, NotificationMode } from './controls-schema.ts';
import { generateDigits } from './ids.ts';
import { assertBelowLimit } from './limits.ts';
import type { Notifier } from './notifications/notifier.ts';
import { BusinessError } from './response.ts';
import { createTradeView, isPaid, type Trade } from './trade.ts';
import type { TradeStore } from './trade-store.ts';

interface PaymentCode extends Required<CodeRequest> {
  /** The order for which the code was used, once it has been used. */
  outTradeNo?: string;
}

/** Simulates the buyer, who pays with the Alipay app. */
export class Buyer {
  readonly #trades: TradeStore;
  readonly #notifier: Notifier;
  readonly #paymentCodes = new Map<string, PaymentCode>();

  constructor(trades: TradeStore, notifier: Notifier) {
    this.#trades = trades;
    this.#notifier = notifier;
  }

  /** Returns a new single-use payment code that behaves as `request` specifies. */
  issuePaymentCode(request: Required<CodeRequest>): string {
    assertBelowLimit(this.#paymentCodes.size, 'paymentCodes');
    const authCode = `28${generateDigits(16)}`;
    this.#paymentCodes.set(authCode, { ...request });
    return authCode;
  }

  /**
   * Charges an open trade to the payment code that the merchant scanned.
   *
   * @throws {BusinessError} If the code is unknown, used or expired, or the buyer's balance is too low.
   */
  charge(trade: Trade, authCode: string): void {
    // The merchant repeated a request that is still waiting for the buyer's password.
    if (trade.authCode === authCode) return;
    const code = this.#paymentCodes.get(authCode);
    if (!code || code.outTradeNo !== undefined || code.behaviour === 'expired') {
      throw new BusinessError('ACQ.PAYMENT_AUTH_CODE_INVALID', 'The payment code is unknown, used or expired');
    }
    code.outTradeNo = trade.outTradeNo;
    if (code.behaviour === 'insufficient-balance') {
      throw new BusinessError('ACQ.BUYER_BALANCE_NOT_ENOUGH', "The buyer's balance is too low");
    }
    trade.stage = 'created';
    trade.authCode = authCode;
    if (code.behaviour === 'pay') void this.pay(trade, code.notification);
  }

  /** Pays or closes the trade that is waiting for the password of `authCode`. */
  async respondToPasswordPrompt(authCode: string, action: 'confirm' | 'decline'): Promise<BuyerResponse> {
    const code = this.#paymentCodes.get(authCode);
    if (!code) return { ok: false, reason: 'unknown-code' };
    const trade = this.#trades.find({ out_trade_no: code.outTradeNo });
    if (trade?.authCode !== authCode) return { ok: false, reason: 'not-waiting' };
    return runIfTradeOpen(trade, () =>
      action === 'confirm' ? this.pay(trade, code.notification) : this.#trades.close(trade, 'buyer'),
    );
  }

  /** Scans an order's QR code, and also pays the order if `payment` is specified. */
  async scan(qrCode: string, payment?: { notification: NotificationMode }): Promise<BuyerResponse> {
    const trade = this.#trades.findByQrCode(qrCode);
    if (!trade) return { ok: false, reason: 'unknown-code' };
    return runIfTradeOpen(trade, () => {
      trade.stage = 'created';
      return payment && this.pay(trade, payment.notification);
    });
  }

  /** Pays `trade`, whose status must be `WAIT_BUYER_PAY`. Resolves after the first notification attempt. */
  pay(trade: Trade, notificationMode: NotificationMode): Promise<void> {
    this.#trades.pay(trade);
    return this.#notifier.notifyPayment(trade, notificationMode);
  }
}

/** Runs `callback` if the status of `trade` is `WAIT_BUYER_PAY`, and otherwise returns the failure reason. */
export async function runIfTradeOpen(trade: Trade, callback: () => unknown): Promise<BuyerResponse> {
  if (trade.status !== 'WAIT_BUYER_PAY') {
    const closedReason = trade.closedBy === 'expiry' ? 'expired' : 'closed';
    return { ok: false, reason: isPaid(trade.status) ? 'already-paid' : closedReason, trade: createTradeView(trade) };
  }
  await callback();
  return { ok: true, trade: createTradeView(trade) };
}
