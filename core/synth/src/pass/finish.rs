//! Brings each resource to its final form: what its scopes set, then its overrides.

use formwork_cfn::Problem;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;

use super::aspects::apply_aspects;
use crate::model::Model;

pub fn resources(model: &mut Model, problems: &mut Vec<Problem>) {
    for element in model.element_ids() {
        if model[element].section == Section::Resources {
            apply_aspects(model, element, problems);
            super::tags::inherit(model, element, problems);
            apply_overrides(model, element, problems);
        }
    }
    // In a short loop of its own, the processor waits for several bodies at once.
    for placed in model.elements.iter_mut().filter(|placed| placed.section == Section::Resources) {
        let is_empty = match placed.body.get("Properties") {
            Some(Expr::Map(members)) => members.is_empty(),
            other => matches!(other, Some(Expr::Absent | Expr::Null)),
        };
        if is_empty {
            placed.body.remove("Properties");
        }
    }
    // Removal is inherited last, since it depends on the final properties of each
    // resource and of its neighbours.
    super::removal::inherit(model);
}

fn apply_overrides(model: &mut Model, element: ElementId, problems: &mut Vec<Problem>) {
    let Some(options) = model[element].options.take() else { return };
    for change in &options.overrides {
        let placed = &mut model[element];
        if let Err(cause) = change.apply(&mut placed.body, placed.facts.as_deref()) {
            let place = model.place(element, change.path.text(usize::MAX)).source(change.source);
            problems.push(Problem::fatal(cause).at(place).help("override the value around it as a whole"));
        }
    }
    let placed = &mut model[element];
    placed.options = Some(options);
    if placed.facts.as_ref().map(|facts| facts.type_name) != placed.type_name() {
        placed.facts = None;
    }
}
