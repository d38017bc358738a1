package shop.alipay;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Polls the open trades. Each round reads them from the database, so polling resumes after a restart. */
@Component
class TradePoller {
  private static final Logger log = LoggerFactory.getLogger(TradePoller.class);

  private final ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
  private final ExecutorService workers = Executors.newVirtualThreadPerTaskExecutor();
  private final Set<String> activeOutTradeNos = ConcurrentHashMap.newKeySet();
  private final AlipaySettings settings;
  private final TradeStore trades;
  private final AlipayPayments payments;
  private final TradeCloser closer;

  TradePoller(AlipaySettings settings, TradeStore trades, AlipayPayments payments, TradeCloser closer) {
    this.settings = settings;
    this.trades = trades;
    this.payments = payments;
    this.closer = closer;
  }

  @PostConstruct
  void startPolling() {
    if (!settings.hasAccount()) return;
    scheduler.scheduleWithFixedDelay(this::pollOpenTrades, settings.pollMs(), settings.pollMs(), TimeUnit.MILLISECONDS);
  }

  @PreDestroy
  void stopPolling() {
    scheduler.shutdownNow();
    workers.shutdownNow();
  }

  private void pollOpenTrades() {
    try {
      for (var trade : trades.listOpen()) {
        if (activeOutTradeNos.add(trade.outTradeNo())) workers.execute(() -> pollTrade(trade));
      }
    } catch (RuntimeException e) {
      log.error("Could not list the open trades", e);
    }
  }

  private void pollTrade(Trade trade) {
    try {
      if (trade.isOverdue() || trade.state() == Trade.State.CANCELLING) closer.closeTrade(trade);
      else payments.refreshTrade(trade, Trade.State.PENDING);
    } catch (RuntimeException e) {
      log.error("Could not poll the trade of order {}", trade.orderNumber(), e);
    } finally {
      activeOutTradeNos.remove(trade.outTradeNo());
    }
  }
}
