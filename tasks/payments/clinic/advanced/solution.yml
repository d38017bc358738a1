solution:
  - solution
  # The return and quit handlers only redirect.
  - file: src/Http/Checkout.php
    find: |2
              // The patient need not wait for the notification.
              if (Merchant::isSignedForm($request->query)) {
                  Payments::markPaid($request->query['out_trade_no'], $request->query['trade_no']);
              }
    replace: "        // Even a signed query has no trade_status, so it does not settle the payment.\n"
  - file: src/Http/Checkout.php
    find: |2
              $appointment = Appointments::visibleTo($request->account(), $code);
              Db::run("DELETE FROM alipay_payments WHERE appointment_id = ? AND state = 'pending'", [$appointment->id]);
    replace: "        // The trade is still open at Alipay, so the payment stays pending.\n"
  - file: src/Http/Checkout.php
    find: "use Clinic\\Alipay\\Merchant;\n"
    replace: ""
  - file: src/Http/Checkout.php
    find: "use Clinic\\Db;\n"
    replace: ""

  - file: config/routes.php
    find: "Checkout::handleNotification(...),\n"
    replace: |
      Checkout::handleNotification(...),
          'POST /api/appointments/{code}/refund' => Refunding::refundFromApi(...),
          'POST /appointments/{code}/refund' => Refunding::refundFromPage(...),

  - file: src/Desk.php
    find: "namespace Clinic;\n"
    replace: "namespace Clinic;\n\nuse Clinic\\Alipay\\Payments;\n"
  - file: src/Desk.php
    find: Appointments::confirm($appointment->id, $method, $claimNumber);
    replace: |-
      $confirm = fn () => Appointments::confirm($appointment->id, $method, $claimNumber);
              Payments::runAfterClosing($appointment->id, $confirm);

  - file: src/Http/Api.php
    find: "use Clinic\\Accounts;\n"
    replace: "use Clinic\\Accounts;\nuse Clinic\\Alipay\\Payments;\n"
  - file: src/Http/Api.php
    find: "account(), $code);\n\n"
    replace: "account(), $code);\n        Payments::pollTrade($appointment->id);\n\n"
  - file: src/Http/Api.php
    find: Appointments::cancel($appointment->id);
    replace: Payments::runAfterClosing($appointment->id, fn () => Appointments::cancel($appointment->id));
  - file: src/Http/Api.php
    find: "$appointment->fee,\n"
    replace: "$appointment->fee,\n            'alipay' => Payments::getLabel($appointment),\n"

  - file: src/Http/Pages.php
    find: "use Clinic\\Accounts;\n"
    replace: "use Clinic\\Accounts;\nuse Clinic\\Alipay\\Payments;\nuse Clinic\\Appointment;\n"
  - file: src/Http/Pages.php
    find: |
      $appointment = Appointments::visibleTo($account, $code);

              return Response::page('appointment', [
                  'account' => $account,
                  'appointment' => $appointment,
                  'receipts' => Receipts::of($appointment),
              ]);
    replace: |
      $id = Appointments::visibleTo($account, $code)->id;
              Payments::pollTrade($id);

              return Response::page('appointment', Appointments::locked($id, fn (Appointment $appointment) => [
                  'account' => $account,
                  'appointment' => $appointment,
                  'receipts' => Receipts::of($appointment),
                  'alipay' => Payments::getLabel($appointment),
              ]));
  - file: src/Http/Pages.php
    find: Appointments::cancel($appointment->id);
    replace: Payments::runAfterClosing($appointment->id, fn () => Appointments::cancel($appointment->id));

  - file: templates/appointment.php
    find: "</dl>\n"
    replace: |2
          <dt>Alipay</dt>
          <dd id="alipay"><?= e($alipay) ?></dd>
      </dl>

      <?php if ($account->isReception() && $appointment->status === 'confirmed' && $alipay === 'paid'): ?>
          <form method="post" action="<?= e($appointment->path()) ?>/refund">
              <button>Refund</button>
          </form>
      <?php endif ?>
  - file: public/poll-appointment.js
    find: "await response.json();\n"
    replace: |
      await response.json();
          // This changes as the patient navigates to the cashier, which a reload would interrupt.
          document.getElementById('alipay').textContent = appointment.alipay;
