//! What is known of the conditions at a place in a template.
//!
//! A resource exists only where its condition holds, and a branch of `Fn::If` counts only where its test does. So a
//! branch whose test contradicts those around it is never deployed, and nothing in it can be wrong.

use super::evaluate::Evaluator;
use super::expr::Expr;
use super::intrinsic::Intrinsic;
use super::term::Term;
use crate::collecting::Collected;
use crate::construct::ids::TemplateId;

/// Tests of conditions, each with the outcome that it is assumed to have.
#[derive(Clone, Default)]
pub struct Guards<'a>(Vec<(Term<'a>, bool)>);

impl<'a> Guards<'a> {
    /// What holds wherever an element exists.
    pub fn of(evaluator: &Evaluator<'_, 'a>, template: TemplateId, body: &'a Expr) -> Self {
        let conditions = evaluator.conditions(template, body);
        conditions.iter().fold(Self::default(), |guards, test| guards.with(test, true).unwrap_or(guards))
    }

    pub fn assumptions(&self) -> &[(Term<'a>, bool)] {
        &self.0
    }

    /// These guards with one more assumption, or `None` if it contradicts them.
    pub fn with(&self, test: &Term<'a>, holds: bool) -> Option<Self> {
        if let Some(known) = self.verdict(test) {
            return (known == holds).then(|| self.clone());
        }
        match (test, holds) {
            (Term::Call(Intrinsic::Not, inner), _) if inner.len() == 1 => self.with(&inner[0], !holds),
            (Term::Call(Intrinsic::And, parts), true) | (Term::Call(Intrinsic::Or, parts), false) => {
                parts.iter().try_fold(self.clone(), |guards, part| guards.with(part, holds))
            }
            _ => Some(Self([&self.0[..], &[(test.clone(), holds)]].concat())),
        }
    }

    /// These guards with all of `other`, or `None` if the two contradict each other.
    pub fn and(&self, other: &Self) -> Option<Self> {
        other.0.iter().try_fold(self.clone(), |guards, (test, holds)| guards.with(test, *holds))
    }

    /// The branches of an `Fn::If` that can be taken, each with what holds within it.
    pub fn branches(
        &self,
        evaluator: &Evaluator<'_, 'a>,
        template: TemplateId,
        arguments: &'a Expr,
    ) -> Vec<(&'a Expr, Self)> {
        let [name, yes, no] = arguments.items() else { return Vec::new() };
        let test = name.as_str().map(|name| evaluator.condition(template, name));
        let within = |holds| test.as_ref().map_or_else(|| Some(self.clone()), |test| self.with(test, holds));
        [(yes, true), (no, false)]
            .into_iter()
            .filter_map(|(branch, holds)| Some((branch, within(holds)?)))
            .collected()
    }

    /// The outcome of a test, if it follows from these guards.
    pub fn verdict(&self, test: &Term<'a>) -> Option<bool> {
        if let Some((_, holds)) = self.0.iter().find(|(known, _)| known == test) {
            return Some(*holds);
        }
        match test {
            Term::Text(text) => text.parse().ok(),
            Term::Call(Intrinsic::Not, inner) => self.verdict(inner.first()?).map(|holds| !holds),
            Term::Call(function @ (Intrinsic::And | Intrinsic::Or), parts) => {
                let deciding = *function == Intrinsic::Or;
                let verdicts: Vec<_> = parts.iter().map(|part| self.verdict(part)).collected();
                match verdicts.contains(&Some(deciding)) {
                    true => Some(deciding),
                    false => (!verdicts.contains(&None)).then_some(!deciding),
                }
            }
            // If a value is known to equal one literal, it equals no other.
            _ => {
                let (value, literal) = comparison(test)?;
                let mut equalities =
                    self.0.iter().filter(|(_, holds)| *holds).filter_map(|(it, _)| comparison(it));
                equalities.find(|(other, _)| *other == value).map(|(_, known)| known == literal)
            }
        }
    }
}

/// Splits an `Fn::Equals` of a value and a literal into those two.
fn comparison<'t, 'a>(test: &'t Term<'a>) -> Option<(&'t Term<'a>, &'t str)> {
    let Term::Call(Intrinsic::Equals, operands) = test else { return None };
    match &**operands {
        [Term::Text(literal), value] | [value, Term::Text(literal)] => Some((value, literal)),
        _ => None,
    }
}
