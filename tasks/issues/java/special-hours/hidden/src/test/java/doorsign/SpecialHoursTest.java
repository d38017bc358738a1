package doorsign;

import static java.time.DayOfWeek.THURSDAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SpecialHoursTest {
  private static final LocalDate A_SUNDAY = LocalDate.parse("2026-12-20");
  private static final LocalDate A_THURSDAY = LocalDate.parse("2026-12-24");
  private static final Span MORNING = Span.parse("08:00-12:00");

  private final Schedule shop =
      weekly()
          .openOn(A_THURSDAY, MORNING)
          .openOn(A_SUNDAY, Span.parse("22:00-01:00"), Span.parse("13:00-16:00"))
          .build();

  private static Schedule.Builder weekly() {
    return Schedule.builder().open(THURSDAY, Span.parse("09:00-18:00"));
  }

  private static LocalDateTime december(String dayAndTime) {
    return LocalDateTime.parse("2026-12-" + dayAndTime);
  }

  private static void assertHasSpecialHours(Schedule schedule) {
    assertTrue(schedule.isOpen(december("24T08:30")));
    assertFalse(schedule.isOpen(december("24T15:00")));
    assertTrue(schedule.isOpen(december("20T14:00")));
    assertTrue(schedule.isOpen(december("20T23:00")));
  }

  @Test
  void replaceTheWeeklyHoursOfOneDate() {
    assertHasSpecialHours(shop);
    assertTrue(shop.isOpen(december("31T15:00")));
    assertFalse(shop.isOpen(december("27T14:00")));
  }

  @Test
  void countInEveryQuery() {
    assertTrue(shop.isOpen(december("21T00:30")));
    assertEquals(Optional.of(december("20T13:00")), shop.nextOpening(december("19T12:00")));
    assertEquals(Optional.of(december("31T09:00")), shop.nextOpening(december("24T12:00")));
    assertEquals(Duration.ofHours(10), shop.openTime(december("20T00:00"), december("27T00:00")));
  }

  @Test
  void areFoundHoweverFarOff() {
    Schedule stall = Schedule.builder().openOn(A_SUNDAY, MORNING).build();
    assertEquals(Optional.of(december("20T08:00")), stall.nextOpening(LocalDateTime.parse("2026-06-01T12:00")));
    assertEquals(Optional.empty(), stall.nextOpening(december("20T12:00")));
  }

  @Test
  void loseToAClosure() {
    assertFalse(weekly().closedOn(A_THURSDAY).openOn(A_THURSDAY, MORNING).build().isOpen(december("24T10:00")));
    assertFalse(weekly().openOn(A_THURSDAY, MORNING).closedOn(A_THURSDAY).build().isOpen(december("24T10:00")));
  }

  @Test
  void surviveTheTextForm() {
    Schedule stored = ScheduleText.parse(ScheduleText.format(shop));
    assertHasSpecialHours(stored);
    assertEquals(shop, stored);
  }

  @Test
  void arePartOfTheValue() {
    Schedule copy = shop.toBuilder().build();
    assertHasSpecialHours(copy);
    assertEquals(shop, copy);
    assertEquals(shop.hashCode(), copy.hashCode());
    assertNotEquals(weekly().build(), shop);
  }
}
