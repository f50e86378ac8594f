//! A template as a tree that remembers where each part stood.

use std::rc::Rc;

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

/// Cheap to clone, so that a YAML alias costs nothing until it is walked.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub at: Position,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(Rc<str>),
    List(Rc<[Node]>),
    Map(Rc<[Member]>),
}

/// A key of a map, and its value.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub key: Rc<str>,
    pub at: Position,
    /// The YAML comment lines just above the key.
    pub comment: Vec<Rc<str>>,
    pub node: Node,
}

impl Node {
    /// `{function: argument}`.
    pub fn call(function: &str, argument: &str, at: Position) -> Self {
        let node = Self { at, value: Value::text(argument) };
        Self {
            at,
            value: Value::Map([Member { key: function.into(), at, comment: Vec::new(), node }].into()),
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(value) => (*value).into(),
            Value::Integer(value) => (*value).into(),
            Value::Float(value) => (*value).into(),
            Value::Text(text) => (**text).into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(members) => {
                members.iter().map(|member| (&*member.key, member.node.to_json())).collect()
            }
        }
    }

    /// Whether it is a map with no keys but these.
    pub fn has_only(&self, keys: &[&str]) -> bool {
        self.map().is_some_and(|members| members.iter().all(|member| keys.contains(&&*member.key)))
    }

    pub fn is_empty_map(&self) -> bool {
        self.has_only(&[])
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&[Node]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn map(&self) -> Option<&[Member]> {
        match &self.value {
            Value::Map(members) => Some(members),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.map()?.iter().find(|member| &*member.key == key).map(|member| &member.node)
    }

    /// A string, number or boolean, as the text that CloudFormation makes of it.
    pub fn scalar(&self) -> Option<String> {
        match &self.value {
            Value::Bool(value) => Some(value.to_string()),
            Value::Integer(value) => Some(value.to_string()),
            Value::Float(value) => Some(value.to_string()),
            Value::Text(text) => Some(text.to_string()),
            Value::Null | Value::List(_) | Value::Map(_) => None,
        }
    }

    /// A boolean, also one written as a string.
    pub fn boolean(&self) -> Option<bool> {
        self.scalar()?.parse().ok()
    }

    /// An integer, also one written as a string, if it reads back as the same text.
    pub fn integer(&self) -> Option<i64> {
        let text = self.scalar()?;
        text.parse().ok().filter(|value: &i64| value.to_string() == text)
    }

    /// A number, also one written as a string, if it reads back as the same text.
    pub fn number(&self) -> Option<f64> {
        let text = self.scalar()?;
        text.parse().ok().filter(|value: &f64| value.is_finite() && value.to_string() == text)
    }
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }
}
