package shop.alipay;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * Serializes the gateway calls that change one order's trade, so that no such call is in transit while a query decides
 * whether it took effect. Unlike {@code Orders.withLock}, it blocks no notification and holds no database connection.
 */
@Component
class CallQueue {
  private final ConcurrentMap<String, CompletableFuture<Void>> lastCompletions = new ConcurrentHashMap<>();

  /** Runs {@code action} after all earlier actions for {@code orderNumber} have ended. Calls must not nest. */
  <T> T runQueued(String orderNumber, Supplier<T> action) {
    var completion = new CompletableFuture<Void>();
    var previousCompletion = lastCompletions.put(orderNumber, completion);
    try {
      if (previousCompletion != null) previousCompletion.join();
      return action.get();
    } finally {
      lastCompletions.remove(orderNumber, completion);
      completion.complete(null);
    }
  }
}
