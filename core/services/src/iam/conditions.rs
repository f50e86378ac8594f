//! The operators, keys and values of a statement's condition. Which faults IAM refuses is from cdk-preflight.

use std::net::Ipv6Addr;

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::diagnostic::spelling::nearest;
use formwork_cfn::json_term::TOKEN_IN_KEY;
use formwork_cfn::term::Term;
use formwork_tables::PolicyKind;

use super::document::{is_whole_map, items};
use super::names::condition_key_mistake;
use super::review::{At, Review};

#[rustfmt::skip]
const OPERATORS: [&str; 27] = [
    "StringEquals", "StringNotEquals", "StringEqualsIgnoreCase", "StringNotEqualsIgnoreCase", "StringLike",
    "StringNotLike", "NumericEquals", "NumericNotEquals", "NumericLessThan", "NumericLessThanEquals",
    "NumericGreaterThan", "NumericGreaterThanEquals", "DateEquals", "DateNotEquals", "DateLessThan",
    "DateLessThanEquals", "DateGreaterThan", "DateGreaterThanEquals", "Bool", "BinaryEquals", "IpAddress",
    "NotIpAddress", "ArnEquals", "ArnLike", "ArnNotEquals", "ArnNotLike", "Null",
];

impl<'a> Review<'_, '_, 'a> {
    pub fn conditions(&mut self, condition: &Term<'a>, at: At) {
        for item in items(condition).into_iter().filter(|item| is_whole_map(item.value)) {
            let at = At { is_certain: at.is_certain && item.is_certain, ..at };
            for (operator, tests) in item.value.entries() {
                let name = operator.trim_start_matches("ForAnyValue:").trim_start_matches("ForAllValues:");
                let base = name.strip_suffix("IfExists").unwrap_or(name);
                // A test that an `Fn::If` may leave out is not certain to be deployed.
                let at = At { is_certain: at.is_certain && tests.branches().is_none(), ..at };
                if name == "NullIfExists" {
                    let cause = "`Null` tests whether a key exists, and so takes no `IfExists`".to_owned();
                    self.fault(self.grammar.strict, at, cause, "use `Null`");
                } else if !OPERATORS.contains(&base) && !base.contains(TOKEN_IN_KEY) {
                    self.unknown_operator(operator, base, at);
                }
                if base.starts_with("StringEquals") {
                    self.literal_wildcards(tests, at);
                }
                for (key, values) in tests.entries().iter().filter(|_| is_whole_map(tests)) {
                    self.condition_key(key, at);
                    self.condition_values(base, key, values, at);
                }
            }
        }
    }

    fn unknown_operator(&mut self, operator: &str, base: &str, at: At) {
        let help = match nearest(base, OPERATORS) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "a condition is an operator, a key and a value, as `Condition::string_equals` writes"
                .to_owned(),
        };
        // It is not known whether IAM takes an operator in another case.
        let lower = operator.rsplit(':').next().unwrap_or_default().to_ascii_lowercase();
        let is_recased =
            OPERATORS.iter().any(|known| known.eq_ignore_ascii_case(lower.trim_end_matches("ifexists")));
        let is_refused = self.site.kind == PolicyKind::Identity && !is_recased;
        self.fault(is_refused, at, format!("`{operator}` is no condition operator"), help);
    }

    fn condition_key(&mut self, key: &str, at: At) {
        if let Some(nearest) = condition_key_mistake(key).filter(|_| !key.contains(TOKEN_IN_KEY)) {
            let help = nearest.map_or_else(String::new, |near| format!("did you mean `{near}`? "));
            let help = help + "acknowledge this check if it is newer than the list";
            self.report(
                Check::UNLISTED_CONDITION_KEY,
                at,
                format!("`{key}` is no global condition key"),
                help,
            );
        }
    }

    /// A value may be secret, as an external id is, so none is shown.
    fn condition_values(&mut self, operator: &str, key: &str, values: &Term<'a>, at: At) {
        let key = if key.contains(TOKEN_IN_KEY) { "a key".to_owned() } else { format!("`{key}`") };
        for item in items(values) {
            let at = At { is_certain: at.is_certain && item.is_certain, ..at };
            if is_whole_map(item.value) {
                let cause = format!("the condition compares {key} with an object");
                return self.fault(self.grammar.strict, at, cause, "give it a value, or a list of values");
            }
            // What a policy variable stands for is known only with the request.
            let text = item.value.known_text().filter(|text| !text.is_empty() && !text.contains("${"));
            if let Some((wanted, example)) = text.and_then(|text| unmet_form(operator, text)) {
                let cause = format!("`{operator}` compares {key} with something that is not {wanted}");
                let help = format!("write it like `{example}`, or use an operator for text");
                return self.fault(self.grammar.strict, at, cause, help);
            }
        }
    }

    /// Reports a `*` in a subject that `StringEquals` tests: no token of an identity provider has one.
    fn literal_wildcards(&mut self, tests: &Term<'a>, at: At) {
        for (key, values) in tests.entries().iter().filter(|(key, _)| key.ends_with(":sub")) {
            let has_wildcard = |piece: &Term| piece.text().is_some_and(|text| text.contains('*'));
            if items(values).iter().any(|item| item.value.pieces().iter().any(has_wildcard)) {
                let cause = format!("`StringEquals` takes the `*` in `{key}` as it is, so no token matches");
                self.fault(false, at, cause, "use `StringLike`");
            }
        }
    }
}

/// What an operator compares, and an example, if the text is certain not to be that.
fn unmet_form(operator: &str, text: &str) -> Option<(&'static str, &'static str)> {
    let (fits, wanted, example) = match operator {
        _ if operator.starts_with("Arn") => (
            text.starts_with("arn:") || text.contains(['*', '?']),
            "an ARN",
            "arn:aws:sns:eu-west-1:111122223333:jobs",
        ),
        _ if operator.starts_with("Numeric") => (text.trim().parse::<f64>().is_ok(), "a number", "10"),
        _ if operator.starts_with("Date") => (may_be_date(text), "a date", "2030-01-31T00:00:00Z"),
        "IpAddress" | "NotIpAddress" => {
            (may_be_range(text.trim()), "an address or a range", "203.0.113.0/24")
        }
        "BinaryEquals" => {
            let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
            (
                text.trim_end_matches('=').bytes().all(is_digit) && text.len().is_multiple_of(4),
                "Base64",
                "QUJD",
            )
        }
        _ => return None,
    };
    (!fits && OPERATORS.contains(&operator)).then_some((wanted, example))
}

/// Seconds since 1970, or as much of ISO 8601's form as is given. The time of day is not judged.
fn may_be_date(text: &str) -> bool {
    let date = text.split(['T', ' ']).next().unwrap_or_default();
    let is_within =
        |part: &str, most: u32| part.parse().is_ok_and(|number: u32| (1..=most).contains(&number));
    text.parse::<f64>().is_ok()
        || match date.trim_end_matches('Z').split('-').collected::<Vec<_>>()[..] {
            [compact] => compact.parse::<u32>().is_ok(),
            [year, month] => year.len() == 4 && is_within(year, 9999) && is_within(month, 12),
            [year, month, day] => {
                year.len() == 4 && is_within(year, 9999) && is_within(month, 12) && is_within(day, 31)
            }
            _ => false,
        }
}

fn may_be_range(text: &str) -> bool {
    let (address, length) = text.split_once('/').unwrap_or((text, "0"));
    let Ok(length) = length.parse::<u8>() else { return false };
    match address.contains(':') {
        true => length <= 128 && address.parse::<Ipv6Addr>().is_ok(),
        false => {
            length <= 32
                && address.split('.').count() == 4
                && address.split('.').all(|part| part.parse::<u8>().is_ok())
        }
    }
}
