package shop.balance;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import shop.customers.Customer;
import shop.customers.Customers;
import shop.orders.Order;
import shop.orders.Orders;
import shop.orders.Transaction;
import shop.platform.Money;
import shop.platform.Problem;

/** Store balance: an administrator credits it, for a gift card or a bank transfer, and the customer spends it. */
@Service
class Balances {
  private final JdbcClient jdbc;
  private final Customers customers;
  private final Orders orders;

  Balances(JdbcClient jdbc, Customers customers, Orders orders) {
    this.jdbc = jdbc;
    this.customers = customers;
    this.orders = orders;
  }

  Customer credit(long customerId, Money amount) {
    Problem.require(amount != null && amount.exceeds(Money.ZERO), "The amount must be above 0");
    jdbc.sql("UPDATE customers SET balance = balance + ? WHERE id = ?").params(amount.yuan(), customerId).update();
    return customers.get(customerId);
  }

  Order pay(Customer customer, String number) {
    return orders.withLock(
        orders.ownedBy(customer, number).number(),
        order -> {
          order.requireAwaitingPayment();
          debit(customer, order.total());
          return orders.markPaid(order.number(), Transaction.Method.BALANCE, null);
        });
  }

  private void debit(Customer customer, Money amount) {
    var sql = "UPDATE customers SET balance = balance - ? WHERE id = ? AND balance >= ?";
    if (jdbc.sql(sql).params(amount.yuan(), customer.id(), amount.yuan()).update() == 0) {
      throw Problem.conflict("Your balance is too low");
    }
  }
}
