package doorsign;

import static java.time.DayOfWeek.FRIDAY;
import static java.time.DayOfWeek.MONDAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduleTextTest {
  private final Schedule schedule =
      Schedule.builder()
          .closedOn(LocalDate.parse("2026-12-24"))
          .open(FRIDAY, Span.parse("20:00-02:00"), Span.parse("12:00-14:00"))
          .open(MONDAY, Span.parse("09:00-17:00"))
          .build();

  @Test
  void writesRulesInOrder() {
    assertEquals("Mon 09:00-17:00; Fri 12:00-14:00,20:00-02:00; 2026-12-24 closed", ScheduleText.format(schedule));
  }

  @Test
  void readsWhatItWrites() {
    assertEquals(schedule, ScheduleText.parse(ScheduleText.format(schedule)));
    assertEquals(Schedule.builder().build(), ScheduleText.parse(""));
  }

  @Test
  void refusesBadRules() {
    for (String rule : List.of("Mon", "Mon 9-5", "Someday 09:00-17:00", "2026-02-30 closed")) {
      assertThrows(IllegalArgumentException.class, () -> ScheduleText.parse(rule), rule);
    }
  }

  @Test
  void quotesBadInput() {
    Exception error = assertThrows(IllegalArgumentException.class, () -> ScheduleText.parse("Mon 09:00-25:00"));
    assertTrue(error.getMessage().contains("09:00-25:00"));
  }
}
