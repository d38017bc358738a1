package shop.alipay;

import com.alipay.api.AlipayApiException;
import com.alipay.api.AlipayClient;
import com.alipay.api.DefaultAlipayClient;
import com.alipay.api.domain.AlipayTradePagePayModel;
import com.alipay.api.internal.util.AlipaySignature;
import com.alipay.api.request.AlipayTradePagePayRequest;
import java.util.HashMap;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import shop.platform.Money;
import shop.platform.Problem;
import shop.platform.ShopSettings;

/** The only class that uses the merchant's private key or Alipay's public key. */
@Component
class AlipayGateway {
  private final AlipaySettings settings;
  private final String publicUrl;

  AlipayGateway(AlipaySettings settings, ShopSettings shop) {
    this.settings = settings;
    this.publicUrl = shop.publicUrl();
  }

  String createCashierUrl(String outTradeNo, String orderNumber, Money total) {
    var model = new AlipayTradePagePayModel();
    model.setOutTradeNo(outTradeNo);
    model.setTotalAmount(total.toString());
    model.setSubject("Inkstone order " + orderNumber);
    model.setProductCode("FAST_INSTANT_TRADE_PAY");
    var request = new AlipayTradePagePayRequest();
    request.setBizModel(model);
    request.setNotifyUrl(publicUrl + "/alipay/notifications");
    request.setReturnUrl(publicUrl + "/alipay/return/" + orderNumber);
    try {
      return createClient().pageExecute(request, "GET").getBody();
    } catch (AlipayApiException e) {
      throw new IllegalStateException("Could not sign alipay.trade.page.pay for out_trade_no " + outTradeNo, e);
    }
  }

  boolean isSignedByAlipay(Map<String, String> fields) {
    try {
      return AlipaySignature.rsaCheckV1(new HashMap<>(fields), settings.publicKey(), "UTF-8", "RSA2");
    } catch (AlipayApiException e) {
      return false;
    }
  }

  private AlipayClient createClient() {
    if (!settings.hasAccount()) throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "This shop does not accept Alipay");
    return new DefaultAlipayClient(
        settings.gateway(), settings.appId(), settings.privateKey(), "json", "UTF-8", settings.publicKey(), "RSA2");
  }
}
