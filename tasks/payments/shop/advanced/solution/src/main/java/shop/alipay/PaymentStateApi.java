package shop.alipay;

import org.springframework.web.bind.annotation.*;
import shop.customers.Customer;
import shop.orders.Orders;

@RestController
class PaymentStateApi {
  record Payment(String state) {}

  private final Orders orders;
  private final AlipayPayments payments;

  PaymentStateApi(Orders orders, AlipayPayments payments) {
    this.orders = orders;
    this.payments = payments;
  }

  @GetMapping("/api/orders/{number}/payments/alipay")
  Payment getPayment(Customer customer, @PathVariable String number) {
    return new Payment(payments.getPaymentState(orders.visibleTo(customer, number).number()));
  }
}
