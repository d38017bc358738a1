package doorsign;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Objects;

/** A stretch of opening time. It runs past midnight if its end is not after its start. */
public record Span(LocalTime start, LocalTime end) implements Comparable<Span> {
  private static final Comparator<Span> ORDER = Comparator.comparing(Span::start).thenComparing(Span::end);

  public Span {
    Objects.requireNonNull(start, "start");
    Objects.requireNonNull(end, "end");
  }

  /** Reads a span such as {@code 09:00-17:30}. */
  public static Span parse(String text) {
    String[] times = text.split("-", -1);
    if (times.length != 2) {
      throw new IllegalArgumentException("Not a span: \"" + text + "\"");
    }
    try {
      return new Span(LocalTime.parse(times[0].strip()), LocalTime.parse(times[1].strip()));
    } catch (DateTimeParseException cause) {
      throw new IllegalArgumentException("Not a span: \"" + text + "\"", cause);
    }
  }

  Interval on(LocalDate date) {
    LocalDate endDate = end.isAfter(start) ? date : date.plusDays(1);
    return new Interval(date.atTime(start), endDate.atTime(end));
  }

  @Override
  public int compareTo(Span other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return start + "-" + end;
  }
}
