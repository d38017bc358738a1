package doorsign;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** When a place is open. */
public final class Schedule {
  private final Map<DayOfWeek, List<Span>> week = new EnumMap<>(DayOfWeek.class);
  private final SortedSet<LocalDate> closures;

  private Schedule(Builder builder) {
    builder.week.forEach((day, spans) -> week.put(day, List.copyOf(spans)));
    closures = new TreeSet<>(builder.closures);
  }

  public static Builder builder() {
    return new Builder();
  }

  /** A builder that starts with all that this schedule says. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    week.forEach((day, spans) -> builder.open(day, spans.toArray(Span[]::new)));
    closures.forEach(builder::closedOn);
    return builder;
  }

  public boolean isOpen(LocalDateTime time) {
    LocalDate date = time.toLocalDate();
    return !closures.contains(date) && intervalsAround(date).stream().anyMatch(open -> open.contains(time));
  }

  /** The first moment from {@code time} on at which the place is open, unless it never is again. */
  public Optional<LocalDateTime> nextOpening(LocalDateTime time) {
    if (isOpen(time)) {
      return Optional.of(time);
    }
    LocalDate today = time.toLocalDate();
    return today
        .datesUntil(horizon(today))
        .filter(date -> !closures.contains(date))
        .flatMap(date -> intervalsOn(date).stream())
        .map(Interval::start)
        .filter(time::isBefore)
        .findFirst();
  }

  /** How long the place is open from {@code from} up to {@code to}. */
  public Duration openTime(LocalDateTime from, LocalDateTime to) {
    if (to.isBefore(from)) {
      throw new IllegalArgumentException(to + " is before " + from);
    }
    Interval asked = new Interval(from, to);
    Duration total = Duration.ZERO;
    for (LocalDate date = from.toLocalDate(); !date.isAfter(to.toLocalDate()); date = date.plusDays(1)) {
      if (closures.contains(date)) {
        continue;
      }
      Interval day = new Interval(date.atStartOfDay(), date.plusDays(1).atStartOfDay());
      total = total.plus(day.within(asked).coveredBy(intervalsAround(date)));
    }
    return total;
  }

  /** A search can stop before this date, because the days from it on only repeat earlier ones. */
  private LocalDate horizon(LocalDate today) {
    LocalDate last = closures.isEmpty() || closures.last().isBefore(today) ? today : closures.last();
    return last.plusDays(8);
  }

  private List<Interval> intervalsAround(LocalDate date) {
    List<Interval> intervals = new ArrayList<>(intervalsOn(date.minusDays(1)));
    intervals.addAll(intervalsOn(date));
    return intervals;
  }

  private List<Interval> intervalsOn(LocalDate date) {
    List<Span> spans = week.getOrDefault(date.getDayOfWeek(), List.of());
    return spans.stream().map(span -> span.on(date)).toList();
  }

  Map<DayOfWeek, List<Span>> week() {
    return Collections.unmodifiableMap(week);
  }

  SortedSet<LocalDate> closures() {
    return Collections.unmodifiableSortedSet(closures);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Schedule that && week.equals(that.week) && closures.equals(that.closures);
  }

  @Override
  public int hashCode() {
    return Objects.hash(week, closures);
  }

  @Override
  public String toString() {
    return ScheduleText.format(this);
  }

  /** Collects the rules of a schedule, in any order. */
  public static final class Builder {
    private final Map<DayOfWeek, SortedSet<Span>> week = new EnumMap<>(DayOfWeek.class);
    private final SortedSet<LocalDate> closures = new TreeSet<>();

    private Builder() {}

    /** Adds spans to a day of every week. */
    public Builder open(DayOfWeek day, Span... spans) {
      if (spans.length == 0) {
        throw new IllegalArgumentException("No spans for " + day);
      }
      week.computeIfAbsent(day, key -> new TreeSet<>()).addAll(List.of(spans));
      return this;
    }

    /** Cancels the spans of one date. */
    public Builder closedOn(LocalDate date) {
      closures.add(date);
      return this;
    }

    public Schedule build() {
      return new Schedule(this);
    }
  }
}
