#include "base/time.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "support/manual_clock.hpp"

namespace sudte {
namespace {

using test::at;

TEST(Time, TheYearTurnsAtMidnightInElSalvador) {
  EXPECT_EQ(local_year(at("2027-01-01T05:59:59.999Z")), 2026);
  EXPECT_EQ(rfc3339(at("2027-01-01T05:59:59.999Z")), "2026-12-31T23:59:59-06:00");
  EXPECT_EQ(local_year(at("2027-01-01T06:00:00Z")), 2027);
  EXPECT_EQ(local_time_text(at("2026-07-01T18:00:00Z")), "12:00:00");  // No summer time.
}

TEST(Time, ReadsOneInstantInManySpellings) {
  for (const char* text : {"2026-12-25T16:15:30Z", "2026-12-25t16:15:30z", "2026-12-25 10:15:30-0600",
                           "2026-12-25T21:45:30+05:30", "2026-12-25T16:15:30.0001234Z"}) {
    EXPECT_EQ(parse_rfc3339(text), Instant(std::chrono::seconds(1'798'215'330))) << text;
  }
  EXPECT_EQ(at("2026-12-25T16:15:30.5Z") - at("2026-12-25T16:15:30Z"), Duration(500));
}

TEST(Time, RefusesWhatIsAmbiguousOrImpossible) {
  for (const char* text : {"", "2026-12-25", "2026-12-25T10:15:30", "2026-12-25T10:15:30.5", "2026-12-25T24:00:00Z",
                           "2026-02-29T10:15:30Z", "2026-12-25T10:15:30.Z", "2026-12-25T10:15:30-6:00"}) {
    EXPECT_FALSE(parse_rfc3339(text)) << text;
  }
  for (const char* text : {"25/12/2026", "2026-1-5", "2026-00-10", "2026-04-31"})
    EXPECT_FALSE(parse_date(text)) << text;
  EXPECT_TRUE(parse_date("2028-02-29"));
}

TEST(Time, ReadsBackWhatItWrites) {
  SeededRandom random(1);
  for (int round = 0; round < 5000; ++round) {
    const Instant instant(std::chrono::seconds(random.below(4'000'000'000)));
    ASSERT_EQ(parse_rfc3339(rfc3339(instant)), instant);
    ASSERT_EQ(rfc3339(local_midnight(local_date(instant))), local_date_text(instant) + "T00:00:00-06:00");
  }
}

TEST(Time, IsWrittenForHttpInUtc) {
  EXPECT_EQ(http_date(parse_rfc3339("2026-12-05T20:05:09.9-06:00").value()), "Sun, 06 Dec 2026 02:05:09 GMT");
}

}  // namespace
}  // namespace sudte
