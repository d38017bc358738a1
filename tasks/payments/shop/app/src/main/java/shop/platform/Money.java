package shop.platform;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;

/** Yuan with two decimals. JSON and forms carry it as text, such as "12.30". */
public record Money(BigDecimal yuan) {
  public static final Money ZERO = new Money(BigDecimal.ZERO);

  @JsonCreator(mode = JsonCreator.Mode.DISABLED)
  public Money {
    yuan = yuan.setScale(2);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Money valueOf(String text) {
    if (!text.matches("\\d{1,8}(\\.\\d{1,2})?")) throw new IllegalArgumentException("Not an amount");
    return new Money(new BigDecimal(text));
  }

  public Money plus(Money other) {
    return new Money(yuan.add(other.yuan));
  }

  public Money times(int factor) {
    return new Money(yuan.multiply(BigDecimal.valueOf(factor)));
  }

  public boolean exceeds(Money other) {
    return yuan.compareTo(other.yuan) > 0;
  }

  @JsonValue
  @Override
  public String toString() {
    return yuan.toPlainString();
  }
}
