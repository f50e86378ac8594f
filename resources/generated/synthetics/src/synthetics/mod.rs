// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Synthetics`.

pub mod canary;
pub mod group;

pub use canary::Canary;
pub use group::Group;
