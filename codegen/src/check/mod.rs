//! Runs synth's checks on templates and assemblies that already exist.
//!
//! ```text
//! paths -> groups of stacks -> read each file -> core's dry run -> findings, each with its file and line
//! ```

mod finding;
mod inputs;
mod load;
mod locate;
mod outline;
mod sam;

use std::collections::HashMap;
use std::path::PathBuf;

use formwork::{Check, Severity};
use formwork_cfn::diagnostic::spelling;
use formwork_services::described;
use formwork_synth::dry_run::{self, LocatedProblem, Origin, WrittenStack};

pub use finding::{Finding, Report};
use finding::{INVALID_TEMPLATE, Place};
use inputs::Group;

use crate::generate::Schemas;
use crate::template::facts;
use formwork_template::node::Node;
use formwork_template::read;

/// The checks that only a file can fail, and what each finds.
pub(crate) static OF_FILES: [(Check, &str); 3] = [
    (
        Check::new(INVALID_TEMPLATE, Severity::Error),
        "A file cannot be read or is no template, a section is malformed, or there is a cycle.",
    ),
    (outline::UNKNOWN_TYPE, "An `AWS::` type is not in the catalog."),
    (outline::DUPLICATE_KEY, "A map has a key twice, and CloudFormation reads only the last value."),
];

/// How to check.
#[derive(Default)]
pub struct Options {
    /// The region of each stack that has none of its own.
    pub region: Option<String>,
    /// The names of the checks and rules to silence.
    pub acknowledged: Vec<String>,
    /// The types to know beside AWS's.
    pub schemas: Schemas,
    /// The program ends after the check, so memory that takes long to free is left to the system.
    pub is_last_work: bool,
}

/// Takes a name that [`Options::acknowledged`] may hold: that of a check, or of a rule.
pub fn known_name(name: &str) -> Result<String, String> {
    if names().any(|known| known == name) {
        return Ok(name.to_owned());
    }
    described::find_rule(name).map(|()| name.to_owned()).map_err(|rule| {
        match rule.as_deref().or_else(|| spelling::nearest(name, names())) {
            Some(meant) => format!("no check or rule has this name; did you mean `{meant}`?"),
            None => "no check or rule has this name; copy it from the brackets of a finding".to_owned(),
        }
    })
}

fn names() -> impl Iterator<Item = &'static str> {
    Check::ALL.iter().chain([&outline::UNKNOWN_TYPE, &outline::DUPLICATE_KEY]).map(Check::name)
}

/// Each path is a template, a folder of templates or an assembly.
pub fn check(paths: &[PathBuf], options: &Options) -> Report {
    let mut report = Report::default();
    let mut groups = inputs::groups(paths, &mut report.findings);
    groups.retain(|group| !group.stacks.is_empty());
    let count = groups.len();
    for (index, group) in groups.into_iter().enumerate() {
        judge(group, options, options.is_last_work && index + 1 == count, &mut report);
    }
    report.findings.retain(|finding| !options.acknowledged.iter().any(|name| name == finding.check));
    report.sort();
    report
}

/// Checks the text of one template, as a stack in the account `111111111111`.
pub fn check_text(text: &str, options: &Options) -> Report {
    let file = PathBuf::from("template");
    let document = read::parse(text, "").map_err(|problem| problem.in_file(&file));
    let mut stack = WrittenStack::new("Stack".to_owned(), file.clone());
    stack.account = Some("111111111111".to_owned());
    let group = Group { stacks: vec![stack], origin: Origin::Assembly, documents: [(file, document)].into() };
    let mut report = Report::default();
    judge(group, options, false, &mut report);
    report.sort();
    report
}

fn judge(group: Group, options: &Options, is_last_work: bool, report: &mut Report) {
    let Group { mut stacks, origin, documents } = group;
    for WrittenStack { region, .. } in &mut stacks {
        *region = region.take().or_else(|| options.region.clone());
    }
    let mut roots = Roots::default();
    for loaded in load::templates(&mut stacks, documents, options) {
        report.templates += 1;
        report.unchecked += loaded.unchecked;
        report.findings.extend(loaded.findings);
        roots.0.extend(loaded.root);
    }
    let run = if is_last_work { dry_run::run_last } else { dry_run::run };
    let problems = run(stacks, origin, &|name| options.schemas.resource(name).map(facts::of));
    report.findings.extend(problems.into_iter().filter_map(|located| roots.finding(located)));
    if is_last_work {
        std::mem::forget(roots);
    }
}

/// The files that were fit to be checked.
#[derive(Default)]
struct Roots(HashMap<PathBuf, (Node, sam::StandIns)>);

impl Roots {
    /// `None` for a problem in a file that could not be checked, which has its finding already.
    fn finding(&self, mut located: LocatedProblem) -> Option<Finding> {
        let mut is_of_stand_in = false;
        for location in &mut located.locations {
            is_of_stand_in |= self.0.get(&location.file)?.1.trace(location);
        }
        if is_of_stand_in && !sam::carries_over(&located) {
            return None;
        }
        let LocatedProblem { problem, severity, help, locations } = located;
        let place = |location: dry_run::Location| {
            let at = locate::position(&self.0.get(&location.file)?.0, &location);
            Some(Place::new(location.file, Some(at)).of(
                location.logical_id,
                location.property,
                location.note,
            ))
        };
        Some(Finding {
            check: problem.check().map_or(INVALID_TEMPLATE, Check::name),
            rule: problem.rule().map(str::to_owned),
            is_error: severity == Severity::Error,
            message: sam::unmarked(problem.message()),
            help: help.as_deref().map(sam::unmarked),
            places: locations.into_iter().map(place).collect::<Option<_>>()?,
        })
    }
}
