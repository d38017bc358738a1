id: issues/python/renamed-settings
extends: ../../recipes/pytest/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: feature
  tests: [hidden]
  fail-to-pass:
    - tests.test_former_names.test_reads_a_former_variable
    - tests.test_former_names.test_a_former_name_satisfies_a_required_setting
    - tests.test_former_names.test_the_new_variable_wins
    - tests.test_former_names.test_reads_a_former_name_in_a_file
    - tests.test_former_names.test_a_later_source_wins_under_either_name
    - tests.test_former_names.test_the_origin_is_the_variable_that_was_set
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/dialset/fields.py
    find: |2
          def __init__(self, *, default=REQUIRED, secret=False):
    replace: |2
          def __init__(self, *, default=REQUIRED, secret=False, formerly=()):
              self.formerly = tuple(formerly)
  - file: src/dialset/schema.py
    find: |2
              for source in sources:
                  found, mistakes = source.read(list(self.fields))
                  entries.update(found)
    replace: |2
              names = [spelling for name, field in self.fields.items() for spelling in (name, *field.formerly)]
              for source in sources:
                  found, mistakes = source.read(names)
                  for name, field in self.fields.items():
                      given = [found[spelling] for spelling in (name, *field.formerly) if spelling in found]
                      if given:
                          entries[name] = given[0]
  - file: README.md
    find: "A kind of your own"
    replace: |-
      `formerly` lists the old names of a setting. Every source accepts them, and within one source the new name wins.

      A kind of your own
mutants:
  - name: literal
    description: The new name wins everywhere, even over an old name in a later source.
    fails: [resolved]
    changes:
      - file: src/dialset/schema.py
        find: |2
                      for name, field in self.fields.items():
                          given = [found[spelling] for spelling in (name, *field.formerly) if spelling in found]
                          if given:
                              entries[name] = given[0]
        replace: |2
                      entries.update(found)
      - file: src/dialset/schema.py
        find: |2
                  return entries, problems
        replace: |2
                  for name, field in self.fields.items():
                      for former in field.formerly:
                          if former in entries:
                              entries.setdefault(name, entries[former])
                  return entries, problems
