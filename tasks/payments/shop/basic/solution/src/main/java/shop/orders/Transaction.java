package shop.orders;

import shop.platform.Money;

/** Money that has moved for an order. The amount is always above 0: the kind says which way it went. */
public record Transaction(Kind kind, Method method, Money amount, String reference) {
  public enum Kind {
    PAYMENT,
    REFUND
  }

  public enum Method {
    BALANCE,
    ALIPAY
  }
}
