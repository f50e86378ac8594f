//! Checks the final templates against CloudFormation's rules and the schemas,
//! and runs the rules of the services.

mod app_names;
mod arguments;
mod branches;
mod dynamic;
mod intrinsics;
mod lifecycle;
mod outputs;
mod parameters;
pub(crate) mod quotas;
mod schema;

use std::collections::{BTreeSet, HashSet};
use std::mem;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock};

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::pattern::Patterns;
use formwork_cfn::section::Section;
use formwork_cfn::{Check, Problem, parallel};
use formwork_services::view::{AppResources, EvaluatedResource, Finding, Findings, ResourceEntry};
pub(crate) use quotas::template_sizes;

use crate::model::Model;
use crate::model::lifecycles::Lifecycles;

/// What the checks on one thread share.
struct Checker<'a> {
    model: &'a Model,
    problems: Vec<Problem>,
    evaluator: Rc<Evaluator<'a, 'a>>,
    patterns: Patterns<'a>,
    lifecycles: Lifecycles<'a>,
}

/// Runs the built-in checks on the resolved model. Gives the patterns that a value could not be tested against.
///
/// Reading a large app from memory takes longer than checking it. So each template is visited once, and
/// `after_template` is called while it is still in the processor's cache. `meanwhile` runs after all such calls, beside
/// the services' checks.
pub(crate) fn built_in(
    model: &Model,
    problems: &mut Vec<Problem>,
    after_template: &(dyn Fn(TemplateId) + Sync),
    meanwhile: &(dyn Fn() + Sync),
) -> BTreeSet<String> {
    let threads = model.worthwhile_threads();
    let view = model.view();
    let exports = Arc::new(OnceLock::new());
    let new_evaluator = || Rc::new(Evaluator::sharing(&view, Arc::clone(&exports)));
    let skipped_patterns = Mutex::new(BTreeSet::new());
    let checked: Vec<_> = model.template_ids().map(|_| OnceLock::new()).collected();
    let evaluated: Vec<_> = model.template_ids().map(|_| OnceLock::new()).collected();
    // Each template gets a new evaluator. An evaluator remembers a value that was too complex, and the
    // findings must not depend on which thread gets which template.
    let evaluate = |template: TemplateId| {
        evaluated[template.0].get_or_init(|| resources_of(model, template, &new_evaluator()));
    };
    parallel::share(threads, 1 + checked.len(), &|jobs| {
        let mut checker = Checker::new(model, new_evaluator());
        let mut waiting = Vec::new();
        for job in jobs {
            // The first job indexes the exports. Evaluation needs them, so the other threads put it off until then.
            let Some(template) = job.checked_sub(1).map(TemplateId) else {
                checker.evaluator.index();
                continue;
            };
            checker.evaluator = new_evaluator();
            checked[template.0].get_or_init(|| checker.template(template));
            after_template(template);
            waiting.push(template);
            if exports.get().is_some() {
                waiting.drain(..).rev().for_each(evaluate);
            }
        }
        waiting.into_iter().for_each(evaluate);
        skipped_patterns.lock().expect("nothing panics with it").extend(checker.patterns.into_skipped());
    });
    problems.add_all(checked.into_iter().flat_collected(|found| found.into_inner().unwrap_or_default()));
    let evaluated: Vec<_> = evaluated.into_iter().filter_map(OnceLock::into_inner).collected();

    let resources = AppResources::new(&view, &evaluated);
    let across_templates = OnceLock::new();
    let findings = formwork_services::check(&resources, threads, &|| {
        across_templates.get_or_init(|| Checker::new(model, new_evaluator()).across_templates());
        meanwhile();
    });
    problems.append(&mut across_templates.into_inner().unwrap_or_default());
    report_findings(model, &resources, findings, problems);
    if model.is_last_work {
        mem::forget((evaluated, exports));
    }
    skipped_patterns.into_inner().expect("nothing panics with it")
}

pub(crate) fn resources_of<'a>(
    model: &'a Model,
    template: TemplateId,
    evaluator: &Evaluator<'_, 'a>,
) -> Vec<EvaluatedResource<'a>> {
    let elements = model[template].elements.iter().filter(|&&it| model[it].section == Section::Resources);
    let mut resources = Vec::with_capacity(elements.clone().count());
    for &element in elements {
        let placed = &model[element];
        let entry = ResourceEntry {
            template,
            path: &placed.path,
            body: &placed.body,
            facts: placed.facts.as_deref(),
            is_generated: placed.is_generated,
            under_transform: model[template].has_transform,
        };
        resources.push(EvaluatedResource::new(element, entry, evaluator, &resources));
    }
    resources
}

impl<'a> Checker<'a> {
    fn new(model: &'a Model, evaluator: Rc<Evaluator<'a, 'a>>) -> Self {
        Self {
            model,
            problems: Vec::new(),
            evaluator,
            patterns: Patterns::default(),
            lifecycles: Lifecycles::default(),
        }
    }

    fn template(&mut self, template: TemplateId) -> Vec<Problem> {
        let mut dynamic_references = dynamic::Seen::new();
        for &element in &self.model[template].elements {
            self.element(element, &mut dynamic_references);
        }
        quotas::template(self, template, dynamic_references.len());
        mem::take(&mut self.problems)
    }

    fn element(&mut self, element: ElementId, dynamic_references: &mut dynamic::Seen) {
        let model = self.model;
        let found_before = self.problems.len();
        intrinsics::element(self, element, dynamic_references);
        match model[element].section {
            Section::Resources => {
                schema::resource(self, element);
                if let Some(lifecycle) = self.lifecycles.of(&model[element]) {
                    lifecycle::resource(self, element, &lifecycle);
                }
                arguments::dependencies(self, element);
                lifecycle::removal_policies(self, element);
            }
            Section::Outputs => {
                outputs::output(self, element);
                arguments::output(self, element);
            }
            Section::Parameters => parameters::parameter(self, element),
            Section::Mappings => parameters::mapping(self, element),
            Section::Header => quotas::description(self, element),
            Section::Conditions | Section::Rules => {}
        }
        if self.problems.len() > found_before && self.may_be_left_out(element) {
            self.problems[found_before..].iter_mut().for_each(Problem::doubt);
        }
    }

    fn across_templates(mut self) -> Vec<Problem> {
        for link in &self.model.links {
            schema::attribute(&mut self, link);
        }
        quotas::stacks(&mut self);
        app_names::exports(&mut self);
        self.problems
    }

    /// Whether a condition decides if an element, or a nested stack around it, is deployed.
    fn may_be_left_out(&self, element: ElementId) -> bool {
        let placed = &self.model[element];
        !self.evaluator.conditions(placed.template, &placed.body).is_empty()
    }

    fn report(&mut self, element: ElementId, property: impl ToString, problem: Problem) {
        self.problems.push(problem.at(self.model.place(element, property.to_string())));
    }
}

/// Turns findings into problems. Where the schema refuses a value, a service's warning about that value is left out.
fn report_findings(model: &Model, resources: &AppResources, findings: Findings, problems: &mut Vec<Problem>) {
    const OF_SCHEMAS: [Check; 6] =
        [Check::WRONG_TYPE, Check::REQUIRED, Check::RANGE, Check::LENGTH, Check::PATTERN, Check::ITEM_COUNT];
    const DOUBTS: [Check; 3] = [Check::DOUBTFUL_SETTING, Check::VALUE_FORMAT, Check::UNLISTED_VALUE];
    let is_among =
        |problem: &Problem, checks: &[Check]| problem.check().is_some_and(|check| checks.contains(check));
    let errors = problems.iter().filter(|problem| is_among(problem, &OF_SCHEMAS));
    let places =
        errors.filter_map(|problem| problem.places.first()).filter(|place| !place.property.is_empty());
    let refused: HashSet<_> = places.map(|place| (place.path.clone(), place.property.clone())).collected();
    let mut reported = HashSet::new();
    for Finding { check, cause, help, places, is_certain, rule, is_one_per_property } in findings.0 {
        let is_certain =
            is_certain && places.iter().all(|(element, ..)| resources.get(*element).conditions().is_empty());
        let places =
            places.into_iter().map(|(element, property, note)| model.place(element, property).note(note));
        let mut problem = places.fold(Problem::found(check, cause).help(help), Problem::at);
        problem.rule = rule.map(Into::into);
        // A rule that is acknowledged by name must not hide another that the same property breaks.
        let place = (problem.places[0].subject, problem.places[0].property.clone());
        if model.is_rule_acknowledged(&problem) || (is_one_per_property && !reported.insert(place)) {
            continue;
        }
        if !is_certain {
            problem.doubt();
        }
        let is_refused =
            refused.contains(&(problem.places[0].path.clone(), problem.places[0].property.clone()));
        let repeats_the_schema = is_refused && is_among(&problem, &DOUBTS);
        if !repeats_the_schema && !model.is_acknowledged(&problem) {
            problems.push(problem);
        }
    }
}
