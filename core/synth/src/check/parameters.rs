//! The sections that hold only literals: parameters and mappings.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::dynamic::has_dynamic_reference;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::pattern::SchemaPattern;
use formwork_cfn::{Check, Problem};

use super::Checker;
use super::schema::number;

const LONGEST_VALUE: usize = 4096;
const MOST_MAPPING_KEYS: usize = 200;
const LONGEST_MAPPING_KEY: usize = 255;

/// Checks a parameter's default. No message shows the default, which may be a secret.
pub(super) fn parameter(checker: &mut Checker, parameter: ElementId) {
    let placed = &checker.model[parameter];
    let Some(default) = placed.body.get("Default").and_then(Expr::literal_text) else { return };
    if default.len() > LONGEST_VALUE {
        let cause = format!("a parameter's value has at most {LONGEST_VALUE} bytes");
        checker.report(
            parameter,
            "Default",
            Problem::found(Check::QUOTA, cause).help("split it into several parameters"),
        );
    }
    let values = match placed.type_name() {
        _ if has_dynamic_reference(&default) => return,
        Some("String" | "Number") => vec![&*default],
        Some("CommaDelimitedList" | "List<Number>") => default.split(',').map(str::trim).collected(),
        _ => return,
    };
    if let Some(constraint) = values.into_iter().find_map(|value| broken_constraint(&placed.body, value)) {
        let cause = format!("the default breaks the parameter's own `{constraint}`");
        let help = "change or remove the default: a deployment that relies on it fails";
        checker.report(parameter, "Default", Problem::found(Check::PARAMETER_DEFAULT, cause).help(help));
    }
}

fn broken_constraint<'a>(declaration: &'a Expr, value: &str) -> Option<&'a str> {
    let length = value.chars().count() as f64;
    let amount = value.trim().parse::<f64>().ok();
    let is_broken = |key: &str, limit: &Expr| match key {
        "Type" => Some(limit.as_str()?.contains("Number") && amount.is_none()),
        "MinLength" => Some(length < number(limit)?),
        "MaxLength" => Some(length > number(limit)?),
        "MinValue" => Some(amount? < number(limit)?),
        "MaxValue" => Some(amount? > number(limit)?),
        "AllowedValues" => Some(!limit.items().iter().any(|allowed| {
            allowed.literal_text().is_some_and(|text| text == value)
                || (amount.is_some() && amount == number(allowed))
        })),
        "AllowedPattern" => Some(!SchemaPattern::new(&format!("^(?:{})$", limit.as_str()?))?.matches(value)?),
        _ => None,
    };
    declaration
        .members()
        .iter()
        .find(|(key, limit)| is_broken(key, limit) == Some(true))
        .map(|(key, _)| &**key)
}

pub(super) fn mapping(checker: &mut Checker, mapping: ElementId) {
    let rows = checker.model[mapping].body.members();
    let mut refuse = |check, key: &str, cause: String, help| {
        checker.report(mapping, key, Problem::found(check, cause).help(help))
    };
    let too_many = |found: usize| {
        format!("a mapping has {found} keys at one level, and CloudFormation allows {MOST_MAPPING_KEYS}")
    };
    if rows.len() > MOST_MAPPING_KEYS {
        refuse(Check::QUOTA, "", too_many(rows.len()), "split the mapping");
    }
    for (key, row) in rows.iter().filter(|(key, row)| !Intrinsic::is_function(key) && !row.is_token()) {
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
        if !(1..=LONGEST_MAPPING_KEY).contains(&key.len()) || !key.bytes().all(is_legal) {
            let cause = format!("{} cannot be a top-level key of a mapping", abridged(key));
            refuse(Check::MAPPING, key, cause, "use at most 255 letters, digits, dots and hyphens");
        }
        let is_plain = |value: &Expr| {
            value.literal_text().is_some() || value.is_token() || matches!(value, Expr::List(_))
        };
        if row.members().len() > MOST_MAPPING_KEYS {
            refuse(Check::QUOTA, key, too_many(row.members().len()), "split the mapping");
        } else if row.members().is_empty() || !row.members().iter().all(|(_, value)| is_plain(value)) {
            let cause = "a row of a mapping must be a map of strings, numbers or lists".to_owned();
            refuse(Check::MAPPING, key, cause, "give the mapping exactly two levels of keys");
        }
    }
}
