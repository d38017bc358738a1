id: issues/typescript/optional-parameter
extends: ../../recipes/node/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: feature
  tests: [hidden]
  fail-to-pass:
    - test/optional.test.ts.matches with and without the parameter
    - test/optional.test.ts.is allowed only at the end
    - test/optional.test.ts.href builds both forms
    - test/optional.test.ts.a tie with either form is refused
    - test/optional.test.ts.ranks as a parameter
    - test/optional.test.ts.can be mounted
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/pattern.ts
    find: |2
        text: string;
    replace: |2
        text: string;
        optional?: boolean;
  - file: src/pattern.ts
    find: |2
        const names = segments.filter(({ kind }) => kind !== 'word').map(({ text }) => text);
    replace: |2
        if (segments.slice(0, -1).some(({ optional }) => optional)) {
          throw new RouteError(`"${pattern}" goes on after an optional parameter`);
        }
        const names = segments.filter(({ kind }) => kind !== 'word').map(({ text }) => text);
  - file: src/pattern.ts
    find: |2
        const name = part.slice(1);
    replace: |2
        if (part.startsWith(':') && part.endsWith('?') && NAME.test(part.slice(1, -1))) {
          return { kind: 'parameter', text: part.slice(1, -1), optional: true };
        }
        const name = part.slice(1);
  - file: src/path.ts
    find: "[index, { kind, text }]"
    replace: "[index, { kind, text, optional }]"
  - file: src/path.ts
    find: "if (part === undefined) return undefined;"
    replace: "if (part === undefined) return optional ? params : undefined;"
  - file: src/path.ts
    find: |2
        const parts = segments.map(({ kind, text }) => {
    replace: |2
        const given = segments.filter(({ optional, text }) => !optional || params[text]);
        const parts = given.map(({ kind, text }) => {
  - file: src/precedence.ts
    find: "match the same paths, so that neither could be preferred"
    replace: "match some path in the same way, so that neither could be preferred"
  - file: src/precedence.ts
    find: |2
        return shapeOf(a) === shapeOf(b);
    replace: |2
        return formsOf(a).some((one) => formsOf(b).some((other) => shapeOf(one) === shapeOf(other)));
  - file: src/precedence.ts
    find: |
      function shapeOf(segments: Segment[]): string {
    replace: |
      /** The segments with, and if it is optional without, the last one. */
      function formsOf(segments: Segment[]): Segment[][] {
        return segments.at(-1)?.optional ? [segments, segments.slice(0, -1)] : [segments];
      }

      function shapeOf(segments: Segment[]): string {
  - file: README.md
    find: "Empty segments are ignored"
    replace: |-
      The last parameter may be optional, as in `/posts/:page?`. Such a route stands for both `/posts` and `/posts/:page`.

      Empty segments are ignored
mutants:
  - name: literal
    description: Both forms match, but href still needs the parameter, and a tie with the short form goes unnoticed.
    fails: [resolved]
    changes:
      - file: src/path.ts
        find: |2
            const given = segments.filter(({ optional, text }) => !optional || params[text]);
            const parts = given.map(({ kind, text }) => {
        replace: |2
            const parts = segments.map(({ kind, text }) => {
      - file: src/precedence.ts
        find: |2
            return formsOf(a).some((one) => formsOf(b).some((other) => shapeOf(one) === shapeOf(other)));
        replace: |2
            return shapeOf(a) === shapeOf(b);
      - file: src/precedence.ts
        find: |
          /** The segments with, and if it is optional without, the last one. */
          function formsOf(segments: Segment[]): Segment[][] {
            return segments.at(-1)?.optional ? [segments, segments.slice(0, -1)] : [segments];
          }

          function shapeOf(segments: Segment[]): string {
        replace: |
          function shapeOf(segments: Segment[]): string {
