package shop.orders;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import shop.customers.Customer;
import shop.platform.Money;

/** The SQL of orders. The rules are in {@link Orders}. */
@Component
class OrderStore {
  private final JdbcClient jdbc;

  OrderStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Optional<Order> find(String number) {
    return jdbc.sql("SELECT * FROM orders WHERE number = ?").param(number).query(this::order).optional();
  }

  List<Order> latestFor(Customer reader) {
    return jdbc.sql("SELECT * FROM orders WHERE customer_id = ? OR ? ORDER BY placed_at DESC LIMIT 50")
        .params(reader.id(), reader.admin())
        .query(this::order)
        .list();
  }

  void lock(String number) {
    jdbc.sql("SELECT number FROM orders WHERE number = ? FOR UPDATE").param(number).query(String.class).list();
  }

  void insert(String number, Customer customer, Money total, List<Order.Item> items) {
    jdbc.sql("INSERT INTO orders (number, customer_id, status, total) VALUES (?, ?, 'AWAITING_PAYMENT', ?)")
        .params(number, customer.id(), total.yuan())
        .update();
    for (var item : items) {
      jdbc.sql("INSERT INTO order_items (order_number, sku, title, price, quantity) VALUES (?, ?, ?, ?, ?)")
          .params(number, item.sku(), item.title(), item.price().yuan(), item.quantity())
          .update();
    }
  }

  void setStatus(String number, Order.Status status) {
    jdbc.sql("UPDATE orders SET status = ? WHERE number = ?").params(status.name(), number).update();
  }

  void addTransaction(String number, Transaction entry) {
    jdbc.sql("INSERT INTO transactions (order_number, kind, method, amount, reference) VALUES (?, ?, ?, ?, ?)")
        .params(number, entry.kind().name(), entry.method().name(), entry.amount().yuan(), entry.reference())
        .update();
  }

  void addParcel(String number) {
    jdbc.sql("INSERT INTO parcels (order_number) VALUES (?)").param(number).update();
  }

  private Order order(ResultSet row, int index) throws SQLException {
    var number = row.getString("number");
    return new Order(
        number,
        row.getLong("customer_id"),
        Order.Status.valueOf(row.getString("status")),
        new Money(row.getBigDecimal("total")),
        rowsOf("order_items", number).query(OrderStore::item).list(),
        rowsOf("transactions", number).query(OrderStore::transaction).list(),
        rowsOf("parcels", number).query((parcel, n) -> parcel.getLong("id")).list());
  }

  private JdbcClient.StatementSpec rowsOf(String table, String number) {
    return jdbc.sql("SELECT * FROM " + table + " WHERE order_number = ? ORDER BY id").param(number);
  }

  private static Order.Item item(ResultSet row, int index) throws SQLException {
    return new Order.Item(
        row.getString("sku"), row.getString("title"), new Money(row.getBigDecimal("price")), row.getInt("quantity"));
  }

  private static Transaction transaction(ResultSet row, int index) throws SQLException {
    return new Transaction(
        Transaction.Kind.valueOf(row.getString("kind")),
        Transaction.Method.valueOf(row.getString("method")),
        new Money(row.getBigDecimal("amount")),
        row.getString("reference"));
  }
}
