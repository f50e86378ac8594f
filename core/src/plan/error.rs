use std::fmt;
use std::path::{Path, PathBuf};

/// Why a plan could not be made, or its stages not written.
#[derive(Clone, Debug)]
pub struct PlanError {
    place: PathBuf,
    cause: String,
    remedy: String,
}

impl PlanError {
    pub(super) fn new(place: impl AsRef<Path>, cause: impl fmt::Display, remedy: &str) -> Self {
        Self { place: place.as_ref().to_owned(), cause: cause.to_string(), remedy: remedy.to_owned() }
    }

    pub(super) fn damaged(place: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self::new(place, cause, "restore the assembly, or synthesize the deployed revision again")
    }

    pub(super) fn unwritable(place: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self::new(place, cause, "give the stages a folder that can be written")
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let first = format!("{}: {}", self.place.display(), self.cause);
        write!(formatter, "error: {}\nhelp: {}", crate::diagnostic::wording::printable(&first), self.remedy)
    }
}

impl std::error::Error for PlanError {}
