package shop.alipay;

import org.springframework.stereotype.Service;
import shop.orders.Orders;
import shop.orders.Transaction;

@Service
class AlipayPayments {
  private final Orders orders;
  private final TradeStore trades;
  private final AlipayGateway gateway;

  AlipayPayments(Orders orders, TradeStore trades, AlipayGateway gateway) {
    this.orders = orders;
    this.trades = trades;
    this.gateway = gateway;
  }

  /** Every URL for an order has the same out_trade_no, so Alipay accepts only one payment. */
  String createCashierUrl(String number) {
    return orders.withLock(
        number,
        order -> {
          order.requireAwaitingPayment();
          var outTradeNo = trades.findOutTradeNo(number).orElseGet(() -> trades.addTrade(number));
          return gateway.createCashierUrl(outTradeNo, number, order.total());
        });
  }

  void settleTrade(String outTradeNo, String tradeNo) {
    trades.findOrderNumber(outTradeNo).ifPresent(number -> markPaidOnce(number, tradeNo));
  }

  private void markPaidOnce(String number, String tradeNo) {
    orders.withLock(
        number, order -> order.awaitsPayment() ? orders.markPaid(number, Transaction.Method.ALIPAY, tradeNo) : order);
  }
}
