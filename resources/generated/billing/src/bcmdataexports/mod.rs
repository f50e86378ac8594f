// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::BCMDataExports`.

pub mod export;

pub use export::Export;
