//! Keeps values that were read at synth out of messages. The checks see them as literals, which they may quote.

use std::collections::HashMap;

use formwork_cfn::Problem;
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, Subject};
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::expr::Expr;

/// Where the values went: for each element, the properties and what each got.
#[derive(Default)]
pub(crate) struct Redactions(HashMap<ElementId, Vec<(String, Expr)>>);

impl Redactions {
    pub(super) fn add(&mut self, element: ElementId, property: String, value: Expr) {
        self.0.entry(element).or_default().push((property, value));
    }

    /// The checks do not know that a literal came from an account. So a problem that is about such a property, or
    /// whose message holds the start of its value, gets a message that names only the property.
    pub fn apply(&self, problems: &mut [Problem]) {
        for problem in problems {
            let holder = |(position, place)| Some((position, self.holder(problem, place)?));
            if let Some((position, property)) = problem.places.iter().enumerate().find_map(holder) {
                problem.message = format!("`{property}` has a value from a lookup that does not fit there");
                problem.places[position].property.clone_from(property);
            }
        }
    }

    /// The property with a value that the problem is about, or seems to quote.
    fn holder(&self, problem: &Problem, place: &Place) -> Option<&String> {
        let Subject::Element(element) = place.subject else { return None };
        // A place with a note is one end of a reference, which a literal is not.
        let judges_value =
            problem.check.is_some() && problem.places.iter().all(|place| place.note.is_empty());
        let is_concerned = |(property, value): &&(String, Expr)| {
            let is_within = place
                .property
                .strip_prefix(property)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            let mut texts = std::iter::once(value).chain(value.items()).filter_map(Expr::as_str);
            (judges_value && is_within) || texts.any(|text| is_quoted(&problem.message, text))
        };
        self.0.get(&element)?.iter().find(is_concerned).map(|(property, _)| property)
    }
}

/// Whether the message seems to quote the text. Only its start is compared, since a message may cut it short.
/// A very short text does not count, since any message may contain it.
fn is_quoted(message: &str, text: &str) -> bool {
    const TELLING_LENGTHS: std::ops::RangeInclusive<usize> = 6..=16;
    let start: String = text.chars().take(*TELLING_LENGTHS.end()).collected();
    TELLING_LENGTHS.contains(&start.chars().count()) && message.contains(&start)
}
