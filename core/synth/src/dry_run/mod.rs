//! Runs synth on templates that already exist, for its verdicts alone.
//!
//! Each entry of a template becomes an element whose logical id is pinned, so every pass and every check sees what it
//! would see of an app. `formwork check` and the importer are built on it.

#![allow(missing_docs, reason = "only `__private` exports this")]

mod build;
mod written;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

pub use written::{WrittenStack, WrittenTemplate, is_rewritten_by_macro, stacks_of_assembly};

pub use crate::check::quotas::LARGEST_TEMPLATE;
use crate::model::Model;
use crate::pass::{flatten, identify};
use crate::synth;
use formwork_cfn::construct::ids::{Subject, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::{Outcome, Place};
use formwork_cfn::evaluate::Evaluator;
pub use formwork_cfn::exports::SymbolicName;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Facts;
use formwork_cfn::section::Section;
use formwork_cfn::{Check, Problem, Severity};
use formwork_services::types::ADDED_BY_TOOLS;

/// Gives the facts of a resource type by its name.
pub type FactsOf<'a> = &'a dyn Fn(&str) -> Option<Arc<Facts>>;

/// Where the templates come from, which decides which checks apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The templates are about to become an app, so each verdict is the one that synth will give.
    Import,
    /// The templates are deployed as they are, and together.
    Assembly,
    /// The templates are deployed as they are, each under any name and perhaps to another account.
    Loose,
}

/// A problem, with its places in the files.
pub struct LocatedProblem {
    pub problem: Problem,
    /// The severity to report, which may be milder than the problem's own.
    pub severity: Severity,
    pub help: Option<String>,
    pub locations: Vec<Location>,
}

#[derive(Clone)]
pub struct Location {
    /// The index of the top-level stack.
    pub stack: usize,
    pub file: PathBuf,
    /// The key of the section that holds `logical_id`.
    pub section: &'static str,
    /// `None` for the template as a whole.
    pub logical_id: Option<String>,
    pub property: String,
    pub note: String,
}

/// Checks that do not apply to existing templates: they concern how synth writes an app,
/// or how an app arranges its stacks.
const OF_APPS_ALONE: [Check; 2] = [Check::TEMPLATE_SIZE, Check::CROSS_STAGE];
/// Checks whose findings between two stacks hold only if both go to one account.
const CLASHES: [Check; 4] = [Check::NAME_CLASH, Check::EXPORT_CLASH, Check::PLACE_TAKEN, Check::PLACE_SHARED];

pub fn run(stacks: Vec<WrittenStack>, origin: Origin, facts: FactsOf) -> Vec<LocatedProblem> {
    verdicts(stacks, origin, facts, false)
}

/// As [`run`], in a program that ends afterwards. Memory that takes long to free is left to the system.
pub fn run_last(stacks: Vec<WrittenStack>, origin: Origin, facts: FactsOf) -> Vec<LocatedProblem> {
    verdicts(stacks, origin, facts, true)
}

fn verdicts(
    stacks: Vec<WrittenStack>,
    origin: Origin,
    facts: FactsOf,
    is_last_work: bool,
) -> Vec<LocatedProblem> {
    let (tree, sources) = build::tree(stacks, origin, facts);
    let mut locator = Locator { sources, subjects: HashMap::new(), added_by_tools: HashSet::new() };
    let outcome = synth::run_with(tree, |model| {
        build::complete(model, origin);
        locator.learn(model);
        model.is_only_checked = origin != Origin::Import;
        model.is_last_work = is_last_work;
    });
    let problems = match outcome {
        Ok((assembly, model)) => {
            if is_last_work {
                std::mem::forget(model);
            }
            assembly.warnings
        }
        Err(problems) => problems.0,
    };
    problems.into_iter().filter_map(|problem| locator.located(problem, origin)).collect()
}

/// Evaluates each value as an export name, as if it stood in the stack's template.
pub fn symbolic_names(stack: WrittenStack, origin: Origin, values: &[Expr]) -> Vec<SymbolicName> {
    let (tree, _) = build::tree(vec![stack], origin, &|_| None);
    let mut model = flatten::app(tree, &mut Vec::new());
    identify::elements(&mut model, &mut Vec::new());
    build::complete(&mut model, origin);
    let view = model.view();
    let evaluator = Evaluator::new(&view);
    values.iter().map(|value| evaluator.name(TemplateId(0), value)).collect()
}

/// Maps the places of the model back to the files.
struct Locator {
    sources: HashMap<Path, build::SourceFile>,
    /// The path of the template that holds each subject, and the subject's section.
    subjects: HashMap<Subject, (Path, Section)>,
    added_by_tools: HashSet<Subject>,
}

impl Locator {
    fn learn(&mut self, model: &Model) {
        for element in model.element_ids() {
            let template = model.template_path(model[element].template).clone();
            self.subjects.insert(Subject::Element(element), (template, model[element].section));
            if model[element].type_name() == Some(ADDED_BY_TOOLS) {
                self.added_by_tools.insert(Subject::Element(element));
            }
        }
        for template in model.template_ids() {
            let path = model.template_path(template).clone();
            self.subjects.insert(Subject::Scope(model[template].scope), (path, Section::Header));
        }
    }

    fn located(&self, problem: Problem, origin: Origin) -> Option<LocatedProblem> {
        let (locations, is_rewritten): (Vec<_>, Vec<_>) =
            problem.places.iter().filter_map(|it| self.location(it)).unzip();
        let is_among = |checks: &[Check]| problem.check().is_some_and(|check| checks.contains(check));
        let spans_stacks = locations.iter().any(|location| location.stack != locations[0].stack);
        let severity = match origin {
            Origin::Import => problem.severity(),
            _ if is_among(&OF_APPS_ALONE) => return None,
            Origin::Loose if is_among(&[Check::STACK_COUNT]) || (is_among(&CLASHES) && spans_stacks) => {
                return None;
            }
            _ if is_among(&[Check::SURVIVES_DELETION])
                && self.added_by_tools.contains(&problem.places[0].subject) =>
            {
                return None;
            }
            _ if problem.outcome == Outcome::Deploys || is_rewritten.contains(&true) => Severity::Warning,
            _ => problem.severity(),
        };
        Some(LocatedProblem { severity, help: problem.help.clone(), locations, problem })
    }

    /// The location of a place in the files, and whether a macro may rewrite that template.
    fn location(&self, place: &Place) -> Option<(Location, bool)> {
        let (template, section) = self.subjects.get(&place.subject)?;
        let source = self.sources.get(template)?;
        let location = Location {
            stack: source.stack,
            file: source.file.clone(),
            section: section.key(),
            logical_id: (*section != Section::Header).then(|| place.path.id().to_owned()),
            property: place.property.clone(),
            note: place.note.clone(),
        };
        Some((location, source.is_rewritten))
    }
}
