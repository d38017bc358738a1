package shop.alipay;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.*;

@RestController
class NotificationController {
  private final AlipayGateway gateway;
  private final AlipayPayments payments;

  NotificationController(AlipayGateway gateway, AlipayPayments payments) {
    this.gateway = gateway;
    this.payments = payments;
  }

  @PostMapping("/alipay/notifications")
  ResponseEntity<String> receiveNotification(@RequestParam Map<String, String> fields) {
    if (!gateway.isSignedByAlipay(fields)) return ResponseEntity.badRequest().body("failure");
    var status = fields.get("trade_status");
    if ("TRADE_SUCCESS".equals(status) || "TRADE_FINISHED".equals(status)) {
      payments.settleTrade(fields.get("out_trade_no"), fields.get("trade_no"));
    }
    return ResponseEntity.ok("success");
  }
}
