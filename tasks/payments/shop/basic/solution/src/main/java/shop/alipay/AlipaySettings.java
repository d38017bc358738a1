package shop.alipay;

import org.springframework.boot.context.properties.ConfigurationProperties;

/** Bound from the ALIPAY_* variables, all of which are unset in a shop without an Alipay account. */
@ConfigurationProperties("alipay")
record AlipaySettings(String gateway, String appId, String sellerId, String privateKey, String publicKey) {
  boolean hasAccount() {
    return appId != null;
  }

  @Override
  public String toString() {
    return "Alipay app " + appId;
  }
}
