package shop.balance;

import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.*;
import shop.customers.Customer;
import shop.orders.Order;
import shop.platform.Money;

@Controller
class BalanceController {
  record Credit(Money amount) {}

  private final Balances balances;

  BalanceController(Balances balances) {
    this.balances = balances;
  }

  @PostMapping("/api/admin/customers/{id}/credits")
  @ResponseBody
  Customer credit(@PathVariable long id, @RequestBody Credit credit) {
    return balances.credit(id, credit.amount());
  }

  @PostMapping("/api/orders/{number}/payments/balance")
  @ResponseBody
  Order pay(Customer customer, @PathVariable String number) {
    return balances.pay(customer, number);
  }

  @PostMapping("/orders/{number}/payments/balance")
  String payOnPage(Customer customer, @PathVariable String number) {
    balances.pay(customer, number);
    return "redirect:/orders/{number}";
  }
}
