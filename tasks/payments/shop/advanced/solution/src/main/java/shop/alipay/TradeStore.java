package shop.alipay;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
class TradeStore {
  private final JdbcClient jdbc;

  TradeStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Optional<Trade> findTrade(String outTradeNo) {
    return queryTrades("out_trade_no = ?", outTradeNo).optional();
  }

  Optional<Trade> findLatest(String orderNumber) {
    return queryTrades("order_number = ? ORDER BY id DESC LIMIT 1", orderNumber).optional();
  }

  Optional<Trade> findOpen(String orderNumber) {
    return findLatest(orderNumber).filter(Trade::isOpen);
  }

  List<Trade> listOpen() {
    return queryTrades("state IN ('PENDING', 'CANCELLING')").list();
  }

  Trade addTrade(String orderNumber) {
    var outTradeNo = UUID.randomUUID().toString().replace("-", "");
    jdbc.sql("INSERT INTO alipay_trades (out_trade_no, order_number) VALUES (?, ?)")
        .params(outTradeNo, orderNumber)
        .update();
    return findTrade(outTradeNo).orElseThrow();
  }

  /** Returns false, and changes nothing, unless the stored state of {@code trade} is {@code from}. */
  boolean changeState(Trade trade, Trade.State from, Trade.State to) {
    var sql = "UPDATE alipay_trades SET state = ? WHERE out_trade_no = ? AND state = ?";
    return jdbc.sql(sql).params(to.name(), trade.outTradeNo(), from.name()).update() == 1;
  }

  private JdbcClient.MappedQuerySpec<Trade> queryTrades(String condition, Object... values) {
    return jdbc.sql("SELECT *, started_at < NOW() - INTERVAL 2 HOUR AS overdue FROM alipay_trades WHERE " + condition)
        .params(values)
        .query(
            (row, _) ->
                new Trade(
                    row.getString("out_trade_no"),
                    row.getString("order_number"),
                    Trade.State.valueOf(row.getString("state")),
                    row.getBoolean("overdue")));
  }
}
