id: issues/java/special-hours
extends: ../../recipes/maven/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: feature
  tests: [hidden]
  fail-to-pass:
    - doorsign.SpecialHoursTest.replaceTheWeeklyHoursOfOneDate
    - doorsign.SpecialHoursTest.countInEveryQuery
    - doorsign.SpecialHoursTest.areFoundHoweverFarOff
    - doorsign.SpecialHoursTest.loseToAClosure
    - doorsign.SpecialHoursTest.surviveTheTextForm
    - doorsign.SpecialHoursTest.arePartOfTheValue
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/main/java/doorsign/Schedule.java
    find: |
      import java.util.SortedSet;
    replace: |
      import java.util.SortedMap;
      import java.util.SortedSet;
      import java.util.TreeMap;
  - file: src/main/java/doorsign/Schedule.java
    find: |2
        private final SortedSet<LocalDate> closures;
    replace: |2
        private final SortedMap<LocalDate, List<Span>> dates = new TreeMap<>();
        private final SortedSet<LocalDate> closures;
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          closures = new TreeSet<>(builder.closures);
    replace: |2
          builder.dates.forEach((date, spans) -> dates.put(date, List.copyOf(spans)));
          closures = new TreeSet<>(builder.closures);
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          closures.forEach(builder::closedOn);
    replace: |2
          dates.forEach((date, spans) -> builder.openOn(date, spans.toArray(Span[]::new)));
          closures.forEach(builder::closedOn);
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          return last.plusDays(8);
    replace: |2
          if (!dates.isEmpty() && dates.lastKey().isAfter(last)) {
            last = dates.lastKey();
          }
          return last.plusDays(8);
  - file: src/main/java/doorsign/Schedule.java
    find: "week.getOrDefault(date.getDayOfWeek(), List.of())"
    replace: "dates.getOrDefault(date, week.getOrDefault(date.getDayOfWeek(), List.of()))"
  - file: src/main/java/doorsign/Schedule.java
    find: |2
        SortedSet<LocalDate> closures() {
    replace: |2
        SortedMap<LocalDate, List<Span>> dates() {
          return Collections.unmodifiableSortedMap(dates);
        }

        SortedSet<LocalDate> closures() {
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          return other instanceof Schedule that && week.equals(that.week) && closures.equals(that.closures);
    replace: |2
          return other instanceof Schedule that
              && week.equals(that.week)
              && dates.equals(that.dates)
              && closures.equals(that.closures);
  - file: src/main/java/doorsign/Schedule.java
    find: "Objects.hash(week, closures)"
    replace: "Objects.hash(week, dates, closures)"
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          private final SortedSet<LocalDate> closures = new TreeSet<>();
    replace: |2
          private final Map<LocalDate, SortedSet<Span>> dates = new TreeMap<>();
          private final SortedSet<LocalDate> closures = new TreeSet<>();
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          /** Cancels the spans of one date. */
    replace: |2
          /** Adds spans to one date, on which the weekly ones then do not apply. */
          public Builder openOn(LocalDate date, Span... spans) {
            if (spans.length == 0) {
              throw new IllegalArgumentException("No spans for " + date);
            }
            dates.computeIfAbsent(date, key -> new TreeSet<>()).addAll(List.of(spans));
            return this;
          }

          /** Cancels the spans of one date. */
  - file: src/main/java/doorsign/ScheduleText.java
    find: |2
          schedule.closures().forEach(date -> rules.add(date + " " + CLOSED));
    replace: |2
          schedule.dates().forEach((date, spans) -> rules.add(date + " " + formatSpans(spans)));
          schedule.closures().forEach(date -> rules.add(date + " " + CLOSED));
  - file: src/main/java/doorsign/ScheduleText.java
    find: |2
            throw new IllegalArgumentException("Not a day: \"" + words[0] + "\"");
    replace: |2
            builder.openOn(parseDate(words[0]), parseSpans(words[1]));
  - file: README.md
    find: |
      ## Closures
    replace: |
      ## Special hours

      `openOn` gives a date its own spans instead of the weekly ones. As text: `2026-12-24 08:00-12:00`.

      ## Closures
mutants:
  - name: literal
    description: The hours apply, but the text form and copies drop them, and nextOpening misses distant ones.
    fails: [resolved]
    changes:
      - file: src/main/java/doorsign/ScheduleText.java
        find: |2
              schedule.dates().forEach((date, spans) -> rules.add(date + " " + formatSpans(spans)));
      - file: src/main/java/doorsign/Schedule.java
        find: |2
              dates.forEach((date, spans) -> builder.openOn(date, spans.toArray(Span[]::new)));
      - file: src/main/java/doorsign/Schedule.java
        find: |2
              if (!dates.isEmpty() && dates.lastKey().isAfter(last)) {
                last = dates.lastKey();
              }
