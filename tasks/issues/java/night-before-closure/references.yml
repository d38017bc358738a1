labelled-by: a language model
clarifications:
  - category: C2
    question: Which hours does a closure cancel when spans run past midnight?
    answer: All of each span that starts on the closed date, and nothing of a span that started the day before.
    evidence: README.md says that a span belongs, all of it, to the day on which it starts.
  - category: C1
    question: If the Friday is closed instead, is the bar open at one on Saturday morning?
    answer: No. That hour is part of the cancelled Friday night. Saturday evening is not affected.
    evidence: README.md says that closedOn cancels the spans of a date.
  - category: C1
    question: Is isOpen the only query to correct?
    answer: No. openTime and nextOpening must treat the same moments as open.
    evidence: README.md, under Conventions, says that the three queries agree about every moment.
  - category: C6
    question: Is the bar still open at exactly two?
    answer: No. A span excludes its end, also on a closed date.
    evidence: README.md, under Spans, and Interval.contains.
plan:
  - goal: Make a closure cancel the spans that start on its date, in every query.
    location:
      - src/main/java/doorsign/Schedule.java
    approach: >-
      Give a closed date no intervals at the one place where spans become intervals, and drop the checks of the calendar
      date from isOpen, nextOpening and openTime.
    constraints:
      - The public API and the text form stay as they are.
      - Overlapping hours are still counted once.
    validation:
      - With Saturday closed, the bar is open at 01:00 on Saturday, and the weekend has six open hours.
      - With Friday closed, it is shut at 01:00 on Saturday, and next opens at 20:00.
