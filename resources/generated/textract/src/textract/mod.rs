// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Textract`.

pub mod adapter;

pub use adapter::Adapter;
