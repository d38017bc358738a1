labelled-by: a language model
clarifications:
  - category: C2
    question: Is it enough to hide the quoted value?
    answer: >-
      No. No part of a secret may appear anywhere in the error, and the reason given for refusing a value often repeats
      all or part of it.
    evidence: README.md describes secret. The reasons of Integer and List quote their input.
  - category: C1
    question: Is loading the only operation that must keep the value out of its errors?
    answer: No. Settings.replace refuses bad text in the same way, and must keep secrets too.
    evidence: Settings.replace in src/dialset/settings.py.
  - category: C3
    question: Can the wording of every reason be controlled within the library?
    answer: No. Reasons also come from the standard library, and from kinds of field that applications define.
    evidence: Integer.parse calls int, Url.parse reads the port, and README.md invites subclasses of Field.
  - category: C4
    question: What must stay the same for callers?
    answer: >-
      One SettingsError lists every problem with its name and origin, and a setting that is not secret is still quoted
      with the reason.
    evidence: README.md, under Conventions, and tests/test_schema.py.
plan:
  - goal: Keep secret values out of every problem.
    location:
      - src/dialset/fields.py
      - src/dialset/schema.py
      - src/dialset/settings.py
    approach: >-
      Let the field word the message for refused text, with neither the text nor the reason if it is secret, and use
      that in both Schema.load and Settings.replace.
    constraints:
      - Messages about other settings do not change.
      - The original ValueError is not chained to the SettingsError.
    validation:
      - >-
        A bad secret URL, integer, list or custom field gives an error with its name and origin, and no part of its
        value.
      - The same holds for replace.
