//! Changes to a resource's JSON, for what its type cannot say.

use crate::cfn::expr::Expr;
use crate::diagnostic::problem::Source;
use crate::facts::{Facts, Shape, ShapeId};

/// A place in a resource's JSON, which starts at a key such as `Properties` or `Metadata`.
///
/// Text is split at dots, and a backslash escapes the next character: `"Metadata.a\\.b"`. An array is taken
/// as it is: `["Metadata", "a.b"]`. Digits are an index in a list and a key in a map. Where nothing is there yet
/// they start a list, unless the type has a map there or a digit is escaped.
#[derive(Clone, Debug)]
pub struct OverridePath(Vec<Segment>);

#[derive(Clone, Debug, Default)]
struct Segment {
    text: String,
    is_escaped: bool,
}

impl From<&str> for OverridePath {
    fn from(path: &str) -> Self {
        let (mut segments, mut segment) = (Vec::new(), Segment::default());
        let mut characters = path.chars();
        while let Some(character) = characters.next() {
            match character {
                '.' => segments.push(std::mem::take(&mut segment)),
                '\\' => {
                    segment.is_escaped = true;
                    segment.text.push(characters.next().unwrap_or('\\'));
                }
                _ => segment.text.push(character),
            }
        }
        segments.push(segment);
        Self(segments)
    }
}

impl From<String> for OverridePath {
    fn from(path: String) -> Self {
        path.as_str().into()
    }
}

impl<S: AsRef<str>> From<&[S]> for OverridePath {
    fn from(segments: &[S]) -> Self {
        Self(
            segments
                .iter()
                .map(|text| Segment { text: text.as_ref().to_owned(), is_escaped: false })
                .collect(),
        )
    }
}

impl<S: AsRef<str>, const N: usize> From<[S; N]> for OverridePath {
    fn from(segments: [S; N]) -> Self {
        segments.as_slice().into()
    }
}

impl OverridePath {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|segment| segment.text.as_str())
    }

    /// The first `length` segments, as text.
    pub(crate) fn text(&self, length: usize) -> String {
        self.keys().take(length).collect::<Vec<_>>().join(".")
    }
}

impl Segment {
    fn index(&self) -> Option<usize> {
        let is_digits = !self.is_escaped && self.text.bytes().all(|byte| byte.is_ascii_digit());
        self.text.parse().ok().filter(|_| is_digits)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Override {
    pub path: OverridePath,
    pub operation: Operation,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Operation {
    Set(Expr),
    Merge(Expr),
    Delete,
}

impl Override {
    /// Changes the body of a resource, or says why not.
    pub fn apply(&self, body: &mut Expr, facts: Option<&Facts>) -> Result<(), String> {
        const DEEPEST: usize = 100;
        if self.path.0.is_empty() || self.path.keys().any(str::is_empty) {
            return Err("an override's path has an empty key".to_owned());
        }
        if self.path.0.len() > DEEPEST {
            return Err(format!("an override's path has more than {DEEPEST} keys"));
        }
        match &self.operation {
            Operation::Delete | Operation::Set(Expr::Absent) => self.delete(body)?,
            Operation::Merge(Expr::Absent) => {}
            Operation::Set(value) => *self.reach(body, facts)? = value.clone(),
            Operation::Merge(value) => merge(self.reach(body, facts)?, value.clone()),
        }
        Ok(())
    }

    fn reach<'a>(&self, mut value: &'a mut Expr, facts: Option<&Facts>) -> Result<&'a mut Expr, String> {
        let mut shape: Option<ShapeId> = None;
        for (depth, segment) in self.path.0.iter().enumerate() {
            if matches!(value, Expr::Absent | Expr::Null) {
                let is_map = facts
                    .zip(shape)
                    .is_some_and(|(facts, shape)| matches!(facts.shape(shape), Shape::Map(_)));
                *value = match segment.index() {
                    Some(_) if !is_map => Expr::List(Vec::new()),
                    _ => Expr::Map(Vec::new()),
                };
            }
            let index = self.step(value, depth)?;
            value = match (value, index) {
                (Expr::List(items), Some(index)) if index > items.len() => {
                    let (list, length) = (self.path.text(depth), items.len());
                    return Err(format!(
                        "index {index} would leave a hole in `{list}`, whose next index is {length}"
                    ));
                }
                (Expr::List(items), Some(index)) => {
                    items.resize(items.len().max(index + 1), Expr::Absent);
                    &mut items[index]
                }
                (map, _) => map.slot(segment.text.clone()),
            };
            shape = match depth {
                0 => facts.filter(|_| segment.text == "Properties").map(|facts| facts.properties),
                _ => facts.zip(shape).and_then(|(facts, shape)| facts.within(shape, &segment.text)),
            };
        }
        Ok(value)
    }

    fn delete(&self, mut value: &mut Expr) -> Result<(), String> {
        for (depth, segment) in self.path.0.iter().enumerate() {
            if matches!(value, Expr::Absent | Expr::Null) {
                break;
            }
            let index = self.step(value, depth)?;
            let is_last = depth + 1 == self.path.0.len();
            let next = match (value, index) {
                (Expr::List(items), Some(index)) if is_last && index < items.len() => {
                    items.remove(index);
                    None
                }
                (Expr::List(items), Some(index)) => items.get_mut(index),
                (map, _) if is_last => map.remove(&segment.text).and(None),
                (map, _) => map.get_mut(&segment.text),
            };
            let Some(next) = next else { break };
            value = next;
        }
        Ok(())
    }

    /// Whether the segment at `depth` can enter `value`, and if that is a list, at which index.
    fn step(&self, value: &Expr, depth: usize) -> Result<Option<usize>, String> {
        let (segment, parent) = (&self.path.0[depth], || self.path.text(depth));
        match value {
            _ if value.is_token() => Err(format!("an override leads into `{}`, which is a token", parent())),
            Expr::Map(_) => Ok(None),
            Expr::List(_) => match segment.index() {
                None => Err(format!("`{}` is a list, and `{}` is no index", parent(), segment.text)),
                index => Ok(index),
            },
            _ => Err(format!("an override leads into `{}`, which is neither an object nor a list", parent())),
        }
    }
}

fn merge(target: &mut Expr, value: Expr) {
    let is_object = |expr: &Expr| matches!(expr, Expr::Map(_)) && !expr.is_token();
    match (is_object(target) && is_object(&value), value) {
        (true, Expr::Map(members)) => {
            members.into_iter().for_each(|(key, value)| merge(target.slot(key), value))
        }
        (_, value) => *target = value,
    }
}
