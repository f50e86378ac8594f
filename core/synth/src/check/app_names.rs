//! Export names, which must be unique beyond their template.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::section::Section;
use formwork_cfn::{Check, Problem};

use super::Checker;
use crate::model::Model;

/// The scope within which an export name must be unique.
#[derive(PartialEq, Eq, Hash)]
struct Namespace<'a> {
    account: Option<&'a str>,
    region: Option<&'a str>,
    /// Set if the account is unknown, since each stage may then be deployed to a different account.
    stage: Option<&'a Path>,
    /// Elements under different conditions may never exist together.
    conditions: Vec<(TemplateId, &'a str)>,
}

impl<'a> Namespace<'a> {
    fn of(model: &'a Model, element: ElementId) -> Self {
        let stack = &model[model.stack_of(element)];
        let account = stack.environment.account.as_deref();
        let region = stack.environment.region.as_deref();
        let outwards = std::iter::successors(Some(element), |&inner| model[model[inner].template].resource);
        let condition = |element: ElementId| {
            Some((model[element].template, model[element].body.get("Condition")?.as_str()?))
        };
        let stage = (account.is_none() || region.is_none()).then_some(&stack.stage);
        Self { account, region, stage, conditions: outwards.filter_map(condition).collected() }
    }
}

pub(super) fn exports(checker: &mut Checker) {
    let model = checker.model;
    let evaluator = Rc::clone(&checker.evaluator);
    let mut owners = QuickMap::default();
    for (name, offer) in evaluator.index().exports.iter().filter(|(name, _)| name.exact) {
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
