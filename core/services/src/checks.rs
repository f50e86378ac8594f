//! Runs every check of the services, on as many threads as the app's size is worth.

use std::sync::OnceLock;

use formwork_cfn::collecting::Collected;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::parallel;

use crate::iam::attachments::Policies;
use crate::view::{AppResources, Findings};
use crate::{deletion, places, rules, wiring};

/// The findings come in the same order whatever `threads` is: type by type, and then those of permissions.
/// `meanwhile` is a job of the caller's, which one of the threads does.
pub fn check(resources: &AppResources, threads: usize, meanwhile: &(dyn Fn() + Sync)) -> Findings {
    const JOBS_BEFORE_RULES: usize = 2 + wiring::CHECKS.len();
    let types: Vec<_> = resources.type_names().collected();
    let of_rules: Vec<OnceLock<Findings>> = types.iter().map(|_| OnceLock::new()).collected();
    let of_lifecycles = OnceLock::new();
    let of_permissions = wiring::CHECKS.map(|_| OnceLock::new());
    parallel::share(threads, JOBS_BEFORE_RULES + types.len(), &|jobs| {
        let context = rules::RuleContext::new(resources);
        let policies = Policies::new(resources);
        for job in jobs {
            let mut findings = Findings::default();
            match job {
                0 => meanwhile(),
                1 => {
                    of_lifecycles.get_or_init(|| places_and_deletions(resources));
                }
                2..JOBS_BEFORE_RULES => {
                    wiring::CHECKS[job - 2](&policies, &mut findings);
                    of_permissions[job - 2].get_or_init(|| findings);
                }
                _ => {
                    rules::check(&context, types[job - JOBS_BEFORE_RULES], &mut findings);
                    of_rules[job - JOBS_BEFORE_RULES].get_or_init(|| findings);
                }
            }
        }
    });
    let mut all = Findings::default();
    let mut add = |mut findings: Findings| all.0.append(&mut findings.0);
    for (of_rules, of_lifecycle) in of_rules.into_iter().zip(of_lifecycles.into_inner().unwrap_or_default()) {
        add(of_rules.into_inner().unwrap_or_default());
        add(of_lifecycle);
    }
    deletion::validation_records(resources, &mut all);
    for findings in of_permissions {
        all.0.append(&mut findings.into_inner().unwrap_or_default().0);
    }
    all
}

/// The findings for each type. Resources of several types may compete for one place, so this is one job.
fn places_and_deletions(resources: &AppResources) -> Vec<Findings> {
    let mut holders = places::Holders::default();
    let of_type = |type_name| {
        let mut findings = Findings::default();
        let declared = resources.of_type(type_name).find_map(|resource| resource.entry.facts);
        let in_catalog = if declared.is_none() { Lifecycle::in_catalog(type_name) } else { None };
        let lifecycle = declared.map(|facts| &facts.lifecycle).or(in_catalog.as_ref());
        for resource in resources.of_type(type_name) {
            holders.claim(resources, resource, lifecycle, &mut findings);
        }
        if let Some(lifecycle) = lifecycle {
            deletion::survivors(resources, type_name, lifecycle, &mut findings);
        }
        findings
    };
    resources.type_names().map(of_type).collected()
}
