//! What an output may hold, and what it may be exported as.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::diagnostic::problem::Outcome;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::dynamic::has_dynamic_reference;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::facts::Shape;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sub;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;
use formwork_cfn::{Check, Problem};

use super::branches::Branches;
use super::{Checker, intrinsics, quotas};
use crate::model::Model;

const LONGEST_EXPORT_NAME: usize = 255;
const LONGEST_EXPORTED_VALUE: usize = 1024;

pub(super) fn output(checker: &mut Checker, output: ElementId) {
    let model = checker.model;
    let placed = &model[output];
    // Skip generated outputs: the resolver makes them legal, and reports their secrets at the reference.
    if placed.is_generated {
        return;
    }
    quotas::description(checker, output);
    let name = placed.body.get("Export").and_then(|export| export.get("Name"));
    name.into_iter().for_each(|name| export_name(checker, output, name));
    for (key, shown) in placed.body.members() {
        shown.walk(&PropertyPath::Root, &mut |value, _| no_secret(checker, output, key, value));
    }
    value(checker, output, placed.body.get("Value").unwrap_or(&Expr::Absent), name.is_some());
}

fn value<'a>(checker: &mut Checker<'a>, output: ElementId, shown: &'a Expr, is_exported: bool) {
    let model = checker.model;
    let template = checker.model[output].template;
    if let Some((Intrinsic::If, arguments)) = shown.as_intrinsic() {
        // The output's own condition may rule a branch out, so a blank one is no fault.
        let is_exported = is_exported && model[output].body.get("Condition").is_none();
        let mut branches = Branches::start(&checker.problems);
        for branch in arguments.items().iter().skip(1) {
            value(checker, output, branch, is_exported);
            branches.end_one(&checker.problems);
        }
        return branches.finish(&mut checker.problems);
    }
    let (cause, help) = match checker.evaluator.known_text(template, shown) {
        None if shown.as_str().is_none() && !is_text(model, template, shown) => (
            "an output's value must be a string".to_owned(),
            "join a list, or use `Scope::export`, which does",
        ),
        Some(text) if is_exported && text.trim().is_empty() => (
            "an exported value cannot be blank".to_owned(),
            "export a placeholder, or give the output a condition",
        ),
        Some(text) if is_exported && text.chars().count() > LONGEST_EXPORTED_VALUE => (
            format!("an exported value has at most {LONGEST_EXPORTED_VALUE} characters"),
            "share a Rust value, or an SSM parameter",
        ),
        _ => return,
    };
    checker.report(output, "Value", Problem::found(Check::OUTPUT_VALUE, cause).help(help));
}

fn is_text(model: &Model, template: TemplateId, value: &Expr) -> bool {
    match value.as_intrinsic() {
        None => false,
        Some((Intrinsic::Ref, name)) => {
            let target =
                name.as_str().and_then(|name| model.by_logical_id(template, Section::Parameters, name));
            let parameter =
                target.map(|target| &model[target]).filter(|target| target.section == Section::Parameters);
            !parameter.and_then(|parameter| parameter.type_name()).is_some_and(type_names::is_list_parameter)
        }
        Some(_) => {
            value.form() != Form::List
                && !matches!(intrinsics::attribute_shape(model, template, value), Some(Shape::List(_)))
        }
    }
}

fn export_name<'a>(checker: &mut Checker<'a>, output: ElementId, name: &'a Expr) {
    let name = checker.evaluator.term(checker.model[output].template, name);
    // Check only the literal parts of the name, which it has whatever its tokens turn out to be.
    let text: String = name.pieces().iter().filter_map(Term::text).collected();
    let is_legal = |character: char| character.is_ascii_alphanumeric() || matches!(character, ':' | '-');
    let cause = match text.chars().find(|&character| !is_legal(character)) {
        _ if has_dynamic_reference(&text) => return,
        Some(illegal) => format!("the export name {} cannot hold `{illegal}`", abridged(&text)),
        None if text.len() > LONGEST_EXPORT_NAME => {
            format!("the export name {} is too long", abridged(&text))
        }
        None if name.text() == Some("") => "an export name is empty".to_owned(),
        None => return,
    };
    let help = format!("an export name has 1 to {LONGEST_EXPORT_NAME} letters, digits, colons and hyphens");
    checker.report(output, "Export.Name", Problem::found(Check::EXPORT_NAME, cause).help(help));
}

fn no_secret(checker: &mut Checker, output: ElementId, key: &str, value: &Expr) {
    // Each logical id that is read, and its attribute.
    let read: Vec<_> = match value.as_intrinsic() {
        Some((Intrinsic::Ref, name)) => name.as_str().map(|name| (name, "")).into_iter().collected(),
        Some((Intrinsic::GetAtt, arguments)) => arguments.as_attribute_name().into_iter().collected(),
        Some((Intrinsic::Sub, arguments)) => {
            sub::names(arguments).map(|name| name.split_once('.').unwrap_or((name, ""))).collected()
        }
        _ => Vec::new(),
    };
    let model = checker.model;
    for (name, attribute) in read {
        let Some(source) = model.by_logical_id(model[output].template, Section::Resources, name) else {
            continue;
        };
        let (source, path) = (&model[source], &model[source].path);
        let cause = if source.is_no_echo() {
            format!("an output would show the NoEcho parameter `{path}`")
        } else if !attribute.is_empty() && source.facts.as_ref().is_some_and(|facts| facts.lifecycle.no_echo)
        {
            format!("an output would hold `{attribute}` of `{path}`, which its provider masks")
        } else {
            continue;
        };
        let problem = Problem::found(Check::NO_ECHO_OUTPUT, cause)
            .outcome(Outcome::Deploys)
            .help("keep the value in Secrets Manager, and output the secret's ARN");
        checker.report(output, key, problem);
    }
}
