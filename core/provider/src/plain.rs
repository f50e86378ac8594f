//! Plain values to and from JSON in which numbers and booleans may be text.
//!
//! Serde's derives would not do: they read no number from text, and their errors quote the value, which may be
//! a secret.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::paths;

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a plain value",
    note = "put `#[formwork_provider::model]` on each type within a resource"
)]
pub trait Plain: Sized {
    fn from_json(json: &Value) -> Read<Self>;

    fn to_json(&self) -> Value;
}

pub type Read<T> = Result<T, Mismatch>;

/// Names the place and what belongs there, and never what was found.
#[derive(Debug)]
pub struct Mismatch {
    path: String,
    cause: String,
}

impl Mismatch {
    pub fn expected(what: &str) -> Self {
        Self { path: String::new(), cause: format!("must be {what}") }
    }

    fn within(mut self, step: impl fmt::Display) -> Self {
        self.path = if self.path.is_empty() { step.to_string() } else { format!("{step}/{}", self.path) };
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.as_str() {
            "" => write!(out, "the value {}", self.cause),
            path => write!(out, "`{path}` {}", self.cause),
        }
    }
}

macro_rules! scalars {
    ($($scalar:ty, $what:literal, $parse:expr;)*) => {$(
        impl Plain for $scalar {
            fn from_json(json: &Value) -> Read<Self> {
                let is_scalar = json.is_string() || json.is_number() || json.is_boolean();
                is_scalar.then(|| paths::text(json)).and_then($parse).ok_or_else(|| Mismatch::expected($what))
            }

            fn to_json(&self) -> Value {
                Value::from(self.to_owned())
            }
        }
    )*};
}

scalars! {
    String, "text", Some;
    i64, "a whole number", |text| text.strip_suffix(".0").unwrap_or(&text).parse().ok();
    f64, "a number", |text| text.parse().ok().filter(|number: &f64| number.is_finite());
    bool, "true or false", |text| text.to_ascii_lowercase().parse().ok();
}

impl Plain for Value {
    fn from_json(json: &Value) -> Read<Self> {
        Ok(json.clone())
    }

    fn to_json(&self) -> Value {
        self.clone()
    }
}

impl<T: Plain> Plain for Box<T> {
    fn from_json(json: &Value) -> Read<Self> {
        T::from_json(json).map(Box::new)
    }

    fn to_json(&self) -> Value {
        T::to_json(self)
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn from_json(json: &Value) -> Read<Self> {
        let items = json.as_array().ok_or_else(|| Mismatch::expected("a list"))?.iter().enumerate();
        items.map(|(index, item)| T::from_json(item).map_err(|mismatch| mismatch.within(index))).collect()
    }

    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

impl<T: Plain> Plain for BTreeMap<String, T> {
    fn from_json(json: &Value) -> Read<Self> {
        rest(json, &[])
    }

    fn to_json(&self) -> Value {
        self.iter().map(|(key, value)| (key.clone(), value.to_json())).collect()
    }
}

pub fn object(json: &Value) -> Read<&Map<String, Value>> {
    json.as_object().ok_or_else(|| Mismatch::expected("an object"))
}

/// A field's place is a list of keys, since an attribute such as `Stats.Size` lies within an object.
pub fn optional<T: Plain>(json: &Value, keys: &[&str]) -> Read<Option<T>> {
    let found = keys.iter().try_fold(json, |owner, key| owner.get(key)).filter(|found| !found.is_null());
    found.map(T::from_json).transpose().map_err(|mismatch| mismatch.within(keys.join("/")))
}

pub fn required<T: Plain>(json: &Value, keys: &[&str]) -> Read<T> {
    optional(json, keys)?.ok_or_else(|| Mismatch { path: keys.join("/"), cause: "is required".to_owned() })
}

/// The members of an object that have no field of their own.
pub fn rest<T: Plain>(json: &Value, known: &[&str]) -> Read<BTreeMap<String, T>> {
    let members = object(json)?.iter().filter(|(key, _)| !known.contains(&key.as_str()));
    members.map(|(key, value)| Ok((key.clone(), T::from_json(value).map_err(|m| m.within(key))?))).collect()
}

pub fn empty_object() -> Value {
    Value::Object(Map::new())
}

pub fn put<T: Plain>(json: &mut Value, keys: &[&str], value: Option<&T>) {
    match (value.map(T::to_json).filter(|value| !value.is_null()), keys) {
        (Some(value), [key]) => json[key] = value,
        (Some(value), _) => paths::set(json, &keys.join("/"), value),
        (None, _) => {}
    }
}

/// The position of a text among the values of an enum.
pub fn position(json: &Value, values: &[&str], ignore_case: bool) -> Read<usize> {
    let text = String::from_json(json)?;
    let exact = values.iter().position(|value| *value == text);
    exact
        .or_else(|| values.iter().position(|value| ignore_case && value.eq_ignore_ascii_case(&text)))
        .ok_or_else(|| Mismatch::expected(&format!("one of {}", values.join(", "))))
}

/// The position of an object's only key among those of a union.
pub fn only_key(json: &Value, keys: &[&str]) -> Read<usize> {
    let members = object(json)?;
    let found = keys.iter().position(|key| members.contains_key(*key)).filter(|_| members.len() == 1);
    found.ok_or_else(|| Mismatch::expected(&format!("an object with one key of {}", keys.join(", "))))
}

/// Chooses among the readings of an untagged union. A struct ignores unknown keys and text takes any scalar, so
/// several may succeed: the first that gives the value back exactly wins, or else the first that keeps the most of it.
pub fn best_reading<T: Plain>(json: &Value, readings: impl IntoIterator<Item = Read<T>>) -> Read<T> {
    let loss = |reading: &T| {
        let written = reading.to_json();
        (written != *json, std::cmp::Reverse(paths::scalars(&written).len()))
    };
    readings.into_iter().flatten().min_by_key(loss).ok_or_else(|| Mismatch::expected("in one of its shapes"))
}

pub fn serialize<S: Serializer>(value: &impl Plain, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_json().serialize(serializer)
}

pub fn deserialize<'de, T: Plain, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
