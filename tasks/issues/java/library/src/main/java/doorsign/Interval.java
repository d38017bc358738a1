package doorsign;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;

/** The moments from {@code start} up to, but not including, {@code end}. */
record Interval(LocalDateTime start, LocalDateTime end) {
  boolean contains(LocalDateTime time) {
    return !time.isBefore(start) && time.isBefore(end);
  }

  /** The part that is also in {@code other}. It contains no moment if they do not meet. */
  Interval within(Interval other) {
    return new Interval(start.isAfter(other.start) ? start : other.start, end.isBefore(other.end) ? end : other.end);
  }

  /** How much of this interval lies in at least one of the others. */
  Duration coveredBy(List<Interval> others) {
    Duration total = Duration.ZERO;
    Interval rest = this;
    for (Interval other : others.stream().sorted(Comparator.comparing(Interval::start)).toList()) {
      Interval part = other.within(rest);
      if (part.start.isBefore(part.end)) {
        total = total.plus(Duration.between(part.start, part.end));
        rest = new Interval(part.end, end);
      }
    }
    return total;
  }
}
