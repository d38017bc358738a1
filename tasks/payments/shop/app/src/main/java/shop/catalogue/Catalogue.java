package shop.catalogue;

import java.util.List;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import shop.platform.Money;
import shop.platform.Problem;

@Service
public class Catalogue {
  private static final RowMapper<Product> PRODUCT =
      (row, n) ->
          new Product(
              row.getString("sku"), row.getString("title"), new Money(row.getBigDecimal("price")), row.getInt("stock"));

  private final JdbcClient jdbc;

  Catalogue(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public List<Product> list() {
    return jdbc.sql("SELECT * FROM products ORDER BY title").query(PRODUCT).list();
  }

  public Product get(String sku) {
    return jdbc.sql("SELECT * FROM products WHERE sku = ?")
        .param(sku)
        .query(PRODUCT)
        .optional()
        .orElseThrow(() -> Problem.notFound("There is no product " + sku));
  }

  public Product reserve(String sku, int quantity) {
    var product = get(sku);
    var sql = "UPDATE products SET stock = stock - ? WHERE sku = ? AND stock >= ?";
    if (jdbc.sql(sql).params(quantity, sku, quantity).update() == 1) return product;
    throw Problem.conflict("We do not have that many of " + product.title());
  }

  public void release(String sku, int quantity) {
    jdbc.sql("UPDATE products SET stock = stock + ? WHERE sku = ?").params(quantity, sku).update();
  }

  Product add(Product product) {
    Problem.require(product.sku() != null && product.sku().matches("[\\w-]{1,40}"), "The SKU is not valid");
    Problem.require(product.title() != null && product.title().matches(".{1,120}"), "The title is not valid");
    Problem.require(product.price() != null && product.price().exceeds(Money.ZERO), "The price must be above 0");
    Problem.require(product.stock() >= 0, "The stock cannot be negative");
    try {
      jdbc.sql("INSERT INTO products (sku, title, price, stock) VALUES (?, ?, ?, ?)")
          .params(product.sku(), product.title(), product.price().yuan(), product.stock())
          .update();
      return product;
    } catch (DuplicateKeyException e) {
      throw Problem.conflict("That SKU is taken");
    }
  }
}
