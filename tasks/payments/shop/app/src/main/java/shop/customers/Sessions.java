package shop.customers;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseCookie;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.web.util.WebUtils;
import shop.platform.Problem;

/** Sessions are kept in the database, so that a restart signs nobody out. */
@Service
class Sessions {
  private static final String COOKIE = "inkstone";

  private final JdbcClient jdbc;
  private final Customers customers;

  Sessions(JdbcClient jdbc, Customers customers) {
    this.jdbc = jdbc;
    this.customers = customers;
  }

  Customer signIn(String email, String password, HttpServletResponse response) {
    var customer =
        customers
            .identify(email, password)
            .orElseThrow(() -> new Problem(HttpStatus.UNAUTHORIZED, "Wrong email address or password"));
    var token = UUID.randomUUID().toString();
    jdbc.sql("INSERT INTO sessions VALUES (?, ?, NOW() + INTERVAL 30 DAY)").params(token, customer.id()).update();
    var cookie = ResponseCookie.from(COOKIE, token).path("/").httpOnly(true).sameSite("Lax").build();
    response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    return customer;
  }

  Customer customerOf(HttpServletRequest request) {
    return Optional.ofNullable(WebUtils.getCookie(request, COOKIE))
        .map(Cookie::getValue)
        .flatMap(this::ownerOf)
        .map(customers::get)
        .orElseThrow(() -> new Problem(HttpStatus.UNAUTHORIZED, "Please sign in"));
  }

  private Optional<Long> ownerOf(String token) {
    return jdbc.sql("SELECT customer_id FROM sessions WHERE token = ? AND expires_at > NOW()")
        .param(token)
        .query(Long.class)
        .optional();
  }
}
