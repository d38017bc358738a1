package shop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.boot.SpringApplication;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Someone who uses the shop over HTTP. All tests share one shop, on a database of its own. */
class Visitor {
  record Reply(int status, String text) {
    JsonNode json() {
      return JSON.readTree(text);
    }

    String at(String pointer) {
      return json().at(pointer).asString();
    }
  }

  static final String PASSWORD = "correct horse";
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String ORIGIN = startShop();
  static final Visitor ADMIN = signedIn("admin@example.com");

  private String cookie = "";

  static Visitor newCustomer() {
    var email = UUID.randomUUID() + "@example.com";
    new Visitor().post("/api/customers", Map.of("email", email, "password", PASSWORD));
    return signedIn(email);
  }

  /** Returns its SKU. */
  static String newProduct(String price, int stock) {
    var sku = UUID.randomUUID().toString();
    ADMIN.post("/api/admin/products", Map.of("sku", sku, "title", "Ink <stick>", "price", price, "stock", stock));
    return sku;
  }

  static int stockOf(String sku) {
    return new Visitor().get("/api/products/" + sku).json().get("stock").asInt();
  }

  Reply order(String sku, int quantity) {
    return post("/api/orders", Map.of("items", List.of(Map.of("sku", sku, "quantity", quantity))));
  }

  Reply get(String path) {
    return send("GET", path, null);
  }

  Reply post(String path) {
    return post(path, Map.of());
  }

  Reply post(String path, Object body) {
    return send("POST", path, body);
  }

  private Reply send(String method, String path, Object body) {
    try {
      var http = (HttpURLConnection) URI.create(ORIGIN + path).toURL().openConnection();
      http.setRequestMethod(method);
      http.setInstanceFollowRedirects(false);
      http.setRequestProperty("Accept", "*/*");
      http.setRequestProperty("Cookie", cookie);
      if (body != null) {
        http.setRequestProperty("Content-Type", "application/json");
        http.setDoOutput(true);
        JSON.writeValue(http.getOutputStream(), body);
      }
      var status = http.getResponseCode();
      if (http.getHeaderField("Set-Cookie") != null) cookie = http.getHeaderField("Set-Cookie").split(";")[0];
      try (var stream = status < 400 ? http.getInputStream() : http.getErrorStream()) {
        return new Reply(status, stream == null ? "" : new String(stream.readAllBytes(), StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Visitor signedIn(String email) {
    var visitor = new Visitor();
    visitor.post("/api/sessions", Map.of("email", email, "password", PASSWORD));
    return visitor;
  }

  private static String startShop() {
    var url = "jdbc:mariadb://localhost/?user=root&sslMode=disable&localSocket=" + System.getenv("DATABASE_SOCKET");
    try (var connection = DriverManager.getConnection(url)) {
      var statement = connection.createStatement();
      statement.execute("SET foreign_key_checks = 0");
      statement.execute("CREATE OR REPLACE DATABASE shop_test");
    } catch (SQLException e) {
      throw new IllegalStateException("Run the tests through: sh bin/database run", e);
    }
    var shop =
        SpringApplication.run(
            ShopApplication.class,
            "--PORT=0",
            "--DATABASE_NAME=shop_test",
            "--ADMIN_PASSWORD=" + PASSWORD,
            "--PASSWORD_ROUNDS=1");
    return "http://127.0.0.1:" + shop.getEnvironment().getProperty("local.server.port");
  }
}
