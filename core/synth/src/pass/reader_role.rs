//! The role with which stacks of other accounts read a stack's outputs.

use formwork_cfn::Problem;
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::StackId;
use formwork_cfn::construct::names;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_services::support;

use crate::model::{Model, StackInfo};

const ROLE: &str = "GetStackOutputRole";
const POLICY: &str = "GetStackOutputPolicy";

fn role_name(stack: &StackInfo) -> String {
    names::physical_name("", &[&stack.name, "Publish", ROLE], 64)
}

pub(crate) fn arn(stack: &StackInfo) -> Expr {
    support::role_arn(&role_name(stack), &stack.environment)
}

/// The role names of the stacks that need a region in theirs. IAM's names are unique in an account, so stacks
/// of one name in several regions would clash. A stack with no such namesake keeps the plain name, which is
/// stored data.
fn regional_names(model: &Model) -> SortedMap<StackId, String> {
    let mut namesakes = Vec::new();
    for (position, stack) in model.stacks.iter().enumerate().filter(|(_, stack)| !stack.readers.is_empty()) {
        namesakes.push(((&stack.name, &stack.environment.account), StackId(position)));
    }
    let name = |stack: &StackInfo| {
        names::physical_name(
            "",
            &[&stack.name, stack.environment.region.as_deref().unwrap_or_default(), "Publish", ROLE],
            64,
        )
    };
    let mut names = Vec::new();
    for (_, stacks) in SortedMap::grouping(namesakes) {
        if stacks.len() > 1 {
            for stack in stacks {
                names.push((stack, name(&model[stack])));
            }
        }
    }
    SortedMap::of(names)
}

/// Points the readers at the regional role.
/// They were wired with the plain name, before it was known which stacks need the role.
fn redirect_readers(model: &mut Model, stack: StackId, name: &str) {
    let plain = arn(&model[stack]);
    let regional = support::role_arn(name, &model[stack].environment);
    let region = model[stack].environment.region_value();
    for placed in &mut model.elements {
        placed.body.walk_mut(&mut |value| {
            if let Some(call) = value.get_mut(Intrinsic::GetStackOutput.key())
                && *call.at("RoleArn") == plain
                && *call.at("Region") == region
            {
                call.set("RoleArn", regional.clone());
            }
        });
    }
}

pub(crate) fn add_where_needed(model: &mut Model, problems: &mut Vec<Problem>) {
    let regional = regional_names(model);
    for (stack, name) in &regional {
        redirect_readers(model, *stack, name);
    }
    for stack in (0..model.stacks.len()).map(StackId) {
        if model[stack].readers.is_empty() {
            continue;
        }
        let template = model[stack].template;
        let role_id = names::unique_id(&["Publish", ROLE]);
        let place = model.scope_place(model[template].scope);
        if !model.bootstrap.uses_roles {
            let problem = Problem::fatal("another account reads this stack, which needs the bootstrap roles");
            problems.push(problem.at(place.clone()).help("leave out `Bootstrap::without_roles`"));
        }
        let resources = [
            (names::unique_id(&["Publish", POLICY]), policy(&model[stack], &role_id)),
            (
                role_id,
                role(model, stack, regional.get(&stack).cloned().unwrap_or_else(|| role_name(&model[stack]))),
            ),
        ];
        for (logical_id, body) in resources {
            let element = model.generate(template, Section::Resources, &logical_id, place.source, || body);
            if !model[element].is_generated {
                let problem =
                    Problem::fatal(format!("the logical id `{logical_id}` is needed for the reader's role"));
                problems.push(problem.at(model.place(element, "")));
            }
        }
    }
}

fn role(model: &Model, stack: StackId, name: String) -> Expr {
    let execution_role =
        |reader| Expr::written(Intrinsic::Sub, Expr::text(model.bootstrap.role("cfn-exec", reader)));
    let mut trusted: Vec<_> = model[stack].readers.iter().map(execution_role).collected();
    let trusted = if trusted.len() == 1 { trusted.remove(0) } else { Expr::List(trusted) };
    support::output_reader_role(name, trusted)
}

fn policy(stack: &StackInfo, role_id: &str) -> Expr {
    let name = names::physical_name("", &[&stack.name, "Publish", POLICY], 128);
    support::output_reader_policy(name, role_id, &stack.name, &stack.environment)
}
