package shop.alipay;

import com.alipay.api.AlipayApiException;
import com.alipay.api.AlipayClient;
import com.alipay.api.AlipayObject;
import com.alipay.api.AlipayRequest;
import com.alipay.api.AlipayResponse;
import com.alipay.api.DefaultAlipayClient;
import com.alipay.api.domain.*;
import com.alipay.api.internal.util.AlipayLogger;
import com.alipay.api.internal.util.AlipaySignature;
import com.alipay.api.request.*;
import com.alipay.api.response.*;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import shop.platform.Money;
import shop.platform.Problem;
import shop.platform.ShopSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The only class that uses the merchant's private key or Alipay's public key. */
@Component
class AlipayGateway {
  private static final Logger log = LoggerFactory.getLogger(AlipayGateway.class);

  private final AlipaySettings settings;
  private final String publicUrl;
  private final JsonMapper jsonMapper;

  AlipayGateway(AlipaySettings settings, ShopSettings shop, JsonMapper jsonMapper) {
    this.settings = settings;
    this.publicUrl = shop.publicUrl();
    this.jsonMapper = jsonMapper;
    // The SDK would log an error for each query about a trade whose cashier URL has not been opened yet.
    AlipayLogger.setNeedEnableLogger(false);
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
    } catch (AlipayApiException _) {
      return false;
    }
  }

  Outcome<AlipayTradeQueryResponse> queryTrade(Trade trade) {
    var model = new AlipayTradeQueryModel();
    model.setOutTradeNo(trade.outTradeNo());
    return callAlipay(new AlipayTradeQueryRequest(), model, trade, AlipayTradeQueryResponse::getOutTradeNo);
  }

  Outcome<AlipayTradeCloseResponse> closeTrade(Trade trade) {
    var model = new AlipayTradeCloseModel();
    model.setOutTradeNo(trade.outTradeNo());
    return callAlipay(new AlipayTradeCloseRequest(), model, trade, AlipayTradeCloseResponse::getOutTradeNo);
  }

  Outcome<AlipayTradeCancelResponse> cancelTrade(Trade trade) {
    var model = new AlipayTradeCancelModel();
    model.setOutTradeNo(trade.outTradeNo());
    return callAlipay(new AlipayTradeCancelRequest(), model, trade, AlipayTradeCancelResponse::getOutTradeNo);
  }

  Outcome<AlipayTradeRefundResponse> refundTrade(Trade trade, String requestId, Money amount) {
    var model = new AlipayTradeRefundModel();
    model.setOutTradeNo(trade.outTradeNo());
    model.setOutRequestNo(requestId);
    model.setRefundAmount(amount.toString());
    return callAlipay(new AlipayTradeRefundRequest(), model, trade, AlipayTradeRefundResponse::getOutTradeNo);
  }

  Outcome<AlipayTradeFastpayRefundQueryResponse> queryRefund(Trade trade, String requestId) {
    var model = new AlipayTradeFastpayRefundQueryModel();
    model.setOutTradeNo(trade.outTradeNo());
    model.setOutRequestNo(requestId);
    // The response about a refund that does not exist need not have an out_trade_no.
    return callAlipay(
        new AlipayTradeFastpayRefundQueryRequest(),
        model,
        trade,
        response -> response.getRefundStatus() == null ? trade.outTradeNo() : response.getOutTradeNo());
  }

  /** Sends {@code request} and classifies the response. A success must have the out_trade_no of {@code trade}. */
  private <T extends AlipayResponse> Outcome<T> callAlipay(
      AlipayRequest<T> request, AlipayObject model, Trade trade, Function<T, String> getOutTradeNo) {
    request.setBizModel(model);
    var method = request.getApiMethodName();
    T response;
    try {
      response = createClient().execute(request);
      // The SDK verifies a signature that is present, but accepts a rejection without one.
      if (!hasSignature(response)) return reportUnknown(method, trade, "the response has no signature");
    } catch (AlipayApiException | JacksonException e) {
      return reportUnknown(method, trade, e.getMessage());
    }
    var code = String.valueOf(response.getCode());
    var subCode = response.getSubCode();
    if (code.equals("10000")) {
      if (trade.outTradeNo().equals(getOutTradeNo.apply(response))) return new Outcome.Success<>(response);
      return reportUnknown(method, trade, "the response has out_trade_no " + getOutTradeNo.apply(response));
    }
    if (!code.startsWith("4") || "ACQ.SYSTEM_ERROR".equals(subCode)) {
      return reportUnknown(method, trade, "code " + code + ", sub_code " + subCode);
    }
    var rejection = new Outcome.Rejection<T>(subCode);
    if (!rejection.isTradeMissing()) log.warn("{} for order {} was rejected: {}", method, trade.orderNumber(), subCode);
    return rejection;
  }

  private boolean hasSignature(AlipayResponse response) {
    return !jsonMapper.readTree(response.getBody()).path("sign").asString("").isEmpty();
  }

  private <T> Outcome<T> reportUnknown(String method, Trade trade, String reason) {
    log.warn("{} for order {} has an unknown outcome: {}", method, trade.orderNumber(), reason);
    return new Outcome.Unknown<>();
  }

  private AlipayClient createClient() {
    if (!settings.hasAccount()) throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "This shop does not accept Alipay");
    return new DefaultAlipayClient(
        settings.gateway(), settings.appId(), settings.privateKey(), "json", "UTF-8", settings.publicKey(), "RSA2");
  }
}
