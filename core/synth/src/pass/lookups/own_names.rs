//! Warns where a literal names a resource that this app creates.
//! Unlike a token, a literal does not order the two.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::{ElementId, StackId};
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::dynamic::{self, Store};
use formwork_cfn::environment::Environment;
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::type_names;
use formwork_cfn::type_names::{SECRET, SSM_PARAMETER};
use formwork_cfn::{Check, Problem};
use formwork_services::places;
use formwork_stack::stack::query::{Query, Question};

use super::target::{Target, written};
use crate::model::Model;

/// The app's resources by type and fixed name. A type is indexed when it is first asked for.
#[derive(Default)]
pub(super) struct OwnNames(SortedMap<&'static str, HashMap<String, Vec<ElementId>>>);

impl OwnNames {
    pub fn check_lookup(
        &mut self,
        model: &Model,
        stack: StackId,
        target: &Target,
        identifier: &str,
        place: &Place,
        problems: &mut Vec<Problem>,
    ) {
        self.index(model, target.type_name, Some(&target.lifecycle));
        let created = self.find(model, &model[stack].environment, target.type_name, identifier);
        problems.add_all(created.map(|created| read_at_synth(model, created, place)));
    }

    pub fn check_query(&mut self, model: &Model, query: &Query, place: &Place, problems: &mut Vec<Problem>) {
        let (type_name, name) = match &query.question {
            Question::Zones | Question::Provider { .. } => return,
            Question::SsmValue { name } => (SSM_PARAMETER, name),
            Question::Property { type_name, identifier, .. } => (*type_name, identifier),
        };
        self.index(model, type_name, None);
        let environment =
            Environment { account: Some(query.account.clone()), region: Some(query.region.clone()) };
        let created = self.find(model, &environment, type_name, name);
        problems.add_all(created.map(|created| read_at_synth(model, created, place)));
    }

    /// Checks the names that SSM-typed parameters and dynamic references read.
    pub fn check_templates(&mut self, model: &Model, problems: &mut Vec<Problem>) {
        [SSM_PARAMETER, SECRET].into_iter().for_each(|type_name| self.index(model, type_name, None));
        if self.0.values().all(HashMap::is_empty) {
            return;
        }
        let mut found = Vec::new();
        for element in model.element_ids() {
            let placed = &model[element];
            if placed.section != Section::Parameters {
                placed.body.walk(&PropertyPath::Root, &mut |value, at| {
                    let Some(text) = value.as_str() else { return };
                    let named = dynamic_references(text);
                    found.add_all(named.map(|(type_name, name)| (element, (type_name, name, at.text()))));
                });
            } else if placed.type_name().is_some_and(type_names::is_from_ssm)
                && let Some(name) = placed.body.get("Default").and_then(Expr::as_str)
            {
                found.push((element, (SSM_PARAMETER, name, "Default".to_owned())));
            }
        }
        for (element, (type_name, name, property)) in found {
            let environment = &model[model.stack_of(element)].environment;
            let Some(created) = self.find(model, environment, type_name, name) else { continue };
            let (what, help) = match model[element].section {
                Section::Parameters => {
                    ("a parameter is read before its stack deploys", "use its `value()` token")
                }
                _ => (
                    "a dynamic reference by a literal name does not wait",
                    "use that resource's token: a weak reference follows its value, and `dynamic` of its name at least waits",
                ),
            };
            let cause =
                format!("{what}, and this one names `{}`, which this app creates", model[created].path);
            problems.push(warning(model, cause, model.place(element, property), created).help(help));
        }
    }

    fn index(&mut self, model: &Model, type_name: &'static str, lifecycle: Option<&Lifecycle>) {
        self.0.get_or_insert_with(type_name, || {
            let view = model.view();
            let mut by_name = HashMap::<_, Vec<_>>::new();
            let evaluator = Evaluator::new(&view);
            let name = [SSM_PARAMETER, SECRET].contains(&type_name).then(|| "Name".to_owned());
            for element in model.element_ids().filter(|&element| model[element].has_type(type_name)) {
                let placed = &model[element];
                let lifecycle = lifecycle.or(placed.facts.as_ref().map(|facts| &facts.lifecycle));
                let groups = [
                    lifecycle.map(|facts| &facts.identifier).or_empty(),
                    lifecycle.map(|facts| &facts.physical_name).or_empty(),
                    name.as_slice(),
                ];
                for paths in groups.iter().filter(|paths| !paths.is_empty()) {
                    let known =
                        |path: &String| evaluator.known_text(placed.template, written(&placed.body, path)?);
                    if let Some(parts) = paths.iter().map(known).try_collected() {
                        by_name.entry(parts.join("|")).or_default().push(element);
                    }
                }
            }
            by_name
        });
    }

    fn find(&self, model: &Model, reader: &Environment, type_name: &str, literal: &str) -> Option<ElementId> {
        let may_equal = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
        let is_global = places::reach_of_names(type_name) != places::PlaceReach::Region;
        let by_name = self.0.get(type_name)?;
        let named =
            names_within(type_name, literal).into_iter().flat_collected(|name| by_name.get(name).or_empty());
        named.into_iter().copied().find(|&element| {
            let owner = &model[model.stack_of(element)].environment;
            may_equal(&owner.account, &reader.account)
                && (is_global || may_equal(&owner.region, &reader.region))
        })
    }
}

fn read_at_synth(model: &Model, created: ElementId, place: &Place) -> Problem {
    let cause = format!(
        "a literal lookup is read at synth, and this one names `{}`, which this app creates",
        model[created].path
    );
    warning(model, cause, place.clone(), created)
        .help("give the lookup that resource's token, so that it waits")
}

fn warning(model: &Model, cause: String, reader: Place, created: ElementId) -> Problem {
    Problem::found(Check::LITERAL_NAMES_OWN_RESOURCE, cause)
        .at(reader)
        .at(model.place(created, "").note("is created here"))
}

/// The names that an identifier may stand for: itself, and the end of an ARN or a URL.
fn names_within<'a>(type_name: &str, literal: &'a str) -> Vec<&'a str> {
    let mut names = vec![literal];
    let in_arn = literal.strip_prefix("arn:").and_then(|rest| rest.splitn(5, ':').nth(4));
    if let Some(resource) = in_arn {
        names.push(resource);
        if let Some(at) = resource.find(['/', ':']) {
            names.push(&resource[at..]);
            names.push(&resource[at + 1..]);
        }
    } else if type_name == SSM_PARAMETER {
        // After a colon comes a version or a label.
        names.add_all(literal.split(':').next());
    }
    if literal.starts_with("https://")
        || (in_arn.is_some() && places::reach_of_names(type_name) == places::PlaceReach::Account)
    {
        names.add_all(literal.rsplit('/').next());
    }
    names
}

/// The type and the name of what each whole dynamic reference in a text reads.
fn dynamic_references(text: &str) -> impl Iterator<Item = (&'static str, &str)> {
    dynamic::references(text).filter_map(|reference| match reference.store()? {
        Store::Ssm | Store::SsmSecure => Some((SSM_PARAMETER, reference.key)),
        Store::SecretsManager => Some((SECRET, reference.name()?)),
    })
}
