//! Checks the declared moves, and keeps other tools from deploying a move between stacks before it is done.

use std::collections::HashMap;

use formwork_assembly::format::{MOVE_PARAMETER, MOVE_PARAMETER_VALUE};
use formwork_cfn::Problem;
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_stack::stack::moves::DeclaredMove;
use formwork_stack::stack::scope::nested_stack_resource;

use crate::model::Model;

/// The old path of an element, if it has moved.
pub(super) fn origin(model: &Model, element: ElementId) -> Option<(Path, &DeclaredMove)> {
    let placed = &model[element];
    if let Some(&nested) = model.nested.get(&element) {
        let moved = model.moves.origin(model.template_path(nested));
        if let Some((old, declared)) = moved {
            return Some((nested_stack_resource(&old), declared));
        }
    }
    let (old, declared) = model.moves.origin(&placed.path)?;
    (old != placed.path && (declared.is_of_scope || placed.section == Section::Resources))
        .then_some((old, declared))
}

/// The logical id that an element had, if it has moved within its template.
pub(super) fn former_id(model: &Model, element: ElementId) -> Option<String> {
    let (old, _) = origin(model, element)?;
    let template = model[element].template;
    model.moves.former_id(&old, model.template_path(template), model[template].resource.is_some())
}

/// The innermost template of the app that has this path, or would have it.
fn template_at(model: &Model, path: &Path) -> Option<TemplateId> {
    path.parent()?.ancestors().find_map(|above| model[*model.scope_at.get(above)?].template)
}

pub(crate) fn check_and_guard(model: &mut Model, problems: &mut Vec<Problem>) {
    if model.moves.0.is_empty() {
        return;
    }
    let mut claimed = HashMap::new();
    // By the two templates, of which the old one may have left the app.
    let mut between = Vec::new();
    for element in model.element_ids().filter(|&element| model[element].section == Section::Resources) {
        let Some((old, declared)) = origin(model, element) else { continue };
        let (template, old_template) = (model[element].template, template_at(model, &old));
        let stays = former_id(model, element).is_some()
            && old_template.is_none_or(|it| model[it].resource.is_none() || it <= template);
        let is_pinned = model[element].options.as_ref().is_some_and(|options| options.logical_id.is_some());
        let is_occupied = model
            .element_at
            .get(&old, Section::Resources)
            .is_some_and(|it| !stays || former_id(model, it).is_none());
        // A scope's line stays, so the scope may since have gained a resource that never moved.
        if (stays && is_pinned) || (is_occupied && declared.is_of_scope && !stays) {
            continue;
        }
        let [here, there] = [Some(template), old_template].map(|it| it.map(|it| &model[model[it].stack]));
        let stack_depth = here.map_or(0, |stack| model.template_path(stack.template).depth());
        let is_nested = |template: TemplateId| model[template].resource.is_some();
        let (cause, help) = if old.ancestors().any(|it| it.depth() > 0 && it.id().is_empty())
            || (old.depth() <= stack_depth && old_template.is_none())
        {
            (
                "which is not the path of a resource",
                "write the old path with its stack, as in \"Data/Orders\"",
            )
        } else if is_occupied {
            (
                "where the app still has a resource",
                "correct the path; or, for a new resource, pin its logical id",
            )
        } else if claimed.insert(old.clone(), element).is_some() {
            ("and so does another resource", "keep the line for the one that takes its place")
        } else if stays {
            continue;
        } else if is_nested(template)
            || old_template.is_some_and(is_nested)
            || model.nested.contains_key(&element)
        {
            (
                "but nothing moves into or out of a nested stack, and no nested stack moves to another parent",
                "leave it in its template",
            )
        } else if here.zip(there).is_some_and(|(here, there)| !here.environment.may_be(&there.environment)) {
            ("which is in another account or region", "add a new resource there, and copy the data")
        } else if old_template
            .is_some_and(|it| model[it].elements.iter().all(|&it| model[it].section != Section::Resources))
        {
            // The CDK CLI deletes a stack whose template has no resources, before it looks at parameters.
            ("whose stack has no resources left", "take that stack out of the app; its resources still move")
        } else {
            between.push(((template, old_template), element, format!("{old}\n")));
            continue;
        };
        let place = model.place(element, "").source(declared.source);
        problems.push(Problem::fatal(format!("it has moved from `{old}`, {cause}")).at(place).help(help));
    }
    between.order();
    for moves in between.chunk_by(|a, b| a.0 == b.0) {
        let ((template, old_template), first, _) = moves[0];
        let paths: String = moves.iter().map(|(.., path)| path.as_str()).collected();
        let logical_id = format!("{MOVE_PARAMETER}{}", names::short_hash(&paths));
        for template in [template].into_iter().chain(old_template) {
            model.generate(template, Section::Parameters, &logical_id, model[first].source, guard);
        }
    }
}

/// With no default, it stops the CDK CLI until `formwork deploy` has made the move and given it a value.
fn guard() -> Expr {
    let description = "A resource moves between stacks, which only `formwork deploy` can do without deleting it. \
                       Give this a value yourself only where the app was never deployed.";
    Expr::object([
        ("Type", Expr::text("String")),
        ("AllowedValues", Expr::List(vec![Expr::text(MOVE_PARAMETER_VALUE)])),
        ("Description", Expr::text(description)),
    ])
}

/// Reports a `Scope::moved` whose new path has no resource.
pub(super) fn unused(model: &Model, stack: &Path, to: &str) -> Option<Problem> {
    let to = formwork_stack::stack::moves::resolve(stack, to);
    let is_used = model.elements.iter().any(|placed| placed.path.below(&to).is_some());
    (!is_used).then(|| {
        Problem::fatal(format!("there is no resource at `{to}` that could have moved"))
            .help("give the new path with its stack, as the plan prints it")
    })
}
