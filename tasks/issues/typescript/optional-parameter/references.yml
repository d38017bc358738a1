labelled-by: a language model
clarifications:
  - category: C4
    question: What does href give when the optional parameter is left out?
    answer: >-
      The path without that segment, and no slash at its end. A required parameter that is missing is still an error.
    evidence: README.md says that href is the inverse of match.
  - category: C2
    question: May /posts or /posts/:id be added beside /posts/:page?, before or after it?
    answer: No. A route that ties with either the long or the short form is refused.
    evidence: README.md says that adding a route that would tie with another for some path is an error.
  - category: C1
    question: How does an optional parameter rank against other routes?
    answer: >-
      As a parameter does: after a word and before a wildcard, in whichever order the routes are added or mounted.
    evidence: README.md, under Rules.
  - category: C5
    question: Which error refuses an optional parameter that is not last?
    answer: A RouteError, thrown as the route is added, as for any bad pattern.
    evidence: README.md, under Rules, and the check for wildcards in parsePattern.
plan:
  - goal: Parse and match an optional last parameter.
    location:
      - src/pattern.ts
      - src/path.ts
    approach: >-
      Mark a parameter that ends in a question mark as optional, refuse it before the end, and let a path stop short of
      it.
    constraints:
      - It keeps the rank of a parameter.
    validation:
      - Both forms match, also when mounted, and a longer path does not.
  - goal: Keep the rules of href and of ties.
    location:
      - src/path.ts
      - src/precedence.ts
      - README.md
    approach: >-
      Leave out an optional segment that has no value when filling a path. Compare both forms of each pattern when
      looking for a tie, and document the syntax.
    constraints:
      - A missing required parameter still throws.
      - The order of routes still does not matter.
    validation:
      - href builds both forms.
      - A route that ties with either form is refused, in both orders.
