//! Names that must be unique beyond their template.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Checker;
use crate::cfn::expr::Expr;
use crate::cfn::presence::Presence;
use crate::cfn::secrets;
use crate::cfn::section::Section;
use crate::construct::ids::{ElementId, TemplateId};
use crate::construct::path::Path;
use crate::diagnostic::wording::quoted;
use crate::facts::Lifecycle;
use crate::model::Model;
use crate::{Check, Problem};

/// Where a name is unique.
#[derive(PartialEq, Eq, Hash)]
struct Namespace<'a> {
    account: Option<&'a str>,
    region: Option<&'a str>,
    /// Stages with no account may each be deployed to another.
    stage: Option<&'a Path>,
    /// Elements under different conditions may never exist together.
    conditions: Vec<(TemplateId, &'a str)>,
}

impl<'a> Namespace<'a> {
    fn of(model: &'a Model, element: ElementId) -> Self {
        let stack = &model[model.stack_of(element)];
        let (account, region) = (stack.environment.account.as_deref(), stack.environment.region.as_deref());
        let outwards = std::iter::successors(Some(element), |&inner| model[model[inner].template].resource);
        let condition = |element: ElementId| {
            Some((model[element].template, model[element].body.get("Condition")?.as_str()?))
        };
        let stage = (account.is_none() || region.is_none()).then_some(&stack.stage);
        Self { account, region, stage, conditions: outwards.filter_map(condition).collect() }
    }
}

pub(super) fn exports(checker: &mut Checker) {
    let model = checker.model;
    let mut owners = HashMap::new();
    for (name, offer) in checker.evaluator.index().exports.iter().filter(|(name, _)| name.exact) {
        let Some(output) = model.by_logical_id(offer.template, Section::Outputs, offer.logical_id) else {
            continue;
        };
        match owners.entry((&name.text, Namespace::of(model, output))) {
            Entry::Vacant(free) => drop(free.insert(output)),
            Entry::Occupied(taken) => {
                let cause = format!("two outputs of one environment are exported as `{}`", taken.key().0);
                let problem =
                    Problem::found(Check::EXPORT_CLASH, cause).at(model.place(*taken.get(), "Export.Name"));
                checker.report(output, "Export.Name", problem.help("give each its own export name"));
            }
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum NamePart {
    Unset,
    Known(String),
    /// The same expression has the same value only within one template.
    Expression(TemplateId, String),
}

#[derive(Default)]
pub(super) struct PhysicalNames<'a>(HashMap<(&'a str, Namespace<'a>, Vec<NamePart>), ElementId>);

impl<'a> PhysicalNames<'a> {
    pub fn claim(&mut self, checker: &mut Checker<'a>, element: ElementId, lifecycle: &Lifecycle) {
        let model = checker.model;
        let (placed, keys) = (&model[element], &lifecycle.physical_name);
        let (Some(properties), Some(type_name)) = (placed.body.get("Properties"), placed.type_name()) else {
            return;
        };
        if keys.is_empty() || keys.iter().any(|key| Presence::of(properties.get(key)) != Presence::Always) {
            return;
        }
        // A name that is not the identifier may be unique only within a parent, as a rule's is within its bus.
        let parents =
            lifecycle.create_only.iter().chain(&lifecycle.maybe_create_only).filter(|key| {
                *keys != lifecycle.identifier && secrets::is_a_name(key) && !keys.contains(key)
            });
        let part = |value: Option<&'a Expr>| match value
            .map(|value| (value, checker.evaluator.known_text(placed.template, value)))
        {
            None => NamePart::Unset,
            Some((_, Some(text))) => NamePart::Known(text),
            Some((value, None)) => NamePart::Expression(placed.template, value.to_compact_json()),
        };
        let name: Vec<_> = keys.iter().chain(parents).map(|key| part(properties.get(key))).collect();
        // An empty name asks for a generated one.
        if name.contains(&NamePart::Known(String::new())) {
            return;
        }
        let mut namespace = Namespace::of(model, element);
        if type_name == "AWS::S3::Bucket" {
            namespace = Namespace { account: None, region: None, stage: None, ..namespace };
        } else if type_name.starts_with("AWS::IAM::") {
            namespace = Namespace {
                region: None,
                stage: namespace.stage.filter(|_| namespace.account.is_none()),
                ..namespace
            };
        }
        let first = *self.0.entry((type_name, namespace, name)).or_insert(element);
        if first != element {
            let cause = format!("two resources of type `{type_name}` have the same {}", quoted(keys));
            let problem = Problem::found(Check::NAME_CLASH, cause).at(model.place(first, &*keys[0]));
            checker.report(
                element,
                &keys[0],
                problem.help("give each its own, or let CloudFormation choose the name"),
            );
        }
    }
}
