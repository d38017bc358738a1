package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class OrderTest {
  private final Visitor customer = Visitor.newCustomer();
  private final String sku = Visitor.newProduct("19.90", 5);

  @Test
  void reservesItsGoods() {
    var order = customer.order(sku, 3);
    assertEquals("AWAITING_PAYMENT", order.at("/status"));
    assertEquals("59.70", order.at("/total"));
    assertEquals(409, customer.order(sku, 3).status());
    assertEquals(2, Visitor.stockOf(sku));
  }

  @Test
  void givesItsGoodsBackOnceWhenCancelled() {
    var path = "/api/orders/" + customer.order(sku, 2).at("/number") + "/cancellation";
    assertEquals("CANCELLED", customer.post(path).at("/status"));
    assertEquals(409, customer.post(path).status());
    assertEquals(5, Visitor.stockOf(sku));
  }

  @Test
  void isHiddenFromOtherCustomers() {
    var path = "/api/orders/" + customer.order(sku, 1).at("/number");
    var other = Visitor.newCustomer();
    assertEquals(404, other.get(path).status());
    assertEquals(404, other.post(path + "/cancellation").status());
    assertEquals(200, Visitor.ADMIN.get(path).status());
  }

  @Test
  void hasAPage() {
    var number = customer.order(sku, 1).at("/number");
    assertTrue(customer.get("/orders").text().contains(number));
    assertTrue(customer.get("/orders/" + number).text().contains("AWAITING_PAYMENT"));
    assertEquals(401, new Visitor().get("/orders/" + number).status());
  }
}
