package shop.alipay;

import java.util.Optional;

/** The result of a gateway call. */
sealed interface Outcome<T> {
  record Success<T>(T response) implements Outcome<T> {}

  /** This call had no effect, which implies nothing about an earlier one. */
  record Rejection<T>(String subCode) implements Outcome<T> {}

  /** The call may or may not have taken effect. */
  record Unknown<T>() implements Outcome<T> {}

  default Optional<T> getSuccessResponse() {
    return this instanceof Success<T>(var response) ? Optional.of(response) : Optional.empty();
  }

  default boolean isRejection() {
    return this instanceof Rejection;
  }

  default boolean isTradeMissing() {
    return this instanceof Rejection<T>(var subCode) && "ACQ.TRADE_NOT_EXIST".equals(subCode);
  }
}
