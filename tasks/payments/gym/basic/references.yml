labelled-by: a language model
clarifications:
  - category: C5
    question: What makes the order paid and issues its pass?
    answer: >-
      The CompleteOrder action alone, called from another class in app/Actions. It throws 409 for an order that is not
      unpaid, so a repeated notification must be noticed before it.
    evidence: README.md, under Conventions, and app/Actions/CompleteOrder.php.
  - category: C3
    question: How are two copies of a notification kept from racing?
    answer: >-
      By checking and changing inside the order's exclusively, since SQLite ignores lockForUpdate. That locks the whole
      database, so alipay.trade.create is called outside it.
    evidence: README.md, under Conventions, and exclusively in app/Models/Order.php.
  - category: C4
    question: Can a response be decoded and encoded again to check its signature?
    answer: >-
      No. PHP's encoding changes escapes and spacing, so the inner object must be cut from the raw body. The bare keys
      also need PEM lines before openssl reads them.
    evidence: >-
      The instruction has sign cover the exact bytes, and json_encode escapes slashes and non-ASCII text by default.
  - category: C3
    question: Can the notification's route use the order parameter, as the others do?
    answer: >-
      No. That binding looks the order up for the signed-in user, and Alipay has no token. The route stays outside auth,
      and finds the order by a stored out_trade_no.
    evidence: Route::bind in app/Providers/RouteServiceProvider.php, and routes/api.php.
  - category: C6
    question: How does the order's total become total_amount?
    answer: >-
      total_cents is whole cents, and Yuan::format gives the string with no floats. The plan's present price is not
      used.
    evidence: README.md, under Conventions, and app/Actions/PlaceOrder.php.
plan:
  - goal: Sign calls to Alipay, and verify what it sends.
    location:
      - config/alipay.php
      - app/Alipay/Signer.php
      - app/Alipay/Gateway.php
    approach: >-
      Write RSA2 signing and verifying with openssl, and a client that posts the form and returns only a signed,
      accepted response.
    constraints:
      - Only config/ calls env().
      - charset is in the URL's query, and the signature covers it.
      - A request's signature covers sign_type, and a notification's does not.
    validation:
      - The gateway accepts a signed call, and the existing tests pass with no Alipay account.
  - goal: Create a trade for the member.
    location:
      - app/Actions/OpenAlipayTrade.php
      - app/Models/AlipayTrade.php
      - database/migrations/2026_05_11_000000_create_alipay_trades_table.php
      - app/Http/Controllers/AlipayController.php
      - routes/api.php
    approach: Store a trade number for the unpaid order, and call alipay.trade.create with the stored total and buyer.
    constraints:
      - Rejections are thrown as ApiError.
      - A member with no alipay_user_id causes no call.
    validation:
      - A buyer or an amount in the request changes nothing, and a request after a 502 works.
  - goal: Complete the order from the notification.
    location:
      - app/Actions/ApplyAlipayStatus.php
      - app/Http/Controllers/AlipayController.php
      - routes/api.php
    approach: Verify the form, find its trade, and for a paid status call CompleteOrder once under the lock.
    constraints:
      - The acknowledgement is the bare word success, outside the JSON envelope.
    validation:
      - A repeat issues no second pass, and a forged or WAIT_BUYER_PAY notification issues none.
  - goal: Pay on the order page.
    location:
      - miniprogram/pages/order/order.js
      - miniprogram/pages/order/order.axml
    approach: >-
      Get a trade through lib/api.js, open my.tradePay, and poll the order while it is unpaid and the page is shown.
    constraints:
      - The status shown comes only from the server.
      - The timer stops when the page is hidden or unloaded.
    validation:
      - After a false 9000 the page stays unpaid, and after 8000 and a late payment it turns paid.
