package doorsign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** 6 March 2026 is a Friday. */
class OvernightClosureTest {
  private static final String HOURS = "Fri 20:00-02:00; Sat 20:00-23:00; ";

  private final Schedule saturdayOff = ScheduleText.parse(HOURS + "2026-03-07 closed");
  private final Schedule fridayOff = ScheduleText.parse(HOURS + "2026-03-06 closed");

  private static LocalDateTime march(String dayAndTime) {
    return LocalDateTime.parse("2026-03-" + dayAndTime);
  }

  @Test
  void theNightBeforeAClosureRunsToItsEnd() {
    assertTrue(saturdayOff.isOpen(march("07T00:00")));
    assertTrue(saturdayOff.isOpen(march("07T01:00")));
    assertFalse(saturdayOff.isOpen(march("07T02:00")));
    assertFalse(saturdayOff.isOpen(march("07T21:00")));
  }

  @Test
  void aClosedNightDoesNotOpenAtMidnight() {
    assertFalse(fridayOff.isOpen(march("06T23:00")));
    assertFalse(fridayOff.isOpen(march("07T01:00")));
    assertTrue(fridayOff.isOpen(march("07T21:00")));
  }

  @Test
  void openTimeCountsWholeNights() {
    assertEquals(Duration.ofHours(6), saturdayOff.openTime(march("06T00:00"), march("09T00:00")));
    assertEquals(Duration.ofHours(1), saturdayOff.openTime(march("07T01:00"), march("09T00:00")));
    assertEquals(Duration.ofHours(3), fridayOff.openTime(march("06T00:00"), march("09T00:00")));
  }

  @Test
  void theNextOpeningAgrees() {
    assertEquals(Optional.of(march("07T01:00")), saturdayOff.nextOpening(march("07T01:00")));
    assertEquals(Optional.of(march("13T20:00")), saturdayOff.nextOpening(march("07T02:00")));
    assertEquals(Optional.of(march("07T20:00")), fridayOff.nextOpening(march("07T01:00")));
  }
}
