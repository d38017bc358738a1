package shop.orders;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;
import shop.catalogue.Catalogue;
import shop.customers.Customer;
import shop.platform.Money;
import shop.platform.Problem;

@Service
public class Orders {
  public record Wish(String sku, int quantity) {}

  private final SecureRandom random = new SecureRandom();
  private final OrderStore store;
  private final Catalogue catalogue;
  private final TransactionTemplate atomically;
  private final TransactionTemplate snapshot;

  Orders(OrderStore store, Catalogue catalogue, PlatformTransactionManager transactions) {
    this.store = store;
    this.catalogue = catalogue;
    this.atomically = new TransactionTemplate(transactions);
    this.snapshot = new TransactionTemplate(transactions);
    snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
  }

  /** The order as it was at one moment, though it is read from four tables. */
  public Order get(String number) {
    return snapshot.execute(status -> store.find(number)).orElseThrow(Orders::missing);
  }

  /** Only the customer who placed an order acts on it. To anyone else it does not exist. */
  public Order ownedBy(Customer customer, String number) {
    var order = get(number);
    if (order.customerId() != customer.id()) throw missing();
    return order;
  }

  public Order visibleTo(Customer reader, String number) {
    return reader.admin() ? get(number) : ownedBy(reader, number);
  }

  public List<Order> latestFor(Customer reader) {
    return store.latestFor(reader);
  }

  /** Does the work in one database transaction, while nothing else can change the order. Calls may nest. */
  public <T> T withLock(String number, Function<Order, T> work) {
    return atomically.execute(
        status -> {
          store.lock(number);
          return work.apply(get(number));
        });
  }

  public Order place(Customer customer, List<Wish> wishes) {
    Problem.require(wishes != null && !wishes.isEmpty(), "An order needs at least one item");
    return atomically.execute(
        status -> {
          var items = new ArrayList<Order.Item>();
          var total = Money.ZERO;
          for (var wish : wishes) {
            Problem.require(wish != null && wish.quantity() > 0, "A quantity must be above 0");
            var product = catalogue.reserve(wish.sku(), wish.quantity());
            items.add(new Order.Item(product.sku(), product.title(), product.price(), wish.quantity()));
            total = total.plus(product.price().times(wish.quantity()));
          }
          var number = "SO" + random.nextLong(100_000_000_000L, 1_000_000_000_000L);
          store.insert(number, customer, total, items);
          return get(number);
        });
  }

  /** Enters the payment of the whole total, and has the warehouse send a parcel. */
  public Order markPaid(String number, Transaction.Method method, String reference) {
    return withLock(
        number,
        order -> {
          order.requireAwaitingPayment();
          store.addTransaction(number, new Transaction(Transaction.Kind.PAYMENT, method, order.total(), reference));
          store.addParcel(number);
          store.setStatus(number, Order.Status.PAID);
          return get(number);
        });
  }

  public Order cancel(String number) {
    return withLock(
        number,
        order -> {
          order.requireAwaitingPayment();
          order.items().forEach(item -> catalogue.release(item.sku(), item.quantity()));
          store.setStatus(number, Order.Status.CANCELLED);
          return get(number);
        });
  }

  private static Problem missing() {
    return Problem.notFound("There is no such order");
  }
}
