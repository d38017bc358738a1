/** The only documentation that an agent receives about its simulator instance. Edits can change scores. */
export const CONTROLS_MANUAL = `Controls of a local Alipay. No real money moves. $ALIPAY_CONTROLS is this page's URL.

The API is at $ALIPAY_GATEWAY, and v3 (/v3/alipay/trade/pay) is on the same origin. It has alipay.trade.pay, precreate,
create, query, cancel, close, refund and fastpay.refund.query, and the methods named below. Over v3, "waiting for the
password" is status 400 with the code 10003. Notifications go only to a notify_url on http://127.0.0.1 or
http://localhost. Certificate mode is optional: $ALIPAY_APP_CERT, $ALIPAY_PUBLIC_CERT and $ALIPAY_ROOT_CERT contain PEM.

As at Alipay, charset belongs in the URL's query, and a response's signature covers its exact bytes. A new order number
has only letters, digits and underscores, and a subject has no /, = or &. sub_msg gives the reason for a rejection.

Show a payment code, for alipay.trade.pay. It works once.
  curl $ALIPAY_CONTROLS/buyer/codes -d '{"behaviour":"pay"}'
  behaviour: pay, password (the API returns 10003), insufficient-balance, expired
  curl $ALIPAY_CONTROLS/buyer/confirm -d '{"auth_code":"28..."}'     enter the password; or /buyer/decline

Scan or pay the qr_code of alipay.trade.precreate. A query finds no trade until it is scanned.
  curl $ALIPAY_CONTROLS/buyer/scan -d '{"qr_code":"https://qr.alipay.com/..."}'
  curl $ALIPAY_CONTROLS/buyer/pay -d '{"qr_code":"https://qr.alipay.com/..."}'
  /buyer/codes and /buyer/pay also accept "notification": "lose", or "hold" until POST /notifications/release.

Act as the Alipay app, for the signed order string of alipay.trade.app.pay or alipay.fund.auth.order.app.freeze.
  curl $ALIPAY_CONTROLS/buyer/app -d '{"order_string":"app_id=...&sign=..."}'     returns resultStatus, result, memo

Act as the browser, for alipay.trade.page.pay or wap.pay. A real browser works too. For a POST form, add its "body".
  curl $ALIPAY_CONTROLS/buyer/cashier -d '{"url":"http://.../gateway.do?..."}'     returns redirect_url

Act as my.tradePay, for the trade_no of alipay.trade.create. op_app_id is $ALIPAY_APP_ID, and any buyer_id of the form
2088 and 12 digits, or any buyer_open_id, is valid.
  curl $ALIPAY_CONTROLS/buyer/trade-pay -d '{"tradeNO":"20..."}'     returns resultCode
  These three also accept "action": "quit", and "notification".

A hold is captured by alipay.trade.pay with product_code PREAUTH_PAY and auth_no. See also
alipay.fund.auth.order.unfreeze, alipay.fund.auth.operation.detail.query and alipay.fund.auth.operation.cancel.

An agreement is signed by alipay.trade.app.pay with agreement_sign_params, and charged by alipay.trade.pay with
product_code GENERAL_WITHHOLDING: once a period, from 5 days before execute_time. See also alipay.user.agreement.query
and alipay.user.agreement.unsign.
  curl $ALIPAY_CONTROLS/buyer/deductions -d '{"agreement_no":"20...","behaviour":"wait"}'
  behaviour: pay, wait (the API returns 10003), insufficient-balance
  curl $ALIPAY_CONTROLS/buyer/settle -d '{"out_trade_no":"...","action":"pay"}'     end a waiting one; or "quit"
  curl $ALIPAY_CONTROLS/buyer/unsign -d '{"agreement_no":"20..."}'

Pay a 402 bill, for alipay.aipay.agent.payment.verify and alipay.aipay.agent.fulfillment.confirm.
  curl $ALIPAY_CONTROLS/buyer/agent -d '{"payment_needed":"eyJ..."}'     returns payment_proof for Payment-Proof

Read the state. Each accepts ?total_amount=12.30 or ?out_trade_no=...
  curl $ALIPAY_CONTROLS/trades        also /holds, /agreements, /calls, /ledger, /notifications, /faults
  A hold is selected by its amount and out_order_no, and an agreement by the order that it was signed with.

Move the gateway's clock, to expire orders and to have notifications sent again.
  curl $ALIPAY_CONTROLS/clock/advance -d '{"seconds":600}'
With total_amount or out_trade_no, only the matching trades and holds become older, and no notification is resent.
  curl $ALIPAY_CONTROLS/clock/advance -d '{"seconds":90000,"total_amount":"12.30"}'

Send a notification for an order, true or not, and see the application's response.
  curl $ALIPAY_CONTROLS/notifications -d '{"total_amount":"12.30","signature":"bad"}'
  signature: valid, bad, missing, altered; also trade_status, fields {name: value}, omit [name], copies
  notify_type: trade_status_sync, fund_auth_freeze, fund_auth_unfreeze, dut_user_sign, dut_user_unsign
  curl $ALIPAY_CONTROLS/notifications/replay -d '{"id":1}'

Inject faults. method (or "notification"), total_amount, out_trade_no and times are optional.
  curl $ALIPAY_CONTROLS/faults -d '{"kind":"unknown","effect":true,"method":"alipay.trade.pay","times":1}'
  kind: delay (ms, when), hold (when), lose-request, lose-reply, unknown (effect), refuse (sub_code),
        tamper (signature, fields, omit, effect)
  when: before or after the call takes effect. effect: whether it takes effect.
  For unknown, the effect can also be "late": it happens when the fault is released or deleted.
  curl -X POST $ALIPAY_CONTROLS/faults/1/release
  curl -X DELETE $ALIPAY_CONTROLS/faults/1
`;
