//! The value of an expression at deploy time, whatever route its references take.
//!
//! An import, a stack output, an SSM parameter and the wiring of a nested stack all come down to the
//! attribute at their far end. So a change of route alone is no change of value, and replaces nothing.

use std::borrow::Cow;
use std::sync::Arc;

use super::dynamic::has_dynamic_reference;
use super::expr::Expr;
use super::intrinsic::Intrinsic;
use super::list;
use crate::construct::ids::{ElementId, TemplateId};
use crate::sorting::SharedSort;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term<'a> {
    /// Not given, or `AWS::NoValue`.
    Absent,
    /// Any scalar: CloudFormation reads `30` and `"30"` alike.
    Text(Cow<'a, str>),
    List(Arc<[Term<'a>]>),
    /// Sorted by key, with no absent value.
    Map(Arc<[(&'a str, Term<'a>)]>),
    /// An attribute of a resource. The name is `Ref` for the reference itself.
    Attribute(ElementId, &'a str),
    Parameter(Arc<ParameterTerm<'a>>),
    /// Two or more pieces, no two neighbours both text.
    Concat(Arc<[Term<'a>]>),
    /// A pseudo parameter whose value is not known, such as `AWS::Partition`.
    Pseudo(&'a str),
    /// A function that only a deployment can evaluate.
    Call(Intrinsic, Arc<[Term<'a>]>),
    /// Something else that cannot be looked into, by a name and what it is made of: an SSM parameter from outside, a
    /// function or a logical id that a transform supplies, a token that is not resolved yet.
    Opaque(&'a str, Arc<[Term<'a>]>),
    /// The value of a NoEcho parameter.
    Secret(Arc<Term<'a>>),
}

/// A value that is given at deploy time.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ParameterTerm<'a> {
    pub template: TemplateId,
    pub name: &'a str,
    pub default: Term<'a>,
}

impl<'a> Term<'a> {
    pub const TRUE: Self = Term::Text(Cow::Borrowed("true"));
    pub const FALSE: Self = Term::Text(Cow::Borrowed("false"));

    /// The value as it stands, with no function evaluated.
    pub fn literal(value: &'a Expr) -> Self {
        match value {
            Expr::Absent | Expr::Null => Term::Absent,
            Expr::Bool(flag) => Term::from(*flag),
            Expr::List(items) => Term::List(items.iter().map(Term::literal).collect()),
            Expr::Map(members) => {
                Term::map(members.iter().map(|(key, value)| (&**key, Term::literal(value))))
            }
            _ => value.literal_text().map_or_else(|| Term::opaque("token", []), Term::Text),
        }
    }

    pub fn map(entries: impl IntoIterator<Item = (&'a str, Term<'a>)>) -> Self {
        Term::from_entries(entries.into_iter().collect())
    }

    fn from_entries(mut entries: Arc<[(&'a str, Term<'a>)]>) -> Self {
        if entries.len() > 1 {
            Arc::make_mut(&mut entries).order_by_key(|(key, _)| *key);
        }
        if entries.iter().any(|(_, value)| value.is_absent()) {
            entries = entries.iter().filter(|(_, value)| !value.is_absent()).cloned().collect();
        }
        Term::Map(entries)
    }

    pub fn call<const N: usize>(function: Intrinsic, arguments: [Term<'a>; N]) -> Self {
        Term::Call(function, arguments.into())
    }

    pub fn opaque<const N: usize>(name: &'a str, parts: [Term<'a>; N]) -> Self {
        Term::Opaque(name, parts.into())
    }

    pub fn concat(pieces: impl IntoIterator<Item = Term<'a>>) -> Self {
        let mut flat = Vec::new();
        for piece in pieces {
            piece.append_to(&mut flat);
        }
        Term::of_flat_pieces(flat)
    }

    fn append_to(self, flat: &mut Vec<Self>) {
        let mut push = |piece: Self| match (flat.last_mut(), piece) {
            (_, Term::Text(text)) if text.is_empty() => {}
            (Some(Term::Text(last)), Term::Text(text)) => last.to_mut().push_str(&text),
            (_, piece) => flat.push(piece),
        };
        match self {
            Term::Concat(inner) => inner.iter().cloned().for_each(push),
            piece => push(piece),
        }
    }

    fn of_flat_pieces(mut flat: Vec<Self>) -> Self {
        if flat.len() > 1 { Term::Concat(flat.into()) } else { flat.pop().unwrap_or(Term::from("")) }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Term::Absent)
    }

    pub fn text(&self) -> Option<&str> {
        if let Term::Text(text) = self { Some(text) } else { None }
    }

    /// The text, unless a dynamic reference in it makes it another at deployment.
    pub fn known_text(&self) -> Option<&str> {
        self.text().filter(|text| !has_dynamic_reference(text))
    }

    pub fn items(&self) -> &[Term<'a>] {
        if let Term::List(items) = self { items } else { &[] }
    }

    pub fn entries(&self) -> &[(&'a str, Term<'a>)] {
        if let Term::Map(entries) = self { entries } else { &[] }
    }

    #[inline]
    pub fn get(&self, key: &str) -> &Term<'a> {
        // A small map is searched linearly: most keys differ in length,
        // which tells them apart without reading them.
        const SEARCHED_IN_TURN: usize = 16;
        let entries = self.entries();
        if entries.len() <= SEARCHED_IN_TURN {
            return entries.iter().find(|(name, _)| *name == key).map_or(&Term::Absent, |(_, value)| value);
        }
        entries.binary_search_by_key(&key, |(name, _)| name).map_or(&Term::Absent, |index| &entries[index].1)
    }

    /// The term itself, or the pieces of built text.
    pub fn pieces(&self) -> &[Term<'a>] {
        if let Term::Concat(pieces) = self { pieces } else { std::slice::from_ref(self) }
    }

    /// The condition and the two branches of an `Fn::If`.
    #[inline]
    pub fn branches(&self) -> Option<&[Term<'a>; 3]> {
        if let Term::Call(Intrinsic::If, arguments) = self { (&**arguments).try_into().ok() } else { None }
    }

    /// Whether `test` holds for this term or any inside it.
    pub fn any<'t>(&'t self, test: &mut impl FnMut(&'t Term<'a>) -> bool) -> bool {
        test(self)
            || match self {
                Term::List(items) | Term::Concat(items) | Term::Call(_, items) | Term::Opaque(_, items) => {
                    items.iter().any(|item| item.any(test))
                }
                Term::Map(entries) => entries.iter().any(|(_, value)| value.any(test)),
                Term::Secret(inner) => inner.any(test),
                Term::Absent | Term::Text(_) | Term::Attribute(..) | Term::Parameter(_) | Term::Pseudo(_) => {
                    false
                }
            }
    }

    /// The resources whose attributes it reads.
    pub fn resources(&self) -> Vec<ElementId> {
        let mut found = Vec::new();
        self.any(&mut |term| {
            if let Term::Attribute(id, _) = term {
                found.push(*id);
            }
            false
        });
        found
    }

    /// What lies at a path as the schemas write one, where a list needs no `*`. A function stands for whatever may be inside it.
    pub fn select(&self, path: &str) -> Term<'a> {
        if path.is_empty() {
            return self.clone();
        }
        let end = path.bytes().position(|byte| byte == b'/');
        let (step, rest) = end.map_or((path, ""), |end| (&path[..end], &path[end + 1..]));
        let found = match self {
            Term::Map(entries) if step == "*" => {
                Term::map(entries.iter().map(|(key, value)| (*key, value.select(rest))))
            }
            Term::Map(_) => return self.get(step).select(rest),
            Term::List(items) => {
                let rest = if step == "*" { rest } else { path };
                Term::List(
                    items.iter().map(|item| item.select(rest)).filter(|item| !item.is_absent()).collect(),
                )
            }
            Term::Absent | Term::Text(_) => Term::Absent,
            _ => match self.branches() {
                Some([test, yes, no]) => Term::choice(test.clone(), yes.select(path), no.select(path)),
                None => self.clone(),
            },
        };
        if found.is_empty() { Term::Absent } else { found }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Term::List(items) if items.is_empty())
            || matches!(self, Term::Map(entries) if entries.is_empty())
    }

    pub fn choice(test: Term<'a>, yes: Term<'a>, no: Term<'a>) -> Self {
        if test == Term::TRUE || yes == no {
            yes
        } else if test == Term::FALSE {
            no
        } else {
            Term::call(Intrinsic::If, [test, yes, no])
        }
    }

    /// Applies a function as far as its arguments are known.
    pub fn apply(function: Intrinsic, arguments: Arc<[Term<'a>]>) -> Self {
        match (function, &*arguments) {
            (Intrinsic::Join, [delimiter @ Term::Text(_), Term::List(items)])
                if !items.iter().any(Term::may_vanish) =>
            {
                let pieces = items.iter().flat_map(|item| [delimiter.clone(), item.clone()]);
                Term::concat(pieces.skip(1))
            }
            // A list crosses stacks joined, and is split on arrival.
            (Intrinsic::Split, [delimiter, Term::Call(Intrinsic::Join, inner)])
                if inner.len() == 2 && inner[0] == *delimiter =>
            {
                inner[1].clone()
            }
            (Intrinsic::Split, [Term::Text(delimiter), joined @ (Term::Text(_) | Term::Concat(_))])
                if !delimiter.is_empty() && (delimiter == list::DELIMITER || joined.text().is_some()) =>
            {
                joined.split(delimiter)
            }
            (Intrinsic::Select, [Term::Text(index), Term::List(items)])
                if index.parse().is_ok_and(|index: usize| index < items.len()) =>
            {
                items[index.parse::<usize>().unwrap_or_default()].clone()
            }
            (Intrinsic::Equals, [Term::Text(left), Term::Text(right)]) => Term::from(left == right),
            (Intrinsic::Not, [Term::Text(value)]) => Term::from(value == "false"),
            (Intrinsic::And, all) if all.contains(&Term::FALSE) => Term::FALSE,
            (Intrinsic::And, all) if all.iter().all(|term| *term == Term::TRUE) => Term::TRUE,
            (Intrinsic::Or, all) if all.contains(&Term::TRUE) => Term::TRUE,
            (Intrinsic::Or, all) if all.iter().all(|term| *term == Term::FALSE) => Term::FALSE,
            _ => Term::Call(function, arguments),
        }
    }

    fn may_vanish(&self) -> bool {
        self.branches()
            .is_some_and(|[_, yes, no]| [yes, no].iter().any(|term| term.is_absent() || term.may_vanish()))
    }

    fn split(&self, delimiter: &str) -> Self {
        let mut items = Vec::new();
        let mut item = Vec::new();
        for piece in self.pieces() {
            let Term::Text(text) = piece else {
                item.push(piece.clone());
                continue;
            };
            for (index, part) in text.split(delimiter).enumerate() {
                if index > 0 {
                    items.push(Term::concat(item.drain(..)));
                }
                item.push(Term::Text(part.to_owned().into()));
            }
        }
        items.push(Term::concat(item));
        Term::List(items.into())
    }
}

impl<'a> From<&'a str> for Term<'a> {
    fn from(text: &'a str) -> Self {
        Term::Text(text.into())
    }
}

impl From<bool> for Term<'_> {
    fn from(value: bool) -> Self {
        if value { Term::TRUE } else { Term::FALSE }
    }
}
