package shop.alipay;

import static shop.alipay.Trade.State.CANCELLING;
import static shop.alipay.Trade.State.CLOSED;
import static shop.alipay.Trade.State.PENDING;

import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import shop.orders.OpenPayments;
import shop.orders.Order;
import shop.orders.Orders;
import shop.platform.Problem;

@Service
class TradeCloser implements OpenPayments {
  private final Orders orders;
  private final TradeStore trades;
  private final AlipayPayments payments;
  private final AlipayGateway gateway;
  private final CallQueue callQueue;

  TradeCloser(Orders orders, TradeStore trades, AlipayPayments payments, AlipayGateway gateway, CallQueue callQueue) {
    this.orders = orders;
    this.trades = trades;
    this.payments = payments;
    this.gateway = gateway;
    this.callQueue = callQueue;
  }

  /** Alipay is called without the order's lock, so the lookup of an open trade is repeated under the lock. */
  @Override
  public Order closeAndRun(String number, Function<Order, Order> action) {
    trades.findOpen(number).ifPresent(this::closeTrade);
    return orders.withLock(
        number,
        order -> {
          order.requireAwaitingPayment();
          if (trades.findOpen(number).isEmpty()) return action.apply(order);
          throw new Problem(HttpStatus.BAD_GATEWAY, "We could not close your Alipay payment. Please try again");
        });
  }

  /** Leaves {@code trade} closed or paid, or open if Alipay confirms neither. */
  void closeTrade(Trade trade) {
    callQueue.runQueued(
        trade.orderNumber(),
        () -> {
          var state = trades.findTrade(trade.outTradeNo()).orElseThrow().state();
          if (state == PENDING) sendClose(trade);
          else if (state == CANCELLING) sendCancel(trade);
          return null;
        });
  }

  private void sendClose(Trade trade) {
    var outcome = gateway.closeTrade(trade);
    if (outcome.getSuccessResponse().isPresent()) trades.changeState(trade, PENDING, CLOSED);
    else if (!outcome.isTradeMissing()) payments.refreshTrade(trade, PENDING);
    else if (trades.changeState(trade, PENDING, CANCELLING)) sendCancel(trade);
  }

  /** An unopened cashier URL has no trade to close, but can still be paid. Only a cancel blocks its out_trade_no. */
  private void sendCancel(Trade trade) {
    var outcome = gateway.cancelTrade(trade);
    var isConfirmed = outcome.getSuccessResponse().filter(body -> !"Y".equals(body.getRetryFlag())).isPresent();
    if (isConfirmed) trades.changeState(trade, CANCELLING, CLOSED);
    // Alipay rejects the cancellation of a payment that is over 24 hours old, so that payment must be recorded.
    else if (outcome.isRejection()) payments.refreshTrade(trade, CANCELLING);
  }
}
