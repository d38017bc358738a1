package doorsign;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Reads and writes a schedule as rules with semicolons between them. */
public final class ScheduleText {
  private static final List<String> DAYS = List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun");
  private static final String CLOSED = "closed";

  private ScheduleText() {}

  public static String format(Schedule schedule) {
    StringJoiner rules = new StringJoiner("; ");
    schedule.week().forEach((day, spans) -> rules.add(DAYS.get(day.ordinal()) + " " + formatSpans(spans)));
    schedule.closures().forEach(date -> rules.add(date + " " + CLOSED));
    return rules.toString();
  }

  public static Schedule parse(String text) {
    Schedule.Builder builder = Schedule.builder();
    for (String rule : text.split(";")) {
      if (!rule.isBlank()) {
        addRule(builder, rule.strip());
      }
    }
    return builder.build();
  }

  private static void addRule(Schedule.Builder builder, String rule) {
    String[] words = rule.split("\\s+", 2);
    if (words.length != 2) {
      throw new IllegalArgumentException("Not a rule: \"" + rule + "\"");
    }
    if (DAYS.contains(words[0])) {
      builder.open(DayOfWeek.of(DAYS.indexOf(words[0]) + 1), parseSpans(words[1]));
    } else if (words[1].equals(CLOSED)) {
      builder.closedOn(parseDate(words[0]));
    } else {
      throw new IllegalArgumentException("Not a day: \"" + words[0] + "\"");
    }
  }

  private static String formatSpans(List<Span> spans) {
    return spans.stream().map(Span::toString).collect(Collectors.joining(","));
  }

  private static Span[] parseSpans(String text) {
    return Arrays.stream(text.split(",", -1)).map(Span::parse).toArray(Span[]::new);
  }

  private static LocalDate parseDate(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException cause) {
      throw new IllegalArgumentException("Not a date: \"" + text + "\"", cause);
    }
  }
}
