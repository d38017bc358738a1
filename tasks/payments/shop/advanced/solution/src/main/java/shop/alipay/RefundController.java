package shop.alipay;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.*;
import shop.orders.Order;
import shop.orders.Orders;
import shop.platform.Money;
import shop.platform.Problem;

@Controller
class RefundController {
  record Request(String requestId, Money amount) {}

  private final Orders orders;
  private final Refunds refunds;

  RefundController(Orders orders, Refunds refunds) {
    this.orders = orders;
    this.refunds = refunds;
  }

  @PostMapping("/api/admin/orders/{number}/refunds")
  ResponseEntity<Order> refundOrder(@PathVariable String number, @RequestBody Request request) {
    var isConfirmed = refunds.refundOrder(number, request.requestId(), request.amount());
    return ResponseEntity.status(isConfirmed ? HttpStatus.OK : HttpStatus.ACCEPTED).body(orders.get(number));
  }

  @PostMapping("/admin/orders/{number}/refunds")
  String refundOrderOnPage(
      @PathVariable String number,
      @RequestParam("request_id") String requestId,
      @RequestParam("refund_amount") Money amount) {
    if (refunds.refundOrder(number, requestId, amount)) return "redirect:/orders/{number}";
    throw new Problem(HttpStatus.ACCEPTED, "Alipay has not confirmed the refund yet. Reload this page to retry");
  }
}
