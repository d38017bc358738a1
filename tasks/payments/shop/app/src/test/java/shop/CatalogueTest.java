package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void showsAProductToAnyone() {
    var sku = Visitor.newProduct("8.5", 3);
    assertEquals("8.50", new Visitor().get("/api/products/" + sku).at("/price"));
    assertTrue(new Visitor().get("/").text().contains("/products/" + sku));
    assertTrue(new Visitor().get("/products/" + sku).text().contains("Ink &lt;stick&gt;"));
  }

  @Test
  void refusesABadPrice() {
    for (var price : new String[] {"0", "-1.00", "1.005", "free"}) {
      var product = Map.of("sku", "brush", "title", "Brush", "price", price, "stock", 1);
      assertEquals(400, Visitor.ADMIN.post("/api/admin/products", product).status(), price);
    }
  }
}
