//! Paths of keys and `*` alone, whose values are gathered into one term, to be compared with another.

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;

use super::parser::Parsed;
use super::path::{PathStep, Start, ValuePath};
use super::walk::{Focus, Located, PathReader, PathValue, Visit, walk};

/// A path such as `Replicas/*/Region`, `$/HostedZoneId` or `.UpdatePolicy/EnableVersionUpgrade`.
pub(crate) struct PlainPath {
    pub parsed: ValuePath,
    /// Its steps with `/` between them, as the schemas write a path. It is empty for `@`.
    pub text: String,
}

impl PlainPath {
    pub fn parse(text: &'static str) -> Parsed<Self> {
        Self::new(ValuePath::parse(text)?)
    }

    pub fn new(parsed: ValuePath) -> Parsed<Self> {
        let mut steps = Vec::new();
        for step in &parsed.steps {
            steps.push(match step {
                PathStep::Key(key) => key,
                PathStep::Items if !steps.contains(&"*") => "*",
                _ => return Err("a path here has only keys, and at most one `*`".to_owned()),
            });
        }
        if matches!(parsed.start, Start::Outer(_)) {
            return Err("no path here starts with `^`".to_owned());
        }
        Ok(Self { text: steps.join("/"), parsed })
    }

    /// The value, or after a `*` the list of those that are set. It is absent if there is none, whatever the default.
    ///
    /// Through an `Fn::If` it is an `Fn::If` of what each branch gives. Any other function stands for whatever may be
    /// inside it.
    pub fn gather<'a>(&self, from: &Term<'a>) -> Term<'a> {
        gather(from, &self.parsed.steps)
    }
}

pub(crate) fn gather<'a>(from: &Term<'a>, steps: &[PathStep]) -> Term<'a> {
    if let (Term::Map(_), [PathStep::Key(key)]) = (from, steps) {
        return from.get(key).clone();
    }
    // Only the values are wanted, so no resource need own them.
    let root = Located::resource(ElementId(0)).with(PathValue::Term(from));
    let mut whole = Term::Absent;
    let mut items = Vec::new();
    walk(&Gatherer(root), root, steps, &Focus { here: root, outer: None }, &mut |found| match found.value {
        PathValue::Term(Term::Absent) => {}
        PathValue::Term(term) if is_below_items(found, steps) => items.push(term.clone()),
        PathValue::Term(term) => whole = term.clone(),
        _ => {}
    });
    if items.is_empty() { whole } else { Term::List(items.into()) }
}

/// Whether the walk has passed the path's `*`. A function before that gives the whole list at once.
fn is_below_items(found: Located, steps: &[PathStep]) -> bool {
    let items = steps.iter().position(|step| matches!(step, PathStep::Items));
    items.is_some_and(|position| found.path.depth() > position)
}

struct Gatherer<'t, 'a>(Located<'t, 'a>);

impl<'a> PathReader<'a> for Gatherer<'_, 'a> {
    fn root(&self) -> Located<'_, 'a> {
        self.0
    }

    fn take_step(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) {
        self.blocked(from, steps, focus, visit);
    }

    fn blocked(&self, from: Located<'_, 'a>, steps: &[PathStep], _: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        match from.value {
            PathValue::Term(Term::Text(_)) => {}
            PathValue::Term(term) => match term.branches() {
                Some([test, yes, no]) => {
                    let choice = Term::choice(test.clone(), gather(yes, steps), gather(no, steps));
                    visit(from.with(PathValue::Term(&choice)));
                }
                None => visit(from),
            },
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at<'a>(path: &'static str, value: &Term<'a>) -> Term<'a> {
        PlainPath::parse(path).unwrap().gather(value)
    }

    #[test]
    fn a_condition_stays_where_it_stands() {
        let list = |items: &[Term<'static>]| Term::List(items.into());
        let if_set = |value| Term::choice(Term::Pseudo("test"), value, Term::Absent);
        let replica = |region: &'static str| Term::map([("Region", region.into())]);
        let table = |replicas| Term::map([("Replicas", replicas)]);

        let of_item = table(list(&[replica("a"), if_set(replica("b")), Term::map([])]));
        assert_eq!(at("Replicas/*/Region", &of_item), list(&["a".into(), if_set("b".into())]));
        let of_list = table(if_set(list(&[replica("a")])));
        assert_eq!(at("Replicas/*/Region", &of_list), if_set(list(&["a".into()])));
        let unknown = Term::opaque("import", []);
        assert_eq!(at("Replicas/*/Region", &table(unknown.clone())), unknown);
        assert_eq!(at("Replicas/*/Region", &table(list(&[]))), Term::Absent);
        assert_eq!(at("Replicas/Region", &table("text".into())), Term::Absent);
    }

    #[test]
    fn other_steps_are_refused() {
        for path in ["A/**/B", "A/*/B/*", "A->IAM::Role", "A[B]", "A/json()", "^/A", "A B"] {
            assert!(PlainPath::parse(path).is_err(), "{path}");
        }
    }
}
