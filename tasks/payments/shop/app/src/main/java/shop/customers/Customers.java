package shop.customers;

import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import shop.platform.Money;
import shop.platform.Problem;
import shop.platform.ShopSettings;

@Service
public class Customers {
  private final JdbcClient jdbc;
  private final int rounds;

  Customers(JdbcClient jdbc, ShopSettings settings) {
    this.jdbc = jdbc;
    this.rounds = settings.passwordRounds();
    if (jdbc.sql("SELECT id FROM customers WHERE admin").query(Long.class).list().isEmpty()) {
      insert("admin@example.com", settings.adminPassword(), true);
    }
  }

  public Customer get(long id) {
    return jdbc.sql("SELECT id, email, admin, balance FROM customers WHERE id = ?")
        .param(id)
        .query((row, n) -> new Customer(id, row.getString(2), row.getBoolean(3), new Money(row.getBigDecimal(4))))
        .optional()
        .orElseThrow(() -> Problem.notFound("There is no such customer"));
  }

  Customer register(String email, String password) {
    Problem.require(email != null && email.matches("[^@\\s]{1,64}@[^@\\s]{1,120}"), "That is not an email address");
    Problem.require(password != null && password.length() >= 8, "A password has at least 8 characters");
    try {
      return get(insert(email, password, false));
    } catch (DuplicateKeyException e) {
      throw Problem.conflict("That email address has an account");
    }
  }

  Optional<Customer> identify(String email, String password) {
    record Login(long id, String passwordHash) {}
    return jdbc.sql("SELECT id, password_hash FROM customers WHERE email = ?")
        .param(email)
        .query((row, n) -> new Login(row.getLong(1), row.getString(2)))
        .optional()
        .filter(login -> password != null && Passwords.matches(password, login.passwordHash()))
        .map(login -> get(login.id()));
  }

  private long insert(String email, String password, boolean admin) {
    return jdbc.sql("INSERT INTO customers (email, password_hash, admin) VALUES (?, ?, ?) RETURNING id")
        .params(email, Passwords.hash(password, rounds), admin)
        .query(Long.class)
        .single();
  }
}
