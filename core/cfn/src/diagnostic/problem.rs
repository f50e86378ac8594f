//! What synth has to say about an app.

use std::fmt;
use std::panic::Location;
use std::sync::Arc;

use super::check::{Check, Severity};
use super::wording::{count, printable};

use crate::collecting::Collected;
use crate::construct::ids::Subject;
use crate::construct::path::Path;

pub type Source = &'static Location<'static>;

/// One thing that is wrong with an app: the cause, the places and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    #[doc(hidden)]
    pub check: Option<Check>,
    /// The name of the broken rule. It is behind one pointer, to keep a `Result` with a problem small.
    #[doc(hidden)]
    pub rule: Option<Arc<String>>,
    #[doc(hidden)]
    pub message: String,
    #[doc(hidden)]
    pub places: Vec<Place>,
    #[doc(hidden)]
    pub help: Option<String>,
    /// The lookup that the CDK CLI could answer, which would cure this.
    #[doc(hidden)]
    pub missing: Option<Box<MissingContext>>,
    #[doc(hidden)]
    pub outcome: Outcome,
}

/// What would happen if a template were deployed despite an error-level finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Fails,
    /// The deployment may not meet the fault, so the finding is only a warning.
    MayFail,
    /// The template would deploy. Synth still refuses it to protect the user, and `formwork check` warns.
    Deploys,
}

/// An item of the manifest's `missing`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MissingContext {
    pub key: String,
    pub item: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub subject: Subject,
    pub path: Path,
    pub property: String,
    pub note: String,
    pub source: Source,
}

impl Place {
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn source(self, source: Source) -> Self {
        Self { source, ..self }
    }
}

impl Problem {
    /// An error that cannot be acknowledged, since no template can be written with it.
    #[doc(hidden)]
    pub fn fatal(message: impl Into<String>) -> Self {
        let message = message.into();
        let outcome = Outcome::Fails;
        Self { check: None, rule: None, message, places: Vec::new(), help: None, missing: None, outcome }
    }

    /// A finding of a check. An acknowledgement at any of its places silences it.
    #[doc(hidden)]
    pub fn found(check: Check, message: impl Into<String>) -> Self {
        Self { check: Some(check), ..Self::fatal(message) }
    }

    #[doc(hidden)]
    pub fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }

    #[doc(hidden)]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    #[doc(hidden)]
    pub fn outcome(self, outcome: Outcome) -> Self {
        Self { outcome, ..self }
    }

    /// Notes that a deployment may never meet the fault.
    #[doc(hidden)]
    pub fn doubt(&mut self) {
        if self.outcome == Outcome::Fails {
            self.outcome = Outcome::MayFail;
        }
    }

    /// Whether this stops synth. An error of its check is a warning where a deployment may not meet the fault.
    pub fn severity(&self) -> Severity {
        match &self.check {
            None => Severity::Error,
            Some(_) if self.outcome == Outcome::MayFail => Severity::Warning,
            Some(check) => check.severity(),
        }
    }

    /// The check that found this; `None` for an error that cannot be acknowledged.
    pub fn check(&self) -> Option<&Check> {
        self.check.as_ref()
    }

    /// The name of the rule that is broken, such as `lambda/vpc-needs-group`, where the check has many.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref().map(String::as_str)
    }

    /// The cause, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The construct paths that are involved.
    pub fn paths(&self) -> Vec<String> {
        self.places.iter().map(|place| place.path.to_string()).collected()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.severity() == Severity::Error { "error" } else { "warning" })?;
        if let Some(check) = &self.check {
            write!(out, "[{}]", self.rule().unwrap_or(check.name()))?;
        }
        write!(out, ": {}", printable(&self.message))?;

        let cells = |place: &Place| {
            [&place.path.to_string(), &place.property, &place.note].map(|cell| printable(cell))
        };
        let rows: Vec<_> = self.places.iter().map(cells).collected();
        let widths =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
        for (row, place) in rows.iter().zip(&self.places) {
            out.write_str("\n")?;
            for (cell, width) in row.iter().zip(widths).filter(|(_, width)| *width > 0) {
                const WIDEST_COLUMN: usize = 60;
                write!(out, "  {cell:0$}", width.min(WIDEST_COLUMN))?;
            }
            write!(out, "  {}:{}", place.source.file(), place.source.line())?;
        }
        self.help.iter().try_for_each(|help| write!(out, "\nhelp: {}", printable(help)))
    }
}

/// Everything that is wrong with an app that synth refused, warnings included.
#[derive(Clone)]
pub struct Problems(#[doc(hidden)] pub Vec<Problem>);

impl Problems {
    /// The problems, errors last so that they stay on the screen.
    pub fn iter(&self) -> std::slice::Iter<'_, Problem> {
        self.0.iter()
    }
}

impl<'a> IntoIterator for &'a Problems {
    type Item = &'a Problem;
    type IntoIter = std::slice::Iter<'a, Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|problem| write!(out, "{problem}\n\n"))?;
        let errors = self.iter().filter(|problem| problem.severity() == Severity::Error).count();
        write!(out, "synth refused the app, with {}", count(errors, "error"))
    }
}

/// The same as `Display`, so that `unwrap` in a test reads well.
impl fmt::Debug for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

impl std::error::Error for Problems {}
