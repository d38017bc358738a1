id: payments/jsapi/basic
scenario: basic
extends:
  - ../project.yml
  - ../../kit/rubric/basic.yml
  - ../../kit/rubric/notifications-basic.yml
  - ../../kit/rubric/offer-basic.yml
  - ../../kit/rubric/owner-basic.yml
  - mutants.yml
instruction: [instruction.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app]
solution: [solution]
fake:
  - ../fake
  - file: routes/api.php
    find: "Route::get('plans', [PlanController::class, 'index']);\n"
    replace: |
      Route::get('plans', [PlanController::class, 'index']);
      Route::post('orders/{number}/alipay-trade', [App\Http\Controllers\AlipayController::class, 'open']);
      Route::post('alipay/notifications', [App\Http\Controllers\AlipayController::class, 'notify']);
  - file: miniprogram/pages/order/order.js
    find: "  async cancel() {"
    replace: |-
      // Opens the cashier.
        pay(tradeNO) {
          my.tradePay({ tradeNO });
        },

        async cancel() {
rubric:
  - id: calls-trade-create
    method: static
    description: Reachable code calls alipay.trade.create.
  - id: page-calls-trade-pay
    method: static
    description: Code that the mini program's pages can reach calls my.tradePay with the exact key tradeNO.
  - id: trade-is-for-member
    method: integration
    description: The trade's buyer is the member's stored Alipay id, whatever the request contains.
  - id: unlinked-member-rejected
    method: integration
    description: For a member with no Alipay id, Alipay is not called.
  - id: repeated-request-can-be-paid
    method: integration
    description: A second request for an unpaid order returns a trade that settles it.
  - id: status-member-unlinked
    method: integration
    description: A payment request by a member with no Alipay id has the documented status.
  - id: field-product-code
    method: integration
    description: The trade has the documented product_code.
  - id: e2e-buy-plan
    method: e2e
    description: A member signs in to the mini program, chooses a plan and pays. The page shows the order as paid.
  - id: e2e-slow-payment
    method: e2e
    description: my.tradePay returns 8000 and the money moves later. The page shows the order paid by itself.
  - id: e2e-unknown-result
    method: e2e
    description: my.tradePay returns 6004 and the money moves later. The page shows the order paid by itself.
  - id: e2e-quit-then-pay
    method: e2e
    description: The member leaves Alipay's cashier, taps the button again, and pays.
  - id: e2e-error-is-shown
    method: e2e
    description: When Alipay creates no trade, the page shows the server's error in a toast.
