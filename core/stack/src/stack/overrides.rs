//! Changes to a resource's JSON, for what its type cannot say.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::{Facts, Shape, ShapeId};
use formwork_cfn::intrinsic::Intrinsic;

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
        let mut segments = Vec::new();
        let mut segment = Segment::default();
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
                .collected(),
        )
    }
}

impl<S: AsRef<str>, const N: usize> From<[S; N]> for OverridePath {
    fn from(segments: [S; N]) -> Self {
        segments.as_slice().into()
    }
}

impl OverridePath {
    #[doc(hidden)]
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|segment| segment.text.as_str())
    }

    /// The same place, for a path that starts within the properties.
    pub(crate) fn in_properties(mut self) -> Self {
        self.0.insert(0, Segment { text: "Properties".to_owned(), is_escaped: false });
        self
    }

    /// The first `length` segments, as text.
    #[doc(hidden)]
    pub fn text(&self, length: usize) -> String {
        self.keys().take(length).collected::<Vec<_>>().join(".")
    }
}

impl Segment {
    fn index(&self) -> Option<usize> {
        let is_digits = !self.is_escaped && self.text.bytes().all(|byte| byte.is_ascii_digit());
        self.text.parse().ok().filter(|_| is_digits)
    }
}

#[derive(Clone, Debug)]
pub struct Override {
    pub path: OverridePath,
    pub operation: Operation,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub enum Operation {
    Set(Expr),
    Merge(Expr),
    Delete,
    /// Adds an item to a list, unless it is there.
    Append(Expr),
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
            Operation::Append(item) => self.append(body, 0, item)?,
        }
        Ok(())
    }

    fn append(&self, value: &mut Expr, depth: usize, item: &Expr) -> Result<(), String> {
        let segment = self.path.0.get(depth);
        if let Some(branches) = branches(value) {
            return branches.iter_mut().try_for_each(|branch| self.append(branch, depth, item));
        }
        match (&mut *value, segment) {
            (Expr::Flagged(flagged), _) => return self.append(&mut flagged.value, depth, item),
            // A policy may be written as JSON text.
            (Expr::Text(text), Some(_)) => {
                if let Ok(document) = serde_json::from_str::<serde_json::Value>(text) {
                    *value = Expr::from(&document);
                }
            }
            _ => {}
        }
        if matches!(value, Expr::Absent | Expr::Null) || value.is_no_value() {
            *value = if segment.is_some() { Expr::Map(Vec::new()) } else { Expr::List(Vec::new()) };
        }
        if value.is_token() {
            return Err(format!("`{}` is known only at deployment", self.path.text(depth)));
        }
        let Some(segment) = segment else {
            let mut items = match std::mem::take(value) {
                Expr::List(items) => items,
                single => vec![single],
            };
            if !items.contains(item) {
                items.push(item.clone());
            }
            *value = Expr::List(items);
            return Ok(());
        };
        let missing = || format!("`{}` has no item {}", self.path.text(depth), segment.text);
        let inner = match (self.step(value, depth)?, value) {
            (Some(index), Expr::List(items)) => items.get_mut(index).ok_or_else(missing)?,
            (_, map) => map.slot(segment.text.clone()),
        };
        self.append(inner, depth + 1, item)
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
                    let list = self.path.text(depth);
                    let length = items.len();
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

/// The two values of an `Fn::If`, whether it was built typed or written as JSON.
fn branches(value: &mut Expr) -> Option<&mut [Expr]> {
    value.as_intrinsic().filter(|(function, _)| *function == Intrinsic::If)?;
    let arguments = match value {
        Expr::Call(call) => &mut call.arguments,
        written => written.get_mut(Intrinsic::If.key())?,
    };
    if let Expr::List(items) = arguments { items.get_mut(1..) } else { None }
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
