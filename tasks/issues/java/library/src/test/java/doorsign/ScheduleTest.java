package doorsign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** 2 March 2026 is a Monday. */
class ScheduleTest {
  private final Schedule shop = ScheduleText.parse("Mon 09:00-12:00,13:00-17:00; Fri 20:00-02:00");

  private static LocalDateTime march(String dayAndTime) {
    return LocalDateTime.parse("2026-03-" + dayAndTime);
  }

  @Test
  void aSpanIncludesItsStartAndExcludesItsEnd() {
    assertTrue(shop.isOpen(march("02T09:00")));
    assertFalse(shop.isOpen(march("02T12:00")));
  }

  @Test
  void aSpanRunsPastMidnight() {
    assertTrue(shop.isOpen(march("07T01:59")));
    assertFalse(shop.isOpen(march("06T01:00")));
    assertEquals(Duration.ofHours(2), shop.openTime(march("07T00:00"), march("08T00:00")));
  }

  @Test
  void findsTheNextOpening() {
    assertEquals(Optional.of(march("02T10:00")), shop.nextOpening(march("02T10:00")));
    assertEquals(Optional.of(march("02T13:00")), shop.nextOpening(march("02T12:30")));
    assertEquals(Optional.of(march("09T09:00")), shop.nextOpening(march("07T02:00")));
    assertEquals(Optional.empty(), Schedule.builder().build().nextOpening(march("02T10:00")));
  }

  @Test
  void aClosureCancelsOneDate() {
    Schedule closed = shop.toBuilder().closedOn(LocalDate.parse("2026-03-02")).build();
    assertFalse(closed.isOpen(march("02T10:00")));
    assertTrue(closed.isOpen(march("09T10:00")));
    assertEquals(Duration.ZERO, closed.openTime(march("02T00:00"), march("03T00:00")));
    assertTrue(shop.isOpen(march("02T10:00")));
  }

  @Test
  void looksPastWeeksOfClosures() {
    Schedule closed = ScheduleText.parse("Mon 09:00-17:00; 2026-03-02 closed; 2026-03-09 closed; 2026-03-16 closed");
    assertEquals(Optional.of(march("23T09:00")), closed.nextOpening(march("01T12:00")));
  }

  @Test
  void addsUpOpenTime() {
    assertEquals(Duration.ofHours(13), shop.openTime(march("02T00:00"), march("09T00:00")));
    assertEquals(Duration.ofHours(2), shop.openTime(march("02T11:00"), march("02T14:00")));
  }

  @Test
  void countsOverlappingHoursOnce() {
    Schedule diner = ScheduleText.parse("Fri 20:00-03:00; Sat 01:00-05:00");
    assertEquals(Duration.ofHours(9), diner.openTime(march("06T00:00"), march("08T00:00")));
  }

  @Test
  void refusesABackwardRange() {
    assertThrows(IllegalArgumentException.class, () -> shop.openTime(march("03T00:00"), march("02T00:00")));
  }
}
