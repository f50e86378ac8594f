//! CloudFormation's language: expressions, how to read them, and their values as far as those are known
//! before deployment. Beside it are the paths of constructs, the facts that a schema gives of a resource
//! type, and diagnostics.
//!
//! Synth, the checks, `plan` and the importer all read templates through this crate. It must not know of scopes, of
//! typed resources or of any AWS service.
//!
//! This crate is Formwork's own: only what the crate `formwork` re-exports is a promise.

#![allow(missing_docs, reason = "the guard of the released API asks for those of what `formwork` re-exports")]

pub mod asset;
pub mod bootstrap;
pub mod collecting;
pub mod construct;
pub mod deployment;
pub mod diagnostic;
pub mod dynamic;
pub mod environment;
pub mod evaluate;
pub mod exports;
pub mod expr;
pub mod facts;
pub mod finding;
pub mod graph;
pub mod guards;
pub mod hash;
pub mod inline_python;
pub mod intrinsic;
pub mod join;
pub mod json_object;
pub mod json_term;
pub mod json_text;
pub mod json_writer;
pub mod list;
pub mod parallel;
pub mod parse;
pub mod pattern;
pub mod presence;
pub mod property_path;
pub mod pseudo;
pub mod reference;
pub mod secrets;
pub mod section;
pub mod sorted_map;
pub mod sorting;
pub mod sub;
pub mod term;
pub mod type_names;
mod walk;

pub use bootstrap::Bootstrap;
pub use diagnostic::check::{Check, Severity};
pub use diagnostic::problem::{Problem, Problems};
pub use reference::Strength;
