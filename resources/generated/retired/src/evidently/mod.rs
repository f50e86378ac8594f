// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Evidently`.

pub mod experiment;
pub mod feature;
pub mod launch;
pub mod project;
pub mod segment;

pub use experiment::Experiment;
pub use feature::Feature;
pub use launch::Launch;
pub use project::Project;
pub use segment::Segment;
