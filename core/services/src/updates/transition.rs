//! Finds the rules that apply to the change from one revision of a resource to the next.
//!
//! A value may be known only at deployment, so every test answers yes, no or maybe.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::term::Term;

use super::rule::{ChangeTest, Guard, UpdateRule, UpdateRules};
use crate::certainty::Certainty::{self, Maybe, No, Yes};
use crate::notation::path::PathStep;
use crate::notation::plain::{PlainPath, gather};

/// A resource as one assembly defines it.
#[derive(Clone, Copy)]
pub struct Revision<'t, 'a> {
    pub properties: &'t Term<'a>,
    /// What stands beside the properties, such as `UpdatePolicy`.
    pub entry: &'t Term<'a>,
}

impl<'a> Revision<'_, 'a> {
    fn at(self, path: &PlainPath) -> Term<'a> {
        match &path.parsed.steps[..] {
            [PathStep::Key(key), rest @ ..] if key.starts_with('.') => {
                gather(self.entry.get(&key[1..]), rest)
            }
            _ => path.gather(self.properties),
        }
    }
}

/// A rule that applies, or may, to one of its paths.
#[derive(Clone, Copy)]
pub struct RuleMatch<'r> {
    pub rule: &'r UpdateRule,
    /// Empty for a rule about every property.
    pub path: &'static str,
    /// Whether the value there changes.
    pub changes: Certainty,
    /// Whether the rule applies, assuming that the value changes.
    pub applies: Certainty,
}

impl RuleMatch<'_> {
    pub fn certainty(&self) -> Certainty {
        self.changes.min(self.applies)
    }
}

type Differs<'f, 'a> = &'f dyn Fn(&Term<'a>, &Term<'a>) -> Certainty;

impl UpdateRules {
    /// `differs` says whether two terms will have different values, which takes knowledge of the whole update.
    pub fn findings<'a>(
        &self,
        old: Revision<'_, 'a>,
        new: Revision<'_, 'a>,
        differs: Differs<'_, 'a>,
    ) -> Vec<RuleMatch<'_>> {
        let mut findings = Vec::new();
        for &rule in &self.rules {
            for path in &rule.paths {
                let [before, after] = [old, new].map(|revision| revision.at(path));
                if before.is_absent() && after.is_absent() {
                    continue;
                }
                let [before, after] = [before, after].map(|value| match path.parsed.default {
                    Some(default) if value.is_absent() => Term::from(default),
                    _ => value,
                });
                let changes = differs(&before, &after);
                if changes == No {
                    continue;
                }
                let applies = (rule.test.passes(&before, &after, differs))
                    .min(rule.is_guarded_in(old, new))
                    .min(rule.companion_changes(old, new, differs));
                findings.add_all((applies > No).then_some(RuleMatch {
                    rule,
                    path: &path.text,
                    changes,
                    applies,
                }));
            }
        }
        findings
    }

    /// What is worth knowing when the resource is deleted.
    pub fn on_deletion<'r>(&'r self, old: Revision) -> Vec<&'r UpdateRule> {
        let applies =
            |rule: &&UpdateRule| matches!(rule.test, ChangeTest::Ends) && rule.is_guarded_in(old, old) > No;
        self.rules.iter().copied().filter(applies).collected()
    }
}

impl UpdateRule {
    /// Whether what must change along with the rule's own path does.
    fn companion_changes<'a>(
        &self,
        old: Revision<'_, 'a>,
        new: Revision<'_, 'a>,
        differs: Differs<'_, 'a>,
    ) -> Certainty {
        let changes = |path| differs(&old.at(path), &new.at(path));
        self.along_with.iter().map(changes).max().unwrap_or(Yes)
    }

    fn is_guarded_in(&self, old: Revision, new: Revision) -> Certainty {
        let holds = |guard: &Guard| guard.holds(if guard.of_old { old } else { new });
        self.guards.iter().map(holds).min().unwrap_or(Yes)
    }
}

impl Guard {
    pub(super) fn holds(&self, revision: Revision) -> Certainty {
        let found = Certainty::any(self.paths.iter().map(|path| is_one_of(&revision.at(path), self.values)));
        if self.wanted { found } else { !found }
    }
}

impl ChangeTest {
    fn passes<'a>(&self, old: &Term<'a>, new: &Term<'a>, differs: Differs<'_, 'a>) -> Certainty {
        match self {
            ChangeTest::Changes { from, to } => {
                let fits = |term, values: Option<&str>| values.map_or(Yes, |values| is_one_of(term, values));
                fits(old, *from).min(fits(new, *to))
            }
            // `17` and `17.4` are compared as far as both go.
            ChangeTest::Shrinks => by_number(old, new, &|old, new| {
                old.iter().zip(new).find(|(old, new)| old != new).is_some_and(|(old, new)| new < old)
            }),
            ChangeTest::Major(parts) => {
                by_number(old, new, &|old, new| old.iter().zip(new).take(*parts).any(|(old, new)| old != new))
            }
            ChangeTest::SkipsMinor => by_number(old, new, &|old, new| {
                old.get(1).zip(new.get(1)).is_some_and(|(old, new)| new.saturating_sub(*old) > 1)
            }),
            ChangeTest::MoreThanDoubles => by_number(old, new, &|old, new| {
                new[0] > old[0].saturating_mul(2) || old[0] > new[0].saturating_mul(2)
            }),
            ChangeTest::Loses { key } => {
                let [old, new] = [old, new].map(|list| KeyedItems::of(list, key));
                old.or_unsure(&new, old.missing_from(&new) > 0)
            }
            ChangeTest::Several { key } => {
                let [old, new] = [old, new].map(|list| KeyedItems::of(list, key));
                old.or_unsure(&new, old.missing_from(&new) + new.missing_from(&old) > 1)
            }
            ChangeTest::Edits { key, fields } => {
                let [old, new] = [old, new].map(|list| KeyedItems::of(list, key));
                let kept = old.items.iter().filter_map(|(key, before)| Some((before, new.get(key)?)));
                // A flag that is left out is off.
                let field = |item: &Term<'a>, path| {
                    Some(PlainPath::gather(path, item)).filter(|value| *value != Term::FALSE)
                };
                let edits = kept.flat_map(|(before, after)| {
                    fields.iter().map(move |path| {
                        let [before, after] =
                            [before, after].map(|item| field(item, path).unwrap_or(Term::Absent));
                        differs(&before, &after)
                    })
                });
                edits.max().unwrap_or_default()
            }
            ChangeTest::Ends | ChangeTest::Repeats => No,
        }
    }
}

/// `values` is joined by commas, and may hold `none`, `some` and `several`. A list is any value that one of its items is.
fn is_one_of(term: &Term, values: &str) -> Certainty {
    if let Some([_, yes, no]) = term.branches() {
        return is_one_of(yes, values).in_both(is_one_of(no, values));
    }
    let is = |value: &str| match (value, term) {
        ("none", _) => Certainty::from(term.is_absent() || term.text() == Some("")),
        ("some", _) => Certainty::from(!term.is_absent() && term.text() != Some("")),
        ("several", Term::List(items)) => match items.iter().filter(|item| item.branches().is_none()).count()
        {
            _ if items.len() < 2 => No,
            0 | 1 => Maybe,
            _ => Yes,
        },
        (_, Term::List(items)) => items.iter().map(|item| is_one_of(item, value)).max().unwrap_or_default(),
        (_, Term::Absent | Term::Map(_)) => No,
        _ => term.text().map_or(Maybe, |text| text.eq_ignore_ascii_case(value).into()),
    };
    values.split(',').map(is).max().unwrap_or_default()
}

/// Compares two numbers or versions by their runs of digits. A parameter counts as its default.
fn by_number(old: &Term, new: &Term, test: &dyn Fn(&[u64], &[u64]) -> bool) -> Certainty {
    fn parts<'t>(term: &'t Term) -> Option<(&'t str, Vec<u64>)> {
        let text =
            if let Term::Parameter(parameter) = term { parameter.default.text() } else { term.text() }?;
        if text == "unlimited" {
            return Some(("", vec![u64::MAX]));
        }
        let start = text.find(|letter: char| letter.is_ascii_digit()).filter(|_| !text.contains("{{"))?;
        let runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        Some((&text[..start], runs.map(|run| run.parse().ok()).try_collected()?))
    }
    if old.is_absent() || new.is_absent() || old == new {
        return No;
    }
    if let Some(([condition, old_yes, old_no], [same, new_yes, new_no])) = old.branches().zip(new.branches())
        && condition == same
    {
        return by_number(old_yes, new_yes, test).max(by_number(old_no, new_no, test)).min(Maybe);
    }
    match parts(old).zip(parts(new)) {
        // The versions of two products, such as `Elasticsearch_7.10` and `OpenSearch_1.0`, have no order.
        Some(((product, old), (other, new))) => (product == other && test(&old, &new)).into(),
        None => Maybe,
    }
}

/// The items of a list, each under its key.
struct KeyedItems<'a> {
    items: Vec<(Term<'a>, Term<'a>)>,
    /// Neither a condition nor a function decides which items there are.
    exact: bool,
}

impl<'a> KeyedItems<'a> {
    fn of(list: &Term<'a>, key: &PlainPath) -> Self {
        let mut found = Self { items: Vec::new(), exact: true };
        found.add(list, key);
        found
    }

    fn add(&mut self, term: &Term<'a>, key: &PlainPath) {
        match (term, term.branches()) {
            (Term::Absent, _) => {}
            (Term::List(items), _) => items.iter().for_each(|item| self.add(item, key)),
            (_, Some([_, yes, no])) => {
                self.exact = false;
                self.add(yes, key);
                self.add(no, key);
            }
            _ => {
                let key = key.gather(term);
                self.exact &= key.text().is_some();
                if self.get(&key).is_none() {
                    self.items.push((key, term.clone()));
                }
            }
        }
    }

    fn get(&self, key: &Term<'a>) -> Option<&Term<'a>> {
        self.items.iter().find(|(other, _)| other == key).map(|(_, item)| item)
    }

    fn missing_from(&self, other: &Self) -> usize {
        self.items.iter().filter(|(key, _)| other.get(key).is_none()).count()
    }

    fn or_unsure(&self, other: &Self, found: bool) -> Certainty {
        Certainty::from(found).min(if self.exact && other.exact { Yes } else { Maybe })
    }
}
