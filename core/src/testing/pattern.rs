//! Compares some of a resource's properties with what a test expects.

use super::snapshot::inline;
use crate::cfn::expr::Expr;
use crate::cfn::property_path::PropertyPath;
use crate::resource::{Definition, define};
use crate::{IntoResource, Resource, Untyped};

/// Properties that a resource of type `R` is expected to have: the struct, its builder even if required
/// properties are missing, or [`Untyped::of`].
///
/// An object may have more keys than its pattern, at any depth. A list has exactly the items of its pattern, in
/// order. A token matches the same token, by whichever route it arrives.
#[diagnostic::on_unimplemented(message = "`{Self}` does not describe the properties of a `{R}`")]
pub trait Pattern<R> {
    #[doc(hidden)]
    fn into_pattern(self) -> Definition;
}

impl<R: Resource> Pattern<R> for R {
    fn into_pattern(self) -> Definition {
        define(self)
    }
}

impl<R: Resource> Pattern<R> for Untyped<R> {
    fn into_pattern(self) -> Definition {
        self.into_definition()
    }
}

/// One line for each place where the properties depart from the pattern.
pub(super) fn differences(expected: &Expr, found: Option<&Expr>) -> Vec<String> {
    let mut lines = Vec::new();
    compare(
        &plain(expected),
        &plain(found.unwrap_or(&Expr::Map(Vec::new()))),
        &PropertyPath::Root,
        &mut lines,
    );
    lines
}

/// Without what makes no difference to the value, and with each reference as it is best read.
fn plain(value: &Expr) -> Expr {
    let mut value = value.clone();
    value.walk_mut(&mut |node| {
        while let Expr::Flagged(flagged) = node {
            *node = std::mem::take(&mut flagged.value);
        }
        if let Expr::Reference(reference) = node {
            *node = Expr::reference_to(format!("{}.{}", reference.target, reference.attribute.name()));
        }
    });
    value.into_plain()
}

fn compare(expected: &Expr, found: &Expr, at: &PropertyPath, lines: &mut Vec<String>) {
    let is_written_out = !expected.is_token() && !found.is_token();
    match (expected, found) {
        (Expr::Map(members), Expr::Map(_)) if is_written_out => members.iter().for_each(|(key, value)| {
            compare(value, found.get(key).unwrap_or(&Expr::Absent), &PropertyPath::Key(at, key), lines);
        }),
        (Expr::List(wanted), Expr::List(items)) if wanted.len() == items.len() => {
            for (index, (wanted, item)) in wanted.iter().zip(items).enumerate() {
                compare(wanted, item, &PropertyPath::Index(at, index), lines);
            }
        }
        // CloudFormation does not tell 30 from "30".
        _ if expected.literal_text().is_some() && expected.literal_text() == found.literal_text() => {}
        _ if expected.to_json() == found.to_json() => {}
        _ => lines.push(format!("{at}: expected {}, found {}", shown(expected), shown(found))),
    }
}

fn shown(value: &Expr) -> String {
    if value.is_absent() { "nothing".to_owned() } else { inline(&value.to_json()) }
}
