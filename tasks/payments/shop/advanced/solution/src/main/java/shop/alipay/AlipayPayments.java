package shop.alipay;

import static shop.alipay.Trade.State.CLOSED;
import static shop.alipay.Trade.State.PAID;
import static shop.alipay.Trade.State.PENDING;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import shop.orders.Order;
import shop.orders.Orders;
import shop.orders.Transaction;
import shop.platform.Problem;

@Service
class AlipayPayments {
  /** A trade's state at Alipay, from a notification or a query response. */
  record TradeReport(String outTradeNo, String tradeNo, String status, String amount) {}

  private static final Logger log = LoggerFactory.getLogger(AlipayPayments.class);

  private final Orders orders;
  private final TradeStore trades;
  private final AlipayGateway gateway;

  AlipayPayments(Orders orders, TradeStore trades, AlipayGateway gateway) {
    this.orders = orders;
    this.trades = trades;
    this.gateway = gateway;
  }

  /** While a trade is open every URL has its out_trade_no, so Alipay accepts only one payment. */
  String createCashierUrl(String number) {
    return orders.withLock(
        number,
        order -> {
          order.requireAwaitingPayment();
          var trade = trades.findOpen(number).orElseGet(() -> trades.addTrade(number));
          if (trade.state() != PENDING) throw Problem.conflict("Your last payment is being closed. Try again soon");
          return gateway.createCashierUrl(trade.outTradeNo(), number, order.total());
        });
  }

  String getPaymentState(String number) {
    return trades.findLatest(number).map(trade -> (trade.isOpen() ? PENDING : trade.state()).name()).orElse("NONE");
  }

  /** Queries {@code trade}, and applies the response if the stored state is still {@code expectedState}. */
  void refreshTrade(Trade trade, Trade.State expectedState) {
    var outcome = gateway.queryTrade(trade);
    if (!(outcome instanceof Outcome.Success(var body))) return;
    var report = new TradeReport(trade.outTradeNo(), body.getTradeNo(), body.getTradeStatus(), body.getTotalAmount());
    applyReport(report, expectedState);
  }

  /**
   * Settles or closes the trade of {@code report}, if its stored state is {@code expectedState}.
   *
   * @return Whether the report's out_trade_no and amount match a trade.
   */
  boolean applyReport(TradeReport report, Trade.State expectedState) {
    var trade = trades.findTrade(report.outTradeNo()).orElse(null);
    var isMatch =
        trade != null
            && orders.withLock(trade.orderNumber(), order -> updateTrade(order, trade, report, expectedState));
    if (!isMatch) log.warn("Ignored {}, because no trade has its out_trade_no and amount", report);
    return isMatch;
  }

  private boolean updateTrade(Order order, Trade trade, TradeReport report, Trade.State expectedState) {
    if (!order.total().toString().equals(report.amount())) return false;
    if ("TRADE_CLOSED".equals(report.status())) trades.changeState(trade, expectedState, CLOSED);
    var isPaid = "TRADE_SUCCESS".equals(report.status()) || "TRADE_FINISHED".equals(report.status());
    if (isPaid && trades.changeState(trade, expectedState, PAID)) {
      orders.markPaid(order.number(), Transaction.Method.ALIPAY, report.tradeNo());
    }
    return true;
  }
}
