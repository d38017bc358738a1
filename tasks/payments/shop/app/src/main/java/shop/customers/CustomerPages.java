package shop.customers;

import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.*;

@Controller
class CustomerPages {
  private final Customers customers;
  private final Sessions sessions;

  CustomerPages(Customers customers, Sessions sessions) {
    this.customers = customers;
    this.sessions = sessions;
  }

  @GetMapping("/sign-in")
  String form() {
    return "login";
  }

  @PostMapping("/sign-in")
  String signIn(@RequestParam String email, @RequestParam String password, HttpServletResponse response) {
    sessions.signIn(email, password, response);
    return "redirect:/";
  }

  @PostMapping("/register")
  String register(@RequestParam String email, @RequestParam String password, HttpServletResponse response) {
    customers.register(email, password);
    return signIn(email, password, response);
  }
}
