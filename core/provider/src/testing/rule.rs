//! The rules, and the report of a broken one.

use std::fmt;

/// Something that CloudFormation relies on a provider to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The kit was given an update in place, and a replacement that is one.
    Samples,
    /// A valid request succeeds, and in time.
    Succeeds,
    /// Create, update and read give the properties that were asked for.
    AppliesProperties,
    /// Create, update and read give every attribute, and agree on them.
    GivesAttributes,
    /// No write-only value shows in another property or in an attribute.
    KeepsSecrets,
    /// A request that is delivered twice succeeds twice, on one resource.
    Idempotent,
    /// Creating what exists fails with `AlreadyExists`.
    AlreadyExists,
    /// Reading, updating or deleting what does not exist fails with `NotFound`.
    NotFound,
    /// After a delete, the resource is gone.
    Deletes,
    /// List gives exactly the resources that exist, in pages that end.
    Lists,
    /// No request changes or deletes a resource that it did not create.
    LeavesOthers,
    /// A rollback restores the earlier properties.
    RollsBack,
    /// A create that fails leaves nothing behind, once it is rolled back.
    CleansUp,
}

impl Rule {
    fn statement(self) -> &'static str {
        match self {
            Self::Samples => "the kit needs an update in place, and a replacement that is one",
            Self::Succeeds => "a valid request must succeed",
            Self::AppliesProperties => "create, update and read must give the properties that were asked for",
            Self::GivesAttributes => "create, update and read must give every attribute, and agree",
            Self::KeepsSecrets => "a write-only value must show nowhere in a result",
            Self::Idempotent => {
                "a request that comes twice must succeed twice; see `Context::idempotency_token`"
            }
            Self::AlreadyExists => "creating what exists must fail with `Code::AlreadyExists`",
            Self::NotFound => {
                "reading, updating or deleting what does not exist must fail with `Code::NotFound`"
            }
            Self::Deletes => "a deleted resource must be gone",
            Self::Lists => "list must give exactly the resources that exist",
            Self::LeavesOthers => "a request must not change or delete a resource that it did not create",
            Self::RollsBack => "an update back to the earlier properties must restore them",
            Self::CleansUp => "a failed create must leave nothing behind; see `Error::after_creating`",
        }
    }

    pub(super) fn broken(self, detail: String) -> Violation {
        Violation { rule: self, scenario: "", detail }
    }

    pub(super) fn require(self, holds: bool, detail: impl FnOnce() -> String) -> Result<(), Violation> {
        if holds { Ok(()) } else { Err(self.broken(detail())) }
    }
}

/// A broken rule.
#[derive(Clone)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// What the kit was doing.
    pub scenario: &'static str,
    /// What it saw.
    pub detail: String,
}

impl Violation {
    pub(super) fn during(self, scenario: &'static str) -> Self {
        Self { scenario, ..self }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the rule `{:?}` is broken: {}", self.rule, self.rule.statement())?;
        if !self.scenario.is_empty() {
            write!(out, "\n  scenario: {}", self.scenario)?;
        }
        write!(out, "\n  found: {}", self.detail)
    }
}

/// As `Display`, since that is what `unwrap` and a test's `?` print.
impl fmt::Debug for Violation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Violation {}
