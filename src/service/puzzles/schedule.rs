//! The days of the daily puzzle, and the moment at which each begins on a server.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use time::OffsetDateTime;

use crate::service::{ClubRefusal, now};
use crate::table::{PuzzleConfig, UnixTime};

const DAY_ZERO: Date = Date::constant(1970, 1, 1);

/// A date, as the number of days since the start of 1970. The text form is `2026-12-29`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    fn of(date: Date) -> Self {
        Self((date - DAY_ZERO).get_days())
    }

    pub fn date(self) -> Date {
        Span::new().try_days(self.0).map_or(DAY_ZERO, |days| DAY_ZERO.saturating_add(days))
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Date::strptime("%Y-%m-%d", text.trim()).map(Self::of).map_err(|_| "give a date such as 2026-12-29")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

/// The local time at which a server's puzzle changes.
pub struct Schedule {
    time: Time,
    zone: TimeZone,
}

impl Schedule {
    pub fn of(config: &PuzzleConfig) -> Self {
        Self {
            time: Time::new((config.minute / 60) as i8, (config.minute % 60) as i8, 0, 0).unwrap_or_default(),
            zone: config.zone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC),
        }
    }

    /// When the day's puzzle begins. If the clocks skip that time, it is the same time by the old clocks. If they show
    /// it twice, it is the first.
    pub fn start_of(&self, day: Day) -> UnixTime {
        let start = self.zone.to_timestamp(day.date().to_datetime(self.time));
        UnixTime(start.unwrap_or(Timestamp::MAX).as_second())
    }

    /// The latest day whose puzzle has begun.
    pub fn today(&self) -> Day {
        self.day_at(UnixTime(now().unix_timestamp()))
    }

    pub(super) fn next_start(&self) -> OffsetDateTime {
        OffsetDateTime::UNIX_EPOCH + time::Duration::seconds(self.start_of(Day(self.today().0 + 1)).0)
    }

    fn day_at(&self, time: UnixTime) -> Day {
        let in_utc = time.0.div_euclid(24 * 60 * 60) as i32;
        (in_utc - 2..=in_utc + 1).map(Day).rfind(|&day| self.start_of(day) <= time).unwrap_or(Day(in_utc - 3))
    }

    /// Reads a time of day, such as `18:30`, `18h30`, `18` or `6:30 pm`, as the minutes after midnight.
    pub fn read_time(typed: &str) -> Result<u16, ClubRefusal> {
        let text = typed.to_lowercase().replace(char::is_whitespace, "").replace(['.', 'h', '：'], ":");
        let forms = ["%H:%M", "%H", "%H:", "%I:%M%P", "%I%P"];
        let time = forms.iter().find_map(|form| Time::strptime(form, &text).ok()).ok_or(ClubRefusal::BadTimeOfDay)?;
        Ok(u16::from(time.hour().unsigned_abs()) * 60 + u16::from(time.minute().unsigned_abs()))
    }

    /// Returns the proper name of a zone, given that name or its city alone, in any case.
    pub fn read_zone(typed: &str) -> Result<String, ClubRefusal> {
        let typed = typed.trim().replace(' ', "_");
        let is_in_city = |name: &String| name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&typed));
        let by_name = Self::zones().find(|name| name.eq_ignore_ascii_case(&typed));
        by_name.or_else(|| Self::zones().find(is_in_city)).ok_or(ClubRefusal::BadZone)
    }

    pub fn zones() -> impl Iterator<Item = String> {
        jiff::tz::db().available().map(|name| name.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn schedule(time: &str, zone: &str) -> Schedule {
        let (minute, zone) = (Schedule::read_time(time).unwrap(), Schedule::read_zone(zone).ok());
        Schedule::of(&PuzzleConfig { channel: None, minute, zone })
    }

    #[test]
    fn a_time_that_is_skipped_or_repeated_starts_its_day_once() {
        let start =
            |day: &str| Timestamp::from_second(schedule("2:30", "paris").start_of(day.parse().unwrap()).0).unwrap();
        assert_eq!(
            ["2027-03-27", "2027-03-28", "2027-03-29", "2027-10-31", "2027-11-01"].map(|day| start(day).to_string()),
            ["03-27T01", "03-28T01", "03-29T00", "10-31T00", "11-01T01"].map(|hour| format!("2027-{hour}:30:00Z"))
        );
    }

    #[test]
    fn in_every_kind_of_zone_each_day_of_a_year_follows_the_one_before() {
        let first: Day = "2027-01-01".parse().unwrap();
        for zone in ["UTC", "new york", "Santiago", "Lord_Howe", "Kiritimati", "Pago_Pago", "Nuuk", "Kathmandu"] {
            for schedule in ["0:00", "1:30", "2:15", "23:30"].map(|time| schedule(time, zone)) {
                for day in (first.0..first.0 + 365).map(Day) {
                    let start = schedule.start_of(day).0;
                    let days = [start - 1, start, start + 3600].map(|time| schedule.day_at(UnixTime(time)));
                    assert_eq!(days, [Day(day.0 - 1), day, day], "{zone}");
                }
            }
        }
    }

    #[test]
    fn times_and_zones_are_read_as_people_type_them() {
        let minutes = ["18:30", "18h30", "18.30", "6:30 PM", " 9 ", "9h", "12am", "7pm"].map(Schedule::read_time);
        assert_eq!(minutes, [1110, 1110, 1110, 1110, 540, 540, 0, 1140].map(Ok));
        assert!(["24:00", "9:75", "noon", "", "13pm"].iter().all(|typed| Schedule::read_time(typed).is_err()));
        assert_eq!(Schedule::read_zone("europe/paris").as_deref(), Ok("Europe/Paris"));
        assert_eq!(Schedule::read_zone("New York").as_deref(), Ok("America/New_York"));
        assert_eq!(Schedule::read_zone("Mars/Olympus"), Err(ClubRefusal::BadZone));
    }
}
