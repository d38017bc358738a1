labelled-by: a language model
clarifications:
  - category: C3
    question: Where can orders be kept so that a later request finds them?
    answer: >-
      In store(). A variable of a module is not enough: Next.js can load a module once for each route, and it would not
      survive a restart.
    evidence: lib/store.js, and README.md, under Conventions.
  - category: C3
    question: When must an order be checked for having been served?
    answer: >-
      After the last await on Alipay, and with no await before it is marked. The mark and the read belong in one transaction,
      which must be synchronous.
    evidence: README.md, under Conventions, and transaction in lib/journal.js.
  - category: C5
    question: How is an unknown key distinguished from a missing one?
    answer: >-
      findPartner returns undefined for no key and throws 401 for an unknown one. requirePartner throws the 403, which is
      still needed with no Alipay account and for shopping lists.
    evidence: lib/access.js.
  - category: C5
    question: How does a 402 get its header and its cache rule?
    answer: >-
      As a thrown Problem with headers, to which route adds the PRIVATE ones. The 200 must add PRIVATE itself, or the
      CDN could serve it to others.
    evidence: Problem and route in lib/http.js.
  - category: C4
    question: Can the bill be signed as the SDK signs a request?
    answer: >-
      No. It is signed with node:crypto, with the bare base64 key loaded as PKCS#8. Titles have Chinese in them, so both the
      signed text and the header's JSON must be encoded as UTF-8.
    evidence: The recipe in README.md has such a title, and the SDK does not implement the headers.
plan:
  - goal: Bill a caller who has no key.
    location:
      - app/v1/recipes/[slug]/route.js
      - lib/alipay/client.js
      - lib/alipay/headers.js
      - lib/alipay/paywall.js
      - lib/orders.js
    approach: >-
      When there is an Alipay account and no partner, store an order with the current price and a deadline, and throw a
      402 with the signed bill.
    constraints:
      - The account is read when a request comes, not at build.
      - The bill has no ingredient or step.
    validation:
      - Alipay accepts the bill and takes the recipe's price.
      - Free recipes and partners' reads are as before.
  - goal: Verify a proof against its order.
    location:
      - lib/alipay/headers.js
      - lib/alipay/gateway.js
      - lib/alipay/paywall.js
    approach: >-
      Decode and validate the header, have Alipay verify it, and compare the reply with the stored order and the requested
      recipe.
    constraints:
      - The amount is compared as a string with the order's, not with the current price.
      - A malformed proof gets a new bill, not a server error.
    validation:
      - A proof does not buy another recipe of the same price, and still buys its own.
  - goal: Serve each paid read once.
    location:
      - lib/orders.js
      - lib/alipay/paywall.js
    approach: >-
      Confirm the fulfilment, mark the order fulfilled and call recordRead in one transaction, and respond with
      Payment-Validation.
    constraints:
      - Reuse is detected by the order's state, not by the header's text.
    validation:
      - A spent proof is rejected however it is encoded, and one read is recorded with the trade_no.
