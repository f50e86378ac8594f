//! The rules by name, for `acknowledge`, `formwork explain` and the reference.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::diagnostic::check::Check;

pub use super::book::Evidence;
#[cfg(feature = "authoring")]
pub use super::files::CASES;
use super::{constraints, files, rotation};
use crate::places;
use crate::updates::{self, Consequence};
use crate::wiring;

/// What a user can look up of a rule.
pub struct RuleDescription {
    pub name: String,
    /// Its case is in the `.cases.yaml` of this name.
    pub file: &'static str,
    /// The name of the check or the hazard that reports it. It is `plan` for a rule of updates that is no hazard.
    pub check: &'static str,
    /// Without their `AWS::`. There are none if it is for any type.
    pub types: Vec<&'static str>,
    /// What it finds.
    pub cause: String,
    /// As on a `source` line, from which [`Evidence::of`] tells how the rule is known.
    pub source: String,
    pub is_only_at_creation: bool,
}

/// A rule that is written in Rust.
pub(super) struct CodedRule {
    pub name: &'static str,
    pub check: Check,
    pub types: &'static [&'static str],
    pub cause: &'static str,
    pub source: &'static str,
}

/// Every rule that has a name, or each fault in the files, with its line.
pub fn descriptions() -> Result<Vec<RuleDescription>, Vec<String>> {
    let mut all = Vec::new();
    let mut faults = Vec::new();
    for file in files::all() {
        let Ok(chapter) = file.chapter().as_ref().map_err(|fault| faults.push(fault.clone())) else {
            continue;
        };
        for section in &chapter.sections {
            let mut types = section.types.clone();
            types.dedup();
            types.retain(|type_name| *type_name != "*");
            for heading in &section.rules {
                match chapter.rule(section, heading) {
                    Ok(rule) => all.push(RuleDescription {
                        name: heading.name(),
                        file: file.name,
                        check: rule.check.name(),
                        types: types.clone(),
                        cause: heading.cause.to_owned(),
                        source: heading.source.to_owned(),
                        is_only_at_creation: heading.level == "at-creation",
                    }),
                    Err(fault) => faults.push(fault),
                }
            }
        }
    }
    all.extend(beyond_files());
    if faults.is_empty() { Ok(all) } else { Err(faults) }
}

/// The rules that are written in Rust, or in tables of their own.
fn beyond_files() -> Vec<RuleDescription> {
    let described = |rule: &CodedRule| RuleDescription {
        name: rule.name.to_owned(),
        file: "builtin",
        check: rule.check.name(),
        types: rule.types.to_vec(),
        cause: rule.cause.to_owned(),
        source: rule.source.to_owned(),
        is_only_at_creation: false,
    };
    let mut all: Vec<_> = constraints::CODED.iter().map(described).collected();
    all.push(described(&rotation::RULE));
    all.add_all(places::rules().into_iter().map(|(rule, types)| RuleDescription {
        name: rule.name.clone(),
        file: "places",
        check: rule.check().name(),
        types,
        cause: format!("two resources claim {}", rule.what),
        source: rule.source.to_owned(),
        is_only_at_creation: false,
    }));
    for section in &*updates::TABLE {
        let of_update = |name: &str, check, cause, source: &str| RuleDescription {
            name: name.to_owned(),
            file: "updates",
            check,
            types: section.types.iter().map(|name| name.trim_start_matches("AWS::")).collected(),
            cause,
            source: source.to_owned(),
            is_only_at_creation: false,
        };
        for rule in &section.rules {
            let check = match rule.outcome {
                Consequence::Refused => "update-refused",
                Consequence::Destroys => "destroyed-in-place",
                _ => "plan",
            };
            all.push(of_update(&rule.name, check, rule.summary(), rule.source));
        }
        if let Some(copy) = &section.capture {
            let cause = format!("its original changes and it does not, so {}", copy.why);
            all.push(of_update(&copy.name, "plan", cause, copy.source));
        }
    }
    for group in formwork_tables::CallGroup::all() {
        all.add_all(group.calls.iter().map(|call| RuleDescription {
            name: call.name.to_owned(),
            file: "calls",
            check: wiring::described::check(call).name(),
            types: vec![group.type_name.trim_start_matches("AWS::")],
            cause: wiring::described::cause(call),
            source: call.source.to_owned(),
            is_only_at_creation: false,
        }));
    }
    all
}

/// Whether a rule has this name. If none has, the error is the nearest name, where one is near.
pub fn find_rule(name: &str) -> Result<(), Option<String>> {
    let (prefix, _) = name.split_once('/').unwrap_or_default();
    let mut names = Vec::new();
    // Most rules are in the file of their prefix, and then no other is opened.
    for is_own_file in [true, false] {
        for file in files::all().iter().filter(|file| (file.name == prefix) == is_own_file) {
            for section in file.chapter().iter().flat_map(|chapter| &chapter.sections) {
                names.add_all(section.rules.iter().map(|heading| heading.name()));
            }
        }
        if !is_own_file {
            names.add_all(beyond_files().into_iter().map(|rule| rule.name));
        }
        if names.iter().any(|known| known == name) {
            return Ok(());
        }
    }
    Err(formwork_cfn::diagnostic::spelling::nearest(name, names.iter().map(String::as_str))
        .map(str::to_owned))
}
