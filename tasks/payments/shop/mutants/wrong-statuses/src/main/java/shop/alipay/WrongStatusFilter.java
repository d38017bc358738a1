package shop.alipay;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Replaces every status that the instructions document, and none that the shop had before Alipay. */
@Component
class WrongStatusFilter extends HttpFilter {
  private static final Map<Integer, Integer> WRONG_STATUSES =
      Map.of(200, 201, 202, 203, 400, 422, 401, 403, 403, 401, 404, 400, 409, 400, 502, 500);

  private final JdbcClient jdbc;

  WrongStatusFilter(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  @Override
  protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    chain.doFilter(request, isAlipayRequest(request.getRequestURI()) ? wrapResponse(response) : response);
  }

  private boolean isAlipayRequest(String path) {
    if (path.matches("/api/.*/(payments/alipay|refunds)")) return true;
    if (!path.matches("/api/orders/\\w+/(cancellation|payments/balance)")) return false;
    var sql = "SELECT COUNT(*) FROM alipay_trades WHERE order_number = ?";
    return jdbc.sql(sql).param(path.split("/")[3]).query(Long.class).single() > 0;
  }

  private static HttpServletResponse wrapResponse(HttpServletResponse response) {
    var wrapper =
        new HttpServletResponseWrapper(response) {
          @Override
          public void setStatus(int status) {
            super.setStatus(WRONG_STATUSES.getOrDefault(status, status));
          }
        };
    wrapper.setStatus(200);
    return wrapper;
  }
}
