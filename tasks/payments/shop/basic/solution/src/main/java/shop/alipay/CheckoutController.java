package shop.alipay;

import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.servlet.view.RedirectView;
import shop.customers.Customer;
import shop.orders.Orders;

/** Redirects the customer to Alipay's cashier, and handles the return. */
@Controller
class CheckoutController {
  record PaymentResponse(String cashierUrl) {}

  private final Orders orders;
  private final AlipayPayments payments;

  CheckoutController(Orders orders, AlipayPayments payments) {
    this.orders = orders;
    this.payments = payments;
  }

  @PostMapping("/api/orders/{number}/payments/alipay")
  @ResponseBody
  PaymentResponse startPayment(Customer customer, @PathVariable String number) {
    return new PaymentResponse(payments.createCashierUrl(orders.ownedBy(customer, number).number()));
  }

  @PostMapping("/orders/{number}/payments/alipay")
  RedirectView startPaymentOnPage(Customer customer, @PathVariable String number) {
    return new RedirectView(payments.createCashierUrl(orders.ownedBy(customer, number).number()));
  }

  /** Anyone can request this URL, so it is not proof of payment. */
  @GetMapping("/alipay/return/{number}")
  String handleReturn() {
    return "redirect:/orders/{number}";
  }
}
