//! Gives every element its logical id.

use std::collections::HashMap;
use std::sync::Arc;

use formwork_cfn::Problem;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::limits::MAX_SCOPE_DEPTH;
use formwork_cfn::construct::names;
use formwork_cfn::construct::names::LONGEST_ID;
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_stack::stack::scope::Request;

use super::moves;
use crate::model::Model;

struct Rename {
    logical_id: String,
    place: Place,
    is_used: bool,
}

pub fn elements(model: &mut Model, problems: &mut Vec<Problem>) {
    let mut renames = take_requests(model, problems);

    for template in &mut model.templates {
        template.ids[Section::Resources.namespace() as usize].reserve(template.elements.len());
    }
    let mut elements: Vec<_> = model.element_ids().collected();
    elements.order_by_key(|&element| named_after(model, element).map(|_| model[element].path.ids().len()));
    for element in elements {
        let placed = &model[element];
        if placed.section == Section::Header {
            continue;
        }
        let logical_id = match placed.options.as_ref().and_then(|options| options.logical_id.as_deref()) {
            Some(pinned) => pinned.into(),
            None => {
                let computed = (placed.template, computed_id(model, element));
                renames.get_mut(&computed).map_or(computed.1, |rename| {
                    rename.is_used = true;
                    rename.logical_id.as_str().into()
                })
            }
        };
        problems.add_all(assign(model, element, logical_id));
    }
    check_untyped_sections(model, problems);
    let mut unused: Vec<_> = renames.into_iter().filter(|(_, rename)| !rename.is_used).collected();
    unused.order_by(|(a, _), (b, _)| a.cmp(b));
    for ((_, computed), rename) in unused {
        problems.push(
            Problem::fatal(format!("nothing has the logical id `{computed}` to rename")).at(rename.place),
        );
    }
}

fn computed_id(model: &Model, element: ElementId) -> Arc<str> {
    let path = &model[element].path;
    let template = model.template_path(model[element].template);
    if let Some(parent) = named_after(model, element) {
        return names::unique_id(&[&model[parent].logical_id, path.id()]).into();
    }
    match moves::former_id(model, element) {
        Some(former) => former.into(),
        None if !model[element].logical_id.is_empty() => Arc::clone(&model[element].logical_id),
        None => names::unique_id(&path.below(template).unwrap_or_default()).into(),
    }
}

/// The resource from whose logical id this element's is derived, and which must therefore be named first.
fn named_after(model: &Model, element: ElementId) -> Option<ElementId> {
    let placed = &model[element];
    placed.options.as_ref().filter(|options| options.is_named_after_parent)?;
    model.element_at.get(placed.path.parent()?, Section::Resources)
}

fn take_requests(model: &mut Model, problems: &mut Vec<Problem>) -> HashMap<(TemplateId, Arc<str>), Rename> {
    let mut renames = HashMap::new();
    for scope in model.scope_ids() {
        let Some(template) = model[scope].template else { continue };
        for (request, source) in std::mem::take(&mut model[scope].requests) {
            let place = model.scope_place(scope).source(source);
            match request {
                Request::Rename { computed, logical_id } => {
                    renames.insert((template, computed.into()), Rename { logical_id, place, is_used: false });
                }
                Request::Pin { id, logical_id } => {
                    let found = Section::ALL.map(|section| model.element_at.get(&id, section));
                    if found.iter().all(Option::is_none) {
                        problems.push(
                            Problem::fatal(format!("there is no `{id}` whose logical id to pin")).at(place),
                        );
                    }
                    for element in found.into_iter().flatten() {
                        model[element].options.get_or_insert_default().logical_id = Some(logical_id.clone());
                    }
                }
                Request::Move { to, .. } => {
                    let stack = model.template_path(model[model[template].stack].template);
                    let unused = to.and_then(|to| moves::unused(model, stack, &to));
                    problems.add_all(unused.map(|problem| problem.at(place)));
                }
                Request::StrayEntry(element) => {
                    let problem =
                        Problem::fatal(format!("`{}` is not a resource of `{}`", element.path, place.path));
                    let help =
                        "call `entry` on the stack or scope that the resource was added to, after adding it";
                    problems.push(problem.at(place).help(help));
                }
                Request::TooDeep => {
                    // Everything below the depth limit was put into this one scope, where its ids clash. Drop
                    // those problems, and report the depth instead.
                    let is_below = |other: &Place| other.path.below(&place.path).is_some();
                    problems.retain(|problem| !problem.places.iter().any(is_below));
                    let problem =
                        Problem::fatal(format!("scopes are nested more than {MAX_SCOPE_DEPTH} deep"))
                            .at(place)
                            .help("put scopes beside each other, and not each inside the last");
                    problems.push(problem);
                }
                later => model[scope].requests.push((later, source)),
            }
        }
    }
    renames
}

fn assign(model: &mut Model, element: ElementId, logical_id: Arc<str>) -> Option<Problem> {
    model[element].logical_id = logical_id.clone();
    let template = model[element].template;
    let section = model[element].section;
    let first =
        *model[template].ids[section.namespace() as usize].entry(logical_id.clone()).or_insert(element);
    // CloudFormation takes names such as `is_prod` for conditions and rules.
    let is_loose = matches!(section, Section::Conditions | Section::Rules);
    let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || (is_loose && byte.is_ascii_graphic());
    let problem = if logical_id.is_empty() {
        Problem::fatal(format!("`{}` gives an empty logical id", model[element].path.id()))
            .help("use an id with an ASCII letter or digit, other than `Default`")
    } else if logical_id.len() > LONGEST_ID || !logical_id.bytes().all(is_legal) {
        Problem::fatal(format!("`{logical_id}` cannot be a logical id"))
            .help(format!("a logical id is at most {LONGEST_ID} ASCII letters and digits"))
    } else if first != element {
        Problem::fatal(format!("two elements have the logical id `{logical_id}`"))
            .at(model.place(first, ""))
            .help(
                "a logical id keeps only letters and digits, and drops `Default`: rename one, or pin its id",
            )
    } else {
        return None;
    };
    Some(problem.at(model.place(element, "")))
}

/// Reports entries written untyped into a section that would be lost,
/// such as one with a declared element's logical id.
fn check_untyped_sections(model: &Model, problems: &mut Vec<Problem>) {
    for header in model.element_ids().filter(|&element| model[element].section == Section::Header) {
        for &section in &Section::ALL[1..] {
            let Some(entries) = model[header].body.get(section.key()) else { continue };
            if !matches!(entries, Expr::Map(_)) {
                let problem = Problem::fatal(format!("the section `{}` is an object", section.key()));
                problems.push(problem.at(model.place(header, "")));
            }
            for (logical_id, _) in entries.members() {
                if let Some(declared) = model.by_logical_id(model[header].template, section, logical_id) {
                    let problem = Problem::fatal(format!("two elements have the logical id `{logical_id}`"));
                    problems
                        .push(problem.at(model.place(declared, "")).at(model.place(header, &**logical_id)));
                }
            }
        }
    }
}
