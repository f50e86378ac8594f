//! The expression tree: JSON, with nodes for what is not known yet.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use serde_core::ser::{Serialize, SerializeMap, Serializer};

use super::asset::AssetPart;
use super::asset::AssetSource;
use super::finding::Flagged;
use super::intrinsic::Intrinsic;
use super::json_writer::JsonWriter;
use super::reference::Reference;
use crate::construct::path::Path;
use crate::json_object::ToJson;

pub type Str = Cow<'static, str>;

/// A value in a template. After resolving, only the variants of JSON remain.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Expr {
    /// No value: left out of the list or map that would hold it.
    #[default]
    Absent,
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(Str),
    List(Vec<Expr>),
    Map(Vec<(Str, Expr)>),
    Reference(Arc<Reference>),
    Call(Box<Call>),
    /// Where an asset is uploaded to, for the stack that holds this.
    Asset(Arc<AssetSource>, AssetPart),
    Flagged(Box<Flagged>),
    /// The logical id of a condition.
    ConditionName(Path),
    /// The logical id of a mapping.
    MappingName(Path),
    /// A map with a token for a key, which only JSON text can hold.
    Entries(Vec<(Expr, Expr)>),
    /// A mistake, reported at synth with the place where it ended up.
    Invalid(Str),
}

/// An intrinsic function.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: Intrinsic,
    pub arguments: Expr,
    pub form: Form,
}

/// What a value is in JSON, as far as encoding it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Text,
    Number,
    Bool,
    List,
    Document,
}

impl Expr {
    pub fn text(text: impl Into<Str>) -> Self {
        Self::Text(text.into())
    }

    pub fn call(function: Intrinsic, arguments: Self, form: Form) -> Self {
        Self::Call(Box::new(Call { function, arguments, form }))
    }

    /// A call as a template has it, for what synth writes after resolving.
    pub fn written(function: Intrinsic, arguments: Self) -> Self {
        Self::Map(vec![(function.key().into(), arguments)])
    }

    /// A map with fixed keys, without those whose value is absent.
    pub fn object(members: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        let members = members.into_iter();
        let mut present = Vec::with_capacity(members.size_hint().0);
        for (key, value) in members {
            if !value.is_absent() {
                present.push((Cow::Borrowed(key), value));
            }
        }
        Self::Map(present)
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items = items.into_iter();
        let mut present = Vec::with_capacity(items.size_hint().0);
        for item in items {
            if !item.is_absent() {
                present.push(item);
            }
        }
        Self::List(present)
    }

    /// As [`list`](Self::list), in the memory that the items have.
    pub fn list_of(mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.is_absent());
        Self::List(items)
    }

    /// A map whose keys are the user's.
    pub fn map(mut entries: Vec<(Self, Self)>) -> Self {
        entries.retain(|(_, value)| !value.is_absent());
        if entries.iter().any(|(key, _)| key.literal_text().is_none()) {
            return Self::Entries(entries);
        }
        let key_text = |key: Self| match key {
            Self::Text(text) => text,
            other => other.literal_text().unwrap_or_default().into_owned().into(),
        };
        let members: Vec<_> = entries.into_iter().map(|(key, value)| (key_text(key), value)).collect();
        match repeated_key(&members) {
            Some(key) => Self::Invalid(format!("the key `{key}` is given twice").into()),
            None => Self::Map(members),
        }
    }

    /// `Ref` by name, for a pseudo parameter or a logical id of the same template.
    pub fn reference_to(name: impl Into<Str>) -> Self {
        Self::written(Intrinsic::Ref, Self::text(name))
    }

    /// A placeholder for a value that had an error.
    /// It is a macro call, which no check judges, so the error causes no others.
    pub fn unresolvable() -> Self {
        Self::written(Intrinsic::Transform, Self::Map(Vec::new()))
    }

    pub fn is_unresolvable(&self) -> bool {
        matches!(self.as_intrinsic(), Some((Intrinsic::Transform, Self::Map(arguments))) if arguments.is_empty())
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A literal scalar as CloudFormation would read it in a string.
    pub fn literal_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Bool(flag) => Some(flag.to_string().into()),
            Self::Integer(number) => Some(number.to_string().into()),
            Self::Float(number) => Some(number.to_string().into()),
            _ => None,
        }
    }

    pub fn members(&self) -> &[(Str, Self)] {
        if let Self::Map(members) = self { members } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// As [`get`](Self::get), but a missing key is [`Absent`](Self::Absent), so that calls chain.
    #[inline]
    pub fn at(&self, key: &str) -> &Self {
        self.get(key).unwrap_or(&Self::Absent)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Map(members) = self else { return None };
        members.iter_mut().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// The value at a key, absent if it is new. Anything but a map becomes one first.
    pub fn slot(&mut self, key: impl Into<Str>) -> &mut Self {
        if !matches!(self, Self::Map(_)) {
            *self = Self::Map(Vec::new());
        }
        let (Self::Map(members), key) = (self, key.into()) else { unreachable!("it was just made a map") };
        let position = members.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            members.push((key, Self::Absent));
            members.len() - 1
        });
        &mut members[position].1
    }

    /// Sets a key; an absent value removes it.
    pub fn set(&mut self, key: impl Into<Str>, value: Self) {
        if value.is_absent() {
            self.remove(&key.into());
        } else {
            *self.slot(key) = value;
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let Self::Map(members) = self else { return None };
        let position = members.iter().position(|(known, _)| known == key)?;
        Some(members.remove(position).1)
    }

    /// The function and arguments of an intrinsic, whether it was built typed or written as JSON.
    #[inline]
    pub fn as_intrinsic(&self) -> Option<(Intrinsic, &Self)> {
        match (self, self.members()) {
            (Self::Call(call), _) => Some((call.function, &call.arguments)),
            (_, [(key, arguments)]) => Some((Intrinsic::from_key(key)?, arguments)),
            _ => None,
        }
    }

    /// The logical id and the attribute that an `Fn::GetAtt` has for arguments, in either of its forms.
    pub fn as_attribute_name(&self) -> Option<(&str, &str)> {
        match self.items() {
            [resource, attribute] => Some((resource.as_str()?, attribute.as_str()?)),
            _ => self.as_str()?.split_once('.'),
        }
    }

    /// Whether this is `true`, as a boolean or as text in any case.
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
            || self.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
    }

    /// Whether the value as a whole is known only later.
    #[inline]
    pub fn is_token(&self) -> bool {
        match self {
            Self::Absent | Self::Null | Self::Bool(_) | Self::Integer(_) | Self::Float(_) => false,
            Self::Text(_) | Self::List(_) | Self::Entries(_) => false,
            Self::Map(_) => self.as_intrinsic().is_some(),
            _ => true,
        }
    }

    pub fn is_no_value(&self) -> bool {
        matches!(self.as_intrinsic(), Some((Intrinsic::Ref, name)) if name.as_str() == Some("AWS::NoValue"))
    }

    pub fn form(&self) -> Form {
        match (self, self.as_intrinsic()) {
            (Self::Reference(reference), _) => reference.form,
            (Self::Flagged(flagged), _) => flagged.value.form(),
            (_, Some((Intrinsic::If, arguments))) => {
                let mut branches = arguments.items().iter().skip(1).filter(|branch| !branch.is_no_value());
                branches.next().map_or(Form::Text, Self::form)
            }
            (Self::Call(call), _) => call.form,
            (_, Some((Intrinsic::Split | Intrinsic::GetAZs | Intrinsic::Cidr, _))) | (Self::List(_), _) => {
                Form::List
            }
            (Self::Bool(_), _) => Form::Bool,
            (Self::Integer(_) | Self::Float(_), _) => Form::Number,
            (Self::Null | Self::Map(_) | Self::Entries(_), None) => Form::Document,
            _ => Form::Text,
        }
    }

    /// The JSON of calls that synth makes itself, after resolving.
    pub fn into_plain(mut self) -> Self {
        self.walk_mut(&mut |node| {
            if let Self::Call(call) = node {
                *node = Self::written(call.function, std::mem::take(&mut call.arguments));
            }
        });
        self
    }

    pub fn to_compact_json(&self) -> String {
        let mut writer = JsonWriter::compact(64);
        writer.value(self);
        writer.finish()
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("every key is a string")
    }
}

fn repeated_key(members: &[(Str, Expr)]) -> Option<&str> {
    const SEARCHED_DIRECTLY: usize = 16;
    let mut seen = HashSet::new();
    let mut keys = members.iter().map(|(key, _)| &**key).enumerate();
    let repeated = keys.find(|&(position, key)| match members.len() {
        ..=SEARCHED_DIRECTLY => members[..position].iter().any(|(earlier, _)| earlier == key),
        _ => !seen.insert(key),
    });
    repeated.map(|(_, key)| key)
}

impl From<&serde_json::Value> for Expr {
    fn from(value: &serde_json::Value) -> Self {
        use serde_json::Value;
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => match (number.as_i64(), number.as_f64()) {
                (Some(integer), _) => Self::Integer(integer),
                (_, Some(float)) if number.is_f64() => Self::Float(float),
                // CloudFormation reads a number from text, and a float would lose digits.
                _ => Self::text(number.to_string()),
            },
            Value::String(text) => Self::text(text.clone()),
            Value::Array(items) => Self::List(items.iter().map(Self::from).collect()),
            Value::Object(members) => {
                Self::Map(members.iter().map(|(key, value)| (key.clone().into(), value.into())).collect())
            }
        }
    }
}

/// CloudFormation's JSON, with keys that start with `$` for what is unresolved.
impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        // One copy of the code for maps serves every kind, since each app compiles it for each serializer.
        let single = |key: &'static str, value: Self| Self::Map(vec![(key.into(), value)]);
        let pair = |first: Self, second: Self| Self::List(vec![first, second]);
        match self {
            Self::Absent | Self::Null => out.serialize_unit(),
            Self::Bool(flag) => out.serialize_bool(*flag),
            Self::Integer(number) => out.serialize_i64(*number),
            Self::Float(number) => out.serialize_f64(*number),
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Map(members) => {
                let mut map = out.serialize_map(Some(members.len()))?;
                for (key, value) in members {
                    map.serialize_entry(&**key, value)?;
                }
                map.end()
            }
            Self::Call(call) => {
                let mut map = out.serialize_map(Some(1))?;
                map.serialize_entry(call.function.key(), &call.arguments)?;
                map.end()
            }
            Self::Flagged(flagged) => flagged.value.serialize(out),
            Self::Reference(reference) => {
                let attribute = Self::text(reference.attribute.name().to_owned());
                single("$Ref", pair(Self::text(reference.target.to_string()), attribute)).serialize(out)
            }
            Self::Asset(asset, part) => {
                single("$Asset", pair(Self::text(asset.name()), part.to_expr())).serialize(out)
            }
            Self::ConditionName(path) => single("$Condition", Self::text(path.to_string())).serialize(out),
            Self::MappingName(path) => single("$Mapping", Self::text(path.to_string())).serialize(out),
            Self::Entries(entries) => {
                let pairs = entries.iter().map(|(key, value)| pair(key.clone(), value.clone()));
                single("$Entries", Self::List(pairs.collect())).serialize(out)
            }
            Self::Invalid(cause) => single("$Invalid", Self::Text(cause.clone())).serialize(out),
        }
    }
}
