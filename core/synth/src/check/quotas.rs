//! How much a template, a stack and an environment may hold.

use formwork_assembly::Assembly;
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::limits::MAX_STACK_NESTING;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::{Check, Problem};

use super::Checker;
use crate::model::Model;

const SECTION_QUOTAS: [(Section, usize); 4] = [
    (Section::Resources, 500),
    (Section::Outputs, 200),
    (Section::Parameters, 200),
    (Section::Mappings, 200),
];
const MOST_DYNAMIC_REFERENCES: usize = 60;
const MOST_NESTED_RESOURCES: usize = 2500;
const MOST_STACKS: usize = 2000;
/// In bytes.
pub const LARGEST_TEMPLATE: usize = 1_000_000;
const LONGEST_DESCRIPTION: usize = 1024;
const SPLIT: &str = "move part of it to another stack, or to a nested one; tokens work across both";

pub(super) fn template(checker: &mut Checker, template: TemplateId, dynamic_references: usize) {
    let model = checker.model;
    let path = model.template_path(template);
    let scope = model[template].scope;
    let mut report = |check, cause: String, help| {
        checker.problems.push(Problem::found(check, cause).at(model.scope_place(scope)).help(help));
    };
    let mut all = [0; Section::ALL.len()];
    let mut generated = [0; Section::ALL.len()];
    for placed in model[template].elements.iter().map(|&element| &model[element]) {
        all[placed.section as usize] += 1;
        generated[placed.section as usize] += usize::from(placed.is_generated);
        if placed.section == Section::Header {
            for (section, _) in SECTION_QUOTAS {
                all[section as usize] +=
                    placed.body.get(section.key()).map_or(0, |untyped| untyped.members().len());
            }
        }
    }
    for (section, most) in SECTION_QUOTAS.into_iter().filter(|&(section, most)| all[section as usize] > most)
    {
        let carriers = match generated[section as usize] {
            0 => String::new(),
            carriers => format!(", {carriers} of them to carry references"),
        };
        let found = all[section as usize];
        let noun = section.noun();
        report(
            Check::QUOTA,
            format!("`{path}` has {found} {noun}s{carriers}, and CloudFormation allows {most}"),
            SPLIT,
        );
    }
    if model.enclosing_templates(template).nth(MAX_STACK_NESTING + 1)
        == Some(model[model[template].stack].template)
    {
        let cause = format!("`{}` is nested more than {MAX_STACK_NESTING} stacks deep", path.id());
        report(Check::QUOTA, cause, "nest it less deeply; tokens work between any two stacks");
    }
    if dynamic_references > MOST_DYNAMIC_REFERENCES {
        let allowed = format!("CloudFormation allows {MOST_DYNAMIC_REFERENCES}");
        report(
            Check::QUOTA,
            format!("`{path}` has {dynamic_references} dynamic references, and {allowed}"),
            SPLIT,
        );
    }
    if all[Section::Resources as usize] == 0 {
        report(
            Check::EMPTY_STACK,
            format!("`{path}` has no resource, so CloudFormation will not create it"),
            "add a resource, or leave the stack out",
        );
    }
}

pub(super) fn description(checker: &mut Checker, element: ElementId) {
    let length = checker.model[element].body.get("Description").and_then(Expr::as_str).map_or(0, str::len);
    if length > LONGEST_DESCRIPTION {
        let cause =
            format!("a description has {length} bytes, and CloudFormation allows {LONGEST_DESCRIPTION}");
        checker.report(element, "Description", Problem::found(Check::QUOTA, cause).help("shorten it"));
    }
}

pub(super) fn stacks(checker: &mut Checker) {
    let model = checker.model;
    let mut nested_resources = vec![0; model.stacks.len()];
    for template in model.templates.iter().filter(|template| template.resource.is_some()) {
        let resources =
            template.elements.iter().filter(|&&element| model[element].section == Section::Resources);
        nested_resources[template.stack.0] += resources.count();
    }
    for (stack, resources) in model.stacks.iter().zip(nested_resources) {
        let place = || model.scope_place(model[stack.template].scope);
        if resources > MOST_NESTED_RESOURCES {
            let cause = format!(
                "the stacks nested in `{}` have {resources} resources, and one operation creates at most {MOST_NESTED_RESOURCES}",
                place().path
            );
            let help = "make some of them top-level stacks, or acknowledge that they are added in steps";
            checker.problems.push(Problem::found(Check::QUOTA, cause).at(place()).help(help));
        }
    }
    let environment = |position: &usize| &model[model.templates[*position].stack].environment;
    let mut positions: Vec<_> = (0..model.templates.len()).collected();
    positions.order_by(|a, b| environment(a).cmp(environment(b)));
    for in_environment in positions.chunk_by(|a, b| environment(a) == environment(b)) {
        if let Some(&one_too_many) = in_environment.get(MOST_STACKS) {
            let template = &model.templates[one_too_many];
            let cause = format!(
                "one environment has more than {MOST_STACKS} stacks, which is an account's default quota"
            );
            let problem = Problem::found(Check::STACK_COUNT, cause).at(model.scope_place(template.scope));
            checker.problems.push(problem.help("ask AWS to raise the quota"));
        }
    }
}

pub(crate) fn template_sizes(model: &Model, assembly: &Assembly, problems: &mut Vec<Problem>) {
    for template in model.template_ids() {
        let text = &assembly.files[&model[template].file_name];
        if text.len() <= LARGEST_TEMPLATE {
            continue;
        }
        let path = model.template_path(template);
        let cause = format!(
            "the template of `{path}` has {} bytes, and CloudFormation allows {LARGEST_TEMPLATE}",
            text.len()
        );
        problems.push(
            Problem::found(Check::TEMPLATE_SIZE, cause)
                .at(model.scope_place(model[template].scope))
                .help(SPLIT),
        );
    }
}
