//! A template as a tree that remembers where each part stood.

use std::sync::Arc;

use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use serde::{Serialize, Serializer};

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Cheap to clone, so that a YAML alias costs nothing until it is walked.
#[derive(Clone, Debug)]
pub struct Node {
    pub at: Position,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(Arc<str>),
    List(Arc<[Node]>),
    Map(Arc<[Member]>),
}

/// A key of a map, and its value.
#[derive(Clone, Debug)]
pub struct Member {
    pub key: Arc<str>,
    pub at: Position,
    /// The YAML comment lines just above the key.
    pub comment: Vec<Arc<str>>,
    pub node: Node,
}

impl Node {
    /// `{function: argument}`.
    pub fn call(function: Intrinsic, argument: &str, at: Position) -> Self {
        let node = Self { at, value: Value::text(argument) };
        Self {
            at,
            value: Value::Map([Member { key: function.key().into(), at, comment: Vec::new(), node }].into()),
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("every key is a string")
    }

    /// The same value as synth holds it, with keys in their order. `literal` may give the text that a node stands for.
    pub fn to_expr(&self, literal: &dyn Fn(&Node) -> Option<String>) -> Expr {
        match &self.value {
            Value::Null => Expr::Null,
            Value::Bool(value) => Expr::Bool(*value),
            Value::Integer(value) => Expr::Integer(*value),
            Value::Float(value) => Expr::Float(*value),
            Value::Text(text) => Expr::text(text.to_string()),
            Value::List(items) => Expr::List(items.iter().map(|item| item.to_expr(literal)).collect()),
            Value::Map(members) => match literal(self) {
                Some(text) => Expr::text(text),
                None => {
                    let entry = |it: &Member| (Expr::text(it.key.to_string()), it.node.to_expr(literal));
                    Expr::map(members.iter().map(entry).collect())
                }
            },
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

    pub fn member(&self, key: &str) -> Option<&Member> {
        self.map()?.iter().find(|member| &*member.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.member(key).map(|member| &member.node)
    }

    /// The function that it calls, with its argument.
    pub fn as_call(&self) -> Option<(Intrinsic, &Node)> {
        let [member] = self.map()? else { return None };
        Some((Intrinsic::from_key(&member.key)?, &member.node))
    }

    /// Whether it is a map that a macro rewrites.
    pub fn calls_macro(&self) -> bool {
        self.get(Intrinsic::Transform.key()).is_some()
    }

    /// Whether `test` holds for this node or any within it.
    pub fn any<'a>(&'a self, test: &mut impl FnMut(&'a Node) -> bool) -> bool {
        test(self) || self.children().any(|child| child.any(test))
    }

    pub fn children(&self) -> impl Iterator<Item = &Node> {
        let members = self.map().unwrap_or_default().iter().map(|member| &member.node);
        self.list().unwrap_or_default().iter().chain(members)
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

    /// A boolean, also one written as a string in any case.
    pub fn boolean(&self) -> Option<bool> {
        self.scalar()?.to_ascii_lowercase().parse().ok()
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

/// JSON, with keys in their order.
impl Serialize for Node {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null => out.serialize_unit(),
            Value::Bool(value) => out.serialize_bool(*value),
            Value::Integer(value) => out.serialize_i64(*value),
            Value::Float(value) => out.serialize_f64(*value),
            Value::Text(text) => out.serialize_str(text),
            Value::List(items) => out.collect_seq(items.iter()),
            Value::Map(members) => out.collect_map(members.iter().map(|member| (&*member.key, &member.node))),
        }
    }
}
