package shop.orders;

import java.util.List;
import shop.platform.Money;
import shop.platform.Problem;

public record Order(
    String number,
    long customerId,
    Status status,
    Money total,
    List<Item> items,
    List<Transaction> transactions,
    List<Long> parcels) {

  public enum Status {
    AWAITING_PAYMENT,
    PAID,
    CANCELLED
  }

  public record Item(String sku, String title, Money price, int quantity) {}

  public boolean awaitsPayment() {
    return status == Status.AWAITING_PAYMENT;
  }

  public void requireAwaitingPayment() {
    if (!awaitsPayment()) throw Problem.conflict("Order " + number + " is " + status);
  }
}
