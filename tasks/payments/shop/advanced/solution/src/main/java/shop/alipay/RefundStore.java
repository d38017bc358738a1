package shop.alipay;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import shop.platform.Money;

@Component
class RefundStore {
  enum State {
    UNCONFIRMED,
    CONFIRMED,
    REJECTED
  }

  record Refund(String requestId, Money amount, State state) {}

  private final JdbcClient jdbc;

  RefundStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  List<Refund> listRefunds(String orderNumber) {
    return jdbc.sql("SELECT request_id, amount, state FROM alipay_refunds WHERE order_number = ?")
        .param(orderNumber)
        .query(
            (row, _) -> new Refund(row.getString(1), new Money(row.getBigDecimal(2)), State.valueOf(row.getString(3))))
        .list();
  }

  void saveRefund(String orderNumber, Refund refund) {
    jdbc.sql("REPLACE INTO alipay_refunds (order_number, request_id, amount, state) VALUES (?, ?, ?, ?)")
        .params(orderNumber, refund.requestId(), refund.amount().yuan(), refund.state().name())
        .update();
  }
}
