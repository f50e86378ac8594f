//! What a path means in the IAM tables, where it must find every value that may be deployed.
//!
//! It enters both branches of an `Fn::If`, and gives nothing for what is not set. Beyond `data/rules/README.md`:
//!
//! | Step | Goes to |
//! |---|---|
//! | `[Name is text]`, `[Name has text]` | the same value, if it passes. These are the only filters, and `is` ignores case |
//! | `url()` | the function whose URL, with the authorization `AWS_IAM`, the value is cut from; any other value stays |
//! | `->Type` | the resource of that type's kind that the value names in any way, or what that is an alias or a version of |

use std::cell::Cell;
use std::rc::Rc;

use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::term::Term;
use formwork_tables::TargetType;

use super::directory::Directory;
use crate::notation::formula::{Formula, Operand, ValueTest};
use crate::notation::path::{PathStep, ValuePath};
use crate::notation::plain::gather;
use crate::notation::walk::{self, Focus, Located, PathReader, PathValue, Visit, walk};
use crate::view::ResourceView;

#[derive(Clone)]
pub struct Selected<'a> {
    pub value: Term<'a>,
    /// The value's path, with dots, as far as it stays within the first resource.
    pub path: String,
    pub presence: Occurrence,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occurrence {
    /// The path led into a value that only a deployment knows, so there may be nothing there.
    Unseen,
    /// It is in one branch of an `Fn::If`.
    Conditional,
    Certain,
}

impl<'v, 'a> Directory<'v, 'a> {
    pub fn select(&self, resource: ResourceView<'v, 'a>, path: &'static str) -> Vec<Selected<'a>> {
        self.select_in(resource, None, path)
    }

    /// As `select`, from a value that an earlier one found.
    pub fn select_in(
        &self,
        resource: ResourceView<'v, 'a>,
        scope: Option<&Selected<'a>>,
        path: &'static str,
    ) -> Vec<Selected<'a>> {
        let path = self.parsed(path);
        if scope.is_none() && starts_at_unset_key(&path, resource.properties()) {
            return Vec::new();
        }
        let reader = PolicyReader { directory: self, resource, presence: Cell::new(Occurrence::Certain) };
        let above = scope.map(|scope| PropertyPath::Key(&PropertyPath::Root, &scope.path));
        let here = match scope.zip(above.as_ref()) {
            Some((scope, path)) => Located { value: PathValue::Term(&scope.value), path, ..reader.root() },
            None => reader.root(),
        };
        let mut all = Vec::new();
        walk::select(&reader, &path, &Focus { here, outer: None }, &mut |found| {
            reader.keep(found, &mut all);
        });
        all
    }

    fn parsed(&self, path: &'static str) -> Rc<ValuePath> {
        let parse =
            || ValuePath::parse(path).unwrap_or_else(|fault| panic!("the path `{path}`: {fault}")).into();
        Rc::clone(self.paths.borrow_mut().entry((path.as_ptr().addr(), path.len())).or_insert_with(parse))
    }
}

/// Whether the path is sure to find nothing. Most rows of the tables are about what a resource does not set.
fn starts_at_unset_key(path: &ValuePath, properties: &Term) -> bool {
    let [PathStep::Key(key), rest @ ..] = &path.steps[..] else { return false };
    matches!(properties, Term::Map(_) | Term::Absent)
        && properties.get(key).is_absent()
        && path.default.is_none()
        && !rest.iter().any(|step| matches!(step, PathStep::Union(_)))
}

struct PolicyReader<'w, 'v, 'a> {
    directory: &'w Directory<'v, 'a>,
    resource: ResourceView<'v, 'a>,
    /// How certain the value at hand is to be there.
    presence: Cell<Occurrence>,
}

impl<'a> PathReader<'a> for PolicyReader<'_, '_, 'a> {
    fn root(&self) -> Located<'_, 'a> {
        Located::resource(self.resource.id)
    }

    fn take_step(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) {
        let (term, is_resource) = match from.value {
            PathValue::Term(term) => (term, false),
            _ => (self.directory.resources.get(from.owner).properties(), true),
        };
        let mut onward = |found: Located<'_, 'a>| walk(self, found, &steps[1..], focus, visit);
        match &steps[0] {
            PathStep::Filter(filter) if is_resource || is_plain(term) => {
                if let Some(presence) = passes(term, filter) {
                    self.with_presence(presence, &mut || onward(from));
                }
            }
            _ if is_resource => walk(self, from.with(PathValue::Term(term)), steps, focus, visit),
            _ if term.is_absent() => {}
            _ if term.branches().is_some() => self.blocked(from, steps, focus, visit),
            PathStep::Follow(short_name) => {
                let is_named = |ty: &&TargetType| ty.type_name.strip_prefix("AWS::") == Some(short_name);
                let ty = TargetType::all().iter().find(is_named).expect("a test has read each path");
                let target = self.directory.locate(term, &[ty.kind], self.resource);
                if let Some(target) = target.and_then(|target| self.directory.original(target)) {
                    onward(from.reaching(target.resource.id, PathValue::Resource(None)));
                }
            }
            PathStep::Json => match term.as_json() {
                Some(json) => onward(from.with(PathValue::Term(&json))),
                None => self.with_presence(Occurrence::Unseen, &mut || visit(from)),
            },
            PathStep::FunctionUrl => {
                let mut read = term.resources().into_iter().map(|id| self.directory.resources.get(id));
                match read.find(|resource| resource.type_name() == "AWS::Lambda::Url") {
                    // The permissions of an alias are on the alias.
                    Some(url) if !url.property("Qualifier").is_absent() => {}
                    Some(url) if url.property("AuthType").text() != Some("AWS_IAM") => {}
                    Some(url) => onward(from.with(PathValue::Term(&url.property("TargetFunctionArn")))),
                    None => onward(from),
                }
            }
            _ => self.blocked(from, steps, focus, visit),
        }
    }

    fn blocked(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) {
        let PathValue::Term(term) = from.value else { return };
        match term.branches() {
            Some([_, branches @ ..]) => self.with_presence(Occurrence::Conditional, &mut || {
                for branch in branches {
                    walk(self, from.with(PathValue::Term(branch)), steps, focus, visit);
                }
            }),
            None if is_plain(term) => {}
            None => self.with_presence(Occurrence::Unseen, &mut || visit(from)),
        }
    }
}

impl<'a> PolicyReader<'_, '_, 'a> {
    /// What `go_on` finds is no more certain than `most`.
    fn with_presence(&self, most: Occurrence, go_on: &mut dyn FnMut()) {
        let outer = self.presence.replace(self.presence.get().min(most));
        go_on();
        self.presence.set(outer);
    }

    fn keep(&self, found: Located<'_, 'a>, all: &mut Vec<Selected<'a>>) {
        let value = match found.value {
            PathValue::Term(Term::Absent) | PathValue::Number(_) | PathValue::Unknown => return,
            PathValue::Term(term) => term,
            PathValue::Resource(_) => &Term::Attribute(found.owner, "Ref"),
        };
        match value.branches() {
            Some([_, branches @ ..]) => self.with_presence(Occurrence::Conditional, &mut || {
                branches.iter().for_each(|branch| self.keep(found.with(PathValue::Term(branch)), all));
            }),
            None => all.push(Selected {
                value: value.clone(),
                path: found.origin.unwrap_or(found.path).text(),
                presence: self.presence.get(),
            }),
        }
    }
}

/// Whether its type is known, though some of its text or members may not be.
fn is_plain(term: &Term) -> bool {
    matches!(term, Term::Map(_) | Term::List(_) | Term::Text(_) | Term::Concat(_))
}

/// `None` if the value fails the filter.
fn passes(value: &Term, filter: &Formula) -> Option<Occurrence> {
    let Formula::Test(Operand::Path(path), test) = filter else { unreachable!("a test has read each path") };
    let tested = gather(value, &path.steps);
    let passes = match (&tested, test) {
        (Term::Absent | Term::Map(_) | Term::List(_), _) => false,
        (Term::Text(text), ValueTest::Is(words)) => words.iter().any(|word| text.eq_ignore_ascii_case(word)),
        (Term::Text(_) | Term::Concat(_), ValueTest::Has(part)) => {
            tested.pieces().iter().filter_map(Term::text).any(|text| text.contains(part))
        }
        _ => return Some(Occurrence::Unseen),
    };
    passes.then_some(Occurrence::Certain)
}
