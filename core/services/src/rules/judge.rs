//! Decides a formula for one resource.

use std::collections::HashSet;

use formwork_cfn::term::Term;

use super::changes::Parts;
use super::subject::RuleSubject;
use super::values::spans_overlap;
use crate::certainty::Certainty;
use crate::notation::formula::{Formula, Operand, ValueTest};
use crate::notation::path::ValuePath;
use crate::notation::walk::{Focus, Located, PathValue, Visit};

impl<'a> RuleSubject<'_, 'a> {
    pub fn judge(&self, formula: &Formula, focus: &Focus<'_, 'a>) -> Certainty {
        match formula {
            Formula::Not(inner) => !self.judge(inner, focus),
            Formula::And(members) => Certainty::all(members.iter().map(|member| self.judge(member, focus))),
            Formula::Or(members) => Certainty::any(members.iter().map(|member| self.judge(member, focus))),
            Formula::Implies(sides) => match self.judge(&sides[0], focus) {
                Certainty::No => Certainty::Yes,
                premise => !premise | self.judge(&sides[1], focus),
            },
            Formula::AtMostOne { members, exactly } => {
                let mut one = Certainty::No;
                let mut two = Certainty::No;
                for certainty in members.iter().map(|member| self.judge(member, focus)) {
                    (one, two) = (one | certainty, two | (one & certainty));
                }
                !two & if *exactly { one } else { Certainty::Yes }
            }
            Formula::All(path, body) => {
                let mut all = Certainty::Yes;
                self.each(path, body, focus, &mut |_, certainty| all = all & certainty);
                all
            }
            Formula::Any(path, body) => {
                let mut any = Certainty::No;
                self.each(path, body, focus, &mut |_, certainty| any = any | certainty);
                any
            }
            Formula::Test(operand, test) => {
                let mut all = None;
                let take: Visit = &mut |found| {
                    all = Some(all.unwrap_or(Certainty::Yes) & self.test(test, found, focus));
                };
                match (operand, test) {
                    (Operand::Path(path), ValueTest::IsSet) => self.select_kind(path, focus, take),
                    _ => self.values(operand, focus, take),
                }
                all.unwrap_or(test.of_nothing())
            }
            Formula::Unique(path, parts) => self.repeats(path, parts, focus, &mut |_| {}),
            Formula::Ascending(path) => self.ascends(path, focus),
            Formula::SelfOverlap(path) => self.overlap_among(path, focus),
            Formula::Sole(parts) => self.earlier_twin(parts).is_none().into(),
            Formula::Declared(short_name) => {
                let mut all = self.context.resources.of_type(&format!("AWS::{short_name}"));
                all.any(|other| other.environment().may_be(self.environment())).into()
            }
            Formula::Read(attribute) => self.itself().is_read(attribute).into(),
            Formula::Transform(start) => self.transforms().iter().any(|name| name.starts_with(start)).into(),
        }
    }

    /// Judges `body` at each value that is there.
    pub fn each(
        &self,
        path: &ValuePath,
        body: &Formula,
        focus: &Focus<'_, 'a>,
        take: &mut dyn FnMut(&Focus<'_, 'a>, Certainty),
    ) {
        self.select(path, focus, &mut |here| {
            if !here.is_absent() {
                let inner = Focus { here, outer: Some(focus) };
                take(&inner, self.judge_at(body, &inner));
            }
        });
    }

    /// Judges a formula at a value that a path has found.
    pub fn judge_at(&self, formula: &Formula, focus: &Focus<'_, 'a>) -> Certainty {
        if focus.here.may_be_missing() { Certainty::Maybe } else { self.judge(formula, focus) }
    }

    /// Whether a formula comes to `verdict`, which is yes or no.
    ///
    /// Often one member alone rules the verdict out: `A => !B` is not false if `B` is not set, whatever `A` is. Then
    /// only that member counts as read, and one that reads nothing `volatile` is preferred. So the rule need not run
    /// again on the next resource.
    pub fn is(&self, verdict: Certainty, formula: &Formula, focus: &Focus<'_, 'a>, volatile: Parts) -> bool {
        let (members, negates_first) = match (formula, verdict) {
            (Formula::Not(inner), _) => return self.is(!verdict, inner, focus, volatile),
            (Formula::Or(members), Certainty::Yes) | (Formula::And(members), Certainty::No) => {
                return members.iter().any(|member| self.is(verdict, member, focus, volatile));
            }
            (Formula::Or(members) | Formula::And(members), _) => (&members[..], false),
            (Formula::Implies(sides), Certainty::No) => (&sides[..], true),
            _ => return self.judge(formula, focus) == verdict,
        };
        let before = self.read.get();
        let mut read_by_all = before;
        let mut read_by_exception = None;
        for (position, member) in members.iter().enumerate() {
            let needed = if negates_first && position == 0 { !verdict } else { verdict };
            self.read.set(Parts::default());
            let agrees = self.is(needed, member, focus, volatile);
            let read = self.read.get();
            read_by_all = read_by_all | read;
            if !agrees {
                read_by_exception = Some(before | read);
                if !read.overlaps(volatile) {
                    break;
                }
            }
        }
        self.read.set(read_by_exception.unwrap_or(read_by_all));
        read_by_exception.is_none()
    }

    /// Whether the values differ, as a whole or in one of `parts`. Visits each that repeats an earlier one.
    pub fn repeats(
        &self,
        path: &ValuePath,
        parts: &[ValuePath],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) -> Certainty {
        let mut seen = HashSet::new();
        let mut differ = Certainty::Yes;
        self.select(path, focus, &mut |here| {
            let key = match here.value {
                PathValue::Term(term) if term.is_absent() || term.branches().is_some() => None,
                PathValue::Term(term) if parts.is_empty() => Some(term.clone()),
                _ if parts.is_empty() => None,
                _ => self.tuple(parts, &Focus { here, outer: Some(focus) }),
            };
            if key.is_some_and(|key| !seen.insert(key)) {
                differ = Certainty::No;
                visit(here);
            }
        });
        differ
    }

    /// A list with, for each of the paths, the list of its values. `None` if one of them is not known.
    pub fn tuple(&self, parts: &[ValuePath], focus: &Focus<'_, 'a>) -> Option<Term<'a>> {
        let mut tuple = Vec::new();
        let mut is_known = true;
        for part in parts {
            let mut values = Vec::new();
            self.select(part, focus, &mut |found| match found.value {
                PathValue::Term(Term::Absent) => {}
                PathValue::Term(term) if term.branches().is_none() => values.push(term.clone()),
                _ => is_known = false,
            });
            tuple.push(Term::List(values.into()));
        }
        is_known.then(|| Term::List(tuple.into()))
    }

    fn ascends(&self, path: &ValuePath, focus: &Focus<'_, 'a>) -> Certainty {
        let mut last = f64::MIN;
        let mut ascends = Certainty::Yes;
        self.select(path, focus, &mut |found| match found.number() {
            Some(number) => ascends = ascends & (number > std::mem::replace(&mut last, number)).into(),
            None => ascends = ascends & undecided(found, Certainty::Yes),
        });
        ascends
    }

    fn overlap_among(&self, path: &ValuePath, focus: &Focus<'_, 'a>) -> Certainty {
        /// Each is compared with every other.
        const MOST: usize = 200;
        let mut earlier = Vec::<String>::new();
        let mut overlap = Certainty::No;
        self.select(path, focus, &mut |found| match found.text().filter(|_| earlier.len() < MOST) {
            Some(text) => {
                earlier.iter().for_each(|other| overlap = overlap | spans_overlap(text, other).into());
                earlier.push(text.to_owned());
            }
            None => overlap = overlap | undecided(found, Certainty::No),
        });
        overlap
    }
}

/// What one unreadable value means for a test of a whole list: `if_absent` if it is absent, and else "maybe".
fn undecided(found: Located, if_absent: Certainty) -> Certainty {
    match found.value {
        PathValue::Term(Term::Absent) => if_absent,
        _ => Certainty::Maybe,
    }
}
