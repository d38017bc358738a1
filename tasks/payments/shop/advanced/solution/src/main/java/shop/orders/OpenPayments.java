package shop.orders;

import java.util.function.Function;

/** Payments that the customer has started at an external provider, and can still complete. */
public interface OpenPayments {
  /**
   * Closes the open payments of order {@code number}, and then runs {@code action} under the order's lock.
   *
   * @throws shop.platform.Problem If the order no longer awaits payment, or a payment is still open.
   */
  Order closeAndRun(String number, Function<Order, Order> action);
}
