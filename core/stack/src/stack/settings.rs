use std::collections::{BTreeMap, BTreeSet};

use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::expr::Expr;
use formwork_cfn::sorted_map::SortedMap;

use super::aspect::Aspect;
use super::own_check::OwnCheck;
use crate::{Check, Removal, Strength};

/// What an app, a stage or a scope sets for everything within it. The innermost setting wins.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub strength: Option<Strength>,
    pub removal: Option<Removal>,
    /// An absent value takes back the tag of an outer scope.
    pub tags: SortedMap<String, Expr>,
    pub aspects: Vec<Aspect>,
    pub checks: Vec<OwnCheck>,
    pub acknowledged: Vec<Acknowledgement>,
}

/// What a stack states of itself, beside its template. A deployment leaves the rest as it is.
#[derive(Clone, Debug, Default)]
pub struct StackSettings {
    pub termination_protection: Option<bool>,
    pub tags: BTreeMap<String, String>,
    pub topics: BTreeSet<String>,
    pub service_role: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Acknowledgement {
    pub check: Check,
    pub reason: String,
    pub source: Source,
}

impl Acknowledgement {
    #[track_caller]
    pub fn new(check: Check, reason: &str) -> Self {
        Self { check, reason: reason.to_owned(), source: std::panic::Location::caller() }
    }
}
