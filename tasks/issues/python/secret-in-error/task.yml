id: issues/python/secret-in-error
extends: ../../recipes/pytest/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: fix
  tests: [hidden]
  fail-to-pass:
    - tests.test_secret_errors.test_names_the_setting_but_not_its_value
    - tests.test_secret_errors.test_other_settings_are_still_quoted
    - tests.test_secret_errors.test_the_reason_does_not_repeat_the_value
    - tests.test_secret_errors.test_the_reason_does_not_repeat_a_part_of_the_value
    - tests.test_secret_errors.test_a_kind_of_ones_own_is_covered
    - tests.test_secret_errors.test_replace_is_covered
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/dialset/fields.py
    find: |2
          def show(self, value):
    replace: |2
          def complaint(self, text, error):
              """What to say of text that `parse` refused."""
              # A reason may quote any part of the text, so a secret gets none.
              return "cannot use its secret value" if self.secret else f"cannot use {text!r}: {error}"

          def show(self, value):
  - file: src/dialset/schema.py
    find: 'f"cannot use {entry.text!r}: {error}"'
    replace: "field.complaint(entry.text, error)"
  - file: src/dialset/settings.py
    find: 'f"cannot use {text!r}: {error}", "replace"'
    replace: 'self._fields[name].complaint(text, error), "replace"'
mutants:
  - name: literal
    description: Loading masks the quoted value, but the reason may repeat it, and replace() still quotes it.
    fails: [resolved]
    changes:
      - file: src/dialset/fields.py
        find: |2
                  # A reason may quote any part of the text, so a secret gets none.
                  return "cannot use its secret value" if self.secret else f"cannot use {text!r}: {error}"
        replace: |2
                  return f"cannot use {self.show(text)}: {error}"
      - file: src/dialset/settings.py
        find: 'self._fields[name].complaint(text, error), "replace"'
        replace: 'f"cannot use {text!r}: {error}", "replace"'
