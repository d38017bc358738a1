package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CustomerTest {
  @Test
  void registersOnceAndSignsIn() {
    var visitor = new Visitor();
    var credentials = Map.of("email", "mei@example.com", "password", Visitor.PASSWORD);
    assertEquals(201, visitor.post("/api/customers", credentials).status());
    assertEquals(409, visitor.post("/api/customers", credentials).status());
    assertEquals(401, visitor.get("/api/me").status());
    assertEquals(200, visitor.post("/api/sessions", credentials).status());
    assertEquals("mei@example.com", visitor.get("/api/me").at("/email"));
  }

  @Test
  void refusesAWrongPassword() {
    var reply = new Visitor().post("/api/sessions", Map.of("email", "admin@example.com", "password", "a guess"));
    assertEquals(401, reply.status());
  }

  @Test
  void keepsAdminPathsForAdministrators() {
    assertEquals(401, new Visitor().post("/api/admin/products").status());
    var reply = Visitor.newCustomer().post("/api/admin/products");
    assertEquals(403, reply.status());
    assertEquals("Only an administrator may do that", reply.at("/detail"));
  }
}
