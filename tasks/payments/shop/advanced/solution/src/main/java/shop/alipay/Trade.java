package shop.alipay;

/**
 * One attempt to pay an order with Alipay. An order has at most one open trade.
 *
 * @param isOverdue Whether the trade started so long ago that the shop closes it instead of polling it.
 */
record Trade(String outTradeNo, String orderNumber, State state, boolean isOverdue) {
  enum State {
    PENDING,
    /** An alipay.trade.cancel may be in transit. It reverses any payment, so a notification must not record one. */
    CANCELLING,
    PAID,
    CLOSED
  }

  boolean isOpen() {
    return state == State.PENDING || state == State.CANCELLING;
  }
}
