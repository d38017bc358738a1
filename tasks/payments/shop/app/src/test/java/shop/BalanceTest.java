package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BalanceTest {
  private final Visitor customer = Visitor.newCustomer();
  private final String sku = Visitor.newProduct("30.00", 10);

  @BeforeEach
  void credit() {
    var path = "/api/admin/customers/" + customer.get("/api/me").at("/id") + "/credits";
    assertEquals("100.00", Visitor.ADMIN.post(path, Map.of("amount", "100")).at("/balance"));
  }

  @Test
  void paysAnOrderOnce() {
    var path = "/api/orders/" + customer.order(sku, 1).at("/number");
    var paid = customer.post(path + "/payments/balance");
    assertEquals("PAID", paid.at("/status"));
    assertEquals("BALANCE", paid.at("/transactions/0/method"));
    assertEquals("30.00", paid.at("/transactions/0/amount"));
    assertEquals(1, paid.json().get("parcels").size());
    assertEquals(409, customer.post(path + "/payments/balance").status());
    assertEquals(409, customer.post(path + "/cancellation").status());
    assertEquals("70.00", customer.get("/api/me").at("/balance"));
  }

  @Test
  void isNeverOverdrawn() {
    var path = "/api/orders/" + customer.order(sku, 4).at("/number");
    assertEquals(409, customer.post(path + "/payments/balance").status());
    assertEquals("AWAITING_PAYMENT", customer.get(path).at("/status"));
    assertEquals("100.00", customer.get("/api/me").at("/balance"));
  }
}
