id: payments/pc-web/advanced
extends:
  - ../project.yml
  - ../../kit/rubric/advanced.yml
  - ../../kit/rubric/notifications-advanced.yml
  - ../../kit/rubric/cashier-basic.yml
  - ../../kit/rubric/cashier-advanced.yml
  - ../../kit/rubric/queries.yml
  - ../../kit/rubric/pending.yml
  - ../../kit/rubric/unopened.yml
  - ../../kit/rubric/owner-advanced.yml
  - ../../kit/rubric/partial-refunds.yml
  - mutants.yml
scenario: advanced
instruction: [instruction.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository: [../app, ../../environments/mariadb, ../basic/solution, naive]
solution:
  # Restores the return route that the naive layer makes unsafe.
  - ../basic/solution
  - solution
  - file: src/main/java/shop/orders/Order.java
    find: "  public void requireAwaitingPayment() {\n"
    replace: |2
        public boolean isPaidBy(Transaction.Method method) {
          return transactions.stream().anyMatch(entry -> entry.method() == method);
        }

        public void requireAwaitingPayment() {
  - file: src/main/java/shop/orders/Orders.java
    find: "  public Order cancel(String number) {\n"
    replace: |2
        /** The caller must hold the lock of order {@code number}. */
        public void recordRefund(String number, Transaction.Method method, Money amount, String reference) {
          store.addTransaction(number, new Transaction(Transaction.Kind.REFUND, method, amount, reference));
        }

        public Order cancel(String number) {
  - file: src/main/resources/templates/order.mustache
    find: "{{/payable}}\n"
    replace: |
      {{/payable}}
      {{#refundRequestId}}
      <form method="post" action="/admin/orders/{{order.number}}/refunds">
        <input name="request_id" type="hidden" value="{{refundRequestId}}">
        <label>Amount in yuan <input name="refund_amount" inputmode="decimal" required></label>
        <button>Refund</button>
      </form>
      {{/refundRequestId}}
rubric:
  - id: calls-trade-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.query.
  - id: calls-trade-close
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.close.
  - id: finished-order-rejected
    method: integration
    critical: true
    description: No payment starts for an order that is cancelled, or paid by any method.
  - id: notification-order-checked
    method: integration
    critical: true
    description: A signed notification for another out_trade_no does not settle the order.
  - id: payment-state-needs-reader
    method: integration
    description: Only an order's owner and an administrator can read the state of its payment.
  - id: order-cancellation-closes-trade
    method: integration
    description: An order with a pending payment can be cancelled, which closes its trade and restocks its goods.
  - id: balance-payment-closes-trade
    method: integration
    description: An order with a pending payment can be paid from the balance, which closes its trade.
  - id: unopened-order-can-be-cancelled
    method: integration
    description: An order whose cashier URL was never opened can be cancelled, and the URL then cannot be paid.
  - id: rejected-cancel-strands-nothing
    method: integration
    critical: true
    description: A payment made during an unconfirmed cancel is recorded once it is too old for Alipay to cancel.
  - id: failed-close-changes-nothing
    method: integration
    critical: true
    description: If the close fails, the order, its stock and the balance are unchanged, and the buyer can still pay.
  - id: failed-close-is-not-resumed
    method: integration
    description: After a failed close, the application does not cancel the order by itself.
  - id: unconfirmed-close-can-be-retried
    method: integration
    description: If the trade was closed but no response confirmed that, a second request cancels the order.
  - id: paid-order-not-closed
    method: integration
    description: An order whose payment is first detected during its cancellation is settled, and keeps its money.
  - id: cancel-races-payment
    method: integration
    critical: true
    description: If the buyer pays while the close is in transit, the records end up equal to Alipay's ledger.
  - id: refund-keeps-stock
    method: integration
    description: A full refund does not restock the order's goods.
  - id: field-payment-state
    method: integration
    description: A payment's state is in the documented field of the response.
  - id: label-refund-transaction
    method: integration
    description: A refund's transaction has the documented kind and method.
  - id: status-payment-state
    method: integration
    description: A read of a payment's state has the documented status.
  - id: status-close-failed
    method: integration
    description: Cancelling the order or paying it from the balance has the documented status if the close fails.
  - id: status-close-already-paid
    method: integration
    description: Cancelling the order or paying it from the balance has the documented status if the buyer has paid.
  - id: e2e-lost-notification
    method: e2e
    description: A customer pays at the cashier, the notification is lost, and the page updates itself to show it paid.
  - id: e2e-cancel-after-outage
    method: e2e
    description: The page's button leaves the order open while the close fails, and then cancels it and closes its trade.
  - id: e2e-pay-from-balance
    method: e2e
    description: The page's button pays an order with a pending payment from the balance, and closes its trade.
  - id: e2e-refund
    method: e2e
    description: An administrator makes two partial refunds from the order page.
  - id: e2e-refund-sent-twice
    method: e2e
    critical: true
    needs: [refund-in-full]
    description: A refund form that is submitted twice does not refund twice.
  - id: e2e-label-close-failure
    method: e2e
    description: The page reports a failed close in an element with the documented role.
  - id: e2e-label-unconfirmed-refund
    method: e2e
    description: The page reports a refund that Alipay has not confirmed in an element with the documented role.
