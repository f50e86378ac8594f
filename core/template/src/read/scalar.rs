//! What an unquoted scalar means in YAML 1.1, as cfn-lint reads it. Dates stay text.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::ChangedNumber;
use crate::node::{Node, Value};

static INTEGER: LazyLock<Regex> =
    LazyLock::new(|| whole(r"[-+]?(0b[01_]+|0x[0-9a-fA-F_]+|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*)"));
static FLOAT: LazyLock<Regex> = LazyLock::new(|| {
    whole(r"([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?|[-+]?\d[\d_]*(:[0-5]?\d)+\.[\d_]*")
});

fn whole(pattern: &str) -> Regex {
    Regex::new(&format!("^({pattern})$")).expect("the pattern is valid")
}

pub(super) fn plain(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Value::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Value::Bool(false),
        // A number that no Rust number holds stays text, which CloudFormation treats alike.
        _ => number(text).unwrap_or_else(|| Value::text(text)),
    }
}

fn number(text: &str) -> Option<Value> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
        return None;
    }
    // Plain decimals, dates and address ranges are nearly all that get here, and need no pattern.
    if text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0')) {
        return text.parse().ok().map(Value::Integer);
    }
    if text[1..].contains('/') || (text[1..].contains('-') && !text.contains(['e', 'E'])) {
        return None;
    }
    let negative = text.starts_with('-');
    let digits = text.trim_start_matches(['+', '-']).replace('_', "");
    if INTEGER.is_match(text) {
        let value = magnitude(&digits)?;
        Some(Value::Integer(if negative { -value } else { value }))
    } else if FLOAT.is_match(text) {
        let value =
            digits.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
        value.is_finite().then_some(Value::Float(if negative { -value } else { value }))
    } else {
        None
    }
}

fn magnitude(digits: &str) -> Option<i64> {
    match digits.split_at_checked(2) {
        Some(("0b", bits)) => i64::from_str_radix(bits, 2).ok(),
        Some(("0x", hex)) => i64::from_str_radix(hex, 16).ok(),
        _ if digits.starts_with('0') => i64::from_str_radix(digits, 8).ok(),
        _ => digits
            .split(':')
            .try_fold(0_i64, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?)),
    }
}

pub(super) fn json_number(text: &str) -> Value {
    let value = match text.contains(['.', 'e', 'E']) {
        true => text.parse().ok().filter(|value: &f64| value.is_finite()).map(Value::Float),
        false => text.parse().ok().map(Value::Integer),
    };
    value.unwrap_or_else(|| Value::text(text))
}

/// How a number differs from its spelling. `1.0` does not: it is written back with its fraction.
pub(super) fn change(written: &str, node: &Node) -> Option<ChangedNumber> {
    let read = match node.value {
        Value::Integer(value) => value.to_string(),
        Value::Float(value) if value.fract() == 0.0 => format!("{value:.1}"),
        Value::Float(value) => value.to_string(),
        _ => return None,
    };
    (read != written).then(|| ChangedNumber { at: node.at, written: written.to_owned(), read })
}
