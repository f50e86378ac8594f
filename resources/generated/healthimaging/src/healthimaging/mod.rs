// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::HealthImaging`.

pub mod datastore;

pub use datastore::Datastore;
