id: issues/java/night-before-closure
extends: ../../recipes/maven/recipe.yml
instruction: request.md
repository: [../library]
issue:
  kind: fix
  tests: [hidden]
  fail-to-pass:
    - doorsign.OvernightClosureTest.theNightBeforeAClosureRunsToItsEnd
    - doorsign.OvernightClosureTest.aClosedNightDoesNotOpenAtMidnight
    - doorsign.OvernightClosureTest.openTimeCountsWholeNights
    - doorsign.OvernightClosureTest.theNextOpeningAgrees
  pass-to-pass: { file: ../passing.txt }
solution:
  - file: src/main/java/doorsign/Schedule.java
    find: |2
          return !closures.contains(date) && intervalsAround(date).stream().anyMatch(open -> open.contains(time));
    replace: |2
          return intervalsAround(date).stream().anyMatch(open -> open.contains(time));
  - file: src/main/java/doorsign/Schedule.java
    find: |2
              .filter(date -> !closures.contains(date))
  - file: src/main/java/doorsign/Schedule.java
    find: |2
            if (closures.contains(date)) {
              continue;
            }
  - file: src/main/java/doorsign/Schedule.java
    find: |2
        private List<Interval> intervalsOn(LocalDate date) {
    replace: |2
        private List<Interval> intervalsOn(LocalDate date) {
          if (closures.contains(date)) {
            return List.of();
          }
mutants:
  - name: literal
    description: Only isOpen keeps the night before a closure, and a closed night still opens at midnight.
    fails: [resolved]
    changes:
      - file: src/main/java/doorsign/Schedule.java
        find: |2
            private List<Interval> intervalsOn(LocalDate date) {
              if (closures.contains(date)) {
                return List.of();
              }
        replace: |2
            private List<Interval> intervalsOn(LocalDate date) {
      - file: src/main/java/doorsign/Schedule.java
        find: |2
                  .datesUntil(horizon(today))
        replace: |2
                  .datesUntil(horizon(today))
                  .filter(date -> !closures.contains(date))
      - file: src/main/java/doorsign/Schedule.java
        find: |2
                Interval day = new Interval(date.atStartOfDay(), date.plusDays(1).atStartOfDay());
        replace: |2
                if (closures.contains(date)) {
                  continue;
                }
                Interval day = new Interval(date.atStartOfDay(), date.plusDays(1).atStartOfDay());
      - file: src/main/java/doorsign/Schedule.java
        find: |2
              return intervalsAround(date).stream().anyMatch(open -> open.contains(time));
        replace: |2
              List<Interval> intervals = closures.contains(date) ? intervalsOn(date.minusDays(1)) : intervalsAround(date);
              return intervals.stream().anyMatch(open -> open.contains(time));
