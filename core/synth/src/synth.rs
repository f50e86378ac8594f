//! From an app to an assembly. Each pass adds to one list of problems, so that all are reported together.

use std::collections::HashSet;
use std::sync::OnceLock;

use formwork_assembly::Assembly;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::{Problem, Problems, Severity};
use formwork_stack::stack::deferred::Digest;

use crate::check;
use crate::model::Model;
use crate::pass::{
    aspects, assemble, completion, deferred, dependencies, fingerprint, finish, flatten, identify, lookups,
    moves, order, render, resolve,
};
use formwork_stack::tree::Tree;

pub fn run(app: Tree) -> Result<Assembly, Problems> {
    run_with(app, |_| {}).map(|(assembly, _)| assembly)
}

/// Runs synth. `prepare` gets the final tree, just before references are resolved.
pub fn run_with(mut app: Tree, prepare: impl FnOnce(&mut Model)) -> Result<(Assembly, Model), Problems> {
    let mut problems = Vec::new();
    let context = std::mem::take(&mut app.context);
    let (mut model, digests) = declared(app, &mut problems);
    let Some(lookups) = lookups::substitute(&mut model, context, &mut problems) else {
        return Err(conclude(&model, problems).expect_err("a lookup without a value is an error"));
    };
    aspects::own_checks(&model, &mut problems);
    prepare(&mut model);
    deferred::digests::write(&mut model, &digests);
    resolve::references(&mut model, &mut problems);
    dependencies::explicit(&mut model, &mut problems);
    completion::order_users(&mut model, &mut problems);
    dependencies::by_name(&mut model);
    model.deployment_order = order::stacks(&model, &mut problems);
    lookups.readers.follow_definitions(&mut model);
    fingerprint::weak_consumers(&mut model);
    let draft = assemble::Draft::new(render::nested_templates(&mut model));
    let before_checks = problems.len();
    let finished = OnceLock::new();
    let finish = || {
        let mut cycles = Vec::new();
        order::resources(&model, &mut cycles);
        finished.get_or_init(|| (draft.finish(&model), cycles));
    };
    let skipped_patterns =
        check::built_in(&model, &mut problems, &|template| draft.add(&model, template), &finish);
    let (mut assembly, cycles) = finished.into_inner().expect("the checks have finished it");
    problems.splice(before_checks..before_checks, cycles);
    if !model.is_only_checked {
        check::template_sizes(&model, &assembly, &mut problems);
    }
    lookups.redactions.apply(&mut problems);
    assembly.warnings = match conclude(&model, problems) {
        Err(problems) if model.is_last_work => {
            std::mem::forget(model);
            return Err(problems);
        }
        outcome => outcome?,
    };
    assembly.skipped_patterns = skipped_patterns;
    Ok((assembly, model))
}

/// The documents before references are routed, by file name.
pub fn unresolved(app: Tree) -> Result<String, Problems> {
    let mut problems = Vec::new();
    let (model, _) = declared(app, &mut problems);
    conclude(&model, problems)?;
    Ok(render::unresolved(&model))
}

/// The final tree, in which references are still tokens, and the digests that it still lacks.
fn declared(mut app: Tree, problems: &mut Vec<Problem>) -> (Model, Vec<Digest>) {
    let digests = deferred::expand(&mut app);
    let mut model = flatten::app(app, problems);
    deferred::run(&mut model, problems);
    identify::elements(&mut model, problems);
    moves::check_and_guard(&mut model, problems);
    deferred::values::retain_by_default(&mut model);
    finish::resources(&mut model, problems);
    deferred::values::choose_by_property(&mut model);
    (model, digests)
}

/// Gives the warnings, unless there is an error.
fn conclude(model: &Model, mut problems: Vec<Problem>) -> Result<Vec<Problem>, Problems> {
    problems.add_all(faulty_acknowledgements(model));
    let mut seen = HashSet::new();
    problems.retain(|problem| !model.is_acknowledged(problem) && seen.insert(problem.clone()));
    problems.order_by_key(Problem::severity);
    match problems.last().map(Problem::severity) {
        Some(Severity::Error) => Err(Problems(problems)),
        _ => Ok(problems),
    }
}

fn faulty_acknowledgements(model: &Model) -> impl Iterator<Item = Problem> {
    let mut all = model.scope_ids().flat_collected(move |scope| {
        model[scope].settings.acknowledged.iter().map(move |given| (given, model.scope_place(scope)))
    });
    for element in model.element_ids() {
        for given in model[element].acknowledged() {
            all.push((given, model.place(element, "")));
        }
    }
    all.into_iter().filter_map(|(given, place)| {
        let name = given.check.name();
        let problem = match given.check.is_rule().then(|| formwork_services::described::find_rule(name)) {
            Some(Err(meant)) => {
                Problem::fatal(format!("there is no rule `{name}` to acknowledge")).help(match meant {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "copy the name from the brackets of a finding".to_owned(),
                })
            }
            _ if given.reason.trim().is_empty() => {
                Problem::fatal(format!("`{name}` is acknowledged without a reason"))
                    .help("say why the check does not apply here")
            }
            _ => return None,
        };
        Some(problem.at(place.source(given.source)))
    })
}
