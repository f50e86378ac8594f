//! Structs as JSON objects: the documents of an assembly, a plan's report, and Formwork's own tables.
//!
//! This does the work of serde's derives, which would add a sixth to every app's first build. A struct is read from a
//! parsed [`Value`] and written as an [`Expr`], which keeps its keys in order.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

pub use serde_core;
pub use serde_json::{Map, Value};

use crate::expr::Expr;
use crate::sorted_map::SortedMap;

pub trait FromJson: Sized {
    fn from_json(value: Value) -> Result<Self, Mismatch>;
}

pub trait ToJson {
    fn to_expr(&self) -> Expr;
}

/// A value that is not of the form that its struct asks for.
#[derive(Debug)]
pub struct Mismatch {
    /// The keys that lead to it, innermost first.
    keys: Vec<String>,
    cause: String,
}

impl Mismatch {
    pub fn new(cause: String) -> Self {
        Self { keys: Vec::new(), cause }
    }

    pub fn expected(form: &str) -> Self {
        Self::new(format!("expected {form}"))
    }

    pub fn within(mut self, key: &str) -> Self {
        self.keys.push(key.to_owned());
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.cause)?;
        let mut keys = self.keys.clone();
        keys.reverse();
        if keys.is_empty() { Ok(()) } else { write!(out, " at `{}`", keys.join("/")) }
    }
}

/// Reads JSON text that Formwork wrote itself, and that a test has read before.
pub fn from_own_text<T: FromJson>(text: &str) -> T {
    T::from_json(serde_json::from_str(text).expect("Formwork's own JSON is valid"))
        .expect("Formwork's own JSON has the right form")
}

/// Calls `read` with each member of an object. An error gets the member's key.
pub fn read_members(
    object: Value,
    read: &mut dyn FnMut(&str, Value) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    for (key, value) in Map::from_json(object)? {
        read(&key, value).map_err(|mismatch| mismatch.within(&key))?;
    }
    Ok(())
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Implements [`FromJson`] and serde's `Deserialize` for a struct that has a default, as in
/// `read_json!(Artifact { kind = "type", environment; other })`.
///
/// A field's key is its name, unless one is given. A key that is missing leaves the default. After the semicolon
/// stands what happens to any other key: `refuse`, `ignore`, or the name of the field that keeps it.
#[macro_export]
macro_rules! read_json {
    ($name:ty { $($field:ident $(= $key:literal)?),* ; $rest:ident }) => {
        impl $crate::json_object::FromJson for $name {
            fn from_json(object: $crate::json_object::Value) -> Result<Self, $crate::json_object::Mismatch> {
                let mut read = Self::default();
                $crate::json_object::read_members(object, &mut |key, value| {
                    match key {
                        $($crate::json_key!($field $($key)?) => {
                            read.$field = $crate::json_object::FromJson::from_json(value)?;
                        })*
                        _ => $crate::read_json!(@$rest read key value),
                    }
                    Ok(())
                })?;
                Ok(read)
            }
        }

        impl<'de> $crate::json_object::serde_core::Deserialize<'de> for $name {
            fn deserialize<D: $crate::json_object::serde_core::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let value = $crate::json_object::serde_core::Deserialize::deserialize(input)?;
                $crate::json_object::FromJson::from_json(value).map_err($crate::json_object::serde_core::de::Error::custom)
            }
        }
    };
    (@refuse $read:ident $key:ident $value:ident) => {
        return Err($crate::json_object::Mismatch::new("unknown key".to_owned()))
    };
    (@ignore $read:ident $key:ident $value:ident) => { () };
    (@$field:ident $read:ident $key:ident $value:ident) => { drop($read.$field.insert($key.to_owned(), $value)) };
}

/// Implements [`ToJson`] and serde's `Serialize`, as in `write_json!(Change { path, moved_to if_set; other })`.
///
/// Keys are as in [`read_json!`], and are written in this order. `if_set` leaves out a field that has its default.
/// The members of the field after a semicolon come last. Without braces, the type has its own [`ToJson`].
#[macro_export]
macro_rules! write_json {
    ($name:ident { $($field:ident $(= $key:literal)? $($when:ident)?),* $(; $rest:ident)? }) => {
        impl $crate::json_object::ToJson for $name {
            fn to_expr(&self) -> $crate::expr::Expr {
                let mut members = Vec::new();
                $(if $crate::write_json!(@is_written self.$field, $($when)?) {
                    let value = $crate::json_object::ToJson::to_expr(&self.$field);
                    members.push(($crate::expr::Str::Borrowed($crate::json_key!($field $($key)?)), value));
                })*
                $($crate::json_object::append_members(&mut members, &self.$rest);)?
                $crate::expr::Expr::Map(members)
            }
        }
        $crate::write_json!($name);
    };
    ($name:ident) => {
        impl $crate::json_object::serde_core::Serialize for $name {
            fn serialize<S: $crate::json_object::serde_core::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $crate::json_object::serde_core::Serialize::serialize(&$crate::json_object::ToJson::to_expr(self), out)
            }
        }
    };
    (@is_written $value:expr,) => { true };
    (@is_written $value:expr, if_set) => { !$crate::json_object::is_default(&$value) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! json_key {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $key:literal) => {
        $key
    };
}

pub fn append_members(members: &mut Vec<(crate::expr::Str, Expr)>, more: &Map<String, Value>) {
    for (key, value) in more {
        members.push((key.clone().into(), value.into()));
    }
}

macro_rules! plain_value {
    ($($name:ty, $form:literal, $read:expr, $write:expr;)*) => {$(
        impl FromJson for $name {
            fn from_json(value: Value) -> Result<Self, Mismatch> {
                let read: fn(Value) -> Option<Self> = $read;
                read(value).ok_or_else(|| Mismatch::expected($form))
            }
        }

        impl ToJson for $name {
            fn to_expr(&self) -> Expr {
                let write: fn(&Self) -> Expr = $write;
                write(self)
            }
        }
    )*};
}

plain_value! {
    bool, "`true` or `false`", |value| value.as_bool(), |flag| Expr::Bool(*flag);
    f64, "a number", |value| value.as_f64(), |number| Expr::Float(*number);
    u32, "a whole number", |value| value.as_u64()?.try_into().ok(), |number| Expr::Integer((*number).into());
    u64, "a whole number", |value| value.as_u64(), |number| (&Value::from(*number)).into();
    String, "a string", |value| if let Value::String(text) = value { Some(text) } else { None },
        |text| Expr::text(text.clone());
    Value, "any value", Some, |value| value.into();
}

impl FromJson for Map<String, Value> {
    fn from_json(value: Value) -> Result<Self, Mismatch> {
        if let Value::Object(members) = value { Ok(members) } else { Err(Mismatch::expected("an object")) }
    }
}

impl ToJson for Map<String, Value> {
    fn to_expr(&self) -> Expr {
        let mut members = Vec::new();
        append_members(&mut members, self);
        Expr::Map(members)
    }
}

impl ToJson for PathBuf {
    fn to_expr(&self) -> Expr {
        Expr::text(self.display().to_string())
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(value: Value) -> Result<Self, Mismatch> {
        Ok(if value.is_null() { None } else { Some(T::from_json(value)?) })
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn to_expr(&self) -> Expr {
        if let Some(value) = self { value.to_expr() } else { Expr::Null }
    }
}

impl<T: FromJson> FromJson for Box<T> {
    fn from_json(value: Value) -> Result<Self, Mismatch> {
        Ok(Box::new(T::from_json(value)?))
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(value: Value) -> Result<Self, Mismatch> {
        let Value::Array(items) = value else { return Err(Mismatch::expected("a list")) };
        let mut read = Vec::with_capacity(items.len());
        for item in items {
            match T::from_json(item) {
                Ok(item) => read.push(item),
                Err(mismatch) => return Err(mismatch.within(&read.len().to_string())),
            }
        }
        Ok(read)
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn to_expr(&self) -> Expr {
        let mut items = Vec::with_capacity(self.len());
        for item in self {
            items.push(item.to_expr());
        }
        Expr::List(items)
    }
}

impl<T: FromJson> FromJson for BTreeMap<String, T> {
    fn from_json(object: Value) -> Result<Self, Mismatch> {
        let mut read = Self::new();
        read_members(object, &mut |key, value| {
            read.insert(key.to_owned(), T::from_json(value)?);
            Ok(())
        })?;
        Ok(read)
    }
}

impl<T: ToJson> ToJson for BTreeMap<String, T> {
    fn to_expr(&self) -> Expr {
        let mut members = Vec::with_capacity(self.len());
        for (key, value) in self {
            members.push((key.clone().into(), value.to_expr()));
        }
        Expr::Map(members)
    }
}

impl<T: FromJson> FromJson for SortedMap<String, T> {
    fn from_json(object: Value) -> Result<Self, Mismatch> {
        let mut read = Vec::new();
        for (key, value) in Map::from_json(object)? {
            match T::from_json(value) {
                Ok(value) => read.push((key, value)),
                Err(mismatch) => return Err(mismatch.within(&key)),
            }
        }
        Ok(Self::of(read))
    }
}

impl<T: ToJson> ToJson for SortedMap<String, T> {
    fn to_expr(&self) -> Expr {
        let mut members = Vec::new();
        for (key, value) in self {
            members.push((key.clone().into(), value.to_expr()));
        }
        Expr::Map(members)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq)]
    struct Shelf {
        kind: String,
        sizes: Vec<u32>,
        inner: Vec<Shelf>,
        other: Map<String, Value>,
    }
    read_json!(Shelf { kind = "type", sizes, inner; other });
    write_json!(Shelf { kind = "type", sizes, inner if_set; other });

    #[derive(Debug, Default)]
    struct Strict {
        name: String,
    }
    read_json!(Strict { name; refuse });

    #[test]
    fn keys_keep_their_order_and_unknown_ones_come_back() {
        let shelf: Shelf = serde_json::from_str(r#"{"a": null, "sizes": [1], "type": "x"}"#).unwrap();
        assert_eq!(serde_json::to_string(&shelf).unwrap(), r#"{"type":"x","sizes":[1],"a":null}"#);
    }

    #[test]
    fn a_mismatch_names_its_place() {
        let fault = serde_json::from_str::<Shelf>(r#"{"inner": [{}, {"sizes": [1, -1]}]}"#).unwrap_err();
        assert_eq!(fault.to_string(), "expected a whole number at `inner/1/sizes/1`");
        let fault = serde_json::from_str::<Strict>(r#"{"name": "x", "nam": "y"}"#).unwrap_err();
        assert_eq!(fault.to_string(), "unknown key at `nam`");
    }
}
