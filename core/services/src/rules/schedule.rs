//! `cron(...)`, `rate(...)` and `at(...)`, as EventBridge's user guide and the schedulers' references give them.

use std::ops::RangeInclusive;

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::wording::abridged;

/// Each field's name, its numbers, and the words that it takes in their place.
const FIELDS: [(&str, RangeInclusive<u32>, &[&str]); 6] = [
    ("minutes", 0..=59, &[]),
    ("hours", 0..=23, &[]),
    ("day of the month", 1..=31, &["?", "L", "LW"]),
    ("month", 1..=12, &["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]),
    ("day of the week", 1..=7, &["?", "L", "SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"]),
    ("year", 1970..=9999, &[]),
];

/// Checks the schedule of an EventBridge rule. That takes no `at`, and its rate's unit must agree with its
/// number, as in `1 hour` and `2 hours`.
pub(super) fn of_a_rule(expression: &str) -> Result<(), String> {
    match call(expression) {
        Some(("cron", fields)) => cron(fields, 6),
        Some(("rate", rate_text)) if !rate_text.contains(' ') => {
            Err("a rate has a space before its unit".to_owned())
        }
        Some(("rate", rate_text)) => match rate(rate_text)? {
            (1, unit) if unit.ends_with('s') => Err("a rate of 1 takes its unit in the singular".to_owned()),
            (2.., unit) if !unit.ends_with('s') => {
                Err("a rate above 1 takes its unit in the plural".to_owned())
            }
            _ => Ok(()),
        },
        _ => Err("a rule takes `cron(...)` or `rate(...)`".to_owned()),
    }
}

/// Checks what all other services that take these forms agree on. Some let the year be left out.
pub(super) fn of_any_service(expression: &str) -> Result<(), String> {
    let is_time = |time: &str| {
        time.get(..16)
            .is_some_and(|start| start.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00T00:00")
    };
    // Scheduler takes the keyword in any case.
    let lowered = call(expression).map(|(name, arguments)| (name.to_ascii_lowercase(), arguments));
    match lowered.as_ref().map(|(name, arguments)| (name.as_str(), *arguments)) {
        Some(("cron", fields)) => cron(fields, 5),
        Some(("rate", rate_text)) => rate(rate_text).map(drop),
        Some(("at", time)) if is_time(time) => Ok(()),
        _ => Err("write `cron(...)`, `rate(...)` or `at(yyyy-mm-ddThh:mm:ss)`".to_owned()),
    }
}

fn call(expression: &str) -> Option<(&str, &str)> {
    let (name, arguments) = expression.trim().strip_suffix(')')?.split_once('(')?;
    Some((name.trim(), arguments.trim()))
}

fn rate(text: &str) -> Result<(u64, &str), String> {
    let (number, unit) = text.split_at(text.find(|next: char| !next.is_ascii_digit()).unwrap_or(0));
    let is_unit = ["minute", "hour", "day"]
        .iter()
        .any(|known| unit.trim().trim_end_matches('s').eq_ignore_ascii_case(known));
    match number.parse() {
        Ok(number @ 1..) if is_unit => Ok((number, unit.trim())),
        _ => Err("a rate is a positive whole number of minutes, hours or days".to_owned()),
    }
}

fn cron(text: &str, fewest_fields: usize) -> Result<(), String> {
    let fields: Vec<_> = text.split_whitespace().map(|field| field.trim_end_matches(',')).collected();
    if fields.len() < fewest_fields || fields.len() > FIELDS.len() {
        return Err(
            "`cron` has six fields: minutes, hours, day of the month, month, day of the week and year"
                .to_owned(),
        );
    }
    if (fields[2] == "?") == (fields[4] == "?") {
        return Err("exactly one of the day of the month and the day of the week is `?`".to_owned());
    }
    for (field, (name, numbers, words)) in fields.into_iter().zip(FIELDS) {
        // What follows `/` or `#` is a step or an ordinal, and `W` or `L` after a day makes it a weekday or the last.
        let is_valid = |value: &str| {
            let is_word =
                |word: &&str| value.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
            let number = value.trim_end_matches(['W', 'L']).parse();
            matches!(value, "*" | "")
                || words.iter().any(is_word)
                || number.is_ok_and(|number| numbers.contains(&number))
        };
        // A step may start from 0 in any field.
        let mut values = field
            .split(',')
            .filter(|item| !item.starts_with("0/"))
            .filter_map(|item| item.split(['/', '#']).next())
            .flat_map(|span| span.split('-'));
        if let Some(value) = values.find(|value| !is_valid(value)) {
            return Err(format!(
                "{} cannot be the {name}, from {} to {}",
                abridged(value),
                numbers.start(),
                numbers.end()
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_is_refused_and_its_neighbour_taken() {
        for (wrong, right) in [
            ("cron(0 12 * * ?)", "cron(0 12 * * ? *)"),
            ("cron(0 12 * * MON *)", "cron(0 12 ? * MON-FRI *)"),
            ("cron(0 12 ? * ? *)", "cron(0/15 8-17 L * ? 2030)"),
            ("cron(60 12 * * ? *)", "cron(59 23 3W JAN,jul ? *)"),
            ("cron(0 12 ? * 0 *)", "cron(0 12 ? * 6L *)"),
            ("cron(0 12 ? * 8#2 *)", "cron(*/5 12 ? * 3#2 *)"),
            ("rate(1 hours)", "rate(1 hour)"),
            ("rate(5 minute)", "rate(5 minutes)"),
            ("rate(30 seconds)", "rate(30 days)"),
            ("rate(0 days)", "rate(2 days)"),
            ("0 12 * * ? *", "cron(0 12 LW * ? *)"),
        ] {
            assert!(of_a_rule(wrong).is_err(), "{wrong}");
            assert_eq!(of_a_rule(right), Ok(()), "{right}");
        }
        assert_eq!(of_any_service("rate(1 hours)").and(of_any_service("at(2030-01-31T08:00:00)")), Ok(()));
        assert!(of_any_service("at(2030-01-31)").is_err());
    }
}
