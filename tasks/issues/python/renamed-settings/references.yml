labelled-by: a language model
clarifications:
  - category: C1
    question: Do former names apply to files as well as to the environment?
    answer: Yes. A file may use them, and they are not reported as unknown there. Other unknown names still are.
    evidence: README.md says that each kind of source supports every option of a field.
  - category: C2
    question: What wins if an earlier source has the new name and a later one has a former name?
    answer: The later source. The new name wins only within one source, wherever it stands in a file.
    evidence: README.md says that a later source always overrides an earlier one.
  - category: C4
    question: Which origin is reported for a value that was given under a former name?
    answer: The variable or line that was really set, both in problems and in explain().
    evidence: README.md says that a problem gives the place to correct it.
  - category: C5
    question: Which kinds of field take formerly?
    answer: All of them, as a keyword option like default and secret.
    evidence: The kinds in src/dialset/fields.py pass their common options on to Field.
plan:
  - goal: Let any field declare its former names.
    location:
      - src/dialset/fields.py
      - README.md
    approach: Add formerly to the options of Field, empty by default, and document it.
    constraints:
      - Existing schemas need no change.
    validation:
      - Integer and List both accept the option.
  - goal: Read a setting under any of its names.
    location:
      - src/dialset/schema.py
    approach: >-
      Ask each source for the current and former names. Choose one entry for each setting within that source, preferring
      the current name, before laying it over the earlier sources.
    constraints:
      - An entry keeps its origin.
      - Only the value that wins is parsed.
    validation:
      - A former name works in a file and in the environment.
      - A former variable overrides the new name in an earlier file.
