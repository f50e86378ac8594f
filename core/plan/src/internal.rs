//! What the programs `formwork` and `formwork-deploy` need of `plan`. None of it is a promise.

#[cfg(feature = "programs")]
pub use super::between::{between_assemblies, between_folders, between_templates};
pub use super::command::{OPTIONS, PlanCommand};
#[cfg(feature = "programs")]
pub use super::live::{
    Addition, Amendments, Ending, Foreseen, Foresight, erased_with, foresight, type_holds_something,
};
pub use super::options::{OutsideImport, ParameterValue, PlanOptions, selects};
pub use super::report::Destination;
#[cfg(feature = "programs")]
pub use super::rewrite::{EditedTemplate, StageEdits};
pub use super::shell::shell_word;
use super::{Plan, markdown};

/// As `Display`, with the colours of a terminal if asked.
pub fn to_text(plan: &Plan, colour: bool) -> String {
    plan.to_text(colour)
}

/// As `--markdown` prints it.
pub fn to_markdown(plan: &Plan) -> String {
    markdown::render(plan)
}
