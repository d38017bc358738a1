package shop.alipay;

import static shop.alipay.RefundStore.State.CONFIRMED;
import static shop.alipay.RefundStore.State.REJECTED;
import static shop.alipay.RefundStore.State.UNCONFIRMED;

import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import shop.alipay.RefundStore.Refund;
import shop.alipay.RefundStore.State;
import shop.orders.Order;
import shop.orders.Orders;
import shop.orders.Transaction;
import shop.platform.Money;
import shop.platform.Problem;

@Service
class Refunds {
  private final Orders orders;
  private final TradeStore trades;
  private final RefundStore store;
  private final AlipayGateway gateway;
  private final CallQueue callQueue;

  Refunds(Orders orders, TradeStore trades, RefundStore store, AlipayGateway gateway, CallQueue callQueue) {
    this.orders = orders;
    this.trades = trades;
    this.store = store;
    this.gateway = gateway;
    this.callQueue = callQueue;
  }

  /** Returns whether Alipay has confirmed the refund. If not, the caller retries with the same {@code requestId}. */
  boolean refundOrder(String number, String requestId, Money amount) {
    Problem.require(
        requestId != null && requestId.matches("[\\w-]{1,64}"), "request_id must be 1 to 64 letters, digits, _ or -");
    Problem.require(amount != null && amount.exceeds(Money.ZERO), "The amount must be above 0");
    // The database ignores the case of an order number, so the queue needs the stored one.
    var orderNumber = orders.get(number).number();
    var state = callQueue.runQueued(orderNumber, () -> attemptRefund(orderNumber, requestId, amount));
    if (state == REJECTED) throw new Problem(HttpStatus.BAD_GATEWAY, "Alipay rejected the refund");
    return state == CONFIRMED;
  }

  private State attemptRefund(String number, String requestId, Money amount) {
    var trade =
        trades
            .findLatest(number)
            .filter(latest -> latest.state() == Trade.State.PAID)
            .orElseThrow(() -> Problem.conflict("Order " + number + " was not paid with Alipay"));
    var isRetry = store.listRefunds(number).contains(new Refund(requestId, amount, UNCONFIRMED));
    if (orders.withLock(number, order -> reserveAmount(order, requestId, amount)) == CONFIRMED) return CONFIRMED;
    var state = sendRefund(trade, requestId, amount, isRetry);
    return orders.withLock(number, _ -> recordOutcome(number, new Refund(requestId, amount, state)));
  }

  private State reserveAmount(Order order, String requestId, Money amount) {
    var reservedAmount = amount;
    for (var refund : store.listRefunds(order.number())) {
      if (refund.requestId().equals(requestId)) {
        if (!refund.amount().equals(amount)) throw Problem.conflict("That request_id had amount " + refund.amount());
        if (refund.state() != REJECTED) return refund.state();
      }
      if (refund.state() != REJECTED) reservedAmount = reservedAmount.plus(refund.amount());
    }
    if (reservedAmount.exceeds(order.total())) {
      throw Problem.conflict("Refunds of " + reservedAmount + " would exceed the order's total of " + order.total());
    }
    store.saveRefund(order.number(), new Refund(requestId, amount, UNCONFIRMED));
    return UNCONFIRMED;
  }

  private State sendRefund(Trade trade, String requestId, Money amount, boolean isRetry) {
    var outcome = gateway.refundTrade(trade, requestId, amount);
    if (outcome.getSuccessResponse().filter(body -> "Y".equals(body.getFundChange())).isPresent()) return CONFIRMED;
    var queryResponse = gateway.queryRefund(trade, requestId).getSuccessResponse();
    if (queryResponse.filter(body -> "REFUND_SUCCESS".equals(body.getRefundStatus())).isPresent()) return CONFIRMED;
    // An earlier attempt can still take effect, even after the query has found no refund.
    if (isRetry) return UNCONFIRMED;
    // The HTTP client resends a request whose connection broke, so the query must confirm that nothing was refunded.
    var isRefundMissing = queryResponse.filter(body -> body.getRefundStatus() == null).isPresent();
    return outcome.isRejection() && isRefundMissing ? REJECTED : UNCONFIRMED;
  }

  private State recordOutcome(String number, Refund refund) {
    if (refund.state() == CONFIRMED) {
      orders.recordRefund(number, Transaction.Method.ALIPAY, refund.amount(), refund.requestId());
    }
    store.saveRefund(number, refund);
    return refund.state();
  }
}
