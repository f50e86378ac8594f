//! CloudFormation's language: expressions, how to read them, and what they are worth before deployment.
//!
//! Synth, the checks, `plan` and the importer all read templates through this layer. It knows nothing of scopes,
//! of typed resources or of AWS's services.

pub(crate) mod asset;
pub(crate) mod deployment;
pub(crate) mod dynamic;
pub(crate) mod environment;
pub(crate) mod evaluate;
pub(crate) mod exports;
pub(crate) mod expr;
pub(crate) mod finding;
pub(crate) mod graph;
pub(crate) mod guards;
pub(crate) mod intrinsic;
pub(crate) mod join;
pub(crate) mod json_term;
pub(crate) mod json_text;
pub(crate) mod list;
pub(crate) mod parse;
pub(crate) mod pattern;
pub(crate) mod presence;
pub(crate) mod pretty;
pub(crate) mod property_path;
pub(crate) mod pseudo;
pub(crate) mod reference;
pub(crate) mod secrets;
pub(crate) mod section;
pub(crate) mod sub;
pub(crate) mod term;
pub(crate) mod type_names;
mod walk;
