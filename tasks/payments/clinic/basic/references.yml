labelled-by: a language model
clarifications:
  - category: C6
    question: Can a receipt have the method alipay as the schema stands?
    answer: No. The column is an ENUM of cash and insurance, and a new migration must widen it.
    evidence: receipts in migrations/001_clinic.sql, and README.md, under Conventions.
  - category: C2
    question: If a patient starts again, which of their payments must still be recognized?
    answer: >-
      All of them. The cashier that they left can still be paid, so a new start must not overwrite the earlier
      out_trade_no, nor a quit delete it.
    evidence: A trade stays open at Alipay when the buyer goes to quit_url.
  - category: C5
    question: How does the notification confirm the appointment only once?
    answer: >-
      Inside Appointments::locked, it checks the state and calls Appointments::confirm, which writes the receipt and the
      message. confirm throws for an appointment that is not booked, and a repeat must still get success.
    evidence: src/Appointments.php, and README.md, under Conventions.
  - category: C4
    question: In what form do the keys and the parameters go into the cashier's URL?
    answer: >-
      The bare keys need PEM lines for openssl. Values are signed as they are and URL-encoded afterwards, the signature
      too. quit_url is inside biz_content, while the other two URLs are beside it.
    evidence: The instruction's extract from Alipay's manual. A base64 signature can hold + and /.
  - category: C3
    question: How can the page learn of a notification that comes after the patient is back?
    answer: >-
      It must poll, as nothing runs between requests. The appointment's API route accepts the page's cookie, so a script
      needs no token.
    evidence: README.md, under Conventions and API, and current in src/Http/Request.php.
plan:
  - goal: Build the signed URL of the cashier.
    location:
      - src/Alipay/Merchant.php
      - src/Alipay/Cashier.php
    approach: >-
      Keep the keys and RSA2 in one class, and build alipay.trade.wap.pay from the appointment's fee and code with the
      three URLs.
    constraints:
      - The fee stays a Money, never a float.
      - Settings are read when needed, so a clinic with no account still runs.
    validation:
      - The URL leads to a cashier for exactly the fee.
  - goal: Start payments, and confirm on the notification.
    location:
      - migrations/002_alipay.sql
      - src/Alipay/Payments.php
      - src/Http/Checkout.php
      - config/routes.php
    approach: >-
      Store a trade number for each start of a booked appointment. On a verified notification of a paid status, mark it
      paid and confirm under the lock.
    constraints:
      - >-
        Only the appointment's patient starts one: reception gets 403, and another patient 404.
      - The notification's route needs no sign-in.
    validation:
      - A repeated notification leaves one receipt and one message.
      - A forged one leaves the appointment booked.
  - goal: Take the patient to the cashier and back.
    location:
      - templates/appointment.php
      - public/poll-appointment.js
      - src/Http/Checkout.php
      - config/routes.php
    approach: >-
      Add a form that redirects to the cashier, return and quit routes that only redirect, and a script that reloads
      when the status changes.
    constraints:
      - Neither return nor quit changes anything.
      - The template prints through e().
    validation:
      - A patient who is back before the notification sees the page turn confirmed.
      - A payment made after quitting confirms the appointment.
