labelled-by: a language model
clarifications:
  - category: C3
    question: How is a waiting trade followed, and ALIPAY_POLL_MS kept, under Apache?
    answer: >-
      Requests run in parallel and share no memory, so the trade and the time of its next query belong in the database.
      A read of the order can then send the query, also after a restart.
    evidence: README.md, under Conventions, and bin/serve.
  - category: C3
    question: How can two requests share one trade, if Alipay may not be called under the lock?
    answer: >-
      Choose or store the waiting trade inside exclusively, and create it outside under that out_trade_no. Alipay gives
      the same trade for a repeated number.
    evidence: README.md, under Conventions. app/Actions/OpenAlipayTrade.php makes a new number for every request.
  - category: C4
    question: Does a rejected alipay.trade.close mean that the member has paid?
    answer: >-
      Not always. It is also rejected for a trade that is already closed, as after a lost response. A query tells the
      two apart.
    evidence: Alipay closes only a trade that is WAIT_BUYER_PAY.
  - category: C6
    question: How is a pass revoked?
    answer: By setting revoked_at on that order's pass. The column exists, and the model and the API already honour it.
    evidence: app/Models/Pass.php and app/Http/Resources/MemberResource.php.
  - category: C3
    question: Which existing code trusts what it should not?
    answer: >-
      The gateway class decodes a response without checking its signature, and the order page sets the status to paid on
      a resultCode of 9000.
    evidence: parseResponse in app/Alipay/Gateway.php, and pay in miniprogram/pages/order/order.js.
plan:
  - goal: Trust only signed responses, and distinguish unknown from rejected.
    location:
      - app/Alipay/Gateway.php
      - app/Alipay/GatewayResponse.php
      - config/alipay.php
    approach: >-
      Verify the raw inner object, apply the timeout, and classify each response as success, rejection or unknown.
    constraints:
      - Failed calls are logged with method and trade number, and no key.
    validation:
      - A query response signed with another key settles nothing.
  - goal: Keep one waiting trade for an order, and let the member cancel it.
    location:
      - app/Actions/OpenAlipayTrade.php
      - app/Actions/CloseAlipayTrade.php
      - app/Actions/CompleteOrder.php
      - app/Actions/CancelOrder.php
      - app/Models/Order.php
      - app/Http/Resources/OrderResource.php
      - routes/api.php
    approach: >-
      Reuse the waiting trade under the lock, and reject the desk and cancelling while there is one. Close it at Alipay,
      and query if that is not confirmed.
    constraints:
      - No call is made inside exclusively.
      - A create of unknown outcome leaves the trade waiting, even if its retry is rejected.
    validation:
      - Concurrent requests give one payable trade.
      - A member who pays during the close gets 409 and their pass.
  - goal: Settle from notifications and from queries on read.
    location:
      - app/Actions/ApplyAlipayStatus.php
      - app/Actions/QueryAlipayTrade.php
      - app/Models/AlipayTrade.php
      - app/Http/Controllers/OrderController.php
      - app/Http/Controllers/AlipayController.php
      - database/migrations/2026_06_15_000000_add_next_query_to_alipay_trades.php
    approach: >-
      Query when a read finds that the interval has passed. Send both kinds of report to one action that checks number
      and amount.
    constraints:
      - A paid trade is final, and only a waiting trade becomes closed.
      - A notification must have our app_id and seller_id.
    validation:
      - Concurrent copies issue one pass, and a lost notification is recovered by a read.
  - goal: Refund the whole payment once.
    location:
      - app/Actions/RefundOrder.php
      - app/Models/OrderStatus.php
      - app/Http/Controllers/AlipayController.php
      - routes/api.php
    approach: >-
      Use one out_request_no for the order, and confirm by fund_change or the refund query. Then set refunded, add the
      negative payment and revoke the pass, under the lock.
    constraints:
      - The route is among the desk's.
      - A rejection is 502 only if the refund query finds no refund.
      - The status is checked again under the lock.
    validation:
      - Concurrent retries enter one refund, and the member can no longer check in.
  - goal: Make the order page show only the server's status.
    location:
      - miniprogram/pages/order/order.js
      - miniprogram/pages/order/order.axml
    approach: Refresh the order after my.tradePay whatever it returns, and add the button that cancels a waiting trade.
    constraints:
      - The resultCode never sets the status.
    validation:
      - After 6004 and a lost notification, the page turns paid by itself.
