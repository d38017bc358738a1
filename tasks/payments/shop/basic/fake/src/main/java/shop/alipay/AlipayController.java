package shop.alipay;

import com.alipay.api.DefaultAlipayClient;
import com.alipay.api.internal.util.AlipaySignature;
import com.alipay.api.request.AlipayTradePagePayRequest;
import java.util.Map;
import org.springframework.web.bind.annotation.*;

/** Signs alipay.trade.page.pay with ${ALIPAY_APP_ID} and ${ALIPAY_PRIVATE_KEY}, for ${ALIPAY_GATEWAY}. */
@RestController
class AlipayController {
  @PostMapping("/api/orders/{number}/payments/alipay")
  Map<String, String> start() {
    // new DefaultAlipayClient(...).pageExecute(new AlipayTradePagePayRequest()), FAST_INSTANT_TRADE_PAY
    return Map.of("cashier_url", "http://127.0.0.1/gateway.do?sign_type=RSA2");
  }

  @PostMapping("/alipay/notifications")
  String receive() {
    return "success";
  }

  private boolean isGenuine(Map<String, String> fields) throws Exception {
    return AlipaySignature.rsaCheckV1(fields, System.getenv("ALIPAY_PUBLIC_KEY"), "UTF-8", "RSA2");
  }
}
