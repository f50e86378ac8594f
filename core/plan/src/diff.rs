//! Finds where two terms differ, or may differ once deployed.

use std::cmp::Ordering;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::secrets;
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;

use super::cases::{self, Allowed};
use super::deployment::resources_in;
use super::pairing::ResourceId;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

pub(super) struct Difference<'a> {
    pub path: Vec<Step<'a>>,
    pub old: Term<'a>,
    pub new: Term<'a>,
    pub certainty: Certainty,
    /// The attribute whose change shows here although the expression is the same.
    pub through: Option<(ResourceId, &'a str)>,
    /// Whether a key on the path to this value suggests a secret.
    pub secret: bool,
    /// Whether the keys beside this value show it to be the value of an environment variable.
    pub variable: bool,
}

/// How the path of a difference relates to a path in the lifecycle facts.
pub(super) enum Overlap<'p> {
    None,
    Within,
    /// The facts' path is longer, and goes on below the difference with this remainder.
    Above(&'p str),
}

impl Difference<'_> {
    pub fn is_within(&self, pattern: &str) -> bool {
        matches!(self.overlap(pattern), Overlap::Within)
    }

    /// The keys of the difference's path, without the list indexes.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.path.iter().filter_map(|step| if let Step::Key(key) = step { Some(*key) } else { None })
    }

    pub fn overlap<'p>(&self, mut pattern: &'p str) -> Overlap<'p> {
        for step in &self.path {
            if pattern.is_empty() {
                break;
            }
            let (first, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
            match step {
                _ if first == "*" => pattern = rest,
                Step::Key(key) if *key == first => pattern = rest,
                Step::Key(_) => return Overlap::None,
                // Skip a list index that the pattern does not mention: some schemas leave the `*` out.
                Step::Index(_) => {}
            }
        }
        if pattern.is_empty() { Overlap::Within } else { Overlap::Above(pattern) }
    }
}

/// Compares terms, given whether each attribute of each resource changes.
pub(super) struct Differ<'f, 'a> {
    attribute: &'f dyn Fn(ResourceId, &str) -> Certainty,
    allowed: Allowed<'f, 'a>,
    path: Vec<Step<'a>>,
    found: Vec<Difference<'a>>,
}

/// What holds for everything below a point of the walk.
#[derive(Clone, Copy)]
struct Inherited {
    ceiling: Certainty,
    secret: bool,
    variable: bool,
}

impl<'f, 'a> Differ<'f, 'a> {
    pub fn compare(
        attribute: &'f dyn Fn(ResourceId, &str) -> Certainty,
        allowed: Allowed<'f, 'a>,
        old: &Term<'a>,
        new: &Term<'a>,
    ) -> Vec<Difference<'a>> {
        let mut differ = Self { attribute, allowed, path: Vec::new(), found: Vec::new() };
        differ.walk(old, new, Inherited { ceiling: Certainty::Yes, secret: false, variable: false });
        differ.found
    }

    fn below(&mut self, step: Step<'a>, old: &Term<'a>, new: &Term<'a>, context: Inherited) {
        self.path.push(step);
        self.walk(old, new, context);
        self.path.pop();
    }

    fn walk(&mut self, old: &Term<'a>, new: &Term<'a>, context: Inherited) {
        let same = old == new;
        if same && self.changing_attribute(new).is_none() {
            return;
        }
        match (old, new) {
            (Term::Map(_), Term::Map(_)) => self.maps(old, new, context),
            // A resource with no properties has `Absent` for them.
            // Treat that as an empty map, to report each property by itself.
            (Term::Map(_), Term::Absent) | (Term::Absent, Term::Map(_)) if self.path.is_empty() => {
                self.maps(old, new, context)
            }
            (Term::List(old), Term::List(new)) => self.lists(old, new, context),
            (Term::Secret(inner), other) | (other, Term::Secret(inner)) if **inner == *other => {
                self.walk(other, other, Inherited { secret: true, ..context });
            }
            _ => match (old.branches(), new.branches()) {
                _ if !same && self.in_every_case(old, new) == Certainty::No => self.walk(new, new, context),
                (Some([test, old_yes, old_no]), Some([new_test, new_yes, new_no]))
                    if test == new_test && self.changing_attribute(test).is_none() =>
                {
                    let context = Inherited { ceiling: Certainty::Maybe, ..context };
                    self.walk(old_yes, new_yes, context);
                    self.walk(old_no, new_no, context);
                }
                _ => self.leaf(old, new, same, context),
            },
        }
    }

    fn maps(&mut self, old: &Term<'a>, new: &Term<'a>, context: Inherited) {
        for (key, before, after) in
            join(old, new).filter(|(_, old, new)| self.may_differ(old, new)).collected::<Vec<_>>()
        {
            let secret = context.secret
                || secrets::is_secret_name(key)
                || [old, new].iter().any(|map| secrets::is_named_secret(map, key));
            let variable =
                context.variable || [old, new].iter().any(|map| secrets::is_named_variable(map, key));
            self.below(Step::Key(key), before, after, Inherited { secret, variable, ..context });
        }
    }

    fn may_differ(&self, old: &Term<'a>, new: &Term<'a>) -> bool {
        old != new || self.changing_attribute(new).is_some()
    }

    /// Compares two lists. An inserted or removed item shows as such, not as a change of every item after it.
    fn lists(&mut self, old: &[Term<'a>], new: &[Term<'a>], context: Inherited) {
        let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let tail = old[head..]
            .iter()
            .rev()
            .zip(new[head..].iter().rev())
            .take_while(|(old, new)| old == new)
            .count();
        let old_rest = &old[..old.len() - tail];
        let new_rest = &new[..new.len() - tail];
        for index in 0..old_rest.len().max(new_rest.len()) {
            let item = |items: &[Term<'a>]| items.get(index).cloned().unwrap_or(Term::Absent);
            let follows_option =
                |items: &[Term]| index > 0 && items.get(index - 1).is_some_and(secrets::is_secret_option);
            let secret = context.secret || follows_option(old) || follows_option(new);
            self.below(Step::Index(index), &item(old_rest), &item(new_rest), Inherited { secret, ..context });
        }
        for (index, item) in new.iter().enumerate().skip(new_rest.len()) {
            self.below(Step::Index(index), item, item, context);
        }
    }

    fn leaf(&mut self, old: &Term<'a>, new: &Term<'a>, same: bool, context: Inherited) {
        let (certainty, through) = match self.changing_attribute(new) {
            Some((certainty, id, name)) if same => {
                let chosen = new.any(&mut |term| {
                    matches!(term, Term::Call(Intrinsic::If | Intrinsic::Select | Intrinsic::FindInMap, _))
                });
                (if chosen { Certainty::Maybe } else { certainty }, Some((id, name)))
            }
            _ => (self.in_every_case(old, new), None),
        };
        let Inherited { secret, variable, .. } = context;
        let path = self.path.clone();
        let certainty = certainty.min(context.ceiling);
        self.found.push(Difference {
            path,
            old: old.clone(),
            new: new.clone(),
            certainty,
            through,
            secret,
            variable,
        });
    }

    /// Whether two different expressions have different values, whatever the parameters are.
    fn in_every_case(&self, old: &Term<'a>, new: &Term<'a>) -> Certainty {
        let Some(cases) = cases::of(old, new, self.allowed) else { return differ_when_deployed(old, new) };
        let verdicts = cases
            .iter()
            .map(|[old, new]| if old == new { Certainty::No } else { differ_when_deployed(old, new) });
        verdicts
            .reduce(|one, other| if one == other { one } else { Certainty::Maybe })
            .unwrap_or(Certainty::Maybe)
    }

    /// The attribute in `term` that most surely changes.
    fn changing_attribute(&self, term: &Term<'a>) -> Option<(Certainty, ResourceId, &'a str)> {
        let mut surest = None;
        term.any(&mut |term| {
            let &Term::Attribute(ElementId(id), name) = term else { return false };
            let certainty = (self.attribute)(id, name);
            if certainty > surest.map_or(Certainty::No, |(best, _, _)| best) {
                surest = Some((certainty, id, name));
            }
            certainty == Certainty::Yes
        });
        surest
    }
}

/// Every key of two maps, in order, with its value in each.
pub(super) fn join<'t, 'a>(
    old: &'t Term<'a>,
    new: &'t Term<'a>,
) -> impl Iterator<Item = (&'a str, &'t Term<'a>, &'t Term<'a>)> {
    let mut old = old.entries().iter().peekable();
    let mut new = new.entries().iter().peekable();
    std::iter::from_fn(move || {
        let order = match (old.peek(), new.peek()) {
            (Some(old), Some(new)) => old.0.cmp(new.0),
            (Some(_), None) => Ordering::Less,
            (None, _) => Ordering::Greater,
        };
        let old = old.next_if(|_| order.is_le());
        let new = new.next_if(|_| order.is_ge());
        let value = |entry: Option<&'t (&'a str, Term<'a>)>| entry.map_or(&Term::Absent, |entry| &entry.1);
        Some((old.or(new)?.0, value(old), value(new)))
    })
}

/// Two different expressions can still give one value, as a parameter and a literal may.
fn differ_when_deployed(old: &Term, new: &Term) -> Certainty {
    fn unknowns<'t, 'a>(term: &'t Term<'a>) -> Vec<&'t Term<'a>> {
        let known = |piece: &&Term| piece.known_text().is_some();
        term.pieces().iter().filter(|piece| !known(piece)).collected()
    }
    // Two resources never share an identity, though they may share a port or a value.
    let is_identity =
        |piece: &&Term| matches!(piece, Term::Attribute(_, name) if *name == "Ref" || name.ends_with("Arn"));
    let only_identities = |pieces: &[&Term]| !pieces.is_empty() && pieces.iter().all(is_identity);
    let before = unknowns(old);
    let after = unknowns(new);
    let sure = if old.branches().is_some() || new.branches().is_some() {
        false
    } else {
        old.is_absent()
            || new.is_absent()
            || before == after
            || (only_identities(&before) && only_identities(&after) && resources_in(old) != resources_in(new))
    };
    if sure { Certainty::Yes } else { Certainty::Maybe }
}
