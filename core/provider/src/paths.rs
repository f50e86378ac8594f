//! Values at property paths: wire names joined by `/`, with `*` for every item of a list or map.

use serde_json::{Map, Value};

/// The value at a path without `*`. Null counts as absent.
pub(crate) fn get<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    path.split('/').try_fold(value, |value, step| value.get(step)).filter(|found| !found.is_null())
}

/// Sets the value at a path without `*`, making the objects on the way.
pub(crate) fn set(target: &mut Value, path: &str, value: Value) {
    let slot = path.split('/').fold(target, |owner, step| {
        if !owner.is_object() {
            *owner = Value::Object(Map::new());
        }
        &mut owner[step]
    });
    *slot = value;
}

pub(crate) fn all<'a>(value: &'a Value, path: &str) -> Vec<&'a Value> {
    let step_in = |value: &'a Value, step: &str| match (step, value) {
        ("*", Value::Array(items)) => items.iter().collect(),
        ("*", Value::Object(members)) => members.values().collect(),
        _ => Vec::from_iter(value.get(step).filter(|found| !found.is_null())),
    };
    path.split('/')
        .fold(vec![value], |found, step| found.iter().flat_map(|value| step_in(value, step)).collect())
}

/// A copy that lacks whatever is at any of the paths.
pub(crate) fn without(value: &Value, paths: &[&str]) -> Value {
    let mut copy = value.clone();
    paths.iter().for_each(|path| remove(&mut copy, path));
    copy
}

fn remove(value: &mut Value, path: &str) {
    match (path.split_once('/'), value) {
        (Some(("*", rest)), Value::Array(items)) => items.iter_mut().for_each(|item| remove(item, rest)),
        (Some(("*", rest)), Value::Object(map)) => map.values_mut().for_each(|item| remove(item, rest)),
        (Some((step, rest)), Value::Object(map)) => {
            map.get_mut(step).into_iter().for_each(|item| remove(item, rest))
        }
        (None, Value::Array(items)) if path == "*" => items.clear(),
        (None, Value::Object(map)) => map.retain(|key, _| path != "*" && key != path),
        _ => {}
    }
}

/// The strings, numbers and booleans within a value, as text.
pub(crate) fn scalars(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        Value::Object(members) => members.values().flat_map(scalars).collect(),
        scalar => vec![text(scalar)],
    }
}

/// A string without its quotes, and anything else as JSON.
pub(crate) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The value as CloudFormation sends it, with every scalar as text. Keys are sorted, so equal values print alike.
pub(crate) fn stringified(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Array(items) => items.iter().map(stringified).collect(),
        Value::Object(members) => {
            let mut sorted: Vec<_> = members.iter().collect();
            sorted.sort_by_key(|(key, _)| *key);
            sorted.into_iter().map(|(key, value)| (key.clone(), stringified(value))).collect()
        }
        scalar => text(scalar).into(),
    }
}
