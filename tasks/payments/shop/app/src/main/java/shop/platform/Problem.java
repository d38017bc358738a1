package shop.platform;

import org.springframework.http.HttpStatus;

/** A request that the shop will not or cannot serve. The message is shown to the customer. */
public class Problem extends RuntimeException {
  private final HttpStatus status;

  public Problem(HttpStatus status, String message) {
    super(message);
    this.status = status;
  }

  public static Problem conflict(String message) {
    return new Problem(HttpStatus.CONFLICT, message);
  }

  public static Problem notFound(String message) {
    return new Problem(HttpStatus.NOT_FOUND, message);
  }

  /** Refuses a request whose input breaks the rule. */
  public static void require(boolean holds, String rule) {
    if (!holds) throw new Problem(HttpStatus.BAD_REQUEST, rule);
  }

  public HttpStatus status() {
    return status;
  }
}
