//! Runs users' own code on their resources: aspects, which change them, and checks.

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::{Check, Problem};
use formwork_stack::Inspection;

use crate::model::Model;
use crate::model::lifecycles::Lifecycles;

/// Applies the aspects from the outermost scope inwards, so that the innermost has the last word.
pub(crate) fn apply_aspects(model: &mut Model, element: ElementId, problems: &mut Vec<Problem>) {
    let own = model[element].options.as_ref().map(|options| &options.aspects).or_empty();
    let mut outwards: Vec<_> = own.iter().rev().collected();
    for settings in model.settings(model[element].scope) {
        outwards.add_all(settings.aspects.iter().rev());
    }
    let aspects: Vec<_> = outwards
        .into_iter()
        .filter(|aspect| model[element].type_name() == Some(aspect.type_name))
        .cloned()
        .collected();
    for aspect in aspects.iter().rev() {
        if has_plain_properties(model, element) {
            (aspect.change)(model[element].body.slot("Properties"));
        } else {
            problems.push(opaque(model, element, "an aspect", aspect.source));
        }
    }
}

/// Runs the user's own checks. They see each resource in its final form,
/// while its references are still tokens.
pub(crate) fn own_checks(model: &Model, problems: &mut Vec<Problem>) {
    if model.scopes.iter().all(|scope| scope.settings.checks.is_empty()) {
        return;
    }
    let mut lifecycles = Lifecycles::default();
    let users_own = model.element_ids().filter(|&element| !model[element].is_generated);
    for element in users_own.filter(|&element| model[element].section == Section::Resources) {
        let placed = &model[element];
        let lifecycle = lifecycles.of(&model[element]);
        for own in model.settings(placed.scope).flat_collected(|settings| &settings.checks) {
            match own.type_name {
                Some(wanted) if placed.type_name() != Some(wanted) => {}
                Some(_) if !has_plain_properties(model, element) => {
                    problems.push(opaque(model, element, "a check", own.source));
                }
                _ => (own.run)(&mut Inspection {
                    place: model.place(element, ""),
                    body: &placed.body,
                    lifecycle: lifecycle.as_deref(),
                    check: &own.check,
                    problems,
                }),
            }
        }
    }
}

fn has_plain_properties(model: &Model, element: ElementId) -> bool {
    model[element].body.get("Properties").is_none_or(|properties| {
        matches!(properties, Expr::Absent | Expr::Null | Expr::Map(_)) && !properties.is_token()
    })
}

fn opaque(model: &Model, element: ElementId, what: &str, source: Source) -> Problem {
    let place = model.place(element, "Properties");
    Problem::found(Check::OPAQUE_PROPERTIES, format!("{what} cannot see properties that are one token"))
        .at(place.clone())
        .at(place.note(format!("skipped by {what}")).source(source))
        .help("write the properties out, with the token in each that needs it")
}
