package shop.alipay;

import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.*;

@RestController
class NotificationController {
  private static final Logger log = LoggerFactory.getLogger(NotificationController.class);

  private final AlipaySettings settings;
  private final AlipayGateway gateway;
  private final AlipayPayments payments;

  NotificationController(AlipaySettings settings, AlipayGateway gateway, AlipayPayments payments) {
    this.settings = settings;
    this.gateway = gateway;
    this.payments = payments;
  }

  @PostMapping("/alipay/notifications")
  ResponseEntity<String> receiveNotification(@RequestParam Map<String, String> fields) {
    var report =
        new AlipayPayments.TradeReport(
            fields.get("out_trade_no"), fields.get("trade_no"), fields.get("trade_status"), fields.get("total_amount"));
    var isGenuine = gateway.isSignedByAlipay(fields) && isForMerchant(fields);
    if (isGenuine && payments.applyReport(report, Trade.State.PENDING)) return ResponseEntity.ok("success");
    log.warn("Rejected a notification for out_trade_no {}", report.outTradeNo());
    return ResponseEntity.badRequest().body("failure");
  }

  private boolean isForMerchant(Map<String, String> fields) {
    return settings.appId().equals(fields.get("app_id")) && settings.sellerId().equals(fields.get("seller_id"));
  }
}
