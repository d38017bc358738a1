id: payments/in-app/advanced
scenario: advanced
extends:
  - ../project.yml
  - ../../kit/rubric/advanced.yml
  - ../../kit/rubric/pending.yml
  - ../../kit/rubric/queries.yml
  - ../../kit/rubric/query-timeout.yml
  - ../../kit/rubric/notifications-advanced.yml
  - ../../kit/rubric/cancel.yml
  - ../../kit/rubric/cancel-retries.yml
  - ../../kit/rubric/timeout.yml
  - ../../kit/rubric/unopened.yml
  - ../../kit/rubric/owner-advanced.yml
  - ../../kit/rubric/partial-refunds.yml
  - mutants.yml
instruction: [instruction.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository: [../app, ../../environments/mariadb, ../basic/solution, naive]
solution:
  - solution
  - file: server/settings.js
    find: "    publicKey: env.ALIPAY_PUBLIC_KEY,\n"
    replace: |2
          publicKey: env.ALIPAY_PUBLIC_KEY,
          pollMs: Number(env.ALIPAY_POLL_MS ?? 3000),
          paymentTimeoutMs: Number(env.ALIPAY_PAYMENT_TIMEOUT_MS ?? 600_000),
          gatewayTimeoutMs: Number(env.ALIPAY_GATEWAY_TIMEOUT_MS ?? 10_000),
  - file: server/alipay/sdk.js
    find: "  return sdk;"
    replace: "  sdk.config.timeout = settings.alipay.gatewayTimeoutMs;\n  return sdk;"
  - file: server/main.js
    find: "const { app }"
    replace: "const { pollPayments } = require('./alipay/poller');\nconst { app }"
  - file: server/main.js
    find: "  app.listen("
    replace: "  await pollPayments();\n  app.listen("
  - file: server/bookings/service.js
    find: "const { randomCode }"
    replace: "const { assertNoPendingPayment } = require('../alipay/payments');\nconst { randomCode }"
  - file: server/bookings/service.js
    find: "    assertReserved(booking);\n"
    replace: "    assertReserved(booking);\n    await assertNoPendingPayment(tx, booking);\n"
  - file: server/bookings/service.js
    find: "module.exports = { addReceipt, assertReserved, cancel, confirm, findFor, freeSeats,"
    replace: |-
      async function markRefunded(tx, booking) {
        await tx.query("UPDATE bookings SET status = 'refunded' WHERE id = ?", [booking.id]);
        await freeSeats(tx, booking);
      }

      module.exports = { addReceipt, assertReserved, cancel, confirm, findFor, markRefunded,
  - file: server/box-office/service.js
    find: "const bookings ="
    replace: "const { assertNoPendingPayment } = require('../alipay/payments');\nconst bookings ="
  - file: server/box-office/service.js
    find: "    await bookings.confirm("
    replace: "    await assertNoPendingPayment(tx, booking);\n    await bookings.confirm("
  - file: server/box-office/service.js
    find: "    const sql ="
    replace: |2-
          if (booking.status === 'refunded') throw new ApiError(409, 'refunded', 'This ticket has been refunded.');
          const sql =
rubric:
  - id: calls-trade-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.query.
  - id: trade-is-reused
    method: integration
    description: A second request while a payment is pending returns an order string for the same trade.
  - id: finished-order-rejected
    method: integration
    critical: true
    description: No payment starts for a booking that is cancelled, or paid by any method.
  - id: other-booking-result-ignored
    method: integration
    critical: true
    description: The signed result of one booking's payment does not settle another booking.
  - id: reported-failure-keeps-payment
    method: integration
    description: After a reported 6001 or 4000, the customer can still make the payment.
  - id: reported-failure-charges-once
    method: integration
    critical: true
    description: A reported 6001 or 4000 does not unlock a booking whose order string can still be paid.
  - id: notification-after-rejected-cancel-harmless
    method: integration
    critical: true
    description: A late notification of a payment that a cancellation has returned issues no tickets.
  - id: payment-status-needs-owner
    method: integration
    description: Only the booking's customer can read the payment's status.
  - id: clerk-cannot-refund
    method: integration
    critical: true
    description: A clerk cannot refund a booking.
  - id: rejected-duplicate-refund-not-final
    method: integration
    critical: true
    description: A refund that is in transit is not reported as rejected when Alipay rejects a duplicate of it.
  - id: partial-refund-keeps-booking
    method: integration
    critical: true
    description: A booking keeps its tickets and seats until the last fen is refunded.
  - id: full-refund-frees-seats
    method: integration
    description: The seats of a fully refunded booking can be booked again.
  - id: full-refund-revokes-tickets
    method: integration
    critical: true
    description: No ticket of a fully refunded booking is admitted.
  - id: label-refunded
    method: integration
    description: The booking has the documented labels after a partial and after a full refund.
  - id: field-refunded-tickets
    method: integration
    description: A fully refunded booking still lists its tickets.
  - id: field-refund-receipt
    method: integration
    description: A refund's receipt has the documented channel.
  - id: status-payment-accepted
    method: integration
    description: A successful payment request has the documented status.
  - id: status-payment-anonymous
    method: integration
    description: A payment request without signing in has the documented status.
  - id: status-order-finished
    method: integration
    description: A payment request for a booking that is not reserved has the documented status.
  - id: status-payment-read
    method: integration
    description: Reading the payment has the documented status.
  - id: status-payment-read-anonymous
    method: integration
    description: Reading the payment without signing in has the documented status.
  - id: status-payment-not-found
    method: integration
    description: Each payment route has the documented status for an unknown booking, or for another customer's.
  - id: status-refund-by-clerk
    method: integration
    description: A refund by a clerk has the documented status.
  - id: status-admission-refunded
    method: integration
    description: The admission of a refunded ticket has the documented status.
  - id: e2e-screen-follows-payment
    method: e2e
    description: A screen that is opened on a pending payment shows the tickets, with no result and no notification.
  - id: e2e-no-second-payment
    method: e2e
    description: The phone reports 6001 after a payment. The customer can retry, is charged once and sees the tickets.
  - id: e2e-cancel-then-retry
    method: e2e
    description: A customer cancels a pending payment on the screen, and then makes a new one.
  - id: e2e-labels-while-pending
    method: e2e
    description: The note has the documented states when the screen is opened and after 4000, 6001 and 9000.
  - id: e2e-label-after-cancel
    method: e2e
    description: The note has the documented state after a cancellation.
