//! Wiring that cannot work: for each way in which one resource calls another, whether the app's policies allow it.
//!
//! All of these are warnings. Something outside the app may attach the policy that is missing.

pub(crate) mod described;
mod find;
mod given_names;
mod grant_arns;
mod judge;
mod keys;
mod named_action;
pub mod needs;
mod neighbourhood;
mod outside;
mod regions;
mod report;
mod routes;
#[cfg(test)]
mod tests;
mod trust;

use super::iam::{self, attachments::Policies};
use super::view::Findings;

/// They check each policy where it stands, and then what the policies allow. None needs another to have run.
pub(crate) const CHECKS: [fn(&Policies, &mut Findings); 4] =
    [iam::check, trust::check, given_names::check, calls];

fn calls(policies: &Policies, findings: &mut Findings) {
    let mut judge = judge::Judge::new(policies, findings);
    judge.calls();
    judge.keys_of_grants();
    judge.keys_of_shared_buckets();
    judge.subscriptions_across_regions();
}
