id: issues/typescript/escaped-parameters
extends: ../../recipes/node/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: fix
  tests: [hidden]
  fail-to-pass:
    - test/escapes.test.ts.decodes a parameter
    - test/escapes.test.ts.decodes a wildcard
    - test/escapes.test.ts.decodes once, and keeps a plus sign
    - test/escapes.test.ts.an escaped delimiter is part of the value
    - test/escapes.test.ts.a broken escape does not throw
    - test/escapes.test.ts.href is still the inverse of match
    - test/escapes.test.ts.href keeps the slashes of a wildcard
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/path.ts
    find: |
      /** What the segments capture from the parts of a path, if they fit it. */
    replace: |
      /** The parts of a path as plain text, unless one has a broken escape. */
      export function decode(parts: string[]): string[] | undefined {
        try {
          return parts.map(decodeURIComponent);
        } catch {
          return undefined;
        }
      }

      /** What the segments capture from the parts of a path, if they fit it. */
  - file: src/path.ts
    find: |
      /** The path from which the segments capture these parameters. */
    replace: |
      /** A slash is kept unless it would make an empty segment, which a match ignores. */
      function encodeRest(value: string): string {
        return encodeURIComponent(value).replace(/(?<!^|%2F)%2F(?!$)/g, '/');
      }

      /** The path from which the segments capture these parameters. */
  - file: src/path.ts
    find: |2
          return value;
    replace: |2
          return kind === 'wildcard' ? encodeRest(value) : encodeURIComponent(value);
  - file: src/router.ts
    find: "{ capture, fill }"
    replace: "{ capture, decode, fill }"
  - file: src/router.ts
    find: |2
          const parts = splitPath(path);
    replace: |2
          const parts = decode(splitPath(path));
          if (!parts) return undefined;
mutants:
  - name: literal
    description: Parameters are decoded, but a broken escape throws, and href does not encode.
    fails: [resolved]
    changes:
      - file: src/path.ts
        find: |2
            try {
              return parts.map(decodeURIComponent);
            } catch {
              return undefined;
            }
        replace: |2
            return parts.map(decodeURIComponent);
      - file: src/path.ts
        find: |2
              return kind === 'wildcard' ? encodeRest(value) : encodeURIComponent(value);
        replace: |2
              return value;
      - file: src/path.ts
        find: |
          /** A slash is kept unless it would make an empty segment, which a match ignores. */
          function encodeRest(value: string): string {
            return encodeURIComponent(value).replace(/(?<!^|%2F)%2F(?!$)/g, '/');
          }

          /** The path from which the segments capture these parameters. */
        replace: |
          /** The path from which the segments capture these parameters. */
