// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::HealthAgent`.

pub mod domain;

pub use domain::Domain;
