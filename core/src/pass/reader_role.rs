//! The role with which stacks of other accounts read a stack's outputs.

use crate::Problem;
use crate::cfn::expr::Expr;
use crate::cfn::intrinsic::Intrinsic;
use crate::cfn::section::Section;
use crate::construct::ids::StackId;
use crate::construct::names;
use crate::model::{Model, StackInfo};
use crate::services::support;

const ROLE: &str = "GetStackOutputRole";
const POLICY: &str = "GetStackOutputPolicy";

fn role_name(stack: &StackInfo) -> String {
    names::physical_name("", &[&stack.name, "Publish", ROLE], 64)
}

pub(crate) fn arn(stack: &StackInfo) -> Expr {
    support::role_arn(&role_name(stack), &stack.environment)
}

pub(crate) fn add_where_needed(model: &mut Model, problems: &mut Vec<Problem>) {
    for stack in (0..model.stacks.len()).map(StackId) {
        if model[stack].readers.is_empty() {
            continue;
        }
        let (template, role_id) = (model[stack].template, names::unique_id(&["Publish", ROLE]));
        let place = model.scope_place(model[template].scope);
        if !model.bootstrap.uses_roles {
            let problem = Problem::fatal("another account reads this stack, which needs the bootstrap roles");
            problems.push(problem.at(place.clone()).help("leave out `Bootstrap::without_roles`"));
        }
        let resources = [
            (names::unique_id(&["Publish", POLICY]), policy(&model[stack], &role_id)),
            (role_id, role(model, stack)),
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

fn role(model: &Model, stack: StackId) -> Expr {
    let execution_role =
        |reader| Expr::written(Intrinsic::Sub, Expr::text(model.bootstrap.role("cfn-exec", reader)));
    let mut trusted: Vec<_> = model[stack].readers.iter().map(execution_role).collect();
    let trusted = if trusted.len() == 1 { trusted.remove(0) } else { Expr::List(trusted) };
    support::output_reader_role(role_name(&model[stack]), trusted)
}

fn policy(stack: &StackInfo, role_id: &str) -> Expr {
    let name = names::physical_name("", &[&stack.name, "Publish", POLICY], 128);
    support::output_reader_policy(name, role_id, &stack.name, &stack.environment)
}
