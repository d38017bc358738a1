labelled-by: a language model
clarifications:
  - category: C4
    question: Must special hours be kept when a schedule is stored as text?
    answer: >-
      Yes. Parsing the formatted schedule gives an equal one. The syntax is free, and existing text reads and writes as
      before.
    evidence: README.md, under Text form.
  - category: C2
    question: What applies on a date that has both special hours and a closure?
    answer: The closure, in whichever order the two were given.
    evidence: README.md says that a closure always wins.
  - category: C1
    question: Which queries must know of special hours?
    answer: All three. nextOpening finds them even if they are months away and there are no weekly hours.
    evidence: README.md says "however far off", and that the queries agree.
  - category: C6
    question: Are special hours part of the value of a schedule?
    answer: Yes. They count for equality, and a copy made through toBuilder has them.
    evidence: README.md, under Conventions, and the comment on Schedule.toBuilder.
  - category: C6
    question: Do the spans of a date behave like weekly ones?
    answer: Yes. They may come in any order, and may run past midnight.
    evidence: README.md, under Spans, and Schedule.Builder.open.
plan:
  - goal: Let a date have its own spans.
    location:
      - src/main/java/doorsign/Schedule.java
    approach: >-
      Add openOn to the builder, keep sorted spans by date, and prefer them to the weekly spans. Extend the search of
      nextOpening past the last such date, and carry them through toBuilder, equals and hashCode.
    constraints:
      - A closure wins over special hours.
      - A built schedule shares no mutable state with its builder.
    validation:
      - All three queries follow the special hours, and other dates are unchanged.
      - A schedule with only one distant date reports it as its next opening.
  - goal: Store special hours in the text form.
    location:
      - src/main/java/doorsign/ScheduleText.java
      - README.md
    approach: Write a rule of a date and its spans for each special date, read such rules back, and document them.
    constraints:
      - The text of a schedule without special hours does not change.
      - Bad rules are still an IllegalArgumentException.
    validation:
      - A schedule with special hours equals the result of formatting and parsing it.
