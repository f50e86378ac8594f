//! Finds the values at a path.
//!
//! Values are handed to a callback, and their locations stay on the call stack, so a walk allocates little.

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::term::Term;

use super::path::{PathStep, Start, TextFunction, ValuePath};

/// A value, and where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Located<'t, 'a> {
    pub value: PathValue<'t, 'a>,
    /// The resource that holds it.
    pub owner: ElementId,
    pub path: &'t PropertyPath<'t>,
    /// The property of the first resource that led to the owner, if that is another.
    pub origin: Option<&'t PropertyPath<'t>>,
}

#[derive(Clone, Copy)]
pub(crate) enum PathValue<'t, 'a> {
    Term(&'t Term<'a>),
    Number(f64),
    /// The owner itself, and the attribute by which it was reached.
    Resource(Option<&'a str>),
    Unknown,
}

impl<'t, 'a> Located<'t, 'a> {
    pub fn resource(owner: ElementId) -> Self {
        Self { value: PathValue::Resource(None), owner, path: &PropertyPath::Root, origin: None }
    }

    pub fn with<'u>(self, value: PathValue<'u, 'a>) -> Located<'u, 'a>
    where
        't: 'u,
    {
        Located { value, ..self }
    }

    /// A value in another resource, to which this one has led.
    pub fn reaching(self, owner: ElementId, value: PathValue<'t, 'a>) -> Self {
        Self { value, owner, path: &PropertyPath::Root, origin: self.origin.or(Some(self.path)) }
    }

    pub fn is_absent(self) -> bool {
        matches!(self.value, PathValue::Term(Term::Absent))
    }
}

/// What `@` and `^` stand for.
#[derive(Clone, Copy)]
pub(crate) struct Focus<'t, 'a> {
    pub here: Located<'t, 'a>,
    pub outer: Option<&'t Focus<'t, 'a>>,
}

pub(crate) type Visit<'f, 'a> = &'f mut dyn FnMut(Located<'_, 'a>);

/// The parts of a walk that each user of paths decides for itself. Each method gets the steps that are left,
/// and goes on with [`walk`].
pub(crate) trait PathReader<'a> {
    /// What `$` stands for.
    fn root(&self) -> Located<'_, 'a>;

    /// Takes a step that needs more than the value at hand: any from a whole resource, a filter, `->`, a join, `json()`.
    fn take_step(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    );

    /// The first step cannot be taken, since the value is of another type, or is a function such as `Fn::If`.
    fn blocked(&self, from: Located<'_, 'a>, steps: &[PathStep], focus: &Focus<'_, 'a>, visit: Visit<'_, 'a>);

    /// Whether to read the keys of an object that also has an `Fn::Transform` or a loop, which may add or replace any.
    fn reads_expanded_objects(&self) -> bool {
        true
    }
}

pub(crate) fn start<'t, 'a>(
    reader: &'t dyn PathReader<'a>,
    path: &ValuePath,
    focus: &Focus<'t, 'a>,
) -> Located<'t, 'a> {
    match path.start {
        Start::Here => focus.here,
        Start::Outer(levels) => {
            (0..levels).try_fold(focus, |inner, _| inner.outer).map_or(reader.root(), |outer| outer.here)
        }
        Start::Resource => reader.root(),
    }
}

/// Visits each value of a path. A key that is not set is visited as absent, or as the path's default.
pub(crate) fn select<'a>(
    reader: &dyn PathReader<'a>,
    path: &ValuePath,
    focus: &Focus<'_, 'a>,
    visit: Visit<'_, 'a>,
) {
    let from = start(reader, path, focus);
    let Some(default) = path.default else { return walk(reader, from, &path.steps, focus, visit) };
    walk(reader, from, &path.steps, focus, &mut |found| match found.is_absent() {
        true => visit(found.with(PathValue::Term(&default.into()))),
        false => visit(found),
    });
}

pub(crate) fn walk<'a>(
    reader: &dyn PathReader<'a>,
    from: Located<'_, 'a>,
    steps: &[PathStep],
    focus: &Focus<'_, 'a>,
    visit: Visit<'_, 'a>,
) {
    use PathStep::*;
    let Some((step, rest)) = steps.split_first() else { return visit(from) };
    let term = match (from.value, step) {
        (PathValue::Unknown, _) => return visit(from),
        (_, Union(paths)) => {
            for path in paths {
                select(reader, path, &Focus { here: from, outer: focus.outer }, &mut |found| {
                    if !found.is_absent() {
                        walk(reader, found, rest, focus, visit);
                    }
                });
            }
            return;
        }
        (PathValue::Term(term), _) => term,
        _ => return reader.take_step(from, steps, focus, visit),
    };
    let mut onward = |path: &PropertyPath, term: &Term<'a>| {
        walk(reader, Located { value: PathValue::Term(term), path, ..from }, rest, focus, visit);
    };
    match (term, step) {
        (Term::Absent, Filter(_) | Items | Keys | AnyDepth | Lookup(_) | Referrers(_)) => {}
        (Term::Absent, Json | Text(_) | OwnKey) => onward(from.path, term),
        (_, Filter(_) | Follow(_) | Referrers(_) | Lookup(_) | Json | Definition | States | FunctionUrl) => {
            reader.take_step(from, steps, focus, visit);
        }
        (_, OwnKey) => match from.path {
            PropertyPath::Key(_, key) => onward(from.path, &text(key)),
            PropertyPath::Index(_, index) => onward(from.path, &text(&index.to_string())),
            PropertyPath::Root => reader.blocked(from, steps, focus, visit),
        },
        (_, Text(function)) => match term.known_text() {
            Some(whole) => transform(from.path, whole, function, &mut onward),
            None => reader.blocked(from, steps, focus, visit),
        },
        _ if is_expanded(term) && !reader.reads_expanded_objects() => {
            reader.blocked(from, steps, focus, visit)
        }
        (Term::Map(_) | Term::Absent, Key(key)) => onward(&PropertyPath::Key(from.path, key), term.get(key)),
        (Term::List(_) | Term::Absent, &Index(index)) => match item(term.items(), index) {
            Some((position, item)) => onward(&PropertyPath::Index(from.path, position), item),
            None => reader.blocked(from, steps, focus, visit),
        },
        (Term::List(_) | Term::Map(_), Items) => members(from.path, term, &mut onward),
        (Term::Map(entries), Keys) => {
            entries.iter().for_each(|(key, _)| onward(&PropertyPath::Key(from.path, key), &Term::from(*key)));
        }
        (_, AnyDepth) if term.branches().is_none() && !matches!(term, Term::Opaque(..)) => {
            if may_take(term, rest.first()) {
                onward(from.path, term);
            }
            members(from.path, term, &mut |path, inner| {
                walk(reader, Located { value: PathValue::Term(inner), path, ..from }, steps, focus, visit);
            });
        }
        _ => reader.blocked(from, steps, focus, visit),
    }
}

/// Whether a transform decides which keys an object has.
pub(crate) fn is_expanded(term: &Term) -> bool {
    term.entries()
        .iter()
        .any(|(key, _)| matches!(key.as_bytes(), [b'F', b'n', ..]) && Intrinsic::expands(key))
}

type Onward<'f, 'a> = &'f mut dyn FnMut(&PropertyPath, &Term<'a>);

/// Goes on at each item of a list, or at each value of an object.
fn members<'a>(path: &PropertyPath, term: &Term<'a>, onward: Onward<'_, 'a>) {
    for (index, item) in term.items().iter().enumerate() {
        onward(&PropertyPath::Index(path, index), item);
    }
    for (key, value) in term.entries() {
        onward(&PropertyPath::Key(path, key), value);
    }
}

/// The item at `index`, and its position. `None` if a condition may leave out an item that is counted on the
/// way, which would shift it.
fn item<'t, 'a>(items: &'t [Term<'a>], index: isize) -> Option<(usize, &'t Term<'a>)> {
    let position = match usize::try_from(index) {
        Ok(position) => position,
        Err(_) => items.len().wrapping_add_signed(index),
    };
    let counted = if index < 0 { items.get(position..) } else { items.get(..=position) };
    if counted.unwrap_or(items).iter().any(|item| item.branches().is_some()) {
        return None;
    }
    let shown = if index < 0 { position.min(items.len()) } else { position };
    Some((shown, items.get(position).unwrap_or(&Term::Absent)))
}

/// Whether the step after a `**` could find something in this value.
fn may_take(term: &Term, next: Option<&PathStep>) -> bool {
    match next {
        Some(PathStep::Key(key)) => !term.get(key).is_absent(),
        Some(PathStep::Keys | PathStep::Union(_)) => matches!(term, Term::Map(_)),
        Some(PathStep::Items | PathStep::Index(_)) => matches!(term, Term::Map(_) | Term::List(_)),
        _ => true,
    }
}

fn text<'a>(text: &str) -> Term<'a> {
    Term::Text(text.to_owned().into())
}

fn transform(path: &PropertyPath, whole: &str, function: &TextFunction, onward: Onward) {
    let mut give = |part: &str| onward(path, &text(part));
    match function {
        TextFunction::Lower => give(&whole.to_lowercase()),
        TextFunction::Trim => give(whole.trim()),
        TextFunction::Split(separator) => {
            // The name of a function ends a property's path, so a piece is reported at the whole text.
            let path = PropertyPath::Key(path, Intrinsic::Split.key());
            onward(&path, &Term::List(whole.split(separator).map(text).collect()));
        }
        TextFunction::Match(pattern) => {
            for groups in pattern.regex().expect("a test has read each pattern").captures_iter(whole) {
                give(groups.get(1).map_or(&groups[0], |group| group.as_str()));
            }
        }
        TextFunction::Replace(pattern, with) => {
            give(&pattern.regex().expect("a test has read each pattern").replace_all(whole, *with));
        }
    }
}
