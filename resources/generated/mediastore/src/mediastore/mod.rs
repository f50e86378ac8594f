// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::MediaStore`.

pub mod container;

pub use container::Container;
