package shop.alipay;

import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Maps each out_trade_no to its order. */
@Component
class TradeStore {
  private final JdbcClient jdbc;

  TradeStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Optional<String> findOutTradeNo(String orderNumber) {
    return queryString("SELECT out_trade_no FROM alipay_trades WHERE order_number = ?", orderNumber);
  }

  Optional<String> findOrderNumber(String outTradeNo) {
    return queryString("SELECT order_number FROM alipay_trades WHERE out_trade_no = ?", outTradeNo);
  }

  String addTrade(String orderNumber) {
    var outTradeNo = UUID.randomUUID().toString().replace("-", "");
    jdbc.sql("INSERT INTO alipay_trades (out_trade_no, order_number) VALUES (?, ?)")
        .params(outTradeNo, orderNumber)
        .update();
    return outTradeNo;
  }

  private Optional<String> queryString(String sql, String key) {
    return jdbc.sql(sql).param(key).query(String.class).optional();
  }
}
