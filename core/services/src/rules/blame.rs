//! Works out, for a rule that a resource breaks, which property is at fault and how to fix it.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::wording::{abridged, quoted};
use formwork_cfn::term::Term;

use super::subject::RuleSubject;
use crate::certainty::Certainty;
use crate::notation::formula::{Comparison, Formula, Operand, ValueTest};
use crate::notation::path::{PathStep, ValuePath};
use crate::notation::walk::{Focus, Located, PathValue, Visit, start};

pub(super) struct Blame {
    /// The path of the property at fault, in the resource that is checked.
    pub property: String,
    /// If the fault involves a second resource, such as one that `property` refers to: that resource,
    /// and the property at fault there.
    pub other: Option<(ElementId, String)>,
    pub help: String,
    /// Why the value is malformed, if it failed a test of its format (`ValueTest::Valid`).
    pub detail: Option<String>,
}

impl<'a> RuleSubject<'_, 'a> {
    /// Finds the part of `formula` that is at fault. The caller knows that `formula` comes to `!wanted`.
    pub fn blame(&self, formula: &Formula, wanted: bool, focus: &Focus<'_, 'a>) -> Blame {
        let wrong = Certainty::from(!wanted);
        let mut first = None;
        match formula {
            Formula::Not(inner) => return self.blame(inner, !wanted, focus),
            Formula::Implies(sides) => return self.blame(&sides[1], wanted, focus),
            Formula::Or(members) if wanted && members.iter().all(is_presence) => {
                return self.choice("set one of", members.iter(), focus);
            }
            Formula::And(members) | Formula::Or(members) => {
                let culprit = members.iter().find(|member| self.judge(member, focus) == wrong);
                first = culprit.map(|member| self.blame(member, wanted, focus));
            }
            Formula::AtMostOne { members, .. } => {
                let set: Vec<_> =
                    members.iter().filter(|member| self.judge(member, focus) == Certainty::Yes).collected();
                return match set.len() {
                    0 => self.choice("set one of", members.iter(), focus),
                    _ => self.choice("keep only one of", set.into_iter(), focus),
                };
            }
            Formula::Any(path, _) if wanted => {
                self.at_list(path, focus, &mut |list| first = Some(self.at(list, "change", "")))
            }
            Formula::All(path, body) | Formula::Any(path, body) => {
                self.each(path, body, focus, &mut |inner, certainty| {
                    if certainty == wrong && first.is_none() {
                        first = Some(self.blame(body, wanted, inner));
                    }
                })
            }
            Formula::Test(operand, test) => {
                self.values(operand, focus, &mut |found| {
                    if first.is_none() && self.test(test, found, focus) == wrong {
                        first = Some(self.advise(operand, test, wanted, found, focus));
                    }
                });
                if let (None, Operand::Path(path)) = (&first, operand) {
                    self.at_list(path, focus, &mut |list| first = Some(self.at(list, "change", "")));
                }
            }
            Formula::Ascending(path) | Formula::SelfOverlap(path) => {
                self.at_list(path, focus, &mut |list| first = Some(self.at(list, "change", "")));
            }
            Formula::Sole(parts) => {
                let other = self.earlier_twin(parts).map(|twin| (twin, String::new()));
                self.at_list(&parts[0], focus, &mut |part| {
                    first = Some(Blame { other: other.clone(), ..self.at(part, "change", "") })
                });
            }
            Formula::Unique(path, parts) => {
                self.repeats(path, parts, focus, &mut |found| {
                    _ = first.get_or_insert_with(|| self.at(found, "change", ""))
                });
            }
            Formula::Read(_) | Formula::Transform(_) | Formula::Declared(_) => {}
        }
        first.unwrap_or_else(|| self.at(focus.here, "change", ""))
    }

    /// Visits the value at which `path` first fans out, such as a list itself and not each of its items.
    pub fn at_list(&self, path: &ValuePath, focus: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        let end = path.steps.iter().position(PathStep::fans_out).unwrap_or(path.steps.len());
        self.walk(start(self, path, focus), &path.steps[..end], focus, visit);
    }

    /// Puts the value of each `${path}` into a message.
    pub fn fill(&self, message: &str, operands: &[Operand], focus: &Focus<'_, 'a>) -> String {
        let mut pieces = message.split("${");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for ((_, rest), operand) in pieces.filter_map(|piece| piece.split_once('}')).zip(operands) {
            let mut shown = None;
            self.values(operand, focus, &mut |found| {
                shown = found.text().map(abridged).or(found.number().map(|number| number.to_string()));
            });
            filled.add_all([shown.as_deref().unwrap_or("this"), rest]);
        }
        filled
    }

    fn choice<'f>(
        &self,
        verb: &str,
        members: impl Iterator<Item = &'f Formula>,
        focus: &Focus<'_, 'a>,
    ) -> Blame {
        let mut blames: Vec<_> = members
            .map(|member| self.blame(member, self.judge(member, focus) != Certainty::Yes, focus))
            .collected();
        let names =
            blames.iter().map(|blame| blame.other.as_ref().map_or(&blame.property, |(_, property)| property));
        Blame { help: format!("{verb} {}", quoted(names)), ..blames.remove(0) }
    }

    fn advise(
        &self,
        operand: &Operand,
        test: &ValueTest,
        wanted: bool,
        found: Located<'_, 'a>,
        focus: &Focus<'_, 'a>,
    ) -> Blame {
        let is_plain = matches!(operand, Operand::Path(_));
        let make = |ending: String| self.at(found, "make", &ending);
        match (test, wanted) {
            (ValueTest::IsSet, true) => self.at(found, "set", ""),
            (ValueTest::IsSet, false) if matches!(found.value, PathValue::Term(_)) => {
                self.at(found, "remove", "")
            }
            (ValueTest::Is(words), true) if is_plain && words.len() == 1 => {
                self.at(found, "set", &format!(" to {}", quoted(words)))
            }
            (ValueTest::Is(words), true) if is_plain => make(format!(" one of {}", quoted(words))),
            (ValueTest::IsEmpty, false) => self.at(found, "fill in", ""),
            (ValueTest::Starts(start), true) => make(format!(" start with `{start}`")),
            (ValueTest::Ends(end), true) => make(format!(" end in `{end}`")),
            (ValueTest::Reads(names), true) => Blame {
                help: format!("read `{}` of `{}`", names[0], self.get(found.owner).path()),
                ..self.at(found, "", "")
            },
            (ValueTest::Earlier, true) => Blame {
                help: format!("make `{}` depend on `{}`", self.itself().path(), self.get(found.owner).path()),
                ..self.at(found, "", "")
            },
            (ValueTest::Valid(form), true) => {
                let term = if let PathValue::Term(term) = found.value { term } else { &Term::Absent };
                Blame { detail: form(self.get(found.owner), term).err(), ..self.at(found, "correct", "") }
            }
            (ValueTest::Compare(comparison, other), true) if is_plain => {
                let mut bound = None;
                self.values(other, focus, &mut |other| {
                    bound = bound.or(other
                        .number()
                        .filter(|_| self.compare(found, *comparison, other) == Certainty::No));
                });
                let relation = match comparison {
                    Comparison::Equal => "equal to",
                    Comparison::AtMost => "at most",
                    Comparison::AtLeast => "at least",
                    Comparison::Less => "less than",
                    Comparison::Greater => "more than",
                };
                bound.map_or_else(
                    || self.at(found, "change", ""),
                    |bound| make(format!(" {relation} {bound}")),
                )
            }
            _ => self.at(found, "change", ""),
        }
    }

    pub fn at(&self, found: Located<'_, 'a>, verb: &str, ending: &str) -> Blame {
        let own = found.path.text();
        let (property, other) = match found.origin {
            Some(origin) => (origin.text(), Some((found.owner, own.clone()))),
            None => (own.clone(), None),
        };
        let named = match (own.is_empty(), &other) {
            (false, Some(_)) => format!("`{own}` of `{}`", self.get(found.owner).path()),
            _ if property.is_empty() => "the resource".to_owned(),
            _ => format!("`{property}`"),
        };
        Blame { property, other, help: format!("{verb} {named}{ending}"), detail: None }
    }
}

fn is_presence(formula: &Formula) -> bool {
    let is_direct = |step: &PathStep| matches!(step, PathStep::Key(_));
    matches!(formula, Formula::Test(Operand::Path(path), ValueTest::IsSet) if path.steps.iter().all(is_direct))
}
