//! When something recurs.

use std::time::Duration;

use formwork::{IntoValue, Token};
use formwork_cfn::collecting::Collected;

use super::CANNOT_CONNECT;

/// When something recurs: the source of a connection, or a rule's `schedule_expression`.
///
/// ```
/// use std::time::Duration;
/// use formwork_aws::connections::{Schedule, Weekday};
///
/// let often = Schedule::every(Duration::from_secs(15 * 60));
/// let weekends = Schedule::weekly_at([Weekday::Saturday, Weekday::Sunday], 6, 30).in_time_zone("Europe/Berlin");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Schedule {
    pub(crate) expression: Token<String>,
    pub(crate) time_zone: Option<String>,
}

/// A day of a [weekly schedule](Schedule::weekly_at).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Weekday {
    Sunday,
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
}

impl Schedule {
    /// At a fixed interval, which is a whole number of minutes.
    #[track_caller]
    pub fn every(interval: Duration) -> Self {
        const UNITS: [(u128, &str); 3] = [(86_400, "day"), (3600, "hour"), (60, "minute")];
        let counts = UNITS.map(|(seconds, unit)| (Duration::from_secs(1).as_nanos() * seconds, unit));
        let whole = counts
            .into_iter()
            .find(|(nanos, _)| !interval.is_zero() && interval.as_nanos().is_multiple_of(*nanos));
        match whole.map(|(nanos, unit)| (interval.as_nanos() / nanos, unit)) {
            Some((1, unit)) => Self::written(format!("rate(1 {unit})")),
            Some((count, unit)) => Self::written(format!("rate({count} {unit}s)")),
            None => Self::refused(
                format!("a schedule cannot recur every {interval:?}"),
                "give a whole number of minutes",
            ),
        }
    }

    /// Each day at this time, in UTC unless it gets a [time zone](Self::in_time_zone).
    #[track_caller]
    pub fn daily_at(hour: u8, minute: u8) -> Self {
        Self::at(hour, minute, "* * ?")
    }

    /// On these days of each week.
    #[track_caller]
    pub fn weekly_at(days: impl IntoIterator<Item = Weekday>, hour: u8, minute: u8) -> Self {
        let days: std::collections::BTreeSet<_> = days.into_iter().collected();
        if days.is_empty() {
            return Self::refused("a weekly schedule has no day".to_owned(), "name at least one");
        }
        let names: Vec<_> =
            days.into_iter().map(|day| format!("{day:?}")[..3].to_ascii_uppercase()).collected();
        Self::at(hour, minute, &format!("? * {}", names.join(",")))
    }

    /// On this day of each month that has it.
    #[track_caller]
    pub fn monthly_at(day: u8, hour: u8, minute: u8) -> Self {
        if !(1..=31).contains(&day) {
            return Self::refused(format!("no month has a day {day}"), "give one from 1 to 31");
        }
        Self::at(hour, minute, &format!("{day} * ?"))
    }

    /// By AWS's six fields, as in `0 9-17 ? * MON-FRI *`.
    pub fn cron(fields: &str) -> Self {
        Self::written(format!("cron({fields})"))
    }

    /// Reads the times in a zone such as `Europe/Berlin`. A rule has none.
    pub fn in_time_zone(self, zone: impl Into<String>) -> Self {
        Self { time_zone: Some(zone.into()), ..self }
    }

    #[track_caller]
    fn at(hour: u8, minute: u8, days: &str) -> Self {
        if hour > 23 || minute > 59 {
            return Self::refused(format!("{hour}:{minute:02} is not a time"), "give one from 0:00 to 23:59");
        }
        Self::cron(&format!("{minute} {hour} {days} *"))
    }

    fn written(expression: String) -> Self {
        Self { expression: Token::new(expression), time_zone: None }
    }

    /// A valid expression stands in, so that the mistake is reported once.
    #[track_caller]
    fn refused(cause: String, help: &str) -> Self {
        Self { expression: Token::new("rate(1 day)").flag(CANNOT_CONNECT, cause, help), time_zone: None }
    }
}

impl IntoValue<String> for Schedule {
    #[track_caller]
    fn into_token(self) -> Token<String> {
        match self.time_zone {
            None => self.expression,
            Some(zone) => self.expression.flag(
                CANNOT_CONNECT,
                format!("an expression cannot hold the time zone `{zone}`"),
                "`connect` the schedule itself to the target, or give the time in UTC",
            ),
        }
    }
}
