package shop.customers;

import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/api")
class CustomerApi {
  record Credentials(String email, String password) {}

  private final Customers customers;
  private final Sessions sessions;

  CustomerApi(Customers customers, Sessions sessions) {
    this.customers = customers;
    this.sessions = sessions;
  }

  @PostMapping("/customers")
  @ResponseStatus(HttpStatus.CREATED)
  Customer register(@RequestBody Credentials given) {
    return customers.register(given.email(), given.password());
  }

  @PostMapping("/sessions")
  Customer signIn(@RequestBody Credentials given, HttpServletResponse response) {
    return sessions.signIn(given.email(), given.password(), response);
  }

  @GetMapping("/me")
  Customer me(Customer customer) {
    return customer;
  }
}
