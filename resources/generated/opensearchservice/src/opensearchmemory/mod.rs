// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::OpenSearchMemory`.

pub mod space;

pub use space::Space;
