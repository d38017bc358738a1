id: payments/authorization-hold/advanced
extends: [../project.yml, rubric.yml, mutants.yml]
scenario: advanced
instruction: [../instructions/advanced.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository:
  - ../app
  - ../basic/solution
  - naive
  - file: src/deposits/alipay/holds.ts
    find: "  if (operation.amount !== toYuan(booking.deposit.amountFen)) return;\n"
    replace: ""
  - file: src/deposits/alipay/holds.ts
    find: "import { toYuan } from '../../money.js';\n"
    replace: ""
  - file: README.md
    find: "## Conventions\n"
    replace: |
      ## Alipay

      A renter can have the deposit frozen in Alipay instead. `POST /bookings/:reference/deposit/alipay` returns
      `{order_string}`, which our app passes to the Alipay app. The booking is confirmed by Alipay's notification, or by
      `POST /bookings/:reference/deposit/alipay/refresh`, which queries Alipay and returns the booking. The `hold`
      movement's reference is the `auth_no`. The `ALIPAY_*` variables are in `src/settings.ts`.

      ## Conventions
solution:
  - solution
  - file: src/settings.ts
    find: "    publicKey: env.ALIPAY_PUBLIC_KEY,\n"
    replace: |2
          publicKey: env.ALIPAY_PUBLIC_KEY,
          pollMs: Number(env.ALIPAY_POLL_MS ?? 3000),
          paymentTimeoutMs: Number(env.ALIPAY_PAYMENT_TIMEOUT_MS ?? 900_000),
          gatewayTimeoutMs: Number(env.ALIPAY_GATEWAY_TIMEOUT_MS ?? 10_000),
  - file: src/server.ts
    find: "import { settings }"
    replace: "import { pollDeposits } from './deposits/poller.js';\nimport { settings }"
  - file: src/server.ts
    find: "\nserve("
    replace: "\nvoid pollDeposits();\nserve("
  - file: src/store.ts
    find: "{ alipayOrders: 1 });"
    replace: "{ 'alipay.orderNo': 1 });\n  await bookings.createIndex({ 'deposit.status': 1 });"
  - file: src/bookings/booking.ts
    find: "'none' | 'held' | 'settled'"
    replace: "'none' | 'pending' | 'held' | 'settling' | 'settled'"
  - file: src/bookings/booking.ts
    find: "The `out_order_no` of each order string that was issued. */\n  alipayOrders?: string[];"
    replace: "The latest freeze order. */\n  alipay?: { orderNo: string; startedAt: Date; isAbandoned: boolean };"
  - file: src/bookings/routes.ts
    find: "  return c.json(presentBooking(await takeBack(booking, charges)));"
    replace: |2-
        const returned = await takeBack(booking, charges);
        return c.json(presentBooking(returned), returned.deposit.status === 'settling' ? 202 : 200);
  - file: src/bookings/routes.ts
    find: "  return c.json(presentBooking(await cancel(booking)));"
    replace: |2-
        const cancelled = await cancel(booking);
        return c.json(presentBooking(cancelled), cancelled.deposit.status === 'settling' ? 202 : 200);
  - file: src/deposits/card.ts
    find: "'card', approval_code)"
    replace: "'card', approval_code, { 'deposit.status': 'none' })"
  - file: src/deposits/alipay/routes.ts
    find: "{ getBooking }"
    replace: "{ getBooking, wrongState }"
  - file: src/deposits/alipay/routes.ts
    find: "{ handleNotification,"
    replace: "{ abandonHold, handleNotification,"
  - file: src/deposits/alipay/routes.ts
    find: "alipayRoutes.post('/alipay/notifications'"
    replace: |-
      alipayRoutes.post('/bookings/:reference/deposit/alipay/abandon', allow('renter', 'desk'), async (c) => {
        const booking = await getBooking(c.req.param('reference'), c.var.caller);
        const outcome = await abandonHold(booking);
        if (outcome === 'not-pending') wrongState(booking, 'abandon a deposit');
        return c.json(presentBooking(await getBooking(booking._id, c.var.caller)), outcome === 'confirmed' ? 200 : 202);
      });

      alipayRoutes.post('/alipay/notifications'
