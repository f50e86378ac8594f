//! Compares a model with the properties that were asked for.

use serde_json::Value;

use crate::paths;

/// Says where `found` lacks what is in `wanted`. It may have more, such as defaults, and lists may be in any order.
pub(super) fn shortfall(wanted: &Value, found: &Value) -> Option<String> {
    within("", &paths::stringified(wanted), &paths::stringified(found))
}

fn within(path: &str, wanted: &Value, found: &Value) -> Option<String> {
    let is_covered = match (wanted, found) {
        (Value::Object(members), Value::Object(_)) => {
            return members
                .iter()
                .find_map(|(key, value)| within(&format!("{path}/{key}"), value, &found[key]));
        }
        (Value::Array(wanted), Value::Array(found)) => {
            let is_found = |item| found.iter().any(|other| within(path, item, other).is_none());
            wanted.len() == found.len() && wanted.iter().all(is_found)
        }
        (Value::Array(items), Value::Null) => items.is_empty(),
        (Value::Object(members), Value::Null) => members.is_empty(),
        _ => wanted == found,
    };
    let found = if found.is_null() { "missing".to_owned() } else { found.to_string() };
    (!is_covered).then(|| format!("`{}` is {found}, and should be {wanted}", path.trim_start_matches('/')))
}

/// Says where the two differ, in either direction.
pub(super) fn difference(before: &Value, after: &Value) -> Option<String> {
    let extra = || shortfall(after, before).map(|_| format!("it was {before}, and is {after}"));
    shortfall(before, after).or_else(extra)
}
