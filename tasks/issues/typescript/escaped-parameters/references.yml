labelled-by: a language model
clarifications:
  - category: C4
    question: Does href have to change too?
    answer: >-
      Yes. It takes plain values, and must give an address from which match recovers them, also if they hold a slash, a
      question mark, a hash or a percent sign.
    evidence: README.md says that href is the inverse of match.
  - category: C1
    question: What happens with a broken escape, such as a lone percent sign?
    answer: match must not throw. It may report that nothing matches.
    evidence: README.md says that match never throws.
  - category: C6
    question: Are wildcards decoded, and what becomes of their slashes?
    answer: >-
      They are decoded like parameters. The slashes between their segments stay slashes, in a match and in an address
      from href.
    evidence: README.md, under Patterns, and the test "builds an address".
  - category: C3
    question: Are paths escaped by the same rules as the query?
    answer: >-
      No. A plus sign in a path is a plus sign, and an escaped slash does not end a segment. A value is decoded only
      once.
    evidence: src/query.ts uses URLSearchParams, whose rules are those of forms and not of paths.
plan:
  - goal: Give plain values from match.
    location:
      - src/path.ts
      - src/router.ts
    approach: Percent-decode each part after the path is split, and give no match if a part cannot be decoded.
    constraints:
      - match never throws.
      - The query is read as before.
    validation:
      - Parameters and wildcards are decoded once, and an escaped slash stays in its value.
      - A lone percent sign does not throw.
  - goal: Keep href the inverse of match.
    location:
      - src/path.ts
    approach: Percent-encode each value as a path is filled in, keeping the slashes between the segments of a wildcard.
    constraints:
      - Addresses with ordinary values do not change.
    validation:
      - Values with delimiters and percent signs survive href followed by match.
