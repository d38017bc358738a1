package shop.orders;

import java.util.List;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.*;
import shop.customers.Customer;

@Controller
@RequestMapping("/orders")
class OrderPages {
  private final Orders orders;

  OrderPages(Orders orders) {
    this.orders = orders;
  }

  @GetMapping
  String list(Customer customer, Model model) {
    model.addAttribute("orders", orders.latestFor(customer));
    return "orders";
  }

  @PostMapping
  String place(Customer customer, @RequestParam String sku, @RequestParam int quantity) {
    return "redirect:/orders/" + orders.place(customer, List.of(new Orders.Wish(sku, quantity))).number();
  }

  @GetMapping("/{number}")
  String show(Customer customer, @PathVariable String number, Model model) {
    var order = orders.visibleTo(customer, number);
    model.addAttribute("order", order);
    model.addAttribute("customer", customer);
    model.addAttribute("payable", order.awaitsPayment() && order.customerId() == customer.id());
    return "order";
  }

  @PostMapping("/{number}/cancellation")
  String cancel(Customer customer, @PathVariable String number) {
    orders.cancel(orders.ownedBy(customer, number).number());
    return "redirect:/orders/{number}";
  }
}
